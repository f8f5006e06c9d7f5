package convert

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

//go:embed known.yaml
var knownYAML []byte

// Knowledge is known.yaml, which explains each field.
type Knowledge struct {
	Names struct {
		Mount     Pattern `yaml:"mount"`
		Rider     Pattern `yaml:"rider"`
		Crew      Pattern `yaml:"crew"`
		Swarm     Pattern `yaml:"swarm"`
		OwnMagic  Pattern `yaml:"own_magic"`
		Hidden    Pattern `yaml:"hidden"`
		Unnamed   Pattern `yaml:"unnamed"`
		Unwielded Pattern `yaml:"unwielded"`
		Needless  Pattern `yaml:"needless"`
		ArmyWide  Pattern `yaml:"army_wide"`
		Wizard    Pattern `yaml:"wizard"`
		Lance     Pattern `yaml:"lance"`
		Spear     Pattern `yaml:"spear"`
		Pair      Pattern `yaml:"pair"`
		TwoHanded Pattern `yaml:"two_handed"`
		OneHanded Pattern `yaml:"one_handed"`
		Unlisted  Pattern `yaml:"unlisted"`
	} `yaml:"names"`
	Guns   []listedGun `yaml:"guns"`
	Armour []struct {
		Names Pattern `yaml:"names"`
		Piece armour  `yaml:"piece"`
	} `yaml:"armour"`
	Levels []struct {
		Names Pattern `yaml:"names"`
		Level int     `yaml:"level"`
	} `yaml:"levels"`
	CommonItems  []Gear                  `yaml:"common_items"`
	Prose        map[string]words.Regexp `yaml:"prose"`
	AnyProse     map[string]words.Regexp `yaml:"any_prose"`
	RuleProse    map[string]words.Regexp `yaml:"rule_prose"`
	ItemsOnly    []string                `yaml:"items_only"`
	Spanish      map[string]string       `yaml:"spanish"`
	NamedSpells  []FantasySpell          `yaml:"named_spells"`
	Grants       map[string][]string     `yaml:"grants"`
	SampleSpells []FantasySpell          `yaml:"sample_spells"`

	itemsByKey map[string]Gear
}

var (
	knowledge     Knowledge
	knowledgeOnce sync.Once
)

// Known is shared, so callers must not change it.
// A sync.OnceValue would link the YAML parser, over 1 MB, into the WebAssembly module that only draws documents.
func Known() *Knowledge {
	knowledgeOnce.Do(knowledge.load)
	return &knowledge
}

func (k *Knowledge) load() {
	if err := (yamlfile.Format{}).Read(textfile.File{Name: "known.yaml", Data: knownYAML}, k); err != nil {
		panic(err)
	}
	k.Grants, k.itemsByKey = grantsByKey(k.Grants), map[string]Gear{}
	for _, name := range slices.Collect(maps.Keys(k.Spanish)) {
		k.Spanish[words.Key(name)] = k.Spanish[name]
	}
	for i := range k.CommonItems {
		k.CommonItems[i].Magic = CommonItem
		k.itemsByKey[words.Key(k.CommonItems[i].Name)] = k.CommonItems[i]
	}
}

// LevelOf is the magic level of a character whose files mislead about it. It is 0 for one who is no wizard.
func (k *Knowledge) LevelOf(name string) (level int, known bool) {
	for _, entry := range k.Levels {
		if entry.Names.In(name) {
			return entry.Level, true
		}
	}
	return 0, false
}

// Pattern finds whole words in folded text.
type Pattern struct{ words.Regexp }

// Words makes a Pattern of alternatives, which are parted by bars.
func Words(alternatives string) Pattern {
	return Pattern{words.Pattern(`\b(?:` + alternatives + `)\b`)}
}

// UnmarshalScalar reads alternatives that are parted by commas.
func (p *Pattern) UnmarshalScalar(text string) error {
	*p = Words(strings.ReplaceAll(text, ", ", "|"))
	return nil
}

// In folds some texts, and reports whether any has the pattern.
func (p Pattern) In(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return p.MatchString(words.Fold(text)) })
}
