# Abilities that the stock phrases do not cover, and those that text exports give by name alone.
# An entry is used only if its numbers are in the list's own text. docs/rules.md explains the keys.
format: perils-rules
version: 1
edition: 8
abilities:
  # Psychic tests and Deny the Witch
  - name: Arch-Sorcerer of Tzeentch
    also: [Arch-Sorceror of Tzeentch]
    effects:
      - {do: modify, to: cast, by: 1}
      - {do: modify, to: deny, by: 1}
  - name: Gyrinx Familiar
    also: [Grinx Familiar]
    effects:
      - {do: modify, to: cast, by: 1}
      - {do: modify, to: deny, by: 1}
  - name: Lord of Tempests
    effects: [{do: modify, to: cast, by: 1}]
  - name: High Magister
    effects: [{do: modify, to: cast, by: 1}]
  - name: Hood of Hellfire
    effects:
      - {do: modify, to: deny, by: 1, if: the caster is within 12"}
      - {do: reroll, to: cast, which: failed}
  - name: Psychic Hood
    effects: [{do: modify, to: deny, by: 1, if: the caster is within 12"}]
  - name: Staff of the Stormcaller
    effects: [{do: reroll, to: deny, which: failed, once: phase}]
  - name: Runes of the Farseer
    effects:
      - {do: reroll, to: cast, which: any, once: phase}
      - {do: reroll, to: deny, which: any, once: phase}
  - name: Sorcerous Elixir
    effects: [{do: reroll, to: cast, which: failed, once: battle}]
  - name: Seer of the Shifting Vector
    effects:
      - {do: reroll, to: cast, which: whole, once: turn}
      - {do: reroll, to: deny, which: whole, once: turn}
      - {do: remind, text: one use a battle round in all}
  - name: The Spirit Stone of Anath'lan
    effects:
      - {do: reroll, to: cast, which: failed}
      - {do: remind, text: a second failure ends its casting for the phase}
  - name: Primarch of the Thousand Sons
    effects:
      - {do: reroll, to: cast, which: ones, who: friends, within: 9, keywords: [Thousand Sons]}
      - {do: reroll, to: hit, which: ones, who: friends, within: 9, keywords: [Thousand Sons]}
  - name: Warp Siphon
    effects: [{do: reroll, to: cast, which: ones, who: friends, within: 6, keywords: [Zoanthrope]}]
  - name: Familiar
    effects: [{do: modify, to: cast, by: 1, only: first}]
  - name: Born of Sorcery
    effects: [{do: modify, to: cast, by: 1, only: first}]
  - name: Spiritlink
    effects: [{do: modify, to: cast, by: 1, if: it passed its last test in this phase}]
  - name: Waaagh! Energy
    effects:
      - {do: modify, to: cast, by: 1, if: ten friendly Ork models within 10", most: 6}
      - {do: perils, need: 12}
  - name: Choir of Minds
    effects:
      - {do: one-die, to: cast}
      - {do: one-die, to: deny}
      - {do: modify, to: cast, by: 1, models: 3-5}
      - {do: modify, to: cast, by: 2, models: 6+}
  - name: Magic Made Manifest
    effects: [{do: one-die, to: cast}, {do: one-die, to: deny}]
  - name: Telepathic Assault
    effects: [{do: one-die, to: cast, only: smite}]
  - name: Ghosthelm of Alishazier
    effects: [{do: modify, to: cast, by: 1, only: smite}]
  - name: Eye of Tzeentch
    effects: [{do: modify, to: cast, by: 1, only: smite}]
  - name: The Pandemic Staff
    effects: [{do: modify, to: cast, by: 1, only: smite}]
  - name: Gallian's Staff
    effects: [{do: modify, to: cast, by: 1, only: smite}]
  - name: Psychic Locus
    effects: [{do: double, to: smite-range, who: friends, within: 6, keywords: [Grey Knights, Psyker]}]
  - name: It's for Your Own Good
    effects: [{do: contain, if: a friendly Commissar is within 6"}]

  # More casts, and Denies without a psyker
  - name: Resonance Barb
    effects:
      - {do: modify, to: casts, by: 1}
      - {do: modify, to: denies, by: 1}
      - {do: modify, to: cast, by: 1}
  - name: Familiars
    effects: [{do: modify, to: casts, by: 1, if: a Familiar lends its power, once: battle}]
  - name: The Hamadrya
    effects: [{do: modify, to: casts, by: 1, if: he has manifested a power and the Hamadrya lives}]
  - name: Zoanthropes
    effects: [{do: modify, to: casts, by: 1, models: 4+}]
  - name: Spiritual Leader
    effects:
      - {do: modify, to: denies, by: 1, who: friends, within: 6, keywords: [Genestealer Cults], except: [Psyker]}
      - {do: remind, text: such a Deny reaches only 12"}
  - name: Shield of Faith
    effects:
      - {do: set, to: invulnerable, need: 6}
      - {do: modify, to: denies, by: 1}
      - {do: one-die, to: deny}
  - name: Devout Puritan
    effects: [{do: modify, to: denies, by: 1}]
  - name: Soulwarden
    effects: [{do: modify, to: denies, by: 1}]
  - name: Hexagramtically Warded Armour
    effects: [{do: modify, to: denies, by: 1}]
  - name: Collar of Khorne
    effects: [{do: modify, to: denies, by: 1}]
  - name: Gloom Prism
    effects: [{do: modify, to: denies, by: 1}]
  - name: Enduring Resolve
    also: ["Iyanden: Enduring Resolve"]
    effects: [{do: modify, to: denies, by: 1}]
  - name: Immortal Pride
    effects:
      - {do: modify, to: denies, by: 1}
      - {do: remind, text: friends nearby pass Morale tests}
  - name: Faith Absolute
    effects:
      - {do: modify, to: denies, by: 1}
      - {do: remind, text: friends nearby pass Morale tests}
  - name: Impregnable Mind
    effects:
      - {do: modify, to: denies, by: 1}
      - {do: modify, to: deny, by: 1}
  - name: The Ghoulmask
    effects:
      - {do: modify, to: denies, by: 1}
      - {do: modify, to: deny, by: 1}
  - name: The Helm of Spite
    effects:
      - {do: modify, to: denies, by: 1}
      - {do: remind, text: a psyker that it denies suffers Perils}
  - name: Brass Collar of Borghaster
    effects:
      - {do: modify, to: denies, by: 1}
      - {do: remind, text: a psyker that it denies suffers Perils}
  - name: Scorn of the Blood God
    effects:
      - {do: modify, to: denies, by: 2}
      - {do: modify, to: deny, by: 3}
  - name: Armour of Scorn
    effects:
      - {do: set, to: invulnerable, need: 4}
      - {do: modify, to: denies, by: 1}
  - name: The Sanctic Halo
    also: [The Santic Halo]
    effects:
      - {do: set, to: invulnerable, need: 3}
      - {do: modify, to: denies, by: 1}
  # Against enemy psykers
  - name: Shadow in the Warp
    effects: [{do: modify, to: cast, by: -1, who: enemies, within: 18, except: [Tyranids]}]
  - name: Mindwyrm Familiar
    effects: [{do: modify, to: cast, by: -1, who: enemies, within: 12, except: [Tyranids]}]
  - name: Abomination
    effects:
      - {do: immune}
      - {do: modify, to: cast, by: -2, who: enemies, within: 18}
      - {do: modify, to: deny, by: -2, who: enemies, within: 18}
  - name: Psychic Abomination
    effects:
      - {do: immune}
      - {do: modify, to: cast, by: -1, who: enemies, within: 18, if: unit with this ability, most: 4}
      - {do: modify, to: deny, by: -1, who: enemies, within: 18, if: unit with this ability, most: 4}
  - name: Disruptive Song
    effects: [{do: modify, to: cast, by: -1, who: enemies, within: 12}]
  - name: Irritating Chant
    effects: [{do: modify, to: cast, by: -1, who: enemies, within: 9}]
  - name: Dread Reputation
    effects:
      - {do: modify, to: cast, by: -1, who: enemies, within: 12}
      - {do: remind, text: enemy Infantry nearby lose 1 Leadership for Morale}
  - name: Daemon Prince of the Ruinstorm
    effects:
      - {do: modify, to: cast, by: -1, who: enemies, within: 9}
      - {do: remind, text: friends nearby re-roll to summon}
  - name: P'tarix's Sorcerous Syphon
    effects:
      - {do: modify, to: cast, by: -1, who: enemies, within: 12}
      - {do: remind, text: a power that fails nearby is lost for the battle}
  # Lost wounds
  - name: Disgustingly Resilient
    effects: [{do: ignore, need: 5}]
  - name: Tenacious Survivor
    effects: [{do: ignore, need: 6}]
  - name: The Flesh is Weak
    effects: [{do: ignore, need: 6}]
  - name: Power from Pain
    effects:
      - {do: ignore, need: 6}
      - {do: remind, text: later battle rounds bring more}
  - name: Black Rage
    effects:
      - {do: ignore, need: 6}
      - {do: modify, to: attacks, by: 1, while: charging}
  - name: Death Frenzy
    effects:
      - {do: ignore, need: 5}
      - {do: remind, text: a model slain in the Fight phase still attacks}
  - name: Righteous Zeal
    effects:
      - {do: ignore, need: 5, only: mortal}
      - {do: reroll, to: charge, which: any}
  - name: Bestial Vigour
    effects:
      - {do: modify, to: damage, by: -1}
      - {do: ignore, need: 5}
  - name: Bestial Vigour
    effects: [{do: modify, to: damage, by: -1}]
  - name: Ghosthelm
    effects:
      - {do: ignore, need: 5, only: mortal}
      - {do: ignore, need: 2, only: perils}
  - name: Crown of the Crimson King
    effects:
      - {do: set, to: invulnerable, need: 4}
      - {do: ignore, need: 2, only: perils}
  - name: Aegis of the Emperor
    effects:
      - {do: set, to: invulnerable, need: 5}
      - {do: ignore, need: 6, only: psychic}
  - name: Angel's Grace
    effects: [{do: ignore, need: 4, only: psychic}]
  - name: Ynnead Stirs
    effects:
      - {do: ignore, need: 6, who: friends, within: 6, keywords: [Ynnari]}
      - {do: grant, text: passes Morale tests, who: friends, within: 6, keywords: [Ynnari]}
  - name: The Laughing God's Eye
    effects:
      - {do: ignore, need: 6, only: psychic, who: friends, within: 6, keywords: [Harlequins]}
      - {do: grant, text: passes Morale tests, who: friends, within: 6, keywords: [Harlequins]}

  # Attacks, charges and Morale
  - name: Synapse
    effects: [{do: grant, text: passes Morale tests, who: friends, within: 12, keywords: [Tyranids]}]
  - name: Mob Rule
    effects:
      - {do: set, to: leadership, need: 1, per-model: true}
      - {do: remind, text: it may count the models of another mob within 6"}
  - name: "'Ere We Go!"
    effects: [{do: reroll, to: charge, which: any}]
  - name: Unholy Speed
    effects: [{do: reroll, to: charge, which: whole}]
  - name: Instrument of Chaos
    effects: [{do: modify, to: charge, by: 1}, {do: modify, to: advance, by: 1}]
  - name: Daemon Hunters
    effects: [{do: reroll, to: wound, which: failed, only: fight, against: [Daemon]}]
  - name: Cataphractii Armour
    effects:
      - {do: set, to: invulnerable, need: 4}
      - {do: remind, text: its Advance rolls are halved}
  - name: Smoke Launchers
    also: [Smoke Launcher, Smoke Grenades, Auto Launchers]
    effects: [{do: modify, to: hit-against, by: -1, only: shooting, if: it made smoke in place of shooting}]
  - name: Litany of Hate
    effects:
      - {do: reroll, to: hit, which: whole, only: fight, who: friends, within: 6, if: the litany is inspiring}
  - name: Instinctive Behaviour
    effects:
      - {do: modify, to: hit, by: -1, only: shooting, if: it is out of Synapse and a nearer enemy is in sight}
      - {do: modify, to: charge, by: -2, if: it is out of Synapse and another enemy is nearer}
