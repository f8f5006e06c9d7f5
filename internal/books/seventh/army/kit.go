package army

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
)

// This file works out which model carries what.

// Arm is a weapon of which a model has so many Copies. It uses one of its Modes at a time.
type Arm struct {
	Modes  []Weapon `json:"modes"`
	Copies int      `json:"copies"`
}

// Arms lists what one of the unit's models carries.
func (u *Unit) Arms(m *Model) []Arm {
	if m.Kit == 0 {
		return nil
	}
	return u.Kits[m.Kit-1]
}

// Armoury lists each of the unit's weapons once.
func (u *Unit) Armoury() (all []Weapon) {
	for _, m := range u.Models {
		for _, arm := range u.Arms(m) {
			all = append(all, battle.Where(arm.Modes, func(w Weapon) bool {
				return !slices.ContainsFunc(all, func(known Weapon) bool { return known.Name == w.Name })
			})...)
		}
	}
	return all
}

// Copies is how many of a weapon the unit has at full strength.
func (u *Unit) Copies(weapon string) (copies int) {
	for _, m := range u.Models {
		for _, arm := range u.Arms(m) {
			if slices.ContainsFunc(arm.Modes, func(w Weapon) bool { return w.Name == weapon }) {
				copies += arm.Copies
			}
		}
	}
	return copies
}

// Issue gives an arm to each of some of the unit's models.
func (u *Unit) Issue(arm Arm, models []*Model) {
	for _, m := range models {
		held := slices.Clone(u.Arms(m))
		if i := slices.IndexFunc(held, func(own Arm) bool { return reflect.DeepEqual(own.Modes, arm.Modes) }); i >= 0 {
			held[i].Copies += arm.Copies
		} else {
			held = append(held, arm)
		}
		m.Kit = u.kitOf(held)
	}
	all := u.Kits
	u.Kits = nil
	for _, m := range battle.Where(u.Models, func(m *Model) bool { return m.Kit > 0 }) {
		m.Kit = u.kitOf(all[m.Kit-1])
	}
}

func (u *Unit) kitOf(held []Arm) int {
	if held == nil {
		return 0
	}
	if i := slices.IndexFunc(u.Kits, func(kit []Arm) bool { return reflect.DeepEqual(kit, held) }); i >= 0 {
		return i + 1
	}
	u.Kits = append(u.Kits, held)
	return len(u.Kits)
}

// ArmsOf reads one of an option. Its profiles are a choice, unless the option is a model or names several weapons.
func ArmsOf(option *battlescribe.Entry) (held []Arm) {
	apart := option.Type != "upgrade" || len(modelProfiles(option)) > 0 || arms.NamesSeveral(option.Name)
	var weapons []Weapon
	for _, p := range battle.Where(option.Profiles, IsWeapon) {
		weapons = append(weapons, weaponOf(option.Name, p))
	}
	for _, modes := range battle.Alike(weapons, func(w Weapon) [2]string {
		class := strconv.FormatBool(w.Kind == arms.Melee)
		if apart {
			return [2]string{class, arms.Stem(w.Name)}
		}
		return [2]string{class}
	}) {
		arm := Arm{slices.CompactFunc(modes, func(a, b Weapon) bool { return a.Name == b.Name }), 1}
		if arm.Copies = len(modes) / len(arm.Modes); len(modelProfiles(option)) == 0 {
			arm.Copies *= arms.Copies(option.Name, modes[0].Name)
		}
		held = append(held, arm)
	}
	return held
}

// arm gives the models of one profile their weapons. Those under a model's own entry go to each of its number.
func (s *selection) arm(holder *battlescribe.Entry, profile battlescribe.Profile, part *Unit) {
	squads, left := map[*battlescribe.Entry][]*Model{}, part.Models
	// The last models fall first, so the rarest weapons go to the first.
	members := s.members(holder, profile)
	slices.SortStableFunc(members, func(a, b *battlescribe.Entry) int { return number(a) - number(b) })
	for _, entry := range members {
		n := min(number(entry), len(left))
		squads[entry], left = left[:n], left[n:]
	}
	if len(squads) == 0 && holder.Type != "unit" {
		squads[holder] = part.Models
	}
	for _, entry := range s.entries {
		owner, bearer := s.owner(entry), entry
		for bearer != owner && squads[bearer] == nil && namesake(bearer, modelProfiles(owner)) == "" {
			bearer = s.parents[bearer]
		}
		for _, arm := range ArmsOf(entry) {
			switch {
			case squads[bearer] != nil && owner == holder:
				arm.Copies *= max(1, entry.Number/max(1, bearer.Number))
				part.Issue(arm, squads[bearer])
			case bearer == owner && s.shares(owner, holder, part):
				part.handOut(arm, max(1, entry.Number), entry == owner, s.isLargest(holder, profile, len(part.Models)))
			}
		}
	}
}

// shares reports whether a part has a claim on what is listed under an entry, and under no one model.
func (s *selection) shares(owner, holder *battlescribe.Entry, part *Unit) bool {
	isTransport := part.Type.HasHull() && s.hasInfantry()
	return owner == holder || owner == s.root && len(modelProfiles(owner)) == 0 && !isTransport
}

// isLargest reports whether a profile is the first of those that the most models have.
func (s *selection) isLargest(holder *battlescribe.Entry, profile battlescribe.Profile, models int) bool {
	passed := false
	for _, entry := range s.entries {
		for _, other := range modelProfiles(entry) {
			passed = passed || entry == holder && other.Name == profile.Name
			if count, _ := s.count(entry, other); count > models || count == models && !passed {
				return false
			}
		}
	}
	return true
}

// handOut gives out some of an option that is listed under the whole unit. Grenades, and what is printed on the unit
// itself, are standard issue. Anything else goes to the rank and file, starting with those that carry least.
func (u *Unit) handOut(arm Arm, bought int, printed, rankAndFile bool) {
	switch each := bought / len(u.Models); {
	case printed || arm.Modes[0].IsGrenade():
		u.Issue(arm, u.Models)
	case !rankAndFile:
	case each > 0:
		arm.Copies *= each
		u.Issue(arm, u.Models)
	default:
		bearers := slices.SortedStableFunc(slices.Values(u.Models), func(a, b *Model) int {
			return len(u.Arms(a)) - len(u.Arms(b))
		})
		u.Issue(arm, bearers[:bought])
	}
}
