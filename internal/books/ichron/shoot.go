package ichron

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	victimField    = form.Choice("target", "Target")
	overwatchField = form.YesNo("overwatch", "This is Overwatch")
)

// askWeapon gives the slug of one of a unit's guns, or of its other weapons, or "".
func (u *Unit) askWeapon(f *form.Form, guns bool) string {
	among := battle.Where(u.Armoury(), func(w army.Weapon) bool {
		return w.Kind != "" && (w.Kind != arms.Melee) == guns
	})
	return form.Choice("weapon", "Weapon").With(form.Options(among, func(w army.Weapon) form.Option {
		return form.Labelled(words.Slug(w.Name), w.Name)
	})...).OrNone().Explained("Left out, its best.").Ask(f)
}

var shootAction = action{
	Name: "shoot", Title: "Shoot", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		by := s.AskUnit(f, (*Unit).Present)
		if by == nil {
			return nil
		}
		at := s.UnitIn(victimField, s.fielded(by.Side.Other())).OrNone().
			Explained("Left out, you are shown the odds against each.").Ask(f)
		o := s.ordersFor(by)
		o.weapon, o.distance = by.askWeapon(f, true), form.Number("distance", "Distance in inches", 1, 360).AskOr(f, 0)
		o.models = form.Number("models", "Models that fire", 1, army.MostModels).Explained("Left out, all.").AskOr(f, 0)
		o.moved = form.YesNo("moved", "It moved").Ask(f) || o.moved
		o.cruised = by.isParked() && form.YesNo("cruised", `It moved over 6"`).Ask(f)
		o.overwatch = overwatchField.Ask(f)
		o.again = form.YesNo("again", "A rule lets it shoot again, or out of turn").Fold().Ask(f)
		return func(p *play) error {
			if bar := s.barToShooting(s.standing(by), o); bar != nil {
				return bar.Prefaced("%s cannot shoot", by.Name)
			}
			if at == nil {
				p.Title = by.Name + " shoots"
				firer := s.standing(by)
				at = s.aim(p.Table, by, s.exposed(by, o), func(at standing) []volley { return o.shots(firer, at) })
			}
			p.Title = fmt.Sprintf("%s shoots at %s", by.Name, at.Name)
			s.shoot(p.Naming("target", at.Name), s.standing(by), s.standing(at), o)
			return nil
		}
	},
}

// ordersFor starts from what the game knows of a unit's move.
func (s *State) ordersFor(u *Unit) orders {
	return orders{moved: u.Moved == s.moment(s.Round, u.Side, battle.Movement) || u.airborne()}
}

// exposed lists the enemies that are not in close combat.
func (s *State) exposed(u *Unit, o orders) []*Unit {
	return s.Of(u.Side.Other(), (*Unit).Present, func(foe *Unit) bool { return o.again || s.foesOf(foe) == nil })
}

func (s *State) barToShooting(u standing, o orders) *fault.Error {
	bar := func(why string) *fault.Error {
		return fault.New("%s", why).Under(shooting).Fix("Say if it is Overwatch, or a rule allows it")
	}
	switch {
	case s.Round == 0:
		return bar("The battle has not begun").Fix(`Start it with "next"`)
	case s.exposed(u.Unit, o) == nil:
		return bar("It has no enemy to shoot at")
	case o.again:
	case s.foesOf(u.Unit) != nil:
		return bar("It is in close combat")
	case o.overwatch && (u.Side == s.Active || u.isParked() || u.has(unwary) || u.has(army.SlowAndPurposeful)):
		return bar("It cannot fire Overwatch now")
	case !o.overwatch && (u.Side != s.Active || s.Phase != battle.Shooting):
		return bar("It is not its Shooting phase")
	case u.Moved == u.now && !o.overwatch:
		return bar("It has moved in this phase")
	}
	if u.Kits != nil && o.shots(u, nobody()) == nil {
		return bar("Nothing is left that it can fire")
	}
	return nil
}

