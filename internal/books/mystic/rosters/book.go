package rosters

import (
	"slices"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// book is what holds for all the units of one force's catalogue.
type book struct {
	force *battlescribe.Node
	// marksSpecials is true of a catalogue that has a category for its special characters.
	marksSpecials bool
	// hasCore is nil until it is needed.
	hasCore *bool
	// lores are the shared ones, found when a wizard first needs them.
	lores func() []lore
	// armoury is found when a character first needs it.
	armoury func() armoury
}

func newBook(force *battlescribe.Node) *book {
	b := &book{force: force, lores: sync.OnceValue(func() []lore { return loresIn(force.Shared()) })}
	b.armoury = sync.OnceValue(func() armoury { return armouryIn(force.Shared()) })
	for _, option := range force.Options() {
		for _, category := range option.Entry.Categories {
			b.marksSpecials = b.marksSpecials || specialTag.In(category.Name)
		}
	}
	return b
}

// read turns a top-level selection into units, with the spells that its wizard has or could pick.
func (b *book) read(selection *battlescribe.Node) ([]convert.FantasyUnit, []convert.FantasySpell) {
	root := nodeOf(selection, nil)
	if specialTag.In(root.categories...) {
		b.armoury().mark(root)
	}
	// A catalogue may waive a price under some bargain of its own, which a conversion does not share.
	waived := !root.listed && root.total() == 0 && selection.Entry.Costs.Points() > 0
	if waived {
		root.cost = selection.Entry.Costs.Points()
	}
	units, spells := build(root, "", b.marksSpecials)
	if waived && len(units) > 0 {
		units[0].Assumed = append(units[0].Assumed, "The catalogue makes it free here, so its usual price is used.")
	}
	if len(units) == 0 || !convert.IsWizard(units[0]) {
		return units, spells
	}
	wizard, lores := &units[0], loresIn(selection.Options())
	if lores == nil && wizard.Spells == nil && !convert.Known().Names.OwnMagic.In(wizard.Name) {
		if lores = b.lores(); lores != nil && wizard.Lore == "" {
			wizard.Assumed = append(wizard.Assumed, "The file does not say which lores it may use, so all are offered.")
		}
	}
	var offered []convert.FantasySpell
	for _, l := range lores {
		wizard.Lores, offered = append(wizard.Lores, l.name), append(offered, l.spells...)
	}
	// The catalogue knows which lore a spell is of, and its number there.
	return units, withSpells(offered, spells)
}

func categoryOf(n *battlescribe.Node) convert.Category {
	primary, _ := (&battlescribe.Entry{Categories: n.Categories()}).Primary()
	return convert.ReadCategory(primary.Name)
}

// generalFor adds a general under whom a unit is Core, in a book that has no Core without one. It is nil if there is
// no need, or none will do.
func (b *book) generalFor(unit *battlescribe.Node) *battlescribe.Node {
	options := b.force.OwnOptions()
	isCore := func(n *battlescribe.Node) bool { return categoryOf(n) == convert.Core && !n.Hidden() }
	if b.hasCore == nil {
		b.hasCore = new(slices.ContainsFunc(options, isCore))
	}
	if *b.hasCore || categoryOf(unit) == "" || categoryOf(unit).IsCharacter() {
		return nil
	}
	for _, option := range options {
		if !categoryOf(option).IsCharacter() || option.Hidden() {
			continue
		}
		general := option.Take(1)
		for rank := range general.AllOptions() {
			if generalTag.In(rank.Entry.Name) {
				rank.Take(1)
			}
		}
		if isCore(unit) {
			return general
		}
		general.Remove()
	}
	return nil
}
