package bigfaq

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file adds what a list leaves out: psykers, and their powers.

var (
	castsField       = form.Number("casts", "Casts a turn", 0, 9).Logged("Casts")
	deniesField      = form.Number("denies", "Denies a turn", 0, 9).Logged("Denies")
	castBonusField   = form.Number("cast-bonus", "Bonus to cast", -6, 6).Logged("Bonus to cast")
	denyBonusField   = form.Number("deny-bonus", "Bonus to Deny", -6, 6).Logged("Bonus to Deny")
	brotherhoodField = form.YesNo("brotherhood", "Brotherhood of Psykers or Sorcerers").Logged("Brotherhood")
	keywordsField    = form.Parsed(form.Text("keywords", "Keywords"), splitKeywords, joinKeywords).Fold()
)

var addPsykerAction = action{
	Name: "add-psyker", Title: "Add a psyker", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		name := form.Text("name", "Name").Explained("A listed unit's name makes that unit a psyker.").Ask(f)
		side := s.askSide(f)
		psyker := &Psyker{
			Casts: castsField.Or(1).Ask(f), Denies: deniesField.Or(1).Ask(f), Smite: standardSmite, Powers: []Power{},
		}
		wounds := form.Number("wounds", "Wounds", 1, 99).Or(4).Ask(f)
		psyker.setBrotherhood(brotherhoodField.Ask(f))
		psyker.CastBonus, psyker.DenyBonus = castBonusField.Or(0).Fold().Ask(f), denyBonusField.Or(0).Fold().Ask(f)
		keywords := keywordsField.OrNone().Explained("With commas between, such as Daemon, Character.").Ask(f)
		return func(p *play) error {
			u := newUnit(name, army.Group{Count: 1})
			listed := s.Of(side, func(l *Unit) bool { return !l.isPsyker() && words.Same(l.Name, name) })
			if listed != nil {
				u, p.Title = listed[0], listed[0].Name+" is a psyker"
			} else {
				s.enlist(side, u)
				p.Title = name + " joins " + s.NameOf(side)
			}
			u.Psyker, u.Keywords = psyker, append(u.Keywords, keywords...)
			u.Models[0].Wounds = cmp.Or(u.Models[0].Wounds, wounds)
			s.applyMemory(u)
			return nil
		}
	},
}

func (p *Psyker) setBrotherhood(has bool) {
	if p.Brotherhood = ""; has {
		p.Brotherhood = "a Brotherhood ability, given by hand"
	}
}

func joinKeywords(keywords army.Names) string { return strings.Join(keywords, ", ") }

func splitKeywords(text string) (army.Names, error) { return words.Commas(text), nil }

// knownPowers gathers every power that any list or earlier game has named, by id.
func (s *State) knownPowers() map[string]Power {
	known := map[string]Power{}
	add := func(powers []Power) {
		for _, power := range powers {
			known[power.ID] = power
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.Memory)) {
		add(s.Memory[key].Powers)
	}
	for _, u := range s.Where((*Unit).isPsyker) {
		add(u.Psyker.Powers)
	}
	known[phoenixID] = Power{ID: phoenixID, Name: "Word of the Phoenix", Charge: phoenixCharge, Range: 18}
	return known
}

var addPowerAction = action{
	Name: "add-power", Title: "Add a power", By: game.OwnerOf(psykerField),
	Ask: func(f *form.Form, s *State) deed {
		u, known := s.askPsyker(f), s.knownPowers()
		name := form.Text("name", "Power", form.Options(slices.Sorted(maps.Keys(known)), func(id string) form.Option {
			return form.Labelled(known[id].Name, known[id].Name)
		})...).Ask(f)
		id, charge := words.Slug(name), form.Number("charge", "Warp charge", 2, 15)
		usual, _ := army.UsualPower(name)
		if own := effect.Named(s.pickable(u), name); own != nil {
			usual.WarpCharge = own[0].Cost
		}
		if cost := cmp.Or(known[id].Charge, usual.WarpCharge); cost > 0 {
			charge = charge.Or(cost)
		}
		power := cmp.Or(known[id], Power{ID: id, Name: name})
		power.Charge = charge.Ask(f)
		return func(p *play) error {
			if id == smiteID || id == "" {
				return fault.New("Every psyker knows Smite, and any other power needs a name").
					Fix("To change its Smite, correct the psyker")
			}
			s.give(u, power)
			p.Title = u.Name + " knows " + power.Name
			if id == phoenixID && power.Charge != phoenixCharge {
				p.Tell(wordOfThePhoenix, "It will be cast on %d, not %d.", phoenixCharge, power.Charge)
			}
			return nil
		}
	},
}

// give adds a power to a psyker, for this game and later ones.
func (s *State) give(u *Unit, power Power) {
	power.Does = nil
	s.learn(u.Psyker, power)
	s.memorise(u, func(m *Memory) { m.Powers = append(withoutPower(m.Powers, power.ID), power) })
}

var forgetPowerAction = action{
	Name: "remove-power", Title: "Remove a power", By: game.OwnerOf(psykerField),
	Ask: func(f *form.Form, s *State) deed {
		u := s.askPsyker(f)
		var known []Power
		if u != nil {
			known = u.Psyker.Powers
		}
		id := askPower(f, known).ID
		return func(p *play) error {
			u.Psyker.Powers = withoutPower(u.Psyker.Powers, id)
			s.memorise(u, func(m *Memory) { m.Powers = withoutPower(m.Powers, id) })
			p.Title = "A power is removed from " + u.Name
			return nil
		}
	},
}

func withoutPower(powers []Power, id string) []Power {
	return slices.DeleteFunc(powers, func(power Power) bool { return power.ID == id })
}
