package mystic

import (
	"cmp"
	"encoding/json"
	"path"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/catalogues"
	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fortyk"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// FactsNote is the key of the note in which the converter remembers its convert.Facts.
const FactsNote = "facts-v1"

// maxUnits bounds a game, whose whole state is read again for every die.
const maxUnits = 120

var sampleArmies = []form.Option{
	{ID: "warband", Label: "Sample Warband (Fantasy)", Example: examples.Warband().Data},
	{ID: "strike-force", Label: "Sample Strike Force (40k)", Example: examples.StrikeForce().Data},
}

const armyHelp = "A Fantasy roster, army file or sheet, which is converted for you, or a 40k roster or catalogue of " +
	"5th or 7th edition."

var (
	armyField  = listField("army", "Your army").Explained(armyHelp)
	enemyField = listField("enemy", "The enemy")
	factsField = form.File("facts", "Spells and missing facts").Fold().
			Explained("A YAML file of them, as the converter takes.")
	dataField = form.File("data", "Catalogues").Taking(form.Catalogue).Fold().
			Explained("A zip of BattleScribe's data, for the sizes and spells that a roster lacks.")
)

func listField(name, label string) form.Typed[textfile.File] {
	return form.File(name, label, sampleArmies...).Taking(form.Army)
}

func askSetup(f *form.Form) game.Begins[State] {
	own := armyField.Ask(f)
	enemy := enemyField.Explained("The same, or leave it out and add 40k units in the game.").Maybe(f)
	turn, facts := battle.FirstTurn(battle.EitherArmy(battle.FirstField).Ask(f), battle.Shooting), factsField.Maybe(f)
	data, lists := dataField.Maybe(f), battle.AskAllies(f, listField, &own, enemy)
	return func(from game.Start) (*State, error) {
		m, err := newMuster(facts, from.Rulings, from.Notes)
		if err == nil && data != nil {
			m.data, err = catalogues.Unpack(*data)
		}
		if err != nil {
			return nil, err
		}
		s := &State{State: battle.Open[*Army, *Unit](from.Rulings, turn, &Army{}, &Army{})}
		return s, s.Muster(lists, func() *Army { return &Army{} }, func(list battle.List) error {
			if list.File == nil {
				return nil
			}
			return s.load(list.Side, *list.File, m)
		})
	}
}

func (s *State) load(side table.Side, file textfile.File, m muster) error {
	if document, library := m.fortyK(file); document != nil && document.Kind == battlescribe.Catalogue {
		return fault.Locate(s.open(side, document, library), file.Name, 0)
	}
	f, err := m.read(file)
	if err != nil {
		return err
	}
	if len(f.Units) > maxUnits/2 || len(s.Units)+len(f.Units) > maxUnits {
		return fault.TooLarge.New("It has %d units, and an army in a game may have %d, or all of them %d",
			len(f.Units), maxUnits/2, maxUnits).In(file.Name).Fix("Give an army list, not a whole catalogue")
	}
	s.Name(side, f.Name)
	first := s.Team(side)[0]
	first.LeftOut = append(first.LeftOut, f.LeftOut...)
	for _, unit := range f.Units {
		s.enlist(side, unit)
	}
	return nil
}

// open gives a player a catalogue to pick units from.
func (s *State) open(side table.Side, catalogue *battlescribe.Document, library *battlescribe.Library) error {
	codex, notes, err := fortyk.NewCodex(catalogue, library)
	if err == nil && codex == "" {
		return fault.New("No unit in this catalogue has a stat line that can be read").
			Fix("Give its game system (.gst) among the catalogues")
	}
	s.Name(side, catalogue.Name)
	first := s.Team(side)[0]
	s.Army(side).Codex, first.LeftOut = codex, append(first.LeftOut, notes...)
	return err
}

// muster reads armies, with what the player has supplied about them.
type muster struct {
	facts   convert.Facts
	rulings rulebook.Rulings
	data    []textfile.File
}

// newMuster lays a file of facts, if there is one, over those that are remembered.
func newMuster(facts *textfile.File, rulings rulebook.Rulings, notes rulebook.Notes) (m muster, err error) {
	if m.rulings = rulings; facts != nil {
		m.facts, err = armyfiles.ReadFacts(*facts)
	}
	remembered, unread := RememberedFacts(notes)
	m.facts = remembered.With(m.facts)
	return m, cmp.Or(err, unread)
}

// RememberedFacts reads what the converter has been told.
func RememberedFacts(notes rulebook.Notes) (facts convert.Facts, err error) {
	if note := notes[FactsNote]; note != nil {
		if err := json.Unmarshal(note, &facts); err != nil {
			return facts, fault.Storage.New("The remembered facts about Fantasy units cannot be read").
				Fix("Forget them in your library, and supply them again").Because(err)
		}
	}
	return facts, nil
}

var factsMemory = rulebook.Memory{
	ID: "facts", Title: "Facts and spells for Fantasy units", Holds: func(key string) bool { return key == FactsNote },
	Save: func(notes rulebook.Notes) (textfile.File, error) {
		facts, err := RememberedFacts(notes)
		data, unwritten := armyfiles.FactsFormat.Write(facts)
		return textfile.File{Name: "fantasy-facts.yaml", Data: data}, cmp.Or(err, unwritten)
	},
}

// read takes 40k units as they are, and converts a Fantasy army.
func (m muster) read(file textfile.File) (f troops.Force, err error) {
	if troops.IsCodex(file) {
		f, err = troops.ReadCodex(file)
	} else if document, _ := m.fortyK(file); document != nil && document.Kind == battlescribe.Roster {
		f = fortyk.Roster(document)
	} else {
		f, err = m.convert(file)
	}
	if err == nil && len(f.Units) == 0 {
		err = fault.New("No unit can be fielded").In(file.Name).
			Fix("%s", strings.TrimSuffix(append(f.LeftOut, "Add a unit")[0], "."))
	}
	f.Name = cmp.Or(f.Name, strings.TrimSuffix(path.Base(file.Name), path.Ext(file.Name)))
	return f, err
}

// fortyK opens a roster or a catalogue for 5th or 7th edition. Any other file is for the converter to read or refuse.
func (m muster) fortyK(file textfile.File) (*battlescribe.Document, *battlescribe.Library) {
	document, library, err := catalogues.Open(file, m.data)
	if err != nil || !fortyk.Is(document) {
		return nil, nil
	}
	return document, library
}

func (m muster) convert(file textfile.File) (troops.Force, error) {
	fantasy, err := armyfiles.ReadArmy(file, m.data...)
	if err != nil {
		return troops.Force{}, err
	}
	army, err := convert.Convert(m.facts.Apply(fantasy), m.rulings)
	return troops.Converted(army), fault.Locate(err, file.Name, 0)
}
