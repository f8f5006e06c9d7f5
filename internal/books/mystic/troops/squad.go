package troops

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Bodies lists the parts that have wounds, in the order of the Squad's.
func (u *Unit) Bodies() []*Part { return battle.Where(u.Models, func(p *Part) bool { return p.Body }) }

// Squad is the unit as a target. It shares nothing with the unit, so advice can keep it.
func (u *Unit) Squad() *fight.Squad {
	s := &fight.Squad{ID: u.ID, Name: u.Name, Side: u.Side, Kind: u.Kind}
	if u.Hull != nil {
		s.Hull = new(*u.Hull)
	}
	crewSkill := 0
	for _, p := range u.Models {
		crewSkill = max(crewSkill, p.Stats.WS)
	}
	for _, p := range u.Bodies() {
		character := p.has(convert.IndependentCharacter)
		single := character || p.Role == convert.Champion || len(u.Bodies()) == 1 && p.Count == 1
		s.Character = s.Character || character
		s.Bodies = append(s.Bodies, fight.Body{
			Name: p.Name, Models: p.Count, Wounds: p.Wounds, WS: cmp.Or(p.Stats.WS, crewSkill),
			Carrier: p.Carrier, Survives: p.Role == convert.Trooper || u.Kind == fight.Artillery,
			Leader: character || p.Role == convert.Champion, Challenger: single && u.PartHas(p, convert.Challenges),
			Defence: fight.Defence{
				Toughness: p.Stats.T, Armour: p.Armour, Invulnerable: p.Invulnerable, Resistance: p.Resistance,
				FeelNoPain: u.PartHas(p, convert.FeelNoPain), EternalWarrior: u.PartHas(p, EternalWarrior),
				Flammable: u.PartHas(p, convert.Flammable), Fireproof: u.PartHas(p, Fireproof),
			},
		})
	}
	return s
}

// Health is what is left of the unit.
func (u *Unit) Health() fight.Health {
	h := fight.Health{Damage: u.Damage}
	for i, p := range u.Bodies() {
		h.Wounds[i] = int16(p.Left())
	}
	return h
}

// Keep takes on the health that a rule left it with.
func (u *Unit) Keep(h fight.Health) {
	h = u.Squad().Settled(h)
	u.Damage = h.Damage
	u.Damage.Blows = 0
	for i, p := range u.Bodies() {
		p.SetLeft(int(h.Wounds[i]))
	}
}

// ModelsLeft is how many it has on the table.
func (u *Unit) ModelsLeft() int { return u.Squad().Models(u.Health()) }

// Size is how many models it began with.
func (u *Unit) Size() int {
	s := u.Squad()
	return s.Models(s.Unhurt())
}

// Manning is how many models count for Morale, now and at full strength. Guns do not.
func (u *Unit) Manning() (now, full int) {
	now, full = u.ModelsLeft(), u.Size()
	bodies := u.Bodies()
	if u.Kind != fight.Artillery || len(bodies) <= 1 {
		return now, full
	}
	for _, p := range bodies {
		if p.Carrier {
			now, full = now-u.Standing(p), full-p.Count
		}
	}
	return now, full
}

// Standing is how many of a part are left.
func (u *Unit) Standing(p *Part) int {
	if p.Body {
		return p.Standing()
	}
	return u.Squad().Following(u.Health(), p.Count)
}

// Stance is the facts of one round of close combat.
type Stance struct {
	Charging bool
	// Hated is true if the foe is one to which its Preferred Enemy is limited.
	Hated bool
	// Reach is how many models can strike, or 0 for all.
	Reach int
	// MeleeNeed is what blows need to hit a vehicle at its speed.
	MeleeNeed int
}

// Fighting is the unit in a round of close combat.
func (u *Unit) Fighting(stance Stance) *fight.Squad {
	s := u.Squad()
	s.Reach, s.Bonus, s.OutnumberBonus = stance.Reach, u.CombatBonus, u.OutnumberBonus
	s.Standard, s.Musician, s.Instrument = u.Has(convert.Standard), u.Has(convert.Musician), u.Has(Instrument)
	if s.Hull != nil && !u.Damage.Immobile {
		s.Hull.MeleeNeed = stance.MeleeNeed
	}
	bodies := u.Bodies()
	for _, p := range u.Models {
		if len(p.Melee) > 0 && p.Stats.WS > 0 && (p.Stats.A > 0 || p.Stats.RandomAttacks != "") && !u.Parked() {
			striker := u.striker(p, stance)
			striker.Body = slices.Index(bodies, p)
			s.Strikers = append(s.Strikers, striker)
		}
	}
	return s
}

// working collects the reasons for a striker's numbers.
type working []table.Line

// note records a reason if it applies, and reports whether it did.
func (w *working) note(applies bool, clause, format string, args ...any) bool {
	if applies {
		*w = append(*w, table.Line{Clause: clause, Text: fmt.Sprintf(format, args...)})
	}
	return applies
}

