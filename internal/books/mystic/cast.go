package mystic

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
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

func (u *Unit) spell(id string) (convert.Spell, bool) {
	if i := slices.IndexFunc(u.spells(), func(spell convert.Spell) bool { return spellID(spell) == id }); i >= 0 {
		return u.spells()[i], true
	}
	return convert.Spell{}, false
}

// handsFull is a lone model on foot, which has one shooting attack a turn: a weapon, or its psychic attacks.
func (u *Unit) handsFull() bool {
	return u.Size() == 1 && u.Kind == "" && u.Hull == nil && !u.Is(convert.MonstrousCreature)
}

func (s *State) castBar(u *Unit, spell convert.Spell) bar {
	switch outOfTurn := s.outOfTurn(u, Shooting); {
	case outOfTurn.why != "":
		return bar{outOfTurn.why, "magic-level"}
	case u.Standing(u.Master()) == 0:
		return bar{"Its wizard is dead", "psychic-tests"}
	case u.Pinned:
		return bar{"It is pinned", "shooting"}
	case s.MagicEnded:
		return bar{"The magic phase has been ended", "ends-the-magic-phase"}
	case slices.Contains(u.Turn.Cast, spellID(spell)):
		return bar{"Already attempted this turn", "magic-level"}
	case len(u.Turn.Cast) >= u.Casts:
		return bar{"It has used its powers for this turn", "psychic-tests"}
	case !isAttack(spell):
		return bar{}
	case u.handsFull() && len(u.Turn.Fired) > 0:
		return bar{"It has fired a weapon this turn", "psychic-tests"}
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
		return s.where(func(foe *Unit) bool { return foe.Side != u.Side && foe.Alive() && foe.Flies() })
	}
	return append(s.fielded(u.Side), s.fielded(u.Side.Other())...)
}

// defenders are the enemies who could stop a power.
func (s *State) defenders(u *Unit) []*Unit {
	return s.where(func(foe *Unit) bool {
		return foe.Side != u.Side && foe.onTable() && foe.Standing(foe.Master()) > 0 && (foe.DispelScrolls > 0 || foe.Has(convert.PsychicHood))
	})
}

func castFields(s *State, u *Unit, known form.Values) []form.Field {
	var spells []form.Option
	for _, spell := range u.spells() {
		spells = append(spells, form.Option{ID: spellID(spell), Label: spell.Name})
	}
	fields := []form.Field{form.Choice("spell", "Spell", spells...)}
	spell, ok := u.spell(known.Text("spell"))
	if !ok {
		return fields
	}
	target := form.Choice("target", "Target", unitOptions(s.spellTargets(u, spell))...)
	switch {
	case isAttack(spell):
		fields = append(append(fields, target), shelterFields(s.find(known.Text("target")), spell.Area == convert.Template || spell.Levels[0].IgnoresCover, spell.Levels[0].Melta)...)
	case onlyGrounds(spell):
		fields = append(fields, target.Or("").Explained("Leave it out to ground every enemy flyer."))
	case spell.Panic || len(spell.Grants) > 0:
		fields = append(fields, target)
	default:
		fields = append(fields, target.Or(""))
	}
	if slices.ContainsFunc(s.fielded(u.Side.Other()), func(foe *Unit) bool { return foe.Has(troops.ShadowInTheWarp) }) {
		fields = append(fields, form.YesNo("shadow", `Within 12" of Shadow in the Warp`))
	}
	if defenders := s.defenders(u); len(defenders) > 0 {
		label := fmt.Sprintf(`Hoods and scrolls more than %d" away`, convert.DispelScrollRange)
		fields = append(fields, form.Choices("out-of-range", label, unitOptions(defenders)...).Fold())
	}
	return append(fields, form.Number("modifier", "Another modifier to cast", -9, 9).Or(0).Fold())
}

var castAction = action{Name: "cast", Title: "Cast a spell", Fields: forUnit(castFields), Run: byOwner(func(p *play, u *Unit) error {
	s := p.State
	spell, _ := u.spell(p.Args.Text("spell"))
	c := casting{s, u, spell, s.find(p.Args.Text("target")), p.Args}
	if err := cmp.Or(s.castBar(u, spell), c.targetBar()).refuse(u, "cast "+spell.Name); err != nil {
		return err
	}
	if p.Title = u.Name + " casts " + spell.Name; c.target != nil {
		p.Title += " on " + c.target.Name
	}
	t := p.Naming("psyker", u.Name).Naming("attacker", spell.Name).Naming("spell", spell.Name)
	attempt := c.phase().Cast(t)
	c.pay(t, attempt)
	if attempt.Works {
		c.takeEffect(t, spell.Levels[attempt.Level])
	}
	// Perils comes off last, as the power works even if it kills its caster.
	if attempt.Wounded {
		u.sufferPerils(t)
	}
	return nil
})}

// casting is one attempt at a spell.
type casting struct {
	*State
	caster *Unit
	spell  convert.Spell
	// target may be nil.
	target *Unit
	args   form.Values
}

func (c casting) targetBar() bar {
	if slices.Contains(c.spell.Grants, convert.MovesAsJumpInfantry) && c.target != nil && !c.target.ManSized {
		return bar{c.target.Name + " is not normal-sized infantry", "named-spells"}
	}
	return bar{}
}

func (u *Unit) asCaster() *magic.Caster {
	return &magic.Caster{
		Ld: u.Psyker.Ld, Bonus: u.Psyker.CastBonus, Invulnerable: u.Master().Invulnerable,
		Dice: u.Turn.Dice, Fresh: len(u.Turn.Cast) == 0,
	}
}

