package check

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
)

// An hqWaiver is an ability that lets a Vanguard do without an HQ.
// Older files lack it, so its datasheets are known by name.
type hqWaiver struct {
	clause     string
	ability    string
	datasheets []string
	// later warns of a rule that players may have in mind.
	later string
}

var hqWaivers = []hqWaiver{
	{savioursFromBeyond, "Saviours From Beyond", []string{"Damned Legionnaires"}, ""},
	{nullMaidens, "Null Maidens", []string{"Prosecutors", "Vigilators", "Witchseekers", "Null-Maiden Rhino"}, ""},
	{executionForce, "Execution Force", []string{
		"Vindicare Assassin", "Callidus Assassin", "Eversor Assassin", "Culexus Assassin",
		"Vindicare", "Callidus", "Eversor", "Culexus",
	}, " A later publication gives 1 for one Assassin of each kind, but this FAQ does not."},
}

func (w hqWaiver) covers(u *army.Unit) bool {
	return u.Abilities.Has(w.ability) || u.Is(w.datasheets...)
}

func isImperium(u *army.Unit) Outcome {
	switch {
	case u.Has("Imperium"):
		return Pass
	case u.UnreadKeywords || len(u.Factions) == 0:
		return Unknown
	}
	return Fail
}

// checkLeaderlessVanguard gives the clause that lets a Vanguard with no HQ do without one, or else "".
func (d *detachmentCheck) checkLeaderlessVanguard() (clause string) {
	all := d.read.Units
	if d.row.Type != vanguard || slices.ContainsFunc(all, hasRole(army.HQ)) {
		return ""
	}
	at := slices.IndexFunc(hqWaivers, func(w hqWaiver) bool { return slices.ContainsFunc(all, w.covers) })
	if at < 0 {
		return ""
	}
	waiver := hqWaivers[at]
	_, uncovered := where(all, func(u *army.Unit) bool {
		return slices.ContainsFunc(hqWaivers, func(w hqWaiver) bool { return w.covers(u) })
	})
	if uncovered != nil {
		d.find(Note, waiver.clause, "%s would waive the HQ if every unit had it. It is missing from %s.",
			waiver.ability, uncovered).about(uncovered)
		return ""
	}
	const needsImperium = "%s waives the HQ only under an Imperium Warlord, "
	switch warlords := units(d.army.Warlords()); d.warlordIs(isImperium) {
	case Pass:
		d.find(Note, waiver.clause, "%s lets it do without an HQ, for no Command Points.%s",
			waiver.ability, waiver.later).about(all)
	case Fail:
		d.find(Error, waiver.clause, needsImperium+"which %s is not.", waiver.ability, warlords).about(all).
			fix("Make an Imperium character the Warlord, or add an HQ.")
	default:
		f := d.find(NeedsReview, waiver.clause, needsImperium+"and the list does not show whether it has one.",
			waiver.ability).about(all).fix("Mark one Warlord who has the Imperium keyword.")
		if len(warlords) == 1 {
			f.fix("Add the catalogues, or give the Warlord its Imperium keyword in the event's settings.")
		}
	}
	return waiver.clause
}
