// Package effect is the one vocabulary for what abilities, powers and Stratagems do, as data.
//
// A Rule is a name and a list of Effects. It gets them from the player, an almanac or a reader of stock phrases: see
// Lore. Each edition asks for the effects that bear on a roll, and folds them into that roll's small state.
package effect

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/yamlfile"
)

// Effect is one thing that a rule does. Its keys are a stored format, in YAML and in JSON.
type Effect struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	// What it does, to which number, and by how much.
	Do   Verb          `yaml:"do,required" json:"do"`
	To   Number        `yaml:"to,omitempty" json:"to,omitempty"`
	By   int           `yaml:"by,omitempty" json:"by,omitempty"`
	Dice battle.Amount `yaml:"dice,omitempty" json:"dice,omitzero"`
	// Need is the roll for Ignore, the save for Set, or the total for Imperil.
	Need  int    `yaml:"need,omitempty" json:"need,omitempty"`
	Which Which  `yaml:"which,omitempty" json:"which,omitempty"`
	Text  string `yaml:"text,omitempty" json:"text,omitempty"`
	// PerModel makes a Set number so much for each model, and Spend is the Warp Charge that an Ignore costs.
	PerModel bool `yaml:"per-model,omitempty" json:"per_model,omitempty"`
	Spend    int  `yaml:"spend,omitempty" json:"spend,omitempty"`

	// An Attack has a Strength and an AP, which is 0 for none. With are its special rules, or what may be summoned.
	Strength battle.Amount `yaml:"strength,omitempty" json:"strength,omitzero"`
	AP       battle.Amount `yaml:"ap,omitempty" json:"ap,omitzero"`
	With     []string      `yaml:"with,omitempty" json:"with,omitempty"`

	// Who it reaches: those Within some inches that have all the Keywords and none of the Except.
	Who      Who      `yaml:"who,omitempty" json:"who,omitempty"`
	Within   int      `yaml:"within,omitempty" json:"within,omitempty"`
	Keywords []string `yaml:"keywords,omitempty" json:"keywords,omitempty"`
	Except   []string `yaml:"except,omitempty" json:"except,omitempty"`

	// When it holds. If is a fact for the players to confirm, which may hold up to Most times over.
	If   string `yaml:"if,omitempty" json:"if,omitempty"`
	Most int    `yaml:"most,omitempty" json:"most,omitempty"`
	Only Only   `yaml:"only,omitempty" json:"only,omitempty"`
	Once Period `yaml:"once,omitempty" json:"once,omitempty"`
	// Models is the size of the unit that it reaches, Total the Psychic test, and On the result of the power's Trial.
	Models table.Span `yaml:"models,omitempty" json:"models,omitzero"`
	Total  table.Span `yaml:"total,omitempty" json:"total,omitzero"`
	On     table.Span `yaml:"on,omitempty" json:"on,omitzero"`

	// In an attack, it may need a roll OnHit or OnWound, which is read before modifiers if Natural.
	OnHit   table.Span `yaml:"on-hit,omitempty" json:"on_hit,omitzero"`
	OnWound table.Span `yaml:"on-wound,omitempty" json:"on_wound,omitzero"`
	Natural bool       `yaml:"natural,omitempty" json:"natural,omitempty"`
	// The other unit in the attack must be one of Against, and none of Unless.
	Against []string     `yaml:"against,omitempty" json:"against,omitempty"`
	Unless  []string     `yaml:"unless,omitempty" json:"unless,omitempty"`
	While   Circumstance `yaml:"while,omitempty" json:"while,omitempty"`
	// Instead puts mortal wounds or extra attacks in the place of earlier ones, or of a hit's own damage.
	Instead bool `yaml:"instead,omitempty" json:"instead,omitempty"`
}

// Verb is what an effect does.
type Verb string

