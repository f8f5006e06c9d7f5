package mystic

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Suggestions are spelt out so that listing the questions converts no army. A test holds them to the samples.
var (
	fantasySuggestions = form.Named("Halberdiers", "Bowmen", "Cinder Knights", "Bog Trolls", "Scythed Chariot",
		"Warlord")
	codexSuggestions = form.Named("Armoured Squad", "Conscripts", "Clawed Brood", "Siege Walker", "Hive Beast",
		"Battle Psyker")
)

// matchUp names two units, and says where to look for them. A size of 0 is as listed.
type matchUp struct {
	armies [2]*textfile.File
	names  [2]string
	sizes  [2]int
	facts  *textfile.File
}

func askMatchUp(f *form.Form, usualUnit string) (m matchUp) {
	m.armies[0] = armyField.Explained(armyHelp + " Left out, the samples are used.").Maybe(f)
	own := unitsIn(m.armies[0])
	m.names[0] = unitField("unit", "Your unit", own, fantasySuggestions, usualUnit).Ask(f)
	m.armies[1] = enemyField.Titled("The enemy's army").
		Explained("Left out, your own army and then the samples are searched.").Maybe(f)
	m.names[1] = unitField("against", "The enemy unit", unitsIn(m.armies[1]), append(own, codexSuggestions...),
		"Armoured Squad").Ask(f)
	const help = "Left out, as listed."
	m.sizes[0] = form.Number("models", "Models in your unit", 1, convert.MaxModels).Explained(help).AskOr(f, 0)
	m.sizes[1] = form.Number("enemy-models", "Models in the enemy unit", 1, convert.MaxModels).Explained(help).
		AskOr(f, 0)
	return m
}

// unitsIn suggests an army's units. The question itself says what is wrong with an army that cannot be read.
func unitsIn(file *textfile.File) (names []form.Option) {
	if file == nil {
		return nil
	}
	force, _ := muster{}.read(*file)
	for _, u := range force.Units {
		names = append(names, form.Named(u.Name)...)
	}
	return names
}

// unitField suggests an army's own units or, with no army, some others. It starts on the usual sample if it can.
func unitField(name, label string, own, others []form.Option, usual string) form.Typed[string] {
	if own == nil {
		return form.Text(name, label, others...).Or(usual)
	}
	if len(form.Match(own, usual)) == 0 {
		usual = own[0].ID
	}
	return form.Text(name, label, own...).Or(usual)
}

// solving ends a question's form, and finds the two units for its answer.
func (match matchUp) solving(f *form.Form, solve func(context.Context, [2]*Unit) (odds.Answer, error)) rulebook.Solve {
	match.facts = factsField.Maybe(f)
	return func(ctx context.Context, rulings rulebook.Rulings) (odds.Answer, error) {
		units, err := match.find(rulings, rulebook.NotesIn(ctx))
		if err != nil {
			return odds.Answer{}, err
		}
		return solve(ctx, units)
	}
}

var duelQuestion = rulebook.Question{
	Name: "duel", Title: "One unit against another in close combat",
	Assumes: "One round, in which every model can strike. Each side issues challenges and picks targets so as to win.",
}.Asking(func(f *form.Form) rulebook.Solve {
	m := askMatchUp(f, "Halberdiers")
	charger := form.Pick(form.Choice("charge", "Who charged"), []table.Side{table.Anyone, table.A, table.B},
		func(side table.Side) form.Option {
			return []form.Option{
				form.Labelled("nobody", "Nobody"), form.Labelled("unit", "Your unit"),
				form.Labelled("enemy", "The enemy unit"),
			}[side]
		}).OrFirst().Ask(f)
	morale := form.YesNo("morale", "Roll the loser's Morale test too").Ask(f)
	stance := troops.Stance{Hated: form.YesNo("hated", "A Hatred of one kind of foe applies").Fold().Ask(f)}
	stance.MeleeNeed = speedField.Fold().Ask(f)
	return m.solving(f, func(ctx context.Context, units [2]*Unit) (odds.Answer, error) {
		return answerDuel(ctx, units, stance, charger, morale)
	})
})

