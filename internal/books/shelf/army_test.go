package shelf

import (
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func datasheets(t *testing.T, list textfile.File, data ...textfile.File) datasheet.Datasheets {
	t.Helper()
	all, err := Army(ArmyRequest{list, data})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestMostPowersOf2018HaveEffects(t *testing.T) {
	var all datasheet.Datasheets
	system := corpus.Files(t, "40k/data-2018/*.gstz")
	for _, catalogue := range corpus.Files(t, "40k/data-2018/*.catz") {
		all.Units = append(all.Units, datasheets(t, catalogue, system...).Units...)
	}
	all.Count()
	counts := all.PowerCounts
	known, total := counts.Applied+counts.Asked, counts.Applied+counts.Asked+counts.Reminder
	t.Logf("%d of %d powers have effects: %+v", known, total, counts)
	// The files' profiles have 122 names, of which five are kinds of Smite and one is a blank.
	if total != 116 || known*10 < total*9 {
		t.Errorf("want at least 90%% of 116")
	}
}

func TestRealUnitsGiveTheirDatasheets(t *testing.T) {
	const craftworlds = "data-2018/aeldari-craftworlds.catz"
	system := corpus.Files(t, "40k/data-2018/*.gstz")
	for _, want := range []struct {
		file, unit              string
		edition, models, wounds int
		rule                    string
		use                     effect.Use
	}{
		{"8th/25-craftworlds+drukhari.rosz", "Farseer", 8, 1, 5, "Ghosthelm", effect.Applied},
		{craftworlds, "Wraithguard", 8, 5, 15, "Ancient Doom", effect.Reminder},
		// Only a Ynnari army has it.
		{craftworlds, "Dire Avengers", 8, 5, 5, "Strength from Death", ""},
		{"built/7th-eldar.ros", "Farseer", 7, 1, 3, "Fleet", effect.Applied},
		{"built/7th-eldar.ros", "Farseer", 7, 1, 3, "Rune Armour", effect.Applied},
		{"built/7th-astropath.ros", "Astropath", 7, 1, 1, "Shrouded", ""},
		{"built/7th-eldar.ros", "Farseer", 7, 1, 3, "Battle Focus", effect.Reminder},
	} {
		all := datasheets(t, corpus.File(t, "40k/"+want.file), system...)
		i := slices.IndexFunc(all.Units, func(u datasheet.Datasheet) bool { return u.Name == want.unit })
		if i < 0 {
			t.Fatalf("%s has no %s", want.file, want.unit)
		}
		u, uses := all.Units[i], map[string]effect.Use{}
		for _, r := range u.Rules {
			uses[r.Name] = r.Use
		}
		if all.Edition != want.edition || u.Models != want.models || u.Wounds != want.wounds ||
			uses[want.rule] != want.use {
			t.Errorf("edition %d, %+v; want %+v", all.Edition, u, want)
		}
	}
}
