package mystic

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fortyk"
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

func unitOption(u troops.Unit) form.Option { return form.Labelled(u.ID, u.Name) }

var sampleOptions = sync.OnceValue(func() []form.Option {
	return form.Options(sampleUnits(), func(u troops.Unit) form.Option {
		return form.Labelled(u.ID, words.Marked(u.Name, true))
	})
})

// reinforce ends a form that adds a unit.
func (s *State) reinforce(f *form.Form, field func() (troops.Unit, error)) deed {
	return s.add(s.PlayerIn(battle.SideField).Or(table.B).Ask(f), field)
}

func (s *State) add(side table.Side, field func() (troops.Unit, error)) deed {
	return func(p *play) error {
		unit, err := field()
		if err != nil {
			return err
		}
		if len(s.Units) >= maxUnits {
			return fault.New("A game holds at most %d units", maxUnits).Fix("Start another game")
		}
		u := s.enlist(side, unit)
		p.Title = u.Name + " added to " + s.NameOf(side)
		for _, profiles := range u.profiles() {
			for _, line := range profiles.Lines() {
				p.Tell("", "%s", line)
			}
		}
		return nil
	}
}

var addAction = action{
	Name: "add-sample", Title: "Add a sample 40k unit", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		id := form.Choice("sample", "Unit", sampleOptions()...).Ask(f)
		return s.reinforce(f, func() (troops.Unit, error) {
			return battle.First(sampleUnits(), func(u troops.Unit) bool { return u.ID == id }), nil
		})
	},
}

var typeInAction = action{
	Name: "add-unit", Title: "Type in a 40k unit", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		// A weapon or power is named after its field.
		named := func(field form.Typed[string]) map[string]string {
			if profile := field.Maybe(f); profile != nil {
				return map[string]string{field.Label: *profile}
			}
			return nil
		}
		sheet := troops.Datasheet{Name: form.Text("name", "Name").Ask(f)}
		sheet.Profiles = []troops.Profile{{
			Models: form.Number("models", "Models", 1, convert.MaxModels).Or(1).Ask(f),
			Stats: form.Text("stats", "Stat line").
				Explained("WS BS S T W I A Ld, as in 4 4 4 4 1 4 1 8. For a vehicle, BS4.").Ask(f),
			Save: form.Text("save", "Armour save").OrNone().Ask(f),
			Guns: named(form.Text("gun", "Ranged weapon").Explained(`As in 24" S4 AP5 Rapid Fire.`)),
			Melee: named(form.Text("melee", "Close combat weapon").
				Explained("As in power weapon, power fist, rending or +1 A.")),
			Invulnerable: form.Text("invulnerable", "Invulnerable save").OrNone().Fold().Ask(f),
		}}
		sheet.Powers = named(form.Text("power", "Psychic power").Explained("A weapon's profile, or no attack.").Fold())
		sheet.Armour = form.Text("armour", "Vehicle armour").OrNone().Fold().
			Explained("Front, side and rear, as in 11 11 10.").Ask(f)
		sheet.Types = form.Choices("types", "Unit type", slugged(troops.Types)...).Fold().Ask(f)
		sheet.Rules = form.Choices("rules", "Special rules", slugged(troops.Rules)...).Fold().Ask(f)
		sheet.Points = form.Number("points", "Points", 0, 9999).Or(0).Fold().Ask(f)
		return s.reinforce(f, sheet.Unit)
	},
}

var pickAction = action{
	Name: "pick-unit", Title: "Pick a unit from the codex", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		side := s.PlayerIn(battle.SideField).Or(table.B).Ask(f)
		offers := s.Army(cmp.Or(side, table.B)).Codex.Offers()
		at := slices.Index(offerNames(offers), form.Choice("name", "Unit", form.Named(offerNames(offers)...)...).Ask(f))
		if at < 0 {
			return nil
		}
		offer, models := offers[at], 0
		if offer.Size() > 0 {
			label := "Models of " + offer.Sheet.Profiles[0].Name
			models = form.Number("models", label, 1, convert.MaxModels).Or(offer.Size()).Ask(f)
		}
		options := form.Options(offer.Extras, func(e fortyk.Extra) form.Option {
			return form.Labelled(words.Slug(e.Name), fmt.Sprintf("%s, %s", e.Name, words.Count(e.Points, "point")))
		})
		ask := func(field form.Typed[[]string]) []fortyk.Extra {
			ids := field.With(options...).Ask(f)
			return battle.Where(offer.Extras, func(e fortyk.Extra) bool {
				return slices.Contains(ids, words.Slug(e.Name))
			})
		}
		extras := slices.Concat(
			ask(form.Choices("weapons", "Weapons for one model each").Explained("The codex's limits are not checked.")),
			ask(form.Choices("seconds", "A second of any").Fold()))
		forAll := ask(form.Choices("all", "Weapons for every model").Fold())
		return s.add(side, func() (troops.Unit, error) { return offer.Build(models, forAll, extras).Unit() })
	},
}

func offerNames(offers []fortyk.Offer) (names []string) {
	for _, offer := range offers {
		names = append(names, offer.Sheet.Name)
	}
	return names
}
