# The clauses in our own words, by source. "readings" settle what the text leaves silent or unclear.
- source: "Warhammer 40,000 8th edition: The Big FAQ 1 2018"
  clauses:
    - id: psychic-focus
      title: Psychic Focus
      summary: >-
        An army gets one try a turn at each power other than Smite. Every try at Smite makes the next one 1 harder, up
        to warp charge 11. Psykers with Brotherhood of Psykers or Brotherhood of Sorcerers always cast it on 5.
      readings:
        - Failed and denied tries count, both towards Smite's warp charge and as a power's one try.
        - The stronger Smite needs a modified total of 11 whatever the warp charge, unless the psyker's own Smite says
          otherwise.
        - Every psyker in a Grey Knights or Thousand Sons detachment has its Brotherhood ability, as files often leave
          it out.
        - In a game, a psyker in a mixed detachment has no Brotherhood ability, even if its entry lists one.
    - id: word-of-the-phoenix
      title: Word of the Phoenix
      summary: >-
        Its warp charge is 8, whatever the list says. It gives a Soulburst action to friendly Ynnari Infantry, Ynnari
        Bikers or the Yncarne within 18", unless that unit has already made one this turn.
    - id: ignoring-wounds
      title: Ignoring Wounds
      summary: A model with several abilities that ignore lost wounds may use only one against each wound.
      readings:
        - The best ability is used, with one roll for each wound.
        - They work on mortal wounds, Perils of the Warp included.
- source: Warhammer 40,000 8th edition core rules
  clauses:
    - id: psychic-tests
      title: Psychic tests
      summary: >-
        A psyker makes as many tries in its own Psychic phase as its datasheet allows, each at a different power. 2D6
        plus modifiers must reach the warp charge.
      readings:
        - No double passes or fails by itself.
    - id: perils
      title: Perils of the Warp
      summary: >-
        A double 1 or double 6 on the test deals the psyker D3 mortal wounds. If it dies, the power fails, and each unit
        within 6" takes D3 mortal wounds.
      readings:
        - Perils comes before Deny the Witch, and a survivor's passed test stands.
        - The blast hits friend and foe, with a D3 for each unit, and deaths from it set off no further blast.
        - A squad that casts as one dies only with its last model. A sorcerer who leads a squad takes the wounds
          himself.
    - id: deny-the-witch
      title: Deny the Witch
      summary: >-
        One enemy psyker within 24" of the caster may try to stop a passed test, by rolling more than its total on 2D6.
      readings:
        - Modified totals are compared, and a tie goes to the caster.
        - A Deny roll never causes Perils.
    - id: smite
      title: Smite
      summary: >-
        Warp charge 5. The closest visible enemy unit within 18" takes D3 mortal wounds, or D6 on a total above 10. Some
        datasheets have a Smite of their own.
    - id: power-effects
      title: Other powers
      summary: A manifested power does what its own text says, to its target, for as long as it says.
      readings:
        - A second cast of a power on the same unit replaces the first. The same aura from several units counts once.
        - A power for one model is kept on its unit, and is judged by the unit's main profile.
        - A unit's own re-rolls come before a Command Re-roll, and no die is re-rolled twice.
    - id: mortal-wounds
      title: Mortal wounds
      summary: Each takes one wound with no saving throw, and any left when a model dies pass to the next in its unit.
    - id: command-re-roll
      title: Command Re-roll
      summary: For 1 Command Point, a player re-rolls any one die. Each player may do so once a phase.
      readings:
        - The new die stands, and can remove or cause Perils of the Warp.
