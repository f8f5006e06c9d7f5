package convert

import (
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// Rule is a 40k special rule, named as a card prints it.
type Rule string

const (
	IndependentCharacter Rule = "Independent Character"
	IsPsyker             Rule = "Psyker"
	PsychicHood          Rule = "Psychic Hood"
	SlowAndPurposeful    Rule = "Slow & Purposeful"
	Fleet                Rule = "Fleet"
	Scout                Rule = "Scout"
	Infiltrate           Rule = "Infiltrate"
	DeepStrike           Rule = "Deep Strike"
	MovesAsJumpInfantry  Rule = "Moves as jump infantry"
	DifficultTerrain     Rule = "Moves as if in difficult terrain"
	FuriousCharge        Rule = "Furious Charge"
	StrikesFirst         Rule = "Initiative 10 in close combat"
	Rage                 Rule = "Rage"
	ExtraAttack          Rule = "+1 Attack" // already counted in Stats.A
	Fearless             Rule = "Fearless"
	Stubborn             Rule = "Stubborn"
	PreferredEnemy       Rule = "Preferred Enemy"
	Rending              Rule = "Rending"
	FeelNoPain           Rule = "Feel No Pain"
	Regenerates          Rule = "Regains a lost wound on a 6"
	Flammable            Rule = "Flammable"
	FlamingAttacks       Rule = "Flaming Attacks"
	MagicalAttacks       Rule = "Magical Attacks"
	Standard             Rule = "Standard"
	Musician             Rule = "Musician"
	Challenges           Rule = "May issue challenges"
	EndsMagicPhase       Rule = "Can end the magic phase"
	// Fear, Terror and Stupidity are given only where magic causes them.
	Fear      Rule = "Fear"
	Terror    Rule = "Terror"
	Stupidity Rule = "Stupidity"
)

// Trait is a rule as a part has it.
type Trait struct {
	Rule Rule `json:"rule"`
	// Against limits Preferred Enemy to one foe.
	Against string `json:"against,omitempty"`
	// Magical is a rule that a magic item gives.
	Magical bool `json:"magical,omitempty"`
}

func (t Trait) String() string {
	if t.Against != "" {
		return string(t.Rule) + " (" + t.Against + ")"
	}
	return string(t.Rule)
}

// meaning is a Fantasy rule that the conversion knows.
type meaning struct {
	// pattern is compiled at its first use: there are enough of them to slow every start.
	pattern words.Regexp
	clause  string
	// becomes is 40k rules, so nothing is translated twice.
	becomes []Rule
	// outcome words a result that is not only rules.
	outcome string
}

var meanings []*meaning

// means adds a Fantasy rule. Its pattern matches a whole folded name, less what is in brackets.
func means(pattern, clause, outcome string, becomes ...Rule) *meaning {
	whole := words.Pattern(`^(?:` + pattern + `)$`)
	m := &meaning{pattern: whole, clause: clause, outcome: outcome, becomes: becomes}
	meanings = append(meanings, m)
	return m
}

const diceWords = `(?:\d*d\d+(?:\+\d+)?|\d+)`

var (
	_ = means(`always strikes? first|asf`, "always-strikes-first", "", StrikesFirst)
	_ = means(`(?:causes? )?fear`, "psychology", "", Fear)
	_ = means(`(?:causes? )?terror`, "psychology", "", Terror, Fear)
	_ = means(`(?:causes? )?stupid(?:ity)?`, "psychology", "", Stupidity)
	_ = means(`(?:causes? )?panic`, "psychology", "a Morale test")
	_ = means(`(?:(?:must|may|can) )?(?:issues? )?challenges?`, "challenges", "", Challenges)
	_ = means(`character`, "renamed-rules", "", IndependentCharacter)
	_ = means(`ends the magic phase`, "ends-the-magic-phase", "", EndsMagicPhase)
	_ = means(`flam+able`, "flammable", "", Flammable)
	_ = means(`frenzy|frenzied`, "frenzy", "", Rage, Fearless, ExtraAttack)
	_ = means(`immunes? to (?:psychology|(?:psychology ?/ ?)?fear ?(?:&|and|/) ?terror)|itp`,
		"renamed-rules", "", Fearless)
	_ = means(`unbreakable`, "renamed-rules", "", Fearless)
	_ = means(`stubborn`, "renamed-rules", "", Stubborn)
	_ = means(`(?:heroic )?killing blow`, "renamed-rules", "", Rending)
	_ = means(`regenerat(?:ion|es?)(?: \d\+)?`, "regeneration", "", FeelNoPain, Regenerates)
	_ = means(`scouts?`, "renamed-rules", "", Infiltrate)
	_ = means(`skirmish(?:ers?|ing)?`, "renamed-rules", "", Scout)
	_ = means(`(?:`+diceWords+` )?impact hits?(?: `+diceWords+`)?`, "impact-hits", "", FuriousCharge)
	_ = means(`(?:moves at )?half speed`, "movement", "", DifficultTerrain)
	_ = means(`musicians?|bellower|drummer|hornblower`, "musician", "", Musician)
	_ = means(`(?:battle |army )?(?:standard|banner|icon)[ -]?bearers?|standard|banner`, "standard", "", Standard)
	_ = means(`\+\d to dispel|dispel bonus|\+?\d dispel di(?:c?e)`, "dispelling", "", PsychicHood)

	hatred      = means(`hat(?:red|es?)(?: of)?(?: ([a-z &]+))?`, "renamed-rules", "", PreferredEnemy)
	ethereal    = means(`ethere?al`, "ethereal", "3+ invulnerable in place of armour", DifficultTerrain)
	fastCavalry = means(`fast cavalry`, "renamed-rules", "Beasts & Cavalry", Scout)
	flies       = means(`fly|flies|flyers?|hover|flying(?: cavalry| units?)?|can fly`,
		"fly", "Jump Infantry", DeepStrike)
	largeTarget   = means(`large target`, "monstrous-creatures", "Monstrous Creature")
	flaming       = means(`flam+ing(?: attacks?)?`, "flaming", "Armour-Piercing", FlamingAttacks)
	magicalUnit   = means(`magic(?:al)? attacks?|magical`, "magic-strength", "Ld as Strength", MagicalAttacks)
	piercing      = means(`armou?r[ -]piercing`, "armour-piercing", "AP for its unlisted ranged weapons")
	multipleWound = means(`(?:multiple wounds|inflicts)(?: (`+diceWords+`))?(?: wounds)?|(`+diceWords+`) wounds`,
		"multiple-wounds", "that many hits")
	wardSave   = means(`(?:(\d)\+ )?ward(?: ?save)?(?: (\d)\+)?`, "renamed-rules", "invulnerable save")
	resistance = means(`(?:magic(?:al)? re[sit]+ance|mr) ?(\d)?`, "magic-resistance", "an extra save against magic")
	scalySkin  = means(`(?:(\d)\+ )?(?:scaly skin|natural armou?r|armou?r (?:save|plating))(?::? ?(\d)\+)?`,
		"mounted-saves", "part of the armour save")
	saveBonus    = means(`\+(\d) (?:to )?armou?r(?: save)?`, "mounted-saves", "part of the armour save")
	thickSkinned = means(`thick[ -]skinned`, "mounted-saves", "+1 to its rider's save")
	castBonus    = means(`\+(\d) to cast(?:[a-z ]* lore of ([a-z ]+)| spells)?`, "casting-value", "Ld in psychic tests")
	powerDice    = means(`\+?(\d) power di(?:c?e)`, "power-dice",
		"extra dice in psychic tests, keeping the lowest two")
	dispelScroll = means(`dispell? scrolls?`, "dispelling", `stops one power within 24"`)
	combatBonus  = means(`\+(\d) (?:to )?combat (?:result|resolution)`, "standard", "to combat results")
	rankBonus    = means(`(?:\+(\d) )?(?:rank bonus|(?:for|per) ranks?)`, "ranks",
		"a bonus while it outnumbers its foe")
	wizard = means(`(?:(?:wizard|magic|mage|upgrade to(?: a)?) )?(?:level|lvl) ?(\d)(?: [a-z -]+)?|wizard (\d)`,
		"magic-level", "")
	levelSet   = means(`magic level set to (\d)`, "magic-level", "in place of any other")
	levelBonus = means(`\+(\d) (?:wizard|magic) levels?`, "magic-level", "that many more psychic powers")
	general    = means(`general|must be (?:the )?army general`, "force-organisation", "HQ")
	swarm      = means(`swarms?`, "points-divisor", "points divided by 10")
	limited    = means(`0 ?- ?\d(?: choice| per army)?`, "force-organisation", "an Elites choice, with no limit")
	notGeneral = means(`(?:cannot|can't|may not) be (?:the )?(?:army(?:'s)? )?general`,
		"force-organisation", "an Elites choice")
)

// fantasyRule is a rule of the Fantasy list, understood.
type fantasyRule struct {
	name    string
	meaning *meaning
	// value is its number, dice or foe.
	value   string
	only    Role
	magical bool
}

// ignored is true of psychology, unless magic causes it.
func (r fantasyRule) ignored() bool { return r.meaning.clause == "psychology" && !r.magical }

func (r fantasyRule) number() int { return firstNumber(r.value) }

var (
	references = words.Pattern(
		`(?i)\s*\((?:FAQ[^)]*|(?:BRB|AB)[ -]*\d+[^)]*|p(?:age|g)?\.? ?\d+)\)|^\s*(?:BRB|AB) ?- ?|^[*\s]+`)
	brackets = words.Pattern(`\s*\(([^)]*)\)?`)
)

// CleanName takes page references and catalogue prefixes off a name.
func CleanName(name string) string {
	return strings.Join(strings.Fields(references.ReplaceAllString(name, "")), " ")
}

func bareName(name string) string {
	return strings.TrimRight(words.Fold(brackets.ReplaceAllString(CleanName(name), "")), ".!* ")
}

func sameName(a, b string) bool { return words.Key(a) == words.Key(b) }

// lastBracket is the "Halberdiers" of "Old Guard (Halberdiers)", or else the whole name.
func lastBracket(name string) string {
	return strings.TrimSuffix(name[strings.LastIndex(name, "(")+1:], ")")
}

var restrictions = map[string]Role{
	"ridersonly": Trooper, "rideronly": Trooper, "riders": Trooper, "rider": Trooper,
	"crewonly": Crew, "crew": Crew, "mountonly": Mount, "mountsonly": Mount, "steedsonly": Mount,
}

// readRule recognises a rule by its whole name, so that "Fear Elves" is not Fear.
func readRule(name string) (fantasyRule, bool) {
	rule, bare := fantasyRule{name: CleanName(name)}, bareName(name)
	for _, m := range meanings {
		match := m.pattern.FindStringSubmatch(bare)
		if match == nil {
			continue
		}
		rule.meaning, rule.value = m, strings.Join(match[1:], "")
		// A hated foe keeps its capitals.
		at := strings.Index(strings.ToLower(rule.name), rule.value)
		if m == hatred && at >= 0 && at+len(rule.value) <= len(rule.name) {
			rule.value = rule.name[at : at+len(rule.value)]
		}
		for _, inside := range brackets.FindAllStringSubmatch(rule.name, -1) {
			switch key := words.Key(inside[1]); {
			case restrictions[key] != "":
				rule.only = restrictions[key]
			case key == "magical" || key == "magic":
				rule.magical = true
			case rule.value == "" && !strings.HasSuffix(key, "only"):
				rule.value = inside[1]
			}
		}
		return rule, true
	}
	// Some files give a rule's meaning after its own name, as in "Ancestral Grudge (Hate Greenskins)".
	if inside := lastBracket(rule.name); inside != rule.name && hatred.pattern.MatchString(bareName(inside)) {
		meant, _ := readRule(inside)
		meant.name = rule.name
		return meant, true
	}
	// Some files say whose rule it is, as in "Frenzy: Savage Orcs".
	if before, _, found := strings.Cut(name, ":"); found {
		return readRule(before)
	}
	return rule, false
}

// Understands reports whether a name is a Fantasy rule that the conversion can translate.
func Understands(name string) bool {
	_, known := readRule(name)
	return known
}

// traits are the 40k rules that a Fantasy rule becomes.
func (r fantasyRule) traits() []Trait {
	if r.ignored() {
		return nil
	}
	var traits []Trait
	for _, rule := range r.meaning.becomes {
		trait := Trait{Rule: rule, Magical: r.magical}
		if r.meaning == hatred {
			trait.Against = r.value
		}
		traits = append(traits, trait)
	}
	return traits
}

// outcome words what a rule becomes.
func (r fantasyRule) outcome() string {
	m, n := r.meaning, r.number()
	switch {
	case r.ignored():
		return "ignored, as magic does not cause it"
	case m == wardSave && n > 0:
		return SaveText(n) + " " + m.outcome
	case m == resistance && n > 0:
		return ResistanceText(n)
	case m == wizard:
		return words.Count(n, "psychic power")
	case m == combatBonus || m == castBonus:
		return fmt.Sprintf("+%d %s", n, m.outcome)
	}
	var results notes
	results.add(m.outcome != "", "%s", m.outcome)
	for _, trait := range r.traits() {
		results = append(results, trait.String())
	}
	return strings.Join(results, ", ")
}
