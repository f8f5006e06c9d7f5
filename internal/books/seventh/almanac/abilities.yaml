# Rules and wargear by name. Where a roster gives a rule's text, the numbers here must be in it.
format: perils-rules
version: 1
edition: 7
abilities:
  - { name: Iron Halo, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Rosarius, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Rune Armour, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Forceshield, effects: [{ do: set, to: invulnerable, need: 4 }] }
  - { name: Refractor Field, effects: [{ do: set, to: invulnerable, need: 5 }] }
  - { name: Terminator Armour, effects: [{ do: set, to: invulnerable, need: 5 }] }
  - { name: Storm Shield, effects: [{ do: set, to: invulnerable, need: 3 }] }
  - { name: Feel No Pain, effects: [{ do: ignore, need: 5 }] }
  - { name: Feel No Pain (4+), effects: [{ do: ignore, need: 4 }] }
  - { name: Feel No Pain (5+), effects: [{ do: ignore, need: 5 }] }
  - { name: Feel No Pain (6+), effects: [{ do: ignore, need: 6 }] }

  # Mastery Levels, powers and Warp Charge
  - name: Brotherhood of Psykers
    also: [Brotherhood of Sorcerers, Brotherhood of Psykers/Sorcerers, Brotherhood of Psychers, Psychic Pilot]
    effects: [{ do: set, to: mastery, need: 1 }]
  - name: The Two Heads of Fate
    effects:
      - { do: set, to: mastery, need: 4 }
      - { do: know, text: Change }
      - { do: remind, text: each turn only one head's other powers may be used }
  - name: Communion of Minds
    effects:
      - { do: set, to: mastery, need: 2, models: 4-6 }
      - { do: set, to: mastery, need: 3, models: 7+ }
      - { do: set, to: warp-charge, need: 1, per-model: true }
      - { do: remind, text: losses may cost it a Mastery Level and a power }
  - name: Magic Made Manifest
    effects:
      - { do: set, to: warp-charge, need: 2, models: 11-15 }
      - { do: set, to: warp-charge, need: 3, models: 16+ }
  - name: Mage's Offspring
    effects: [{ do: set, to: warp-charge, need: 2, models: 11+ }]
  - name: Spiritlink
    effects: [{ do: modify, to: warp-charge, by: 1, need: 5, only: passed }]
  - name: Waaagh! Energy
    effects:
      - { do: modify, to: warp-charge, by: 1, if: ten Orks are within 12" }
      - { do: remind, text: it is then hurt unless it passes a Psychic test }
  - name: The Bones of Osrak
    also: ["Chapter Relic (IF): The Bones of Osrak"]
    effects: [{ do: modify, to: warp-charge, by: 1 }, { do: reroll, to: cast, which: failed }]
  - name: Daemon of Tzeentch
    effects:
      - { do: know, text: Flickering Fire, keywords: [Psyker] }
      - { do: modify, to: leadership, by: 3, only: perils }
      - { do: reroll, to: save, which: ones }
      - { do: remind, text: hates Daemons of Nurgle }
  - name: Daemon of Nurgle
    effects: [{ do: know, text: Stream of Corruption, keywords: [Psyker] }, { do: remind, text: hates Daemons of Tzeentch }]
  - name: Daemon of Slaanesh
    effects: [{ do: know, text: Lash of Slaanesh, keywords: [Psyker] }, { do: remind, text: Runs further and hates Daemons of Khorne }]

  # Psychic tests and Perils
  - name: Runes of the Farseer
    effects:
      - { do: reroll, to: cast, which: any, once: phase }
      - { do: reroll, to: deny, which: any, once: phase }
  - name: Ghosthelm
    effects: [{ do: ignore, spend: 1, only: perils }]
  - name: Spell Familiar
    effects: [{ do: reroll, to: cast, which: failed }]
  - name: Hood of Hellfire
    also: ["Chapter Relic: Hood of Hellfire"]
    effects: [{ do: grant, text: Psychic Hood }, { do: reroll, to: cast, which: failed }]
  - name: The Talisman of Sundered Souls
    effects: [{ do: set, to: invulnerable, need: 5 }, { do: reroll, to: cast, which: failed, once: battle }]
  - name: The Balestar of Mannon
    effects:
      - { do: reroll, to: cast, which: any }
      - { do: remind, text: being a psyker gives it no bonus to Deny }
  - name: Knowledge of Past, Present, and Future
    also: ["Knowledgs of Past, Present, and Future"]
    effects:
      - { do: reroll, to: cast, which: ones }
      - { do: remind, text: re-rolls 1s to hit and to wound too }
  - name: Unearthly Power
    effects: [{ do: set, to: harness, need: 2 }]
  - name: Psychic Might
    effects: [{ do: set, to: harness, need: 3 }]
  - name: Crown of the Crimson King
    effects: [{ do: set, to: invulnerable, need: 4 }, { do: immune, only: perils }]
  - name: Shadow in the Warp
    effects: [{ do: modify, to: leadership, by: -3, who: enemies, within: 12, keywords: [Psyker] }]
  - name: Disruptive Song
    effects: [{ do: modify, to: leadership, by: -1, who: enemies, within: 12, keywords: [Psyker], only: perils }]

  # Deny the Witch
  - name: The Aegis
    effects: [{ do: reroll, to: deny, which: ones }]
  - name: Collar of Khorne
    effects: [{ do: modify, to: deny, by: 2 }]
  - name: Talisman of Arthas Moloch
    effects:
      - { do: set, to: invulnerable, need: 5 }
      - { do: modify, to: deny, by: 2, who: friends, within: 12 }
  - name: Blessing of the Blood God
    effects: [{ do: set, to: deny, need: 2 }, { do: remind, text: Force cannot slay him outright }]
  - name: Soul-seared Champions
    effects: [{ do: reroll, to: deny, which: failed }]

  # Shooting, close combat and Morale
  - name: And They Shall Know No Fear
    effects:
      - { do: grant, text: And They Shall Know No Fear }
      - { do: remind, text: regroups without a test }
  - { name: Counter-attack, effects: [{ do: grant, text: Counter-attack }] }
  - { name: Fearless, effects: [{ do: grant, text: Fearless }] }
  - { name: Furious Charge, effects: [{ do: grant, text: Furious Charge }] }
  - { name: Hammer of Wrath, effects: [{ do: grant, text: Hammer of Wrath }] }
  - { name: Multi-tracker, effects: [{ do: grant, text: Fires two weapons }] }
  - { name: Rage, effects: [{ do: grant, text: Rage }] }
  - { name: Relentless, effects: [{ do: grant, text: Relentless }] }
  - { name: Smash, effects: [{ do: grant, text: Smash }] }
  - { name: Stubborn, effects: [{ do: grant, text: Stubborn }] }
  - { name: Tank Hunters, also: [Tank Hunter], effects: [{ do: grant, text: Tank Hunters }] }
