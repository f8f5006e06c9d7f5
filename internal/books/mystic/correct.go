package mystic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/words"
)

var woundAction = plainAction("wound", "Lose a wound", func(p *play, u *Unit) error {
	body := battle.First(u.Bodies(), func(body *troops.Part) bool { return body.Left() > 0 })
	if body == nil {
		return u.absence()
	}
	body.Hurt(1)
	u.Keep(u.Health())
	p.Title = u.Name + " is wounded"
	p.Tell("", "It is down to %s.", words.Count(u.Health().Total(), "wound"))
	return nil
})

var correctAction = unitAction("correct", "Correct a unit", func(f *form.Form, s *State, u *Unit) deed {
	for i, body := range u.Bodies() {
		name, label := "left", "Models left"
		if body.Wounds > 1 {
			label = fmt.Sprintf("Wounds left, at %d a model", body.Wounds)
		}
		if i > 0 {
			name = body.ID + "-left"
		}
		if len(u.Bodies()) > 1 {
			label = body.Name + ": " + words.Fold(label)
		}
		form.Number(name, label, 0, body.Full()).EditBy(f, body.Left(), body.SetLeft)
	}
	u.editCondition(f)
	disengage := form.YesNo("disengage", "Take it out of its combat").Fold().Ask(f)
	again := form.YesNo("again", "Let it act again this turn").Fold().Ask(f)
	return func(p *play) error {
		p.Title = "Correction to " + u.Name
		if disengage && u.Combat != 0 {
			p.Tell("", "Taken out of its combat by hand.")
			for _, member := range s.party(u) {
				member.Combat = 0
			}
		}
		if again {
			p.Tell("", "Allowed by hand to act again.")
			u.Done = Done{Began: u.Done.Began, Dice: u.Done.Dice}
		}
		if u.Keep(u.Health()); u.InReserve {
			for _, member := range s.party(u) {
				member.Joined = ""
			}
		}
		return nil
	}
})

func (u *Unit) editCondition(f *form.Form) {
	if u.Hull != nil {
		form.YesNo("shaken", "Cannot shoot").Edit(f, &u.Damage.Shaken)
		form.YesNo("stunned", "Cannot move this turn").Edit(f, &u.Damage.Stunned)
		form.YesNo("immobile", "Immobilised").Edit(f, &u.Damage.Immobile)
		form.Number("weapons-lost", "Weapons destroyed", 0, u.Hull.Weapons).
			EditBy(f, int(u.Damage.WeaponsLost), func(lost int) { u.Damage.WeaponsLost = uint8(lost) })
	} else {
		form.YesNo("falling-back", "Falling back").Edit(f, &u.FallingBack)
		form.YesNo("pinned", "Pinned").Fold().Edit(f, &u.Pinned)
	}
	form.YesNo("in-reserve", "In reserve").Edit(f, &u.InReserve)
	form.Number("dice", "Power dice held now", 0, 9).Fold().Edit(f, &u.Done.Dice)
	form.Number("dice-each-turn", "Power dice each turn", 0, 9).Fold().Edit(f, &u.PowerDice)
	form.Number("scrolls", "Dispel scrolls", 0, 9).Fold().Edit(f, &u.DispelScrolls)
	form.Number("combat-bonus", "Bonus to a combat result", 0, 9).Fold().Edit(f, &u.CombatBonus)
	form.Number("outnumber-bonus", "Bonus while it outnumbers its foe", 0, 9).Fold().Edit(f, &u.OutnumberBonus)
	form.YesNo("charged", "Charged this turn").Fold().Edit(f, &u.Done.Charged)
	if u.Psyker != nil {
		form.Number("cast-bonus", "Bonus to cast", -9, 9).Fold().Edit(f, &u.Psyker.CastBonus)
	}
}

var profileAction = unitAction("profile", "Change a stat line", func(f *form.Form, _ *State, u *Unit) deed {
	part := cmp.Or(form.Pick(form.Choice("model", "Stat line"), u.Models, func(p *troops.Part) form.Option {
		return form.Labelled(p.ID, p.Name)
	}).OrFirst().Ask(f), u.Models[0])
	stats, before, living := &part.Stats, part.Stats, part.Body && u.Hull == nil
	form.Number("ws", "WS", 0, 10).Edit(f, &stats.WS)
	form.Number("bs", "BS", 0, 10).Edit(f, &stats.BS)
	form.Number("s", "S", 1, 10).Edit(f, &stats.S)
	if living {
		form.Number("t", "T", 1, 10).Edit(f, &stats.T)
		form.Number("w", "W", 1, 10).EditBy(f, part.Wounds, func(wounds int) {
			left := max(part.Standing(), part.Left()+part.Standing()*(wounds-part.Wounds))
			part.Wounds = wounds
			part.SetLeft(left)
		})
	}
	form.Number("i", "I", 1, 10).Edit(f, &stats.I)
	form.Number("a", "A", 0, 30).Edit(f, &stats.A)
	form.Number("ld", "Ld", 1, 10).Edit(f, &stats.Ld)
	if living {
		form.Number("save", "Armour save (0 for none)", 0, 6).Edit(f, &part.Armour)
		form.Number("invulnerable", "Invulnerable save (0 for none)", 0, 6).Edit(f, &part.Invulnerable)
		form.Number("resistance", "Magic Resistance", 0, 5).Edit(f, &part.Resistance)
	}
	return func(p *play) error {
		if part.Armour == 1 || part.Invulnerable == 1 {
			return bar("Give a 2+ save and a 5+ invulnerable", "one-plus-save").
				Prefaced("%s cannot have a 1+ save", u.Name)
		}
		p.Title = "Correction to " + part.Name
		u.followStats(part, before)
		return nil
	}
})

