# The numbers of spring 2018's psykers, for text exports, which give only their names.

# A name also stands for its variants, such as "Sorcerer on Bike", and a Character's is followed by its Wounds.
# The first name that fits wins, so one that is tied to a book, or that begins with another, comes first.
# Attempts are to manifest, and then to deny. Abilities are those in the almanac that bear on its tests.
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
    abilities: Arch-Sorcerer of Tzeentch
  - datasheets: Magnus the Red 18
    attempts: [3, 3]
    smite: {range: 18, damage: D6, stronger: 2D6, stronger-at: 12}
    degrading: [{wounds: 10, bonus: 2}, {wounds: 5, bonus: 1}, {wounds: 1, bonus: 0}]
    abilities: Primarch of the Thousand Sons, Crown of the Crimson King
  - datasheets: Kairos Fateweaver 16, Aetaos'rau'keres 27, Zarakynel 20, Scabeiathrax the Bloated 22
    attempts: [3, 3]
  - datasheets: Eldrad Ulthran 6
    attempts: [3, 2]
    abilities: Runes of the Farseer, Ghosthelm, Spiritlink
  - datasheets: Mortarion 18, Necrosius the Undying 6, Magister Sevrin Loth 6, Inquisitor-Lord Hector Rex 5
    attempts: [2, 3]
  - datasheets: Farseer 5
    attempts: [2, 2]
    abilities: Runes of the Farseer, Ghosthelm
  - datasheets: Chief Librarian Tigurius 4
    attempts: [2, 2]
    abilities: Hood of Hellfire
  - datasheets:
      Lord of Change 16, Swarmlord 12, Maleceptor, Rotigus, Ezekiel 5, Chief Librarian Mephiston 5, Ahazra Redth 5,
      Inquisitor Eisenhorn 5
    attempts: [2, 2]
  - datasheets: Njal Stormcaller 5
    attempts: [2, 2]
    abilities: Lord of Tempests, Psychic Hood, Staff of the Stormcaller
  - datasheets:
      Sorcerer 4, Exalted Sorcerer 5, Typhus 6, Malignant Plaguecaster 4, Great Unclean One, Keeper of Secrets,
      Be'lakor, Librarian 4, Primaris Librarian 5, Rune Priest 4, Primaris Rune Priest 5, Yncarne 9, Shadowseer 5,
      Hive Tyrant 12, Neurothrope 5, Inquisitor Coteaz 5, Wraithseer 12
    attempts: [2, 1]
  - datasheets: Yvraine 5
    attempts: [2, 1]
    abilities: Gyrinx Familiar
  - datasheets: Inquisitor Greyfax 5
    attempts: [1, 2]
  - datasheets: Rubric Marines, Scarab Occult Terminators
    attempts: [1, 1]
    smite: {range: 18, damage: "1", stronger: D3, stronger-at: 11}
  - datasheets:
      Tzaangor Shaman 4, Daemon Prince, Huron Blackheart 5, Malefic Lord 4, Changecaster 4, Fluxmaster,
      Fateskimmer 8, Changeling, Poxbringer, Herald of Slaanesh, Spiritseer 4, Hemlock Wraithfighter, Broodlord 6,
      Tervigon 14, Zoanthropes, Magus 4, Patriarch 6, Primaris Psyker 4, Bonesinger 4, Rogue Psyker Coven
    attempts: [1, 1]
  - datasheets: Horrors, Pink Horrors
    attempts: [1, 1]
    abilities: Magic Made Manifest
  - datasheets: Weirdboy 4
    attempts: [1, 1]
    abilities: Waaagh! Energy
  - datasheets: Warlock
    attempts: [1, 1]
    smite: {range: 9, damage: "1"}
  - datasheets: Astropath 3
    attempts: [1, 1]
    abilities: Telepathic Assault
  - datasheets: Wyrdvane Psykers
    attempts: [1, 1]
    abilities: Choir of Minds
