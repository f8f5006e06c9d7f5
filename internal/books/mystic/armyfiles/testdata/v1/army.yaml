# A sample Fantasy army of 2,000 points. Its units, prices and spells are invented.
format: fantasy-army
version: 1
name: The Host of Saint Aurélie (sample)
units:
  - name: Margravine Éloïse
    category: Lord
    points: 120
    type: Infantry
    stats: 4 6 5 4 4 3 6 4 9 # M WS BS S T W I A Ld
    options: [Full plate armour 10, Sword of Might 20, Talisman of Endurance 30]
    rules: [Stubborn, Issues challenges]
    parts:
      - name: Marsh Griffon
        role: mount
        points: 170
        type: Monster
        stats: 6 5 0 5 5 4 5 4 7
        rules: [Fly, Large Target, Terror]

  - name: Tide Witch
    category: Hero
    points: 65
    stats: 4 3 3 3 3 2 3 1 8
    equipment: [Hand weapon]
    options: [Wizard level 2 35 pts, Dispel Scroll 25]
    spells: [Undertow, Ember Dart]

  - name: Ferry Captain
    category: Hero
    points: 60
    stats: 4 5 5 4 4 2 5 3 8
    equipment: [Great weapon, Pistol]
    options: [Full plate armour 8, Shield 2]
    rules: [Hatred (Trolls)]

  - name: Weir Guard
    category: Core
    models: 30
    size: 10+
    points: 6
    stats: 4 3 3 3 3 1 3 1 7
    equipment: [Halberd, Light armour]
    options: [Musician 10, Standard bearer 10, War Banner 35]
    rules: [Hold the Bank]
    parts:
      - {name: Lock-keeper, role: champion, points: 10, stats: 4 3 3 3 3 1 3 2 7}

  - name: Fowlers
    category: Core
    models: 12
    size: 10+
    points: 9
    stats: 4 3 3 3 3 1 3 1 7
    equipment: [Handgun, Hand weapon]

  - name: Eel Catchers
    category: Core
    models: 25
    size: 20+
    points: 3
    stats: 4 2 3 3 3 1 3 1 5
    equipment: [Sling]
    options: [Spears 0.5 each]
    rules: [Skirmishers]

  - name: Knights of the Heron
    category: Special
    models: 8
    size: 5+
    points: 26
    stats: 4 4 3 4 3 1 4 1 8
    equipment: [Lance, Full plate armour, Shield, Barding]
    options: [Standard bearer 10, Musician 10]
    parts:
      - {name: Courser, role: mount, stats: 8 3 0 3 3 1 3 1 5}

  - name: Bridge Trolls
    category: Special
    models: 6
    size: 3+
    points: 45
    type: Monstrous Infantry
    stats: 6 3 1 5 4 3 1 3 4
    rules: [Regeneration, Flammable, Stupidity, Scaly Skin (5+), Stomp]

  - name: Toll Cannon
    category: Special
    points: 110
    type: War Machine
    stats: T7 W3
    equipment:
      - {name: Cannon, range: 48, strength: 10, text: Multiple Wounds (D6)}
      - Grapeshot
    parts:
      - {name: Gunner, role: crew, models: 3, stats: 4 3 3 3 3 1 3 1 7}

  - name: Reed Chariot
    category: Special
    points: 86.5
    type: Chariot
    stats: S5 T4 W4
    save: 5+
    equipment: [Spears, Bow]
    rules: [Impact Hits (D6)]
    parts:
      - {name: Charioteer, role: crew, models: 2, stats: WS4 BS4 S3 I4 A1 Ld8}
      - {name: Courser, role: mount, models: 2, stats: M8 WS3 S3 I3 A1}

  - name: The Drowned
    category: Rare
    models: 4
    size: 3-6
    points: 55
    stats: 6 3 0 3 3 2 2 3 5
    equipment: [Great weapon]
    rules: [Ethereal, Bound to the River]

  - name: Midge Clouds
    category: Core
    models: 4
    size: 2-10
    points: 25
    type: Swarm
    stats: 6 3 0 2 2 5 4 5 10
    rules: [Unbreakable, Poisoned Attacks]

grants:
  Bound to the River: [Magical attacks, Immune to Psychology, Magic Resistance (1)]

spells:
  - name: Undertow
    sample: yes
    casting value: 8
    range: 18
    hits: 2D6
    strength: 3
    halves speed: yes
    boosted:
      - {casting value: 13, range: 36}
