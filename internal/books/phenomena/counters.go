package phenomena

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/books/phenomena/deck"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// mostCounters leaves the player as many as the Game Team.
const mostCounters = 2 * deck.MaxCounters

// Counter is a number that the Game Team's file, or the player, keeps beside Will and Endurance.
type Counter struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Now  int    `json:"now"`
	// Most is 0 if it has no limit of its own.
	Most int `json:"most,omitempty"`
}

func (c Counter) limit() int { return cmp.Or(c.Most, deck.MostCount) }

func (c Counter) String() string {
	if c.Most == 0 {
		return strconv.Itoa(c.Now)
	}
	return Pool{c.Now, c.Most}.String()
}

func (c *Character) counter(name string) *Counter {
	if i := slices.IndexFunc(c.Counters, func(counter Counter) bool { return words.Same(counter.Name, name) }); i >= 0 {
		return &c.Counters[i]
	}
	return nil
}

// setCounter adds a counter. One that is there already keeps its count, as far as its new limit allows.
func (c *Character) setCounter(t table.Table, name string, start, most int) {
	if known := c.counter(name); known != nil {
		if known.Most = most; known.Now > known.limit() {
			known.Now = known.limit()
			t.Tell("", "%s has a lower limit, and is now %s.", name, known)
		}
		return
	}
	c.addCounter(name, start, most)
	t.Tell("", "%s starts at %s.", name, c.counter(name))
}

func (c *Character) addCounter(name string, start, most int) {
	id := words.UniqueSlug(name, func(id string) bool {
		return slices.ContainsFunc(c.Counters, func(counter Counter) bool { return counter.ID == id })
	})
	c.Counters = append(c.Counters, Counter{id, name, start, most})
}

// number finds Will, Endurance or a counter by its name, with the most that it can be. It is nil if there is none.
func (c *Character) number(name string) (now *int, most int, shown fmt.Stringer) {
	switch counter := c.counter(name); {
	case name == deck.Will:
		return &c.Will.Now, c.Will.Full, &c.Will
	case name == deck.Endurance:
		return &c.Endurance.Now, c.Endurance.Full, &c.Endurance
	case counter != nil:
		return &counter.Now, counter.limit(), counter
	}
	return nil, 0, nil
}

// apply makes some changes, each as far as it can go. why names what they come from.
func (c *Character) apply(t table.Table, clause, why string, changes deck.Changes) {
	for _, change := range changes {
		wasOut, what := c.isOutOfWill(), deck.Changes{change}
		now, most, shown := c.number(change.Of)
		if now == nil {
			t.Tell(clause, "%s: %s, but you no longer keep that counter.", why, what)
			continue
		}
		wanted, short := *now+change.By, ""
		if *now = max(0, min(wanted, max(most, *now))); *now != wanted {
			short = ", as far as it goes"
		}
		t.Tell(clause, "%s: %s%s. %s is now %s.", why, what, short, change.Of, shown)
		c.noteWill(t, wasOut)
	}
}

// lacksFor says what the character is short of to pay a cost, or gives "".
func (c *Character) lacksFor(cost deck.Changes) string {
	needed := map[string]int{}
	for _, change := range cost {
		needed[change.Of] -= change.By
		if now, _, _ := c.number(change.Of); now != nil && needed[change.Of] > *now {
			return fmt.Sprintf("It costs %d %s, and you have %d", needed[change.Of], change.Of, *now)
		}
	}
	return ""
}

var (
	counterField = form.Choice("counter", "Counter")
	byField      = form.Number("by", "Up or down by", -deck.MostCount, deck.MostCount).Or(1)
)

// askCounter gives the place of the counter that is named, which is -1 if the character has none.
func (c *Character) askCounter(f *form.Form) int {
	id := askAmong(f, counterField, form.Options(c.Counters, func(counter Counter) form.Option {
		return form.Labelled(counter.ID, counter.Name)
	}))
	return slices.IndexFunc(c.Counters, func(counter Counter) bool { return counter.ID == id })
}

var errNoCounter = fault.New("You keep no counters").Fix("Add one first")

var countAction = action{
	Name: "count", Title: "Change a counter",
	Ask: func(f *form.Form, c *Character) deed {
		at, by := c.askCounter(f), byField.Ask(f)
		return func(p *play) error {
			if at < 0 {
				return errNoCounter
			}
			counter := &c.Counters[at]
			if to := counter.Now + by; to < 0 || to > counter.limit() {
				return fault.New("%s is %s, so it cannot go to %d", counter.Name, counter, to).
					Fix("Keep it from 0 to %d", counter.limit())
			}
			counter.Now += by
			p.Title = fmt.Sprintf("%s %+d", counter.Name, by)
			p.Tell("", "%s is now %s.", counter.Name, counter)
			return nil
		}
	},
}

var addCounterAction = action{
	Name: "add-counter", Title: "Add a counter",
	Ask: func(f *form.Form, c *Character) deed {
		name := form.Text("name", "What it counts").Ask(f)
		start := form.Number("start", "Starts at", 0, deck.MostCount).Or(0).Ask(f)
		most := form.Number("most", "Goes up to", 1, deck.MostCount).AskOr(f, 0)
		return func(p *play) error {
			switch {
			case c.counter(name) != nil || words.Same(name, deck.Will) || words.Same(name, deck.Endurance):
				return fault.New("You already keep %s", words.Shorten(name)).Fix("Give this counter another name")
			case len([]rune(name)) > deck.MaxName || len(c.Counters) >= mostCounters:
				return fault.New("The limit is %d counters, with names of %d letters", mostCounters, deck.MaxName).
					Fix("Shorten the name, or remove a counter")
			case most > 0 && start > most:
				return fault.New("A counter that goes up to %d cannot start at %d", most, start).Fix("Change either")
			}
			c.setCounter(p.Table, name, start, most)
			return nil
		}
	},
}

var removeCounterAction = action{
	Name: "remove-counter", Title: "Remove a counter",
	Ask: func(f *form.Form, c *Character) deed {
		at := c.askCounter(f)
		return func(p *play) error {
			if at < 0 {
				return errNoCounter
			}
			counter := c.Counters[at]
			if c.isTeams(counter) {
				return fault.New("%s is the Game Team's counter", counter.Name).
					Fix("It can go once their file drops it")
			}
			p.Tell("", "%s is no longer kept. It was %s.", counter.Name, counter)
			c.Counters = slices.Delete(c.Counters, at, at+1)
			return nil
		}
	},
}

func (c *Character) isTeams(counter Counter) bool {
	return slices.ContainsFunc(c.Deck.Counters, func(theirs deck.Counter) bool {
		return words.Same(theirs.Name, counter.Name)
	})
}

func (c *Character) counterStats() (stats []board.Stat) {
	for _, counter := range c.Counters {
		stats = append(stats, board.Stat{Label: counter.Name, Value: counter.String()})
	}
	return stats
}

func (c *Character) countersGroup() board.Group {
	group := board.Group{Title: "Counters", Stats: c.counterStats()}
	for _, counter := range c.Counters {
		this := counterField.Is(counter.ID)
		group.Buttons = append(group.Buttons,
			barredIf(counter.Now == 0, "None left", countAction.Button("Lose 1 "+counter.Name, this, byField.Is(-1))),
			barredIf(counter.Now >= counter.limit(), "Full", countAction.Button("Gain 1 "+counter.Name, this)))
	}
	return group
}
