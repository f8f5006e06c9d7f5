package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/words"
)

// Corrected is a keyword correction that reached one of a list's units.
type Corrected struct {
	Correction Correction `json:"correction"`
	// Remark says why it may not do what was meant. It is empty if it did.
	Remark string `json:"remark,omitempty"`
}

// String words the correction: "Farseer: Asuryani, not Drukhari".
func (c Correction) String() string {
	keywords := slices.Clone(c.Add)
	for _, keyword := range c.Remove {
		keywords = append(keywords, "not "+keyword)
	}
	return c.Unit + ": " + strings.Join(keywords, ", ")
}

func (e *Event) correctionsFor(list *List) []Correction {
	return slices.DeleteFunc(slices.Clone(e.Keywords), func(c Correction) bool { return !list.answersTo(c.List) })
}

func (i *inspection) listCorrections() {
	for _, c := range i.event.correctionsFor(i.List) {
		reached, _ := where(i.army.Units(), func(u *army.Unit) bool { return u.Is(c.Unit) })
		if reached == nil {
			continue
		}
		var remarks []string
		for _, keyword := range c.Add {
			remarks = append(remarks, i.remarkOn(keyword, reached))
		}
		for _, keyword := range c.Remove {
			if !slices.ContainsFunc(reached, func(u *army.Unit) bool { return u.Had(keyword) }) {
				remarks = append(remarks, fmt.Sprintf("It has no %s to lose.", keyword))
			}
		}
		remark := strings.Join(slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" }), " ")
		i.Corrections = append(i.Corrections, Corrected{c, remark})
	}
}

// remarkOn says why giving some units a keyword settles nothing.
func (i *inspection) remarkOn(typed string, reached units) string {
	keyword, kind := army.KindOfKeyword(typed)
	var unsettled units
	for n, d := range i.army.Detachments {
		if i.Detachments[n].BattleBrothers != Pass && slices.ContainsFunc(reached, func(u *army.Unit) bool {
			return slices.Contains(d.Units, u)
		}) {
			unsettled = append(unsettled, d.Units...)
		}
	}
	_, lacking := where(unsettled, func(u *army.Unit) bool { return u.Has(keyword) })
	native := slices.ContainsFunc(i.army.Units(), func(u *army.Unit) bool { return u.Had(keyword) })
	switch {
	case every(reached, func(u *army.Unit) bool { return u.Had(keyword) }):
		return fmt.Sprintf("It had %s already.", keyword)
	case kind == army.UnknownKeyword && !native:
		remark := fmt.Sprintf("%q is not a Faction keyword that perils knows.", words.Shorten(keyword))
		if guess := army.NearestKeyword(keyword); guess != "" {
			remark += fmt.Sprintf(" Did you mean %s?", guess)
		}
		return remark
	case unsettled == nil:
		return ""
	case kind == army.OrdinaryKeyword:
		return fmt.Sprintf("%s is not a Faction keyword, so it does not count for Battle Brothers.", keyword)
	case broadKeywords.Has(keyword) && battleBrothersRuling.In(i.event.Rulings) == "beta":
		return fmt.Sprintf("Battle Brothers does not accept %s. It needs a narrower keyword.", keyword)
	case lacking != nil:
		return fmt.Sprintf("That is not enough, as %s is still not on %s.", keyword, lacking)
	}
	return ""
}

// idle warns of the corrections and waivers that did nothing, which may be misspelt. A player who checks one list
// against the event's file is not told about other players'.
func (e *Event) idle(lists []List) []string {
	var warnings []string
	check := func(list, what, unused string, used func(List) bool) {
		theirs := slices.DeleteFunc(slices.Clone(lists), func(l List) bool { return !l.answersTo(list) })
		switch {
		case len(lists) == 1 && (list == "" || len(theirs) == 0):
		case len(theirs) == 0:
			warnings = append(warnings, fmt.Sprintf("The %s is for %q, which is not among these lists.", what, list))
		case !slices.ContainsFunc(theirs, used):
			warnings = append(warnings, fmt.Sprintf("The %s matches nothing%s.", what, unused))
		}
	}
	for _, c := range e.Keywords {
		check(c.List, fmt.Sprintf("keyword correction for %q", c.Unit), "", func(l List) bool {
			return slices.ContainsFunc(l.units(), func(u Unit) bool { return (&army.Unit{Name: u.Name}).Is(c.Unit) })
		})
	}
	for _, w := range e.Waivers {
		used := func(l List) bool { return slices.ContainsFunc(l.Findings, w.covers) }
		unused := fmt.Sprintf(" in %s: that fault is gone, or has changed", cmp.Or(w.List, "any list"))
		check(w.List, w.describe(), unused, used)
	}
	return warnings
}

// describe names a waiver by what it let pass, or else by its clause, and by its reason.
func (w Waiver) describe() string {
	what := fmt.Sprintf("waiver of %q", cmp.Or(w.About, w.Finding))
	for _, clause := range clauses() {
		if w.About == "" && strings.HasPrefix(words.Slug(w.Finding), clause.ID) {
			what = fmt.Sprintf("waiver of %q under %s", w.Finding, clause.Title)
		}
	}
	if w.Reason != "" {
		what += " (" + strings.TrimSuffix(w.Reason, ".") + ")"
	}
	return what
}
