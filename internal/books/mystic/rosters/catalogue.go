package rosters

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// mostChoices bounds the options of one unit, which links multiply. A real unit has up to about 400.
const mostChoices = 5000

// usualLimit is the size of game for which a catalogue is read. It is the first at which Lords are on offer.
var usualLimit = battlescribe.Cost{Name: "pts", TypeID: "points", Value: 2000}

// Catalogue is an army book from which units can be picked. It is not safe for concurrent use.
type Catalogue struct {
	document *battlescribe.Document
	library  *battlescribe.Library
	// books has one for each kind of army that it can make, with the usual one first.
	books []*book
}

// NewCatalogue opens a catalogue, which the library must hold.
func NewCatalogue(document *battlescribe.Document, library *battlescribe.Library) Catalogue {
	c := Catalogue{document: document, library: library}
	for _, force := range library.NewForces(document.ID, usualLimit) {
		b := newBook(force)
		b.lores = func() []lore { return c.sharedLores(force) }
		c.books = append(c.books, b)
	}
	return c
}

// Choice is an option, or a group of options, that a unit offers.
type Choice struct {
	// ID is its key in Picks.
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Points float64 `json:"points"`
	// Count, Min and Max are for each of what it belongs to. Max is -1 for no limit.
	Count int  `json:"count"`
	Min   int  `json:"min"`
	Max   int  `json:"max"`
	Group bool `json:"group,omitempty"`
	// Depth is how many choices it lies under. What lies under a choice follows it.
	Depth int `json:"depth"`
}

// Picks says how many of each Choice are wanted. What it leaves out is at its minimum.
type Picks = map[string]int

// Picked is one entry of a catalogue with its options chosen.
type Picked struct {
	// Units has the unit, and then any detachments.
	Units   []convert.FantasyUnit `json:"units"`
	Choices []Choice              `json:"choices"`
	// Spells are those that its wizard has or could pick.
	Spells []convert.FantasySpell `json:"spells,omitempty"`
}

var revision = words.Pattern(`\s*-\s*V[\d.]+\s*$`)

// PriceList is every unit at its smallest, with only compulsory options, and the id by which each can be picked.
func (c Catalogue) PriceList() (list convert.FantasyArmy, ids []string, err error) {
	type listed struct {
		convert.FantasyUnit
		id string
	}
	var all []listed
	list = convert.FantasyArmy{Name: revision.ReplaceAllString(c.document.Name, ""), PriceList: true}
	for _, option := range c.books[0].force.OwnOptions() {
		if !option.MayShow() {
			continue
		}
		picked, err := c.Pick(option.ID(), nil)
		if err != nil {
			return list, nil, err
		}
		if list.Spells = withLores(list.Spells, picked.Spells); len(picked.Units) > 0 {
			picked.Units[0].Offers = offersAmong(picked.Choices)
			all = append(all, listed{picked.Units[0], option.ID()})
		}
	}
	rank := func(l listed) int { return slices.Index(convert.Categories, convert.Category(l.Category)) }
	slices.SortStableFunc(all, func(a, b listed) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name), cmp.Compare(a.id, b.id))
	})
	for _, l := range all {
		list.Units, ids = append(list.Units, l.FantasyUnit), append(ids, l.id)
	}
	if bare := list.WithoutStats(); 2*bare > len(all) {
		list.Notes = []string{fmt.Sprintf("This catalogue has names and prices, but no stat lines for %d of its %d "+
			"units, so they cannot be converted. Use an 8th-edition catalogue, or supply their stats.", bare, len(all))}
	} else {
		list.Notes = lackNotes(c.library, c.document.ID)
	}
	return list, ids, nil
}

// offersAmong lists the priced options that could still be taken, but for magic items.
func offersAmong(choices []Choice) (offers []convert.Gear) {
	skipUnder := -1
	for _, choice := range choices {
		if skipUnder >= 0 && choice.Depth > skipUnder {
			continue
		}
		offer := convert.Gear{Name: choice.Name, Points: choice.Points}
		if skipUnder = -1; magicGroup.In(choice.Name) || bannerWords.In(choice.Name) && choice.Group {
			skipUnder = choice.Depth
		} else if offer.Points > 0 && choice.Count != choice.Max && !slices.Contains(offers, offer) {
			offers = append(offers, offer)
		}
	}
	slices.SortStableFunc(offers, func(a, b convert.Gear) int { return cmp.Compare(a.Name, b.Name) })
	return offers
}

