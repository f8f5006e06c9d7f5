package army

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/listing"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Read reads one list. The library, which may be nil, supplies what the list leaves out.
func Read(file textfile.File, library *battlescribe.Library) (*Army, error) {
	return NewReader(library).Read(file)
}

// Reader reads many lists against one library, which it indexes once. It is safe for concurrent use.
type Reader struct {
	library    *battlescribe.Library
	datasheets func() map[string][]*datasheet
}

// NewReader makes a Reader. The library may be nil.
func NewReader(library *battlescribe.Library) *Reader {
	return &Reader{library, sync.OnceValue(func() map[string][]*datasheet { return datasheetsOf(library) })}
}

func (r *Reader) Read(file textfile.File, corrections ...Correction) (*Army, error) {
	roster, err := battlescribe.Parse(file.Name, file.Data)
	if err != nil {
		return nil, err
	}
	return r.Roster(file.Name, roster, corrections...)
}

// Roster is Read for a file that has been parsed. It may change the roster.
func (r *Reader) Roster(file string, roster *battlescribe.Document, corrections ...Correction) (*Army, error) {
	if err := requireEighthEdition(roster); err != nil {
		return nil, err.In(file)
	}
	army := &Army{
		Name: listing.Title(roster), Exported: IsExport(roster),
		Points: whole(roster.Total("pts")), Power: whole(roster.Total("PL")),
		Declared:     Declared{declared(roster, "pts"), declared(roster, "PL"), declared(roster, "CP")},
		DataRevision: roster.GameSystemRevision, Spent: spentBeforeBattle(roster),
	}
	army.LeftOut, army.Doubts = listing.LeftOut(roster), listing.Doubts(roster)
	if err := CheckSize(roster); err != nil {
		return nil, err.In(file).Fix("Split it")
	}
	r.settleLines(roster, army)
	for _, force := range nestExportedForces(roster) {
		if detachment := r.detachment(force, corrections); len(detachment.Units) > 0 {
			army.Detachments = append(army.Detachments, detachment)
		}
	}
	if len(army.Detachments) == 0 {
		return nil, fault.New("The list has no units").In(file).
			Fix("Add the army's units in the list builder, and save it again")
	}
	return army, nil
}

// Limits on one list. A tournament list has about 3 detachments and 20 units.
const (
	maxDetachments = 500
	maxUnits       = 2500
)

// CheckSize refuses a roster that is past those limits.
func CheckSize(roster *battlescribe.Document) *fault.Error {
	units := 0
	for _, selection := range roster.Selections() {
		units += copiesOf(selection)
	}
	if units > maxUnits || len(roster.Forces) > maxDetachments {
		return fault.TooLarge.New("The list has more than the limit of %d units or %d detachments",
			maxUnits, maxDetachments)
	}
	return nil
}

func whole(amount float64) int { return int(math.Round(amount)) }

func declared(roster *battlescribe.Document, currency string) *int {
	if amount, ok := roster.Costs.Get(currency); ok {
		return new(whole(amount))
	}
	return nil
}

var forceDecoration = words.Pattern(`(?i)\(.*?\)|\[.*?\]|[+-]?\s*\d+\s*CP\b|\bDetachment\b`)

func typeOf(force string) string {
	return strings.Join(strings.Fields(forceDecoration.ReplaceAllString(force, " ")), " ")
}

func (r *Reader) detachment(top *battlescribe.Force, corrections []Correction) *Detachment {
	d := &Detachment{Name: top.Name, Type: typeOf(top.Name)}
	var points, power float64
	for force := range top.Walk() {
		fleet, first := chosenHiveFleet(force), len(d.Units)
		for _, selection := range force.Selections {
			points, power = points+selection.Total("pts"), power+selection.Total("PL")
			unit := r.unit(force, selection)
			if unit == nil {
				continue
			}
			unit.EntryID = selection.EntryID
			unit.choose(hiveFleet, fleet)
			unit.correct(corrections)
			d.Units = append(d.Units, unit)
			if force.CatalogueName != "" && !slices.Contains(d.Catalogues, force.CatalogueName) {
				d.Catalogues = append(d.Catalogues, force.CatalogueName)
			}
		}
		if force != top && len(d.Units) > first {
			d.Inner = append(d.Inner, Inner{force.Name, force.CatalogueName, slices.Clone(d.Units[first:])})
		}
	}
	d.Points, d.Power = whole(points), whole(power)
	d.grantBrotherhood()
	d.applyArmyOfTheReborn()
	return d
}

// otherGames tells other games by a word in their system's name, the more particular first.
var otherGames = []struct{ word, game, fix string }{
	{"kill team", "Kill Team", useEighth},
	{"apocalypse", "Apocalypse", useEighth},
	{"heresy", "Horus Heresy", useEighth},
	{"30,000", "Horus Heresy", useEighth},
	{"sigmar", "Age of Sigmar", useEighth},
	{"fantasy", "Warhammer Fantasy", useConvert},
	{"old world", "Warhammer Fantasy", useConvert},
	{"7th", "Warhammer 40,000 7th edition", "Play it with the ichron rulebook"},
	{"9th", "Warhammer 40,000 9th edition", useEighth},
	{"10th", "Warhammer 40,000 10th edition", useEighth},
}

const (
	useEighth  = "Use a list built for Warhammer 40,000 8th Edition"
	useConvert = "To play it in Warhammer 40,000, use `perils convert`"
)

func requireEighthEdition(document *battlescribe.Document) *fault.Error {
	if document.Kind != battlescribe.Roster {
		return fault.New("This is a BattleScribe data file (%s), not an army list", words.Shorten(document.Name)).
			Fix("Use the .rosz or .ros file of a saved list")
	}
	system := words.Fold(listing.Game(document))
	for _, other := range otherGames {
		if strings.Contains(system, other.word) {
			return fault.New("This list is for %s, and The Big FAQ 1 is for 8th edition", other.game).
				Fix("%s", other.fix)
		}
	}
	if system != "" && (!strings.Contains(system, "8th") || !strings.Contains(system, "40") && document.Text == nil) {
		return fault.New("This list is for %q, and The Big FAQ 1 is for Warhammer 40,000 8th edition",
			words.Shorten(document.GameSystemName)).Fix(useEighth)
	}
	return nil
}
