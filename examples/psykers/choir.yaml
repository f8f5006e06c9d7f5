# A sample army for codex.yaml. The chapter gives no profiles, so every number here is invented.
format: psykers-army
version: 1
name: Ashen Choir
sample: yes

units:
  # A model with `leadership` is a leader. `psyker: 2` knows two disciplines.
  - name: Magister
    wounds: 4
    leadership: 4
    psyker: 2
    disciplines: [Ember, Gloam]
    sagacity: 8
    grit: 7

  # Several psykers in one unit are a coven. `members` are further models, like the unit except where they say.
  - name: Choristers
    models: 3
    wounds: 1
    psyker: 1
    disciplines: [Ember]
    sagacity: 6
    grit: 6
    members:
      - name: Cantor
        wounds: 2
        sagacity: 7

  # A model with `hull-points` is a vehicle. Its crew take nothing from its profile.
  - name: Bell Engine
    hull-points: 5
    psyker: 1
    disciplines: [Tallow]
    sagacity: 6
    grit: 8
    members:
      - name: Bell Engine driver
        role: driver
        wounds: 1

  - name: Penitents
    models: 8
    wounds: 1
