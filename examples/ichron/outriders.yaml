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
    weapon-skill: 5
    ballistic-skill: 4
    strength: 4
    initiative: 4
    attacks: 2
    weapons:
      - { name: Rod of storms, strength: "+2", ap: 4, type: Melee }

  - name: Line Wardens
    type: Infantry
    models: 10
    toughness: 3
    leadership: 7
    save: 5+
    leader: { name: Warden Sergeant, leadership: 8 }
    weapon-skill: 3
    ballistic-skill: 3
    strength: 3
    initiative: 3
    attacks: 1
    weapons:
      - { name: Arc rifle, range: 24, strength: 3, type: Rapid Fire }
      - { name: Sun gun, range: 24, strength: 7, ap: 2, type: "Rapid Fire, Gets Hot", models: 1 }

  - name: Gale Riders
    type: Jetbikes
    models: 3
    toughness: 4
    leadership: 8
    save: 5+
    rules: [Skilled Rider]
    weapon-skill: 4
    ballistic-skill: 4
    strength: 3
    initiative: 5
    attacks: 1
    weapons:
      - { name: Needle guns, range: 12, strength: 4, ap: 5, type: "Assault 2, Twin-linked" }

  - name: Skiff
    type: Fast Skimmer
    hull-points: 2
    ballistic-skill: 4
    front: 10
    side: 10
    rear: 10
    weapons:
      - { name: Rotary gun, range: 36, strength: 5, ap: 4, type: Heavy 3 }

  - name: Kestrel
    type: Flyer, Hover
    hull-points: 3
    ballistic-skill: 4
    front: 11
    side: 11
    rear: 10
    weapons:
      - { name: Beam lance, range: 36, strength: 8, ap: 2, type: "Heavy 1, Lance" }

  - name: Siege Crawler
    type: Tank
    hull-points: 3
    ballistic-skill: 3
    front: 13
    side: 12
    rear: 10
    weapons:
      - { name: Siege mortar, range: 48, strength: 8, ap: 3, type: "Ordnance 1, Large Blast" }