// followStats changes whatever was worked out from a stat line as it was before.
func (u *Unit) followStats(part *troops.Part, before convert.Stats) {
	if u.Psyker != nil && part == u.Lead() {
		u.Psyker.Ld += part.Stats.Ld - before.Ld
	}
	for i := range part.Melee {
		w := &part.Melee[i]
		was := fmt.Sprintf("S%d", w.Strength)
		behind := func(s convert.Stats) int {
			if w.Magical {
				return convert.MagicStrength(s.S, cmp.Or(s.Ld, u.Ld()), 0)
			}
			return s.S
		}
		w.Strength = min(10, max(1, w.Strength+behind(part.Stats)-behind(before)))
		w.Profile = fmt.Sprintf("S%d", w.Strength) + w.Profile[len(was):]
	}
}

// byHand names the effect that the players set themselves, for spells and items that the referee does not know.
const byHand = "Set by hand"

var magicRules = []convert.Rule{
	convert.Fear, convert.Terror, convert.Stupidity, convert.Fearless, convert.Stubborn, convert.StrikesFirst,
	convert.ExtraAttack, convert.PreferredEnemy, convert.FuriousCharge, convert.Rending, convert.MagicalAttacks,
	convert.FlamingAttacks, convert.Flammable, convert.FeelNoPain, convert.Regenerates, convert.PsychicHood,
	convert.Challenges, convert.EndsMagicPhase, convert.DifficultTerrain,
}

var enchantAction = unitAction("enchant", "Give or lift magic", func(f *form.Form, _ *State, u *Unit) deed {
	give := form.Choices("give", "Rules that magic gives it", slugged(magicRules)...).Ask(f)
	given := troops.Effect{Name: byHand, Grounds: u.Flies() && form.YesNo("grounded", "Magic stops it flying").Ask(f)}
	given.Rules = battle.Where(magicRules, func(rule convert.Rule) bool {
		return slices.Contains(give, words.Slug(string(rule)))
	})
	var names, lift []string
	for _, alike := range battle.Alike(u.Effects, func(e troops.Effect) string { return words.Slug(e.Name) }) {
		names = append(names, alike[0].Name)
	}
	if names != nil {
		lift = form.Choices("lift", "Magic that ends", slugged(names)...).Ask(f)
	}
	return func(p *play) error {
		p.Title = "Magic on " + u.Name
		u.Effects = slices.DeleteFunc(u.Effects, func(e troops.Effect) bool {
			lifted := slices.Contains(lift, words.Slug(e.Name))
			if lifted {
				p.Tell("", "Lifted by hand: %s.", describeEffect(e))
			}
			return lifted
		})
		if len(given.Rules) > 0 || given.Grounds {
			u.Effects = append(u.Effects, given)
			p.Tell("", "%s.", describeEffect(given))
		}
		return nil
	}
})

// slugged makes options of names.
func slugged[Name ~string](names []Name) []form.Option {
	return form.Options(names, func(name Name) form.Option {
		return form.Labelled(words.Slug(string(name)), string(name))
	})
}

func describeEffect(e troops.Effect) string {
	rules := e.Rules
	if e.Grounds {
		rules = append(slices.Clone(rules), "Grounded")
	}
	return strings.TrimSuffix(e.Name+": "+ruleList(rules), ": ")
}

var turnAction = battle.CorrectTurn(func(f *form.Form, s *State) deed {
	form.Number("round", "Turn", 1, 99).Edit(f, &s.Round)
	s.EditActive(f, battle.SideField)
	battle.PhaseField(phases...).Edit(f, &s.Phase)
	// A new turn clears it, so an answer that differs is set again afterwards.
	var ended bool
	form.YesNo("magic-ended", "The magic phase has been ended").
		EditBy(f, s.MagicEnded, func(yes bool) { s.MagicEnded, ended = yes, yes })
	s.EditNames(f)
	return func(*play) error {
		s.MagicEnded = s.MagicEnded || ended
		return nil
	}
})