// The verbs.
const (
	Modify Verb = "modify" // add By, or Dice rolled once, To a number
	Set    Verb = "set"    // make a save Need, unless it is better; with no Need, take it away
	Halve  Verb = "halve"  // round up
	Double Verb = "double"
	Reroll Verb = "reroll" // Which dice of a roll
	OneDie Verb = "one-die"
	Ignore Verb = "ignore" // a lost wound, on Need or more
	// Imperil brings Perils of the Warp on a test that totals Need or more.
	Imperil Verb = "perils"
	Immune  Verb = "immune" // to psychic powers, or Only to Perils
	// Backfire brings Perils of the Warp when the power's own test fails. Only 7th edition has it.
	Backfire Verb = "backfire"
	// Contain spares those nearby when Perils slays the psyker. Only 8th edition has it.
	Contain Verb = "contain"
	// Deal and Heal are Dice wounds, or with none, as many as the Trial's result. Slay removes one model.
	Deal Verb = "deal"
	Heal Verb = "heal"
	Slay Verb = "slay"
	// Attack is Dice shots, and Summon brings one of some units.
	Attack Verb = "attack"
	Summon Verb = "summon"
	// Grant gives the rule or the move in the Text, and Take takes that rule away.
	Grant Verb = "grant"
	Take  Verb = "take"
	// Know gives a psyker the power in the Text, or every power of that discipline.
	Know Verb = "know"
	// Remind is a part of the rule that is left to the players.
	Remind Verb = "remind"
)

// Number is a roll, a characteristic or an allowance.
type Number string

// The numbers that rules read by name. The vocabulary lists the rest.
const (
	Cast         Number = "cast"
	Move         Number = "move"
	Deny         Number = "deny"
	Casts        Number = "casts"
	Denies       Number = "denies"
	SmiteRange   Number = "smite-range"
	Damage       Number = "damage"
	Invulnerable Number = "invulnerable"
	Toughness    Number = "toughness"
	Leadership   Number = "leadership"
	Save         Number = "save"
	Hit          Number = "hit"
	Wound        Number = "wound"
	Strength     Number = "strength"
	Attacks      Number = "attacks"
	WeaponSkill  Number = "weapon-skill"
	Charge       Number = "charge"
	// HitAgainst and WoundAgainst are the rolls to hit and to wound the unit.
	HitAgainst     Number = "hit-against"
	WoundAgainst   Number = "wound-against"
	BallisticSkill Number = "ballistic-skill"
	// Mastery, WarpCharge and Harness are 7th edition's: a level, dice for the pool, and what each die needs.
	Mastery    Number = "mastery"
	WarpCharge Number = "warp-charge"
	Harness    Number = "harness"
	// Reserves is the roll to arrive, which only Warp weather changes. Sagacity and Grit are the Psykers homebrew's.
	Reserves Number = "reserves"
	Sagacity Number = "sagacity"
	Grit     Number = "grit"
)

// Which says what may be re-rolled.
type Which string

// The kinds of re-roll.
const (
	Ones    Which = "ones"
	Failed  Which = "failed"
	Whole   Which = "whole"
	AnyDice Which = "any"
)

// Who is whom an effect reaches. The zero Who is the unit that has the rule, or the power's target.
type Who string

// The others that an effect can reach.
const (
	Caster Who = "caster"
	// Bearer is the model that attacks.
	Bearer  Who = "bearer"
	Friends Who = "friends"
	Enemies Who = "enemies"
)

// Only narrows an effect to one kind of occasion.
type Only string

// The occasions.
const (
	Smite     Only = "smite"
	FirstTest Only = "first"
	// Wounds from Perils are Psychic wounds too, and those are Mortal wounds.
	Mortal  Only = "mortal"
	Psychic Only = "psychic"
	Perils  Only = "perils"
	// Slain and Harmed follow an earlier effect that has slain a model, or taken a wound.
	Slain  Only = "slain"
	Harmed Only = "harmed"
	// Passed follows a Psychic test that is passed.
	Passed   Only = "passed"
	Shooting Only = "shooting"
	Fight    Only = "fight"
)

// Period is how long something lasts, or how often it may be used.
type Period string

