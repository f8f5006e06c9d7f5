# What the converter knows about particular units, weapons and items.
#
# A list of names is regular expressions with a comma and a space between them. Each must match whole words of a name
# in lower case.

# These names show what a stat line or a weapon is, where its file does not say.
names:
  mount: \w*horses?, steeds?, wolf, wolves, boars?, cold ones?, nightmares?, pegasus, spiders?, rhinox, dragon, griffon,
    hippogryph, wyvern, manticore, carnosaur, eagle, \w*hawks?, unicorn, stag, tuskgors?, juggernaut, disc
  rider: riders?, knights?, boyz?, boss, princes?, horsem[ae]n
  crew: crew, crewm[ae]n, handlers?, pilot, charioteers?, coachm[ae]n
  swarm: swarms?, nurglings?, snotlings?, spirit hosts?
  # These wizards use none of the common lores.
  own_magic: butcher, slaughtermaster, skrag, liche, hierophant
  # These are bought with a regiment, and are not its champion.
  hidden: fanatics?, assassins?, nasty skulkers?
  # These are listed among the Regiments of Renown, but are kinds of character and not special ones.
  unnamed: dark emissary, truthsayer
  # These have weapon profiles, but are neither a model's own weapon nor magic items.
  unwielded: sword[ -]gnoblars?, scythed wh?eels, ^scythes$, ^impacts$, ^impact hits$, dive bomb, bombing run, ^grind$
  # These say nothing that a conversion needs.
  needless: >-
    ^base price$, ^(?:the )?lore of, ^(?:extra|additional|one extra) (?:crew|handler|steed), ^show spells,
    ^unit strength, ^base size, ^special character$, ^infantry$, ^war machines?$, ^chariots?$, ^monster$,
    ^(?:extra|additional) \w+ (?:choice|slot)s?$, ^weapons?(?: and armou?r)?$, ^equipment$, ^magic$, ^mounts?$,
    ^requires two hands$, ^move.or.fire$, ^thrown weapons?$, ^magic (?:banner|standard)$, ^mounted$, ^ridden monsters?$,
    ^mainstay, ^extra crewm[ae]n$, ^(?:stone throwers?|rock lobbers?|spear chukkas?|bolt throwers?|cannons?)$
  # These rules are an army's, and speak of units other than the one that has them.
  army_wide: undead
  wizard: wizard, shaman, sorcere(?:r|ss), (?:arch)?mage, necromancer, skink priest, liche (?:high )?priest, butcher,
    slaughtermaster, damsel, prophetess, grey seer, spell(?:singer|weaver), slann, vampire (?:count|lord)

  lance: lances?
  spear: spears?, pikes?
  pair: (?:two|2|additional|extra|second|paired)[a-z/ ]* (?:hand ?weapons?|choppas?|blades|swords), brace of pistols
  two_handed: halberds?, great ?(?:weapons?|swords?|axes?|hammers?), flails?, (?:two|2|double)[ -]handed, glaives?
  one_handed: hand ?weapons?, (?:single|one|1)[ -]handed, swords?, axes?, clubs?, maces?, hammers?, daggers?, choppas?,
    morning ?stars?, close combat weapons?
  # These only sound like one of the guns below.
  unlisted: repeater (?:handguns?|pistols?), great bows?, flame cannon, bow of, ogre pistols?, leadbelcher,
    hell?blaster, crossbow[ -]pistols?, harpoon

# Magic levels for when a file has no level option, and its casting dice mislead.
levels:
  - {names: hellebron, level: 0}
  - {names: melkhior, level: 4}

