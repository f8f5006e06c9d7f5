package almanac

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// This file reads what a rule's own text says of attacks. Each phrase is struck out as it is understood, and a sentence
// is read only if nothing is left that could change its meaning.

// Owner is the unit whose rule is being read.
type Owner struct {
	// Names are its own and its models', by which its rules may call it.
	Names []string
	// Codex is its book's keyword, which stands in for <Chapter> and the like.
	Codex      string
	Leadership int
}

var placeholder = words.Pattern(`<[^>]+>|^(?:chapter|masque)\b`)

func (o Owner) keywords(phrase string) (keywords []string) {
	if placeholder.MatchString(phrase) && o.Codex != "" {
		keywords = []string{o.Codex}
	}
	if rest := strings.Fields(strings.Trim(placeholder.ReplaceAllString(phrase, ""), "() ")); len(rest) > 0 {
		for i, word := range rest {
			rest[i] = words.Capital(word)
		}
		keywords = append(keywords, strings.Join(rest, " "))
	}
	return keywords
}

// ReadAbility gives the effects of a unit's rule. It has none unless every sentence is read, but for those that only
// add something, which are left to the players.
func (o Owner) ReadAbility(name, text string) []effect.Effect {
	effects, unread := o.read(name, text, false)
	if len(effects) == unread {
		return nil
	}
	return effects
}

// ReadWeapon gives the effects of a weapon's ability. Whatever is not read is left to the players.
func (o Owner) ReadWeapon(name, text string) []effect.Effect {
	effects, unread := o.read(name, text, true)
	if len(effects) == unread {
		return nil
	}
	return effects
}

var (
	joined = strings.NewReplacer(
		". On a 4", "; on a 4", ". On a 5", "; on a 5", ". On a 6", "; on a 6",
		"; otherwise", ". Otherwise", " (any remaining", ". (Any remaining",
	)
	// idle sentences only say again what another has said.
	idle = words.Pattern(`^(?:this is in addition to the bearer's attacks|\(any remaining attacks must .*|see above|` +
		`(?:abilities: )?after [\w ]+ close combat attacks, you can attack with [\w ]+|` +
		`saving throws may be attempted .*|` +
		`these (?:extra )?attacks (?:cannot|do not) themselves generate .*|roll to determine the strength of this .*|` +
		`in addition, when attacking with this weapon, choose one of the profiles below|)$`)
	pageNumber = words.Pattern(` ?\(pg?\.? ?\d+\)`)
)

func (o Owner) read(name, text string, weapon bool) (effects []effect.Effect, unread int) {
	var last []effect.Effect
	for printed := range strings.SplitSeq(pageNumber.ReplaceAllString(joined.Replace(words.Plain(text)), ""), ".") {
		said := words.Fold(printed)
		if strings.HasSuffix(said, "is included in its profile") {
			effects = effects[:len(effects)-len(last)]
			continue
		}
		if idle.MatchString(said) {
			continue
		}
		s := sentence{text: said, owner: o, names: words.Fold(name + " " + strings.Join(o.Names, " ")), weapon: weapon}
		if last = s.read(last); last == nil {
			if !weapon && !strings.HasPrefix(said, "in addition") {
				return nil, 0
			}
			unread, last = unread+1, []effect.Effect{{Do: effect.Remind, Text: strings.TrimSpace(printed)}}
		}
		effects = append(effects, last...)
	}
	return effects, unread
}

// sentence is what is left of one to read.
type sentence struct {
	text, names string
	owner       Owner
	weapon      bool
}

// struck stands where words have been read, so that no phrase is found across the gap.
const struck = " | "

type phrase[T any] struct {
	pattern words.Regexp
	read    func(found) T
}

const (
	roll = `(?:hit|wound|charge|advance|morale|invulnerable|(?:invulnerable )?saving)`
	stat = `(?:strength|attacks|toughness|leadership|damage)`
	kind = `\(?(?:vehicle|monster|character|titanic|infantry|psyker|daemon|imperium|chaos|` +
		`ork|fallen|aeldari|tyranid)s?\)?`
)

