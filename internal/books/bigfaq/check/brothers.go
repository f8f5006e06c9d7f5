package check

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/words"
)

var broadKeywords = army.Names{"Chaos", "Imperium", "Aeldari", "Ynnari", "Tyranids"}

// A bond is what some units have in common, as far as the file shows.
type bond struct {
	outcome Outcome
	// shared holds the Faction keywords that all have, and qualifying those of them that count.
	shared, qualifying army.Names
	// keyword is the likeliest to unite them, if none qualifies. lacking are the units without it.
	keyword string
	lacking []*army.Unit
}

// findBond looks for a Faction keyword, other than the barred ones, that all the units have or may have.
func findBond(units []*army.Unit, barred army.Names) bond {
	b := bond{outcome: Fail, lacking: units}
	var seen army.Names
	for _, unit := range units {
		for _, keyword := range unit.Factions {
			if seen.Has(keyword) {
				continue
			}
			seen = append(seen, keyword)
			_, lacking := where(units, func(u *army.Unit) bool { return u.Factions.Has(keyword) })
			if lacking == nil {
				b.shared = append(b.shared, keyword)
			}
			if !barred.Has(keyword) {
				b.consider(keyword, lacking)
			}
		}
	}
	if b.outcome == Fail && !slices.ContainsFunc(units, func(u *army.Unit) bool { return u.KnowsItsCodex() }) {
		b.outcome, b.keyword, b.lacking = Unknown, "", units
	}
	return b
}

func (b *bond) consider(keyword string, lacking []*army.Unit) {
	outcome := Unknown
	switch {
	case lacking == nil:
		outcome, b.qualifying = Pass, append(b.qualifying, keyword)
	case slices.ContainsFunc(lacking, func(u *army.Unit) bool { return !u.CouldLack(keyword) && !mayChoose(u, keyword) }):
		outcome = Fail
	}
	rank := func(o Outcome) int { return slices.Index([]Outcome{Fail, Unknown, Pass}, o) }
	closer := len(lacking) < len(b.lacking) || len(lacking) == len(b.lacking) && army.IsPlaceholder(b.keyword)
	if rank(outcome) > rank(b.outcome) || outcome == b.outcome && closer {
		b.outcome, b.keyword, b.lacking = outcome, keyword, lacking
	}
}

// mayChoose reports whether the player could give the unit a keyword in the place of a placeholder.
func mayChoose(u *army.Unit, keyword string) bool {
	placeholder := army.PlaceholderFor(keyword)
	return placeholder != "" && u.Factions.Has(placeholder)
}

func (i *inspection) checkBattleBrothers(d *army.Detachment, row *Detachment) {
	barred, beta := broadKeywords, battleBrothersRuling.In(i.event.Rulings) == "beta"
	if !beta || row.Type == fortificationNetwork {
		barred = nil
	}
	if d.Reborn() && beta {
		i.checkArmyOfTheReborn(d, row)
		return
	}
	row.BattleBrothers = i.judgeBond(findBond(d.Units, barred), d.Units, row)
	if d.Reborn() {
		i.doubtRebirth(d, row)
		i.noteRebirth(d, row)
	}
}

func (i *inspection) judgeBond(b bond, units []*army.Unit, row *Detachment) Outcome {
	row.Shared = orEmpty(b.qualifying)
	finding := Finding{Clause: battleBrothers, Detachment: row.Name, Units: names(b.lacking)}
	switch b.outcome {
	case Pass:
		if slices.ContainsFunc(b.qualifying, func(keyword string) bool { return !army.IsPlaceholder(keyword) }) {
			return Pass
		}
		finding.Severity = Note
		finding.Message = fmt.Sprintf("Its units share only %s. That passes as long as they all take the same one.", words.And(b.qualifying))
	case Fail:
		finding.Severity = Error
		finding.Message, finding.Fix = breach(b, units)
	default:
		finding.Severity, finding.Gap, finding.Keyword = NeedsReview, true, b.keyword
		finding.Message, finding.Fix = i.doubt(b)
	}
	i.find(finding)
	return b.outcome
}

func breach(b bond, units []*army.Unit) (message, fix string) {
	message = "Its units have no Faction keyword in common."
	if b.shared != nil {
		message = fmt.Sprintf("Its units share only %s, which Battle Brothers does not accept.", words.And(b.shared))
	}
	if b.keyword == "" {
		return message, "Give each faction a detachment of its own."
	}
	_, others := where(units, func(u *army.Unit) bool { return slices.Contains(b.lacking, u) })
	return fmt.Sprintf("%s %s is on %s, but not on %s.", message, b.keyword, listed(others), listed(b.lacking)),
		fmt.Sprintf("Move %s to another detachment.", listed(b.lacking))
}

func (i *inspection) doubt(b bond) (message, fix string) {
	fix = "Add the keyword in the event's settings, if the datasheets have it."
	if !i.hasData {
		fix = "Check it again with BattleScribe's catalogues, or add the keyword in the event's settings."
	}
	switch {
	case b.keyword == "":
		return "Cannot tell whether its units share a Faction keyword, since the file leaves theirs out.", fix
	case !slices.ContainsFunc(b.lacking, func(u *army.Unit) bool { return !mayChoose(u, b.keyword) }):
		return fmt.Sprintf("It passes only if %s is chosen as the %s of %s, and the file does not say.", b.keyword, army.PlaceholderFor(b.keyword), listed(b.lacking)),
			"Choose it in the list builder, or add the keyword in the event's settings."
	}
	return fmt.Sprintf("Cannot tell whether its units all have %s, since the file leaves keywords off %s.", b.keyword, listed(b.lacking)), fix
}

// checkArmyFaction looks for a keyword that runs through the whole army. Here the five broad ones count.
func (i *inspection) checkArmyFaction() {
	_, aligned := where(i.army.Units(), func(u *army.Unit) bool {
		return u.Factions.Has("Unaligned") || u.Role == army.Fortification && u.Factions == nil
	})
	if len(i.army.Detachments) < 2 || aligned == nil {
		return
	}
	finding := Finding{Clause: armyFaction, Severity: Note}
	switch b := findBond(aligned, nil); {
	case b.outcome == Fail:
		finding.Units = names(b.lacking)
		finding.Message = fmt.Sprintf("No Faction keyword runs through the whole army, as matched play asks. %s is missing from %s.", b.keyword, listed(b.lacking))
		finding.Fix = "Replace them with allies that share a keyword."
		if i.event.ArmyFaction {
			finding.Severity = Error
		}
	case b.outcome == Unknown && i.event.ArmyFaction:
		finding.Severity, finding.Units, finding.Gap, finding.Keyword = NeedsReview, names(b.lacking), true, b.keyword
		finding.Message = fmt.Sprintf("Cannot tell whether a Faction keyword runs through the whole army, since the file leaves keywords off %s.", listed(b.lacking))
		_, finding.Fix = i.doubt(bond{})
	default:
		return
	}
	i.find(finding)
}
