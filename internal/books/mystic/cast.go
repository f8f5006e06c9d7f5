package mystic

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// supposedUnderMarker is how many models advice expects a blast or template to cover, before it has been placed.
const supposedUnderMarker = 3

func spellID(spell convert.Spell) string { return words.Slug(spell.Name) }

func isAttack(spell convert.Spell) bool { return spell.Levels[0].Strength > 0 }

// onlyGrounds is a spell that needs no target, as it can take in every enemy flyer.
func onlyGrounds(spell convert.Spell) bool {
	return spell.GroundsFlyers && len(spell.Grants) == 0 && !spell.Panic
}

func (u *Unit) spells() []convert.Spell {
	if u.Psyker == nil {
		return nil
	}
	return u.Psyker.Spells
}

// handsFull is a lone model on foot, which has one shooting attack a turn: a weapon, or its psychic attacks.
func (u *Unit) handsFull() bool {
	return u.Size() == 1 && u.Kind == "" && u.Hull == nil && !u.Is(convert.MonstrousCreature)
}

func (s *State) castBar(u *Unit, spell convert.Spell) *fault.Error {
	switch outOfTurn := s.outOfTurn(u, battle.Shooting); {
	case outOfTurn != nil:
		return bar(outOfTurn.Message, "magic-level")
	case u.Standing(u.Master()) == 0:
		return bar("Its wizard is dead", "psychic-tests")
	case u.Pinned:
		return bar("It is pinned", "shooting")
	case s.MagicEnded:
		return bar("The magic phase has been ended", "ends-the-magic-phase")
	case slices.Contains(u.Done.Cast, spellID(spell)):
		return bar("Already attempted this turn", "magic-level")
	case len(u.Done.Cast) >= u.Casts:
		return bar("It has used its powers for this turn", "psychic-tests")
	case !isAttack(spell):
		return nil
	case u.handsFull() && len(u.Done.Fired) > 0:
		return bar("It has fired a weapon this turn", "psychic-tests")
	}
	return s.shootingBar(u)
}

// spellTargets are the units that a spell may be cast on.
func (s *State) spellTargets(u *Unit, spell convert.Spell) []*Unit {
	switch {
	case isAttack(spell):
		return s.shootable(u)
	case spell.Panic:
		return s.fielded(u.Side.Other())
	case onlyGrounds(spell):
		return s.Where(func(foe *Unit) bool { return foe.Side != u.Side && foe.Alive() && foe.Flies() })
	}
	return append(s.fielded(u.Side), s.fielded(u.Side.Other())...)
}

// defenders are the enemies who could stop a power.
func (s *State) defenders(u *Unit) []*Unit {
	return s.Where(func(foe *Unit) bool {
		return foe.Side != u.Side && foe.onTable() && foe.Standing(foe.Master()) > 0 &&
			(foe.DispelScrolls > 0 || foe.Has(convert.PsychicHood))
	})
}

var (
	spellField  = form.Choice("spell", "Spell")
	targetField = form.Choice("target", "Target")
)

var castAction = unitAction("cast", "Cast a spell", func(f *form.Form, s *State, u *Unit) deed {
	c := casting{State: s, caster: u}
	id := spellField.With(form.Options(u.spells(), func(spell convert.Spell) form.Option {
		return form.Labelled(spellID(spell), spell.Name)
	})...).Ask(f)
	c.spell = battle.First(u.spells(), func(spell convert.Spell) bool { return spellID(spell) == id })
	if c.spell.Levels != nil {
		c.askFacts(f)
	}
	return c.cast
})

// casting is one attempt at a spell.
type casting struct {
	*State
	caster *Unit
	spell  convert.Spell
	// target may be nil.
	target  *Unit
	shelter shelter
	// inRange are the enemies whose hoods and scrolls can reach the caster.
	inRange  []*Unit
	shadow   bool
	modifier int
}

