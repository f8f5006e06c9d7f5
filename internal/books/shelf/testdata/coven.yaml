version: 1
name: Coven
units:
  - {name: Tide Witch, category: Hero, points: 65, stats: 4 3 3 3 3 2 3 1 7, wizard_level: 2, lore: Tides}
spells:
  - {name: Ebb, lore: Tides, number: 1, casting_value: 5, lasts: in play}
  - {name: Flow, lore: Tides, number: 2, casting_value: 6, lasts: in play}
  - {name: Spray, lore: Tides, number: 3, casting_value: 7, lasts: in play}
  - {name: Undertow, lore: Tides, number: 4, casting_value: 8, lasts: in play}
  - {name: Riptide, lore: Tides, number: 5, casting_value: 9, lasts: in play}
  - {name: Deluge, lore: Tides, number: 6, casting_value: 10, lasts: in play}
