package mystic

import (
	"context"
	"fmt"
	"slices"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/exact"
	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/odds"
	"github.com/perils-referee/perils/internal/rulebook"
	"github.com/perils-referee/perils/internal/rulebook/mystic/convert"
	"github.com/perils-referee/perils/internal/rulebook/mystic/fight"
	"github.com/perils-referee/perils/internal/rulebook/mystic/force"
	"github.com/perils-referee/perils/internal/table"
	"github.com/perils-referee/perils/internal/words"
)

// Suggestions are spelt out so that listing the questions converts no army. A test holds them to the samples.
var (
	fantasySuggestions = form.Named("Halberdiers", "Bowmen", "Cinder Knights", "Bog Trolls", "Scythed Chariot", "Warlord")
	codexSuggestions   = form.Named("Armoured Squad", "Conscripts", "Clawed Brood", "Siege Walker", "Hive Beast", "Battle Psyker")
)

var duelQuestion = rulebook.Question{
	Name: "duel", Title: "One unit against another in close combat",
	Assumes: "One round, in which every model can strike. Each side issues challenges and picks targets so as to win. Morale is not rolled.",
	Fields: []form.Field{
		form.File("army", "Your army", sampleArmies...).Or("").Explained(armyHelp + " Left out, the samples are used."),
		form.Text("unit", "Your unit", fantasySuggestions...).Or("Halberdiers"),
		form.File("enemy", "The enemy's army", sampleArmies...).Or("").Explained("Left out, your own army and then the samples are searched."),
		form.Text("against", "The enemy unit", codexSuggestions...).Or("Armoured Squad"),
		form.Choice("charge", "Who charged", form.Option{ID: "nobody", Label: "Nobody"}, form.Option{ID: "unit", Label: "Your unit"},
			form.Option{ID: "enemy", Label: "The enemy unit"}).Or("nobody"),
		form.Number("models", "Models in your unit", 1, convert.MaxModels).Or("").Explained("Left out, as listed."),
		form.Number("enemy-models", "Models in the enemy unit", 1, convert.MaxModels).Or("").Explained("Left out, as listed."),
		form.YesNo("hated", "A Hatred of one kind of foe applies").Fold(),
		speedField.Fold(),
		factsField,
	},
	Answer: answerDuel,
}

func answerDuel(ctx context.Context, args form.Values, rulings rulebook.Rulings) (odds.Answer, error) {
	units, err := duellists(args, rulings)
	if err != nil {
		return odds.Answer{}, err
	}
	var squads []*fight.Squad
	var healths fight.Healths
	for i, role := range []string{"unit", "enemy"} {
		stance := force.Stance{Charging: args.Text("charge") == role, Hated: args.Bool("hated"), MeleeNeed: needAtSpeed[args.Text("speed")]}
		squads, healths[i] = append(squads, units[i].Fighting(stance)), units[i].Health()
	}
	results, err := fight.NewCombat(squads, healths).Process(units[0].Name, units[1].Name).Solve(ctx, struct{}{}, odds.Aim{})
	if err != nil {
		return odds.Answer{}, err
	}
	answer := odds.Answer{Results: results}
	for i, measure := range []string{"wounds_dealt", "wounds_taken"} {
		mean := results[slices.IndexFunc(results, func(r odds.Result) bool { return r.Name == measure })].Dist.Mean()
		answer.Notes = append(answer.Notes, worth(&units[i], exact.Ratio(mean.Num(), mean.Denom())))
	}
	return answer, nil
}

// worth sets a unit's wounds against its price.
func worth(u *force.Unit, wounds float64) string {
	size := words.Count(u.Size(), "model")
	if u.Points == 0 {
		return fmt.Sprintf("%s, %s: %.2f wounds. It has no points to set them against.", u.Name, size, wounds)
	}
	return fmt.Sprintf("%s, %s for %s: %.2f wounds, which is %.4f wounds per point.", u.Name, size, words.Count(u.Points, "point"), wounds, wounds/float64(u.Points))
}

// duellists finds the two units. Each is looked for in its own army, then in the other, and then among the samples.
func duellists(args form.Values, rulings rulebook.Rulings) (units [2]force.Unit, err error) {
	m, err := newMuster(args, rulings)
	if err != nil {
		return units, err
	}
	var armies [2][]force.Unit
	for i, name := range sideIDs {
		if args.Has(name) {
			f, err := m.read(args.File(name))
			if err != nil {
				return units, err
			}
			armies[i] = f.Units
		}
	}
	for i, field := range []struct{ unit, models string }{{"unit", "models"}, {"against", "enemy-models"}} {
		if units[i], err = m.find(args.Text(field.unit), armies[i], armies[1-i]); err != nil {
			return units, err
		}
		if args.Has(field.models) {
			if units[i], err = units[i].Resized(args.Int(field.models)); err != nil {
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

func (m muster) find(name string, own, other []force.Unit) (force.Unit, error) {
	known := func(units []force.Unit) (options []form.Option) {
		for _, u := range units {
			options = append(options, form.Option{ID: u.ID, Label: u.Name})
		}
		return options
	}
	among := own
	if len(form.Match(known(among), name)) == 0 {
		among = other
	}
	if len(form.Match(known(among), name)) == 0 {
		warband, err := m.read(examples.Warband())
		if err != nil {
			return force.Unit{}, err
		}
		for i := range warband.Units {
			warband.Units[i].Sample = true
		}
		among = slices.Concat(own, other, warband.Units, sampleUnits())
	}
	// Reading it as a choice gives the usual errors for a name that is unknown or could be several.
	field := form.Choice("unit", "Unit", known(among)...)
	chosen, err := form.Read([]form.Field{field}, form.Input{Values: map[string]string{field.Name: name}})
	if err != nil {
		return force.Unit{}, err
	}
	return among[slices.Index(ids(field.Options), chosen.Text(field.Name))], nil
}
