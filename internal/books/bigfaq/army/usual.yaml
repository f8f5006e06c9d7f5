# The numbers of spring 2018's psykers and powers, for text exports, which give only their names.

# A name also stands for its variants, such as "Sorcerer on Bike", and a Character's is followed by its Wounds.
# The first name that fits wins, so one that is tied to a book, or that begins with another, comes first.
# Attempts and bonuses are to manifest, and then to deny.
psykers:
  - datasheets: Grand Master Voldus 6
    book: Grey Knights
    attempts: [3, 3]
    smite: &rites {range: 12, damage: "1", against-daemons: "3"}
  - datasheets: Lord Kaldor Draigo 7, Librarian 5
    book: Grey Knights
    attempts: [2, 2]
    smite: *rites
  - datasheets: Grand Master 6, Brother-Captain Stern 6
    book: Grey Knights
    attempts: [2, 1]
    smite: *rites
  - datasheets: Castellan Crowe 5
    book: Grey Knights
    attempts: [2, 1]
    smite: {range: 3, damage: D6}
  - datasheets:
      Brother-Captain 6, Brotherhood Champion, Brotherhood Ancient, Chaplain 5, Grey Knight Chaplain 5,
      Doomglaive, Techmarine, Apothecary, Strike Squad, Terminator Squad, Paladin, Purgation, Interceptor,
      Dreadnought, Venerable Dreadnought, Nemesis Dreadknight
    book: Grey Knights
    attempts: [1, 1]
    smite: *rites
  - datasheets: Purifier
    book: Grey Knights
    attempts: [1, 1]
    smite: {range: 3, damage: D6}
  - datasheets: Daemon Prince of Tzeentch 8
    book: Thousand Sons
    attempts: [2, 1]
  - datasheets: Ahriman 5
    attempts: [3, 3]
    bonus: [1, 1]
  - datasheets: Magnus the Red 18
    attempts: [3, 3]
    smite: {range: 18, damage: D6, stronger: 2D6, stronger-at: 12}
    degrading: [{wounds: 10, bonus: 2}, {wounds: 5, bonus: 1}, {wounds: 1, bonus: 0}]
  - datasheets: Kairos Fateweaver 16
    attempts: [3, 3]
  - datasheets: Eldrad Ulthran 6
    attempts: [3, 2]
  - datasheets: Mortarion 18
    attempts: [2, 3]
  - datasheets:
      Farseer 5, Lord of Change 16, Swarmlord 12, Maleceptor, Rotigus, Ezekiel 5, Chief Librarian Tigurius 4,
      Chief Librarian Mephiston 5
    attempts: [2, 2]
  - datasheets: Njal Stormcaller 5
    attempts: [2, 2]
    bonus: [1, 0]
  - datasheets:
      Sorcerer 4, Exalted Sorcerer 5, Typhus 6, Malignant Plaguecaster 4, Great Unclean One, Keeper of Secrets,
      Be'lakor, Librarian 4, Primaris Librarian 5, Rune Priest 4, Primaris Rune Priest 5, Yncarne 9, Shadowseer 5,
      Hive Tyrant 12, Neurothrope 5, Inquisitor Coteaz 5
    attempts: [2, 1]
  - datasheets: Yvraine 5
    attempts: [2, 1]
    bonus: [1, 1]
  - datasheets: Inquisitor Greyfax 5
    attempts: [1, 2]
  - datasheets: Rubric Marines, Scarab Occult Terminators
    attempts: [1, 1]
    smite: {range: 18, damage: "1", stronger: D3, stronger-at: 11}
  - datasheets:
      Tzaangor Shaman 4, Daemon Prince, Huron Blackheart 5, Malefic Lord 4, Changecaster 4, Fluxmaster,
      Fateskimmer 8, Changeling, Poxbringer, Herald of Slaanesh, Spiritseer 4, Hemlock Wraithfighter, Broodlord 6,
      Tervigon 14, Zoanthropes, Magus 4, Patriarch 6, Weirdboy 4, Primaris Psyker 4
    attempts: [1, 1]
  - datasheets: Warlock
    attempts: [1, 1]
    smite: {range: 9, damage: "1"}
  - datasheets: Astropath 3
    attempts: [1, 1]
    one-die: smite
  - datasheets: Wyrdvane Psykers
    attempts: [1, 1]
    one-die: all

# By warp charge. Under 0 are those whose charge differs from book to book.
powers:
  0: Delightful Agonies
  4: Mental Fortitude
  5:
    Infernal Gaze, Flickering Flames, Stream of Corruption, Fleshy Abundance, Plague Wind, Blades of Putrefaction,
    Purge Soul, Astral Aim, Psychic Fortress, Wings of Sanguinius, Will of Asuryan, Ancestors' Grace,
    Psychic Scream, Dominion, Paroxysm
  6:
    Warptime, Gift of Chaos, Diabolic Strength, Weaver of Fates, Miasma of Pestilence, Temporal Manipulation,
    Gaze of Fate, Virulent Blessing, Shrivelling Pox, Cacophonic Choir, Symphony of Pain, Pavane of Slaanesh,
    Phantasmagoria, Putrescent Vitality, Gate of Infinity, Hammerhand, Sanctuary, Veil of Time, Might of Heroes,
    Psychic Scourge, Blood Boil, Shield of Sanguinius, Unleash Rage, The Blood Lance, Mind Worm, Aversion,
    Engulfing Fear, Storm Caller, Tempest's Wrath, Gaze of the Emperor, Psychic Barrier, Nightshroud, Terrify,
    Conceal, Reveal, Embolden, Horrify, Empower, Enervate, Twilight Pathways, Fog of Dreams, Onslaught, Catalyst,
    The Horror, Mind Control, 'Eadbanger
  7:
    Prescience, Tzeentch's Firestorm, Boon of Mutation, Glamour of Tzeentch, Boon of Change, Nurgle's Rot,
    Gift of Contagion, Curse of the Leper, Fury of the Ancients, Quickening, Righteous Repugnance, Trephination,
    Mind Wipe, Jaws of the World Wolf, Terrifying Visions, Psychic Maelstrom, Dominate, Enhance, Drain, Protect,
    Jinx, Quicken, Restrain, Guide, Doom, Fortune, Executioner, Mind War, Mirror of Minds, Veil of Tears,
    Webway Dance, Shards of Light, Mass Hypnosis, Might From Beyond, Warpath, Da Jump
  8:
    Death Hex, Bolt of Change, Infernal Gateway, Treason of Tzeentch, Hysterical Frenzy, Vortex of Doom,
    Null Zone, Gaze of Ynnead, Word of the Phoenix
  9: Doombolt
