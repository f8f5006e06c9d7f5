package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	catalogued "github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/words"
)

type datasheet struct {
	catalogue *battlescribe.Document
	entry     *battlescribe.Entry
	// lacks speaks of the force that it has been found for.
	lacks catalogued.Lacks
}

// datasheetsOf indexes a library's units by name, since exports have no ids and ids change between revisions.
func datasheetsOf(library *battlescribe.Library) map[string][]*datasheet {
	index := map[string][]*datasheet{}
	for _, catalogue := range library.Documents() {
		for _, offered := range catalogue.Entries {
			entry := library.Resolve(catalogue.ID, offered)
			key := datasheetKey(entry.Name)
			index[key] = append(index[key], &datasheet{catalogue: catalogue, entry: entry})
		}
	}
	return index
}

var datasheetTag = words.Pattern(`\[.*?\]|\((?i:index|legends|fw|beta)\)`)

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

// datasheet looks in the selection's own catalogue and the game system. A Captain or a Daemon Prince differs
// from book to book, so another catalogue's is used only if the list names no catalogue and there is just one.
func (r *Reader) datasheet(force *battlescribe.Force, selection *battlescribe.Entry) *datasheet {
	sheets := r.datasheets()[datasheetKey(selection.Name)]
	for _, sheet := range sheets {
		if isFor(sheet.catalogue, force) {
			return r.inForce(*sheet, force)
		}
	}
	anyBook := force.CatalogueName == "" || isYnnariCharacter(selection.Name)
	if len(sheets) == 1 && (anyBook || sheets[0].catalogue.Kind == battlescribe.GameSystem) {
		return r.inForce(*sheets[0], force)
	}
	return nil
}

// isFor reports whether a force is from a catalogue. A typed list may say "Astra Militarum" with no "Imperium - ".
func isFor(catalogue *battlescribe.Document, force *battlescribe.Force) bool {
	_, book, _ := strings.Cut(catalogue.Name, " - ")
	return catalogue.ID == force.CatalogueID || words.Same(catalogue.Name, force.CatalogueName) ||
		force.CatalogueID == "" && book != "" && words.Same(book, force.CatalogueName)
}

// inForce goes by names, as an export has no ids. It cannot tell that a force lacks a category.
func (r *Reader) inForce(sheet datasheet, force *battlescribe.Force) *datasheet {
	sheet.lacks = func(id string) bool {
		wanted := r.library.Entry(sheet.catalogue.ID, id)
		if wanted == nil {
			return false
		}
		own := r.library.Resolve(sheet.catalogue.ID, wanted).Name
		return !slices.ContainsFunc(force.Selections, func(selection *battlescribe.Entry) bool {
			return chooses(selection, func(name string) bool { return words.Same(name, own) })
		})
	}
	return &sheet
}

// fill gives an exported selection, and the options chosen under it, the keywords, profiles and rules of its datasheet.
func (r *Reader) fill(sheet *datasheet, selection *battlescribe.Entry) {
	_, hasRole := selection.Primary()
	for _, category := range sheet.entry.Categories {
		category.Primary = category.Primary && !hasRole
		selection.Categories = append(selection.Categories, category)
	}
	selection.Type = sheet.entry.Type
	shown := sheet.lacks.Shown(sheet.entry)
	selection.Profiles = append(selection.Profiles, shown.Profiles...)
	selection.Rules = append(selection.Rules, shown.Rules...)
	r.addCompulsory(sheet, selection)
	for _, child := range selection.Children {
		if option := r.option(sheet.catalogue.ID, sheet.entry, child.Name); option != nil {
			r.fill(&datasheet{sheet.catalogue, option, sheet.lacks}, child)
		}
	}
}

// option finds a named option under an entry, the nearest first. Links may form a cycle, so none is opened twice.
func (r *Reader) option(catalogueID string, under *battlescribe.Entry, name string) *battlescribe.Entry {
	opened := map[*battlescribe.Entry]bool{}
	for queue := slices.Clone(under.Children); len(queue) > 0; queue = queue[1:] {
		target := queue[0]
		if target.Kind == battlescribe.Link {
			target = r.library.Entry(catalogueID, target.TargetID)
		}
		if target == nil || opened[target] {
			continue
		}
		if target.Kind != battlescribe.Group && words.Same(target.Name, name) {
			return r.library.Resolve(catalogueID, queue[0])
		}
		opened[target] = true
		queue = append(queue, target.Children...)
	}
	return nil
}

// addCompulsory adds the abilities and the psyker's profile of options that must be taken, where an export omits them.
func (r *Reader) addCompulsory(sheet *datasheet, selection *battlescribe.Entry) {
	for _, child := range sheet.entry.Children {
		option := sheet.lacks.Shown(r.library.Resolve(sheet.catalogue.ID, child))
		named := func(name string) bool { return words.Same(name, option.Name) }
		if option.Kind != battlescribe.Option || sheet.lacks.Withholds(option) || !catalogued.IsCompulsory(option) ||
			isModel(option) || holds(option, "Weapon") || chooses(selection, named) {
			continue
		}
		selection.Profiles = append(selection.Profiles, option.Profiles...)
		selection.Rules = append(selection.Rules, option.Rules...)
	}
}

// PowersIn reads the powers among some profiles, but for Smite.
func PowersIn(profiles []battlescribe.Profile) []Power {
	var p Psyker
	p.readPowers(&battlescribe.Entry{Profiles: profiles}, 1)
	return p.Powers
}
