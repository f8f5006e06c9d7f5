package army

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/words"
)

// This file works out which model carries what.

// Gear is all that a unit fights with. Its JSON keys are a stored format.
type Gear struct {
	Weapons []Weapon `json:"weapons,omitempty"`
	// Kits are in the order in which they fall.
	Kits  []Kit `json:"kits,omitempty"`
	Track []Row `json:"track,omitempty"`
}

// Kit is some models with the same profile and weapons.
type Kit struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Line
	Arms []Arm `json:"arms,omitempty"`
	// An Attendant, such as a tank's drone, is not among the unit's models, and lasts as long as they do.
	Attendant bool `json:"attendant,omitempty"`
	// Picked is how many of the unit's casualties are known to be these, whatever the order.
	Picked int `json:"picked,omitempty"`

	wounds int
}

// Arm is a weapon of which each model has so many Copies. It fires one of its Modes, which are among the Weapons.
type Arm struct {
	Modes  []int `json:"modes"`
	Copies int   `json:"copies"`
}

// Copies is how many of a weapon the unit has at full strength.
func (g Gear) Copies(weapon int) (copies int) {
	for _, kit := range g.Kits {
		for _, arm := range kit.Arms {
			if slices.Contains(arm.Modes, weapon) {
				copies += kit.Count * arm.Copies
			}
		}
	}
	return copies
}

// Issue gives a new weapon to some of the models, starting with the last to fall.
func (g *Gear) Issue(w Weapon, models int) {
	g.Weapons = append(g.Weapons, w)
	for i := len(g.Kits) - 1; i >= 0 && models > 0; i-- {
		if kit := g.Kits[i]; !kit.Attendant {
			g.share(i, Arm{[]int{len(g.Weapons) - 1}, min(models, kit.Count)})
			models -= kit.Count
		}
	}
}

// armoury reads one unit's Gear.
type armoury struct {
	*Unit
	profiles []battlescribe.Profile
	models   []*battlescribe.Entry
}

// readGear takes the entries that are the unit's models.
func (u *Unit) readGear(models []*battlescribe.Entry) {
	a := armoury{u, profilesOf(u.Selection, "Unit"), models}
	u.Track = readTrack(u.Selection, u.Profile)
	if !slices.Contains(models, u.Selection) {
		for _, model := range models {
			a.addKit(model, false)
		}
	}
	if u.Kits == nil {
		u.Kits = []Kit{{Name: u.Name, Count: max(1, u.Models), Line: readLine(u.Profile)}}
	}
	slices.SortStableFunc(u.Kits, func(x, y Kit) int {
		return cmp.Or(x.wounds-y.wounds, x.Ld-y.Ld, y.Count-x.Count)
	})
	a.handOut(a.carried(u.Selection))
	a.merge()
}

func (a armoury) addKit(model *battlescribe.Entry, attendant bool) {
	profile := a.profileOf(model)
	kit := Kit{
		Name: cmp.Or(profile.Name, model.Name), Count: max(1, model.Number), Line: readLine(profile),
		Attendant: attendant, wounds: woundsOf(profile),
	}
	held := a.carried(model)
	a.Kits = append(a.Kits, kit)
	at := len(a.Kits) - 1
	for _, arm := range held {
		at = a.share(at, arm)
	}
}

// share gives copies of an arm to the models of a kit, which splits if there are too few to go round. It gives the
// place of those that have it.
func (g *Gear) share(at int, arm Arm) int {
	if kit := g.Kits[at]; arm.Copies < kit.Count {
		g.Kits[at].Count, kit.Count, kit.Arms = kit.Count-arm.Copies, arm.Copies, slices.Clone(kit.Arms)
		at++
		g.Kits = slices.Insert(g.Kits, at, kit)
	}
	g.Kits[at].Take(Arm{arm.Modes, arm.Copies / g.Kits[at].Count})
	return at
}

// Take gives each of the models an arm.
func (k *Kit) Take(arm Arm) {
	if i := slices.IndexFunc(k.Arms, func(own Arm) bool { return slices.Equal(own.Modes, arm.Modes) }); i >= 0 {
		k.Arms[i].Copies += arm.Copies
	} else {
		k.Arms = append(k.Arms, arm)
	}
}

// profileOf is a model's own profile, or the one that it is named after, or else the unit's.
func (a armoury) profileOf(model *battlescribe.Entry) battlescribe.Profile {
	if own, has := ownUnitProfile(model); has {
		return own
	}
	key := modelKey(model.Name)
	namesake := battle.First(a.profiles, func(p battlescribe.Profile) bool { return modelKey(p.Name) == key })
	if namesake.Name == "" {
		return a.Profile
	}
	return namesake
}

// carried lists the arms under an entry, with all their copies. It passes over models, and gives attendants their kits.
func (a armoury) carried(entry *battlescribe.Entry) (held []Arm) {
	weapons := battle.Where(entry.Profiles, func(p battlescribe.Profile) bool { return words.Same(p.Type, "Weapon") })
	copies := max(1, entry.Number)
	// What is printed on a squad itself is standard issue.
	if entry == a.Selection {
		copies = max(copies, a.Models)
	}
	if len(weapons) > 0 {
		copies *= arms.Copies(entry.Name, weapons[0].Name)
	}
	for _, modes := range a.modesOf(entry, weapons) {
		held = append(held, Arm{modes, copies})
	}
	for _, child := range entry.Children {
		switch _, hasProfile := ownUnitProfile(child); {
		case slices.Contains(a.models, child):
		case hasProfile && !slices.ContainsFunc(a.models,
			func(m *battlescribe.Entry) bool { return isUnder(child, m) }):
			a.addKit(child, true)
		default:
			held = append(held, a.carried(child)...)
		}
	}
	return held
}