func answerDuel(
	ctx context.Context, units [2]*Unit, stance troops.Stance, charger table.Side, morale bool,
) (answer odds.Answer, err error) {
	var squads []*fight.Squad
	var healths fight.Healths
	for i, u := range units {
		stance.Charging = u.Side == charger
		squads, healths[i] = append(squads, u.Fighting(stance)), u.Health()
	}
	combat := fight.NewCombat(squads, healths)
	round := combat.Process(units[0].Name, units[1].Name)
	if answer.Results, err = round.Solve(ctx, struct{}{}, odds.Aim{}); err != nil {
		return answer, err
	}
	answer.Figures = map[string]float64{}
	answer.Notes = []string{worth(units[0], answer, "wounds_dealt"), worth(units[1], answer, "wounds_taken")}
	for _, u := range units {
		for _, note := range u.Notes {
			answer.Notes = append(answer.Notes, u.Name+". "+note)
		}
	}
	if morale {
		more, err := breaking(combat, round.Measures[:2], units).Solve(ctx, struct{}{}, odds.Aim{})
		if err != nil {
			return answer, err
		}
		answer.Results = slices.Insert(answer.Results, 2, more[2:]...)
	}
	return answer, nil
}

// breaking is the round and the loser's test. It keeps the measures of winning and losing, which the sides play for.
func breaking(combat *fight.Combat, aims []odds.Measure, units [2]*Unit) odds.Process[struct{}] {
	alone := &State{}
	nerves := [2]attack.Nerve{alone.nerve(units[0]), alone.nerve(units[1])}
	return odds.Once(table.A, slices.Concat(aims, []odds.Measure{
		{Name: "enemy_breaks", Label: "Morale test failed by " + units[1].Name, YesNo: true},
		{Name: "breaks", Label: "Morale test failed by " + units[0].Name, YesNo: true},
	}), func(t table.Table) (tally odds.Tally) {
		if outcome := combat.Round(t); outcome.Winner != table.Anyone {
			winner, loser := outcome.Winner.Index(), outcome.Winner.Other().Index()
			tally[winner] = 1
			tally[2+winner] = odds.OneIf(combat.Squads[loser].Models(outcome.After[loser]) > 0 &&
				!nerves[loser].Holds(t, outcome.Margin, "", ""))
		}
		return tally
	})
}

var shootQuestion = rulebook.Question{
	Name: "shoot", Title: "One unit's weapon against another unit",
	Assumes: "Every model is in range and stands still. A vehicle counts as one wound, " +
		"which it loses when it is destroyed.",
}.Asking(func(f *form.Form) rulebook.Solve {
	m := askMatchUp(f, "Bowmen")
	weapon := form.Text("weapon", "Weapon").OrNone().Explained("Left out, the unit's first.").Ask(f)
	var facts shot
	facts.cover, facts.close = coverField.Ask(f), form.YesNo("close", `Within 12", for Rapid Fire`).Ask(f)
	under := form.Number(markerKey, "Models under a blast or template", 0, mostUnderMarkers).
		Or(supposedUnderMarker).Fold().Ask(f)
	facts.facing, facts.halfRange = facingField.Fold().Ask(f), halfRangeField.Fold().Ask(f)
	return m.solving(f, func(ctx context.Context, units [2]*Unit) (answer odds.Answer, err error) {
		u, guns, target, health := units[0], units[0].Guns(nil), units[1].Squad(), units[1].Health()
		if len(guns) == 0 {
			return answer, fault.New("%s cannot shoot. It has no ranged weapon", u.Name)
		}
		id, err := gunField(guns).Check(cmp.Or(weapon, guns[0].ID))
		if err != nil {
			return answer, err
		}
		gun := battle.First(guns, func(gun troops.Gun) bool { return gun.ID == id })
		if bar := profileBar(gun); bar != nil {
			return answer, bar.Prefaced("%s cannot fire %s", u.Name, gun.Name)
		}
		measures := []odds.Measure{
			{Name: "casualties", Label: "Models removed"}, {Name: "wounds", Label: "Wounds dealt"},
		}
		volley := odds.Once(table.A, measures, func(t table.Table) odds.Tally {
			left := u.fire(t, gun, target, health, facts)
			return odds.Tally{target.Models(health) - target.Models(left), health.Total() - left.Total()}
		})
		volley.Always = map[string]int{markerKey: under}
		about := fmt.Sprintf("%d × %s (%s) at %s.", gun.Models(), gun.Name, gun.Profile, target.Name)
		if answer, err = volley.Answer(ctx, struct{}{}, about); err == nil {
			answer.Figures = map[string]float64{}
			answer.Notes = append(answer.Notes, worth(u, answer, "wounds"))
		}
		return answer, err
	})
})

