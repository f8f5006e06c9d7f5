# The clauses in our own words, by source. "readings" settle what the text leaves silent or unclear.
- source: Ichron III Warp World Scape, for 7th edition
  clauses:
    - id: warp-weather
      title: Warp weather
      summary: >-
        One D6 opens each game turn and picks its weather: calm, Boost, Miasma, Surge, Storms or Quakes, from 1 to 6.
      readings:
        - The text is headed both Week 5 and Week 6. It is one table, which we call Week 6.
        - One roll serves both players for the whole game turn. Nothing stacks, and only Boost carries over.
    - id: warp-boost
      title: Warp Boost
      summary: Daemons improve their Daemon save by 1, until their owner's turn starts in the next game turn.
      readings:
        - Only the 5+ that comes with the Daemon rule improves, and never past 2+. Other invulnerable saves stay as they
          are.
    - id: warp-miasma
      title: Warp Miasma
      summary: For the game turn, every model has Stealth and loses 2 Leadership.
      readings:
        - Vehicles gain Stealth too. A second Stealth adds nothing, while Shrouded stacks with it.
        - Leadership stops at 2.
    - id: warp-surge
      title: Warp Surge
      summary: >-
        Warp Charge is rolled on 2D6, any double in a Psychic test brings Perils, and tests and Deny rolls may be
        re-rolled.
      readings:
        - The 2D6 takes the place of the D6 in each Psychic phase. Both players get it, and add their Mastery Levels.
        - A double is any two dice that match. It brings one Perils, pass or fail, and never on a Deny roll.
        - A re-roll is of all the dice, once, at no cost, and is allowed after a pass. Perils is judged on the roll that
          stands.
        - The caster settles on a roll before the opponent decides whether to Deny.
    - id: warp-storms
      title: Warp Storms
      summary: >-
        Each airborne model that moves rolls a D6, and takes a wound or a glancing hit on 1-2. It may Jink first, and a
        Swooping creature that is hit tests for grounding.
      readings:
        - A model rolls once in the game turn, on its first affected move.
        - The only cover is from Jink, whose save is allowed even where others are not.
        - A hit calls for the grounding test even if it is saved.
        - Jump and Jet Pack Infantry roll only when they use their packs. Cavalry and Monstrous Creatures with packs are
          not listed, and do not roll.
    - id: warp-quakes
      title: Warp Quakes
      summary: >-
        Models on the ground lose 3" from each move, down to 3". For them difficult terrain is dangerous, and dangerous
        terrain is failed on 1-2.
      readings:
        - >-
          The cut comes after terrain, and never lengthens a move: 12" becomes 9", 6" and 4" become 3", and 2" stays 2".
        - >-
          Each move is cut separately: a normal move, Run, Turbo-boost, Flat Out, charge, thrust, Fall Back or
          consolidation.
        - Jetbikes, Skimmers and Swooping creatures escape. Walkers and Gargantuan Creatures on the ground do not, nor
          do Jump and Jet Pack Infantry using their packs.
        - Terrain is worse only for the types affected. It still slows them, and an automatic pass is still a pass.
        - A vehicle's speed band goes by the distance that it really moved.
