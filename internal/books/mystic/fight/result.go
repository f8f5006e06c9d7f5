package fight

import (
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Result is who won a round, or Anyone for a draw, and by how much.
type Result struct {
	Winner table.Side
	Margin int
}

// standing is one side after the blows.
type standing struct {
	woundsLost, casualties, models int
	// locked is false for a side that has only vehicles which cannot fight.
	locked, musician, drownsMusic bool
}

func (c *Combat) standings(after Healths) (sides [2]standing) {
	for i, squad := range c.Squads {
		side, left := &sides[squad.Side.Index()], squad.Models(after[i])
		if squad.Hull == nil {
			side.woundsLost += c.Start[i].Total() - after[i].Total()
		}
		side.woundsLost += int(after[i].Damage.Blows)
		side.casualties += squad.Models(c.Start[i]) - left
		side.models += left
		if left > 0 {
			side.locked = side.locked || squad.Hull == nil || squad.Hull.Walker
			side.musician = side.musician || squad.Musician
			side.drownsMusic = side.drownsMusic || squad.Standard || squad.Instrument
		}
	}
	return sides
}

// Judge works out the combat result.
func (c *Combat) Judge(t table.Table, after Healths) Result {
	sides := c.standings(after)
	a, b := sides[0], sides[1]
	switch {
	case a.models == 0 && b.models == 0:
		t.Tell("combat-result", "Nobody is left standing.")
		return Result{}
	case a.models == 0:
		return c.won(t, table.B, 0, "nobody is left to fight")
	case b.models == 0:
		return c.won(t, table.A, 0, "nobody is left to fight")
	case !a.locked || !b.locked:
		t.Tell("vehicles", "A combat with a vehicle has no result, and nobody is locked in it.")
		return Result{}
	}
	lead := c.score(t, table.A, after, a, b) - c.score(t, table.B, after, b, a)
	switch {
	case lead > 0:
		return c.won(t, table.A, lead, "")
	case lead < 0:
		return c.won(t, table.B, -lead, "")
	case a.musician == b.musician:
	case a.musician && !b.drownsMusic:
		t.Tell("musician", "The scores are level, and the musician wins it for %s.", c.names(t, table.A))
		return Result{Winner: table.A}
	case b.musician && !a.drownsMusic:
		t.Tell("musician", "The scores are level, and the musician wins it for %s.", c.names(t, table.B))
		return Result{Winner: table.B}
	default:
		t.Tell("musician", "The musician cannot win a draw against a standard or an instrument.")
	}
	t.Tell("combat-result", "The combat is a draw.")
	return Result{}
}

func (c *Combat) won(t table.Table, side table.Side, margin int, because string) Result {
	switch {
	case !t.Telling():
	case because != "":
		t.Tell("combat-result", "Won by %s: %s.", c.names(t, side), because)
	default:
		t.Tell("combat-result", "Won by %s, with a margin of %d.", c.names(t, side), margin)
	}
	return Result{side, margin}
}

func (c *Combat) score(t table.Table, side table.Side, after Healths, own, foe standing) int {
	score := foe.woundsLost
	if t.Telling() {
		t.Tell("combat-result", "%s: %s inflicted.", c.names(t, side), words.Count(score, "wound"))
	}
	add := func(points int, clause, what string) {
		if score += points; points != 0 && t.Telling() {
			t.Tell(clause, "%+d for %s, making %d.", points, what, score)
		}
	}
	for i, squad := range c.Squads {
		if squad.Side != side || squad.Models(after[i]) == 0 {
			continue
		}
		add(odds.OneIf(squad.Standard), "standard", "a standard")
		add(squad.Bonus, "standard", "a magic banner")
		if own.models > foe.models {
			add(squad.OutnumberBonus, "ranks", "outnumbering, in place of ranks")
		}
	}
	return score
}

// names lists a side's squads, if anyone is listening.
func (c *Combat) names(t table.Table, side table.Side) string {
	if !t.Telling() {
		return ""
	}
	var names []string
	for _, squad := range c.Squads {
		if squad.Side == side {
			names = append(names, squad.Name)
		}
	}
	return words.And(names)
}

// Outcome is a round fought and judged.
type Outcome struct {
	After Healths
	Result
}

// Round fights and judges.
func (c *Combat) Round(t table.Table) Outcome {
	after := c.Fight(t)
	return Outcome{after, c.Judge(t, after)}
}

// Process is the round as the first squad's side sees it, with each side playing to win. The labels name the two sides.
func (c *Combat) Process(first, second string) odds.Process[struct{}] {
	return odds.Once(c.Squads[0].Side, []odds.Measure{
		{Name: "win", Label: "Won by " + first, YesNo: true},
		{Name: "lose", Label: "Won by " + second, YesNo: true, Risk: true},
		{Name: "enemy_casualties", Label: "Models lost by " + second},
		{Name: "casualties", Label: "Models lost by " + first},
		{Name: "wounds_dealt", Label: "Wounds dealt by " + first},
		{Name: "wounds_taken", Label: "Wounds dealt by " + second, Risk: true},
	}, func(t table.Table) odds.Tally {
		o, side := c.Round(t), c.Squads[0].Side
		own, foe := c.ownAndFoe(o)
		return odds.Tally{
			odds.OneIf(o.Winner == side), odds.OneIf(o.Winner == side.Other()), foe.casualties, own.casualties,
			foe.woundsLost, own.woundsLost,
		}
	})
}

func (c *Combat) ownAndFoe(o Outcome) (own, foe standing) {
	side, sides := c.Squads[0].Side, c.standings(o.After)
	return sides[side.Index()], sides[side.Other().Index()]
}

// Stakes are the few measures that advice shows, for the side whose turn it is.
var Stakes = []odds.Measure{
	{Name: "win", Label: "Attacker wins", YesNo: true},
	{Name: "wounds_dealt", Label: "Wounds on the defender"},
	{Name: "wounds_taken", Label: "Wounds on the attacker", Risk: true},
}

// Stake counts an outcome by the Stakes, for the first squad's side.
func (c *Combat) Stake(o Outcome) odds.Tally {
	own, foe := c.ownAndFoe(o)
	return odds.Tally{odds.OneIf(o.Winner == c.Squads[0].Side), foe.woundsLost, own.woundsLost}
}

// Play is a Round whose choices are advised on.
func (c *Combat) Play(t table.Table) Outcome {
	return odds.PlayOnce(t, c.Squads[0].Side, Stakes, c.Round, c.Stake)
}
