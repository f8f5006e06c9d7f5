package army

import (
	"regexp"
	"slices"
	"strings"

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

// Types lists every known type.
var Types = []Type{
	Infantry, JumpInfantry, JetPackInfantry, Bike, Jetbike, EldarJetbike, Beast, Cavalry, JetPackCavalry, Artillery, Monster,
	JumpMonster, JetPackMonster, FlyingMonster, Gargantuan, FlyingGargantuan, Walker, Vehicle, Skimmer, Flyer, Building,
}

// Title is the type as the rules print it.
func (t Type) Title() string {
	if t == "" {
		return "Type unknown"
	}
	parts := strings.Split(string(t), "-")
	for i, part := range parts {
		parts[i] = strings.ToUpper(part[:1]) + part[1:]
	}
	return strings.Join(parts, " ")
}

// Is reports whether the type is one of those given.
func (t Type) Is(types ...Type) bool { return slices.Contains(types, t) }

// HasHull reports whether it has Hull Points in place of Wounds, and no Leadership.
func (t Type) HasHull() bool { return t.Is(Walker, Vehicle, Skimmer, Flyer, Building) }

// Winged reports whether it either Swoops or Glides.
func (t Type) Winged() bool { return t.Is(FlyingMonster, FlyingGargantuan) }

const (
	monstrous = `(monst\w*|mc\b)`
	jetPack   = `jet ?packs?`
)

// spellings are tried in order, so that "Jetbike" is never read as a Bike. An empty Type stops the search.
var spellings = []struct {
	all []*regexp.Regexp
	is  Type
}{
	{each(`flying`, `garga\w*`), FlyingGargantuan},
	{each(`fgc|fgmc`), FlyingGargantuan},
	{each(`garga\w*|gmc`), Gargantuan},
	{each(`flying`, monstrous), FlyingMonster},
	{each(`fmc`), FlyingMonster},
	{each(`jump`, monstrous), JumpMonster},
	{each(jetPack, monstrous), JetPackMonster},
	{each(monstrous), Monster},
	{each(`eldar`, `jet ?bikes?`), EldarJetbike},
	{each(`jet ?bikes?`), Jetbike},
	{each(jetPack, `ca(val|lva)ry`), JetPackCavalry},
	{each(`jump|`+jetPack, `beasts?|ca(val|lva)ry|artillery|bikes?`), ""},
	{each(jetPack), JetPackInfantry},
	{each(`jump`), JumpInfantry},
	{each(`infantry`, `bike(r?s)?|beasts?|ca(val|lva)ry|artillery`), ""},
	{each(`bike(r?s)?`), Bike},
	{each(`ca(val|lva)ry`), Cavalry},
	{each(`beasts?`), Beast},
	{each(`artill?[ea]ry`), Artillery},
	{each(`inf(antry|anty|antary|atry)?`), Infantry},
	{each(`fl[yi]ers?`), Flyer},
	{each(`skimmers?`), Skimmer},
	{each(`walkers?`), Walker},
	{each(`buildings?|fortifications?|battlefield debris`), Building},
	{each(`vehicles?|tanks?|chariots?|transport|open topped`), Vehicle},
}

func each(phrases ...string) []*regexp.Regexp {
	patterns := make([]*regexp.Regexp, len(phrases))
	for i, phrase := range phrases {
		patterns[i] = regexp.MustCompile(`\b(` + phrase + `)\b`)
	}
	return patterns
}

func spaced(text string) string { return strings.ReplaceAll(words.Slug(text), "-", " ") }

// ReadType reads a unit type however a catalogue spells it. It is unknown if the text names none, or two that conflict.
func ReadType(text string) Type {
	text = strings.ReplaceAll(spaced(text), "non skimmer", "")
	for _, spelling := range spellings {
		if !slices.ContainsFunc(spelling.all, func(p *regexp.Regexp) bool { return !p.MatchString(text) }) {
			return spelling.is
		}
	}
	return ""
}

// TypeRules gives the special rules that a vehicle's type line carries, as "Fast, Skimmer" does.
func TypeRules(text string) []string {
	text = " " + strings.NewReplacer("super heavy", "superheavy").Replace(spaced(text)) + " "
	return slices.DeleteFunc([]string{Fast, Heavy, Hover, SuperHeavy}, func(rule string) bool {
		return !strings.Contains(text, " "+words.Key(rule)+" ")
	})
}