func (u *Unit) striker(p *Part, stance Stance) fight.Striker {
	weapon, why := p.Melee[0], working{}
	s := fight.Striker{
		Name: p.Name, Models: p.Count, WS: p.Stats.WS, Initiative: max(1, p.Stats.I) + weapon.InitiativeBonus,
		Attacks: Amount(p.Stats.RandomAttacks), Blow: u.blow(p, &why), HitBonus: weapon.HitBonus,
	}
	s.Attacks.Plus += p.Stats.A + weapon.ExtraAttacks
	why.note(weapon.InitiativeBonus > 0, "close-combat-weapons",
		"%s: %+d Initiative.", weapon.Name, weapon.InitiativeBonus)
	why.note(weapon.ExtraAttacks > 0, "close-combat", "%+d Attack for weapons.", weapon.ExtraAttacks)
	if why.note(u.PartHas(p, convert.ExtraAttack), "frenzy", "+1 Attack for Frenzy.") && !p.has(convert.ExtraAttack) {
		s.Attacks.Plus++
	}
	if stance.Charging {
		u.charge(p, &s, &why)
	}
	if why.note(u.Crippled() && s.Attacks.Plus > 1, "vehicles", "-1 Attack, as it cannot move.") {
		s.Attacks.Plus--
	}
	switch {
	case why.note(weapon.StrikesLast, "close-combat", "%s strikes at Initiative 1.", weapon.Name):
		s.Initiative = 1
	case why.note(u.PartHas(p, convert.StrikesFirst), "always-strikes-first", "Always Strikes First is Initiative 10."):
		s.Initiative = 10
	}
	prefers := slices.ContainsFunc(p.Traits, func(t convert.Trait) bool {
		return t.Rule == convert.PreferredEnemy && (t.Against == "" || stance.Hated)
	})
	s.RerollHits = prefers || u.granted(convert.PreferredEnemy)
	why.note(s.RerollHits, "renamed-rules", "Preferred Enemy re-rolls misses.")
	s.Initiative, s.Blow.Strength, s.Working = min(10, s.Initiative), min(10, s.Blow.Strength), why
	return s
}

func (u *Unit) charge(p *Part, s *fight.Striker, why *working) {
	// A rider and its horse are one model, which gains one attack.
	if why.note(p.Body || p.Role != convert.Mount, "close-combat", "+1 Attack for charging.") {
		s.Attacks.Plus++
	}
	w := p.Melee[0]
	if why.note(w.ChargeStrength > 0, "close-combat-weapons", "%s: %+d Initiative and %+d Strength on the charge.",
		w.Name, w.ChargeInitiative, w.ChargeStrength) {
		s.Initiative, s.Blow.Strength = s.Initiative+w.ChargeInitiative, s.Blow.Strength+w.ChargeStrength
	}
	if why.note(u.PartHas(p, convert.FuriousCharge), "impact-hits", "Furious Charge: +1 Initiative and +1 Strength.") {
		s.Initiative, s.Blow.Strength = s.Initiative+1, s.Blow.Strength+1
	}
}

func (u *Unit) blow(p *Part, why *working) fight.Attack {
	w := p.Melee[0]
	monstrous := u.Is(convert.MonstrousCreature) && p.Body && (p.Carrier || u.Kind == "")
	a := fight.Attack{
		Side: u.Side, Melee: true, Strength: w.Strength, SaveModifier: w.SaveModifier, Becomes: Amount(w.Hits),
		IgnoresArmour: w.IgnoresArmour || monstrous, TwoDice: monstrous, Poisoned: w.Poisoned,
		Rending: w.Rending || u.PartHas(p, convert.Rending), Fiery: w.Flaming || u.granted(convert.FlamingAttacks),
	}
	if a.Magical = w.Magical || u.granted(convert.MagicalAttacks); a.Magical {
		ld := cmp.Or(min(10, p.Stats.Ld), u.Ld())
		a.Strength = max(a.Strength, convert.MagicStrength(p.Stats.S, ld, w.StrengthBonus))
		why.note(ld > p.Stats.S, "magic-strength", "Magical attacks use Ld %d as Strength, before any bonus.", ld)
	}
	why.note(w.StrengthBonus > 0, "close-combat-weapons", "%s: %+d Strength.", w.Name, w.StrengthBonus)
	why.note(monstrous, "monstrous-creatures", "A monstrous creature's blows ignore armour.")
	if why.note(w.Special, "magic-equivalents", "%s counts as a magic weapon.", w.Name) {
		a.Magical = true
	}
	return a
}

// Amount reads a number or dice as package convert writes them. Nothing at all is none.
func Amount(text string) battle.Amount {
	amount, _ := battle.ReadAmount(text)
	return amount
}
