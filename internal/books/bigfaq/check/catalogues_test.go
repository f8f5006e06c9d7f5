package check

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// watchLibrary has a Warden of 50 points, who needs a Sword (5) or an Axe (3), and 5 to 10 Sentries at 10 each.
func watchLibrary(t *testing.T) *battlescribe.Library {
	t.Helper()
	limits := func(id string, least, most int) string {
		const limit = `<constraint id="%s-%s" type="%[2]s" value="%d" field="selections" scope="parent"/>`
		return "<constraints>" + fmt.Sprintf(limit, id, "min", least) +
			fmt.Sprintf(limit, id, "max", most) + "</constraints>"
	}
	entry := func(name, kind string, points int, inside string) string {
		return fmt.Sprintf(`<selectionEntry id=%q name=%[1]q type=%q><costs><cost name="pts" typeId="points" value="%d"/>`+
			`</costs>%s</selectionEntry>`, name, kind, points, inside)
	}
	role := func(id string) string {
		return fmt.Sprintf(`<categoryLinks><categoryLink targetId=%q primary="true"/><categoryLink targetId="w"/>`+
			`</categoryLinks>`, id)
	}
	weapons := `<selectionEntryGroups><selectionEntryGroup id="g" name="Weapon" defaultSelectionEntryId="Sword">` +
		limits("g", 1, 1) + "<selectionEntries>" + entry("Sword", "upgrade", 5, "") + entry("Axe", "upgrade", 3, "") +
		"</selectionEntries></selectionEntryGroup></selectionEntryGroups>"
	sentries := "<selectionEntries>" + entry("Sentry", "model", 10, limits("s", 5, 10)) + "</selectionEntries>"
	library, err := Library([]textfile.File{{Data: []byte(`<catalogue id="c" name="Imperium - Watch" revision="2">` +
		`<categoryEntries><categoryEntry id="h" name="HQ"/><categoryEntry id="t" name="Troops"/>` +
		`<categoryEntry id="l" name="Lord of War"/><categoryEntry id="w" name="Faction: Watch"/></categoryEntries>` +
		"<selectionEntries>" + entry("Warden", "model", 50, role("h")+weapons) +
		entry("Sentries", "unit", 0, role("t")+sentries) + entry("Bastion", "model", 400, role("l")) +
		"</selectionEntries></catalogue>")}})
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestATextListIsHeldToTheCatalogues(t *testing.T) {
	library := watchLibrary(t)
	list := func(warden, troops string) textfile.File {
		const form = "++ Patrol Detachment (Watch) ++\n+ HQ +\n%s\n+ Troops +\n%s"
		return textfile.File{Data: fmt.Appendf(nil, form, warden, troops)}
	}
	const warden, sentries = "Warden [3 PL, 53pts]", "Sentries [3 PL, 50pts]"
	law := New(library, Event{CataloguesAreLaw: true})
	for _, fair := range []textfile.File{
		list(warden, sentries), list("Warden [3 PL, 55pts]: Sword, Warlord", "Sentries [6 PL, 100pts]\n. 10x Sentry"),
	} {
		expect(t, law.File(fair), Legal, "")
	}
	for phrase, file := range map[string]textfile.File{
		"at 52 points, and by the catalogue it costs at least 53": list("Warden [3 PL, 52pts]", sentries),
		"at 53 points, and by the catalogue it costs at least 55": list(warden+": Sword", sentries),
		"at 50 points, and by the catalogue it costs at least 70": list(warden, sentries+": 7x Sentry"),
		"under Troops, and the catalogue has it under Lord of":    list(warden, "Bastion [20 PL, 400pts]"),
		"at most 1 from Weapon, and has 2":                        list("Warden [3 PL, 58pts]: Axe, Sword", sentries),
		"at most 10 of Sentry, and has 11":                        list(warden, "Sentries [6 PL, 110pts]: 11x Sentry"),
		"at least 5 of Sentry, and has 4":                         list(warden, sentries+": 4x Sentry"),
	} {
		expect(t, law.File(file), Illegal, catalogueData, phrase)
		noted := New(library, Event{}).File(file)
		if expect(t, noted, Legal, catalogueData, phrase); len(noted.Highlights()) == 0 {
			t.Errorf("%q is not shown in a batch", phrase)
		}
	}
	expect(t, law.File(list(warden+": Lance", sentries)), Review, catalogueData, "Lance in Warden")
	expect(t, New(nil, Event{CataloguesAreLaw: true}).File(roster(marinePatrol(""))),
		Review, catalogueData, "none was given")
}

func TestARosterIsHeldToTheCatalogues(t *testing.T) {
	library := watchLibrary(t)
	selection := func(name, role string, number, points int, inside string) string {
		return fmt.Sprintf(`<selection name=%q entryId=%[1]q number="%d"><costs><cost name="pts" value="%d"/></costs>`+
			`<categories>%s</categories><selections>%s</selections></selection>`, name, number, points, role, inside)
	}
	list := func(revision, price int, weapon string) textfile.File {
		file := roster(force("Patrol", "Imperium - Watch",
			selection("Warden", `<category name="HQ" primary="true"/>`, 1, price, weapon),
			selection("Sentries", `<category name="Troops" primary="true"/>`, 1, 0, selection("Sentry", "", 5, 50, ""))))
		return edited(file, "<force ", fmt.Sprintf(`<force catalogueId="c" catalogueRevision="%d" `, revision))
	}
	axe, law := selection("Axe", "", 1, 3, ""), New(library, Event{CataloguesAreLaw: true})
	expect(t, law.File(list(2, 50, axe)), Legal, "")
	expect(t, law.File(list(2, 50, "")), Illegal, catalogueData, "at least 1 from Weapon")
	expect(t, law.File(list(1, 60, axe)), Illegal, catalogueData, "at 63 points, and by the catalogue it costs 53")
	older := New(library, Event{}).File(list(1, 60, axe))
	expect(t, older, Legal, catalogueData, "another revision of Imperium - Watch (1, not 2)")
	if len(older.Highlights()) > 0 {
		t.Errorf("a price of another revision stands out: %+v", older.Highlights())
	}
}

func realLibrary(t *testing.T) *battlescribe.Library {
	t.Helper()
	library, err := Library(corpus.Files(t, "40k/data-2018/*z"))
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestACheapBanebladeIsFound(t *testing.T) {
	library, file := realLibrary(t), sent(t, "cheap-baneblade.txt")
	// Its hull is 390, and it must have an autocannon (12), a demolisher cannon (40) and twin heavy bolters (14).
	for _, phrase := range []string{
		"Baneblade is listed under Troops", "at 10 points, and by the catalogue it costs at least 456",
	} {
		expect(t, New(library, Event{}).File(file), Legal, catalogueData, phrase)
		expect(t, New(library, Event{CataloguesAreLaw: true}).File(file), Illegal, catalogueData, phrase)
	}
}

func TestNoRealUnitIsTooCheapAtItsOwnPrice(t *testing.T) {
	library := realLibrary(t)
	checker := New(library, Event{CataloguesAreLaw: true})
	const form = "++ Patrol Detachment (%s) ++\n+ %s +\n%s [1 PL, %vpts]"
	tried, caught := 0, 0
	for _, catalogue := range library.Documents() {
		smallest, err := datasheet.Smallest(library, catalogue)
		if err != nil || catalogue.Kind != battlescribe.Catalogue {
			continue
		}
		report, err := library.Evaluate(smallest).Validate()
		if err != nil {
			t.Fatal(err)
		}
		for _, unit := range smallest.Selections() {
			// Only a unit that has all that it must have shows what is enough.
			lacking := func(v battlescribe.Violation) bool { return v.Unit == unit.Name && v.Actual < v.Bound }
			role, price := army.RoleAmong(unit.Categories), unit.Total("pts")
			if role == army.NoRole || price < 2 || strings.ContainsAny(unit.Name, ":,") ||
				slices.ContainsFunc(report.Violations, lacking) {
				continue
			}
			tooCheap := func(points float64) bool {
				file := textfile.File{Data: fmt.Appendf(nil, form, catalogue.Name, role, unit.Name, points)}
				return slices.ContainsFunc(checker.File(file).Findings, func(f Finding) bool {
					return f.Clause == catalogueData && f.Severity == Error
				})
			}
			if tried++; tooCheap(price) {
				t.Errorf("%s of %s is refused at %v points", unit.Name, catalogue.Name, price)
			}
			if tooCheap(float64(int(price / 2))) {
				caught++
			}
		}
	}
	if t.Logf("%d of %d units are caught at half their price", caught, tried); caught*100 < tried*95 {
		t.Error("that is too few")
	}
}
