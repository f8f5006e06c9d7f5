package army

import (
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// Smite is a psyker's own version of the power. Damage is a number or dice: "1", "D3", "2D6".
type Smite struct {
	// Range is in inches.
	Range  int
	Damage string
	// Stronger is the damage when the test totals StrongerAt or more. They are "" and 0 if it never grows.
	Stronger   string
	StrongerAt int `yaml:"stronger-at"`
	// AgainstDaemons replaces both against a Daemon. It is "" if that makes no difference.
	AgainstDaemons string `yaml:"against-daemons"`
}

// StandardSmite is the core rules' version.
var StandardSmite = Smite{Range: 18, Damage: "D3", Stronger: "D6", StrongerAt: 11}

var (
	smiteRange   = words.Pattern(`(?:range of|from \d+" to|closest (?:visible )?enemy unit within) (\d+)"`)
	smiteDamage  = words.Pattern(`(additional )?\b(\d?d[36]|\d|single|one) mortal wound`)
	smiteAbove   = words.Pattern(`(?:more than|greater than|over) (\d+)`)
	smiteAtLeast = words.Pattern(`(\d\d)(?: or more|\+)`)
	ownSmite     = words.Pattern(`manifests? (?:the )?smite|smite power from`)
	smiteWhenFew = words.Pattern(`contains (?:fewer|less) than (\d+)`)
	// smiteVaries marks a Smite that depends on the unit's size or its damage table, or is rolled differently.
	smiteVaries = words.Pattern(`consists of|contains|additional\b|damage table|1d6`)
)

func isSmite(name string) bool {
	rest, ok := strings.CutPrefix(words.Fold(name), "smite")
	return ok && (rest == "" || strings.ContainsAny(strings.TrimSpace(rest)[:1], "(/-:"))
}

func changesOwnSmite(text string) bool {
	return ownSmite.MatchString(text) && !strings.Contains(text, "friendly") &&
		(smiteRange.MatchString(text) || smiteDamage.MatchString(text))
}

// read changes the Smite to what a folded text says of it in a unit of some size,
// and reports whether that was all that the text says.
func (s *Smite) read(text string, models int) bool {
	if few := smiteWhenFew.FindStringSubmatch(text); few != nil && models >= number(few[1]) {
		return false
	}
	if reach := smiteRange.FindStringSubmatch(text); reach != nil {
		s.Range = number(reach[1])
	}
	varies := smiteVaries.MatchString(text)
	end := 0
	for i, at := range smiteDamage.FindAllStringSubmatchIndex(text, -1) {
		damage, before := strings.ToUpper(text[at[4]:at[5]]), text[end:at[0]]
		if damage == "SINGLE" || damage == "ONE" {
			damage = "1"
		}
		switch end = at[1]; {
		case at[2] >= 0, i > 0 && varies:
		case i == 0:
			*s = Smite{Range: s.Range, Damage: damage}
		case strings.Contains(before, "daemon"):
			s.AgainstDaemons = damage
		default:
			s.Stronger, s.StrongerAt = damage, strongerAt(text)
		}
	}
	return !varies
}

func strongerAt(text string) int {
	if above := smiteAbove.FindStringSubmatch(text); above != nil {
		return number(above[1]) + 1
	}
	// Some data says "10 or more" where the rules say more than 10.
	if least := smiteAtLeast.FindStringSubmatch(text); least != nil {
		return max(StandardSmite.StrongerAt, number(least[1]))
	}
	return StandardSmite.StrongerAt
}
