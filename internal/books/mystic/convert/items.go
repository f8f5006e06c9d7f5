package convert

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// WarBanner is the one magic banner that every standard bearer may buy.
const WarBanner = "War Banner"

const magicWeapon = "a magic weapon, with Ld as Strength"

// CommonItems are common magic items, at their 8th-edition prices. A list needs only their names.
var CommonItems = []Gear{
	{Name: "Biting Blade", Points: 10, Kind: KindWeapon, Text: "-1 to armour saves"},
	{Name: "Sword of Striking", Points: 15, Kind: KindWeapon, Text: "+1 to hit"},
	{Name: "Sword of Battle", Points: 20, Kind: KindWeapon, Text: "+1 Attack"},
	{Name: "Sword of Might", Points: 20, Kind: KindWeapon, Text: "+1 Strength"},
	{Name: "Sword of Swift Slaying", Points: 25, Kind: KindWeapon, Text: "Always Strikes First"},
	{Name: "Shrieking Blade", Points: 10, Kind: KindWeapon, Text: "Causes Fear"},
	{Name: "Ogre Blade", Points: 40, Kind: KindWeapon, Text: "+2 Strength"},
	{Name: "Obsidian Blade", Points: 50, Kind: KindWeapon, Text: "Ignores armour"},
	{Name: "Giant Blade", Points: 60, Kind: KindWeapon, Text: "+3 Strength"},
	{Name: "Enchanted Shield", Points: 5, Kind: KindArmour, Save: "+2"},
	{Name: "Armour of Destiny", Points: 50, Kind: KindArmour, Save: "5+", Text: "4+ ward save"},
	{Name: "Talisman of Protection", Points: 15, Text: "6+ ward save"},
	{Name: "Talisman of Endurance", Points: 30, Text: "5+ ward save"},
	{Name: "Talisman of Preservation", Points: 45, Text: "4+ ward save"},
	{Name: "Obsidian Trinket", Points: 15, Text: "Magic Resistance (1)"},
	{Name: "Dispel Scroll", Points: 25},
	{Name: "Staff of Sorcery", Points: 35, Text: "+1 to dispel"},
	{Name: "Power Stone", Points: 20, Text: "+2 power dice"},
	{Name: WarBanner, Points: 35, Kind: KindBanner, Text: "+1 to combat result"},
}

var commonItems = func() map[string]Gear {
	byName := map[string]Gear{}
	for _, item := range CommonItems {
		byName[words.Key(item.Name)] = item
	}
	return byName
}()

var bannerName = pattern(`banner|standard|icon|totem|flag|pennant`)

// withCommonFacts fills in what a list leaves out about a magic item. What the list does say stands.
func withCommonFacts(gear Gear) Gear {
	gear.Kind, gear.Magic = words.Fold(gear.Kind), words.Fold(gear.Magic)
	if no, err := words.YesNo(gear.Magic); err == nil && !no {
		gear.Magic = ""
	}
	if known, ok := commonItems[strings.TrimSuffix(words.Key(bareName(gear.Name)), "s")]; ok {
		gear.Magic, gear.Kind, gear.Save = CommonItem, cmp.Or(known.Kind, gear.Kind), cmp.Or(known.Save, gear.Save)
		if len(effectsInProse(gear.Text)) == 0 {
			gear.Text = strings.TrimSuffix(known.Text+". "+gear.Text, ". ")
		}
	}
	if wardCell.MatchString(words.Fold(gear.Save)) {
		gear.Save, gear.Text = "", gear.Save+". "+gear.Text
	}
	if gear.Magic != "" && gear.Kind == "" && bannerName.MatchString(bareName(gear.Name)) {
		gear.Kind = KindBanner
	}
	return gear
}

