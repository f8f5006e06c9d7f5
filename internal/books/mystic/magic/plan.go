package magic

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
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

// Plan is what is left of a side's magic for the turn: the power at hand, and then the rest, caster by caster.
// It supposes that each power is attempted in turn, and does not follow a caster's death.
type Plan struct {
	battle.Plan[Moment]
	powers []Power
	hoods  []Hood
}

// Moment is where a Plan has got to.
type Moment struct {
	// Held are the latest caster's extra dice, Spare those of models that cannot cast, and Scrolls the enemy's.
	Held, Spare, Scrolls int

	power int
	// landing is one more than the level whose harm is still to be rolled, or 0.
	landing int
}

// The measures of a plan.
const (
	woundsDealt = iota
	powersWorking
	perilsWounds
)

var measures = []odds.Measure{
	woundsDealt:   {Name: "wounds", Label: "Wounds this phase"},
	powersWorking: {Name: "powers", Label: "Powers that work"},
	perilsWounds:  {Name: "perils_wounds", Label: "Wounds from Perils", Risk: true},
}

// NewPlan aims for wounds if the first power does harm, and otherwise for powers that work.
// The hoods and scrolls are the enemy's, within range.
func NewPlan(side table.Side, powers []Power, hoods []Hood, now Moment) *Plan {
	p := &Plan{powers: powers, hoods: hoods}
	p.Now, p.Process = now, odds.Process[Moment]{Side: side, Measures: measures, Step: p.step, Merge: p.merge}
	if powers[0].Levels[0].Harm == nil {
		p.Report = []int{powersWorking, woundsDealt, perilsWounds}
	}
	return p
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
func (p *Plan) Cast(t table.Table) Attempt { return battle.Advance(t, &p.Plan, p.attempt, p.after) }

func (p *Plan) step(t table.Table, m Moment) odds.Step[Moment] {
	if m.landing == 0 {
		return p.after(m, p.attempt(t, m))
	}
	power := p.powers[m.power]
	return p.onward(m, odds.Tally{woundsDealt: power.Levels[m.landing-1].Harm(t)}, power.EndsPhase)
}

// merge forgets the dice of a caster who is done.
func (p *Plan) merge(m Moment) Moment {
	if m.landing == 0 && p.opens(m.power) {
		m.Held = 0
	}
	return m
}

// held is the extra dice of the caster who is about to try.
func (p *Plan) held(m Moment) int {
	if p.opens(m.power) {
		return p.powers[m.power].Caster.Dice
	}
	return m.Held
}

func (p *Plan) after(m Moment, a Attempt) odds.Step[Moment] {
	m.Held, m.Spare, m.Scrolls = p.held(m)+a.Handed-a.Thrown, m.Spare-a.Handed, m.Scrolls-odds.OneIf(a.ScrollUsed)
	power := p.powers[m.power]
	gain := odds.Tally{powersWorking: odds.OneIf(a.Works), perilsWounds: odds.OneIf(a.Wounded)}
	if a.Works && power.Levels[a.Level].Harm != nil {
		m.landing = a.Level + 1
		return odds.Step[Moment]{Next: m, Gain: gain}
	}
	return p.onward(m, gain, a.Works && power.EndsPhase)
}

func (p *Plan) onward(m Moment, gain odds.Tally, ended bool) odds.Step[Moment] {
	m.power, m.landing = m.power+1, 0
	return odds.Step[Moment]{Next: m, Gain: gain, Last: ended || m.power == len(p.powers)}
}

// opens reports whether a power is the first of its caster's.
func (p *Plan) opens(power int) bool {
	return power == 0 || p.powers[power-1].Caster != p.powers[power].Caster
}

func (p *Plan) attempt(t table.Table, m Moment) (a Attempt) {
	power := p.powers[m.power]
	caster := power.Caster
	if caster.Fresh && p.opens(m.power) {
		a.Handed = t.Choose(table.Choice{
			Key: "hand-dice", Side: p.Side, Label: "How many spare power dice are handed to {psyker}?", Most: m.Spare,
		})
	}
	if a.Handed > 0 && t.Telling() {
		t.Tell("power-dice", "{psyker} is handed %s.", words.Plural(a.Handed, "power die", "power dice"))
	}
	a.Thrown = t.Choose(table.Choice{
		Key: "extra-dice", Side: p.Side, Label: "How many extra dice for {spell}?", Most: p.held(m) + a.Handed,
	})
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
		t.Tell("spell-levels", "The roll allows %d of its %d levels, and it is cast at %d+.",
			passed, len(power.Levels), power.Levels[a.Level].CastingValue)
	}
	var stopped bool
	stopped, a.ScrollUsed = p.dispel(t, caster, m.Scrolls)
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
			t.Tell("casting-value", "%d+ to cast: Ld %d%s, less %d, needs %d.",
				value, c.Ld, bonus, -modifier, c.Need(value))
		case value > 0:
			t.Tell("casting-value", "%d+ to cast: full Ld %d%s, needs %d.", value, c.Ld, bonus, c.Need(value))
		}
	}
	if c.Shadow {
		t.Tell("dispelling", "Under Shadow in the Warp, three dice count.")
	}
}

// chooseLevel offers the strongest first.
func (p *Plan) chooseLevel(t table.Table, levels []Level) int {
	options := make([]table.Option, len(levels))
	for i, level := range levels {
		options[len(levels)-1-i] = table.Option{ID: "level-" + strconv.Itoa(i+1), Label: level.Label}
	}
	return len(levels) - 1 - t.Choose(table.Choice{
		Key: "level", Side: p.Side, Label: "At which level is {spell} cast?", Options: options,
	})
}

// dispel gives the enemy one hood and one scroll against a power. A scroll may follow a hood that fails.
func (p *Plan) dispel(t table.Table, caster *Caster, scrolls int) (stopped, scrollUsed bool) {
	for hoods := p.hoods; ; hoods = nil {
		var options []table.Option
		for _, hood := range hoods {
			options = append(options, table.Option{ID: "hood-" + hood.ID, Label: "Psychic hood: " + hood.Name})
		}
		options = append(options, table.Option{ID: "allow", Label: "Let it through"})
		if scrolls > 0 {
			options = append(options, table.Option{ID: "scroll", Label: "Spend a dispel scroll"})
		}
		const label = `Stop {spell}, from within 24"?`
		switch i := t.Choose(table.Choice{Key: "dispel", Side: p.Side.Other(), Label: label, Options: options}); {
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
