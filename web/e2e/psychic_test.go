package e2e

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestANewUserPlaysTheExample(t *testing.T) {
	b := visit(t, "")
	b.See("Drop your list")
	b.Look("home")
	b.Tap("Try an example")
	b.See("6 psykers, 10 casts left")
	b.See("What is tried next?")
	b.Look("game")

	b.Tap("Magister Oreth > Smite")
	b.Throw(3)
	b.Look("dice")
	b.Throw(4)
	b.See("7 + 1 = 8 reaches warp charge 5")
	b.See("✦ Best")
	b.Look("deny")
	b.Tap("Deny with Sanctioned Seer")
	b.Throw(2, 3)
	b.Tap("Sanctioned Seer")
	b.Throw(2)
	b.See("Sanctioned Seer loses 2 wounds")
	b.Look("told")
	b.Tap("Deny the Witch")
	b.See("a tie goes to the caster")
	b.Tap("Close", "Undo")
	b.See("Undone: Magister Oreth tries Smite")

	b.Tap("Lantern Sorcerer > Add power")
	b.Fill("Power", "<script>alert(1)</script>")
	b.Fill("Warp charge", "9")
	b.Look("form")
	b.Tap("Done", "Lantern Sorcerer > <script>", "Roll for me")
	b.See("rolled by the app")
	rolled := b.Eval("document.querySelector('.working').innerText")
	b.Reload()
	b.See(rolled)

	b.Tap("Game menu")
	b.Look("menu")
	if name, report := b.Download("Battle report"); !strings.HasSuffix(name, ".md") ||
		!strings.Contains(string(report), "&lt;script>") {
		t.Errorf("the report %s is:\n%s", name, report)
	}
	b.Go("rules")
	b.Fill("Search", "brotherhood")
	b.SeeNo("Mortal wounds")
	b.Look("rules")
	b.Go("rules/mystic")
	b.Fill("Search", "crossbow")
	b.See("Crossbow: ")
	b.Go("new/bigfaq")
	b.Tap("Rulings")
	b.Look("setup")
}

func TestAThousandSonsPhaseWithRealDice(t *testing.T) {
	list := corpus.Path(t, "40k/8th/36-thousand-sons.rosz")
	b := visit(t, "")
	b.Upload(0, list)
	b.See("5 psykers, 10 casts left")

	b.Tap("Rubric Marines > Smite")
	b.Throw(2, 3)
	b.See("takes 1 mortal wound")
	if b.Taps != 3 {
		t.Errorf("a cast took %d taps", b.Taps)
	}
	b.Tap("Ahriman > Smite")
	b.Throw(1, 2)
	b.See("failed")

	b.Tap("Add a psyker")
	b.Fill("Name", "Herald")
	b.Tap("Done", "Herald > Smite")
	b.See("warp charge is 7, after 2 tries")
	b.Throw(3, 3)
	b.See("6 falls short of warp charge 7")

	b.Tap("Magnus the Red > Smite")
	b.See("Smite stays at warp charge 5")
	b.Throw(5, 5)
	b.See("this Smite deals 2D6")
	b.Throw(4, 3)
	b.Tap("Scarab Occult Terminators > Seeded Strategy")
	b.Throw(3, 3)
	b.Tap("Magnus the Red")
	b.See("Another psyker has tried it this turn")
	b.Tap("Exalted Sorcerer > Smite")
	b.Throw(6, 6, 2, 4)
	b.See("Perils of the Warp!", "takes 4 mortal wounds")
	b.Look("thousand-sons")
}

func TestAGreyKnightsPhaseWithRealDice(t *testing.T) {
	list := corpus.Path(t, "40k/8th/30-grey-knights.rosz")
	b := visit(t, "")
	b.Upload(0, list)
	for _, psyker := range []string{"Chaplain", "Strike Squad", "Strike Squad 2", "Grand Master"} {
		b.Tap(psyker + " > Smite")
		b.Throw(1, 3)
		b.See(psyker+" tries Smite", "4 + 1 = 5 reaches warp charge 5", "takes 1 mortal wound")
	}
	b.Tap("The target is a Daemon")
	b.See("takes 3 mortal wounds")
}

func TestTheFirstScreenSendsFilesWhereTheyBelong(t *testing.T) {
	b := visit(t, "")
	b.Upload(0, "../../examples/bigfaq/sorcerers.ros", "../../examples/bigfaq/entries/mixed-company.ros")
	b.Tap("Check army lists")
	b.See("2 lists: 1 illegal")
	b.Go("")
	b.Upload(0, "../../examples/mystic/river-host.yaml")
	b.See("What is this for?")
	b.Tap("Convert a Fantasy army")
	b.See("force organisation chart")
}

func TestAListFromAnotherGameIsRefusedByName(t *testing.T) {
	list := corpus.Path(t, "40k/other/age-of-sigmar.rosz")
	b := visit(t, "")
	b.Upload(0, list)
	b.See("age-of-sigmar.rosz", "Age of Sigmar")
}