// The periods. NextPsychic is until the caster's next Psychic phase.
const (
	Phase       Period = "phase"
	Turn        Period = "turn"
	NextPsychic Period = "next-psychic-phase"
	Battle      Period = "battle"
)

// Wounds reports whether the effect takes wounds, some or all.
func (e Effect) Wounds() bool { return e.Do == Deal || e.Do == Slay }

// LacksDice reports whether it deals or heals wounds, and leaves how many to what came before it.
func (e Effect) LacksDice() bool { return (e.Do == Deal || e.Do == Heal) && e.Dice.IsZero() }

// IsInstant reports whether the effect is done and over as its power is manifested.
func (e Effect) IsInstant() bool {
	return slices.Contains([]Verb{Deal, Heal, Slay, Attack, Summon}, e.Do) && !e.IsTriggered()
}

// IsAura reports whether the effect reaches other units.
func (e Effect) IsAura() bool { return e.Who == Friends || e.Who == Enemies }

// Fits reports whether a unit's keywords and size let the effect reach it.
func (e Effect) Fits(has func(keyword string) bool, models int) bool {
	return HasAll(has, e.Keywords) && !slices.ContainsFunc(e.Except, has) && Allows(e.Models, models)
}

// HasAll reports whether a unit has every keyword.
func HasAll(has func(keyword string) bool, keywords []string) bool {
	return !slices.ContainsFunc(keywords, func(keyword string) bool { return !has(keyword) })
}

// Allows reports whether a number is in a span that may have been left out.
func Allows(span table.Span, n int) bool { return span == table.Span{} || span.Has(n) }

// Rule is an ability, a power or a Stratagem.
type Rule struct {
	Place yamlfile.Place `yaml:"-" json:"-"`
	Name  string         `yaml:"name,required" json:"name"`
	// Also are other spellings of its name.
	Also    []string `yaml:"also,omitempty" json:"-"`
	Effects []Effect `yaml:"effects,omitempty" json:"effects,omitempty"`
	// Text is the list's own wording, which is never written to a file that is passed on.
	Text   string `yaml:"-" json:"text,omitempty"`
	Taught bool   `yaml:"-" json:"taught,omitempty"`

	// The rest is for powers and Stratagems. Cost is a warp charge, or Command Points.
	Cost       int    `yaml:"cost,omitempty" json:"cost,omitempty"`
	Range      int    `yaml:"range,omitempty" json:"range,omitempty"`
	Discipline string `yaml:"discipline,omitempty" json:"discipline,omitempty"`
	// Roll is the D6 that gives it in a discipline that is rolled on. A primaris has none.
	Roll   table.Span `yaml:"roll,omitempty" json:"roll,omitzero"`
	Target Target     `yaml:"target,omitempty" json:"target,omitempty"`
	// The target must have all the Keywords, and none of the Except.
	Keywords []string `yaml:"keywords,omitempty" json:"keywords,omitempty"`
	Except   []string `yaml:"except,omitempty" json:"except,omitempty"`
	Until    Period   `yaml:"until,omitempty" json:"until,omitempty"`
	Trial    *Trial   `yaml:"trial,omitempty" json:"trial,omitempty"`
}

// Target is what a power is cast on. The zero Target is the caster.
type Target string

// The targets. Units and EnemyUnits are as many as the players find in its reach.
const (
	Friend     Target = "friend"
	Enemy      Target = "enemy"
	AnyUnit    Target = "any"
	Units      Target = "units"
	EnemyUnits Target = "enemy-units"
)

// Use is how much of a rule the referee takes on.
type Use string

// The uses.
const (
	Applied  Use = "applied"
	Asked    Use = "asked"
	Reminder Use = "reminder"
)

// Use is Asked if any effect turns on a fact of the table, and Reminder if none is more than that.
func (r Rule) Use() Use {
	use := Reminder
	for _, e := range r.Effects {
		switch {
		case e.Do == Remind:
		case e.If != "" || e.IsAura():
			return Asked
		default:
			use = Applied
		}
	}
	return use
}
