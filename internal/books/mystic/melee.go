package mystic

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// usualNeed is what blows need to hit a vehicle that moved up to 6".
const usualNeed = 4

// speedField gives what blows need to hit the vehicle.
var speedField = form.Pick(form.Choice("speed", "How far the vehicle last moved"),
	[]int{battle.Automatic, usualNeed, 6},
	func(need int) form.Option {
		return map[int]form.Option{
			battle.Automatic: form.Labelled("still", "Not at all"),
			usualNeed:        form.Labelled("combat", `Up to 6"`),
			6:                form.Labelled("cruising", `Over 6"`),
		}[need]
	}).Or(usualNeed)

// meleeFacts are what the players have said of a round. Left out, everyone strikes and nobody is hated.
type meleeFacts struct {
	needAtSpeed *int
	hated       map[*Unit]bool
	striking    map[*Unit]int
}

func askMeleeFacts(f *form.Form, units []*Unit) meleeFacts {
	facts := meleeFacts{hated: map[*Unit]bool{}, striking: map[*Unit]int{}}
	if slices.ContainsFunc(units, (*Unit).Parked) {
		facts.needAtSpeed = new(speedField.Ask(f))
	}
	for _, u := range units {
		if foes := u.Hates(); len(foes) > 0 {
			facts.hated[u] = form.YesNo(u.ID+"-hates", u.Name+": the enemy is "+words.Or(foes)).Ask(f)
		}
	}
	for _, u := range units {
		if models := u.ModelsLeft(); models > 1 && u.Kind == "" {
			facts.striking[u] = form.Number(u.ID+"-striking", u.Name+": models close enough to strike", 1, models).
				Or(models).Ask(f)
		}
	}
	return facts
}

func (s *State) fightBar(u *Unit) *fault.Error {
	switch {
	case u.Combat == 0:
		return bar("It is not in close combat", "close-combat")
	case s.Phase != battle.Assault:
		return bar("It is not the Assault phase", "close-combat")
	case u.Done.Fought:
		return bar("Already fought this turn", "close-combat")
	}
	return nil
}

var fightAction = action{
	Name: "fight", Title: "Fight a round", By: game.ActiveSide,
	Ask: func(f *form.Form, s *State) deed {
		u := cmp.Or(s.AskUnit(f), &Unit{})
		var units []*Unit
		if u.Combat != 0 {
			units = s.combat(u.Combat)
		}
		facts := askMeleeFacts(f, units)
		return func(p *play) error {
			if bar := s.fightBar(u); bar != nil {
				return bar.Prefaced("%s cannot fight", u.Name)
			}
			p.Title = s.versus(units)
			s.fight(p.Table, units, facts)
			return nil
		}
	},
}

func (s *State) fight(t table.Table, units []*Unit, facts meleeFacts) {
	outcome := lineUp(units, nil, facts).Play(t)
	for i, member := range units {
		member.Keep(outcome.After[i])
		member.Done.Fought = true
		if member.Parked() {
			member.Combat = 0
		}
	}
	s.tidy()
	if outcome.Winner != table.Anyone {
		s.rout(t, units, facts, outcome.Result)
	}
	s.tidy()
}

// lineUp readies a round. Those about to charge count as having done so.
func lineUp(units, charging []*Unit, facts meleeFacts) *fight.Combat {
	var squads []*fight.Squad
	var healths fight.Healths
	for i, u := range units {
		stance := troops.Stance{
			Charging: u.Done.Charged || slices.Contains(charging, u), Hated: facts.hated[u], Reach: facts.striking[u],
			MeleeNeed: *cmp.Or(facts.needAtSpeed, new(usualNeed)),
		}
		squads, healths[i] = append(squads, u.Fighting(stance)), u.Health()
	}
	return fight.NewCombat(squads, healths)
}

// rout tests each losing party. The winners pursue only if none stays to hold them.
func (s *State) rout(t table.Table, units []*Unit, facts meleeFacts, result fight.Result) {
	var broken []*Unit
	// A pursuit of 0 means that no winner can move.
	held, pursuit := false, 0
	for _, u := range units {
		t := t.Naming("unit", u.Name)
		switch nerve := s.nerve(u); {
		case u.Combat == 0:
		case u.Joined != "", u.Side == result.Winner && u.Crippled():
		case u.Side == result.Winner:
			pursuit = max(pursuit, 1, u.Lead().Stats.I)
		case u.Hull != nil:
			held = true
		case nerve.Fearless && !lineUp(units, nil, facts).CanHurt(slices.Index(units, u)):
			t.Tell("morale", "{unit}: Fearless, and nothing here can hurt it, so No Retreat costs it nothing.")
			held = true
		case nerve.Fearless:
			u.Keep(u.Squad().NoRetreat(t, u.Health(), result.Margin))
			held = held || slices.ContainsFunc(s.party(u), (*Unit).Alive)
		case nerve.Holds(t, result.Margin, "{unit}: Morale test", "morale"):
			t.Tell("morale", "{unit}: the line holds, and both sides pile in.")
			held = true
		default:
			broken = append(broken, u)
		}
	}
	for _, u := range broken {
		// Artillery is caught without a roll.
		if !held && pursuit > 0 && (u.Kind == fight.Artillery ||
			attack.Caught(t.Naming("unit", u.Name), result.Winner, pursuit, u.Lead().Stats.I)) {
			s.destroy(t, u, "run down")
		} else {
			s.fallBack(t, u)
		}
	}
	if !held && pursuit > 0 {
		t.Tell("morale", `The winners consolidate D6".`)
	}
}

// weaponOptions are the close combat weapons between which some part can choose.
func weaponOptions(u *Unit) (options []form.Option) {
	for _, p := range u.Models {
		for _, weapon := range p.Melee {
			id := words.Slug(weapon.Name)
			if len(p.Melee) > 1 && !slices.ContainsFunc(options, func(o form.Option) bool { return o.ID == id }) {
				options = append(options, form.Option{ID: id, Label: weapon.Name + ": " + weapon.Profile})
			}
		}
	}
	return options
}

var wieldAction = unitAction("wield", "Change weapon", func(f *form.Form, _ *State, u *Unit) deed {
	id := weaponField.Titled("Fights with").With(weaponOptions(u)...).Ask(f)
	return func(p *play) error {
		p.Title = u.Name + ": change of weapon"
		for _, part := range u.Models {
			i := slices.IndexFunc(part.Melee, func(w troops.Melee) bool { return words.Slug(w.Name) == id })
			if i >= 0 {
				part.Melee[0], part.Melee[i] = part.Melee[i], part.Melee[0]
				p.Tell("close-combat-weapons", "%s: %s, %s.", part.Name, part.Melee[0].Name, part.Melee[0].Profile)
			}
		}
		return nil
	}
})
