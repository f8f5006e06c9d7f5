package troops

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// maxWounds keeps a part's wounds within a fight.Health.
const maxWounds = 10_000

// Converted fields a converted army.
func Converted(army convert.Army) Force {
	f := Force{Name: army.Name}
	for _, source := range army.Units {
		problem := source.Problem
		if problem == "" {
			unit := convertedUnit(source)
			if problem = unit.muster(); problem == "" {
				f.Units = append(f.Units, unit)
				continue
			}
		}
		f.LeftOut = append(f.LeftOut, fmt.Sprintf("%s is left out. %s", source.Name, problem))
	}
	return f
}

func convertedUnit(source convert.Unit) Unit {
	u := Unit{
		Points: *source.Points, Types: source.Types, ManSized: source.TroopType == convert.TroopInfantry,
		Psyker: source.Psyker, PowerDice: source.PowerDice, DispelScrolls: source.DispelScrolls,
		CombatBonus: source.CombatBonus, OutnumberBonus: source.OutnumberBonus, Kind: kindOf(source),
	}
	if u.ID, u.Name = source.ID, source.Name; u.Psyker != nil {
		u.Casts = max(u.Psyker.Level, len(u.Psyker.Spells))
	}
	for _, part := range source.Parts {
		if part.Role != convert.Attached || len(source.Parts) == 1 {
			u.Models = append(u.Models, u.convertedPart(part))
			continue
		}
		u.Notes = append(u.Notes, fmt.Sprintf("%s: the unit has %d, which the players move and resolve by their own "+
			"rules. They lend it no Leadership.", part.Name, part.Count))
	}
	bare := source.Unconverted
	for _, reminder := range source.Reminders {
		if slices.Contains(bare, reminder.Name) {
			bare = battle.Where(bare, func(name string) bool { return name != reminder.Name })
			u.Notes = append(u.Notes, reminder.Name+": "+reminder.Profile)
		}
	}
	if len(bare) > 0 {
		u.Notes = append(u.Notes, "Not converted, so for the players to apply: "+words.And(bare)+".")
	}
	return u
}

func kindOf(source convert.Unit) fight.Kind {
	for _, p := range source.Parts {
		switch {
		case !p.TakesHits:
		case p.Role == convert.Chariot:
			return fight.Chariot
		case p.Role == convert.Machine:
			return fight.Artillery
		case p.Role == convert.Mount && len(source.Parts) > 1:
			return fight.Ridden
		}
	}
	return ""
}

func (u *Unit) convertedPart(source convert.Part) *Part {
	p := &Part{
		Model: battle.Model{Name: source.Name, Count: source.Count}, Role: source.Role, Stats: source.Stats,
		Armour: source.ArmourSave, Invulnerable: source.InvulnerableSave, Resistance: source.MagicResistance,
		Traits: source.Traits, Body: source.TakesHits,
	}
	switch rides, hasBody := p.Role.IsSoldier(), p.Stats.HasBody(); {
	case p.Body:
		p.Carrier = u.Kind != "" && (u.Kind != fight.Artillery || p.Role == convert.Machine)
	case u.Kind == fight.Chariot && (rides || p.Role == convert.Crew):
		if p.Body = true; !hasBody {
			p.Stats.T, p.Stats.W = cmp.Or(p.Stats.T, 3), cmp.Or(p.Stats.W, 1)
			u.Notes = append(u.Notes, fmt.Sprintf("%s has no Toughness or Wounds listed, so is taken to be T%d W%d.",
				p.Name, p.Stats.T, p.Stats.W))
		}
	case u.Kind != "":
		p.Body = rides && hasBody
	}
	if p.Stats.SpecialAttacks {
		u.Notes = append(u.Notes,
			p.Name+" has special attacks. Give it a number of Attacks by hand, or apply them as corrections.")
	}
	for _, weapon := range source.Ranged {
		p.Ranged = append(p.Ranged, Ranged{RangedWeapon: weapon})
	}
	for _, weapon := range source.Melee {
		p.Melee = append(p.Melee, p.withPistol(Melee{MeleeWeapon: weapon}))
	}
	return p
}

// withPistol counts a pistol as the second weapon that gives an extra attack.
func (p *Part) withPistol(w Melee) Melee {
	hasPistol := slices.ContainsFunc(p.Ranged, func(r Ranged) bool { return r.Type == convert.Pistol })
	if hasPistol && !w.TwoHanded && !w.StrikesLast && w.ExtraAttacks == 0 {
		w.ExtraAttacks, w.Profile = 1, w.Profile+", +1 A with a pistol"
	}
	return w
}

// muster readies a new unit's parts, or says why it cannot be fielded. The commonest die first, and leaders last.
func (u *Unit) muster() (problem string) {
	rank := func(p *Part) int {
		switch {
		case !p.Body:
			return -1
		case p.Role == convert.Champion:
			return 0
		}
		return p.Count
	}
	if u.Kind == "" {
		slices.SortStableFunc(u.Models, func(a, b *Part) int { return rank(b) - rank(a) })
	}
	for i, p := range u.Models {
		p.ID = words.UniqueSlug(p.Name, func(id string) bool {
			return slices.ContainsFunc(u.Models[:i], func(other *Part) bool { return other.ID == id })
		})
		if p.Body {
			p.Wounds, p.Stats.W = cmp.Or(p.Wounds, p.Stats.W), 0
		}
		if p.Left() > maxWounds {
			return fmt.Sprintf("It has more than the limit of %d wounds.", maxWounds)
		}
	}
	if bodies := len(u.Bodies()); bodies == 0 || bodies > fight.MaxBodies {
		return fmt.Sprintf("It must have from 1 to %d stat lines with Wounds.", fight.MaxBodies)
	}
	return ""
}

// Resized is a fresh unit with more or fewer of its commonest model, priced in proportion.
func (u Unit) Resized(models int) (Unit, error) {
	size := u.Size()
	if models == size {
		return u, nil
	}
	u.Models = slices.Clone(u.Models)
	for i, p := range u.Models {
		u.Models[i] = new(*p)
	}
	commonest := u.Bodies()[0]
	if u.Kind != "" || u.Hull != nil {
		return u, fault.New("The size of %s cannot be changed", u.Name).Fix("Leave out its number of models")
	}
	if least := size - commonest.Count + 1; models < least {
		return u, fault.New("%s cannot have fewer than %s", u.Name, words.Count(least, "model")).
			Fix("Give a larger number")
	}
	commonest.Count += models - size
	for _, p := range u.Models {
		if !p.Body {
			p.Count = (p.Count*models + size - 1) / size
		}
	}
	u.Points = (u.Points*models + size - 1) / size
	if problem := u.muster(); problem != "" {
		return u, fault.New("%s cannot be that large", u.Name).Fix("Give a smaller number")
	}
	return u, nil
}
