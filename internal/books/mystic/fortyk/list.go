package fortyk

import (
	"errors"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/listing"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/fault"
)

// Is reports whether a roster or a catalogue is for 40k, and of an edition that can be fielded.
func Is(document *battlescribe.Document) bool {
	return army.IsFifth(document) || army.HasProfile(document, func(p battlescribe.Profile) bool {
		return p.Get("AP") != "" && p.Get("Strength") != "" && p.Get("Type") != "" ||
			p.Get("Unit Type") != "" && p.Get("Save") != "" && p.Get("M") == ""
	})
}

// Roster fields what it can of one.
func Roster(document *battlescribe.Document) troops.Force {
	f, fifth := troops.Force{Name: army.NameOf(document)}, army.IsFifth(document)
	for _, selection := range document.Selections() {
		var sheets []troops.Datasheet
		for _, listed := range unitsOf(selection, fifth) {
			f.LeftOut, sheets = append(f.LeftOut, standIn(listed)...), append(sheets, datasheets(listed, fifth)...)
		}
		for _, sheet := range sheets {
			if unit, err := sheet.Unit(); err == nil {
				f.Units = append(f.Units, unit)
			} else {
				f.LeftOut = append(f.LeftOut, leftOut(document, sheet, err))
			}
		}
	}
	f.LeftOut = append(f.LeftOut, battle.Where(append(listing.Doubts(document), listing.LeftOut(document)),
		func(note string) bool { return note != "" })...)
	return f
}

func unitsOf(selection *battlescribe.Entry, fifth bool) []army.Listed {
	if fifth {
		selection = army.FromFifth(selection)
	}
	return army.List(selection)
}

// standIn fills a blank Toughness or Leadership in a stat line that has the rest, and says so.
func standIn(listed army.Listed) (notes []string) {
	for _, m := range battle.Where(listed.Models, func(m *army.Model) bool { return m.WeaponSkill > 0 }) {
		fill := func(name string, value *int, usual int) {
			if *value == 0 && !listed.Type.HasHull() {
				*value, notes = usual, appendNew(notes, fmt.Sprintf(
					"The list gives %s no %s, so it has %d until you correct its Stats.", m.Name, name, usual))
			}
		}
		fill("Toughness", &m.Toughness, 4)
		fill("Leadership", &m.Leadership, 7)
	}
	return notes
}

func leftOut(document *battlescribe.Document, sheet troops.Datasheet, err error) string {
	mistake, _ := errors.AsType[*fault.Error](err)
	why, fix := strings.TrimPrefix(mistake.Message, sheet.Name+": "), "Type it in as a 40k unit"
	if document.Text != nil {
		fix = "Give the roster file itself (.rosz or .ros), or type it in as a 40k unit"
	}
	return fmt.Sprintf("%s is left out. %s. %s.", sheet.Name, why, fix)
}
