package army

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// The special rules that change what the referee does.
const (
	Daemon            = "Daemon"
	Stealth           = "Stealth"
	Shrouded          = "Shrouded"
	SkilledRider      = "Skilled Rider"
	MoveThroughCover  = "Move Through Cover"
	Fleet             = "Fleet"
	SlowAndPurposeful = "Slow and Purposeful"
	AdamantiumWill    = "Adamantium Will"
	PsychicHood       = "Psychic Hood"
	Fast              = "Fast"
	Heavy             = "Heavy"
	Hover             = "Hover"
	SuperHeavy        = "Super-heavy"
	Supersonic        = "Supersonic"
	PurityOfSpirit    = "Purity of Spirit"
	EternalWarrior    = "Eternal Warrior"
	OpenTopped        = "Open-topped"
)

var Rules = []string{
	Daemon, Stealth, Shrouded, SkilledRider, MoveThroughCover, Fleet, SlowAndPurposeful, AdamantiumWill, PsychicHood,
	Fast, Heavy, Hover, SuperHeavy, Supersonic, PurityOfSpirit, EternalWarrior, OpenTopped,
}

var (
	daemonRule   = words.Pattern(`^da?emons?( of (khorne|nurgle|slaanesh|tzeentch))?$`)
	masteryLevel = words.Pattern(`\b(?:mastery(?: level| lvl?)?|psy(?:k|ch)er(?: level| lvl?)?|` +
		`psychic pilot(?: level)?|ml) ?([1-5]|i{1,3}|iv)\b|\blevel ([1-5]) psyker`)
	extraLevel = words.Pattern(`^(additional|extra) (psyker )?mastery`)
	psykerRule = words.Pattern(`^(psyker|psychic pilot|brotherhood of (psykers|sorcerers))\b`)
	// psykerName is only ever a reason to ask.
	psykerName = words.Pattern(
		`\b(psyker|sorcerer|librarian|\w*seer|warlock|weirdboy|rune priest|astropath|zoanthrope|magus)s?\b`)
	saveRoll = words.Pattern(`^([2-6]) ?(\+{0,2}) ?(\*|i|inv\w*\.?)?$`)
)

// ReadRule gives the standard name of one of the Rules. It matches whole names, so Daemonbane is no Daemon.
func ReadRule(name string) (rule string, known bool) {
	if daemonRule.MatchString(spaced(name)) {
		return Daemon, true
	}
	key := words.Key(strings.ReplaceAll(name, "&", "and"))
	if i := slices.IndexFunc(Rules, func(rule string) bool { return words.Key(rule) == key }); i >= 0 {
		return Rules[i], true
	}
	return name, false
}

// Misspelt gives the question to ask about a name that is nearly one of the Rules, or else "".
func Misspelt(name string) string {
	if _, known := ReadRule(name); !known {
		if suggestion := words.Suggest(name, Rules); strings.HasSuffix(suggestion, "?") {
			return suggestion
		}
	}
	return ""
}

// readMastery finds a Mastery Level in the name of a rule or an upgrade, or gives 0.
func readMastery(name string) int {
	found := masteryLevel.FindStringSubmatch(spaced(name))
	if found == nil {
		return 0
	}
	if level, err := strconv.Atoi(found[1] + found[2]); err == nil {
		return level
	}
	return slices.Index([]string{"i", "ii", "iii", "iv"}, found[1]) + 1
}

// ReadSave reads saves such as "3+", "3+/5++", "-/4++" and "2+ (4+)". A second save is an invulnerable one.
func ReadSave(text string) (armour, invulnerable int, ok bool) {
	parts := strings.FieldsFunc(words.Fold(text), func(r rune) bool { return strings.ContainsRune(`/\(),`, r) })
	if len(parts) == 1 && strings.Contains(parts[0], "+ ") && !saveRoll.MatchString(parts[0]) {
		parts = strings.Fields(parts[0])
	}
	for i, part := range parts {
		part = strings.TrimSpace(part)
		if slices.Contains([]string{"", "-", "none", "no", "0", "7+"}, part) {
			continue
		}
		found := saveRoll.FindStringSubmatch(part)
		if found == nil || invulnerable != 0 {
			return 0, 0, false
		}
		if need := int(found[1][0] - '0'); i > 0 || found[2] == "++" || strings.HasPrefix(found[3], "i") {
			invulnerable = need
		} else {
			armour = need
		}
	}
	return armour, invulnerable, true
}

// WriteSave words saves as ReadSave reads them.
func WriteSave(armour, invulnerable int) string {
	var saves []string
	if armour > 0 {
		saves = append(saves, strconv.Itoa(armour)+"+")
	}
	if invulnerable > 0 {
		saves = append(saves, strconv.Itoa(invulnerable)+"++")
	}
	if saves == nil {
		return "none"
	}
	return strings.Join(saves, "/")
}
