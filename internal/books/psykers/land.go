package psykers

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/table"
)

// This file applies a power that nobody denied to the models that it takes.

// victim projects some models, taken as one, onto what the rules read. They test on their best Grit.
func (s *State) victim(models ...figure) (v victim) {
	for _, f := range models {
		v.side, v.grit = f.unit.Side, max(v.grit, s.caster(f).grit)
		v.left, v.lost, v.leadership = v.left+f.Left(), v.lost+f.Lost, v.leadership+f.Leadership
	}
	return v
}

// taken lists the victims of a power that has a listed target. A vehicle's crew are not taken with it.
func (c *casting) taken() (victims [][]figure) {
	if c.target.Model == nil {
		return nil
	} else if c.power.Takes == codex.OneModel {
		return [][]figure{{c.target}}
	}
	living := c.target.unit.figures(func(f figure) bool { return f.alive() && (f.Role == "") == (c.target.Role == "") })
	if c.power.Takes == codex.WholeUnit && living != nil {
		return [][]figure{living}
	}
	return slices.Collect(slices.Chunk(living, 1))
}

// mostForeseen bounds the victims that advice follows.
const mostForeseen = 10

// foreseen is what advice takes the power to land on: so many like the first, or one that is not known.
func (c *casting) foreseen() (first victim, victims int) {
	first, victims = unknownVictim, 1
	if taken := c.taken(); taken != nil {
		first, victims = c.victim(taken[0]...), min(len(taken), mostForeseen)
	}
	if first.grit == 0 && c.power.GritTest != "" {
		first.grit = sampleStat
	}
	return first, victims
}

// impact is a power as it takes effect.
type impact struct {
	*casting
	*spell
	spent int
	// total is what its value has come to so far.
	total int
	// grits are those that the players have given, for each kind of model that has none.
	grits map[string]int
}

func (c *casting) takeEffect(s *spell, spent int) {
	l := &impact{casting: c, spell: s, spent: spent, grits: map[string]int{}}
	taken := c.taken()
	gone := c.target.Model != nil && !slices.ContainsFunc(slices.Concat(taken...), figure.alive)
	if gone {
		c.Tell(c.clause(), "{power} takes effect, but %s is already gone.", c.targetName(c.target))
	} else if s.resolve == codex.Shown {
		c.Tell(c.clause(), "{power} takes effect: %s", c.power.Boosted(spent))
	}
	switch {
	case gone:
	case c.power.Takes == codex.Area:
		c.catch("Who is caught by {power}?", c.targets(c.psyker, c.power), func(group []figure, caught int) {
			for _, f := range group[:caught] {
				l.hit(f.Name, f)
			}
		})
	case c.target.Model == nil:
		l.hitUnlisted()
	case c.power.Takes == codex.WholeUnit:
		l.hit(c.target.unit.Name, taken[0]...)
	default:
		for _, models := range taken {
			l.hit(models[0].Name, models...)
		}
	}
	if c.psyker.alive() {
		l.reboundOnCaster()
	}
}

func (l *impact) roll(name, kind string, v victim) blow {
	t := l.Naming("victim", name)
	if l.test != "" && v.grit == 0 {
		if _, given := l.grits[kind]; !given {
			l.grits[kind] = t.Choose(table.Choice{Key: "its-grit", Label: "What is the Grit of {victim}?", Most: 12})
		}
		v.grit = l.grits[kind]
	}
	b := l.strike(t, l.psyker.unit.Side, l.spent, v)
	l.total += l.carried(b)
	return b
}

func (l *impact) hit(name string, models ...figure) {
	v := l.victim(models...)
	// Grit that powers have brought to nothing is still known.
	if slices.ContainsFunc(models, func(f figure) bool { return f.Grit > 0 }) {
		v.grit = max(1, v.grit)
	}
	if b := l.roll(name, models[0].Kind, v); !b.negated {
		l.apply(name, models, b, codex.OnTarget, l.shown())
	}
}

// shown is the words that last with the power, if its value is left to the players.
func (l *impact) shown() string {
	if l.power.Resolve != codex.Shown || l.power.Lasts == "" {
		return ""
	}
	return l.power.Boosted(l.spent)
}

