package mystic

import (
	"slices"
	"sync"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// sampleUnits reads the sample 40k units afresh, so that no two games share one.
func sampleUnits() []troops.Unit {
	var units []troops.Unit
	for _, file := range examples.Codexes() {
		f, err := troops.ReadCodex(file)
		if err != nil {
			panic(err) // The files are embedded, and a test reads them.
		}
		units = append(units, f.Units...)
	}
	return units
}

func forceOptions(units []troops.Unit, mark string) (options []form.Option) {
	for _, u := range units {
		options = append(options, form.Option{ID: u.ID, Label: u.Name + mark})
	}
	return options
}

var sampleOptions = sync.OnceValue(func() []form.Option { return forceOptions(sampleUnits(), " (sample)") })

func reinforce(p *play, unit troops.Unit) error {
	s, side := p.State, table.SideNamed(p.Args.Text("side"))
	if err := p.As(side); err != nil {
		return err
	}
	if len(s.Units) >= maxUnits {
		return fault.New("A game holds at most %d units", maxUnits).Fix("Start another game")
	}
	u := s.enlist(side, unit, p.Rulings)
	p.Title = u.Name + " added to " + s.army(side)
	for _, line := range describeParts(u) {
		p.Tell("", "%s", line)
	}
	return nil
}

var addAction = action{
	Name: "add-sample", Title: "Add a sample 40k unit",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{form.Choice("sample", "Unit", sampleOptions()...), sideField(s, "side", "Side").Or("enemy")}
	},
	Run: func(p *play) error {
		return reinforce(p, sampleUnits()[slices.Index(ids(sampleOptions()), p.Args.Text("sample"))])
	},
}

func namedOptions[Name ~string](names []Name) (options []form.Option) {
	for _, name := range names {
		options = append(options, form.Option{ID: words.Slug(string(name)), Label: string(name)})
	}
	return options
}

var typeInAction = action{
	Name: "add-unit", Title: "Type in a 40k unit",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			form.Text("name", "Name"),
			form.Number("models", "Models", 1, convert.MaxModels).Or(1),
			form.Text("stats", "Stat line").Explained("WS BS S T W I A Ld, as in 4 4 4 4 1 4 1 8. For a vehicle, BS4."),
			form.Text("save", "Armour save").Or(""),
			form.Text("gun", "Ranged weapon").Or("").Explained(`As in 24" S4 AP5 Rapid Fire.`),
			form.Text("melee", "Close combat weapon").Or("").Explained("As in power weapon, power fist, rending or +1 A."),
			form.Text("invulnerable", "Invulnerable save").Or("").Fold(),
			form.Text("power", "Psychic power").Or("").Explained("A weapon's profile, or no attack.").Fold(),
			form.Text("armour", "Vehicle armour").Or("").Explained("Front, side and rear, as in 11 11 10.").Fold(),
			form.Choices("types", "Unit type", namedOptions(troops.Types)...).Fold(),
			form.Choices("rules", "Special rules", namedOptions(troops.Rules)...).Fold(),
			form.Number("points", "Points", 0, 9999).Or(0).Fold(),
			sideField(s, "side", "Side").Or("enemy"),
		}
	},
	Run: func(p *play) error {
		args := p.Args
		given := func(name, field string) map[string]string {
			if !args.Has(field) {
				return nil
			}
			return map[string]string{name: args.Text(field)}
		}
		unit, err := troops.Datasheet{
			Name: args.Text("name"), Points: args.Int("points"), Types: args.List("types"), Rules: args.List("rules"),
			Armour: args.Text("armour"), Powers: given("Psychic power", "power"),
			Profiles: []troops.Profile{{
				Models: args.Int("models"), Stats: args.Text("stats"), Save: args.Text("save"), Invulnerable: args.Text("invulnerable"),
				Guns: given("Ranged weapon", "gun"), Melee: given("Close combat weapon", "melee"),
			}},
		}.Unit()
		if err != nil {
			return err
		}
		return reinforce(p, unit)
	},
}
