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

// study is an experiment that has been checked.
type study struct {
	Experiment
	title, rulebook, assumes string
	versions                 []version
	// span is nil unless there is a sweep.
	span *span
}

type version struct {
	Version
	query Query
	// set is every field and ruling of a question, apart from a swept one.
	set []setting
}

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

func (s setting) same(other setting) bool {
	return s.value == other.value && bytes.Equal(s.file, other.file)
}

// nameInError says which version an error is about.
func (v version) nameInError(err error) error {
	if v.Name == "" || errors.Is(err, context.Canceled) {
		return err
	}
	return fmt.Errorf("%s: %w", "Version "+v.Name, err)
}

func plan(e Experiment) (s *study, err error) {
	s = &study{Experiment: e, versions: []version{{query: e.Query}}}
	if e.Versus != nil {
		s.versions[0].Name = "A"
		s.versions = append(s.versions, version{Version: Version{Name: "B"}, query: e.with(*e.Versus)})
	}
	if e.isDice() {
		err = s.planDice()
	} else {
		err = s.planQuestion()
	}
	if err == nil && s.span == nil && strings.TrimSpace(e.Target) != "" {
		err = fault.New("A target needs a number to vary").Fix("Sweep a number, or put an N in the dice, as in Nd6>=10")
	}
	return s, err
}

func (s *study) planDice() (err error) {
	var titles []string
	for i, v := range s.versions {
		title, err := diceTitle(v.query.Notation)
		if err != nil {
			return v.nameInError(err)
		}
		if titles = append(titles, title); s.Versus != nil {
			s.versions[i].Label = title
		}
	}
	s.title = strings.Join(titles, " against ")
	switch {
	case slices.ContainsFunc(titles, hasVariable):
		s.span, err = newSpan([]form.Field{variableField.Field}, cmp.Or(s.Sweep, &Sweep{}), form.Input{})
	case s.Sweep != nil:
		err = fault.New("%s has nothing to sweep", s.title).Fix("Put an N where the number should vary, as in Nd6>=10")
	}
	return err
}

func (s *study) planQuestion() error {
	book, question, err := s.Find()
	if err != nil {
		return err
	}
	s.title, s.rulebook, s.assumes = question.Title, book.Title, question.Assumes
	if s.Sweep != nil {
		if s.span, err = newSpan(question.Fields, s.Sweep, s.Input); err != nil {
			return err
		}
		if s.Versus != nil && s.Versus.Input.Values[s.span.field.Name] != "" {
			return fault.New("%s is both swept and changed in version B", s.span.field.Label).
				Fix("Sweep one thing, and change another")
		}
	}
	for i, v := range s.versions {
		if s.versions[i].set, err = s.describe(book, question, v.query); err != nil {
			return v.nameInError(err)
		}
	}
	if s.Versus != nil {
		s.labelVersions()
	}
	return nil
}

// describe checks a query's form and rulings, and words each of them.
func (s *study) describe(book *rulebook.Book, question rulebook.Question, q Query) ([]setting, error) {
	if _, _, err := q.Find(); err != nil {
		return nil, err
	}
	if s.span != nil {
		q = s.span.at(q, s.span.from)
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
		if s.span == nil || field.Name != s.span.field.Name {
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

func (s *study) labelVersions() {
	var a, b []string
	for i, first := range s.versions[0].set {
		if second := s.versions[1].set[i]; !first.same(second) {
			if first.value == second.value {
				second.value += ", edited"
			}
			a, b = append(a, first.String()), append(b, second.String())
		}
	}
	s.versions[0].Label = cmp.Or(strings.Join(a, "; "), "as asked")
	s.versions[1].Label = cmp.Or(strings.Join(b, "; "), "nothing is changed yet")
}

// given repeats what the versions share, so that an export stands alone.
func (s *study) given() (lines []string) {
	var shared []string
	for i, first := range s.versions[0].set {
		if first.notable && first.same(s.versions[len(s.versions)-1].set[i]) {
			shared = append(shared, first.String())
		}
	}
	if len(shared) > 0 {
		lines = append(lines, strings.Join(shared, "; ")+".")
	}
	if s.assumes != "" {
		lines = append(lines, s.assumes)
	}
	return lines
}
