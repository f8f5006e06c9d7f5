# Each discipline lists its primaris first, and then its powers from 1 to 6.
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
powers:
  - name: Smite
    discipline: Biomancy
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "4 shots at S4 AP2" }
  - name: Iron Arm
    discipline: Biomancy
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 3, who: caster }
      - { do: modify, to: toughness, by: 3, who: caster }
      - { do: grant, text: "Smash", who: caster }
  - name: Enfeeble
    discipline: Biomancy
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
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: '2 shots at S6 AP2; if they wound, one friend within 6" heals 1 Wound' }
  - name: Warp Speed
    discipline: Biomancy
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: initiative, by: 3, who: caster }
      - { do: modify, to: attacks, by: 3, who: caster }
      - { do: grant, text: "Fleet", who: caster }
  - name: Endurance
    discipline: Biomancy
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Eternal Warrior" }
      - { do: grant, text: "Feel No Pain (4+)" }
      - { do: grant, text: "Relentless" }
  - name: Haemorrhage
    discipline: Biomancy
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: 'focussed: 2 Toughness tests, a wound for each failure; a death spreads it 2"' }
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
    cost: 1
    effects:
      - { do: grant, text: "leaves the table and Deep Strikes at once, unless Zooming or Swooping" }
  - name: Hammerhand
    discipline: Daemonology (Sanctic)
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 2 }
  - name: Sanctuary
    discipline: Daemonology (Sanctic)
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: invulnerable, by: 1 }
      - { do: remind, text: 'dangerous terrain for Daemons within 12"', who: caster }
  - name: Purge Soul
    discipline: Daemonology (Sanctic)
    cost: 1
    range: 24
    target: enemy
    effects:
      - { do: remind, text: "focussed: D6 + Leadership each; a wound unless the target is higher" }
  - name: Cleansing Flame
    discipline: Daemonology (Sanctic)
    cost: 2
    range: 9
    target: enemy-units
    effects:
      - { do: remind, text: "nova: 2D6 hits at S5 AP4, Ignores Cover, Soul Blaze" }
  - name: Vortex of Doom
    discipline: Daemonology (Sanctic)
    cost: 3
    range: 12
    target: enemy
    effects:
      - { do: remind, text: "a Vortex blast at Strength D, AP1" }
      - { do: backfire }
  - name: Summoning
    discipline: Daemonology (Malefic)
    cost: 3
    range: 12
    effects:
      - { do: remind, text: "conjures a unit of lesser Daemons; add it to the army" }
  - name: Cursed Earth
    discipline: Daemonology (Malefic)
    cost: 1
    range: 12
    target: units
    until: next-psychic-phase
    effects:
      - { do: modify, to: invulnerable, by: 1, keywords: [Daemon] }
      - { do: remind, text: 'friendly Daemons Deep Strike within 12" without scatter', who: caster }
  - name: Dark Flame
    discipline: Daemonology (Malefic)
    cost: 1
    target: enemy
    effects:
      - { do: remind, text: "a template at S4 AP5, Soul Blaze, Torrent" }
  - name: Infernal Gaze
    discipline: Daemonology (Malefic)
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "beam: AP4, Armourbane, Fleshbane" }
  - name: Sacrifice
    discipline: Daemonology (Malefic)
    cost: 1
    range: 6
    effects:
      - { do: remind, text: 'conjures a Herald; one friend within 6" loses a Wound, with no save' }
  - name: Incursion
    discipline: Daemonology (Malefic)
    cost: 3
    range: 12
    effects:
      - { do: remind, text: "conjures 3 Bloodcrushers, Screamers, Plague Drones or Fiends" }
  - name: Possession
    discipline: Daemonology (Malefic)
    cost: 3
    range: 6
    effects:
      - { do: remind, text: "conjures a Greater Daemon; remove the psyker, or its whole Brotherhood" }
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
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Counter-attack" }
      - { do: grant, text: "Overwatch at full Ballistic Skill" }
  - name: Forewarning
    discipline: Divination
    cost: 1
    range: 12
    target: friend
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 4 }
  - name: Perfect Timing
    discipline: Divination
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Ignores Cover" }
  - name: Precognition
    discipline: Divination
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: reroll, to: hit, which: failed, who: caster }
      - { do: reroll, to: wound, which: failed, who: caster }
      - { do: reroll, to: save, which: failed, who: caster }
  - name: Misfortune
    discipline: Divination
    cost: 2
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Attacks against it are Rending" }
  - name: Scrier's Gaze
    discipline: Divination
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
      - { do: remind, text: "a template at S5 AP4, Soul Blaze" }
  - name: Fiery Form
    discipline: Pyromancy
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 4, who: caster }
      - { do: grant, text: "Soul Blaze in close combat", who: caster }
      - { do: grant, text: "Re-rolls failed wounds with Pyromancy", who: caster }
  - name: Fire Shield
    discipline: Pyromancy
    cost: 1
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "4+ cover save" }
      - { do: remind, text: 'dangerous terrain for enemies within 6"' }
  - name: Spontaneous Combustion
    discipline: Pyromancy
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "focussed: a hit at S6 AP3, Soul Blaze; a death makes a blast at S5 AP4" }
  - name: Sunburst
    discipline: Pyromancy
    cost: 1
    range: 9
    target: enemy-units
    effects:
      - { do: remind, text: "nova: 2D6 hits at S4 AP5, Ignores Cover, Soul Blaze" }
  - name: Inferno
    discipline: Pyromancy
    cost: 2
    range: 24
    target: enemy
    effects:
      - { do: remind, text: "a large blast at S4 AP5, Ignores Cover, Soul Blaze" }
  - name: Molten Beam
    discipline: Pyromancy
    cost: 2
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "beam: S8 AP1, Melta" }
  - name: Assail
    discipline: Telekinesis
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "beam: S6, Strikedown" }
  - name: Crush
    discipline: Telekinesis
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "focussed: a hit at Strength 2D6 and AP D6; 11 or 12 wounds or penetrates" }
  - name: Objuration Mechanicum
    discipline: Telekinesis
    cost: 1
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Its guns have Gets Hot" }
      - { do: remind, text: "a Haywire hit on each vehicle when cast", keywords: [Vehicle] }
  - name: Shockwave
    discipline: Telekinesis
    cost: 1
    range: 9
    target: enemy-units
    effects:
      - { do: remind, text: "nova: 2D6 hits at S4, Pinning" }
  - name: Levitation
    discipline: Telekinesis
    cost: 1
    effects:
      - { do: grant, text: 'moves 12" at once unless airborne or in combat, and cannot charge this turn' }
  - name: Telekine Dome
    discipline: Telekinesis
    cost: 2
    range: 12
    target: units
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 5, only: shooting }
  - name: Psychic Maelstrom
    discipline: Telekinesis
    cost: 2
    range: 12
    target: enemy
    effects:
      - { do: remind, text: "a large barrage at S10 AP1" }
  - name: Psychic Shriek
    discipline: Telepathy
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "3D6 less Leadership in wounds, with no armour or cover saves" }
  - name: Dominate
    discipline: Telepathy
    cost: 1
    range: 24
    target: enemy
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Must pass a Leadership test to move, cast, shoot, Run or charge" }
  - name: Mental Fortitude
    discipline: Telepathy
    cost: 1
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Fearless" }
      - { do: remind, text: "regroups when cast" }
  - name: Terrify
    discipline: Telepathy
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
    cost: 1
    range: 6
    target: units
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Shrouded" }
  - name: Invisibility
    discipline: Telepathy
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Hit only by Snap Shots, and on 6s in close combat" }
  - name: Hallucination
    discipline: Telepathy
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
      - { do: remind, text: "6 shots at S5 AP4" }
  - name: Electroshield
    discipline: Fulmination
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: set, to: invulnerable, need: 3, who: caster }
  - name: Electropulse
    discipline: Fulmination
    cost: 1
    range: 9
    target: enemy-units
    effects:
      - { do: remind, text: "nova: a hit at S1, Haywire" }
  - name: Lightning Arc
    discipline: Fulmination
    cost: 2
    range: 18
    target: enemy
    effects:
      - { do: remind, text: 'D6 shots at S5 AP4; each other enemy within 6" takes D6 such hits on 4+' }
  - name: Fists of Lightning
    discipline: Fulmination
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 1, who: caster }
      - { do: modify, to: attacks, by: 1, who: caster }
      - { do: grant, text: "2 more S5 hits for each close combat hit", who: caster }
  - name: Magnetokinesis
    discipline: Fulmination
    cost: 2
    range: 18
    target: friend
    except: [Airborne]
    effects:
      - { do: grant, text: 'moves 18" at once unless in combat, and cannot charge this turn' }
  - name: Electrodisplacement
    discipline: Fulmination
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
    cost: 1
    range: 24
    target: enemy-units
    until: next-psychic-phase
    effects:
      - { do: remind, text: 'within 6" of the point: a hit at S5 AP4 when cast, and dangerous terrain' }
  - name: Landquake
    discipline: Geokinesis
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
    cost: 1
    range: 24
    target: enemy
    effects:
      - { do: remind, text: "a building is glanced on 1-3, or else penetrated; units in a ruin take D6 S6 hits on 4+" }
  - name: Shifting Worldscape
    discipline: Geokinesis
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
      - { do: remind, text: "a blast at S5 AP3" }
  - name: Veil of Time
    discipline: Librarius
    cost: 2
    until: next-psychic-phase
    effects:
      - { do: reroll, to: save, which: failed }
  - name: Fury of the Ancients
    discipline: Librarius
    cost: 1
    range: 20
    target: enemy
    effects:
      - { do: remind, text: "beam: S6 AP4, Pinning" }
  - name: Psychic Fortress
    discipline: Librarius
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
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: modify, to: strength, by: 2, who: caster }
      - { do: modify, to: toughness, by: 2, who: caster }
      - { do: modify, to: initiative, by: 2, who: caster }
      - { do: modify, to: attacks, by: 2, who: caster }
  - name: Psychic Scourge
    discipline: Librarius
    cost: 1
    range: 24
    target: enemy
    keywords: [Psyker]
    until: next-psychic-phase
    effects:
      - { do: remind, text: "a duel of Mastery Levels, which may wound it and hinder its casting" }
  - name: Null Zone
    discipline: Librarius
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
    cost: 1
    range: 18
    target: enemy
    keywords: [Vehicle]
    effects:
      - { do: remind, text: "focussed: D3 hits at S1, Haywire" }
  - name: Reforge
    discipline: Technomancy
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
    cost: 2
    range: 24
    target: friend
    until: next-psychic-phase
    effects:
      - { do: modify, to: toughness, by: 1, except: [Vehicle] }
      - { do: grant, text: "+1 to each Armour Value", keywords: [Vehicle] }
  - name: Fury of Mars
    discipline: Technomancy
    cost: 1
    range: 18
    target: enemy
    effects:
      - { do: remind, text: "beam: S1, Haywire" }
  - name: Machine Flense
    discipline: Technomancy
    cost: 2
    range: 18
    target: enemy
    keywords: [Vehicle]
    effects:
      - { do: remind, text: 'focussed: D3 Hull Points, each dealing D6 Rending S4 AP6 hits within 12"' }
  - name: Force
    cost: 1
    until: next-psychic-phase
    effects:
      - { do: grant, text: "Force weapons have Instant Death" }
