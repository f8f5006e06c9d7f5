package fight

import (
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Attack is one shot, blow or spell, with every bonus already counted.
type Attack struct {
	Side table.Side
	// Hit is the need to hit, and HitAgain the need on the re-roll of a miss, or 0 for no re-roll.
	Hit, HitAgain int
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
	Facing            Facing
	TwoDice, Ordnance bool
}

// Defence is what keeps a model alive. A save of 0 is none.
type Defence struct {
	Toughness, Armour, Invulnerable int
	// Resistance is Magic Resistance as Fantasy counts it.
	Resistance                 int
	FeelNoPain, EternalWarrior bool
	Flammable, Fireproof       bool
}

// Needs are the dice that stand between an attack and a lost wound.
type Needs struct {
	Side          table.Side
	Hit, HitAgain int
	Becomes       battle.Amount
	Wound         int
	// WoundAgain re-rolls a failure to wound. With Rending a 6 always wounds, and meets only RendedSave and Resist.
	WoundAgain, Rending bool
	// Resist is the Magic Resistance save, which comes on top of the others. A save of 0 is none.
	Save, RendedSave, Resist int
	FeelNoPain               bool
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

// Against works out the dice.
func (a Attack) Against(d Defence) Needs {
	n := Needs{
		Side: a.Side, Hit: a.Hit, HitAgain: a.HitAgain, Becomes: a.Becomes, Rending: a.Rending,
		Wound: battle.WoundNeed(a.Strength, d.Toughness), WoundAgain: a.WoundAgain || a.Fiery && d.Flammable,
		Save:       battle.BestSave(a.armour(d), d.Invulnerable, a.Cover),
		RendedSave: battle.BestSave(d.Invulnerable, a.Cover),
		FeelNoPain: d.FeelNoPain && !a.IgnoresArmour && a.AP != 1 && a.AP != 2 && !a.Slays(d),
	}
	if a.Poisoned > 0 {
		n.Wound = a.Poisoned
		n.WoundAgain = n.WoundAgain || a.Melee && a.Strength >= d.Toughness
	}
	var immune bool
	if n.Resist, immune = a.resisted(d); immune || a.Fiery && d.Fireproof {
		n.Wound, n.Rending = battle.Impossible, false
	}
	return n
}

// Unsaved rolls some attacks, and gives the wounds that get through.
func (n Needs) Unsaved(t table.Table, attacks int) int {
	switch {
	case n.Wound == battle.Impossible && !n.Rending:
		return 0
	case n.Becomes != battle.Amount{}:
		hits := n.Hits(t, attacks)
		return n.afterHitting().Unsaved(t, hits)
	}
	return t.Repeat(attacks, func(t table.Table) int {
		return odds.OneIf(n.hits(t) && n.harms(t))
	})
}

// Hits rolls some attacks only as far as their hits.
func (n Needs) Hits(t table.Table, attacks int) int {
	return rollHits(t, handful{Needs{Side: n.Side, Hit: n.Hit, HitAgain: n.HitAgain, Becomes: n.Becomes}, attacks})
}

type handful struct {
	Needs
	attacks int
}

var rollHits = table.Recorded(func(t table.Table, h handful) int {
	hits := t.Repeat(h.attacks, func(t table.Table) int {
		return odds.OneIf(h.hits(t))
	})
	if h.Becomes == (battle.Amount{}) {
		return hits
	}
	return h.Becomes.Times(hits).Roll(t, table.Roll{
		Key: "multiple-hits", Side: h.Side, Label: "What the hits become", Clause: "multiple-wounds",
	})
})

func (n Needs) afterHitting() Needs {
	n.Hit, n.HitAgain, n.Becomes = battle.Automatic, 0, battle.Amount{}
	return n
}

func (n Needs) hits(t table.Table) bool {
	return passes(t, n.Hit, table.Roll{Key: "hit", Side: n.Side, Label: "{attacker}: to hit"}) ||
		n.HitAgain > 0 && passes(t, n.HitAgain, table.Roll{
			Key: "hit-again", Side: n.Side, Label: "{attacker}: re-roll the misses",
		})
}

// harms takes one hit through wounding and every save.
func (n Needs) harms(t table.Table) bool {
	wounded, rended := n.wounds(t, table.Roll{Key: "wound", Side: n.Side, Label: "{attacker}: to wound"})
	if !wounded && n.WoundAgain {
		wounded, rended = n.wounds(t, table.Roll{
			Key: "wound-again", Side: n.Side, Label: "{attacker}: re-roll the failures to wound",
		})
	}
	saves := func(need int, key, label, clause string) bool {
		return need > 0 && passes(t, need, table.Roll{Key: key, Side: n.Side.Other(), Label: label, Clause: clause})
	}
	switch {
	case !wounded:
		return false
	case rended:
		return !saves(n.RendedSave, "rended-save", "{target}: saves against the rending wounds", "") &&
			!saves(n.Resist, "rended-resist", "{target}: Magic Resistance against the rending wounds",
				"magic-resistance")
	}
	return !saves(n.Save, "save", "{target}: saves", "") &&
		!saves(n.Resist, "resist", "{target}: Magic Resistance", "magic-resistance") &&
		(!n.FeelNoPain || !saves(4, "feel-no-pain", "{target}: Feel No Pain", "feel-no-pain"))
}

func (n Needs) wounds(t table.Table, roll table.Roll) (wounded, rended bool) {
	switch {
	case !n.Rending:
		return passes(t, n.Wound, roll), false
	case n.Wound >= 6:
		six := passes(t, 6, roll)
		return six, six
	}
	roll.Dice, roll.Read = 1, table.Reading{From: max(1, n.Wound), To: 6, Sixes: true}
	result := t.Roll(roll)
	return result.Value == 1, result.Sixes == 1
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
	case n.Wound == battle.Impossible && !n.Rending:
		t.Tell("hitting-and-wounding", "S%d cannot wound T%d.", a.Strength, d.Toughness)
		return
	case a.Poisoned > 0:
		t.Tell("poisoned", "Poison wounds on %d+; %s.", n.Wound, a.saveWorking(d))
	default:
		t.Tell("hitting-and-wounding", "S%d wounds T%d on %d+; %s.",
			a.Strength, d.Toughness, min(6, n.Wound), a.saveWorking(d))
	}
	if a.Rending {
		t.Tell("rending", "A 6 to wound rends, and allows no armour save or Feel No Pain.")
	}
	if a.Fiery && d.Flammable {
		t.Tell("flammable", "The target is flammable, so failures to wound are re-rolled.")
	}
	if d.FeelNoPain && !n.FeelNoPain {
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
