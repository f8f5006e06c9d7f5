package weather

import (
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/words"
)

// This file says which of the effects of abilities and powers a weather may have.

// The keywords for a side.
const (
	FirstArmy  = "First army"
	SecondArmy = "Second army"
)

// Gods are keywords that a unit has if one of its rules names them.
var Gods = []string{"Khorne", "Nurgle", "Slaanesh", "Tzeentch"}

// scope has what the referee reads from the weather. Anything else would be written, and do nothing.
var scope = sync.OnceValue(func() effect.Scope {
	during := outline.Ask(form.Choice("only", "In", form.Labelled("", "Any phase"),
		form.Labelled(effect.Shooting, "Shooting"), form.Labelled(effect.Fight, "Close combat")).Fold())
	keywords := form.Named(slices.Concat(sidesAndGods(), names(classes))...)
	return effect.Scope{Subject: "The weather", Usages: []effect.Usage{
		{Do: effect.Modify, Label: "Changes a number", To: []effect.Number{
			effect.BallisticSkill, effect.WeaponSkill, effect.Strength, effect.Toughness, "initiative", effect.Attacks,
			effect.Leadership, effect.Save, effect.Invulnerable, effect.Deny, effect.Mastery, effect.WarpCharge,
			effect.Move, effect.Charge, effect.Reserves,
		}, Keys: []outline.Slot{effect.ByKey, effect.DiceKey}},
		{
			Do: effect.Set, Label: "Sets a save or a roll", Keys: []outline.Slot{effect.NeedKey},
			To: []effect.Number{effect.Invulnerable, effect.Deny, effect.Harness, effect.Reserves},
		},
		{Do: effect.Reroll, Label: "Gives a re-roll", To: []effect.Number{
			effect.Hit, effect.Wound, effect.WoundAgainst, effect.Save, effect.Cast, effect.Deny, effect.Reserves,
		}, Keys: []outline.Slot{outline.Ask(effect.WhichField).Needed(string(effect.Failed)), during}},
		{Do: effect.Attack, Label: "Hits with a Strength", Keys: []outline.Slot{
			outline.Ask(form.Text("dice", "Hits")).Starting("D3"),
			outline.Ask(form.Text("strength", "Strength")).Needed("4"), outline.Ask(form.Text("ap", "AP")),
			outline.Ask(form.YesNo("per-model", "So many for each model")),
			outline.Ask(form.Text("with", "Special rules").Explained("Such as Rending, Pinning.").Fold()).Listed(),
		}},
		{Do: effect.Grant, Label: "Gives a rule", Keys: []outline.Slot{effect.RuleKey}},
		{Do: effect.Take, Label: "Takes a rule away", Keys: []outline.Slot{effect.RuleKey}},
		{Do: effect.Ignore, Label: "Gives Feel No Pain", Keys: []outline.Slot{effect.NeedKey}},
		{Do: effect.Backfire, Label: "Brings Perils on a failed test"},
		{Do: effect.Immune, Label: "Keeps powers or Perils off", Keys: []outline.Slot{
			outline.Ask(form.Choice("only", "Keeps off", form.Labelled("", "Powers"),
				form.Labelled(effect.Perils, "Perils"))),
		}},
		{Do: effect.Remind, Label: "Is left to the players", Keys: []outline.Slot{effect.NoteKey}},
	}, Shared: []outline.Slot{
		outline.Ask(form.Choices("keywords", "Only for units that are all of", keywords...).Fold()),
		outline.Ask(form.Choices("except", "Not for any of", keywords...).Fold()),
	}}
})

func sidesAndGods() []string { return append([]string{FirstArmy, SecondArmy}, Gods...) }

func (c *checker) shared(w *Weather) {
	if !scope().Check(&c.List, w.Effects) {
		return
	}
	for i := range w.Effects {
		e := &w.Effects[i]
		if e.Do == effect.Modify && !e.Dice.IsZero() && e.To != effect.Move && e.To != effect.Charge {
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
	others := sidesAndGods()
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
	if w.ID == "" {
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
