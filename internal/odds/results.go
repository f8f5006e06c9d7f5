package odds

import "github.com/perils-referee/perils/internal/exact"

// stage is a state that best play can reach, with its choices made.
type stage struct {
	// weights are the odds of its ways on, or nil if it has only one.
	weights *weights
	ways    []wayOn
	// lastUse is the last stage that leads here. After that, this one's distribution need not be kept.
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
		for _, way := range ways {
			c.stages[way.to].lastUse = len(c.stages)
		}
		c.stages = append(c.stages, stage{weights: settled.weights, ways: ways})
		return len(c.stages) - 1
	})
}

// dist works back from the end to the start, and gives what one measure gains on the way.
func (c *course) dist(f *forest, measure int) exact.Dist {
	dists := make([]exact.Dist, len(c.stages))
	dists[0] = exact.Certain(0)
	for i := 1; i < len(dists); i++ {
		at := &c.stages[i]
		dists[i] = f.mix(at.weights, func(way int) exact.Dist { return dists[at.ways[way].to].Shift(at.ways[way].gain[measure]) })
		for _, way := range at.ways {
			if used := &c.stages[way.to]; used.lastUse == i {
				// A stage with one way on only borrowed its distribution.
				if used.weights != nil {
					f.meter.Release(dists[way.to])
				}
				dists[way.to] = exact.Dist{}
			}
		}
	}
	return dists[len(dists)-1]
}

// Results is the exact distribution of each measure under best play.
func (s *Solver[S]) Results(start S) []Result {
	c := &course{stages: make([]stage, 1), places: map[*prospect]int{}}
	s.chart(c, s.state(start), s.aim.AtLeast)
	results := make([]Result, len(s.process.Measures))
	for i, measure := range s.process.Measures {
		results[i] = Result{measure, c.dist(s.forest, i)}
	}
	return results
}
