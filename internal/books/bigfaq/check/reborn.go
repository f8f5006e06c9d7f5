package check

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
)

const theThree = "Yvraine, the Visarch or the Yncarne"

// hosts are the detachments that the three may join, by the keyword that makes one.
var hosts = []struct{ keyword, codex string }{{"Asuryani", "Craftworlds"}, {"Harlequins", "Harlequins"}, {"Drukhari", "Drukhari"}}

func refusesYnnead(u *army.Unit) bool {
	// A Raider or a Venom lists all three placeholders, and takes one.
	coven := u.Keywords.HasAny("<Haemonculus Coven>", "Prophets of Flesh", "Dark Creed", "Coven of Twelve") && !u.Keywords.HasAny("<Kabal>", "<Wych Cult>")
	return coven || u.Is("Urien Rakarth", "Drazhar", "Mandrakes", "Avatar of Khaine", "Haemonculus", "Wracks", "Grotesques", "Talos", "Cronos")
}

// checkArmyOfTheReborn is Battle Brothers for a detachment with one of the three in it, who share nothing narrow with anyone.
func (i *inspection) checkArmyOfTheReborn(d *army.Detachment, row *Detachment) {
	three, others := where(d.Units, (*army.Unit).IsYnnariCharacter)
	var outcomes []Outcome
	refuse := func(outcome Outcome, units []*army.Unit, message, fix string) {
		severity := map[Outcome]Severity{Fail: Error, Unknown: NeedsReview}[outcome]
		i.find(Finding{Clause: armyOfTheReborn, Severity: severity, Detachment: row.Name, Units: names(units), Message: message, Fix: fix})
		outcomes = append(outcomes, outcome)
	}
	const hostsOnly = "%s may join only a Craftworlds, Harlequins or Drukhari detachment, and "
	if others == nil {
		refuse(Unknown, three, fmt.Sprintf(hostsOnly+"no other unit here makes it one.", listed(three)), "Add a unit from one of those books, or have the organiser rule on it.")
	} else if outcomes = append(outcomes, i.judgeBond(findBond(others, broadKeywords), others, row)); outcomes[0] == Pass && hostOf(others) == "" {
		refuse(Fail, three, fmt.Sprintf(hostsOnly+"this is none of them.", listed(three)), fmt.Sprintf("Move %s to one that is.", listed(three)))
	}
	if barred, _ := where(others, refusesYnnead); barred != nil {
		refuse(Fail, barred, fmt.Sprintf("%s cannot share a detachment with %s.", listed(three), listed(barred)), fmt.Sprintf("Move %s to another detachment.", listed(barred)))
	}
	switch i.warlordIs(leadsTheReborn) {
	case Fail:
		refuse(Fail, three, fmt.Sprintf("To include %s, the Warlord must be %s, but it is %s.", listed(three), theThree, listed(i.army.Warlords())),
			fmt.Sprintf("Make %s the Warlord.", three[0].Name))
	case Unknown:
		refuse(Unknown, three, fmt.Sprintf("To include %s, the Warlord must be %s, and the list does not say who it is.", listed(three), theThree),
			fmt.Sprintf("Mark %s as the one Warlord.", three[0].Name))
	}
	row.BattleBrothers = Pass
	for _, worse := range []Outcome{Unknown, Fail} {
		if slices.Contains(outcomes, worse) {
			row.BattleBrothers = worse
		}
	}
	if row.BattleBrothers != Fail {
		i.noteRebirth(d, row)
	}
}

// doubtRebirth is for events without Battle Brothers. There a shared Aeldari keyword may be enough, but the erratum does not say so.
func (i *inspection) doubtRebirth(d *army.Detachment, row *Detachment) {
	three, others := where(d.Units, (*army.Unit).IsYnnariCharacter)
	if barred, _ := where(others, refusesYnnead); barred != nil || i.warlordIs(leadsTheReborn) == Fail {
		i.find(Finding{
			Clause: armyOfTheReborn, Severity: NeedsReview, Detachment: row.Name, Units: names(slices.Concat(three, barred)),
			Message: fmt.Sprintf("The erratum admits %s only if %s is the Warlord, and not beside Coven units, Drazhar, Mandrakes or the Avatar.", listed(three), theThree),
			Fix:     "Meet those conditions, or have the organiser rule that sharing Aeldari is enough.",
		})
	}
}

func leadsTheReborn(u *army.Unit) Outcome {
	if u.IsYnnariCharacter() {
		return Pass
	}
	return Fail
}

func hostOf(units []*army.Unit) string {
	for _, host := range hosts {
		if _, outsiders := where(units, func(u *army.Unit) bool { return u.Has(host.keyword) }); outsiders == nil {
			return host.codex
		}
	}
	return ""
}

func (i *inspection) noteRebirth(d *army.Detachment, row *Detachment) {
	_, others := where(d.Units, (*army.Unit).IsYnnariCharacter)
	if others == nil {
		return
	}
	book := "own book's"
	if host := hostOf(others); host != "" {
		book = host
	}
	i.find(Finding{
		Clause: armyOfTheReborn, Severity: Note, Detachment: row.Name, Units: names(others),
		Message: fmt.Sprintf("Its Aeldari are Ynnari. They lose Ancient Doom, Battle Focus, Rising Crescendo and Power from Pain, and the Infantry and Bikers "+
			"gain Strength from Death. It keeps its %s Stratagems, Warlord Traits and Relics, but has no detachment abilities.", book),
	})
}
