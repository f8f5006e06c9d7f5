package shelf

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/catalogues"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/listing"
	"github.com/perils-referee/perils/internal/books/bigfaq"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/books/ichron"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// armyOperation is here because it spans rulebooks: each gives the datasheets of its own edition.
var armyOperation = operation.Function("army", "Give a 40k list's datasheets, with the use of each rule", Army)

// ArmyRequest is a list or a catalogue, and any catalogues and game systems that it draws on.
type ArmyRequest struct {
	List textfile.File   `json:"list"`
	Data []textfile.File `json:"data,omitempty"`
}

var (
	fifthEdition   = words.Pattern(`(?i)40.*\b5(th|e)\b`)
	seventhEdition = words.Pattern(`(?i)40.*\b[67]th\b`)
)

// Army says what the rulebook of a list's edition makes of it.
func Army(in ArmyRequest) (all datasheet.Datasheets, err error) {
	roster, err := battlescribe.Parse(in.List.Name, in.List.Data)
	if err != nil {
		return all, err
	}
	var library *battlescribe.Library
	fromCatalogue := roster.Kind != battlescribe.Roster
	if fromCatalogue {
		roster, library, err = rosterOf(in)
	} else {
		library, err = check.Library(in.Data)
	}
	if err != nil {
		return all, err
	}
	all.Name = listing.Title(roster)
	switch game := listing.Game(roster); {
	case fifthEdition.MatchString(game):
		all.Edition = 5
		all.Units, err = fifthEditionSheets(in.List, roster)
	case seventhEdition.MatchString(game):
		all.Edition = 7
		all.Units, err = ichron.Datasheets(in.List, roster)
	default:
		all.Edition = bigfaq.Edition
		all.Units, err = bigfaq.Datasheets(in.List, roster, library, fromCatalogue)
	}
	var bare []string
	for _, u := range all.Units {
		if u.Wounds == 0 && !slices.Contains(bare, u.Name) {
			bare = append(bare, u.Name)
		}
	}
	if bare != nil {
		all.Warnings = []string{fmt.Sprintf("No Wounds could be read for %s.", words.And(bare))}
	}
	all.Count()
	return all, err
}

// rosterOf gives a catalogue's units at their smallest, and its library.
func rosterOf(in ArmyRequest) (*battlescribe.Document, *battlescribe.Library, error) {
	catalogue, library, err := catalogues.Open(in.List, in.Data)
	if err != nil {
		return nil, nil, err
	}
	system := library.Document(cmp.Or(catalogue.GameSystemID, catalogue.ID))
	if system == nil || system.Kind != battlescribe.GameSystem {
		return nil, nil, fault.New("A catalogue cannot be read without its game system").In(in.List.Name).
			Fix("Put the .gst or .gstz file beside it, or among the other data")
	}
	roster, err := datasheet.Smallest(library, catalogue)
	roster.GameSystemName = system.Name
	return roster, library, fault.Locate(err, in.List.Name, 0)
}

// fifthEditionSheets reads profiles as 7th edition does, since they are alike. Its rules only share their names.
func fifthEditionSheets(file textfile.File, roster *battlescribe.Document) ([]datasheet.Datasheet, error) {
	sheets, err := ichron.Datasheets(file, roster)
	for i, sheet := range sheets {
		sheets[i].Powers = []datasheet.SheetPower{}
		for j, r := range sheet.Rules {
			sheet.Rules[j] = datasheet.SheetRule{Name: r.Name, Use: effect.Reminder}
		}
	}
	return sheets, err
}
