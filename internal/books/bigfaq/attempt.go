package bigfaq

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file is one try at a power, as a rule of a small state. The game and the odds both run it.

const (
	baseSmiteCharge = 5
	maxSmiteCharge  = 11
	// beyondPerils is enough wounds to survive any Perils, so that all healthier psykers are alike to the solver.
	beyondPerils = 4
)

// smiteCharge is Smite's warp charge after the attempts that count.
func smiteCharge(earlier int, brotherhood bool) int {
	if brotherhood {
		return baseSmiteCharge
	}
	return min(maxSmiteCharge, baseSmiteCharge+earlier)
}

// attempt is all that a try at a power depends on. It speaks of "{psyker}" and "{denier1}", "{denier2}" and so on.
type attempt struct {
	Side           table.Side
	Charge, Bonus  int
	OneDie, Halved bool
	// PerilsAt is the total that brings Perils as a double does, or 0.
	PerilsAt int
	Free     ledger.Rerolls
	// Detailed asks for the Perils and Totalled for the total, which would otherwise keep the solver's branches apart.
	Detailed, Totalled bool
	// Wounds is how many would slay the psyker, and Ignore its roll against each, or 0.
	Wounds, Ignore int
	// StrongerAt is the total at which the power is stronger, or 0.
	StrongerAt int
	Enemy      enemy
	Rerolls    rerolls
}

// attempted is how a try ended.
type attempted struct {
	Manifested, Stronger bool
	// Hurt is the wounds lost to any Perils.
	Perils bool
	Hurt   int
	Slain  bool
	Total  int
	// UsedLimited is set if the psyker used a re-roll that it has only once.
	UsedLimited bool
	resisted
}

// denier is one try at Deny the Witch.
type denier struct {
	bonus  int
	oneDie bool
	free   ledger.Rerolls
	// doubts are modifiers that hold only if the players say so.
	doubts [mostDoubts]int8
}

const mostDoubts = 2

// test is the roll that must beat a Psychic test's total. A tie goes to the caster.
func (d denier) test(side table.Side, total int) table.Roll {
	dice := 2 - odds.OneIf(d.oneDie)
	return table.Roll{
		Key: "deny-test", Side: side, Label: "Deny the Witch", Clause: denyTheWitch, Dice: dice,
		Need: max(dice, total+1-d.bonus),
	}
}

// enemy is who could Deny a try.
type enemy struct {
	// deniers is nil if the game does not know the enemy's psykers, and then a Deny is only kept on offer.
	deniers *[]denier
	// spent has a bit for each of the deniers that has no try left.
	spent uint32
}

func (a attempt) test() table.Roll {
	roll := table.Roll{Key: "test", Side: a.Side, Label: "Psychic test", Clause: psychicTests, Dice: 1}
	if !a.OneDie {
		roll.Dice, roll.Read.Doubles = 2, table.DoubleOneOrSix
	}
	roll.Need = max(roll.Dice, a.Charge-a.Bonus)
	if a.Halved {
		roll.Need = max(roll.Dice, 2*a.Charge-1-a.Bonus)
	}
	return roll
}

var cast = table.Recorded(func(t table.Table, a attempt) attempted {
	end := attempted{resisted: resisted{Rerolls: a.Rerolls}}
	test, usedLimited := end.Rerolls.throw(t, a.test(), a.Free)
	working := sum{test.Value, a.Bonus, a.Halved}
	total := working.total()
	passed := total >= a.Charge
	if end.UsedLimited = usedLimited; passed {
		t.Tell(psychicTests, "%v reaches warp charge %d: passed.", working, a.Charge)
	} else {
		t.Tell(psychicTests, "%v falls short of warp charge %d: failed.", working, a.Charge)
	}
	if end.Perils = test.Double || a.PerilsAt > 0 && total >= a.PerilsAt; end.Perils {
		t.Tell(perilsOfWarp, "Perils of the Warp! {psyker} takes D3 mortal wounds.")
		harm := strike(t, blow{
			Key: "perils", Side: a.Side, Victim: a.Side, Damage: battle.D3, Room: unlimited, Ignore: a.Ignore,
			Rerolls: end.Rerolls,
		})
		end.Hurt, end.Slain, end.Rerolls = harm.Lost, harm.Lost >= a.Wounds, harm.Rerolls
		if end.Slain {
			t.Tell(perilsOfWarp, "{psyker} is slain, and the power fails.")
			return end
		}
	}
	if !a.Detailed {
		end.Perils, end.Hurt = false, 0
	}
	if !passed {
		return end
	}
	end.resisted = resist(t, denial{a.Side.Other(), total, a.Enemy, end.Rerolls})
	if end.Manifested = !end.Denied; end.Manifested && a.Totalled {
		end.Total = total
	}
	end.Stronger = end.Manifested && a.StrongerAt > 0 && total >= a.StrongerAt
	return end
})

// denial is the enemy's chance to stop a passed test.
type denial struct {
	Side  table.Side
	Total int
	enemy
	Rerolls rerolls
}

