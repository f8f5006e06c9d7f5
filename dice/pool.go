package dice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// pool is a number of like dice. Each is re-rolled and exploded; then some are kept; then they are added or counted.
type pool struct {
	count  term
	die    die
	reroll *faces
	// until re-rolls as often as it takes, and late explodes only the dice that have been kept.
	until, late  bool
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

func (f *faces) String() string {
	if f.number < 0 {
		return fmt.Sprint(f.relation.symbol, f.number)
	}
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
	text := p.count.String() + p.die.String()
	if p.count == constant(1) {
		text = text[1:]
	}
	for _, step := range p.steps() {
		text += step.symbol
	}
	return text
}

// step is one thing that is done to a pool.
type step struct{ symbol, words string }

// steps are in the order in which they are done.
func (p pool) steps() (steps []step) {
	if p.until {
		steps = append(steps, step{
			"rr" + p.reroll.String(), "re-rolling for as long as it shows " + p.reroll.describe(),
		})
	} else if p.reroll != nil {
		steps = append(steps, step{"ro" + p.reroll.String(), "re-rolling once on " + p.reroll.describe()})
	}
	if p.explode != nil {
		// The faces are always written out, so that a comparison after them cannot be taken for them.
		steps = append(steps, step{"!" + p.explode.String(),
			"exploding on " + p.explode.describe() + " up to " + words.Count(p.explodeDepth, "time") + " each"})
	}
	if p.keep != nil {
		kept := step{fmt.Sprint(p.keep.symbol, p.keep.number), fmt.Sprint(p.keep.words, " ", p.keep.number)}
		steps = slices.Insert(steps, len(steps)-oneIf(p.late), kept)
	}
	if p.success != nil {
		steps = append(steps, step{"cs" + p.success.String(), "counting those that show " + p.success.describe()})
	}
	return steps
}

func (p pool) describe() string {
	text := p.count.describe() + " " + p.die.describe(false)
	if p.count == constant(1) {
		text = "one " + p.die.describe(true)
	}
	var how []string
	for _, step := range p.steps() {
		how = append(how, step.words)
	}
	if len(how) > 0 {
		text += " (" + strings.Join(how, ", then ") + ")"
	}
	return text
}

func (p pool) size() size {
	count, least, most := p.count.size(), int64(p.die.lowest()), int64(p.die.highest())
	if p.success != nil {
		least, most = 0, 1
	}
	if chain := int64(p.explodeDepth + 1); p.explode != nil {
		least, most = min(least, least*chain), max(most, most*chain)
	}
	fewest, _ := p.keep.of(int(count.lowest))
	return size{
		min(least*int64(fewest), least*count.highest), max(most*int64(fewest), most*count.highest),
		count.dice + count.highest,
	}
}

// worth is what one face adds to the result.
func (p pool) worth(face int) int {
	if p.success != nil {
		return oneIf(p.success.has(face))
	}
	return face
}

// chain is one die with those that replaced it or were added to it, as a span of the roller's dice.
type chain struct{ from, to, total, worth int }

// throw gives a die that stands.
func (p pool) throw(r *roller) *Die {
	die := r.throw(p.die)
	for again := p.reroll.has(die.Face); again; again = p.until && p.reroll.has(die.Face) {
		die.Rerolled = true
		die = r.throw(p.die)
	}
	return die
}

// extend adds the dice that one of a chain explodes into.
func (p pool) extend(r *roller, c *chain, die *Die) {
	for depth := 0; p.explode.has(die.Face) && depth < p.explodeDepth; depth++ {
		die.Exploded = true
		die = p.throw(r)
		c.total, c.worth = c.total+die.Face, c.worth+p.worth(die.Face)
	}
}

func (p pool) rollChain(r *roller) chain {
	c := chain{from: len(r.dice)}
	die := p.throw(r)
	if c.total, c.worth = die.Face, p.worth(die.Face); !p.late {
		p.extend(r, &c, die)
	}
	c.to = len(r.dice)
	return c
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
		if p.late {
			p.extend(r, &c, &r.dice[c.to-1])
		}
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