func isUnder(entry, part *battlescribe.Entry) bool {
	return slices.Contains(slices.Collect(entry.Walk()), part)
}

// modesOf groups an entry's profiles. Those of one weapon are a choice, unless the entry is a model or names several.
func (a armoury) modesOf(entry *battlescribe.Entry, profiles []battlescribe.Profile) (held [][]int) {
	apart := isModel(entry) || entry == a.Selection || arms.NamesSeveral(entry.Name)
	var weapons []int
	for _, p := range profiles {
		i := slices.IndexFunc(a.Weapons, func(w Weapon) bool { return w.Name == p.Name })
		if i < 0 {
			w, _ := ReadWeapon(p.Name, cellsOf(p)) // One that is not read is left to the players.
			i, a.Weapons = len(a.Weapons), append(a.Weapons, w)
		}
		weapons = append(weapons, i)
	}
	return battle.Alike(weapons, func(i int) string {
		switch w := a.Weapons[i]; {
		case w.Kind == arms.Grenade:
			return string(w.Kind)
		case apart:
			return arms.Stem(w.Name) + meleeMark(w)
		default:
			return meleeMark(w)
		}
	})
}

func meleeMark(w Weapon) string {
	if w.Kind == arms.Melee {
		return "/melee"
	}
	return ""
}

// handOut gives the models the arms that a list puts under the unit itself.
func (a armoury) handOut(held []Arm) {
	var standard []bool
	for _, arm := range held {
		standard = append(standard, a.isStandardIssue(arm))
	}
	for i, arm := range held {
		each := arm.Copies / max(1, a.Models)
		if arm.Copies %= max(1, a.Models); standard[i] {
			each, arm.Copies = 1, 0
		}
		for k := range a.Kits {
			if each > 0 && !a.Kits[k].Attendant {
				a.Kits[k].Take(Arm{arm.Modes, each})
			}
		}
		a.spread(arm, func(k Kit) bool { return a.lacksLike(k, arm) })
	}
}

// spread gives out fewer copies than there are models, first to those that they suit.
func (a armoury) spread(arm Arm, suits func(Kit) bool) {
	for _, suited := range []bool{true, false} {
		for i := 0; i < len(a.Kits) && arm.Copies > 0; i++ {
			kit := a.Kits[i]
			has := slices.ContainsFunc(kit.Arms, func(own Arm) bool { return slices.Equal(own.Modes, arm.Modes) })
			if !kit.Attendant && !has && suits(kit) == suited {
				given := min(arm.Copies, kit.Count)
				i, arm.Copies = a.share(i, Arm{arm.Modes, given}), arm.Copies-given
			}
		}
	}
}

// Class is Melee, Pistol or Grenade, or empty for any other gun. A model fires weapons of only one class in a phase.
func (g Gear) Class(arm Arm) arms.Kind {
	if kind := g.Weapons[arm.Modes[0]].Kind; kind == arms.Melee || kind == arms.Pistol || kind == arms.Grenade {
		return kind
	}
	return ""
}

func (g Gear) lacksLike(k Kit, arm Arm) bool {
	return !slices.ContainsFunc(k.Arms, func(own Arm) bool { return g.Class(own) == g.Class(arm) })
}

// isStandardIssue reports whether a single copy under the unit stands for one each. That is so of grenades, and of the
// unit's only choice of weapon if that is in the plural, or its models have nothing like it.
func (a armoury) isStandardIssue(arm Arm) bool {
	isGrenade := func(p battlescribe.Profile) bool { return strings.HasPrefix(p.Get("Type"), string(arms.Grenade)) }
	choices := battle.Where(a.Selection.Children, func(child *battlescribe.Entry) bool {
		return !isModel(child) && !slices.Contains(a.models, child) &&
			len(slices.DeleteFunc(profilesOf(child, "Weapon"), isGrenade)) > 0
	})
	switch {
	case arm.Copies > 1:
		return false
	case a.Class(arm) == arms.Grenade:
		return true
	}
	return len(choices) == 1 &&
		(a.lacksLike(a.Kits[0], arm) || words.Same(choices[0].Name, a.Weapons[arm.Modes[0]].Name+"s"))
}

func (a armoury) merge() {
	var merged []Kit
	for _, kit := range a.Kits {
		i := slices.IndexFunc(merged, func(other Kit) bool {
			other.Count = kit.Count
			return reflect.DeepEqual(other, kit)
		})
		if i < 0 {
			merged = append(merged, kit)
		} else {
			merged[i].Count += kit.Count
		}
	}
	a.Kits = merged
}

// IsModeOf reports whether a profile is one of a weapon's several.
func IsModeOf(profile, weapon string) bool { return words.Same(arms.Stem(profile), weapon) }
