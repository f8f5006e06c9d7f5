package datasheet

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/fault"
)

// This file makes a roster of a catalogue. It heeds plain minimums and defaults, and of the modifiers only those
// that hide an option.

// Links may form a cycle or fan out, so there are limits. A real catalogue stays far within them.
const (
	mostDepth   = 12
	mostOptions = 500_000
	mostCopies  = 1000
)

// Smallest is a roster with one of everything that a catalogue offers, each with only what it must take.
// The library must hold the catalogue.
func Smallest(library *battlescribe.Library, catalogue *battlescribe.Document) (*battlescribe.Document, error) {
	p := picker{library: library, catalogue: catalogue.ID}
	force := &battlescribe.Force{Name: "Unbound Army", CatalogueID: catalogue.ID, CatalogueName: catalogue.Name}
	for _, offered := range catalogue.Entries {
		if entry := library.Resolve(catalogue.ID, offered); entry.Kind == battlescribe.Option {
			force.Selections = append(force.Selections, p.take(entry, 1, 0))
		}
	}
	if p.seen > mostOptions {
		return nil, fault.TooLarge.New("Its units have more than the limit of %d options", mostOptions).
			Fix("Give a roster that was made from it")
	}
	return &battlescribe.Document{
		Kind: battlescribe.Roster, ID: catalogue.ID, Name: catalogue.Name, Version: catalogue.Version,
		Forces: []*battlescribe.Force{force},
	}, nil
}

type picker struct {
	library   *battlescribe.Library
	catalogue string
	seen      int
}

func (p *picker) take(option *battlescribe.Entry, number, depth int) *battlescribe.Entry {
	taken := Alone.Shown(option)
	taken.Kind, taken.EntryID, taken.Number = battlescribe.Selection, option.ID, min(number, mostCopies)
	taken.Children, _ = p.fill(option, taken.Number, 0, depth+1)
	return taken
}

// fill takes what each of some owners must from an entry or a group, and then its default, up to a number wanted.
func (p *picker) fill(from *battlescribe.Entry, owners, wanted, depth int) (taken []*battlescribe.Entry, count int) {
	if p.seen += len(from.Children); depth > mostDepth || p.seen > mostOptions {
		return nil, 0
	}
	var options []*battlescribe.Entry
	for _, child := range from.Children {
		switch option := p.library.Resolve(p.catalogue, child); {
		case Alone.Withholds(option) || option.Kind == battlescribe.Link:
		case from.DefaultID != "" && (child.ID == from.DefaultID || option.ID == from.DefaultID):
			options = slices.Insert(options, 0, option)
		default:
			options = append(options, option)
		}
	}
	for _, option := range options {
		wanted -= Least(option)
	}
	for _, option := range options {
		number := Least(option)
		extra := max(0, min(wanted, most(option)-number))
		number, wanted = number+extra, wanted-extra
		if option.Kind == battlescribe.Group {
			inner, n := p.fill(option, owners, number, depth+1)
			taken, count, wanted = append(taken, inner...), count+n, wanted-max(0, n-number)
		} else if number > 0 {
			taken, count = append(taken, p.take(option, number*owners, depth)), count+number
		}
	}
	return taken, count
}

// Least is how many of an option its owner must take.
func Least(option *battlescribe.Entry) int { return slices.Max(append(limits(option, "min"), 0)) }

func most(option *battlescribe.Entry) int {
	return slices.Min(append(limits(option, "max"), mostCopies))
}

func limits(option *battlescribe.Entry, kind string) (values []int) {
	for _, c := range option.Constraints {
		onOwner := c.Field == "selections" &&
			(cmp.Or(c.Scope, "parent") == "parent" || c.Scope == "self" && option.Kind == battlescribe.Group)
		if c.Type == kind && onOwner && !c.Percent && c.Value >= 0 {
			values = append(values, int(min(c.Value, mostCopies)))
		}
	}
	return values
}

// Offered lists the profiles of all that could be picked under an entry of a catalogue, at any depth.
func Offered(library *battlescribe.Library, catalogueID, entryID string) (profiles []battlescribe.Profile) {
	opened := map[string]bool{}
	for queue := []*battlescribe.Entry{library.Entry(catalogueID, entryID)}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == nil {
			continue
		}
		// An option that is hidden for good has no modifier to reveal it.
		option := library.Resolve(catalogueID, queue[0])
		if !opened[option.ID] && (!option.Hidden || option.Modifiers != nil) {
			opened[option.ID] = true
			profiles, queue = append(profiles, option.Profiles...), append(queue, option.Children...)
		}
	}
	return profiles
}
