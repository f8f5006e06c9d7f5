# A sample Fantasy army for a first game. Its units, prices and spells are our own inventions.
format: fantasy-army
version: 1
name: Sample Warband
units:
  - name: Warlord
    category: Lord
    points: 110
    type: Infantry
    stats: M4 WS6 BS4 S4 T4 W3 I5 A4 Ld9
    equipment: [Heavy armour, Shield]
    options: [Sword of Might 20, Talisman of Endurance 30]
    rules: [Challenges]
  - name: Ember Wizard
    category: Lord
    points: 170
    type: Infantry
    stats: M4 WS3 BS4 S3 T4 W3 I3 A1 Ld8
    wizard_level: 3
    spells: [Ember Dart, Grave Mask, Leaden Sky]
    options: [Dispel Scroll 25]
  - name: Halberdiers
    category: Core
    size: 10+
    parts:
      - {name: Halberdier, models: 20, points: 6, type: Infantry, stats: M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7}
      - {name: Sergeant, role: champion, stats: M4 WS3 BS3 S3 T3 W1 I3 A2 Ld7}
    equipment: [Halberd, Light armour]
    options: [Champion 10, Musician 10, Standard Bearer 10]
  - name: Bowmen
    category: Core
    size: 10+
    models: 15
    points: 7
    type: Infantry
    stats: M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7
    equipment: [Longbow]
  - name: Cinder Knights
    category: Special
    size: 5+
    parts:
      - {name: Knight, models: 6, points: 24, type: Cavalry, stats: M4 WS4 BS3 S4 T3 W1 I3 A1 Ld8, equipment: [Lance, Heavy armour, Shield]}
      - {name: Warhorse, role: mount, stats: M8 WS3 BS0 S3 T3 W1 I3 A1 Ld5, equipment: [Barding]}
    options: [Standard Bearer 10]
  - name: Bog Trolls
    category: Special
    size: 3+
    models: 3
    points: 38
    type: Monstrous Infantry
    stats: M6 WS3 BS1 S5 T4 W3 I1 A3 Ld5
    rules: [Regeneration, Flammable, Fear, Stupidity]
  - name: Scythed Chariot
    category: Special
    parts:
      - {name: Chariot, role: chariot, points: 90, stats: "- - - 5 5 3 - - -", save: 4+}
      - {name: Charioteer, role: crew, models: 2, stats: "- 4 3 3 3 1 3 1 8", equipment: [Spear, Light armour]}
      - {name: Horse, role: mount, models: 2, stats: "8 3 - 3 - - 3 1 -"}
    rules: [Impact Hits (D6+1)]
  - name: Ember Shrine
    category: Rare
    points: 90
    type: Infantry
    stats: M4 WS2 BS2 S3 T5 W3 I2 A2 Ld8
    rules: [+2 power dice, Magic Resistance (2)]
  - name: Bronze Cannon
    category: Special
    parts:
      - {name: Cannon, role: war machine, points: 110, stats: "- - - - 7 3 - - -"}
      - {name: Gunner, role: crew, models: 3, stats: M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7}
