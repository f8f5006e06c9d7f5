package phenomena

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// selection is how far the choice of effects has come.
type selection struct {
	// settled are the ids of the cards that will be kept, because they must be or were chosen.
	settled []string
	// open are the ids of those from which the player has yet to pick some.
	open  []string
	picks int
}

func (c *Character) selection() selection {
	var sel selection
	lesser := []deck.Kind{deck.Phenomenon}
	if c.Switches.ClearCounts {
		lesser = append(lesser, deck.Clear)
	}
	hasEffect := func(held Held) bool { return c.place(held).kind != deck.Clear }
	places := mostEffects
	for _, kinds := range [][]deck.Kind{{deck.Perils}, lesser} {
		cards := slices.DeleteFunc(slices.Clone(c.Hand), func(held Held) bool {
			return !slices.Contains(kinds, c.place(held).kind)
		})
		picks := min(places, len(cards))
		// There is nothing to choose if they all fit, or if none of them does anything.
		forced := picks == len(cards) || !slices.ContainsFunc(cards, hasEffect)
		places -= picks
		var others []string
		for _, held := range cards {
			if picks > 0 && (held.Chosen || forced) {
				sel.settled = append(sel.settled, held.ID)
				picks--
			} else {
				others = append(others, held.ID)
			}
		}
		if picks > 0 {
			sel.open, sel.picks = others, picks
		}
	}
	return sel
}

var keepAction = action{
	Name: "keep", Title: "Keep effects",
	Ask: func(f *form.Form, c *Character) deed {
		named := slices.Concat(
			keptField.With(c.handOptions()...).Ask(f), form.Choices("and", "And", c.handOptions()...).Fold().Ask(f))
		return func(p *play) error {
			if len(c.Hand) == 0 {
				return errNoHand
			}
			for _, id := range named {
				if err := c.choose(id); err != nil {
					return err
				}
			}
			switch sel := c.selection(); {
			case sel.picks == 0:
				c.keep(p.Table, sel.settled)
			case len(named) == 0:
				return fault.New("You have %s to choose", words.Count(sel.picks, "effect")).
					Under(effectsClause).Fix("Pick from %s", words.And(sel.open))
			default:
				p.Tell(effectsClause, "Keeping %s. Choose one more.", describe(c.inHand(sel.settled[0]).Face))
			}
			return nil
		}
	},
}

var keptField = form.Choices("card", "Effect").Explained("Leave it out if the hand gives you no choice.")

func (c *Character) choose(id string) error {
	sel, held := c.selection(), &c.Hand[c.handIndex(id)]
	kind := c.place(*held).kind
	switch {
	case slices.Contains(sel.settled, id):
		return nil
	case slices.Contains(sel.open, id):
		held.Chosen = true
		return nil
	case kind == deck.Clear && !c.Switches.ClearCounts:
		return fault.New("%s is not an effect", c.named(*held)).Under(effectsClause).Fix("Leave it out")
	case kind != deck.Perils && c.scene().kept()[deck.Perils] == mostEffects:
		return fault.New("Perils come first, and they leave no place for %s", c.named(*held)).
			Under(effectsClause).Fix("Keep two Perils, or redraw")
	}
	return fault.New("Only two effects are kept, and Perils come first").Under(effectsClause).Fix("Choose fewer")
}

// keep turns cards into effects, and ends the hand.
func (c *Character) keep(t table.Table, ids []string) {
	s := c.scene()
	for _, id := range ids {
		card := c.inHand(id)
		if card.Kind == deck.Clear {
			t.TellRuling(effectsClause, clearIsAnEffect.Name, "Kept %s, which takes a place and does nothing.",
				describe(card.Face))
			continue
		}
		c.addEffect(card, max(1, c.Scene-1))
		t.Tell(effectsClause, "Kept %s.", describe(card.Face))
		c.apply(t, effectsClause, card.Name, card.Applies)
	}
	otherwise := s
	otherwise.ClearCounts = true
	if len(ids) == 0 {
		t.Tell(effectsClause, "Every card is clear, so there is no effect.")
	} else if otherwise.kept() != s.kept() {
		t.TellRuling(effectsClause, clearIsAnEffect.Name, "A clear card cannot take the place of a Phenomenon.")
	}
	c.putAway(t)
}

func (c *Character) addEffect(card deck.Card, scene int) {
	unique := words.UniqueSlug(card.ID, func(id string) bool { return c.effectIndex(id) >= 0 })
	c.Effects = append(c.Effects, Effect{ID: unique, Face: card.Face, Scene: scene})
}

func (c *Character) effectIndex(id string) int {
	return slices.IndexFunc(c.Effects, func(effect Effect) bool { return effect.ID == id })
}

var effectField = form.Choice("effect", "Effect")

var clearAction = action{
	Name: "clear", Title: "Clear an effect",
	Ask: func(f *form.Form, c *Character) deed {
		at := c.effectIndex(askAmong(f, effectField, form.Options(c.Effects, func(effect Effect) form.Option {
			return form.Labelled(effect.ID, describe(effect.Face))
		})))
		return func(p *play) error {
			if at < 0 {
				return fault.New("You have no effect to clear")
			}
			p.Tell(effectsClause, "%s is over.", describe(c.Effects[at].Face))
			c.Effects = slices.Delete(c.Effects, at, at+1)
			return nil
		}
	},
}
