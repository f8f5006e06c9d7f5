format: phenomena-deck
version: 2
name: Coven
mix: Any
rotes:
  - {name: Glance, power: minor, deck: omens}
  - name: Foresee
    power: Major power
    discipline: Divination
    cost: [2 will, +1 Favours]
    text: Ask.
cards:
  - {name: Calm, kind: success, copies: 9}
  - name: Burn
    kind: perils
    copies: 3
    applies: Lose 1 Will and gain 2 soot and ash.
decks:
  - name: Omens
    cards:
      - {name: Crow, kind: Major, copies: 2, applies: regain 1 Endurance}
      - {name: Moth, lasts: 1 hour}
counters:
  - {name: Soot and Ash, start: 1, most: 5}
  - name: Favours
