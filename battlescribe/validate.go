package battlescribe

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Report is how a roster stands by its catalogues.
type Report struct {
	Violations []Violation `json:"violations"`
	// Prices lists the units whose price in the roster is not the catalogue's.
	Prices []Price `json:"prices"`
	// Errors are what the catalogues' authors say is wrong with such a roster, in their words.
	Errors []string `json:"errors"`
	// Warnings leave the roster legal. They include whatever could not be checked.
	Warnings []string `json:"warnings"`
}

// Violation is a constraint that is not met.
type Violation struct {
	// Constraint is its id in the catalogue or game system.
	Constraint string  `json:"constraint"`
	Actual     float64 `json:"actual"`
	Bound      float64 `json:"bound"`
	Message    string  `json:"message"`
	// Unit is the top-level selection that it lies in, if there is one.
	Unit string `json:"unit,omitempty"`
}

// Price is a unit's points, by the roster and by the catalogue.
type Price struct {
	Unit      string  `json:"unit"`
	Listed    float64 `json:"listed"`
	Catalogue float64 `json:"catalogue"`
}

// Legal reports whether the roster breaks nothing, and has the catalogues' prices.
func (r Report) Legal() bool { return len(r.Violations)+len(r.Errors)+len(r.Prices) == 0 }

type validator struct {
	Report
	*Army
	// checked has each constraint that has been tried, with the node that it counts in and the entry that it is about.
	checked map[question]bool
}

// Validate checks every limit and price. Its error is the army's Err.
func (a *Army) Validate() (Report, error) {
	v := &validator{Report{[]Violation{}, []Price{}, []string{}, []string{}}, a, map[question]bool{}}
	v.checkData()
	for n := range a.root.Walk() {
		if n.isForce() {
			v.checkForce(n)
		} else if n.isSelection() {
			v.checkSelection(n)
		}
	}
	for n := range a.root.Walk() {
		v.checkOffers(n)
	}
	for _, limit := range a.roster.CostLimits {
		if total := a.root.Total(limit.TypeID); limit.Value > 0 && total > limit.Value {
			v.Violations = append(v.Violations, Violation{
				Constraint: "budget::" + limit.TypeID, Actual: total, Bound: limit.Value,
				Message: fmt.Sprintf("The roster costs %v %s, and its limit is %v.", total, limit.Name, limit.Value),
			})
		}
	}
	for _, unread := range a.unread {
		v.warn("Not checked: %s.", unread)
	}
	return v.Report, a.Err()
}

