package bigfaq

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Firing is some models of a unit's kit that have fired one of its arms in this turn.
type Firing struct {
	Unit   string `json:"unit"`
	Kit    int    `json:"kit"`
	Arm    int    `json:"arm"`
	Models int    `json:"models"`
}

var (
	weaponField   = form.Choice("weapon", "Weapon").OrNone()
	distanceField = form.Number("distance", "Distance in inches", 1, 360)
	coverField    = form.YesNo("cover", "The target is in cover")
	againField    = form.YesNo("again", "A rule lets it do so again, or out of turn").Fold()
	toHitField    = form.Number("hit-modifier", "Another modifier to hit", -6, 6).Or(0)
)

// askAttack asks who attacks, whom, and with what. A target that is left out is asked for, with the odds.
func (s *State) askAttack(f *form.Form, occasion effect.Only) (by, at *Unit, o orders) {
	if by = s.AskUnit(f, (*Unit).Present); by == nil {
		return nil, nil, o
	}
	at = s.UnitIn(targetField, s.foes(by)).OrNone().Explained("Left out, you are shown the odds against each.").Ask(f)
	o = orders{occasion: occasion, Done: s.Used.Done[by.ID]}
	o.weapon = weaponField.With(by.weaponOptions(occasion == effect.Shooting)...).Explained("Left out, its best.").
		Ask(f)
	return by, at, o
}

func askModels(f *form.Form, label string) int {
	return form.Number("models", label, 1, 99).Explained("Left out, all that can.").AskOr(f, 0)
}

var shootAction = action{
	Name: "shoot", Title: "Shoot", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		by, at, o := s.askAttack(f, effect.Shooting)
		o.distance, o.models, o.cover = distanceField.AskOr(f, 0), askModels(f, "Models that fire"), coverField.Ask(f)
		o.Moved = form.YesNo("moved", "It moved").Ask(f) || o.Moved
		o.Advanced = form.YesNo("advanced", "It Advanced").Ask(f) || o.Advanced
		o.modifier, o.overwatch = toHitField.Fold().Ask(f), form.YesNo("overwatch", "This is Overwatch").Fold().Ask(f)
		o.again = againField.Ask(f)
		return func(p *play) error {
			if bar := s.barToShooting(by, o); bar != nil {
				return bar.Prefaced("%s cannot shoot", by.Name)
			}
			if p.Title = by.Name + " shoots"; !o.overwatch && !o.again {
				s.enter(p.Table, battle.Shooting)
			}
			if at, o = s.pickTarget(p.Table, by, at, o); at != nil {
				p.Title += " at " + at.Name
				s.shoot(p.Table, by, at, o)
			}
			return nil
		}
	},
}

func (s *State) barToShooting(u *Unit, o orders) *fault.Error {
	switch foes := s.foes(u); {
	case foes == nil:
		return fault.New("No enemy is on the table").Fix("Load the enemy's list")
	case u.Side != s.Active && !o.overwatch && !o.again:
		return fault.New("Not this army's turn").Under(shootingClause).
			Fix("Say if it is Overwatch, or a rule allows it")
	case u.Weapons != nil && s.unarmed(u, o):
		return fault.New("Nothing is left that it can fire").Under(shootingClause).
			Fix("Check the range, or say that a rule lets it shoot again")
	}
	return nil
}

// unarmed reports whether the orders leave no gun to fire, at any target.
func (s *State) unarmed(u *Unit, o orders) bool { return s.clash(u, newUnit(""), o).shots() == nil }

// pickTarget holds Characters to their rule. It gives nil if no target is left.
func (s *State) pickTarget(t table.Table, by, named *Unit, o orders) (*Unit, orders) {
	sniping := o
	sniping.sniping = true
	for among := s.foes(by); among != nil; {
		at := named
		if at == nil {
			at = s.aim(t, by, among, o)
		}
		snipers, all := len(s.clash(by, at, sniping).shots()), len(s.clash(by, at, o).shots())
		exposed := !at.hides() && (at.sizeKnown() || at.Headcount() > 1)
		if o.overwatch || exposed || snipers == all && all > 0 ||
			mayShoot(t.Naming("target", at.Name), at, s.otherCharacters(at)) {
			return at, o
		}
		if snipers > 0 {
			t.Tell(targetingCharacters, "Only its weapons that pick out Characters fire.")
			return at, sniping
		}
		among = battle.Where(among, func(u *Unit) bool { return u != at && named == nil })
	}
	return nil, o
}

func (s *State) shoot(t table.Table, by, at *Unit, o orders) {
	if o.distance == 0 {
		o.distance = arms.AskDistance(t, by.Side, at.Name, s.clash(by, at, o).reaches())
	}
	for _, v := range s.strike(t, by, at, o) {
		if v.own.grant(almanac.FiresOnce) {
			by.Spent = append(by.Spent, v.weapon.Name)
		}
		if !o.overwatch && !o.again {
			s.Used.Fired = append(s.Used.Fired, v.firings...)
		}
	}
}

