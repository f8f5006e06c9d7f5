package magic

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Caster is a psyker about to cast.
type Caster struct {
	// Bonus is added to Ld for the test, but not against a hood.
	Ld, Bonus, Invulnerable int
	// Dice are the extra dice that it holds. A Fresh caster has not yet cast this turn, and so may be handed more.
	Dice   int
	Fresh  bool
	Shadow bool
}

// Level is one way to cast a power.
type Level struct {
	// CastingValue is 0 for a 40k power.
	CastingValue int
	Label        string
	// Harm, if set, rolls what the level would do to the target, and gives the wounds. Only advice uses it.
	Harm func(table.Table) int
}

// Power is a spell that its caster has yet to attempt. A caster's powers share one Caster.
type Power struct {
	Caster *Caster
	// Levels has the easiest first.
	Levels    []Level
	EndsPhase bool
}

// Phase is what is left of a side's magic for the turn: the power at hand, and then the rest, caster by caster.
type Phase struct {
	Side   table.Side
	Powers []Power
	// Hoods and Scrolls are the enemy's, within range.
	Hoods   []Hood
	Scrolls int
	// Spare are the dice of models that cannot cast.
	Spare int
}

// Moment is a place in a Phase.
type Moment struct {
	power int
	// held is the caster's extra dice.
	held, spare, scrolls int
	// landing is one more than the level whose harm is still to be rolled, or 0.
	landing int
}

// Start is the moment before the first power.
func (p *Phase) Start() Moment {
	return Moment{held: p.Powers[0].Caster.Dice, spare: p.Spare, scrolls: p.Scrolls}
}

// Attempt is how one power went.
type Attempt struct {
	// Handed are the spare dice that the caster took, and Thrown the extra dice that it used.
	Handed, Thrown  int
	Perils, Wounded bool
	// Level is the index of the level cast, if the power Works.
	Works      bool
	Level      int
	ScrollUsed bool
}

// Cast attempts the first power, with advice that looks ahead to the rest.
func (p *Phase) Cast(t table.Table) Attempt {
	return odds.Play(t, p.Process(),
		func(t table.Table) Attempt { return p.attempt(t, p.Start()) },
		func(a Attempt) odds.Step[Moment] { return p.after(p.Start(), a) })
}

// Process is the whole phase. It aims for wounds if the first power does harm, and otherwise for powers that work.
// It supposes that each power is attempted in turn, and does not follow a caster's death.
func (p *Phase) Process() odds.Process[Moment] {
	measures := []odds.Measure{
		{Name: "wounds", Label: "Wounds this phase"},
		{Name: "powers", Label: "Powers that work"},
		{Name: "perils_wounds", Label: "Wounds from Perils", Risk: true},
	}
	if !p.forWounds() {
		measures[0], measures[1] = measures[1], measures[0]
	}
	return odds.Process[Moment]{Side: p.Side, Measures: measures, Step: func(t table.Table, m Moment) odds.Step[Moment] {
		if m.landing == 0 {
			return p.after(m, p.attempt(t, m))
		}
		power := p.Powers[m.power]
		return p.onward(m, p.gain(power.Levels[m.landing-1].Harm(t), 0, 0), power.EndsPhase)
	}}
}

func (p *Phase) forWounds() bool { return p.Powers[0].Levels[0].Harm != nil }

func (p *Phase) gain(wounds, powers, perils int) odds.Tally {
	if p.forWounds() {
		return odds.Tally{wounds, powers, perils}
	}
	return odds.Tally{powers, wounds, perils}
}

func (p *Phase) after(m Moment, a Attempt) odds.Step[Moment] {
	m.held, m.spare, m.scrolls = m.held+a.Handed-a.Thrown, m.spare-a.Handed, m.scrolls-odds.OneIf(a.ScrollUsed)
	power, gain := p.Powers[m.power], p.gain(0, odds.OneIf(a.Works), odds.OneIf(a.Wounded))
	if a.Works && power.Levels[a.Level].Harm != nil {
		m.landing = a.Level + 1
		return odds.Step[Moment]{Next: m, Gain: gain}
	}
	return p.onward(m, gain, a.Works && power.EndsPhase)
}

func (p *Phase) onward(m Moment, gain odds.Tally, ended bool) odds.Step[Moment] {
	m.power, m.landing = m.power+1, 0
	if ended || m.power == len(p.Powers) {
		return odds.Step[Moment]{Gain: gain, Last: true}
	}
	if p.opens(m.power) {
		m.held = p.Powers[m.power].Caster.Dice
	}
	return odds.Step[Moment]{Next: m, Gain: gain}
}

