package bigfaq

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	psykerField = form.Choice("psyker", "Psyker")
	powerField  = form.Choice("power", "Power")
	targetField = form.Choice("target", "Target")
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
		var target string
		if u != nil && power.ID != "" && power.ID != smiteID && power.ID != phoenixID && s.does(power).Target != "" {
			target = targetField.With(s.UnitOptions(s.targets(u, s.does(power)))...).
				With(form.Labelled(askTarget, "Ask once it works")).OrNone().Ask(f)
		}
		return func(p *play) error { return castPower(p, u, power, modifier, target) }
	},
}

func (s *State) askPsyker(f *form.Form) *Unit {
	return s.UnitIn(psykerField, s.Where((*Unit).isPsyker)).Ask(f)
}

func askPower(f *form.Form, among []Power) Power {
	return form.Pick(powerField, among, func(p Power) form.Option { return form.Labelled(p.ID, p.Name) }).Ask(f)
}

func castPower(p *play, u *Unit, power Power, modifier int, target string) error {
	s := p.State
	if bar := s.barToCasting(u, power); bar != nil {
		return bar.Prefaced("%s cannot try %s", u.Name, power.Name)
	}
	p.Title = u.Name + " tries " + power.Name
	s.Act(u)
	s.enter(p.Table, battle.Psychic)
	s.tellCharge(p.Table, u, power)

	s.Raise(p.Table, psychicTests, func() ledger.Bearings { return s.onTest(u, power.ID == smiteID) })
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
		s.manifest(u, power, end.Total).resolve(p.Table, target)
	}
	return nil
}

// try plays the Psychic test and any Deny. Where the plan knows kinds of denier, the players are offered each by name.
func (s *State) try(t table.Table, u *Unit, power Power, modifier int) attempted {
	ignore, _ := bestIgnore(s.ignores(u), effect.Perils)
	on := s.onTest(u, power.ID == smiteID)
	if t = on.Naming(t, "").Naming("ability", ignore.Name).Naming("psyker", u.Name); u.Psyker.Leader {
		t = t.Naming("psyker", "The psyker who leads "+u.Name)
	}
	a, enemies := s.attemptBy(u, power), s.deniers(u.Side.Other())
	a.Bonus, a.Detailed, a.Totalled = a.Bonus+modifier, true, power.ID != smiteID
	if len(s.Of(u.Side.Other())) > 0 {
		a.Enemy.deniers = new([]denier)
	}
	for i, enemy := range enemies {
		*a.Enemy.deniers = append(*a.Enemy.deniers, s.asDenier(enemy, u))
		t = s.namingDenier(t, i+1, enemy, u)
	}
	by := s.kindOf(u, power)
	s.Used.Tries = append(s.Used.Tries, Try{u.ID, power.ID, u.Psyker.Brotherhood != ""})
	for _, b := range on.Doing(effect.Modify) {
		if s.Spend(u, b); b.Fact != "" || b.Once != "" {
			t.Tell(psychicTests, "%s gives %+d.", b.Rule, b.By*b.Times)
		}
	}
	// Who Denies is not known yet, so the re-roll is on offer if any of them could pay.
	if rich := battle.Where(enemies, s.canPay); rich != nil {
		s.Act(rich[0])
	}
	plan := s.plan(u)
	end := battle.Advance(t, &plan.Plan, a.make, plan.afterTrying(by, a))
	if end.Denier > 0 && s.canPay(enemies[end.Denier-1]) {
		s.Act(enemies[end.Denier-1])
	}
	if s.payForRerolls(plan.Now.Rerolls); end.UsedLimited {
		s.Spend(u, on.LimitedReroll())
	}
	if end.Denier > 0 {
		s.noteDeny(enemies[end.Denier-1], u, end.resisted)
	}
	return end
}

func (s *State) canPay(u *Unit) bool { return s.ArmyOf(u).CommandPoints > 0 }

// namingDenier gives the Table the names that the rules for a Deny speak of.
func (s *State) namingDenier(t table.Table, number int, u, caster *Unit) table.Table {
	on := s.Against(u, caster.id()).To(effect.Deny)
	for i, b := range doubts(on) {
		t = t.Naming(fmt.Sprintf("%ddoubt%d", number, i), b.Claim(1))
	}
	return on.Naming(t, strconv.Itoa(number)).Naming(fmt.Sprintf("denier%d", number), u.Name)
}

// noteDeny keeps what a Deny used up, and what it confirmed.
func (s *State) noteDeny(u, caster *Unit, end resisted) {
	on := s.Against(u, caster.id()).To(effect.Deny)
	for i, b := range doubts(on) {
		if end.Confirmed[i] {
			s.Answer(b.Fact, 1)
		}
	}
	if s.Used.Denies = append(s.Used.Denies, u.ID); end.DenierUsedLimited {
		s.Spend(u, on.LimitedReroll())
	}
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
		u := s.UnitIn(psykerField, s.Where(s.hasPsychicCard)).Ask(f)
		total := form.Number("total", "The enemy's test total", 2, 20).Ask(f)
		return func(p *play) error {
			if u.Side == s.Active || !slices.Contains(s.deniers(u.Side), u) {
				return fault.New("%s cannot try to Deny now", u.Name).Under(denyTheWitch).
					Fix("It must be the enemy's turn, with a Deny left")
			}
			p.Title = u.Name + " tries to Deny"
			s.Act(u)
			end := resisted{Denier: 1, Rerolls: s.rerolls()}
			end.deny(s.namingDenier(p.Table, 1, u, nil), u.Side, total, s.asDenier(u, nil))
			s.payForRerolls(end.Rerolls)
			// Each enemy psyker outside the app stands somewhere else, so no fact about one is kept.
			end.Confirmed = [mostDoubts]bool{}
			s.noteDeny(u, nil, end)
			return nil
		}
	},
}
