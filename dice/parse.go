package dice

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

const (
	maxLength = 500
	maxValue  = 1_000_000_000
)

var symbols = strings.NewReplacer("≥", ">=", "≤", "<=", "≠", "!=", "==", "=", "×", "*")

// Parse reads dice notation. Its error says where the notation goes wrong, and how to mend it.
func Parse(notation string, options ...Option) (*Expression, error) {
	p := &parser{text: symbols.Replace(words.Fold(notation)), explodeDepth: DefaultExplodeDepth}
	for _, option := range options {
		option(p)
	}
	switch {
	case p.text == "":
		return nil, fault.New("There are no dice to read").Fix("Write something like 2D6+1")
	case len(p.text) > maxLength:
		return nil, fault.TooLarge.New("The expression is longer than the limit of %d characters", maxLength).
			Fix("Shorten it")
	case p.explodeDepth < 0 || p.explodeDepth > MaxExplodeDepth:
		return nil, fault.New("The explode depth is %d", p.explodeDepth).Fix("Use 0 to %d", MaxExplodeDepth)
	}
	root := p.comparison()
	if p.rest() != "" {
		p.fail("this is not dice notation", "Use +, -, *, kh, kl, ro, !, cs or a comparison")
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Expression{root}, nil
}

// parser reads by recursive descent. The first error sticks, and ends the input.
type parser struct {
	text         string
	at           int
	explodeDepth int
	err          error
}

func (p *parser) rest() string {
	rest := strings.TrimLeft(p.text[p.at:], " ")
	p.at = len(p.text) - len(rest)
	return rest
}

func (p *parser) fail(problem, fix string) {
	place := "at the end"
	if p.rest() != "" {
		place = fmt.Sprintf("at %q", words.Shorten(p.rest()))
	}
	p.refuse(fault.New("In %q, %s: %s", words.Shorten(p.text), place, problem).Fix("%s", fix))
}

func (p *parser) refuse(err error) {
	p.err, p.at = cmp.Or(p.err, err), len(p.text)
}

func (p *parser) take(token string) bool {
	found := strings.HasPrefix(p.rest(), token)
	if found {
		p.at += len(token)
	}
	return found
}

func (p *parser) number() (int, bool) {
	rest := p.rest()
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	if digits == "" {
		return 0, false
	}
	number, err := strconv.Atoi(digits)
	if err != nil || number > maxValue {
		p.fail("the number is too large", fmt.Sprintf("Stay within %d", maxValue))
		return 1, true
	}
	p.at += len(digits)
	return number, true
}

func (p *parser) relation() (relation, bool) {
	for _, r := range relations {
		if p.take(r.symbol) {
			return r, true
		}
	}
	return equal, false
}

// bounded refuses a term that is past the limits, before anything is built on it.
func (p *parser) bounded(t term) term {
	switch s := t.size(); {
	case s.dice > MaxDice:
		p.refuse(fault.TooLarge.New("%s can throw more than the limit of %d dice", words.Shorten(t.String()), MaxDice).
			Fix("Use fewer dice"))
	case s.highest > maxValue || s.lowest < -maxValue:
		p.refuse(fault.TooLarge.New("%s can go past the limit of %d", words.Shorten(t.String()), maxValue).
			Fix("Use smaller numbers"))
	default:
		return t
	}
	return constant(1)
}

func (p *parser) comparison() term {
	left := p.sum()
	if r, ok := p.relation(); ok {
		return p.bounded(comparison{left, p.sum(), r})
	}
	return left
}

func (p *parser) sum() term {
	total := p.product()
	for {
		switch {
		case p.take("+"):
			total = p.bounded(sum{total, p.product()})
		case p.take("-"):
			total = p.bounded(sum{total, negation{p.product()}})
		default:
			return total
		}
	}
}

func (p *parser) product() term {
	total := p.signed()
	for p.take("*") || p.take("x") {
		total = p.bounded(product{total, p.signed()})
	}
	return total
}

func (p *parser) signed() term {
	switch {
	case p.take("-"):
		return negation{p.signed()}
	case p.take("+"):
		return p.signed()
	}
	var count term
	if number, ok := p.number(); ok {
		count = constant(number)
	} else if p.take("(") {
		count = bracket{p.comparison()}
		if !p.take(")") {
			p.fail("a bracket is not closed", "Add )")
		}
	}
	switch {
	case p.take("d"):
		return p.bounded(p.pool(cmp.Or[term](count, constant(1))))
	case count == nil:
		p.fail("a number or dice should come here", "Write something like 2D6+1")
		return constant(1)
	}
	return count
}

func (p *parser) pool(count term) term {
	sides, ok := p.number()
	if !ok && p.take("%") {
		sides = 100
	}
	switch {
	case sides < 1:
		p.fail("a die needs its number of sides", "Write something like D6")
	case sides > MaxFaces:
		p.refuse(fault.TooLarge.New("A die of %d sides is past the limit of %d", sides, MaxFaces).
			Fix("Use a smaller die"))
	case count.size().lowest < 0:
		p.refuse(fault.New("The number of dice, %s, can be negative", count).Fix("Keep it at 0 or more"))
	}
	dice := pool{count: count, sides: sides, explodeDepth: p.explodeDepth}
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

// modifier reads one thing that is done to a pool, if one comes next.
func (p *parser) modifier(dice *pool) bool {
	start, repeated := p.at, false
	switch {
	case p.take("ro"), p.take("r"):
		repeated, dice.reroll = dice.reroll != nil, p.faces(dice.sides, 0)
	case p.take("cs"):
		repeated, dice.success = dice.success != nil, p.faces(0, 0)
	case !strings.HasPrefix(p.rest(), "!=") && p.take("!"):
		repeated, dice.explode = dice.explode != nil, p.faces(dice.sides, dice.sides)
		if p.err == nil && dice.explode.among(dice.sides) == dice.sides {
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

// faces reads "1" or ">=5". With sides above 0, it must pick out a face. With usual above 0, it may be left out.
func (p *parser) faces(sides, usual int) *faces {
	start := p.at
	r, compared := p.relation()
	number, given := p.number()
	picked := &faces{r, number}
	switch {
	case !given && !compared && usual > 0:
		picked.number = usual
	case !given:
		p.fail("the faces are missing", "Write something like ro1 or cs>=4")
	case p.err == nil && sides > 0 && picked.among(sides) == 0:
		p.at = start
		p.fail(fmt.Sprintf("no face of a D%d is %s", sides, picked.describe()),
			"To compare the total, put the dice in brackets")
	}
	return picked
}
