package bigfaq

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file adds what a list leaves out: psykers, and their powers.

const brotherhoodByHand = "a Brotherhood ability, given by hand"

var addPsykerAction = action{
	Name: "add-psyker", Title: "Add a psyker",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			form.Text("name", "Name").Explained("A listed unit's name makes that unit a psyker."),
			sideField(s, "side", "Side").Or(s.Turn.Side.ID()),
			form.Number("casts", "Casts a turn", 0, 9).Or(1),
			form.Number("denies", "Denies a turn", 0, 9).Or(1),
			form.Number("wounds", "Wounds", 1, 99).Or(4),
			form.YesNo("brotherhood", "Brotherhood of Psykers or Sorcerers"),
			form.Number("cast-bonus", "Bonus to cast", -6, 6).Or(0).Fold(),
			form.Number("deny-bonus", "Bonus to Deny", -6, 6).Or(0).Fold(),
			form.Text("keywords", "Keywords").Or("").Explained("With commas between, such as Daemon, Character.").Fold(),
		}
	},
	Run: func(p *play) error {
		u := &Unit{
			Name: p.Args.Text("name"), Side: table.SideNamed(p.Args.Text("side")), Models: 1, Wounds: p.Args.Int("wounds"),
			Keywords: splitKeywords(p.Args.Text("keywords")),
			Psyker: &Psyker{
				Casts: p.Args.Int("casts"), Denies: p.Args.Int("denies"), Smite: standardSmite, Powers: []Power{},
				CastBonus: p.Args.Int("cast-bonus"), DenyBonus: p.Args.Int("deny-bonus"),
			},
		}
		if p.Args.Bool("brotherhood") {
			u.Psyker.Brotherhood = brotherhoodByHand
		}
		own := p.State.army(u.Side)
		p.Title = u.Name + " joins " + own.Name
		if listed := where(own.Units, func(l *Unit) bool { return !l.isPsyker() && army.Same(l.Name, u.Name) }); len(listed) > 0 {
			listed[0].Psyker, listed[0].Wounds = u.Psyker, cmp.Or(listed[0].Wounds, u.Wounds)
			listed[0].Keywords = append(listed[0].Keywords, u.Keywords...)
			u, p.Title = listed[0], listed[0].Name+" is a psyker"
		} else {
			p.State.enlist(u)
		}
		p.State.applyMemory(u)
		return p.As(u.Side)
	},
}

func splitKeywords(text string) (keywords []string) {
	for keyword := range strings.SplitSeq(text, ",") {
		if keyword = strings.TrimSpace(keyword); keyword != "" {
			keywords = append(keywords, keyword)
		}
	}
	return keywords
}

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
	for _, u := range where(s.units(), (*Unit).isPsyker) {
		add(u.Psyker.Powers)
	}
	known[phoenixID] = Power{ID: phoenixID, Name: "Word of the Phoenix", Charge: phoenixCharge, Range: 18}
	return known
}

var addPowerAction = action{
	Name: "add-power", Title: "Add a power",
	Fields: func(s *State, given form.Values) []form.Field {
		known := s.knownPowers()
		name, charge := form.Text("name", "Power"), form.Number("charge", "Warp charge", 2, 15)
		for _, id := range slices.Sorted(maps.Keys(known)) {
			name.Options = append(name.Options, form.Option{ID: known[id].Name, Label: known[id].Name})
		}
		printed, _ := army.UsualPower(given.Text("name"))
		if usual := cmp.Or(known[words.Slug(given.Text("name"))].Charge, printed.WarpCharge); usual > 0 {
			charge = charge.Or(usual)
		}
		return []form.Field{unitField("psyker", "Psyker", where(s.units(), (*Unit).isPsyker)), name, charge}
	},
	Run: func(p *play) error {
		s, u := p.State, p.State.unit(p.Args.Text("psyker"))
		id := words.Slug(p.Args.Text("name"))
		if id == smiteID || id == "" {
			return fault.New("Every psyker knows Smite, and any other power needs a name").Fix("To change its Smite, correct the psyker")
		}
		power, known := s.knownPowers()[id]
		if !known {
			power = Power{ID: id, Name: p.Args.Text("name")}
		}
		power.Charge = p.Args.Int("charge")
		u.Psyker.learn(power)
		s.memorise(u, func(m *Memory) { m.Powers = append(withoutPower(m.Powers, id), power) })
		p.Title = u.Name + " knows " + power.Name
		if id == phoenixID && power.Charge != phoenixCharge {
			p.Tell(wordOfThePhoenix, "It will be cast on %d, not %d.", phoenixCharge, power.Charge)
		}
		return p.As(u.Side)
	},
}

var forgetPowerAction = action{
	Name: "remove-power", Title: "Remove a power",
	Fields: func(s *State, known form.Values) []form.Field {
		return []form.Field{unitField("psyker", "Psyker", where(s.units(), (*Unit).isPsyker)), powerField(s, known, false)}
	},
	Run: func(p *play) error {
		u, id := p.State.unit(p.Args.Text("psyker")), p.Args.Text("power")
		u.Psyker.Powers = withoutPower(u.Psyker.Powers, id)
		p.State.memorise(u, func(m *Memory) { m.Powers = withoutPower(m.Powers, id) })
		p.Title = "A power is removed from " + u.Name
		return p.As(u.Side)
	},
}

func withoutPower(powers []Power, id string) []Power {
	return slices.DeleteFunc(powers, func(power Power) bool { return power.ID == id })
}
