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

  - name: Soot Hounds
    type: Beasts
    models: 5
    wounds: 2
    toughness: 4
    leadership: 7
    rules: [Daemon]

  - name: Shrikes
    type: Jump Infantry
    models: 5
    toughness: 4
    leadership: 8
    save: 3+

  - name: Slag Engine
    type: Walker
    hull-points: 3
