package battlescribe

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file reads the headings that text and HTML exports share, such as "4x Model [1 PL, 56pts]".

const (
	costPattern = `(-?\d[\d,. ]*?) ?([A-Za-z][A-Za-z ]*)`
	// pricePattern is a cost that is surely one, even outside square brackets.
	pricePattern = `(\d{1,3}(?:[,.]\d{3})+|\d+(?:\.\d+)?) ?((?i:pts?|points?|pls?))\b`
	// A currency that comes to nothing may leave its comma behind, or a dash, or its name.
	noCost      = `(?:[ ,]|(?:-+|CP|PL|pts) ?,)*`
	squareCosts = `\[` + noCost + costPattern + `\.?(?:[,;/|]` + noCost + costPattern + `\.?)*` +
		`(?:,` + noCost + `(?:-+|CP|PL|pts)?)? ?\]`
	roundCosts = `\([ ,]*` + pricePattern + `(?:[,;/ ]+(?:-?\d+ ?CP|` + pricePattern + `))*[ ,.]*\)`
	anyCosts   = `(?:` + squareCosts + `|` + roundCosts + `)`
)

var (
	costBracket = words.Pattern(anyCosts + `(?: ?` + anyCosts + `)*`)
	oneCost     = words.Pattern(costPattern)
	loosePrice  = words.Pattern(pricePattern)
	thousands   = words.Pattern(`^-?\d{1,3}(?:[,. ]\d{3})+$`)
	multiple    = words.Pattern(`^(\d{1,6}) ?(?:[xX] |× ?)`)
)

// cutCosts reads a heading up to the end of its first brackets of costs.
// Other brackets, as in "Lone Wolf [Index]", are part of the name.
func cutCosts(heading string) (name string, costs Costs) {
	at := findCosts(heading)
	if at == nil {
		return strings.TrimSpace(heading), nil
	}
	return strings.TrimSpace(heading[:at[0]]), readCosts(oneCost, heading[at[0]:at[1]])
}

// findCosts spares the slow pattern the many lines that have no bracket.
func findCosts(text string) []int {
	if !strings.ContainsAny(text, "])") {
		return nil
	}
	return costBracket.FindStringIndex(text)
}

// readCosts takes each match of an amount and a currency. Of two in one currency, the later counts.
func readCosts(pattern words.Regexp, text string) (costs Costs) {
	for _, cost := range pattern.FindAllStringSubmatch(text, maxCurrencies) {
		amount, name := strings.TrimSpace(cost[1]), currency(cost[2])
		if thousands.MatchString(amount) {
			amount = strings.NewReplacer(",", "", ".", "", " ", "").Replace(amount)
		}
		value, err := strconv.ParseFloat(strings.Replace(amount, ",", ".", 1), 64)
		if err == nil && math.Abs(value) <= 1e9 {
			costs = append(slices.DeleteFunc(costs, func(c Cost) bool { return c.Name == name }),
				Cost{Name: name, Value: value})
		}
	}
	return costs
}

func currency(name string) string {
	switch name = strings.TrimSpace(name); strings.ToLower(name) {
	case "pts", "pt", "points", "point", "p":
		return "pts"
	case "pl", "pls", "power", "power level":
		return "PL"
	}
	return name
}

// cutParenthesis splits "Patrol Detachment (Orks)" at its last parenthesis, which may hold others.
func cutParenthesis(heading string) (name, inside string) {
	if !strings.HasSuffix(heading, ")") {
		return heading, ""
	}
	for i, depth := len(heading)-1, 0; i >= 0; i-- {
		switch heading[i] {
		case ')':
			depth++
		case '(':
			if depth--; depth == 0 {
				return strings.TrimSpace(heading[:i]), heading[i+1 : len(heading)-1]
			}
		}
	}
	return heading, ""
}

// splitList splits at the commas that are outside brackets.
func splitList(list string) []string {
	var items []string
	depth, start := 0, 0
	for i, letter := range list + "," {
		switch {
		case letter == '[' || letter == '(':
			depth++
		case letter == ']' || letter == ')':
			depth = max(0, depth-1)
		case letter == ',' && (depth == 0 || i == len(list)):
			if item := strings.TrimSpace(list[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
	}
	return items
}

// exportedSelection reads a heading. Its costs include its children's until settleCosts takes them out.
func exportedSelection(heading string) *Entry {
	entry := &Entry{Kind: Selection, Number: 1}
	entry.Name, entry.Costs = cutCosts(heading)
	if times := multiple.FindStringSubmatch(entry.Name); times != nil {
		entry.Number, _ = strconv.Atoi(times[1])
		entry.Name = entry.Name[len(times[0]):]
	}
	return entry
}

// describe adds one of the labelled lists that follow a heading, and reports whether it knows the label.
func (e *Entry) describe(label, list string) bool {
	for _, item := range splitList(list) {
		switch label {
		case "Selections":
			e.Children = append(e.Children, exportedSelection(item))
		case "Categories":
			// The list repeats the role, which comes first.
			if len(e.Categories) == 0 || !strings.EqualFold(e.Categories[0].Name, item) {
				e.Categories = append(e.Categories, Category{Name: item})
			}
		case "Rules":
			e.Rules = append(e.Rules, Rule{Name: item})
		default:
			return false
		}
	}
	return true
}

// settleCosts turns an export's costs, which include the children's, into each selection's own. It gives the whole.
func settleCosts(entry *Entry) Costs {
	var inside Costs
	for _, child := range entry.Children {
		inside = inside.plus(settleCosts(child), 1)
	}
	if entry.Costs == nil {
		return inside
	}
	whole := entry.Costs
	entry.Costs = whole.plus(inside, -1)
	return whole
}

// maxCurrencies bounds a sum. A game has two or three, so the rest are brackets that only look like costs.
const maxCurrencies = 50

func (c Costs) plus(other Costs, times float64) Costs {
	sum := slices.Clone(c)
	for _, cost := range other {
		at := slices.IndexFunc(sum, func(own Cost) bool { return strings.EqualFold(own.Name, cost.Name) })
		if at < 0 && len(sum) >= maxCurrencies {
			continue
		} else if at < 0 {
			at, sum = len(sum), append(sum, Cost{Name: cost.Name, TypeID: cost.TypeID})
		}
		sum[at].Value += times * cost.Value
	}
	return sum
}

func exportedForce(heading string) (*Force, Costs) {
	force := &Force{}
	name, costs := cutCosts(heading)
	force.Name, force.CatalogueName = cutParenthesis(name)
	// BattleScribe 1.15 puts the catalogue first.
	if forceWord.MatchString(force.CatalogueName) && !forceWord.MatchString(force.Name) {
		force.Name, force.CatalogueName = force.CatalogueName, force.Name
	}
	return force, costs
}

// Share is one of the Number selections that a top-level entry stands for, with an even share of its costs and parts.
func (e *Entry) Share() *Entry { return e.divided(max(1, e.Number)) }

func (e *Entry) divided(among int) *Entry {
	share := *e
	share.Costs = Costs(nil).plus(e.Costs, 1/float64(among))
	share.Categories, share.Children = slices.Clone(e.Categories), nil
	share.Profiles, share.Rules = slices.Clone(e.Profiles), slices.Clone(e.Rules)
	if e.Number%among == 0 {
		share.Number /= among
	}
	for _, child := range e.Children {
		share.Children = append(share.Children, child.divided(among))
	}
	return &share
}
