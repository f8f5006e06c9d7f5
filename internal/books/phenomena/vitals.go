package phenomena

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

func (p Pool) String() string { return fmt.Sprintf("%d/%d", p.Now, p.Full) }

// check refuses a correction that leaves a pool past full. One that an earlier perils left so can stay as it is.
func (p Pool) check(name string, was Pool) error {
	if p.Now <= p.Full || p == was {
		return nil
	}
	return fault.New("%s cannot be %d when it is full at %d", name, p.Now, p.Full).
		Fix("Correct both: Full %s is under More", name)
}

// refill gives points back, up to the full pool.
func (p *Pool) refill(t table.Table, name string, points int) error {
	if p.Now >= p.Full {
		return fault.New("%s is already full", name).Fix("To go higher, correct Full %s", name)
	}
	gained := min(points, p.Full-p.Now)
	p.Now += gained
	t.Tell("", "Regained %d %s: now %s.", gained, name, p)
	return nil
}

func (c *Character) flag(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(c.Flags, text) {
		c.Flags = append(c.Flags, text)
	}
}

func (c *Character) runOut() {
	c.RanOut++
	c.flag("Ran out of Will.")
}

// noteWill follows up a change to Will, given whether the psyker was out of it before.
func (c *Character) noteWill(t table.Table, wasOut bool) {
	switch {
	case c.isOutOfWill() && !wasOut:
		c.runOut()
		t.Tell(outOfWillClause, "You are out of Will: tell the Game Team. "+
			"From now on Minor powers draw, and Major powers draw from the Perils alone.")
	case wasOut && c.Will.Now > 0:
		t.Tell(outOfWillClause, "With Will again, your powers draw as usual.")
	}
}

var pointsField = form.Number("points", "How many points", 1, max(mostWill, mostEndurance)).Or(1)

var spendAction = asking("spend", "Spend Will", pointsField, func(p *play, points int) error {
	c := p.State
	if points > c.Will.Now {
		return fault.New("You have %d Will, so you cannot spend %d", c.Will.Now, points).
			Fix("If that is wrong, correct the character")
	}
	c.Will.Now -= points
	p.Tell("", "Spent %d Will: now %s.", points, c.Will)
	c.noteWill(p.Table, false)
	return nil
})

var regainAction = asking("regain", "Regain Will", pointsField, func(p *play, points int) error {
	c, wasOut := p.State, p.State.isOutOfWill()
	err := c.Will.refill(p.Table, "Will", points)
	c.noteWill(p.Table, wasOut)
	return err
})

var toldAction = action{
	Name: "told", Title: "Tell the Game Team",
	Run: func(p *play) error {
		if len(p.State.Flags) == 0 {
			return fault.New("There is nothing to tell the Game Team")
		}
		for _, flag := range p.State.Flags {
			p.Tell("", "Told the Game Team: %s", flag)
		}
		p.State.Flags = nil
		return nil
	},
}

var nullAction = action{
	Name: "null", Title: "Hit by a Null call", Interrupts: true,
	Run: func(p *play) error {
		c := p.State
		if !c.Psyker {
			c.Endurance.Now = max(0, c.Endurance.Now-1)
			p.Tell(witchbaneClause, "You are no psyker, so it is an ordinary shot: Endurance is now %s.", c.Endurance)
			return nil
		}
		c.Endurance.Now, c.Bloodied = 0, true
		p.Tell(witchbaneClause, "No psychic defence stops it. Your Endurance is 0, and you are Bloodied.")
		return nil
	},
}

var hurtAction = asking("hurt", "Lose Endurance", pointsField, func(p *play, points int) error {
	endurance := &p.State.Endurance
	if endurance.Now == 0 {
		return fault.New("You have no Endurance to lose").Fix("If that is wrong, correct the character")
	}
	lost := min(points, endurance.Now)
	endurance.Now -= lost
	p.Tell("", "Lost %d Endurance: now %s.", lost, endurance)
	return nil
})

var recoverAction = asking("recover", "Regain Endurance", pointsField, func(p *play, points int) error {
	return p.State.Endurance.refill(p.Table, "Endurance", points)
})

var bloodiedField = form.YesNo("now", "Bloodied").Or(true)

var bloodiedAction = asking("bloodied", "Become Bloodied, or be treated", bloodiedField, func(p *play, now bool) error {
	if p.State.Bloodied, p.Title = now, "No longer Bloodied"; now {
		p.Title = "Bloodied"
	}
	return nil
})
