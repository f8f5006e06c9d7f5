package army

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var format = yamlfile.Format{Name: "ichron-army", Version: 1}

type armyFile struct {
	Place  yamlfile.Place `yaml:"-"`
	Name   string         `yaml:"name"`
	Sample bool           `yaml:"sample"`
	Units  []unitEntry    `yaml:"units,required"`
}

type unitEntry struct {
	Profile profileEntry  `yaml:",inline"`
	Type    string        `yaml:"type"`
	Models  *int          `yaml:"models"`
	Leader  *profileEntry `yaml:"leader"`
	Rules   []string      `yaml:"rules"`
	Mastery *int          `yaml:"mastery"`
	Powers  []powerEntry  `yaml:"powers"`
	Weapons []weaponEntry `yaml:"weapons"`
}

type profileEntry struct {
	Place      yamlfile.Place `yaml:"-"`
	Name       string         `yaml:"name,required"`
	Wounds     *int           `yaml:"wounds"`
	HullPoints *int           `yaml:"hull-points"`
	Toughness  *int           `yaml:"toughness"`
	Leadership *int           `yaml:"leadership"`
	Save       string         `yaml:"save"`

	WeaponSkill    *int `yaml:"weapon-skill"`
	BallisticSkill *int `yaml:"ballistic-skill"`
	Strength       *int `yaml:"strength"`
	Initiative     *int `yaml:"initiative"`
	Attacks        *int `yaml:"attacks"`
	Front          *int `yaml:"front"`
	Side           *int `yaml:"side"`
	Rear           *int `yaml:"rear"`
}

type powerEntry struct {
	Place    yamlfile.Place `yaml:"-"`
	Name     string         `yaml:"name,required"`
	Charge   *int           `yaml:"charge,required"`
	Blessing bool           `yaml:"blessing"`
}

type weaponEntry struct {
	Place    yamlfile.Place `yaml:"-"`
	Name     string         `yaml:"name,required"`
	Range    string         `yaml:"range"`
	Strength string         `yaml:"strength,required"`
	AP       string         `yaml:"ap"`
	Type     string         `yaml:"type,required"`
	Models   *int           `yaml:"models"`
}

type checker struct{ mistakes.List }

// number gives a key's value, or the fallback if it was left out or is out of range.
func (c *checker) number(place yamlfile.Place, key string, value *int, fallback, least, most int) int {
	if value == nil || !c.Within(place, key, *value, least, most) {
		return fallback
	}
	return *value
}

func readYAML(file textfile.File) (Army, error) {
	var written armyFile
	if err := format.Read(file, &written); err != nil {
		return Army{}, err
	}
	var c checker
	if len(written.Units) == 0 {
		c.Add(written.Place, "units", "The army has no units").Fix(`List one, starting with "- name:"`)
	}
	read := Army{Name: written.Name, Sample: written.Sample}
	for _, entry := range written.Units {
		read.Units = append(read.Units, c.unit(entry))
	}
	return read, c.Err()
}

func (c *checker) unit(e unitEntry) Unit {
	place := e.Profile.Place
	unit := NewUnit(e.Profile.Name, ReadType(e.Type))
	unit.Rules = TypeRules(e.Type)
	if unit.Type == "" && e.Type != "" {
		var titles []string
		for _, known := range Types {
			titles = append(titles, known.Title())
		}
		c.Add(place, "type", "%q is not a unit type", words.Shorten(e.Type)).Fix("%s", words.Suggest(e.Type, titles))
	}
	unit.Mastery = c.number(place, "mastery", e.Mastery, 0, 0, MostMastery)
	for name := range strings.SplitSeq(strings.Join(e.Rules, ","), ",") {
		name = strings.TrimSpace(name)
		if question := Misspelt(name); question != "" {
			unit.Notes = append(unit.Notes, fmt.Sprintf("The rule %q has no effect here. %s", name, question))
		}
		if level := readMastery(name); level > 0 {
			unit.Mastery = cmp.Or(unit.Mastery, level)
		} else if rule, _ := ReadRule(name); rule != "" {
			unit.Gain(rule)
			unit.Named = append(unit.Named, unit.named(name, ""))
		}
	}

	count := c.number(place, "models", e.Models, 1, 1, MostModels)
	profile := c.model(e.Profile, NewModel(""))
	if e.Leader != nil {
		leader := c.model(*e.Leader, profile)
		leader.Psyker = unit.Mastery > 0
		unit.Enlist(leader, 1)
	}
	unit.Enlist(profile, count-len(unit.Models))

	for _, written := range e.Weapons {
		w, err := ReadWeapon(written.Name, Cells{written.Range, written.Strength, written.AP, written.Type})
		if mistake, wrong := errors.AsType[*fault.Error](err); wrong {
			c.Add(written.Place, "name", "%s", mistake.Message).Fix("%s", mistake.Remedy)
		}
		unit.Issue(Arm{[]Weapon{w}, 1},
			unit.Models[:c.number(written.Place, "models", written.Models, count, 1, count)])
	}
	if len(e.Powers) > 0 && unit.Mastery == 0 {
		c.Add(place, "powers", "%s has powers but no Mastery Level", words.Shorten(unit.Name)).
			Fix(`Add a line such as "mastery: 1"`)
	}
	for _, power := range e.Powers {
		if !unit.Learn(power.Name, c.number(power.Place, "charge", power.Charge, 1, 1, MostCharge), power.Blessing) {
			c.Add(power.Place, "name", "%q is listed twice", words.Shorten(power.Name)).Fix("Keep one")
		}
	}
	return unit
}

// model gives a profile, with whatever the entry leaves out taken from base.
func (c *checker) model(e profileEntry, base Model) Model {
	if base.Name = e.Name; e.Name == "" {
		c.Add(e.Place, "name", "The name is empty").Fix("Give it one")
	}
	if e.Wounds != nil && e.HullPoints != nil {
		c.Add(e.Place, "hull-points", "A model has wounds or hull-points, not both").Fix("Keep one")
	}
	base.Wounds = c.number(e.Place, "wounds", e.Wounds, base.Wounds, 1, MostWounds)
	base.Wounds = c.number(e.Place, "hull-points", e.HullPoints, base.Wounds, 1, MostWounds)
	base.Toughness = c.number(e.Place, "toughness", e.Toughness, base.Toughness, 1, 10)
	base.Leadership = c.number(e.Place, "leadership", e.Leadership, base.Leadership, 2, 10)
	base.WeaponSkill = c.number(e.Place, "weapon-skill", e.WeaponSkill, base.WeaponSkill, 0, 10)
	base.BallisticSkill = c.number(e.Place, "ballistic-skill", e.BallisticSkill, base.BallisticSkill, 0, 10)
	base.Strength = c.number(e.Place, "strength", e.Strength, base.Strength, 1, 10)
	base.Initiative = c.number(e.Place, "initiative", e.Initiative, base.Initiative, 1, 10)
	base.Attacks = c.number(e.Place, "attacks", e.Attacks, base.Attacks, 0, 20)
	for i, armour := range []*int{e.Front, e.Side, e.Rear} {
		base.Facings[i] = c.number(e.Place, facings[i], armour, base.Facings[i], 1, MostArmour)
	}
	if e.Save != "" {
		var ok bool
		if base.Armour, base.Invulnerable, ok = ReadSave(e.Save); !ok {
			c.Add(e.Place, "save", "%q is not a save", words.Shorten(e.Save)).Fix("Write it as 3+, 5++, 3+/5++ or none")
		}
	}
	return base
}