func (c *casting) askFacts(f *form.Form) {
	spell, target := c.spell, c.UnitIn(targetField, c.spellTargets(c.caster, c.spell))
	switch {
	case onlyGrounds(spell) && !isAttack(spell):
		target = target.OrNone().Explained("Leave it out to ground every enemy flyer.")
	case !isAttack(spell) && !spell.Panic && len(spell.Grants) == 0:
		target = target.OrNone()
	}
	if c.target = target.Ask(f); isAttack(spell) {
		first := spell.Levels[0]
		c.shelter = askShelter(f, c.target, spell.Area == convert.Template || first.IgnoresCover, first.Melta)
	}
	castsShadow := func(foe *Unit) bool { return foe.Has(troops.ShadowInTheWarp) }
	if slices.ContainsFunc(c.fielded(c.caster.Side.Other()), castsShadow) {
		c.shadow = form.YesNo("shadow", `Within 12" of Shadow in the Warp`).Ask(f)
	}
	if defenders := c.defenders(c.caster); len(defenders) > 0 {
		label := fmt.Sprintf(`Hoods and scrolls more than %d" away`, convert.DispelScrollRange)
		far := form.Choices("out-of-range", label, c.UnitOptions(defenders)...).Fold().Ask(f)
		c.inRange = battle.Where(defenders, func(foe *Unit) bool { return !slices.Contains(far, foe.ID) })
	}
	c.modifier = form.Number("modifier", "Another modifier to cast", -9, 9).Or(0).Fold().Ask(f)
}

func (c casting) cast(p *play) error {
	u, spell := c.caster, c.spell
	if bar := cmp.Or(c.castBar(u, spell), c.targetBar()); bar != nil {
		return bar.Prefaced("%s cannot cast %s", u.Name, spell.Name)
	}
	if p.Title = u.Name + " casts " + spell.Name; c.target != nil {
		p.Title += " on " + c.target.Name
	}
	t := p.Naming("psyker", u.Name).Naming("attacker", spell.Name).Naming("spell", spell.Name)
	plan := c.plan()
	attempt := plan.Cast(t)
	u.Done.Cast, u.Done.Blasted = append(u.Done.Cast, spellID(spell)), u.Done.Blasted || isAttack(spell)
	if c.keep(t, plan.Now); attempt.Works {
		c.takeEffect(t, spell.Levels[attempt.Level])
	}
	// Perils comes off last, as the power works even if it kills its caster.
	if attempt.Wounded {
		u.sufferPerils(t)
	}
	return nil
}

func (c casting) targetBar() *fault.Error {
	if slices.Contains(c.spell.Grants, convert.MovesAsJumpInfantry) && c.target != nil && !c.target.ManSized {
		return bar(c.target.Name+" is not normal-sized infantry", "named-spells")
	}
	return nil
}

func (u *Unit) asCaster() *magic.Caster {
	return &magic.Caster{
		Ld: u.Psyker.Ld, Bonus: u.Psyker.CastBonus, Invulnerable: u.Master().Invulnerable,
		Dice: u.Done.Dice, Fresh: len(u.Done.Cast) == 0,
	}
}

// donors hold power dice that they cannot use themselves.
func (s *State) donors(side table.Side) []*Unit {
	return s.Where(func(u *Unit) bool { return u.Side == side && u.onTable() && u.Psyker == nil && u.Done.Dice > 0 })
}

// stock is the dice and scrolls that bear on this cast, as they stand.
func (c casting) stock() magic.Moment {
	now := magic.Moment{Held: c.caster.Done.Dice}
	for _, donor := range c.donors(c.caster.Side) {
		now.Spare += donor.Done.Dice
	}
	for _, foe := range c.inRange {
		now.Scrolls += foe.DispelScrolls
	}
	return now
}

// keep takes on the dice and scrolls that a plan has come to.
func (c casting) keep(t table.Table, left magic.Moment) {
	was := c.stock()
	c.caster.Done.Dice = left.Held
	for _, donor := range c.donors(c.caster.Side) {
		given := min(donor.Done.Dice, was.Spare-left.Spare)
		donor.Done.Dice, was.Spare = donor.Done.Dice-given, was.Spare-given
	}
	if left.Scrolls < was.Scrolls {
		question := table.Choice{Key: "scroll-bearer", Side: c.caster.Side.Other(), Label: "Whose scroll was it?"}
		bearer, _ := c.Choose(t, question,
			battle.Where(c.inRange, func(foe *Unit) bool { return foe.DispelScrolls > 0 }))
		bearer.DispelScrolls--
	}
}

