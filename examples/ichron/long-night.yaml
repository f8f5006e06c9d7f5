# A sample of an organiser's own effects. The weather worsens as the game goes on.
format: ichron-weather
version: 1
name: The Long Night (sample)
dice: D6+turn
weather:
  - roll: 2-3
    name: Dusk
    lasts: 2
    effects:
      - { do: modify, to: ballistic-skill, by: -1, except: [Daemons] }
      - { do: modify, to: reserves, by: -1 }

  - roll: 4
    name: Following Wind
    effects:
      - { do: modify, to: move, by: 2, keywords: [First army] }
      - { do: modify, to: move, by: -1, dice: D3, keywords: [Second army] }

  - roll: 5
    name: Thin Air
    effects:
      - { do: modify, to: warp-charge, by: -1 }
      - { do: modify, to: deny, by: 1 }
      - { do: backfire }

  - roll: 6
    name: Red Rain
    effects:
      - { do: modify, to: attacks, by: 1, keywords: [Khorne] }
      - { do: take, text: Psychic Hood }

  - roll: 7-8
    name: Hail of Glass
    effects:
      - { do: attack, dice: D3, strength: 4, keywords: [Beasts] }

  - roll: 9+
    name: Midnight
    roll-again: 2
