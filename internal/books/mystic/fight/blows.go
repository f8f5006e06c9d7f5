package fight

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// blows are what one side strikes at the step after a round.
type blows struct {
	round
	side   table.Side
	before Healths
}

var strikeTogether = table.Recorded(func(t table.Table, b blows) Healths {
	now := b.before
	for i, squad := range b.combat.Squads {
		if squad.Side == b.side {
			for _, f := range b.flurries(t, i) {
				now[f.at.squad] = f.strike(t, b.combat.Squads[f.at.squad], now[f.at.squad])
			}
		}
	}
	return now
})

// flurry is attacks that are thrown together, such as those of a unit and its champion.
type flurry struct {
	Striker
	attacks int
	at      party
}

// flurries gathers one squad's attacks at this step.
func (b *blows) flurries(t table.Table, attacker int) (all []flurry) {
	squad := b.combat.Squads[attacker]
	for _, s := range squad.Strikers {
		if s.Initiative != b.combat.steps[b.steps] {
			continue
		}
		models, at := squad.striking(b.before[attacker], &s), b.target(attacker, &s)
		if models == 0 || at.bodies == 0 {
			continue
		}
		howMany := table.Roll{Key: "attacks", Side: b.side, Label: "{attacker}: number of attacks"}
		attacks := s.Attacks.Times(models).Roll(t.Naming("attacker", s.Name), howMany)
		like := slices.IndexFunc(all, func(f flurry) bool {
			return f.at == at && f.Blow == s.Blow && f.WS == s.WS && f.HitBonus == s.HitBonus &&
				f.RerollHits == s.RerollHits
		})
		if like < 0 {
			all = append(all, flurry{s, attacks, at})
			continue
		}
		all[like].Name = squad.Name
		all[like].attacks += attacks
	}
	return all
}

// target is who a striker's blows land on. It has no bodies if nobody is left for them.
func (b *blows) target(attacker int, striker *Striker) party {
	apart, aimed := b.plan.apart(attacker), b.plan.aims[attacker]
	at := party{aimed.squad, 0}
	switch {
	case apart == Everyone || striker.Body != NoBody && apart.has(striker.Body):
		at = b.plan.duellists[b.side.Other().Index()]
		aimed.atCrew = aimed.atCrew || apart != Everyone
	case aimed.squad < 0:
		return at
	default:
		at.bodies = ^b.plan.apart(int(aimed.squad))
	}
	at.bodies &= b.combat.Squads[at.squad].exposed(b.before[at.squad], aimed.atCrew)
	return at
}

// striking is how many of a striker's models fight. Casualties come from the back, and leaders stand at the front.
func (s *Squad) striking(h Health, striker *Striker) int {
	h = s.Settled(h)
	if s.Reach > 0 && s.Kind == "" {
		room := s.Reach
		for i := len(s.Bodies) - 1; i >= 0; i-- {
			models := min(room, s.Standing(h, i))
			h.Wounds[i], room = int16(models*s.Bodies[i].Wounds), room-models
		}
	}
	if striker.Body == NoBody {
		return s.Following(h, striker.Models)
	}
	return s.Standing(h, striker.Body)
}

func (f *flurry) strike(t table.Table, foe *Squad, h Health) Health {
	first := foe.first(h, f.at.bodies)
	if first < 0 {
		return h
	}
	t = t.Naming("attacker", f.Name)
	blow, parked := f.Blow, foe.Hull != nil && !foe.Hull.Walker
	need := attack.MeleeNeed(f.WS, foe.Bodies[first].WS)
	if parked {
		need, blow.Facing = foe.Hull.MeleeNeed, attack.Rear
	}
	if need != battle.Automatic {
		need = max(2, need-f.HitBonus)
	}
	if blow.Hit = attack.Needing(need, f.RerollHits && !parked); t.Telling() {
		f.announce(t, need, foe)
	}
	return foe.suffer(t, h, blow, f.attacks, f.at.bodies)
}

func (f *flurry) announce(t table.Table, need int, foe *Squad) {
	hitting := fmt.Sprintf("hitting on %d+", need)
	if need == battle.Automatic {
		hitting = "hitting automatically"
	}
	t.Tell("close-combat", "Initiative %d, {attacker}: %s on %s, %s.",
		f.Initiative, words.Count(f.attacks, "attack"), foe.nameOf(f.at.bodies), hitting)
	for _, line := range f.Working {
		t.Tell(line.Clause, "%s", line.Text)
	}
	if foe.Kind == Ridden && foe.Bodies[foe.first(foe.Unhurt(), f.at.bodies)].Carrier {
		t.Tell("ridden-monsters", "The blows hit the monster, not its rider.")
	}
}
