package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// PromptKind says what sort of answer is wanted.
type PromptKind string

// The kinds of prompt.
const (
	ForRoll   PromptKind = "roll"
	ForChoice PromptKind = "choice"
	ForNumber PromptKind = "number"
	ForCard   PromptKind = "card"
)

// Prompt is what a rule is waiting for. The CLI and the page draw it without knowing the rule.
type Prompt struct {
	Kind  PromptKind `json:"kind" enum:"roll,choice,number,card"`
	Key   string     `json:"key"`
	Side  Side       `json:"side"`
	Label string     `json:"label"`
	// Dice describes a roll.
	Dice *Dice `json:"dice,omitempty"`
	// Options answer a choice, or name the cards that may have come up.
	Options []Option `json:"options,omitempty"`
	// RuledOut and Idle are the choice's.
	RuledOut []string `json:"ruled_out,omitempty"`
	Idle     bool     `json:"idle,omitempty"`
	// Least and Most bound a number.
	Least int `json:"least,omitempty"`
	Most  int `json:"most,omitempty"`
	// Weighable tells a page to keep room for advice, so that nothing moves under a finger when it comes.
	Weighable bool `json:"weighable,omitempty"`

	// Outlook is set on a choice that is Weighable.
	Outlook *Outlook `json:"-"`
	roll    Roll
	draw    Draw
}

// Dice is a roll as the player is asked for it.
type Dice struct {
	Count    int    `json:"count"`
	Faces    int    `json:"faces"`
	Notation string `json:"notation"`
	// Halved marks D3s, for which players throw D6s.
	Halved bool `json:"halved,omitempty"`
	// Need and Chance are the target, such as "7+", and how likely it is.
	Need   string   `json:"need,omitempty"`
	Chance *float64 `json:"chance,omitempty"`
	// Reading lists what to give in place of the faces. It is empty if only the faces will do.
	Reading []ReadingPart `json:"reading,omitempty"`
}

// ReadingPart is one number or yes-or-no of a Result. Name is its JSON key there, and "also" is a list.
type ReadingPart struct {
	Name  string `json:"name" enum:"value,sixes,lows,also,double"`
	Label string `json:"label"`
	Least int    `json:"least"`
	Most  int    `json:"most"`
}

// Answer is a player's or the app's reply to a prompt. It is stored in games.
type Answer struct {
	Key string `json:"key"`
	// A roll is answered with its Faces, or just its Reading.
	Faces   []int   `json:"faces,omitempty"`
	Reading *Result `json:"reading,omitempty"`
	// Option is the id of a choice or card, or a number in digits.
	Option string `json:"option,omitempty"`
	// Drawn is true if the app rolled or drew it, and Again if that was before an undo.
	Drawn bool `json:"drawn,omitempty"`
	Again bool `json:"again,omitempty"`
	// For is the side that the app rolled for, so that an undone roll comes up again for that side alone.
	For Side `json:"for,omitempty"`
}

// Line is one thing told. A line about a roll carries its dice.
type Line struct {
	Clause string `json:"clause,omitempty"`
	Ruling string `json:"ruling,omitempty"`
	Text   string `json:"text"`
	Faces  []int  `json:"faces,omitempty"`
	Drawn  bool   `json:"drawn,omitempty"`
	Again  bool   `json:"again,omitempty"`
	// Luck is filled in as an action closes, for a roll that could pass or fail.
	Luck *Luck `json:"luck,omitempty"`
}

// String is the line as plain text, with its dice and its citation.
func (l Line) String() string {
	text := l.Text
	if aside := l.Aside(); aside != "" {
		text += " (" + aside + ")"
	}
	if citation := l.Citation(); citation != "" {
		text += " [" + citation + "]"
	}
	return text
}

// Aside words the line's dice, and who rolled them.
func (l Line) Aside() string {
	aside := strings.Trim(fmt.Sprint(l.Faces), "[]")
	switch {
	case l.Again:
		aside += ", as the app rolled before an undo"
	case l.Drawn:
		aside += ", rolled by the app"
	}
	return aside
}

// Citation names the line's clause, and any ruling that it turned on.
func (l Line) Citation() string {
	if l.Ruling != "" {
		return l.Clause + ", ruling " + l.Ruling
	}
	return l.Clause
}

func rollPrompt(r Roll) Prompt {
	return Prompt{Kind: ForRoll, Key: r.Key, Side: r.Side, Label: r.Label, roll: r}
}

// shown fills in what only a person needs, which is too costly to do for every roll that is replayed.
func (p Prompt) shown() Prompt {
	if p.Kind != ForRoll {
		return p
	}
	r := p.roll
	p.Dice = &Dice{Count: r.Dice, Faces: r.Faces, Notation: r.Notation(), Halved: r.halved(), Reading: r.readingParts()}
	switch {
	case r.Need == 0 && r.Read.Counts():
		p.Dice.Need = r.counted()
		return p
	case r.Need == 0:
		return p
	case r.Read.Counts():
		p.Dice.Need = fmt.Sprintf("%s on %s", words.Plural(r.Need, "die", "dice"), r.counted())
	case r.Under:
		p.Dice.Need = fmt.Sprintf("%d or less", r.Need)
	default:
		p.Dice.Need = fmt.Sprintf("%d+", r.Need)
	}
	p.Dice.Chance = new(r.Chance())
	return p
}

