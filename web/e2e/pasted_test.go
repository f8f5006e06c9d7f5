package e2e

import "testing"

func TestAPlayerPastesAListAndGoesSecond(t *testing.T) {
	b := visit(t, "")
	b.Tap("Or paste it")
	b.Fill("Pasted text", `++ Patrol Detachment (Chaos - Thousand Sons) [14 PL, 238pts] ++
+ HQ +
Ahriman [7 PL, 131pts]: Doombolt, Warptime, Warlord
+ Troops +
Rubric Marines [7 PL, 107pts]
++ Patrol Detachment (Chaos - Daemons) [8 PL, 132pts] ++
+ HQ +
Changecaster [4 PL, 62pts]: Gaze of Fate
+ Troops +
Horrors [4 PL, 70pts]`)
	b.Tap("Use this text")
	b.See("4 psykers, 6 casts left", "from Arch-Sorcerer of Tzeentch")
	b.Look("pasted-game")

	b.Tap("Reserves", "Horrors > Hold in reserve")
	b.See("3 of 4", "18 of 22")
	b.Look("pasted-reserves")
	b.Tap("Other side starts")
	b.See("Round 1: The enemy")
	b.Tap("End turn")
	b.See("Round 1: Thousand Sons", "Arrive in its own deployment zone")

	b.Tap("Psykers", "Ahriman > Smite")
	b.Throw(1, 2)
	b.See("falls short")
	b.Look("pasted-cast")
	b.Tap("Rubric Marines > Smite")
	b.Throw(1, 2)
	b.See("Next Smite 7")
	b.Tap("Changecaster > Smite")
	b.See("warp charge is 7")
}
