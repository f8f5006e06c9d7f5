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

func (c *cursor) header(e element) *Document {
	return &Document{
		Kind: Kind(e.name), ID: e.get("id"), Name: e.get("name"),
		Version: e.get("battleScribeVersion"), Revision: int(c.number(e, "revision")),
		GeneratedBy:  e.get("generatedBy"),
		GameSystemID: e.get("gameSystemId"), GameSystemName: e.get("gameSystemName"),
		GameSystemRevision: int(c.number(e, "gameSystemRevision")),
		Costs:              c.oldPoints(e, "points"), CostLimits: c.oldPoints(e, "pointsLimit"),
	}
}

func (c *cursor) document(e element) *Document {
	d := c.header(e)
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
			each(c, &d.CategoryEntries, c.entry)
		case "forceTypes", "forceEntries":
			each(c, &d.ForceEntries, c.forceEntry(d))
		case "costTypes":
			each(c, &d.CostTypes, func(e element) Cost { return Cost{Name: e.get("name"), TypeID: e.get("id")} })
		case "sharedInfoGroups":
			each(c, &d.SharedInfoGroups, c.infoGroup)
		case "catalogueLinks":
			each(c, &d.Imports, func(e element) Import {
				return Import{e.get("targetId"), e.get("name"), e.is("importRootEntries")}
			})
		}
	}
	for _, defined := range d.CategoryEntries {
		d.Categories = append(d.Categories, Category{ID: defined.ID, Name: defined.Name})
	}
	return d
}

// forceEntry reads a kind of force. Older schemas define their categories inside it.
func (c *cursor) forceEntry(d *Document) func(element) *Entry {
	return func(e element) *Entry {
		force := &Entry{Kind: ForceEntry, ID: e.get("id"), Name: e.get("name"), Hidden: e.is("hidden")}
		for child := range c.children() {
			switch child.name {
			case "categories", "categoryEntries":
				each(c, &force.Children, func(e element) *Entry {
					heading := c.entry(e)
					heading.TargetID = heading.ID
					defined := &Entry{Kind: Heading, ID: heading.ID, Name: heading.Name}
					d.CategoryEntries = append(d.CategoryEntries, defined)
					return heading
				})
			case "categoryLinks":
				each(c, &force.Children, c.entry)
			case "forceTypes", "forceEntries":
				each(c, &force.Children, c.forceEntry(d))
			case "constraints":
				each(c, &force.Constraints, c.constraint)
			default:
				c.modifiers(&force.Modifiers, child)
			}
		}
		return force
	}
}

func (c *cursor) force(e element) *Force {
	f := &Force{
		ID: e.get("id"), EntryID: e.get("entryId", "forceTypeId"),
		Name: e.get("forceTypeName", "name"), CustomName: e.get("customName"),
		CatalogueID: e.get("catalogueId"), CatalogueName: e.get("catalogueName"),
		CatalogueRevision: int(c.number(e, "catalogueRevision")),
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
	"category": Heading, "categoryEntry": Heading, "categoryLink": Heading,
}

func (c *cursor) entry(e element) *Entry {
	entry := &Entry{
		Kind: entryKinds[e.name], ID: e.get("id"), EntryID: e.get("entryId"), TargetID: e.get("targetId"),
		DefaultID: e.get("defaultSelectionEntryId", "defaultEntryId"),
		Name:      e.get("name"), CustomName: e.get("customName"), Type: e.get("type"),
		Number: int(c.number(e, "number")), Hidden: e.is("hidden"), Collective: e.is("collective"),
		Costs: c.oldPoints(e, "points"),
	}
	// Schema 1.15 writes a price of nothing on a link that has none.
	if entry.Kind == Link && entry.Costs.of("points") == 0 {
		entry.Costs = nil
	}
	if groups := e.get("group"); groups != "" {
		entry.Groups = strings.Split(groups, "::")
	}
	if via := e.get("entryLinkId") + "::" + e.get("entryGroupId"); via != "::" {
		entry.Via = strings.Split(via, "::")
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
		case "infoGroups":
			each(c, &entry.InfoGroups, c.infoGroup)
		case "customNotes":
			entry.CustomNotes = c.text()
		default:
			c.modifiers(&entry.Modifiers, child)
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
		default:
			c.modifiers(&p.Modifiers, child)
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
		default:
			c.modifiers(&rule.Modifiers, child)
		}
	}
	return rule
}

func (c *cursor) infoLink(e element) InfoLink {
	link := InfoLink{ID: e.get("id"), Name: e.get("name"), TargetID: e.get("targetId"), Hidden: e.is("hidden")}
	for child := range c.children() {
		c.modifiers(&link.Modifiers, child)
	}
	return link
}

func (c *cursor) infoGroup(e element) InfoGroup {
	group := InfoGroup{ID: e.get("id"), Hidden: e.is("hidden")}
	for child := range c.children() {
		switch child.name {
		case "profiles":
			each(c, &group.Profiles, c.profile)
		case "rules":
			each(c, &group.Rules, c.rule)
		case "infoLinks":
			each(c, &group.InfoLinks, c.infoLink)
		case "infoGroups":
			each(c, &group.Groups, c.infoGroup)
		default:
			c.modifiers(&group.Modifiers, child)
		}
	}
	return group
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
