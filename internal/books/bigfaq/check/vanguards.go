package check

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
)

// An hqWaiver is an ability that lets a Vanguard do without an HQ. Older files lack it, so its datasheets are known by name.
type hqWaiver struct {
	clause     string
	ability    string
	datasheets []string
	// later warns of a rule that players may have in mind.
	later string
}

var hqWaivers = []hqWaiver{
	{clause: savioursFromBeyond, ability: "Saviours From Beyond", datasheets: []string{"Damned Legionnaires"}},
	{clause: nullMaidens, ability: "Null Maidens", datasheets: []string{"Prosecutors", "Vigilators", "Witchseekers", "Null-Maiden Rhino"}},
	{
		clause: executionForce, ability: "Execution Force",
		datasheets: []string{"Vindicare Assassin", "Callidus Assassin", "Eversor Assassin", "Culexus Assassin", "Vindicare", "Callidus", "Eversor", "Culexus"},
		later:      " A later publication gives 1 for one Assassin of each kind, but this FAQ does not.",
	},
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

// checkLeaderlessVanguard reports whether a detachment is a Vanguard with no HQ whose units all have an ability that allows it.
func (i *inspection) checkLeaderlessVanguard(d *army.Detachment, chart chart, label string) (hqWaiver, bool) {
	if chart.name != vanguard || slices.ContainsFunc(d.Units, func(u *army.Unit) bool { return u.Role == army.HQ }) {
		return hqWaiver{}, false
	}
	at := slices.IndexFunc(hqWaivers, func(w hqWaiver) bool { return slices.ContainsFunc(d.Units, w.covers) })
	if at < 0 {
		return hqWaiver{}, false
	}
	waiver := hqWaivers[at]
	finding := Finding{Clause: waiver.clause, Detachment: label, Units: names(d.Units)}
	_, uncovered := where(d.Units, func(u *army.Unit) bool {
		return slices.ContainsFunc(hqWaivers, func(w hqWaiver) bool { return w.covers(u) })
	})
	switch warlord := i.warlordIs(isImperium); {
	case uncovered != nil:
		finding.Severity, finding.Units = Note, names(uncovered)
		finding.Message = fmt.Sprintf("%s would waive the HQ if every unit had it. It is missing from %s.", waiver.ability, listed(uncovered))
	case warlord == Pass:
		finding.Severity = Note
		finding.Message = fmt.Sprintf("%s lets it do without an HQ, for no Command Points.%s", waiver.ability, waiver.later)
	case warlord == Fail:
		finding.Severity = Error
		finding.Message = fmt.Sprintf("%s waives the HQ only under an Imperium Warlord, which %s is not.", waiver.ability, listed(i.army.Warlords()))
		finding.Fix = "Make an Imperium character the Warlord, or add an HQ."
	default:
		finding.Severity = NeedsReview
		finding.Message = fmt.Sprintf("%s waives the HQ only under an Imperium Warlord, and the list does not show whether it has one.", waiver.ability)
		finding.Fix = "Mark one Warlord who has the Imperium keyword."
		if len(i.army.Warlords()) == 1 {
			finding.Fix = "Add the catalogues, or give the Warlord its Imperium keyword in the event's settings."
		}
	}
	i.find(finding)
	return waiver, uncovered == nil
}
