package army

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/words"
)

// Type is a 7th-edition unit type. The zero Type is unknown, and has to be asked about.
type Type string

// The unit types. They are stored in games.
const (
	Infantry         Type = "infantry"
	JumpInfantry     Type = "jump-infantry"
	JetPackInfantry  Type = "jet-pack-infantry"
	Bike             Type = "bike"
	Jetbike          Type = "jetbike"
	EldarJetbike     Type = "eldar-jetbike"
	Beast            Type = "beast"
	Cavalry          Type = "cavalry"
	JetPackCavalry   Type = "jet-pack-cavalry"
	Artillery        Type = "artillery"
	Monster          Type = "monstrous-creature"
	JumpMonster      Type = "jump-monstrous-creature"
	JetPackMonster   Type = "jet-pack-monstrous-creature"
	FlyingMonster    Type = "flying-monstrous-creature"
	Gargantuan       Type = "gargantuan-creature"
	FlyingGargantuan Type = "flying-gargantuan-creature"
	Walker           Type = "walker"
	Vehicle          Type = "vehicle"
	Skimmer          Type = "skimmer"
	Flyer            Type = "flyer"
	Building         Type = "building"
)

var Types = []Type{
	Infantry, JumpInfantry, JetPackInfantry, Bike, Jetbike, EldarJetbike, Beast, Cavalry, JetPackCavalry, Artillery,
	Monster, JumpMonster, JetPackMonster, FlyingMonster, Gargantuan, FlyingGargantuan,
	Walker, Vehicle, Skimmer, Flyer, Building,
}

// Title is the type as the rules print it.
func (t Type) Title() string {
	if t == "" {
		return "Type unknown"
	}
	parts := strings.Split(string(t), "-")
	for i, part := range parts {
		parts[i] = words.Capital(part)
	}
	return strings.Join(parts, " ")
}

// Is reports whether the type is one of those given.
func (t Type) Is(types ...Type) bool { return slices.Contains(types, t) }

// HasHull reports whether it has Hull Points in place of Wounds, and no Leadership.
func (t Type) HasHull() bool { return t.Is(Walker, Vehicle, Skimmer, Flyer, Building) }

// Winged reports whether it either Swoops or Glides.
func (t Type) Winged() bool { return t.Is(FlyingMonster, FlyingGargantuan) }

//go:embed types.txt
var typeSpellings string

// A spelling is the patterns that a type line must all match to mean a Type.
type spelling struct {
	means Type
	all   []words.Regexp
}

var spellings = sync.OnceValue(func() (list []spelling) {
	for line := range strings.Lines(typeSpellings) {
		if means, patterns, ok := strings.Cut(line, "="); ok && line[0] != '#' {
			s := spelling{means: Type(strings.TrimSpace(means))}
			for pattern := range strings.SplitSeq(patterns, "&") {
				s.all = append(s.all, words.Pattern(`\b(`+strings.TrimSpace(pattern)+`)\b`))
			}
			list = append(list, s)
		}
	}
	return list
})

func spaced(text string) string { return strings.ReplaceAll(words.Slug(text), "-", " ") }

// ReadType reads a unit type however a catalogue spells it. It is unknown if the text names none, or two that conflict.
func ReadType(text string) Type {
	text = strings.ReplaceAll(spaced(text), "non skimmer", "")
	for _, spelling := range spellings() {
		if !slices.ContainsFunc(spelling.all, func(p words.Regexp) bool { return !p.MatchString(text) }) {
			return spelling.means
		}
	}
	return ""
}

// TypeRules gives the special rules that a vehicle's type line carries, as "Fast, Skimmer" does.
func TypeRules(text string) []string {
	text = " " + strings.NewReplacer("super heavy", "superheavy", "open topped", "opentopped").
		Replace(spaced(text)) + " "
	return slices.DeleteFunc([]string{Fast, Heavy, Hover, SuperHeavy, OpenTopped}, func(rule string) bool {
		return !strings.Contains(text, " "+words.Key(rule)+" ")
	})
}
