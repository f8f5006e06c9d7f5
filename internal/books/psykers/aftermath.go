package psykers

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// suffer carries a result of Perils through both armies.
func (c *casting) suffer(p peril, after moment) {
	psyker := c.psyker
	psyker.Hurt(p.wounds)
	psyker.Leadership -= p.leadership
	if p.dead {
		psyker.SetLeft(0)
	}
	if p.forgets {
		c.forget()
	}
	if p.invulnerable > 0 && !p.dead {
		psyker.Invulnerable = battle.BestSave(psyker.Invulnerable, p.invulnerable)
		c.Tell("perils", "{psyker} has a %d+ invulnerable save for the rest of the game.", psyker.Invulnerable)
	}
	if p.drain > 0 {
		c.drain(p.drain, after)
	}
	if p.explodes {
		c.explode()
	}
	if p.spawn {
		c.spawn()
	}
}

func (c *casting) forget() {
	coven, forgetful := c.psyker.unit.figures(figure.livingPsyker), []figure{c.psyker}
	switch {
	case !slices.ContainsFunc(coven, func(f figure) bool { return f != c.psyker }):
		if c.psyker.alive() {
			c.Tell("perils", "{psyker} cannot attempt {power} again in this game.")
		}
	case covenPurge.In(c.Rulings) == "unit":
		forgetful = append(forgetful, coven...)
		c.TellRuling("covens", covenPurge.Name, "None of the coven can attempt {power} again in this game.")
	default:
		c.TellRuling("covens", covenPurge.Name,
			"{psyker} cannot attempt {power} again in this game. The rest of the coven still can.")
	}
	for _, f := range forgetful {
		if !slices.Contains(f.Forgotten, c.power.ID()) {
			f.Forgotten = append(f.Forgotten, c.power.ID())
		}
	}
}

// drain takes on the leadership that a plan has come to.
func (c *casting) drain(amount int, after moment) {
	reach := "in both armies"
	if !c.houseRules.drainsBothSides {
		reach = "in its own army"
	}
	c.TellRuling("perils", powerDrain.Name, "Every psyker leader %s loses %d leadership.", reach, amount)
	c.keepDeniers(after)
	for _, f := range c.figures(figure.psykerLeader) {
		own := f.unit.Side == c.psyker.unit.Side
		if own {
			f.Leadership = after.undrained(f.Leadership)
		}
		if own || c.houseRules.drainsBothSides {
			c.Tell("perils", "%s has %d left.", f.Name, f.Leadership)
		}
	}
}

func (c *casting) explode() {
	blast, side := c.Perils.Explosion, c.psyker.unit.Side
	if blast == nil {
		c.Tell("perils", "{psyker} explodes. Resolve that by your vehicle rules, and enter the wounds by hand.")
		return
	}
	inches := rollAmount(c.Table, blast.Inches, table.Roll{
		Key: "blast", Side: side, Label: "Inches that the explosion reaches", Clause: "perils",
	})
	c.Tell("perils", "%s: each model within %d\" of {psyker} loses %s on a %d+.",
		words.Marked("The explosion", blast.Sample), inches, blast.Wounds.Of("wound"), blast.HurtsOn)

	others := c.figures(func(f figure) bool { return f.alive() && f != c.psyker })
	c.catch(fmt.Sprintf("Who is within %d\" of {psyker}?", inches), others, func(group []figure, caught int) {
		c.scorch(group, caught, *blast)
	})
}

// catch asks who is caught, a model or a squad at a time, until the players say that is all.
func (c *casting) catch(question string, among []figure, each func(group []figure, caught int)) {
	groups, side := alike(among), c.psyker.unit.Side
	for {
		options := []table.Option{{ID: battle.Done, Label: "Nobody else"}}
		for _, group := range groups {
			options = append(options, table.Option{
				ID: group[0].ID, Label: groupName(group) + ", of " + c.NameOf(group[0].unit.Side),
			})
		}
		i := c.Choose(table.Choice{
			Key: "caught", Side: side, Label: question, Options: options, RuledOut: c.casualties(),
		}) - 1
		if i < 0 {
			return
		}
		each(groups[i], c.Choose(table.Choice{
			Key: "caught-models", Side: side, Label: "How many of " + groups[i][0].Kind + " are caught?", Least: 1,
			Most: len(groups[i]),
		}))
		groups = slices.Delete(groups, i, i+1)
	}
}

// scorch resolves an explosion against some of a group of like models.
func (c *casting) scorch(group []figure, caught int, blast codex.Explosion) {
	side, kind, hurt := group[0].unit.Side, group[0].Kind, caught
	if blast.HurtsOn > 1 {
		label := fmt.Sprintf("The explosion against %s of %s", words.Count(hurt, "model"), kind)
		if len(group) == 1 {
			label = "The explosion against " + group[0].Name
		}
		hurt = c.Roll(table.Roll{
			Key: "blast-hurts", Side: side, Label: label, Clause: "perils", Dice: hurt,
			Read: table.AtLeast(blast.HurtsOn),
		}).Value
	}
	for _, f := range group[:hurt] {
		c.harm(c.Table, "perils", f, rollAmount(c.Table, blast.Wounds, table.Roll{
			Key: "blast-wounds", Side: side, Label: "Wounds on " + f.Name, Clause: "perils",
		}))
	}
}

func (c *casting) spawn() {
	profile, owner := c.Perils.Spawn, c.psyker.unit.Side.Other()
	unit := c.enlist(owner, codex.Unit{Profile: codex.Profile{Name: profile.Name, Wounds: &profile.Wounds}})
	unit.ActsFrom = c.Elapsed() + 1
	c.Tell("spawndum", "%s stands where {psyker} stood, with %s. It fights for %s from their next turn.",
		words.Marked(unit.Name, profile.Sample), wounds(profile.Wounds, false), c.NameOf(owner))
}

func groupName(group []figure) string {
	if len(group) == 1 {
		return group[0].Name
	}
	return fmt.Sprintf("%s ×%d", group[0].Kind, len(group))
}
