package troops

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

// Gun is one ranged weapon over a whole unit.
type Gun struct {
	ID string
	Ranged
	// Firers are the models that have it and are still free to fire it.
	Firers []Firers
}

// Firers are models that shoot alike.
type Firers struct{ Models, BS, Strength, AP int }

// Models is how many can fire it.
func (g Gun) Models() (models int) {
	for _, firers := range g.Firers {
		models += firers.Models
	}
	return models
}

// Guns lists the weapons of the models still standing, given the ids of those fired this turn.
func (u *Unit) Guns(fired []string) (guns []Gun) {
	for _, p := range u.Models {
		standing, free := u.Standing(p), u.mayFireAgain(p, fired)
		for _, weapon := range p.Ranged {
			if standing == 0 {
				break
			}
			id, weapon := words.Slug(weapon.Name), u.enchanted(weapon, p)
			at := slices.IndexFunc(guns, func(g Gun) bool { return g.ID == id })
			if at < 0 {
				at, guns = len(guns), append(guns, Gun{ID: id, Ranged: weapon})
			}
			if !free || slices.Contains(fired, id) {
				continue
			}
			skill := cmp.Or(p.Stats.BS, u.best(func(crew *Part) int { return crew.Stats.BS }))
			firers := Firers{standing, skill, weapon.Strength, weapon.AP}
			if weapon.Single {
				firers.Models = 1
			}
			guns[at].enlist(firers)
		}
	}
	return guns
}

func (g *Gun) enlist(more Firers) {
	alike := func(f Firers) bool { return f.BS == more.BS && f.Strength == more.Strength && f.AP == more.AP }
	if i := slices.IndexFunc(g.Firers, alike); i >= 0 {
		g.Firers[i].Models += more.Models
	} else {
		g.Firers = append(g.Firers, more)
	}
}

// mayFireAgain allows a model one weapon, a monstrous creature two, and a vehicle all that it has left.
func (u *Unit) mayFireAgain(p *Part, fired []string) bool {
	allowed := 1
	switch {
	case u.Hull != nil:
		allowed = u.Hull.Weapons - int(u.Damage.WeaponsLost)
	case u.Is(convert.MonstrousCreature):
		allowed = 2
	}
	for _, weapon := range p.Ranged {
		if slices.Contains(fired, words.Slug(weapon.Name)) {
			allowed--
		}
	}
	return allowed > 0
}

// enchanted is a weapon under the magic that lies on its unit.
func (u *Unit) enchanted(w Ranged, bearer *Part) Ranged {
	if u.granted(convert.MagicalAttacks) && w.RandomStrength == "" && w.Poisoned == 0 {
		w.Magical, w.Strength = true, convert.MagicStrength(w.Strength, cmp.Or(bearer.Stats.Ld, u.Ld()), 0)
		w.Profile += fmt.Sprintf(", now magical at S%d", w.Strength)
	}
	if u.granted(convert.FlamingAttacks) && !w.Flaming {
		ignoresCover, melta := convert.Flames(w.Strength, w.Area)
		w.Flaming, w.IgnoresCover, w.Melta = true, w.IgnoresCover || ignoresCover, w.Melta || melta
		w.AP = cmp.Or(w.AP, convert.PiercingAP(w.Strength, u.Piercing))
		w.Profile += ", now flaming"
	}
	return w
}
