package battlescribe

import "strings"

// This file maps the elements of every schema onto the one tree.

func parseXML(file, text string) (*Document, error) {
	c := newCursor(file, text)
	root := c.root()
	kind := Kind(root.name)
	if kind != Roster && kind != Catalogue && kind != GameSystem {
		if c.err != nil && (strings.Contains(text, "<?xml") || strings.Contains(text, "<roster")) {
			return nil, c.err
		}
		return nil, unknownFormat(file)
	}
	document := c.document(root)
	if c.err != nil {
		return nil, c.err
	}
	return document, nil
}

func (c *cursor) document(e element) *Document {
	d := &Document{
		Kind: Kind(e.name), ID: e.get("id"), Name: e.get("name"),
		Version: e.get("battleScribeVersion"), Revision: int(c.number(e, "revision")),
		GeneratedBy:  e.get("generatedBy"),
		GameSystemID: e.get("gameSystemId"), GameSystemName: e.get("gameSystemName"),
		GameSystemRevision: int(c.number(e, "gameSystemRevision")),
		Costs:              c.oldPoints(e, "points"), CostLimits: c.oldPoints(e, "pointsLimit"),
	}
	for child := range c.children() {
		switch child.name {
		case "costs":
			each(c, &d.Costs, c.cost)
		case "costLimits":
			each(c, &d.CostLimits, c.cost)
		case "forces":
			each(c, &d.Forces, c.force)
		case "entries", "selectionEntries", "entryLinks":
			each(c, &d.Entries, c.entry)
		case "sharedEntries", "sharedEntryGroups", "sharedSelectionEntries", "sharedSelectionEntryGroups":
			each(c, &d.Shared, c.entry)
		case "links":
			c.oldLinks(&d.Entries, &d.InfoLinks)
		case "infoLinks":
			each(c, &d.InfoLinks, c.infoLink)
		case "rules":
			each(c, &d.Rules, c.rule)
		case "sharedRules":
			each(c, &d.SharedRules, c.rule)
		case "profiles":
			each(c, &d.Profiles, c.profile)
		case "sharedProfiles":
			each(c, &d.SharedProfiles, c.profile)
		case "profileTypes":
			each(c, &d.ProfileTypes, c.profileType)
		case "categoryEntries":
			each(c, &d.Categories, category)
		case "forceTypes", "forceEntries":
			c.forceCategories(d)
		}
	}
	return d
}

// forceCategories collects the categories that older schemas define inside each type of force.
func (c *cursor) forceCategories(d *Document) {
	for range c.children() {
		for child := range c.children() {
			switch child.name {
			case "categories", "categoryEntries":
				each(c, &d.Categories, category)
			case "forceTypes", "forceEntries":
				c.forceCategories(d)
			}
		}
	}
}

func (c *cursor) force(e element) *Force {
	f := &Force{
		ID: e.get("id"), EntryID: e.get("entryId", "forceTypeId"),
		Name: e.get("forceTypeName", "name"), CustomName: e.get("customName"),
		CatalogueID: e.get("catalogueId"), CatalogueName: e.get("catalogueName"),
	}
	for child := range c.children() {
		switch child.name {
		case "selections":
			each(c, &f.Selections, c.entry)
		case "categories":
			for heading := range c.children() {
				c.heading(f, category(heading))
			}
		case "rules":
			each(c, &f.Rules, c.rule)
		case "profiles":
			each(c, &f.Profiles, c.profile)
		case "forces":
			each(c, &f.Forces, c.force)
		}
	}
	// Early 2.01 rosters name a role only in the force's headings.
	headings := map[string]string{}
	for _, heading := range f.Categories {
		headings[heading.ID] = heading.Name
	}
	for _, selection := range f.Selections {
		for i, role := range selection.Categories {
			if role.Name == "" {
				selection.Categories[i].Name = headings[role.ID]
			}
		}
	}
	return f
}

