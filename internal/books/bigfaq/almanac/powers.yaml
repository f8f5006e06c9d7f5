# Powers by discipline, who may pick them, and the Stratagems of the Psychic phase.
# A list's own warp charge and range stand. docs/rules.md explains the keys.
format: perils-rules
version: 1
edition: 8
disciplines:
  - {name: Runes of Battle, keywords: [Asuryani, Warlock]}
  - {name: Runes of Battle, keywords: [Asuryani, Spiritseer]}
  - {name: Runes of Battle, keywords: [Asuryani, Hemlock]}
  - {name: Runes of Fate, keywords: [Asuryani, Farseer]}
  - {name: Runes of Fate, keywords: [Eldrad]}
  - {name: Wraithseer, keywords: [Wraithseer]}
  - {name: Phantasmancy, keywords: [Harlequins]}
  - {name: Revenant, keywords: [Yvraine]}
  - {name: Revenant, keywords: [Yncarne]}
  - {name: Dark Hereticus, keywords: [Heretic Astartes]}
  - {name: Tzeentch, keywords: [Tzeentch, Daemon]}
  - {name: Nurgle, keywords: [Nurgle, Daemon]}
  - {name: Slaanesh, keywords: [Slaanesh, Daemon]}
  - {name: Contagion, keywords: [Death Guard]}
  - {name: Renegade and Heretics, keywords: [Renegades and Heretics]}
  - {name: Change, keywords: [Thousand Sons]}
  - {name: Psykana, keywords: [Astra Telepathica]}
  - {name: Psykana, keywords: [Astra Militarum]}
  - {name: Sanguinary, keywords: [Blood Angels]}
  - {name: Interromancy, keywords: [Dark Angels]}
  - {name: Librarius, keywords: [Adeptus Astartes]}
  - {name: Sanctic, keywords: [Grey Knights]}
  - {name: Telethesia, keywords: [Inquisition]}
  - {name: Tempestas, keywords: [Space Wolves]}
  - {name: Power of the Waaagh!, keywords: [Ork]}
  - {name: Broodmind, keywords: [Genestealer Cults]}
  - {name: Hive Mind, keywords: [Tyranids]}
stratagems:
  - {name: Cabalistic Focus, cost: 1, keywords: [Thousand Sons], until: phase,
    effects: [{do: modify, to: cast, by: 2, once: phase}]}
  - {name: The Great Sorcerer, cost: 1, keywords: [Tzeentch], until: phase,
    effects: [{do: modify, to: casts, by: 1}]}
  - {name: Magical Boon, cost: 1, keywords: [Tzeentch, Daemon], until: phase,
    effects: [{do: modify, to: casts, by: 1}]}
  - {name: Mental Focus, cost: 1, keywords: [Grey Knights], until: phase,
    effects: [{do: modify, to: casts, by: 1}]}
  - {name: Power of the Hive Mind, cost: 1, keywords: [Tyranids], until: phase,
    effects: [{do: modify, to: casts, by: 1}]}
  - {name: Unparalleled Mastery, cost: 1, keywords: [Asuryani], until: phase,
    effects: [{do: modify, to: casts, by: 1}]}
  - {name: Seer Council, cost: 1, keywords: [Asuryani], until: phase,
    effects: [{do: modify, to: cast, by: 1}]}
  - {name: Empyric Channelling, cost: 1, keywords: [Adeptus Astartes], except: [Grey Knights], until: phase,
    effects: [{do: modify, to: casts, by: 1}, {do: modify, to: cast, by: 2, once: phase}]}