# The ranged weapons for which the rules give a profile. The first that matches is used.
# One that varies takes its range and Strength from the army's own weapon.
guns:
  - title: Grapeshot
    names: grape[ -]?shot
    profile: {strength: 1, random_ap: yes, type: Heavy, shots: 1, area: Template, poisoned: 4}
  - title: Breath weapon
    names: ^(?:\w+ )?breath, breathe?s? (?:fire|weapon), flame cannon
    profile: {strength: 4, ap: 5, type: Assault, shots: 1, area: Template}
    varies: yes
  - title: Stone thrower
    names: stone[ -]?throwers?, catapults?, trebuchets?, rock lobb(?:er|a)s?, grudge ?throwers?, mortars?, scraplauncher
    profile: {min_range: 12, range: 60, strength: 8, ap: 2, type: Ordnance, shots: 1, area: Large Blast, barrage: yes}
    varies: yes
  - title: Bolt thrower
    names: giant[ -]bows?, bolt[ -]?throwers?, spear chukkas?, ballistae?, ^bolts?$
    profile: {range: 48, strength: 6, ap: 2, type: Heavy, shots: 1, area: Blast}
    varies: yes
  - title: Cannon
    names: cann?ons?, cannonballs?
    profile: {strength: 10, ap: 2, type: Ordnance, shots: 1, area: Blast}
    varies: yes
  - title: Repeater crossbow
    names: repeat(?:er|ing) cross[ -]?bows?
    profile: {range: 24, strength: 3, type: Assault, shots: 2}
  - title: Crossbow
    names: cross[ -]?bows?
    profile: {range: 30, strength: 4, type: Heavy, shots: 1}
  - title: Short bow
    names: short[ -]?bows?
    profile: {range: 18, strength: 3, type: Assault, shots: 1}
  - title: Longbow
    names: long[ -]?bows?
    profile: {range: 30, strength: 3, type: Assault, shots: 1}
  - title: Bow
    names: bows?
    profile: {range: 24, strength: 3, type: Assault, shots: 1}
  - title: Sling
    names: slings?
    profile: {range: 18, strength: 3, type: Rapid Fire, shots: 1}
  - title: Throwing axe
    names: throwing[ -]axes?
    profile: {range: 6, strength: 4, type: Assault, shots: 1}
  - title: Javelin or throwing knife
    names: throwing[ -](?:stars?|kni(?:fe|ves)|weapons?|spears?), javelins?
    profile: {range: 6, strength: 3, type: Assault, shots: 1}
  - title: Handgun
    names: hand?[ -]?guns?
    profile: {range: 24, strength: 4, ap: 5, type: Heavy, shots: 1}
  - title: Pistol
    names: pistols?
    profile: {range: 12, strength: 4, ap: 5, type: Pistol, shots: 1}

armour:
  - names: light armou?r
    piece: {name: light armour, place: body, steps: 1}
  - names: (?:heavy|dragon) armou?r
    piece: {name: heavy armour, place: body, steps: 2}
  - names: full plate, plate armou?r, (?:chaos|gromril|blackshard) armou?r
    piece: {name: plate armour, place: body, steps: 3}
  - names: shields?, bucklers?, iron ?fists?
    piece: {name: shield, place: shield, steps: 1}
  - names: barding, barded
    piece: {name: barding, place: barding, steps: 1}

# The common magic items, at their 8th-edition prices. A list needs only their names.
common_items:
  - {name: Biting Blade, points: 10, kind: weapon, text: "-1 to armour saves"}
  - {name: Sword of Striking, points: 15, kind: weapon, text: +1 to hit}
  - {name: Sword of Battle, points: 20, kind: weapon, text: +1 Attack}
  - {name: Sword of Might, points: 20, kind: weapon, text: +1 Strength}
  - {name: Sword of Swift Slaying, points: 25, kind: weapon, text: Always Strikes First}
  - {name: Shrieking Blade, points: 10, kind: weapon, text: Causes Fear}
  - {name: Ogre Blade, points: 40, kind: weapon, text: +2 Strength}
  - {name: Obsidian Blade, points: 50, kind: weapon, text: Ignores armour}
  - {name: Giant Blade, points: 60, kind: weapon, text: +3 Strength}
  - {name: Enchanted Shield, points: 5, kind: armour, save: "+2"}
  - {name: Armour of Destiny, points: 50, kind: armour, save: 5+, text: 4+ ward save}
  - {name: Talisman of Protection, points: 15, text: 6+ ward save}
  - {name: Talisman of Endurance, points: 30, text: 5+ ward save}
  - {name: Talisman of Preservation, points: 45, text: 4+ ward save}
  - {name: Obsidian Trinket, points: 15, text: Magic Resistance (1)}
  - {name: Dispel Scroll, points: 25}
  - {name: Staff of Sorcery, points: 35, text: +1 to dispel}
  - {name: Power Stone, points: 20, text: +2 power dice}
  - {name: War Banner, points: 35, kind: banner, text: +1 to combat result}

