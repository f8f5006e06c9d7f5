package troops

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// readStats reads the eight values of a 40k stat line, or labelled ones. A vehicle has no Toughness or Wounds to give.
func readStats(text string, vehicle bool) (convert.Stats, error) {
	const fix = "Write it like WS4 BS4 S4 T4 W1 I4 A1 Ld8"
	var cells convert.FantasyStats
	if !strings.ContainsAny(strings.ToLower(text), "wsbtial") {
		// A 40k line is a Fantasy one without its Move.
		text = "- " + text
	}
	if cells.UnmarshalScalar(text) != nil {
		typed := words.Shorten(strings.TrimPrefix(text, "- "))
		return convert.Stats{}, fault.New("The stat line %q is not understood", typed).Fix(fix)
	}
	value := convert.StatValue
	s := convert.Stats{
		WS: value(cells.WS), BS: value(cells.BS), S: value(cells.S), T: value(cells.T), W: value(cells.W),
		I: value(cells.I), A: value(cells.A), Ld: value(cells.Ld),
		RandomAttacks: diceOnly.FindString(strings.ToUpper(cells.A)),
	}
	if vehicle {
		s.T, s.W = 0, 1
	}
	switch {
	case !vehicle && slices.Contains([]int{s.T, s.W, s.Ld}, 0):
		return s, fault.New("The stat line lacks Toughness, Wounds or Leadership").Fix(fix)
	case s.WS > 0 && s.S == 0:
		return s, fault.New("The stat line has a Weapon Skill but no Strength").Fix(fix)
	case max(s.WS, s.BS, s.S, s.T, s.W, s.I, s.A, s.Ld) > 10:
		return s, fault.New("The stat line has a value above 10").Fix(fix)
	}
	return s, nil
}

const amount = `(\d?d[36](?:\+\d)?|\d\d?)`

var (
	diceOnly = words.Pattern(`^\d?D[36](?:\+\d)?$`)

	templateWord = phrase(`(?:range )?template`)
	rangeWord    = phrase(`(?:range )?(?:(\d{1,3})"? ?- ?)?(\d{1,3}) ?(?:"|''|in(?:ch(?:es)?)?)|range (\d{1,3})`)
	strengthWord = phrase(`s(?:tr(?:ength)?)? ?` + amount)
	apWord       = phrase(`ap ?(d6|[1-6]|-)`)
	typeWord     = phrase(`(assault|heavy|ordnance|rapid[ -]fire|pistol)(?: barrage)?(?: ?` + amount + `)?`)
	blastWord    = phrase(`(large )?blast`)
	poisonWord   = phrase(`poison(?:ed)?(?: ?\(?([2-6])\+?\)?)?`)
	bonusWord    = phrase(`\+(\d) ?s(?:trength)?`)
	attacksWord  = phrase(`\+(\d) ?a(?:ttacks?)?`)
)

func phrase(pattern string) words.Regexp { return words.Pattern(` (?:` + pattern + `) `) }

// profile is a weapon's profile as a codex prints it, from which each phrase is struck out as it is understood.
type profile string

func newProfile(text string) *profile {
	return new(profile(" " + words.Fold(strings.NewReplacer(",", " ", ";", " ", ":", " ").Replace(text)) + " "))
}

func (p *profile) take(pattern words.Regexp) []string {
	match := pattern.FindStringSubmatch(string(*p))
	if match != nil {
		*p = profile(strings.Replace(string(*p), match[0], " ", 1))
	}
	return match
}

// says takes any of some plain phrases.
func (p *profile) says(phrases ...string) (said bool) {
	for _, text := range phrases {
		if before, after, found := strings.Cut(string(*p), " "+text+" "); found {
			*p, said = profile(before+" "+after), true
		}
	}
	return said
}

func (p *profile) poison() int {
	if match := p.take(poisonWord); match != nil {
		return cmp.Or(convert.StatValue(match[1]), 4)
	}
	return 0
}

func (p *profile) leftOver(fix string) error {
	if rest := strings.TrimSpace(string(*p)); rest != "" {
		return fault.New("%q is not understood", words.Shorten(rest)).Fix("%s", fix)
	}
	return nil
}

