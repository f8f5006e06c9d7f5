package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var armyFormat = yamlfile.Format{Name: "psykers-army", Version: 1}

// Limits on an army.
const (
	MostModels     = 500
	MostWounds     = 99
	MostLeadership = 20
	// MostStat bounds Sagacity, Grit and the bonuses to them.
	MostStat = 30
	// MostLeaders counts only the leaders that are psykers.
	MostLeaders = 12
)

type Army struct {
	Place  yamlfile.Place `yaml:"-" json:"-"`
	Name   string         `yaml:"name,required"`
	Sample bool           `yaml:"sample,omitempty"`
	Units  []Unit         `yaml:"units,required"`
}

// Unit is some like models, and any Members that differ from them.
type Unit struct {
	Profile `yaml:",inline"`
	Members []Profile `yaml:"members,omitempty" json:"members,omitempty"`
}

// Profile is one kind of model. A nil number was left out.
type Profile struct {
	Place      yamlfile.Place `yaml:"-" json:"-"`
	Name       string         `yaml:"name,required" json:"name"`
	Models     *int           `yaml:"models,omitempty" json:"models,omitempty"`
	Role       Role           `yaml:"role,omitempty" json:"role,omitempty"`
	Wounds     *int           `yaml:"wounds,omitempty" json:"wounds,omitempty"`
	HullPoints *int           `yaml:"hull-points,omitempty" json:"hull_points,omitempty"`
	// Leadership, even of 0, makes the model a leader.
	Leadership   *int     `yaml:"leadership,omitempty" json:"leadership,omitempty"`
	Psyker       *int     `yaml:"psyker,omitempty" json:"psyker,omitempty"`
	Disciplines  []string `yaml:"disciplines,omitempty" json:"disciplines,omitempty"`
	Sagacity     *int     `yaml:"sagacity,omitempty" json:"sagacity,omitempty"`
	Grit         *int     `yaml:"grit,omitempty" json:"grit,omitempty"`
	Invulnerable *int     `yaml:"invulnerable,omitempty" json:"invulnerable,omitempty"`
	// These are needed only to see what a power makes of them.
	Attacks   *int `yaml:"attacks,omitempty" json:"attacks,omitempty"`
	Toughness *int `yaml:"toughness,omitempty" json:"toughness,omitempty"`
	Save      *int `yaml:"save,omitempty" json:"save,omitempty"`
}

// Role is a crew member's job on a vehicle.
type Role string

const (
	Driver Role = "driver"
	Gunner Role = "gunner"
)

// Number is a profile's number, or 0 if it was left out.
func Number(given *int) int { return *cmp.Or(given, new(int)) }

// Count is how many models have the profile.
func (p Profile) Count() int { return *cmp.Or(p.Models, new(1)) }

// IsPsyker reports whether the profile has the Psyker X rule.
func (p Profile) IsPsyker() bool { return Number(p.Psyker) > 0 }

// Profiles lists the unit's kinds of model. A member takes what it leaves out from the unit, unless it is crew.
// Leadership is never passed on.
func (u Unit) Profiles() []Profile {
	profiles := []Profile{u.Profile}
	for _, m := range u.Members {
		if m.Role == "" {
			if m.Wounds == nil && m.HullPoints == nil {
				m.Wounds, m.HullPoints = u.Wounds, u.HullPoints
			}
			m.Psyker, m.Invulnerable = cmp.Or(m.Psyker, u.Psyker), cmp.Or(m.Invulnerable, u.Invulnerable)
			m.Sagacity, m.Grit = cmp.Or(m.Sagacity, u.Sagacity), cmp.Or(m.Grit, u.Grit)
			m.Attacks, m.Toughness = cmp.Or(m.Attacks, u.Attacks), cmp.Or(m.Toughness, u.Toughness)
			m.Save = cmp.Or(m.Save, u.Save)
			if m.IsPsyker() && m.Disciplines == nil {
				m.Disciplines = u.Disciplines
			}
		}
		profiles = append(profiles, m)
	}
	return profiles
}

// ReadArmy reads an army, and checks it against its codex.
func ReadArmy(file textfile.File, codex Codex) (Army, error) {
	var army Army
	if err := armyFormat.Read(file, &army); err != nil {
		return Army{}, err
	}
	return army, army.Check(codex)
}

// Write gives the army as a file that ReadArmy reads.
func (a Army) Write() ([]byte, error) { return armyFormat.Write(a) }

// Check refuses an army that the rules or the codex do not allow, and spells its roles and disciplines as they do.
func (a *Army) Check(codex Codex) error {
	var c checker
	c.name(a.Place, a.Name)
	models, leaders := 0, 0
	for i := range a.Units {
		c.unit(&a.Units[i], codex)
		for _, p := range a.Units[i].Profiles() {
			models += min(p.Count(), MostModels)
			if p.IsPsyker() && p.Leadership != nil {
				leaders += min(p.Count(), MostModels)
			}
		}
	}
	if models > MostModels {
		c.Add(a.Place, "units", "The army has %d models, and the limit is %d", models, MostModels).
			Fix("Leave out units that no power will touch")
	}
	if leaders > MostLeaders {
		c.Add(a.Place, "units", "The army has %d psyker leaders, and the limit is %d", leaders, MostLeaders).
			Fix("To give a coven one leader, list it under the coven's members")
	}
	return c.Err()
}

