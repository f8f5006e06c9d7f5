package codex

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var perilsFormat = yamlfile.Format{Name: "psykers-table", Version: 1}

// Perils is a Perils table, with the explosion and the spawn that it can lead to.
type Perils struct {
	Place yamlfile.Place `yaml:"-" json:"-"`
	Name  string         `yaml:"name,required" json:"name"`
	// Doubles are the faces whose doubles bring Perils.
	Doubles   []int         `yaml:"doubles,required" json:"doubles"`
	Die       battle.Amount `yaml:"die,required" json:"die"`
	Results   []Result      `yaml:"results,required" json:"results"`
	Explosion *Explosion    `yaml:"explosion" json:"explosion,omitempty"`
	Spawn     Spawn         `yaml:"spawn,required" json:"spawn"`
}

// Result is one row of the table.
type Result struct {
	Place  yamlfile.Place `yaml:"-" json:"-"`
	Roll   table.Span     `yaml:"roll,required" json:"roll"`
	Name   string         `yaml:"name,required" json:"name"`
	Always *Fate          `yaml:"always" json:"always,omitempty"`
	Passed *Fate          `yaml:"passed" json:"passed,omitempty"`
	Failed *Fate          `yaml:"failed" json:"failed,omitempty"`
}

// Fate is what befalls a psyker.
type Fate struct {
	Place        yamlfile.Place `yaml:"-" json:"-"`
	Wounds       battle.Amount  `yaml:"wounds" json:"wounds,omitzero"`
	Leadership   battle.Amount  `yaml:"leadership" json:"leadership,omitzero"`
	Drain        battle.Amount  `yaml:"drain" json:"drain,omitzero"`
	Forgets      bool           `yaml:"forgets" json:"forgets,omitempty"`
	Removed      bool           `yaml:"removed" json:"removed,omitempty"`
	Explodes     bool           `yaml:"explodes" json:"explodes,omitempty"`
	Invulnerable int            `yaml:"invulnerable" json:"invulnerable,omitempty"`
	Text         string         `yaml:"text" json:"text,omitempty"`
}

// Explosion makes each model within some Inches lose Wounds, on a D6 roll of HurtsOn or more.
type Explosion struct {
	Place   yamlfile.Place `yaml:"-" json:"-"`
	Sample  bool           `yaml:"sample" json:"sample,omitempty"`
	Inches  battle.Amount  `yaml:"inches,required" json:"inches"`
	HurtsOn int            `yaml:"hurts-on,required" json:"hurts_on"`
	Wounds  battle.Amount  `yaml:"wounds,required" json:"wounds"`
}

// Spawn is what a psyker slain by Perils becomes.
type Spawn struct {
	Place  yamlfile.Place `yaml:"-" json:"-"`
	Sample bool           `yaml:"sample" json:"sample,omitempty"`
	Name   string         `yaml:"name,required" json:"name"`
	Wounds int            `yaml:"wounds,required" json:"wounds"`
	Text   string         `yaml:"text" json:"text,omitempty"`
}

// On gives the result for a face of the table's die.
func (p Perils) On(face int) Result {
	return p.Results[slices.IndexFunc(p.Results, func(r Result) bool { return r.Roll.Has(face) })]
}

// TestsGrit reports whether the result calls for a Grit test.
func (r Result) TestsGrit() bool { return r.Passed != nil || r.Failed != nil }

// Describe words the result from its data, a sentence for each case.
func (r Result) Describe() []string {
	var lines []string
	if r.Always != nil || !r.TestsGrit() {
		lines = append(lines, r.Always.describe())
	}
	if r.TestsGrit() {
		lines = append(lines, "Grit test failed: "+r.Failed.describe(), "Grit test passed: "+r.Passed.describe())
	}
	return lines
}

func (f *Fate) describe() string {
	if f == nil {
		return "No harm."
	}
	var parts []string
	note := func(happens bool, text string) {
		if happens {
			parts = append(parts, text)
		}
	}
	note(!f.Wounds.IsZero(), "loses "+f.Wounds.Of("wound"))
	note(!f.Leadership.IsZero(), fmt.Sprintf("loses %s leadership", f.Leadership))
	note(!f.Drain.IsZero(), fmt.Sprintf("drains %s leadership from psyker leaders", f.Drain))
	note(f.Forgets, "forgets the power")
	note(f.Removed, "is removed")
	note(f.Explodes, "explodes")
	note(f.Invulnerable > 0, fmt.Sprintf("gains a %d+ invulnerable save", f.Invulnerable))
	if parts == nil {
		return cmp.Or(f.Text, "No harm.")
	}
	return strings.TrimSpace("The psyker " + words.And(parts) + ". " + f.Text)
}

func ReadPerils(file textfile.File) (Perils, error) {
	var p Perils
	if err := perilsFormat.Read(file, &p); err != nil {
		return Perils{}, err
	}
	var c checker
	for _, face := range p.Doubles {
		c.Within(p.Place, "doubles", face, 1, 6)
	}
	slices.Sort(p.Doubles)
	p.Doubles = slices.Compact(p.Doubles)
	if p.Die.Dice == 1 && p.Die.Plus == 0 {
		c.coverage(p)
	} else {
		c.Add(p.Place, "die", "The table cannot be rolled on %s", p.Die).Fix("Name one die, such as D6 or D10")
	}
	for _, result := range p.Results {
		c.name(result.Place, result.Name)
		for _, fate := range []*Fate{result.Always, result.Passed, result.Failed} {
			if fate != nil {
				c.save(fate.Place, fate.Invulnerable)
			}
		}
	}
	if p.Explosion != nil {
		c.Within(p.Explosion.Place, "hurts-on", p.Explosion.HurtsOn, 1, 6)
	}
	c.name(p.Spawn.Place, p.Spawn.Name)
	c.Within(p.Spawn.Place, "wounds", p.Spawn.Wounds, 1, MostWounds)
	return p, c.Err()
}

// coverage checks that every face of the die has exactly one result.
func (c *checker) coverage(p Perils) {
	owners := make([]*Result, p.Die.Faces+1)
	for _, r := range p.Results {
		if !r.Roll.Within(1, p.Die.Faces) {
			c.Add(r.Place, "roll", "A %s cannot roll %s", p.Die, r.Roll).
				Fix("Use faces from 1 to %d, or change the die", p.Die.Faces)
		}
		for face := r.Roll.From; face <= min(r.Roll.To, p.Die.Faces); face++ {
			if owner := owners[face]; owner != nil {
				c.Add(r.Place, "roll", "A roll of %d is already %s, on line %d", face, owner.Name, owner.Place.Line).
					Fix("Give each face one result")
			}
			owners[face] = &r
		}
	}
	var gaps []string
	for face := 1; face <= p.Die.Faces; face++ {
		if owners[face] == nil {
			gaps = append(gaps, strconv.Itoa(face))
		}
	}
	if gaps != nil {
		c.Add(p.Place, "results", "No result covers a roll of %s", words.Or(gaps)).
			Fix(`Add a result, or widen one, as in "roll: 2-3"`)
	}
}
