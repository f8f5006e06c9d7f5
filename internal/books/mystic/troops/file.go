package troops

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// Format is the YAML file of 40k units.
var Format = yamlfile.Format{Name: "mystic-40k-units", Version: 1}

type codex struct {
	Name   string      `yaml:"name"`
	Sample bool        `yaml:"sample"`
	Units  []Datasheet `yaml:"units,required"`
}

// Datasheet is a 40k unit as a player types it. Its JSON keys are a stored format.
type Datasheet struct {
	Place  yamlfile.Place `json:"-" yaml:"-"`
	Name   string         `json:"name,omitempty" yaml:"name,required"`
	Points int            `json:"points,omitempty" yaml:"points"`
	Types  []string       `json:"types,omitempty" yaml:"types"`
	Rules  []string       `json:"rules,omitempty" yaml:"rules"`
	// Armour is a vehicle's front, side and rear.
	Armour   string    `json:"armour,omitempty" yaml:"armour"`
	Profiles []Profile `json:"profiles,omitempty" yaml:"profiles,required"`
	// Powers are psychic powers by name, each with a weapon's profile or "no attack".
	Powers map[string]string `json:"powers,omitempty" yaml:"powers"`
	Casts  int               `json:"powers_per_turn,omitempty" yaml:"powers_per_turn"`
	Notes  []string          `json:"notes,omitempty" yaml:"notes"`
}

// Profile is one stat line of a Datasheet. Its weapons are profiles by name.
type Profile struct {
	Place        yamlfile.Place    `json:"-" yaml:"-"`
	Name         string            `json:"name,omitempty" yaml:"name"`
	Models       int               `json:"models,omitempty" yaml:"models"`
	Leader       bool              `json:"leader,omitempty" yaml:"leader"`
	Stats        string            `json:"stats,omitempty" yaml:"stats,required"`
	Save         string            `json:"save,omitempty" yaml:"save"`
	Invulnerable string            `json:"invulnerable,omitempty" yaml:"invulnerable"`
	Guns         map[string]string `json:"guns,omitempty" yaml:"guns"`
	Melee        map[string]string `json:"melee,omitempty" yaml:"melee"`
}

// Strength is its stat line's, or 0.
func (source Profile) Strength() int {
	stats, _ := readStats(source.Stats, true)
	return stats.S
}

// Types and Rules are those that a Datasheet may name.
var (
	Types = []convert.UnitType{
		convert.Infantry, convert.JumpInfantry, convert.BeastsAndCavalry, convert.MonstrousCreature,
		Jetbike, Vehicle, Walker, Skimmer, Transport,
	}
	Rules = []convert.Rule{
		convert.IndependentCharacter, convert.Fearless, convert.Stubborn, convert.FeelNoPain, EternalWarrior,
		convert.FuriousCharge, convert.PreferredEnemy, convert.Rending, convert.Rage, convert.Fleet,
		convert.SlowAndPurposeful, Relentless, convert.Scout, convert.Infiltrate, convert.DeepStrike,
		convert.PsychicHood, ShadowInTheWarp, Fireproof, Instrument, convert.Standard, OpenTopped,
	}
	otherNames = map[string]string{
		"beast": string(convert.BeastsAndCavalry), "beasts": string(convert.BeastsAndCavalry),
		"cavalry": string(convert.BeastsAndCavalry), "beastsandcavalry": string(convert.BeastsAndCavalry),
		"jetbikes": string(Jetbike), "tank": string(Vehicle), "avatar": string(Fireproof),
		"slowandpurposeful": string(convert.SlowAndPurposeful), "instrumentofchaos": string(Instrument),
		"scouts": string(convert.Scout), "infiltrators": string(convert.Infiltrate),
	}
)

var codexMark = words.Pattern(
	`(?im)^\s*format\s*:\s*["']?mystic[ _-]40k|^\s*(?:- )?(?:\{(?:.*,)?\s*)?profiles\s*:`)

// IsCodex reports whether a file holds 40k units, and not a Fantasy army.
func IsCodex(file textfile.File) bool {
	text, err := file.Text()
	return err == nil && codexMark.MatchString(textfile.Start(text))
}