// carry gives a magic item to its bearer: a character, a champion, or for a banner the whole unit.
func (c *conversion) carry(gear Gear, parts []*part) {
	if i := slices.IndexFunc(parts, func(p *part) bool { return p.Role == Champion }); i >= 0 && gear.Kind != KindBanner {
		parts = parts[i : i+1]
	}
	item := Item{
		Name: CleanName(gear.Name), Bearer: parts[0].Name, Text: strings.Trim(gear.Text, ". "),
		Common: gear.Magic == CommonItem, Banner: gear.Kind == KindBanner,
	}
	item.Unique = !item.Common && !gear.Repeatable
	if item.Banner {
		parts = c.parts
	}
	for _, p := range parts {
		p.gear = append(p.gear, gear)
	}

	before := len(c.out.Translations)
	if !c.learnKnown(gear.Name, parts, true) {
		for _, effect := range effectsInProse(gear.Text) {
			rule, _ := readRule(effect)
			// A weapon's flames and wounds are its own, not its bearer's.
			if gear.Kind == KindWeapon && (rule.meaning == flaming || slices.Contains(rule.meaning.becomes, Rending)) {
				continue
			}
			rule.name, rule.magical = item.Name+": "+effect, true
			c.apply(rule, parts)
		}
	}
	for _, translation := range c.out.Translations[before:] {
		item.Effects = append(item.Effects, translation.To)
	}
	switch {
	case isMelee(gear) || isRanged(gear):
		item.Effects = append(item.Effects, magicWeapon)
	case len(armourIn(gear)) > 0:
		item.Effects = append(item.Effects, "part of the armour save")
	case len(item.Effects) == 0:
		c.out.Unconverted = append(c.out.Unconverted, item.Name)
	}
	for range min(max(1, gear.Count), 10) {
		c.out.Items = append(c.out.Items, item)
	}
}

var (
	sentenceEnd = regexp.MustCompile(`[.;\n]\s*`)
	someFoes    = pattern(`against|vs|versus`)
	// conditional marks a sentence whose effect holds only sometimes, or for someone else.
	conditional = pattern(`against|vs|versus|if|when|whenever|while|unless|until|once|first (?:time|wound|round|turn|hit)|one use|enemy|enemies|opponents?|not|no|never|cannot|loses?|immune|ignores?|re-?rolls?|within|bound spell|instead|negates?`)
	// qualifier starts a clause that limits those before it.
	qualifier   = regexp.MustCompile(`^(?:but|only|except|against|vs|versus|if|when|while|unless|until|once|one use)\b`)
	wardCell    = regexp.MustCompile(`^[2-6]\+ ?ward`)
	saveInProse = regexp.MustCompile(`([1-6])\+ armou?r save|armou?r save of ([1-6])\+`)
)

// plainSentences are the sentences of a text that state something outright, and the plain starts of those that are lists.
func plainSentences(text string) (plain []string) {
	for _, sentence := range sentenceEnd.Split(strings.ReplaceAll(words.Fold(text), "cannot be improved", ""), -1) {
		clauses := strings.Split(sentence, ", ")
		hedged := slices.IndexFunc(clauses, conditional.MatchString)
		isProse := func(clause string) bool { return len(strings.Fields(clause)) > 4 }
		switch {
		case hedged < 0:
			plain = append(plain, sentence)
		case !qualifier.MatchString(clauses[hedged]) && !slices.ContainsFunc(clauses[:hedged], isProse):
			plain = append(plain, clauses[:hedged]...)
		}
	}
	return plain
}

