# The clauses in our own words, by source. "readings" settle what the text leaves silent or unclear.
- source: "Warhammer 40,000 8th edition: The Big FAQ 1 2018"
  clauses:
    - id: battle-brothers
      title: Battle Brothers
      summary: >-
        A detachment's units must share a Faction keyword narrower than Chaos, Imperium, Aeldari, Ynnari or Tyranids.
        Those five will do for a Fortification Network, and for the army as a whole.
      readings:
        - >-
          A shared placeholder, such as <Hive Fleet>, passes with a note: files never fill them in.
        - A force nested in another is part of the same detachment.
        - Where the file lacks keywords that could change the answer, a person must decide.
    - id: saviours-from-beyond
      title: Saviours From Beyond
      summary: >-
        Under an Imperium Warlord, Damned Legionnaires may form a Vanguard with no HQ. It gives no Command Points.
      readings:
        - >-
          Only the HQ is waived: the Vanguard still needs three Elites, and every unit in it needs the ability.
        - If no Warlord is marked, a person must decide.
    - id: null-maidens
      title: Null Maidens
      summary: >-
        Under an Imperium Warlord, Prosecutors, Vigilators, Witchseekers and Null-Maiden Rhinos may form a Vanguard with
        no HQ. It gives no Command Points.
      readings:
        - >-
          Only the HQ is waived: the Vanguard still needs three Elites, and every unit in it needs the ability.
        - If no Warlord is marked, a person must decide.
    - id: execution-force
      title: Execution Force
      summary: >-
        Under an Imperium Warlord, Vindicare, Callidus, Eversor and Culexus Assassins may form a Vanguard with no HQ. It
        gives no Command Points.
      readings:
        - >-
          Only the HQ is waived: the Vanguard still needs three Elites, and every unit in it needs the ability.
        - If no Warlord is marked, a person must decide.
    - id: army-of-the-reborn
      title: Army of the Reborn
      summary: >-
        When Yvraine, the Visarch or the Yncarne is Warlord, the three may join a Craftworlds, Harlequins or Drukhari
        detachment that is free of Urien Rakarth, Drazhar, Mandrakes, the Avatar of Khaine and Haemonculus Covens. Its
        Aeldari become Ynnari, and lose Ancient Doom, Battle Focus, Rising Crescendo, Power from Pain and their
        detachment abilities. Its Infantry and Bikers gain Strength from Death. It keeps its Stratagems, Warlord Traits
        and Relics.
      readings:
        - While the conditions hold, the three are left out of the Battle Brothers check.
        - If no Warlord is marked, or the three have a detachment to themselves, a person must decide.
    - id: command-benefits
      title: Command Benefits
      summary: A Battalion gives 5 Command Points in place of 3, and a Brigade 12 in place of 9.
      readings:
        - These are on top of the 3 for being Battle-forged.
- source: Warhammer 40,000 8th edition core rules
  clauses:
    - id: detachment-slots
      title: Detachment slots
      summary: >-
        Each of the twelve detachments has a least and a greatest number of units for each battlefield role. Those that
        allow Dedicated Transports allow one for each other unit.
    - id: battle-forged
      title: Battle-forged armies
      summary: An army with all its units in detachments is Battle-forged, and starts with 3 Command Points.
      readings:
        - Matched play needs a Battle-forged army, so a unit outside every detachment makes the list illegal, with no
          Command Points.
    - id: army-faction
      title: Army Faction
      summary: >-
        In matched play one Faction keyword, however broad, runs through the whole army, apart from Unaligned units.
      readings:
        - The FAQ leaves this rule alone, so a breach is a note unless the event's settings ask for it.
    - id: warlord
      title: The Warlord
      summary: An army has one Warlord.
      readings:
        - An unmarked Warlord is only a note, unless a rule turns on who it is.
- source: The event's settings
  clauses:
    - id: event-limits
      title: Event limits
      summary: An organiser may limit points, Power, detachments and copies of one datasheet.
    - id: catalogues
      title: The catalogues
      summary: >-
        A unit's role, size, wargear and price are those of BattleScribe's catalogues, if the list is checked with any.
      readings:
        - Catalogues differ between revisions, so a difference is a note unless the event makes its own the law.
        - A text list may leave out what a unit must have, so it is held only to the least that the unit can cost.
- source: The list itself
  clauses:
    - id: list-file
      title: The list's file
      summary: >-
        A list must be a readable 8th-edition roster whose costs add up to its own totals. Prices are taken as it gives
        them.
