package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func (u *Unit) study(disciplines ...string) {
	for _, d := range disciplines {
		if !slices.Contains(u.Disciplines, d) {
			u.Disciplines = append(u.Disciplines, d)
		}
	}
}

func (u *Unit) print(powers ...effect.Rule) {
	for _, power := range powers {
		if u.study(power.Discipline); effect.Named(u.Printed, power.Name) == nil {
			u.Printed = append(u.Printed, power)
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
		if leadingNumber(profile.Get("Warp Charge")) == 0 {
			continue
		}
		// A discipline's entry prints its whole table, which is to be rolled on.
		switch power := readPower(profile); {
		case len(entry.Profiles) <= MostMastery+1 || whole == nil && len(modelProfiles(entry)) > 0:
			u.add(power)
		case whole == nil:
			printed := readRule(profile)
			_, printed.Discipline, _ = strings.Cut(entry.Name, ": ")
			printed.Discipline = cmp.Or(printed.Discipline, entry.Name)
			u.print(printed)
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

func readPower(profile battlescribe.Profile) Power {
	read := readRule(profile)
	power := Power{Name: profile.Name, Charge: read.Cost, Blessing: read.Target == effect.Friend}
	if almanac.Power(profile.Name).Name == "" {
		power.Does = &read
	}
	return power
}

// readRule makes an attack of a power that has a weapon's profile, and a reminder of any other.
func readRule(profile battlescribe.Profile) effect.Rule {
	r := effect.Reminding(profile.Get("Details"))
	r.Name, r.Text = almanac.Bare(profile.Name), profile.Get("Details")
	r.Cost, r.Range = min(leadingNumber(profile.Get("Warp Charge")), MostCharge), leadingNumber(profile.Get("Range"))
	if face := leadingNumber(profile.Name); 1 <= face && face <= 6 {
		r.Roll = table.Span{From: face, To: face}
	}
	category := words.Key(profile.Get("Power Category") + profile.Get("Type"))
	shot, isShot := ReadShot(profile)
	switch {
	case strings.Contains(category, "blessing"):
		r.Target, r.Until = effect.Friend, effect.NextPsychic
	case strings.Contains(category, "malediction"):
		r.Target, r.Until = effect.Enemy, effect.NextPsychic
	case isShot:
		r.Target, r.Until = effect.Enemy, ""
		for _, kind := range []string{"Focussed", "Beam", "Nova"} {
			if strings.Contains(category, words.Key(kind)) {
				shot.With = append(shot.With, kind)
			}
		}
		if r.Effects = []effect.Effect{shot}; words.ContainsAny(category, "beam", "nova") {
			r.Target = effect.EnemyUnits
		}
		if r.Text != "" {
			r.Effects = append(r.Effects, effect.Effect{Do: effect.Remind, Text: r.Text})
		}
	}
	return r
}

var rate = words.Pattern(`(?i)^(?:assault|heavy) (\S+)$`)

// ReadShot reads a profile such as Strength 5, AP 4, "Assault 2D6, Soul Blaze".
func ReadShot(profile battlescribe.Profile) (shot effect.Effect, ok bool) {
	line, strength := words.Commas(profile.Get("Type")), strings.TrimSpace(profile.Get("Strength"))
	if len(line) == 0 || !rate.MatchString(line[0]) {
		return shot, false
	}
	shot.Do, shot.With = effect.Attack, line[1:]
	if words.Same(profile.Get("Range"), "Template") {
		shot.With = append(shot.With, "Template")
	}
	if strength == "D" {
		shot.With, strength = append(shot.With, "Destroyer"), "0"
	}
	shot.AP, _ = battle.ReadAmount(profile.Get("AP"))
	return shot, shot.Dice.UnmarshalText([]byte(rate.FindStringSubmatch(line[0])[1])) == nil &&
		shot.Strength.UnmarshalText([]byte(strength)) == nil && shot.AP.Dice <= 1
}

func isForceWeapon(p battlescribe.Profile) bool {
	return slices.ContainsFunc(strings.Split(p.Get("Type"), ","), func(rule string) bool {
		return words.Same(rule, almanac.Force)
	})
}
