package dice

import (
	"strings"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// extreme is the higher or the lower of two rolls.
type extreme struct {
	left, right term
	highest     bool
}

func (e extreme) String() string {
	name := map[bool]string{true: "max(", false: "min("}[e.highest]
	// A third roll joins the list of the first two.
	if inner, nested := e.left.(extreme); nested && inner.highest == e.highest {
		return strings.TrimSuffix(inner.String(), ")") + "," + e.right.String() + ")"
	}
	return name + e.left.String() + "," + e.right.String() + ")"
}

func (e extreme) describe() string {
	which := map[bool]string{true: "higher", false: "lower"}[e.highest]
	return "the " + which + " of (" + e.left.describe() + ") and (" + e.right.describe() + ")"
}

func pick[N int | int64](highest bool, a, b N) N {
	if highest {
		return max(a, b)
	}
	return min(a, b)
}

func (e extreme) size() size {
	a, b := e.left.size(), e.right.size()
	return size{pick(e.highest, a.lowest, b.lowest), pick(e.highest, a.highest, b.highest), a.dice + b.dice}
}

func (e extreme) roll(r *roller) int { return pick(e.highest, e.left.roll(r), e.right.roll(r)) }

func (e extreme) odds(m *solver) exact.Dist {
	return pairs(m, e.left, e.right, func(a, b int) int { return pick(e.highest, a, b) })
}

// pairs is the distribution of a function of two independent terms.
func pairs(m *solver, left, right term, of func(a, b int) int) exact.Dist {
	first := left.odds(m)
	return m.Then(right.odds(m), func(b int) exact.Dist { return m.Map(first, func(a int) int { return of(a, b) }) })
}

// quotient is a division by something that is never 0.
type quotient struct {
	left, right term
	up          bool
}

func (q quotient) String() string {
	return map[bool]string{true: "ceil(", false: "floor("}[q.up] + q.left.String() + "/" + q.right.String() + ")"
}

func (q quotient) describe() string {
	way := map[bool]string{true: "up", false: "down"}[q.up]
	return "(" + q.left.describe() + " divided by " + q.right.describe() + ", rounded " + way + ")"
}

func (q quotient) of(a, b int) int {
	whole, positive := a/b, (a < 0) == (b < 0)
	switch {
	case a%b == 0 || q.up != positive:
		return whole
	case q.up:
		return whole + 1
	}
	return whole - 1
}

func (q quotient) size() size {
	a, b := q.left.size(), q.right.size()
	at := func(x, y int64) int64 { return int64(q.of(int(x), int(y))) }
	w, x, y, z := at(a.lowest, b.lowest), at(a.lowest, b.highest), at(a.highest, b.lowest), at(a.highest, b.highest)
	return size{min(w, x, y, z), max(w, x, y, z), a.dice + b.dice}
}

func (q quotient) roll(r *roller) int        { return q.of(q.left.roll(r), q.right.roll(r)) }
func (q quotient) odds(m *solver) exact.Dist { return pairs(m, q.left, q.right, q.of) }

// branch is one of two terms. Any test but 0 is a yes.
type branch struct{ test, yes, no term }

func (b branch) String() string {
	return "if(" + b.test.String() + "," + b.yes.String() + "," + b.no.String() + ")"
}

func (b branch) describe() string {
	test, isComparison := strings.CutPrefix(b.test.describe(), "whether ")
	if !isComparison {
		test += " is not 0"
	}
	return "(if " + test + ", then " + b.yes.describe() + ", or else " + b.no.describe() + ")"
}

func (b branch) size() size {
	yes, no := b.yes.size(), b.no.size()
	return size{min(yes.lowest, no.lowest), max(yes.highest, no.highest), b.test.size().dice + max(yes.dice, no.dice)}
}

func (b branch) taken(test int) term {
	if test != 0 {
		return b.yes
	}
	return b.no
}

func (b branch) roll(r *roller) int { return b.taken(b.test.roll(r)).roll(r) }

func (b branch) odds(m *solver) exact.Dist {
	passes := m.Map(b.test.odds(m), func(test int) int { return oneIf(test != 0) })
	return m.Then(passes, func(test int) exact.Dist { return b.taken(test).odds(m) })
}

// matching is the size of the largest set of like dice, in a pool that is only re-rolled.
type matching struct{ of pool }

func (a matching) String() string   { return "match(" + a.of.String() + ")" }
func (a matching) describe() string { return "the most that match among " + a.of.describe() }

func (a matching) size() size {
	count := a.of.count.size()
	return size{min(1, count.lowest), count.highest, a.of.size().dice}
}

func (a matching) roll(r *roller) (most int) {
	showing := map[int]int{}
	for range a.of.count.roll(r) {
		face := a.of.throw(r).Face
		showing[face]++
		most = max(most, showing[face])
	}
	return most
}

func (a matching) odds(m *solver) exact.Dist {
	return m.Then(a.of.count.odds(m), func(n int) exact.Dist {
		return byFaces(m, a.of.faceOdds(), n, true, func(_, showing, _ int, rest exact.Dist) exact.Dist {
			return m.Map(rest, func(most int) int { return max(most, showing) })
		})
	})
}

// naming makes a roll, and then a term that may read it by name.
type naming struct {
	name     string
	of, then term
}

func (n naming) String() string { return n.name + "=" + n.of.String() + "; " + n.then.String() }
func (n naming) describe() string {
	return n.name + " is " + n.of.describe() + "; " + n.then.describe()
}

func (n naming) size() size {
	s := n.then.size()
	s.dice += n.of.size().dice
	return s
}

func (n naming) roll(r *roller) int {
	value := n.of.roll(r)
	r.named = append(r.named, value)
	return n.then.roll(r)
}

func (n naming) odds(m *solver) exact.Dist {
	return m.Then(n.of.odds(m), func(value int) exact.Dist {
		// Even a term with no dice is work, as it is solved once for every value of every name.
		const termWork = 2000
		m.Spend(termWork, 0)
		return n.then.odds(&solver{m.Meter, append(m.named, value)})
	})
}

// reference reads a named roll, by its place among them.
type reference struct {
	name   string
	place  int
	bounds size
}

func (v reference) String() string            { return v.name }
func (v reference) describe() string          { return v.name }
func (v reference) size() size                { return size{v.bounds.lowest, v.bounds.highest, 0} }
func (v reference) roll(r *roller) int        { return r.named[v.place] }
func (v reference) odds(m *solver) exact.Dist { return exact.Certain(m.named[v.place]) }