- source: Warhammer 40,000 7th edition core rules
  clauses:
    - id: warp-charge
      title: Warp Charge
      summary: >-
        The player whose turn it is rolls a D6. Each side's pool is that roll plus its Mastery Levels on the table, and
        is lost when the phase ends.
      readings:
        - A player with no psyker on the table has nothing to do in the Psychic phase, so it is passed over.
    - id: generating-powers
      title: Generating powers
      summary: >-
        A psyker rolls a D6 on one of its disciplines for each Mastery Level, and rolls again for a power that it has.
        It may swap a roll for that discipline's primaris. A force weapon gives it Force besides.
      readings:
        - Powers may be picked by name, from any discipline and in any number, for psykers whose rules allow that.
    - id: psychic-focus
      title: Psychic Focus
      summary: >-
        A psyker whose powers all come from one discipline knows its primaris too, until it gains one from another.
      readings:
        - Force belongs to no discipline, and does not count.
    - id: power-effects
      title: What powers do
      summary: >-
        A blessing or a malediction stays on its target until its caster's next Psychic phase. Different powers add up,
        and add to the weather. The same power does not count twice.
      readings:
        - A power outlasts its caster.
        - Characteristics stay between 1 and 10, and an invulnerable save between 2+ and 6+.
        - A power with a radius stays on the units that were named when it was cast.
    - id: psychic-test
      title: Psychic tests
      summary: >-
        A psyker throws any number of dice from the pool, and needs as many of 4+ as the power's Warp Charge. A unit
        tries each power once in a phase.
    - id: perils-of-the-warp
      title: Perils of the Warp
      summary: >-
        Two or more sixes in a Psychic test, passed or failed, mean a roll on the Perils table. Its wounds allow no
        save.
      readings:
        - Perils is resolved before Deny the Witch, and a power that passed still works if its psyker dies.
        - The table's sixth result is also named Warp Surge, and has nothing to do with the weather.
        - Feel No Pain and Instant Death are left to the players, here as for every other hit.
        - A Gargantuan Creature or a Super-heavy that would be removed loses D3 Wounds or Hull Points. If it is a unit
          of one, it takes no hits besides.
    - id: daemonology
      title: Daemonology
      summary: >-
        Malefic powers bring Perils on any double unless the psyker is a Daemon, and Sanctic powers unless it has Purity
        of Spirit. Possession and Vortex of Doom also bring Perils when their test fails.
      readings:
        - One test brings one Perils, however many reasons there are for it.
    - id: deny-the-witch
      title: Deny the Witch
      summary: >-
        The opponent may throw dice from their pool, and needs a 6 for each Warp Charge harnessed. A targeted unit adds
        1 each for a psyker, a higher Mastery Level than the caster's, and Adamantium Will.
      readings:
        - There is one attempt for each power. It must match all that was harnessed, not just the cost, and a 1 always
          fails.
        - A psyker with a psychic hood may Deny for a unit within 12", as if part of it.
    - id: movement
      title: Movement
      summary: A unit's type and flight mode set the moves open to it in each phase, and how far each goes.
      readings:
        - A jump pack serves for the move or for the charge in one turn, not both.
        - A flying creature starts the battle Gliding, and cannot charge in a turn in which it has changed mode.
        - A Supersonic Flyer goes 18 to 36" when it moves Flat Out.
        - A Hovering Flyer counts as a Fast Skimmer.
    - id: reserves
      title: Reserves
      summary: From game turn 2, a unit in reserve arrives on a 3+ in its own turn. In game turn 4 it needs no roll.
      readings:
        - Whatever the weather adds, a 1 stays away and a 6 arrives.
    - id: terrain
      title: Difficult and dangerous terrain
      summary: >-
        Difficult terrain holds models on foot to the higher of two dice, and takes 2" from a charge. Dangerous terrain
        costs each model a wound on a 1, or a vehicle a Hull Point and its movement.
      readings:
        - Armour and invulnerable saves are allowed against the wound. Move Through Cover and Skilled Rider pass without
          a roll.
        - Vehicles, riders and models using packs treat difficult terrain as dangerous. Those that fly over it test only
          if they start or end in it.
        - A model that walks 12" doubles its roll for difficult terrain, and a Super-heavy has Move Through Cover.
    - id: jink
      title: Jink
      summary: >-
        Bikes, Jetbikes, Flyers, flying creatures and Skimmers that are not Heavy may take a 4+ cover save until their
        next Movement phase. They then fire Snap Shots until their next turn ends.
      readings:
        - Skilled Rider and Stealth each improve the save by 1, and Shrouded by 2, to 2+ at best.
    - id: grounding
      title: Grounding
      summary: >-
        A Swooping creature that tests for grounding falls on 1-2. It takes a Strength 9 hit, and is then Gliding.
      readings:
        - Only an invulnerable save helps against the fall.
    - id: shooting
      title: Shooting and witchfires
      summary: >-
        A shot hits by Ballistic Skill, and wounds by Strength against the Toughness of most of the unit. A model takes
        its best save: armour that the AP does not beat, cover, or an invulnerable one.
      readings:
        - You count the models under a blast, a template or a beam, after any scatter.
        - Each model fires its most promising weapon unless you name one. A monster fires two, and a vehicle all.
          Grenades and weapons of one use fire only when named, and every copy of the latter is then used up.
        - The odds shown for each target take it to be in the open, beyond half range, and facing the firer. They count
          2 models under a blast, and 4 under a larger marker or a template.
        - A witchfire with no weapon's profile does not roll to hit.
        - A Strength of twice the Toughness slays outright, unless the model is an Eternal Warrior.
        - A Destroyer hit does nothing on a 1, takes D3 wounds on 2-5, and D6+6 with no save on a 6.
    - id: feel-no-pain
      title: Feel No Pain
      summary: An unsaved wound is ignored on its number or more, unless it slays outright or is from a Destroyer.
      readings:
        - Roll for it yourselves against Perils, storms and terrain.
    - id: vehicles
      title: Hits on vehicles
      summary: >-
        A D6 plus Strength glances if it equals the armour, and penetrates if it is more. Either takes a Hull Point.
        One that penetrates also rolls a D6, with +1 for AP 2 or an open top and +2 for AP 1. That shakes the crew on
        1-3 and stuns it on 4, destroys a weapon on 5, immobilises on 6, and explodes the vehicle on 7 or more.

    - id: close-combat
      title: Close combat
      summary: >-
        Models strike in order of Initiative, and hit by Weapon Skill. Charging and a second weapon each give an Attack.
        The side that takes more wounds from the other wins, and the difference comes off the losers' Morale tests.
      readings:
        - A unit that fights in its own turn, and was not locked in combat, has charged.
        - Each unit strikes one enemy unit. Challenges, Fear and Hatred are left to the players.
        - A vehicle that is no Walker is hit on its rear, as if of Weapon Skill 1, and is never locked.
    - id: morale
      title: Morale
      summary: >-
        A unit tests its Leadership on 2D6 if it loses a combat, or a quarter of its models to shooting, and falls back
        if it fails. Those that beat it destroy it if their D6 plus Initiative is as high as its own.
      readings:
        - The weather's change to Leadership counts, unless it is a loss and the unit is Stubborn.
        - Regrouping is left to the players.
