// Package fight holds the rules of shooting, close combat and morale: 5th edition's, with the Mystic Worlds changes.
//
// Its labels speak of {attacker}, {target} and {unit}, which the caller names with Table.Naming.
package fight

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Attack is one shot, blow or spell, with every bonus already counted.
type Attack struct {
	Side table.Side
	Hit  attack.Die
	// Becomes is how many hits each hit turns into. Left out, it stays one.
	Becomes battle.Amount

	Strength int
	// AP is 0 for none. SaveModifier worsens an armour save.
	AP, SaveModifier     int
	Melee, IgnoresArmour bool
	// Cover is the cover save that the target has against it.
	Cover int
	// Poisoned is the roll that wounds whatever the Toughness.
	Poisoned   int
	Rending    bool
	WoundAgain bool
	// Magical is a power, a magic weapon or a special close combat weapon. Fiery is flaming, a flamer or a melta.
	Magical, Fiery bool

	// Against a vehicle it strikes a Facing, and rolls the sum of TwoDice, or for Ordnance the better of two.
	Facing            attack.Facing
	TwoDice, Ordnance bool
	// PierceAgain re-rolls armour penetration.
	PierceAgain bool
}

// Defence is what keeps a model alive. A save of 0 is none.
type Defence struct {
	Toughness, Armour, Invulnerable int
	// Resistance is Magic Resistance as Fantasy counts it.
	Resistance                 int
	FeelNoPain, EternalWarrior bool
	Flammable, Fireproof       bool
}

// Slays reports whether the attack causes Instant Death.
func (a Attack) Slays(d Defence) bool { return a.Strength >= 2*d.Toughness && !d.EternalWarrior }

// resisted is what Magic Resistance does about the attack.
func (a Attack) resisted(d Defence) (save int, immune bool) {
	if !a.Magical {
		return 0, false
	}
	return convert.ResistanceSave(d.Resistance)
}

func (a Attack) armour(d Defence) int {
	if d.Armour == 0 || a.IgnoresArmour || a.AP > 0 && a.AP <= d.Armour {
		return 0
	}
	return battle.BestSave(d.Armour + a.SaveModifier)
}

// hitting is the attack's dice as far as its hits.
func (a Attack) hitting() attack.Needs {
	return attack.Needs{Side: a.Side, Hit: a.Hit, Becomes: a.Becomes}
}

const feelNoPain = 4

// Against works out the dice.
func (a Attack) Against(d Defence) attack.Needs {
	n := a.hitting()
	again := a.WoundAgain || a.Fiery && d.Flammable || a.Poisoned > 0 && a.Melee && a.Strength >= d.Toughness
	n.Wound = attack.Needing(cmp.Or(a.Poisoned, battle.WoundNeed(a.Strength, d.Toughness)), again)
	resist, immune := a.resisted(d)
	unarmoured := attack.Saves{Save: battle.BestSave(d.Invulnerable, a.Cover), Resist: resist}
	if immune || a.Fiery && d.Fireproof {
		n.Wound.Need = battle.Impossible
	} else if a.Rending {
		n.Rend(unarmoured)
	}
	n.Blows[0].Saves = attack.Saves{Save: battle.BestSave(a.armour(d), unarmoured.Save), Resist: resist}
	if d.FeelNoPain && !a.IgnoresArmour && a.AP != 1 && a.AP != 2 && !a.Slays(d) {
		n.Blows[0].FeelNoPain = feelNoPain
	}
	return n
}

// explain tells how the needs came about.
func (a Attack) explain(t table.Table, d Defence) {
	n := a.Against(d)
	switch _, immune := a.resisted(d); {
	case immune:
		t.Tell("magic-resistance", "{target}: Magic Resistance %d is immunity to this.", d.Resistance)
		return
	case a.Fiery && d.Fireproof:
		t.Tell("flaming", "{target}: immune to flames.")
		return
	case !n.CanWound():
		t.Tell("hitting-and-wounding", "S%d cannot wound T%d.", a.Strength, d.Toughness)
		return
	case a.Poisoned > 0:
		t.Tell("poisoned", "Poison wounds on %d+; %s.", n.Wound.Need, a.saveWorking(d))
	default:
		t.Tell("hitting-and-wounding", "S%d wounds T%d on %d+; %s.",
			a.Strength, d.Toughness, min(6, n.Wound.Need), a.saveWorking(d))
	}
	if a.Rending {
		t.Tell("rending", "A 6 to wound rends, and allows no armour save or Feel No Pain.")
	}
	if a.Fiery && d.Flammable {
		t.Tell("flammable", "The target is flammable, so failures to wound are re-rolled.")
	}
	if d.FeelNoPain && n.Blows[0].FeelNoPain == 0 {
		t.Tell("feel-no-pain", "Feel No Pain is no help against this.")
	}
}

func (a Attack) saveWorking(d Defence) string {
	var steps []string
	armour := a.armour(d)
	switch {
	case armour == d.Armour:
	case a.IgnoresArmour:
		steps = append(steps, "armour is ignored")
	case a.AP > 0 && a.AP <= d.Armour:
		steps = append(steps, fmt.Sprintf("AP %d beats %d+ armour", a.AP, d.Armour))
	default:
		steps = append(steps, fmt.Sprintf("the weapon worsens %d+ armour by %d", d.Armour, a.SaveModifier))
	}
	switch best := battle.BestSave(armour, d.Invulnerable, a.Cover); best {
	case 0:
		steps = append(steps, "no save")
	case armour:
		steps = append(steps, fmt.Sprintf("%d+ armour save", best))
	case d.Invulnerable:
		steps = append(steps, fmt.Sprintf("%d+ invulnerable save", best))
	default:
		steps = append(steps, fmt.Sprintf("%d+ cover save", best))
	}
	return strings.Join(steps, "; ")
}
