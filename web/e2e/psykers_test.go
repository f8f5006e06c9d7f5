package e2e

import "testing"

func TestAGameOfPsykersThroughTwoPerilsDeaths(t *testing.T) {
	b := visit(t, "new/psykers")
	b.See("Who goes first")
	b.Tap("Try an example")
	b.See("Round 1: Ashen Choir", "Who Smites next?")
	b.Look("psykers-game")

	b.Tap("Magister > Smite")
	b.Tap("Captain")
	b.See("Spent on boosts")
	b.Look("psykers-boost")
	b.Tap("Spend 2 for 3D3")
	b.Throw(4, 5)
	b.See("Spent on Denies")
	b.Tap("Lamplighter: needs 9+")
	b.Throw(2, 3, 1, 2, 1)
	b.See("Captain loses 4 wounds, leaving 1")

	b.Tap("Choristers > Cinder Lance", "Choristers 1", "Watch Wagon")
	b.Throw(6, 6, 4)
	b.Tap("Do not Deny")
	b.Throw(5)
	b.See("Chaos spawn (sample) fights for Night Wardens from their next turn", "loses 5 hull points")
	b.Look("psykers-spawn")

	b.Tap("End the turn", "Lamplighter > Snuff the Mind", "Magister:", "Say that no enemy", "Spend 0")
	b.Throw(3, 5)
	b.See("Magister has -2 Sagacity")
	b.Tap("Other units", "Chaos spawn > Engage", "Magister")
	b.Tap("Done")
	b.Tap("End the turn", "Psykers")
	b.Reload()
	b.See("Round 2: Ashen Choir", "Engaged with Chaos spawn")

	b.Tap("Magister > Smite", "Spend 0")
	b.Throw(1, 1, 1, 5, 4, 3)
	b.See(`Who is within 3" of Magister?`)
	b.Tap("Chaos spawn,")
	b.Throw(6)
	b.Tap("Nobody else")
	b.See("Magister is removed as a casualty", "Chaos spawn loses 1 wound, leaving 2", "Destroyed")
}

func TestAPsykersArmyIsBuiltOnThePage(t *testing.T) {
	b := visit(t, "new/psykers")
	b.Tap("Start")
	b.See("No psykers yet")
	b.Tap("Add a unit")
	b.Fill("Name", "Circle")
	b.Fill("Models", "3")
	b.Tap("Ember")
	b.Look("psykers-add")
	b.Tap("Done")
	b.See("Coven · Psyker 1: Ember (sample)")

	b.Tap("Lists")
	b.Look("psykers-lists")
	b.Tap("Add crew or another model")
	b.Fill("Name", "Elder")
	b.Fill("Leadership", "2")
	b.Tap("Done")
	b.See("Elder is Psyker 1, and knows Smite and Ember")
}

func TestAPsykersCodexIsCheckedOnThePage(t *testing.T) {
	b := visit(t, "tool/psykers/check-codex")
	b.See("The Lantern Codex (sample) has no mistakes", "27.8%")
	b.Look("psykers-codex")
	b.Tap("Edit", "As text")
	b.Fill("Codex, as text", "name: Mine\ndisciplines:\n  - name: Frost\n    powers:\n      - {name: Rime, "+
		"difficulty: 12, effect: Deals D3 wounds.}")
	b.See("line 5: The effect of Rime has 0 numbers in brackets")
}
