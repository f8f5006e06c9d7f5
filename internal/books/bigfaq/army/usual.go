package army

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// This file holds the numbers of spring 2018's psykers and powers, for text exports, which give only their names.

const greyKnights = "Grey Knights"

// A usualPsyker is the datasheets that share some numbers. A name also stands for its variants, such as "Sorcerer on Bike".
type usualPsyker struct {
	// book is set for names that are psykers in only one catalogue.
	book          string
	casts, denies int
	// datasheets has commas between names. A Character's is followed by its Wounds.
	datasheets string
}

// usualPsykers has a book's own names, and a name that begins with another, first.
var usualPsykers = []usualPsyker{
	{greyKnights, 3, 3, "Grand Master Voldus 6"},
	{greyKnights, 2, 2, "Lord Kaldor Draigo 7,Librarian 5"},
	{greyKnights, 2, 1, "Grand Master 6,Castellan Crowe 5,Brother-Captain Stern 6"},
	{greyKnights, 1, 1, "Brother-Captain 6,Brotherhood Champion,Brotherhood Ancient,Chaplain 5,Grey Knight Chaplain 5,Doomglaive,Techmarine,Apothecary,Strike Squad,Terminator Squad," +
		"Paladin,Purifier,Purgation,Interceptor,Dreadnought,Venerable Dreadnought,Nemesis Dreadknight"},
	{"Thousand Sons", 2, 1, "Daemon Prince of Tzeentch 8"},
	{"", 3, 3, "Ahriman 5,Magnus the Red 18,Kairos Fateweaver 16"},
	{"", 3, 2, "Eldrad Ulthran 6"},
	{"", 2, 3, "Mortarion 18"},
	{"", 2, 2, "Farseer 5,Lord of Change 16,Swarmlord 12,Maleceptor,Rotigus,Ezekiel 5,Njal Stormcaller 5,Chief Librarian Tigurius 4,Chief Librarian Mephiston 5"},
	{"", 2, 1, "Sorcerer 4,Exalted Sorcerer 5,Typhus 6,Malignant Plaguecaster 4,Great Unclean One,Keeper of Secrets,Be'lakor,Librarian 4,Primaris Librarian 5," +
		"Rune Priest 4,Primaris Rune Priest 5,Yvraine 5,Yncarne 9,Shadowseer 5,Hive Tyrant 12,Neurothrope 5,Inquisitor Coteaz 5"},
	{"", 1, 2, "Inquisitor Greyfax 5"},
	{"", 1, 1, "Rubric Marines,Scarab Occult Terminators,Tzaangor Shaman 4,Daemon Prince,Huron Blackheart 5,Malefic Lord 4,Changecaster 4,Fluxmaster," +
		"Fateskimmer 8,Changeling,Poxbringer,Herald of Slaanesh,Warlock,Spiritseer 4,Hemlock Wraithfighter,Broodlord 6,Tervigon 14,Zoanthropes," +
		"Magus 4,Patriarch 6,Weirdboy 4,Primaris Psyker 4,Astropath 3,Wyrdvane Psykers"},
}

// usualPowers are by warp charge. The first row's differs from book to book.
var usualPowers = [...]string{
	0: "Delightful Agonies",
	4: "Mental Fortitude",
	5: "Infernal Gaze,Flickering Flames,Stream of Corruption,Fleshy Abundance,Plague Wind,Blades of Putrefaction,Purge Soul,Astral Aim,Psychic Fortress," +
		"Wings of Sanguinius,Will of Asuryan,Ancestors' Grace,Psychic Scream,Dominion,Paroxysm",
	6: "Warptime,Gift of Chaos,Diabolic Strength,Weaver of Fates,Miasma of Pestilence,Temporal Manipulation,Gaze of Fate,Virulent Blessing,Shrivelling Pox," +
		"Cacophonic Choir,Symphony of Pain,Pavane of Slaanesh,Phantasmagoria,Putrescent Vitality,Gate of Infinity,Hammerhand,Sanctuary,Veil of Time," +
		"Might of Heroes,Psychic Scourge,Blood Boil,Shield of Sanguinius,Unleash Rage,The Blood Lance,Mind Worm,Aversion,Engulfing Fear,Storm Caller," +
		"Tempest's Wrath,Gaze of the Emperor,Psychic Barrier,Nightshroud,Terrify,Conceal,Reveal,Embolden,Horrify,Empower,Enervate,Twilight Pathways," +
		"Fog of Dreams,Onslaught,Catalyst,The Horror,Mind Control,'Eadbanger",
	7: "Prescience,Tzeentch's Firestorm,Boon of Mutation,Glamour of Tzeentch,Boon of Change,Nurgle's Rot,Gift of Contagion,Curse of the Leper," +
		"Fury of the Ancients,Quickening,Righteous Repugnance,Trephination,Mind Wipe,Jaws of the World Wolf,Terrifying Visions,Psychic Maelstrom,Dominate," +
		"Enhance,Drain,Protect,Jinx,Quicken,Restrain,Guide,Doom,Fortune,Executioner,Mind War,Mirror of Minds,Veil of Tears,Webway Dance,Shards of Light," +
		"Mass Hypnosis,Might From Beyond,Warpath,Da Jump",
	8: "Death Hex,Bolt of Change,Infernal Gateway,Treason of Tzeentch,Hysterical Frenzy,Vortex of Doom,Null Zone,Gaze of Ynnead,Word of the Phoenix",
	9: "Doombolt",
}

