package phenomena

import (
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/words"
)

const lastWill = "This is your last point of Will. Without it, Minor powers draw and Major powers draw from the Perils alone. Spend it?"

func show(c *Character) board.Board {
	return board.Board{
		Night: true, Headline: c.headline(), Stats: c.stats(), Alerts: c.alerts(),
		Buttons: []board.Button{c.nullButton()},
		Tabs: []board.Tab{
			{ID: "play", Title: "Play", Groups: c.playGroups()},
			{ID: "summary", Title: "Summary", Groups: []board.Group{{Note: "Show this to the Game Team.", Cards: []board.Card{c.Summary()}}}},
			{ID: "more", Title: "More", Groups: c.moreGroups()},
		},
	}
}

func (c *Character) headline() string {
	if len(c.Hand) > 0 {
		return fmt.Sprintf("Scene %d has ended", max(1, c.Scene-1))
	}
	return fmt.Sprintf("Scene %d", c.Scene)
}

func (c *Character) stats() []board.Stat {
	will, endurance := board.Stat{Label: "Will", Value: c.Will.String()}, board.Stat{Label: "Endurance", Value: c.Endurance.String()}
	switch {
	case c.OutOfWill():
		will.Note, will.Tone = "Out of Will", board.Danger
	case c.Will.Now == 1:
		will.Note, will.Tone = "Last point", board.Warning
	}
	if c.Bloodied {
		endurance.Note, endurance.Tone = "Bloodied", board.Danger
	}
	if !c.Psyker {
		return []board.Stat{will, endurance}
	}
	owed := board.Stat{Label: "Cards owed", Value: fmt.Sprint(c.Owed.Total())}
	if c.Owed.PerilsOnly > 0 {
		owed.Note, owed.Tone = fmt.Sprintf("%d Perils-only", c.Owed.PerilsOnly), board.Danger
	}
	return []board.Stat{will, endurance, owed}
}

func (c *Character) alerts() []board.Alert {
	var alerts []board.Alert
	if len(c.Flags) > 0 {
		alerts = append(alerts, board.Alert{
			Text: "Tell the Game Team: " + strings.Join(c.Flags, " "), Tone: board.Danger,
			Buttons: []board.Button{toldAction.Button("I have told them")},
		})
	}
	if c.Endurance.Now == 0 && !c.Bloodied {
		alerts = append(alerts, board.Alert{Text: "You have no Endurance left.", Tone: board.Warning, Buttons: []board.Button{c.bloodiedButton()}})
	}
	return alerts
}

// Summary is all that the Game Team needs to know of a character, on one card.
func (c *Character) Summary() board.Card {
	card := board.Card{ID: "summary", Title: c.Name, Subtitle: words.And(c.disciplines()), Stats: c.stats()}
	tag := func(applies bool, text string, tone board.Tone) {
		if applies {
			card.Tags = append(card.Tags, board.Tag{Text: text, Tone: tone})
		}
	}
	tag(!c.Psyker, "Not a psyker", "")
	tag(c.RanOut == 1, "Will has run out once", board.Warning)
	tag(c.RanOut > 1, fmt.Sprintf("Will has run out %d times", c.RanOut), board.Warning)
	tag(c.MinorsDraw, "Ordered to draw for Minor powers", board.Warp)
	if c.OutOfWill() || c.Bloodied || len(c.Flags) > 0 {
		card.Tone = board.Danger
	}
	for _, flag := range c.Flags {
		card.Text = append(card.Text, "Flagged: "+flag)
	}
	var held []string
	for _, h := range c.Hand {
		held = append(held, c.named(h))
	}
	if len(held) > 0 {
		card.Text = append(card.Text, "Choosing from "+words.And(held)+".")
	}
	for _, effect := range c.Effects {
		line := fmt.Sprintf("Effect: %s, from scene %d.", describe(effect.Face), effect.Scene)
		if effect.Lasts != "" {
			line += " Lasts: " + strings.TrimSuffix(effect.Lasts, ".") + "."
		}
		card.Text = append(card.Text, line)
	}
	if len(c.Effects) == 0 {
		card.Text = append(card.Text, "No active effects.")
	}
	card.Text = append(card.Text, "Deck: "+c.Deck.Name)
	return card
}

func (c *Character) playGroups() []board.Group {
	var groups []board.Group
	if len(c.Hand) > 0 {
		groups = append(groups, c.handGroup())
	}
	if c.Psyker {
		groups = append(groups, c.powersGroup())
	}
	if len(c.Effects) > 0 {
		groups = append(groups, c.effectsGroup())
	}
	return append(groups, c.vitalsGroup())
}

