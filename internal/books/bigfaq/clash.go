package bigfaq

import (
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file projects one unit's attacks on another onto exchanges. Play, advice and the odds all start here.

// orders are what the player has said of an attack.
type orders struct {
	// occasion is Shooting or Fight.
	occasion effect.Only
	// weapon is a slug, or "" for whichever are best. models is how many attack, or 0 for all.
	weapon string
	models int
	// distance is 0 if it is not known. Every gun is then in range, and beyond half of it unless the attack is close.
	distance, modifier int
	close, cover       bool
	overwatch, again   bool
	// alone leaves out every weapon but the named one, and everything fires even those that fire once.
	alone, everything bool
	// sniping keeps only the weapons that pick out Characters.
	sniping bool
	Done
}

// clash is an attack with its target.
type clash struct {
	orders
	s            *State
	by, at       *Unit
	mine, theirs ledger.Bearings
	target       army.Line
	victim       attack.Victim
	// shields are its ways to ignore a wound, and a mortal one.
	shields [2]Ignore
}

func (s *State) clash(by, at *Unit, o orders) *clash {
	c := &clash{orders: o, s: s, by: by, at: at, target: at.defence(), victim: at.victim()}
	c.mine = s.On(by).During(o.occasion).Where(func(b ledger.Bearing) bool {
		return b.Meets(c.targetIs) && !slices.Contains(defensive, b.To) && bearsOnAttacks(b) &&
			(b.To != effect.Overwatch || o.overwatch)
	})
	c.theirs = s.On(at).During(o.occasion).Where(func(b ledger.Bearing) bool {
		guards := b.Do == effect.Ignore || b.Text == almanac.InCover || b.Text == almanac.NoCover
		return (guards || slices.Contains(defensive, b.To)) && !at.isWeapon(b.Rule)
	})
	ignores := s.ignores(at)
	c.shields[0], _ = bestIgnore(ignores, anyWound)
	c.shields[1], _ = bestIgnore(ignores, effect.Mortal)
	c.victim.Ignore, c.victim.IgnoreMortal = c.shields[0].Roll, c.shields[1].Roll
	return c
}

var (
	defensive = []effect.Number{
		effect.Toughness, effect.Save, effect.Invulnerable, effect.HitAgainst, effect.WoundAgainst, effect.Damage,
		effect.Cover,
	}
	offensive = []effect.Number{
		effect.WeaponSkill, effect.BallisticSkill, effect.Strength, effect.Attacks, effect.Hit, effect.Wound, effect.AP,
		effect.WeaponDamage, effect.LeastDamage, effect.Shots, effect.Hits, effect.HitRolls, effect.MostAttacks,
		effect.Overwatch,
	}
)

func bearsOnAttacks(b ledger.Bearing) bool {
	return slices.Contains(offensive, b.To) || b.IsTriggered() ||
		b.Do == effect.Grant && slices.Contains(almanac.AttackTraits, b.Text)
}

func (c *clash) targetIs(keyword string) bool {
	switch keyword {
	case almanac.WellArmoured:
		return 0 < c.target.Save && c.target.Save <= 3
	case almanac.FiveOrMore:
		return c.at.Standing() >= 5
	}
	return c.at.Is(keyword)
}

func (c *clash) isClose(w army.Weapon) bool {
	return c.close || 0 < c.distance && 2*c.distance <= w.Range
}

// bearing keeps what holds for one weapon: its own rule, and the rest.
func (c *clash) bearing(w army.Weapon, paired bool) (own, mine, theirs ledger.Bearings) {
	so := map[effect.Circumstance]bool{
		"": true, effect.OnAnyOne: true, effect.Charging: c.Charged, effect.Engaged: c.Charged || c.Met,
		effect.Close: c.isClose(w), effect.Still: !c.Moved && !c.Advanced, effect.Paired: paired,
	}
	for _, b := range c.mine {
		switch {
		case !b.Holds() || !so[b.While]:
		case words.Same(b.Rule, w.Name):
			own = append(own, b)
		case b.Passing || !c.by.isWeapon(b.Rule):
			mine = append(mine, b)
		}
	}
	attackerIs := func(keyword string) bool {
		return keyword == almanac.SingleDamage && w.Damage == battle.Amount{Plus: 1} || c.by.Is(keyword)
	}
	return own, mine, c.theirs.Where(func(b ledger.Bearing) bool { return b.Holds() && b.Meets(attackerIs) })
}

// volley is like attacks with one weapon.
type volley struct {
	exchange
	// attacks are added up. Each is of dice with other faces.
	attacks []battle.Amount
	models  int
	// firings say who makes them, and rules names what has a say in them.
	firings []Firing
	rules   []string
}

func (c *clash) volley(w army.Weapon, line army.Line, paired bool) *volley {
	own, mine, theirs := c.bearing(w, paired)
	v := &volley{exchange: exchange{
		side: c.by.Side, weapon: w, attacker: line, target: c.target, own: times(own), mine: times(mine),
		theirs: times(theirs), modifier: c.modifier, cover: c.cover, overwatch: c.overwatch,
	}, rules: slices.Concat(mine, theirs).Rules()}
	if all := v.attacking(); c.by.Is("Vehicle") && all.grant(almanac.AssaultOnVehicles) {
		v.weapon.Kind = arms.Assault
	}
	switch all := v.attacking(); {
	case v.weapon.Kind == arms.Heavy && c.Moved && !all.grant(almanac.MovesAndFires),
		v.weapon.Kind == arms.Assault && c.Advanced && !all.grant(almanac.AdvancesAndFires):
		v.modifier--
	}
	return v
}

// times gives the effects, each as many times over as it holds.
func times(all ledger.Bearings) (held effects) {
	for _, b := range all {
		b.By *= b.Times
		held = append(held, b.Effect)
	}
	return held
}

// canBeMade is false if the model lacks the skill, or the weapon a way to wound.
func (v *volley) canBeMade() bool {
	skill := v.attacker.BS
	if v.weapon.Kind == arms.Melee {
		skill = v.attacker.WS
	}
	return (skill > 0 || v.own.grant(almanac.HitsAutomatically)) &&
		(v.weapon.HasStrength() || v.own.where(effect.Set, effect.Wound) != nil)
}

func (v *volley) add(attacks battle.Amount) {
	i := slices.IndexFunc(v.attacks, func(a battle.Amount) bool {
		return a.Faces == attacks.Faces || a.Dice == 0 || attacks.Dice == 0
	})
	if i < 0 {
		v.attacks = append(v.attacks, attacks)
		return
	}
	sum := &v.attacks[i]
	sum.Dice, sum.Faces, sum.Plus = sum.Dice+attacks.Dice, max(sum.Faces, attacks.Faces), sum.Plus+attacks.Plus
}

func (v *volley) hitRolls() battle.Amount {
	return v.attacking().set(effect.HitRolls, battle.Amount{Plus: 1})
}

// promise is roughly the worth of one attack.
func (c *clash) promise(v *volley) float64 {
	x := v.exchange
	x.weapon.Strength = battle.Amount{Plus: int(x.weapon.Strength.Mean())}
	x.weapon.AP = battle.Amount{Plus: int(x.weapon.AP.Mean())}
	if c.victim.Wounds() == 0 || c.target.T == 0 {
		return float64(x.strength())
	}
	return x.needs().Promise(c.victim) * v.hitRolls().Mean()
}

// gather puts volleys that need the same dice into one handful.
func gather(all []*volley) (gathered []*volley) {
	for _, v := range all {
		like := battle.First(gathered, func(other *volley) bool {
			return other.weapon == v.weapon && other.needs() == v.needs()
		})
		if like == nil {
			gathered = append(gathered, v)
			continue
		}
		for _, attacks := range v.attacks {
			like.add(attacks)
		}
		like.models, like.firings = like.models+v.models, append(like.firings, v.firings...)
	}
	return gathered
}

func (c *clash) volleys() []*volley {
	if c.occasion == effect.Fight {
		return gather(c.blows())
	}
	return gather(c.shots())
}

// outcome is the wounds that some volleys take, and in play, how many dice of each overheated.
type outcome struct {
	lost       int
	overheated []int
}

// resolve rolls some volleys against a unit, one weapon after another.
func resolve(t table.Table, volleys []*volley, victim attack.Victim, buy attack.Reroller) (end outcome) {
	end.overheated = make([]int, len(volleys))
	var runs []table.Run
	for i, v := range volleys {
		t := t.Naming("weapon", v.weapon.Name)
		roll := table.Roll{Key: "strength", Side: v.side, Label: "{weapon}: Strength", Clause: attacksClause}
		r := &readied{volley: v, buy: buy, strength: v.weapon.Strength.Roll(t, roll)}
		roll.Key, roll.Label = "ap", "{weapon}: AP"
		r.ap = v.weapon.AP.Roll(t, roll)
		runs = append(runs, table.Run{
			Count: func(t table.Table) int {
				if t.Telling() && end.lost == victim.Wounds() {
					return 0
				}
				x, needs := r.settle()
				return v.count(t.Naming("weapon", v.weapon.Name), x, *needs)
			},
			Trials: func(t table.Table, lost, attacks int) int {
				_, needs := r.settle()
				end.lost, end.overheated[i] = needs.Harm(t.Naming("attacker", v.weapon.Name), attacks, victim, lost)
				return end.lost
			},
		})
	}
	end.lost = t.Accumulate(0, runs...)
	return end
}

// readied is a volley whose Strength and AP have been rolled.
type readied struct {
	*volley
	strength, ap int
	buy          attack.Reroller
	settled      *exchange
	rolls        *attack.Needs
}

// settle works out what its dice need when that is first wanted. Odds replay an attack for each of its results, and
// then it never is.
func (r *readied) settle() (*exchange, *attack.Needs) {
	if r.settled == nil {
		r.settled = new(r.exchange)
		r.settled.weapon.Strength, r.settled.weapon.AP = battle.Amount{Plus: r.strength}, battle.Amount{Plus: r.ap}
		r.rolls = new(r.settled.needs())
		r.rolls.Buy = r.buy
	}
	return r.settled, r.rolls
}

func (v *volley) count(t table.Table, x *exchange, needs attack.Needs) (attacks int) {
	roll := table.Roll{Key: "attacks", Side: v.side, Label: "{weapon}: number of attacks", Clause: attacksClause}
	for _, some := range v.attacks {
		attacks += some.Roll(t, roll)
	}
	roll.Key, roll.Label = "hit-rolls", "{weapon}: number of hit rolls"
	if attacks = v.hitRolls().Times(attacks).Roll(t, roll); t.Telling() {
		t.Tell(attacksClause, "{weapon}: %s, %s.", words.Count(attacks, "attack"), v.working(x, needs))
	}
	return attacks
}

// tolls are what advice shows of an attack. It aims for the points, so that a tank and a squad can be compared.
var tolls = []odds.Measure{
	{Name: "points", Label: "Points taken"}, {Name: "casualties", Label: "Models slain"},
	{Name: "wounds", Label: "Wounds"}, {Name: "destroyed", Label: "Destroyed", YesNo: true},
}

// foresee rolls the attack with nothing asked and nothing changed.
func (c *clash) foresee(t table.Table) odds.Tally {
	if !c.at.canBeRolledFor() {
		return odds.Tally{}
	}
	lost, full := resolve(t, c.volleys(), c.victim, nil).lost, c.at.FullWounds()
	points := (2*c.at.worth()*lost + full) / (2 * full)
	return odds.Tally{points, c.victim.Slain(lost), lost, odds.OneIf(lost == c.victim.Wounds())}
}