# A rule, and one regular expression for how an item's text may give it. The rule takes the expression's groups.
# These count only in a sentence that has no condition attached.
prose:
  Ward save ($1$2$3+): '([2-6]) ?\+\+? ward|ward ?save (?:of )?\(?([2-6]) ?\+|^\+([4-6]) ward'
  Magic Resistance ($1$2): 'magic(?:al)? res?istance ?(?:of )?\(?(\d)|\bmr ?\(?(\d)'
  +$1 to cast$2:
    '\+(\d) (?:bonus )?(?:to|on) (?:all |his |her |their )*(?:attempts to )?cast(?:[a-z ]*( lore of (?:the )?[a-z]+))?'
  +$1 to dispel:
    '\+(\d) (?:bonus )?(?:to|on) (?:all |his |her |their )*(?:(?:each )?attempts? to |cast(?:ing)? and )?dispel'
  +1 dispel die:
    '(?:\+1|one|an|1|adds? a|two|2) (?:extra |additional )?(?:dispel di|dice? (?:in)?to the [\w'' ]*dispel)'
  +1 power die: '(?:\+1|one|an|1) (?:extra |additional )?power di'
  +2 power dice: '(?:\+2|two|2) (?:extra |additional |more )?power di'
  +$1 to combat result: '\+(\d) (?:bonus )?(?:to )?(?:its |the |their )?combat res'
  Wizard Level $1: '(?:\bis|counts as|makes \w+) an? level ([1-4]) wizard'
  Battle Standard Bearer: '^battle standard\b'
  +$1 Wizard Level: '^adds? (\d) (?:wizard|magic) level'
  Rank bonus: '\brank bonus\b'
  Dispel Scroll: '\b(?:as|like) an? dispel scroll\b'
  Always Strikes First: '\balways strikes? first\b'
  Fear: '\b(?:causes? fear|fear special rule|^fear$)\b'
  Terror: '\b(?:causes? terror|terror special rule|^terror$)\b'
  Stupidity: '\bstupidity\b'
  Frenzy: '\bfrenz(?:y|ied)\b'
  Stubborn: '\bstubborn\b'
  Scouts: '^scouts?$'
  Ethereal: '^ethereal$'
  Hatred: '^hatred$'
  Unbreakable: '\bunbreakable\b'
  Regeneration: '\bregenerat(?:ion|es?)\b'
  Killing Blow: '\bkilling blow\b'
  Flaming Attacks: '\bflam+ing attacks?\b'
  Fly: '\b(?:can fly|fly special rule)\b'

# These count anywhere in the text.
any_prose:
  Dispel Scroll: '(?:^|\. )counts as (?:a )?dispel scroll'
  Challenges: 'issu\w+ (?:\w+ ){0,3}challenge'
  Ends the magic phase: 'ends the magic phase|magic phase (?:immediately )?ends'
  Immune to Psychology: '(?:^|, |\b(?:is|are|becomes?|makes [\w ]{1,40}) )immune to psychology'

# A special rule's text that names one of these is seldom giving it.
items_only: [Always Strikes First, Frenzy, Rank bonus, Flaming Attacks]

