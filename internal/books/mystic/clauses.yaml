# The clauses in our own words, by source. "readings" settle what the text leaves silent or unclear.
- source: "Mystic Worlds: Warhammer Fantasy armies in 5th edition"
  clauses:
    - id: points-divisor
      title: Points
      summary: >-
        A swarm's price is divided by 10. A psyker, a 3+ save or 3 Wounds a model divides it by 2. Other chariots,
        characters, Special and Rare units divide by 3, and other Core by 2. Options are included, and the result is
        rounded up.
      readings:
        - The first test that fits decides. Monstrous creatures and independent characters skip only the test for
          Wounds.
        - The part that takes the hits is tested, or in a mixed unit the commonest model. Ward saves do not count, but
          Ethereal does.
        - A unit is rounded once, after it is totalled.
    - id: minimum-points
      title: Minimum points
      summary: >-
        A model costs at least 3 points in 40k, or 4 if it has armour or Toughness 4 or more. Its Fantasy price is
        raised to match before it is divided.
      readings:
        - Any armour save counts as armour. Mounts and free crew have no minimum. Swarms have it too.
    - id: special-characters
      title: Special characters
      summary: A special character's price is halved again.
      readings:
        - The whole entry is halved, mount and options included. A named champion halves only its own upgrade.
    - id: force-organisation
      title: Force organisation
      summary: >-
        Characters are HQ, two Heroes to a choice, or Elites if they cannot lead the army. War machines and large
        targets are Heavy Support. Rare and 0-1 units are Elites. Special units are Fast Attack if they fly or have Move
        7 or more, and otherwise Elites. Core units are Troops. A bodyguard takes no slot, and a unit that took two is
        Unique.
      readings:
        - The tests are made in that order. A battle standard bearer cannot lead the army, so is Elites.
        - An army has 1-2 HQ, 2-6 Troops, and up to 3 each of Elites, Fast Attack and Heavy Support, as in 5th edition.
    - id: squad-size
      title: Squad size
      summary: A unit with no maximum size may now have three times its minimum.
      readings:
        - A stated maximum stays. A mixed unit triples the sum of its minimums.
    - id: independent-characters
      title: Independent characters
      summary: Lords and Heroes are independent characters, unless they have a bodyguard.
      readings:
        - So a character with a bodyguard is priced by its Wounds like any other model.
    - id: movement
      title: Movement
      summary: >-
        Move 1-3 is Slow & Purposeful, 4 is normal, 5-6 is Fleet, 7-8 is Beasts & Cavalry, and 9-10 adds Scout. Barding
        does not slow. Half speed is difficult terrain. Nothing wheels.
      readings:
        - A mount's or draught animal's Move is used. Random movement uses its mean, rounded down. Move above 10 counts
          as 10.
    - id: ranged-weapons
      title: Ranged weapons
      summary: >-
        Common missile weapons have set 40k profiles. Breath weapons, cannons, giant bows and stone throwers take their
        range and Strength from the army's own weapon. Other weapons have no AP, unless they pierce or ignore armour.
      readings:
        - An unlisted weapon is Heavy if it could not move and fire, and otherwise Assault. Of two Strengths, a stone
          thrower uses the one at its centre.
    - id: war-machines
      title: War machines
      summary: A war machine and its crew are Artillery, and the gun has Toughness and Wounds in place of armour values.
    - id: monstrous-creatures
      title: Monstrous creatures
      summary: >-
        A large target is a monstrous creature, as is a model with 4 or more Wounds that is neither man-sized nor
        mounted.
      readings:
        - Infantry, cavalry, swarms and war machines do not become monstrous by their Wounds. A monstrous creature keeps
          its way of moving.
    - id: mounted-saves
      title: Armour and mounts
      summary: An armour save is built up as in Fantasy, but a mount's bonus to its rider is one lower.
      readings:
        - Barding still counts. A save given for cavalry includes the mount. Parry has no translation.
    - id: one-plus-save
      title: 1+ armour
      summary: A 1+ save becomes a 2+ save with a 5+ invulnerable save.
      readings:
        - The mount's bonus is lowered first, so most 1+ knights have a plain 2+.
    - id: armour-piercing
      title: Armour-Piercing
      summary: Such a shot has AP 6 at Strength 3, and one better for each point of Strength, to AP 1.
      readings:
        - Strength 1 and 2 have no AP, and nor does close combat. A listed weapon keeps its listed AP, but an army's own
          kind of bow may gain one.
    - id: artillery-dice
      title: Artillery dice
      summary: Roll 2D6 in place of the artillery die.
    - id: magic-items
      title: Magic items
      summary: >-
        Armed champions may buy common magic items, and standard bearers a war banner. Lords and Heroes may also buy
        from their army's armoury, one of each item in the army.
    - id: ethereal
      title: Ethereal
      summary: A 3+ invulnerable save replaces its armour, and it always moves as through difficult terrain.
    - id: renamed-rules
      title: Renamed rules
      summary: >-
        Hatred is Preferred Enemy, Killing Blow is Rending, Scout is Infiltrate, Skirmish is Scout, and Fast Cavalry is
        cavalry with Scout. Unbreakable and Immune to Psychology are Fearless. Stubborn stays, a ward save is
        invulnerable, and a Character is independent.
      readings:
        - A rule is translated once, never in a chain. A rule with no translation is listed as unconverted, even if 40k
          has one of the same name.
    - id: coherency
      title: Coherency
      summary: A squad's models may stand up to 2" apart, and form no ranks.
    - id: impact-hits
      title: Impact hits and charges
      summary: >-
        Impact hits become Furious Charge: +1 Strength and +1 Initiative on the charge. A charged unit makes no
        response.
      readings:
        - Every chariot has impact hits, whether or not its file says so.
    - id: close-combat-weapons
      title: Close combat weapons
      summary: >-
        Two-handed weapons give +1 Strength, and spears and pikes +1 Initiative. A lance gives +2 Initiative and +1
        Strength in the round that it charges. Strength never worsens a save, though a magic weapon may.
      readings:
        - Great weapons and flails are two-handed weapons, and do not strike last. A pistol is a second weapon beside a
          one-handed one.
    - id: magic-strength
      title: Leadership as Strength
      summary: >-
        A spell, magic weapon or magical unit strikes with its Ld as its Strength, if that is higher. Bonuses come
        afterwards.
      readings:
        - Strength stops at 10. Only the item's own attacks change. 40k weapons and psychic powers keep their Strength.
    - id: casting-value
      title: Casting values
      summary: >-
        A spell is cast by a psychic test, at -1 Ld for a casting value of 6 or 7, and 1 less again for every two steps.
        Bonuses to cast add to Ld, and may take it past 10.
      readings:
        - The steps go on past 15. A wizard's level is not a bonus. A test that needs less than 2 cannot be passed.
    - id: power-dice
      title: Power dice
      summary: >-
        Extra power dice are rolled with the test, and the lowest two count. A model that cannot cast hands its dice to
        psykers who have yet to cast.
      readings:
        - Each die is used once a turn, and comes back the next; correct the number by hand for an item of one use.
        - Only the dice kept can bring Perils. Under Shadow in the Warp the lowest three count.
    - id: magic-level
      title: Magic levels
      summary: A wizard has as many powers as its level, and may attempt each in its own Shooting phase.
      readings:
        - What a spell gives lasts until its caster's next turn. One that remains in play lasts until it is lifted.
        - A wizard picks its spells from its lore, or rolls a die for each, and rolls again for one that it has.
    - id: spell-levels
      title: Spells with several levels
      summary: The test is rolled first. The caster then picks among the levels that the roll passes.
      readings:
        - The level is picked before the enemy tries to stop it.
    - id: magic-missiles
      title: Magic missiles
      summary: A magic missile rolls to hit on its caster's BS.
      readings:
        - Each of its hits is a shot of its own, as for any psychic shooting attack.
    - id: magic-resistance
      title: Magic Resistance
      summary: >-
        It is a further save against powers, magic weapons and items, and special close combat weapons: 5+ for one die,
        down to 2+ for four. Five or more is immunity.
      readings:
        - It comes after the model's best save and before Feel No Pain. It does not help against Perils. Immunity also
          stops an enemy spell's other effects.
    - id: dispelling
      title: Stopping a spell
      summary: >-
        Spells meet the usual psychic defences. A bonus to dispel is a psychic hood, and a dispel scroll reaches 24".
      readings:
        - A hood rolls D6 + Ld against the caster's, without casting modifiers, and needs the higher total. Only one
          hood may try.
        - A scroll stops one power and is spent. It may be read after a hood has failed.
    - id: magic-equivalents
      title: 40k units and magic
      summary: >-
        To magic, a vehicle is a war machine, a transport is a chariot, and a special close combat weapon is a magic
        weapon.
      readings:
        - Power weapons, power fists, and rending and poisoned weapons are special. They meet Magic Resistance, but do
          not use Ld as Strength.
    - id: named-spells
      title: Two named spells
      summary: >-
        Steed of Shadows lets a normal-sized infantry model move as jump infantry. The Hunter's Spear uses a blast
        marker.
    - id: ridden-monsters
      title: Ridden monsters
      summary: Every attack on a rider whose mount has 4 or more Wounds hits the mount. Both of them attack.
      readings:
        - A rider whose monster dies fights on, on foot. Wounds beyond the monster's last are lost.
    - id: chariots
      title: Chariots
      summary: Shots hit the chariot. In close combat those aboard are hit, unless the attacker picks the chariot.
      readings:
        - A chariot with no crew left is removed, and its crew with a chariot, though a character fights on.
        - Crew with no Toughness or Wounds listed have T3 and W1.
    - id: always-strikes-first
      title: Always Strikes First
      summary: The model has Initiative 10 in close combat.
      readings:
        - A sweeping advance uses its own Initiative.
    - id: psychology
      title: Fear, Terror, Stupidity and Panic
      summary: >-
        They count only when magic causes them. Charging Fear takes a Morale test. Terror is Fear, and tests each enemy
        within 6" as its owner's Assault phase begins. A Stupid unit with a choice of targets passes a Ld test, or its
        opponent chooses. Panic is a Morale test.
      readings:
        - Being a daemon or undead is not magic. A unit tests against Terror once a turn, however many cause it. Failing
          against Fear stops the charge and no more.
    - id: challenges
      title: Challenges
      summary: >-
        A model whose rules or items mention challenges may issue one before the dice. The opponent picks a squad leader
        or character to answer. The two strike only each other, and nobody else strikes them.
      readings:
        - It cannot be refused. A combat has one challenge a round, and the player whose turn it is may issue first. A
          character's mount fights with it.
    - id: ends-the-magic-phase
      title: Ending the magic phase
      summary: No more psychic tests are taken in that player's turn.
    - id: flaming
      title: Flaming attacks
      summary: >-
        They are Armour-Piercing. With a marker they ignore cover, and without one they are Melta at Strength 6 or more.
        The Avatar is immune.
      readings:
        - Close combat has no AP or Melta. A model that is immune to flames is immune to flamers and meltas too.
    - id: flammable
      title: Flammable
      summary: Meltas, flamers and flaming attacks re-roll failures to wound it.
    - id: fly
      title: Flying
      summary: >-
        A flyer is Jump Infantry with Deep Strike. Magic that stops flight makes jump infantry walk, and jetbikes and
        skimmers slow and purposeful. None of them may Deep Strike into it.
    - id: frenzy
      title: Frenzy
      summary: It is Rage, Fearless and +1 Attack.
      readings:
        - The attack is added once, however many things cause Frenzy.
    - id: multiple-wounds
      title: Multiple wounds
      summary: An attack that caused several wounds causes that many hits, each of which wounds and is saved apart.
    - id: musician
      title: Musicians
      summary: A musician wins a drawn combat, unless the enemy has a standard or an instrument.
      readings:
        - Two musicians cancel. The margin is 0, so the loser tests on its full Ld.
    - id: ranks
      title: Ranks
      summary: A bonus that came from ranks now comes from outnumbering.
      readings:
        - It applies while the side has more models, counted after the blows. Ranks add nothing by themselves.
    - id: regeneration
      title: Regeneration
      summary: It is Feel No Pain. Also, at the start of its owner's turn, each lost wound comes back on a 6.
      readings:
        - Only living models roll.
    - id: standard
      title: Standards
      summary: A unit with a standard counts one more wound in the combat result.
      readings:
        - Standard bearers and musicians are the last to fall.
