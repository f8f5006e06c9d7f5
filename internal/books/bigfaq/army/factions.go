package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

const (
	imperium    = "Imperium"
	chaos       = "Chaos"
	aeldari     = "Aeldari"
	ynnari      = "Ynnari"
	tyranids    = "Tyranids"
	astartes    = "Adeptus Astartes"
	militarum   = "Astra Militarum"
	heretics    = "Heretic Astartes"
	daemon      = "Daemon"
	hiveFleet   = "<Hive Fleet>"
	markOfChaos = "<Mark of Chaos>"
)

var (
	gods       = Names{"Khorne", "Nurgle", "Slaanesh", "Tzeentch"}
	hiveFleets = Names{"Behemoth", "Gorgon", "Hydra", "Jormungandr", "Kraken", "Kronos", "Leviathan"}

	unitTypes = Names{"Infantry", "Biker", "Cavalry", "Beast", "Swarm", "Monster", "Vehicle", "Battlesuit", "Drone", "Chariot", "Building"}
	// commonKeywords are known not to be Faction keywords.
	commonKeywords = slices.Concat(unitTypes, Names{"Character", "Psyker", "Fly", "Transport", "Titanic", "Jump Pack", "Terminator"})
	// notKeywords are categories that list builders use for their own ends.
	notKeywords = Names{"Warlord", string(NoRole), "Configuration", "Uncategorised", "Legendary Unit"}
)

// A codex is a Faction keyword that all the units of one book have, with the wider and narrower ones that go with it.
// Many catalogues do not mark which keywords are Faction keywords, and some leave out one that another implies.
type codex struct {
	keyword  string
	wider    Names
	narrower Names
}

var codexes = []codex{
	{astartes, Names{imperium}, Names{
		"<Chapter>", "Black Templars", "Blood Angels", "Blood Ravens", "Crimson Fists", "Dark Angels", "Death Company", "Deathwatch",
		"Deathwing", "Flesh Tearers", "Grey Knights", "Imperial Fists", "Iron Hands", "Legion of the Damned", "Raven Guard", "Ravenwing",
		"Salamanders", "Space Wolves", "Ultramarines", "White Scars", "Red Scorpions", "Minotaurs", "Astral Claws", "Carcharodons",
	}},
	{militarum, Names{imperium}, Names{
		"<Regiment>", "Aeronautica Imperialis", "Cadian", "Catachan", "Death Korps of Krieg", "Elysian Drop Troops", "Militarum Auxilla",
		"Militarum Tempestus", "Officio Prefectus", "Tallarn", "Valhallan", "Vostroyan", "Mordian", "Armageddon",
	}},
	{"Adeptus Mechanicus", Names{imperium}, Names{"<Forge World>", "Cult Mechanicus", "Skitarii", "Mars", "Secutarii"}},
	{"Adeptus Ministorum", Names{imperium}, Names{"<Order>", "Adepta Sororitas"}},
	{"Astra Telepathica", Names{imperium}, Names{"Scholastica Psykana", "Sisters of Silence"}},
	{"Inquisition", Names{imperium}, Names{"<Ordo>", "Ordo Hereticus", "Ordo Malleus", "Ordo Xenos"}},
	{"Imperial Knights", Names{imperium}, nil},
	{"Questor Imperialis", Names{imperium}, nil},
	{"Questor Mechanicus", Names{imperium}, nil},
	{"Adeptus Custodes", Names{imperium}, nil},
	{"Adeptus Titanicus", Names{imperium}, nil},
	{"Officio Assassinorum", Names{imperium}, nil},
	{"Fallen", Names{imperium, chaos}, nil},
	{heretics, Names{chaos}, Names{
		"<Legion>", "Alpha Legion", "Black Legion", "Death Guard", "Emperor's Children", "Iron Warriors", "Night Lords", "Red Corsairs",
		"Thousand Sons", "Word Bearers", "World Eaters",
	}},
	{daemon, Names{chaos}, nil},
	{"Questor Traitoris", Names{chaos}, nil},
	{"Chaos Knights", Names{chaos}, nil},
	{"Titanicus Traitoris", Names{chaos}, nil},
	{"Renegades and Heretics", Names{chaos}, nil},
	{"Dark Mechanicus", Names{chaos}, nil},
	{"Asuryani", Names{aeldari}, Names{"<Craftworld>", "Aspect Warrior", "Spirit Host", "Warhost", "Alaitoc", "Biel-Tan", "Iyanden", "Saim-Hann", "Ulthwe"}},
	{"Drukhari", Names{aeldari}, Names{"<Kabal>", "<Wych Cult>", "<Haemonculus Coven>", "Incubi", "Prophets of Flesh", "Wych Cult of Strife"}},
	{"Harlequins", Names{aeldari}, Names{"<Masque>"}},
	{"Anhrathe", Names{aeldari}, Names{"<Coterie>"}},
	{hiveFleet, Names{tyranids}, nil},
	{"Genestealer Cults", Names{tyranids}, Names{"<Cult>"}},
	{"Necrons", nil, Names{"<Dynasty>", "Canoptek", "C'tan Shards", "Sautekh", "Nihilakh", "Maynarkh"}},
	{"Ork", nil, Names{"<Clan>", "Goff", "Blood Axe", "Deathskulls", "Evil Sunz", "Bad Moons", "Snakebites"}},
	{"T'au Empire", nil, Names{"<Sept>", "Kroot", "Vespid", "T'au Sept", "Vior'la Sept"}},
	{"Unaligned", nil, nil},
}