# These count anywhere in the text of a special rule, though not of an item.
rule_prose:
  Challenges: 'issu\w+ (?:\w+ ){0,3}challenge'
  Always Strikes First: '^[^.]{0,60}\b(?:always strikes? first in|has the always strikes first)'
  Frenzy: '^[^.]{0,60}\b(?:is|are) (?:subject to (?:the rules for )?frenzy|frenzied)'
  Cannot be general: '(?:cannot|may never|may not|can never) be (?:the|your) army(?:''s)? general'
  Battle Standard Bearer: 'treated (?:exactly )?(?:like|as) (?:a|the) battle standard'
  Magical attacks: '(?:count as|are) magic(?:al)? weapons|attacks (?:are|count as) magical'
  Impact Hits: '(?:causes?|inflicts?|does) d\d(?:\+\d)? (?:\w+ ){0,2}impact hits'
  Unbreakable: 'never (?:have to )?takes? (?:a )?break tests?'

# What Spanish files call the commonest weapons, armour and rules.
spanish: {Arma de mano: Hand weapon, Arma a dos manos: Great weapon, Arma de mano adicional: Additional hand weapon,
  Alabarda: Halberd, Lanza: Spear, Pica: Pike, Lanza de caballería: Lance, Mayal: Flail, Arco: Bow, Arco largo: Longbow,
  Arco corto: Short bow, Ballesta: Crossbow, Arcabuz: Handgun, Pistola: Pistol, Honda: Sling, Jabalina: Javelin,
  Armadura ligera: Light armour, Armadura pesada: Heavy armour, Armadura de placas: Full plate armour, Escudo: Shield,
  Barda: Barding, Músico: Musician, Portaestandarte: Standard Bearer, Campeón: Champion, Miedo: Fear, Volar: Fly,
  Furia asesina: Frenzy, Odio: Hatred, Tozudo: Stubborn, Inmune a psicología: Immune to Psychology,
  Inmune a desmoralización: Unbreakable, Hostigadores: Skirmishers, Exploradores: Scouts, Estupidez: Stupidity,
  Golpe letal: Killing Blow, Regeneración: Regeneration, Caballería rápida: Fast Cavalry,
  Objetivo grande: Large Target, Nivel 1: Level 1, Nivel 2: Level 2, Nivel 3: Level 3, Nivel 4: Level 4}

# Names whose meaning files leave out or bury in prose. A player's own grants replace them.
grants:
  Mark of Khorne: Frenzy
  Blood Frenzy: Frenzy
  Ogre Charge: Impact Hits
  Bull Charge: Impact Hits
  Speed of Asuryan: Always Strikes First
  Daemonic Attacks: Magical Attacks
  Cursed Coven: Wizard Level 2
  Deepwood Coven: Wizard Level 2
  Eternal Hatred: Hatred
  Infinite Hatred: Hatred
  A Killer Not a Leader: Cannot be general
  Bruised and Bitter: Cannot be general
  Rune of Spellbreaking: Dispel Scroll
  Spelleater Rune: Dispel Scroll
  Loner: Cannot be general
  Something Wicked This Way Comes: Cannot be general

# The spells that the rules name. No file that we know gives the numbers of the last, so its player must.
named_spells:
  - {name: Comet of Casandora, lore: Lore of Heavens, casting_value: 12, lasts: in play,
     effect: "Mark where it will fall, and settle it by your lore's own words."}
  - {name: Steed of Shadows, lore: Lore of Shadow, casting_value: 4, range: 12}
  - {name: The Hunter's Spear, lore: Lore of Beasts, casting_value: 0, area: blast}

# These are invented, for the sample armies and for whoever asks for them.
sample_spells:
  - {name: Ember Dart, casting_value: 5, range: 24, hits: D6, strength: 4, magic_missile: yes, flaming: yes,
     boosted: [{casting_value: 10, range: 36, hits: 2D6}], sample: yes}
  - {name: Grave Mask, casting_value: 7, range: 12, grants: [Terror],
     effect: "Lasts until the caster's next turn.", sample: yes}
  - {name: Leaden Sky, casting_value: 8, range: 24, grounds_flyers: yes,
     effect: "Lasts until the caster's next turn.", sample: yes}
  - {name: Falling Anvil, casting_value: 12, range: 18, strength: 5, area: blast, ignores_armour: yes,
     ends_magic_phase: yes, sample: yes}
