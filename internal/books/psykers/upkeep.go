package psykers

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file keeps up with the rest of the battle: turns, fights, wounds and leadership.

var endTurnAction = action{
	Name: "end-turn", Title: "End the turn", By: game.ActiveSide,
	Run: func(p *play) error {
		p.Title = p.State.NameOf(p.State.Active) + ": turn over"
		battle.PassTo(p.Table, p.State, p.State.Next(battle.Movement))
		return nil
	},
}

// TurnChanged implements battle.Keeper.
func (s *State) TurnChanged(t table.Table, from battle.Turn) {
	if s.Turn == from {
		return
	}
	for _, f := range s.figures(everyone) {
		f.unit.Attempted = false
		f.Effects = slices.DeleteFunc(f.Effects, func(e Lasting) bool {
			over := e.Ends != 0 && e.Ends <= s.Elapsed()
			if over && f.alive() {
				t.Tell("disciplines", "%s ends on %s.", e.Name, f.Name)
			}
			return over
		})
	}
}

var correctTurnAction = battle.CorrectTurn(func(f *form.Form, s *State) deed {
	form.Number("round", "Round", 1, 999).Edit(f, &s.Round)
	s.EditActive(f, battle.SideField)
	s.EditNames(f)
	return nil
})

var engageAction = action{
	Name: "engage", Title: "Say what a unit is fighting", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		unit := s.AskUnit(f, (*Unit).Alive)
		with := form.Choices("with", "Engaged with").Explained("Choose none if it is free.")
		if unit != nil {
			with = with.With(s.UnitOptions(s.Of(unit.Side.Other(), (*Unit).Alive))...).
				With(form.Labelled(battle.Unlisted, "An enemy that is not listed")).Or(unit.Engaged)
		}
		foes := with.Ask(f)
		return func(p *play) error {
			s.setEngaged(unit, foes)
			if p.Title = unit.Name + " is not engaged"; len(foes) > 0 {
				p.Title = unit.Name + " is engaged with " + s.foes(unit)
				p.Tell("tunnel-vision", "The psykers in this fight see only the enemies that they are engaged with.")
			}
			return nil
		}
	},
}

var (
	modelField      = form.Choice("model", "Model")
	leadershipField = form.Number("leadership", "Leadership", 0, codex.MostLeadership)
)

// modelAction asks for a model, and then the rest. A button on a unit's card narrows the choice to that unit.
// Scripts give fields by their order, so any that are newer than that one come after it.
func modelAction(
	name, title string, keep func(figure) bool, rest func(*form.Form, *State, figure) deed,
	newer ...func(*form.Form, figure),
) action {
	return action{Name: name, Title: title, By: game.OwnerOf(modelField), Ask: func(f *form.Form, s *State) (run deed) {
		units, models := s.UnitIn(battle.UnitField, s.Units).OrNone().Fold(), modelField.With(s.anyModel(keep)...)
		if unit := units.Peek(f); unit != nil {
			models = modelField.With(form.Options(unit.figures(keep), figure.option)...).OrFirst()
			if living := battle.Where(unit.figures(keep), figure.alive); living != nil {
				models = models.Or(living[0].ID)
			}
		}
		chosen := s.figure(models.Ask(f))
		if chosen.Model != nil {
			run = rest(f, s, chosen)
		}
		units.Ask(f)
		for i := 0; chosen.Model != nil && i < len(newer); i++ {
			newer[i](f, chosen)
		}
		return run
	}}
}

var woundAction = modelAction("wound", "Take wounds from shooting or a fight", everyone, askWounds)

func askWounds(f *form.Form, s *State, m figure) deed {
	amount := form.Number("wounds", "Wounds or hull points", 1, codex.MostWounds).Or(1).Ask(f)
	armour, invulnerable := m.saves()
	rolled := func(name, kind string, need int) int {
		if need > 0 && form.YesNo(name, fmt.Sprintf("Roll its %d+ %s", need, kind)).Or(true).Ask(f) {
			return need
		}
		return 0
	}
	invulnerable = rolled("save", "invulnerable save", invulnerable)
	save := battle.BestSave(invulnerable, rolled("armour", "armour save", armour))
	roll := table.Roll{Key: "save", Side: m.unit.Side, Label: "Invulnerable saves", Clause: "perils"}
	if save != invulnerable {
		roll.Label, roll.Clause = "Armour saves", ""
	}
	return func(p *play) error {
		if err := m.gone(); err != nil {
			return err
		}
		p.Title = m.Name + " is hit"
		if amount = battle.Unsaved(p.Table, roll, amount, save); amount == 0 {
			p.Tell("", "Every wound is saved.")
		} else {
			s.harm(p.Table, "", m, amount)
		}
		return nil
	}
}

