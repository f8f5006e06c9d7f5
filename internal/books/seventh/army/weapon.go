package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/words"
)

// Weapon is one profile. Its JSON keys are a stored format.
type Weapon struct {
	arms.Profile
	// Hurried is the shots of a Salvo weapon that has moved.
	Hurried int `json:"hurried,omitempty"`
	// AP is zero for none.
	AP battle.Amount `json:"ap,omitzero"`
	// With are its special rules. Those of WeaponRules have their standard names.
	With []string `json:"with,omitempty"`
	// Text is what a 5th-edition list says of it in prose.
	Text string `json:"text,omitempty"`
}

// The special rules of weapons that are read by name.
const (
	Armourbane   = "Armourbane"
	Barrage      = "Barrage"
	Bladestorm   = "Bladestorm"
	Blast        = "Blast"
	Destroyer    = "Destroyer"
	Fleshbane    = "Fleshbane"
	Gauss        = "Gauss"
	GetsHot      = "Gets Hot"
	Graviton     = "Graviton"
	Haywire      = "Haywire"
	HugeBlast    = "Apocalyptic Blast"
	IgnoresCover = "Ignores Cover"
	InstantDeath = "Instant Death"
	Lance        = "Lance"
	LargeBlast   = "Large Blast"
	Melta        = "Melta"
	OneUse       = "One Use Only"
	Pinning      = "Pinning"
	Rending      = "Rending"
	Shred        = "Shred"
	Skyfire      = "Skyfire"
	Sniper       = "Sniper"
	Specialist   = "Specialist Weapon"
	Sunder       = "Sunder"
	Template     = "Template"
	Tesla        = "Tesla"
	TwinLinked   = "Twin-linked"
	TwoHanded    = "Two-handed"
	Unwieldy     = "Unwieldy"
)

// WeaponRules lists them.
var WeaponRules = []string{
	Armourbane, Barrage, Bladestorm, Blast, Destroyer, Fleshbane, Gauss, GetsHot, Graviton, Haywire, HugeBlast,
	IgnoresCover, InstantDeath, Lance, LargeBlast, Melta, OneUse, Pinning, Rending, Shred, Skyfire, Sniper, Specialist,
	Sunder, Template, Tesla, TwinLinked, TwoHanded, Unwieldy,
}

// otherSpellings are by words.Key.
var otherSpellings = map[string]string{
	"3blast": Blast, "blast3": Blast, "smallblast": Blast, "5blast": LargeBlast, "blast5": LargeBlast,
	"largeblast5": LargeBlast, "massiveblast": HugeBlast, "massiveblast7": HugeBlast, "7blast": HugeBlast,
	"10blast": HugeBlast, "apocalypticblast10": HugeBlast, "apocalypticmegablast": HugeBlast,
	"apocalypticbarrage": HugeBlast, "oneuse": OneUse, "oneshot": OneUse, "oneshotonly": OneUse,
	"ignorecover": IgnoresCover, "destroyerweapon": Destroyer, "specialist": Specialist, "gaussweapon": Gauss,
}

var (
	poisonedRule = words.Pattern(`(?i)^poison(?:ed)?(?: ?\(?([2-6])\+\)?)?$`)
	// An aside is prose in brackets, and not a number such as (4+).
	aside     = words.Pattern(` ?\((.{12,})\)`)
	salvoRate = words.Pattern(`^(\d+) ?/ ?(\d+)$`)
)

// Poison is the roll on which one of some special rules wounds, or 0.
func Poison(rules ...string) (need int) {
	for _, rule := range rules {
		if found := poisonedRule.FindStringSubmatch(rule); found != nil {
			need = leadingNumber(cmp.Or(found[1], "4"))
		}
	}
	return need
}

// Cells are a profile as it is printed.
type Cells struct{ Range, Strength, AP, Type string }

// ReadWeapon reads a profile. If it cannot, the weapon has only its name.
func ReadWeapon(name string, c Cells) (Weapon, error) {
	unread := Weapon{Profile: arms.Profile{Name: name}}
	w := unread
	if err := w.read(c); err != nil {
		return unread, err
	}
	return w, nil
}

