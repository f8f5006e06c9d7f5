package bigfaq

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file lets the players overrule any number.

var correctAction = action{
	Name: "correct", Title: "Correct a unit",
	Fields: func(s *State, known form.Values) []form.Field {
		fields := []form.Field{unitField("unit", "Unit", s.units())}
		u := s.unit(known.Text("unit"))
		if u == nil {
			return fields
		}
		ignore, _ := u.bestIgnore(army.AnyWound)
		fields = append(fields,
			form.Number("lost", "Wounds lost by the unit", 0, 999).Or(u.Lost),
			form.Number("models", "Models at the start", 1, 99).Or(u.Models).Fold(),
			form.Number("wounds", "Wounds of one model", 0, 99).Or(u.Wounds).Fold(),
			form.Number("ignore", "Ignores a lost wound on", 0, 6).Or(ignore.Roll).Explained("5 for a 5+, or 0 if it cannot.").Fold(),
			form.Number("power", "Power Rating", 0, 999).Or(u.Power).Fold(),
			form.Number("counts-as", "Units that it counts as", 1, 20).Or(1+u.Splits).Explained("For a squadron whose models act apart once deployed.").Fold(),
			form.Text("keywords", "Keywords").Or(strings.Join(u.Keywords, ", ")).Fold(),
		)
		if u.isPsyker() {
			fields = append(fields, s.psykerFields(u)...)
		}
		return fields
	},
	Run: func(p *play) error {
		u := p.State.unit(p.Args.Text("unit"))
		if err := p.As(u.Side); err != nil {
			return err
		}
		p.Title = u.Name + " is corrected"
		game.Correct(p.Table, "Wounds lost", &u.Lost, p.Args.Int("lost"))
		game.Correct(p.Table, "Models", &u.Models, p.Args.Int("models"))
		game.Correct(p.Table, "Wounds of one model", &u.Wounds, p.Args.Int("wounds"))
		game.Correct(p.Table, "Power Rating", &u.Power, p.Args.Int("power"))
		countsAs := 1 + u.Splits
		game.Correct(p.Table, "Units that it counts as", &countsAs, p.Args.Int("counts-as"))
		u.Splits = countsAs - 1
		keywords := strings.Join(u.Keywords, ", ")
		game.Correct(p.Table, "Keywords", &keywords, p.Args.Text("keywords"))
		u.Doubtful = u.Doubtful && keywords == strings.Join(u.Keywords, ", ")
		u.Keywords = splitKeywords(keywords)
		if ignore, _ := u.bestIgnore(army.AnyWound); ignore.Roll != p.Args.Int("ignore") {
			game.Correct(p.Table, "Ignores a lost wound on", &ignore.Roll, p.Args.Int("ignore"))
			u.Ignore = slices.DeleteFunc(u.Ignore, func(ability Ignore) bool { return ability.Only == army.AnyWound })
			if ignore.Roll > 0 {
				u.Ignore = append(u.Ignore, Ignore{Name: "its ability", Roll: ignore.Roll})
			}
		}
		if u.isPsyker() {
			return correctPsyker(p, u)
		}
		return nil
	},
}

// noTests is army.NoTests in a form, where an empty answer means none was given.
const noTests = "none"

func (s *State) psykerFields(u *Unit) []form.Field {
	psyker, smite := u.Psyker, u.Psyker.Smite
	return []form.Field{
		form.YesNo("brotherhood", "Brotherhood of Psykers or Sorcerers").Or(psyker.Brotherhood != ""),
		form.Number("cast-bonus", "Standing bonus to cast", -6, 6).Or(psyker.CastBonus),
		form.Number("deny-bonus", "Standing bonus to Deny", -6, 6).Or(psyker.DenyBonus),
		form.Number("casts", "Casts a turn", 0, 9).Or(psyker.Casts),
		form.Number("denies", "Denies a turn", 0, 9).Or(psyker.Denies),
		form.Text("smite", "Smite's damage").Or(smite.Damage.String()).Fold(),
		form.Text("stronger", "The stronger Smite's damage").Or(smite.Stronger.String()).Fold(),
		form.Number("stronger-at", "The total for the stronger Smite", 0, 20).Or(smite.StrongerAt).Explained("0 if it has none.").Fold(),
		form.Text("against-daemons", "Smite's damage against Daemons").Or(smite.AgainstDaemons.String()).Explained("0 if it is no different.").Fold(),
		form.Number("range", "Smite's range", 1, 99).Or(smite.Range).Fold(),
		form.Choice("one-die", "Tests on one D6", form.Option{ID: noTests, Label: "None"}, form.Option{ID: string(army.SmiteTest), Label: "Smite"},
			form.Option{ID: string(army.AllTests), Label: "All, and Denies"}).Or(cmp.Or(string(psyker.OneDie), noTests)).Fold(),
		form.YesNo("leader", "The psyker is one model in a squad").Or(psyker.Leader).Fold(),
		form.Number("hurt", "Wounds lost by that model", 0, 99).Or(psyker.Hurt).Fold(),
	}
}

