package psykers

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/table"
)

// peril is what Perils of the Warp did. The zero peril is none.
type peril struct {
	struck bool
	// wounds and leadership are the psyker's own losses. Every psyker leader loses the drain as well.
	wounds, leadership, drain int
	invulnerable              int

	forgets, explodes, dead, spawn bool
}

// imperilled is a psyker who must roll on a group's table.
type imperilled struct {
	*houseRules
	caster
}

// sufferPerils rolls on the table for {psyker}.
var sufferPerils = table.Recorded(func(t table.Table, in imperilled) peril {
	face := rollAmount(t, in.perils.Die, table.Roll{
		Key: "perils", Side: in.side, Label: "Perils of the Warp", Clause: "perils",
	})
	result, p := in.perils.On(face), peril{struck: true}
	t.Tell("perils", "{psyker} suffers %s.", result.Name)
	if result.Always != nil {
		p = in.befall(t, *result.Always, p)
	}
	if !result.TestsGrit() || p.dead {
		return p
	}
	roll := testGrit(t, in.side, "Grit test", "perils", in.grit)
	fate, verdict := result.Failed, "is over Grit %d: failed"
	if roll <= in.grit {
		fate, verdict = result.Passed, "is within Grit %d: passed"
	}
	if fate == nil {
		t.Tell("perils", "%d "+verdict+", and nothing comes of it.", roll, in.grit)
		return p
	}
	t.Tell("perils", "%d "+verdict+".", roll, in.grit)
	return in.befall(t, *fate, p)
})

// befall adds one fate to what the psyker has suffered so far.
func (in imperilled) befall(t table.Table, fate codex.Fate, p peril) peril {
	roll := func(amount battle.Amount, key, label string) int {
		return rollAmount(t, amount, table.Roll{Key: key, Side: in.side, Label: label, Clause: "perils"})
	}
	if lost := min(roll(fate.Wounds, "perils-wounds", "Wounds from Perils"), in.wounds-p.wounds); lost > 0 {
		p.wounds += lost
		t.Tell("perils", "{psyker} loses %s, leaving %d.", wounds(lost, in.vehicle), in.wounds-p.wounds)
	}
	if held := in.leadership - p.leadership; held > 0 && !fate.Leadership.IsZero() {
		lost := min(roll(fate.Leadership, "perils-leadership", "Leadership lost"), held)
		p.leadership += lost
		t.Tell("perils", "{psyker} loses %d leadership, leaving %d.", lost, held-lost)
	}
	p.drain += roll(fate.Drain, "drain", "Leadership drained")
	p.invulnerable = battle.BestSave(p.invulnerable, fate.Invulnerable)
	p.forgets, p.explodes = p.forgets || fate.Forgets, p.explodes || fate.Explodes
	if fate.Text != "" {
		t.Tell("perils", "%s", fate.Text)
	}
	switch {
	case fate.Removed:
		p.dead = true
		t.Tell("perils", "{psyker} is removed as a casualty, and leaves no spawn.")
	case p.wounds == in.wounds:
		p.dead, p.spawn = true, in.spawndum(t)
	}
	return p
}

// spawndum reports whether a psyker that has lost its last wound to Perils becomes a spawn.
func (in imperilled) spawndum(t table.Table) bool {
	switch {
	case !in.vehicle:
		t.Tell("spawndum", "{psyker} is slain by Perils, and becomes a spawn.")
	case in.vehiclesBecomeSpawn:
		t.TellRuling("spawndum", vehiclesBecomeSpawn.Name, "{psyker} is wrecked by Perils, and becomes a spawn.")
	default:
		t.TellRuling("spawndum", vehiclesBecomeSpawn.Name, "{psyker} is wrecked. A vehicle leaves no spawn.")
		return false
	}
	return true
}
