format: ichron-army
version: 1
name: Foes
units:
  - { name: Imps, type: Infantry, models: 2, rules: [Daemon] }
  - { name: Herald, type: Infantry, save: 3++, rules: [Daemon] }
  - { name: Sage, type: Infantry, mastery: 3, rules: [Adamantium Will, Psychic Hood] }
  - { name: Stranger }
