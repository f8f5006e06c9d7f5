package e2e

import (
	"bytes"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/ichron"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestIchronThroughAllSixWeathers(t *testing.T) {
	b := visit(t, "new/ichron")
	b.Tap("Try an example", "Roll turn 1's weather")
	b.Throw(5)
	b.See("Warp Storms", "Storm hits on 1-2 if it uses packs")
	b.Look("ichron-storms")
	b.Tap("Cinder Prince > Change to Swooping", "Cinder Prince > Swoop through the storm")
	b.Throw(1, 4, 2, 3, 1)
	b.See("is grounded", "Cinder Prince loses 1 Wound")
	b.Tap("End the turn", "Skiff > Move through the storm")
	b.See("Wounds or Hull Points lost")
	b.Tap("Jink: 4+")
	b.Throw(2, 4)
	b.See("Snap Shots through its turn 2")

	b.Tap("End the turn")
	b.Throw(6)
	b.See("Warp Quakes", `3", not 6"`)
	b.Tap("Slag Engine > Difficult terrain")
	b.Throw(5, 2, 2)
	b.See(`The quakes cut 5" to 3"`, "Slag Engine is Immobilised")
	b.Look("ichron-quakes")

	b.Tap("End the turn", "End the turn")
	b.Throw(4)
	b.Tap("Psychic phase")
	b.Throw(3, 4)
	b.See("Warp Surge", "10 dice, from the 7 rolled")
	b.Tap("Ash Choir > Dirge", "Skiff", "No")
	b.See("This power works")
	b.Look("ichron-dice")
	b.Tap("2")
	b.Throw(3, 3)
	b.See("The test fails, with Perils")
	b.Tap("Re-roll the test")
	b.Throw(2, 5)
	b.See("Deny Dirge?", "Best")
	b.Tap("Let it through")
	b.See("Ash Choir manifests Dirge")

	b.Tap("End the turn", "End the turn")
	b.Throw(3)
	b.See("Warp Miasma", "usually 9")
	b.Tap("End the turn", "Psychic phase")
	b.Throw(2)
	b.Tap("Storm Seer > Still Air", "3")
	b.Throw(6, 6, 1, 1, 4, 5)
	b.See("Failed, on Leadership 8", "Storm Seer is removed as a casualty")
	b.Tap("No", "Let it through")
	b.See("Storm Seer manifests Still Air")

	b.Tap("End the turn")
	b.Throw(2)
	b.See("a 4+ Daemon save until game turn 5 ends", "usually 3+/5++")
	b.Tap("End the turn", "End the turn")
	b.Throw(1)
	b.Reload()
	b.See("Turn 6", "Calm")
	b.SeeNo("usually 3+/5++")
}

func TestIchronOrganiserHandsOutAnEditedTable(t *testing.T) {
	b := visit(t, "tool/ichron/check")
	b.See("The table is sound", "72.2%")
	b.Look("ichron-check")
	b.Tap("Edit", "As text")
	b.Fill("Weather table, as text", strings.Replace(string(examples.Weather), "roll: 3", "roll: 2", 1))
	b.See("Warp Miasma overlaps Warp Boost", "no weather comes on 3")

	b.Go("tool/ichron/handout")
	b.Tap("Edit", "As text")
	b.Fill("Weather table, as text",
		"name: Semaine sept\nweather: [{roll: 1-6, name: Brume éternelle, miasma: {leadership: -3}}]")
	b.Fill("Shared code", "red moon")
	b.Tap("Rulings", "game-turn")
	b.See("Brume éternelle", "“red moon #t", "1 changed")
	if name, pdf := b.Download("Save the PDF"); name != "semaine-sept.pdf" || !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("the handout is %s, and starts %.8q", name, pdf)
	}
	b.Tap("A link for the players")
	_, route, _ := strings.Cut(b.Link(), "#/")
	b.Go(route)
	b.See("(edited)", "Rulings: 1 changed")
	b.Fill("Your army: samples", "Ashen Host")
	b.Tap("Start", "Reveal turn 1's weather")
	b.See("Brume éternelle", "-3 Leadership")
}

func TestAnExampleKeepsTheOrganisersTableAndCode(t *testing.T) {
	b := visit(t, "tool/ichron/handout")
	b.Fill("Weather table: samples", "The Sundering")
	b.Fill("Shared code", "red moon")
	b.See("“red moon #t")
	b.Tap("A link for the players")
	_, route, _ := strings.Cut(b.Link(), "#/")
	b.Go(route)
	b.See("Shared code")
	b.Await(`[...document.querySelectorAll("input")].some(({ value }) => value.includes("moon"))`)
	b.Tap("Try an example", "Reveal turn 1's weather", "Weather")
	b.See("The Sundering", "red moon")
}

func TestIchronAsksWhatARosterLeavesOut(t *testing.T) {
	sorcerer, necrons := corpus.Path(t, "40k/7th/02-crimson-slaughter.rosz"), corpus.Path(t, "40k/7th/01-necrons.rosz")
	b := visit(t, "new/ichron")
	b.Upload(1, necrons)
	b.See("in your library")
	b.Upload(0, sorcerer)
	b.SeeNo("Choose a file")
	b.Tap("Start")
	b.See("Before the battle")
	b.Look("ichron-roster")
	b.Tap("What Mastery Level has Sorcerer?")
	b.Fill("Mastery Level", "2")
	b.Tap("Done")
	b.Tap("Sorcerer > Sorcerer")
	b.See("Mastery 2")
}
