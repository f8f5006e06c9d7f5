package lab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/fault"
)

// sweepTime is how long a sweep may run. It then gives the points that it has.
const sweepTime = 10 * time.Second

// Axis is the number that was swept, and the values that it took.
type Axis struct {
	Field  string `json:"field"`
	Label  string `json:"label"`
	Values []int  `json:"values"`
	// From, To and Step are the sweep with its blanks filled in. Least and Most are the field's bounds.
	From  int `json:"from"`
	To    int `json:"to"`
	Step  int `json:"step"`
	Least int `json:"least"`
	Most  int `json:"most"`
}

// Curve is the mean of one result along the axis, with a line for each version.
type Curve struct {
	Heading
	Lines []Line `json:"lines"`
	// Flat is the figure throughout, if neither the swept number nor the version moves it.
	Flat string `json:"flat,omitempty"`
	// Target is the level that was looked for, on the one curve that it applies to.
	Target *float64 `json:"target,omitempty"`
}

func (c Curve) flat(points int) string {
	differs := func(p Point) bool { return p.Mean != c.Lines[0].Points[0].Mean }
	for _, line := range c.Lines {
		if points < 2 || len(line.Points) < points || slices.ContainsFunc(line.Points, differs) {
			return ""
		}
	}
	point := c.Lines[0].Points[0]
	if point.MeanExact != "" {
		return point.Text + " (" + point.MeanExact + ")"
	}
	return point.Text
}

// Line is one version's curve. A value that the rules refuse has no point.
type Line struct {
	Version int     `json:"version"`
	Points  []Point `json:"points"`
}

// Point is a mean at one value of the axis.
type Point struct {
	Value     int     `json:"value"`
	Mean      float64 `json:"mean"`
	MeanExact string  `json:"mean_exact,omitempty"`
	Text      string  `json:"text"`
}

// At is the line's point at a value, or the zero Point, whose Text is empty.
func (l Line) At(value int) Point {
	if i := slices.IndexFunc(l.Points, func(p Point) bool { return p.Value == value }); i >= 0 {
		return l.Points[i]
	}
	return Point{}
}

// clockDeadline is a context with a deadline that reads the clock, as no timer fires while WebAssembly is busy.
type clockDeadline struct {
	context.Context
	until time.Time
}

func (t clockDeadline) Err() error {
	if err := t.Context.Err(); err != nil || time.Now().Before(t.until) {
		return err
	}
	return context.DeadlineExceeded
}

// sweeper gathers a report point by point, so that only means are kept.
type sweeper struct {
	*study
	report Report
	focus  focus
	// shared holds, for each version, the notes that every one of its points has had.
	shared []Odds
	// refusals are the values that gave no answer.
	refusals []error
}

func (s *study) sweep(ctx context.Context, timeLimit time.Duration) (Report, error) {
	span := *s.span
	if s.hasTarget() && span.openFrom && span.openTo && !s.isDice() {
		span.from = span.field.Least
	}
	w := &sweeper{study: s, shared: make([]Odds, len(s.versions))}
	axis := &Axis{
		Field: span.field.Name, Label: span.field.Label, Least: span.field.Least, Most: span.field.Most,
		From: span.from, To: span.to, Step: span.step,
	}
	limited, stopped := clockDeadline{ctx, time.Now().Add(timeLimit)}, ""
	for value := span.from; value <= span.field.Most && len(axis.Values) < maxPoints; value += span.step {
		if value > span.to && (!span.openTo || !w.shortOfTarget()) {
			break
		}
		err := w.visit(limited, value)
		if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			err = fault.TooLarge.New("A sweep may take %d seconds", int(timeLimit.Seconds())).
				Fix("Sweep fewer values, or smaller ones")
		}
		if fault.KindOf(err) == fault.TooLarge && len(w.report.Curves) > 0 {
			stopped = fmt.Sprintf("The sweep stopped at %s. %v", span.name(value), err)
			break
		}
		if err != nil {
			return Report{}, err
		}
		axis.Values, axis.To = append(axis.Values, value), max(axis.To, value)
	}
	if len(w.report.Curves) == 0 {
		return Report{}, w.refusals[0]
	}
	return w.finish(axis, stopped)
}

