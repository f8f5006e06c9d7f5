package check

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// sent opens a list as somebody sent it, with each of some pairs of texts swapped throughout.
func sent(t *testing.T, name string, pairs ...string) textfile.File {
	t.Helper()
	file, err := textfile.Open("testdata/sent/" + name)
	if err != nil {
		t.Fatal(err)
	}
	file.Data = []byte(strings.NewReplacer(pairs...).Replace(string(file.Data)))
	return file
}

// keyworded knows the keywords that the text lists leave out, so that only their reading decides the verdict.
func keyworded(event Event) *Checker {
	for keyword, units := range map[string][]string{
		"Necrons":         {"Overlord", "Lord", "Cryptek", "Immortals", "Necron Warriors"},
		"Astra Militarum": {"Company Commander", "Infantry Squad", "Basilisks", "Manticore", "Wyverns"},
	} {
		for _, unit := range units {
			event.Keywords = append(event.Keywords, Correction{Unit: unit, Add: []string{keyword}})
		}
	}
	return New(nil, event)
}

func totals(l List) string {
	return fmt.Sprintf("%s, %d points, %d units, %d CP", l.Verdict, l.Points, l.Units, l.CommandPoints)
}

func TestOneListHoweverItWasSent(t *testing.T) {
	const plain = "title-brackets.txt"
	for how, file := range map[string]textfile.File{
		"with escapes":             sent(t, "escaped-brackets.txt"),
		"with escapes twice":       sent(t, "escaped-brackets.txt", `\`, `\\`),
		"with forum tags":          sent(t, "forum-colour.txt"),
		"with brackets in a title": sent(t, plain),
		"with a game in a title":   sent(t, plain, "(Sautekh)", "(Kill Team night, 7th place) [629pts]"),
		"with a title like a tag":  sent(t, plain, "+++ Club league (Sautekh) +++", "<Dynasty> host"),
		"with a title like a role": sent(t, plain, "+++ Club league (Sautekh) +++", "++ Club league ++"),
		"with costs in brackets":   sent(t, plain, "[", "(", "]", ")"),
		"with empty costs":         sent(t, plain, "[", "[, ", "pts]", " pts, ]"),
		"with a dash for a cost":   sent(t, plain, "PL, ", "PL, -, "),
		"with tabs":                sent(t, plain, " [", "\t["),
		"after a sentence":         sent(t, plain, "+++ Club league (Sautekh) +++\n\n", "Here it is: "),
		"as a forum's list":        sent(t, plain, "\n\nCryptek", "[*]Cryptek", "Overlord", "[list][*]Overlord"),
		"with plain roles":         sent(t, plain, "+ HQ +", "HQ:", "+ Troops +", "-- TROOPS --"),
		"as JSON":                  sent(t, "new-recruit.json"),
		"as a copied page":         sent(t, "copied-html-page.txt"),
		"as one with no bullets":   sent(t, "copied-html-page.txt", "• ", ""),
		"as one with no margins":   sent(t, "copied-html-page.txt", "• ", "", "  ", "", "\n\n", "\n"),
	} {
		if got := keyworded(Event{}).File(file); totals(got) != "legal, 629 points, 5 units, 8 CP" {
			t.Errorf("%s: %s", how, got.Message)
		}
		expect(t, keyworded(Event{Points: 300}).File(file), Illegal, eventLimits, "629 points")
	}
	if got := New(nil, Event{}).File(sent(t, plain)).Name; got != "Club league (Sautekh)" {
		t.Errorf("the title is %q", got)
	}
}

func TestAnEmptyCostLeavesTheOthers(t *testing.T) {
	list := keyworded(Event{Points: 300}).File(sent(t, "empty-cost-slot.txt"))
	expect(t, list, Illegal, eventLimits, "384 points")
}

func TestAListCannotPassALimitByLeavingCostsOut(t *testing.T) {
	points := regexp.MustCompile(`, \d+pts`)
	rated := sent(t, "title-brackets.txt")
	rated.Data = points.ReplaceAll(rated.Data, nil)
	expect(t, keyworded(Event{Points: 300}).File(sent(t, "no-points-passes-limit.txt")),
		Review, eventLimits, "no points")
	expect(t, keyworded(Event{Power: 30}).File(sent(t, "no-points-passes-limit.txt")), Review, eventLimits, "no Power")
	expect(t, keyworded(Event{Points: 300}).File(rated), Review, eventLimits, "no points")
	expect(t, keyworded(Event{Power: 35}).File(rated), Legal, "")
	expect(t, keyworded(Event{Points: 300}).File(sent(t, "title-brackets.txt", ", 150pts", "", "629", "179")),
		Review, eventLimits, "no points for Immortals")
}

func TestSeveralUnitsOnOneLine(t *testing.T) {
	for _, form := range []string{"3x Immortals", "3 x Immortals", "3× Immortals", "Immortals x3", "Immortals (x3)"} {
		list := keyworded(Event{}).File(sent(t, "times-n-units.txt", "3x Immortals", form))
		if expect(t, list, Review, listFile, "counted as 3 units"); list.Units != 5 || len(list.Problems()) != 1 {
			t.Errorf("%s: %s", form, list.Message)
		}
	}
	unequal := sent(t, "times-n-units.txt", "450", "449", "629", "628")
	expect(t, keyworded(Event{}).File(unequal), Review, listFile, "may be 3 units")
	// A list builder's own number is never one of models.
	grouped := strings.NewReplacer(`type="upgrade"`, `type="unit" number="3"`, `"10"`, `"30"`).
		Replace(unit("Scouts", "Troops", marines))
	list := checked(force("Battalion", "", strings.Repeat(unit("Captain", "HQ", marines), 2), grouped))
	if totals(list) != "legal, 50 points, 5 units, 8 CP" {
		t.Error(list.Message)
	}
}

func TestTheTournamentForm(t *testing.T) {
	const name = "tournament-format.txt"
	for how, file := range map[string]textfile.File{
		"as it is":         sent(t, name),
		"with long labels": sent(t, name, "TR", "Troop ", "PLAYER:", "Player 1 :"),
		"with options":     sent(t, name, "Squad (40)", "Squad (35), Vox-caster (5), 9x Lasgun (0)", "] [", ", "),
		"with bare points": sent(t, name, "[30 pts]", "[30]", "[40 pts]", "- 40pts", "WARLORD", "(Warlord)"),
		"with another heading": sent(t, name, "<Astra Militarum, Cadian> [13 PL, 180 pts] 5 CP",
			"+5CP (Astra Militarum) [180pts]"),
	} {
		list := keyworded(Event{}).File(file)
		if totals(list) != "legal, 180 points, 5 units, 8 CP" || list.Player != "Player One" ||
			list.Warlord != "Company Commander" || list.Detachments[0].Name != "Battalion (Astra Militarum)" {
			t.Errorf("%s: %+v", how, list)
		}
	}
	expect(t, keyworded(Event{}).File(sent(t, name, "POINTS: 180", "POINTS: 170")), Review, listFile, "170 points")
	for _, total := range []string{"180", "230"} {
		reserving := sent(t, name, "POINTS: 0", "POINTS: 50", "POINTS: 180", "POINTS: "+total)
		if list := keyworded(Event{}).File(reserving); totals(list) != "legal, 230 points, 5 units, 8 CP" {
			t.Error(list.Message)
		}
	}
}

func TestADetachmentInsideAnotherIsNamed(t *testing.T) {
	const inner = "Battalion Detachment +5CP (Necrons), which the list has inside"
	expect(t, keyworded(Event{}).File(sent(t, "nested-detachment.txt")), Illegal, detachmentSlots, inner, "of its own")
	apart := sent(t, "nested-detachment.txt", "(Necrons) [63 PL, 1119pts]", "(Necrons) [35 PL, 629pts]")
	if list := keyworded(Event{}).File(apart); totals(list) != "legal, 1119 points, 10 units, 13 CP" {
		t.Error(list.Message)
	}
	list := checked(force("Patrol", "", unit("Captain", "HQ", marines), unit("Scouts", "Troops", marines),
		force("Vanguard +1CP", "Guests", unit("Veterans", "Elites", marines))))
	expect(t, list, Legal, commandBenefits, "(Guests) is inside this detachment")
}

func TestEveryLineIsUsedOrNamed(t *testing.T) {
	const footer, cryptek = "Created with BattleScribe", "Cryptek [5 PL, 85pts]"
	for _, c := range []struct {
		old, now string
		verdict  Verdict
		phrase   string
	}{
		{footer, footer + "\nSee you there", Legal, `"See you there" (line 22)`},
		{cryptek, cryptek + "\n\nbring dice", Legal, `"bring dice" has no cost`},
		{cryptek, cryptek + "\n\nOverlord", Review, "Overlord is a unit, but it has no cost"},
		{cryptek, cryptek + "\n\nLord, 75 points", Review, `The cost in "Lord, 75 points" could not be read`},
		{cryptek, cryptek + "\n\nMy general: Warlord", Review, "marks a Warlord"},
		{footer, footer + "\nLord [5 PL, 75pts]", Review, "is in no detachment"},
		{cryptek, "[s]" + cryptek + "[/s]", Review, "is struck out"},
		{cryptek, ". " + cryptek + "\n. " + cryptek, Review, "costs more than it does"},
		{"+ Troops +", "+ Truppen +", Review, `"Truppen" is no battlefield role`},
		{"+ HQ +", "", Review, "Overlord is under no heading"},
	} {
		expect(t, keyworded(Event{}).File(sent(t, "title-brackets.txt", c.old, c.now)), c.verdict, listFile, c.phrase)
	}
}

func TestAPasteThatIsCutShortIsNotIllegal(t *testing.T) {
	file := sent(t, "title-brackets.txt")
	file.Data = file.Data[:strings.LastIndex(string(file.Data), "Immortals")]
	expect(t, keyworded(Event{}).File(file), Review, listFile, "629 points", "add up to 479")
}

func TestDamagedJSONIsRefusedByLine(t *testing.T) {
	expect(t, New(nil, Event{}).File(sent(t, "new-recruit.json", `"id0138",`, `"id0138"`)), Unreadable, listFile,
		"ine 4", "JSON is damaged")
}
