package almanac

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file lists the phrases that say when a sentence's deeds hold, and for whom.

// What the other unit in an attack may be, besides its keywords.
const (
	WellArmoured = "a 3+ save or better"
	FiveOrMore   = "5 or more models"
	SingleDamage = "Damage 1"
)

type condition = func(*does)

func upwards(from string) (span table.Span) {
	_ = span.UnmarshalText([]byte(from + "+")) // The patterns match only numbers.
	return span
}

var kindsApart = words.Pattern(`,? or (?:an? )?|, `)

// kinds reads a list of keywords, such as "a character or a monster".
func kinds(list string) (keywords []string) {
	for _, kind := range kindsApart.Split(list, -1) {
		kind = strings.Trim(strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(kind, "s"), " unit"), " model"),
			"() ")
		if kind != "" {
			keywords = append(keywords, words.Capital(kind))
		}
	}
	return keywords
}

// defending turns a rule about rolls into one about the rolls that are made against its unit.
func defending(e *does) {
	switch e.To {
	case effect.Hit:
		e.To = effect.HitAgainst
	case effect.Wound:
		e.To = effect.WoundAgainst
	}
}

var conditions = sync.OnceValue(func() (all []phrase[condition]) {
	add := func(pattern string, apply func(*does, found)) {
		all = append(all, newPhrase(pattern, func(f found) condition { return func(e *does) { apply(e, f) } }))
	}
	while := func(c effect.Circumstance, pattern string) { add(pattern, func(e *does, _ found) { e.While = c }) }
	against := func(kind, pattern string) { add(pattern, func(e *does, _ found) { e.Against = []string{kind} }) }
	add(`(?:if )?(?:you (?:make|roll) )?(?:an? |any |the |(one or more) )?(unmodified )?(hit|wound) rolls? (?:of|is) `+
		`(?:an? )?(unmodified )?([1-6])\+?(?: is made)?`, func(e *does, f found) {
		roll := upwards(f[5])
		if f[5] == "1" {
			roll.To = 1
		}
		if e.Natural = f[2]+f[4] != ""; f[3] == "hit" {
			e.OnHit = roll
		} else {
			e.OnWound = roll
		}
		if f[1] != "" && e.Do == effect.Deal {
			e.While = effect.OnAnyOne
		}
	})
	while(effect.Engaged, `if this unit makes a charge move, is charged,? or performs a heroic intervention`)
	while(effect.Charging, `(?:on|in) a turn in which (?:it|the bearer) (?:has charged|charged|made a charge move)|`+
		`if \w+ charged in the preceding charge phase|`+
		`if the bearer made a charge move(?: or performed a heroic intervention)? this turn`)
	while(effect.Close, `if the target is within half range`)
	while(effect.Still, `(?:so long as|if) (?:it|this \w+) did not move in its (?:prior )?movement phase`)
	while(effect.Paired, `if (?:a model is equipped with|the bearer has) (?:two|2|more than one pair of)[^,|]*|`+
		`armed with two(?: sets)?`)
	against(WellArmoured, `if the target has a save characteristic of 3\+ or better`)
	against(FiveOrMore, `units with 5 or more models`)
	against(SingleDamage, `if the attack has a damage characteristic of 1`)
	against("Fly", `(?:(?:against |that target )?(?:targets|models|units) that|if the target) can fly`)
	add(`an enemy(?: in the shooting phase)? that cannot fly`, func(e *does, _ found) {
		e.Unless, e.Only = []string{"Fly"}, effect.Shooting
	})
	add(`other than against (KINDS)`, func(e *does, f found) { e.Unless = kinds(f[1]) })
	add(`(?:if the target is|if it was targeting|if this unit attacks|(?:when `+
		`)?(?:targeting|attacking)|against|that target) `+
		`(?:an? |any |this )?(?:enemy )?(KINDS)`, func(e *does, f found) { e.Against = kinds(f[1]) })
	add(`(?:if|whilst|while) (?:this unit|it) contains (?:(\d+) or more|more than (\d+)) models`,
		func(e *does, f found) {
			if e.Models = upwards(f[1] + f[2]); f[2] != "" {
				e.Models.From++
			}
		})
	add(`at a range of more than (\d+")`, func(e *does, f found) { e.If = "the attacker is over " + f[1] + " away" })
	add(`if this unit advances(.*)until the start of your next movement phase`,
		func(e *does, _ found) { e.If, e.Only = "it Advanced in its last turn", effect.Shooting })
	add(`your opponent must|(?:that targets?|against) (?:this|a) (?:model|unit|vehicle)`,
		func(e *does, _ found) { defending(e) })
	add(`(?:in|during) the shooting phase|(?:ranged|shooting) (?:weapons?|attacks?)|`+
		`when(?:ever)? it shoots(?: \(including when firing overwatch\))?`,
		func(e *does, _ found) { e.Only = effect.Shooting })
	add(`(?:in|during) the fight phase|melee weapons?|when it fights`, func(e *does, _ found) { e.Only = effect.Fight })
	return all
})

var (
	auraRange  = words.Pattern(`(?:(?:that|if they|whil\w+ they) are )?(?:wholly )?within (\d+)"(?: of)?`)
	auraSource = words.Pattern(`^ ?(?:any|an?|and|one or more) friendly(?: <[^>]+>)?`)
	auraUnits  = words.Pattern(`(?:(friendly|enemy) )?((?:<[^>]+> ?|[a-z'()-]+ ?){0,6}?)units?\b`)
)

// takeAura reads whom an aura reaches. It gives nil if there is none, or if that is not clear.
func (s *sentence) takeAura() condition {
	at := auraRange.FindStringSubmatchIndex(s.text)
	if at == nil {
		return nil
	}
	within, text := number(s.text[at[2]:at[3]]), s.text[:at[0]]+struck+auraSource.ReplaceAllString(s.text[at[1]:], "")
	for _, who := range auraUnits.FindAllStringSubmatch(text, -1) {
		phrase := strings.Fields(who[2])
		if n := len(phrase); n > 0 && slices.Contains([]string{"this", "that", "the", "a"}, phrase[n-1]) {
			continue
		}
		start := len(phrase)
		for start > 0 && !isFiller(phrase[start-1]) && phrase[start-1] != "friendly" && phrase[start-1] != "enemy" {
			start--
		}
		keywords, side := strings.Join(phrase[start:], " "), effect.Friends
		if who[1] == "enemy" || slices.Contains(phrase, "enemy") {
			side = effect.Enemies
		} else if who[1] == "" && keywords == "" && !slices.Contains(phrase, "friendly") {
			return nil
		}
		s.text = regexp.MustCompile(`(?:friendly |enemy )?`+regexp.QuoteMeta(keywords)+` ?units?`).
			ReplaceAllLiteralString(text, struck)
		return func(e *does) { e.Who, e.Within, e.Keywords = side, within, s.owner.keywords(keywords) }
	}
	return nil
}
