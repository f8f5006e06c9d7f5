# A sample codex of powers that do more than one thing, or take more than one model. Every discipline is invented.
format: psykers-codex
version: 1
name: The Tempest Codex
sample: yes

disciplines:
  - name: Iron
    powers:
      - name: Red Haste
        difficulty: 13
        effect: A friendly unit gains (1) Attack.
        resolve: raise
        stat: attacks
        takes: unit
        range: 12
        lasts: turn
      - name: Anvil Skin
        difficulty: 14
        effect: A friend adds (1) to its saves, and gains a 5+ invulnerable save.
        resolve: raise
        stat: save
        lasts: next-turn
        effects:
          - { do: set, to: invulnerable, need: 5 }
      - name: Rust
        difficulty: 14
        effect: An enemy loses (1) Toughness and its Fearless rule.
        resolve: lower
        stat: toughness
        lasts: next-turn
        effects:
          - { do: take, text: Fearless }

  - name: Leech
    powers:
      - name: Sap the Will
        difficulty: 14
        effect: An enemy leader loses (1)D3 leadership, unless it passes a Grit test.
        resolve: lower
        stat: leadership
        grit-test: negates
      - name: Borrowed Years
        difficulty: 15
        effect: An enemy loses (1)D3 wounds, and the psyker regains as many.
        resolve: wounds
        range: 18
        effects:
          - { do: heal, who: caster }
    passives:
      - name: Sated
        effect: The psyker has +1 Sagacity.
        sagacity: 1

  - name: Squall
    powers:
      - name: Hailstones
        difficulty: 15
        effect: An enemy unit loses (1)D6 wounds, or half as many if it passes a Grit test.
        resolve: wounds
        takes: unit
        grit-test: halves
      - name: Thunderclap
        difficulty: 14
        effect: Each enemy within (3)" of the psyker loses a wound.
        takes: area
        effects:
          - { do: deal, dice: 1 }
      - name: Swept Away
        difficulty: 18
        effect: Each model of an enemy unit within (6)" passes a Grit test or is slain.
        takes: each-model
        grit-test: negates
        effects:
          - { do: slay }
