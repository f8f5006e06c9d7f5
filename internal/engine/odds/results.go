package odds

import "github.com/perils-referee/perils/internal/engine/exact"

// stage is a state that best play can reach, with what is still to gain of the aim's AtLeast, and its choices made.
type stage[S comparable] struct {
	*state[S]
	need int
	// taken are the endings of its step that can come up.
	taken []int
}

const theEnd = 1

// chart lists the stages of best play. The first is the start, and the second theEnd.
func (s *Solver[S]) chart(start S) ([]stage[S], []exact.Stage) {
	met := []stage[S]{{state: s.state(start), need: s.aim.AtLeast}, theEnd: {}}
	s.prospect(met[0].state, met[0].need).stage = 1
	var next []int
	var weighed []*weights
	for i := 0; i < len(met); i++ {
		if i == theEnd {
			weighed = append(weighed, nil)
			continue
		}
		at := met[i]
		settled := s.choose(at)
		met[i].taken, weighed = settled.places, append(weighed, settled.weights)
		for _, place := range settled.places {
			end, to := at.step.results[place], theEnd
			if end.next != nil {
				need := s.needAfter(at.need, end.gain.tally)
				p := s.prospect(end.next, need)
				if p.stage == 0 {
					met = append(met, stage[S]{state: end.next, need: need})
					p.stage = len(met)
				}
				to = p.stage - 1
			}
			next = append(next, to)
		}
	}
	stages := make([]exact.Stage, len(met))
	for i, at := range met {
		if stages[i].Next, next = next[:len(at.taken)], next[len(at.taken):]; weighed[i] != nil {
			stages[i].Ways, stages[i].Den = weighed[i].ways, weighed[i].den
		}
		if i != theEnd {
			s.prospect(at.state, at.need).stage = 0
		}
	}
	return met, stages
}

// choose gives the chance of each ending of a stage's step under best play.
func (s *Solver[S]) choose(at stage[S]) spread {
	settled := at.step.shape.settled
	if at.step.shape.hasChoices() {
		s.pushEnds(at.step, at.need)
		settled = s.settle(s.forest, at.step.shape)
	}
	s.meter.Spend(200, float64(16+2*len(settled.places)))
	return settled
}

// Results is the exact distribution of each measure under best play.
func (s *Solver[S]) Results(start S) []Result {
	met, stages := s.chart(start)
	course, results := s.meter.NewCourse(stages), make([]Result, len(s.process.Measures))
	for i, measure := range s.process.Measures {
		results[i] = Result{measure, course.Dist(func(at, way int) int {
			return met[at].step.results[met[at].taken[way]].gain.tally[i]
		})}
	}
	return results
}
