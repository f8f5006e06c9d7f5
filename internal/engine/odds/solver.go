package odds

import (
	"reflect"

	"github.com/perils-referee/perils/internal/engine/table"
)

// What the Meter is charged, in its steps of about a nanosecond: for one run of a rule, for each fork on that run's
// path, and for judging one branch.
const (
	runCost    = 400
	forkCost   = 80
	branchCost = 8
)

// Solver finds best play by expectiminimax over the recorded steps of a process.
// It compares options in floating point, and then works out the chosen play's odds exactly.
type Solver[S comparable] struct {
	*forest
	judge
	process Process[S]
	aim     Aim
	states  states[S]
	gains   map[Tally]*gain
	// depth counts the steps between the start and the state in hand.
	depth int
	// picks remembers the advice that PlayOut has taken.
	picks map[moment[S]]string
}

type state[S comparable] struct {
	value S
	hash  uint64
	step  recording[ending[S]]
	// A state has a prospect for each amount of the aim's AtLeast that is still to gain. Under other goals that is 0.
	content prospect
	byNeed  map[int]*prospect
}

// prospect is what best play makes of a state, once that has been judged.
type prospect struct {
	worth *worth
	// stage is its place on the chart in hand, counted from 1.
	stage int
}

// ending is one result of a step. Its next is nil after the last step.
type ending[S comparable] struct {
	next *state[S]
	gain *gain
}

// gain is a Tally, with what it adds to a worth.
type gain struct {
	tally Tally
	worth worth
}

func (s *Solver[S]) state(value S) *state[S] {
	known, added := s.states.find(value)
	if added {
		s.meter.Spend(600, float64(28+reflect.TypeFor[S]().Size()/8))
	}
	return known
}

func (s *Solver[S]) gain(tally Tally) *gain {
	return cached(s.gains, tally, func() *gain {
		s.meter.Spend(300, 30)
		g := &gain{tally: tally}
		for i, measure := range s.process.Measures {
			if g.worth[i] = float64(tally[i]); measure.Risk {
				g.worth[riskAt] += g.worth[i]
			}
		}
		return g
	})
}

func (s *Solver[S]) recordStep(answers []table.Answer, step func(table.Table) Step[S]) recording[ending[S]] {
	var end ending[S]
	// Neighbouring branches often gain the same, or lead to the same state.
	var gained Tally
	var reached S
	made := record(s.forest, answers, func(t table.Table) ending[S] {
		result := step(t)
		if end.gain == nil || gained != result.Gain {
			gained, end.gain = result.Gain, s.gain(s.process.Picked(result.Gain))
		}
		switch {
		case result.Last:
			end.next = nil
		case end.next != nil && result.Next == reached:
		case s.process.Merge != nil:
			reached, end.next = result.Next, s.state(s.process.Merge(result.Next))
		default:
			reached, end.next = result.Next, s.state(result.Next)
		}
		return end
	})
	s.meter.Spend(0, 2*float64(cap(made.results)))
	return made
}

// needAfter is what is left of a need after a gain.
func (s *Solver[S]) needAfter(need int, gain Tally) int {
	if s.aim.Goal != Reach {
		return 0
	}
	return max(0, need-gain[0])
}

func (s *Solver[S]) prospect(of *state[S], need int) *prospect {
	if of.step.shape == nil {
		of.step = s.recordStep(nil, func(t table.Table) Step[S] { return s.process.Step(t, of.value) })
	}
	if need == 0 {
		return &of.content
	}
	p := of.byNeed[need]
	if p == nil {
		if of.byNeed == nil {
			s.meter.Spend(100, 24)
			of.byNeed = map[int]*prospect{}
		}
		s.meter.Spend(250, 14)
		p = &prospect{}
		of.byNeed[need] = p
	}
	return p
}

// pushEnds puts the worth of each of a step's endings on the judge's stack.
func (s *Solver[S]) pushEnds(step recording[ending[S]], need int) {
	s.depth++
	s.meter.Descend(s.depth)
	for _, end := range step.results {
		w, left := end.gain.worth, s.needAfter(need, end.gain.tally)
		if end.next == nil {
			w[reachAt] = float64(OneIf(left == 0))
		} else {
			p := s.prospect(end.next, left)
			if p.worth == nil {
				p.worth = new(s.worth(end.next.step, left))
			}
			for i := range w {
				w[i] += p.worth[i]
			}
		}
		s.worths = append(s.worths, w)
	}
	s.depth--
}

func (s *Solver[S]) worth(step recording[ending[S]], need int) worth {
	s.meter.Spend(branchCost*float64(step.shape.size+6*len(step.results)), 0)
	s.pushEnds(step, need)
	return s.evaluate(step.shape)[step.shape.root()]
}
