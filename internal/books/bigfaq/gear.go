package bigfaq

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file says which of a unit's models are left to use its weapons, and lets the players fill in what a list lacks.

// band is the models of one kit that are left, and are on the same row of any damage table.
type band struct {
	army.Kit
	kit int
}

// bands are in the order in which they fall.
func (u *Unit) bands() (all []band) {
	left := make([]int, len(u.Kits))
	unplaced, dead, first := u.Standing(), u.Headcount()-u.Standing(), -1
	for i, kit := range slices.Backward(u.Kits) {
		if left[i] = kit.Count; !kit.Attendant {
			picked := min(dead, kit.Picked)
			left[i], first = min(unplaced, kit.Count-picked), i
			unplaced, dead = unplaced-left[i], dead-picked
		}
	}
	if first >= 0 {
		left[first] += unplaced
	}
	hurt := true
	for i, kit := range u.Kits {
		b := band{kit, i}
		if b.Count = left[i]; b.Count > 0 && !kit.Attendant && u.Track != nil {
			if b.Line = kit.On(u.Track, u.leader().Wounds); hurt && kit.On(u.Track, u.NextToFall()) != b.Line {
				wounded := b
				wounded.Count, wounded.Line = 1, kit.On(u.Track, u.NextToFall())
				all, b.Count = append(all, wounded), b.Count-1
			}
			hurt = false
		}
		if b.Count > 0 && u.Alive() {
			all = append(all, b)
		}
	}
	return all
}

// defence is the profile of most of the unit. Between as many, it is that of the tougher.
func (u *Unit) defence() (line army.Line) {
	models, most := map[[3]int]int{}, 0
	for _, b := range battle.Where(u.bands(), func(b band) bool { return !b.Attendant }) {
		like := [3]int{b.T, b.Save, b.Invulnerable}
		if models[like] += b.Count; models[like] > most || models[like] == most && b.T > line.T {
			line, most = b.Line, models[like]
		}
	}
	return line
}

// canBeRolledFor is false of a unit whose list gives no Toughness or Wounds.
func (u *Unit) canBeRolledFor() bool { return u.FullWounds() > 0 && u.defence().T > 0 }

func (u *Unit) victim() (v attack.Victim) {
	for _, m := range u.Living() {
		v.Add((m.Left()-1)%m.Wounds + 1)
		for range m.Standing() - 1 {
			v.Add(m.Wounds)
		}
	}
	return v
}

// weaponOptions offers those of a unit's weapons that are guns, or else the others.
func (u *Unit) weaponOptions(guns bool) (options []form.Option) {
	for _, w := range u.Weapons {
		if w.Kind != "" && (w.Kind != arms.Melee) == guns {
			options = append(options, form.Labelled(words.Slug(w.Name), w.Name))
		}
	}
	return options
}

// ownKit is the unit's first, which is made if the list gave it none.
func (u *Unit) ownKit() *army.Kit {
	if len(u.Kits) == 0 {
		u.Kits = []army.Kit{{Name: u.Name, Count: u.Headcount()}}
	}
	return &u.Kits[0]
}

// editLine corrects a characteristic for all the models that share it with the first.
func (u *Unit) editLine(f *form.Form) {
	var first army.Line
	if len(u.Kits) > 0 {
		first = u.Kits[0].Line
	}
	edit := func(n effect.Number, name string, most int, of func(*army.Line) *int) {
		was := *of(&first)
		form.Number(name, words.Capital(n.Term().Long), 0, most).Fold().EditBy(f, was, func(to int) {
			*of(&u.ownKit().Line) = to
			for i := range u.Kits {
				if own := of(&u.Kits[i].Line); *own == was {
					*own = to
				}
			}
			if u.Profile[n] != 0 {
				u.Profile[n] = to
			}
		})
	}
	edit(effect.WeaponSkill, "ws", 7, func(l *army.Line) *int { return &l.WS })
	edit(effect.BallisticSkill, "bs", 7, func(l *army.Line) *int { return &l.BS })
	edit(effect.Strength, "strength", 40, func(l *army.Line) *int { return &l.S })
	edit(effect.Toughness, "toughness", 20, func(l *army.Line) *int { return &l.T })
	edit(effect.Attacks, "attacks", 40, func(l *army.Line) *int { return &l.A.Plus })
	edit(effect.Leadership, "leadership", 12, func(l *army.Line) *int { return &l.Ld })
	edit(effect.Save, "save", 7, func(l *army.Line) *int { return &l.Save })
	edit(effect.Invulnerable, "invulnerable", 6, func(l *army.Line) *int { return &l.Invulnerable })
	for i := 1; i < len(u.Kits); i++ {
		if kit := &u.Kits[i]; !kit.Attendant {
			form.Number("slain-"+strconv.Itoa(i), "Among the slain: "+u.describeKit(i), 0, kit.Count).Fold().
				Edit(f, &kit.Picked)
		}
	}
}

// describeKit names it by what the first kit does not carry.
func (u *Unit) describeKit(i int) string {
	var own []string
	for _, arm := range u.Kits[i].Arms {
		if !slices.ContainsFunc(u.Kits[0].Arms, func(a army.Arm) bool { return a.Modes[0] == arm.Modes[0] }) {
			own = append(own, u.Weapons[arm.Modes[0]].Name)
		}
	}
	if own == nil {
		return u.Kits[i].Name
	}
	return u.Kits[i].Name + " with " + words.And(own)
}

var addWeaponAction = action{
	Name: "add-weapon", Title: "Add a weapon", By: battle.CorrectsUnit,
	Ask: func(f *form.Form, s *State) deed {
		u, name := s.AskUnit(f), form.Text("name", "Name").Ask(f)
		cells := army.Cells{
			Type:     form.Text("type", "Type").Or("Rapid Fire 1").Explained("Such as Heavy D6, or Melee.").Ask(f),
			Range:    strconv.Itoa(form.Number("range", "Range", 1, 360).Or(24).Ask(f)),
			Strength: form.Text("strength", "Strength").Or("4").Explained("Such as 4, User, +1 or x2.").Ask(f),
			AP:       form.Text("ap", "AP").Or("0").Ask(f), Damage: form.Text("damage", "Damage").Or("1").Ask(f),
		}
		models := form.Number("models", "Models that carry it", 1, 99).Explained("Left out, all.").AskOr(f, 99)
		ability := form.Text("ability", "Its ability, as printed").OrNone().Fold().Ask(f)
		return func(p *play) error {
			w, err := army.ReadWeapon(name, cells)
			if u.isWeapon(name) {
				err = fault.New("%s has a %s already", u.Name, name).Fix("Give this one another name")
			}
			if err != nil {
				return err
			}
			u.ownKit()
			u.Issue(w, models)
			p.Title = fmt.Sprintf("%s has %d × %s", u.Name, u.Copies(len(u.Weapons)-1), name)
			if p.Tell("", "%v.", w); ability != "" {
				r := effect.Rule{Name: name, Text: ability, Effects: almanac.Owner{}.ReadWeapon(name, ability)}
				s.Enter(u, ledger.Rule{Rule: r})
				p.Tell("", "%s", cmp.Or(effect.Summary(r.Effects), "Its ability is left to the players."))
			}
			return nil
		}
	},
}
