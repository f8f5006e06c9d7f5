package army

import (
	"slices"

	"github.com/perils-referee/perils/internal/words"
)

// StrengthFromDeath is the ability that lets a unit make Soulburst actions.
const StrengthFromDeath = "Strength from Death"

var (
	ynnariCharacters = []string{datasheetKey("Yvraine"), datasheetKey("The Visarch"), datasheetKey("The Yncarne")}
	lostToYnnead     = []string{"Ancient Doom", "Battle Focus", "Rising Crescendo", "Power from Pain"}
)

func isYnnariCharacter(name string) bool {
	return slices.Contains(ynnariCharacters, datasheetKey(name))
}

// IsYnnariCharacter reports whether the unit is Yvraine, the Visarch or the Yncarne.
func (u *Unit) IsYnnariCharacter() bool { return isYnnariCharacter(u.Name) }

// applyArmyOfTheReborn changes the keywords and abilities of the Aeldari who share a detachment with one of the three.
func (d *Detachment) applyArmyOfTheReborn() {
	if !slices.ContainsFunc(d.Units, (*Unit).IsYnnariCharacter) {
		return
	}
	for _, u := range d.Units {
		if u.IsYnnariCharacter() {
			u.addKeyword(ynnari)
		}
		if d.Unbound() || !u.Has(aeldari) && !u.fromCatalogue(aeldari) {
			continue
		}
		if !u.Has(ynnari) {
			u.addKeyword(ynnari)
			u.Gained.add(ynnari)
		}
		for _, name := range lostToYnnead {
			if u.Abilities.Has(name) {
				u.Abilities.remove(name)
				u.Lost.add(name)
			}
			u.Rules = slices.DeleteFunc(u.Rules, func(r Rule) bool { return words.Same(r.Name, name) })
		}
		if u.Keywords.HasAny("Infantry", "Biker") && !u.Abilities.Has(StrengthFromDeath) {
			u.Abilities.add(StrengthFromDeath)
			u.Gained.add(StrengthFromDeath)
		}
	}
}
