package psykers

import (
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// houseRules are what a group has agreed: its Perils table and its rulings.
type houseRules struct {
	perils  codex.Perils
	doubles table.FaceSet

	deadCasterResolves, drainsBothSides, vehiclesBecomeSpawn bool
}

func newHouseRules(perils codex.Perils, set rulebook.Rulings) *houseRules {
	h := &houseRules{
		perils:              perils,
		deadCasterResolves:  deadCasterResolves.In(set) == "yes",
		drainsBothSides:     powerDrain.In(set) == "both-sides",
		vehiclesBecomeSpawn: vehiclesBecomeSpawn.In(set) == "yes",
	}
	for _, face := range perils.Doubles {
		h.doubles |= 1 << face
	}
	return h
}

// caster is all that the rules read of a psyker. Only a leader has leadership.
type caster struct {
	side                               table.Side
	sagacity, grit, wounds, leadership int
	vehicle                            bool
}

// attempt is how an attempt to manifest stands once any Perils are over, before the enemy may Deny.
type attempt struct {
	spent, total int
	manifested   bool
	// stands is true if the power manifested and has outlived its caster's Perils.
	stands bool
	peril  peril
}

// The keys of the choices, which odds questions fix.
const (
	spendKey = "spend"
	denyKey  = "deny"
)

// manifest is one attempt: the boost, the roll and any Perils. It speaks of {psyker} and {power}.
func (h *houseRules) manifest(t table.Table, c caster, s *spell) attempt {
	var a attempt
	a.spent = chooseBoost(t, c, s)
	if c.leadership -= a.spent; a.spent > 0 {
		t.Tell("psyker-leaders", "{psyker} spends %d leadership, which raises %s to %s.",
			a.spent, s.value.Boosted(0), s.value.Boosted(a.spent))
	}

	roll := t.Roll(h.manifestRoll(c, s))
	a.total = roll.Value + c.sagacity
	if a.manifested = a.total >= s.difficulty; a.manifested {
		t.Tell("manifesting", "%d + Sagacity %d is %d, against Difficulty %d: {power} manifests.",
			roll.Value, c.sagacity, a.total, s.difficulty)
	} else {
		t.Tell("manifesting", "%d + Sagacity %d is %d, short of Difficulty %d: {power} fails.",
			roll.Value, c.sagacity, a.total, s.difficulty)
		if a.spent > 0 {
			t.Tell("psyker-leaders", "The %d leadership is lost.", a.spent)
		}
	}

	if a.stands = a.manifested; roll.Double {
		a.peril = sufferPerils(t, imperilled{h, c})
	}
	if a.manifested && a.peril.dead {
		if a.stands = h.deadCasterResolves; a.stands {
			t.TellRuling("perils", deadCasterResolves.Name, "{power} outlives its caster.")
		} else {
			t.TellRuling("perils", deadCasterResolves.Name, "{power} dies with its caster.")
		}
	}
	return a
}

func chooseBoost(t table.Table, c caster, s *spell) int {
	choice := table.Choice{
		Key: spendKey, Side: c.side, Label: "How much leadership does {psyker} spend on {power}?", Most: c.leadership,
	}
	if t.Telling() {
		for spent := range c.leadership + 1 {
			choice.Options = append(choice.Options, table.Option{
				ID: strconv.Itoa(spent), Label: fmt.Sprintf("Spend %d for %s", spent, s.value.Boosted(spent)),
			})
		}
	}
	return t.Choose(choice)
}

func (h *houseRules) manifestRoll(c caster, s *spell) table.Roll {
	return table.Roll{
		Key: "manifest", Side: c.side, Label: "Manifest {power}", Clause: "manifesting",
		Dice: 2, Read: table.Reading{Doubles: h.doubles}, Need: max(2, s.difficulty-c.sagacity),
	}
}

// denial is a psyker leader's attempt on a total.
type denial struct {
	side                   table.Side
	sagacity, bonus, total int
}

func (d denial) need() int { return max(2, d.total-d.sagacity-d.bonus) }

// deny reports whether {denier} negates {power}. Doubles do nothing here.
var deny = table.Recorded(func(t table.Table, d denial) bool {
	roll := t.Roll(table.Roll{
		Key: "deny-roll", Side: d.side, Label: "{denier} spends 1 leadership to Deny", Clause: "deny-the-witch",
		Dice: 2, Need: d.need(),
	})
	total := roll.Value + d.sagacity + d.bonus
	verdict := "{power} stands."
	switch {
	case total == d.total:
		verdict = "a tie goes to the denier, so {power} is denied."
	case total > d.total:
		verdict = "{power} is denied."
	}
	t.Tell("deny-the-witch", "%d + Sagacity %d%s is %d, against %d: "+verdict, roll.Value, d.sagacity, term(d.bonus),
		total, d.total)
	return total >= d.total
})

// rollAmount says in the roll's label what will be added to the dice.
func rollAmount(t table.Table, amount battle.Amount, roll table.Roll) int {
	if amount.Dice > 0 && amount.Plus != 0 {
		roll.Label += ", before" + term(amount.Plus)
	}
	return amount.Roll(t, roll)
}

// wounds words a number of wounds, or of a vehicle's hull points.
func wounds(n int, vehicle bool) string {
	if vehicle {
		return words.Count(n, "hull point")
	}
	return words.Count(n, "wound")
}

// term words a number as part of a sum: " + 1", " - 2", or nothing for 0.
func term(n int) string {
	switch {
	case n > 0:
		return fmt.Sprintf(" + %d", n)
	case n < 0:
		return fmt.Sprintf(" - %d", -n)
	}
	return ""
}