func (l *impact) hitUnlisted() {
	b := l.roll("the target", "", unknownVictim)
	for i, e := range l.does {
		switch {
		case b.negated || !codex.OnTarget(e):
		case i == 0 && l.power.Resolve != codex.Shown:
			l.Tell(l.clause(), "{power} takes effect. Apply its %s to the target yourselves: %d.",
				valueName[l.power.Resolve], b.value)
		default:
			l.Tell(l.clause(), "Apply this to the target yourselves: %s.", deedOf(sized(e, b.rolled[i])))
		}
	}
}

func (l *impact) reboundOnCaster() {
	// Words with no model of their own are kept on the caster, as a reminder.
	text := ""
	if l.target.Model == nil && l.power.Takes != codex.Area {
		text = l.shown()
	}
	b := l.rebound(l.Table, l.total, l.victim(l.psyker))
	l.apply(l.psyker.Name, []figure{l.psyker}, b, func(e effect.Effect) bool { return !codex.OnTarget(e) }, text)
}

// sized is an effect with a number in place of its dice.
func sized(e effect.Effect, size int) effect.Effect {
	switch e.Do {
	case effect.Modify:
		e.By, e.Dice = size*cmp.Compare(e.By, 0), battle.Amount{}
	case effect.Deal, effect.Heal:
		e.Dice = battle.Amount{Plus: size}
	}
	e.Who = ""
	return e
}

// apply carries out those of a blow's effects that are for these models.
func (l *impact) apply(name string, models []figure, b blow, isFor func(effect.Effect) bool, text string) {
	lasting := Lasting{Text: text}
	for i, e := range l.does {
		models = battle.Where(models, figure.alive)
		switch size := b.rolled[i]; {
		case !isFor(e) || models == nil:
		case e.Wounds():
			l.share(models, size, figure.Left, func(f figure, n int) { l.harm(l.Table, l.clause(), f, n) })
		case e.Do == effect.Heal:
			l.share(models, size, func(f figure) int { return f.Lost }, l.heal)
		case e.To == effect.Leadership:
			l.sway(name, battle.Where(models, figure.isLeader), sized(e, size).By)
		case l.power.Lasts == "":
			l.Tell(l.clause(), "For %s: %s.", name, e.Text)
		default:
			lasting.Does = append(lasting.Does, sized(e, size))
		}
	}
	if models = battle.Where(models, figure.alive); models != nil && (lasting.Does != nil || text != "") {
		l.linger(name, models, lasting)
	}
}

// share gives out some wounds or points to one model after another, as their owner picks, until they are used up.
// The last model that has room takes all that is left.
func (l *impact) share(models []figure, amount int, room func(figure) int, give func(figure, int)) {
	for {
		open := battle.Where(models, func(f figure) bool { return room(f) > 0 })
		if len(open) < 2 || amount == 0 {
			give(append(open, models[0])[0], amount)
			return
		}
		question := table.Choice{Key: "next-model", Side: open[0].unit.Side, Label: "Which model is next?"}
		next := table.Pick(l.Table, question, alike(open), groupOption)[0]
		part := min(amount, room(next))
		if give(next, part); part == amount {
			return
		}
		amount -= part
	}
}

func (l *impact) heal(f figure, amount int) {
	healed := min(amount, f.Lost)
	f.Lost -= healed
	l.Tell(l.clause(), "%s regains %s, and has %s.", f.Name, wounds(healed, f.Vehicle), woundsLeft(f))
}

// sway gives leadership to some leaders, or drains it.
func (l *impact) sway(name string, leaders []figure, by int) {
	if leaders == nil {
		l.Tell(l.clause(), "%s is no leader, and has no leadership to change.", name)
		return
	}
	room, sign, verb := func(f figure) int { return codex.MostLeadership - f.Leadership }, 1, "gains"
	if by <= 0 {
		room, sign, verb = func(f figure) int { return f.Leadership }, -1, "loses"
	}
	l.share(leaders, sign*by, room, func(f figure, amount int) {
		amount = min(amount, room(f))
		f.Leadership += sign * amount
		l.Tell(l.clause(), "%s %s %d leadership, and has %d.", f.Name, verb, amount, f.Leadership)
	})
}
