package mystic

import (
	"reflect"
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestEachCastLandsWhereThePlanPredicted(t *testing.T) {
	ruletest.Casts(t, Book, "army=warband enemy=warband", func(played ruletest.Cast[State]) bool {
		castIn := func(s *State) casting {
			c := casting{State: s, caster: s.Unit(played.Input.Values["unit"])}
			c.spell = battle.Where(c.caster.spells(), func(spell convert.Spell) bool {
				return spellID(spell) == played.Input.Values["spell"]
			})[0]
			c.askFacts(form.New(played.Input))
			return c
		}
		before, after := castIn(played.Before), castIn(played.After)
		if len(before.inRange) != len(after.inRange) {
			return false
		}
		plan := before.plan()
		predicted := ruletest.Foresee(t, plan.Process, plan.Now, played.Answers, func(magic.Moment) bool {
			return true
		})
		if got := after.stock(); got.Held != predicted.Held || got.Spare != predicted.Spare ||
			got.Scrolls != predicted.Scrolls {
			t.Errorf("after %v the plan has %+v, and the game %+v", played.Answers, predicted, got)
		}
		return true
	})
}

func TestACorrectedTurnLeavesThingsAsPlayWould(t *testing.T) {
	for correction, phases := range map[string]int{"phase=assault": 1, "side=army": 2, "side=army phase=assault": 3} {
		var states [2]*State
		for i, moves := range [][]string{slices.Repeat([]string{"next"}, phases), {"correct-turn " + correction}} {
			g := ruletest.Play[State](t, Book, "army=warband enemy=strike-force first=enemy")
			g.Do("correct troop-carrier shaken stunned", "correct conscripts pinned", "correct ember-wizard dice=0")
			g.Do(moves...)
			states[i] = g.State()
		}
		if !reflect.DeepEqual(states[0], states[1]) || states[1].Unit("troop-carrier").Damage.Shaken {
			t.Errorf("correct-turn %s does not leave things as %d of next do", correction, phases)
		}
	}
}