// proseRules pair what an item's text may say with the rule that it means.
var proseRules = []struct {
	pattern *regexp.Regexp
	rule    string
}{
	{regexp.MustCompile(`([2-6])\+\+? ward|ward ?save (?:of )?\(?([2-6])\+`), "Ward save ($1$2+)"},
	{regexp.MustCompile(`magic(?:al)? resistance ?(?:of )?\(?(\d)|\bmr ?\(?(\d)`), "Magic Resistance ($1$2)"},
	{regexp.MustCompile(`\+(\d) (?:bonus )?(?:to|on) (?:all |his |her |their )*(?:attempts to )?cast(?:[a-z ]*( lore of (?:the )?[a-z]+))?`), "+$1 to cast$2"},
	{regexp.MustCompile(`\+(\d) (?:bonus )?(?:to|on) (?:all |his |her |their )*(?:attempts to |cast(?:ing)? and )?dispel`), "+$1 to dispel"},
	{regexp.MustCompile(`(?:\+1|one|an|1) (?:extra |additional )?dispel di`), "+1 dispel die"},
	{regexp.MustCompile(`(?:\+1|one|an|1) (?:extra |additional )?power di`), "+1 power die"},
	{regexp.MustCompile(`(?:\+2|two|2) (?:extra |additional |more )?power di`), "+2 power dice"},
	{regexp.MustCompile(`\+(\d) (?:bonus )?(?:to )?(?:its |the |their )?combat res`), "+$1 to combat result"},
	{regexp.MustCompile(`(?:\bis|makes \w+) an? level ([1-4]) wizard`), "Wizard Level $1"},
	{pattern(`rank bonus`), "Rank bonus"},
	{pattern(`as a dispel scroll`), "Dispel Scroll"},
	{pattern(`always strikes? first`), "Always Strikes First"},
	{pattern(`causes? fear|fear special rule|^fear$`), "Fear"},
	{pattern(`causes? terror|terror special rule|^terror$`), "Terror"},
	{pattern(`stupidity`), "Stupidity"},
	{pattern(`frenzy|frenzied`), "Frenzy"},
	{pattern(`stubborn`), "Stubborn"},
	{pattern(`unbreakable`), "Unbreakable"},
	{pattern(`regenerat(?:ion|es?)`), "Regeneration"},
	{pattern(`killing blow`), "Killing Blow"},
	{pattern(`flam+ing attacks?`), "Flaming Attacks"},
	{pattern(`can fly|fly special rule`), "Fly"},
}

var (
	challengeText = regexp.MustCompile(`issu\w+ (?:\w+ ){0,3}challenge`)
	endsMagicText = regexp.MustCompile(`ends the magic phase|magic phase (?:immediately )?ends`)
	fearlessText  = regexp.MustCompile(`(?:^|, |\b(?:is|are|becomes?) )immune to psychology`)
)

// effectsInProse finds the rules that a text plainly gives. It passes over any with a condition attached.
func effectsInProse(text string) []string {
	var effects []string
	for _, sentence := range plainSentences(text) {
		for _, known := range proseRules {
			if match := known.pattern.FindStringSubmatchIndex(sentence); match != nil {
				effects = append(effects, string(known.pattern.ExpandString(nil, known.rule, sentence, match)))
			}
		}
	}
	folded := words.Fold(text)
	for rule, in := range map[string]*regexp.Regexp{"Challenges": challengeText, "Ends the magic phase": endsMagicText, "Immune to Psychology": fearlessText} {
		if in.MatchString(folded) {
			effects = append(effects, rule)
		}
	}
	return sortedSet(effects)
}

// MentionsChallenges reports whether a rule's text speaks of issuing challenges, which lets its owner issue them.
func MentionsChallenges(text string) bool { return challengeText.MatchString(words.Fold(text)) }

// enchant totals what magic does for the unit.
func (c *conversion) enchant() {
	out := &c.out
	out.PowerDice, out.CombatBonus, out.OutnumberBonus = c.total(powerDice, nil), c.total(combatBonus, nil), c.total(rankBonus, nil)
	slices.SortStableFunc(out.Items, func(a, b Item) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Bearer, b.Bearer)) })
	for _, item := range out.Items {
		if slices.Contains(item.Effects, dispelScroll.outcome) {
			out.DispelScrolls++
		}
	}
	if c.has(dispelScroll) {
		out.DispelScrolls = max(1, out.DispelScrolls)
	}
	champion := c.first(Champion)
	out.MayTakeItems = out.Category.IsCharacter() ||
		champion != nil && slices.ContainsFunc(champion.gear, func(g Gear) bool { return isMelee(g) || isRanged(g) })
	out.MayTakeBanner = slices.ContainsFunc(c.parts, func(p *part) bool { return p.Has(Standard) })
	c.becomePsyker()
}

// total adds up a rule's values over the unit, counting each source once. It leaves out those that except, if given, accepts.
func (c *conversion) total(m *meaning, except func(fantasyRule) bool) int {
	total, seen := 0, map[string]bool{}
	for _, p := range c.parts {
		for _, rule := range p.rules {
			if rule.meaning == m && !seen[rule.name] && (except == nil || !except(rule)) {
				total, seen[rule.name] = total+max(1, rule.number()), true
			}
		}
	}
	return total
}