func (c *checker) unit(u *Unit, codex Codex) {
	if u.Role != "" {
		c.Add(u.Place, "role", "%s is a unit, and only its members have roles", u.Name).
			Fix("List it under the members of its vehicle")
	}
	c.spell(&u.Profile, codex)
	for i := range u.Members {
		m := &u.Members[i]
		c.spell(m, codex)
		mistakes.OneOf(&c.List, m.Place, "role", &m.Role, Driver, Gunner)
		if m.Role != "" && u.HullPoints == nil {
			c.Add(m.Place, "role", "%s is crew, but %s is not a vehicle", m.Name, u.Name).
				Fix("Give %s hull-points in place of wounds", u.Name)
		}
	}
	sorted := func(names []string) []string { return slices.Sorted(slices.Values(names)) }
	var first *Profile
	for _, p := range u.Profiles() {
		c.profile(p)
		if !p.IsPsyker() {
			continue
		}
		first = cmp.Or(first, &p)
		if !slices.Equal(sorted(p.Disciplines), sorted(first.Disciplines)) {
			c.Add(p.Place, "disciplines", "%s and %s are one coven, but know different disciplines",
				first.Name, p.Name).Under("covens").Fix("Give them the same, or make two units")
		}
	}
}

// spell looks a profile's disciplines up in the codex. "Ember, Gloam" without its square brackets is still two.
func (c *checker) spell(p *Profile, codex Codex) {
	title := words.Marked(codex.Name, codex.Sample)
	var spelt, known []string
	for _, d := range codex.Disciplines {
		known = append(known, d.Name)
	}
	for _, written := range p.Disciplines {
		names := []string{written}
		if _, whole := codex.Discipline(written); !whole {
			names = strings.FieldsFunc(written, func(r rune) bool { return r == ',' || r == ';' })
		}
		for _, name := range names {
			name = strings.TrimSpace(name)
			d, found := codex.Discipline(name)
			switch {
			case !found:
				c.Add(p.Place, "disciplines", "%s has no discipline named %q", title, words.Shorten(name)).
					Under("disciplines").Fix("%s", words.Suggest(name, known))
			case slices.Contains(spelt, d.Name):
				c.Add(p.Place, "disciplines", "%s has %s twice", p.Name, d.Name).Under("disciplines").
					Fix("Choose another")
			}
			spelt = append(spelt, cmp.Or(d.Name, name))
		}
	}
	p.Disciplines = spelt
}

func (c *checker) profile(p Profile) {
	c.name(p.Place, p.Name)
	given := func(key string, number *int, least, most int) {
		if number != nil {
			c.Within(p.Place, key, *number, least, most)
		} else if p.Place.Has(key) {
			c.Add(p.Place, key, "%q has no number", key).Fix("Give one, or remove the line")
		}
	}
	given("models", p.Models, 1, MostModels)
	given("wounds", p.Wounds, 1, MostWounds)
	given("hull-points", p.HullPoints, 1, MostWounds)
	given("leadership", p.Leadership, 0, MostLeadership)
	given("psyker", p.Psyker, 0, MostStat)
	given("sagacity", p.Sagacity, 0, MostStat)
	given("grit", p.Grit, 0, MostStat)
	given("attacks", p.Attacks, 0, MostStat)
	given("toughness", p.Toughness, 1, MostStat)
	given("save", p.Save, 2, 6)
	c.save(p.Place, Number(p.Invulnerable))

	if (p.Wounds == nil) == (p.HullPoints == nil) {
		c.Add(p.Place, "hull-points", "%s needs either wounds or hull-points", p.Name).
			Fix("Give hull-points to a vehicle, and wounds to anything else")
	}
	switch level, known := Number(p.Psyker), len(p.Disciplines); {
	case level == 0 && known > 0:
		c.Add(p.Place, "disciplines", "%s has disciplines, but is not a psyker", p.Name).Under("disciplines").
			Fix(`Add "psyker: %d"`, known)
	case level > 0 && level != known:
		c.Add(p.Place, "psyker", "%s is Psyker %d, but knows %s", p.Name, level, words.Count(known, "discipline")).
			Under("disciplines").Fix(`List exactly %d under "disciplines"`, level)
	}
	if p.IsPsyker() && (p.Sagacity == nil || p.Grit == nil) {
		c.Add(p.Place, "psyker", "%s is a psyker, so it needs both sagacity and grit", p.Name).
			Fix("Add them: the samples use about 7 for each")
	}
}
