package battlescribe

import (
	"slices"
	"strings"
)

// This file reads what only a page copied from a browser has: tables with tabs between their cells,
// and the rules' texts at the end.

// copiedPage is what has been read of those so far.
type copiedPage struct {
	headings []string
	// profiles are each unit's tables, and named what each part of a unit lists of them.
	profiles map[*Entry][]Profile
	named    map[*Entry]string
	// kinds are those lists for the latest unit, together.
	kinds string
	// rules is nil until their summary starts.
	rules    map[string]string
	lastRule string
}

func (p *copiedPage) name(part *Entry, list string) {
	if p.named[part] = list + ","; len(p.kinds) < longestLine {
		p.kinds += list + ", "
	}
}

func (p *copiedPage) row(unit *Entry, text string) {
	cells := strings.Split(text, "\t")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	isKind := profileLabel.MatchString(cells[0]+":") || strings.Contains(p.kinds, cells[0]+":")
	// An ability may be named as a kind of profile is.
	isProse := func(cell string) bool { return len(cell) > 40 }
	if p.headings == nil || isKind && cells[0] != p.headings[0] && !slices.ContainsFunc(cells, isProse) ||
		slices.Contains(cells[1:], "Ref") {
		p.headings = cells
	} else {
		p.profiles[unit] = append(p.profiles[unit], tableProfile(p.headings, cells))
	}
}

// more takes a further paragraph of the latest row's last cell, and reports whether there is such a cell.
func (p *copiedPage) more(unit *Entry, text string) bool {
	profiles := p.profiles[unit]
	if p.headings == nil || len(profiles) == 0 || len(profiles[len(profiles)-1].Characteristics) == 0 {
		return false
	}
	cells := profiles[len(profiles)-1].Characteristics
	if last := &cells[len(cells)-1]; len(last.Value) < 4*longestLine {
		last.Value += " " + text
	}
	return true
}

// rule takes "Name: text" if a unit has a rule of that name, or else more of the last one's text.
func (p *copiedPage) rule(text string) {
	if name, description, ok := strings.Cut(text, ":"); ok {
		if _, wanted := p.rules[name]; wanted || len(name) < wrapWidth && !strings.ContainsAny(name, ".,") {
			p.lastRule, text = name, description
		}
	}
	if len(p.rules[p.lastRule]) < 4*longestLine {
		p.rules[p.lastRule] = strings.TrimSpace(p.rules[p.lastRule] + " " +
			strings.TrimSpace(strings.TrimSuffix(text, "()")))
	}
}

func (p *copiedPage) finish(document *Document) {
	for unit, profiles := range p.profiles {
		for part := range unit.Walk() {
			part.claim(profiles, p.named[part])
		}
		unit.Profiles = append(unit.Profiles, unclaimed(unit, profiles)...)
	}
	document.describeRules(p.rules)
}
