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
	b.Fill("Name", "Comet, Falling")
	b.Fill("Casting value", "12")
	b.Tap("Remember this spell")
	b.See("Comet, Falling 12+")
	b.Tap("Close", "Tide Witch > Facts", "Ember Dart", "Comet, Falling", "Remember these")
	b.Tap("Tide Witch > Facts", "Less: Wizard level", "Remember these")
	b.See("Psyker (1 power)")
	b.Tap("Undo")
	b.See("Psyker (2 powers)")
	b.Reload()
	b.See("929 pts", "bodyguard of Ferry Captain", "Comet, Falling Ld -4 (was 12+)")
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
	b.Tap(`Split <b>Rats</b>, "the" many into 20 + 20`)
	b.See("20 × 6 ÷ 2 = 60")
	b.Tap("Undo")
	b.See("40 × 6 ÷ 2 = 120")

	b.Tap("Type in a unit", "Hero")
	b.Fill("Name", "Chief")
	b.Fill("Points each", "45")
	b.Tap("Add it")
	b.See("15 pts")
	b.Tap("Chief > Facts")
	b.Fill("Ward save", "6+")
	b.Tap("Remember these", "Chief > Change")
	b.Fill("Ward save", "5+")
	b.Tap("Give it a weapon")
	b.Fill("What it is called", "Volley gun")
	b.Fill("Range", "24")
	b.Fill("Strength", "5")
	b.Look("convert-change")
	b.Tap("Save")
	b.See(`Volley gun 24", S5`, "5+")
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

	b.Upload(0, corpus.Path(t, "fantasy/6th/the-empire.catz"))
	b.See("Halberdiers")
	b.Tap("Close", "Lord > Catalogue options")
	b.See("148 in Fantasy, 74 in 40k")
}

func TestARealRosterBecomesALegalArmyThatCastsItsOwnSpells(t *testing.T) {
	b := visit(t, "convert")
	b.See("Drop your Fantasy list")
	b.Upload(0, talabheim(t)...)
	b.Tap("Set a points limit", "1500")
	b.See("1500 points")
	b.Look("convert-fixes")
	for range 40 {
		b.until("idle")
		fix := b.Eval(`document.querySelector(".fixes button")?.textContent ?? ""`)
		if fix == "" {
			break
		}
		b.Tap(fix)
	}
	b.See("It fits the force organisation chart")
	left := b.measure(`1500 - parseInt(document.querySelector(".total strong").textContent)`)
	if left < 0 || left > 10 {
		t.Errorf("the army is %d points short of 1,500", left)
	}
	if _, data := b.Download("PDF, A4"); !bytes.HasPrefix(data, []byte("%PDF")) {
		t.Errorf("the cards start %.8q", data)
	}

	b.Look("convert-filled")

	b.Tap("Wizard Albert > Facts")
	b.Fill("Its lore", "Lore of Fire")
	b.Tap("Conflagration of Doom", "Fire Ball")
	b.Look("convert-lore")
	b.Tap("Remember these", "Play it")
	b.See("Who goes first")
	b.Upload(0, "../../examples/mystic/strike-force.yaml")
	b.Tap("Start", "Wizard Albert > Fire Ball", "Conscripts", "Done")
	b.Throw(2, 4)
	b.See("Stop Fire Ball")
}

// talabheim is a real roster with its catalogue and game system.
func talabheim(t *testing.T) (paths []string) {
	for _, name := range []string{
		"rosters/6th-grand-army-of-talabheim-wd-250.rosz", "6th/the-empire.catz", "6th/warhammer-fantasy-battles.gstz",
	} {
		paths = append(paths, corpus.Path(t, "fantasy/"+name))
	}
	return paths
}