// numberOrDice splits an amount into a fixed number or dice.
func numberOrDice(text string) (int, string) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, ""
	}
	return 0, strings.ToUpper(text)
}

var weaponTypes = map[string]convert.WeaponType{
	"assault": convert.Assault, "heavy": convert.Heavy, "ordnance": convert.Ordnance,
	"rapidfire": convert.RapidFire, "pistol": convert.Pistol,
}

// IsGun reports whether a ranged weapon's profile can be read.
func IsGun(profile string) bool {
	_, err := readGun("", profile)
	return err == nil
}

func readGun(name, text string) (Ranged, error) {
	const fix = `Write it like 24" S4 AP5 Rapid Fire. It may add Template, Blast, Large Blast, Barrage, ` +
		`Pinning, Melta, Flamer, Twin-linked, Rending, Poisoned (4+) and Ignores cover`
	p := newProfile(text)
	w := Ranged{RangedWeapon: convert.RangedWeapon{Name: name, Shots: 1, Profile: strings.TrimSpace(text)}}
	w.Barrage = strings.Contains(string(*p), " barrage ")
	if match := p.take(rangeWord); match != nil {
		w.MinRange, w.Range = convert.StatValue(match[1]), convert.StatValue(match[2]+match[3])
	}
	if match := p.take(strengthWord); match != nil {
		w.Strength, w.RandomStrength = numberOrDice(match[1])
	}
	if match := p.take(apWord); match != nil {
		w.AP, w.RandomAP = convert.StatValue(match[1]), match[1] == "d6"
	}
	if match := p.take(typeWord); match != nil {
		w.Type = weaponTypes[words.Key(match[1])]
		w.Shots, w.RandomShots = numberOrDice(cmp.Or(match[2], "1"))
	}
	switch blast := p.take(blastWord); {
	case p.take(templateWord) != nil:
		w.Area = convert.Template
	case blast != nil && blast[1] == "":
		w.Area = convert.Blast
	case blast != nil || w.Type == convert.Ordnance:
		w.Area = convert.LargeBlast
	}
	p.says("barrage")
	w.Poisoned, w.Rending, w.Melta, w.Pinning = p.poison(), p.says("rending"), p.says("melta"), p.says("pinning")
	w.TwinLinked, w.IgnoresCover = p.says("twin-linked", "twin linked"), p.says("ignores cover")
	w.Flamer = p.says("flamer") || strings.Contains(words.Key(name), "flame")
	if err := p.leftOver(fix); err != nil {
		return w, err
	}
	if w.Type == "" || w.Strength > 10 || w.Strength == 0 && w.RandomStrength == "" && w.Poisoned == 0 {
		return w, fault.New("It needs a type, and a Strength up to 10").Fix("%s", fix)
	}
	return w, nil
}

func readMelee(name, text string, strength int) (Melee, error) {
	p := newProfile(text)
	w := Melee{MeleeWeapon: convert.MeleeWeapon{Name: name}}
	if p.says("power fist") {
		strength *= 2
		w.IgnoresArmour, w.StrikesLast = true, true
	}
	if match := p.take(strengthWord); match != nil {
		strength = cmp.Or(convert.StatValue(match[1]), strength)
	}
	if match := p.take(bonusWord); match != nil {
		w.StrengthBonus = convert.StatValue(match[1])
	}
	if match := p.take(attacksWord); match != nil {
		w.ExtraAttacks = convert.StatValue(match[1])
	}
	w.IgnoresArmour = p.says("power weapon") || w.IgnoresArmour
	w.Poisoned, w.Rending, w.TwoHanded = p.poison(), p.says("rending"), p.says("two-handed", "two handed")
	w.Special = w.IgnoresArmour || w.Rending || w.Poisoned > 0
	p.says("close combat weapon", "normal")
	w.Strength = min(10, strength+w.StrengthBonus)
	own := fmt.Sprintf("S%d", w.Strength)
	rest := strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(text), own), ", ")
	w.Profile = strings.TrimSuffix(own+", "+rest, ", ")
	return w, p.leftOver(
		"Use any of: normal, power weapon, power fist, rending, poisoned (4+), two-handed, S6, +1 S, +1 A")
}
