package lab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/perils-referee/perils/internal/fault"
)

// sweepTime is how long a sweep may run. It then gives the points that it has.
const sweepTime = 10 * time.Second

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
	first := c.Lines[0].Points[0]
	return withFraction(first.Text, first.MeanExact)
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

// sweep gathers the report point by point, so that only means are kept.
func (s *study) sweep(ctx context.Context, timeLimit time.Duration) (Report, error) {
	r, axis := &s.report, s.axis
	if s.hasTarget() && axis.openFrom && axis.openTo && !s.isDice() {
		axis.From = axis.Least
	}
	limited := clockDeadline{ctx, time.Now().Add(timeLimit)}
	for value := axis.From; value <= axis.Most && len(axis.Values) < maxPoints; value += axis.Step {
		if value > axis.To && (!axis.openTo || !s.shortOfTarget()) {
			break
		}
		err := s.visit(limited, value, "")
		if stop, err := s.stops(ctx, err, timeLimit, axis.name(value), len(r.Curves) > 0); err != nil {
			return Report{}, err
		} else if stop {
			break
		}
		axis.Values, axis.To = append(axis.Values, value), max(axis.To, value)
	}
	if err := s.noteRefusals(); err != nil {
		return Report{}, err
	}
	for i, curve := range r.Curves {
		r.Curves[i].Flat = curve.flat(len(axis.Values))
	}
	r.Axis = axis
	r.Table = r.tabulateCurves(func(p Point) string { return p.Text })
	err := s.solve()
	return s.finish(), err
}

// stops reports whether a sweep that has something to show ends early at some place, and warns of that.
func (s *study) stops(ctx context.Context, err error, limit time.Duration, at string, begun bool) (bool, error) {
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = fault.TooLarge.New("A sweep may take %d seconds", int(limit.Seconds())).
			Fix("Sweep fewer values, or smaller ones")
	}
	if fault.KindOf(err) == fault.TooLarge && begun {
		s.report.Warnings = []string{fmt.Sprintf("The sweep stopped at %s. %v", at, err)}
		return true, nil
	}
	return false, err
}

// noteRefusals warns of the values that gave no answer. If none gave one, that is an error.
func (s *study) noteRefusals() error {
	r := &s.report
	if len(r.Curves) == 0 {
		return s.refusals[0]
	}
	if len(s.refusals) > 0 {
		r.Warnings = slices.Insert(r.Warnings, 0, fmt.Sprintf("No answer for %v", s.refusals[0]))
	}
	if more := len(s.refusals) - 1; more > 0 {
		r.Warnings[0] += fmt.Sprintf(" There is none for %d more.", more)
	}
	return nil
}

// visit asks every version at one value. A value that the rules refuse is noted, and is no error.
func (s *study) visit(ctx context.Context, value int, row string) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	answers := make([]Odds, len(s.queries))
	for i, query := range s.queries {
		answers[i], err = ask(ctx, s.axis.at(query, value), maxCharted)
		if fault.KindOf(err) == fault.Invalid {
			s.refusals = append(s.refusals, fmt.Errorf("%s: %w", row+s.axis.name(value), s.inVersion(i, err)))
		} else if err != nil {
			return s.inVersion(i, err)
		}
	}
	if len(headings(answers)) == 0 {
		return nil
	}
	if err := s.gather(answers); err != nil {
		return err
	}
	for i, answer := range answers {
		for _, name := range answer.Order {
			result := answer.Results[name]
			curve := s.report.curve(Heading{name, result.Label, result.YesNo})
			point := Point{value, result.Mean, result.MeanExact, curve.figure(result.Mean, answer.Estimate)}
			curve.Lines[i].Points = append(curve.Lines[i].Points, point)
		}
	}
	return nil
}

// curve finds a result's curve, or starts it.
func (r *Report) curve(result Heading) *Curve {
	i := slices.IndexFunc(r.Curves, func(c Curve) bool { return c.Name == result.Name })
	if i < 0 {
		curve := Curve{Heading: result}
		for version := range r.Versions {
			curve.Lines = append(curve.Lines, Line{Version: version, Points: []Point{}})
		}
		i, r.Curves = len(r.Curves), append(r.Curves, curve)
	}
	r.Curves[i].YesNo = r.Curves[i].YesNo && result.YesNo
	return &r.Curves[i]
}

// tabulateCurves gives a row for each value, and a column for each line.
func (r *Report) tabulateCurves(word func(Point) string) *Table {
	values := r.Axis.Values
	table := newTable(len(values))
	table.addColumn(r.Axis.Label, func(i int) string { return strconv.Itoa(values[i]) })
	for _, curve := range r.Curves {
		for _, line := range curve.Lines {
			head := r.Versions[line.Version].Prefix(curve.Title())
			table.addColumn(head, func(i int) string { return word(line.At(values[i])) })
			if len(line.Points) > 0 && line.Points[0].MeanExact != "" {
				table.addColumn(head+", as a fraction", func(i int) string { return line.At(values[i]).MeanExact })
			}
		}
	}
	return table
}