// worth sets a unit's wounds against its price, in words and among the answer's figures.
func worth(u *Unit, answer odds.Answer, measure string) string {
	mean := battle.First(answer.Results, func(r odds.Result) bool { return r.Name == measure }).Dist.Mean()
	wounds, size := exact.Ratio(mean.Num(), mean.Denom()), words.Count(u.Size(), "model")
	if u.Points == 0 {
		return fmt.Sprintf("%s, %s: %.2f wounds. It has no points to set them against.", u.Name, size, wounds)
	}
	perPoint := wounds / float64(u.Points)
	answer.Figures[measure+"_per_point"] = perPoint
	return fmt.Sprintf("%s, %s for %s: %.2f wounds, which is %.4f wounds per point.",
		u.Name, size, words.Count(u.Points, "point"), wounds, perPoint)
}

// find gives the two units. Each is looked for in its own army, then in the other, and then among the samples.
func (match matchUp) find(rulings rulebook.Rulings, notes rulebook.Notes) (units [2]*Unit, err error) {
	m, err := newMuster(match.facts, rulings, notes)
	if err != nil {
		return units, err
	}
	var armies [2][]troops.Unit
	for i, file := range match.armies {
		if file != nil {
			f, err := m.read(*file)
			if err != nil {
				return units, err
			}
			armies[i] = f.Units
		}
	}
	samples := sync.OnceValue(m.samples)
	for i, side := range table.Sides {
		units[i] = &Unit{}
		if units[i].Unit, err = findUnit(match.names[i], armies[i], armies[1-i], samples); err != nil {
			return units, err
		}
		if match.sizes[i] > 0 {
			if units[i].Unit, err = units[i].Resized(match.sizes[i]); err != nil {
				return units, err
			}
		}
		units[i].Side, units[i].Name = side, words.Marked(units[i].Name, units[i].Sample)
	}
	if units[0].Name == units[1].Name {
		units[1].Name = "the other " + units[1].Name
	}
	return units, nil
}

// samples lists every sample unit, Fantasy and 40k.
func (m muster) samples() []troops.Unit {
	warband, err := muster{rulings: m.rulings}.read(examples.Warband())
	if err != nil {
		panic(err) // The file is embedded, and a test reads it.
	}
	for i := range warband.Units {
		warband.Units[i].Sample = true
	}
	return append(warband.Units, sampleUnits()...)
}

func findUnit(name string, own, other []troops.Unit, samples func() []troops.Unit) (troops.Unit, error) {
	among := own
	if len(form.Match(form.Options(among, unitOption), name)) == 0 {
		among = other
	}
	if len(form.Match(form.Options(among, unitOption), name)) == 0 {
		among = slices.Concat(own, other, samples())
	}
	id, err := battle.UnitField.With(form.Options(among, unitOption)...).Check(name)
	return battle.First(among, func(u troops.Unit) bool { return u.ID == id }), err
}
