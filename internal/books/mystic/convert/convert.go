// Package convert turns a Warhammer Fantasy army into a 40k one under the Mystic Worlds rules, with its working.
package convert

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on one conversion. The largest real catalogue has about 120 units, and the largest unit about 40 pieces.
const (
	MaxUnits  = 1000
	MaxModels = 1000
	maxCharts = 10
	maxPieces = 200
	maxPoints = 100_000
)

// setting is what all the units of one army share.
type setting struct {
	rulings rulebook.Rulings
	grants  map[string][]string
	spells  []FantasySpell
}

func grantsByKey(grants map[string][]string) map[string][]string {
	byKey := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(grants)) {
		byKey[words.Key(bareName(name))] = grants[name]
	}
	return byKey
}

// Convert converts an army. A unit that lacks a fact stays in the result, with a Problem.
func Convert(fantasy FantasyArmy, rulings rulebook.Rulings) (Army, error) {
	settled, err := rulebook.Settle(Rulings, WithRulings(fantasy.Rulings, rulings))
	if err != nil {
		return Army{}, err
	}
	if len(fantasy.Units) > MaxUnits {
		return Army{}, fault.TooLarge.New("The army has %d units, and the limit is %d", len(fantasy.Units), MaxUnits).
			Fix("Convert it in parts")
	}
	if fantasy.Points < 0 || fantasy.Points > maxPoints || fantasy.Charts < 0 || fantasy.Charts > maxCharts {
		return Army{}, fault.New("An army cannot have %d charts and a limit of %d points", max(1, fantasy.Charts),
			fantasy.Points).Fix("Give up to %d charts, and up to %d points", maxCharts, maxPoints)
	}
	if err := CheckSpells(fantasy.Spells); err != nil {
		return Army{}, err
	}
	shared := &setting{rulings: settled, grants: grantsByKey(fantasy.Grants), spells: fantasy.Spells}
	guards := map[string]int{}
	for _, unit := range fantasy.Units {
		if unit.BodyguardOf != "" {
			guards[words.Key(unit.BodyguardOf)]++
		}
	}

	army := Army{Name: fantasy.Name, Units: []Unit{}, Rulings: settled}
	taken := map[string]bool{}
	for _, source := range fantasy.Units {
		guarded := guards[words.Key(source.Name)] > 0 && !fantasy.PriceList
		guards[words.Key(source.Name)]--
		unit := shared.convertUnit(source, guarded)
		unit.ID = words.UniqueSlug(unit.Name, func(id string) bool { return taken[id] })
		taken[unit.ID] = true
		army.FantasyPoints = tidy(army.FantasyPoints + unit.FantasyPoints)
		if unit.Points != nil {
			army.Points += *unit.Points
		}
		army.Units = append(army.Units, unit)
	}
	army.organise(fantasy)
	return army, nil
}

// conversion is one unit while it is being converted.
type conversion struct {
	*setting
	source    FantasyUnit
	character bool
	// guarded is a character that has a bodyguard.
	guarded bool
	out     Unit

	parts []*part
	// lead is the commonest model, body takes its hits, and steed carries or draws it, if anything does.
	lead, body, steed *part
}

func (s *setting) convertUnit(source FantasyUnit, guarded bool) Unit {
	c := s.price(source.InParts(), guarded)
	if c.out.Problem == "" {
		c.placeInChart()
		c.arm()
		c.enchant()
		c.warnOfCliffs()
		c.priceOffers()
	}
	return c.finish()
}

// begin reads a unit's parts, and counts its models.
func (s *setting) begin(source FantasyUnit, guarded bool) *conversion {
	category := ReadCategory(source.Category)
	c := &conversion{setting: s, source: source, character: category.IsCharacter(), guarded: guarded, out: Unit{
		Name: source.Name, Category: category, SpecialCharacter: source.SpecialCharacter,
		Types: []UnitType{}, Parts: []Part{}, Translations: []Translation{}, Options: []string{}, Working: []string{},
		Assumed: slices.Clone(source.Assumed),
	}}
	c.readParts()
	return c
}

// price takes a conversion as far as its points.
func (s *setting) price(source FantasyUnit, guarded bool) *conversion {
	c := s.begin(source, guarded)
	c.addUpFantasyPoints()
	if c.out.Problem = c.missingFact(); c.out.Problem != "" {
		return c
	}
	c.equip()
	c.findBody()
	c.buildSaves()
	c.chooseTypes()
	c.divide()
	return c
}

func (c *conversion) finish() Unit {
	out := &c.out
	if out.Problem == "" {
		for _, p := range c.parts {
			slices.SortStableFunc(p.Traits, func(a, b Trait) int { return cmp.Compare(a.String(), b.String()) })
			for _, trait := range p.Traits {
				out.Rules = append(out.Rules, trait.String())
			}
			if p.Count > 0 {
				out.Parts = append(out.Parts, p.Part)
			}
		}
	}
	slices.SortStableFunc(out.Translations, func(a, b Translation) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	out.Translations = slices.Compact(out.Translations)
	// An option and its rule often share a name.
	out.Unconverted = slices.DeleteFunc(out.Unconverted, func(name string) bool {
		return slices.ContainsFunc(out.Translations, func(t Translation) bool {
			return strings.HasPrefix(t.From, name+": ")
		})
	})
	out.Rules, out.Unconverted = sortedSet(out.Rules), sortedSet(out.Unconverted)
	out.Assumed, out.Warnings = sortedSet(out.Assumed), sortedSet(out.Warnings)
	slices.Sort(out.Options)
	slices.SortFunc(out.Reminders, func(a, b Entry) int { return cmp.Compare(a.Name+a.Profile, b.Name+b.Profile) })
	out.Reminders = slices.Compact(out.Reminders)
	return *out
}

func (c *conversion) step(clause, format string, args ...any) {
	line := fmt.Sprintf(format, args...) + " [" + clause + "]"
	if !slices.Contains(c.out.Working, line) {
		c.out.Working = append(c.out.Working, line)
	}
}

func (c *conversion) assume(format string, args ...any) {
	c.out.Assumed = append(c.out.Assumed, fmt.Sprintf(format, args...))
}

func (c *conversion) warn(format string, args ...any) {
	c.out.Warnings = append(c.out.Warnings, fmt.Sprintf(format, args...))
}

// ruled names a switch in the working, with its value.
func (c *conversion) ruled(ruling rulebook.Ruling) string {
	return fmt.Sprintf(" (ruling %s=%s)", ruling.Name, ruling.In(c.rulings))
}

func (c *conversion) switched(ruling rulebook.Ruling) bool {
	return ruling.In(c.rulings) != ruling.Values[0]
}
