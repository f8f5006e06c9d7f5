package psykers

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// mayAim reports whether a power is meant for such a model, sight aside.
func mayAim(psyker figure, power codex.Power, at figure) bool {
	switch friendly := at.unit.Side == psyker.unit.Side; power.Target {
	case codex.Enemy:
		return !friendly
	case codex.Friend:
		return friendly
	case codex.Self:
		return at == psyker
	default:
		return power.Target == codex.AnyModel
	}
}

// targets lists the models that a psyker may aim a power at.
func (s *State) targets(psyker figure, power codex.Power) []figure {
	return s.figures(func(f figure) bool { return f.alive() && mayAim(psyker, power, f) && psyker.sees(f) })
}

func seesUnlisted(psyker figure, power codex.Power) bool {
	engaged := psyker.unit.Engaged
	return power.Target != codex.Self &&
		(len(engaged) == 0 || power.Target != codex.Friend && slices.Contains(engaged, battle.Unlisted))
}

var targetName = map[codex.Target]string{
	codex.Enemy: "an enemy", codex.Friend: "a friend", codex.Self: "the psyker itself", codex.AnyModel: "any model",
}

// chooseTarget checks the target that was named, or asks for one. An unlisted target is the zero figure.
func (c *casting) chooseTarget(id string) error {
	if err := c.refuseTarget(c.psyker, id); err != nil {
		return err
	}
	if c.target = c.figure(id); id == "" && c.power.Target != codex.NoTarget {
		c.askTarget()
	}
	if c.target.Model != nil {
		c.Tell(c.clause(), "The target is %s.", c.target.Name)
	}
	return nil
}

// refuseTarget says why a psyker may not aim the power at what was named, if anything was.
func (c *casting) refuseTarget(psyker figure, id string) error {
	switch power, target, listed := c.power, c.figure(id), id != battle.Unlisted; {
	case id == "":
	case power.Target == codex.NoTarget:
		return fault.New("%s has no target", power.Name).Under("disciplines").Fix("Leave the target out")
	case target.gone() != nil:
		return target.gone()
	case !listed && power.Target == codex.Self, listed && !mayAim(psyker, power, target):
		return fault.New("%s must be aimed at %s", power.Name, targetName[power.Target]).Under("disciplines")
	case !listed && !seesUnlisted(psyker, power), listed && !psyker.sees(target):
		return fault.New("%s is engaged, and sees only %s", psyker.Name, c.foes(psyker.unit)).Under("tunnel-vision").
			Fix("Aim at what it is fighting")
	}
	return nil
}

// askTarget offers the likely targets. A harmful power can still be aimed at a friend by naming it in the action.
func (c *casting) askTarget() {
	harmful := c.power.Resolve == codex.Wounds || c.power.Resolve == codex.Lower
	groups := alike(slices.DeleteFunc(c.targets(c.psyker, c.power), func(f figure) bool {
		return harmful && c.power.Target == codex.AnyModel && f.unit.Side == c.psyker.unit.Side
	}))
	var options []table.Option
	for _, group := range groups {
		f := group[0]
		options = append(options, table.Option{ID: f.ID, Label: fmt.Sprintf("%s: %s", f.Name, woundsLeft(f))})
	}
	if seesUnlisted(c.psyker, c.power) {
		options = append(options, table.Option{ID: battle.Unlisted, Label: unlistedTarget})
	}
	if len(c.psyker.unit.Engaged) > 0 {
		c.Tell("tunnel-vision", "{psyker} is engaged, and sees only %s.", c.foes(c.psyker.unit))
	}
	question := table.Choice{
		Key: "target", Side: c.Active, Label: "Which model in sight is the target?", Options: options,
		RuledOut: c.casualties(),
	}
	if i := c.Choose(question); i < len(groups) {
		c.target = groups[i][0]
	}
}

func woundsLeft(f figure) string {
	if f.Left() == f.Wounds {
		return wounds(f.Left(), f.Vehicle)
	}
	return fmt.Sprintf("%d of %s", f.Left(), wounds(f.Wounds, f.Vehicle))
}

// seesCrew asks about sight where it is most often in doubt: seeing a vehicle is not seeing those aboard.
func (c *casting) seesCrew() bool {
	if c.target.Model == nil || c.target.Role == "" || c.target.unit == c.psyker.unit {
		return true
	}
	if c.Ask("sees-crew", c.psyker.unit.Side,
		fmt.Sprintf("Can {psyker} see the %s, and not just the vehicle?", c.target.Role)) {
		return true
	}
	c.Tell(c.clause(), "Crew can be picked out only if they are in sight. {psyker} still has its attempt.")
	return false
}

// room is the most that the power can do to its target.
func (c *casting) room() int {
	switch target := c.target; {
	case target.Model == nil:
		return unlimited
	case !target.alive():
		return 0
	case c.power.Resolve == codex.Wounds:
		return target.Left()
	case c.power.Resolve == codex.Heal:
		return target.Lost
	}
	return unlimited
}

// takeEffect applies a power that nobody denied.
func (c *casting) takeEffect(spent, value int) {
	power, target := c.power, c.target
	switch {
	case target.Model != nil && !target.alive():
		c.Tell(c.clause(), "{power} takes effect, but %s is already gone.", target.Name)
	case power.Resolve == codex.Shown:
		c.Tell(c.clause(), "{power} takes effect: %s", power.Boosted(spent))
		// An effect with no model of its own is kept on its caster, as a reminder.
		if target.Model == nil {
			target = c.psyker
		}
		if power.Lasts != "" {
			c.linger(target, Effect{Text: power.Boosted(spent)})
		}
	case target.Model == nil:
		c.Tell(c.clause(), "{power} takes effect. Apply its %s to the target yourselves: %d.",
			valueName[power.Resolve], value)
	case power.Resolve == codex.Wounds:
		c.harm(c.Table, c.clause(), target, value)
	case power.Resolve == codex.Heal:
		healed := min(value, c.room())
		target.Lost -= healed
		c.Tell(c.clause(), "%s regains %s, and has %s.",
			target.Name, wounds(healed, target.Vehicle), woundsLeft(target))
	case power.Resolve == codex.Lower:
		c.linger(target, Effect{Stat: power.Stat, By: -value})
	default:
		c.linger(target, Effect{Stat: power.Stat, By: value})
	}
}

// linger leaves the power on a model, in place of any earlier effect of the same power.
func (c *casting) linger(on figure, effect Effect) {
	effect.ID, effect.Name = c.power.ID(), c.power.Name
	switch c.power.Lasts {
	case codex.ThisTurn:
		effect.Ends = c.Elapsed() + 1
	case codex.UntilNextTurn:
		effect.Ends = c.Elapsed() + 2
	}
	on.Effects = append(slices.DeleteFunc(on.Effects, func(old Effect) bool { return old.ID == effect.ID }), effect)
	if effect.Stat == "" {
		c.Tell(c.clause(), "It lasts %s.", c.span(effect))
	} else {
		c.Tell(c.clause(), "%s has %s %s.", on.Name, effect.change(), c.span(effect))
	}
}

func (e Effect) change() string { return fmt.Sprintf("%+d %s", e.By, statName[e.Stat]) }

func (s *State) span(e Effect) string {
	if e.Ends == 0 {
		return "for the rest of the game"
	}
	return "until " + s.turnName(e.Ends)
}
