format: psykers-army
version: 1
name: Ashen Choir
sample: yes

units:
  - name: Magister
    wounds: 4
    leadership: 4
    psyker: 2
    disciplines: [Ember, Gloam]
    sagacity: 8
    grit: 7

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
