package ichron

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
)

// gait is one kind of move.
type gait struct {
	id, name string
	// phase is empty for a move that can come at any time, in either player's turn.
	phase battle.Phase
	// It goes from least to most inches, or else as far as its dice.
	least, most, dice int
	pack              bool
}

// The ids of the gaits that have rules of their own.
const (
	walk       = "move"
	jump       = "jump"
	run        = "run"
	charge     = "charge"
	jumpCharge = "jump-charge"
	retreat    = "fall-back"
)

func (g gait) charges() bool { return g.id == charge || g.id == jumpCharge }

// reach words how far the gait goes in the open under some quakes.
func (g gait) reach(quakes weather.Quakes) string {
	switch most := quakes.Shorten(g.most); {
	case g.dice > 0 && quakes.SlowsBy > 0:
		return fmt.Sprintf(`%s-%d"`, battle.Amount{Dice: g.dice, Faces: 6}, quakes.SlowsBy)
	case g.dice > 0:
		return fmt.Sprintf(`%s"`, battle.Amount{Dice: g.dice, Faces: 6})
	case g.least > 0 && g.least < most:
		return fmt.Sprintf(`%d to %d"`, g.least, most)
	default:
		return fmt.Sprintf(`%d"`, most)
	}
}

// gaits lists the moves open to the unit, the usual one first in each phase.
func (u standing) gaits() []gait {
	var gaits []gait
	switch {
	case u.Type.Is("", army.Building):
	case u.swooping():
		gaits = []gait{
			{id: walk, name: "Swoop", phase: battle.Movement, least: 12, most: 24},
			{id: run, name: "Run", phase: battle.Shooting, dice: 2},
		}
	case u.airborne():
		gaits = []gait{
			{id: walk, name: "Zoom", phase: battle.Movement, least: 18, most: 36},
			{id: "flat-out", name: "Flat Out", phase: battle.Shooting, least: 12, most: 24},
		}
		if u.has(army.Supersonic) {
			gaits[1].least, gaits[1].most = 18, 36
		}
	case u.Type.Is(army.Vehicle, army.Skimmer, army.Flyer):
		gaits = u.driving()
	default:
		gaits = u.striding()
	}
	return slices.DeleteFunc(gaits, func(g gait) bool {
		return g.phase == battle.Shooting && (u.has(army.SlowAndPurposeful) || u.has(hobbled)) ||
			g.id == run && u.has(restrained)
	})
}

func (u standing) driving() []gait {
	move := gait{id: walk, name: "Move", phase: battle.Movement, most: 12}
	flatOut := gait{id: "flat-out", name: "Flat Out", phase: battle.Shooting, most: 6}
	switch {
	case u.has(army.Heavy):
		move.most = 6
		return []gait{move}
	case u.has(army.Fast) && u.Type != army.Vehicle:
		flatOut.most = 18
	case u.has(army.Fast):
		flatOut.most = 12
	}
	return []gait{move, flatOut}
}

var turboBoost = map[army.Type]int{army.Bike: 12, army.Jetbike: 24, army.EldarJetbike: 36}

func (u standing) striding() []gait {
	jumps := u.Type.Is(army.JumpInfantry, army.JumpMonster) || u.Type.Winged()
	jets := u.Type.Is(army.JetPackInfantry, army.JetPackCavalry, army.JetPackMonster)
	swift := turboBoost[u.Type] > 0 || u.Type.Is(army.Beast, army.Cavalry, army.JetPackCavalry)
	pace, fallBack := 6, 2
	if swift || u.Type.Is(army.Gargantuan, army.FlyingGargantuan) || u.Type == army.Walker && u.has(army.SuperHeavy) {
		pace = 12
	}
	if swift || jumps {
		fallBack = 3
	}
	var gaits []gait
	offer := func(open bool, g gait) {
		if open {
			gaits = append(gaits, g)
		}
	}
	offer(true, gait{id: walk, name: "Move", phase: battle.Movement, most: pace})
	offer(jumps, gait{id: jump, name: "Jump", phase: battle.Movement, most: 12, pack: true})
	offer(jets, gait{id: jump, name: "Jet", phase: battle.Movement, most: pace, pack: true})
	offer(turboBoost[u.Type] > 0, gait{
		id: "turbo-boost", name: "Turbo-boost", phase: battle.Shooting, most: turboBoost[u.Type],
	})
	offer(turboBoost[u.Type] == 0, gait{id: run, name: "Run", phase: battle.Shooting, dice: 1})
	offer(u.Type != army.Artillery, gait{id: charge, name: "Charge", phase: battle.Assault, dice: 2})
	offer(jumps, gait{id: jumpCharge, name: "Jump charge", phase: battle.Assault, dice: 2, pack: true})
	offer(jets || u.Type == army.EldarJetbike, gait{
		id: "thrust", name: "Thrust", phase: battle.Assault, dice: 2, pack: true,
	})
	offer(u.Type != army.Walker, gait{id: retreat, name: "Fall Back", dice: fallBack})
	offer(true, gait{id: "consolidate", name: "Consolidate", dice: 1})
	return gaits
}

// ground is the worst terrain that a move meets.
type ground string

const (
	open      ground = "open"
	difficult ground = "difficult"
	dangerous ground = "dangerous"
)

// footing is what terrain does to one move.
type footing struct {
	slowed bool
	// failsOn is zero if there is no Dangerous Terrain test. With sure, it is passed without a roll.
	failsOn table.Span
	sure    bool
	// shaken is true if the weather made it worse.
	shaken bool
}

func (u standing) footing(g gait, terrain ground) footing {
	if terrain == open && u.has(mired) {
		terrain = difficult
	}
	if terrain == open || u.airborne() {
		return footing{}
	}
	rides := g.pack || u.Type.Is(army.Bike, army.Jetbike, army.EldarJetbike, army.Cavalry, army.JetPackCavalry,
		army.Vehicle, army.Skimmer, army.Flyer)
	f := footing{slowed: !rides && u.Type != army.Beast, sure: u.has(army.MoveThroughCover) || u.has(army.SkilledRider)}
	quakes, usually := u.quakes(g.pack), rides || terrain == dangerous
	if usually || quakes.DifficultIsDangerous {
		f.failsOn, f.shaken = table.Span{From: 1, To: 1}, !usually
		if quakes.DangerousFailsOn.From > 0 {
			f.failsOn, f.shaken = quakes.DangerousFailsOn, true
		}
	}
	return f
}

func (f footing) tests() bool { return f.failsOn.From > 0 && !f.sure }
