package weather

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/words"
)

// This file checks a weather's effects, which are those of abilities and powers.

// The keywords for a side.
const (
	FirstArmy  = "First army"
	SecondArmy = "Second army"
)

// Gods are keywords that a unit has if one of its rules names them.
var Gods = []string{"Khorne", "Nurgle", "Slaanesh", "Tzeentch"}

// Move is the distance of a move in the Movement phase.
const Move effect.Number = "move"

// reaches has what the referee reads from the weather. Anything else would be written, and do nothing.
var reaches = map[effect.Verb][]effect.Number{
	effect.Modify: {
		effect.WeaponSkill, effect.BallisticSkill, effect.Strength, effect.Toughness, "initiative", effect.Attacks,
		effect.Leadership, effect.Save, effect.Invulnerable, effect.Deny, effect.Mastery, effect.WarpCharge, Move,
		effect.Charge,
	},
	effect.Set:    {effect.Invulnerable, effect.Deny, effect.Harness},
	effect.Reroll: {effect.Hit, effect.Wound, effect.WoundAgainst, effect.Save, effect.Cast, effect.Deny},
	effect.Ignore: {""}, effect.Immune: {""}, effect.Grant: {""}, effect.Take: {""}, effect.Remind: {""},
	effect.Attack: {""}, effect.Backfire: {""},
}

func (c *checker) shared(w *Weather) {
	if err := (effect.Rule{Effects: w.Effects}).Check(almanac.Edition); err != nil {
		c.errors = append(c.errors, err)
		return
	}
	for i := range w.Effects {
		e := &w.Effects[i]
		isMove := e.To == Move || e.To == effect.Charge
		switch {
		case !slices.Contains(reaches[e.Do], e.To), e.Do == effect.Set && e.Need == 0:
			c.Add(e.Place, "do", "The weather cannot do that: %s", e.Deed()).Fix("Make it a reminder, with do: remind")
		case e.Who != "" || e.If != "" || e.Once != "":
			c.Add(e.Place, "do", "The weather has no range or condition, and is never used up").
				Fix("Say whom it reaches with keywords and except")
		case e.Do == effect.Modify && !e.Dice.IsZero() && !isMove:
			c.Add(e.Place, "dice", "Only a move or a charge can be changed by dice").Fix("Use a plain number")
		}
		for _, keywords := range [][]string{e.Keywords, e.Except} {
			for j := range keywords {
				c.keyword(e, &keywords[j])
			}
		}
		if e.Do == effect.Grant || e.Do == effect.Take {
			e.Text, _ = army.ReadRule(e.Text)
		}
	}
}

func (c *checker) keyword(e *effect.Effect, keyword *string) {
	others := slices.Concat([]string{FirstArmy, SecondArmy}, Gods)
	var class Class
	if other := battle.First(others, func(known string) bool { return words.Same(known, *keyword) }); other != "" {
		*keyword = other
	} else if class.UnmarshalText([]byte(*keyword)) == nil {
		*keyword = string(class)
	} else {
		c.Add(e.Place, "do", "%q is not a kind of model, a side or a god", words.Shorten(*keyword)).
			Fix("%s", words.Suggest(*keyword, append(names(classes), others...)))
	}
}

// Over is one weather together with another that it takes the place of where they differ.
func (w Weather) Over(other Weather) Weather {
	if w.ID == "" || w.ID == other.ID {
		return other
	}
	w.Name, w.Effects = w.Name+" and "+other.Name, slices.Concat(w.Effects, other.Effects)
	w.Boost, w.Miasma, w.Surge = acting(w.Boost, other.Boost), acting(w.Miasma, other.Miasma),
		acting(w.Surge, other.Surge)
	w.Storms, w.Quakes = acting(w.Storms, other.Storms), acting(w.Quakes, other.Quakes)
	return w
}

func acting[Part interface{ Acts() bool }](first, second Part) Part {
	if first.Acts() {
		return first
	}
	return second
}
