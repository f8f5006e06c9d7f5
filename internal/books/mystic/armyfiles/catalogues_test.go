package armyfiles_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
)

func TestCataloguesOfOtherShapes(t *testing.T) {
	// Each unit is its name, points, slot, models, parts, armour save, types and rules.
	for file, want := range map[string]string{
		"wizard-category":        "Bog Elder 60 HQ 1 1 0 [Infantry] [Independent Character Psyker]",
		"limited-lord-halved":    "High Chief 60 HQ 1 1 0 [Infantry] [Independent Character]",
		"special-lord-as-rare":   "Old Mother Reed 100 HQ 1 1 0 [Infantry] [Independent Character]",
		"rule-value-in-modifier": "Bark Giant 120 Elites 1 1 3 [Monstrous Creature] [Fleet]",
		"size-on-group":          "Oathsworn 40 Elites 10 1 0 [Infantry] []",
		"characters-category":    "Marshal 40 HQ 1 1 0 [Infantry] [Independent Character]",
		"collective-model-floor": "Cinder Roc 50 Elites 1 1 0 [Monstrous Creature] [Slow & Purposeful]",
		"info-group-lost":        "Cinder Roc 50 Elites 1 1 0 [Monstrous Creature Jump Infantry] [Deep Strike]",
		"spanish-catalogue":      "Piqueros 35 Troops 10 1 0 [Infantry] []",
	} {
		var got []string
		for _, u := range converted(t, *read(t, saved(t, file+".cat")).Army).Units {
			got = append(got, fmt.Sprintf("%s %d %s %d %d %d %v %v",
				u.Name, *u.Points, u.Slot, u.Models, len(u.Parts), *cmp.Or(u.ArmourSave, new(0)), u.Types, u.Rules))
		}
		if !slices.Contains(got, want) {
			t.Errorf("%s gives %q, want %s", file, got, want)
		}
	}
}

func TestAConversionsOwnResultNamesTheFileToOpen(t *testing.T) {
	request := convertapi.ExportRequest{Request: convertapi.Request{Army: *read(t, examples.Warband()).Army}}
	for _, request.Format = range []string{"json", "csv"} {
		file, _ := convertapi.Export(request)
		if _, err := armyfiles.Read(file); err == nil || !strings.Contains(err.Error(), "Open the army file") {
			t.Errorf("%s gives %v", request.Format, err)
		}
	}
}
