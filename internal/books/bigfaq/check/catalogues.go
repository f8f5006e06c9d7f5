package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/words"
)

// This file holds a list to the catalogues: its units' roles, sizes, wargear and prices.

// A difference is one way in which a list departs from the catalogues.
type difference struct {
	// severity is what it comes to if the catalogues are the law.
	severity           Severity
	unit, message, fix string
}

// comparison is the holding of one list to the catalogues.
type comparison struct {
	library *battlescribe.Library
	// exported is set for text and HTML, which may leave out what a unit must have.
	exported    bool
	differences []difference
	// unknown names what the catalogues lack, and revised those that the list has another revision of.
	unknown, revised []string
	// reached is set once a unit has been found in them.
	reached bool
}

func (c *comparison) add(severity Severity, unit, fix, format string, args ...any) {
	found := difference{severity, unit, fmt.Sprintf(format, args...), fix}
	if !slices.Contains(c.differences, found) {
		c.differences = append(c.differences, found)
	}
}

const rebuild = "Build it again with the event's catalogues."

// compare runs before the list is read as an army, which fills an export in.
func (c *Checker) compare(roster *battlescribe.Document) *comparison {
	found := &comparison{library: c.library, exported: army.IsExport(roster)}
	if !c.hasData || roster.Kind != battlescribe.Roster || army.CheckSize(roster) != nil {
		return found
	}
	roster = c.reader.Identified(roster)
	found.compareRevisions(roster)
	evaluated := c.library.Evaluate(roster)
	report, _ := evaluated.Validate()
	for _, unit := range slices.Collect(evaluated.Units()) {
		found.compareUnit(unit)
	}
	if err := evaluated.Err(); err != nil {
		found.differences = nil
		found.add(NeedsReview, "", "", "The catalogues could not be worked through. %v", err)
		return found
	}
	slots := slotLimits(evaluated, c.library)
	for _, broken := range report.Violations {
		// What an export does not name may still be there, and a list need not make every choice of the army's.
		lacks := broken.Actual < broken.Bound
		if !slots[broken.Constraint] && !strings.HasPrefix(broken.Constraint, "budget") &&
			(!lacks || broken.Unit != "" && !found.exported) {
			// What is barred outright may be allowed by a choice that an export leaves out, such as its Legion.
			found.add(errorUnless(found.exported && broken.Bound == 0), broken.Unit, rebuild, "%s", broken.Message)
		}
	}
	for _, message := range report.Errors {
		found.add(errorUnless(found.exported), "", rebuild, "%s", message)
	}
	if unread := evaluated.Unread(); unread != nil {
		found.add(Note, "", "", "Not checked, in the catalogues: %s.", words.And(unread[:min(len(unread), 3)]))
	}
	return found
}

func (c *comparison) compareRevisions(roster *battlescribe.Document) {
	compare := func(id string, revision int) {
		if own := c.library.Document(id); own != nil && revision != 0 && revision != own.Revision {
			c.revised = append(c.revised, fmt.Sprintf("%s (%d, not %d)", own.Name, revision, own.Revision))
		}
	}
	compare(roster.GameSystemID, roster.GameSystemRevision)
	for _, top := range roster.Forces {
		for force := range top.Walk() {
			compare(force.CatalogueID, force.CatalogueRevision)
		}
	}
	slices.Sort(c.revised)
	c.revised = slices.Compact(c.revised)
}

// slotLimits are the catalogues' own limits on detachments and their slots, which the FAQ's rules have checked already.
func slotLimits(evaluated *battlescribe.Army, library *battlescribe.Library) map[string]bool {
	ids := map[string]bool{}
	add := func(entry *battlescribe.Entry) {
		for _, limit := range entry.Constraints {
			ids[limit.ID] = true
		}
	}
	for unit := range evaluated.Units() {
		for force := unit.Parent; force != nil; force = force.Parent {
			for entry := range force.Entry.Walk() {
				add(entry)
			}
		}
	}
	for _, document := range library.Documents() {
		for _, category := range document.CategoryEntries {
			if army.RoleAmong([]battlescribe.Category{{Name: category.Name}}) != army.NoRole {
				add(category)
			}
		}
	}
	return ids
}

