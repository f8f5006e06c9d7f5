package rosters

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Links multiply options, so they are bounded. A real unit's go 8 deep and number about 400.
const (
	deepest     = 32
	mostChoices = 5000
	// mostListed bounds all the units of a price list together.
	mostListed = 100_000
)

// Catalogue is an army book from which units can be picked.
type Catalogue struct {
	document *battlescribe.Document
	library  *battlescribe.Library
}

// NewCatalogue opens a catalogue. The others, such as its game system, are looked in for whatever it links to.
func NewCatalogue(document *battlescribe.Document, others ...*battlescribe.Document) Catalogue {
	return Catalogue{document, battlescribe.NewLibrary(append(slices.Clone(others), document)...)}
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
}

var revision = regexp.MustCompile(`\s*-\s*V[\d.]+\s*$`)

// PriceList is every unit at its smallest, with only compulsory options, and the id by which each can be picked.
func (c Catalogue) PriceList() (list convert.FantasyArmy, ids []string, err error) {
	type listed struct {
		convert.FantasyUnit
		id string
	}
	var all []listed
	options := 0
	for _, entry := range c.document.Entries {
		picked, looked, err := c.pick(entry, nil)
		if err != nil {
			return list, nil, err
		}
		if options += looked; options > mostListed {
			return list, nil, fault.TooLarge.New(
				"Through their links, the catalogue's units have more than the limit of %d options", mostListed).
				Fix("Convert a roster made from it")
		}
		if len(picked.Units) > 0 {
			all = append(all, listed{picked.Units[0], entry.ID})
		}
	}
	rank := func(l listed) int { return slices.Index(convert.Categories, convert.Category(l.Category)) }
	slices.SortStableFunc(all, func(a, b listed) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Name, b.Name), cmp.Compare(a.id, b.id))
	})
	list = convert.FantasyArmy{Name: revision.ReplaceAllString(c.document.Name, ""), PriceList: true}
	for _, l := range all {
		list.Units, ids = append(list.Units, l.FantasyUnit), append(ids, l.id)
	}
	switch bare := list.WithoutStats(); {
	case 2*bare > len(all):
		list.Notes = []string{fmt.Sprintf("This catalogue has names and prices, but no stat lines for %d of its %d "+
			"units, so they cannot be converted. Use an 8th-edition catalogue, or supply their stats.", bare, len(all))}
	case slices.ContainsFunc(all, func(l listed) bool { return l.Category == "" }):
		list.Notes = []string{
			"Some categories are named only in the catalogue's game system. Add its .gst or .gstz file.",
		}
	}
	return list, ids, nil
}

// Pick builds one entry with the wanted options.
func (c Catalogue) Pick(id string, picks Picks) (Picked, error) {
	i := slices.IndexFunc(c.document.Entries, func(e *battlescribe.Entry) bool { return e.ID == id })
	if i < 0 {
		return Picked{}, fault.NotFound.New("The catalogue has no unit with the id %q", words.Shorten(id)).
			Fix("Pick the unit again")
	}
	picked, _, err := c.pick(c.document.Entries[i], picks)
	return picked, err
}

// pick also says how many options it looked at.
func (c Catalogue) pick(entry *battlescribe.Entry, picks Picks) (picked Picked, looked int, err error) {
	root, p := c.choose(entry, picks)
	if p.looked > mostChoices {
		name := words.Shorten(c.library.Resolve(c.document.ID, entry).Name)
		return picked, 0, fault.TooLarge.New(
			"Through its links, %q has more than the limit of %d options, or they go more than %d deep",
			name, mostChoices, deepest).Fix("Mend the catalogue, or convert a roster made from it")
	}
	units, _ := build(root, "")
	return Picked{Units: units, Choices: p.choices}, 1 + p.looked, nil
}

// choose makes two passes, because modifiers read what has been chosen.
func (c Catalogue) choose(entry *battlescribe.Entry, picks Picks) (root *node, p *picker) {
	p = &picker{chosen: tally{}}
	for range 2 {
		p = &picker{Catalogue: c, picks: picks, seen: p.chosen, chosen: tally{}, choices: []Choice{}}
		root = p.take(p.offer(entry, ""), nil, 1, nil, 0)
	}
	return root, p
}

