# Sample 40k units to play against. Their names, profiles and prices are our own inventions.
# Copy this file and type in your own from your codex.
format: mystic-40k-units
version: 1
name: Sample Strike Force
sample: yes
units:
  - name: Battle Psyker
    points: 110
    rules: [Independent Character, Psychic Hood]
    profiles:
      - stats: WS5 BS4 S4 T4 W2 I4 A2 Ld9
        save: 3+
        invulnerable: 5+
        guns:
          Sidearm: 12" S4 AP5 Pistol
        melee:
          Rune staff: power weapon
    # A power has a weapon's profile, or "no attack".
    powers:
      Mind Lance: 18" S5 AP3 Assault 3

  - name: Armoured Squad
    points: 180
    # One profile for each way of being armed. Wounds fall on the commonest first, and on a leader last.
    profiles:
      - name: Trooper
        models: 8
        stats: WS4 BS4 S4 T4 W1 I4 A1 Ld8
        save: 3+
        guns:
          Rifle: 24" S4 AP5 Rapid Fire
      - name: Burner
        stats: WS4 BS4 S4 T4 W1 I4 A1 Ld8
        save: 3+
        guns:
          Flamer: Template S4 AP5 Assault 1
      - name: Squad Leader
        leader: yes
        stats: WS4 BS4 S4 T4 W1 I4 A2 Ld9
        save: 3+
        guns:
          Sidearm: 12" S4 AP5 Pistol
        melee:
          Gauntlet: power fist

  - name: Conscripts
    points: 100
    profiles:
      - models: 20
        stats: WS3 BS3 S3 T3 W1 I3 A1 Ld7
        save: 5+
        guns:
          Carbine: 24" S3 AP- Rapid Fire

  - name: Drop Troops
    points: 105
    types: [Jump Infantry]
    rules: [Deep Strike]
    profiles:
      - models: 5
        stats: WS4 BS4 S4 T4 W1 I4 A1 Ld8
        save: 3+
        guns:
          Sidearm: 12" S4 AP5 Pistol
        melee:
          Saw blade: normal

  - name: Siege Walker
    points: 115
    types: [Walker]
    armour: 12 12 10 # front, side, rear
    profiles:
      - stats: WS4 BS4 S6 I4 A2
        guns:
          Heat cannon: 24" S8 AP1 Heavy 1, Melta
        melee:
          Wrecking claw: S10, power weapon

  - name: Troop Carrier
    points: 45
    types: [Vehicle, Transport]
    armour: 11 11 10
    profiles:
      - stats: BS4
        guns:
          Turret gun: 24" S4 AP5 Assault 2, Twin-linked
