package effect

import (
	"strconv"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/words"
)

// A phrase is a whole sentence that rules often use, and its effects given what the pattern's groups matched.
type phrase struct {
	pattern words.Regexp
	effects func(found []string) []Effect
}

// The parts that phrases share. A name may be anything that holds none of the qualifiers.
var parts = strings.NewReplacer(
	"NAME", `[\pL\d'<>() -]+?`,
	"TESTS", `(psychic|deny the witch|psychic (?:tests? )?(?:or|and) deny the witch) tests?`,
	"TAKEN", `(?: (?:that )?(?:you |they )?(?:take|make|taken|made)(?: for [\pL\d' -]+?)?)?`,
	"LOSES", `(?:loses|suffers|would lose) an? (mortal )?wounds?( as a result of a mortal wound)?`,
	"SPARED", `on an? (?:roll of (?:an? )?)?([2-6])\+?,? (?:the damage is ignored and )?(?:that |the |this `+
		`)?(?:mortal )?`+
		`(?:wound (?:being rolled for )?is (?:not lost|ignored)|`+
		`(?:model|unit|it|he|she) does not lose (?:that|the|a) wound)`,
)

// qualifiers are words that a NAME may have swallowed, and that would make a phrase half of the rule.
var qualifiers = words.Pattern(
	`\b(?:within|friendly|once|if|whil\w+|until|first|against|unless|each|other|attempt\w*|` +
		`smite|final|during|when\w*|discipline|that unit|affected|drones?|in the|instead|but|only)\b`)

func number(text string) int {
	n, _ := strconv.Atoi(strings.NewReplacer("one", "1", "a single", "1", "two", "2").Replace(text))
	return n
}

// onTests gives the effect once for each kind of test that the words name.
func onTests(named string, e Effect) (effects []Effect) {
	if e.To = Cast; strings.Contains(named, "psychic") {
		effects = append(effects, e)
	}
	if e.To = Deny; strings.Contains(named, "deny") {
		effects = append(effects, e)
	}
	return effects
}

func ignoring(mortal, need string) []Effect {
	if mortal != "" {
		return []Effect{{Do: Ignore, Need: number(need), Only: Mortal}}
	}
	return []Effect{{Do: Ignore, Need: number(need)}}
}

var phrases = sync.OnceValue(func() (all []phrase) {
	add := func(pattern string, effects func(found []string) []Effect) {
		all = append(all, phrase{words.Pattern("^" + parts.Replace(pattern) + "$"), effects})
	}
	const adds = `(?:you can )?add (\d) to (?:any |all |his |her |its |their |all of NAME's |the result of (?:any ` +
		`|the roll for any )?)?TESTSTAKEN`
	add(adds, func(found []string) []Effect {
		return onTests(found[2], Effect{Do: Modify, By: number(found[1])})
	})
	add(adds+` against (?:an )?enemy psykers? within (\d+)"`, func(found []string) []Effect {
		return onTests(found[2], Effect{Do: Modify, By: number(found[1]), If: `the caster is within ` + found[3] + `"`})
	})
	add(`whenever NAME attempts to manifest a psychic power, add (\d) to its psychic test`,
		func(found []string) []Effect {
			return []Effect{{Do: Modify, To: Cast, By: number(found[1])}}
		})
	add(`(?:NAME adds|(?:you can )?add) (\d) to (?:their|the bearer's) psychic tests? `+
		`when(?: attempting|ever it attempts) to manifest (?:the )?smite(?: (?:psychic )?power)?`,
		func(found []string) []Effect {
			return []Effect{{Do: Modify, To: Cast, By: number(found[1]), Only: Smite}}
		})
	add(`(?:you can )?re-roll (?:any )?failed TESTSTAKEN`, func(found []string) []Effect {
		return onTests(found[1], Effect{Do: Reroll, Which: Failed})
	})
	add(`enemy psykers within (\d+)" of NAME (?:must )?subtract (\d) from (?:their|any|the result of any) TESTSTAKEN`,
		func(found []string) []Effect {
			return onTests(found[3], Effect{Do: Modify, By: -number(found[2]), Who: Enemies, Within: number(found[1])})
		})
	add(`NAME (?:can|may) attempt to (?:deny|resist) (one|two|a single) psychic powers? (?:a turn )?`+
		`in (?:each enemy|your opponent's) psychic phase(?: in the same manner as a psyker| as if they were a psyker)?`,
		func(found []string) []Effect { return []Effect{{Do: Modify, To: Denies, By: number(found[1])}} })
	add(`NAME (?:has|have) an? ([2-6])\+ invulnerable save`, func(found []string) []Effect {
		return []Effect{{Do: Set, To: Invulnerable, Need: number(found[1])}}
	})
	add(`roll (?:a d6|a dice|one d6) (?:each time|whenever) NAME LOSES[;,.:]? SPARED`, func(found []string) []Effect {
		return ignoring(found[1]+found[2], found[3])
	})
	add(`(?:each time|whenever|when) NAME LOSES, roll (?:a d6|a dice|one d6)[;,.:]? SPARED`,
		func(found []string) []Effect {
			return ignoring(found[1]+found[2], found[3])
		})
	return all
})

// ownWords are the qualifiers that the phrases themselves use.
var ownWords = strings.NewReplacer(
	"each time ", "", "whenever ", "", "in each enemy", "", "in the same manner", "", "as if they", "",
	"attempt to deny", "", "attempt to resist", "", "attempts to manifest a psychic", "",
	"against an enemy psyker within", "", "against enemy psykers within", "", "enemy psykers within", "",
	"when attempting to manifest the smite", "", "when attempting to manifest smite", "",
	"it attempts to manifest smite", "", "when a model", "",
)

var sentenceEnds = strings.NewReplacer(". on a", "; on a", ". in addition, ", ". ")

// ReadPhrases gives the effects of a text that is made of stock phrases alone, and otherwise none.
func ReadPhrases(text string) (effects []Effect) {
	text = strings.TrimSuffix(sentenceEnds.Replace(words.Fold(text)), ".")
	for sentence := range strings.SplitSeq(text, ". ") {
		read := readSentence(sentence)
		if read == nil {
			return nil
		}
		effects = append(effects, read...)
	}
	return effects
}

func readSentence(sentence string) []Effect {
	// Most sentences are about something else, and need no pattern compiled.
	if !words.ContainsAny(sentence, "psychic", "deny", "invulnerable", "not los", "is ignored") ||
		qualifiers.MatchString(ownWords.Replace(sentence)) {
		return nil
	}
	for _, p := range phrases() {
		if found := p.pattern.FindStringSubmatch(sentence); found != nil {
			return p.effects(found)
		}
	}
	return nil
}

// Reminding gives a power that is not known the target and the end that its text speaks of, and no effects.
func Reminding(text string) Rule {
	r, text := Rule{Target: AnyUnit}, words.Fold(text)
	switch friend, enemy := strings.Index(text, "friendly"), strings.Index(text, "enemy"); {
	case friend >= 0 && (enemy < 0 || friend < enemy):
		r.Target = Friend
	case enemy >= 0:
		r.Target = Enemy
	}
	switch {
	case words.ContainsAny(text, "next psychic phase", "your next turn"):
		r.Until = NextPsychic
	case words.ContainsAny(text, "rest of the battle", "rest of the game", "end of the battle"):
		r.Until = Battle
	default:
		r.Until = Turn
	}
	return r
}
