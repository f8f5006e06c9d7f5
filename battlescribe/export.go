package battlescribe

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file reads the headings that text and HTML exports share, such as "4x Model [1 PL, 56pts]".

const costPattern = `(-?\d[\d,. ]*?) ?([A-Za-z][A-Za-z ]*)`

var (
	costBracket = regexp.MustCompile(`\[ ?` + costPattern + `(?:, ?` + costPattern + `)*\]`)
	oneCost     = regexp.MustCompile(costPattern)
	thousands   = regexp.MustCompile(`^-?\d{1,3}(?:[,. ]\d{3})+$`)
	multiple    = regexp.MustCompile(`^(\d{1,6})[x×] `)
)

// cutCosts reads a heading up to the end of its first bracket of costs.
// Other brackets, as in "Lone Wolf [Index]", are part of the name.
func cutCosts(heading string) (name string, costs Costs) {
	at := costBracket.FindStringIndex(heading)
	if at == nil {
		return strings.TrimSpace(heading), nil
	}
	for _, cost := range oneCost.FindAllStringSubmatch(heading[at[0]:at[1]], -1) {
		amount := strings.TrimSpace(cost[1])
		if thousands.MatchString(amount) {
			amount = strings.NewReplacer(",", "", ".", "", " ", "").Replace(amount)
		}
		value, err := strconv.ParseFloat(strings.Replace(amount, ",", ".", 1), 64)
		if err == nil && math.Abs(value) <= 1e9 {
			costs = append(costs, Cost{Name: currency(cost[2]), Value: value})
		}
	}
	return strings.TrimSpace(heading[:at[0]]), costs
}

func currency(name string) string {
	name = strings.TrimSpace(name)
	if strings.EqualFold(name, "points") || strings.EqualFold(name, "pt") {
		return "pts"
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
			at, sum = len(sum), append(sum, Cost{Name: cost.Name})
		}
		sum[at].Value += times * cost.Value
	}
	return sum
}

func exportedForce(heading string) (*Force, Costs) {
	force := &Force{}
	name, costs := cutCosts(heading)
	force.Name, force.CatalogueName = cutParenthesis(name)
	return force, costs
}
