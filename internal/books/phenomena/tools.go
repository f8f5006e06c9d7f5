package phenomena

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	examples "github.com/perils-referee/perils/examples/phenomena"
	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var checkTool = rulebook.Tool{
	Name: "check", Title: "Check and share a deck",
	Help: "Checks a deck against the 25/50/25 mix, and makes a link, a handout and a file that pass it to players.",
}.Asking(func(f *form.Form) rulebook.Job {
	given, handout := deckField.Ask(f), rulebook.AskPaper(f, board.Sheet)
	return func(context.Context, rulebook.Rulings) (rulebook.Output, error) {
		d, err := deck.Read(given)
		if err != nil {
			return rulebook.Output{}, err
		}
		data, err := d.YAML()
		file := textfile.File{Name: cmp.Or(words.Slug(d.Name), "deck") + ".yaml", Data: data}
		shown := overview(d, d.Name+" is ready to play")
		shown.Tabs = listing(d)
		handout.Title, handout.Note = d.Name, "Start your scenes in perils with this deck."
		handout.Cards = []board.Card{{ID: "mix", Title: words.Count(d.Counts().Total(), "card"), Stats: shown.Stats}}
		return rulebook.Output{Board: shown, File: &file, Printout: handout, Invite: deckInput(file)}, err
	}
})

var templateTool = rulebook.Tool{
	Name: "template", Title: "Start a deck of your own",
	Help: "Gives a deck file to edit, in a spreadsheet or a text editor.",
}.Asking(func(f *form.Form) rulebook.Job {
	csv, yaml := form.Labelled("csv", "CSV, for a spreadsheet"), form.Labelled("yaml", "YAML, for a text editor")
	format := form.Choice("format", "Format", csv, yaml).OrFirst().Ask(f)
	full := form.YesNo("full", "Start from the 40 sample cards").Ask(f)
	team := form.YesNo("rotes", "Start from the sample with Rotes, further decks and a counter").Ask(f)
	return func(context.Context, rulebook.Rulings) (rulebook.Output, error) {
		file := examples.Starter()
		switch {
		case full && team:
			return rulebook.Output{}, fault.New("Those are two different samples").Fix("Choose one")
		case full:
			file = examples.Deck()
		case team:
			file = examples.Team()
		}
		d, err := deck.Read(file)
		if file.Name = "our-deck." + format; format == csv.ID {
			file.Data = d.CSV()
		}
		shown := overview(d, "Put your own cards in place of the samples, then check the deck")
		return rulebook.Output{Board: shown, File: &file}, err
	}
})

var printTool = rulebook.Tool{
	Name: "print", Title: "Print a deck",
	Help: "Sets the cards at 63 by 88 mm, to fit standard sleeves, with lines to cut along. " +
		"It can save ink, and use A4 or US Letter.",
}.Asking(func(f *form.Form) rulebook.Job {
	given, printout := deckField.Ask(f), rulebook.AskPaper(f, board.Sleeves)
	return func(context.Context, rulebook.Rulings) (rulebook.Output, error) {
		d, err := deck.ReadCards(given)
		if err != nil {
			return rulebook.Output{}, err
		}
		printout.Title = d.Name
		for _, each := range append([]deck.Deck{d}, d.Further...) {
			for _, card := range each.Cards {
				copies := slices.Repeat([]board.Card{deckCard(card.ID, card)}, card.Copies)
				printout.Cards = append(printout.Cards, copies...)
			}
		}
		shown := overview(d, d.Name+": "+words.Count(len(printout.Cards), "card")+" to print at actual size")
		// A few cards may be printed to replace lost ones, so a wrong mix only warns.
		if wrong := d.CheckMix(); wrong != nil {
			shown.Alerts = append(shown.Alerts, board.Alert{Text: wrong.Error(), Tone: board.Warning})
		}
		return rulebook.Output{Board: shown, Printout: printout}, nil
	}
})

// overview shows a deck's mix, and anything that its owner should know.
func overview(d deck.Deck, headline string) board.Board {
	shown, counts := board.Board{Headline: headline}, d.Counts()
	for _, kind := range deck.Kinds {
		share := words.Percent(float64(counts[kind]) / float64(max(1, counts.Total())))
		stat := board.Stat{Label: kind.String(), Value: fmt.Sprint(counts[kind]), Note: share, Tone: tones[kind]}
		shown.Stats = append(shown.Stats, stat)
	}
	for _, note := range d.Notes {
		shown.Alerts = append(shown.Alerts, board.Alert{Text: note, Tone: board.Warning})
	}
	if d.AnyMix {
		const note = "This file opts out of the mix of 25% clear, 50% Phenomena and 25% Perils."
		shown.Alerts = append(shown.Alerts, board.Alert{Text: note})
	}
	if hasSamples(d) {
		const note = "Cards marked as samples are our inventions, and are not official."
		shown.Alerts = append(shown.Alerts, board.Alert{Text: note})
	}
	return shown
}

func hasSamples(d deck.Deck) bool {
	return slices.ContainsFunc(d.Cards, func(card deck.Card) bool { return card.Sample })
}

// listing shows every card by kind, and whatever else the file holds.
func listing(d deck.Deck) []board.Tab {
	listed := func(card deck.Card) board.Card {
		shown := deckCard(card.ID, card)
		shown.Tags.If(card.Copies > 1, "", fmt.Sprintf("%d copies", card.Copies))
		return shown
	}
	groups := make([]board.Group, len(deck.Kinds))
	for _, card := range d.Cards {
		groups[card.Kind].Title = subtitles[card.Kind]
		groups[card.Kind].Cards = append(groups[card.Kind].Cards, listed(card))
	}
	for _, further := range d.Further {
		group := board.Group{Title: further.Name, Note: words.Count(further.Counts().Total(), "card")}
		for _, card := range further.Cards {
			group.Cards = append(group.Cards, listed(card))
		}
		groups = append(groups, group)
	}
	rotes, counters := board.Group{Title: "Rotes"}, board.Group{Title: "Counters"}
	for _, rote := range d.Rotes {
		rotes.Cards = append(rotes.Cards, roteCard(rote, d.FurtherDeck(rote.Deck).Name))
	}
	for _, counter := range d.Counters {
		start := Counter{Now: counter.Start, Most: counter.Most}
		counters.Stats = append(counters.Stats, board.Stat{Label: counter.Name, Value: start.String()})
	}
	groups = slices.DeleteFunc(append(groups, rotes, counters), func(g board.Group) bool {
		return len(g.Cards)+len(g.Stats) == 0
	})
	return []board.Tab{{ID: "cards", Title: "Cards", Groups: groups}}
}
