package phenomena

import (
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/words"
)

const lastWill = "This is your last point of Will. " +
	"Without it, Minor powers draw and Major powers draw from the Perils alone. Spend it?"

func show(c *Character) board.Board {
	summary := board.Group{Note: "Show this to the Game Team.", Cards: []board.Card{c.Summary()}}
	return board.Board{
		Night: true, Headline: c.headline(), Stats: c.stats(), Alerts: c.alerts(),
		Buttons: []board.Button{c.nullButton()},
		Tabs: []board.Tab{
			{ID: "play", Title: "Play", Groups: c.playGroups()},
			{ID: "summary", Title: "Summary", Groups: []board.Group{summary}},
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
	will := board.OutOf("Will", c.Will.Now, c.Will.Full)
	endurance := board.OutOf("Endurance", c.Endurance.Now, c.Endurance.Full)
	switch {
	case c.isOutOfWill():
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
		alerts = append(alerts, board.Alert{
			Text: "You have no Endurance left.", Tone: board.Warning, Buttons: []board.Button{c.bloodiedButton()},
		})
	}
	return alerts
}

// Summary is all that the Game Team needs to know of a character, on one card.
func (c *Character) Summary() board.Card {
	card := board.Card{ID: "summary", Title: c.Name, Subtitle: words.And(c.disciplines()), Stats: c.stats()}
	card.Stats = append(card.Stats, c.counterStats()...)
	card.Tags.If(!c.Psyker, "", "Not a psyker")
	card.Tags.If(c.RanOut == 1, board.Warning, "Will has run out once")
	card.Tags.If(c.RanOut > 1, board.Warning, fmt.Sprintf("Will has run out %d times", c.RanOut))
	card.Tags.If(c.MinorsDraw, board.Warp, "Ordered to draw for Minor powers")
	if c.isOutOfWill() || c.Bloodied || len(c.Flags) > 0 {
		card.Tone = board.Danger
	}
	for _, flag := range c.Flags {
		card.Text = append(card.Text, "Flagged: "+flag)
	}
	if len(c.Hand) > 0 {
		card.Text = append(card.Text, "Choosing from "+listed(c.Hand, c.named)+".")
	}
	if len(c.Shown) > 0 {
		drawn := listed(c.Shown, func(shown Shown) string { return describe(c.shownCard(shown).Face) })
		card.Text = append(card.Text, "Has drawn "+drawn+".")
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
	if len(c.Shown) > 0 {
		groups = append(groups, c.shownGroup())
	}
	if len(c.Hand) > 0 {
		groups = append(groups, c.handGroup())
	}
	if c.Psyker {
		groups = append(append(groups, c.powersGroup()), c.roteGroups()...)
	}
	if len(c.Effects) > 0 {
		groups = append(groups, c.effectsGroup())
	}
	groups = append(groups, c.vitalsGroup())
	if len(c.Counters) > 0 {
		groups = append(groups, c.countersGroup())
	}
	if len(c.Deck.Further) > 0 {
		groups = append(groups, c.furtherGroup())
	}
	return groups
}

func (c *Character) powersGroup() board.Group {
	major := majorAction.Button("Major power").Showing("1 card").In(board.Big)
	major.Tone = board.Warp
	minor := minorAction.Button("Minor power").Showing("No card").In(board.Big)
	switch {
	case c.isOutOfWill():
		major.Detail, major.Tone, minor.Detail = "1 Perils card: no Will", board.Danger, "1 card: no Will"
	case c.MinorsDraw:
		minor.Detail = "1 card: Game Team's order"
	}
	group := board.Group{Buttons: []board.Button{major, minor}}
	// The cards themselves are further down, below the buttons.
	if len(c.Effects) > 0 {
		group.Note = "Affected by " + listed(c.Effects, func(e Effect) string { return e.Name }) + "."
	}
	end := drawAction.Button("End the scene").Showing("Nothing to draw")
	if owed := c.Owed.Total(); owed > 0 {
		end.Detail, end.Style = "Draw "+words.Count(owed, "card"), board.Primary
	}
	if len(c.Hand) > 0 {
		group.Title, end.Barred = fmt.Sprintf("Scene %d", c.Scene), "Keep your effects first"
	}
	group.Buttons = append(group.Buttons, end,
		majorAction.Button("2 Majors", countField.Is(2)),
		majorAction.Button("3 Majors", countField.Is(3)),
		usedAction.FormButton("I used…"),
	)
	if c.biomancer() {
		group.Buttons = append(group.Buttons, healAction.Button("Biomantic Healing"))
	}
	if !c.isOutOfWill() && !c.MinorsDraw {
		group.Buttons = append(group.Buttons, minorAction.Button("Minor, with a card", willingField.Is(true)))
	}
	return group
}

func barredIf(barred bool, why string, button board.Button) board.Button {
	if barred {
		button.Barred = why
	}
	return button
}

func (p Pool) loseButton(a action, label string) board.Button {
	return barredIf(p.Now == 0, "None left", a.Button(label))
}

func (p Pool) regainButton(a action, label string, given ...form.Value) board.Button {
	return barredIf(p.Now >= p.Full, "Full", a.Button(label, given...))
}

func (c *Character) vitalsGroup() board.Group {
	spend := c.Will.loseButton(spendAction, "Spend 1 Will")
	if c.Psyker && c.Will.Now == 1 {
		spend.Confirm = lastWill
	}
	return board.Group{Title: "Will and Endurance", Buttons: []board.Button{
		spend,
		c.Will.regainButton(regainAction, "Regain 1 Will"),
		c.Endurance.loseButton(hurtAction, "Lose 1 Endurance"),
		c.Endurance.regainButton(recoverAction, "Regain 1 Endurance"),
		c.bloodiedButton(),
	}}
}

// nullButton stands above the tabs, as the call can come at any moment.
func (c *Character) nullButton() board.Button {
	const question = "Were you hit by a Null call? "
	outcome := "Your Endurance drops to 0, and you are Bloodied."
	if !c.Psyker {
		outcome = "You lose 1 Endurance."
	}
	button := nullAction.Button("Null!")
	button.Tone, button.Confirm = board.Danger, question+outcome
	return button
}

func (c *Character) bloodiedButton() board.Button {
	if c.Bloodied {
		return bloodiedAction.Button("No longer Bloodied", bloodiedField.Is(false))
	}
	return bloodiedAction.Button("I am Bloodied")
}

func (c *Character) moreGroups() []board.Group {
	all := func(p Pool) form.Value { return pointsField.Is(max(1, p.Full-p.Now)) }
	character := board.Group{Title: c.Name, Note: words.And(c.disciplines()), Buttons: []board.Button{
		c.Will.regainButton(regainAction, "Regain all Will", all(c.Will)),
		c.Endurance.regainButton(recoverAction, "Regain all Endurance", all(c.Endurance)),
		correctAction.QuietButton("Correct anything"),
		addCounterAction.QuietButton("Add a counter"),
	}}
	for _, counter := range c.Counters {
		if !c.isTeams(counter) {
			remove := removeCounterAction.Button("Remove "+counter.Name, counterField.Is(counter.ID))
			character.Buttons = append(character.Buttons, remove.In(board.Quiet))
		}
	}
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
		barredIf(c.holdsCards(), "Keep your effects first", deckAction.QuietButton("Change the deck")),
	}}
	if len(c.Avoided) > 0 {
		cards.Buttons = append(cards.Buttons, restoreAction.Button("Allow swapped cards again").In(board.Quiet))
	}
	set := c.Switches.rulings()
	house := board.Group{
		Title: "Rulings", Note: rulingWords[cardsReturn.In(set)] + " " + rulingWords[clearIsAnEffect.In(set)],
	}
	return []board.Group{character, order, cards, house}
}

// listed names some items as "a, b and c".
func listed[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return words.And(names)
}
