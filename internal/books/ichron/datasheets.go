package ichron

import (
	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Datasheets brings a roster into a battle, and says what that made of each rule.
func Datasheets(file textfile.File, roster *battlescribe.Document) (sheets []datasheet.Datasheet, err error) {
	s := newState(nil, battle.Turn{})
	for _, selection := range roster.Selections() {
		for _, listed := range army.List(selection) {
			sheets = append(sheets, s.datasheet(s.muster(table.A, listed.Unit)))
			// A catalogue has hundreds of units, which have no bearing on each other.
			s.Units = nil
		}
	}
	if sheets == nil {
		return nil, fault.New("There are no units here").In(file.Name).Fix("Give a roster or a catalogue that has some")
	}
	return sheets, nil
}

func (s *State) datasheet(u *Unit) datasheet.Datasheet {
	sheet := datasheet.New(u.Name, u.Headcount(), u.FullWounds())
	for _, w := range u.Armoury() {
		sheet.AddWeapon(datasheet.SheetWeapon{Name: w.Name, Count: u.Copies(w.Name), Use: useOf(w)})
	}
	s.AddRules(&sheet, u)
	for _, power := range u.Powers {
		does := s.does(power)
		sheet.AddPower(datasheet.SheetPower{
			Name: power.Name, Charge: power.Charge, Use: does.Use(), Does: effect.Summary(does.Effects),
		})
	}
	return sheet
}
