package bigfaq

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// State is a battle. Its JSON keys are a stored format.
type State struct {
	// Armies are sides A and B.
	Armies []*Army `json:"armies"`
	// First is the side that takes the first turn of each battle round.
	First table.Side `json:"first"`
	Turn  Turn       `json:"turn"`
	// Memory is what players have taught the app about psykers, in this game or earlier ones, by memoryKey.
	Memory map[string]Memory `json:"memory"`
}

// Turn is all that starts afresh with each player's turn.
type Turn struct {
	Round int        `json:"round"`
	Side  table.Side `json:"side"`
	// Tries are the powers attempted, in order, and Denies the ids of the units that tried to Deny.
	Tries  []Try    `json:"tries,omitempty"`
	Denies []string `json:"denies,omitempty"`
	// OtherSmites corrects the count of Smites by hand.
	OtherSmites int `json:"other_smites,omitempty"`
	// Rerolled says, by side index, who has used the Psychic phase's Command Re-roll.
	Rerolled [2]bool `json:"rerolled"`
	// Begun is set once a unit has arrived in the turn.
	Begun bool `json:"begun,omitempty"`
	// Soulbursts are the ids of the units that have made a Soulburst action.
	Soulbursts []string `json:"soulbursts,omitempty"`
}

// Try is one attempt at a power.
type Try struct {
	Unit        string `json:"unit"`
	Power       string `json:"power"`
	Brotherhood bool   `json:"brotherhood,omitempty"`
}

// Army is one side. It has no units until a list is loaded or a psyker is added.
type Army struct {
	ID            string  `json:"id"`
	Name          string  `json:"name"`
	CommandPoints int     `json:"command_points"`
	Units         []*Unit `json:"units"`
	// Itemised is how its Command Points were counted, and Remarks what the list checker has against it.
	Itemised string `json:"itemised,omitempty"`
	Remarks  string `json:"remarks,omitempty"`
	TideUsed bool   `json:"tide_used,omitempty"`
}

// Unit is a unit on the table.
type Unit struct {
	ID   string     `json:"id"`
	Name string     `json:"name"`
	Side table.Side `json:"side"`
	// Datasheet is the list's own name for it, whatever the player calls it.
	Datasheet string     `json:"datasheet,omitempty"`
	Keywords  army.Names `json:"keywords,omitempty"`
	// Doubtful means that the list may have left some of its keywords out.
	Doubtful bool `json:"doubtful,omitempty"`
	// Wounds is one model's, or 0 if the list does not say. Lost counts the whole unit's.
	Models int      `json:"models"`
	Wounds int      `json:"wounds"`
	Lost   int      `json:"lost"`
	Ignore []Ignore `json:"ignore,omitempty"`
	Psyker *Psyker  `json:"psyker,omitempty"`

	Power int `json:"power,omitempty"`
	// Splits is how many more units than one it counts as: a squadron's models act apart once deployed.
	Splits     int        `json:"splits,omitempty"`
	Deployment Deployment `json:"deployment,omitzero"`
	// Gained and Forgone are what Army of the Reborn changed. Keywords and Abilities are as they stand afterwards.
	Abilities army.Names `json:"abilities,omitempty"`
	Gained    army.Names `json:"gained,omitempty"`
	Forgone   army.Names `json:"forgone,omitempty"`
}

// Ignore is an ability that ignores a lost wound on Roll or more.
type Ignore struct {
	Name string    `json:"name"`
	Roll int       `json:"roll"`
	Only army.Harm `json:"only,omitempty"`
}

