package lab

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Changes are what a second version does differently. All else is as in the first.
type Changes struct {
	Expression string           `json:"expression,omitempty"`
	Input      form.Input       `json:"input,omitzero" required:"false"`
	Rulings    rulebook.Rulings `json:"rulings,omitempty"`
}

func (q Query) with(changes Changes) Query {
	input := form.Input{Values: map[string]string{}, Files: map[string]textfile.File{}}
	for _, layer := range []form.Input{q.Input, changes.Input} {
		for name, value := range layer.Values {
			input.Values[name] = value
			delete(input.Files, name)
		}
		for name, file := range layer.Files {
			input.Files[name] = file
			delete(input.Values, name)
		}
	}
	// A ruling may be spelt in more than one way.
	rulings := rulebook.Rulings{}
	maps.Copy(rulings, q.Rulings)
	for changed, value := range changes.Rulings {
		maps.DeleteFunc(rulings, func(name, _ string) bool { return words.Key(name) == words.Key(changed) })
		rulings[changed] = value
	}
	q.Expression, q.Input, q.Rulings = cmp.Or(strings.TrimSpace(changes.Expression), q.Expression), input, rulings
	return q
}

// study is an experiment that has been checked, with its report so far.
type study struct {
	Experiment
	report Report
	// queries has one for each version.
	queries []Query
	assumes string
	// axis is nil unless there is a sweep, and down unless there is a second.
	axis, down *Axis
	focus      focus
	// notes holds, for each version, those that every one of its answers has had.
	notes map[int][]string
	// refusals say why some values of a sweep gave no answer.
	refusals []error
}

// inVersion says which version an error is about.
func (s *study) inVersion(i int, err error) error {
	if s.Versus == nil || errors.Is(err, context.Canceled) {
		return err
	}
	return fmt.Errorf("%s: %w", "Version "+s.report.Versions[i].Name, err)
}

func plan(e Experiment) (s *study, err error) {
	s = &study{Experiment: e, queries: []Query{e.Query}, notes: map[int][]string{}}
	s.report.Versions = []Version{{}}
	if e.Versus != nil {
		s.queries, s.report.Versions = append(s.queries, e.with(*e.Versus)), []Version{{Name: "A"}, {Name: "B"}}
	}
	if e.isDice() {
		err = s.planDice()
	} else {
		err = s.planQuestion()
	}
	switch {
	case err != nil || !s.hasTarget():
	case s.axis == nil:
		err = fault.New("A target needs a number to vary").Fix("Sweep a number, or put an N in the dice, as in Nd6>=10")
	case s.down != nil:
		err = fault.New("A target is looked for along one number").Fix("Leave out the target, or the second sweep")
	}
	return s, err
}

// layAxes sets up one sweep or two. A second with no first is taken as the first.
func (s *study) layAxes(fields []form.Field, across, down *Sweep) (err error) {
	if across == nil || down == nil {
		if only := cmp.Or(across, down); only != nil {
			s.axis, err = curveScale.axis(fields, only, s.Input)
		}
		return err
	}
	if s.axis, err = mapScale.axis(fields, across, s.Input); err != nil {
		return err
	}
	if s.down, err = mapScale.axis(fields, down, s.Input); err == nil && s.down.Field == s.axis.Field {
		return fault.New("%s is swept twice", s.axis.Label).Fix("Sweep two different numbers")
	}
	return err
}

func (s *study) axes() []*Axis {
	return slices.DeleteFunc([]*Axis{s.axis, s.down}, func(a *Axis) bool { return a == nil })
}

func (s *study) planDice() (err error) {
	titles := make([]string, len(s.queries))
	for i, query := range s.queries {
		if titles[i], err = diceTitle(query.Notation); err != nil {
			return s.inVersion(i, err)
		}
		if s.Versus != nil {
			s.report.Versions[i].Label = titles[i]
		}
	}
	s.report.Title = strings.Join(titles, " against ")
	var used string
	for _, title := range titles {
		used += variables(title)
	}
	switch hasN, hasM := strings.Contains(used, firstVariable), strings.Contains(used, secondVariable); {
	case hasM && !hasN:
		return fault.New("%s has an M, which is the second number of a heat map, and no N", s.report.Title).
			Fix("Write N for the number to sweep")
	case hasM:
		across, down := cmp.Or(s.Sweep, &Sweep{}), cmp.Or(s.Down, &Sweep{})
		if words.Same(across.Field, secondVariable) || words.Same(down.Field, firstVariable) {
			across, down = down, across
		}
		return s.layAxes([]form.Field{variableField(firstVariable), variableField(secondVariable)},
			across.of(firstVariable), down.of(secondVariable))
	case s.Down != nil:
		return fault.New("%s has no second number to sweep", s.report.Title).
			Fix("Put an N and an M where they should vary, as in Nd6>=M")
	case hasN:
		return s.layAxes([]form.Field{variableField(firstVariable)}, cmp.Or(s.Sweep, &Sweep{}), nil)
	case s.Sweep != nil:
		return fault.New("%s has nothing to sweep", s.report.Title).
			Fix("Put an N where the number should vary, as in Nd6>=10")
	}
	return nil
}

