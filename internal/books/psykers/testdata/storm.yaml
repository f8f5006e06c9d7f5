format: psykers-army
version: 1
name: Storm Callers
units:
  - {name: Caller, wounds: 4, leadership: 2, psyker: 3, disciplines: [Iron, Leech, Squall], sagacity: 6, grit: 7}
  - {name: Thralls, models: 3, wounds: 1, attacks: 2, toughness: 3, save: 5}
