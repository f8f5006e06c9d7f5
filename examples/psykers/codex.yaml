# A sample codex: every discipline here is invented. Edit a copy to write your own, and remove `sample`.
format: psykers-codex
version: 1
name: The Lantern Codex
sample: yes

# A power's `effect` holds one number in brackets, such as (2) or (1)D6. Leadership raises that number.
#   resolve: wounds, heal, raise or lower. Leave it out, and the effect is shown for the players to carry out.
#   stat:    for raise and lower: attacks, toughness, save, leadership, sagacity, grit and more.
#   target:  enemy, friend, self, any or none.
#   lasts:   turn, next-turn (until its army's next turn begins) or game.
#   range:   in inches.
#   takes:   unit, each-model or area, in place of one model.
#   grit-test: negates or halves.
#   effects: what else it does, such as [{do: heal, who: caster}]. The Tempest Codex has examples.
# A passive may add to sagacity, grit or deny (the Deny roll alone). Its `effect` is shown on the psyker's card.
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