- source: Warhammer 40,000 5th edition core rules
  clauses:
    - id: psychic-tests
      title: Psychic tests
      summary: >-
        A power needs 2D6 at or under the psyker's Ld, or 3D6 under Shadow in the Warp. A 40k psyker uses one a turn. An
        attack counts as firing an Assault weapon.
    - id: perils-of-the-warp
      title: Perils of the Warp
      summary: >-
        A double 1 or 6 wounds the psyker. Only an invulnerable save helps, and it must be passed twice. A power that
        passed still works.
      readings:
        - The wound falls on the wizard, not on its monster or chariot.
    - id: shooting
      title: Shooting
      summary: >-
        A unit fires at one enemy, and neither may be in close combat. Each model fires one weapon. Heavy weapons cannot
        move, and Rapid Fire has two shots within 12"; neither can charge afterwards. Barrages pin, but never a
        monstrous creature.
      readings:
        - The players place and scatter markers, and say how many models are under them.
        - A hit on Artillery strikes the crew on a 5 or 6, and in close combat only the crew are struck. The crew
          outlives its gun, and alone counts for Morale. It cannot charge while it has the gun, and is caught if it
          breaks.
        - A wizard may pick a target for each spell. A charge at another unit than the one fired at is remarked on, and
          not refused.
    - id: hitting-and-wounding
      title: Hits, wounds and saves
      summary: >-
        BS, or WS against WS, gives the roll to hit, and Strength against Toughness the roll to wound. A model takes its
        one best save. AP at or under its armour cancels that, but not cover or an invulnerable save.
      readings:
        - Wounds fall on the commonest model, whole models first and leaders last. One weapon's are all rolled against
          the first to be removed. Correct a unit by hand to take others.
    - id: instant-death
      title: Instant Death
      summary: >-
        An unsaved wound at double a model's Toughness kills it, unless it is an Eternal Warrior. Unwounded models go
        first.
    - id: rending
      title: Rending
      summary: A 6 to wound always wounds, at AP 2. A 6 to penetrate armour adds a D3.
    - id: poisoned
      title: Poisoned
      summary: It wounds on a fixed roll. In close combat failures are re-rolled if Strength is at least Toughness.
    - id: feel-no-pain
      title: Feel No Pain
      summary: >-
        An unsaved wound is ignored on a 4+, unless it is Instant Death, AP 1 or 2, rending, or allows no armour save.
    - id: vehicles
      title: Vehicles
      summary: >-
        A D6 plus Strength glances if it equals the armour, and penetrates if it is more. Damage is a D6: shaken,
        stunned, weapon destroyed, immobilised, wrecked, explodes. It is -2 for a glance, -1 for a shot with no AP, and
        +1 each for AP 1 and an open top.
      readings:
        - Melta at half range and monstrous creatures' blows roll 2D6, and Ordnance the better of two. Blows strike a
          walker's front, and any other vehicle's rear.
        - A walker that cannot move has one Attack fewer, to a least of 1, and does not pursue.
        - Passengers, an explosion's blast, and which weapons a moving vehicle may fire are left to the players.
    - id: close-combat
      title: Close combat
      summary: Models strike in Initiative order, equals together. Charging gives +1 Attack, as do two weapons.
      readings:
        - A rider and its steed gain one attack between them. Each unit picks one enemy before the dice, and a character
          counts as a unit of its own.
    - id: combat-result
      title: Combat results
      summary: The side that inflicted more unsaved wounds wins.
      readings:
        - Instant Death counts every wound that the model had left. Wounds beyond a unit's last do not count. A glancing
          or penetrating hit counts as one.
    - id: morale
      title: Morale
      summary: >-
        A losing unit tests at -1 Ld for each point of the margin, unless it is Stubborn. If it fails it falls back, or
        is destroyed if D6 + Initiative catches it. A Fearless loser takes the margin as wounds instead. Losing a
        quarter of a unit to shooting is a test too.
      readings:
        - A double 1 always passes. A unit cannot regroup below half strength or within 6" of an enemy, and must regroup
          or be destroyed if it is charged.