// spellings maps the data's slips and short forms to the keyword meant.
var spellings = map[string]string{
	"SW": "Space Wolves", "Orks": "Ork", "Necron": "Necrons", "Tyranid": tyranids, "Harlequin": "Harlequins",
	"Genestealer Cult": "Genestealer Cults", "Astra Millitarum": militarum, "Adeptus Astra Telepathica": "Astra Telepathica",
	"Daemons": daemon, "Craftworlds": "Asuryani",
}

type faction struct {
	name    string
	implies Names
	// codex is set for a keyword that says which book its unit is from.
	codex bool
}

var factions = indexFactions()

func indexFactions() map[string]faction {
	index := map[string]faction{}
	put := func(implies Names, codex bool, names ...string) {
		for _, name := range names {
			index[words.Key(name)] = faction{name, implies, codex}
		}
	}
	put(nil, false, imperium, chaos, aeldari, tyranids, "<Household>", "<Questor Allegiance>")
	put(Names{aeldari}, false, ynnari)
	put(Names{chaos}, false, markOfChaos)
	put(Names{chaos}, false, gods...)
	put(Names{tyranids}, true, hiveFleets...)
	for _, c := range codexes {
		put(c.wider, true, c.keyword)
		put(append(Names{c.keyword}, c.wider...), false, c.narrower...)
	}
	for legion, god := range map[string]string{"World Eaters": "Khorne", "Death Guard": "Nurgle", "Emperor's Children": "Slaanesh", "Thousand Sons": "Tzeentch"} {
		put(Names{heretics, chaos, god}, false, legion)
	}
	for slip, meant := range spellings {
		index[words.Key(slip)] = index[words.Key(meant)]
	}
	for _, fleet := range hiveFleets {
		index[words.Key("Hive Fleet "+fleet)] = index[words.Key(fleet)]
	}
	return index
}

// canonical gives a category's name as a keyword, and whether it is a Faction keyword.
func canonical(category string) (name string, isFaction bool) {
	name = strings.TrimSpace(category)
	if prefix, rest, ok := strings.Cut(name, ":"); ok && Same(prefix, "Faction") {
		name, isFaction = strings.TrimSpace(rest), true
	}
	if inner, ok := strings.CutPrefix(name, "("); ok {
		name = "<" + strings.TrimSuffix(inner, ")") + ">"
	}
	known, ok := factions[words.Key(name)]
	switch {
	case !ok:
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
	implied := factions[words.Key(name)].implies
	u.Keywords.add(implied...)
	u.Factions.add(name)
	u.Factions.add(implied...)
}

// choose puts a keyword in the place of a placeholder, if the unit has it.
func (u *Unit) choose(placeholder, keyword string) {
	if keyword != "" && u.Factions.Has(placeholder) {
		u.Keywords.remove(placeholder)
		u.Factions.remove(placeholder)
		u.addKeyword("Faction: " + keyword)
	}
}

// chosenHiveFleet reads a force's Hive Fleet setting: the one such choice that Battle Brothers can turn on.
func chosenHiveFleet(force *battlescribe.Force) string {
	for _, setting := range force.Selections {
		if Same(setting.Name, hiveFleet) && len(setting.Children) == 1 && hiveFleets.Has(setting.Children[0].Name) {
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
	return u.IsYnnariCharacter() || slices.ContainsFunc(u.Factions, func(keyword string) bool { return factions[words.Key(keyword)].codex })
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
	known := factions[words.Key(keyword)]
	if home := codexOf(u.Catalogue); home != "" && known.codex && keyword != home && PlaceholderFor(keyword) != home {
		return false
	}
	return known.implies == nil && !known.codex || u.Factions.HasAny(known.implies...)
}

// codexOf is the keyword of the book that a catalogue such as "Aeldari - Craftworlds" holds, or "" if that is not known.
func codexOf(catalogue string) string {
	if _, book, ok := strings.Cut(catalogue, " - "); ok {
		catalogue = book
	}
	switch known := factions[words.Key(catalogue)]; {
	case Same(catalogue, "Space Marines"):
		return astartes
	case Same(catalogue, "Chaos Space Marines"):
		return heretics
	case known.name == tyranids:
		return hiveFleet
	case known.codex:
		return known.name
	case len(known.implies) > 0 && factions[words.Key(known.implies[0])].codex:
		return known.implies[0]
	}
	return ""
}
