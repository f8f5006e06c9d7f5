format: psykers-codex
version: 1
name: The Lantern Codex
sample: yes

disciplines:
  - name: Ember
    powers:
      - name: Cinder Lance
        difficulty: 16
        effect: A spear of white ash deals (1)D6 wounds to one enemy.
        resolve: wounds
      - name: Smoke Wall
        difficulty: 12
        effect: Place a bank of smoke (4)" long beside the psyker. Nothing sees through it.
        lasts: next-turn

  - name: Tallow
    powers:
      - name: Knit Flesh
        difficulty: 13
        effect: One friend regains (1)D3 lost wounds.
        resolve: heal
      - name: Steady Flame
        difficulty: 12
        effect: One friend gains (2) Grit.
        resolve: raise
        stat: grit
        lasts: game
    passives:
      - name: Slow Burning
        effect: The psyker has +1 Grit.
        grit: 1

  - name: Gloam
    powers:
      - name: Snuff the Mind
        difficulty: 14
        effect: One enemy loses (2) Sagacity.
        resolve: lower
        stat: sagacity
        lasts: next-turn
      - name: Shadow Step
        difficulty: 13
        effect: One friend moves up to (1)D6", through walls and models alike.
        target: friend
    passives:
      - name: Watchful
        effect: The psyker adds 1 to its Deny rolls.
        deny: 1