// reaches are the distances at which the attack changes.
func (c *clash) reaches() (inches []int) {
	for _, v := range c.shots() {
		for _, mode := range c.by.Kits[v.firings[0].Kit].Arms[v.firings[0].Arm].Modes {
			w := c.by.Weapons[mode]
			waits := func(b ledger.Bearing) bool { return b.While == effect.Close && words.Same(b.Rule, w.Name) }
			if c.weapon != "" && w.Name != v.weapon.Name {
				continue
			}
			if inches = append(inches, w.Range); w.Kind == arms.RapidFire || slices.ContainsFunc(c.mine, waits) {
				inches = append(inches, w.Range/2)
			}
		}
	}
	return inches
}

// shots are those of the named weapon. With none, a model fires all its guns, or if it has only pistols, those.
func (c *clash) shots() (all []*volley) {
	room := cmp.Or(c.models, unlimited)
	for _, b := range c.by.bands() {
		hasGun := slices.ContainsFunc(b.Arms, func(arm army.Arm) bool {
			return c.by.Class(arm) == "" && c.by.Weapons[arm.Modes[0]].Kind != ""
		})
		firing := 0
		for i, arm := range b.Arms {
			class := c.by.Class(arm)
			models := min(room, c.free(b, i))
			if class == arms.Melee || models <= 0 ||
				c.weapon == "" && class != "" && (hasGun || class == arms.Grenade) {
				continue
			}
			v := c.bestMode(arm, b.Line)
			if v == nil {
				continue
			}
			if class == arms.Grenade {
				models, room, arm.Copies = 1, 1, 1
			}
			v.models, v.firings = models, []Firing{{c.by.ID, b.kit, i, models}}
			v.add(c.rate(v).Times(models * arm.Copies))
			all, firing = append(all, v), max(firing, models)
		}
		room -= firing
	}
	return all
}

// free is how many of a band have yet to fire an arm, and have fired nothing of another class.
func (c *clash) free(b band, arm int) int {
	if c.overwatch || c.again {
		return b.Count
	}
	class, fired, busy := c.by.Class(b.Arms[arm]), map[int]int{}, map[arms.Kind]int{}
	for _, f := range battle.Where(c.s.Used.Fired, func(f Firing) bool { return f.Unit == c.by.ID }) {
		if f.Kit >= len(c.by.Kits) || f.Arm >= len(c.by.Kits[f.Kit].Arms) {
			continue
		}
		other := c.by.Class(c.by.Kits[f.Kit].Arms[f.Arm])
		if class == arms.Grenade && other == class {
			return 0
		}
		if f.Kit == b.kit {
			if fired[f.Arm] += f.Models; other != class {
				busy[other] = max(busy[other], fired[f.Arm])
			}
		}
	}
	return b.Count - fired[arm] - busy[""] - busy[arms.Pistol] - busy[arms.Grenade]
}

// rate is the shots of one gun.
func (c *clash) rate(v *volley) battle.Amount {
	shots := v.attacking().set(effect.Shots, v.weapon.Shots)
	if shots.Plus += v.attacking().bonus(effect.Shots); v.weapon.Kind == arms.RapidFire && c.isClose(v.weapon) {
		shots = shots.Times(2)
	}
	if v.attacking().where(effect.Double, effect.Shots) != nil {
		return shots.Times(2)
	}
	return shots
}

// bestMode is the named one, or else the most promising that cannot harm its bearer. It is nil if none can fire.
func (c *clash) bestMode(arm army.Arm, line army.Line) *volley {
	var modes []*volley
	for _, mode := range arm.Modes {
		w := c.by.Weapons[mode]
		if w.Kind == "" || c.weapon != "" && words.Slug(w.Name) != c.weapon || c.distance > w.Range && w.Range > 0 {
			continue
		}
		v := c.volley(w, line, arm.Copies > 1)
		saved := v.own.grant(almanac.FiresOnce) &&
			(c.weapon == "" && !c.everything || slices.Contains(c.by.Spent, w.Name))
		if v.canBeMade() && !saved && (!c.Advanced || c.overwatch || v.weapon.Kind == arms.Assault) &&
			(!c.sniping || v.attacking().grant(almanac.PicksCharacters)) {
			modes = append(modes, v)
		}
	}
	if len(modes) < 2 {
		return cmp.Or(append(modes, nil)...)
	}
	safe := func(v *volley) int {
		return odds.OneIf(!slices.ContainsFunc(v.own, func(e effect.Effect) bool { return e.Who == effect.Bearer }))
	}
	return slices.MaxFunc(modes, func(a, b *volley) int {
		return cmp.Or(safe(a)-safe(b), cmp.Compare(c.promise(a)*c.rate(a).Mean(), c.promise(b)*c.rate(b).Mean()))
	})
}