powers:
  - {name: Conceal, discipline: Runes of Battle, cost: 6, range: 18,
    target: friend, keywords: [Asuryani], except: [Vehicle, Monster], until: next-psychic-phase,
    effects: [{do: modify, to: hit-against, by: -1, only: shooting}]}
  - {name: Reveal, discipline: Runes of Battle, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: grant, text: has no bonus for cover}]}
  - {name: Embolden, discipline: Runes of Battle, cost: 6, range: 18,
    target: friend, keywords: [Asuryani], except: [Vehicle, Monster], until: next-psychic-phase,
    effects: [{do: modify, to: leadership, by: 2}]}
  - {name: Horrify, discipline: Runes of Battle, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: leadership, by: -1}]}
  - {name: Enhance, discipline: Runes of Battle, cost: 7, range: 18,
    target: friend, keywords: [Asuryani], except: [Vehicle, Monster], until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: 1, only: fight}]}
  - {name: Drain, discipline: Runes of Battle, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: -1, only: fight}]}
  - {name: Protect, discipline: Runes of Battle, cost: 7, range: 18,
    target: friend, keywords: [Asuryani], except: [Vehicle, Monster], until: next-psychic-phase,
    effects: [{do: modify, to: save, by: 1}]}
  - {name: Jinx, discipline: Runes of Battle, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: save, by: -1}]}
  - {name: Quicken, discipline: Runes of Battle, cost: 7, range: 18,
    target: friend, keywords: [Asuryani], except: [Vehicle, Monster], until: phase,
    effects: [{do: grant, text: may move again at once}]}
  - {name: Restrain, discipline: Runes of Battle, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: halve, to: move}]}
  - {name: Empower, discipline: Runes of Battle, cost: 6, range: 18,
    target: friend, keywords: [Asuryani], except: [Vehicle, Monster], until: next-psychic-phase,
    effects: [{do: modify, to: wound, by: 1, only: fight}]}
  - {name: Enervate, discipline: Runes of Battle, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: wound, by: -1, only: fight}]}

  - {name: Guide, discipline: Runes of Fate, cost: 7, range: 24,
    target: friend, keywords: [Asuryani], until: next-psychic-phase,
    effects: [{do: reroll, to: hit, which: failed, only: shooting}]}
  - {name: Doom, discipline: Runes of Fate, cost: 7, range: 24, target: enemy, until: next-psychic-phase,
    effects: [{do: reroll, to: wound-against, which: failed}]}
  - {name: Fortune, discipline: Runes of Fate, cost: 7, range: 24,
    target: friend, keywords: [Asuryani], until: next-psychic-phase,
    effects: [{do: ignore, need: 5}]}
  - {name: Executioner, discipline: Runes of Fate, cost: 7, range: 18, target: enemy,
    effects: [{do: deal, dice: D3}, {do: deal, dice: D3, only: slain}]}
  - {name: Will of Asuryan, discipline: Runes of Fate, cost: 5, range: 6, until: next-psychic-phase,
    effects: [
      {do: modify, to: deny, by: 1},
      {do: grant, text: passes Morale tests, who: friends, within: 6, keywords: [Asuryani]}]}
  - {name: Mind War, discipline: Runes of Fate, cost: 7, range: 18, target: enemy, keywords: [Character],
    trial: {roll: D6, against: leadership, contest: true},
    effects: [{do: deal}]}

  - {name: Enliven, discipline: Wraithseer, cost: 6, range: 12,
    target: friend, keywords: [Asuryani], until: next-psychic-phase,
    effects: [{do: grant, text: rolls an extra die to Advance or charge and drops the lowest}]}
  - {name: Foreboding, discipline: Wraithseer, cost: 8, range: 6, until: next-psychic-phase,
    effects: [{do: modify, to: leadership, by: -1, who: enemies, within: 6}]}
  - {name: Deliverance, discipline: Wraithseer, cost: 7, range: 12,
    target: friend, keywords: [Asuryani], until: next-psychic-phase,
    effects: [{do: ignore, need: 6}]}

  - {name: Twilight Pathways, discipline: Phantasmancy, cost: 6, range: 3,
    target: friend, keywords: [Harlequins], until: phase,
    effects: [{do: grant, text: may move again at once}]}
  - {name: Fog of Dreams, discipline: Phantasmancy, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: grant, text: -1 to hit Harlequins Infantry}]}
  - {name: Mirror of Minds, discipline: Phantasmancy, cost: 7, range: 24, target: enemy,
    trial: {roll: D6+1, contest: true, again: true},
    effects: [{do: deal, dice: 1, on: 1+}]}
  - {name: Veil of Tears, discipline: Phantasmancy, cost: 7, range: 18,
    target: friend, keywords: [Harlequins, Infantry], until: next-psychic-phase,
    effects: [{do: modify, to: hit-against, by: -1}]}
  - {name: Webway Dance, discipline: Phantasmancy, cost: 7, range: 6, until: next-psychic-phase,
    effects: [{do: ignore, need: 6, who: friends, within: 6, keywords: [Harlequins]}]}
  - {name: Shards of Light, discipline: Phantasmancy, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: deal, dice: D3}, {do: modify, to: leadership, by: -1}]}

  - {name: Gaze of Ynnead, discipline: Revenant, cost: 8, range: 18, target: enemy,
    trial: {roll: D6},
    effects: [{do: deal, dice: 1, on: 1}, {do: deal, dice: D3, on: 2-5}, {do: deal, dice: D6, on: 6}]}
  - {name: Ancestors' Grace, discipline: Revenant, cost: 5, range: 18,
    target: friend, keywords: [Ynnari], until: next-psychic-phase,
    effects: [{do: reroll, to: hit, which: ones}]}
  - {name: Word of the Phoenix, discipline: Revenant, cost: 8, range: 18,
    target: friend, keywords: [Ynnari], until: phase,
    effects: [{do: grant, text: makes a Soulburst action}]}

  - {name: Infernal Gaze, discipline: Dark Hereticus, cost: 5, range: 18, target: enemy,
    trial: {roll: 3D6, count: dice, need: 4},
    effects: [{do: deal}]}
  - {name: Prescience, discipline: Dark Hereticus, cost: 7, range: 18,
    target: friend, keywords: [Heretic Astartes], until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: 1}]}
  - {name: Warptime, discipline: Dark Hereticus, cost: 6, range: 3,
    target: friend, keywords: [Heretic Astartes], until: phase,
    effects: [{do: grant, text: may move again at once}]}
  - {name: Death Hex, discipline: Dark Hereticus, cost: 8, range: 12, target: enemy, until: next-psychic-phase,
    effects: [{do: set, to: invulnerable}]}
  - {name: Gift of Chaos, discipline: Dark Hereticus, cost: 6, range: 6, target: enemy,
    trial: {roll: D6, against: toughness},
    effects: [{do: deal, dice: D3+3, on: 1+}, {do: remind, text: a slain Character may become a Chaos Spawn}]}
  - {name: Diabolic Strength, discipline: Dark Hereticus, cost: 6, range: 12,
    target: friend, keywords: [Heretic Astartes], until: next-psychic-phase,
    effects: [{do: modify, to: strength, by: 2}, {do: modify, to: attacks, by: 1}]}
  - {name: Weaver of Fates, discipline: Dark Hereticus, cost: 6, range: 18,
    target: friend, keywords: [Tzeentch], until: next-psychic-phase,
    effects: [{do: modify, to: invulnerable, by: 1}]}
  - {name: Delightful Agonies, discipline: Dark Hereticus, cost: 6, range: 18,
    target: friend, keywords: [Slaanesh], until: next-psychic-phase,
    effects: [{do: ignore, need: 5}]}

  - {name: Boon of Change, discipline: Tzeentch, cost: 7, range: 18,
    target: friend, keywords: [Tzeentch, Daemon], until: next-psychic-phase,
    trial: {roll: D3},
    effects: [
      {do: modify, to: attacks, by: 1, on: 1},
      {do: modify, to: strength, by: 1, on: 2},
      {do: modify, to: toughness, by: 1, on: 3}]}
  - {name: Bolt of Change, discipline: Tzeentch, cost: 8, range: 18, target: enemy,
    effects: [{do: deal, dice: D3}, {do: remind, text: a slain Character may become a Chaos Spawn}]}
  - {name: Gaze of Fate, discipline: Tzeentch, cost: 6, until: turn,
    effects: [{do: grant, text: its army may re-roll one roll}]}
  - {name: Flickering Flames, discipline: Tzeentch, cost: 5, range: 18,
    target: friend, keywords: [Tzeentch, Daemon], until: next-psychic-phase,
    effects: [{do: modify, to: wound, by: 1, only: shooting}]}
  - {name: Infernal Gateway, discipline: Tzeentch, cost: 8, range: 12, target: units,
    effects: [{do: deal, dice: D3, total: 1-11}, {do: deal, dice: D6, total: 12+}]}
  - {name: Treason of Tzeentch, discipline: Tzeentch, cost: 8, range: 18,
    target: enemy, keywords: [Character], until: turn,
    trial: {roll: 2D6, against: leadership},
    effects: [{do: grant, text: fights for the enemy, on: 1+}]}

  - {name: Stream of Corruption, discipline: Nurgle, cost: 5, range: 7, target: enemy,
    effects: [{do: deal, dice: D3, models: 1-9}, {do: deal, dice: D6, models: 10+}]}
  - {name: Virulent Blessing, discipline: Nurgle, cost: 6, range: 18,
    target: friend, keywords: [Nurgle, Daemon], until: next-psychic-phase,
    effects: [{do: modify, to: wound, by: 1, only: fight}, {do: double, to: weapon-damage, on-wound: 7+, only: fight}]}
  - {name: Fleshy Abundance, discipline: Nurgle, cost: 5, range: 18, target: friend, keywords: [Nurgle, Daemon],
    effects: [{do: heal, dice: D3}]}
  - {name: Nurgle's Rot, discipline: Nurgle, cost: 7, range: 7, target: units, except: [Nurgle],
    trial: {roll: D6},
    effects: [{do: deal, dice: D3, on: 4+}]}
  - {name: Shrivelling Pox, discipline: Nurgle, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: toughness, by: -1}]}

  - {name: Cacophonic Choir, discipline: Slaanesh, cost: 6, range: 18, target: enemy,
    trial: {roll: 2D6, against: leadership, bonus: 2},
    effects: [{do: deal}]}
  - {name: Symphony of Pain, discipline: Slaanesh, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: -1}]}
  - {name: Hysterical Frenzy, discipline: Slaanesh, cost: 8, range: 18,
    target: friend, keywords: [Slaanesh, Daemon], until: phase,
    effects: [{do: grant, text: may fight at once}]}
  - {name: Delightful Agonies, discipline: Slaanesh, cost: 5, range: 18,
    target: friend, keywords: [Slaanesh, Daemon], until: next-psychic-phase,
    effects: [{do: ignore, need: 6}]}
  - {name: Pavane of Slaanesh, discipline: Slaanesh, cost: 6, range: 18, target: enemy,
    trial: {roll: D6, count: models, need: 6},
    effects: [{do: deal}]}
  - {name: Phantasmagoria, discipline: Slaanesh, cost: 6, range: 12, until: next-psychic-phase,
    effects: [{do: modify, to: leadership, by: -1, who: enemies, within: 12}]}

  - {name: Miasma of Pestilence, discipline: Contagion, cost: 6, range: 18,
    target: friend, keywords: [Nurgle], until: next-psychic-phase,
    effects: [{do: modify, to: hit-against, by: -1}]}
  - {name: Plague Wind, discipline: Contagion, cost: 5, range: 18, target: enemy,
    trial: {roll: D6, count: models, need: 6},
    effects: [{do: deal}]}
  - {name: Gift of Contagion, discipline: Contagion, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    trial: {roll: D3},
    effects: [
      {do: modify, to: attacks, by: -1, on: 1},
      {do: modify, to: strength, by: -1, on: 2},
      {do: modify, to: toughness, by: -1, on: 3}]}
  - {name: Blades of Putrefaction, discipline: Contagion, cost: 5, range: 18,
    target: friend, keywords: [Death Guard], until: next-psychic-phase,
    effects: [
      {do: modify, to: wound, by: 1, only: fight},
      {do: deal, dice: 1, on-wound: 7+, only: fight, if: it strikes with plague weapons}]}
  - {name: Putrescent Vitality, discipline: Contagion, cost: 6, range: 18,
    target: friend, keywords: [Death Guard, Infantry], until: next-psychic-phase,
    effects: [{do: modify, to: strength, by: 1}, {do: modify, to: toughness, by: 1}]}
  - {name: Curse of the Leper, discipline: Contagion, cost: 7, range: 14, target: enemy,
    trial: {roll: 7D6, count: dice, against: toughness},
    effects: [{do: deal}]}

  - {name: Warp Flux, discipline: Renegade and Heretics, cost: 7, range: 12, target: enemy,
    effects: [{do: deal, dice: D3, except: [Vehicle]}, {do: deal, dice: D6, keywords: [Vehicle]}]}
  - {name: Creeping Terror, discipline: Renegade and Heretics, cost: 7, range: 12, target: enemy, until: turn,
    effects: [{do: modify, to: leadership, by: -1, dice: D3}]}
  - {name: Unnatural Vigour, discipline: Renegade and Heretics, cost: 10, range: 6,
    target: units, keywords: [Renegades and Heretics, Infantry], until: turn,
    effects: [
      {do: reroll, to: charge, which: failed},
      {do: reroll, to: hit, which: failed, only: fight},
      {do: reroll, to: wound, which: failed, only: fight},
      {do: remind, text: takes D3 mortal wounds before Morale}]}

  - {name: Tzeentch's Firestorm, discipline: Change, cost: 7, range: 18, target: enemy,
    trial: {roll: 9D6, count: dice, need: 6},
    effects: [{do: deal}]}
  - {name: Boon of Mutation, discipline: Change, cost: 7, range: 3,
    target: friend, keywords: [Thousand Sons, Character], except: [Daemon], until: battle,
    effects: [{do: remind, text: roll 2D6 on the Boon of Tzeentch chart}]}
  - {name: Glamour of Tzeentch, discipline: Change, cost: 7, range: 12,
    target: friend, keywords: [Thousand Sons], until: next-psychic-phase,
    effects: [{do: modify, to: hit-against, by: -1}]}
  - {name: Doombolt, discipline: Change, cost: 9, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: deal, dice: D3}, {do: halve, to: move}, {do: grant, text: cannot Advance}]}
  - {name: Temporal Manipulation, discipline: Change, cost: 6, range: 12, target: friend, keywords: [Thousand Sons],
    effects: [{do: heal, dice: D3}]}

  - {name: Terrifying Visions, discipline: Psykana, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: leadership, by: -2}]}
  - {name: Gaze of the Emperor, discipline: Psykana, cost: 6, target: units,
    trial: {roll: D6, count: crossed, need: 4},
    effects: [{do: deal}]}
  - {name: Psychic Barrier, discipline: Psykana, cost: 6, range: 12,
    target: friend, keywords: [Astra Militarum], until: next-psychic-phase,
    effects: [{do: modify, to: save, by: 1}]}
  - {name: Nightshroud, discipline: Psykana, cost: 6, range: 12,
    target: friend, keywords: [Astra Militarum], until: next-psychic-phase,
    effects: [{do: modify, to: hit-against, by: -1, only: shooting}]}
  - {name: Mental Fortitude, discipline: Psykana, cost: 4, range: 12,
    target: friend, keywords: [Astra Militarum], until: next-psychic-phase,
    effects: [{do: grant, text: passes Morale tests}]}
  - {name: Psychic Maelstrom, discipline: Psykana, cost: 7, range: 18, target: enemy,
    trial: {roll: D6, again: true, harder: 1},
    effects: [{do: deal, dice: 1, on: 2+}]}

  - {name: Blood Boil, discipline: Sanguinary, cost: 6, range: 6, target: enemy,
    trial: {roll: 2D6, against: toughness},
    effects: [
      {do: deal, dice: D3, on: 1+},
      {do: remind, text: it is 3 wounds if the roll is over double its Toughness}]}
  - {name: Shield of Sanguinius, discipline: Sanguinary, cost: 6, range: 12,
    target: friend, keywords: [Blood Angels], until: next-psychic-phase,
    effects: [{do: set, to: invulnerable, need: 5}]}
  - {name: Unleash Rage, discipline: Sanguinary, cost: 6, range: 12,
    target: friend, keywords: [Blood Angels], until: next-psychic-phase,
    effects: [{do: modify, to: attacks, by: 1}]}
  - {name: Quickening, discipline: Sanguinary, cost: 7, until: next-psychic-phase,
    effects: [
      {do: modify, to: advance, by: 3},
      {do: modify, to: charge, by: 3},
      {do: grant, text: makes D3 extra attacks}]}
  - {name: Wings of Sanguinius, discipline: Sanguinary, cost: 5, until: next-psychic-phase,
    effects: [
      {do: grant, text: may move again at once},
      {do: set, to: move, need: 12},
      {do: grant, text: has Fly},
      {do: reroll, to: charge, which: failed}]}
  - {name: The Blood Lance, discipline: Sanguinary, cost: 6, range: 12, target: units,
    trial: {roll: D6, count: crossed, need: 5},
    effects: [{do: deal}]}

  - {name: Mind Worm, discipline: Interromancy, cost: 6, range: 12, target: enemy, until: turn,
    effects: [{do: deal, dice: 1}, {do: grant, text: fights last}]}
  - {name: Aversion, discipline: Interromancy, cost: 6, range: 24, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: -1}]}
  - {name: Righteous Repugnance, discipline: Interromancy, cost: 7, range: 12,
    target: friend, keywords: [Adeptus Astartes], until: next-psychic-phase,
    effects: [{do: reroll, to: hit, which: failed, only: fight}, {do: reroll, to: wound, which: failed, only: fight}]}
  - {name: Trephination, discipline: Interromancy, cost: 7, range: 18, target: enemy,
    trial: {roll: 2D6, against: leadership, bonus: 2},
    effects: [{do: deal}]}
  - {name: Engulfing Fear, discipline: Interromancy, cost: 6, until: next-psychic-phase,
    effects: [{do: grant, text: takes Morale on the higher of two dice, who: enemies, within: 6}]}
  - {name: Mind Wipe, discipline: Interromancy, cost: 7, range: 18, target: enemy, until: battle,
    trial: {roll: D6, against: leadership, contest: true},
    effects: [
      {do: modify, to: leadership, by: -1, on: 1+},
      {do: modify, to: weapon-skill, by: -1, on: 1+},
      {do: modify, to: ballistic-skill, by: -1, on: 1+}]}

  - {name: Veil of Time, discipline: Librarius, cost: 6, range: 18,
    target: friend, keywords: [Adeptus Astartes], until: next-psychic-phase,
    effects: [
      {do: reroll, to: charge, which: whole},
      {do: reroll, to: advance, which: whole},
      {do: grant, text: fights first}]}
  - {name: Might of Heroes, discipline: Librarius, cost: 6, range: 12,
    target: friend, keywords: [Adeptus Astartes], until: next-psychic-phase,
    effects: [{do: modify, to: strength, by: 1}, {do: modify, to: toughness, by: 1}, {do: modify, to: attacks, by: 1}]}
  - {name: Psychic Scourge, discipline: Librarius, cost: 6, range: 18, target: enemy,
    trial: {roll: D6+1, against: leadership, contest: true},
    effects: [{do: deal, dice: 1, on: 1}, {do: deal, dice: D3, on: 2+}]}
  - {name: Fury of the Ancients, discipline: Librarius, cost: 7, target: enemy-units,
    effects: [{do: deal, dice: 1}]}
  - {name: Psychic Fortress, discipline: Librarius, cost: 5, range: 18,
    target: friend, keywords: [Adeptus Astartes], until: next-psychic-phase,
    effects: [{do: grant, text: passes Morale tests}, {do: ignore, need: 4, only: psychic}]}
  - {name: Null Zone, discipline: Librarius, cost: 8, until: next-psychic-phase,
    effects: [{do: set, to: invulnerable, who: enemies, within: 6}, {do: halve, to: cast, who: enemies, within: 6}]}

  - {name: Purge Soul, discipline: Sanctic, cost: 5, range: 12, target: enemy,
    trial: {roll: D6, against: leadership, contest: true},
    effects: [{do: deal}]}
  - {name: Gate of Infinity, discipline: Sanctic, cost: 6, range: 12,
    target: friend, keywords: [Grey Knights], until: phase,
    effects: [{do: grant, text: is set up again over 9" from the enemy}]}
  - {name: Hammerhand, discipline: Sanctic, cost: 6, range: 12,
    target: friend, keywords: [Grey Knights], until: next-psychic-phase,
    effects: [{do: modify, to: wound, by: 1, only: fight}]}
  - {name: Sanctuary, discipline: Sanctic, cost: 6, range: 12,
    target: friend, keywords: [Grey Knights], until: next-psychic-phase,
    effects: [{do: modify, to: invulnerable, by: 1}]}
  - {name: Astral Aim, discipline: Sanctic, cost: 5, range: 18,
    target: friend, keywords: [Grey Knights], until: next-psychic-phase,
    effects: [{do: grant, text: ignores cover}, {do: grant, text: needs no line of sight}]}
  - {name: Vortex of Doom, discipline: Sanctic, cost: 8, range: 12, target: units,
    effects: [{do: deal, dice: D3, total: 1-11}, {do: deal, dice: D6, total: 12+}]}

  - {name: Terrify, discipline: Telethesia, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: leadership, by: -1}, {do: grant, text: cannot fire Overwatch}]}
  - {name: Dominate, discipline: Telethesia, cost: 7, range: 18, target: enemy, keywords: [Character], until: phase,
    effects: [{do: grant, text: makes one attack for the enemy}]}

  - {name: Storm Caller, discipline: Tempestas, cost: 6, range: 6, until: next-psychic-phase,
    effects: [{do: grant, text: is in cover, who: friends, within: 6, keywords: [Space Wolves]}]}
  - {name: Tempest's Wrath, discipline: Tempestas, cost: 6, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: -1}]}
  - {name: Jaws of the World Wolf, discipline: Tempestas, cost: 7, range: 18, target: enemy, except: [Vehicle],
    trial: {roll: 2D6, against: move},
    effects: [{do: deal}]}

  - {name: "'Eadbanger", discipline: Power of the Waaagh!, cost: 6, range: 9, target: enemy,
    trial: {roll: D6, against: toughness},
    effects: [{do: slay, on: 1+}]}
  - {name: Warpath, discipline: Power of the Waaagh!, cost: 7, range: 6,
    target: friend, keywords: [Ork], until: next-psychic-phase,
    effects: [{do: modify, to: attacks, by: 1}]}
  - {name: Da Jump, discipline: Power of the Waaagh!, cost: 7, range: 6,
    target: friend, keywords: [Ork, Infantry], until: phase,
    effects: [{do: grant, text: is set up again over 9" from the enemy}]}

  - {name: Mass Hypnosis, discipline: Broodmind, cost: 7, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: -1}, {do: grant, text: fights last}, {do: grant, text: cannot fire Overwatch}]}
  - {name: Mind Control, discipline: Broodmind, cost: 6, range: 12, target: enemy, until: phase,
    trial: {roll: 3D6+1, against: leadership},
    effects: [{do: grant, text: one model attacks for the enemy, on: 1+}]}
  - {name: Might From Beyond, discipline: Broodmind, cost: 7, range: 18,
    target: friend, keywords: [Genestealer Cults, Infantry], until: next-psychic-phase,
    effects: [{do: modify, to: strength, by: 1}, {do: modify, to: attacks, by: 1}]}

  - {name: Onslaught, discipline: Hive Mind, cost: 6, range: 18, target: friend, keywords: [Tyranids], until: turn,
    effects: [{do: grant, text: may Advance and still shoot and charge}]}
  - {name: Catalyst, discipline: Hive Mind, cost: 6, range: 18,
    target: friend, keywords: [Tyranids], until: next-psychic-phase,
    effects: [{do: ignore, need: 5}]}
  - {name: The Horror, discipline: Hive Mind, cost: 6, range: 24, target: enemy, until: next-psychic-phase,
    effects: [{do: modify, to: hit, by: -1}, {do: modify, to: leadership, by: -1}]}
  - {name: Psychic Scream, discipline: Hive Mind, cost: 5, range: 18, target: enemy,
    effects: [{do: deal, dice: D3}, {do: remind, text: a psyker loses a random power if 2D6 beats its Leadership}]}
  - {name: Dominion, discipline: Hive Mind, cost: 5, range: 36,
    target: friend, keywords: [Tyranids], until: next-psychic-phase,
    effects: [{do: grant, text: passes Morale tests}, {do: grant, text: ignores Instinctive Behaviour}]}
  - {name: Paroxysm, discipline: Hive Mind, cost: 5, range: 18, target: enemy, until: next-psychic-phase,
    effects: [{do: grant, text: fights last}]}

  # Later books' powers, which lists bring with their own warp charge.
  - {name: Living Lightning, cost: 6, range: 18, target: enemy-units,
    effects: [{do: deal, dice: D3}, {do: remind, text: it leaps on only from a unit that it destroys}]}
  - {name: Fury of the Wolf Spirits, cost: 7, until: next-psychic-phase,
    effects: [{do: grant, text: fights with the spirit wolves as a weapon}]}
  - {name: Psychic Stimulus, cost: 6, range: 18,
    target: friend, keywords: [Genestealer Cults], until: next-psychic-phase,
    effects: [{do: grant, text: may Advance and still charge}, {do: grant, text: fights first}]}
  - {name: Seeded Strategy, cost: 6, range: 24, target: friend, until: turn,
    effects: [{do: grant, text: may Fall Back and still shoot and charge}]}

  # The sample armies' powers, which are invented.
  - {name: Foreseen Blow, target: friend, until: next-psychic-phase, effects: [{do: modify, to: hit, by: 1}]}
  - {name: Glass Lance, target: enemy, effects: [{do: deal, dice: D3}]}
  - {name: Open the Door, target: units, effects: [{do: deal, dice: D3}]}
  - {name: Unpick the Ward, target: enemy, until: next-psychic-phase, effects: [{do: set, to: invulnerable}]}
  - {name: Stolen Hour, target: friend, until: phase, effects: [{do: grant, text: may move again at once}]}
  - {name: Long Stride, target: friend, until: phase, effects: [{do: grant, text: is set up again elsewhere}]}
  - {name: Borrowed Courage, target: friend, until: turn, effects: [{do: grant, text: passes its next Morale test}]}
  - {name: Silver Bulwark, also: [Threadbare Fate], target: friend, until: next-psychic-phase,
    effects: [{do: modify, to: invulnerable, by: 1}]}
  - {name: Grey Mist, also: [Veil of Cinders], target: friend, until: next-psychic-phase,
    effects: [{do: modify, to: hit-against, by: -1, only: shooting}]}
  - {name: Laughing Fire, target: friend, keywords: [Daemon], until: turn,
    effects: [{do: modify, to: wound, by: 1, only: shooting}]}
  - {name: Weighted Hand, target: friend, until: next-psychic-phase,
    effects: [{do: modify, to: wound, by: 1, only: fight}]}
