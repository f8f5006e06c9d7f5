# Abilities that a weapon's profile gives by name alone.
format: perils-rules
version: 1
edition: 8
abilities:
  - name: Plague Weapon
    also: [Plague Weapons]
    effects: [{do: reroll, to: wound, which: ones}]
  - name: Poisoned Weapon
    also: [Poisoned Weapons]
    effects:
      - {do: set, to: wound, need: 4, unless: [Vehicle]}
      - {do: set, to: wound, need: 6, against: [Vehicle]}