func (r Roll) readingParts() []ReadingPart {
	n := r.kept()
	parts := []ReadingPart{{"value", "The total", n, n * r.Faces}}
	switch {
	case r.Read.Extremes || r.Read.Seen != 0:
		return nil
	case r.Read.Counts():
		parts[0] = ReadingPart{"value", fmt.Sprintf("How many show %s?", r.counted()), 0, n}
	case n < r.Dice:
		parts[0].Label = fmt.Sprintf("The total of the %d kept", n)
	}
	if r.Read.Sixes {
		parts = append(parts, ReadingPart{"sixes", "How many sixes?", 0, n})
	}
	if r.Read.UpTo > 0 {
		parts = append(parts, ReadingPart{"lows", fmt.Sprintf("How many show %s?", r.lows()), 0, n})
	}
	for _, face := range r.Read.Also.All() {
		parts = append(parts, ReadingPart{"also", fmt.Sprintf("How many show %d+?", face), 0, n})
	}
	if r.Read.Doubles != 0 && n > 1 {
		parts = append(parts, ReadingPart{"double", fmt.Sprintf("Is there a %s?", r.watched()), 0, 1})
	}
	return parts
}

func choicePrompt(c Choice) Prompt {
	if c.Options == nil {
		return Prompt{Kind: ForNumber, Key: c.Key, Side: c.Side, Label: c.Label, Least: c.Least, Most: c.Most}
	}
	return Prompt{
		Kind: ForChoice, Key: c.Key, Side: c.Side, Label: c.Label, Options: c.Options, RuledOut: c.RuledOut,
		Idle: c.Idle,
	}
}

func drawPrompt(d Draw) Prompt {
	p := Prompt{Kind: ForCard, Key: d.Key, Side: d.Side, Label: d.Label, draw: d}
	for _, stack := range d.Pile {
		if stack.Count > 0 {
			p.Options = append(p.Options, Option{ID: stack.ID, Label: stack.Label})
		}
	}
	return p
}

// Choices lists the answers to a choice or a number.
func (p Prompt) Choices() []Option {
	if p.Kind != ForNumber {
		return p.Options
	}
	var numbers []Option
	for n := p.Least; n <= p.Most; n++ {
		numbers = append(numbers, Option{ID: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	return numbers
}

// ByChance reports whether the app can roll or draw the answer, and Automatic whether it does so unasked.
func (p Prompt) ByChance() bool  { return p.Kind == ForRoll || p.Kind == ForCard }
func (p Prompt) Automatic() bool { return p.Kind == ForCard && !p.draw.ByHand }

// Check says why an answer does not fit the prompt, or nil if it does.
func (p Prompt) Check(a Answer) error {
	switch {
	case a.Key != p.Key:
		return fault.Conflict.New("That answers something else: the game is waiting for %q", p.Label).
			Fix("Look again, and answer that")
	case p.Kind == ForRoll:
		return p.checkRoll(a)
	case p.index(a) >= 0:
		return nil
	case p.Kind == ForNumber:
		return fault.New(`%q does not answer "%s"`, words.Shorten(a.Option), p.Label).
			Fix("Give a number from %d to %d", p.Least, p.Most)
	}
	ids := make([]string, len(p.Options))
	for i, option := range p.Options {
		ids[i] = option.ID
	}
	return fault.New(`%q does not answer "%s"`, words.Shorten(a.Option), p.Label).
		Fix("%s", words.Suggest(a.Option, ids))
}

func (p Prompt) index(a Answer) int {
	return slices.IndexFunc(p.Choices(), func(option Option) bool { return option.ID == a.Option })
}

func (p Prompt) checkRoll(a Answer) error {
	r := p.roll
	if a.Reading != nil && len(a.Faces) == 0 {
		if !r.possible(*a.Reading) {
			return r.cannotShow(*a.Reading)
		}
		return nil
	}
	if len(a.Faces) != r.Dice {
		return fault.New("%s is %s, and that is %s", p.Label, r.Notation(), words.Plural(len(a.Faces), "die", "dice")).
			Fix("Give %s", words.Count(r.Dice, "face"))
	}
	for _, face := range a.Faces {
		if face < 1 || face > r.Faces {
			problem := fault.New("A D%d cannot show %d", r.Faces, face)
			if r.halved() {
				return problem.Fix("Halve a D6, rounding up, and give 1, 2 or 3")
			}
			return problem.Fix("Give faces from 1 to %d", r.Faces)
		}
	}
	return nil
}

func (r Roll) cannotShow(result Result) error {
	return fault.New("%s cannot come up as %s", r.Notation(), r.describe(result)).
		Fix("Count again, or give each die's face")
}

// Source gives random numbers from 0 to n-1.
type Source interface {
	IntN(n int) int
}

// Random rolls or draws the answer to a prompt that is ByChance.
func (p Prompt) Random(source Source) Answer {
	a := Answer{Key: p.Key, Drawn: true}
	if p.Kind == ForRoll {
		a.Faces = make([]int, p.roll.Dice)
		for i := range a.Faces {
			a.Faces[i] = 1 + source.IntN(p.roll.Faces)
		}
		return a
	}
	cards := 0
	for _, stack := range p.draw.Pile {
		cards += stack.Count
	}
	card := source.IntN(cards)
	for _, stack := range p.draw.Pile {
		if card -= stack.Count; card < 0 {
			a.Option = stack.ID
			break
		}
	}
	return a
}
