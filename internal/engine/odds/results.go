package odds

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// stage is a state that best play can reach, with its choices made.
type stage struct {
	// weights are the odds of its ways on, or nil if it has only one.
	weights *weights
	ways    []wayOn
	// owner is the stage whose numbers this one's distribution is made of: itself, unless it has only one way on.
	owner int
	// height is the most steps from here to the end.
	height int
	// lastUse is the last stage that reads this one's numbers. After that, their room can be used again.
	lastUse int
}

// wayOn leads to a stage, by its index.
type wayOn struct {
	to   int
	gain *Tally
}

// course lists the stages of best play, each after all that it leads to. Stage 0 is the end, where nothing is gained.
type course struct {
	stages []stage
	places map[*prospect]int
	// order is that in which the stages after 0 are worked out.
	order []int
}

// chart adds a state to the course, with all that follows it, and gives its index.
func (s *Solver[S]) chart(c *course, of *state[S], need int) int {
	if of == nil {
		return 0
	}
	return cached(c.places, s.prospect(of, need), func() int {
		settled := of.step.shape.settled
		if of.step.shape.hasChoices() {
			s.pushEnds(of.step, need)
			settled = s.settle(s.forest, of.step.shape)
		}
		s.meter.Spend(200, float64(12+2*len(settled.places)))
		s.depth++
		s.meter.Descend(s.depth)
		ways := make([]wayOn, len(settled.places))
		for i, place := range settled.places {
			end := of.step.results[place]
			ways[i] = wayOn{s.chart(c, end.next, s.needAfter(need, end.gain.tally)), &end.gain.tally}
		}
		s.depth--
		made := stage{weights: settled.weights, ways: ways, owner: len(c.stages)}
		for _, way := range ways {
			made.height = max(made.height, c.stages[way.to].height+1)
		}
		if made.weights == nil {
			made.owner = c.stages[ways[0].to].owner
		}
		c.stages = append(c.stages, made)
		return len(c.stages) - 1
	})
}

// schedule puts the stages nearest the end first, so that only a few layers of distributions are ever kept at once.
func (c *course) schedule() {
	layers := make([][]int, c.stages[len(c.stages)-1].height)
	for i := 1; i < len(c.stages); i++ {
		layer := &layers[c.stages[i].height-1]
		*layer = append(*layer, i)
	}
	c.order = slices.Concat(layers...)
	for _, i := range c.order {
		for _, way := range c.stages[i].ways {
			c.stages[c.stages[way.to].owner].lastUse = i
		}
	}
}

// dist works back from the end to the start, and gives what one measure gains on the way.
func (c *course) dist(f *forest, measure int) exact.Dist {
	dists, rooms := make([]exact.Dist, len(c.stages)), make([]*exact.Room, len(c.stages))
	dists[0] = exact.Certain(0)
	var spare []*exact.Room
	for _, i := range c.order {
		at := &c.stages[i]
		after := func(way int) exact.Dist { return dists[at.ways[way].to].Shift(at.ways[way].gain[measure]) }
		if at.weights == nil {
			dists[i] = after(0)
			continue
		}
		if last := len(spare) - 1; last >= 0 {
			rooms[i], spare = spare[last], spare[:last]
		} else {
			rooms[i] = new(exact.Room)
		}
		dists[i] = f.mix(rooms[i], at.weights, after)
		for _, way := range at.ways {
			if owner := c.stages[way.to].owner; c.stages[owner].lastUse == i && rooms[owner] != nil {
				f.meter.Release(dists[owner])
				spare, rooms[owner], dists[owner] = append(spare, rooms[owner]), nil, exact.Dist{}
			}
		}
	}
	return dists[len(dists)-1]
}

// Results is the exact distribution of each measure under best play.
func (s *Solver[S]) Results(start S) []Result {
	c := &course{stages: make([]stage, 1), places: map[*prospect]int{}}
	s.chart(c, s.state(start), s.aim.AtLeast)
	c.schedule()
	results := make([]Result, len(s.process.Measures))
	for i, measure := range s.process.Measures {
		results[i] = Result{measure, c.dist(s.forest, i)}
	}
	return results
}
