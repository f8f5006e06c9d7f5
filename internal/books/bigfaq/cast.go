package bigfaq

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

type (
	action = game.Action[State]
	play   = game.Play[State]
)

var castAction = action{
	Name: "cast", Title: "Try a psychic power",
	Fields: func(s *State, known form.Values) []form.Field {
		return []form.Field{
			unitField("psyker", "Psyker", where(s.units(), (*Unit).isPsyker)),
			powerField(s, known, true),
			form.Number("modifier", "Modifier to this test only", -6, 6).Or(0).Explained("Standing bonuses are already counted."),
		}
	},
	Run: castPower,
}

func unitField(name, label string, units []*Unit) form.Field {
	field := form.Choice(name, label)
	for _, unit := range units {
		field.Options = append(field.Options, form.Option{ID: unit.ID, Label: unit.Name})
	}
	return field
}

func powerField(s *State, known form.Values, withSmite bool) form.Field {
	field := form.Choice("power", "Power")
	if u := s.unit(known.Text("psyker")); u != nil {
		for _, power := range s.powers(u, nil) {
			if withSmite || power.ID != smiteID {
				field.Options = append(field.Options, form.Option{ID: power.ID, Label: power.Name})
			}
		}
	}
	return field
}

func castPower(p *play) error {
	s, u := p.State, p.State.unit(p.Args.Text("psyker"))
	if err := p.As(u.Side); err != nil {
		return err
	}
	powers := s.powers(u, p.Rulings)
	power := powers[slices.IndexFunc(powers, func(known Power) bool { return known.ID == p.Args.Text("power") })]
	if bar := s.barToCasting(u, power); bar != nil {
		bar.Message = fmt.Sprintf("%s cannot try %s. %s", u.Name, power.Name, bar.Message)
		return bar
	}
	p.Title = u.Name + " tries " + power.Name
	tellCharge(p, u, power)

	enemies := s.deniers(u.Side.Other())
	a := attemptBy(u, power)
	a.Bonus += p.Args.Int("modifier")
	a.Rerolls, a.UnlistedEnemy = s.rerolls(), len(s.army(u.Side.Other()).Units) == 0
	ignore, _ := u.bestIgnore(army.PerilsWound)
	caster := u.Name
	if u.Psyker.Leader {
		caster = "The psyker who leads " + u.Name
	}
	t := p.Naming("psyker", caster).Naming("ability", ignore.Name)
	for i, enemy := range enemies {
		a.Deniers = a.Deniers.with(enemy.asDenier())
		t = t.Naming(fmt.Sprintf("denier%d", i+1), enemy.Name)
	}
	s.Turn.Tries = append(s.Turn.Tries, Try{u.ID, power.ID, u.Psyker.Brotherhood != ""})

	rest, then := s.planAfter(u, power, a.Deniers, p.Rulings)
	end := odds.Play(t, rest, func(t table.Table) attempted { return cast(t, a) }, then)

	s.payForRerolls(end.Rerolls)
	if end.Denier > 0 {
		s.Turn.Denies = append(s.Turn.Denies, enemies[end.Denier-1].ID)
	}
	if end.Hurt > 0 {
		u.sufferPerils(end.Hurt)
		tellLoss(p.Table, mortalWounds, u, end.Hurt)
	}
	switch {
	case end.Slain:
		blast(p, u)
	case !end.Manifested:
	case power.ID == smiteID:
		smite(p, u, end.Stronger)
	case power.ID == phoenixID:
		phoenix(p, u)
	default:
		p.Tell(psychicTests, "%s is manifested. %s", power.Name, power.Text)
	}
	return nil
}

func tellCharge(p *play, u *Unit, power Power) {
	earlier := p.State.countedSmites(p.Rulings)
	afterBrotherhood := slices.ContainsFunc(p.State.Turn.Tries, func(try Try) bool { return try.Power == smiteID && try.Brotherhood })
	const rising = "Smite's warp charge is %d, after %s this phase."
	switch {
	case power.ID == phoenixID:
		p.Tell(wordOfThePhoenix, "Its warp charge is %d, whatever the list says.", power.Charge)
	case power.ID != smiteID:
	case u.Psyker.Brotherhood != "" && earlier > 0:
		p.Tell(psychicFocus, "Smite stays at warp charge %d: %s.", power.Charge, u.Psyker.Brotherhood)
	case u.Psyker.Brotherhood == "" && afterBrotherhood:
		p.TellRuling(psychicFocus, brotherhoodSmitesCount.Name, rising, power.Charge, words.Plural(earlier, "try that counts", "tries that count"))
	case earlier > 0:
		p.Tell(psychicFocus, rising, power.Charge, words.Plural(earlier, "try", "tries"))
	}
}

var denyAction = action{
	Name: "deny", Title: "Deny a psyker who is not in the app",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			unitField("psyker", "Psyker", where(s.units(), (*Unit).isPsyker)),
			form.Number("total", "The enemy's test total", 2, 20),
		}
	},
	Run: func(p *play) error {
		s, u := p.State, p.State.unit(p.Args.Text("psyker"))
		if err := p.As(u.Side); err != nil {
			return err
		}
		if u.Side == s.Turn.Side || !slices.Contains(s.deniers(u.Side), u) {
			return fault.New("%s cannot try to Deny now", u.Name).Under(denyTheWitch).Fix("It must be the enemy's turn, with a Deny left")
		}
		p.Title = u.Name + " tries to Deny"
		left := s.rerolls()
		deny(p.Table, u.Side, p.Args.Int("total"), u.asDenier(), &left)
		s.payForRerolls(left)
		s.Turn.Denies = append(s.Turn.Denies, u.ID)
		return nil
	},
}
