// Package codex reads what a group writes for the Psykers homebrew: codexes, armies and Perils tables.
// Games embed these types, so their JSON keys are as permanent as their YAML keys.
package codex

import (
	"github.com/perils-referee/perils/internal/battle/effect"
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

// Bonuses lists what knowing the discipline adds to a psyker's numbers.
func (d Discipline) Bonuses() (all []effect.Effect) {
	for _, p := range d.Passives {
		all = append(all, effect.Effect{Do: effect.Modify, To: effect.Sagacity, By: p.Sagacity},
			effect.Effect{Do: effect.Modify, To: effect.Grit, By: p.Grit},
			effect.Effect{Do: effect.Modify, To: effect.Deny, By: p.Deny})
	}
	return all
}