// opens reports whether a power is the first of its caster's.
func (p *Phase) opens(power int) bool {
	return power == 0 || p.Powers[power-1].Caster != p.Powers[power].Caster
}

func (p *Phase) attempt(t table.Table, m Moment) (a Attempt) {
	power := p.Powers[m.power]
	caster := power.Caster
	if caster.Fresh && p.opens(m.power) {
		a.Handed = t.Choose(table.Choice{Key: "hand-dice", Side: p.Side, Label: "How many spare power dice are handed to {psyker}?", Most: m.spare})
	}
	if a.Handed > 0 && t.Telling() {
		t.Tell("power-dice", "{psyker} is handed %s.", words.Plural(a.Handed, "power die", "power dice"))
	}
	a.Thrown = t.Choose(table.Choice{Key: "extra-dice", Side: p.Side, Label: "How many extra dice for {spell}?", Most: m.held + a.Handed})
	if t.Telling() {
		power.explain(t)
	}
	var total int
	total, a.Perils = Test{p.Side, caster.Need(power.Levels[0].CastingValue), a.Thrown, caster.Shadow}.Take(t)
	a.Wounded = a.Perils && PerilsWound(t, p.Side, caster.Invulnerable)

	passed := slices.IndexFunc(power.Levels, func(l Level) bool { return total > caster.Need(l.CastingValue) })
	if passed < 0 {
		passed = len(power.Levels)
	}
	if passed == 0 {
		t.Tell("psychic-tests", "{spell} fails.")
		return a
	}
	a.Level = p.chooseLevel(t, power.Levels[:passed])
	if len(power.Levels) > 1 && t.Telling() {
		t.Tell("spell-levels", "The roll allows %d of its %d levels, and it is cast at %d+.", passed, len(power.Levels), power.Levels[a.Level].CastingValue)
	}
	var stopped bool
	stopped, a.ScrollUsed = p.dispel(t, caster, m.scrolls)
	if a.Works = !stopped; a.Works {
		t.Tell("psychic-tests", "{spell} works.")
	}
	return a
}

// Need is the most that the caster may roll for a casting value.
func (c *Caster) Need(castingValue int) int { return c.Ld + c.Bonus + convert.LdModifier(castingValue) }

func (power Power) explain(t table.Table) {
	c, bonus := power.Caster, ""
	if c.Bonus != 0 {
		bonus = fmt.Sprintf(" %+d", c.Bonus)
	}
	for _, level := range power.Levels {
		switch value, modifier := level.CastingValue, convert.LdModifier(level.CastingValue); {
		case modifier < 0:
			t.Tell("casting-value", "%d+ to cast: Ld %d%s, less %d, needs %d.", value, c.Ld, bonus, -modifier, c.Need(value))
		case value > 0:
			t.Tell("casting-value", "%d+ to cast: full Ld %d%s, needs %d.", value, c.Ld, bonus, c.Need(value))
		}
	}
	if c.Shadow {
		t.Tell("dispelling", "Under Shadow in the Warp, three dice count.")
	}
}

// chooseLevel offers the strongest first.
func (p *Phase) chooseLevel(t table.Table, levels []Level) int {
	options := make([]table.Option, len(levels))
	for i, level := range levels {
		options[len(levels)-1-i] = table.Option{ID: "level-" + strconv.Itoa(i+1), Label: level.Label}
	}
	return len(levels) - 1 - t.Choose(table.Choice{Key: "level", Side: p.Side, Label: "At which level is {spell} cast?", Options: options})
}

// dispel gives the enemy one hood and one scroll against a power. A scroll may follow a hood that fails.
func (p *Phase) dispel(t table.Table, caster *Caster, scrolls int) (stopped, scrollUsed bool) {
	for hoods := p.Hoods; ; hoods = nil {
		var options []table.Option
		for _, hood := range hoods {
			options = append(options, table.Option{ID: "hood-" + hood.ID, Label: "Psychic hood: " + hood.Name})
		}
		options = append(options, table.Option{ID: "allow", Label: "Let it through"})
		if scrolls > 0 {
			options = append(options, table.Option{ID: "scroll", Label: "Spend a dispel scroll"})
		}
		switch i := t.Choose(table.Choice{Key: "dispel", Side: p.Side.Other(), Label: `Stop {spell}, from within 24"?`, Options: options}); {
		case i == len(hoods):
			return false, false
		case i > len(hoods):
			t.Tell("dispelling", "A dispel scroll stops {spell}.")
			return true, true
		case nullified(t.Naming("hood", hoods[i].Name), contest{p.Side, caster.Ld, hoods[i].Ld}):
			return true, false
		}
	}
}
