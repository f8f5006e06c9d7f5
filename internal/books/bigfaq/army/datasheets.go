package army

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// datasheets finds a library's units by name, since exports have no ids and ids change between revisions.
type datasheets struct {
	library *battlescribe.Library
	byName  func() map[string][]*datasheet
}

type datasheet struct {
	catalogue *battlescribe.Document
	entry     *battlescribe.Entry
}

func newDatasheets(library *battlescribe.Library) *datasheets {
	return &datasheets{library: library, byName: sync.OnceValue(func() map[string][]*datasheet {
		index := map[string][]*datasheet{}
		for _, catalogue := range library.Documents() {
			for _, offered := range catalogue.Entries {
				entry := library.Resolve(catalogue.ID, offered)
				key := datasheetKey(entry.Name)
				index[key] = append(index[key], &datasheet{catalogue, entry})
			}
		}
		return index
	})}
}

var datasheetTag = regexp.MustCompile(`\[.*?\]|\((?i:index|legends|fw|beta)\)`)

// datasheetKey drops what varies between revisions of the data: "The Visarch" and "Lone Wolf [Index]".
func datasheetKey(name string) string {
	if strings.ContainsAny(name, "[(") {
		name = datasheetTag.ReplaceAllString(name, "")
	}
	if len(name) > 4 && strings.EqualFold(name[:4], "the ") {
		name = name[4:]
	}
	return strings.TrimSuffix(words.Key(name), "s")
}

// find gives a selection's datasheet in its own catalogue or the game system. A Captain or a Daemon Prince differs
// from book to book, so another catalogue's is used only if the list names no catalogue and there is just one.
func (d *datasheets) find(force *battlescribe.Force, selection *battlescribe.Entry) *datasheet {
	if d.library == nil {
		return nil
	}
	sheets := d.byName()[datasheetKey(selection.Name)]
	for _, sheet := range sheets {
		if sheet.catalogue.ID == force.CatalogueID || Same(sheet.catalogue.Name, force.CatalogueName) {
			return sheet
		}
	}
	if len(sheets) == 1 && (force.CatalogueName == "" || sheets[0].catalogue.Kind == battlescribe.GameSystem || isYnnariCharacter(selection.Name)) {
		return sheets[0]
	}
	return nil
}

// fill gives an exported selection, and the options chosen under it, the keywords, profiles and rules of its datasheet.
func (d *datasheets) fill(sheet *datasheet, selection *battlescribe.Entry) {
	_, hasRole := selection.Primary()
	for _, category := range sheet.entry.Categories {
		category.Primary = category.Primary && !hasRole
		selection.Categories = append(selection.Categories, category)
	}
	selection.Type = sheet.entry.Type
	selection.Profiles = append(selection.Profiles, shown(sheet.entry.Profiles)...)
	selection.Rules = append(selection.Rules, sheet.entry.Rules...)
	for _, child := range selection.Children {
		if option := d.option(sheet.catalogue.ID, sheet.entry, child.Name); option != nil {
			d.fill(&datasheet{sheet.catalogue, option}, child)
		}
	}
}

// shown leaves out the profiles that only an option reveals.
func shown(profiles []battlescribe.Profile) []battlescribe.Profile {
	return slices.DeleteFunc(slices.Clone(profiles), func(p battlescribe.Profile) bool { return p.Hidden })
}

// option finds a named option under an entry, the nearest first. Links may form a cycle, so none is opened twice.
func (d *datasheets) option(catalogueID string, under *battlescribe.Entry, name string) *battlescribe.Entry {
	opened := map[*battlescribe.Entry]bool{}
	for queue := slices.Clone(under.Children); len(queue) > 0; queue = queue[1:] {
		target := queue[0]
		if target.Kind == battlescribe.Link {
			target = d.library.Entry(catalogueID, target.TargetID)
		}
		if target == nil || opened[target] {
			continue
		}
		if target.Kind != battlescribe.Group && Same(target.Name, name) {
			return d.library.Resolve(catalogueID, queue[0])
		}
		opened[target] = true
		queue = append(queue, target.Children...)
	}
	return nil
}
