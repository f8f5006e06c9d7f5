package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// life is what the unit's models lose when they are hurt.
func (u *Unit) life() string {
	if u.Type.HasHull() {
		return "Hull Point"
	}
	return "Wound"
}

// called names one model in a sentence.
func (u *Unit) called(m *army.Model) string {
	isNamesake := func(other *army.Model) bool { return other.ID != m.ID && other.Name == m.Name }
	switch {
	case len(u.Models) == 1:
		return u.Name
	case slices.ContainsFunc(u.Models, isNamesake):
		return fmt.Sprintf("%s (model %s)", m.Name, m.ID)
	}
	return m.Name
}

// describe names some like models.
func (u *Unit) describe(group []*army.Model) string {
	m, text := group[0], u.called(group[0])
	if len(group) > 1 {
		text = fmt.Sprintf("%d × %s", len(group), m.Name)
	}
	if m.Lost > 0 {
		text += fmt.Sprintf(" on %s", words.Count(m.Left(), u.life()))
	}
	return text
}

func (u *Unit) hurt(t table.Table, clause string, m *army.Model, wounds int) {
	switch wounds = m.Hurt(wounds); {
	case m.Left() > 0:
		t.Tell(clause, "%s loses %s, and has %d left.", u.called(m), words.Count(wounds, u.life()), m.Left())
	case u.Type.HasHull():
		t.Tell(clause, "%s is wrecked.", u.called(m))
	default:
		t.Tell(clause, "%s is slain.", u.called(m))
	}
}

// hurtEach takes one wound from each of the last few of some like models, and gives those models.
func (u *Unit) hurtEach(t table.Table, clause string, group []*army.Model, count int) []*army.Model {
	victims := group[len(group)-count:]
	for _, m := range victims {
		u.hurt(t, clause, m, 1)
	}
	return victims
}

// mishaps rolls a D6 for each model, and gives how many show a bad face.
// Players are asked for the faces that they need.
func mishaps(t table.Table, roll table.Roll, bad table.Span) int {
	switch {
	case bad.From == 1 && bad.To < 6:
		roll.Read = table.AtLeast(bad.To + 1)
	case bad.From > 1 && bad.To == 6:
		roll.Read = table.AtMost(bad.From - 1)
	default:
		roll.Label, roll.Read = roll.Label+", counting those that fail", table.Reading{From: bad.From, To: bad.To}
		return t.Roll(roll).Value
	}
	return roll.Dice - t.Roll(roll).Value
}

// unsaved rolls some saves, and gives how many fail. A save of 0 is none.
func unsaved(t table.Table, side table.Side, clause string, wounds, save int) int {
	return battle.Unsaved(t, table.Roll{Key: "save", Side: side, Label: "Saves", Clause: clause}, wounds, save)
}

// bleed takes wounds from the last of some models until it falls, and then from the one before.
func (u *Unit) bleed(t table.Table, clause string, models []*army.Model, wounds int) {
	const crowd = 3
	models, doomed := battle.Where(models, func(m *army.Model) bool { return m.Left() > 0 }), 0
	for left := wounds; doomed < len(models) && left >= models[len(models)-1-doomed].Left(); doomed++ {
		left -= models[len(models)-1-doomed].Left()
	}
	if doomed >= crowd && !u.Type.HasHull() {
		for _, m := range models[len(models)-doomed:] {
			wounds -= m.Hurt(m.Left())
		}
		t.Tell(clause, "%s loses %d models, and has %d left.", u.Name, doomed, u.Standing())
	}
	for _, m := range slices.Backward(models) {
		if taken := min(wounds, m.Left()); taken > 0 {
			u.hurt(t, clause, m, taken)
			wounds -= taken
		}
	}
}

// Either player may record what their shooting did, if the other agrees.
var woundAction = action{
	Name: "wound", Title: "Record losses", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u := cmp.Or(s.AskUnit(f, (*Unit).Alive), &Unit{})
		wounds := form.Number("wounds", "Wounds or Hull Points lost", 1, army.MostModels*army.MostWounds).Or(1).Ask(f)
		models := u.askModels(f, u.Living(), form.Choices("models", "Only from these models").
			Explained("Otherwise from the wounded, and then from the last listed."))
		return func(p *play) error {
			p.Title = u.Name + " takes losses"
			slices.SortStableFunc(models, func(a, b *army.Model) int { return a.Lost - b.Lost })
			u.bleed(p.Table, "", models, wounds)
			return nil
		}
	},
}

// askModels asks for some of a unit's models. If none is given, it gives them all.
func (u *Unit) askModels(f *form.Form, among []*army.Model, field form.Typed[[]string]) []*army.Model {
	ids := field.With(form.Options(among, u.modelOption)...).Fold().Ask(f)
	return battle.Where(among, func(m *army.Model) bool { return len(ids) == 0 || slices.Contains(ids, m.ID) })
}

func (u *Unit) modelOption(m *army.Model) form.Option {
	return form.Labelled(m.ID, u.describe([]*army.Model{m}))
}
