package army

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/listing"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	seventhEdition = words.Pattern(`(?i)\b[67]th\b`)
	leadingCount   = words.Pattern(`^(?:(\d{1,2}) ?x?|(two|three|four|five)) `)
	immobile       = words.Pattern(`\b(immobile|static)\b`)
	firstNumber    = words.Pattern(`^\d+`)
)

func readRoster(file string, document *battlescribe.Document) (Army, error) {
	if document.Kind != battlescribe.Roster {
		return Army{}, fault.New("This is BattleScribe's data for an army, not a roster").In(file).
			Fix("Give the .ros or .rosz file that you saved")
	}
	if !isSeventh(document) {
		game := cmp.Or(words.Shorten(listing.Game(document)), "another game")
		return Army{}, fault.New("This roster is for %s, and Ichron III is played in 7th edition", game).
			In(file).Fix("Give a 7th-edition roster, or start with no army and add its units in the game")
	}
	read := Army{Name: NameOf(document)}
	notes := listing.Doubts(document)
	priced := document.Text != nil && document.Total("pts") > 0
	for _, entry := range document.Selections() {
		if priced && entry.Total("pts") == 0 {
			notes = append(notes, fmt.Sprintf("The line %q has no cost, so it is no unit.", words.Shorten(entry.Name)))
			continue
		}
		for _, listed := range List(entry) {
			read.Units = append(read.Units, listed.Unit)
		}
		if document.Text != nil && entry.Number > 1 {
			read.Units[len(read.Units)-1].note("The list has %dx before its name. If those are units, add the others.",
				entry.Number)
		}
	}
	if len(read.Units) == 0 {
		return Army{}, fault.New("The roster has no units").In(file).Fix("Add some in BattleScribe, and save it again")
	}
	if declared, given := document.Costs.Get("pts"); priced && given && declared != document.Total("pts") {
		notes = append(notes, fmt.Sprintf("The list says that it comes to %v points, but its units add up to %v.",
			declared, document.Total("pts")))
	}
	// An army has no notes of its own.
	for _, note := range append(notes, listing.LeftOut(document)) {
		if note != "" {
			read.Units[0].note("%s", note)
		}
	}
	return read, nil
}

// NameOf is a roster's title, or else its first catalogue's.
func NameOf(roster *battlescribe.Document) string {
	name := listing.Title(roster)
	for force := range roster.Selections() {
		if key := words.Key(name); key == "" || key == "newroster" {
			name, _, _ = strings.Cut(force.CatalogueName, ":")
		}
	}
	return name
}

// isSeventh also takes games built on 7th edition, which are known by their Unit Type column.
func isSeventh(document *battlescribe.Document) bool {
	hasUnitType := func(p battlescribe.Profile) bool { return p.Get("Unit Type") != "" && p.Get("Move") == "" }
	if HasProfile(document, hasUnitType) {
		return true
	}
	game := listing.Game(document)
	// A text that gives no sign of its edition has none of 8th edition's Power either.
	return seventhEdition.MatchString(game) || game == "" && document.Text != nil && document.Total("PL") == 0
}

// HasProfile reports whether a roster or a catalogue holds a profile that passes a test.
func HasProfile(document *battlescribe.Document, test func(battlescribe.Profile) bool) bool {
	tops := slices.Concat(document.Entries, document.Shared)
	for _, top := range document.Selections() {
		tops = append(tops, top)
	}
	for _, top := range tops {
		for entry := range top.Walk() {
			if slices.ContainsFunc(entry.Profiles, test) {
				return true
			}
		}
	}
	return slices.ContainsFunc(slices.Concat(document.Profiles, document.SharedProfiles), test)
}

// modelProfiles leaves out the profiles of weapons and wargear.
func modelProfiles(entry *battlescribe.Entry) []battlescribe.Profile {
	return slices.DeleteFunc(slices.Clone(entry.Profiles), func(p battlescribe.Profile) bool {
		return p.Hidden || !slices.ContainsFunc(p.Characteristics, func(c battlescribe.Characteristic) bool {
			return slices.Contains([]string{"unittype", "hp", "hullpoints", "ld"}, words.Key(c.Name))
		})
	})
}