// donors hold power dice that they cannot use themselves.
func (s *State) donors(side table.Side) []*Unit {
	return s.where(func(u *Unit) bool { return u.Side == side && u.onTable() && u.Psyker == nil && u.Turn.Dice > 0 })
}

func (c casting) inRange() []*Unit {
	return slices.DeleteFunc(c.defenders(c.caster), func(foe *Unit) bool { return slices.Contains(c.args.List("out-of-range"), foe.ID) })
}

// phase is this spell, and then all that the side could still cast, at the same target and against the same defences.
func (c casting) phase() *magic.Phase {
	phase := &magic.Phase{Side: c.caster.Side}
	for _, donor := range c.donors(c.caster.Side) {
		phase.Spare += donor.Turn.Dice
	}
	for _, foe := range c.inRange() {
		if phase.Scrolls += foe.DispelScrolls; foe.Has(convert.PsychicHood) {
			phase.Hoods = append(phase.Hoods, magic.Hood{ID: foe.ID, Name: foe.Name, Ld: foe.Ld()})
		}
	}
	others := c.where(func(u *Unit) bool { return u != c.caster && u.Psyker != nil })
	for _, u := range append([]*Unit{c.caster}, others...) {
		caster, spells := u.asCaster(), slices.DeleteFunc(slices.Clone(u.spells()), func(spell convert.Spell) bool {
			return c.castBar(u, spell).why != "" || u == c.caster && spell.Name == c.spell.Name
		})
		if u == c.caster {
			caster.Bonus, caster.Shadow, spells = caster.Bonus+c.args.Int("modifier"), c.args.Bool("shadow"), append([]convert.Spell{c.spell}, spells...)
		}
		for _, spell := range spells[:max(0, min(len(spells), u.Casts-len(u.Turn.Cast)))] {
			phase.Powers = append(phase.Powers, c.power(u, caster, spell))
		}
	}
	return phase
}

func (c casting) power(u *Unit, caster *magic.Caster, spell convert.Spell) magic.Power {
	power := magic.Power{Caster: caster, EndsPhase: spell.EndsMagicPhase}
	for _, level := range spell.Levels {
		cast := magic.Level{CastingValue: level.CastingValue, Label: level.Profile}
		if isAttack(spell) && isAttack(c.spell) {
			attack, squad, health := c.attack(u, spell, level), c.target.Squad(), c.target.Health()
			cast.Harm = func(t table.Table) int {
				hits := min(supposedUnderMarker, squad.Models(health))
				if spell.Area == "" {
					hits = rollSpellHits(t, attack.Side, level)
				}
				return health.Total() - squad.Shoot(t, health, attack, hits).Total()
			}
		}
		power.Levels = append(power.Levels, cast)
	}
	return power
}

func rollSpellHits(t table.Table, side table.Side, level convert.SpellLevel) int {
	return fight.ReadAmount(level.Hits).Times(t, 1, table.Roll{Key: "spell-hits", Side: side, Label: "{spell}: how many"})
}

func (c casting) attack(u *Unit, spell convert.Spell, level convert.SpellLevel) fight.Attack {
	a := fight.Attack{
		Side: u.Side, Strength: level.Strength, AP: level.AP, Becomes: fight.ReadAmount(spell.Wounds), Magical: true, Fiery: spell.Flaming,
	}
	if level.CastingValue > 0 {
		// Its Ld may have changed since the list was converted.
		a.Strength = convert.MagicStrength(level.OwnStrength, u.Psyker.Ld, 0)
	}
	if spell.MagicMissile && spell.Area == "" {
		a.Hit, a.HitAgain = fight.ShootingNeed(u.Master().Stats.BS)
	}
	shelter(&a, c.args, level.IgnoresCover || spell.Area == convert.Template, level.Melta)
	return a
}

// pay uses up the power, its dice and any scroll.
func (c casting) pay(t table.Table, attempt magic.Attempt) {
	turn := &c.caster.Turn
	turn.Cast, turn.Blasted = append(turn.Cast, spellID(c.spell)), turn.Blasted || isAttack(c.spell)
	turn.Dice += attempt.Handed - attempt.Thrown
	for _, donor := range c.donors(c.caster.Side) {
		given := min(donor.Turn.Dice, attempt.Handed)
		donor.Turn.Dice, attempt.Handed = donor.Turn.Dice-given, attempt.Handed-given
	}
	if attempt.ScrollUsed {
		bearers := slices.DeleteFunc(c.inRange(), func(foe *Unit) bool { return foe.DispelScrolls == 0 })
		chooseUnit(t, table.Choice{Key: "scroll-bearer", Side: c.caster.Side.Other(), Label: "Whose scroll was it?"}, bearers).DispelScrolls--
	}
}

func chooseUnit(t table.Table, choice table.Choice, among []*Unit) *Unit {
	for _, u := range among {
		choice.Options = append(choice.Options, table.Option{ID: u.ID, Label: u.Name})
	}
	return among[t.Choose(choice)]
}

func (u *Unit) sufferPerils(t table.Table) {
	if u.Hull != nil {
		t.Tell("perils-of-the-warp", "{psyker} has no Wounds, so agree what Perils does and enter it as a correction.")
		return
	}
	wizard := u.Master()
	wizard.Left--
	u.Keep(u.Health())
	if wizard.Left == 0 {
		t.Tell("perils-of-the-warp", "Perils kills {psyker}.")
	} else {
		t.Tell("perils-of-the-warp", "Perils costs {psyker} a wound.")
	}
}