// heading reads one of a force's categories. Before 2.01 the selections sit under it, and it is their role.
func (c *cursor) heading(f *Force, role Category) {
	f.Categories = append(f.Categories, role)
	role.Primary = true
	for child := range c.children() {
		if child.name == "selections" {
			each(c, &f.Selections, func(e element) *Entry {
				selection := c.entry(e)
				selection.Categories = append(selection.Categories, role)
				return selection
			})
		}
	}
}

var entryKinds = map[string]EntryKind{
	"selection": Selection,
	"entry":     Option, "selectionEntry": Option,
	"entryGroup": Group, "selectionEntryGroup": Group,
	"link": Link, "entryLink": Link,
}

func (c *cursor) entry(e element) *Entry {
	entry := &Entry{
		Kind: entryKinds[e.name], ID: e.get("id"), EntryID: e.get("entryId"), TargetID: e.get("targetId"),
		DefaultID: e.get("defaultSelectionEntryId", "defaultEntryId"),
		Name:      e.get("name"), CustomName: e.get("customName"), Type: e.get("type"),
		Number: int(c.number(e, "number")), Hidden: e.is("hidden"), Collective: e.is("collective"),
		Costs: c.oldPoints(e, "points"),
	}
	if groups := e.get("group"); groups != "" {
		entry.Groups = strings.Split(groups, "::")
	}
	if entry.Kind != Selection {
		entry.Constraints = c.oldLimits(e)
	}
	if id := e.get("categoryId"); id != "" && id != "(No Category)" {
		entry.Categories = []Category{{ID: id, Primary: true}}
	}
	for child := range c.children() {
		switch child.name {
		case "selections", "entries", "entryGroups", "selectionEntries", "selectionEntryGroups", "entryLinks":
			each(c, &entry.Children, c.entry)
		case "links":
			c.oldLinks(&entry.Children, &entry.InfoLinks)
		case "costs":
			each(c, &entry.Costs, c.cost)
		case "categories", "categoryLinks":
			each(c, &entry.Categories, category)
		case "profiles":
			each(c, &entry.Profiles, c.profile)
		case "rules":
			each(c, &entry.Rules, c.rule)
		case "infoLinks":
			each(c, &entry.InfoLinks, c.infoLink)
		case "constraints":
			each(c, &entry.Constraints, c.constraint)
		case "modifiers":
			each(c, &entry.Modifiers, c.modifier)
		case "customNotes":
			entry.CustomNotes = c.text()
		}
	}
	return entry
}

func category(e element) Category {
	name := e.get("name")
	if name == "New CategoryLink" {
		name = ""
	}
	return Category{ID: e.get("targetId", "entryId", "categoryId", "id"), Name: name, Primary: e.is("primary")}
}

func (c *cursor) cost(e element) Cost {
	return Cost{Name: e.get("name"), TypeID: e.get("typeId", "costTypeId"), Value: c.number(e, "value")}
}

func (c *cursor) profile(e element) Profile {
	p := Profile{
		ID: e.get("id", "profileId"), Name: e.get("name"), Hidden: e.is("hidden"),
		Type: e.get("typeName", "profileTypeName", "type"), TypeID: e.get("typeId", "profileTypeId"),
	}
	for child := range c.children() {
		switch child.name {
		case "characteristics":
			each(c, &p.Characteristics, c.characteristic)
		case "modifiers":
			each(c, &p.Modifiers, c.modifier)
		}
	}
	return p
}

func (c *cursor) characteristic(e element) Characteristic {
	cell := Characteristic{
		Name:   e.get("name"),
		TypeID: e.get("typeId", "characteristicTypeId", "characteristicId", "id"),
		Value:  e.get("value"),
	}
	if cell.Value == "" {
		cell.Value = c.text()
	}
	return cell
}

func (c *cursor) profileType(e element) ProfileType {
	kind := ProfileType{ID: e.get("id"), Name: e.get("name")}
	for child := range c.children() {
		if child.name == "characteristics" || child.name == "characteristicTypes" {
			each(c, &kind.Characteristics, c.characteristic)
		}
	}
	return kind
}

func (c *cursor) rule(e element) Rule {
	rule := Rule{ID: e.get("id", "ruleId"), Name: e.get("name"), Hidden: e.is("hidden")}
	for child := range c.children() {
		switch child.name {
		case "description":
			rule.Description = c.text()
		case "modifiers":
			each(c, &rule.Modifiers, c.modifier)
		}
	}
	return rule
}

