package almanac

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestEachDisciplineHasAPrimarisAndAPowerForEachRoll(t *testing.T) {
	Abilities()
	for _, d := range Disciplines() {
		for face := range 7 {
			if !slices.ContainsFunc(Table(d), func(r effect.Rule) bool { return r.Roll.Has(face) }) {
				t.Errorf("%s has no power for %d", d, face)
			}
		}
	}
}

func TestTheCataloguesPowersAreKnown(t *testing.T) {
	system, err := battlescribe.ReadFile(corpus.Path(t, "40k/data-7th/warhammer40k.gstz"))
	if err != nil {
		t.Fatal(err)
	}
	all, withEffects := 0, 0
	for _, top := range system.Shared {
		for entry := range top.Walk() {
			if !strings.HasPrefix(entry.Name, "Discipline:") {
				continue
			}
			table := Table(DisciplinesIn(entry.Name)[0])
			for _, profile := range entry.Profiles {
				roll, _ := strconv.Atoi(profile.Name[:1])
				power := Power(profile.Name)
				if power.Name != table[roll].Name || strconv.Itoa(power.Cost) != profile.Get("Warp Charge") {
					t.Errorf("%s is known as %q, at Warp Charge %d", profile.Name, power.Name, power.Cost)
				}
				all++
				for _, e := range power.Effects {
					if e.Do != effect.Remind && e.Do != effect.Backfire {
						withEffects++
						break
					}
				}
			}
		}
	}
	t.Logf("%d of %d powers have effects, and the rest are reminders", withEffects, all)
	if all != 77 || withEffects < 41 {
		t.Errorf("%d of %d have effects, want at least 41 of 77", withEffects, all)
	}
}
