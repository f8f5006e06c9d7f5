format: psykers-army
version: 1
name: Guard
units:
  - {name: Captain, wounds: 2, leadership: 2, grit: 8, toughness: 4}
  - {name: Ogres, models: 3, wounds: 2, grit: 6}
  - {name: Rats, models: 3, wounds: 1}
