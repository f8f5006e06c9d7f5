package shelf

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"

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

// The almanac's first seven disciplines are the rulebook's.
func TestMostPowersOfSeventhEditionHaveEffects(t *testing.T) {
	var rulebook, all datasheet.Datasheet
	for _, power := range almanac.Powers().Powers {
		listed := datasheet.SheetPower{Name: power.Name, Use: power.Use()}
		if power.Discipline == "" {
			continue
		}
		if all.AddPower(listed); slices.Contains(almanac.Disciplines()[:7], power.Discipline) {
			rulebook.AddPower(listed)
		}
	}
	for name, sheet := range map[string]datasheet.Datasheet{"the rulebook's": rulebook, "all": all} {
		counted := datasheet.Datasheets{Units: []datasheet.Datasheet{sheet}}
		counted.Count()
		t.Logf("Of %s %d powers: %+v", name, len(sheet.Powers), counted.PowerCounts)
		if len(rulebook.Powers) != 49 || counted.PowerCounts.Reminder*10 > len(sheet.Powers) {
			t.Errorf("want at least 90%% to have effects")
		}
	}
}

// An ability is of the Psychic phase if its text speaks of a test, a Deny or Perils.
func TestMostPsychicAbilitiesOfTheRealListsAreKnown(t *testing.T) {
	uses := map[effect.Use][]string{}
	psychic := regexp.MustCompile(`(?i)psychic tests?|deny the witch|perils of the warp|` +
		`(deny|resist) (one|two|a) psychic`)
	for _, list := range slices.Concat(corpus.Files(t, "40k/8th/*"), corpus.Files(t, "40k/built/8th-*")) {
		read, err := army.Read(list, nil)
		if err != nil {
			t.Fatal(err)
		}
		sheets := datasheets(t, list).Units
		for i, u := range read.Units() {
			for _, r := range u.Rules {
				use := battle.First(sheets[i].Rules, func(s datasheet.SheetRule) bool { return s.Name == r.Name }).Use
				if use != "" && psychic.MatchString(r.Text) && !slices.Contains(uses[use], r.Name) {
					uses[use] = append(uses[use], r.Name)
				}
			}
		}
	}
	for use, names := range uses {
		t.Logf("%d %s: %s", len(names), use, strings.Join(names, "; "))
	}
	if len(uses[effect.Applied])+len(uses[effect.Asked]) < 20 {
		t.Errorf("the lists have 20 that change a test, a Deny or Perils")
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

func TestAFifthEditionCatalogueGivesItsUnits(t *testing.T) {
	all := datasheets(t, corpus.File(t, "40k/data-5th/space-marines.catz"), corpus.Files(t, "40k/data-5th/*.gstz")...)
	squad := battle.First(all.Units, func(u datasheet.Datasheet) bool { return u.Name == "Tactical Squad" })
	if all.Edition != 5 || squad.Models != 5 || squad.Wounds != 5 || all.RuleCounts.Applied > 0 {
		t.Errorf("got edition %d, %+v and %+v", all.Edition, squad, all.RuleCounts)
	}
}

func TestMostWeaponsOfTheRealListsAreApplied(t *testing.T) {
	var all datasheet.Datasheets
	for _, list := range corpus.Files(t, "40k/8th/*.ros*") {
		all.Units = append(all.Units, datasheets(t, list).Units...)
	}
	all.Count()
	counts := all.WeaponCounts
	t.Logf("%+v", counts)
	if known := counts.Applied + counts.Asked; known < 300 || known < 9*counts.Reminder {
		t.Errorf("want at least 90%%")
	}
}
