// Package convertapi is the Fantasy converter's operations.
package convertapi

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/battle/catalogues"
	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/rosters"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var Operations = []operation.Operation{
	operation.Function("convert-guide", "List the Fantasy converter's choices and sample files", ReadGuide),
	operation.Function("convert-read", "Read a Fantasy roster, catalogue, sheet, army file or file of facts", Read),
	operation.Function("convert-pick", "Pick a unit and its options from a Fantasy catalogue", Pick),
	operation.Function("convert-split", "Split a Fantasy unit", Split),
	operation.Function("convert-resize", "Give a Fantasy unit more or fewer models", Resize),
	operation.Function("convert-combine", "Make one Fantasy army of several", Combine),
	operation.Define("convert-facts", "Read or change the remembered facts about Fantasy units", RememberedFacts),
	operation.Function("convert", "Convert a Fantasy army to 40k", Convert),
	operation.Function("convert-sheets", "Lay a conversion out as sheets, for document-workbook", Sheets),
	operation.Function("convert-template", "Lay the army template out as sheets, for document-workbook", Template),
	operation.Function("convert-export", "Save a conversion as JSON, CSV or YAML", Export),
}

// FantasyFile is a file for the converter, with any catalogues and game systems in which to look things up.
type FantasyFile struct {
	File textfile.File   `json:"file"`
	Data []textfile.File `json:"data,omitempty"`
}

// FantasyContent is what a file held: an army, or facts.
type FantasyContent struct {
	Army *convert.FantasyArmy `json:"army,omitempty"`
	// Entries has an id for each unit of a catalogue, by which it can be picked.
	Entries []string       `json:"entries,omitempty"`
	Facts   *convert.Facts `json:"facts,omitempty"`
}

// Read reads a roster, catalogue, army file, sheet, or file of facts or spells.
func Read(in FantasyFile) (FantasyContent, error) {
	content, err := armyfiles.Read(in.File, in.Data...)
	return FantasyContent{Army: content.Army, Entries: content.IDs, Facts: content.Facts}, err
}

// PickRequest chooses one entry of a catalogue, and its options.
type PickRequest struct {
	FantasyFile
	Entry string         `json:"entry"`
	Picks map[string]int `json:"picks,omitempty"`
}

// Pick builds a unit from a catalogue, and lists the choices that it then offers.
func Pick(in PickRequest) (rosters.Picked, error) {
	document, library, err := catalogues.Open(in.File, in.Data)
	if err != nil && !errors.Is(err, battlescribe.ErrUnknownFormat) {
		return rosters.Picked{}, err
	}
	if err != nil || document.Kind != battlescribe.Catalogue {
		return rosters.Picked{}, fault.New("Units can be picked only from a catalogue").In(in.File.Name).
			Fix("Choose a .cat or .catz file")
	}
	return rosters.NewCatalogue(document, library).Pick(in.Entry, in.Picks)
}

// Request is an army, what is known besides, and the switches.
type Request struct {
	Army    convert.FantasyArmy `json:"army"`
	Facts   convert.Facts       `json:"facts,omitzero" required:"false"`
	Rulings rulebook.Rulings    `json:"rulings,omitempty"`
}

// Fantasy is the army with its facts and rulings written in.
func (r Request) Fantasy() convert.FantasyArmy {
	army := r.Facts.Apply(r.Army)
	army.Rulings = convert.WithRulings(army.Rulings, r.Rulings)
	return army
}

// Conversion is a converted army, with a card for each of its units.
type Conversion struct {
	Army  convert.Army        `json:"army"`
	Cards []convert.Datasheet `json:"cards"`
	// Sources are the Fantasy units with the facts written in, and Fixes are changes to the army as it was given.
	Sources []convert.FantasyUnit `json:"sources"`
	Fixes   []convert.Fix         `json:"fixes"`
}

func Convert(in Request) (Conversion, error) {
	fantasy := in.Fantasy()
	army, err := convert.Convert(fantasy, nil)
	if err != nil {
		return Conversion{}, err
	}
	out := Conversion{army, []convert.Datasheet{}, []convert.FantasyUnit{}, convert.Fixes(in.Army, in.Facts, army)}
	for i, unit := range army.Units {
		out.Cards, out.Sources = append(out.Cards, unit.Datasheet()), append(out.Sources, fantasy.Units[i].InParts())
	}
	return out, nil
}

// SplitRequest divides a unit into units of these sizes.
type SplitRequest struct {
	Unit  convert.FantasyUnit `json:"unit"`
	Sizes []int               `json:"sizes"`
}

type FantasyUnits struct {
	Units []convert.FantasyUnit `json:"units"`
}

// Split divides a unit that is too large.
func Split(in SplitRequest) (FantasyUnits, error) {
	units, err := convert.SplitUnit(in.Unit, in.Sizes)
	return FantasyUnits{units}, err
}

// ResizeRequest gives a unit a number of models.
type ResizeRequest struct {
	Unit   convert.FantasyUnit `json:"unit"`
	Models int                 `json:"models"`
}

func Resize(in ResizeRequest) (convert.FantasyUnit, error) {
	return convert.ResizeUnit(in.Unit, in.Models)
}

// CombineRequest adds the units of others to an army.
type CombineRequest struct {
	Army   convert.FantasyArmy   `json:"army"`
	Others []convert.FantasyArmy `json:"others"`
}

