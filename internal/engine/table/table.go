// Package table is what a rule sees of the world: dice, cards, the players' choices, and someone to tell.
//
// A rule is a straight-line function of a Table and a small comparable state, with no clock, I/O or globals.
// Three drivers run it: Rolled draws from a generator, Replay feeds it typed answers and stops at the first that is
// missing, and an Enumerator (see package odds) runs it down every branch.
package table

import (
	"fmt"
	"strings"
)

// Choice is a decision put to a player.
type Choice struct {
	// Key names the prompt in stored games, so it must never change.
	Key   string
	Side  Side
	Label string
	// Options are what may be chosen. With none, the answer is a number from Least to Most.
	Options     []Option
	Least, Most int
	// RuledOut are the ids of units that cannot be chosen, so that typing one is never taken for a namesake.
	RuledOut []string
	// Optional choices never hold up play.
	// The first option is taken, and the others stay on offer until the next answer.
	Optional bool
	// An Idle offer could gain its side nothing, so the other side's phone never waits for it.
	Idle bool
	// A Fact is a question about the table, such as a range. Nobody chooses it, so it gets no advice.
	Fact bool
}

// Option is one answer to a Choice. Its ID is stored, and is what a player types.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Detail tells it from its like, as a unit's wounds do.
	Detail string `json:"detail,omitempty"`
	// A Spare option is unlikely, or as good as an earlier one, so a page shows it only when asked for more.
	Spare bool `json:"spare,omitempty"`
}

// Count is how many answers there are.
func (c Choice) Count() int {
	if c.Options == nil {
		return c.Most - c.Least + 1
	}
	return len(c.Options)
}

// Draw takes one card from what is left of a deck. There is no order to peek at, only counts.
type Draw struct {
	Key   string
	Side  Side
	Label string
	Pile  []Stack
	// ByHand asks the player which card came up in a paper deck. Otherwise the app draws at once.
	ByHand bool
}

// Stack is a number of like cards in a pile.
type Stack struct {
	ID    string
	Label string
	Count int
}

// Enumerator follows one branch of a rule at a time. Choose and Draw give an index.
type Enumerator interface {
	Roll(Roll) Result
	Choose(Choice) int
	Draw(Draw) int
	// Repeat branches on the total of n independent trials.
	Repeat(n int, trial func(Table) int) int
	// Accumulate branches on where some runs leave a total.
	Accumulate(total int, runs []Run) int
	// Recall branches as the call does, but runs it only the first time that it is met.
	Recall(Call) any
	// Recalled follows a Recall that has been met before on this path. Most runs are such replays, and making the Call
	// would be most of their cost.
	Recalled() (result any, known bool)
}

// Table is passed by value. The zero Table is not usable.
type Table struct {
	player *player
	// beyond takes over when the player's answers run out.
	beyond  Enumerator
	names   *names
	outlook *Outlook
}

// Enumerated is a Table that gives the answers, and then follows the enumerator.
func Enumerated(e Enumerator, answers []Answer) Table {
	if len(answers) == 0 {
		return Table{beyond: e}
	}
	return Table{player: &player{given: answers}, beyond: e}
}

func (t Table) enumerating() bool {
	return t.beyond != nil && (t.player == nil || len(t.player.given) == 0)
}

// Telling reports whether anyone is listening. Guard only text that is costly to build.
func (t Table) Telling() bool { return t.beyond == nil }

// Roll throws dice. Throwing none gives zero, without asking.
func (t Table) Roll(roll Roll) Result {
	if roll.Faces == 0 {
		roll.Faces = 6
	}
	switch {
	case roll.Dice <= 0:
		return Result{}
	case t.enumerating():
		return t.beyond.Roll(roll)
	}
	roll.Label = t.names.fill(roll.Label)
	return t.player.roll(roll)
}

// Choose gives the index of the option chosen, or the number. With only one answer it does not ask.
func (t Table) Choose(choice Choice) int {
	switch {
	case choice.Count() <= 1:
		return choice.Least
	case t.enumerating():
		return choice.Least + t.beyond.Choose(choice)
	}
	choice.Label = t.names.fill(choice.Label)
	if choice.Options != nil {
		named := make([]Option, len(choice.Options))
		for i, option := range choice.Options {
			option.Label = t.names.fill(option.Label)
			named[i] = option
		}
		choice.Options = named
	}
	if choice.Fact {
		t.outlook = nil
	}
	return choice.Least + t.player.choose(choice, t.outlook)
}

