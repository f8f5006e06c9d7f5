package mystic

import (
	"context"
	"fmt"
	"slices"
	"sync"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Suggestions are spelt out so that listing the questions converts no army. A test holds them to the samples.
var (
	fantasySuggestions = form.Named("Halberdiers", "Bowmen", "Cinder Knights", "Bog Trolls", "Scythed Chariot", "Warlord")
	codexSuggestions   = form.Named("Armoured Squad", "Conscripts", "Clawed Brood", "Siege Walker", "Hive Beast", "Battle Psyker")
)

// matchUp are the fields that name two units.
func matchUp(unit string, more ...form.Field) []form.Field {
	return slices.Concat([]form.Field{
		form.File("army", "Your army", sampleArmies...).Or("").Explained(armyHelp + " Left out, the samples are used."),
		form.Text("unit", "Your unit", fantasySuggestions...).Or(unit),
		form.File("enemy", "The enemy's army", sampleArmies...).Or("").Explained("Left out, your own army and then the samples are searched."),
		form.Text("against", "The enemy unit", codexSuggestions...).Or("Armoured Squad"),
		form.Number("models", "Models in your unit", 1, convert.MaxModels).Or("").Explained("Left out, as listed."),
		form.Number("enemy-models", "Models in the enemy unit", 1, convert.MaxModels).Or("").Explained("Left out, as listed."),
	}, more, []form.Field{factsField})
}

var duelQuestion = rulebook.Question{
	Name: "duel", Title: "One unit against another in close combat",
	Assumes: "One round, in which every model can strike. Each side issues challenges and picks targets so as to win.",
	Fields: matchUp("Halberdiers",
		form.Choice("charge", "Who charged", form.Option{ID: "nobody", Label: "Nobody"}, form.Option{ID: "unit", Label: "Your unit"},
			form.Option{ID: "enemy", Label: "The enemy unit"}).Or("nobody"),
		form.YesNo("morale", "Roll the loser's Morale test too"),
		form.YesNo("hated", "A Hatred of one kind of foe applies").Fold(),
		speedField.Fold()),
	Answer: answerDuel,
}

func answerDuel(ctx context.Context, args form.Values, rulings rulebook.Rulings) (answer odds.Answer, err error) {
	units, err := duellists(args, rulings)
	if err != nil {
		return answer, err
	}
	var squads []*fight.Squad
	var healths fight.Healths
	for i, role := range []string{"unit", "enemy"} {
		stance := troops.Stance{Charging: args.Text("charge") == role, Hated: args.Bool("hated"), MeleeNeed: needAtSpeed[args.Text("speed")]}
		squads, healths[i] = append(squads, units[i].Fighting(stance)), units[i].Health()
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
	if args.Bool("morale") {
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
	nerves := [2]fight.Nerve{alone.nerve(units[0]), alone.nerve(units[1])}
	return odds.Once(table.A, slices.Concat(aims, []odds.Measure{
		{Name: "enemy_breaks", Label: "Morale test failed by " + units[1].Name, YesNo: true},
		{Name: "breaks", Label: "Morale test failed by " + units[0].Name, YesNo: true},
	}), func(t table.Table) (tally odds.Tally) {
		if outcome := combat.Round(t); outcome.Winner != table.Anyone {
			winner, loser := outcome.Winner.Index(), outcome.Winner.Other().Index()
			tally[winner] = 1
			tally[2+winner] = odds.OneIf(combat.Squads[loser].Models(outcome.After[loser]) > 0 && !nerves[loser].Holds(t, outcome.Margin, "", ""))
		}
		return tally
	})
}

var shootQuestion = rulebook.Question{
	Name: "shoot", Title: "One unit's weapon against another unit",
	Assumes: "Every model is in range and stands still. A vehicle counts as one wound, which it loses when it is destroyed.",
	Fields: matchUp("Bowmen",
		form.Text("weapon", "Weapon").Or("").Explained("Left out, the unit's first."),
		coverField,
		form.YesNo("close", `Within 12", for Rapid Fire`),
		form.Number("under-marker", "Models under a blast or template", 0, mostUnderMarkers).Or(supposedUnderMarker).Fold(),
		facingField.Fold(), halfRangeField.Fold()),
	Answer: func(ctx context.Context, args form.Values, rulings rulebook.Rulings) (answer odds.Answer, err error) {
		units, err := duellists(args, rulings)
		if err != nil {
			return answer, err
		}
		u, weapons := units[0], weaponField(units[0])
		if len(weapons.Options) == 0 {
			return answer, bar{why: "It has no ranged weapon"}.refuse(u, "shoot")
		}
		i, err := pick(weapons.Or(weapons.Options[0].ID), args.Text("weapon"))
		if err != nil {
			return answer, err
		}
		gun, target, health := u.Guns(nil)[i], units[1].Squad(), units[1].Health()
		if err := profileBar(gun).refuse(u, "fire "+gun.Name); err != nil {
			return answer, err
		}
		volley := odds.Once(table.A, []odds.Measure{{Name: "casualties", Label: "Models removed"}, {Name: "wounds", Label: "Wounds dealt"}},
			func(t table.Table) odds.Tally {
				left := u.fire(t, gun, target, health, args)
				return odds.Tally{target.Models(health) - target.Models(left), health.Total() - left.Total()}
			})
		volley.Always = map[string]int{markerKey: args.Int("under-marker")}
		if answer.Results, err = volley.Solve(ctx, struct{}{}, odds.Aim{}); err == nil {
			answer.Figures = map[string]float64{}
			answer.Notes = []string{fmt.Sprintf("%d × %s (%s) at %s.", gun.Models(), gun.Name, gun.Profile, target.Name), worth(u, answer, "wounds")}
		}
		return answer, err
	},
}

// worth sets a unit's wounds against its price, in words and among the answer's figures.
func worth(u *Unit, answer odds.Answer, measure string) string {
	mean := answer.Results[slices.IndexFunc(answer.Results, func(r odds.Result) bool { return r.Name == measure })].Dist.Mean()
	wounds, size := exact.Ratio(mean.Num(), mean.Denom()), words.Count(u.Size(), "model")
	if u.Points == 0 {
		return fmt.Sprintf("%s, %s: %.2f wounds. It has no points to set them against.", u.Name, size, wounds)
	}
	perPoint := wounds / float64(u.Points)
	answer.Figures[measure+"_per_point"] = perPoint
	return fmt.Sprintf("%s, %s for %s: %.2f wounds, which is %.4f wounds per point.", u.Name, size, words.Count(u.Points, "point"), wounds, perPoint)
}

// duellists finds the two units. Each is looked for in its own army, then in the other, and then among the samples.
func duellists(args form.Values, rulings rulebook.Rulings) (units [2]*Unit, err error) {
	m, err := newMuster(args, rulings)
	if err != nil {
		return units, err
	}
	var armies [2][]troops.Unit
	for i, side := range table.Sides {
		if args.Has(side.ID()) {
			f, err := m.read(args.File(side.ID()))
			if err != nil {
				return units, err
			}
			armies[i] = f.Units
		}
	}
	samples := sync.OnceValue(m.samples)
	for i, field := range []struct{ unit, models string }{{"unit", "models"}, {"against", "enemy-models"}} {
		units[i] = &Unit{}
		if units[i].Unit, err = findUnit(args.Text(field.unit), armies[i], armies[1-i], samples); err != nil {
			return units, err
		}
		if args.Has(field.models) {
			if units[i].Unit, err = units[i].Resized(args.Int(field.models)); err != nil {
				return units, err
			}
		}
		if units[i].Side = table.Side(i + 1); units[i].Sample {
			units[i].Name += " (sample)"
		}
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
	if len(form.Match(forceOptions(among, ""), name)) == 0 {
		among = other
	}
	if len(form.Match(forceOptions(among, ""), name)) == 0 {
		among = slices.Concat(own, other, samples())
	}
	i, err := pick(form.Choice("unit", "Unit", forceOptions(among, "")...), name)
	return among[i], err
}

// pick reads text as a choice, which gives the usual errors for a name that is unknown or could be several.
func pick(field form.Field, text string) (int, error) {
	chosen, err := form.Read([]form.Field{field}, form.Input{Values: map[string]string{field.Name: text}})
	return max(0, slices.Index(ids(field.Options), chosen.Text(field.Name))), err
}
