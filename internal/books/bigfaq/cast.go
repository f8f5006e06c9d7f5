package bigfaq

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	psykerField = form.Choice("psyker", "Psyker")
	powerField  = form.Choice("power", "Power")
)

var castAction = action{
	Name: "cast", Title: "Try a psychic power", By: game.OwnerOf(psykerField),
	Ask: func(f *form.Form, s *State) deed {
		u := s.askPsyker(f)
		var known []Power
		if u != nil {
			known = s.powers(u)
		}
		power := askPower(f, known)
		modifier := form.Number("modifier", "Modifier to this test only", -6, 6).Or(0).
			Explained("Standing bonuses are already counted.").Ask(f)
		return func(p *play) error { return castPower(p, u, power, modifier) }
	},
}

func (s *State) askPsyker(f *form.Form) *Unit {
	return s.UnitIn(psykerField, s.Where((*Unit).isPsyker)).Ask(f)
}

func askPower(f *form.Form, among []Power) Power {
	return form.Pick(powerField, among, func(p Power) form.Option { return form.Labelled(p.ID, p.Name) }).Ask(f)
}

func castPower(p *play, u *Unit, power Power, modifier int) error {
	s := p.State
	if bar := s.barToCasting(u, power); bar != nil {
		return bar.Prefaced("%s cannot try %s", u.Name, power.Name)
	}
	p.Title = u.Name + " tries " + power.Name
	s.tellCharge(p.Table, u, power)

	end := s.try(p.Table, u, power, modifier)
	if end.Hurt > 0 {
		tellLoss(p.Table, mortalWounds, u, u.sufferPerils(end.Hurt))
	}
	switch {
	case end.Slain:
		s.blast(p.Table, u)
	case !end.Manifested:
	case power.ID == smiteID:
		s.smite(p.Table, u, end.Stronger)
	case power.ID == phoenixID:
		s.phoenix(p.Table, u)
	default:
		p.Tell(psychicTests, "%s is manifested. %s", power.Name, power.Text)
	}
	return nil
}

// try plays the Psychic test and any Deny. Where the plan knows kinds of denier, the players are offered each by name.
func (s *State) try(t table.Table, u *Unit, power Power, modifier int) attempted {
	ignore, _ := u.bestIgnore(army.PerilsWound)
	if t = t.Naming("ability", ignore.Name).Naming("psyker", u.Name); u.Psyker.Leader {
		t = t.Naming("psyker", "The psyker who leads "+u.Name)
	}
	a, enemies := attemptBy(u, power), s.deniers(u.Side.Other())
	a.Bonus += modifier
	if len(s.Of(u.Side.Other())) > 0 {
		a.Enemy.deniers = new([]denier)
	}
	for i, enemy := range enemies {
		*a.Enemy.deniers = append(*a.Enemy.deniers, enemy.asDenier())
		t = t.Naming(fmt.Sprintf("denier%d", i+1), enemy.Name)
	}

	plan := s.plan(u)
	s.Used.Tries = append(s.Used.Tries, Try{u.ID, power.ID, u.Psyker.Brotherhood != ""})
	end := battle.Advance(t, &plan.Plan, a.make, s.afterTrying(plan, u, power, a))
	s.payForRerolls(plan.Now.Rerolls)
	if end.Denier > 0 {
		s.Used.Denies = append(s.Used.Denies, enemies[end.Denier-1].ID)
	}
	return end
}

func (s *State) tellCharge(t table.Table, u *Unit, power Power) {
	earlier := s.countedSmites()
	afterBrotherhood := slices.ContainsFunc(s.Used.Tries, func(try Try) bool {
		return try.Power == smiteID && try.Brotherhood
	})
	const rising = "Smite's warp charge is %d, after %s this phase."
	switch {
	case power.ID == phoenixID:
		t.Tell(wordOfThePhoenix, "Its warp charge is %d, whatever the list says.", power.Charge)
	case power.ID != smiteID:
	case u.Psyker.Brotherhood != "" && earlier > 0:
		t.Tell(psychicFocus, "Smite stays at warp charge %d: %s.", power.Charge, u.Psyker.Brotherhood)
	case u.Psyker.Brotherhood == "" && afterBrotherhood:
		t.TellRuling(psychicFocus, brotherhoodSmitesCount.Name, rising, power.Charge,
			words.Plural(earlier, "try that counts", "tries that count"))
	case earlier > 0:
		t.Tell(psychicFocus, rising, power.Charge, words.Plural(earlier, "try", "tries"))
	}
}

var denyAction = action{
	Name: "deny", Title: "Deny a psyker who is not in the app", By: game.OwnerOf(psykerField),
	Ask: func(f *form.Form, s *State) deed {
		u, total := s.askPsyker(f), form.Number("total", "The enemy's test total", 2, 20).Ask(f)
		return func(p *play) error {
			if u.Side == s.Active || !slices.Contains(s.deniers(u.Side), u) {
				return fault.New("%s cannot try to Deny now", u.Name).Under(denyTheWitch).
					Fix("It must be the enemy's turn, with a Deny left")
			}
			p.Title = u.Name + " tries to Deny"
			left := s.rerolls()
			deny(p.Table, u.Side, total, u.asDenier(), &left)
			s.payForRerolls(left)
			s.Used.Denies = append(s.Used.Denies, u.ID)
			return nil
		}
	},
}