var noYes = []Option{{ID: "no", Label: "No"}, {ID: "yes", Label: "Yes"}}

// Ask puts a yes-or-no question, such as one about range or line of sight.
func (t Table) Ask(key string, side Side, question string) bool {
	return t.Choose(Choice{Key: key, Side: side, Label: question, Options: noYes}) == 1
}

// Draw gives the index of the stack that the card came from. The pile must hold a card.
func (t Table) Draw(draw Draw) int {
	if t.enumerating() {
		return t.beyond.Draw(draw)
	}
	draw.Label = t.names.fill(draw.Label)
	return t.player.draw(draw)
}

// Pick asks for one of some items, and gives it.
func Pick[T any](t Table, choice Choice, items []T, option func(T) Option) T {
	choice.Options = make([]Option, len(items))
	for i, item := range items {
		choice.Options[i] = option(item)
	}
	return items[t.Choose(choice)]
}

// Tell says what happened, citing a clause by its id. It costs nothing while enumerating.
func (t Table) Tell(clause, format string, args ...any) {
	if t.Telling() {
		t.TellRuling(clause, "", format, args...)
	}
}

// TellRuling says what happened when that turned on a switchable ruling.
func (t Table) TellRuling(clause, ruling, format string, args ...any) {
	if t.Telling() {
		text := fmt.Sprintf(t.names.fillFormat(format), args...)
		t.player.Lines = append(t.player.Lines, Line{Clause: clause, Ruling: ruling, Text: text})
	}
}

// names are what the placeholders in labels and told text stand for.
type names struct {
	pairs []string
}

// Naming gives a Table on which "{role}" in labels and formats reads as name.
// So a rule can speak of "{psyker}" while its state holds no names, and like psykers stay interchangeable.
func (t Table) Naming(role, name string) Table {
	if t.Telling() {
		pairs := []string{"{" + role + "}", name}
		if t.names != nil {
			pairs = append(pairs, t.names.pairs...)
		}
		t.names = &names{pairs}
	}
	return t
}

// Renaming gives a role the name that another has.
func (t Table) Renaming(role, like string) Table { return t.Naming(role, t.names.fill("{"+like+"}")) }

func (n *names) fill(text string) string {
	if n == nil || !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer(n.pairs...).Replace(text)
}

// fillFormat keeps a name such as "100% Ork" from being read as a verb of the format.
func (n *names) fillFormat(format string) string {
	if n == nil {
		return format
	}
	escaped := names{make([]string, len(n.pairs))}
	for i, text := range n.pairs {
		escaped.pairs[i] = strings.ReplaceAll(text, "%", "%%")
	}
	return escaped.fill(format)
}

// Outlook is what lets a choice be advised on: package odds' view of the rule in play, and the answers it has had.
type Outlook struct {
	View    any
	Answers []Answer
	// Optional is true of an offer.
	Optional bool
	from     int
}

// Foreseeing gives a Table whose choices carry an Outlook. Rules reach it through odds.Play.
func (t Table) Foreseeing(view any) Table {
	if t.Telling() {
		t.outlook = &Outlook{View: view, from: len(t.player.Answers)}
	}
	return t
}

// Recorded marks a sub-rule whose branches the solver records once for each input, and then reuses.
// Call it once, for a package-level variable. Play is unchanged.
func Recorded[In, Out comparable](rule func(Table, In) Out) func(Table, In) Out {
	return func(t Table, in In) Out {
		if !t.enumerating() {
			return rule(t, in)
		}
		if out, known := t.beyond.Recalled(); known {
			return out.(Out)
		}
		return t.beyond.Recall(call[In, Out]{&rule, in}).(Out)
	}
}

// Call is a recorded rule with its input. It is its own key: equal calls have the same odds.
type Call interface{ Run(Table) any }

type call[In, Out comparable] struct {
	rule *func(Table, In) Out
	in   In
}

func (c call[In, Out]) Run(t Table) any { return (*c.rule)(t, c.in) }