func correctPsyker(p *play, u *Unit) error {
	psyker, smite := u.Psyker, u.Psyker.Smite
	if err := smite.setDamage(p.Args.Text("smite"), p.Args.Text("stronger"), p.Args.Text("against-daemons")); err != nil {
		return err
	}
	if p.Args.Int("stronger-at") > 0 && smite.Stronger == (Damage{}) {
		return fault.New("The stronger Smite has a total but no damage").Fix("Give its damage, such as D6, or set its total to 0")
	}
	if exempt := psyker.Brotherhood != ""; exempt != p.Args.Bool("brotherhood") {
		game.Correct(p.Table, "Brotherhood", &exempt, !exempt)
		psyker.Brotherhood = map[bool]string{true: brotherhoodByHand}[exempt]
	}
	if change := p.Args.Int("cast-bonus") - psyker.CastBonus; change != 0 {
		p.State.memorise(u, func(m *Memory) { m.CastBonus += change })
		psyker.CastFrom = corrected(psyker.CastFrom)
	}
	if p.Args.Int("deny-bonus") != psyker.DenyBonus {
		psyker.DenyFrom = corrected(psyker.DenyFrom)
	}
	game.Correct(p.Table, "Bonus to cast", &psyker.CastBonus, p.Args.Int("cast-bonus"))
	game.Correct(p.Table, "Bonus to Deny", &psyker.DenyBonus, p.Args.Int("deny-bonus"))
	game.Correct(p.Table, "Casts", &psyker.Casts, p.Args.Int("casts"))
	game.Correct(p.Table, "Denies", &psyker.Denies, p.Args.Int("denies"))
	game.Correct(p.Table, "Smite's damage", &psyker.Smite.Damage, smite.Damage)
	game.Correct(p.Table, "The stronger Smite's damage", &psyker.Smite.Stronger, smite.Stronger)
	game.Correct(p.Table, "The total for the stronger Smite", &psyker.Smite.StrongerAt, p.Args.Int("stronger-at"))
	game.Correct(p.Table, "Smite's damage against Daemons", &psyker.Smite.AgainstDaemons, smite.AgainstDaemons)
	game.Correct(p.Table, "Smite's range", &psyker.Smite.Range, p.Args.Int("range"))
	game.Correct(p.Table, "Tests on one D6", &psyker.OneDie, army.OneDie(strings.TrimPrefix(p.Args.Text("one-die"), noTests)))
	game.Correct(p.Table, "One model in a squad", &psyker.Leader, p.Args.Bool("leader"))
	game.Correct(p.Table, "Wounds lost by that model", &psyker.Hurt, p.Args.Int("hurt"))
	return nil
}

// corrected adds the players' word to the sources of a bonus.
func corrected(sources []string) []string {
	return slices.Compact(append(sources, "your correction"))
}

var correctTurnAction = action{
	Name: "correct-turn", Title: "Correct the turn",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			form.Number("round", "Battle round", 1, 99).Or(s.Turn.Round),
			sideField(s, "side", "Whose turn").Or(s.Turn.Side.ID()),
			sideField(s, "first", "Who goes first each round").Or(s.First.ID()),
			form.Number("cp-a", "Command Points: "+s.Armies[0].Name, -9, 99).Or(s.Armies[0].CommandPoints).Also("cp-army"),
			form.Number("cp-b", "Command Points: "+s.Armies[1].Name, -9, 99).Or(s.Armies[1].CommandPoints).Also("cp-enemy"),
			form.Number("other-smites", "Smites tried outside the app this phase", -20, 20).Or(s.Turn.OtherSmites).Fold(),
			form.YesNo("afresh", "Give back this turn's casts, Denies and re-rolls").Fold(),
		}
	},
	Run: func(p *play) error {
		s, side := p.State, table.SideNamed(p.Args.Text("side"))
		p.Title = "The turn is corrected"
		game.Correct(p.Table, "Battle round", &s.Turn.Round, p.Args.Int("round"))
		game.Correct(p.Table, "Smites tried outside the app", &s.Turn.OtherSmites, p.Args.Int("other-smites"))
		for i, each := range s.Armies {
			game.Correct(p.Table, "Command Points of "+each.Name, &each.CommandPoints, p.Args.Int([...]string{"cp-a", "cp-b"}[i]))
		}
		if side != s.Turn.Side || p.Args.Bool("afresh") {
			s.Turn = Turn{Round: s.Turn.Round, Side: side}
			p.Tell("", "A fresh turn for %s, by hand.", s.army(side).Name)
		}
		if first := table.SideNamed(p.Args.Text("first")); first != s.First {
			s.First = first
			p.Tell("", "%s goes first each round, by hand.", s.army(first).Name)
		}
		s.forfeitReserves(p.Table)
		return nil
	},
}
