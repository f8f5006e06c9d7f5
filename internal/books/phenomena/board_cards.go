package phenomena

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/words"
)

var (
	tones     = [...]board.Tone{deck.Clear: board.Good, deck.Phenomenon: board.Warp, deck.Perils: board.Danger}
	subtitles = [...]string{deck.Clear: "Clear", deck.Phenomenon: "Warp Phenomenon", deck.Perils: "Perils of the Warp"}
)

// faceCard is a card's face, for the screen or for paper.
func faceCard(id string, face deck.Face) board.Card {
	card := board.Card{ID: id, Title: face.Name, Subtitle: subtitles[face.Kind], Tone: tones[face.Kind], Playing: true}
	if card.Text = lines(face.Text); face.From != "" {
		card.Subtitle, card.Tone = strings.TrimSuffix(face.From+": "+face.Sort, ": "), ""
	}
	if face.Lasts != "" {
		card.Stats = []board.Stat{{Label: "Lasts", Value: face.Lasts}}
	}
	card.Tags.If(face.Sample, "", "Sample")
	return card
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

// deckCard is a card that has yet to take effect, with what it will apply.
func deckCard(id string, card deck.Card) board.Card {
	shown := faceCard(id, card.Face)
	if len(card.Applies) > 0 {
		shown.Text = append(shown.Text, words.Capital(card.Applies.String())+".")
	}
	return shown
}

// handGroup shows the hand, and then the way out of it.
func (c *Character) handGroup() board.Group {
	s, sel := c.scene(), c.selection()
	hand := board.Group{Title: "Your hand", Note: fmt.Sprintf("%s. %s", s.hand, sel.instruction(s))}
	if s.will > 0 && s.canDraw(false) {
		next := s.chances(false)
		hand.Note += fmt.Sprintf(" A redraw is %s clear, %s Phenomenon and %s Perils.",
			words.Percent(next[deck.Clear]), words.Percent(next[deck.Phenomenon]), words.Percent(next[deck.Perils]))
	}
	for _, held := range c.Hand {
		hand.Cards = append(hand.Cards, c.heldCard(held, s, sel))
	}
	if sel.picks > 0 {
		return hand
	}
	done := keepAction.Button("Done").Showing("No effect").In(board.Big)
	if len(sel.settled) > 0 {
		done.Label = "Keep " + words.Count(len(sel.settled), "effect")
		done.Detail = listed(sel.settled, func(id string) string { return c.inHand(id).Name })
	}
	hand.Buttons = []board.Button{done}
	return hand
}

func (sel selection) instruction(s scene) string {
	what := "Phenomenon"
	switch {
	case s.hand[deck.Perils] > mostEffects:
		what = "Perils card"
	case s.ClearCounts:
		what = "Phenomenon or a clear card"
	}
	switch {
	case sel.picks == 1:
		return fmt.Sprintf("Choose one more effect: a %s.", what)
	case sel.picks > 1 && s.hand[deck.Perils] > 0:
		return "Choose two of the Perils."
	case sel.picks > 1 && s.ClearCounts:
		return "Choose any two cards."
	case sel.picks > 1:
		return "Choose two of the Phenomena."
	case len(sel.settled) == 0:
		return "You have no effect to keep."
	case s.will == 0:
		return "With no Will, the hand stands."
	}
	return "Keep them, or redraw."
}

func (c *Character) heldCard(held Held, s scene, sel selection) board.Card {
	card, this := deckCard(held.ID, c.Deck.Card(held.Card)), cardField.Is(held.ID)
	card.Tags.If(held.PerilsOnly, board.Danger, "Perils-only draw")
	switch {
	case slices.Contains(sel.open, held.ID):
		card.Buttons = []board.Button{keepAction.Button("Keep this", this).In(board.Primary)}
	case held.Chosen:
		card.Tags = append(card.Tags, board.Tag{Text: "Chosen", Tone: board.Warning})
	case slices.Contains(sel.settled, held.ID):
		card.Tags = append(card.Tags, board.Tag{Text: "Keeping", Tone: board.Warning})
	default:
		card.Tags, card.Spent = append(card.Tags, board.Tag{Text: "No effect"}), true
	}
	swap := comfortAction.Button("Not comfortable: swap it free", this).In(board.Quiet)
	card.Buttons = append(card.Buttons, redrawButton(s, c.place(held), this), swap)
	return card
}

// redrawButton shows the chance that the new card is Perils.
func redrawButton(s scene, p place, card form.Value) board.Button {
	button := redrawAction.Button("Redraw for 1 Will", card).In(board.Row)
	if button.Barred = s.redrawBar(p); button.Barred != "" {
		return button
	}
	button.Detail, button.Chance = "Perils", new(s.chances(p.perilsOnly)[deck.Perils])
	if s.will == 1 {
		button.Confirm = lastWill
	}
	return button
}

func (c *Character) effectsGroup() board.Group {
	group := board.Group{Title: "Active effects"}
	for _, effect := range c.Effects {
		card := faceCard(effect.ID, effect.Face)
		card.Buttons = []board.Button{clearAction.Button("It is over", effectField.Is(effect.ID))}
		group.Cards = append(group.Cards, card)
	}
	return group
}
