package psykers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	psykerField = form.Choice("psyker", "Psyker")
	powerField  = form.Choice("power", "Power")
)

var castAction = action{
	Name: "cast", Title: "Manifest a power", By: game.OwnerOf(psykerField),
	Ask: func(f *form.Form, s *State) deed {
		unit := s.UnitIn(psykerField, s.Where((*Unit).hasPsykers)).Ask(f)
		var powers []codex.Power
		var coven []figure
		if unit != nil {
			powers, coven = s.powers(unit), unit.figures(func(f figure) bool { return f.Psyker })
		}
		power := powerField.With(form.Options(powers, powerOption)...).Ask(f)
		target := form.Choice("target", "Target", s.anyModel(everyone)...).
			With(form.Labelled(battle.Unlisted, unlistedTarget)).OrNone().Ask(f)
		model := form.Choice("model", "The coven's caster", form.Options(coven, figure.option)...).OrNone().Ask(f)
		return func(p *play) error {
			c := &casting{Table: p.Table, State: s, houseRules: s.houseRules()}
			c.power = battle.First(powers, func(known codex.Power) bool { return known.ID() == power })
			p.Title = unit.Name + " attempts " + c.power.Name
			if err := c.choosePsyker(unit, model, target); err != nil {
				return err
			}
			p.Title = c.psyker.Name + " attempts " + c.power.Name
			return c.cast(target)
		}
	},
}

func powerOption(power codex.Power) form.Option { return form.Labelled(power.ID(), power.Name) }

const unlistedTarget = "A model that is not listed"

// casting is a cast under way: the game's side of the rules in plan.go.
type casting struct {
	table.Table
	*State
	houseRules *houseRules

	psyker, target figure
	power          codex.Power
	// watcher narrows down which enemy leaders can see the psyker: see askSight.
	watcher string
}

func (c *casting) cast(target string) error {
	c.Table = c.Naming("psyker", c.psyker.Name).Naming("power", c.power.Name)
	name := words.Marked(c.power.Name, c.clause() != "smite" && c.Army(c.Active).Codex.Sample)
	c.Tell(c.clause(), "%s, Difficulty %d: %s", name, c.power.Difficulty, c.power.Effect)
	if c.power.Range > 0 {
		c.Tell(c.clause(), `Its range is %d".`, c.power.Range)
	}
	if err := c.chooseTarget(target); err != nil {
		return err
	}
	if c.seesCrew() {
		c.play()
	}
	return nil
}

func (c *casting) play() {
	c.psyker.unit.Attempted = true
	c.askSight()
	p := c.plan()
	a := battle.Advance(c.Table, &p.Plan, p.attempt, p.afterAttempt)
	c.psyker.Leadership -= a.spent
	c.suffer(a.peril, p.Now)
	if a.stands {
		c.resolve(a)
	}
	// A caster's fights end only now, so that the leader it was fighting still saw it to Deny.
	if a.peril.dead {
		c.mourn(c.Table, c.psyker)
	}
}

func (c *casting) resolve(a attempt) {
	for _, leader := range c.enemyLeaders(c.psyker.unit.Side) {
		if !leader.sees(c.psyker) {
			c.Tell("tunnel-vision", "%s is engaged elsewhere, and cannot see {psyker} to Deny.", leader.Name)
		}
	}
	// An explosion may have slain some of them, so the plan is made afresh.
	p := c.plan()
	p.Now = p.Now.holding(a)
	r := battle.Advance(c.Table, &p.Plan, p.contest, p.afterContest)
	c.keepDeniers(p.Now)
	if r.takesEffect {
		c.takeEffect(p.casts[0].spell, a.spent)
	}
}

// clause is the one that the power's own effect is told under.
func (c *casting) clause() string {
	if c.power.ID() == c.smite().ID() {
		return "smite"
	}
	return "disciplines"
}

// bar says why a unit cannot attempt a power now, or nil if it can.
func (s *State) bar(u *Unit, power codex.Power) *fault.Error {
	switch {
	case u.figures(figure.livingPsyker) == nil:
		return fault.New("%s has no psyker left", u.Name).Under("manifesting")
	case u.Side != s.Active:
		return fault.New("It is the other army's Movement phase").Under("manifesting").Fix("End its turn first")
	case u.Attempted && len(u.Models) > 1:
		return fault.New("The unit has had its one attempt this turn").Under("covens")
	case u.Attempted:
		return fault.New("It has had its one attempt this turn").Under("manifesting")
	case u.able(power) == nil:
		return fault.New("%s was forgotten in Perils", power.Name).Under("perils")
	}
	return nil
}

