package dice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/exact"
	"github.com/perils-referee/perils/internal/words"
)

// pool is a number of like dice. Each is re-rolled, then exploded; then some are kept; then they are added or counted.
type pool struct {
	count        term
	sides        int
	reroll       *faces
	explode      *faces
	explodeDepth int
	keep         *keeping
	success      *faces
}

// faces picks out some faces of a die.
type faces struct {
	relation relation
	number   int
}

func (f *faces) has(face int) bool { return f != nil && f.relation.holds(face, f.number) }

func (f *faces) among(sides int) int {
	count := 0
	for face := 1; face <= sides; face++ {
		count += oneIf(f.has(face))
	}
	return count
}

func (f *faces) String() string {
	return fmt.Sprint(strings.TrimPrefix(f.relation.symbol, "="), f.number)
}

func (f *faces) describe() string {
	return strings.TrimPrefix(fmt.Sprint(f.relation.words, " ", f.number), "exactly ")
}

// keeping is "kh3" and its like: keep or drop, the highest or lowest.
type keeping struct {
	symbol, words string
	drop, highest bool
	number        int
}

var (
	keepHighest = keeping{symbol: "kh", words: "keeping the highest", highest: true}
	keepLowest  = keeping{symbol: "kl", words: "keeping the lowest"}
	dropHighest = keeping{symbol: "dh", words: "dropping the highest", drop: true, highest: true}
	dropLowest  = keeping{symbol: "dl", words: "dropping the lowest", drop: true}
)

// of is how many of n dice stay, and whether those are the highest.
func (k *keeping) of(n int) (kept int, highest bool) {
	switch {
	case k == nil:
		return n, true
	case k.drop:
		return max(0, n-k.number), !k.highest
	}
	return min(n, k.number), k.highest
}

func (p pool) String() string {
	text := fmt.Sprintf("%sD%d", p.count, p.sides)
	if p.count == constant(1) {
		text = text[1:]
	}
	if p.reroll != nil {
		text += "ro" + p.reroll.String()
	}
	if p.explode != nil {
		// The faces are always written out, so that a comparison after them cannot be taken for them.
		text += "!" + p.explode.String()
	}
	if p.keep != nil {
		text += fmt.Sprint(p.keep.symbol, p.keep.number)
	}
	if p.success != nil {
		text += "cs" + p.success.String()
	}
	return text
}

func (p pool) describe() string {
	text := fmt.Sprintf("%s dice of %d sides", p.count.describe(), p.sides)
	if p.count == constant(1) {
		text = fmt.Sprintf("one %d-sided die", p.sides)
	}
	var how []string
	if p.reroll != nil {
		how = append(how, "re-rolling once on "+p.reroll.describe())
	}
	if p.explode != nil {
		how = append(how, "exploding on "+p.explode.describe()+" up to "+words.Count(p.explodeDepth, "time")+" each")
	}
	if p.keep != nil {
		how = append(how, fmt.Sprint(p.keep.words, " ", p.keep.number))
	}
	if p.success != nil {
		how = append(how, "counting those that show "+p.success.describe())
	}
	if len(how) > 0 {
		text += " (" + strings.Join(how, ", ") + ")"
	}
	return text
}

func (p pool) size() size {
	count, each := p.count.size(), int64(p.sides)
	if p.explode != nil {
		each *= int64(p.explodeDepth + 1)
	}
	fewest, _ := p.keep.of(int(count.lowest))
	return size{int64(fewest * oneIf(p.success == nil)), count.highest * each, count.dice + count.highest}
}

// worth is what one face adds to the result.
func (p pool) worth(face int) int {
	if p.success != nil {
		return oneIf(p.success.has(face))
	}
	return face
}

type roller struct {
	source Source
	dice   []Die
}

func (r *roller) throw(sides int) *Die {
	r.dice = append(r.dice, Die{Sides: sides, Face: r.source.IntN(sides) + 1})
	return &r.dice[len(r.dice)-1]
}

// chain is one die with those that replaced it or were added to it, as a span of the roller's dice.
type chain struct{ from, to, total, worth int }

func (p pool) rollChain(r *roller) chain {
	c := chain{from: len(r.dice)}
	for depth := 0; ; depth++ {
		die := r.throw(p.sides)
		if p.reroll.has(die.Face) {
			die.Rerolled = true
			die = r.throw(p.sides)
		}
		c.to, c.total, c.worth = len(r.dice), c.total+die.Face, c.worth+p.worth(die.Face)
		if die.Exploded = p.explode.has(die.Face) && depth < p.explodeDepth; !die.Exploded {
			return c
		}
	}
}

func (p pool) roll(r *roller) int {
	chains := make([]chain, p.count.roll(r))
	for i := range chains {
		chains[i] = p.rollChain(r)
	}
	kept, highest := p.keep.of(len(chains))
	if kept < len(chains) {
		chains = ranked(chains, highest)
	}
	result := 0
	for _, c := range chains[:kept] {
		result += c.worth
	}
	for _, c := range chains[kept:] {
		for i := c.from; i < c.to; i++ {
			r.dice[i].Dropped = true
		}
	}
	return result
}

// ranked puts chains in order of their totals, and equal ones as they were thrown.
// It sorts plain numbers, as an estimate does this for millions of dice.
func ranked(chains []chain, highestFirst bool) []chain {
	const placeBits = 32
	keys := make([]int64, len(chains))
	for i, c := range chains {
		keys[i] = int64(c.total*(1-2*oneIf(highestFirst)))<<placeBits | int64(i)
	}
	slices.Sort(keys)
	sorted := make([]chain, len(chains))
	for i, key := range keys {
		sorted[i] = chains[uint32(key)]
	}
	return sorted
}

// chainOdds is the distribution of what one die is worth.
func (p pool) chainOdds(m *exact.Meter) exact.Dist {
	face := exact.Die(p.sides)
	if p.reroll != nil {
		rerolled, ways := p.reroll.among(p.sides), make([]int, p.sides)
		for i := range ways {
			ways[i] = rerolled + p.sides*oneIf(!p.reroll.has(i+1))
		}
		face = exact.Counted(1, ways...)
	}
	whole := m.Map(face, p.worth)
	for depth := 0; p.explode != nil && depth < p.explodeDepth; depth++ {
		whole = m.Then(face, func(first int) exact.Dist {
			if p.explode.has(first) {
				return whole.Shift(p.worth(first))
			}
			return exact.Certain(p.worth(first))
		})
	}
	return whole
}

func (p pool) odds(m *exact.Meter) exact.Dist {
	each := p.chainOdds(m)
	ofCount := func(n int) exact.Dist {
		kept, highest := p.keep.of(n)
		if highest {
			return m.KeepHighest(each, n, kept)
		}
		return m.KeepLowest(each, n, kept)
	}
	if n, fixed := p.count.(constant); fixed {
		return ofCount(int(n))
	}
	return m.Then(p.count.odds(m), ofCount)
}