// Psyker is what a unit can do in the Psychic phase.
type Psyker struct {
	Casts  int `json:"casts"`
	Denies int `json:"denies"`
	// Brotherhood says why its Smite never gets harder. It is empty for an ordinary psyker.
	Brotherhood string      `json:"brotherhood,omitempty"`
	CastBonus   int         `json:"cast_bonus"`
	DenyBonus   int         `json:"deny_bonus"`
	Degrading   []Bracket   `json:"degrading,omitempty"`
	Smite       Smite       `json:"smite"`
	Powers      []Power     `json:"powers"`
	OneDie      army.OneDie `json:"one_die,omitempty"`
	// CastFrom and DenyFrom name what gives the bonuses.
	CastFrom []string `json:"cast_from,omitempty"`
	DenyFrom []string `json:"deny_from,omitempty"`
	// Leader marks one model within a squad, who takes Perils himself. Hurt is the wounds that he has lost.
	Leader bool     `json:"leader,omitempty"`
	Hurt   int      `json:"hurt,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// Bracket is a bonus to both tests while a model has at least so many wounds left.
type Bracket struct {
	Wounds int `json:"wounds"`
	Bonus  int `json:"bonus"`
}

// Smite is a psyker's own version of the power.
type Smite struct {
	Range  int    `json:"range"`
	Damage Damage `json:"damage"`
	// Stronger is the damage on a total of StrongerAt or more, unless that is 0.
	Stronger       Damage `json:"stronger"`
	StrongerAt     int    `json:"stronger_at"`
	AgainstDaemons Damage `json:"against_daemons,omitzero"`
}

var standardSmite = Smite{Range: 18, Damage: d3, Stronger: d6, StrongerAt: 11}

// Power is a psychic power other than Smite. Charge is 0 if the list gives none.
type Power struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Charge int    `json:"charge"`
	Range  int    `json:"range,omitempty"`
	Text   string `json:"text,omitempty"`
}

func (s *State) army(side table.Side) *Army { return s.Armies[side.Index()] }

func (s *State) units() []*Unit { return slices.Concat(s.Armies[0].Units, s.Armies[1].Units) }

// unit finds a unit by id. It is nil if there is none.
func (s *State) unit(id string) *Unit {
	for _, unit := range s.units() {
		if unit.ID == id {
			return unit
		}
	}
	return nil
}

// enlist adds a unit to its side, numbering it if its name is taken.
func (s *State) enlist(unit *Unit) {
	unit.ID = words.UniqueSlug(unit.Name, func(id string) bool { return s.unit(id) != nil || id == unlisted })
	if number, numbered := strings.CutPrefix(unit.ID, words.Slug(unit.Name)+"-"); numbered {
		unit.Name += " " + number
	}
	s.army(unit.Side).Units = append(s.army(unit.Side).Units, unit)
}

func where(units []*Unit, keep func(*Unit) bool) []*Unit {
	return slices.DeleteFunc(slices.Clone(units), func(u *Unit) bool { return !keep(u) })
}

// isA reports whether the name of the unit's datasheet holds a word.
func (u *Unit) isA(word string) bool {
	return strings.Contains(words.Key(cmp.Or(u.Datasheet, u.Name)), word)
}

func (u *Unit) woundsLeft() int { return max(0, u.Models*u.Wounds-u.Lost) }

// alive is true of a unit whose wounds are unknown, until they are given.
func (u *Unit) alive() bool { return !u.Deployment.Forfeit && (u.Wounds == 0 || u.woundsLeft() > 0) }

func (u *Unit) isPsyker() bool { return u.Psyker != nil }

// canChannel reports whether the unit has a living psyker on the table.
func (u *Unit) canChannel() bool { return u.isPsyker() && u.present() && u.perilsWounds() > 0 }

// perilsWounds is how many more wounds from Perils would slay the psyker.
func (u *Unit) perilsWounds() int {
	switch {
	case u.Wounds == 0:
		return beyondPerils
	case u.Psyker.Leader:
		return min(u.Wounds-u.Psyker.Hurt, u.woundsLeft())
	}
	return u.woundsLeft()
}

// sufferPerils takes wounds off the psyker.
func (u *Unit) sufferPerils(wounds int) {
	u.Lost += wounds
	if u.Psyker.Leader {
		u.Psyker.Hurt += wounds
	}
}

func (u *Unit) degradingBonus() int {
	for _, bracket := range u.Psyker.Degrading {
		if u.woundsLeft() >= bracket.Wounds {
			return bracket.Bonus
		}
	}
	return 0
}

func (u *Unit) castBonus() int { return u.Psyker.CastBonus + u.degradingBonus() }
func (u *Unit) denyBonus() int { return u.Psyker.DenyBonus + u.degradingBonus() }

// bestIgnore is the one ability that the unit uses against a kind of wound, and how many it had to choose from.
func (u *Unit) bestIgnore(harm army.Harm) (best Ignore, among int) {
	for _, ability := range u.Ignore {
		if ability.Only == army.AnyWound || ability.Only == harm || ability.Only == army.MortalWound && harm == army.PerilsWound {
			if among++; among == 1 || ability.Roll < best.Roll {
				best = ability
			}
		}
	}
	return best, among
}

// rerolls says who can use a Command Re-roll now.
func (s *State) rerolls() (left rerolls) {
	for i, side := range s.Armies {
		left[i] = side.CommandPoints > 0 && !s.Turn.Rerolled[i]
	}
	return left
}

// payForRerolls charges whoever had a Command Re-roll and no longer has.
func (s *State) payForRerolls(left rerolls) {
	for i, had := range s.rerolls() {
		if had && !left[i] {
			s.Turn.Rerolled[i] = true
			s.Armies[i].CommandPoints--
		}
	}
}
