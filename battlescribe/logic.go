package battlescribe

// This file has the parts of a catalogue that depend on what has been chosen, and reads them.

// Reach says how far a count looks.
type Reach struct {
	// Nested counts selections at any depth, and Forces those in the forces within the scope.
	Nested, Forces bool
	// Unshared tells apart the links that lead to one entry.
	Unshared bool
}

// Constraint limits how often an option is chosen. A Value of -1 is no limit.
// The limits of schema 1.15 become constraints whose ID is the old attribute's name, such as "maxInRoster".
type Constraint struct {
	ID string
	// Type is "min" or "max".
	Type string
	// Field is "selections", or what is being spent.
	Field string
	// Scope is "parent", "force", "roster" or an entry's id.
	Scope   string
	Value   float64
	Percent bool
	Reach   Reach
	// ChildID, if it is set, is counted in place of the option itself.
	ChildID string
}

// Modifier changes a field, such as a cost or a constraint, when all its conditions hold.
type Modifier struct {
	Type       string
	Field      string
	Value      string
	Conditions ConditionGroup
	Repeats    []Repeat
	// Members make it a group of modifiers, which share its conditions and repeats.
	Members []Modifier
	// Join goes between a text and what is added to it, and Arg is the text to replace.
	Join, Arg string
	// Scope and Affects aim it at something other than its own entry.
	Scope, Affects string
}

// ConditionGroup holds if all its parts do, or with Any, if one does. Not turns the answer round.
type ConditionGroup struct {
	Any        bool
	Conditions []Condition
	Groups     []ConditionGroup
	Not        bool
}

// Condition compares a count within a scope to a value.
type Condition struct {
	Type    string
	Field   string
	Scope   string
	ChildID string
	Value   float64
	Percent bool
	Reach   Reach
}

// Repeat applies its modifier Times times for each Every that it counts.
type Repeat struct {
	Field   string
	Scope   string
	ChildID string
	Every   float64
	Times   int
	RoundUp bool
	Percent bool
	Reach   Reach
}

// oldReach is how schema 1.15 counts everything.
var oldReach = Reach{Nested: true, Forces: true}

func reach(e element) Reach {
	if e.get("parentId") != "" {
		return oldReach
	}
	return Reach{e.is("includeChildSelections"), e.is("includeChildForces"), e.get("shared") == "false"}
}

func (c *cursor) constraint(e element) Constraint {
	return Constraint{
		ID: e.get("id"), Type: e.get("type"), Field: e.get("field"), Scope: e.get("scope"),
		Value: c.number(e, "value"), Percent: e.is("percentValue"), Reach: reach(e), ChildID: e.get("childId"),
	}
}

// modifiers reads a list of modifiers or of their groups, and passes over anything else.
func (c *cursor) modifiers(list *[]Modifier, e element) {
	if e.name == "modifiers" || e.name == "modifierGroups" {
		each(c, list, c.modifier)
	}
}

func (c *cursor) modifier(e element) Modifier {
	m := Modifier{
		Type: e.get("type"), Field: e.get("field"), Value: e.get("value"),
		Join: " ", Arg: e.get("arg"), Scope: e.get("scope"), Affects: e.get("affects"),
	}
	for _, attr := range e.attrs {
		if attr.Name.Local == "join" {
			m.Join = attr.Value
		}
	}
	if e.name == "modifierGroup" {
		m = Modifier{Members: []Modifier{}}
	}
	if e.is("repeat") {
		m.Repeats = []Repeat{{
			Field: e.get("incrementField"), Scope: e.get("incrementParentId"), ChildID: e.get("incrementChildId"),
			Every: c.number(e, "incrementValue"), Times: int(c.number(e, "numRepeats")), Reach: oldReach,
		}}
	}
	for child := range c.children() {
		if child.name == "repeats" {
			each(c, &m.Repeats, c.repeat)
		}
		c.modifiers(&m.Members, child)
		c.conditions(&m.Conditions, child)
	}
	return m
}

func (c *cursor) repeat(e element) Repeat {
	return Repeat{
		Field: e.get("field"), Scope: e.get("scope"), ChildID: e.get("childId"),
		Every: c.number(e, "value"), Times: int(c.number(e, "repeats")),
		RoundUp: e.is("roundUp"), Percent: e.is("percentValue"), Reach: reach(e),
	}
}

func (c *cursor) conditions(group *ConditionGroup, list element) {
	switch list.name {
	case "conditions", "localConditionGroups":
		each(c, &group.Conditions, func(e element) Condition {
			condition := Condition{
				Type: e.get("type"), Field: e.get("field"), Scope: e.get("scope", "parentId"),
				ChildID: e.get("childId"), Value: c.number(e, "value"), Percent: e.is("percentValue"), Reach: reach(e),
			}
			if e.name != "condition" {
				condition.Type = e.name
			}
			return condition
		})
	case "conditionGroups":
		each(c, &group.Groups, func(e element) ConditionGroup {
			kind := e.get("type")
			inner := ConditionGroup{Any: kind == "or" || kind == "not", Not: kind == "not"}
			for child := range c.children() {
				c.conditions(&inner, child)
			}
			return inner
		})
	}
}

var oldLimitAttributes = []Constraint{
	{ID: "minSelections", Type: "min", Field: "selections", Scope: "parent"},
	{ID: "maxSelections", Type: "max", Field: "selections", Scope: "parent"},
	{ID: "minInForce", Type: "min", Field: "selections", Scope: "force", Reach: oldReach},
	{ID: "maxInForce", Type: "max", Field: "selections", Scope: "force", Reach: oldReach},
	{ID: "minInRoster", Type: "min", Field: "selections", Scope: "roster", Reach: oldReach},
	{ID: "maxInRoster", Type: "max", Field: "selections", Scope: "roster", Reach: oldReach},
	{ID: "minPoints", Type: "min", Field: "points", Scope: "parent", Reach: oldReach},
	{ID: "maxPoints", Type: "max", Field: "points", Scope: "parent", Reach: oldReach},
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
