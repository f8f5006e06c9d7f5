package check

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
)

const theThree = "Yvraine, the Visarch or the Yncarne"

func refusesYnnead(u *army.Unit) bool {
	// A Raider or a Venom lists all three placeholders, and takes one.
	coven := u.Keywords.HasAny("<Haemonculus Coven>", "Prophets of Flesh", "Dark Creed", "Coven of Twelve") &&
		!u.Keywords.HasAny("<Kabal>", "<Wych Cult>")
	return coven || u.Is("Urien Rakarth", "Drazhar", "Mandrakes", "Avatar of Khaine",
		"Haemonculus", "Wracks", "Grotesques", "Talos", "Cronos")
}

// checkArmyOfTheReborn is Battle Brothers for a detachment with any of the three, who share no narrow keyword.
func (d *detachmentCheck) checkArmyOfTheReborn(three, others units) {
	refuse := func(outcome Outcome, these units, format string, args ...any) *Finding {
		d.row.BattleBrothers = worse(d.row.BattleBrothers, outcome)
		severity := map[Outcome]Severity{Fail: Error, Unknown: NeedsReview}[outcome]
		return d.find(severity, armyOfTheReborn, format, args...).about(these)
	}
	const hostsOnly = "%s may join only a Craftworlds, Harlequins or Drukhari detachment, and "
	if others == nil {
		refuse(Unknown, three, hostsOnly+"no other unit here makes it one.", three).
			fix("Add a unit from one of those books, or have the organiser rule on it.")
	} else if d.checkBond(others, broadKeywords); d.row.BattleBrothers == Pass && hostOf(others) == "" {
		refuse(Fail, three, hostsOnly+"this is none of them.", three).fix("Move %s to one that is.", three)
	}
	if barred, _ := where(others, refusesYnnead); barred != nil {
		refuse(Fail, barred, "%s cannot share a detachment with %s.", three, barred).
			fix("Move %s to another detachment.", barred)
	}
	const mustLead = "To include %s, the Warlord must be " + theThree
	switch d.warlordIs(leadsTheReborn) {
	case Fail:
		refuse(Fail, three, mustLead+", but it is %s.", three, units(d.army.Warlords())).
			fix("Make %s the Warlord.", three[0].Name)
	case Unknown:
		refuse(Unknown, three, mustLead+", and the list does not say who it is.", three).
			fix("Mark %s as the one Warlord.", three[0].Name)
	}
	if d.row.BattleBrothers != Fail {
		d.noteRebirth(others)
	}
}

// doubtRebirth is for events without Battle Brothers.
// There a shared Aeldari keyword may be enough, but the erratum does not say so.
func (d *detachmentCheck) doubtRebirth(three, others units) {
	if barred, _ := where(others, refusesYnnead); barred != nil || d.warlordIs(leadsTheReborn) == Fail {
		d.find(NeedsReview, armyOfTheReborn, "The erratum admits %s only if %s is the Warlord, "+
			"and not beside Coven units, Drazhar, Mandrakes or the Avatar.", three, theThree).
			about(slices.Concat(three, barred)).
			fix("Meet those conditions, or have the organiser rule that sharing Aeldari is enough.")
	}
}

func leadsTheReborn(u *army.Unit) Outcome {
	if u.IsYnnariCharacter() {
		return Pass
	}
	return Fail
}

// hosts are the detachments that the three may join, by the keyword that makes one.
var hosts = []struct{ keyword, codex string }{
	{"Asuryani", "Craftworlds"}, {"Harlequins", "Harlequins"}, {"Drukhari", "Drukhari"},
}

func hostOf(all units) string {
	for _, host := range hosts {
		if every(all, func(u *army.Unit) bool { return u.Has(host.keyword) }) {
			return host.codex
		}
	}
	return ""
}

func (d *detachmentCheck) noteRebirth(others units) {
	if others != nil {
		d.find(Note, armyOfTheReborn, "Its Aeldari are Ynnari. They lose Ancient Doom, Battle Focus, "+
			"Rising Crescendo and Power from Pain, and the Infantry and Bikers gain Strength from Death. "+
			"It keeps its %s Stratagems, Warlord Traits and Relics, but has no detachment abilities.",
			cmp.Or(hostOf(others), "own book's")).about(others)
	}
}
