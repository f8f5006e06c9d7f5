package lab

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/words"
)

// Experiment is a query and what to do with it. It is also all that a link holds.
type Experiment struct {
	Query
	// Versus makes a second version, to set beside the first.
	Versus *Changes `json:"versus,omitempty"`
	// Sweep varies one number. An expression with an N in it is swept unasked.
	Sweep *Sweep `json:"sweep,omitempty"`
	// Down varies a second number, which makes a heat map. In an expression that is M.
	Down *Sweep `json:"down,omitempty"`
	// Result keeps one result alone. AtLeast turns it, or else the main result, into the chance of that many or more.
	Result  string `json:"result,omitempty"`
	AtLeast string `json:"at_least,omitempty"`
	// Target is a chance such as "60%", or an average, for a sweep to look for.
	Target string `json:"target,omitempty"`
	// EveryValue lists each value, where a wide result is otherwise grouped and its rare ends left out.
	EveryValue bool `json:"every_value,omitempty"`
}

// IsPlain reports whether Ask can answer all that the experiment wants.
func (e Experiment) IsPlain() bool {
	return e.Versus == nil && e.Sweep == nil && e.Down == nil && e.Result+e.AtLeast+e.Target == "" &&
		variables(e.Expression) == ""
}

// mostValues is lower if each value is to be listed. The chance of some number or more lists none.
func (e Experiment) mostValues() int {
	if e.EveryValue && e.AtLeast == "" {
		return maxListed
	}
	return maxCharted
}

// Report is what an experiment found: Spreads, or for a sweep, Curves, or for two, Maps.
type Report struct {
	Title string `json:"title"`
	// Rulebook is the title of the rulebook asked, if any.
	Rulebook string    `json:"rulebook,omitempty"`
	Versions []Version `json:"versions"`
	// Estimate is set only if some figure came from rolled dice. Warnings then say so.
	Estimate *Estimate `json:"estimate,omitempty"`
	// Warnings must be read with the figures. Notes say how dice were read, or lay out a plan.
	Warnings []string `json:"warnings,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	// Given says how the question was filled in, and what it assumes.
	Given []string `json:"given,omitempty"`
	// Offered lists every result that the query has, for Experiment.Result.
	Offered []Heading `json:"offered"`

	Spreads []Spread `json:"spreads,omitempty"`

	Axis      *Axis      `json:"axis,omitempty"`
	Curves    []Curve    `json:"curves,omitempty"`
	Table     *Table     `json:"table,omitempty"`
	Solutions []Solution `json:"solutions,omitempty"`

	Down *Axis `json:"down,omitempty"`
	Maps []Map `json:"maps,omitempty"`
}

// Version is one side of a comparison. A lone version has no name or label.
type Version struct {
	// Name is A or B, and Label is what sets it apart.
	Name  string `json:"name,omitempty"`
	Label string `json:"label,omitempty"`
}

type Heading struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// YesNo marks a result whose mean is a chance.
	YesNo bool `json:"yes_no,omitempty"`
}

// Table is figures worded for people.
type Table struct {
	Head []string   `json:"head"`
	Rows [][]string `json:"rows"`
}

func newTable(rows int) *Table { return &Table{Rows: make([][]string, rows)} }

func (t *Table) addColumn(head string, cell func(row int) string) {
	t.Head = append(t.Head, head)
	for i := range t.Rows {
		t.Rows[i] = append(t.Rows[i], cell(i))
	}
}

func Run(ctx context.Context, e Experiment) (Report, error) {
	s, err := plan(e)
	if err != nil {
		return Report{}, err
	}
	if s.down != nil {
		return s.heat(ctx, sweepTime)
	}
	if s.axis != nil {
		return s.sweep(ctx, sweepTime)
	}
	answers := make([]Odds, len(s.queries))
	for i, query := range s.queries {
		if answers[i], err = ask(ctx, query, e.mostValues()); err != nil {
			return Report{}, s.inVersion(i, err)
		}
	}
	if err := s.gather(answers); err != nil {
		return Report{}, err
	}
	for _, heading := range headings(answers) {
		s.report.Spreads = append(s.report.Spreads, spread(heading, s.report.Versions, answers, e.EveryValue))
	}
	return s.finish(), nil
}

// gather takes in an answer from each version, and narrows each to the focus. The first answers settle that focus.
func (s *study) gather(answers []Odds) (err error) {
	if s.report.Offered == nil {
		s.report.Offered = headings(answers)
		if s.focus, err = s.chooseFocus(s.report.Offered); err != nil {
			return err
		}
	}
	for i, answer := range answers {
		if answer.Results == nil {
			continue
		}
		if earlier, asked := s.notes[i]; asked {
			answer.Notes = slices.DeleteFunc(earlier, func(n string) bool { return !slices.Contains(answer.Notes, n) })
		}
		answers[i], s.notes[i] = s.focus.apply(answer), answer.Notes
		s.report.Estimate = widerEstimate(s.report.Estimate, answer.Estimate)
	}
	return nil
}

// finish adds the notes and any warning of an estimate. Notes that the versions share stand once, at the end.
func (s *study) finish() Report {
	r := s.report
	var shared []string
	for i, version := range r.Versions {
		for _, note := range s.notes[i] {
			switch other := len(r.Versions) - 1 - i; {
			case note == s.assumes:
			case !slices.Contains(s.notes[other], note):
				r.Notes = append(r.Notes, version.Prefix(note))
			case i == 0:
				shared = append(shared, note)
			}
		}
	}
	r.Notes = append(r.Notes, shared...)
	if r.Estimate != nil {
		r.Warnings = slices.Insert(r.Warnings, 0, r.Estimate.String())
	}
	return r
}

// Prefix puts the version's name, if it has one, before some words about it.
func (v Version) Prefix(text string) string {
	if v.Name == "" {
		return text
	}
	return v.Name + ": " + text
}

// headings lists the results that any of the answers has, in their order.
func headings(answers []Odds) []Heading {
	var all []Heading
	for _, answer := range answers {
		for _, name := range answer.Order {
			result := answer.Results[name]
			i := slices.IndexFunc(all, func(h Heading) bool { return h.Name == name })
			if i < 0 {
				all = append(all, Heading{name, result.Label, result.YesNo})
			} else {
				all[i].YesNo = all[i].YesNo && result.YesNo
			}
		}
	}
	return all
}

// Title names the mean of a result.
func (h Heading) Title() string {
	if h.YesNo {
		return h.Label
	}
	return h.Label + ", on average"
}

// figure words a mean.
func (h Heading) figure(mean float64, estimate *Estimate) string {
	text := decimal(mean)
	if h.YesNo {
		text = percent(mean)
	}
	if estimate != nil {
		return "about " + text
	}
	return text
}

func withFraction(figure, fraction string) string {
	if fraction == "" {
		return figure
	}
	return figure + " (" + fraction + ")"
}

// percent keeps two figures of a small chance, as designers tune rare events.
func percent(chance float64) string {
	if 0.0001 <= chance && chance < 0.01 {
		return strconv.FormatFloat(100*chance, 'g', 2, 64) + "%"
	}
	if 0 < chance && chance < 0.0001 {
		return "<0.01%"
	}
	return words.Percent(chance)
}

// decimal gives two decimal places, but two figures of a tiny number, and no places for a huge one.
func decimal(number float64) string {
	switch size := math.Abs(number); {
	case 0 < size && size < 0.1:
		return strconv.FormatFloat(number, 'g', 2, 64)
	case size >= 100_000:
		return strconv.FormatFloat(number, 'f', 0, 64)
	}
	return strconv.FormatFloat(number, 'f', 2, 64)
}
