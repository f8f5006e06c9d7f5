package battlescribe

import (
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file tells a text's headings from its other lines. A page copied from a browser marks none of them.

var (
	forceWord = words.Pattern(
		`(?i)\b(?:detachment|formation|unbound|fortification network|reinforcements)\b`)
	// bareForce has no colon before its type, as a setting such as "Specialist Detachment: Kult" has.
	bareForce = words.Pattern(`(?i)^[^:]*\b(?:detachment|unbound army|network|reinforcements)\b[^:]*$|` +
		`^[^:(]*\bdetachment\b[^:(]*\(|\([^()]*\bdetachment\)`)
	roleName = words.Pattern(`(?i)^(?:relic )?(?:hq|troops?|elites?|fast attack|heavy support|flyers?|` +
		`dedicated transports?|lords? of war|fortifications?|no force org slot|configuration|stratagems|` +
		`uncategori[sz]ed|formation)$`)
	settingsRole = words.Pattern(`(?i)^(?:no force|configuration|stratagems|uncategori|$)`)
	totalName    = words.Pattern(`(?i)^(?:army |grand )?total(?: army)?(?: points| cost)?\b[ :=-]*(?:$|[\[(\d])`)
	footer       = words.Pattern(`(?i)^(?:created|exported) with\b`)
	// rulesSummary heads the rules' texts at the end of a page.
	rulesSummary = words.Pattern(`^(?:Force|Selection) Rules$`)
	profileLabel = words.Pattern(`^(?:Abilities|Unit|Weapon|Psyker|Psychic Power|Transport|Wound Track|Profiles):`)
	detailLabel  = words.Pattern(`^(?:Selections|Categories|Rules):`)
	hasWord      = words.Pattern(`[\pL\d]`)
)

const headingMarks = "+=-: \t"

// bare is the text without the marks that make it a heading.
func (l line) bare() string {
	return strings.Trim(strings.ReplaceAll(l.text, "++", ""), headingMarks)
}

// role is the name on the line, if it is a battlefield role's.
func (l line) role() (name string, known bool) {
	name, _ = cutCosts(l.bare())
	if name = strings.Trim(name, headingMarks); strings.HasPrefix(name, "[") {
		name = strings.Trim(name, "[]")
	}
	return name, len(name) < 30 && roleName.MatchString(name)
}

// isMarkedRole reports whether the line is as BattleScribe writes a role: "+ HQ +".
func (l line) isMarkedRole() bool {
	return strings.HasPrefix(l.text, "+") && !strings.HasPrefix(l.text, "++") && strings.HasSuffix(l.text, "+")
}

// isBareForce tells a detachment's heading by its words, and by the role that comes next.
func isBareForce(l line, following []line) bool {
	name, _ := cutCosts(l.bare())
	if !bareForce.MatchString(name) {
		return false
	}
	for _, next := range following {
		if !detailLabel.MatchString(next.text) || strings.HasPrefix(next.text, "Categories") {
			_, known := next.role()
			// A setting has no catalogue after its name, and costs no points.
			_, costs := cutCosts(l.text)
			_, priced := costs.Get("pts")
			return (known || labelledUnit.MatchString(next.text)) &&
				(priced || strings.Contains(name, "(") || chartName.MatchString(name))
		}
	}
	return false
}

var chartName = words.Pattern(`(?i)^(?:patrol|battalion|brigade|vanguard|spearhead|outrider|supreme|super|air|` +
	`auxiliary|fortification|combined|allied)`)

// startsSomething reports whether a line cannot be the rest of the one before.
func (l line) startsSomething() bool {
	_, isRole := l.role()
	return l.dots > 0 || l.hashes || isRole || l.isMarkedRole() && len(l.text) > 2 ||
		strings.HasPrefix(l.text, "++ ") || strings.HasPrefix(l.text, "== ") || footer.MatchString(l.text) ||
		totalName.MatchString(l.text) || rulesSummary.MatchString(l.text) || labelledUnit.MatchString(l.text) ||
		detailLabel.MatchString(l.text)
}
