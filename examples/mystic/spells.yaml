# Sample spells, invented to show every field. Type in your own from your army book, and leave out "sample".
format: fantasy-facts
version: 1
spells:
  - name: Hail of Cinders
    sample: yes
    lore: Embers
    casting value: 6
    range: 24
    hits: D6
    strength: 4
    magic missile: yes
    flaming: yes
    boosted:
      - {casting value: 11, hits: 2D6}
      - {casting value: 15, hits: 3D6, range: 36}
  - name: Furnace Door
    sample: yes
    lore: Embers
    casting value: 12
    range: 18
    strength: 6
    area: large blast # or template, or blast
    ignores armour: yes
    wounds: D3
    panic: yes
    ends magic phase: yes
  - name: Choking Smoke
    sample: yes
    lore: Embers
    casting value: 8
    range: 18
    halves speed: yes
    grounds flyers: yes
    grants: [Stupidity]
    effect: Lasts until the caster's next turn.
