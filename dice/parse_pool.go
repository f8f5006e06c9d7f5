package dice

import (
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// This file reads dice, and what is done to them.

func (p *parser) pool(count term) term {
	dice := pool{count: count, die: p.die(), explodeDepth: p.explodeDepth}
	if count.size().lowest < 0 {
		p.refuse(fault.New("The number of dice, %s, can be negative", count).Fix("Keep it at 0 or more"))
	}
	for p.modifier(&dice) {
	}
	if dice.keep != nil && dice.success != nil {
		p.refuse(fault.New("%s both keeps dice and counts successes", dice).Fix("Use one or the other"))
	}
	if p.err != nil {
		return constant(1)
	}
	return dice
}

func (p *parser) die() die {
	sides, ok := p.number()
	switch {
	case sides == 66:
		return tensAndUnits()
	case ok:
	case p.take("%"):
		sides = 100
	case p.take("f"):
		return fudge
	case p.take("{"):
		return p.ownFaces()
	}
	if sides < 1 {
		p.fail("a die needs its number of sides", "Write something like D6")
	} else if sides > MaxFaces {
		p.refuse(fault.TooLarge.New("A die of %d sides is past the limit of %d", sides, MaxFaces).
			Fix("Use a smaller die"))
	}
	return die{sides: min(MaxFaces, max(1, sides))}
}

// ownFaces reads "1,1,2..5}".
func (p *parser) ownFaces() die {
	const fix = "Write something like d{1,1,2,3} or d{1..66}"
	face := func() int {
		sign := 1 - 2*oneIf(p.take("-"))
		number, given := p.number()
		if !given {
			p.fail("a face should come here", fix)
		} else if number > MaxFaces {
			p.refuse(fault.TooLarge.New("A face of %d is past the limit of %d", number, MaxFaces).
				Fix("Use a smaller one"))
		}
		return sign * min(number, MaxFaces)
	}
	var faces []int
	for more := true; more; more = p.take(",") {
		from := face()
		to := from
		if p.take("..") {
			to = face()
		}
		for value := min(from, to); value <= max(from, to); value++ {
			faces = append(faces, value)
		}
		if len(faces) > MaxFaces {
			p.refuse(fault.TooLarge.New("The die has more than the limit of %d sides", MaxFaces).
				Fix("Use a smaller die"))
		}
	}
	if !p.take("}") {
		p.fail("the faces are not closed with }", fix)
	}
	return withFaces(faces)
}

// modifier reads one thing that is done to a pool, if one comes next.
func (p *parser) modifier(dice *pool) bool {
	start, repeated := p.at, false
	switch {
	case p.take("rr"):
		repeated, dice.reroll, dice.until = dice.reroll != nil, p.faces(&dice.die, false), true
		// A re-roll that seldom ends would throw more dice than the limits allow for.
		if standing := dice.die.sides - dice.die.count(dice.reroll); p.err == nil && standing*100 < dice.die.sides {
			p.refuse(fault.New("Too few faces of %s stand, so it might never stop", dice).
				Fix("Leave at least one face in a hundred that is not re-rolled"))
		}
	case p.take("ro"), p.take("r"):
		repeated, dice.reroll = dice.reroll != nil, p.faces(&dice.die, false)
	case p.take("cs"):
		repeated, dice.success = dice.success != nil, p.faces(nil, false)
	case !strings.HasPrefix(p.rest(), "!=") && p.take("!"):
		repeated, dice.explode, dice.late = dice.explode != nil, p.faces(&dice.die, true), dice.keep != nil
		if p.err == nil && dice.die.count(dice.explode) == dice.die.sides {
			p.refuse(fault.New("Every face of %s explodes, so it would never stop", dice).
				Fix("Leave at least one face that does not"))
		}
	case p.take("kl"):
		repeated, dice.keep = dice.keep != nil, p.keeping(keepLowest)
	case p.take("kh"), p.take("k"):
		repeated, dice.keep = dice.keep != nil, p.keeping(keepHighest)
	case p.take("dl"):
		repeated, dice.keep = dice.keep != nil, p.keeping(dropLowest)
	case p.take("dh"):
		repeated, dice.keep = dice.keep != nil, p.keeping(dropHighest)
	default:
		return false
	}
	if repeated {
		p.at = start
		p.fail("these dice already have a rule of that kind", "Use one, with a range such as ro<3 if need be")
	}
	return p.err == nil
}

func (p *parser) keeping(k keeping) *keeping {
	var given bool
	if k.number, given = p.number(); !given {
		k.number = 1
	}
	return &k
}

// faces reads "1" or ">=5". Given a die, it must pick out one of its faces. If optional, it may be left out for the
// highest.
func (p *parser) faces(of *die, optional bool) *faces {
	start := p.at
	r, compared := p.relation()
	sign := 1 - 2*oneIf((compared || !optional) && p.take("-"))
	number, given := p.number()
	picked := &faces{r, sign * number}
	switch {
	case !given && !compared && optional:
		picked.number = of.highest()
	case !given:
		p.fail("the faces are missing", "Write something like ro1 or cs>=4")
	case p.err == nil && of != nil && of.count(picked) == 0:
		p.at = start
		p.fail(fmt.Sprintf("no face of a %s is %s", of, picked.describe()),
			"To compare the total, put the dice in brackets")
	}
	return picked
}
