package army

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

const (
	aeldari     = "Aeldari"
	ynnari      = "Ynnari"
	tyranids    = "Tyranids"
	astartes    = "Adeptus Astartes"
	heretics    = "Heretic Astartes"
	greyKnights = "Grey Knights"
	daemon      = "Daemon"
	hiveFleet   = "<Hive Fleet>"
	markOfChaos = "<Mark of Chaos>"
)

var (
	gods       = Names{"Khorne", "Nurgle", "Slaanesh", "Tzeentch"}
	hiveFleets = Names{"Behemoth", "Gorgon", "Hydra", "Jormungandr", "Kraken", "Kronos", "Leviathan"}

	unitTypes = Names{
		"Infantry", "Biker", "Cavalry", "Beast", "Swarm", "Monster",
		"Vehicle", "Battlesuit", "Drone", "Chariot", "Building",
	}
	// commonKeywords are known not to be Faction keywords.
	commonKeywords = slices.Concat(unitTypes,
		Names{"Character", "Psyker", "Fly", "Transport", "Titanic", "Jump Pack", "Terminator"})
	// notKeywords are categories that list builders use for their own ends.
	notKeywords = Names{"Warlord", string(NoRole), "Configuration", "Uncategorised", "Legendary Unit"}
)

//go:embed keywords.yaml
var keywordsFile []byte

type faction struct {
	name    string
	implies Names
	// codex is set for a keyword that says which book its unit is from.
	codex bool
}

// keywordIndex holds the Faction keywords by their words.Key, and the names of categories by their ids.
type keywordIndex struct {
	factions   map[string]faction
	categories map[string]string
}

var keywords = sync.OnceValue(func() keywordIndex {
	file := load[struct {
		Factions              []struct{ Codex, Wider, Keywords commaList }
		Spellings, Categories map[string]string
	}](keywordsFile)
	index := map[string]faction{}
	for _, group := range file.Factions {
		for _, name := range group.Codex.names() {
			index[words.Key(name)] = faction{name, group.Wider.names(), true}
		}
		implied := slices.Concat(group.Codex.names(), group.Wider.names())
		for _, name := range group.Keywords.names() {
			index[words.Key(name)] = faction{name, implied, false}
		}
	}
	for slip, meant := range file.Spellings {
		index[words.Key(slip)] = index[words.Key(meant)]
	}
	for _, fleet := range hiveFleets {
		index[words.Key("Hive Fleet "+fleet)] = index[words.Key(fleet)]
	}
	return keywordIndex{index, file.Categories}
})

// factionOf gives the zero faction for a keyword that is not known.
func factionOf(keyword string) faction { return keywords().factions[words.Key(keyword)] }

// load reads one of the package's own data files.
func load[T any](file []byte) (data T) {
	if err := yaml.UnmarshalWithOptions(file, &data, yaml.Strict()); err != nil {
		panic(err)
	}
	return data
}

// commaList is some names in one YAML value, which is parsed several times faster than a YAML list.
type commaList string

func (l commaList) names() Names {
	if l == "" {
		return nil
	}
	return strings.Split(string(l), ", ")
}

// canonical gives a category's name as a keyword, and whether it is a Faction keyword.
func canonical(category string) (name string, isFaction bool) {
	name = strings.TrimSpace(category)
	if prefix, rest, ok := strings.Cut(name, ":"); ok && words.Same(prefix, "Faction") {
		name, isFaction = strings.TrimSpace(rest), true
	}
	if inner, ok := strings.CutPrefix(name, "("); ok {
		name = "<" + strings.TrimSuffix(inner, ")") + ">"
	}
	known := factionOf(name)
	switch {
	case known.name == "":
		return name, isFaction || IsPlaceholder(name)
	case !isFaction && (known.name == daemon || IsPlaceholder(known.name) && !IsPlaceholder(name)):
		// Possessed and Daemon Engines have Daemon as an ordinary keyword.
		return name, false
	}
	return known.name, true
}

func (u *Unit) addKeyword(category string) {
	name, isFaction := canonical(category)
	if name == "" || name == "-" || notKeywords.Has(name) || slices.Contains(Roles, Role(name)) {
		return
	}
	u.Keywords.add(name)
	if !isFaction {
		return
	}
	implied := factionOf(name).implies
	u.Keywords.add(implied...)
	u.Factions.add(name)
	u.Factions.add(implied...)
}

func (u *Unit) removeKeyword(name string) {
	u.Keywords.remove(name)
	u.Factions.remove(name)
}

// choose puts a keyword in the place of a placeholder, if the unit has it.
func (u *Unit) choose(placeholder, keyword string) {
	if keyword != "" && u.Factions.Has(placeholder) {
		u.removeKeyword(placeholder)
		u.addKeyword("Faction: " + keyword)
	}
}

// chosenHiveFleet reads a force's Hive Fleet setting: the one such choice that Battle Brothers can turn on.
func chosenHiveFleet(force *battlescribe.Force) string {
	for _, setting := range force.Selections {
		if words.Same(setting.Name, hiveFleet) && len(setting.Children) == 1 &&
			hiveFleets.Has(setting.Children[0].Name) {
			return setting.Children[0].Name
		}
	}
	return ""
}

// IsPlaceholder reports whether a keyword is one that the player replaces, such as <Hive Fleet>.
func IsPlaceholder(keyword string) bool { return strings.HasPrefix(keyword, "<") }

// PlaceholderFor is the placeholder that a unit from another book could replace with this keyword, or "".
func PlaceholderFor(keyword string) string {
	switch {
	case gods.Has(keyword):
		return markOfChaos
	case hiveFleets.Has(keyword):
		return hiveFleet
	}
	return ""
}

// KnowsItsCodex reports whether the unit's keywords say which book it is from. If not, the file has left some out.
func (u *Unit) KnowsItsCodex() bool {
	isCodex := func(keyword string) bool { return factionOf(keyword).codex }
	return u.IsYnnariCharacter() || slices.ContainsFunc(u.Factions, isCodex)
}

// CouldLack reports whether the file may have left out a Faction keyword that the unit's datasheet has.
func (u *Unit) CouldLack(keyword string) bool {
	switch {
	case u.UnreadKeywords || len(u.Factions) == 0:
		return true
	case u.KnowsItsCodex():
		return false
	case u.Factions.HasAny(gods...):
		return keyword == daemon
	}
	known, home := factionOf(keyword), codexOf(u.Catalogue)
	if home != "" && known.codex && keyword != home && PlaceholderFor(keyword) != home {
		return false
	}
	return known.implies == nil && !known.codex || u.Factions.HasAny(known.implies...)
}

// codexOf is the keyword of the book that a catalogue such as "Aeldari - Craftworlds" holds,
// or "" if that is not known.
func codexOf(catalogue string) string {
	if _, book, ok := strings.Cut(catalogue, " - "); ok {
		catalogue = book
	}
	switch known := factionOf(catalogue); {
	case words.Same(catalogue, "Space Marines"):
		return astartes
	case words.Same(catalogue, "Chaos Space Marines"):
		return heretics
	case known.name == tyranids:
		return hiveFleet
	case known.codex:
		return known.name
	case len(known.implies) > 0 && factionOf(known.implies[0]).codex:
		return known.implies[0]
	}
	return ""
}

// Codex is the keyword of the unit's book, or "" if that is not known.
func (u *Unit) Codex() string {
	i := slices.IndexFunc(u.Factions, func(keyword string) bool { return factionOf(keyword).codex })
	if i < 0 {
		return ""
	}
	return u.Factions[i]
}
