format: psykers-table
version: 1
name: Perils of the Warp

doubles: [1, 6]
die: D6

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

explosion:
  sample: yes
  inches: D6
  hurts-on: 4
  wounds: 1

spawn:
  sample: yes
  name: Chaos spawn
  wounds: 3
  text: It lurches 2D6" towards the nearest enemy, and fights with D6 attacks.