type picker struct {
	Catalogue
	picks        Picks
	seen, chosen tally
	choices      []Choice
	// open has the ids of the entries being filled, and looked counts the options met.
	open   []string
	looked int
}

// offer is an entry as it stands at one place in a unit.
type offer struct {
	*battlescribe.Entry
	terms
	path   string
	linkID string
}

func (p *picker) offer(entry *battlescribe.Entry, path string) offer {
	resolved := p.library.Resolve(p.document.ID, entry)
	return offer{resolved, modified(resolved, p.seen), strings.TrimPrefix(path+"/"+entry.ID, "/"), entry.ID}
}

// offers lists what lies under an entry, in an order that does not depend on the schema.
func (p *picker) offers(parent offer, depth int) (offers []offer) {
	if p.looked += len(parent.Children); depth > deepest {
		p.looked += mostChoices
	}
	if p.looked > mostChoices {
		return nil
	}
	for _, child := range parent.Children {
		// A link back to an entry that holds it would never end.
		if child.Kind == battlescribe.Link && slices.Contains(p.open, child.TargetID) {
			continue
		}
		if o := p.offer(child, parent.path); o.Kind != battlescribe.Link && !o.hidden {
			offers = append(offers, o)
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(b.Kind, a.Kind), b.least-a.least,
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.linkID, b.linkID))
	})
	return offers
}

func (p *picker) take(o offer, parent *node, count int, groups []string, depth int) *node {
	n := newNode(o.Entry, parent)
	if n.number = count; parent != nil {
		n.number = min(count*parent.number, 100*convert.MaxModels)
	}
	n.cost, n.groups, n.limits = o.price*float64(n.number), groups, &o.limits
	p.chosen[o.ID] += n.number
	if o.linkID != o.ID {
		p.chosen[o.linkID] += n.number
	}
	if n.isModel {
		p.chosen["model"] += n.number
	}
	p.fill(o, n, nil, depth, 0)
	return n
}

// fill takes what is wanted or compulsory under an entry or group. A group that still needs more takes its default.
func (p *picker) fill(parent offer, n *node, groups []string, depth, needed int) (taken int) {
	p.open = append(p.open, parent.ID)
	defer func() { p.open = p.open[:len(p.open)-1] }()
	offers := p.offers(parent, depth)
	counts := make([]int, len(offers))
	for i, o := range offers {
		if o.Kind != battlescribe.Group {
			// Some files forget that a unit's own steed, which is free and in no group of choices, is compulsory.
			if len(groups) == 0 && o.price == 0 && bareSteed.In(o.Name) {
				offers[i].least = max(1, o.least)
			}
			counts[i] = min(max(offers[i].least, p.picks[o.path]), convert.MaxModels)
		}
		needed -= max(counts[i], p.pickedWithin(o))
	}
	if usual := usualChoice(parent.DefaultID, offers); needed > 0 && usual >= 0 {
		counts[usual] += needed
	}
	for i, o := range offers {
		isGroup := o.Kind == battlescribe.Group
		p.choices = append(p.choices, Choice{
			ID: o.path, Name: convert.CleanName(o.Name), Points: o.price,
			Count: counts[i], Min: o.least, Max: o.most, Group: isGroup, Depth: depth,
		})
		if isGroup {
			counts[i] = p.fill(o, n, append(slices.Clone(groups), o.Name), depth+1, max(o.least, counts[i]))
			p.chosen[o.ID] += counts[i]
		} else if counts[i] > 0 {
			n.children = append(n.children, p.take(o, n, counts[i], groups, depth+1))
		}
		taken += counts[i]
	}
	return taken
}

// pickedWithin counts the picks that lie in a group.
func (p *picker) pickedWithin(o offer) (count int) {
	for path, n := range p.picks {
		if o.Kind == battlescribe.Group && n > 0 && strings.HasPrefix(path, o.path+"/") {
			count += min(n, convert.MaxModels)
		}
	}
	return count
}

// usualChoice is the index of a group's default, or else of its cheapest option. It is -1 for an empty group.
func usualChoice(defaultID string, offers []offer) int {
	best := slices.IndexFunc(offers, func(o offer) bool { return o.ID == defaultID || o.linkID == defaultID })
	if best >= 0 {
		return best
	}
	for i, o := range offers {
		if best < 0 || o.Kind != battlescribe.Group && o.price < offers[best].price {
			best = i
		}
	}
	return best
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