func Combine(in CombineRequest) (convert.FantasyArmy, error) {
	return convert.Combine(in.Army, in.Others...), nil
}

// ExportRequest asks for an army as a file.
type ExportRequest struct {
	Request
	// Format is "json" or "csv" for the result, "yaml" for the Fantasy army, or "facts".
	Format string `json:"format"`
}

// Export saves an army as a text file.
func Export(in ExportRequest) (textfile.File, error) {
	converted, err := Convert(in.Request)
	if err != nil {
		return textfile.File{}, err
	}
	format := strings.ToLower(in.Format)
	file := textfile.File{Name: words.FileName(in.Army.Name, format)}
	switch format {
	case "json":
		file.Data, err = json.MarshalIndent(converted.Army, "", "  ")
	case "csv":
		file.Data = sheet.CSV(armyfiles.ResultRows(converted.Army))
	case "yaml", "yml":
		file.Data, err = armyfiles.ArmyFormat.Write(in.Fantasy())
	case "facts":
		file.Name = "fantasy-facts.yaml"
		file.Data, err = armyfiles.FactsFormat.Write(in.Facts)
	default:
		err = fault.New("An army cannot be saved as %q", words.Shorten(in.Format)).
			Fix("Use pdf, xlsx, csv, json or yaml")
	}
	return file, err
}

// Sheets lays an army out for Excel. The Fantasy army is there too, so that the file can be read back.
func Sheets(in Request) (sheet.Workbook, error) {
	converted, err := Convert(in)
	result := sheet.Worksheet{Name: armyfiles.ResultTab, Rows: armyfiles.ResultRows(converted.Army)}
	sheets := append([]sheet.Worksheet{result}, armySheets(in.Fantasy())...)
	return sheet.Workbook{Name: in.Army.Name, Sheets: sheets}, err
}

// Template lays out an army to start from in Excel.
func Template(operation.None) (sheet.Workbook, error) {
	sample, err := armyfiles.ReadArmy(examples.Template())
	return sheet.Workbook{Name: "Fantasy army template", Sheets: armySheets(sample)}, err
}

func armySheets(army convert.FantasyArmy) []sheet.Worksheet {
	return []sheet.Worksheet{
		{Name: "Fantasy army", Rows: armyfiles.ArmyRows(army), Text: []string{"Size", "Range"}},
		{Name: "Spells", Rows: armyfiles.SpellRows(army.Spells)},
	}
}

// FactsChange adds to the remembered facts. With no field, it only reads them.
type FactsChange struct {
	// Forget drops all that was remembered, before anything is added.
	Forget bool           `json:"forget,omitempty"`
	Add    *convert.Facts `json:"add,omitempty"`
	// Changed is a unit as its player has just changed it. The facts that would overrule it are dropped.
	Changed *convert.FantasyUnit `json:"changed,omitempty"`
}

// Notebook is what a caller has had remembered.
type Notebook interface {
	Notes(ctx context.Context, topic string) (map[string]json.RawMessage, error)
	Remember(ctx context.Context, topic string, notes map[string]json.RawMessage) error
}

// RememberedFacts reads and changes what the caller has told the converter.
// The facts are kept among the rulebook's notes, so that its games convert an army as the converter does.
func RememberedFacts(ctx context.Context, notebook Notebook, in FactsChange) (facts convert.Facts, err error) {
	notes, err := notebook.Notes(ctx, mystic.Book.Topic())
	if err != nil {
		return facts, err
	}
	if !in.Forget {
		if facts, err = mystic.RememberedFacts(notes); err != nil {
			return facts, err
		}
	}
	if in == (FactsChange{}) {
		return facts, nil
	}
	if in.Add != nil {
		facts = facts.With(*in.Add)
	}
	if in.Changed != nil {
		facts = facts.YieldingTo(*in.Changed)
	}
	if err := convert.CheckSpells(facts.Spells); err != nil {
		return convert.Facts{}, err
	}
	note, err := json.Marshal(facts)
	if err == nil {
		err = notebook.Remember(ctx, mystic.Book.Topic(), map[string]json.RawMessage{mystic.FactsNote: note})
	}
	return facts, err
}

// Guide is what a converter's forms can offer.
type Guide struct {
	Categories      []convert.Category     `json:"categories"`
	TroopTypes      []convert.TroopType    `json:"troop_types"`
	FantasyHeadings []string               `json:"fantasy_headings"`
	Headings        []string               `json:"headings"`
	CommonItems     []convert.Gear         `json:"common_items"`
	SampleSpells    []convert.FantasySpell `json:"sample_spells"`
	NamedSpells     []convert.FantasySpell `json:"named_spells"`
	Rulings         []rulebook.Ruling      `json:"rulings"`
	Example         textfile.File          `json:"example"`
	Template        textfile.File          `json:"template"`
	Spells          textfile.File          `json:"spells"`
}

// ReadGuide lists the converter's choices and sample files.
func ReadGuide(operation.None) (Guide, error) {
	return Guide{
		Categories: convert.Categories, TroopTypes: convert.TroopTypes,
		FantasyHeadings: convert.FantasyHeadings, Headings: convert.Headings,
		CommonItems: convert.Known().CommonItems, SampleSpells: convert.Known().SampleSpells, Rulings: convert.Rulings,
		Example: examples.RiverHost(), Template: examples.Template(), Spells: examples.Spells(),
		NamedSpells: convert.Known().NamedSpells,
	}, nil
}
