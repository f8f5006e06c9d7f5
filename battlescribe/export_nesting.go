package battlescribe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file works out what is under what in a text export, and checks that against the costs.

// placed is a selection with the line that it is from.
type placed struct {
	*Entry
	line
	// labelled is set for a tournament's unit, whose options may be priced in any way.
	labelled bool
}

// nesting is a way to read the margins. BattleScribe's dots always count.
type nesting int

const (
	// byBullets is New Recruit's, in which a bullet marks a model.
	byBullets nesting = iota
	// byIndent is that of a page copied with its lists' indentation.
	byIndent
	// byPower is for margins that mean nothing: a unit is what has a Power Rating.
	byPower
)

func nestings(lines []line, marked bool) []nesting {
	switch {
	case marked:
		return []nesting{byBullets, byPower}
	case slices.ContainsFunc(lines, func(l line) bool { return l.indent != lines[0].indent && hasPower(l.text) }):
		return []nesting{byIndent, byPower}
	}
	return []nesting{byPower, byBullets}
}

func (n nesting) margin(l line) []int {
	if n == byIndent {
		return []int{l.dots, l.indent}
	}
	return []int{l.dots, l.bullets}
}

// depth is how many of the open selections an entry is under.
func (r *textReader) depth(entry placed, following []line) int {
	if r.nesting == byPower && entry.dots == 0 {
		if r.isUnit(entry, following) {
			return 0
		}
		if !r.marked {
			return min(1, len(r.open))
		}
	}
	depth := len(r.open)
	for depth > 0 && slices.Compare(r.margin(r.open[depth-1].line), r.margin(entry.line)) >= 0 {
		depth--
	}
	// Some exports put bullets on the units that follow a setting with none.
	if depth > 0 && entry.dots == 0 && r.open[0].Costs == nil && hasPower(entry.text) {
		return 0
	}
	return min(depth, maxDepth)
}

// isUnit goes by the keywords if the page gives them, since only a unit's include its role.
func (r *textReader) isUnit(entry placed, following []line) bool {
	for _, next := range following[:min(len(following), 2)] {
		if list, ok := strings.CutPrefix(next.text, "Categories:"); ok && !r.marked {
			if slices.ContainsFunc(splitList(list), func(name string) bool { return words.Same(name, r.role) }) {
				return true
			}
		} else if !detailLabel.MatchString(next.text) {
			break
		}
	}
	if len(r.open) == 0 {
		return true
	}
	unit := r.open[0]
	power, hasPower := entry.Costs.Get("PL")
	whole, unitHasPower := unit.Costs.Get("PL")
	switch {
	case r.marked:
		return hasPower
	case hasPower:
		return len(unit.Categories) < 2 || r.page.headings != nil || power > whole
	}
	// With no Power to go by, a unit follows the tables of the one before.
	points, _ := entry.Costs.Get("pts")
	return !unitHasPower && entry.Costs != nil && (r.page.headings != nil || points > r.spare)
}

func (r *textReader) finish() {
	for _, unit := range r.units {
		settleCosts(unit.Entry)
		r.judge(unit)
	}
	r.page.finish(r.document)
	var declared Costs
	forces, own := r.document.Forces, make([]float64, len(r.document.Forces))
	for i, force := range forces {
		own[i] = (&Document{Forces: []*Force{force}}).Total("pts")
	}
	for r.document.Forces = nil; len(forces) > 0; {
		top := forces[0]
		claimed, _ := r.declared[top].Get("pts")
		inside := nested(claimed-own[0], own[1:])
		top.Forces, forces, own = append(top.Forces, forces[1:1+inside]...), forces[1+inside:], own[1+inside:]
		r.document.Forces, declared = append(r.document.Forces, top), declared.plus(r.declared[top], 1)
	}
	for _, stated := range []Costs{r.headed, declared} {
		for _, cost := range stated {
			if _, given := r.document.Costs.Get(cost.Name); !given && (r.headed != nil || r.document.Costs == nil ||
				cost.Name != "CP") {
				r.document.Costs = append(r.document.Costs, cost)
			}
		}
	}
	if r.document.Forces != nil {
		r.addReinforcements()
	}
}

// nested counts the forces inside one. Text does not show them, but its heading includes exactly what they cost.
func nested(unexplained float64, following []float64) int {
	for i := 0; i < len(following) && unexplained > 0; i++ {
		if unexplained -= following[i]; unexplained == 0 {
			return i + 1
		}
	}
	return 0
}

var (
	timesAfter = words.Pattern(`(?:^| )[\[(]?[x×] ?(\d{1,3})[\])]?$`)
	strayMarks = words.Pattern(`(?:^| )\+\+(?: |$)| \+$`)
)

// judge looks for signs that a unit's lines were misread.
func (r *textReader) judge(unit placed) {
	name := words.Shorten(unit.Name)
	if times := timesAfter.FindStringSubmatch(unit.Name); times != nil && times[0] != unit.Name {
		unit.Number, _ = strconv.Atoi(times[1])
		unit.Name = strings.TrimSuffix(unit.Name, times[0])
	}
	own, _ := unit.Costs.Get("pts")
	isUnit := func(child *Entry) bool {
		power, _ := unit.Costs.Get("PL")
		return power < 0 && child.Total("PL") > 0
	}
	switch {
	case unit.Costs == nil && findCosts(unit.text) == nil && loosePrice.MatchString(unit.text):
		r.doubt(unit.line, "The cost in %q could not be read.", words.Shorten(unit.text))
	case strayMarks.MatchString(unit.text):
		r.doubt(unit.line, "%q seems to hold part of a heading.", words.Shorten(unit.text))
	case !unit.labelled && own < 0 && unit.Total("pts") >= 0, slices.ContainsFunc(unit.Children, isUnit):
		r.doubt(unit.line, "What is listed under %s costs more than it does, so some of that may be other units.", name)
	case len(unit.Children) > 0 && timesAfter.FindString(unit.Children[0].Name) == unit.Children[0].Name:
		r.doubt(unit.line, "%q was counted once.", words.Shorten(unit.text))
	}
}
