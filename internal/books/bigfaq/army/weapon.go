package army

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Kind is a weapon's type, without its number of shots.
type Kind string

// The kinds.
const (
	Assault   Kind = "Assault"
	Heavy     Kind = "Heavy"
	RapidFire Kind = "Rapid Fire"
	Pistol    Kind = "Pistol"
	Grenade   Kind = "Grenade"
	Melee     Kind = "Melee"
)

// Weapon is one profile. Its JSON keys are a stored format.
type Weapon struct {
	Name string `json:"name"`
	// Kind is empty if the profile could not be read.
	Kind  Kind          `json:"kind,omitempty"`
	Shots battle.Amount `json:"shots,omitzero"`
	Range int           `json:"range,omitempty"`
	// Its Strength is so many Times the bearer's, and then Strength more.
	Times    int           `json:"times,omitempty"`
	Strength battle.Amount `json:"strength,omitzero"`
	// AP is counted upwards, so 3 is AP -3.
	AP     battle.Amount `json:"ap,omitzero"`
	Damage battle.Amount `json:"damage,omitzero"`
}

// CloseCombatWeapon is what every model has.
var CloseCombatWeapon = Weapon{Name: "Close combat weapon", Kind: Melee, Times: 1, Damage: battle.Amount{Plus: 1}}

// Cells are a profile as it is printed.
type Cells struct{ Range, Type, Strength, AP, Damage string }

func cellsOf(p battlescribe.Profile) Cells {
	return Cells{p.Get("Range"), p.Get("Type"), p.Get("S"), p.Get("AP"), p.Get("D")}
}

var (
	weaponType = words.Pattern(`^(assault|heavy|rapid ?fire|pistol|grenade|macro|melee) ?(.*)$`)
	lastNumber = words.Pattern(`(\d+)\D*$`)
	plusDice   = words.Pattern(`^(\d+)\+(\d?d[36])$`)
	kinds      = map[string]Kind{
		"assault": Assault, "heavy": Heavy, "macro": Heavy, "rapidfire": RapidFire, "pistol": Pistol,
		"grenade": Grenade, "melee": Melee,
	}
)

// cell reads a number, or dice that a person could throw.
func cell(text string) (battle.Amount, bool) {
	var amount battle.Amount
	err := amount.UnmarshalText([]byte(plusDice().ReplaceAllString(words.Fold(text), "$2+$1")))
	return amount, err == nil
}

// ReadWeapon reads a profile. If it cannot, the weapon has only its name.
func ReadWeapon(name string, c Cells) (Weapon, error) {
	w := Weapon{Name: name}
	wrong := func(what, text, example string) (Weapon, error) {
		return Weapon{Name: name}, fault.New("The %s of %s cannot be %q", what, words.Shorten(name), words.Shorten(text)).
			Fix("Write it like %s", example)
	}
	typed, ok := weaponType().FindStringSubmatch(words.Fold(c.Type)), true
	if typed != nil {
		if w.Kind = kinds[words.Key(typed[1])]; w.Kind != Melee {
			w.Shots, ok = cell(typed[2])
		}
	}
	if typed == nil || !ok {
		return wrong("Type", c.Type, "Rapid Fire 1, Heavy D6 or Melee")
	}
	if reach := lastNumber().FindStringSubmatch(c.Range); reach != nil && w.Kind != Melee {
		w.Range, _ = strconv.Atoi(reach[1])
	}
	if !w.readStrength(strings.ReplaceAll(words.Fold(c.Strength), " ", "")) {
		return wrong("Strength", c.Strength, "4, User, +1 or x2")
	}
	if w.AP, ok = cell(cmp.Or(strings.TrimPrefix(words.Fold(c.AP), "-"), "0")); !ok {
		return wrong("AP", c.AP, "0 or -2")
	}
	if w.Damage, ok = cell(c.Damage); !ok {
		return wrong("Damage", c.Damage, "1 or D6")
	}
	return w, nil
}

// readStrength leaves none for a weapon whose ability says how it wounds.
func (w *Weapon) readStrength(text string) (ok bool) {
	times, multiplied := strings.CutPrefix(strings.ReplaceAll(text, "×", "x"), "x")
	switch more, added := strings.CutPrefix(text, "+"); {
	case text == "*" || text == "-":
		return true
	case text == "user":
		w.Times, ok = 1, true
	case multiplied:
		w.Times, _ = strconv.Atoi(times)
		ok = 0 < w.Times && w.Times < 10
	case added:
		w.Times = 1
		w.Strength, ok = cell(more)
	default:
		w.Strength, ok = cell(text)
	}
	return ok
}

// HasStrength is false of a weapon whose ability must say how it wounds.
func (w Weapon) HasStrength() bool { return w.Times > 0 || !w.Strength.IsZero() }

// String is the profile in a line.
func (w Weapon) String() string {
	strength := w.Strength.String()
	switch {
	case !w.HasStrength():
		strength = "*"
	case w.Times > 1:
		strength = "×" + strconv.Itoa(w.Times)
	case w.Times == 1 && w.Strength.IsZero():
		strength = " User"
	case w.Times == 1:
		strength = "+" + strength
	}
	ap := "-" + w.AP.String()
	if w.AP.IsZero() {
		ap = "0"
	}
	text := "S" + strength + ", AP " + ap + ", Damage " + w.Damage.String()
	if w.Kind == Melee {
		return text
	}
	return strconv.Itoa(w.Range) + `" ` + string(w.Kind) + " " + w.Shots.String() + ", " + text
}
