package army

import (
	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// Identified copies an export with the ids of its catalogues and datasheets, as far as their names tell them,
// and with each unit in a selection of its own. It gives any other roster as it is.
func (r *Reader) Identified(roster *battlescribe.Document) *battlescribe.Document {
	if !IsExport(roster) {
		return roster
	}
	identified := *roster
	identified.Forces = r.identify(roster.Forces)
	return &identified
}

func (r *Reader) identify(forces []*battlescribe.Force) (identified []*battlescribe.Force) {
	for _, listed := range forces {
		force := *listed
		force.Selections, force.Forces = nil, r.identify(listed.Forces)
		for _, catalogue := range r.library.Documents() {
			if catalogue.Kind == battlescribe.Catalogue && isFor(catalogue, listed) {
				force.CatalogueID = catalogue.ID
			}
			for _, kind := range catalogue.ForceEntries {
				if catalogue.Kind == battlescribe.GameSystem && words.Same(typeOf(kind.Name), typeOf(listed.Name)) {
					force.EntryID = kind.ID
				}
			}
		}
		for _, line := range listed.Selections {
			unit := *line
			if copiesOf(line) > 1 {
				unit = *line.Share()
			} else if roleOf(line) != NoRole {
				// The number is one of models.
				unit.Number = 1
			}
			if sheet := r.datasheet(listed, line); sheet != nil {
				unit.EntryID = sheet.entry.ID
			}
			for range min(copiesOf(line), maxUnits) {
				force.Selections = append(force.Selections, &unit)
			}
		}
		identified = append(identified, &force)
	}
	return identified
}

// RoleAmong is the battlefield role that some categories give.
func RoleAmong(categories []battlescribe.Category) Role {
	return roleOf(&battlescribe.Entry{Categories: categories})
}
