// Package board is how a rulebook describes a game's state for people: cards, numbers and buttons, as data.
// The page and the CLI each draw any board, so neither holds a rule, and a new rulebook needs no new screens.
package board

import (
	"fmt"
	"strconv"
	"strings"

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
	Sides []string `json:"sides,omitempty"`
	// Players are listed only if a side has more than one.
	Players []Player `json:"players,omitempty"`
	Stats   []Stat   `json:"stats,omitempty"`
	Alerts  []Alert  `json:"alerts,omitempty"`
	Buttons []Button `json:"buttons,omitempty"`
	// Status, in a game with turns, is the line that stays in sight. A page shows it in place of the Stats.
	Status *Status `json:"status,omitempty"`
	// Tabs hold the rest. The first is shown whenever another comes first, and a single tab has no tab bar.
	Tabs []Tab `json:"tabs,omitempty"`
	// Night asks for the dim red theme and the largest targets, for play outdoors in the dark.
	Night bool `json:"night,omitempty"`
}

// Player is one of a team game's. Its Number counts from 1 within its side, or is 0 if it has the side to itself.
type Player struct {
	Name   string     `json:"name"`
	Side   table.Side `json:"side"`
	Number int        `json:"number,omitempty"`
}

// Status says where a battle stands.
type Status struct {
	Round  string     `json:"round"`
	Active table.Side `json:"active"`
	// Track is the phases of a turn, in order.
	Track []Step `json:"track,omitempty"`
	// Stats are for both players, and Own for one, by side index.
	Stats []Stat    `json:"stats,omitempty"`
	Own   [2][]Stat `json:"own"`
}

// Step is a phase on the track. Its Button, if it has one, moves play there.
type Step struct {
	Title  string  `json:"title"`
	Now    bool    `json:"now,omitempty"`
	Button *Button `json:"button,omitempty"`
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
	// Aside keeps it out of the tab bar, as it is of no use in this phase.
	Aside bool `json:"aside,omitempty"`
	// Pair marks one army's units, which a page shows with the other's as one tab.
	Pair bool `json:"pair,omitempty"`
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

	// Row draws it as one line, of its Title, Tags and Meter, that opens into the rest.
	Row bool `json:"row,omitempty"`
	// Brief sets its buttons beside its title, to keep a long list short.
	Brief bool   `json:"brief,omitempty"`
	Meter *Meter `json:"meter,omitempty"`
	// Tables and Rules are a unit's datasheet.
	Tables []Table `json:"tables,omitempty"`
	Rules  []Rule  `json:"rules,omitempty"`
	// Hideable marks a reminder. A player who hides it does so by its ID, for every game.
	Hideable bool `json:"hideable,omitempty"`
	// Side is the army that it is about, where its group has both.
	Side table.Side `json:"side,omitempty"`
	// Player is the Number of the one on its side who owns its buttons, in a team game.
	Player int `json:"player,omitempty"`
}

// Meter is what is left of something, such as wounds. Its Button takes one away.
type Meter struct {
	Label  string  `json:"label"`
	Left   int     `json:"left"`
	Full   int     `json:"full"`
	Button *Button `json:"button,omitempty"`
}

// Table is some profiles of one kind. Each row starts with a name, and the first column's heading is the kind.
type Table struct {
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
}

// Lines words each row, for where there is no room for a table.
func (t Table) Lines() (lines []string) {
	for _, row := range t.Rows {
		var cells []string
		for i, cell := range row[1:] {
			if len(row) == 2 {
				cells = append(cells, cell)
			} else if cell != Cell(0) {
				cells = append(cells, t.Columns[i+1]+" "+cell)
			}
		}
		lines = append(lines, row[0]+": "+strings.Join(cells, ", "))
	}
	return lines
}

// Cell is a characteristic in a table, where 0 is none.
func Cell(n int) string {
	if n == 0 {
		return "-"
	}
	return strconv.Itoa(n)
}

// Rule is a named rule. Use says whether the referee applies it, Does what it takes it to do, and Text is the list's.
type Rule struct {
	Name string `json:"name"`
	Use  string `json:"use,omitempty"`
	Does string `json:"does,omitempty"`
	Text string `json:"text,omitempty"`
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
	// Side, if set, owns it, wherever it stands.
	Side table.Side `json:"side,omitempty"`
}

// Args are field values by name.
type Args = map[string]string

// In sets the button's style.
func (b Button) In(style Style) Button {
	b.Style = style
	return b
}

// For gives the button to one side.
func (b Button) For(side table.Side) Button {
	b.Side = side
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

// SpentLast moves the cards that are Spent to the end, as rows.
func SpentLast(cards []Card) (sorted []Card) {
	var spent []Card
	for _, card := range cards {
		if card.Spent {
			card.Row, card.Brief = true, false
			spent = append(spent, card)
		} else {
			sorted = append(sorted, card)
		}
	}
	return append(sorted, spent...)
}
