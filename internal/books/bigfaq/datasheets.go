package bigfaq

import (
	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Datasheets brings a list into a battle, and says what that made of each rule. With a catalogue's roster,
// each unit also has the powers that it could pick.
func Datasheets(file textfile.File, roster *battlescribe.Document, library *battlescribe.Library, fromCatalogue bool,
) ([]datasheet.Datasheet, error) {
	list, err := army.NewReader(library).Roster(file.Name, roster)
	if err != nil {
		return nil, err
	}
	rulings, err := rulebook.Settle(Book.Rulings, nil)
	if err != nil {
		return nil, err
	}
	s := newState(rulings)
	if err := s.field(table.A, file, list); err != nil {
		return nil, err
	}
	var sheets []datasheet.Datasheet
	for i, entry := range list.Units() {
		sheet := s.datasheet(s.Units[i])
		if fromCatalogue {
			for _, p := range army.PowersIn(datasheet.Offered(library, roster.ID, entry.EntryID)) {
				sheet.AddPower(s.sheetPower(Power{Name: p.Name, Charge: p.WarpCharge, Range: p.Range, Text: p.Text}))
			}
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

// Edition is that of the lists that Datasheets reads.
const Edition = 8

func (s *State) datasheet(u *Unit) datasheet.Datasheet {
	sheet := datasheet.New(u.Name, u.Headcount(), u.FullWounds())
	for i, w := range u.Weapons {
		sheet.AddWeapon(datasheet.SheetWeapon{Name: w.Name, Count: u.Copies(i), Use: s.useOf(u, w)})
	}
	s.AddRules(&sheet, u)
	if u.isPsyker() {
		for _, power := range s.powers(u) {
			sheet.AddPower(s.sheetPower(power))
		}
	}
	return sheet
}

func (s *State) sheetPower(power Power) datasheet.SheetPower {
	listed := datasheet.SheetPower{Name: power.Name, Charge: power.Charge, Use: effect.Applied}
	if words.Slug(power.Name) == phoenixID {
		listed.Charge = phoenixCharge
	}
	// Smite has a rule of its own.
	if power.ID != smiteID {
		does := s.does(power)
		listed.Use, listed.Does = does.Use(), effect.Summary(does.Effects)
	}
	return listed
}