func (c *Character) powersGroup() board.Group {
	major := board.Button{Label: "Major power", Detail: "1 card", Action: majorAction.Name, Style: board.Big, Tone: board.Warp}
	minor := board.Button{Label: "Minor power", Detail: "No card", Action: minorAction.Name, Style: board.Big}
	switch {
	case c.OutOfWill():
		major.Detail, major.Tone, minor.Detail = "1 Perils card: no Will", board.Danger, "1 card: no Will"
	case c.MinorsDraw:
		minor.Detail = "1 card: Game Team's order"
	}
	group := board.Group{Buttons: []board.Button{major, minor}}
	// The cards themselves are further down, below the buttons.
	var active []string
	for _, effect := range c.Effects {
		active = append(active, effect.Name)
	}
	if len(active) > 0 {
		group.Note = "Affected by " + words.And(active) + "."
	}
	end := board.Button{Label: "End the scene", Detail: "Nothing to draw", Action: drawAction.Name}
	if owed := c.Owed.Total(); owed > 0 {
		end.Detail, end.Style = "Draw "+words.Count(owed, "card"), board.Primary
	}
	if len(c.Hand) > 0 {
		group.Title, end.Barred = fmt.Sprintf("Scene %d", c.Scene), "Keep your effects first"
	}
	group.Buttons = append(group.Buttons, end,
		majorAction.Button("2 Majors", countField.Is(2)),
		majorAction.Button("3 Majors", countField.Is(3)),
		board.Button{Label: "I used…", Action: usedAction.Name, Form: true},
	)
	if c.biomancer() {
		group.Buttons = append(group.Buttons, healAction.Button("Biomantic Healing"))
	}
	if !c.OutOfWill() && !c.MinorsDraw {
		group.Buttons = append(group.Buttons, minorAction.Button("Minor, with a card", willingField.Is(true)))
	}
	return group
}

func barredIf(barred bool, why string) string {
	if barred {
		return why
	}
	return ""
}

func (c *Character) vitalsGroup() board.Group {
	spend := board.Button{Label: "Spend 1 Will", Action: spendAction.Name, Barred: barredIf(c.Will.Now == 0, "None left")}
	if c.Psyker && c.Will.Now == 1 {
		spend.Confirm = lastWill
	}
	return board.Group{Title: "Will and Endurance", Buttons: []board.Button{
		spend,
		{Label: "Regain 1 Will", Action: regainAction.Name, Barred: barredIf(c.Will.Now >= c.Will.Full, "Full")},
		{Label: "Lose 1 Endurance", Action: hurtAction.Name, Barred: barredIf(c.Endurance.Now == 0, "None left")},
		{Label: "Regain 1 Endurance", Action: recoverAction.Name, Barred: barredIf(c.Endurance.Now >= c.Endurance.Full, "Full")},
		c.bloodiedButton(),
	}}
}

// nullButton stands above the tabs, as the call can come at any moment.
func (c *Character) nullButton() board.Button {
	outcome := "Your Endurance drops to 0, and you are Bloodied."
	if !c.Psyker {
		outcome = "You lose 1 Endurance."
	}
	return board.Button{Label: "Null!", Action: nullAction.Name, Tone: board.Danger, Confirm: "Were you hit by a Null call? " + outcome}
}

func (c *Character) bloodiedButton() board.Button {
	if c.Bloodied {
		return bloodiedAction.Button("No longer Bloodied", bloodiedField.Is(false))
	}
	return bloodiedAction.Button("I am Bloodied")
}

func (c *Character) moreGroups() []board.Group {
	all := func(p Pool) board.Args { return form.Given(pointsField.Is(max(1, p.Full-p.Now))).Values }
	character := board.Group{Title: c.Name, Note: words.And(c.disciplines()), Buttons: []board.Button{
		{Label: "Regain all Will", Action: regainAction.Name, Args: all(c.Will), Barred: barredIf(c.Will.Now >= c.Will.Full, "Full")},
		{Label: "Regain all Endurance", Action: recoverAction.Name, Args: all(c.Endurance), Barred: barredIf(c.Endurance.Now >= c.Endurance.Full, "Full")},
		correctAction.QuietButton("Correct anything"),
	}}
	order := board.Group{
		Title: "The Game Team's order", Note: "Minor powers need no card.",
		Buttons: []board.Button{orderAction.Button("Minor powers must draw")},
	}
	if c.MinorsDraw {
		order.Note = "Minor powers must draw."
		order.Buttons[0] = orderAction.Button("Lift the order", minorsDrawField.Is(false))
	}
	notes := append([]string{fmt.Sprintf("%s: %s.", c.Deck.Name, c.Deck.Counts())}, c.Deck.Notes...)
	if hasSamples(c.Deck) {
		notes = append(notes, "Sample cards are not official.")
	}
	cards := board.Group{Title: "Deck", Note: strings.Join(notes, " "), Buttons: []board.Button{
		{Label: "Change the deck", Action: deckAction.Name, Form: true, Style: board.Quiet, Barred: barredIf(len(c.Hand) > 0, "Keep your effects first")},
	}}
	if len(c.Avoided) > 0 {
		cards.Buttons = append(cards.Buttons, board.Button{Label: "Allow swapped cards again", Action: restoreAction.Name, Style: board.Quiet})
	}
	return []board.Group{character, order, cards}
}
