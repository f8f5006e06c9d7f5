package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file lets the players overrule any number.

var correctAction = action{
	Name: "correct", Title: "Correct a unit", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u := s.AskUnit(f)
		if u == nil {
			return nil
		}
		before, lost := u.WoundsLost(), u.editModels(f)
		ignore, _ := bestIgnore(s.ignores(u), anyWound)
		form.Number("ignore", "Ignores a lost wound on", 0, 6).Explained("5 for a 5+, or 0 if it cannot.").Fold().
			EditBy(f, ignore.Roll, u.setIgnore)
		form.Number("power", "Power Rating", 0, 999).Fold().Edit(f, &u.Power)
		form.Number("counts-as", "Units that it counts as", 1, 20).Fold().
			Explained("For a squadron whose models act apart once deployed.").
			EditBy(f, 1+u.Splits, func(units int) { u.Splits = units - 1 })
		keywordsField.EditBy(f, u.Keywords, func(keywords army.Names) { u.Keywords, u.Doubtful = keywords, false })
		if u.isPsyker() {
			s.editPsyker(f, u)
		}
		for _, m := range u.Models[1:] {
			form.Number("wounds-"+m.ID, "Wounds of "+cmp.Or(m.Name, "its leader"), 1, 99).Fold().Edit(f, &m.Wounds)
		}
		u.EditLasting(f)
		u.editLine(f)
		return func(p *play) error {
			p.Title = u.Name + " is corrected"
			u.Heal()
			// The psyker who leads a squad cannot have lost more than the squad has.
			if u.Hurt(lost); u.isPsyker() && lost < before {
				u.Psyker.Hurt = min(u.Psyker.Hurt, lost)
			}
			if u.isPsyker() && u.Psyker.Smite.StrongerAt > 0 && u.Psyker.Smite.Stronger.IsZero() {
				return fault.New("The stronger Smite has a total but no damage").
					Fix("Give its damage, such as D6, or set its total to 0")
			}
			return nil
		}
	},
}

// editModels gives the wounds lost, which are shared out afresh once the models are as they should be.
func (u *Unit) editModels(f *form.Form) (lost int) {
	lost = form.Number("lost", "Wounds lost by the unit", 0, 999).Logged("Wounds lost").
		EditBy(f, u.WoundsLost(), func(int) {})
	form.Number("models", "Models at the start", 1, 99).Logged("Models").Fold().EditBy(f, u.Headcount(), u.resize)
	form.Number("wounds", "Wounds of one model", 0, 99).Fold().Edit(f, &u.Models[0].Wounds)
	return lost
}

// resize adds or takes away the models that are first to fall.
func (u *Unit) resize(models int) {
	for u.Headcount()-u.Models[0].Count >= models {
		u.Models = u.Models[1:]
	}
	u.Models[0].Count += models - u.Headcount()
}

func (u *Unit) setIgnore(roll int) {
	u.Ignore = slices.DeleteFunc(u.Ignore, func(ability Ignore) bool { return ability.Only == anyWound })
	u.Overrule(effect.Ignore)
	if roll > 0 {
		u.Ignore = append(u.Ignore, Ignore{Name: "its ability", Roll: roll})
	}
}

func damageField(name, label string) form.Typed[battle.Amount] {
	return form.Parsed(form.Text(name, label), parseDamage, battle.Amount.String).Fold()
}

var oneDieField = form.Pick(form.Choice("one-die", "Tests on one D6"),
	[]oneDie{noTests, smiteTest, allTests}, func(tests oneDie) form.Option {
		labels := map[oneDie]string{
			noTests: "None", smiteTest: "Smite", allTests: "All, and Denies",
		}
		return form.Labelled(cmp.Or(tests, battle.None), labels[tests])
	})

