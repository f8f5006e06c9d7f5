# A sample army. Its units and powers are our own inventions.
format: ichron-army
version: 1
name: Ashen Host
sample: yes

units:
  - name: Cinder Prince
    type: Flying Monstrous Creature
    wounds: 4
    toughness: 5
    leadership: 9
    save: 3+
    rules: [Daemon]
    mastery: 2
    powers:
      - { name: Pyre Wind, charge: 2 }
      - { name: Molten Hide, charge: 1, blessing: yes }
    weapon-skill: 7
    ballistic-skill: 4
    strength: 6
    initiative: 6
    attacks: 4

  - name: Ash Choir
    type: Infantry
    models: 8
    toughness: 3
    leadership: 7
    rules: [Daemon]
    leader: { name: Cantor, leadership: 8 }
    mastery: 1
    powers:
      - { name: Dirge, charge: 1 }
    weapon-skill: 3
    ballistic-skill: 3
    strength: 3
    initiative: 3
    attacks: 1
    weapons:
      - { name: Ember sling, range: 18, strength: 3, type: Assault 1 }

  - name: Soot Hounds
    type: Beasts
    models: 5
    wounds: 2
    toughness: 4
    leadership: 7
    rules: [Daemon]
    weapon-skill: 4
    ballistic-skill: 0
    strength: 4
    initiative: 4
    attacks: 2

  - name: Shrikes
    type: Jump Infantry
    models: 5
    toughness: 4
    leadership: 8
    save: 3+
    weapon-skill: 4
    ballistic-skill: 4
    strength: 4
    initiative: 4
    attacks: 1
    weapons:
      - { name: Slag pistol, range: 12, strength: 4, ap: 5, type: Pistol }
      - { name: Hooked blade, strength: User, type: Melee }

  - name: Slag Engine
    type: Walker
    hull-points: 3
    weapon-skill: 4
    ballistic-skill: 3
    strength: 6
    initiative: 3
    attacks: 2
    front: 12
    side: 12
    rear: 10
    weapons:
      - { name: Furnace cannon, range: 24, strength: 8, ap: 1, type: "Heavy 1, Melta" }
      - { name: Crusher, strength: x2, ap: 2, type: Melee }
