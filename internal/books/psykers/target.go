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
	if c.target = c.figure(id); id == "" && c.power.Target != codex.NoTarget && c.power.Takes != codex.Area {
		c.askTarget()
	}
	if c.target.Model != nil {
		c.Tell(c.clause(), "The target is %s.", c.targetName(c.target))
	}
	return nil
}

// refuseTarget says why a psyker may not aim the power at what was named, if anything was.
func (c *casting) refuseTarget(psyker figure, id string) error {
	switch power, target, listed := c.power, c.figure(id), id != battle.Unlisted; {
	case id == "":
	case power.Target == codex.NoTarget:
		return fault.New("%s has no target", power.Name).Under("disciplines").Fix("Leave the target out")
	case power.Takes == codex.Area:
		return fault.New("%s takes an area", power.Name).Under("disciplines").
			Fix("Leave the target out. You are asked who is caught once it takes effect")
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
	groups := alike(slices.DeleteFunc(c.targets(c.psyker, c.power), func(f figure) bool {
		return c.power.Harms() && c.power.Target == codex.AnyModel && f.unit.Side == c.psyker.unit.Side
	}))
	option, noun, within := groupOption, "model", ""
	if c.power.Takes != codex.OneModel {
		groups = slices.CompactFunc(groups, func(a, b []figure) bool { return a[0].unit == b[0].unit })
		option, noun = unitOption, "unit"
	}
	var options []table.Option
	for _, group := range groups {
		options = append(options, option(group))
	}
	if c.power.Range > 0 {
		within = fmt.Sprintf(` and within %d"`, c.power.Range)
	}
	if seesUnlisted(c.psyker, c.power) {
		options = append(options, table.Option{ID: battle.Unlisted, Label: unlistedTarget})
	}
	if len(c.psyker.unit.Engaged) > 0 {
		c.Tell("tunnel-vision", "{psyker} is engaged, and sees only %s.", c.foes(c.psyker.unit))
	}
	question := table.Choice{
		Key: "target", Side: c.Active, Label: "Which " + noun + " in sight" + within + " is the target?",
		Options: options, RuledOut: c.casualties(),
	}
	if i := c.Choose(question); i < len(groups) {
		c.target = groups[i][0]
	}
}

func groupOption(group []figure) table.Option {
	return table.Option{ID: group[0].ID, Label: fmt.Sprintf("%s: %s", group[0].Name, woundsLeft(group[0]))}
}

func unitOption(group []figure) table.Option {
	return table.Option{ID: group[0].unit.ID, Label: group[0].unit.Name}
}

// targetName is that of the model, or of its unit if the power takes that.
func (c *casting) targetName(f figure) string {
	if c.power.Takes == codex.OneModel {
		return f.Name
	}
	return f.unit.Name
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