// visit asks every version at one value. A value that the rules refuse is noted, and is no error.
func (w *sweeper) visit(ctx context.Context, value int) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	answers := make([]Odds, len(w.versions))
	for i, v := range w.versions {
		answers[i], err = Ask(ctx, w.span.at(v.query, value))
		if err != nil && fault.KindOf(err) != fault.Invalid {
			return v.nameInError(err)
		}
		if err != nil {
			w.refusals = append(w.refusals, fmt.Errorf("%s: %w", w.span.name(value), v.nameInError(err)))
		}
	}
	if len(headings(answers)) == 0 {
		return nil
	}
	if w.report.Offered == nil {
		w.report = w.begin(answers)
		if w.focus, err = w.study.focus(w.report.Offered); err != nil {
			return err
		}
	}
	for i, answer := range answers {
		if answer.Results != nil {
			w.record(i, value, w.focus.apply(answer))
		}
	}
	return nil
}

func (w *sweeper) record(version, value int, answer Odds) {
	if shared := &w.shared[version]; shared.Title == "" {
		*shared = Odds{Title: answer.Title, Notes: answer.Notes}
	} else {
		shared.Notes = slices.DeleteFunc(shared.Notes, func(note string) bool {
			return !slices.Contains(answer.Notes, note)
		})
	}
	w.report.Estimate = widerEstimate(w.report.Estimate, answer.Estimate)
	for _, name := range answer.Order {
		result := answer.Results[name]
		point := Point{Value: value, Mean: result.Mean, MeanExact: result.MeanExact}
		curve := w.curve(name, result)
		if point.Text = curve.figure(result.Mean); answer.Estimate != nil {
			point.Text = "about " + point.Text
		}
		curve.Lines[version].Points = append(curve.Lines[version].Points, point)
	}
}

// curve finds a result's curve, or starts it.
func (w *sweeper) curve(name string, result odds.Summary) *Curve {
	i := slices.IndexFunc(w.report.Curves, func(c Curve) bool { return c.Name == name })
	if i < 0 {
		curve := Curve{Heading: Heading{name, result.Label, result.YesNo}}
		for version := range w.versions {
			curve.Lines = append(curve.Lines, Line{Version: version, Points: []Point{}})
		}
		i, w.report.Curves = len(w.report.Curves), append(w.report.Curves, curve)
	}
	w.report.Curves[i].YesNo = w.report.Curves[i].YesNo && result.YesNo
	return &w.report.Curves[i]
}

func (w *sweeper) finish(axis *Axis, stopped string) (Report, error) {
	r := &w.report
	r.Axis, r.Notes = axis, w.notes(w.shared)
	for i, curve := range r.Curves {
		r.Curves[i].Flat = curve.flat(len(axis.Values))
	}
	r.Table = r.tabulateCurves(func(p Point) string { return p.Text })
	if len(w.refusals) > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("No answer for %v", w.refusals[0]))
	}
	if more := len(w.refusals) - 1; more > 0 {
		r.Warnings[0] += fmt.Sprintf(" There is none for %d more.", more)
	}
	if stopped != "" {
		r.Warnings = append(r.Warnings, stopped)
	}
	r.warnOfEstimate()
	if w.hasTarget() {
		return *r, w.solve(r)
	}
	return *r, nil
}

// tabulateCurves gives a row for each value, and a column for each line.
func (r *Report) tabulateCurves(word func(Point) string) *Table {
	table := &Table{Head: []string{r.Axis.Label}}
	for _, value := range r.Axis.Values {
		table.Rows = append(table.Rows, []string{strconv.Itoa(value)})
	}
	for _, curve := range r.Curves {
		for _, line := range curve.Lines {
			head := r.Versions[line.Version].Prefix(curve.Title())
			table.addColumn(head, func(i int) string { return word(line.At(r.Axis.Values[i])) })
			if len(line.Points) > 0 && line.Points[0].MeanExact != "" {
				table.addColumn(head+", as a fraction", func(i int) string {
					return line.At(r.Axis.Values[i]).MeanExact
				})
			}
		}
	}
	return table
}

// Title names the mean of a result.
func (h Heading) Title() string {
	if h.YesNo {
		return h.Label
	}
	return h.Label + ", on average"
}
