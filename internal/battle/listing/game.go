// Package listing is what the wargames share in reading an army list: which game it is for, and what was left unread.
package listing

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// gameName tells a game from whatever else a player puts in brackets after a title.
var gameName = words.Pattern(`(?i)warhammer\W+(?:40\W?(?:000|k)\W+\w|30\W?(?:000|k)|fantasy|the old world)|` +
	`\b(?:age of sigmar|horus heresy)\b|^kill team\b\W*\d*\W*$|\b\d+(?:st|nd|rd|th) ed(?:ition|\b)`)

// Game is the name of a roster's game system, or "" if that cannot be told. A text seldom names it,
// but its headings may give it away.
func Game(roster *battlescribe.Document) string {
	if roster.GameSystemName != "" && (roster.Text == nil || gameName.MatchString(roster.GameSystemName)) {
		return roster.GameSystemName
	}
	var seen []string
	for force, selection := range roster.Selections() {
		if costsCommandPoints.MatchString(force.Name) {
			return fortyK + "9th Edition"
		}
		role, _ := selection.Primary()
		seen = append(seen, words.Key(force.Name), words.Key(role.Name), words.Key(selection.Name))
	}
	for _, each := range headings {
		if slices.ContainsFunc(each.names, func(name string) bool { return slices.Contains(seen, words.Key(name)) }) {
			return each.game
		}
	}
	isCodex := func(force *battlescribe.Force) bool { return seventhCodex.MatchString(force.CatalogueName) }
	if roster.Total("PL") == 0 && slices.ContainsFunc(roster.Forces, isCodex) {
		return fortyK + "7th Edition"
	}
	return ""
}

// Title is a roster's name, with any brackets after it that name no game.
func Title(roster *battlescribe.Document) string {
	if roster.GameSystemName != "" && Game(roster) != roster.GameSystemName {
		return strings.TrimSpace(roster.Name + " (" + roster.GameSystemName + ")")
	}
	return strings.TrimSpace(roster.Name)
}

// Player is the name that a text gives at its top, if it gives one.
func Player(roster *battlescribe.Document) string {
	if roster.Text == nil {
		return ""
	}
	return roster.Text.Player
}

const fortyK = "Warhammer 40,000 "

// headings are the roles, settings and detachments that only one game has.
var headings = []struct {
	game  string
	names []string
}{
	{fortyK + "10th Edition", []string{"Army Roster", "Epic Hero"}},
	{"Age of Sigmar", []string{"Battleline", "Behemoth", "Allegiance"}},
	{"Warhammer Fantasy", []string{"Lords", "Heroes", "Core", "Rare"}},
	{"Kill Team", []string{"Kill Team", "Kill Team List", "Specialists", "Non-specialists"}},
	{fortyK + "9th Edition", []string{"Battle Size", "Detachment Command Cost", "Arks of Omen Detachment"}},
	{fortyK + "7th Edition", []string{
		"Combined Arms Detachment", "Allied Detachment", "Primary Detachment", "Formation Detachment", "Formation",
	}},
}

var (
	costsCommandPoints = words.Pattern(
		`(?i)^(patrol|battalion|brigade|vanguard|spearhead|outrider) detachment\s*-\d`)
	// seventhCodex is how that edition's catalogues are named: "Orks: Codex (2014)".
	seventhCodex = words.Pattern(`\(201[1-7]\)$`)
)
