package psykers

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

var castAction = game.Action[State]{Name: "cast", Title: "Manifest a power", Fields: castFields, Run: runCast}

func castFields(s *State, known form.Values) []form.Field {
	power, target, model := form.Choice("power", "Power"), form.Choice("target", "Target").Or(""), form.Choice("model", "The coven's caster").Or("")
	if unit := s.unit(known.Text("psyker")); unit != nil {
		for _, p := range s.powers(unit) {
			power.Options = append(power.Options, form.Option{ID: p.ID(), Label: p.Name})
		}
		model.Options = modelOptions(unit.figures(func(f figure) bool { return f.Psyker }))
	}
	target.Options = append(s.anyModel(everyone), form.Option{ID: unlisted, Label: unlistedTarget})
	return []form.Field{s.unitField("psyker", "Psyker", (*Unit).hasPsykers), power, target, model}
}

const unlistedTarget = "A model that is not listed"

// casting is a cast under way: the game's side of the rules in phase.go.
type casting struct {
	table.Table
	*State
	house   *house
	rulings game.Rulings

	psyker, target figure
	power          codex.Power
	// watcher narrows down which enemy leaders can see the psyker: see askSight.
	watcher string
}

func runCast(p *game.Play[State]) error {
	s, unit := p.State, p.State.unit(p.Args.Text("psyker"))
	powers := s.powers(unit)
	c := &casting{Table: p.Table, State: s, house: newHouse(s.Perils, p.Rulings), rulings: p.Rulings}
	c.power = powers[slices.IndexFunc(powers, func(power codex.Power) bool { return power.ID() == p.Args.Text("power") })]
	p.Title = unit.Name + " attempts " + c.power.Name
	if err := p.As(unit.Side); err != nil {
		return err
	}
	if bar := s.bar(unit, c.power); bar != nil {
		return bar
	}
	if err := c.choosePsyker(unit, p.Args.Text("model")); err != nil {
		return err
	}
	p.Title = c.psyker.Name + " attempts " + c.power.Name
	c.Table = c.Naming("psyker", c.psyker.Name).Naming("power", c.power.Name)
	c.Tell(c.clause(), "%s, Difficulty %d: %s", codex.Marked(c.power.Name, c.clause() != "smite" && s.army(unit.Side).Codex.Sample), c.power.Difficulty, c.power.Effect)
	if err := c.chooseTarget(p.Args.Text("target")); err != nil {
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
	a := c.phase().playAttempt(c.Table)
	c.psyker.Leadership -= a.spent
	c.suffer(a.peril)
	if a.stands {
		c.resolve(a)
	}
	// A caster's fights end only now, so that the leader it was fighting still saw it to Deny.
	if a.peril.dead {
		c.mourn(c.Table, c.psyker)
	}
}

func (c *casting) resolve(a attempt) {
	leaders := c.enemyLeaders(c.psyker.unit.Side)
	for _, leader := range leaders {
		if !leader.sees(c.psyker) {
			c.Tell("tunnel-vision", "%s is engaged elsewhere, and cannot see {psyker} to Deny.", leader.Name)
		}
	}
	p := c.phase()
	r := p.playContest(c.Table, a)
	if r.denier > 0 {
		leaders[r.denier-1].Leadership--
	}
	if r.takesEffect {
		c.takeEffect(a.spent, p.casts[0].value(c.Table, a.spent))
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
	case u.Side != s.active():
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

func (c *casting) choosePsyker(unit *Unit, id string) error {
	able := unit.able(c.power)
	if id != "" {
		if c.psyker = c.figure(id); !slices.Contains(able, c.psyker) {
			return cmp.Or[error](c.psyker.gone(), fault.New("%s forgot %s in Perils", c.psyker.Name, c.power.Name).Under("perils").Fix("Choose another of the coven"))
		}
		return nil
	}
	groups := alike(able)
	options := make([]table.Option, len(groups))
	for i, group := range groups {
		f := group[0]
		options[i] = table.Option{ID: f.ID, Label: fmt.Sprintf("%s: needs %d+, has %s", f.Name, c.house.manifestRoll(c.caster(f), spellOf(c.power)).Need, wounds(f.Wounds, f.Vehicle))}
	}
	c.psyker = groups[c.Choose(table.Choice{Key: "model", Side: unit.Side, Label: "Which of the coven makes its attempt?", Options: options})][0]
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
	watchers := slices.DeleteFunc(c.enemyLeaders(c.psyker.unit.Side), func(f figure) bool { return f.Leadership == 0 || !f.sees(c.psyker) })
	if c.psyker.Leadership == 0 || len(watchers) == 0 {
		return
	}
	options := []table.Option{{ID: seenByAll, Label: "The enemy's psyker leaders can see {psyker}"}, {ID: seenByNone, Label: "Say that no enemy psyker leader can see {psyker}"}}
	if len(watchers) > 1 {
		for _, f := range watchers {
			options = append(options, table.Option{ID: onlyPrefix + f.ID, Label: "Say that only " + f.Name + " can see {psyker}"})
		}
	}
	choice := table.Choice{Key: "sight", Side: c.psyker.unit.Side, Label: "Who could Deny?", Options: options, Optional: true}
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
			options = append(options, form.Option{ID: unit.ID, Label: unit.Name})
		}
		options = append(options, modelOptions(unit.figures(keep))...)
	}
	return options
}

func modelOptions(figures []figure) []form.Option {
	options := make([]form.Option, len(figures))
	for i, f := range figures {
		options[i] = form.Option{ID: f.ID, Label: f.Name}
	}
	return options
}