var parts = strings.NewReplacer(
	"ROLLS", `(?:`+roll+`(?: rolls?)?,? (?:and |or )?)*`+roll+` (?:rolls?|tests?|throws?|saves)`,
	"STATS", stat+`(?: and `+stat+`)?(?: charach?teristics?)?`,
	"KINDS", kind+`(?:,? or (?:an? )?`+kind+`)*(?: (?:unit|model)s?)?`,
	"DICE", `\d?d[36]|\d|a|one|two`,
	"N", `\d|one|two|three|a single`,
)

func newPhrase[T any](pattern string, read func(found) T) phrase[T] {
	return phrase[T]{words.Pattern(parts.Replace(pattern)), read}
}

func take[T any](s *sentence, phrases []phrase[T]) (read []T) {
	for _, p := range phrases {
		for f := p.pattern.FindStringSubmatch(s.text); f != nil; f = p.pattern.FindStringSubmatch(s.text) {
			s.text, read = strings.Replace(s.text, f[0], struck, 1), append(read, p.read(f))
		}
	}
	return read
}

var otherwise = words.Pattern(`^otherwise|against all other targets`)

// read gives nil for a sentence that it does not understand. It may lean on the effects of the one before.
func (s *sentence) read(before []effect.Effect) []effect.Effect {
	if known := effect.Named(Weapons().Abilities, s.text); known != nil && s.weapon {
		return known[0].Effects
	}
	if stock := effect.ReadPhrases(strings.TrimPrefix(strings.TrimPrefix(s.text, "in addition"), ", ")); stock != nil {
		return stock
	}
	// Most rules are about something else, and need no pattern compiled.
	if !s.weapon && !words.ContainsAny(s.text, "roll", "sav", "attacks", "morale", "leadership", "overwatch", "damage",
		"strength", "heavy") {
		return nil
	}
	effects := slices.Concat(take(s, deeds())...)
	if effects == nil {
		return nil
	}
	narrowing := take(s, conditions())
	if aura := s.takeAura(); aura != nil && !s.weapon {
		narrowing = append(narrowing, aura)
	} else if aura != nil {
		return nil
	}
	opposite := otherwise.MatchString(s.text) && before != nil && before[0].Against != nil
	if opposite {
		s.text = otherwise.ReplaceAllString(s.text, "")
	}
	for i := range effects {
		e := &effects[i]
		for _, narrow := range narrowing {
			narrow(e)
		}
		switch {
		case opposite:
			e.Unless = before[0].Against
		case e.Instead && e.Against == nil && before != nil:
			e.Against = before[0].Against
		case e.Do == effect.Set && e.To == effect.Leadership:
			e.Need = s.owner.Leadership
		}
	}
	if !s.isSpent() || slices.ContainsFunc(effects, isLoose) {
		return nil
	}
	return effects
}

// isLoose is true of an effect that lacks the roll or the number that it must go with.
func isLoose(e effect.Effect) bool {
	needsRoll := e.Wounds() || e.To == effect.Hits || e.Text == WoundsAutomatically
	return needsRoll && !e.IsTriggered() || e.Do == effect.Set && e.Need == 0 && e.Dice.IsZero()
}

// fillers are the words that change nothing of what a phrase says.
var fillers = strings.Fields(`a an the this that its it his her their them they you your all any each and of to for
	with by in on at from as has have is are be can may must make makes made when whenever time turn end until addition
	model models unit units bearer warlord attack attacks attacking resolving armed fights target ability tactic
	attribute
	take taken taking then against characteristic also
	targeting those includes`)

func isFiller(word string) bool { return slices.Contains(fillers, word) }

var letters = words.Pattern(`[\pL\d][\pL\d'+]*`)

func (s *sentence) isSpent() bool {
	names := letters.FindAllString(s.names, -1)
	for _, word := range letters.FindAllString(s.text, -1) {
		word = strings.TrimSuffix(word, "'s")
		isName := slices.ContainsFunc(names, func(name string) bool {
			return strings.TrimSuffix(name, "s") == strings.TrimSuffix(word, "s")
		})
		if !isFiller(word) && !isName && (word != "weapon" || !s.weapon) {
			return false
		}
	}
	return true
}

// SaysNothing is true of an ability that only points elsewhere, or says again what the profile does.
func SaysNothing(text string) bool {
	effects, _ := Owner{}.read("", text, true)
	return len(effects) == 0
}
