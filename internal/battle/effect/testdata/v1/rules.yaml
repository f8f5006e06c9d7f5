format: perils-rules
version: 1
edition: 8
abilities:
  - name: Leaden Idol
    effects:
      - {do: modify, to: cast, by: -1, who: enemies, within: 12, except: [Daemon]}
powers:
  - name: Marrow Frost
    cost: 7
    target: enemy
    until: next-psychic-phase
    trial: {roll: D6, against: Toughness}
    effects:
      - {do: deal, dice: D3, on: 1+}
      - {do: modify, to: move, by: -2}
