package phenomena

import (
	"encoding/json"
	"fmt"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
)

// This file looks over a character that another device set up, as no entry of its log vouches for its start.

func summarise(start, player json.RawMessage) (board.Card, error) {
	var first, c Character
	if err := json.Unmarshal(start, &first); err != nil {
		return board.Card{}, err
	}
	err := json.Unmarshal(player, &c)
	card, doubts := c.Summary(), first.doubtsAtStart()
	card.Tags.If(len(doubts) > 0, board.Warning, "Has a doubtful start")
	if !c.Will.isWithin(0, mostWill) || !c.Endurance.isWithin(1, mostEndurance) {
		card.Tags.If(len(doubts) == 0, board.Warning, "Has doubtful numbers")
	}
	card.Text = append(doubts, card.Text...)
	return card, err
}

func (p Pool) isWithin(least, most int) bool {
	return 0 <= p.Now && p.Now <= most && least <= p.Full && p.Full <= most
}

// doubtsAtStart says how a first state differs from any that the set-up gives.
func (c *Character) doubtsAtStart() (doubts []string) {
	doubt := func(applies bool, format string, args ...any) {
		if applies {
			doubts = append(doubts, "Doubtful: it started with "+fmt.Sprintf(format, args...)+".")
		}
	}
	doubt(c.Will.Now != c.Will.Full || !c.Will.isWithin(0, mostWill), "Will %s", c.Will)
	doubt(c.Endurance.Now != c.Endurance.Full || !c.Endurance.isWithin(1, mostEndurance), "Endurance %s", c.Endurance)
	doubt(c.checkDisciplines() != nil, "Disciplines that the rules refuse")
	doubt(!c.Deck.IsSound(), "a deck that the rules refuse, of %s", c.Deck.Counts())
	fresh := Character{
		Base: c.Base, Name: c.Name, Psyker: c.Psyker, Discipline: c.Discipline, Astropath: c.Astropath, Will: c.Will,
		Endurance: c.Endurance, Deck: c.Deck, Switches: c.Switches, Paper: c.Paper,
	}
	fresh.begin()
	doubt(!game.Same(c, fresh), "cards, effects or counts that only play can give")
	return doubts
}
