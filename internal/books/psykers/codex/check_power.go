package codex

import (
	"cmp"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on a power.
const (
	MostEffects = 5
	mostRange   = 120
)

// stats are the numbers that a power can raise or lower.
var stats = []effect.Number{
	effect.Attacks, effect.Toughness, effect.Save, effect.Leadership, effect.Sagacity, effect.Grit, effect.Deny,
	effect.Invulnerable, effect.Strength, effect.Move, effect.Hit, effect.Wound,
}

// scope is what a power's further effects may be.
var scope = sync.OnceValue(func() effect.Scope {
	dice := outline.Ask(form.Text("dice", "How many").
		Explained("Such as 1 or D3. Left empty, it is as many as the power has just done."))
	return effect.Scope{Subject: "A power", Usages: []effect.Usage{
		{Do: effect.Deal, Label: "Deals wounds", Keys: []outline.Slot{dice.Starting("1")}},
		{Do: effect.Heal, Label: "Heals wounds", Keys: []outline.Slot{dice.Starting("1")}},
		{Do: effect.Modify, Label: "Changes a number", To: stats, Keys: []outline.Slot{effect.ByKey, effect.DiceKey}},
		{
			Do: effect.Set, Label: "Gives a save", To: []effect.Number{effect.Invulnerable, effect.Save},
			Keys: []outline.Slot{effect.NeedKey},
		},
		{Do: effect.Slay, Label: "Slays the model"},
		{Do: effect.Grant, Label: "Gives a rule", Keys: []outline.Slot{effect.RuleKey}},
		{Do: effect.Take, Label: "Takes a rule away", Keys: []outline.Slot{effect.RuleKey}},
		{Do: effect.Remind, Label: "Is left to the players", Keys: []outline.Slot{effect.NoteKey}},
	}, Shared: []outline.Slot{
		outline.Ask(form.Choice("who", "It is for",
			form.Labelled("", "The target"), form.Labelled(effect.Caster, "The psyker"))),
	}}
})

// power checks a power, and fills in its target if that is left out.
func (c *checker) power(p *Power) {
	if words.Key(p.Name) == "smite" {
		c.Add(p.Place, "name", "Every psyker knows Smite already").Under("smite").
			Fix("Rename this power. Smite's Difficulty is set when a game starts")
	}
	c.Within(p.Place, "difficulty", p.Difficulty, LeastDifficulty, MostDifficulty)
	c.Within(p.Place, "range", p.Range, 0, mostRange)
	c.value(*p)
	before := len(c.List)
	if words.Same(string(p.Takes), "model") {
		p.Takes = OneModel
	}
	mistakes.OneOf(&c.List, p.Place, "resolve", &p.Resolve, Wounds, Heal, Raise, Lower)
	mistakes.OneOf(&c.List, p.Place, "stat", &p.Stat, stats...)
	mistakes.OneOf(&c.List, p.Place, "target", &p.Target, Enemy, Friend, Self, AnyModel, NoTarget)
	mistakes.OneOf(&c.List, p.Place, "lasts", &p.Lasts, ThisTurn, UntilNextTurn, WholeGame)
	mistakes.OneOf(&c.List, p.Place, "takes", &p.Takes, WholeUnit, EachModel, Area)
	mistakes.OneOf(&c.List, p.Place, "grit-test", &p.GritTest, Negates, Halves)
	if scope().Check(&c.List, p.Effects); len(c.List) > before {
		return
	}
	p.Target = cmp.Or(p.Target, p.usualTarget())
	c.resolution(*p)
	c.reach(*p)
	c.further(*p)
	if p.unusable() != "" {
		p.Resolve, p.Stat = Shown, ""
	}
}

func (p Power) usualTarget() Target {
	switch {
	case p.Harms():
		return Enemy
	case slices.ContainsFunc(p.Does(), OnTarget):
		return Friend
	case p.Takes != OneModel || p.GritTest != "":
		return AnyModel
	}
	return NoTarget
}

func (c *checker) resolution(p Power) {
	modifies := p.Resolve == Raise || p.Resolve == Lower
	lasting := battle.Where(p.Does(), func(e effect.Effect) bool { return !AtOnce(e) })
	switch {
	case modifies && p.Stat == "":
		c.Add(p.Place, "resolve", "%s does not say what to %s", p.Name, p.Resolve).
			Fix(`Add a stat, such as "stat: sagacity" or "stat: toughness"`)
	case !modifies && p.Stat != "":
		c.Add(p.Place, "stat", "%s has a stat, but does not raise or lower it", p.Name).
			Fix(`Write "resolve: raise" or "resolve: lower", or remove the stat`)
	case p.Lasts == "" && slices.ContainsFunc(lasting, func(e effect.Effect) bool { return e.Do != effect.Remind }):
		c.Add(p.Place, "resolve", "%s does not say how long it lasts", p.Name).
			Fix(`Add "lasts:" with turn, next-turn or game`)
	case p.Lasts != "" && p.Resolve != Shown && lasting == nil:
		c.Add(p.Place, "lasts", "%s happens at once, so it cannot last", p.Name).Fix(`Remove "lasts"`)
	}
}

func (c *checker) reach(p Power) {
	switch {
	case p.Target == NoTarget && p.usualTarget() != NoTarget:
		c.Add(p.Place, "target", "%s needs a target to be resolved", p.Name).Fix("Use enemy, friend, self or any")
	case p.Target == Self && p.Takes == Area:
		c.Add(p.Place, "takes", "%s cannot be both for the psyker alone and for an area", p.Name).
			Fix("Make its target friend, enemy or any")
	}
}

func (c *checker) further(p Power) {
	if len(p.Effects) > MostEffects {
		c.Add(p.Place, "effects", "%s has %d effects, and the limit is %d", p.Name, len(p.Effects), MostEffects).
			Fix("Make two powers of it")
	}
	// A power that the first version of the format could hold must still open, and is only shown.
	plain := p.Effects == nil && p.Takes == OneModel && p.GritTest == "" &&
		slices.Contains([]effect.Number{"", effect.Sagacity, effect.Grit}, p.Stat)
	if why := p.unusable(); why != "" && p.Resolve != Shown && !plain {
		c.Add(p.Place, "resolve", "The bracketed number of %s %s, so it cannot be resolved", p.Name, why).
			Fix("Leave that to the players, and list what it does as an effect")
	}
	counted := p.Resolve != Shown
	for _, e := range p.Effects {
		switch {
		case e.LacksDice() && !counted:
			c.Add(e.Place, "do", "This effect does not say how many wounds").Fix("Add, for example, dice: D3")
		case e.Who != "" && e.Who != effect.Caster:
			c.Add(e.Place, "who", "An effect is for the target or the caster").Fix(`For several models, use "takes"`)
		case e.Do == effect.Slay && p.Takes == WholeUnit && OnTarget(e):
			c.Add(e.Place, "do", "%s cannot slay a whole unit at one blow", p.Name).Fix("Have it take each model")
		case e.Do == effect.Slay && p.GritTest == Halves && OnTarget(e):
			c.Add(e.Place, "do", "%s cannot half slay a model", p.Name).Fix("Have the Grit test stop it")
		}
		counted = counted || OnTarget(e) && e.Wounds()
	}
}
