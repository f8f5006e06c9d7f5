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
	lacking units
}

// findBond looks for a Faction keyword, other than the barred ones, that all the units have or may have.
func findBond(all units, barred army.Names) bond {
	b := bond{outcome: Fail, lacking: all}
	var seen army.Names
	for _, unit := range all {
		for _, keyword := range unit.Factions {
			if seen.Has(keyword) {
				continue
			}
			seen = append(seen, keyword)
			_, lacking := where(all, func(u *army.Unit) bool { return u.Factions.Has(keyword) })
			if lacking == nil {
				b.shared = append(b.shared, keyword)
			}
			if !barred.Has(keyword) {
				b.consider(keyword, lacking)
			}
		}
	}
	if b.outcome == Fail && !slices.ContainsFunc(all, (*army.Unit).KnowsItsCodex) {
		b.outcome, b.keyword, b.lacking = Unknown, "", all
	}
	return b
}

func (b *bond) consider(keyword string, lacking units) {
	outcome := Unknown
	switch {
	case lacking == nil:
		outcome, b.qualifying = Pass, append(b.qualifying, keyword)
	case !every(lacking, func(u *army.Unit) bool { return u.CouldLack(keyword) || mayChoose(u, keyword) }):
		outcome = Fail
	}
	closer := len(lacking) < len(b.lacking) || len(lacking) == len(b.lacking) && army.IsPlaceholder(b.keyword)
	if worse(outcome, b.outcome) != outcome || outcome == b.outcome && closer {
		b.outcome, b.keyword, b.lacking = outcome, keyword, lacking
	}
}

// mayChoose reports whether the player could give the unit a keyword in the place of a placeholder.
func mayChoose(u *army.Unit, keyword string) bool {
	placeholder := army.PlaceholderFor(keyword)
	return placeholder != "" && u.Factions.Has(placeholder)
}

func (d *detachmentCheck) checkBattleBrothers() {
	barred, beta := broadKeywords, battleBrothersRuling.In(d.event.Rulings) == "beta"
	if !beta || d.row.Type == fortificationNetwork {
		barred = nil
	}
	three, others := where(d.read.Units, (*army.Unit).IsYnnariCharacter)
	if three != nil && beta {
		d.checkArmyOfTheReborn(three, others)
		return
	}
	d.checkBond(d.read.Units, barred)
	if three != nil {
		d.doubtRebirth(three, others)
		d.noteRebirth(others)
	}
}

func (d *detachmentCheck) checkBond(all units, barred army.Names) {
	b := findBond(all, barred)
	d.row.BattleBrothers, d.row.Shared = b.outcome, orEmpty(b.qualifying)
	switch {
	case b.outcome == Fail:
		d.findBreach(b, all).about(b.lacking)
	case b.outcome == Unknown:
		d.findDoubt(b).gap(b)
	case !slices.ContainsFunc(b.qualifying, func(keyword string) bool { return !army.IsPlaceholder(keyword) }):
		d.find(Note, battleBrothers, "Its units share only %s. That passes as long as they all take the same one.",
			words.And(b.qualifying))
	}
}

func (d *detachmentCheck) findBreach(b bond, all units) *Finding {
	shares := "Its units have no Faction keyword in common."
	if b.shared != nil {
		shares = fmt.Sprintf("Its units share only %s, which Battle Brothers does not accept.", words.And(b.shared))
	}
	if b.keyword == "" {
		return d.find(Error, battleBrothers, "%s", shares).fix("Give each faction a detachment of its own.")
	}
	_, having := where(all, func(u *army.Unit) bool { return slices.Contains(b.lacking, u) })
	return d.find(Error, battleBrothers, "%s %s is on %s, but not on %s.", shares, b.keyword, having, b.lacking).
		fix("Move %s to another detachment.", b.lacking)
}

func (d *detachmentCheck) findDoubt(b bond) *Finding {
	switch {
	case b.keyword == "":
		return d.find(NeedsReview, battleBrothers,
			"Cannot tell whether its units share a Faction keyword, since the file leaves theirs out.").
			fix("%s", d.keywordFix())
	case every(b.lacking, func(u *army.Unit) bool { return mayChoose(u, b.keyword) }):
		return d.find(NeedsReview, battleBrothers,
			"It passes only if %s is chosen as the %s of %s, and the file does not say.",
			b.keyword, army.PlaceholderFor(b.keyword), b.lacking).
			fix("Choose it in the list builder, or add the keyword in the event's settings.")
	}
	return d.find(NeedsReview, battleBrothers,
		"Cannot tell whether its units all have %s, since the file leaves keywords off %s.", b.keyword, b.lacking).
		fix("%s", d.keywordFix())
}

// gap marks a finding as one that giving some units a keyword could settle.
func (f *Finding) gap(b bond) { f.Units, f.Gap, f.Keyword = b.lacking.names(), true, b.keyword }

func (c *Checker) keywordFix() string {
	if c.hasData {
		return "Add the keyword in the event's settings, if the datasheets have it."
	}
	return "Check it again with BattleScribe's catalogues, or add the keyword in the event's settings."
}

// checkArmyFaction looks for a keyword that runs through the whole army. Here the five broad ones count.
func (i *inspection) checkArmyFaction() {
	_, aligned := where(i.army.Units(), func(u *army.Unit) bool {
		return u.Factions.Has("Unaligned") || u.Role == army.Fortification && u.Factions == nil
	})
	if len(i.army.Detachments) < 2 || aligned == nil {
		return
	}
	severity := Note
	if i.event.ArmyFaction {
		severity = Error
	}
	switch b := findBond(aligned, nil); {
	case b.outcome == Fail:
		i.find(severity, armyFaction,
			"No Faction keyword runs through the whole army, as matched play asks. %s is missing from %s.",
			b.keyword, b.lacking).about(b.lacking).fix("Replace them with allies that share a keyword.")
	case b.outcome == Unknown && i.event.ArmyFaction:
		i.find(NeedsReview, armyFaction, "Cannot tell whether a Faction keyword runs through the whole army, "+
			"since the file leaves keywords off %s.", b.lacking).fix("%s", i.keywordFix()).gap(b)
	}
}
