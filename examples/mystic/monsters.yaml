# More sample 40k units, for the rules that the strike force does not meet. All are our own inventions.
format: mystic-40k-units
version: 1
name: Sample Monsters
sample: yes
units:
  - name: Hive Beast
    points: 180
    types: [Monstrous Creature]
    rules: [Fearless, Shadow in the Warp]
    profiles:
      - stats: WS6 BS3 S6 T6 W4 I5 A3 Ld10
        save: 3+
        guns:
          Spore lobber: 36" S5 AP5 Assault 1, Large Blast, Pinning

  - name: Clawed Brood
    points: 150
    rules: [Fleet, Infiltrate]
    profiles:
      - models: 10
        stats: WS5 BS0 S4 T4 W1 I6 A2 Ld9
        save: 5+
        melee:
          Claws: rending

  - name: Burning Idol
    points: 160
    types: [Monstrous Creature]
    rules: [Fearless, Immune to flames]
    profiles:
      - stats: WS9 BS5 S6 T6 W4 I6 A4 Ld10
        save: 3+
        invulnerable: 4+

  - name: Blight Bearers
    points: 140
    rules: [Fearless, Feel No Pain, Eternal Warrior, Slow & Purposeful, Instrument]
    profiles:
      - models: 9
        stats: WS3 BS0 S4 T5 W1 I2 A1 Ld10
        invulnerable: 5+
        melee:
          Rusted blade: poisoned (4+)

  - name: Sky Riders
    points: 100
    types: [Jetbike]
    profiles:
      - models: 4
        stats: WS3 BS3 S3 T4 W1 I4 A1 Ld8
        save: 3+
        guns:
          Shard guns: 12" S4 AP5 Assault 2, Twin-linked
