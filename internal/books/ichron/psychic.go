package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/ichron/almanac"
	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// currents are the rules of a Psychic phase under some weather.
type currents struct {
	pool                   battle.Amount
	harnessOn              int
	perilsOn               table.FaceSet
	rerollTest, rerollDeny bool
}

var perilsFaces = map[weather.Doubles]table.FaceSet{
	weather.DoubleOneOrSix: table.DoubleOneOrSix, weather.AnyDouble: table.AnyDouble,
}

func currentsUnder(surge weather.Surge) currents {
	return currents{
		pool:       cmp.Or(surge.WarpCharge, battle.D6),
		harnessOn:  cmp.Or(surge.HarnessOn, 4),
		perilsOn:   cmp.Or(perilsFaces[surge.PerilsOn], table.DoubleSix),
		rerollTest: slices.Contains(surge.Reroll, weather.Manifest),
		rerollDeny: slices.Contains(surge.Reroll, weather.Deny),
	}
}

// attempt is a Psychic test about to be thrown.
type attempt struct {
	currents
	side         table.Side
	dice, charge int
	risk         risk
}

// risk is what brings Perils for one psyker's power, besides what brings it for all.
type risk struct{ onAnyDouble, onFailure bool }

func (u standing) riskOf(power army.Power) risk {
	rule := almanac.Power(power.Name)
	return risk{
		onAnyDouble: rule.Discipline == almanac.Malefic && !u.has(army.Daemon) ||
			rule.Discipline == almanac.Sanctic && !u.has(army.PurityOfSpirit),
		onFailure: slices.ContainsFunc(rule.Effects, func(e effect.Effect) bool { return e.Do == effect.Backfire }),
	}
}

// thrown is a Psychic test as it fell.
type thrown struct {
	harnessed      int
	passed, perils bool
}

// The keys of the choice to re-roll, by how the first roll fell.
const (
	rerollFailed       = "reroll-failed"
	rerollPerils       = "reroll-perils"
	rerollPassed       = "reroll-passed"
	rerollFailedPerils = "reroll-failed-perils"
)

// manifest is the Psychic test, with any re-roll.
func manifest(t table.Table, a attempt) thrown {
	first := a.throw(t, "test", "Psychic test")
	if a.rerolls(t, first) {
		return a.rethrow(t)
	}
	return first
}

func (a attempt) throw(t table.Table, key, label string) thrown {
	read := table.AtLeast(a.harnessOn)
	if read.Doubles = a.perilsOn; a.risk.onAnyDouble {
		read.Doubles = table.AnyDouble
	}
	roll := t.Roll(table.Roll{
		Key: key, Side: a.side, Label: label, Clause: psychicTest, Dice: a.dice, Read: read, Need: a.charge,
	})
	passed := roll.Value >= a.charge
	return thrown{harnessed: roll.Value, passed: passed, perils: roll.Double || a.risk.onFailure && !passed}
}

func (a attempt) rethrow(t table.Table) thrown {
	t.Tell(warpSurge, "The test is re-rolled, and the new roll stands.")
	return a.throw(t, "test-again", "Psychic test, re-rolled")
}

var keepOrReroll = []table.Option{{ID: "keep", Label: "Keep it"}, {ID: "reroll", Label: "Re-roll the test"}}

func (a attempt) rerolls(t table.Table, first thrown) bool {
	if !a.rerollTest {
		return false
	}
	choice := table.Choice{Key: rerollFailed, Side: a.side, Label: "The test fails. Re-roll it?", Options: keepOrReroll}
	switch {
	case first.passed && first.perils:
		choice.Key, choice.Label = rerollPerils, "The test passes, with Perils. Re-roll it?"
	case first.passed:
		choice.Key, choice.Label, choice.Optional = rerollPassed, "The test passes. Re-roll it anyway?", true
	case first.perils:
		choice.Key, choice.Label = rerollFailedPerils, "The test fails, with Perils. Re-roll it?"
	}
	return t.Choose(choice) == 1
}

// denial is a chance to Deny the Witch.
type denial struct {
	side                table.Side
	pool, harnessed, on int
	reroll              bool
}

// denied is how a denial went.
type denied struct {
	spent   int
	stopped bool
}

// unaidedDeny is what each die needs without a modifier.
const unaidedDeny = 6

func deny(t table.Table, d denial) denied {
	if d.pool < d.harnessed {
		t.Tell(denyTheWitch, "It cannot be denied: that takes at least %d, and {enemy} have %s.",
			d.harnessed, words.Plural(d.pool, "die", "dice"))
		return denied{}
	}
	choice := table.Choice{Key: "deny", Side: d.side, Options: []table.Option{{ID: battle.No, Label: "Let it through"}}}
	for dice := d.harnessed; dice <= d.pool; dice++ {
		choice.Options = append(choice.Options, table.Option{ID: strconv.Itoa(dice)})
	}
	if t.Telling() {
		choice.Label = fmt.Sprintf("Deny {power}? It takes %s on %s",
			words.Plural(d.harnessed, "die", "dice"), battle.OrMore(d.on))
		for i := range choice.Options[1:] {
			choice.Options[i+1].Label = "Throw " + words.Plural(d.harnessed+i, "die", "dice")
		}
	}
	picked := t.Choose(choice)
	if picked == 0 {
		return denied{}
	}
	roll := table.Roll{
		Key: "deny-roll", Side: d.side, Label: "Deny the Witch", Clause: denyTheWitch, Dice: d.harnessed + picked - 1,
		Read: table.AtLeast(d.on), Need: d.harnessed,
	}
	stopped := t.Roll(roll).Value >= d.harnessed
	// This re-roll risks nothing, so it is taken unless the player declines.
	again := table.Choice{
		Key: "reroll-deny", Side: d.side, Label: "The Deny fails. Re-roll it?", Optional: true,
		Options: []table.Option{{ID: "reroll", Label: "Re-roll the Deny"}, {ID: "keep", Label: "Do not re-roll"}},
	}
	if !stopped && d.reroll && t.Choose(again) == 0 {
		roll.Key, roll.Label, roll.Clause = "deny-again", "Deny the Witch, re-rolled", warpSurge
		stopped = t.Roll(roll).Value >= d.harnessed
	}
	return denied{spent: roll.Dice, stopped: stopped}
}
