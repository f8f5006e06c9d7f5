package dice

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// faceOdds is the distribution of a die once it has been re-rolled.
func (p pool) faceOdds() exact.Dist {
	if p.reroll == nil && p.die.faces == nil {
		return exact.Die(p.die.sides)
	}
	rerolled := p.die.count(p.reroll)
	return p.die.weighted(func(face int) int {
		stands := oneIf(!p.reroll.has(face))
		if p.until || p.reroll == nil {
			return stands
		}
		return rerolled + p.die.sides*stands
	})
}

// chainOdds is the distribution of what one die is worth, if it may explode so many times.
func (p pool) chainOdds(m *solver, depth int) exact.Dist {
	face := p.faceOdds()
	whole := face
	if p.success != nil {
		whole = m.Map(face, p.worth)
	}
	for ; p.explode != nil && depth > 0; depth-- {
		whole = m.Then(face, func(first int) exact.Dist {
			if p.explode.has(first) {
				return whole.Shift(p.worth(first))
			}
			return exact.Certain(p.worth(first))
		})
	}
	return whole
}

// lateOdds is the distribution of n dice, of which some are kept and then explode.
func (p pool) lateOdds(m *solver, n int) exact.Dist {
	kept, highest := p.keep.of(n)
	more := p.chainOdds(m, p.explodeDepth-1)
	return byFaces(m, p.faceOdds(), n, highest, func(face, showing, before int, rest exact.Dist) exact.Dist {
		showing = max(0, min(showing, kept-before))
		if rest = rest.Shift(face * showing); showing == 0 || !p.explode.has(face) || p.explodeDepth == 0 {
			return rest
		}
		return m.Add(rest, m.Sum(more, showing))
	})
}

// byFaces is the distribution of something that depends on how many of n dice show each face. It takes the faces in
// order. Each is combined with the rest that follow, given how many dice showed it and those before it.
func byFaces(
	m *solver, face exact.Dist, n int, highestFirst bool,
	combine func(face, showing, before int, rest exact.Dist) exact.Dist,
) exact.Dist {
	var faces, ways []int
	for value, count := range face.All() {
		faces, ways = append(faces, value), append(ways, int(count.Int64()))
	}
	if !highestFirst {
		slices.Reverse(faces)
		slices.Reverse(ways)
	}
	// rest has the result for each number of dice that show one of the faces so far, which are the last in order.
	rest, later := make([]exact.Dist, n+1), 0
	for dice := range rest {
		rest[dice] = combine(faces[0], dice, n-dice, exact.Certain(0))
	}
	for i := 1; i < len(faces); i++ {
		later += ways[i-1]
		for dice := n; dice >= n*oneIf(i == len(faces)-1); dice-- {
			rest[dice] = m.Lowest(m.Then(m.Sum(exact.Counted(0, later, ways[i]), dice), func(showing int) exact.Dist {
				return combine(faces[i], showing, n-dice, rest[dice-showing])
			}))
		}
	}
	return rest[n]
}

func (p pool) odds(m *solver) exact.Dist {
	ofCount := func(n int) exact.Dist { return p.lateOdds(m, n) }
	if !p.late {
		each := p.chainOdds(m, p.explodeDepth)
		ofCount = func(n int) exact.Dist {
			kept, highest := p.keep.of(n)
			if highest {
				return m.KeepHighest(each, n, kept)
			}
			return m.KeepLowest(each, n, kept)
		}
	}
	if n, fixed := p.count.(constant); fixed {
		return ofCount(int(n))
	}
	return m.Then(p.count.odds(m), ofCount)
}