- source: "Warhammer 40,000 8th edition: The Big FAQ 1 2018"
  clauses:
    - id: targeting-characters
      title: Targeting Characters
      summary: >-
        To shoot a Character with fewer than 10 Wounds, a model must see it and have no other enemy unit nearer. A
        nearer unit shields it even when hidden, but another such Character never does.
      readings:
        - It is the Wounds on the profile that count, not the wounds left.
        - >-
          It is judged for each firing model, in the Shooting phase only: not for Smite or Overwatch.
        - A unit that is just as close is no shield, since the shooter settles ties.
    - id: tactical-reserves
      title: Tactical Reserves
      summary: >-
        An army starts with at least half its units and at least half its Power on the table. Passengers of a deployed
        Transport count.
      readings:
        - Half of an odd total is rounded up.
        - A unit that a Stratagem holds back is in reserve like any other.
    - id: first-turn-arrival
      title: First-turn arrivals
      summary: >-
        Reserves that arrive in the first turn must keep wholly to their own deployment zone. Cult Ambush is exempt, and
        so are units placed after the first round starts but before its first turn.
      readings:
        - It holds for any arrival in the first battle round.
        - The exempt units are still reserves at deployment, and are still lost after the third round.
        - A deployed unit that is lifted and set down again is not restricted.
    - id: reserves-lost
      title: Reserves lost
      summary: Whatever is still in reserve when the third battle round ends is destroyed.
    - id: tide-of-traitors
      title: Tide of Traitors
      summary: An army gets one use of this Stratagem in a battle.
      readings:
        - The FAQ does not give its cost or effect. It is taken to cost 2 Command Points, and to return a unit of
          Cultists to full strength.
- source: Warhammer 40,000 8th edition core rules
  clauses:
    - id: stratagems
      title: Stratagems
      summary: A Stratagem is paid for in Command Points, and cannot be used without enough of them.
    - id: soulburst
      title: Soulburst actions
      summary: >-
        A unit with Strength from Death may act out of turn when a unit nearby is destroyed, but only once a turn.
    - id: inflicting-damage
      title: Inflicting damage
      summary: Each failed save costs one model as many wounds as the attack's Damage. Any more than it has are wasted.
      readings:
        - A wounded model takes the next attack.
        - An ability that ignores wounds is rolled once for each point of Damage.
    - id: attacks
      title: Attacks
      summary: >-
        An attack hits on the model's skill. It wounds on 4+ if Strength equals Toughness, 3+ if it is higher and 2+ if
        double, or 5+ if it is lower and 6+ if half. The target saves on its armour, worsened by AP and bettered by
        cover, or on an invulnerable save, which neither changes.
      readings:
        - A 1 always fails, and a 6 is no sure hit. Re-rolls come before modifiers.
        - A unit is as tough and as well armoured as most of its models. Its commonest models fall first, and leaders
          last, unless you correct that.
        - Weapons are resolved one after another. An extra mortal wound follows its attack, saved or not.
        - Where the order of one weapon's wounds matters, it is drawn, as if its attacks were rolled one by one.
        - Each die that overheats is another model's.
    - id: shooting
      title: Shooting
      summary: >-
        A model fires all its guns, or its pistols. One model may throw a grenade instead. Rapid Fire doubles its shots
        within half range. Heavy weapons are -1 to hit after moving. After Advancing only Assault weapons fire, at -1.
      readings:
        - Unless you name one, a weapon fires its best profile that cannot harm the firer, and one that fires once is
          kept back.
    - id: overwatch
      title: Overwatch
      summary: A unit that is charged may shoot at the charger first, and hits only on a 6, whatever the modifiers.
      readings:
        - A unit that has been reached by a charge in this turn fires no more Overwatch.
    - id: charging
      title: Charging
      summary: A unit that did not Advance picks a target within 12", and must reach to within 1" of it on 2D6.
    - id: fighting
      title: Fighting
      summary: >-
        Units that charged fight first, and then the players take turns. Each model in reach makes its Attacks with its
        melee weapons, or with its own Strength and Damage 1.
      readings:
        - A weapon multiplies its bearer's Strength after any change to that. Cover is no help.
        - Unless you name one, each model uses its best weapon against the target, and the extra attacks of the rest.
    - id: morale
      title: Morale
      summary: >-
        At the end of a turn, a unit that lost models rolls a D6 and adds their number. One more flees for each point
        above its best Leadership.
