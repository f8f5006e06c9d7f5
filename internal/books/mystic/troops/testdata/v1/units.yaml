format: mystic-40k-units
version: 1
name: Patrol
units:
  - name: Guards
    points: 120
    types: [Jump Infantry]
    rules: [Stubborn, Psychic Hood]
    notes: [They may re-roll a scatter.]
    profiles:
      - name: Captain
        leader: yes
        stats: WS4 BS4 S4 T4 W1 I4 A2 Ld9
        save: 3+
        invulnerable: 5+
        melee:
          Fist: power fist
      - name: Guard
        models: 4
        stats: 4 4 4 4 1 4 1 8
        save: 3+
        guns:
          Sidearm: 12" S4 AP5 Pistol
        melee:
          Blade: normal
    powers:
      Lash: 12" S4 AP2 Assault D6
      Veil: no attack
    powers_per_turn: 2
  - name: Wagon
    types: [Transport]
    rules: [Open-topped]
    armour: 12 11 10
    profiles:
      - stats: BS3
        guns:
          Mortar: 12-48" S6 AP4 Ordnance Barrage 1
