# The weather of Ichron III. For next week's table, edit a copy: rename, renumber, and move effects between rows.
# A row may have any of boost, miasma, surge, storms and quakes, or none. Each result of the dice needs exactly one row.
format: ichron-weather
version: 1
name: Ichron III, Week 6
dice: D6 # or D3, 2D6, D10 and so on; a row's roll may be 3, 1-2 or 5+

weather:
  - roll: 1
    name: Calm
    text: For one turn, the sky holds its breath.

  - roll: 2
    name: Warp Boost
    text: The veil thins, and what came through it grows more solid.
    boost:
      daemon-save: +1

  - roll: 3
    name: Warp Miasma
    text: A whispering fog hides friend and foe alike.
    miasma:
      gains: [Stealth]
      leadership: -2

  - roll: 4
    name: Warp Surge
    text: Power comes at the lightest call, and so does whatever is listening.
    surge:
      warp-charge: 2D6
      perils-on: any double # or "double 6", or "double 1 or 6"
      re-roll: [manifest, deny]

  - roll: 5
    name: Warp Storms
    text: Squalls from nowhere tear at anything that leaves the ground.
    storms:
      hits-on: 1-2
      affects:
        - Jump Infantry using packs
        - Jet Pack Infantry using packs
        - Jetbikes
        - Skimmers
        - Flyers
        - Swooping creatures

  - roll: 6
    name: Warp Quakes
    text: The land heaves underfoot.
    quakes:
      slows-by: 3 # inches
      down-to: 3
      difficult-is-dangerous: yes
      dangerous-fails-on: 1-2
      affects:
        - Infantry
        - Jump Infantry
        - Jet Pack Infantry
        - Bikes
        - Beasts
        - Cavalry
        - Artillery
        - Monstrous Creatures
        - Gargantuan Creatures
        - Gliding creatures
        - Non-skimmer vehicles