// able lists the unit's psykers that may still attempt a power.
func (u *Unit) able(power codex.Power) []figure {
	return u.figures(func(f figure) bool { return f.livingPsyker() && !slices.Contains(f.Forgotten, power.ID()) })
}

func (c *casting) choosePsyker(unit *Unit, id, target string) error {
	if bar := c.bar(unit, c.power); bar != nil {
		return bar
	}
	able := unit.able(c.power)
	if id != "" {
		if c.psyker = c.figure(id); !slices.Contains(able, c.psyker) {
			return cmp.Or[error](c.psyker.gone(), fault.New("%s forgot %s in Perils", c.psyker.Name, c.power.Name).
				Under("perils").Fix("Choose another of the coven"))
		}
		return nil
	}
	// A target that none of them may aim at is refused before anything is asked.
	if !slices.ContainsFunc(able, func(f figure) bool { return c.refuseTarget(f, target) == nil }) {
		return c.refuseTarget(able[0], target)
	}
	question := table.Choice{
		Key: "model", Side: unit.Side, Label: "Which of the coven makes its attempt?", RuledOut: c.casualties(),
	}
	c.psyker = table.Pick(c.Table, question, alike(able), func(group []figure) table.Option {
		f, need := group[0], c.houseRules.manifestRoll(c.caster(group[0]), spellOf(c.power)).Need
		return table.Option{
			ID: f.ID, Label: fmt.Sprintf("%s: needs %d+, has %s", f.Name, need, wounds(f.Left(), f.Vehicle)),
		}
	})[0]
	return nil
}

func (s *State) enemyLeaders(of table.Side) []figure {
	return s.figures(func(f figure) bool { return f.psykerLeader() && f.unit.Side != of })
}

// The answers to askSight, other than onlyPrefix and a leader's id.
const (
	seenByAll  = "seen"
	seenByNone = "unseen"
	onlyPrefix = "only-"
)

// askSight lets a leader say who can see it before it boosts, as that changes the advice.
// It never holds up play: a leader that cannot see simply does not Deny.
func (c *casting) askSight() {
	watchers := slices.DeleteFunc(c.enemyLeaders(c.psyker.unit.Side), func(f figure) bool {
		return f.Leadership == 0 || !f.sees(c.psyker)
	})
	if c.psyker.Leadership == 0 || len(watchers) == 0 {
		return
	}
	options := []table.Option{
		{ID: seenByAll, Label: "The enemy's psyker leaders can see {psyker}"},
		{ID: seenByNone, Label: "Say that no enemy psyker leader can see {psyker}"},
	}
	if len(watchers) > 1 {
		for _, f := range watchers {
			options = append(options, table.Option{
				ID: onlyPrefix + f.ID, Label: "Say that only " + f.Name + " can see {psyker}",
			})
		}
	}
	choice := table.Choice{
		Key: "sight", Side: c.psyker.unit.Side, Label: "Who could Deny?", Options: options, Optional: true,
	}
	if i := c.Choose(choice); i > 0 {
		c.watcher = options[i].ID
		if c.watcher == seenByNone {
			c.Tell("deny-the-witch", "No enemy psyker leader can see {psyker}, so none can Deny.")
		}
	}
}

// ablest is the unit's psyker that is likeliest to manifest a power. There must be one that may try.
func (s *State) ablest(u *Unit, power codex.Power) figure {
	return slices.MaxFunc(u.able(power), func(a, b figure) int {
		return cmp.Or(cmp.Compare(s.caster(a).sagacity, s.caster(b).sagacity), cmp.Compare(a.Leadership, b.Leadership))
	})
}

// anyModel lists models for a player to type, and squads by their own ids too.
// Casualties stay on the list, so that the name of one is refused and never taken for a longer name.
func (s *State) anyModel(keep func(figure) bool) []form.Option {
	var options []form.Option
	for _, unit := range s.Units {
		if unit.Models[0].ID != unit.ID && keep(s.figure(unit.ID)) {
			options = append(options, form.Option{ID: unit.ID, Label: unit.Name, Side: unit.Side})
		}
		options = append(options, form.Options(unit.figures(keep), figure.option)...)
	}
	return options
}

func (f figure) option() form.Option { return form.Option{ID: f.ID, Label: f.Name, Side: f.unit.Side} }
