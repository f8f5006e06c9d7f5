package e2e

import (
	"bytes"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestConvertingTheExampleArmy(t *testing.T) {
	b := visit(t, "convert")
	b.Look("convert-empty")
	b.Tap("Try an example")
	b.See("941 pts", "It fits the force organisation chart", "Shield (2 in Fantasy) changes the divisor from 3 to 2")
	b.Look("convert-army")
	if name, data := b.Download("PDF, A4"); name != "the-host-of-saint-aurelie-sample.pdf" ||
		!bytes.HasPrefix(data, []byte("%PDF")) {
		t.Errorf("got %s, which starts %.8q", name, data)
	}

	// Without the shield, 68 ÷ 3 is 23 in place of 35.
	b.Tap("Ferry Captain > Options and items", "Drop Shield", "Close")
	b.See("929 pts")
	b.Tap("Ferry Captain > The working")
	b.Look("convert-datasheet")

	b.Tap("Weir Guard > Facts", "Ferry Captain", "What its unconverted rules give")
	b.Fill("Hold the Bank", "Unbreakable")
	b.Look("convert-facts")
	b.Tap("Remember these")
	b.See("bodyguard of Ferry Captain", "Hold the Bank: Unbreakable → Fearless")

	b.Tap("Your spells")
	b.Fill("Name", "Comet")
	b.Fill("Casting value", "12")
	b.Tap("Remember this spell")
	b.See("Comet 12+")
	b.Tap("Close", "Tide Witch > Facts", "Ember Dart", "Comet", "Remember these")
	b.Reload()
	b.See("929 pts", "bodyguard of Ferry Captain", "Comet Ld -4 (was 12+)")
	b.Tap("Play it")
	b.Fill("The enemy: from your library", "The Host")
	b.Tap("Start")
	b.See("Tide Witch", "Turn 1")
}

func TestTypingInAUnitAndSplittingIt(t *testing.T) {
	b := visit(t, "convert")
	b.Tap("Type in a unit")
	b.Fill("Name", `<b>Rats</b>, "the" many`)
	b.Fill("Models", "40")
	b.Fill("Points each", "lots")
	b.Tap("Size, type")
	b.Fill("Size", "10+")
	b.Tap("Add it")
	b.See(`"lots" is not a usable number`)
	b.Fill("Points each", "4,5")
	b.Look("convert-form")
	b.Tap("Add it")
	b.See(`<b>Rats</b>, "the" many`, "40 × 6 ÷ 2 = 120")
	b.Tap("Split into 20 + 20")
	b.See("20 × 6 ÷ 2 = 60")
	b.Tap("Undo")
	b.See("40 × 6 ÷ 2 = 120")
}

func TestPickingFromACatalogue(t *testing.T) {
	catalogue := corpus.Path(t, "fantasy/8th/dwarfs-8thbrb-8thab.catz")
	b := visit(t, "convert")
	b.See("Drop your Fantasy list")
	b.Upload(0, catalogue)
	b.See("Hammerers")
	b.Look("convert-catalogue")
	b.Tap("Lord Lord")
	b.See("145 in Fantasy, 49 in 40k")
	b.Tap("Shield (3)")
	b.See("148 in Fantasy, 74 in 40k", "changes the divisor from 3 to 2")
	b.Look("convert-picker")
	b.Tap("Take it")
	b.See("74 pts", "needs at least 2")
}
