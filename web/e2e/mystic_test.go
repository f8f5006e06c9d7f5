package e2e

import (
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestAFantasyRosterCastsShootsAndFights(t *testing.T) {
	roster := corpus.Path(t, "fantasy/rosters/6th-grand-army-of-talabheim-wd-250.rosz")
	b := visit(t, "new/mystic")
	b.Upload(0, roster)
	b.See("in your library")
	b.Upload(0, "../../examples/mystic/strike-force.yaml")
	b.Tap("Start")
	b.See("Grand Army of Talabheim: Shooting phase")
	b.Look("mystic-shooting")

	// Without its catalogue, the wizard has no spells of its own.
	b.Tap("Wizard Albert > Pick spells", "Ember Dart", "Done")
	// Ld 7 passes only the lower level on a 6. The hood loses, 10 to 13.
	b.Tap("Wizard Albert > Ember Dart")
	b.Look("mystic-cast")
	b.Tap("Conscripts", "Done")
	b.Throw(2, 4)
	b.See("Stop Ember Dart")
	b.Look("mystic-dispel")
	b.Tap("Psychic hood")
	b.Throw(1, 6, 4)
	b.Tap("2")
	b.Throw(2, 5)
	b.See("Conscripts: 2 models removed")

	b.Tap("Handgunners > 10")
	b.Tap("Armoured Squad", "Done")
	b.See("How many show 4+?")
	b.Tap("8", "4", "2")
	b.See("Armoured Squad: 2 models removed")

	b.Tap("To the Assault phase")
	b.Tap("Halberdiers")
	b.See("Attacker wins")
	b.Look("mystic-charge")
	b.Tap("Conscripts", "Fight")
	// The halberdiers kill 6. The conscripts kill 3, lose by 4, and hold on a 3.
	b.Tap("19", "9", "3")
	b.Tap("9", "4", "1")
	b.See("with a margin of 4")
	b.Throw(1, 2)
	b.Tap("End the turn")
	b.Reload()
	b.See("Sample Strike Force: Shooting phase")
	b.Tap("Units")
	b.See("17/20")
	b.Look("mystic-army")
	b.See("12/20", "8/10")
}
