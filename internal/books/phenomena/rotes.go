package phenomena

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

func isBiomancy(discipline string) bool { return strings.HasPrefix(words.Key(discipline), "bioman") }

// knows is true of a Rote of the character's Disciplines, or of none.
func (c *Character) knows(rote deck.Rote) bool {
	return rote.Discipline == "" || c.biomancer() && isBiomancy(rote.Discipline) ||
		slices.ContainsFunc(c.disciplines(), func(known string) bool { return words.Same(known, rote.Discipline) })
}

// isHealing is true of a Biomancer's Major power that takes its risk from the Biomantic Healing deck.
func (c *Character) isHealing(rote deck.Rote) bool {
	return rote.Major && c.biomancer() && rote.Deck != "" && rote.Deck == c.Deck.Healing().ID
}

var roteField = form.Choice("rote", "Rote")

var roteAction = action{
	Name: "rote", Title: "Use a Rote",
	Ask: func(f *form.Form, c *Character) deed {
		id := askAmong(f, roteField, form.Options(c.Deck.Rotes, func(rote deck.Rote) form.Option {
			option := form.Labelled(rote.ID, rote.Name)
			if !c.knows(rote) {
				option.Barred = "is a Rote of " + rote.Discipline + ", which you do not know"
			}
			return option
		}))
		u := use{willing: willingField.Ask(f), withoutWill: c.askWithoutWill(f)}
		return func(p *play) error {
			at := slices.IndexFunc(c.Deck.Rotes, func(rote deck.Rote) bool { return rote.ID == id })
			if at < 0 {
				return fault.New("The Game Team's file has no Rotes").Fix("Enter a Major or a Minor power")
			}
			return useRote(p, c.Deck.Rotes[at], u)
		}
	},
}

// useRote judges a Rote by the Will that the psyker had before paying for it.
func useRote(p *play, rote deck.Rote, u use) error {
	c := p.State
	if short := c.lacksFor(rote.Cost); short != "" {
		return fault.New("%s", short).Under(disciplinesClause).
			Fix("If the Game Team allows it, enter it as a plain %s power", rote.Power())
	}
	switch {
	case c.isHealing(rote):
		u.healings = 1
	case rote.Major:
		u.majors = 1
	default:
		u.minors = 1
	}
	if err := u.enter(p); err != nil {
		return err
	}
	p.Title = "Used " + words.Marked(rote.Name, rote.Sample)
	c.apply(p.Table, disciplinesClause, "Its cost", rote.Cost)
	if rote.Deck != "" && u.healings == 0 {
		c.drawFurther(p.Table, disciplinesClause, c.Deck.FurtherDeck(rote.Deck), 1)
	}
	return nil
}

// roteCard shows a Rote. deckName is that of the further deck which it draws from, if any.
func roteCard(rote deck.Rote, deckName string) board.Card {
	card := board.Card{ID: rote.ID, Title: rote.Name, Subtitle: rote.Power() + " power", Text: lines(rote.Text)}
	if rote.Discipline != "" {
		card.Subtitle += " of " + rote.Discipline
	}
	card.Tags.If(len(rote.Cost) > 0, board.Warning, "Cost: "+rote.Cost.Cost())
	card.Tags.If(deckName != "", board.Warp, "Draws from "+deckName)
	card.Tags.If(rote.Sample, "", "Sample")
	return card
}

// roteGroups are a button for each Rote that the psyker knows, and then their words, folded away.
func (c *Character) roteGroups() []board.Group {
	buttons, texts := board.Group{Title: "Rotes"}, board.Group{Title: "What the Rotes do", Folded: true}
	var others []string
	for _, rote := range c.Deck.Rotes {
		if !c.knows(rote) {
			if !slices.Contains(others, rote.Discipline) && !words.Same(rote.Discipline, astropathy) {
				others = append(others, rote.Discipline)
			}
			continue
		}
		button := roteAction.Button(rote.Name, roteField.Is(rote.ID)).In(board.Row).
			Showing(strings.TrimSuffix(rote.Power()+", "+rote.Cost.Cost(), ", "))
		if button.Barred = c.lacksFor(rote.Cost); c.Will.Now > 0 && costInWill(rote) == c.Will.Now {
			button.Confirm = lastWill
		}
		buttons.Buttons = append(buttons.Buttons, button)
		texts.Cards = append(texts.Cards, roteCard(rote, c.Deck.FurtherDeck(rote.Deck).Name))
	}
	if len(others) > 0 && !slices.ContainsFunc(c.Deck.Rotes, c.isOfMainDiscipline) {
		buttons.Note = "The Game Team lists Rotes for " + words.And(others) + ", and your Discipline is " +
			cmp.Or(c.Discipline, "not set") + ". Correct it under More if that is wrong."
	}
	return slices.DeleteFunc([]board.Group{buttons, texts}, func(g board.Group) bool {
		return len(g.Buttons)+len(g.Cards)+len(g.Note) == 0
	})
}

func (c *Character) isOfMainDiscipline(rote deck.Rote) bool {
	return rote.Discipline != "" && !words.Same(rote.Discipline, astropathy) && c.knows(rote)
}

func costInWill(rote deck.Rote) (will int) {
	for _, change := range rote.Cost {
		if change.Of == deck.Will {
			will -= change.By
		}
	}
	return will
}
