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
	// AP is counted upwards, so 3 is AP -3.
	AP     battle.Amount `json:"ap,omitzero"`
	Damage battle.Amount `json:"damage,omitzero"`
}

// CloseCombatWeapon is what every model has.
var CloseCombatWeapon = Weapon{
	Profile: arms.Profile{Name: "Close combat weapon", Kind: arms.Melee, Times: 1}, Damage: battle.Amount{Plus: 1},
}

// Cells are a profile as it is printed.
type Cells struct{ Range, Type, Strength, AP, Damage string }

func cellsOf(p battlescribe.Profile) Cells {
	return Cells{p.Get("Range"), p.Get("Type"), p.Get("S"), p.Get("AP"), p.Get("D")}
}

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
	kind, shots := arms.ReadType(c.Type)
	ok := kind == arms.Melee
	if slices.Contains([]arms.Kind{arms.Assault, arms.Heavy, arms.RapidFire, arms.Pistol, arms.Grenade}, kind) {
		w.Shots, ok = arms.Cell(shots)
	}
	if w.Kind = kind; !ok {
		return w.Wrong("Type", c.Type, "Rapid Fire 1, Heavy D6 or Melee")
	}
	w.ReadRange(c.Range)
	if err := w.ReadStrength(c.Strength); err != nil {
		return err
	}
	if w.AP, ok = arms.Cell(cmp.Or(strings.TrimPrefix(words.Fold(c.AP), "-"), "0")); !ok {
		return w.Wrong("AP", c.AP, "0 or -2")
	}
	if w.Damage, ok = arms.Cell(c.Damage); !ok {
		return w.Wrong("Damage", c.Damage, "1 or D6")
	}
	return nil
}

// String is the profile in a line.
func (w Weapon) String() string {
	ap := "-" + w.AP.String()
	if w.AP.IsZero() {
		ap = "0"
	}
	return w.Profile.String() + ", AP " + ap + ", Damage " + w.Damage.String()
}
