package codex

import (
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// Power is something to manifest. Its Effect is a sentence that holds its bracketed value.
type Power struct {
	Place      yamlfile.Place `yaml:"-" json:"-"`
	Name       string         `yaml:"name,required" json:"name"`
	Difficulty int            `yaml:"difficulty,required" json:"difficulty"`
	Effect     string         `yaml:"effect,required" json:"effect"`
	Resolve    Resolve        `yaml:"resolve" json:"resolve,omitempty"`
	Stat       effect.Number  `yaml:"stat" json:"stat,omitempty"`
	Target     Target         `yaml:"target" json:"target"`
	Lasts      Span           `yaml:"lasts" json:"lasts,omitempty"`

	// Range is in inches, for the players to measure.
	Range    int      `yaml:"range" json:"range,omitempty"`
	Takes    Extent   `yaml:"takes" json:"takes,omitempty"`
	GritTest GritTest `yaml:"grit-test" json:"grit_test,omitempty"`
	// Effects follow what Resolve does. One that deals or heals with no dice takes as many as that came to,
	// or with no Resolve, the wounds dealt so far.
	Effects []effect.Effect `yaml:"effects" json:"effects,omitempty"`
}

// Resolve is what the referee does with a power's value.
type Resolve string

// The ways to resolve a power. A Shown one is left to the players.
const (
	Shown  Resolve = ""
	Wounds Resolve = "wounds"
	Heal   Resolve = "heal"
	Raise  Resolve = "raise"
	Lower  Resolve = "lower"
)

// Extent is how many models a power takes.
type Extent string

// The extents. A WholeUnit shares one roll's wounds. In the last two, each model is rolled for by itself.
const (
	OneModel  Extent = ""
	WholeUnit Extent = "unit"
	EachModel Extent = "each-model"
	Area      Extent = "area"
)

// GritTest is what a target's passed test does to a power.
type GritTest string

// The tests. Halves rounds up.
const (
	Negates GritTest = "negates"
	Halves  GritTest = "halves"
)

// Target says which models a power may be aimed at. A psyker counts as its own Friend.
type Target string

const (
	Enemy    Target = "enemy"
	Friend   Target = "friend"
	Self     Target = "self"
	AnyModel Target = "any"
	NoTarget Target = "none"
)

// Span is how long an effect lasts.
type Span string

// The spans. UntilNextTurn ends as the caster's army begins its next turn.
const (
	ThisTurn      Span = "turn"
	UntilNextTurn Span = "next-turn"
	WholeGame     Span = "game"
)

// The range of a Difficulty, and Smite's as the chapter has it.
const (
	LeastDifficulty = 2
	MostDifficulty  = 40
	SmiteDifficulty = 14
)

// Smite is the power that every psyker knows.
func Smite(difficulty int) Power {
	const effect = "Deals (1)D3 wounds to one model."
	return Power{Name: "Smite", Difficulty: difficulty, Effect: effect, Resolve: Wounds, Target: AnyModel}
}

// ID is what a player types for the power.
func (p Power) ID() string { return words.Slug(p.Name) }

// Does lists all that the referee applies. What Resolve does comes first, with the sign of the value as its By.
func (p Power) Does() []effect.Effect {
	switch p.Resolve {
	case Wounds:
		return append([]effect.Effect{{Do: effect.Deal}}, p.Effects...)
	case Heal:
		return append([]effect.Effect{{Do: effect.Heal}}, p.Effects...)
	case Raise:
		return append([]effect.Effect{{Do: effect.Modify, To: p.Stat, By: 1}}, p.Effects...)
	case Lower:
		return append([]effect.Effect{{Do: effect.Modify, To: p.Stat, By: -1}}, p.Effects...)
	}
	return p.Effects
}

// AtOnce reports whether an effect is over as it happens. Leadership is points to spend, so a change to it is.
func AtOnce(e effect.Effect) bool { return e.IsInstant() || e.To == effect.Leadership }

// OnTarget reports whether an effect is for the power's target, and not for its caster.
func OnTarget(e effect.Effect) bool { return e.Who != effect.Caster }

// Harms reports whether a power's first effect on its target is one that nobody would want.
func (p Power) Harms() bool {
	e := battle.First(p.Does(), OnTarget)
	return e.Wounds() || e.Do == effect.Take || e.By < 0
}