// nobody is a target of which nothing is known.
func nobody() standing { return standing{Unit: &Unit{}} }

func (s *State) shoot(t table.Table, by, at standing, o orders) {
	byHand := by.Kits == nil
	s.Raise(t, shooting, func() ledger.Bearings { return nil }, append(o.doubts(by, at), ledger.SkipDice(&byHand))...)
	if o.distance == 0 && !o.overwatch && !byHand {
		o.distance = arms.AskDistance(t, by.Side, at.Name, o.reaches(by, at))
	}
	volleys, wounds, models := o.shots(by, at), at.WoundsLeft(), at.Standing()
	if !o.overwatch && !o.again {
		by.record(volleys)
	}
	switch {
	case byHand:
		enterWounds(t, by.Side, at)
	case volleys == nil:
		t.Tell(shooting, "It has no gun that can be fired at {target}.")
	default:
		s.fire(t, volleys, o.distance)
	}
	if o.overwatch || !at.Alive() || at.Type.HasHull() {
		return
	}
	at.Shot += models - at.Standing()
	if at.WoundsLeft() < wounds && slices.ContainsFunc(volleys, func(v volley) bool { return v.has(army.Pinning) }) &&
		!s.holds(t, at, 0, "{unit}: Pinning test") {
		at.SnapsUntil = s.snapsUntil(at.Side)
		t.Tell(morale, "{target} goes to ground: +1 cover, and no move and only Snap Shots in its next turn.")
	}
}

// doubts are the circumstances that would change the attack.
func (o *orders) doubts(by, at standing) (all []ledger.Circumstance) {
	hindered := !by.isSteady() && slices.ContainsFunc(o.shots(by, at), func(v volley) bool {
		return slices.Contains([]arms.Kind{arms.Heavy, arms.Salvo, arms.Ordnance}, v.weapon.Kind)
	})
	if !o.overwatch && (hindered || by.isParked()) {
		all = append(all, ledger.Circumstance{
			Option: table.Option{ID: "moved", Label: by.Name + " moved"}, So: &o.moved,
		})
	}
	if by.isParked() && !by.airborne() {
		all = append(all,
			ledger.Circumstance{Option: table.Option{ID: "cruised", Label: by.Name + ` moved over 6"`}, So: &o.cruised})
	}
	return all
}

func enterWounds(t table.Table, by table.Side, at standing) {
	at.bleed(t, "", at.fallingOrder(), t.Choose(table.Choice{
		Key: "wounds", Side: by, Label: "How many " + at.life() + "s does " + at.Name + " lose?", Most: at.WoundsLeft(),
		Fact: true,
	}))
}

// record notes who has fired what.
func (u *Unit) record(volleys []volley) {
	for _, v := range volleys {
		for _, m := range v.bearers {
			m.Fired++
		}
		if u.Fired = append(u.Fired, v.weapon.Name); v.has(army.OneUse) {
			u.Spent = append(u.Spent, v.weapon.Name)
		}
	}
}

// fire resolves one weapon after another.
func (s *State) fire(t table.Table, volleys []volley, distance int) {
	cover, at := 0, volleys[0].at
	if slices.ContainsFunc(volleys, volley.heedsCover) {
		cover = s.askCover(t, at)
	}
	for _, v := range volleys {
		if v.heedsCover() {
			v.cover = cover
		}
		// A distance that is only the gun's range leaves half of it in doubt.
		if near := 2*distance <= v.weapon.Range; distance > 0 && near && v.has(army.Melta) {
			v.close, v.told = true, true
		}
		s.resolveVolley(t, v)
	}
}

func (s *State) resolveVolley(t table.Table, v volley) {
	if t = t.Naming("attacker", v.weapon.Name).Naming("target", v.at.Name); v.at.Alive() {
		t.Tell(v.clause, "{attacker}: %v.", v.weapon)
		v.settle(t)
		s.land(t, v, v.count(t))
	}
}