func (w *Weapon) read(c Cells) error {
	if found := aside.FindStringSubmatch(c.Type); found != nil {
		w.Text, c.Type = found[1], strings.Replace(c.Type, found[0], "", 1)
	}
	if !w.readType(c) {
		return w.Wrong("Type", c.Type, `"Rapid Fire", "Heavy 2, Blast" or "Melee"`)
	}
	if w.ReadRange(c.Range); words.ContainsAny(words.Key(c.Range), "template", "hellstorm") {
		w.Range = 0
		w.gain(Template)
	}
	if key := words.Key(c.Strength); key == "d" || key == "destroyer" {
		w.gain(Destroyer)
	} else if err := w.ReadStrength(c.Strength); err != nil {
		return err
	}
	var ok bool
	if w.AP, ok = arms.Cell(cmp.Or(strings.Trim(words.Fold(c.AP), "-*"), "0")); !ok || w.AP.Plus > 6 {
		return w.Wrong("AP", c.AP, "5, or - for none")
	}
	return nil
}

func (w *Weapon) readType(c Cells) (ok bool) {
	rate := ""
	for _, part := range words.Commas(c.Type) {
		if kind, rest := arms.ReadType(part); kind != "" && w.Kind == "" {
			w.Kind, rate = kind, rest
		} else if words.Key(part) != "" {
			w.gain(part)
		}
	}
	if rest, indirect := strings.CutPrefix(rate, "barrage"); indirect {
		rate = strings.TrimSpace(rest)
		w.gain(Barrage)
	}
	switch salvo := salvoRate.FindStringSubmatch(rate); {
	// A grenade's profile for close combat has no type.
	case w.Kind == arms.Melee || w.Kind == "" && words.Key(c.Range) == "" && c.Range != "":
		w.Kind, ok = arms.Melee, true
	case w.Kind == arms.Salvo && salvo != nil:
		w.Hurried, w.Shots.Plus, ok = leadingNumber(salvo[1]), leadingNumber(salvo[2]), true
	case w.Kind != "":
		w.Shots, ok = arms.Cell(cmp.Or(rate, "1"))
	}
	return ok
}

func (w *Weapon) gain(rule string) {
	standard := battle.First(WeaponRules, func(known string) bool { return words.Key(known) == words.Key(rule) })
	if rule = cmp.Or(standard, otherSpellings[words.Key(rule)], rule); !w.Has(rule) {
		w.With = append(w.With, rule)
	}
}

// Has reports whether the weapon has a special rule.
func (w Weapon) Has(rule string) bool { return slices.Contains(w.With, rule) }

// IsGrenade reports whether one model in a unit may throw it, or a model attacks only once with it.
func (w Weapon) IsGrenade() bool {
	return grenadeName.MatchString(words.Fold(w.Name)) && w.Range <= 8 && !w.Has(Template)
}

var grenadeName = words.Pattern(`grenade|bomb\b|bombs`)

// String is the profile in a line.
func (w Weapon) String() string {
	ap := "AP" + w.AP.String()
	if w.AP.IsZero() {
		ap = "AP-"
	}
	return strings.Join(append([]string{w.Profile.String(), ap}, w.With...), ", ")
}

// weaponOf reads a profile under an option. One that cannot be read is left to the players.
func weaponOf(option string, p battlescribe.Profile) Weapon {
	// A 5th-edition close combat weapon has no numbers.
	if text := p.Get("Ability"); text != "" {
		return Weapon{Profile: arms.Profile{Name: p.Name, Kind: arms.Melee, Times: 1}, Text: text}
	}
	w, _ := ReadWeapon(p.Name, Cells{
		p.Get("Range"), cmp.Or(p.Get("Strength"), p.Get("Str.")), p.Get("AP"), p.Get("Type"),
	})
	w.Text = strings.TrimSpace(w.Text + " " + p.Get("Notes"))
	// A twin-linked weapon may have the profile of a single one.
	if w.Kind != arms.Melee && strings.Contains(words.Key(option), "twinlinked"+words.Key(arms.Stem(p.Name))) {
		w.Name = TwinLinked + " " + w.Name
	}
	if strings.HasPrefix(words.Key(w.Name), "twinlinked") {
		w.gain(TwinLinked)
	}
	return w
}
