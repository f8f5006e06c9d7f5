package army

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/words"
)

// Rule is what the power does. One that nothing is known of is a reminder, with a target and an end.
func (p Power) Rule() effect.Rule {
	if p.Does != nil {
		return *p.Does
	}
	if known := almanac.Power(p.Name); known.Name != "" {
		return known
	}
	r := effect.Rule{Name: p.Name, Cost: p.Charge, Target: effect.Enemy, Until: effect.NextPsychic}
	if p.Blessing {
		r.Target = effect.Friend
	}
	return r
}

// IsWayToCast reports whether two powers are one, as Conceal and Reveal are.
func IsWayToCast(a, b effect.Rule) bool {
	return a.Name == b.Name ||
		a.Discipline == b.Discipline && a.Roll == b.Roll && slices.Contains(almanac.Disciplines(), a.Discipline)
}

// Ways lists the ways in which the unit knows a power.
func (u *Unit) Ways(power effect.Rule) (ways []*Power) {
	for i, p := range u.Powers {
		if IsWayToCast(p.Rule(), power) {
			ways = append(ways, &u.Powers[i])
		}
	}
	return ways
}

// Distinct lists its powers, each by the first way to cast it.
func (u *Unit) Distinct() (powers []Power) {
	for _, p := range u.Powers {
		if u.Ways(p.Rule())[0].ID == p.ID {
			powers = append(powers, p)
		}
	}
	return powers
}

// Generated lists the powers that count against the unit's Mastery Level.
func (u *Unit) Generated() []Power {
	return battle.Where(u.Distinct(), func(p Power) bool {
		return !p.Focus && !p.Given && !words.Same(p.Name, almanac.Force)
	})
}

// Has reports whether the unit knows a power, other than by Psychic Focus.
func (u *Unit) Has(power effect.Rule) bool {
	return slices.ContainsFunc(u.Ways(power), func(p *Power) bool { return !p.Focus })
}

// Table lists the powers of a discipline that the almanac or the unit's file has.
func (u *Unit) Table(discipline string) []effect.Rule {
	return append(almanac.Table(discipline),
		battle.Where(u.Printed, func(r effect.Rule) bool { return r.Discipline == discipline })...)
}

// Take generates a power, with every way to cast it.
func (u *Unit) Take(power effect.Rule) { u.take(power, func(p *Power) { p.Focus = false }) }

// Give adds a power that does not count against the unit's Mastery Level.
func (u *Unit) Give(power effect.Rule) {
	u.take(power, func(p *Power) { p.Focus, p.Given = false, true })
}

func (u *Unit) take(power effect.Rule, mark func(*Power)) {
	for _, way := range append(u.Table(power.Discipline), power) {
		isKnown := func(p Power) bool { return p.Rule().Name == way.Name }
		if IsWayToCast(way, power) && !slices.ContainsFunc(u.Powers, isKnown) {
			u.add(powerOf(way))
		}
	}
	for _, way := range u.Ways(power) {
		mark(way)
	}
}

func powerOf(r effect.Rule) Power {
	power := Power{Name: r.Name, Charge: r.Cost, Blessing: !almanac.TargetsEnemy(r)}
	if almanac.Power(r.Name).Discipline != r.Discipline {
		power.Does = &r
	}
	return power
}

// soleDiscipline is the almanac's that all its generated and given powers come from, or "".
func (u *Unit) soleDiscipline() (sole string) {
	for i, p := range battle.Where(u.Powers, func(p Power) bool { return !p.Focus && p.Name != almanac.Force }) {
		own := p.Rule().Discipline
		if i > 0 && own != sole || p.Does != nil {
			return ""
		}
		sole = own
	}
	return sole
}

// GainFocus adds the primaris to a full set of powers from one discipline, and gives its name if it is new.
func (u *Unit) GainFocus() string {
	sole := u.soleDiscipline()
	if sole == "" || len(u.Generated()) < u.Mastery {
		return ""
	}
	primaris := almanac.Table(sole)[0]
	if u.Ways(primaris) != nil {
		return ""
	}
	u.take(primaris, func(p *Power) { p.Focus = true })
	return primaris.Name
}

// LoseFocus takes the primaris back once its powers are of several disciplines, and gives its name.
func (u *Unit) LoseFocus() (lost string) {
	isFocus := func(p Power) bool { return p.Focus }
	if u.soleDiscipline() == "" {
		lost, u.Powers = battle.First(u.Powers, isFocus).Name, slices.DeleteFunc(u.Powers, isFocus)
	}
	return lost
}