func (s *study) planQuestion() error {
	book, question, err := s.Find()
	if err != nil {
		return err
	}
	s.report.Title, s.report.Rulebook, s.assumes = question.Title, book.Title, question.Assumes
	if err := s.layAxes(question.Fields, s.Sweep, s.Down); err != nil {
		return err
	}
	for _, axis := range s.axes() {
		if s.Versus != nil && s.Versus.Input.Values[axis.Field] != "" {
			return fault.New("%s is both swept and changed in version B", axis.Label).
				Fix("Sweep one thing, and change another")
		}
	}
	settings := make([][]setting, len(s.queries))
	for i, query := range s.queries {
		if settings[i], err = s.describe(book, question, query); err != nil {
			return s.inVersion(i, err)
		}
	}
	s.compare(settings[0], settings[len(settings)-1])
	return nil
}

// setting is one field or ruling of a question.
type setting struct {
	label, value string
	file         []byte
	// notable marks a setting that a reader needs to know: one that is changed, or always on the form.
	notable bool
}

func (s setting) String() string {
	if s.value == "" {
		return s.label + " left out"
	}
	return s.label + " = " + s.value
}

// describe checks a query's form and rulings, and words each of them but a swept number.
func (s *study) describe(book *rulebook.Book, question rulebook.Question, q Query) ([]setting, error) {
	if _, _, err := q.Find(); err != nil {
		return nil, err
	}
	for _, axis := range s.axes() {
		q = axis.at(q, axis.From)
	}
	values, err := form.Read(question.Fields, q.Input)
	if err != nil {
		return nil, err
	}
	rulings, err := rulebook.Settle(book.Rulings, q.Rulings)
	if err != nil {
		return nil, err
	}
	var set []setting
	for _, field := range question.Fields {
		if !slices.ContainsFunc(s.axes(), func(a *Axis) bool { return a.Field == field.Name }) {
			set = append(set, describeField(field, values, q.Input))
		}
	}
	for _, ruling := range book.Rulings {
		value := rulings[ruling.Name]
		set = append(set, setting{label: "Ruling " + ruling.Name, value: value, notable: value != ruling.Values[0]})
	}
	return set, nil
}

func describeField(field form.Field, values, given form.Input) setting {
	value, file := values.Values[field.Name], values.Files[field.Name]
	changed := value != field.Default
	if field.Kind == form.FileKind {
		_, own := given.Files[field.Name]
		value, changed = file.Name, own || cmp.Or(given.Values[field.Name], field.Default) != field.Default
	} else if i := slices.IndexFunc(field.Options, func(o form.Option) bool { return o.ID == value }); i >= 0 {
		value = field.Options[i].Label
	}
	return setting{field.Label, value, file.Data, changed || !field.Folded && value != "" && value != "no"}
}

// compare labels the versions by how they differ, and repeats what they share so that an export stands alone.
func (s *study) compare(first, last []setting) {
	var shared, onlyA, onlyB []string
	for i, a := range first {
		switch b := last[i]; {
		case a.value != b.value || !bytes.Equal(a.file, b.file):
			if a.value == b.value {
				b.value += ", edited"
			}
			onlyA, onlyB = append(onlyA, a.String()), append(onlyB, b.String())
		case a.notable:
			shared = append(shared, a.String())
		}
	}
	if s.Versus != nil {
		s.report.Versions[0].Label = cmp.Or(strings.Join(onlyA, "; "), "as asked")
		s.report.Versions[1].Label = cmp.Or(strings.Join(onlyB, "; "), "nothing is changed yet")
	}
	if len(shared) > 0 {
		s.report.Given = []string{strings.Join(shared, "; ") + "."}
	}
	if s.assumes != "" {
		s.report.Given = append(s.report.Given, s.assumes)
	}
}
