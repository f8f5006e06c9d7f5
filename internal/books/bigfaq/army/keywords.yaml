# Many catalogues do not mark which keywords are Faction keywords, and some leave out one that another implies.
#
# All the units of one book have its codex keyword, which implies the wider ones. The keywords under it imply both.
factions:
  - keywords: Imperium, Chaos, Aeldari, Tyranids, <Household>, <Questor Allegiance>
  - keywords: Ynnari
    wider: Aeldari
  - keywords: <Mark of Chaos>, Khorne, Nurgle, Slaanesh, Tzeentch
    wider: Chaos
  - codex: Behemoth, Gorgon, Hydra, Jormungandr, Kraken, Kronos, Leviathan
    wider: Tyranids
  - codex: Adeptus Astartes
    wider: Imperium
    keywords:
      <Chapter>, Black Templars, Blood Angels, Blood Ravens, Crimson Fists, Dark Angels, Death Company,
      Deathwatch, Deathwing, Flesh Tearers, Grey Knights, Imperial Fists, Iron Hands, Legion of the Damned,
      Raven Guard, Ravenwing, Salamanders, Space Wolves, Ultramarines, White Scars, Red Scorpions, Minotaurs,
      Astral Claws, Carcharodons
  - codex: Astra Militarum
    wider: Imperium
    keywords:
      <Regiment>, Aeronautica Imperialis, Cadian, Catachan, Death Korps of Krieg, Elysian Drop Troops,
      Militarum Auxilla, Militarum Tempestus, Officio Prefectus, Tallarn, Valhallan, Vostroyan, Mordian,
      Armageddon
  - codex: Adeptus Mechanicus
    wider: Imperium
    keywords: <Forge World>, Cult Mechanicus, Skitarii, Mars, Secutarii
  - codex: Adeptus Ministorum
    wider: Imperium
    keywords: <Order>, Adepta Sororitas
  - codex: Astra Telepathica
    wider: Imperium
    keywords: Scholastica Psykana, Sisters of Silence
  - codex: Inquisition
    wider: Imperium
    keywords: <Ordo>, Ordo Hereticus, Ordo Malleus, Ordo Xenos
  - codex:
      Imperial Knights, Questor Imperialis, Questor Mechanicus, Adeptus Custodes, Adeptus Titanicus,
      Officio Assassinorum
    wider: Imperium
  - codex: Fallen
    wider: Imperium, Chaos
  - codex: Heretic Astartes
    wider: Chaos
    keywords: <Legion>, Alpha Legion, Black Legion, Iron Warriors, Night Lords, Red Corsairs, Word Bearers
  - keywords: World Eaters
    wider: Heretic Astartes, Chaos, Khorne
  - keywords: Death Guard
    wider: Heretic Astartes, Chaos, Nurgle
  - keywords: Emperor's Children
    wider: Heretic Astartes, Chaos, Slaanesh
  - keywords: Thousand Sons
    wider: Heretic Astartes, Chaos, Tzeentch
  - codex: Daemon, Questor Traitoris, Chaos Knights, Titanicus Traitoris, Renegades and Heretics, Dark Mechanicus
    wider: Chaos
  - codex: Asuryani
    wider: Aeldari
    keywords: <Craftworld>, Aspect Warrior, Spirit Host, Warhost, Alaitoc, Biel-Tan, Iyanden, Saim-Hann, Ulthwe
  - codex: Drukhari
    wider: Aeldari
    keywords: <Kabal>, <Wych Cult>, <Haemonculus Coven>, Incubi, Prophets of Flesh, Wych Cult of Strife
  - codex: Harlequins
    wider: Aeldari
    keywords: <Masque>
  - codex: Anhrathe
    wider: Aeldari
    keywords: <Coterie>
  - codex: <Hive Fleet>
    wider: Tyranids
  - codex: Genestealer Cults
    wider: Tyranids
    keywords: <Cult>
  - codex: Necrons
    keywords: <Dynasty>, Canoptek, C'tan Shards, Sautekh, Nihilakh, Maynarkh
  - codex: Ork
    keywords: <Clan>, Goff, Blood Axe, Deathskulls, Evil Sunz, Bad Moons, Snakebites
  - codex: T'au Empire
    keywords: <Sept>, Kroot, Vespid, T'au Sept, Vior'la Sept
  - codex: Unaligned

# The data's slips and short forms, and the keyword meant.
spellings:
  SW: Space Wolves
  Orks: Ork
  Necron: Necrons
  Tyranid: Tyranids
  Harlequin: Harlequins
  Genestealer Cult: Genestealer Cults
  Astra Millitarum: Astra Militarum
  Adeptus Astra Telepathica: Astra Telepathica
  Daemons: Daemon
  Craftworlds: Asuryani

# The game system's own categories, which files of spring 2018 give by id alone.
categories:
  ff36a6f3-19bf-4f48-8956-adacfd28fe74: No Force Org Slot
  848a6ff2-0def-4c72-8433-ff7da70e6bc7: HQ
  5d76b6f5-20ae-4d70-8f59-ade72a2add3a: Troops
  638d74c6-bd97-4de5-b65a-6aaa24e9f4b2: Elites
  c274d0b0-5866-44bc-9810-91c136ae7438: Fast Attack
  abf5fd55-9ac7-4263-8bc1-a9fb0a8fa6a6: Heavy Support
  c888f08a-6cea-4a01-8126-d374a9231554: Lord of War
  d713cda3-5d0f-40d8-b621-69233263ec2a: Fortification
  e888-1504-aa61-95ff: Flyer
  1b66-3f5f-6705-079a: Dedicated Transport
  ef18-746a-369f-43a4: Character
  3d52-fccf-10c0-3fae: Infantry
  1c6f-0311-3eba-3180: Biker
  c8fd-783f-3230-493e: Vehicle
  3b77-decb-d468-6bcc: Monster
  e691-aad7-d21c-1023: Psyker
  6cc4-1b62-8e8a-05cd: Transport
  3117-16d8-fcef-4f56: Fly
  ae09-117e-a6fa-316b: Warlord
  84e2-9fa9-ebe6-1d18: Imperium
  5cf1-acf2-ca3b-c2e5: Chaos
  dbb4-dfd1-04b9-5980: Aeldari
  c7b7-edbc-bc14-6238: Adeptus Astartes
  3263-4233-4344-6228: Astra Militarum
