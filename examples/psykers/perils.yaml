# The Perils table of the Psykers homebrew. Edit a copy: play and odds both follow it.
format: psykers-table
version: 1
name: Perils of the Warp

# The doubles that bring Perils, and the die that is then rolled.
doubles: [1, 6]
die: D6

# Each result covers one face, or a run such as 2-3.
# What is under `always` happens first. `passed` or `failed` calls for a Grit test.
# Under each you may write:
#   wounds: 1           the psyker loses wounds or hull points (dice such as D3 work too)
#   leadership: 1       the psyker loses leadership
#   drain: D3           every psyker leader loses leadership
#   forgets: yes        the psyker cannot attempt this power again
#   removed: yes        the psyker is a casualty, and leaves no spawn
#   explodes: yes       see `explosion`
#   invulnerable: 4     the psyker keeps this save for the game
#   text: ...           anything else, for the players to carry out
results:
  - roll: 1
    name: Dragged into the Warp
    failed: {removed: yes, explodes: yes}
  - roll: 2
    name: Mental Purge
    always: {wounds: 1, forgets: yes}
  - roll: 3
    name: Power Drain
    always: {wounds: 1, drain: D3}
  - roll: 4
    name: Psychic Backlash
    always: {wounds: 1, leadership: 1}
  - roll: 5
    name: Empyric Feedback
    failed: {wounds: 1}
  - roll: 6
    name: Warp Surge
    failed: {wounds: 1}
    passed: {invulnerable: 4}

# The chapter describes neither of these, so both are samples. Put in your own and remove `sample`.
# With no `explosion`, the players resolve it themselves.
explosion:
  sample: yes
  inches: D6
  # Each model caught rolls a D6, and on this or more loses this many wounds.
  hurts-on: 4
  wounds: 1

spawn:
  sample: yes
  name: Chaos spawn
  wounds: 3
  text: It lurches 2D6" towards the nearest enemy, and fights with D6 attacks.