// plan is this spell, and then all that the side could still cast, at the same target and against the same defences.
func (c casting) plan() *magic.Plan {
	var hoods []magic.Hood
	for _, foe := range c.inRange {
		if foe.Has(convert.PsychicHood) {
			hoods = append(hoods, magic.Hood{ID: foe.ID, Name: foe.Name, Ld: foe.Ld()})
		}
	}
	var powers []magic.Power
	others := c.Where(func(u *Unit) bool { return u != c.caster && u.Psyker != nil })
	for _, u := range append([]*Unit{c.caster}, others...) {
		caster, spells := u.asCaster(), slices.DeleteFunc(slices.Clone(u.spells()), func(spell convert.Spell) bool {
			return c.castBar(u, spell) != nil || u == c.caster && spell.Name == c.spell.Name
		})
		if u == c.caster {
			caster.Bonus, caster.Shadow = caster.Bonus+c.modifier, c.shadow
			spells = append([]convert.Spell{c.spell}, spells...)
		}
		for _, spell := range spells[:max(0, min(len(spells), u.Casts-len(u.Done.Cast)))] {
			powers = append(powers, c.power(u, caster, spell))
		}
	}
	return magic.NewPlan(c.caster.Side, powers, hoods, c.stock())
}

func (c casting) power(u *Unit, caster *magic.Caster, spell convert.Spell) magic.Power {
	power := magic.Power{Caster: caster, EndsPhase: spell.EndsMagicPhase}
	for _, level := range spell.Levels {
		cast := magic.Level{CastingValue: level.CastingValue, Label: level.Profile}
		if isAttack(spell) && isAttack(c.spell) {
			attack, squad, health := c.attack(u, spell, level), c.target.Squad(), c.target.Health()
			rate := troops.Amount(level.Hits)
			cast.Harm = func(t table.Table) int {
				hits := min(supposedUnderMarker, squad.Models(health))
				if spell.Area == "" {
					hits = rate.Roll(t, spellHits(attack.Side))
				}
				return health.Total() - squad.Shoot(t, health, attack, hits).Total()
			}
		}
		power.Levels = append(power.Levels, cast)
	}
	return power
}

func spellHits(side table.Side) table.Roll {
	return table.Roll{Key: "spell-hits", Side: side, Label: "{spell}: how many"}
}

func (c casting) attack(u *Unit, spell convert.Spell, level convert.SpellLevel) fight.Attack {
	a := fight.Attack{
		Side: u.Side, Strength: level.Strength, AP: level.AP, Becomes: troops.Amount(spell.Wounds), Magical: true,
		Fiery: spell.Flaming,
	}
	if level.CastingValue > 0 {
		// Its Ld may have changed since the list was converted.
		a.Strength = convert.MagicStrength(level.OwnStrength, u.Psyker.Ld, 0)
	}
	if spell.MagicMissile && spell.Area == "" {
		a.Hit = attack.Shooting(u.Master().Stats.BS, false)
	}
	c.shelter.apply(&a, level.IgnoresCover || spell.Area == convert.Template, level.Melta)
	return a
}

func (u *Unit) sufferPerils(t table.Table) {
	if u.Hull != nil {
		t.Tell("perils-of-the-warp", "{psyker} has no Wounds, so agree what Perils does and enter it as a correction.")
		return
	}
	wizard := u.Master()
	wizard.Hurt(1)
	u.Keep(u.Health())
	if wizard.Left() == 0 {
		t.Tell("perils-of-the-warp", "Perils kills {psyker}.")
	} else {
		t.Tell("perils-of-the-warp", "Perils costs {psyker} a wound.")
	}
}
