# Each discipline lists its primaris first, which has no roll. Powers with one roll are the ways to cast one power.
# A power with no target is for the psyker's unit, and an effect for the caster is for the psyker alone.
# "units" are the psyker's own and those in range. The keywords are special rules, Vehicle, Psyker and Airborne.
format: perils-rules
version: 1
edition: 7
disciplines:
  - name: Biomancy
  - name: Daemonology (Sanctic)
  - name: Daemonology (Malefic)
  - name: Divination
  - name: Pyromancy
  - name: Telekinesis
  - name: Telepathy
  - name: Fulmination
  - name: Geokinesis
  - name: Librarius
  - name: Technomancy
  - name: Runes of Fate
  - name: Runes of Battle
  - name: Change
  - name: Plague
  - name: Excess
powers:
  - name: Smite
    discipline: Biomancy
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: attack, dice: 4, strength: 4, ap: 2 }
  - name: Iron Arm
    discipline: Biomancy
    roll: 1
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 3, who: caster }
      - { do: modify, to: toughness, by: 3, who: caster }
      - { do: grant, text: "Smash", who: caster }
  - name: Enfeeble
    discipline: Biomancy
    roll: 2
    cost: 1
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: -1 }
      - { do: modify, to: toughness, by: -1 }
      - { do: grant, text: "All terrain is difficult" }
  - name: Life Leech
    discipline: Biomancy
    roll: 3
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: attack, dice: 2, strength: 6, ap: 2 }
      - { do: heal, dice: 1, who: caster, only: harmed }
      - { do: remind, text: 'a friend within 6" may heal instead' }
  - name: Warp Speed
    discipline: Biomancy
    roll: 4
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: initiative, by: 3, who: caster }
      - { do: modify, to: attacks, by: 3, who: caster }
      - { do: grant, text: "Fleet", who: caster }
  - name: Endurance
    discipline: Biomancy
    roll: 5
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Eternal Warrior" }
      - { do: ignore, need: 4 }
      - { do: grant, text: "Relentless" }
  - name: Haemorrhage
    discipline: Biomancy
    roll: 6
    cost: 1
    range: 18
    target: enemy
    except: [Vehicle]
    trial: { roll: 2D6, against: toughness, count: dice }
    effects:
      - { do: deal, with: [Focussed] }
      - { do: remind, text: 'a death spreads it to a model within 2"' }
  - name: Banishment
    discipline: Daemonology (Sanctic)
    cost: 1
    range: 24
    target: enemy
    keywords: [Daemon]
    until: next-psychic-phase
    effects:
      - { do: modify, to: invulnerable, by: -1 }
  - name: Gate of Infinity
    discipline: Daemonology (Sanctic)
    roll: 1
    cost: 1
    effects:
      - { do: grant, text: "leaves the table and Deep Strikes at once, unless Zooming or Swooping" }
  - name: Hammerhand
    discipline: Daemonology (Sanctic)
    roll: 2
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 2 }
  - name: Sanctuary
    discipline: Daemonology (Sanctic)
    roll: 3
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: invulnerable, by: 1 }
      - { do: remind, text: 'dangerous terrain for Daemons within 12"', who: caster }
  - name: Purge Soul
    discipline: Daemonology (Sanctic)
    roll: 4
    cost: 1
    range: 24
    target: enemy
    except: [Vehicle]
    trial: { roll: D6+1, against: leadership, contest: true }
    effects:
      - { do: deal, dice: 1, with: [Focussed], on: 1+ }
  - name: Cleansing Flame
    discipline: Daemonology (Sanctic)
    roll: 5
    cost: 2
    range: 9
    target: enemy-units
    effects:
      - { do: attack, dice: 2D6, strength: 5, ap: 4, with: [Nova, Soul Blaze] }
  - name: Vortex of Doom
    discipline: Daemonology (Sanctic)
    roll: 6
    cost: 3
    range: 12
    target: enemy
    effects:
      - { do: attack, ap: 1, with: [Destroyer, Blast, Vortex] }
      - { do: backfire }
  - name: Summoning
    discipline: Daemonology (Malefic)
    cost: 3
    range: 12
    effects:
      - do: summon
        who: caster
        with: [Bloodletters, Pink Horrors, Plaguebearers, Daemonettes, Flesh Hounds, Flamers, Nurglings, Seekers]
  - name: Cursed Earth
    discipline: Daemonology (Malefic)
    roll: 1
    cost: 1
    range: 12
    target: units
    until: next-psychic-phase
    effects:
      - { do: modify, to: invulnerable, by: 1, keywords: [Daemon] }
      - { do: remind, text: 'friendly Daemons Deep Strike within 12" without scatter', who: caster }
  - name: Dark Flame
    discipline: Daemonology (Malefic)
    roll: 2
    cost: 1
    target: enemy
    effects:
      - { do: attack, strength: 4, ap: 5, with: [Template, Soul Blaze, Torrent] }
  - name: Infernal Gaze
    discipline: Daemonology (Malefic)
    roll: 3
    cost: 1
    range: 18
    target: enemy-units
    effects:
      - { do: attack, strength: 3, ap: 4, with: [Beam, Armourbane, Fleshbane] }
  - name: Sacrifice
    discipline: Daemonology (Malefic)
    roll: 4
    cost: 1
    range: 6
    target: friend
    effects:
      - do: summon
        who: caster
        with: [Herald of Khorne, Herald of Tzeentch, Herald of Nurgle, Herald of Slaanesh]
      - { do: deal, dice: 1, with: [No saves] }
  - name: Incursion
    discipline: Daemonology (Malefic)
    roll: 5
    cost: 3
    range: 12
    effects:
      - { do: summon, who: caster, with: [Bloodcrushers, Screamers, Plague Drones, Fiends] }
  - name: Possession
    discipline: Daemonology (Malefic)
    roll: 6
    cost: 3
    range: 6
    effects:
      - { do: summon, who: caster, with: [Bloodthirster, Lord of Change, Great Unclean One, Keeper of Secrets] }
      - { do: slay, who: caster }
      - { do: backfire }
  - name: Prescience
    discipline: Divination
    cost: 2
    range: 12
    target: friend
    until: next-psychic-phase
    effects:
      - { do: reroll, to: hit, which: failed }
  - name: Foreboding
    discipline: Divination
    roll: 1
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Counter-attack" }
      - { do: grant, text: "Overwatch at full Ballistic Skill" }
  - name: Forewarning
    discipline: Divination
    roll: 2
    cost: 1
    range: 12
    target: friend
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 4 }
  - name: Perfect Timing
    discipline: Divination
    roll: 3
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Ignores Cover" }
  - name: Precognition
    discipline: Divination
    roll: 4
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: reroll, to: hit, which: failed, who: caster }
      - { do: reroll, to: wound, which: failed, who: caster }
      - { do: reroll, to: save, which: failed, who: caster }
  - name: Misfortune
    discipline: Divination
    roll: 5
    cost: 2
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Attacks against it are Rending" }
  - name: Scrier's Gaze
    discipline: Divination
    roll: 6
    cost: 2
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Re-rolls for Reserves, Outflank and Mysterious Objectives", who: caster }
      - { do: remind, text: "may swap one Tactical Objective when cast", who: caster }
  - name: Flame Breath
    discipline: Pyromancy
    cost: 1
    target: enemy
    effects:
      - { do: attack, strength: 5, ap: 4, with: [Template, Soul Blaze] }
  - name: Fiery Form
    discipline: Pyromancy
    roll: 1
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 4, who: caster }
      - { do: grant, text: "Soul Blaze in close combat", who: caster }
      - { do: grant, text: "Re-rolls failed wounds with Pyromancy", who: caster }
  - name: Fire Shield
    discipline: Pyromancy
    roll: 2
    cost: 1
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "4+ cover save" }
      - { do: remind, text: 'dangerous terrain for enemies within 6"' }
  - name: Spontaneous Combustion
    discipline: Pyromancy
    roll: 3
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: attack, strength: 6, ap: 3, with: [Focussed, Automatic, Soul Blaze] }
      - { do: attack, strength: 5, ap: 4, with: [Blast, Ignores Cover, Soul Blaze], only: slain }
  - name: Sunburst
    discipline: Pyromancy
    roll: 4
    cost: 1
    range: 9
    target: enemy-units
    effects:
      - { do: attack, dice: 2D6, strength: 4, ap: 5, with: [Nova, Soul Blaze] }
  - name: Inferno
    discipline: Pyromancy
    roll: 5
    cost: 2
    range: 24
    target: enemy
    effects:
      - { do: attack, strength: 4, ap: 5, with: [Large Blast, Ignores Cover, Soul Blaze] }
  - name: Molten Beam
    discipline: Pyromancy
    roll: 6
    cost: 2
    range: 18
    target: enemy-units
    effects:
      - { do: attack, strength: 8, ap: 1, with: [Beam, Melta] }
  - name: Assail
    discipline: Telekinesis
    cost: 1
    range: 18
    target: enemy-units
    effects:
      - { do: attack, strength: 6, with: [Beam, Strikedown] }
  - name: Crush
    discipline: Telekinesis
    roll: 1
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: attack, strength: 2D6, ap: D6, with: [Focussed, Automatic] }
  - name: Objuration Mechanicum
    discipline: Telekinesis
    roll: 2
    cost: 1
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Its guns have Gets Hot" }
      - { do: attack, strength: 1, with: [Automatic, Haywire], keywords: [Vehicle] }
  - name: Shockwave
    discipline: Telekinesis
    roll: 3
    cost: 1
    range: 9
    target: enemy-units
    effects:
      - { do: attack, dice: 2D6, strength: 4, with: [Nova, Pinning] }
  - name: Levitation
    discipline: Telekinesis
    roll: 4
    cost: 1
    effects:
      - { do: grant, text: 'moves 12" at once unless airborne or in combat, and cannot charge this turn' }
  - name: Telekine Dome
    discipline: Telekinesis
    roll: 5
    cost: 2
    range: 12
    target: units
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 5, only: shooting }
  - name: Psychic Maelstrom
    discipline: Telekinesis
    roll: 6
    cost: 2
    range: 12
    target: enemy
    effects:
      - { do: attack, strength: 10, ap: 1, with: [Large Blast, Barrage] }
  - name: Psychic Shriek
    discipline: Telepathy
    cost: 1
    range: 18
    target: enemy
    except: [Vehicle]
    trial: { roll: 3D6, against: leadership }
    effects:
      - { do: deal, with: [Invulnerable saves only], on: 1+ }
  - name: Dominate
    discipline: Telepathy
    roll: 1
    cost: 1
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Must pass a Leadership test to move, cast, shoot, Run or charge" }
  - name: Mental Fortitude
    discipline: Telepathy
    roll: 2
    cost: 1
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Fearless" }
      - { do: remind, text: "regroups when cast" }
  - name: Terrify
    discipline: Telepathy
    roll: 3
    cost: 1
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: leadership, by: -1 }
      - { do: grant, text: "Every enemy causes it Fear" }
      - { do: remind, text: "a Morale check as the phase of casting ends" }
  - name: Shrouding
    discipline: Telepathy
    roll: 4
    cost: 1
    range: 6
    target: units
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Shrouded" }
  - name: Invisibility
    discipline: Telepathy
    roll: 5
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Hit only by Snap Shots, and on 6s in close combat" }
  - name: Hallucination
    discipline: Telepathy
    roll: 6
    cost: 2
    range: 24
    target: enemy
    trial: { roll: D6 }
    until: next-psychic-phase
    effects:
      - { do: remind, text: "a Pinning test when cast", on: 1-2 }
      - { do: modify, to: weapon-skill, by: -1, on: 3-4 }
      - { do: modify, to: ballistic-skill, by: -1, on: 3-4 }
      - { do: modify, to: initiative, by: -1, on: 3-4 }
      - { do: modify, to: attacks, by: -1, on: 3-4 }
      - { do: remind, text: "its unit strikes a random character at S3 when cast", on: 5-6 }
  - name: Electrosurge
    discipline: Fulmination
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: attack, dice: 6, strength: 5, ap: 4 }
  - name: Electroshield
    discipline: Fulmination
    roll: 1
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 3, who: caster }
  - name: Electropulse
    discipline: Fulmination
    roll: 2
    cost: 1
    range: 9
    target: enemy-units
    effects:
      - { do: attack, strength: 1, with: [Nova, Haywire] }
  - name: Lightning Arc
    discipline: Fulmination
    roll: 3
    cost: 2
    range: 18
    target: enemy
    effects:
      - { do: attack, dice: D6, strength: 5, ap: 4 }
      - { do: remind, text: 'each other enemy within 6" takes D6 such hits on 4+' }
  - name: Fists of Lightning
    discipline: Fulmination
    roll: 4
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 1, who: caster }
      - { do: modify, to: attacks, by: 1, who: caster }
      - { do: grant, text: "2 more S5 hits for each close combat hit", who: caster }
  - name: Magnetokinesis
    discipline: Fulmination
    roll: 5
    cost: 2
    range: 18
    target: friend
    except: [Airborne]
    effects:
      - { do: grant, text: 'moves 18" at once unless in combat, and cannot charge this turn' }
  - name: Electrodisplacement
    discipline: Fulmination
    roll: 6
    cost: 2
    range: 24
    target: friend
    effects:
      - { do: grant, text: "swaps places with the psyker's unit" }
  - name: Chasm
    discipline: Geokinesis
    cost: 2
    range: 18
    target: enemy
    except: [Airborne]
    effects:
      - { do: remind, text: "a Dangerous Terrain test for each model, with no armour saves" }
  - name: Earth Blood
    discipline: Geokinesis
    roll: 1
    cost: 1
    range: 18
    target: friend
    except: [Vehicle]
    until: next-psychic-phase
    effects:
      - { do: heal, dice: D3 }
      - { do: grant, text: "It Will Not Die" }
  - name: Scorched Earth
    discipline: Geokinesis
    roll: 2
    cost: 1
    range: 24
    target: enemy-units
    until: next-psychic-phase
    effects:
      - { do: attack, strength: 5, ap: 4, with: [Automatic] }
      - { do: grant, text: 'Dangerous terrain within 6" of the point' }
  - name: Landquake
    discipline: Geokinesis
    roll: 3
    cost: 1
    range: 18
    target: enemy-units
    except: [Airborne]
    until: next-psychic-phase
    effects:
      - { do: grant, text: "All terrain is difficult" }
      - { do: grant, text: "No Run, Turbo-boost or Flat Out" }
  - name: Phase Form
    discipline: Geokinesis
    roll: 4
    cost: 1
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Move Through Cover" }
      - { do: grant, text: "Ignores Cover" }
      - { do: grant, text: "Shoots without line of sight" }
  - name: Warp Quake
    discipline: Geokinesis
    roll: 5
    cost: 1
    range: 24
    target: enemy
    effects:
      - { do: remind, text: "a building is glanced on 1-3, or else penetrated; units in a ruin take D6 S6 hits on 4+" }
  - name: Shifting Worldscape
    discipline: Geokinesis
    roll: 6
    cost: 3
    range: 24
    effects:
      - { do: remind, text: 'moves a piece of terrain 24", with the units that are wholly on it' }
  - name: The Emperor's Wrath
    discipline: Librarius
    cost: 1
    range: 18
    target: enemy
    also: [The Emporer's Wrath]
    effects:
      - { do: attack, strength: 5, ap: 3, with: [Blast] }
  - name: Veil of Time
    discipline: Librarius
    roll: 1
    cost: 2
    until: next-psychic-phase
    effects:
      - { do: reroll, to: save, which: failed }
  - name: Fury of the Ancients
    discipline: Librarius
    roll: 2
    cost: 1
    range: 20
    target: enemy-units
    effects:
      - { do: attack, strength: 6, ap: 4, with: [Beam, Pinning] }
  - name: Psychic Fortress
    discipline: Librarius
    roll: 3
    cost: 1
    range: 12
    target: units
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Fearless" }
      - { do: grant, text: "Adamantium Will" }
      - { do: set, to: invulnerable, need: 4, only: psychic }
  - name: Might of Heroes
    discipline: Librarius
    roll: 4
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 2, who: caster }
      - { do: modify, to: toughness, by: 2, who: caster }
      - { do: modify, to: initiative, by: 2, who: caster }
      - { do: modify, to: attacks, by: 2, who: caster }
  - name: Psychic Scourge
    discipline: Librarius
    roll: 5
    cost: 1
    range: 24
    target: enemy
    keywords: [Psyker]
    until: next-psychic-phase
    effects:
      - { do: remind, text: "a duel of Mastery Levels, which may wound it and hinder its casting" }
  - name: Null Zone
    discipline: Librarius
    roll: 6
    cost: 2
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: invulnerable, by: -2 }
  - name: Subvert Machine
    discipline: Technomancy
    cost: 1
    range: 18
    target: enemy
    keywords: [Vehicle]
    until: next-psychic-phase
    effects:
      - { do: remind, text: "a roll-off for control of one random weapon" }
  - name: Blessing of the Machine
    discipline: Technomancy
    roll: 1
    cost: 1
    range: 24
    target: friend
    keywords: [Vehicle]
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Ignores Crew Shaken and Stunned" }
      - { do: grant, text: "Power of the Machine Spirit, or +1 Ballistic Skill if it has that" }
  - name: Machine Curse
    discipline: Technomancy
    roll: 2
    cost: 1
    range: 18
    target: enemy
    keywords: [Vehicle]
    effects:
      - { do: attack, dice: D3, strength: 1, with: [Focussed, Automatic, Haywire] }
  - name: Reforge
    discipline: Technomancy
    roll: 3
    cost: 1
    range: 24
    target: friend
    keywords: [Vehicle]
    until: next-psychic-phase
    effects:
      - { do: grant, text: "It Will Not Die" }
      - { do: remind, text: "regains a Hull Point, a weapon or its movement when cast" }
  - name: Warpmetal Armour
    discipline: Technomancy
    roll: 4
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: modify, to: toughness, by: 1, except: [Vehicle] }
      - { do: grant, text: "+1 to each Armour Value", keywords: [Vehicle] }
  - name: Fury of Mars
    discipline: Technomancy
    roll: 5
    cost: 1
    range: 18
    target: enemy-units
    effects:
      - { do: attack, strength: 1, with: [Beam, Haywire] }
  - name: Machine Flense
    discipline: Technomancy
    roll: 6
    cost: 2
    range: 18
    target: enemy
    keywords: [Vehicle]
    effects:
      - { do: deal, dice: D3, with: [Focussed, No saves] }
      - { do: remind, text: 'each Hull Point lost deals D6 Rending S4 AP6 hits within 12"' }
  - name: Guide
    discipline: Runes of Fate
    cost: 1
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: reroll, to: hit, which: failed, only: shooting }
  - name: Executioner
    discipline: Runes of Fate
    roll: 1
    cost: 1
    range: 24
    target: enemy
    except: [Vehicle]
    effects:
      - { do: attack, dice: 3, with: [Focussed, Automatic, Fleshbane] }
      - { do: attack, dice: 2, with: [Focussed, Automatic, Fleshbane], only: slain }
      - { do: remind, text: "after a second death, a third model takes 1 such hit" }
  - name: Doom
    discipline: Runes of Fate
    roll: 2
    cost: 2
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: reroll, to: wound-against, which: failed }
      - { do: remind, text: "armour penetration against it is re-rolled too" }
  - name: Will of Asuryan
    discipline: Runes of Fate
    roll: 3
    cost: 2
    range: 12
    target: units
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Fearless" }
      - { do: grant, text: "Adamantium Will" }
  - name: Fortune
    discipline: Runes of Fate
    roll: 4
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: reroll, to: save, which: failed }
      - { do: reroll, to: deny, which: failed }
  - name: Mind War
    discipline: Runes of Fate
    roll: 5
    cost: 2
    range: 24
    target: enemy
    except: [Vehicle]
    trial: { roll: D6, against: leadership, contest: true }
    effects:
      - { do: deal, with: [Focussed], on: 1+ }
      - { do: remind, text: "the loser, or the target on a draw, has Weapon and Ballistic Skill 1 until its next turn ends" }
  - name: Eldritch Storm
    discipline: Runes of Fate
    roll: 6
    cost: 3
    range: 24
    target: enemy
    effects:
      - { do: attack, strength: 3, ap: 3, with: [Large Blast, Fleshbane, Haywire, Pinning] }
  - name: Eldritch Storm (apocalyptic)
    discipline: Runes of Fate
    roll: 6
    cost: 4
    range: 24
    target: enemy
    effects:
      - { do: attack, strength: 3, ap: 3, with: [Apocalyptic Blast, Fleshbane, Haywire, Pinning] }
  - name: Conceal
    discipline: Runes of Battle
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Shrouded" }
  - name: Reveal
    discipline: Runes of Battle
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: take, text: "Stealth" }
      - { do: take, text: "Shrouded" }
  - name: Destructor
    discipline: Runes of Battle
    roll: 1
    cost: 1
    target: enemy
    effects:
      - { do: attack, strength: 5, ap: 4, with: [Template, Soul Blaze] }
  - name: Renewer
    discipline: Runes of Battle
    roll: 1
    cost: 1
    range: 18
    target: friend
    except: [Vehicle]
    effects:
      - { do: heal, dice: 1 }
  - name: Embolden
    discipline: Runes of Battle
    roll: 2
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Fearless" }
  - name: Horrify
    discipline: Runes of Battle
    roll: 2
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: leadership, by: -3 }
  - name: Enhance
    discipline: Runes of Battle
    roll: 3
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: weapon-skill, by: 1 }
      - { do: modify, to: initiative, by: 1 }
  - name: Drain
    discipline: Runes of Battle
    roll: 3
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: weapon-skill, by: -1 }
      - { do: modify, to: initiative, by: -1 }
  - name: Protect
    discipline: Runes of Battle
    roll: 4
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: save, by: 1 }
  - name: Jinx
    discipline: Runes of Battle
    roll: 4
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: save, by: -1 }
  - name: Quicken
    discipline: Runes of Battle
    roll: 5
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: 'Runs 3" further' }
  - name: Restrain
    discipline: Runes of Battle
    roll: 5
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "No Run" }
  - name: Empower
    discipline: Runes of Battle
    roll: 6
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 1 }
  - name: Enervate
    discipline: Runes of Battle
    roll: 6
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: -1 }
  - name: Flickering Fire
    discipline: Change
    cost: 1
    range: 24
    target: enemy
    also: [Flickering Fire of Tzeentch]
    effects:
      - { do: attack, dice: 2D6, strength: 5, ap: 4, with: [Soul Blaze, Warpflame] }
  - name: Flickering Fire (3D6)
    discipline: Change
    cost: 2
    range: 24
    target: enemy
    effects:
      - { do: attack, dice: 3D6, strength: 5, ap: 4, with: [Soul Blaze, Warpflame] }
  - name: Flickering Fire (4D6)
    discipline: Change
    cost: 3
    range: 24
    target: enemy
    effects:
      - { do: attack, dice: 4D6, strength: 5, ap: 4, with: [Soul Blaze, Warpflame] }
  - name: Tzeentch's Firestorm
    discipline: Change
    roll: 1
    cost: 1
    range: 24
    target: enemy
    effects:
      - { do: attack, strength: D6+1, with: [Blast, Inferno, Warpflame] }
  - name: Bolt of Change
    discipline: Change
    roll: 2
    cost: 1
    range: 24
    target: enemy-units
    effects:
      - { do: attack, strength: D6+4, ap: 2, with: [Beam, Warpflame] }
  - name: Tzeentch's Warpflame
    discipline: Change
    roll: 3
    cost: 2
    range: 9
    target: enemy-units
    effects:
      - { do: attack, dice: 2D6, strength: D6, ap: 4, with: [Nova, Warpflame] }
  - name: Boon of Flame
    discipline: Change
    roll: 4
    cost: 2
    range: 12
    effects:
      - { do: summon, who: caster, with: [Flamers, Exalted Flamer] }
  - name: Infernal Gateway
    discipline: Change
    roll: 5
    cost: 2
    range: 24
    target: enemy
    effects:
      - { do: attack, strength: D6+4, ap: 1, with: [Blast, Warpflame] }
  - name: Prismatic Gaze
    discipline: Change
    roll: 6
    cost: 3
    range: 18
    target: enemy
    effects:
      - { do: attack, ap: 1, with: [Destroyer] }
  - name: Stream of Corruption
    discipline: Plague
    cost: 1
    target: enemy
    effects:
      - { do: attack, ap: 3, with: [Template, Poisoned (4+)] }
  - name: Plague Wind
    discipline: Plague
    roll: 1-2
    cost: 1
    range: 12
    target: enemy
    effects:
      - { do: attack, ap: 2, with: [Large Blast, Poisoned (4+)] }
  - name: Miasma of Pestilence
    discipline: Plague
    roll: 3-4
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Enemies in combat with it lose D3 Weapon Skill and Initiative" }
  - name: Rancid Visitations
    discipline: Plague
    roll: 5-6
    cost: 2
    range: 12
    target: enemy-units
    except: [Vehicle]
    trial: { roll: D6, against: toughness, count: dice, again: true }
    effects:
      - { do: deal, with: [Invulnerable saves only] }
  - name: Lash of Slaanesh
    discipline: Excess
    cost: 1
    range: 24
    target: enemy-units
    effects:
      - { do: attack, strength: 6, with: [Beam, Rending] }
  - name: Acquiescence
    discipline: Excess
    roll: 1-2
    cost: 1
    range: 18
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: modify, to: initiative, by: -5 }
      - { do: grant, text: "No Counter-attack or Overwatch" }
  - name: Pavane of Slaanesh
    discipline: Excess
    roll: 3-4
    cost: 1
    range: 24
    target: enemy
    except: [Vehicle]
    trial: { roll: 2D6, against: leadership, again: true }
    effects:
      - { do: deal, dice: 1, with: [Focussed], on: 1+ }
  - name: Cacophonic Choir
    discipline: Excess
    roll: 5-6
    cost: 2
    range: 12
    target: enemy-units
    except: [Vehicle]
    trial: { roll: 2D6, against: leadership }
    effects:
      - { do: deal, with: [Invulnerable saves only], on: 1+ }
      - { do: remind, text: "each unit takes a Pinning test" }
  - name: Force
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Force weapons have Instant Death" }

  # The sample armies' powers, which are invented.
  - { name: Pyre Wind, cost: 2, target: enemy, effects: [{ do: attack, strength: 5, ap: 4, with: [Template] }] }
  - { name: Forked Sky, cost: 1, target: enemy, effects: [{ do: attack, dice: D6, strength: 4, with: [Automatic] }] }
  - { name: Molten Hide, cost: 1, until: next-psychic-phase, effects: [{ do: modify, to: toughness, by: 1, who: caster }] }
  - name: Dirge
    cost: 1
    target: enemy
    until: next-psychic-phase
    effects: [{ do: modify, to: leadership, by: -1 }]
  - name: Still Air
    cost: 2
    until: next-psychic-phase
    effects: [{ do: grant, text: Shrouded, who: caster }]
