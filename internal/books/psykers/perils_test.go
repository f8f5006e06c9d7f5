package psykers

import "testing"

// imperil has the Magister roll a double 1 on an unboosted Smite.
func imperil(t *testing.T, rulings ...string) testGame {
	g := begin(t, samples, rulings...)
	g.Do("cast magister smite captain", "0", "1 1")
	return g
}

func TestPerils(t *testing.T) {
	tests := []struct {
		name               string
		dice               []string
		wounds, leadership int
	}{
		{"1, passed on exactly Grit", []string{"1", "3 4"}, 4, 4},
		{"1, failed", []string{"1", "4 4", "3", "done"}, 0, 4},
		{"2", []string{"2"}, 3, 4},
		{"3", []string{"3", "2"}, 3, 2},
		{"4", []string{"4"}, 3, 3},
		{"5, passed", []string{"5", "3 4"}, 4, 4},
		{"5, failed", []string{"5", "4 4"}, 3, 4},
		{"6, passed", []string{"6", "3 4"}, 4, 4},
		{"6, failed", []string{"6", "4 4"}, 3, 4},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			g := imperil(t)
			g.Do(test.dice...)
			g.has("magister", test.wounds, test.leadership)
			f := g.model("magister")
			if (f.Invulnerable == 4) != (test.name == "6, passed") || (len(f.Forgotten) > 0) != (test.name == "2") {
				t.Errorf("wrong lasting results: %+v", *f.Model)
			}
		})
	}
}

func TestPerilsComeBeforeTheDenyAndDoNotStopThePower(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smite captain", "0", "6 6", "2", "no", "3")
	g.has("captain", 2, 3)
	g.nextRound()
	g.Refused("cast magister smite", "Smite was forgotten")

	// Power Drain empties the Lamplighter before it can Deny.
	g.Do("cast magister cinder-lance captain", "0", "6 6", "3", "3", "1")
	g.Told("no leadership to Deny")
}

func TestPerilsExplosion(t *testing.T) {
	g := imperil(t)
	g.Do("1", "6 6", "4", "penitents-1", "3", "3 4 6", "hedge-seer", "5", "done")
	g.Told("The explosion (sample)")
	for id, wounds := range map[string]int{
		"magister": 0, "penitents-1": 0, "penitents-2": 0, "penitents-3": 1, "hedge-seer": 1,
	} {
		if got := g.model(id).Left(); got != wounds {
			t.Errorf("%s has %d wounds, want %d", id, got, wounds)
		}
	}
	if g.State().Unit("chaos-spawn") != nil {
		t.Error("a psyker dragged into the Warp left a spawn")
	}
}

func TestPerilsExplosionCanKillTheDenierAndTheTarget(t *testing.T) {
	g := begin(t, samples)
	g.Do("wound lamplighter 3", "cast magister smite lamplighter",
		"0", "6 6", "1", "6 6", "6", "lamplighter", "4", "done")
	g.Told("already gone")
}

func TestPerilsPowerDrain(t *testing.T) {
	for ruling, enemy := range map[string]int{"both-sides": 1, "own-side": 3} {
		g := imperil(t, "power-drain="+ruling)
		g.Do("3", "2")
		g.has("magister", 3, 2)
		g.has("lamplighter", 4, enemy)
		g.has("captain", 5, 3)
	}
}

func TestPerilsTakeNoLeadershipThatIsNotThere(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smite captain", "4", "1 1", "4", "cast bell-engine smite captain", "1 1", "4")
	g.has("magister", 3, 0)
	g.has("bell-engine", 4, 0)
	g.Told("loses 1 hull point")
}

func TestPerilsInvulnerableSave(t *testing.T) {
	g := imperil(t)
	g.Do("6", "1 2", "wound magister 3", "3 4 5")
	g.has("magister", 3, 4)

	// It does not stack, and is no help against Smite.
	g.nextRound()
	g.Do("cast magister smite captain", "0", "1 1", "6", "1 2")
	g.Shows("Invulnerable 4+")
	g.Do("end-turn", "cast hedge-seer smite magister", "3 4", "no", "2")
	g.has("magister", 1, 4)
}

func TestPerilsKillingTheCaster(t *testing.T) {
	fatal := []string{"cast choristers smite captain choristers-1", "6 6", "4"}
	g := begin(t, samples)
	g.Do(append(fatal, "no", "2")...)
	g.has("captain", 3, 3)

	g = begin(t, samples, "dead-caster-resolves=no")
	g.Do(fatal...)
	g.Told("dies with its caster")
	g.has("captain", 5, 3)
}

func TestPerilsFollowAnEditedTable(t *testing.T) {
	g := begin(t, samples+" table=testdata/harsh.yaml")
	g.Do("cast magister smite captain", "0", "2 2", "3", "2", "5 5")
	g.Told("Its hair turns white.")
	g.has("magister", 2, 2)

	g.Do("cast choristers smite captain cantor", "3 3", "2", "3")
	g.has("horror", 7, 0)
	g.Do("cast bell-engine smite captain", "3 3", "1")
	g.Told("Resolve that by your vehicle rules")
}

func TestSpawndum(t *testing.T) {
	g := begin(t, samples)
	g.Do("wound magister 3", "engage magister captain", "cast magister smite", "0", "1 1", "5", "6 6")
	s := g.State()
	if spawn := s.Unit("chaos-spawn"); spawn == nil || spawn.Side != s.Unit("captain").Side ||
		len(s.Unit("captain").Engaged) > 0 {
		t.Fatalf("want a spawn with the enemy, and the fight over: %+v", spawn)
	}
	g.Shows("Chaos spawn (sample) fights for Night Wardens from their next turn")
	g.Refused("cast magister smite", "no psyker left")

	// It is now a target for its old army, and a second one has a name of its own.
	g.Do("cast choristers cinder-lance chaos-spawn choristers-1", "6 6", "4", "no", "2", "end-turn")
	g.has("chaos-spawn", 1, 0)
	g.Shows("Chaos spawn (2) (sample) fights for Night Wardens and may act this turn")
}

func TestSpawndumOnlyFromPerilsWounds(t *testing.T) {
	for ruling, spawns := range map[string]bool{"no": false, "yes": true} {
		g := begin(t, samples, "vehicles-become-spawn="+ruling)
		g.Do("wound magister 4", "wound bell-engine 4", "cast bell-engine smite captain", "1 1", "4")
		if s := g.State(); (s.Unit("chaos-spawn") != nil) != spawns || s.Unit("chaos-spawn-2") != nil {
			t.Errorf("with vehicles-become-spawn=%s, the wrong spawn are in play", ruling)
		}
	}
}
