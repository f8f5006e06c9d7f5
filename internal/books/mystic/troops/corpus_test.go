package troops_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/armyfiles"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestEveryConvertedCatalogueUnitCanFight(t *testing.T) {
	dice, fielded := rand.New(rand.NewPCG(1, 2)), 0
	for _, file := range corpus.Files(t, "fantasy/8th/*.cat*") {
		fantasy, err := armyfiles.ReadArmy(file)
		if err != nil {
			t.Fatal(err)
		}
		army, err := convert.Convert(fantasy, nil)
		if err != nil {
			t.Fatal(err)
		}
		f := troops.Converted(army)
		for _, why := range f.LeftOut {
			if strings.Contains(why, "stat lines with Wounds") {
				t.Errorf("%s: %s", file.Name, why)
			}
		}
		for i := range f.Units {
			fielded++
			ours, theirs := f.Units[i], f.Units[(i+1)%len(f.Units)]
			ours.Side, theirs.Side = table.A, table.B
			squads := []*fight.Squad{ours.Fighting(troops.Stance{Charging: true}), theirs.Fighting(troops.Stance{})}
			if len(squads[0].Strikers) == 0 && !strings.Contains(strings.Join(ours.Notes, " "), "special attacks") {
				t.Errorf("%s: %s cannot strike, and does not say why", file.Name, ours.Name)
			}
			combat := fight.NewCombat(squads, fight.Healths{ours.Health(), theirs.Health()})
			var outcome fight.Outcome
			_, err := table.Rolled(dice, func(p table.Prompt) string { return p.Choices()[len(p.Choices())-1].ID },
				func(t table.Table) { outcome = combat.Round(t) })
			if left := outcome.After[0].Total(); err != nil || ours.ModelsLeft() == 0 || left < 0 ||
				left > ours.Health().Total() {
				t.Errorf("%s: %s has %d models, and ends with %d wounds (%v)",
					file.Name, ours.Name, ours.ModelsLeft(), left, err)
			}
		}
	}
	if fielded < 800 {
		t.Errorf("only %d units were fielded", fielded)
	}
}
