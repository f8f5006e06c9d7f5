// Package army reads a 7th-edition army, from a BattleScribe roster or a short YAML file, and a 5th-edition roster in
// the same terms. What a file does not say is left unknown, with a note.
package army

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on an army, which leave room for an Apocalypse game.
const (
	MostUnits   = 200
	MostModels  = 100
	MostWounds  = 40
	MostMastery = 5
	MostCharge  = 5
	MostArmour  = 15
)

// Army is one player's units.
type Army struct {
	Name   string
	Sample bool
	Units  []Unit
}

// Unit is models of one type that move together.
type Unit struct {
	battle.Unit[*Model]
	Type    Type     `json:"type"`
	Rules   []string `json:"rules,omitempty"`
	Mastery int      `json:"mastery,omitempty"`
	Powers  []Power  `json:"powers,omitempty"`
	// Disciplines are those of the almanac that its file names.
	Disciplines []string `json:"disciplines,omitempty"`
	// Printed are the powers of any other discipline that its file gives whole.
	Printed []effect.Rule `json:"printed,omitempty"`
	// Weapons are its weapons' profiles as the file prints them.
	Weapons []board.Table `json:"weapons,omitempty"`
	// Kits are the sets of weapons that its models carry.
	Kits [][]Arm `json:"kits,omitempty"`
	// Named are all its rules as the file gives them. A game enters them in its ledger.
	Named []NamedRule `json:"-"`
	// AskMastery marks a unit that looks like a psyker, but whose file gives no Mastery Level.
	AskMastery bool `json:"ask_mastery,omitempty"`
	// Notes say what could not be read.
	Notes []string `json:"notes,omitempty"`
}

// Model is one miniature. Its ID is its number in the unit, and its Wounds may be Hull Points.
// A save of 0 is none, and a Toughness or Leadership of 0 is unknown.
type Model struct {
	battle.Model
	Toughness    int `json:"toughness,omitempty"`
	Leadership   int `json:"leadership,omitempty"`
	Armour       int `json:"armour,omitempty"`
	Invulnerable int `json:"invulnerable,omitempty"`
	// Facings are a vehicle's armour, by attack.Facing. These and the rest are 0 if they are unknown.
	Facings        [3]int `json:"facings,omitzero"`
	WeaponSkill    int    `json:"weapon_skill,omitempty"`
	BallisticSkill int    `json:"ballistic_skill,omitempty"`
	Strength       int    `json:"strength,omitempty"`
	Initiative     int    `json:"initiative,omitempty"`
	Attacks        int    `json:"attacks,omitempty"`
	// Kit numbers one of the unit's Kits from 1, or is 0 if the model has no weapons.
	Kit int `json:"kit,omitempty"`
	// Psyker marks the model that casts. Where a psychic unit marks none, they all do.
	Psyker      bool `json:"psyker,omitempty"`
	Immobilised bool `json:"immobilised,omitempty"`
	// Fired is how many weapons it has fired in this player turn.
	Fired int `json:"fired,omitempty"`
	// Stormed is the last game turn in which it rolled for a storm.
	Stormed int `json:"stormed,omitempty"`
}

var facings = [...]string{"front", "side", "rear"}

// NewModel has 1 Wound, and nothing else is known of it.
func NewModel(name string) Model { return Model{Model: battle.Model{Name: name, Count: 1, Wounds: 1}} }

// Profile is what the model shares with those like it.
func (m Model) Profile() Model {
	m.ID, m.Lost, m.Immobilised, m.Stormed, m.Kit, m.Fired = "", 0, false, 0, 0, 0
	return m
}

// Armed is what the model shares with those like it that carry the same.
func (m Model) Armed() Model {
	like := m.Profile()
	like.Kit, like.Immobilised = m.Kit, m.Immobilised
	return like
}

// NewUnit has no models yet.
func NewUnit(name string, kind Type) (u Unit) {
	u.Name, u.Type = name, kind
	return u
}

// OtherPower is the id of any power that is not on a unit's card. Powers are rolled for, so rosters lack them.
const OtherPower = "other"

type Power struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Charge int    `json:"charge"`
	// Blessing marks a power that never targets the enemy, so that no modifier helps to Deny it.
	Blessing bool `json:"blessing,omitempty"`
	// Focus marks a primaris that is known by Psychic Focus, and Given a power that one of the unit's rules gives.
	Focus bool `json:"focus,omitempty"`
	Given bool `json:"given,omitempty"`
	// Does is what the file says of a power that the almanac lacks.
	Does *effect.Rule `json:"does,omitempty"`
	// Lost is true once it has been purged, and Tried is the last moment of the game at which it was attempted.
	Lost  bool `json:"lost,omitempty"`
	Tried int  `json:"tried,omitempty"`
}

// Enlist adds some like models.
func (u *Unit) Enlist(like Model, count int) {
	for range count {
		like.ID = strconv.Itoa(len(u.Models) + 1)
		u.Models = append(u.Models, new(like))
	}
}

// Learn adds a power, unless one of that name is known.
func (u *Unit) Learn(name string, charge int, blessing bool) (added bool) {
	return u.add(Power{Name: name, Charge: charge, Blessing: blessing})
}

func (u *Unit) add(power Power) (added bool) {
	if slices.ContainsFunc(u.Powers, func(p Power) bool { return words.Fold(p.Name) == words.Fold(power.Name) }) {
		return false
	}
	power.ID = words.UniqueSlug(power.Name, func(id string) bool {
		return id == OtherPower || slices.ContainsFunc(u.Powers, func(p Power) bool { return p.ID == id })
	})
	u.Powers = append(u.Powers, power)
	return true
}

// Gain adds special rules that the unit lacks.
func (u *Unit) Gain(rules ...string) {
	for _, rule := range rules {
		if !slices.Contains(u.Rules, rule) {
			u.Rules = append(u.Rules, rule)
		}
	}
}

var armyKey = words.Pattern(`(?im)^\W*(format|units)\W*:`)

// Read tells a roster from a YAML army by its content.
func Read(file textfile.File) (Army, error) {
	document, err := battlescribe.Parse(file.Name, file.Data)
	text, _ := file.Text()
	var read Army
	switch {
	case err != nil && !file.IsZip() && !strings.HasPrefix(strings.TrimSpace(text), "<") &&
		armyKey.MatchString(textfile.Start(text)):
		read, err = readYAML(file)
	case errors.Is(err, battlescribe.ErrUnknownFormat):
		err = fault.New(`This is neither a BattleScribe roster nor an army file with a "units:" list`).In(file.Name).
			Fix("Give a .ros or .rosz file, or start with no army and add its units in the game")
	case err == nil:
		read, err = readRoster(file.Name, document)
	}
	if err == nil && len(read.Units) > MostUnits {
		err = fault.TooLarge.New("The army has %d units, and the limit is %d", len(read.Units), MostUnits).
			In(file.Name).Fix("Keep the units that are on this table")
	}
	return read, err
}
