package dice

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file reads functions and named rolls.

var (
	definition = words.Pattern(`^([a-z_]+) ?=[^;]*;`)
	functions  = []string{"max", "min", "ceil", "floor", "if", "match"}
	notation   = words.Pattern(`^(n|k[hl]?|d[hlf]?|r[or]?|cs|x)+$`)
)

// IsNotation reports whether some lower-case letters are only those that dice are written with, or the n that stands
// for a number in a sweep. They cannot name a roll.
func IsNotation(letters string) bool { return notation.MatchString(letters) }

// naming reads any named rolls, and then the term that they are for.
func (p *parser) naming() term {
	if !strings.Contains(p.rest(), ";") {
		return p.comparison()
	}
	found := definition.FindStringSubmatch(p.rest())
	if found == nil {
		return p.comparison()
	}
	name := found[1]
	if slices.ContainsFunc(p.named, func(v reference) bool { return v.name == name }) {
		p.fail("that name is taken", "Give each roll its own")
	} else if slices.Contains(functions, name) || IsNotation(name) {
		p.fail("that name is part of the notation", "Use another, such as a, b or hits")
	}
	_ = p.take(name) && p.take("=")
	of := p.comparison()
	if !p.take(";") {
		p.fail("the named roll should end here", "Write something like a=d6; a*a")
	}
	p.named = append(p.named, reference{name, len(p.named), of.size()})
	return p.bounded(naming{name, of, p.naming()})
}

// word reads a function or the longest name that comes next. It is nil if neither does.
func (p *parser) word() (found term) {
	for _, name := range functions {
		if after, is := strings.CutPrefix(p.rest(), name); is && strings.HasPrefix(strings.TrimSpace(after), "(") {
			_ = p.take(name) && p.take("(")
			found = p.bounded(p.arguments(name))
			p.closeBracket()
			return found
		}
	}
	longest := ""
	for _, v := range p.named {
		if strings.HasPrefix(p.rest(), v.name) && len(v.name) > len(longest) {
			found, longest = v, v.name
		}
	}
	p.take(longest)
	return found
}

func (p *parser) arguments(function string) term {
	next := func(example string) term {
		if !p.take(",") {
			p.fail(function+" needs another part", "Write something like "+example)
		}
		return p.comparison()
	}
	switch function {
	case "if":
		const example = "if(d6>=5,2d6,d3)"
		return branch{p.comparison(), next(example), next(example)}
	case "match":
		dice, isPool := p.signed().(pool)
		if !isPool || dice.explode != nil || dice.keep != nil || dice.success != nil {
			p.fail("match takes dice, which may only be re-rolled", "Write something like match(5d6)")
			return constant(1)
		}
		return matching{dice}
	case "ceil", "floor":
		return p.quotient(function == "ceil")
	}
	all := p.comparison()
	for more := true; more; more = strings.HasPrefix(p.rest(), ",") {
		all = p.bounded(extreme{all, next(function + "(d6,d8)"), function == "max"})
	}
	return all
}

func (p *parser) quotient(up bool) term {
	left := p.product()
	if !p.take("/") {
		p.fail("a division should come here", divisionFix)
	}
	right := p.signed()
	if s := right.size(); s.lowest <= 0 && s.highest >= 0 {
		p.fail(right.String()+" might be 0, and cannot divide", "Keep it above 0, as max(1,a) does")
		return constant(1)
	}
	return quotient{left, right, up}
}