var leadershipAction = modelAction("leadership", "Gain or spend leadership", figure.isLeader, askLeadership)

func (f figure) isLeader() bool { return f.Leader }

func askLeadership(f *form.Form, _ *State, m figure) deed {
	change := form.Number("change", "Change", -codex.MostLeadership, codex.MostLeadership).Or(1).
		Explained("Use a minus sign for what it spends.").Ask(f)
	return func(p *play) error {
		if next := m.Leadership + change; next < 0 || next > codex.MostLeadership {
			return fault.New("%s has %d leadership, and cannot have %d", m.Name, m.Leadership, next).
				Fix("Keep it from 0 to %d", codex.MostLeadership)
		}
		m.Leadership += change
		p.Title = fmt.Sprintf("%s has %d leadership (%+d)", m.Name, m.Leadership, change)
		return m.gone()
	}
}

var correctAction = modelAction("correct", "Correct a model", everyone, askCorrection, editBody).ByConsent()

func askCorrection(f *form.Form, s *State, m figure) deed {
	left := form.Number("wounds", "Wounds or hull points left", 0, codex.MostWounds).Logged("Wounds left").
		EditBy(f, m.Left(), m.SetLeft)
	if m.Leader {
		leadershipField.Edit(f, &m.Leadership)
	}
	if m.Psyker {
		form.Number("sagacity", "Sagacity, before bonuses", 0, codex.MostStat).Logged("Sagacity").Edit(f, &m.Sagacity)
		form.Number("grit", "Grit, before bonuses", 0, codex.MostStat).Logged("Grit").Edit(f, &m.Grit)
		form.YesNo("attempted", "It has made its attempt this turn").Logged("Has made its attempt").
			Edit(f, &m.unit.Attempted)
		form.Choices("forgotten", "Forgotten powers", form.Options(s.powers(m.unit), powerOption)...).Fold().
			Edit(f, &m.Forgotten)
	}
	if len(m.Effects) > 0 {
		effects := form.Options(m.Effects, func(e Lasting) form.Option { return form.Labelled(e.ID, e.Name) })
		form.Choices("effects", "Effects that still last", effects...).EditBy(f, form.IDs(effects), func(ids []string) {
			m.Effects = slices.DeleteFunc(m.Effects, func(e Lasting) bool { return !slices.Contains(ids, e.ID) })
		})
	}
	form.Number("full-wounds", "Full wounds or hull points", 1, codex.MostWounds).Logged("Full wounds").Fold().
		Edit(f, &m.Wounds)
	form.Number("invulnerable", "Invulnerable save", 0, 6).Explained("0 for none.").Fold().Edit(f, &m.Invulnerable)
	return func(p *play) error {
		switch {
		case m.Invulnerable == 1 || m.Save == 1:
			return fault.New("A save cannot be 1+").Fix("Give 2 to 6, or 0 for none")
		case left > m.Wounds:
			return fault.New("%s cannot have %d left of %d", m.Name, left, m.Wounds).Fix("Raise its full wounds too")
		}
		p.Title = "Correct " + m.Name
		m.SetLeft(left)
		s.settle(m.unit)
		return nil
	}
}

func editBody(f *form.Form, m figure) {
	if !m.Psyker {
		form.Number("grit", "Grit", 0, codex.MostStat).Fold().Edit(f, &m.Grit)
	}
	attacksField.Edit(f, &m.Attacks)
	form.Number("toughness", "Toughness", 0, codex.MostStat).Fold().Edit(f, &m.Toughness)
	form.Number("save", "Armour save", 0, 6).Explained("0 for none.").Fold().Edit(f, &m.Save)
}