func addOnce(list *[]string, text string) {
	if !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

func (v *validator) warn(format string, args ...any) {
	addOnce(&v.Warnings, fmt.Sprintf(format, args...))
}

func (v *validator) checkData() {
	revised := func(d *Document, revision int) {
		if d != nil && revision != 0 && revision != d.Revision {
			v.warn("The roster was made with revision %d of %s, and this is revision %d, so some differences may be "+
				"the data's.", revision, d.Name, d.Revision)
		}
	}
	revised(v.library.Document(v.roster.GameSystemID), v.roster.GameSystemRevision)
	for force := range v.root.Walk() {
		if !force.isForce() {
			continue
		}
		catalogue := v.library.Document(force.catalogueID)
		if revised(catalogue, force.listedForce.CatalogueRevision); catalogue == nil {
			v.warn("The catalogue %s is missing, so its units are not checked.", force.listedForce.CatalogueName)
		}
		for _, lack := range v.library.Lacks(force.catalogueID) {
			v.warn("%s needs %s, which is missing, so some limits are not checked.", catalogue.Name, lack)
		}
	}
}

// checkForce tries the limits of the force itself, of its headings, and of every category.
func (v *validator) checkForce(force *Node) {
	v.check(force, false)
	v.relay(force)
	// The force's own headings come first, as they may modify their category's limits, and each limit is tried once.
	var headings []*Entry
	for _, link := range force.Entry.Children {
		if defined := v.library.category(force.catalogueID, link.TargetID); link.Kind == Heading && defined != nil {
			headings = append(headings, new(mergeLink(link, defined)))
		}
	}
	for _, d := range v.library.reach(force.catalogueID) {
		headings = append(headings, d.CategoryEntries...)
	}
	for _, heading := range headings {
		n := &Node{Entry: heading, Parent: force, army: v.Army, catalogueID: force.catalogueID, linkID: heading.ID}
		v.check(n, n.Hidden())
	}
}

func (v *validator) checkSelection(n *Node) {
	switch {
	case !n.Known() && n.Parent.Known() && v.library.Document(n.catalogueID) != nil:
		v.warn("%s is not in the catalogue, so it is not checked.", n.place())
	case n.Hidden():
		v.warn("%s is not on offer in this army.", n.place())
	}
	v.check(n, n.Hidden())
	v.relay(n)
	if n.Listed == nil || n.Parent.isSelection() {
		return
	}
	listed, isPriced := 0.0, false
	for part := range n.Listed.Walk() {
		listed += part.Costs.Points()
		isPriced = isPriced || slices.ContainsFunc(part.Costs, Cost.isPoints)
	}
	if total := n.Total("points"); isPriced && n.Known() && math.Abs(listed-total) > 0.01 {
		v.Prices = append(v.Prices, Price{n.Name(), listed, total})
	}
}

// checkOffers tries the limits of groups, and of options that have not been chosen but may have to be.
func (v *validator) checkOffers(n *Node) {
	if n.Parent == nil {
		return
	}
	for option := range n.AllOptions() {
		if len(option.Entry.Constraints) > 0 {
			v.check(option, option.Hidden())
		}
	}
}

// relay passes on the messages that a catalogue's author has attached to a selection or force.
func (v *validator) relay(n *Node) {
	isMessage := func(m *Modifier) bool { return m.Field == "error" || m.Field == "warning" }
	n.apply(n.Entry.Modifiers, isMessage, func(m *Modifier, _ float64) {
		text := n.place() + ": " + strings.ReplaceAll(m.Value, "{this}", n.Name())
		addOnce(map[string]*[]string{"error": &v.Errors, "warning": &v.Warnings}[m.Field], text)
	})
}

// check tries a node's constraints. What is hidden need not be chosen.
func (v *validator) check(n *Node, hidden bool) {
	for _, c := range n.Constraints() {
		within := n.scope(c.Scope)
		// A link that is hidden must not answer for one to the same entry that is not.
		if within == nil || hidden && c.Type == "min" && n.Entry.Kind != Heading {
			continue
		}
		subject := cmp.Or(c.ChildID, n.Entry.ID)
		if c.Reach.Unshared {
			subject = n.linkID
		}
		key := question{within: within, field: c.ID, what: subject}
		tried := v.checked[key]
		if v.checked[key] = true; tried || c.Value < 0 || hidden && c.Type == "min" {
			continue
		}
		actual, bound := n.measure(c, within, subject)
		if c.Type == "min" && actual < bound-1e-9 || c.Type == "max" && actual > bound+1e-9 {
			violation := Violation{c.ID, actual, bound, n.explain(c, within, actual, bound), ""}
			if unit := within.unit(); unit != nil {
				violation.Unit = unit.Name()
			}
			v.Violations = append(v.Violations, violation)
		}
	}
}

func (n *Node) measure(c Constraint, within *Node, subject string) (actual, bound float64) {
	counts := func(other *Node) bool { return other.is(subject) }
	_, isLimit := limitOf(c.Field)
	// An upgrade that is limited in a force or a roster lies within its units, whatever the constraint says.
	c.Reach.Nested = c.Reach.Nested || !within.isSelection() && n.Parent.isSelection()
	switch {
	case isLimit:
		actual = n.count(c.Field, c.Scope, "any", c.Reach, false)
	case n.isForce() && c.Field == "selections" && c.Scope != "self":
		actual = within.sum("forces", c.Reach, counts)
	case within == n && c.ChildID == "":
		actual = n.sum(c.Field, c.Reach, func(*Node) bool { return true })
	case c.Scope == "primary-category":
		actual = n.count(c.Field, c.Scope, subject, c.Reach, false)
	default:
		actual = within.sum(c.Field, c.Reach, counts)
	}
	switch {
	case c.Percent:
		whole := cmp.Or(n.limit(c.Field), n.count(c.Field, c.Scope, "any", c.Reach, false))
		return actual, c.Value * whole / 100
	case c.Scope == "parent" && within.isSelection():
		// Ten models that may each have one pistol have ten.
		return actual, c.Value * float64(max(1, within.Number))
	}
	return actual, c.Value
}

// place names a node with the unit that it is in.
func (n *Node) place() string {
	if unit := n.unit(); unit != nil && unit != n {
		return fmt.Sprintf("%s in %s", n.Name(), unit.Name())
	}
	return n.Name()
}

func (n *Node) explain(c Constraint, within *Node, actual, bound float64) string {
	amount := func(value float64) string { return strconv.FormatFloat(math.Round(100*value)/100, 'f', -1, 64) }
	limit := map[string]string{"min": "needs at least ", "max": "may have at most "}[c.Type] + amount(bound)
	holder, what := within.place(), "of "+n.Name()
	if _, isLimit := limitOf(c.Field); isLimit {
		return fmt.Sprintf("%s %s as its points limit, which is %s.", n.Name(), limit, amount(actual))
	}
	switch {
	case within.Parent == nil:
		holder = "The roster"
	case within.isForce():
		holder = strings.TrimSpace("The force " + within.Name())
	}
	switch {
	case within == n:
		what = "in all"
	case n.Entry.Kind == Group || n.Entry.Kind == Heading:
		what = "from " + n.Name()
	}
	if c.Field != "selections" && c.Field != "forces" {
		what = cmp.Or(n.currency(c.Field), "points") + " " + what
	}
	return fmt.Sprintf("%s %s %s, and has %s.", holder, limit, what, amount(actual))
}