// ReadCodex reads a file of 40k units.
func ReadCodex(file textfile.File) (Force, error) {
	var c codex
	if err := Format.Read(file, &c); err != nil {
		return Force{}, err
	}
	if len(c.Units) > convert.MaxUnits {
		return Force{}, fault.TooLarge.New("The file has %d units, and the limit is %d",
			len(c.Units), convert.MaxUnits).In(file.Name)
	}
	f := Force{Name: c.Name}
	var mistakes []error
	for _, sheet := range c.Units {
		unit, err := sheet.Unit()
		unit.Sample = c.Sample
		f.Units, mistakes = append(f.Units, unit), append(mistakes, err)
	}
	return f, errors.Join(mistakes...)
}

// Unit checks a datasheet and fields it.
func (d Datasheet) Unit() (Unit, error) {
	u := Unit{Points: d.Points, Notes: d.Notes}
	u.ID, u.Name = words.Slug(d.Name), d.Name
	var err error
	if u.Types, err = named(d.Place, "types", d.Types, Types); err != nil {
		return u, err
	}
	rules, err := named(d.Place, "rules", d.Rules, Rules)
	if err != nil {
		return u, err
	}
	if err := d.armour(&u, rules); err != nil {
		return u, err
	}
	if len(u.Types) == 0 {
		u.Types = []convert.UnitType{convert.Infantry}
	}
	u.ManSized = slices.Equal(u.Types, []convert.UnitType{convert.Infantry})
	for _, profile := range d.Profiles {
		part, err := profile.part(&u)
		if err != nil {
			return u, err
		}
		for _, rule := range rules {
			part.Traits = append(part.Traits, convert.Trait{Rule: rule})
		}
		u.Models = append(u.Models, &part)
	}
	if d.Points < 0 {
		return u, d.Place.Errorf("points", "%s cannot cost less than nothing", d.Name).
			Fix("Give its points, or leave them out")
	}
	if problem := u.muster(); problem != "" {
		return u, d.Place.Errorf("profiles", "%s cannot be fielded", d.Name).Fix("%s", strings.TrimSuffix(problem, "."))
	}
	return u, d.addPowers(&u)
}

// RuleNamed is the one of the Rules that a list means by a name, or "".
func RuleNamed(name string) convert.Rule { return find(name, Rules) }

func find[Name ~string](typed string, known []Name) Name {
	wanted := words.Key(cmp.Or(otherNames[words.Key(typed)], typed))
	return battle.First(known, func(name Name) bool { return words.Key(string(name)) == wanted })
}

func named[Name ~string](place yamlfile.Place, key string, typed []string, known []Name) (found []Name, err error) {
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	for _, text := range typed {
		if found = append(found, find(text, known)); found[len(found)-1] == "" {
			return nil, place.Errorf(key, "%q is not among the %s that the referee applies", words.Shorten(text), key).
				Fix("Put it under notes if it is for the players to apply. %s", words.Suggest(text, names))
		}
	}
	return found, nil
}

var armourValues = words.Pattern(`^\D*(\d\d?)\D+(\d\d?)\D+(\d\d?)\D*$`)

func (d Datasheet) armour(u *Unit, rules []convert.Rule) error {
	isVehicle := u.Is(Vehicle) || u.Is(Walker) || u.Is(Skimmer) || u.Is(Transport)
	if !isVehicle && d.Armour == "" {
		return nil
	}
	values := armourValues.FindStringSubmatch(d.Armour)
	if values == nil {
		return d.Place.Errorf("armour", "%s needs three armour values", d.Name).
			Fix("Give its front, side and rear, as in 11 11 10")
	}
	if len(d.Profiles) != 1 || d.Profiles[0].Models > 1 {
		return d.Place.Errorf("profiles", "%s is a vehicle, so it is one model", d.Name).
			Fix("List each vehicle as a unit of its own")
	}
	if !isVehicle {
		u.Types = append(u.Types, Vehicle)
	}
	u.Hull = &fight.Hull{Walker: u.Is(Walker), OpenTopped: slices.Contains(rules, OpenTopped)}
	u.Hull.Weapons = len(d.Profiles[0].Guns)
	for facing := range u.Hull.Armour {
		u.Hull.Armour[facing] = convert.StatValue(values[facing+1])
	}
	return nil
}

