package ichron

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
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
	gifts
}

// thrown is a Psychic test as it fell.
type thrown struct {
	harnessed      int
	passed, perils bool
	// usedLimited is set if a re-roll was used that the psyker has only once.
	usedLimited bool
}

// The keys of the choice to re-roll, by how the first roll fell.
const (
	rerollFailed       = "reroll-failed"
	rerollPerils       = "reroll-perils"
	rerollPassed       = "reroll-passed"
	rerollFailedPerils = "reroll-failed-perils"
)

// gifts are what one psyker's rules and power change about a test.
type gifts struct {
	// The first two bring Perils, besides what brings it for all.
	onAnyDouble, onFailure, immune bool
	// ownHarness is what each die needs, or 0.
	ownHarness int
	own        ledger.Rerolls
}

func (u standing) giftsFor(power effect.Rule) gifts {
	return gifts{
		onAnyDouble: power.Discipline == almanac.Malefic && !u.has(army.Daemon) ||
			power.Discipline == almanac.Sanctic && !u.has(army.PurityOfSpirit),
		onFailure: u.weathered.Doing(effect.Backfire) != nil ||
			slices.ContainsFunc(power.Effects, func(e effect.Effect) bool { return e.Do == effect.Backfire }),
		immune:     slices.ContainsFunc(u.on.Doing(effect.Immune), func(b ledger.Bearing) bool { return b.Only != "" }),
		ownHarness: u.on.To(effect.Harness).Best(0),
		own:        u.on.To(effect.Cast).Rerolls(),
	}
}

// manifest is the Psychic test, with any re-roll.
func manifest(t table.Table, a attempt) thrown {
	first := firstThrow(t, a)
	if first.left.dice > 0 {
		return a.rethrow(t, first.left)
	}
	return first.thrown
}

// firstThrown is a test that stands as it fell, unless some of its dice have been picked up.
type firstThrown struct {
	thrown
	left pickedUp
}

var firstThrow = table.Recorded(func(t table.Table, a attempt) firstThrown {
	result := a.throw(t)
	if left := a.pickUp(t, result); left.dice > 0 {
		return firstThrown{left: left}
	}
	return firstThrown{thrown: a.judge(result)}
})

// reading is what every throw of the test is read for.
func (a attempt) reading() table.Reading {
	read := table.AtLeast(battle.BestSave(a.harnessOn, a.ownHarness))
	if read.Doubles = a.perilsOn; a.onAnyDouble {
		read.Doubles = table.AnyDouble
	}
	return read
}

// watching also reads which of some faces show, as a die that is re-rolled may make a double with one that is kept.
func watching(read table.Reading, faces table.FaceSet) table.Reading {
	if read.Sixes = faces.Has(6); faces&^table.DoubleSix != 0 {
		read.Seen = faces
	}
	return read
}

func shown(result table.Result) table.FaceSet {
	return result.Seen | table.DoubleSix*table.FaceSet(min(1, result.Sixes))
}

func (a attempt) throw(t table.Table) table.Result {
	read, ways := a.reading(), a.own.Always|a.own.Limited
	if ways&(ledger.AnyDice|ledger.Ones) != 0 {
		read = watching(read, read.Doubles)
		read.UpTo = odds.OneIf(ways&ledger.Ones != 0)
	}
	return t.Roll(table.Roll{
		Key: "test", Side: a.side, Label: "Psychic test", Clause: psychicTest, Dice: a.dice, Read: read, Need: a.charge,
	})
}

func (a attempt) judge(result table.Result) thrown {
	passed := result.Value >= a.charge
	perils := !a.immune && (result.Double || a.onFailure && !passed)
	return thrown{harnessed: result.Value, passed: passed, perils: perils}
}
