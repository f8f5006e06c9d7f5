package bigfaq

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// State is a battle. Its JSON keys are a stored format.
type State struct {
	ledger.State[*Army, *Unit]
	Used Used `json:"used"`
	// Memory is what players have taught the app about psykers, in this game or earlier ones, by memoryKey.
	Memory map[string]Memory `json:"memory"`
}

// Used is all that starts afresh with each player's turn.
type Used struct {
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
	// Stratagems are those used on a psyker.
	Stratagems []string `json:"stratagems,omitempty"`
	// RerolledIn is Rerolled for the later phases.
	RerolledIn map[battle.Phase][2]bool `json:"rerolled_in,omitempty"`
	// Fired is what has been shot. Done has, by each unit's id, what else it has done or had done to it.
	Fired []Firing        `json:"fired,omitempty"`
	Done  map[string]Done `json:"done,omitempty"`
}

// Done is what a unit has been through in this turn.
type Done struct {
	Moved    bool `json:"moved,omitempty"`
	Advanced bool `json:"advanced,omitempty"`
	// Declared is a charge that was tried, Charged one that was made, and Met one that was made against it.
	Declared bool `json:"declared,omitempty"`
	Charged  bool `json:"charged,omitempty"`
	Met      bool `json:"met,omitempty"`
	Fought   bool `json:"fought,omitempty"`
}

func (s *State) note(u *Unit, change func(*Done)) {
	done := s.Used.Done[u.ID]
	if change(&done); done == s.Used.Done[u.ID] {
		return
	}
	if s.Used.Done == nil {
		s.Used.Done = map[string]Done{}
	}
	s.Used.Done[u.ID] = done
}

// Try is one attempt at a power.
type Try struct {
	Unit        string `json:"unit"`
	Power       string `json:"power"`
	Brotherhood bool   `json:"brotherhood,omitempty"`
}

// Army is one side. It has no units until a list is loaded or a psyker is added.
type Army struct {
	battle.Army
	CommandPoints int `json:"command_points"`
	// Listed is its name in its list, by which it is remembered whatever the game calls it.
	Listed string `json:"listed,omitempty"`
	// Itemised is how its Command Points were counted, and Remarks what the list checker has against it.
	Itemised string `json:"itemised,omitempty"`
	Remarks  string `json:"remarks,omitempty"`
	TideUsed bool   `json:"tide_used,omitempty"`
	// Wanted are the ids of the powers that its player must have.
	Wanted []string `json:"wanted,omitempty"`
}

// Unit is a unit on the table.
type Unit struct {
	battle.Unit[*battle.Model]
	ledger.Holder
	// Datasheet is the list's own name for it, whatever the player calls it.
	Datasheet string     `json:"datasheet,omitempty"`
	Keywords  army.Names `json:"keywords,omitempty"`
	// Doubtful means that the list may have left some of its keywords out.
	Doubtful bool     `json:"doubtful,omitempty"`
	Ignore   []Ignore `json:"ignore,omitempty"`
	Psyker   *Psyker  `json:"psyker,omitempty"`

	Profile map[effect.Number]int `json:"profile,omitempty"`
	// Sheet is its profiles as the list prints them.
	Sheet []board.Table `json:"sheet,omitempty"`
	army.Gear
	// Mourned is how many of its slain models no Morale test is owed for.
	Mourned int `json:"mourned,omitempty"`
	Points  int `json:"points,omitempty"`

	Power int `json:"power,omitempty"`
	// Splits is how many more units than one it counts as: a squadron's models act apart once deployed.
	Splits     int        `json:"splits,omitempty"`
	Deployment Deployment `json:"deployment,omitzero"`
	// Gained and Forgone are what Army of the Reborn changed. Keywords and Abilities are as they stand afterwards.
	Abilities army.Names `json:"abilities,omitempty"`
	Gained    army.Names `json:"gained,omitempty"`
	Forgone   army.Names `json:"forgone,omitempty"`
}

// Ignore is a way to ignore a lost wound on Roll or more.
type Ignore struct {
	Name string      `json:"name"`
	Roll int         `json:"roll"`
	Only effect.Only `json:"only,omitempty"`
}

