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

// span is a sweep that has been checked.
type span struct {
	field          form.Field
	from, to, step int
	// openFrom and openTo mark ends that were left out, which the search for a target may move.
	openFrom, openTo bool
}

func newSpan(fields []form.Field, sweep *Sweep, input form.Input) (*span, error) {
	field, err := numberField(fields, sweep.Field)
	if err != nil {
		return nil, err
	}
	s := &span{field: field, openFrom: strings.TrimSpace(sweep.From) == "", openTo: strings.TrimSpace(sweep.To) == ""}
	points := usualPoints
	switch s.from = field.Least; {
	case field.Name == variableField.Name:
		s.from, points = 1, usualN
	case field.Most-field.Least < narrowField:
		points = narrowField
	default:
		number := form.Number(field.Name, field.Label, field.Least, field.Most)
		if now, err := number.Read(cmp.Or(input.Values[field.Name], field.Default)); err == nil && s.openTo {
			s.from = max(field.Least, min(now-points/2, field.Most-points+1))
		}
	}
	read := func(label string, least, most, usual int, text string) (int, error) {
		return form.Number(label, label, least, most).Or(usual).Read(text)
	}
	if s.step, err = read("The sweep's step", 1, 1_000_000, 1, sweep.Step); err != nil {
		return nil, err
	}
	if s.from, err = read("The sweep's start", field.Least, field.Most, s.from, sweep.From); err != nil {
		return nil, err
	}
	usualEnd := min(field.Most, s.from+(points-1)*s.step)
	if s.to, err = read("The sweep's end", s.from, field.Most, usualEnd, sweep.To); err != nil {
		return nil, err
	}
	if count := (s.to-s.from)/s.step + 1; count > maxPoints {
		return nil, fault.TooLarge.New("A sweep of %d values is past the limit of %d", count, maxPoints).
			Fix("Narrow it, or use a step of %d", (s.to-s.from)/maxPoints+1)
	}
	return s, nil
}

func numberField(fields []form.Field, name string) (form.Field, error) {
	numbers := slices.DeleteFunc(slices.Clone(fields), func(f form.Field) bool { return f.Kind != form.NumberKind })
	options, names := make([]form.Option, len(numbers)), make([]string, len(numbers))
	for i, field := range numbers {
		options[i], names[i] = form.Option{ID: field.Name, Label: field.Label}, field.Name
	}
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
func (s *span) at(q Query, value int) Query {
	if q.isDice() {
		q.Expression = substitute(q.Expression, value)
		return q
	}
	return q.with(Changes{Input: form.Input{Values: map[string]string{s.field.Name: strconv.Itoa(value)}}})
}

// name words one value of the swept number, as "Difficulty = 14".
func (s *span) name(value int) string { return s.field.Label + " = " + strconv.Itoa(value) }
