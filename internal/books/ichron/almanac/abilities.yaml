# Wargear that rosters often list by name alone. Where a roster gives its text, that must agree.
format: perils-rules
version: 1
edition: 7
abilities:
  - { name: Iron Halo, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Rosarius, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Rune Armour, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Storm Shield, effects: [{ do: set, to: invulnerable, need: 3 }] }
