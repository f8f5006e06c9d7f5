package bigfaq

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Damage is a number of wounds, fixed or rolled. It is stored as players write it: "1", "D3", "2D6+1".
type Damage struct{ Dice, Faces, Plus int }

var (
	d3 = Damage{Dice: 1, Faces: 3}
	d6 = Damage{Dice: 1, Faces: 6}

	damagePattern = regexp.MustCompile(`^(?:(\d?)d([36])(?:\+(\d))?|(\d\d?))$`)
)

func (d Damage) String() string {
	if d.Dice == 0 {
		return strconv.Itoa(d.Plus)
	}
	return strings.TrimSuffix(table.Roll{Dice: d.Dice, Faces: d.Faces}.Notation()+fmt.Sprintf("+%d", d.Plus), "+0")
}

// MarshalText implements encoding.TextMarshaler.
func (d Damage) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Damage) UnmarshalText(text []byte) (err error) {
	*d, err = parseDamage(string(text))
	return err
}

// parseDamage reads nothing at all as no damage.
func parseDamage(text string) (Damage, error) {
	part := damagePattern.FindStringSubmatch(strings.ReplaceAll(words.Fold(text), " ", ""))
	number := func(i int) int {
		n, _ := strconv.Atoi(part[i])
		return n
	}
	switch {
	case text == "":
		return Damage{}, nil
	case part == nil:
		return Damage{}, fault.New("%q is not an amount of damage", words.Shorten(text)).Fix("Write a number, or dice such as D3 or 2D6")
	case part[4] != "":
		return Damage{Plus: number(4)}, nil
	}
	return Damage{max(1, number(1)), number(2), number(3)}, nil
}

// blow is some mortal wounds on their way to a unit. It speaks of "{ability}", the victim's way to ignore them.
type blow struct {
	Key string
	// Side rolls the damage, and Victim rolls to ignore it, on Ignore or more if that is not 0.
	Side, Victim table.Side
	Damage       Damage
	Ignore       int
	Rerolls      rerolls
}

type struck struct {
	Lost    int
	Rerolls rerolls
}

var strike = table.Recorded(func(t table.Table, b blow) struck {
	end := struck{Lost: b.Damage.Plus, Rerolls: b.Rerolls}
	if b.Damage.Dice > 0 {
		roll := table.Roll{Key: b.Key, Side: b.Side, Label: "Mortal wounds", Clause: mortalWounds, Dice: b.Damage.Dice, Faces: b.Damage.Faces}
		end.Lost += end.Rerolls.roll(t, roll).Value
	}
	end.Lost -= ignoreWounds(t, b.Victim, end.Lost, b.Ignore, &end.Rerolls)
	return end
})

// ignoreWounds rolls once for each wound, on the one ability that the model may use, and gives how many it ignores.
func ignoreWounds(t table.Table, side table.Side, wounds, ignore int, left *rerolls) int {
	if ignore == 0 || wounds == 0 {
		return 0
	}
	return left.count(t, table.Roll{
		Key: "ignore", Side: side, Label: "Ignore wounds with {ability}", Clause: ignoringWounds, Dice: wounds, Read: table.AtLeast(ignore),
	})
}
