# A sample army. Its units and powers are our own inventions.
format: ichron-army
version: 1
name: Pale Outriders
sample: yes

units:
  - name: Storm Seer
    type: Infantry (Character)
    wounds: 2
    toughness: 4
    leadership: 10
    save: 3+
    rules: [Psychic Hood]
    mastery: 2
    powers:
      - { name: Forked Sky, charge: 1 }
      - { name: Still Air, charge: 2, blessing: yes }

  - name: Line Wardens
    type: Infantry
    models: 10
    toughness: 3
    leadership: 7
    save: 5+
    leader: { name: Warden Sergeant, leadership: 8 }

  - name: Gale Riders
    type: Jetbikes
    models: 3
    toughness: 4
    leadership: 8
    save: 5+
    rules: [Skilled Rider]

  - name: Skiff
    type: Fast Skimmer
    hull-points: 2

  - name: Kestrel
    type: Flyer, Hover
    hull-points: 3

  - name: Siege Crawler
    type: Tank
    hull-points: 3
