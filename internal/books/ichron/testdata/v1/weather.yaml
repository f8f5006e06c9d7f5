format: ichron-weather
version: 1
name: The Sundering
text: The storms have met above the hive, and the worst of them are the rarest.
dice: 2D6

weather:
  - roll: 2-3
    name: Eye of the Storm
    text: Nothing stirs. Nothing answers.
    boost:
      daemon-save: -1
    surge:
      warp-charge: D3
      harness-on: 5+

  - roll: 4-6
    name: Ash Fall
    miasma:
      affects: [Infantry, Beasts, Artillery]
      gains: [Shrouded]
    storms:
      affects: [Flyers, Swooping creatures]
      hits-on: 1

  - roll: 7
    name: Lull

  - roll: 8-10
    name: Tremors
    quakes:
      affects: [Infantry, Walkers, Ground vehicles]
      slows-by: 2
      down-to: 4

  - roll: 11+
    name: The Veil Tears
    boost:
      daemon-save: +2
    miasma:
      leadership: -1
    surge:
      warp-charge: 3D6
      harness-on: 3+
      perils-on: double 1 or 6