// Psyker is what a unit can do in the Psychic phase.
type Psyker struct {
	Casts  int `json:"casts"`
	Denies int `json:"denies"`
	// Brotherhood says why its Smite never gets harder. It is empty for an ordinary psyker.
	Brotherhood string    `json:"brotherhood,omitempty"`
	CastBonus   int       `json:"cast_bonus"`
	DenyBonus   int       `json:"deny_bonus"`
	Degrading   []Bracket `json:"degrading,omitempty"`
	Smite       Smite     `json:"smite"`
	Powers      []Power   `json:"powers"`
	OneDie      oneDie    `json:"one_die,omitempty"`
	// Knows is what its profile says of its powers.
	Knows string `json:"knows,omitempty"`
	// CastFrom and DenyFrom name what gives the bonuses.
	CastFrom []string `json:"cast_from,omitempty"`
	DenyFrom []string `json:"deny_from,omitempty"`
	// Leader marks one model within a squad, who takes Perils himself. Hurt is the wounds that he has lost.
	Leader bool     `json:"leader,omitempty"`
	Hurt   int      `json:"hurt,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// oneDie says which of a psyker's tests are taken on one D6, besides any that its rules name.
type oneDie string

const (
	noTests   oneDie = ""
	smiteTest oneDie = "smite"
	allTests  oneDie = "all"
)

// Bracket is a bonus to both tests while a model has at least so many wounds left.
type Bracket struct {
	Wounds int `json:"wounds"`
	Bonus  int `json:"bonus"`
}

// Smite is a psyker's own version of the power.
type Smite struct {
	Range  int           `json:"range"`
	Damage battle.Amount `json:"damage"`
	// Stronger is the damage on a total of StrongerAt or more, unless that is 0.
	Stronger       battle.Amount `json:"stronger"`
	StrongerAt     int           `json:"stronger_at"`
	AgainstDaemons battle.Amount `json:"against_daemons,omitzero"`
}

var standardSmite = Smite{Range: 18, Damage: battle.D3, Stronger: battle.D6, StrongerAt: 11}

// Power is a psychic power other than Smite. Charge is 0 if the list gives none.
type Power struct {
	ID     string       `json:"id"`
	Name   string       `json:"name"`
	Charge int          `json:"charge"`
	Range  int          `json:"range,omitempty"`
	Text   string       `json:"text,omitempty"`
	Does   *effect.Rule `json:"does,omitempty"`
}

// enlist adds a unit, and keeps each army's together.
func (s *State) enlist(side table.Side, u *Unit) {
	s.Enlist(side, u)
	slices.SortStableFunc(s.Units, func(a, b *Unit) int { return cmp.Compare(a.Side, b.Side) })
}

func newUnit(name string, groups ...army.Group) *Unit {
	u := &Unit{}
	u.Name = name
	for i, group := range groups {
		u.Models = append(u.Models, &battle.Model{
			ID: strconv.Itoa(i + 1), Name: group.Name, Count: group.Count, Wounds: group.Wounds,
		})
	}
	return u
}

// isA reports whether the name of the unit's datasheet holds a word.
func (u *Unit) isA(word string) bool {
	return strings.Contains(words.Key(cmp.Or(u.Datasheet, u.Name)), word)
}

// Alive is false too of a unit that never came on from reserve.
func (u *Unit) Alive() bool { return !u.Deployment.Forfeit && u.Unit.Alive() }

// leader is the last of the unit to fall: its Character, or a squad's champion.
func (u *Unit) leader() *battle.Model { return u.Models[len(u.Models)-1] }

// Is implements ledger.Bearer. A rule may run several keywords together, or use a datasheet's name as one.
func (u *Unit) Is(keyword string) bool {
	if u.Keywords.Has(keyword) {
		return true
	}
	var covers func(rest string) bool
	covers = func(rest string) bool {
		return rest == "" || rest == "s" || slices.ContainsFunc(u.names(), func(own string) bool {
			after, starts := strings.CutPrefix(rest, strings.TrimSuffix(words.Key(own), "s"))
			return starts && after != rest && (covers(after) || after[0] == 's' && covers(after[1:]))
		})
	}
	return covers(words.Key(keyword))
}

func (u *Unit) names() []string { return append(slices.Clip(u.Keywords), u.Datasheet) }

func (u *Unit) isPsyker() bool { return u.Psyker != nil }

// canChannel reports whether the unit has a living psyker on the table.
func (u *Unit) canChannel() bool { return u.isPsyker() && u.Present() && u.perilsWounds() > 0 }

// perilsWounds is how many more wounds from Perils would slay the psyker.
func (u *Unit) perilsWounds() int {
	switch {
	case u.FullWounds() == 0:
		return beyondPerils
	case u.Psyker.Leader:
		return min(u.leader().Wounds-u.Psyker.Hurt, u.WoundsLeft())
	}
	return u.WoundsLeft()
}

// sufferPerils takes wounds off the psyker.
func (u *Unit) sufferPerils(wounds int) (lost int) {
	if u.Psyker.Leader {
		u.Psyker.Hurt += wounds
	}
	return u.Hurt(wounds)
}

func (u *Unit) degradingBonus() int {
	for _, bracket := range u.own().Degrading {
		if u.WoundsLeft() >= bracket.Wounds {
			return bracket.Bonus
		}
	}
	return 0
}

// id is empty for no unit.
func (u *Unit) id() string {
	if u == nil {
		return ""
	}
	return u.ID
}