func (s *State) editPsyker(f *form.Form, u *Unit) {
	psyker, smite := u.Psyker, &u.Psyker.Smite
	brotherhoodField.EditBy(f, psyker.Brotherhood != "", psyker.setBrotherhood)
	// The bonuses that are shown and corrected include those that its rules always give.
	own := s.On(u).During().Where(func(b ledger.Bearing) bool { return b.Fact == "" && b.Once == "" && !b.Passing })
	toCast, toDeny := own.To(effect.Cast).Bonus(), own.To(effect.Deny).Bonus()
	castBonusField.Titled("Standing bonus to cast").EditBy(f, psyker.CastBonus+toCast, func(bonus int) {
		bonus -= toCast
		s.memorise(u, func(m *Memory) { m.CastBonus += bonus - psyker.CastBonus })
		psyker.CastBonus, psyker.CastFrom = bonus, corrected(psyker.CastFrom)
	})
	denyBonusField.Titled("Standing bonus to Deny").EditBy(f, psyker.DenyBonus+toDeny, func(bonus int) {
		psyker.DenyBonus, psyker.DenyFrom = bonus-toDeny, corrected(psyker.DenyFrom)
	})
	castsField.Edit(f, &psyker.Casts)
	deniesField.Edit(f, &psyker.Denies)
	damageField("smite", "Smite's damage").Edit(f, &smite.Damage)
	damageField("stronger", "The stronger Smite's damage").Edit(f, &smite.Stronger)
	form.Number("stronger-at", "The total for the stronger Smite", 0, 20).Explained("0 if it has none.").Fold().
		Edit(f, &smite.StrongerAt)
	damageField("against-daemons", "Smite's damage against Daemons").Explained("0 if it is no different.").
		Edit(f, &smite.AgainstDaemons)
	form.Number("range", "Smite's range", 1, 99).Fold().Edit(f, &smite.Range)
	tests := psyker.OneDie
	if s.onTest(u, false).Doing(effect.OneDie) != nil {
		tests = allTests
	} else if s.onTest(u, true).Doing(effect.OneDie) != nil {
		tests = smiteTest
	}
	oneDieField.Fold().EditBy(f, tests, func(to oneDie) {
		psyker.OneDie = to
		u.Overrule(effect.OneDie)
	})
	form.YesNo("leader", "The psyker is one model in a squad").Logged("One model in a squad").Fold().
		Edit(f, &psyker.Leader)
	form.Number("hurt", "Wounds lost by that model", 0, 99).Fold().Edit(f, &psyker.Hurt)
}

// corrected adds the players' word to the sources of a bonus.
func corrected(sources []string) []string {
	return slices.Compact(append(sources, "your correction"))
}

var correctTurnAction = battle.CorrectTurn(func(f *form.Form, s *State) deed {
	form.Number("round", "Battle round", 1, 99).Edit(f, &s.Round)
	s.EditActive(f, battle.SideField)
	s.SideIn(battle.FirstField.Titled("Who goes first each round")).Edit(f, &s.First)
	for i, name := range []string{"cp-a", "cp-b"} {
		own := s.Armies[i]
		form.Number(name, "Command Points: "+own.Name, -9, 99).Also("cp-"+own.ID).Logged("Command Points of "+own.Name).
			For(table.Sides[i]).Edit(f, &own.CommandPoints)
	}
	for _, ally := range s.Allies {
		form.Number("cp-"+ally.ID, "Command Points: "+ally.Name, -9, 99).Logged("Command Points of "+ally.Name).
			For(table.SideNamed(ally.ID)).Edit(f, &ally.CommandPoints)
	}
	form.Number("other-smites", "Smites tried outside the app this phase", -20, 20).Fold().
		Logged("Smites tried outside the app").Edit(f, &s.Used.OtherSmites)
	afresh := form.YesNo("afresh", "Give back this turn's casts, Denies and re-rolls").Fold().Ask(f)
	s.EditNames(f)
	return func(p *play) error {
		if p.Title = "The turn is corrected"; afresh {
			s.Used = Used{}
			s.Refresh()
			p.Tell("", "A fresh turn for %s, by hand.", s.NameOf(s.Active))
		}
		return nil
	}
})