func (c *cursor) infoLink(e element) InfoLink {
	link := InfoLink{ID: e.get("id"), Name: e.get("name"), TargetID: e.get("targetId"), Hidden: e.is("hidden")}
	for child := range c.children() {
		if child.name == "modifiers" {
			each(c, &link.Modifiers, c.modifier)
		}
	}
	return link
}

func (c *cursor) constraint(e element) Constraint {
	return Constraint{
		ID: e.get("id"), Type: e.get("type"), Field: e.get("field"), Scope: e.get("scope"),
		Value: c.number(e, "value"), Percent: e.is("percentValue"),
	}
}

func (c *cursor) modifier(e element) Modifier {
	m := Modifier{Type: e.get("type"), Field: e.get("field"), Value: e.get("value")}
	if e.is("repeat") {
		m.Repeats = []Repeat{{
			Field: e.get("incrementField"), Scope: e.get("incrementParentId"), ChildID: e.get("incrementChildId"),
			Every: c.number(e, "incrementValue"), Times: int(c.number(e, "numRepeats")),
		}}
	}
	for child := range c.children() {
		if child.name == "repeats" {
			each(c, &m.Repeats, c.repeat)
		} else {
			c.conditions(&m.Conditions, child)
		}
	}
	return m
}

func (c *cursor) repeat(e element) Repeat {
	return Repeat{
		Field: e.get("field"), Scope: e.get("scope"), ChildID: e.get("childId"),
		Every: c.number(e, "value"), Times: int(c.number(e, "repeats")),
	}
}

func (c *cursor) conditions(group *ConditionGroup, list element) {
	switch list.name {
	case "conditions":
		each(c, &group.Conditions, func(e element) Condition {
			return Condition{
				Type: e.get("type"), Field: e.get("field"), Scope: e.get("scope", "parentId"),
				ChildID: e.get("childId"), Value: c.number(e, "value"),
			}
		})
	case "conditionGroups":
		each(c, &group.Groups, func(e element) ConditionGroup {
			inner := ConditionGroup{Any: e.get("type") == "or"}
			for child := range c.children() {
				c.conditions(&inner, child)
			}
			return inner
		})
	}
}

// oldPoints reads a price that schema 1.15 keeps in an attribute.
func (c *cursor) oldPoints(e element, attribute string) Costs {
	if e.get(attribute) == "" {
		return nil
	}
	return Costs{{Name: "pts", TypeID: "points", Value: c.number(e, attribute)}}
}

// oldLinks sorts the one list of links in schema 1.15 into the two lists of later schemas.
func (c *cursor) oldLinks(entries *[]*Entry, infos *[]InfoLink) {
	for link := range c.children() {
		if kind := link.get("linkType"); kind == "profile" || kind == "rule" {
			*infos = append(*infos, c.infoLink(link))
		} else {
			*entries = append(*entries, c.entry(link))
		}
	}
}

var oldLimitAttributes = []Constraint{
	{ID: "minSelections", Type: "min", Field: "selections", Scope: "parent"},
	{ID: "maxSelections", Type: "max", Field: "selections", Scope: "parent"},
	{ID: "minInForce", Type: "min", Field: "selections", Scope: "force"},
	{ID: "maxInForce", Type: "max", Field: "selections", Scope: "force"},
	{ID: "minInRoster", Type: "min", Field: "selections", Scope: "roster"},
	{ID: "maxInRoster", Type: "max", Field: "selections", Scope: "roster"},
	{ID: "minPoints", Type: "min", Field: "points", Scope: "parent"},
	{ID: "maxPoints", Type: "max", Field: "points", Scope: "parent"},
}

func (c *cursor) oldLimits(e element) []Constraint {
	var limits []Constraint
	for _, limit := range oldLimitAttributes {
		if e.get(limit.ID) != "" {
			limit.Value = c.number(e, limit.ID)
			limits = append(limits, limit)
		}
	}
	return limits
}