// resisted is how the enemy answered.
type resisted struct {
	// Denier counts from 1 among the Enemy's deniers, and is 0 if none tried.
	Denier int
	Denied bool
	// Confirmed marks the denier's doubts that held, and DenierUsedLimited a re-roll that it has only once.
	Confirmed         [mostDoubts]bool
	DenierUsedLimited bool
	Rerolls           rerolls
}

const (
	denyKey         = "deny"
	unlistedDenyKey = "unlisted-deny"
	denyBonusKey    = "deny-bonus"
	doubtKey        = "deny-fact"
	// leastDenyBonus is the first answer under denyBonusKey.
	leastDenyBonus = -2
)

var unlistedDeny = []table.Option{{ID: "allow", Label: "No Deny"}, {ID: "deny", Label: "The enemy tries to Deny"}}

var resist = table.Recorded(func(t table.Table, d denial) resisted {
	end, try := resisted{Rerolls: d.Rerolls}, denier{}
	if d.deniers == nil {
		offer := table.Choice{
			Key: unlistedDenyKey, Side: d.Side, Label: "Deny the Witch", Options: unlistedDeny, Optional: true,
		}
		if t.Choose(offer) == 0 {
			return end
		}
		try.bonus = t.Choose(table.Choice{
			Key: denyBonusKey, Side: d.Side, Label: "What does the denier add to the roll?", Least: leastDenyBonus,
			Most: 4, Fact: true,
		})
	} else if end.Denier = d.choose(t); end.Denier > 0 {
		try = (*d.deniers)[end.Denier-1]
	} else {
		return end
	}
	end.deny(t, d.Side, d.Total, try)
	return end
})

// choose counts the deniers from 1, and gives 0 if none tries.
func (d denial) choose(t table.Table) int {
	options, numbers := []table.Option{{ID: "allow", Label: "Let it through"}}, []int{0}
	for i, try := range *d.deniers {
		if d.spent>>i&1 == 1 {
			continue
		}
		option := table.Option{ID: "deny"}
		if i > 0 {
			option.ID = "deny-" + strconv.Itoa(i+1)
		}
		if t.Telling() {
			option.Label = fmt.Sprintf("Deny with {denier%d}: %d+", i+1, try.test(d.Side, d.Total).Need)
			if try.oneDie {
				option.Label += " on one D6"
			}
			option.Spare = slices.Index(*d.deniers, try) < i
		}
		options, numbers = append(options, option), append(numbers, i+1)
	}
	question := table.Choice{Key: denyKey, Side: d.Side, Label: `Deny the Witch, from within 24"?`, Options: options}
	return numbers[t.Choose(question)]
}

// deny rolls the Deny. Its labels speak of the denier's rules by its number, such as {1always} and {1doubt0}.
func (end *resisted) deny(t table.Table, side table.Side, total int, try denier) {
	if t.Telling() {
		t = t.Renaming("always", fmt.Sprint(end.Denier, "always")).Renaming("once", fmt.Sprint(end.Denier, "once"))
	}
	for i, by := range try.doubts {
		if by == 0 {
			continue
		}
		claim := table.Option{
			ID: "confirm" + strings.Repeat("-other", i), Label: fmt.Sprintf("{%ddoubt%d}", end.Denier, i),
		}
		offer := table.Choice{Key: doubtKey + strconv.Itoa(i), Label: "Is this so?", Optional: true, Fact: true}
		offer.Options = []table.Option{{ID: battle.No, Label: "It is not so"}, claim}
		if end.Confirmed[i] = t.Choose(offer) == 1; end.Confirmed[i] {
			try.bonus += int(by)
		}
	}
	roll := try.test(side, total)
	rolled, usedLimited := end.Rerolls.throw(t, roll, try.free)
	working := sum{rolled: rolled.Value, bonus: try.bonus}
	if end.Denied, end.DenierUsedLimited = rolled.Value >= roll.Need, usedLimited; end.Denied {
		t.Tell(denyTheWitch, "%v beats %d: denied.", working, total)
	} else {
		t.Tell(denyTheWitch, "%v does not beat %d: the power stands.", working, total)
	}
}

// sum shows a roll and its modifier as working, such as "6 + 1 = 7".
type sum struct {
	rolled, bonus int
	halved        bool
}

func (s sum) total() int {
	if s.halved {
		return (s.rolled + s.bonus + 1) / 2
	}
	return s.rolled + s.bonus
}

func (s sum) String() string {
	switch {
	case s.halved:
		return fmt.Sprintf("%v, halved to %d,", sum{rolled: s.rolled, bonus: s.bonus}, s.total())
	case s.bonus > 0:
		return fmt.Sprintf("%d + %d = %d", s.rolled, s.bonus, s.rolled+s.bonus)
	case s.bonus < 0:
		return fmt.Sprintf("%d - %d = %d", s.rolled, -s.bonus, s.rolled+s.bonus)
	}
	return fmt.Sprint(s.rolled)
}