func (c *comparison) compareUnit(unit *battlescribe.Node) {
	name, listed := unit.Listed.Name, unit.Listed.Total("pts")
	listedRole := army.RoleAmong(unit.Listed.Categories)
	if !unit.Known() {
		if listed > 0 || listedRole != army.NoRole && unit.Listed.Total("PL") > 0 {
			c.lacks(name)
		}
		return
	}
	c.reached = true
	c.compareRole(unit, listedRole)
	whole := true
	for part := range unit.Walk() {
		switch {
		case !part.Known():
			if whole = false; part.Parent.Known() && (!c.exported || !isOnOffer(part.Listed.Name, unit)) {
				c.lacks(part.Listed.Name + " in " + name)
			}
		case part.Hidden() && !c.exported:
			c.add(Error, name, rebuild, "%s is not on offer in this army.",
				strings.TrimPrefix(part.Name()+" in "+name, name+" in "))
		}
	}
	switch least, price := leastCost(unit, 0), unit.Total("points"); {
	case c.exported && listed > 0 && listed < least:
		c.add(Error, name, rebuild, "%s is listed at %v points, and by the catalogue it costs at least %v.",
			name, listed, least)
	case !c.exported && whole && math.Abs(listed-price) > 0.01:
		c.add(Error, name, rebuild, "%s is listed at %v points, and by the catalogue it costs %v.", name, listed, price)
	}
	if c.exported {
		c.compareSize(unit)
	}
}

func (c *comparison) compareRole(unit *battlescribe.Node, listed army.Role) {
	fills := func(n *battlescribe.Node) bool {
		return slices.ContainsFunc(n.Categories(), func(category battlescribe.Category) bool {
			return category.Primary && army.RoleAmong([]battlescribe.Category{category}) == listed
		})
	}
	heading, _ := unit.Listed.Primary()
	role := army.RoleAmong(unit.Categories())
	if heading.Name == "" || role == army.NoRole || fills(unit) {
		return
	}
	// Some armies may take a unit in another role, and an export need not say which army it is.
	severity := Error
	for other := range unit.Parent.AllOptions() {
		if c.exported && words.Same(other.Entry.Name, unit.Entry.Name) && fills(other) {
			if !other.Hidden() {
				return
			}
			severity = NeedsReview
		}
	}
	c.add(severity, unit.Listed.Name, fmt.Sprintf("Put it under %s.", role),
		"%s is listed under %s, and the catalogue has it under %s.", unit.Listed.Name, heading.Name, role)
}

// isOnOffer looks through all of a unit, since a typed list may give the unit what is one model's.
func isOnOffer(name string, unit *battlescribe.Node) bool {
	typed := &army.Unit{Name: name}
	var under func(holder *battlescribe.Node, depth int) bool
	under = func(holder *battlescribe.Node, depth int) bool {
		for option := range holder.AllOptions() {
			if typed.Is(option.Entry.Name) ||
				option.Entry.Kind != battlescribe.Group && depth > 0 && under(option, depth-1) {
				return true
			}
		}
		return false
	}
	return typed.Is("Warlord", unit.Listed.Name) || under(unit, 2)
}

func (c *comparison) lacks(name string) {
	if !slices.Contains(c.unknown, name) {
		c.unknown = append(c.unknown, name)
	}
}

// compareSize finds too few of a model that an export does name. Too many break a limit like any other.
func (c *comparison) compareSize(unit *battlescribe.Node) {
	for option := range unit.AllOptions() {
		have, least := chosen(unit, option), option.Limits().Min
		if option.Entry.Type == "model" && have > 0 && have < least {
			c.add(Error, unit.Listed.Name, rebuild, "%s needs at least %d of %s, and has %d.",
				unit.Listed.Name, least, option.Name(), have)
		}
	}
}

// mostNoted keeps a list from another year from burying its real findings.
const mostNoted = 8

// checkCatalogues reports the differences, which are only notes unless the event makes its catalogues the law.
func (i *inspection) checkCatalogues(found *comparison) {
	law := i.event.CataloguesAreLaw
	if i.Catalogued = found.reached; law && !i.hasData {
		i.find(NeedsReview, catalogueData, "The event's catalogues are the law, and none was given to check against.").
			fix("Check it again with them.")
	}
	if found.unknown != nil {
		severity := map[bool]Severity{true: NeedsReview, false: Note}[law]
		i.find(severity, catalogueData, "Not in the catalogues, and so not checked against them: %s.",
			andMore(found.unknown))
	}
	for n, each := range found.differences {
		if !law && n == mostNoted {
			i.find(Note, catalogueData, "It differs from the catalogues in %s.",
				words.Count(len(found.differences)-n, "more way"))
			break
		}
		severity, fix := Note, ""
		if law {
			severity, fix = each.severity, each.fix
		}
		f := i.find(severity, catalogueData, "%s", each.message).fix("%s", fix)
		// Another revision seldom moves a unit to another role.
		if f.Notable = each.severity != Note && (found.revised == nil || each.fix != rebuild); each.unit != "" {
			f.Units = []string{each.unit}
		}
	}
	if found.revised != nil && found.differences != nil {
		i.find(Note, catalogueData, "It was made with another revision of %s, which may be why it differs.",
			words.And(found.revised))
	}
}

func andMore(names []string) string {
	if len(names) > mostNoted {
		names = append(names[:mostNoted:mostNoted], fmt.Sprintf("%d more", len(names)-mostNoted))
	}
	return words.And(names)
}