func (source Profile) part(u *Unit) (p Part, err error) {
	p = Part{Role: convert.Trooper, Body: true}
	p.Name, p.Count = cmp.Or(source.Name, u.Name), cmp.Or(source.Models, 1)
	if source.Leader {
		p.Role = convert.Champion
	}
	if p.Count < 1 || p.Count > convert.MaxModels {
		return p, source.Place.Errorf("models", "%s cannot have %d models", p.Name, p.Count).
			Fix("Give from 1 to %d", convert.MaxModels)
	}
	if p.Stats, err = readStats(source.Stats, u.Hull != nil); err != nil {
		return p, located(source.Place, "stats", p.Name, err)
	}
	if p.Armour, err = source.readSave("save", source.Save); err != nil {
		return p, err
	}
	if p.Invulnerable, err = source.readSave("invulnerable", source.Invulnerable); err != nil {
		return p, err
	}
	for _, name := range slices.Sorted(maps.Keys(source.Guns)) {
		gun, err := readGun(name, source.Guns[name])
		if err != nil {
			return p, located(source.Place, "guns", name, err)
		}
		p.Ranged = append(p.Ranged, gun)
	}
	for _, name := range slices.Sorted(maps.Keys(source.Melee)) {
		weapon, err := readMelee(name, source.Melee[name], p.Stats.S)
		if err != nil {
			return p, located(source.Place, "melee", name, err)
		}
		// The first is in hand, and a special weapon is the one that its bearer would use.
		at := len(p.Melee)
		if weapon.Special {
			at = 0
		}
		p.Melee = slices.Insert(p.Melee, at, p.withPistol(weapon))
	}
	if len(p.Melee) == 0 && p.Stats.WS > 0 {
		unarmed, _ := readMelee("Basic attacks", "", p.Stats.S)
		p.Melee = []Melee{unarmed}
	}
	return p, nil
}

func (source Profile) readSave(key, text string) (int, error) {
	if save, ok := convert.ReadSave(text); ok && save != 1 {
		return save, nil
	}
	return 0, source.Place.Errorf(key, "%q is not a save", words.Shorten(text)).Fix("Give one from 2+ to 6+")
}

// located says where, and about what, a profile is wrong.
func located(place yamlfile.Place, key, name string, err error) error {
	mistake, _ := errors.AsType[*fault.Error](err)
	return place.Errorf(key, "%s: %s", words.Shorten(name), mistake.Message).Fix("%s", mistake.Remedy)
}

// addPowers gives a psyker its powers. They have no casting value, and keep their own Strength.
func (d Datasheet) addPowers(u *Unit) error {
	if len(d.Powers) == 0 {
		return nil
	}
	u.Psyker, u.Casts = &convert.Psyker{Level: len(d.Powers), Ld: u.Ld()}, max(1, d.Casts)
	for _, name := range slices.Sorted(maps.Keys(d.Powers)) {
		spell := convert.Spell{Name: name, Levels: []convert.SpellLevel{{Profile: "no attack"}}}
		if key := words.Key(d.Powers[name]); key != "" && key != "noattack" {
			gun, err := readGun(name, d.Powers[name])
			random := gun.RandomAP || gun.RandomStrength != ""
			if err == nil && (random || gun.Poisoned > 0 || gun.Rending || gun.TwinLinked || gun.Pinning) {
				err = fault.New("A power can have only a range, Strength, AP, shots, a marker and Melta").
					Fix("Put the rest under notes")
			}
			if err != nil {
				return located(d.Place, "powers", name, err)
			}
			spell.MagicMissile, spell.Area, spell.Flaming = gun.Area == "", gun.Area, gun.Flamer || gun.Melta
			spell.Levels[0] = convert.SpellLevel{
				Range: gun.Range, Hits: gun.Rate(), Strength: gun.Strength, AP: gun.AP,
				Melta: gun.Melta, IgnoresCover: gun.IgnoresCover, Profile: gun.Profile,
			}
		}
		u.Psyker.Spells = append(u.Psyker.Spells, spell)
	}
	return nil
}
