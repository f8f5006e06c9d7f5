// Package board is how a rulebook describes a game's state for people: cards, numbers and buttons, as data.
// The page and the CLI each draw any board, so neither holds a rule, and a new rulebook needs no new screens.
package board

import (
	"fmt"
	"iter"

	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// Tone colours something. It never carries meaning alone: the text must say it too.
type Tone string

// The tones. The zero Tone is neutral.
const (
	Good    Tone = "good"
	Warning Tone = "warning"
	Danger  Tone = "danger"
	Warp    Tone = "warp"
)

// Board is a game as it stands.
type Board struct {
	// Headline says where play is, such as "Round 2: Thousand Sons' Psychic phase".
	Headline string `json:"headline"`
	// Sides names the two armies, if there are two.
	Sides   []string `json:"sides,omitempty"`
	Stats   []Stat   `json:"stats,omitempty"`
	Alerts  []Alert  `json:"alerts,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	// Tabs hold the rest. The first is shown at the start, and a single tab has no tab bar.
	Tabs []Tab `json:"tabs,omitempty"`
	// Night asks for the dim red theme and the largest targets, for play outdoors in the dark.
	Night bool `json:"night,omitempty"`
}

// Stat is a labelled value, such as Wounds "3/4".
type Stat struct {
	Label string `json:"label"`
	Value string `json:"value"`
	// Note is a few words of working, such as "9, less 2 for Miasma".
	Note string `json:"note,omitempty"`
	Tone Tone   `json:"tone,omitempty"`
}

// Alert is a warning or reminder that shows above every tab.
type Alert struct {
	Text    string   `json:"text"`
	Tone    Tone     `json:"tone,omitempty"`
	Clause  string   `json:"clause,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
}

// Tab is one screen of a game.
type Tab struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Groups []Group `json:"groups,omitempty"`
}

// Group is a titled run of cards, such as one side's psykers.
type Group struct {
	Title   string   `json:"title,omitempty"`
	Note    string   `json:"note,omitempty"`
	Stats   []Stat   `json:"stats,omitempty"`
	Cards   []Card   `json:"cards,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	// Folded groups start closed.
	Folded bool `json:"folded,omitempty"`
	// Side, if set, owns the group's buttons: the other side's phone does not get them.
	Side table.Side `json:"side,omitempty"`
}

// Card is one unit, psyker, effect or playing card.
type Card struct {
	// ID is what a player types for it in the terminal.
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Subtitle string   `json:"subtitle,omitempty"`
	Tags     Tags     `json:"tags,omitempty"`
	Stats    []Stat   `json:"stats,omitempty"`
	Text     []string `json:"text,omitempty"`
	Buttons  []Button `json:"buttons,omitempty"`
	Tone     Tone     `json:"tone,omitempty"`
	// Spent cards are dimmed: dead, or with nothing left to do.
	Spent bool `json:"spent,omitempty"`
	// Playing draws it as a card from a deck.
	Playing bool `json:"playing,omitempty"`
}

// Tag is a word or two on a card.
type Tag struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone,omitempty"`
}

// Tags is a list of tags in the making.
type Tags []Tag

// If adds a tag if it applies.
func (t *Tags) If(applies bool, tone Tone, text string) {
	if applies {
		*t = append(*t, Tag{text, tone})
	}
}

// OutOf is a stat such as Wounds 3/4.
func OutOf(label string, left, full int) Stat {
	return Stat{Label: label, Value: fmt.Sprintf("%d/%d", left, full)}
}

// Style is how prominent a button is. The zero Style is an ordinary button.
type Style string

// The styles.
const (
	// Row fills a card's width, with its Detail and Chance at the right: a power to cast.
	Row Style = "row"
	// Primary is the usual next step, and Big is a thumb-sized one.
	Primary Style = "primary"
	Big     Style = "big"
	// Quiet is for corrections and the seldom used.
	Quiet Style = "quiet"
)

// Button starts an action.
type Button struct {
	Label string `json:"label"`
	// Detail and Chance show what it takes, such as "7+" and 0.583.
	Detail string   `json:"detail,omitempty"`
	Chance *float64 `json:"chance,omitempty"`
	Action string   `json:"action"`
	// Args fill in some of the action's fields.
	Args Args `json:"args,omitempty"`
	// Form shows the action's other fields first. Without it, one tap starts the action, and they take their defaults.
	Form bool `json:"form,omitempty"`
	// Confirm is a question to put first, for what should not happen by a slip of the thumb.
	Confirm string `json:"confirm,omitempty"`
	// Barred is why the rules do not allow it now. It is shown greyed out, with the reason.
	Barred string `json:"barred,omitempty"`
	// Interrupts lets it be pressed while an action waits for an answer.
	Interrupts bool  `json:"interrupts,omitempty"`
	Style      Style `json:"style,omitempty"`
	Tone       Tone  `json:"tone,omitempty"`
}

// Args are field values by name.
type Args = map[string]string

// In sets the button's style.
func (b Button) In(style Style) Button {
	b.Style = style
	return b
}

// Showing sets the button's Detail.
func (b Button) Showing(detail string) Button {
	b.Detail = detail
	return b
}

// Unless bars the button if the rules refuse what it does.
func (b Button) Unless(refusal *fault.Error) Button {
	if refusal != nil {
		b.Barred = refusal.Message
	}
	return b
}

// AllButtons visits every button on the board.
func (b Board) AllButtons() iter.Seq[Button] {
	lists := [][]Button{b.Buttons}
	for _, alert := range b.Alerts {
		lists = append(lists, alert.Buttons)
	}
	for _, tab := range b.Tabs {
		for _, group := range tab.Groups {
			lists = append(lists, group.Buttons)
			for _, card := range group.Cards {
				lists = append(lists, card.Buttons)
			}
		}
	}
	return func(yield func(Button) bool) {
		for _, list := range lists {
			for _, button := range list {
				if !yield(button) {
					return
				}
			}
		}
	}
}

// Withhold removes the buttons that belong to a side.
func (b *Board) Withhold(side table.Side) {
	for _, tab := range b.Tabs {
		for i := range tab.Groups {
			if group := &tab.Groups[i]; group.Side == side {
				group.Buttons = nil
				for j := range group.Cards {
					group.Cards[j].Buttons = nil
				}
			}
		}
	}
}
