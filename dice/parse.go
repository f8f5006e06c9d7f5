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

const divisionFix = "Write ceil(a/b) or floor(a/b), with any sum in brackets of its own"

// plainSymbols is notation as the parser reads it. A strings.Replacer would take longer to build than most answers do.
func plainSymbols(notation string) string {
	text := words.Fold(notation)
	for _, pair := range [...][2]string{{"==", "="}, {"≥", ">="}, {"≤", "<="}, {"≠", "!="}, {"×", "*"}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// Parse reads dice notation. Its error says where the notation goes wrong, and how to mend it.
func Parse(notation string, options ...Option) (*Expression, error) {
	p := &parser{text: plainSymbols(notation), explodeDepth: DefaultExplodeDepth}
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
	root := p.naming()
	if p.refuseDivision(); p.rest() != "" {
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
	named        []reference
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

// refuseDivision is for where a term has ended, and so is not in ceil or floor.
func (p *parser) refuseDivision() {
	if strings.HasPrefix(p.rest(), "/") {
		p.fail("a division must say how it is rounded", divisionFix)
	}
}

func (p *parser) closeBracket() {
	if p.refuseDivision(); !p.take(")") {
		p.fail("a bracket is not closed", "Add )")
	}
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
		p.closeBracket()
	} else {
		count = p.word()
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
