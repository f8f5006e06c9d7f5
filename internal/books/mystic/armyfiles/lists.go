// Package armyfiles reads a Warhammer Fantasy army from any file that a player has, and writes armies back out.
package armyfiles

import (
	"errors"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/catalogues"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/rosters"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// The YAML formats. A file of spells is a facts file that has nothing else.
var (
	ArmyFormat  = yamlfile.Format{Name: "fantasy-army", Version: 1}
	FactsFormat = yamlfile.Format{Name: "fantasy-facts", Version: 1}
)

// Content is what a file held: an army, or facts.
type Content struct {
	// Army is a price list if the file is a catalogue.
	Army *convert.FantasyArmy
	// Catalogue and IDs let its units be picked with options.
	Catalogue *rosters.Catalogue
	IDs       []string
	Facts     *convert.Facts
}

var (
	yamlArmy    = words.Pattern(`(?im)^\s*["']?(format|units)["']?\s*:|^\s*\{\s*"`)
	yamlFacts   = words.Pattern(`(?im)^\s*["']?format["']?\s*:\s*["']?fantasy.facts`)
	yamlSpells  = words.Pattern(`(?im)^["']?(spells|grants)["']?\s*:`)
	savedResult = words.Pattern(`^\W*40k unit\W+Slot\W|^\s*\{\s*"name":.*\s*"fantasy_points":`)
	textList    = words.Pattern(`(?im)[\[(]\s*[\d,.]+\s*(pts|points)`)
	fortyK      = words.Pattern(`(?i)40[,. ]?(k|000)|horus heresy|kill team`)
)

// Read takes any file by its content. Data are catalogues and game systems in which to look up what it lacks.
func Read(file textfile.File, data ...textfile.File) (Content, error) {
	if file.OfficeKind() != "" {
		return readSheet(file)
	}
	text := ""
	if !file.IsZip() {
		var err error
		if text, err = file.Text(); err != nil {
			if _, sheetErr := sheet.Read(file, nil); !errors.Is(sheetErr, sheet.ErrNoHeader) {
				return Content{}, sheetErr
			}
			return Content{}, err
		}
	}
	switch text = textfile.Start(text); {
	case savedResult.MatchString(text):
		return Content{}, fault.New("This is the result of a conversion, which cannot be converted again").
			In(file.Name).
			Fix("Open the army file (.yaml) or the Excel workbook (.xlsx) that the converter saves, or the list itself")
	case file.IsZip() || strings.HasPrefix(strings.TrimSpace(text), "<") || battlescribe.IsJSON(text):
		return readBattleScribe(file, data)
	case yamlFacts.MatchString(text), yamlSpells.MatchString(text) && !yamlArmy.MatchString(text):
		facts, err := ReadFacts(file)
		return Content{Facts: &facts}, err
	case yamlArmy.MatchString(text):
		var army convert.FantasyArmy
		if err := ArmyFormat.Read(file, &army); err != nil {
			return Content{}, err
		}
		return withArmy(file, army)
	}
	content, err := readSheet(file)
	switch {
	case !errors.Is(err, sheet.ErrNoHeader):
		return content, err
	case fortyK.MatchString(text):
		return Content{}, notFantasy(file)
	case textList.MatchString(text):
		return Content{}, fault.New("This is a text list, which has no stat lines, " +
			"and a conversion needs each unit's Move, Toughness and Wounds").In(file.Name).
			Fix("Use the roster file itself (.rosz or .ros), or type the units into the sheet template")
	}
	return Content{}, fault.New("This is not a Fantasy roster, catalogue, army file or sheet").In(file.Name).
		Fix("A sheet needs a row of headings, such as Unit, Category, Models, Points, M, T and W")
}

// ReadArmy reads a file that must hold an army or a catalogue.
func ReadArmy(file textfile.File, data ...textfile.File) (convert.FantasyArmy, error) {
	content, err := Read(file, data...)
	if err != nil {
		return convert.FantasyArmy{}, err
	}
	if content.Army == nil {
		return convert.FantasyArmy{}, fault.New("This file has facts or spells, but no army").In(file.Name).
			Fix("Give it along with an army")
	}
	return *content.Army, nil
}

// ReadFacts reads a YAML file of facts or spells.
func ReadFacts(file textfile.File) (convert.Facts, error) {
	var facts convert.Facts
	if err := FactsFormat.Read(file, &facts); err != nil {
		return convert.Facts{}, err
	}
	return facts, fault.Locate(convert.CheckSpells(facts.Spells), file.Name, 0)
}

func withArmy(file textfile.File, army convert.FantasyArmy) (Content, error) {
	if len(army.Units) == 0 {
		return Content{}, fault.New("The file has no units").In(file.Name).Fix("Add one, or choose another file")
	}
	return Content{Army: &army}, fault.Locate(convert.CheckSpells(army.Spells), file.Name, 0)
}

func notFantasy(file textfile.File) error {
	return fault.New("This is a Warhammer 40,000 list, so there is nothing to convert").In(file.Name).
		Fix("To play against it, start a game with its roster file (.rosz or .ros), of 5th or 7th edition. " +
			"To check one of 8th edition, use perils check")
}

func readBattleScribe(file textfile.File, data []textfile.File) (Content, error) {
	document, library, err := catalogues.Open(file, data)
	if err != nil {
		text, _ := file.Text()
		if fortyK.MatchString(textfile.Start(text)) && errors.Is(err, battlescribe.ErrUnknownFormat) {
			return Content{}, notFantasy(file)
		}
		return Content{}, err
	}
	if fortyK.MatchString(document.GameSystemName) {
		return Content{}, notFantasy(file)
	}
	switch document.Kind {
	case battlescribe.GameSystem:
		return Content{}, fault.New("This is a game system, which has no units").In(file.Name).
			Fix("Choose a roster or a catalogue")
	case battlescribe.Roster:
		army, err := rosters.Roster(document, library)
		if err != nil {
			return Content{}, fault.Locate(err, file.Name, 0)
		}
		if army.WithoutStats() == len(army.Units) {
			army.Notes = append(army.Notes,
				"This roster has no Fantasy stat lines, so its units cannot be converted until you supply them.")
		}
		return withArmy(file, army)
	}
	catalogue := rosters.NewCatalogue(document, library)
	army, ids, err := catalogue.PriceList()
	if err != nil {
		return Content{}, fault.Locate(err, file.Name, 0)
	}
	if army.WithoutStats() == len(army.Units) && rosters.IsFortyK(document) {
		return Content{}, notFantasy(file)
	}
	content, err := withArmy(file, army)
	content.Catalogue, content.IDs = &catalogue, ids
	return content, err
}
