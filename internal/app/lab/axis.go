package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

const (
	// maxPoints is the most values that one sweep takes.
	maxPoints = 200
	// A sweep with no ends takes all of a field of up to narrowField values, and usualPoints of a wider one.
	narrowField = 40
	usualPoints = 21
	usualN      = 10
)

// Sweep names a number to vary. Its ends and step are as typed, and each may be left out.
type Sweep struct {
	// Field is one of a question's numbers, or N in an expression.
	Field string `json:"field,omitempty"`
	From  string `json:"from,omitempty"`
	To    string `json:"to,omitempty"`
	Step  string `json:"step,omitempty"`
}

// of names the field, if the sweep does not.
func (s Sweep) of(field string) *Sweep {
	s.Field = cmp.Or(s.Field, field)
	return &s
}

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

	// openFrom and openTo mark ends that were left out, which the search for a target may move.
	openFrom, openTo bool
}

// scale is how many values an axis takes if its ends are left out, and how many it may take.
type scale struct{ whole, usual, variable, most int }

var (
	curveScale = scale{narrowField, usualPoints, usualN, maxPoints}
	mapScale   = scale{usualSide, usualSide, usualSide, mostSide}
)

func (c scale) axis(fields []form.Field, sweep *Sweep, input form.Input) (*Axis, error) {
	field, err := numberField(fields, sweep.Field)
	if err != nil {
		return nil, err
	}
	a := &Axis{Field: field.Name, Label: field.Label, From: field.Least, Least: field.Least, Most: field.Most}
	a.openFrom, a.openTo = strings.TrimSpace(sweep.From) == "", strings.TrimSpace(sweep.To) == ""
	points := c.usual
	switch {
	case a.Field == firstVariable || a.Field == secondVariable:
		a.From, points = 1, c.variable
	case a.Most-a.Least < c.whole:
		points = c.whole
	case a.openTo:
		number := form.Number(a.Field, a.Label, a.Least, a.Most)
		if now, err := number.Read(cmp.Or(input.Values[a.Field], field.Default, field.Typical)); err == nil {
			a.From = max(a.Least, min(now-points/2, a.Most-points+1))
		}
	}
	read := func(label string, least, most, usual int, text string) (int, error) {
		return form.Number(label, label, least, most).Or(usual).Read(text)
	}
	if a.Step, err = read("The sweep's step", 1, 1_000_000, 1, sweep.Step); err != nil {
		return nil, err
	}
	if a.From, err = read("The sweep's start", a.Least, a.Most, a.From, sweep.From); err != nil {
		return nil, err
	}
	usualEnd := min(a.Most, a.From+(points-1)*a.Step)
	if a.To, err = read("The sweep's end", a.From, a.Most, usualEnd, sweep.To); err != nil {
		return nil, err
	}
	if count := (a.To-a.From)/a.Step + 1; count > c.most {
		return nil, fault.TooLarge.New("A sweep of %d values is past the limit of %d", count, c.most).
			Fix("Narrow it, or use a step of %d", (a.To-a.From)/c.most+1)
	}
	return a, nil
}

func numberField(fields []form.Field, name string) (form.Field, error) {
	numbers := slices.DeleteFunc(slices.Clone(fields), func(f form.Field) bool { return f.Kind != form.NumberKind })
	options := form.Options(numbers, func(f form.Field) form.Option { return form.Labelled(f.Name, f.Label) })
	names := form.IDs(options)
	switch found := form.Match(options, name); {
	case len(found) == 1:
		return numbers[slices.Index(names, found[0].ID)], nil
	case name == "" && len(numbers) == 1:
		return numbers[0], nil
	}
	return form.Field{}, fault.New("There is no number named %q to sweep", words.Shorten(name)).
		Fix("Use %s", cmp.Or(words.Or(names), "a question that has one"))
}

// at is a query with the swept number set.
func (a *Axis) at(q Query, value int) Query {
	if q.isDice() {
		q.Expression = substitute(q.Expression, a.Field, value)
		return q
	}
	return q.with(Changes{Input: form.Input{Values: map[string]string{a.Field: strconv.Itoa(value)}}})
}

func (a *Axis) all() (values []int) {
	for value := a.From; value <= a.To; value += a.Step {
		values = append(values, value)
	}
	return values
}

// name words one value of the swept number, as "Difficulty = 14".
func (a *Axis) name(value int) string { return a.Label + " = " + strconv.Itoa(value) }