// selection is a roster's entry, less the units nested in it.
type selection struct {
	root    *battlescribe.Entry
	entries []*battlescribe.Entry
	parents map[*battlescribe.Entry]*battlescribe.Entry
	nested  []*battlescribe.Entry
}

func (s *selection) gather(entry *battlescribe.Entry) {
	s.entries = append(s.entries, entry)
	for _, child := range entry.Children {
		if child.Type == "unit" && hasModels(child) || standsAlone(child) {
			s.nested = append(s.nested, child)
		} else {
			s.parents[child] = entry
			s.gather(child)
		}
	}
}

// standsAlone tells a formation's Independent Character or psychic monster from a member of a squad.
func standsAlone(entry *battlescribe.Entry) bool {
	profiles := modelProfiles(entry)
	if len(profiles) == 0 {
		return false
	}
	var own Unit
	for part := range entry.Walk() {
		own.readAbilities(part)
	}
	kind := ReadType(profiles[0].Get("Unit Type"))
	independent := func(rule battlescribe.Rule) bool { return words.Key(rule.Name) == "independentcharacter" }
	return own.Mastery > 0 && (kind == Monster || kind.Winged()) || slices.ContainsFunc(entry.Rules, independent)
}

func hasModels(entry *battlescribe.Entry) bool {
	return len(modelProfiles(entry)) > 0 || slices.ContainsFunc(entry.Children, hasModels)
}

// owner is the nearest entry, at or above this one, that has a model's profile.
func (s *selection) owner(entry *battlescribe.Entry) *battlescribe.Entry {
	for entry != s.root && len(modelProfiles(entry)) == 0 {
		entry = s.parents[entry]
	}
	return entry
}

// unitsOf gives a unit for each type of model in a selection, since a squad and its transport meet the weather apart.
func unitsOf(root *battlescribe.Entry) []Unit {
	s := &selection{root: root, parents: map[*battlescribe.Entry]*battlescribe.Entry{}}
	s.gather(root)
	name := cmp.Or(root.CustomName, root.Name)
	var units []Unit
	for _, entry := range s.entries {
		for _, profile := range modelProfiles(entry) {
			count, counted := s.count(entry, profile)
			if count == 0 {
				continue
			}
			part := s.part(entry, profile, count)
			if !counted {
				part.note("The roster does not say how many models are %s, so there is 1.", profile.Name)
			}
			if i := slices.IndexFunc(units, func(u Unit) bool { return u.Type == part.Type }); i >= 0 {
				units[i].absorb(part)
				continue
			}
			if part.Name = name; len(units) > 0 {
				part.Name = fmt.Sprintf("%s (%s)", profile.Name, name)
			}
			units = append(units, part)
		}
	}
	if units == nil && s.nested == nil && (root.Type != "upgrade" || root.Total("pts") > 0) {
		unit := NewUnit(name, "")
		unit.note("The roster gives no profile, so it stands as 1 model with 1 Wound and no save.")
		unit.Enlist(NewModel(name), 1)
		for _, entry := range s.entries {
			unit.readAbilities(entry)
		}
		units = append(units, unit)
	}
	for i := range units {
		units[i].settlePsyker()
	}
	for _, entry := range s.nested {
		units = append(units, unitsOf(entry)...)
	}
	return units
}

// count finds how many models have a profile, which may sit on the models or on the unit above them.
func (s *selection) count(holder *battlescribe.Entry, profile battlescribe.Profile) (count int, certain bool) {
	only := len(modelProfiles(holder)) == 1
	same := func(p battlescribe.Profile) bool { return p.Name == profile.Name }
	for entry := range holder.Walk() {
		if entry != holder && slices.ContainsFunc(modelProfiles(entry), same) {
			return 0, true
		}
	}
	for _, entry := range s.members(holder, profile) {
		count += number(entry)
	}
	if count > 0 {
		return count, true
	}
	// A unit that is one profile is one model, unless that profile is a foot soldier's.
	return number(holder), only && (holder.Type != "unit" || holder.Name == profile.Name || profile.Get("W") != "1")
}

