format: ichron-army
version: 1
name: Giants
units:
  - name: Colossus
    type: Gargantuan Creature
    wounds: 6
    leadership: 10
    mastery: 2
    powers: [{ name: Zap, charge: 1, blessing: yes }]
  - { name: Fortress, type: Vehicle (Super-heavy), hull-points: 9 }
  - { name: Jet, type: Flyer, hull-points: 3, rules: [Supersonic] }
