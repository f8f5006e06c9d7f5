# The units that powers summon, as an army file.
format: ichron-army
version: 1
name: Summoned
units:
  - { name: Bloodletters, type: Infantry, models: 10, save: 6+, wounds: 1, leadership: 7,
      weapon-skill: 5, ballistic-skill: 5, strength: 4, toughness: 3, initiative: 4, attacks: 1,
      rules: [Daemon of Khorne] }
  - { name: Pink Horrors, type: Infantry, models: 10, mastery: 1, wounds: 1, leadership: 7,
      weapon-skill: 3, ballistic-skill: 3, strength: 3, toughness: 3, initiative: 3, attacks: 1,
      rules: [Daemon of Tzeentch] }
  - { name: Plaguebearers, type: Infantry, models: 10, wounds: 1, leadership: 7,
      weapon-skill: 3, ballistic-skill: 3, strength: 4, toughness: 4, initiative: 2, attacks: 1,
      rules: [Daemon of Nurgle, Shrouded, Slow and Purposeful] }
  - { name: Daemonettes, type: Infantry, models: 10, wounds: 1, leadership: 7,
      weapon-skill: 5, ballistic-skill: 4, strength: 3, toughness: 3, initiative: 5, attacks: 2,
      rules: [Daemon of Slaanesh, Fleet] }
  - { name: Flesh Hounds, type: Beast, models: 5, save: 6+, wounds: 2, leadership: 7,
      weapon-skill: 5, ballistic-skill: 0, strength: 4, toughness: 4, initiative: 4, attacks: 2,
      rules: [Daemon of Khorne, Collar of Khorne] }
  - { name: Flamers, type: Jump Infantry, models: 3, wounds: 2, leadership: 7,
      weapon-skill: 2, ballistic-skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 2,
      rules: [Daemon of Tzeentch] }
  - { name: Nurglings, type: Infantry, models: 3, wounds: 4, leadership: 7,
      weapon-skill: 3, ballistic-skill: 3, strength: 3, toughness: 3, initiative: 3, attacks: 4,
      rules: [Daemon of Nurgle, Shrouded, Slow and Purposeful] }
  - { name: Seekers, type: Cavalry, models: 5, wounds: 1, leadership: 7,
      weapon-skill: 5, ballistic-skill: 4, strength: 3, toughness: 3, initiative: 5, attacks: 3,
      rules: [Daemon of Slaanesh, Fleet] }
  - { name: Bloodcrushers, type: Cavalry, models: 3, save: 6+, wounds: 3, leadership: 7,
      weapon-skill: 5, ballistic-skill: 5, strength: 5, toughness: 4, initiative: 4, attacks: 3,
      rules: [Daemon of Khorne] }
  - { name: Screamers, type: Jetbike, models: 3, wounds: 2, leadership: 7,
      weapon-skill: 3, ballistic-skill: 0, strength: 4, toughness: 4, initiative: 4, attacks: 3,
      rules: [Daemon of Tzeentch] }
  - { name: Plague Drones, type: Jet Pack Cavalry, models: 3, wounds: 3, leadership: 7,
      weapon-skill: 3, ballistic-skill: 3, strength: 4, toughness: 5, initiative: 2, attacks: 3,
      rules: [Daemon of Nurgle, Shrouded, Slow and Purposeful] }
  - { name: Fiends, type: Beast, models: 3, wounds: 3, leadership: 7,
      weapon-skill: 4, ballistic-skill: 0, strength: 4, toughness: 4, initiative: 6, attacks: 3,
      rules: [Daemon of Slaanesh, Disruptive Song, Fleet] }
  - { name: Exalted Flamer, type: Infantry, models: 1, wounds: 3, leadership: 7,
      weapon-skill: 4, ballistic-skill: 4, strength: 4, toughness: 4, initiative: 4, attacks: 3,
      rules: [Daemon of Tzeentch] }
  - { name: Herald of Khorne, type: Infantry, models: 1, save: 6+, wounds: 2, leadership: 8,
      weapon-skill: 7, ballistic-skill: 7, strength: 5, toughness: 4, initiative: 6, attacks: 3,
      rules: [Daemon of Khorne] }
  - { name: Herald of Tzeentch, type: Infantry, models: 1, mastery: 1, wounds: 2, leadership: 8,
      weapon-skill: 3, ballistic-skill: 4, strength: 3, toughness: 3, initiative: 3, attacks: 2,
      rules: [Daemon of Tzeentch] }
  - { name: Herald of Nurgle, type: Infantry, models: 1, wounds: 2, leadership: 8,
      weapon-skill: 5, ballistic-skill: 5, strength: 5, toughness: 5, initiative: 4, attacks: 3,
      rules: [Daemon of Nurgle, Shrouded, Slow and Purposeful] }
  - { name: Herald of Slaanesh, type: Infantry, models: 1, wounds: 2, leadership: 8,
      weapon-skill: 7, ballistic-skill: 6, strength: 4, toughness: 3, initiative: 7, attacks: 4,
      rules: [Daemon of Slaanesh, Fleet] }
  - { name: Bloodthirster, type: Flying Monstrous Creature, models: 1, save: 3+, wounds: 5, leadership: 9,
      weapon-skill: 10, ballistic-skill: 10, strength: 6, toughness: 6, initiative: 9, attacks: 6,
      rules: [Daemon of Khorne] }
  - { name: Lord of Change, type: Flying Monstrous Creature, models: 1, mastery: 2, wounds: 5, leadership: 9,
      weapon-skill: 6, ballistic-skill: 6, strength: 6, toughness: 6, initiative: 6, attacks: 5,
      rules: [Daemon of Tzeentch] }
  - { name: Great Unclean One, type: Monstrous Creature, models: 1, mastery: 1, wounds: 6, leadership: 9,
      weapon-skill: 6, ballistic-skill: 3, strength: 6, toughness: 7, initiative: 4, attacks: 5,
      rules: [Daemon of Nurgle, Shrouded, Slow and Purposeful] }
  - { name: Keeper of Secrets, type: Monstrous Creature, models: 1, mastery: 1, wounds: 5, leadership: 9,
      weapon-skill: 9, ballistic-skill: 6, strength: 6, toughness: 6, initiative: 10, attacks: 6,
      rules: [Daemon of Slaanesh, Fleet] }
