package shelf

import (
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/catalogues"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// validateOperation is here because it serves a roster of any game.
var validateOperation = operation.Function("validate", "Check a roster against its catalogues' own limits", Validate)

// Validation is how a roster stands by its catalogues.
type Validation struct {
	Name  string `json:"name"`
	Legal bool   `json:"legal"`
	battlescribe.Report
}

// Validate refuses a roster none of whose units can be checked, so that it never passes for want of data.
func Validate(in ArmyRequest) (Validation, error) {
	roster, library, err := catalogues.Open(in.List, in.Data)
	if err != nil {
		return Validation{}, err
	}
	if roster.Kind != battlescribe.Roster {
		return Validation{}, fault.New("This is a catalogue or a game system, where a roster is needed").
			In(in.List.Name).Fix("Give a .rosz or .ros file")
	}
	army := library.Evaluate(roster)
	units := slices.Collect(army.Units())
	if len(library.Documents()) == 0 || units != nil && !slices.ContainsFunc(units, (*battlescribe.Node).Known) {
		var names []string
		for _, force := range roster.Forces {
			names = append(names, force.CatalogueName)
		}
		return Validation{}, fault.New("None of its units is in the catalogues that were given").In(in.List.Name).
			Fix("Give the game system and %s, as it was made with them", words.And(slices.Compact(names)))
	}
	report, err := army.Validate()
	return Validation{roster.Name, report.Legal(), report}, fault.Locate(err, in.List.Name, 0)
}