// members lists the entries under a holder that are models with one of its profiles.
func (s *selection) members(holder *battlescribe.Entry, profile battlescribe.Profile) []*battlescribe.Entry {
	profiles := modelProfiles(holder)
	return battle.Where(s.entries, func(entry *battlescribe.Entry) bool {
		if entry == holder || s.owner(entry) != holder {
			return false
		}
		named := namesake(entry, profiles)
		return named == profile.Name ||
			named == "" && entry.Type == "model" && len(profiles) == 1 && holder.Type != "model"
	})
}

// namesake is the longest of the profiles' names that an entry is called by. An upgrade must bear it exactly.
func namesake(entry *battlescribe.Entry, profiles []battlescribe.Profile) (longest string) {
	called := words.Key(leadingCount.ReplaceAllString(spaced(entry.Name), ""))
	for _, profile := range profiles {
		key := strings.TrimSuffix(words.Key(profile.Name), "s")
		fits := strings.TrimSuffix(called, "s") == key || entry.Type == "model" && strings.Contains(called, key)
		if fits && len(profile.Name) > len(longest) {
			longest = profile.Name
		}
	}
	return longest
}

// number also counts the models in a name such as "Two Gun Drones".
func number(entry *battlescribe.Entry) int {
	each := 1
	if found := leadingCount.FindStringSubmatch(spaced(entry.Name)); found != nil {
		digits, _ := strconv.Atoi(found[1])
		each = max(digits, slices.Index([]string{"", "one", "two", "three", "four", "five"}, found[2]), 1)
	}
	return each * min(max(1, entry.Number), MostModels+1)
}

// part is the models of one profile, with the rules and wargear that are theirs or the whole unit's.
func (s *selection) part(holder *battlescribe.Entry, written battlescribe.Profile, count int) Unit {
	var unit Unit
	line := cmp.Or(written.Get("Unit Type"), written.Get("Type"))
	unit.readTypeLine(line, ReadType(written.Type))
	var own Unit
	extraLevels, force := 0, false
	for _, entry := range s.entries {
		switch owner := s.owner(entry); {
		case owner == holder:
			own.readAbilities(entry)
			unit.readMount(entry)
		case owner != s.root || unit.Type.HasHull() && s.hasInfantry():
			continue
		}
		unit.readAbilities(entry)
		force = force || slices.ContainsFunc(entry.Profiles, isForceWeapon)
		if extraLevel.MatchString(spaced(entry.Name)) {
			extraLevels += max(1, entry.Number)
		}
	}
	if unit.Mastery = max(unit.Mastery, readMastery(line)); unit.Mastery > 0 {
		unit.Mastery = min(MostMastery, unit.Mastery+extraLevels)
	}
	own.AskMastery = own.AskMastery || psykerName.MatchString(spaced(written.Name))
	unit.AskMastery = unit.AskMastery || own.AskMastery || extraLevels > 0
	if force && (unit.Mastery > 0 || unit.AskMastery) {
		unit.Take(almanac.Power(almanac.Force))
	}
	profile := unit.readProfile(written)
	profile.Psyker = (own.Mastery > 0 || own.AskMastery) && count == 1 && len(modelProfiles(holder)) == 1
	profile.Immobilised = immobile.MatchString(spaced(line))
	if count > MostModels {
		unit.note("Only %d of its models are kept.", MostModels)
	}
	unit.Enlist(profile, min(count, MostModels))
	s.equip(holder, unit.Models)
	s.arm(holder, written, &unit)
	return unit
}

func (u *Unit) readTypeLine(line string, kindOfProfile Type) {
	u.Type, u.Rules = ReadType(line), TypeRules(line)
	// A vehicle's type line may leave out what its kind of profile already says.
	if kindOfProfile.HasHull() &&
		(u.Type == Vehicle || u.Type == "" && (kindOfProfile != Vehicle || len(u.Rules) > 0)) {
		u.Type = kindOfProfile
	}
	if u.Type == "" && line != "" {
		u.note("The roster gives its type as %q.", words.Shorten(line))
	}
}

// hasInfantry reports whether any model is no vehicle. Then the vehicles are transports, without the unit's rules.
func (s *selection) hasInfantry() bool {
	hasLeadership := func(entry *battlescribe.Entry) bool {
		return slices.ContainsFunc(modelProfiles(entry), func(p battlescribe.Profile) bool { return p.Get("Ld") != "" })
	}
	return hasLeadership(s.root) || slices.ContainsFunc(s.root.Children, hasLeadership)
}
