package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// Correction is a person's word on the keywords of every unit from one datasheet.
type Correction struct {
	Unit   string
	Add    []string
	Remove []string
}

// KeywordKind is what perils knows of a keyword.
type KeywordKind int

// The kinds of keyword. One that a person adds is a Faction keyword, unless it is known to be an ordinary one.
const (
	UnknownKeyword KeywordKind = iota
	FactionKeyword
	OrdinaryKeyword
)

// KindOfKeyword gives a keyword that a person has typed as perils spells it.
func KindOfKeyword(typed string) (keyword string, kind KeywordKind) {
	keyword, _ = canonical(asCategory(typed))
	switch {
	case factionOf(keyword).name != "":
		return keyword, FactionKeyword
	case commonKeywords.Has(typed):
		return keyword, OrdinaryKeyword
	}
	return keyword, UnknownKeyword
}

// NearestKeyword is the Faction keyword that a slip may stand for, or "".
func NearestKeyword(typed string) string {
	var known []string
	for _, each := range keywords().factions {
		known = append(known, each.name)
	}
	slices.Sort(known)
	return words.Nearest(typed, known)
}

func asCategory(typed string) string {
	if commonKeywords.Has(typed) || strings.HasPrefix(words.Fold(typed), "faction") {
		return typed
	}
	return "Faction: " + typed
}

// Had reports whether the unit had a keyword before any correction.
func (u *Unit) Had(typed string) bool {
	keyword, _ := canonical(typed)
	return u.uncorrected.Has(keyword)
}

func (u *Unit) correct(corrections []Correction) {
	u.uncorrected = slices.Clone(u.Keywords)
	unread, known := len(u.Factions) == 0, false
	for _, correction := range corrections {
		if !u.Is(correction.Unit) {
			continue
		}
		for _, keyword := range correction.Add {
			_, kind := KindOfKeyword(keyword)
			known = known || kind == FactionKeyword
			u.addKeyword(asCategory(keyword))
		}
		for _, keyword := range correction.Remove {
			name, _ := canonical(keyword)
			u.removeKeyword(name)
		}
	}
	// A keyword that nobody knows may be a slip, and says nothing of what else the unit has.
	u.UnreadKeywords = u.UnreadKeywords || unread && !known && len(u.Factions) > 0
}
