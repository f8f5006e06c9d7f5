// Package codex reads what a group writes for the Psykers homebrew: codexes, armies and Perils tables.
// Games embed these types, so their JSON keys are as permanent as their YAML keys.
package codex

import (
	"cmp"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var codexFormat = yamlfile.Format{Name: "psykers-codex", Version: 1}

// Codex is the disciplines that an army's psykers choose from.
type Codex struct {
	Place       yamlfile.Place `yaml:"-" json:"-"`
	Name        string         `yaml:"name,required" json:"name"`
	Sample      bool           `yaml:"sample" json:"sample,omitempty"`
	Disciplines []Discipline   `yaml:"disciplines,required" json:"disciplines"`
}

// Discipline is some powers and passive bonuses, learnt together.
type Discipline struct {
	Place    yamlfile.Place `yaml:"-" json:"-"`
	Name     string         `yaml:"name,required" json:"name"`
	Powers   []Power        `yaml:"powers" json:"powers,omitempty"`
	Passives []Passive      `yaml:"passives" json:"passives,omitempty"`
}

// Passive is a bonus that a psyker has for knowing a discipline.
type Passive struct {
	Place    yamlfile.Place `yaml:"-" json:"-"`
	Name     string         `yaml:"name,required" json:"name"`
	Effect   string         `yaml:"effect,required" json:"effect"`
	Sagacity int            `yaml:"sagacity" json:"sagacity,omitempty"`
	Grit     int            `yaml:"grit" json:"grit,omitempty"`
	Deny     int            `yaml:"deny" json:"deny,omitempty"`
}

// Power is something to manifest. Its Effect is a sentence that holds its bracketed value.
type Power struct {
	Place      yamlfile.Place `yaml:"-" json:"-"`
	Name       string         `yaml:"name,required" json:"name"`
	Difficulty int            `yaml:"difficulty,required" json:"difficulty"`
	Effect     string         `yaml:"effect,required" json:"effect"`
	Resolve    Resolve        `yaml:"resolve" json:"resolve,omitempty"`
	Stat       Stat           `yaml:"stat" json:"stat,omitempty"`
	Target     Target         `yaml:"target" json:"target"`
	Lasts      Span           `yaml:"lasts" json:"lasts,omitempty"`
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

// Stat is a number that a power can raise or lower.
type Stat string

const (
	Sagacity Stat = "sagacity"
	Grit     Stat = "grit"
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

// ID is what a player types for the discipline.
func (d Discipline) ID() string { return words.Slug(d.Name) }

// Discipline finds a discipline by its name or id.
func (c Codex) Discipline(name string) (Discipline, bool) {
	for _, d := range c.Disciplines {
		if words.Key(d.Name) == words.Key(name) {
			return d, true
		}
	}
	return Discipline{}, false
}

// Powers lists the powers of every discipline.
func (c Codex) Powers() []Power {
	var powers []Power
	for _, discipline := range c.Disciplines {
		powers = append(powers, discipline.Powers...)
	}
	return powers
}

func Read(file textfile.File) (Codex, error) {
	var codex Codex
	if err := codexFormat.Read(file, &codex); err != nil {
		return Codex{}, err
	}
	var c checker
	c.name(codex.Place, codex.Name)
	if len(codex.Disciplines) == 0 {
		c.Add(codex.Place, "disciplines", "The codex has no disciplines").Fix("Add one, as in the sample codex")
	}
	disciplines, powers := map[string]int{}, map[string]int{}
	for _, d := range codex.Disciplines {
		c.unique(d.Place, "discipline", d.Name, disciplines)
		if len(d.Powers)+len(d.Passives) == 0 {
			c.Add(d.Place, "name", "%s grants nothing", d.Name).Fix("List its powers or passives")
		}
		for i := range d.Powers {
			c.unique(d.Powers[i].Place, "power", d.Powers[i].Name, powers)
			c.power(&d.Powers[i])
		}
		for _, passive := range d.Passives {
			c.name(passive.Place, passive.Name)
			c.Within(passive.Place, "sagacity", passive.Sagacity, -MostStat, MostStat)
			c.Within(passive.Place, "grit", passive.Grit, -MostStat, MostStat)
			c.Within(passive.Place, "deny", passive.Deny, -MostStat, MostStat)
		}
	}
	return codex, c.Err()
}

var usualTarget = map[Resolve]Target{Shown: NoTarget, Wounds: Enemy, Heal: Friend, Raise: Friend, Lower: Enemy}

// power checks a power, and fills in its target if that is left out.
func (c *checker) power(p *Power) {
	if words.Key(p.Name) == "smite" {
		c.Add(p.Place, "name", "Every psyker knows Smite already").Under("smite").
			Fix("Rename this power. Smite's Difficulty is set when a game starts")
	}
	c.Within(p.Place, "difficulty", p.Difficulty, LeastDifficulty, MostDifficulty)
	c.value(*p)
	oneOf(c, p.Place, "resolve", &p.Resolve, Wounds, Heal, Raise, Lower)
	oneOf(c, p.Place, "stat", &p.Stat, Sagacity, Grit)
	oneOf(c, p.Place, "target", &p.Target, Enemy, Friend, Self, AnyModel, NoTarget)
	oneOf(c, p.Place, "lasts", &p.Lasts, ThisTurn, UntilNextTurn, WholeGame)
	usual, known := usualTarget[p.Resolve]
	p.Target = cmp.Or(p.Target, usual)

	switch modifies := p.Resolve == Raise || p.Resolve == Lower; {
	case !known:
	case modifies && p.Stat == "":
		c.Add(p.Place, "resolve", "%s does not say what to %s", p.Name, p.Resolve).
			Fix(`Add "stat: sagacity" or "stat: grit"`)
	case modifies && p.Lasts == "":
		c.Add(p.Place, "resolve", "%s does not say how long it lasts", p.Name).
			Fix(`Add "lasts:" with turn, next-turn or game`)
	case !modifies && p.Stat != "":
		c.Add(p.Place, "stat", "%s has a stat, but does not raise or lower it", p.Name).
			Fix(`Write "resolve: raise" or "resolve: lower", or remove the stat`)
	case (p.Resolve == Wounds || p.Resolve == Heal) && p.Lasts != "":
		c.Add(p.Place, "lasts", "%s happens at once, so it cannot last", p.Name).Fix(`Remove "lasts"`)
	case p.Resolve != Shown && p.Target == NoTarget:
		c.Add(p.Place, "target", "%s needs a target to be resolved", p.Name).Fix("Use enemy, friend, self or any")
	}
	// Inches are no number of wounds, nor a bonus.
	if distance().MatchString(p.Effect) {
		p.Resolve, p.Stat = Shown, ""
	}
}

var distance = words.Pattern(`(?i)\(\s*\d+\s*\)\s*(d\d+(\s*\+\s*\d+)?)?\s*(["”″]|''|inch)`)
