format: ichron-army
version: 1
name: Coven
units:
  - name: Seer
    type: Infantry (Character)
    wounds: 2
    toughness: 4
    leadership: 9
    save: 3+/5++
    mastery: 2
    powers:
      - { name: Bolt, charge: 1 }
      - { name: Ward, charge: 2, blessing: yes }
  - name: Choir
    type: Infantry
    models: 4
    toughness: 3
    leadership: 7
    save: none
    rules: [Daemon of Nurgle]
    leader: { name: Cantor, leadership: 8 }
    mastery: 1
    powers: [{ name: Hymn, charge: 1, blessing: yes }]
  - { name: Prince, type: Flying Monstrous Creature, wounds: 4, toughness: 5, leadership: 9, save: 5+ }
  - { name: Jumpers, type: Jump Infantry, models: 3, leadership: 3, save: 3+, rules: [Stealth] }
  - { name: Riders, type: Jetbike, models: 2, wounds: 2, save: 5+, rules: [Shrouded] }
  - { name: Hounds, type: Beasts, models: 2 }
  - { name: Skiff, type: "Fast, Skimmer", hull-points: 2 }
  - { name: Tank, type: Vehicle, hull-points: 3 }
  - { name: Kestrel, type: "Flyer, Hover", hull-points: 3 }
