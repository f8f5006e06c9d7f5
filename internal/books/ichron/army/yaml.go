package army

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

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
}

type profileEntry struct {
	Place      yamlfile.Place `yaml:"-"`
	Name       string         `yaml:"name,required"`
	Wounds     *int           `yaml:"wounds"`
	HullPoints *int           `yaml:"hull-points"`
	Toughness  *int           `yaml:"toughness"`
	Leadership *int           `yaml:"leadership"`
	Save       string         `yaml:"save"`
}

type powerEntry struct {
	Place    yamlfile.Place `yaml:"-"`
	Name     string         `yaml:"name,required"`
	Charge   *int           `yaml:"charge,required"`
	Blessing bool           `yaml:"blessing"`
}

// mistakes collects what is wrong with a file, so that all of it is reported at once.
type mistakes []error

func (m *mistakes) add(err error) { *m = append(*m, err) }

// number gives a key's value, or the fallback if it was left out or is out of range.
func (m *mistakes) number(place yamlfile.Place, key string, value *int, fallback, least, most int) int {
	if value == nil {
		return fallback
	}
	if *value < least || *value > most {
		m.add(place.Errorf(key, "%q cannot be %d", key, *value).Fix("Give a number from %d to %d", least, most))
		return fallback
	}
	return *value
}

func readYAML(file textfile.File) (Army, error) {
	var written armyFile
	if err := format.Read(file, &written); err != nil {
		return Army{}, err
	}
	var wrong mistakes
	if len(written.Units) == 0 {
		wrong.add(written.Place.Errorf("units", "The army has no units").Fix("List one, starting with \"- name:\""))
	}
	read := Army{Name: written.Name, Sample: written.Sample}
	for _, entry := range written.Units {
		read.Units = append(read.Units, entry.unit(&wrong))
	}
	return read, errors.Join(wrong...)
}

func (e unitEntry) unit(wrong *mistakes) Unit {
	place := e.Profile.Place
	unit := NewUnit(e.Profile.Name, ReadType(e.Type))
	unit.Rules = TypeRules(e.Type)
	if unit.Type == "" && e.Type != "" {
		var titles []string
		for _, known := range Types {
			titles = append(titles, known.Title())
		}
		wrong.add(place.Errorf("type", "%q is not a unit type", words.Shorten(e.Type)).Fix("%s", words.Suggest(e.Type, titles)))
	}
	unit.Mastery = wrong.number(place, "mastery", e.Mastery, 0, 0, MostMastery)
	for name := range strings.SplitSeq(strings.Join(e.Rules, ","), ",") {
		name = strings.TrimSpace(name)
		if question := Misspelt(name); question != "" {
			unit.Notes = append(unit.Notes, fmt.Sprintf("The rule %q has no effect here. %s", name, question))
		}
		if level := readMastery(name); level > 0 {
			unit.Mastery = cmp.Or(unit.Mastery, level)
		} else if rule, _ := ReadRule(name); rule != "" {
			unit.Gain(rule)
		}
	}

	count := wrong.number(place, "models", e.Models, 1, 1, MostModels)
	profile := e.Profile.over(NewModel(""), wrong)
	if e.Leader != nil {
		leader := e.Leader.over(profile, wrong)
		leader.Psyker = unit.Mastery > 0
		unit.Enlist(leader, 1)
	}
	unit.Enlist(profile, count-len(unit.Models))

	if len(e.Powers) > 0 && unit.Mastery == 0 {
		wrong.add(place.Errorf("powers", "%s has powers but no Mastery Level", words.Shorten(unit.Name)).Fix("Add a line such as \"mastery: 1\""))
	}
	for _, power := range e.Powers {
		if !unit.Learn(power.Name, wrong.number(power.Place, "charge", power.Charge, 1, 1, MostCharge), power.Blessing) {
			wrong.add(power.Place.Errorf("name", "%q is listed twice", words.Shorten(power.Name)).Fix("Keep one"))
		}
	}
	return unit
}

// over gives the profile, with whatever the entry leaves out taken from base.
func (e profileEntry) over(base Model, wrong *mistakes) Model {
	if base.Name = e.Name; e.Name == "" {
		wrong.add(e.Place.Errorf("name", "The name is empty").Fix("Give it one"))
	}
	if e.Wounds != nil && e.HullPoints != nil {
		wrong.add(e.Place.Errorf("hull-points", "A model has wounds or hull-points, not both").Fix("Keep one"))
	}
	base.Wounds = wrong.number(e.Place, "wounds", e.Wounds, base.Wounds, 1, MostWounds)
	base.Wounds = wrong.number(e.Place, "hull-points", e.HullPoints, base.Wounds, 1, MostWounds)
	base.Toughness = wrong.number(e.Place, "toughness", e.Toughness, base.Toughness, 1, 10)
	base.Leadership = wrong.number(e.Place, "leadership", e.Leadership, base.Leadership, 2, 10)
	if e.Save != "" {
		var ok bool
		if base.Armour, base.Invulnerable, ok = ReadSave(e.Save); !ok {
			wrong.add(e.Place.Errorf("save", "%q is not a save", words.Shorten(e.Save)).Fix("Write it as 3+, 5++, 3+/5++ or none"))
		}
	}
	return base
}