// offering finds a unit in the first kind of army that may have it, or else in the usual one.
func (c Catalogue) offering(id string) (b *book, option *battlescribe.Node) {
	for _, other := range c.books {
		found := battle.First(other.force.Options(), func(o *battlescribe.Node) bool { return o.ID() == id })
		if found != nil && !found.Hidden() {
			return other, found
		}
		if option == nil {
			b, option = other, found
		}
	}
	return b, option
}

// Pick builds one entry with the wanted options.
func (c Catalogue) Pick(id string, picks Picks) (picked Picked, err error) {
	b, option := c.offering(id)
	if option == nil {
		return picked, fault.NotFound.New("The catalogue has no unit with the id %q", words.Shorten(id)).
			Fix("Pick the unit again")
	}
	general := b.generalFor(option)
	if general != nil {
		defer general.Remove()
	}
	selection, choices := choose(option, picks)
	defer selection.Remove()
	if len(choices) > mostChoices {
		return picked, fault.TooLarge.New("Through its links, %q has more than the limit of %d options",
			words.Shorten(option.Name()), mostChoices).Fix("Mend the catalogue, or convert a roster made from it")
	}
	picked.Units, picked.Spells = b.read(selection)
	if general != nil && len(picked.Units) > 0 {
		picked.Units[0].Assumed = append(picked.Units[0].Assumed,
			"Its category depends on the army's general, who is taken to be one such as "+general.Name()+".")
	}
	picked.Choices = make([]Choice, len(choices))
	for i, choice := range choices {
		limits, isGroup := choice.Limits, choice.Option.Entry.Kind == battlescribe.Group
		if limits.Grows && choice.Option.Entry.Type == "model" {
			limits.Max = unlimited
		}
		picked.Choices[i] = Choice{
			ID: choice.Path, Name: convert.CleanName(choice.Option.Name()), Points: choice.Option.Costs().Points(),
			Count: choice.Count, Min: limits.Min, Max: limits.Max, Group: isGroup, Depth: choice.Depth,
		}
	}
	return picked, selection.Army().Err()
}

// choose adds what some files forget to make compulsory: a unit's own free steed, a wizard's one free level, and any
// models at all.
func choose(option *battlescribe.Node, picks Picks) (*battlescribe.Node, []battlescribe.Choice) {
	models := ""
	wanted := func(path string, o *battlescribe.Node) int {
		if path == models || isGiven(o) {
			return max(1, picks[path])
		}
		return picks[path]
	}
	selection, choices := option.Build(wanted)
	first := slices.IndexFunc(choices, func(c battlescribe.Choice) bool {
		name := c.Option.Entry.Name
		return c.Option.Costs().Points() > 0 && (c.Option.Entry.Type == "model" || likeness(name, option.Name()) > 0.5)
	})
	if selection.Total("points") > 0 || first < 0 {
		return selection, choices
	}
	selection.Remove()
	models = choices[first].Path
	return option.Build(wanted)
}

func isGiven(option *battlescribe.Node) bool {
	if option.Entry.Costs.Points() != 0 {
		return false
	}
	if option.Group == nil {
		return bareSteed.In(option.Entry.Name)
	}
	return len(option.Group.Options()) == 1 && wizardLevelTag.In(option.Entry.Name) && option.Costs().Points() == 0
}

// IsFortyK recognises a 40k catalogue by its weapons, which have AP. Catalogues do not name their game.
func IsFortyK(document *battlescribe.Document) bool {
	hasAP := func(p battlescribe.Profile) bool { return p.Get("AP") != "" && p.Get("Type") != "" }
	for _, top := range slices.Concat(document.Entries, document.Shared) {
		for entry := range top.Walk() {
			if slices.ContainsFunc(entry.Profiles, hasAP) {
				return true
			}
		}
	}
	return slices.ContainsFunc(document.SharedProfiles, hasAP)
}
