// Package deck reads, checks and writes a Game Team's Warp Phenomena deck.
package deck

import (
	"fmt"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Kind is one of the three sorts of card.
type Kind int

// The kinds, mildest first.
const (
	Clear Kind = iota
	Phenomenon
	Perils
)

var Kinds = [...]Kind{Clear, Phenomenon, Perils}

// spellings are the ways of writing each kind, as words.Key gives them. The first is the one that is stored.
var spellings = [...][]string{
	Clear: {
		"clear", "safe", "none", "nothing", "blank", "noeffect", "success",
		"complicationfree", "nocomplication", "nocomplications",
	},
	Phenomenon: {"phenomenon", "phenomena", "phenomenons", "warpphenomenon", "warpphenomena"},
	Perils:     {"perils", "peril", "perilsofthewarp", "perilofthewarp"},
}

// ID is the kind as it is stored and typed.
func (k Kind) ID() string { return spellings[k][0] }

func (k Kind) String() string { return [...]string{"Clear", "Phenomenon", "Perils"}[k] }

func (k Kind) MarshalText() ([]byte, error) { return []byte(k.ID()), nil }

func (k *Kind) UnmarshalText(text []byte) error {
	for _, kind := range Kinds {
		if slices.Contains(spellings[kind], words.Key(string(text))) {
			*k = kind
			return nil
		}
	}
	return fault.New("%q is not a kind of card", words.Shorten(string(text))).Fix("Write clear, phenomenon or perils")
}

// Counts is a number of cards of each Kind.
type Counts [len(Kinds)]int

// Mix is what the rules put in a deck of a size, which must be a multiple of 4.
func Mix(size int) Counts { return Counts{Clear: size / 4, Phenomenon: size / 2, Perils: size / 4} }

func (c Counts) Total() int { return c[Clear] + c[Phenomenon] + c[Perils] }

func (c Counts) String() string { return words.And(c.list(true)) }

func (c Counts) list(withZeros bool) []string {
	var parts []string
	for kind, n := range c {
		if n > 0 || withZeros {
			parts = append(parts, [...]string{
				fmt.Sprintf("%d clear", n), words.Plural(n, "Phenomenon", "Phenomena"), fmt.Sprintf("%d Perils", n),
			}[kind])
		}
	}
	return parts
}

// Face is what is written on a card.
type Face struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Sort is the kind of a further deck's card, in the Game Team's own word. The rules take it for a Phenomenon.
	Sort string `json:"sort,omitempty"`
	// From names that further deck.
	From string `json:"from,omitempty"`
	Text string `json:"text,omitempty"`
	// Lasts says when the effect ends.
	Lasts string `json:"lasts,omitempty"`
	// Sample marks one of our inventions, as against the Game Team's own.
	Sample bool `json:"sample,omitempty"`
}

// Card is one card, of which a deck may hold several copies.
type Card struct {
	ID string `json:"id"`
	Face
	Copies  int     `json:"copies"`
	Applies Changes `json:"applies,omitempty"`
}

// Deck is a set of cards. It has no order: they stand as the file listed them.
type Deck struct {
	// ID is set only on a further deck.
	ID    string `json:"id,omitempty"`
	Name  string `json:"name"`
	Cards []Card `json:"cards"`
	// Notes say what in its file was passed over, or looks unfinished.
	Notes []string `json:"notes,omitempty"`

	// AnyMix lets the deck be played whatever its mix.
	AnyMix   bool      `json:"any_mix,omitempty"`
	Rotes    []Rote    `json:"rotes,omitempty"`
	Further  []Deck    `json:"decks,omitempty"`
	Counters []Counter `json:"counters,omitempty"`
}

// PlaysAs reports whether two decks are the same, apart from the notes on their files.
func (d Deck) PlaysAs(other Deck) bool {
	d.Notes, other.Notes = nil, nil
	return reflect.DeepEqual(d, other)
}

func (d Deck) Card(id string) Card {
	if i := slices.IndexFunc(d.Cards, func(card Card) bool { return card.ID == id }); i >= 0 {
		return d.Cards[i]
	}
	return Card{}
}

// Counts counts the cards of each kind, copies included.
func (d Deck) Counts() Counts {
	var counts Counts
	for _, card := range d.Cards {
		counts[card.Kind] += card.Copies
	}
	return counts
}

// IsSound reports whether a stored deck is one that a file could have given, and that may be played.
func (d Deck) IsSound() bool {
	seen := map[string]bool{}
	for _, card := range d.Cards {
		if seen[card.ID] || card.Copies < 1 || card.Copies > MaxCards || utf8.RuneCountInString(card.Text) > MaxText {
			return false
		}
		seen[card.ID] = true
	}
	return len(d.Cards) > 0 && d.CheckMix() == nil
}

// CheckMix refuses a deck that is not a quarter clear, half Phenomena and a quarter Perils, and says how to mend it.
func (d Deck) CheckMix() error {
	have := d.Counts()
	quarters := [...]int{have[Clear], (have[Phenomenon] + 1) / 2, have[Perils]}
	larger := Mix(4 * slices.Max(quarters[:]))
	if have == larger || d.AnyMix {
		return nil
	}
	smaller := Mix(4 * min(have[Clear], have[Phenomenon]/2, have[Perils]))
	var add, remove Counts
	for kind := range have {
		add[kind], remove[kind] = larger[kind]-have[kind], have[kind]-smaller[kind]
	}
	fix := fmt.Sprintf("Add %s to make %d cards", words.And(add.list(false)), larger.Total())
	if smaller.Total() > 0 {
		fix += fmt.Sprintf(", or take out %s to make %d", words.And(remove.list(false)), smaller.Total())
	}
	return fault.New("The deck has %s, and must be 25%% clear, 50%% Phenomena and 25%% Perils", have).
		Under("deck").Fix(`%s. If your game has another mix, give the file the mix "any"`, fix)
}
