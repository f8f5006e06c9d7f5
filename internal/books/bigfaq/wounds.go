package bigfaq

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// unlimited is the room of a victim whose wounds are not known.
const unlimited = 1 << 20

// parseDamage reads a number, or a few D3s or D6s. Nothing at all is no damage.
func parseDamage(text string) (battle.Amount, error) {
	damage, ok := battle.ReadAmount(text)
	rolled := (damage.Faces == 3 || damage.Faces == 6) && 1 <= damage.Dice && damage.Dice <= 9 && damage.Plus <= 9
	if fixed := ok && damage.Faces == 0 && damage.Plus <= 99; !rolled && !fixed && text != "" {
		return battle.Amount{}, fault.New("%q is not an amount of damage", words.Shorten(text)).
			Fix("Write a number, or dice such as D3 or 2D6")
	}
	return damage, nil
}

// blow is some mortal wounds on their way to a unit. It speaks of "{ability}", the victim's way to ignore them.
type blow struct {
	Key string
	// Side rolls the damage, and Victim rolls to ignore it, on Ignore or more if that is not 0.
	Side, Victim table.Side
	Damage       battle.Amount
	Ignore       int
	// Room is the wounds that the victim has left. Any more are lost on it.
	Room    int
	Rerolls rerolls
}

type struck struct {
	Lost    int
	Rerolls rerolls
}

var strike = table.Recorded(func(t table.Table, b blow) struck {
	end := struck{Lost: b.Damage.Plus, Rerolls: b.Rerolls}
	if b.Damage.Dice > 0 {
		roll := table.Roll{
			Key: b.Key, Side: b.Side, Label: "Mortal wounds", Clause: mortalWounds, Dice: b.Damage.Dice,
			Faces: b.Damage.Faces,
		}
		end.Lost += end.Rerolls.roll(t, roll).Value
	}
	end.Lost = min(b.Room, end.Lost-ignoreWounds(t, b.Victim, end.Lost, b.Ignore, &end.Rerolls))
	return end
})

// ignoreWounds rolls once for each wound, on the one ability that the model may use, and gives how many it ignores.
func ignoreWounds(t table.Table, side table.Side, wounds, ignore int, left *rerolls) int {
	if ignore == 0 || wounds == 0 {
		return 0
	}
	return left.count(t, table.Roll{
		Key: "ignore", Side: side, Label: "Ignore wounds with {ability}", Clause: ignoringWounds, Dice: wounds,
		Read: table.AtLeast(ignore),
	})
}
