package table

import (
	"cmp"
	"fmt"
	"slices"
)

// Repeat runs n independent trials, and adds up what they give.
//
// Odds solve one trial and raise it to the nth power. Play throws the trials together, stage by stage, as people do:
// all the hits, then all the wounds. So a trial may only roll one die at a time, read as a count (with Sixes and
// UpTo, if need be). It cannot choose or draw, and what it tells is not heard: the log shows each stage's label and
// count.
func (t Table) Repeat(n int, trial func(Table) int) int {
	switch {
	case n <= 0:
		return 0
	case t.enumerating():
		return t.beyond.Repeat(n, trial)
	}
	mapped := &stages{trial: trial, known: map[stageKey]*stage{}}
	mapped.explore(nil).waiting = n
	slices.SortStableFunc(mapped.all, func(a, b *stage) int { return cmp.Compare(b.height, a.height) })

	total := 0
	for _, s := range mapped.all {
		if s.height == 0 {
			total += s.waiting * s.gives
			continue
		}
		roll := s.roll
		roll.Dice = s.waiting
		for i, count := range s.split(t.Roll(roll)) {
			if s.next[i] != nil {
				s.next[i].waiting += count
			}
		}
	}
	return total
}

// A die in a trial falls one of four ways.
const (
	uncounted = iota
	counted
	six
	low
)

// stageKey is everything that lies ahead of a trial. Trials with the same future are thrown together.
type stageKey struct {
	roll  Roll
	next  [4]*stage
	gives int
}

type stage struct {
	stageKey
	// height is the most rolls still to come, so the highest stage is always safe to throw next.
	height  int
	waiting int
}

func (s *stage) split(result Result) [4]int {
	ordinary := result.Value - result.Sixes*s.roll.Read.worth(s.roll.Faces)
	ways := [4]int{
		uncounted: s.waiting - ordinary - result.Sixes - result.Lows, counted: ordinary, six: result.Sixes,
		low: result.Lows,
	}
	for way, count := range ways {
		if count > 0 && s.next[way] == nil {
			thrown := s.roll
			thrown.Dice = s.waiting
			panic(stop{thrown.cannotShow(result)})
		}
	}
	return ways
}

// stages maps a trial by running it on every fall of its dice.
type stages struct {
	trial func(Table) int
	known map[stageKey]*stage
	all   []*stage
}

func (m *stages) explore(falls []Result) *stage {
	p := &probe{falls: falls}
	gives := m.trial(Table{beyond: p})
	key, height := stageKey{gives: gives}, 0
	if p.asked {
		key = stageKey{roll: p.next}
		for face := 1; face <= p.next.Faces; face++ {
			fall := p.next.Of([]int{face})
			if way := max(fall.Value*counted, fall.Sixes*six, fall.Lows*low); key.next[way] == nil {
				key.next[way] = m.explore(append(slices.Clip(falls), fall))
				height = max(height, key.next[way].height+1)
			}
		}
	}
	if m.known[key] == nil {
		m.known[key] = &stage{stageKey: key, height: height}
		m.all = append(m.all, m.known[key])
	}
	return m.known[key]
}

// probe gives a trial some falls, and notes the first roll beyond them.
type probe struct {
	Enumerator
	falls []Result
	next  Roll
	asked bool
}

func (p *probe) Roll(r Roll) (fall Result) {
	if r.Dice != 1 || !r.Read.Counts() {
		panic(fmt.Sprintf("table: the roll %q in a trial must be one die, read as a count", r.Key))
	}
	if len(p.falls) > 0 {
		fall, p.falls = p.falls[0], p.falls[1:]
		return fall
	}
	if !p.asked {
		p.next, p.asked = r, true
	}
	return r.Of([]int{1})
}

func (p *probe) Recall(call Call) any { return call.Run(Table{beyond: p}) }

func (*probe) Recalled() (any, bool) { return nil, false }
