package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/ichron/almanac"
	"github.com/perils-referee/perils/internal/words"
)

// Generated lists the powers that count against the unit's Mastery Level.
func (u *Unit) Generated() []Power {
	return battle.Where(u.Powers, func(p Power) bool { return !p.Focus && !words.Same(p.Name, almanac.Force) })
}

// Has reports whether one of the almanac's powers is among those generated.
func (u *Unit) Has(power effect.Rule) bool { return slices.ContainsFunc(u.Generated(), is(power)) }

func is(power effect.Rule) func(Power) bool {
	return func(p Power) bool { return almanac.Power(p.Name).Name == power.Name }
}

// Take generates one of the almanac's powers.
func (u *Unit) Take(power effect.Rule) {
	if i := slices.IndexFunc(u.Powers, is(power)); i >= 0 {
		u.Powers[i].Focus = false
		return
	}
	u.Learn(power.Name, power.Cost, !almanac.TargetsEnemy(power))
}

// soleDiscipline is the one that all its generated powers come from, or "".
func (u *Unit) soleDiscipline() (sole string) {
	for i, p := range u.Generated() {
		own := almanac.Power(p.Name).Discipline
		if i > 0 && own != sole {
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
	if slices.ContainsFunc(u.Powers, is(primaris)) {
		return ""
	}
	u.Take(primaris)
	u.Powers[len(u.Powers)-1].Focus = true
	return primaris.Name
}

// LoseFocus takes the primaris back once its powers are of several disciplines, and gives its name.
func (u *Unit) LoseFocus() (lost string) {
	if i := slices.IndexFunc(u.Powers, func(p Power) bool { return p.Focus }); i >= 0 && u.soleDiscipline() == "" {
		lost = u.Powers[i].Name
		u.Powers = slices.Delete(u.Powers, i, i+1)
	}
	return lost
}

func (u *Unit) study(disciplines ...string) {
	for _, d := range disciplines {
		if !slices.Contains(u.Disciplines, d) {
			u.Disciplines = append(u.Disciplines, d)
		}
	}
}

// readPowers reads the disciplines that an entry opens, and the powers that it gives.
func (u *Unit) readPowers(entry *battlescribe.Entry) {
	whole := almanac.DisciplinesIn(entry.Name)
	u.study(whole...)
	for _, profile := range entry.Profiles {
		for name := range strings.SplitSeq(profile.Get("Disciplines"), ",") {
			known := almanac.DisciplinesIn(name)
			if u.study(known...); known == nil && words.Key(name) != "" {
				u.note("The discipline %q is not known. Add its powers by hand.",
					words.Shorten(strings.TrimSpace(name)))
			}
		}
		// A discipline's entry prints its whole table, which is to be rolled on.
		printed := whole != nil && len(entry.Profiles) > MostMastery+1
		if charge := leadingNumber(profile.Get("Warp Charge")); charge > 0 && !printed {
			category := words.Key(profile.Get("Power Category") + profile.Get("Type"))
			u.Learn(profile.Name, min(charge, MostCharge), strings.Contains(category, "blessing"))
		}
	}
	for _, rule := range entry.Rules {
		if rule.Hidden || isGlossary(entry) {
			continue
		}
		u.study(almanac.DisciplinesIn(rule.Name)...)
		// Other rules share names with powers, so it must be called one, or come with the Mastery Level.
		if readMastery(entry.Name) > 0 || strings.Contains(words.Fold(rule.Description), "psychic power") {
			if power := almanac.Power(rule.Name); power.Discipline != "" {
				u.Take(power)
			}
		}
	}
}

func isForceWeapon(p battlescribe.Profile) bool {
	return slices.ContainsFunc(strings.Split(p.Get("Type"), ","), func(rule string) bool {
		return words.Same(rule, almanac.Force)
	})
}
