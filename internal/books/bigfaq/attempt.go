package bigfaq

import (
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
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
	Side          table.Side
	Charge, Bonus int
	OneDie        bool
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
	// Hurt is the wounds lost to Perils.
	Hurt  int
	Slain bool
	// Denier counts from 1 among the Enemy's deniers, and is 0 if none tried.
	Denier  int
	Rerolls rerolls
}

// denier is one try at Deny the Witch.
type denier struct {
	bonus  int
	oneDie bool
}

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
	return roll
}

var cast = table.Recorded(func(t table.Table, a attempt) attempted {
	end := attempted{Rerolls: a.Rerolls}
	test := end.Rerolls.roll(t, a.test())
	total := test.Value + a.Bonus
	passed := total >= a.Charge
	if passed {
		t.Tell(psychicTests, "%v reaches warp charge %d: passed.", sum{test.Value, a.Bonus}, a.Charge)
	} else {
		t.Tell(psychicTests, "%v falls short of warp charge %d: failed.", sum{test.Value, a.Bonus}, a.Charge)
	}
	if test.Double {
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
	if !passed {
		return end
	}
	answer := resist(t, denial{a.Side.Other(), total, a.Enemy, end.Rerolls})
	end.Denier, end.Rerolls, end.Manifested = answer.Denier, answer.Rerolls, !answer.Denied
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

type resisted struct {
	Denier  int
	Denied  bool
	Rerolls rerolls
}

const (
	denyKey         = "deny"
	unlistedDenyKey = "unlisted-deny"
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
			Key: "deny-bonus", Side: d.Side, Label: "What does the denier add to the roll?", Least: -2, Most: 4,
		})
	} else if end.Denier = d.choose(t); end.Denier > 0 {
		try = (*d.deniers)[end.Denier-1]
	} else {
		return end
	}
	end.Denied = deny(t, d.Side, d.Total, try, &end.Rerolls)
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
		}
		options, numbers = append(options, option), append(numbers, i+1)
	}
	question := table.Choice{Key: denyKey, Side: d.Side, Label: `Deny the Witch, from within 24"?`, Options: options}
	return numbers[t.Choose(question)]
}

func deny(t table.Table, side table.Side, total int, try denier, left *rerolls) (denied bool) {
	roll := try.test(side, total)
	rolled := left.roll(t, roll).Value
	if rolled >= roll.Need {
		t.Tell(denyTheWitch, "%v beats %d: denied.", sum{rolled, try.bonus}, total)
		return true
	}
	t.Tell(denyTheWitch, "%v does not beat %d: the power stands.", sum{rolled, try.bonus}, total)
	return false
}

// sum shows a roll and its modifier as working, such as "6 + 1 = 7".
type sum struct{ rolled, bonus int }

func (s sum) String() string {
	switch {
	case s.bonus > 0:
		return fmt.Sprintf("%d + %d = %d", s.rolled, s.bonus, s.rolled+s.bonus)
	case s.bonus < 0:
		return fmt.Sprintf("%d - %d = %d", s.rolled, -s.bonus, s.rolled+s.bonus)
	}
	return fmt.Sprint(s.rolled)
}