// UsualPower finds a power by its name.
func UsualPower(name string) (Power, bool) {
	for charge, names := range usualPowers {
		for known := range strings.SplitSeq(names, ",") {
			if known != "" && Same(known, name) {
				return Power{Name: known, WarpCharge: charge}, true
			}
		}
	}
	return Power{}, false
}

// assumeUsual gives a unit that has no profiles its datasheet's usual numbers, and reports whether it is a known psyker.
func (p *Psyker) assumeUsual(u *Unit, selection *battlescribe.Entry) bool {
	named := func(name string) bool { return strings.HasPrefix(u.Datasheet(), datasheetKey(name)) }
	sorcerousGod := func(name string) bool { return containsAny(words.Key(name), "tzeentch", "nurgle", "slaanesh") }
	if named("Daemon Prince") && !chooses(selection, sorcerousGod) {
		return false
	}
	for _, usual := range usualPsykers {
		for sheet := range strings.SplitSeq(usual.datasheets, ",") {
			name := strings.TrimRight(sheet, " 0123456789")
			if !named(name) || !strings.Contains(words.Key(u.Catalogue), words.Key(usual.book)) {
				continue
			}
			p.Casts, p.Denies = usual.casts, usual.denies
			// A variant's armour or mount may change its Wounds.
			if name != sheet && u.Is(name) && u.Wounds == 0 {
				u.Wounds, u.Models = number(sheet), 1
				u.addKeyword("Character")
			}
			p.assumeAbilities(named, usual.book == greyKnights)
			return true
		}
	}
	return false
}

func (p *Psyker) assumeAbilities(named func(string) bool, greyKnight bool) {
	oneOf := func(names ...string) bool { return slices.ContainsFunc(names, named) }
	switch {
	case oneOf("Purifier", "Castellan Crowe"):
		p.Smite = Smite{Range: 3, Damage: "D6"}
	case greyKnight:
		p.Smite = Smite{Range: 12, Damage: "1", AgainstDaemons: "3"}
	case oneOf("Rubric", "Scarab"):
		p.Smite.Damage, p.Smite.Stronger = "1", "D3"
	case oneOf("Warlock"):
		p.Smite = Smite{Range: 9, Damage: "1"}
	case oneOf("Magnus"):
		p.Smite, p.Degrading = Smite{18, "D6", "2D6", 12, ""}, []Bracket{{10, 2}, {5, 1}, {1, 0}}
	case oneOf("Ahriman", "Yvraine"):
		p.addBonus("its datasheet", 1, 1)
	case oneOf("Astropath"):
		p.OneDie = SmiteTest
	case oneOf("Wyrdvane"):
		p.OneDie = AllTests
	case oneOf("Njal"):
		p.addBonus("its datasheet", 1, 0)
	}
}

// assumePowers takes the chosen options that have a known power's name. Some come in pairs, such as "Protect/Jinx".
func (p *Psyker) assumePowers(selection *battlescribe.Entry) {
	for part := range selection.Walk() {
		for name := range strings.SplitSeq(listNumber.ReplaceAllString(part.Name, ""), "/") {
			if power, known := UsualPower(name); known {
				p.learn(power)
			}
		}
	}
}
