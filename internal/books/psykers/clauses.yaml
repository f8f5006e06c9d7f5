# The clauses in our own words, by source. "readings" settle what the text leaves silent or unclear.
- source: "Psykers: a homebrew with Sagacity, Grit and leadership"
  clauses:
    - id: disciplines
      title: Disciplines
      summary: >-
        A model of any type with Psyker X picks X disciplines from its codex as the army is built. Each grants powers,
        passive bonuses or both.
      readings:
        - More disciplines do not give more attempts.
        - A lasting power that lands on the same model again replaces its earlier effect.
        - Healing never raises the slain, or takes a model past the wounds that it began with.
    - id: smite
      title: Smite
      summary: >-
        Every psyker has Smite, at Difficulty 14. It strips (1)D3 wounds from one model that the psyker can see, which
        may be a driver or a gunner.
      readings:
        - It has no range, and allows no save.
        - It takes hull points from a vehicle. Wounds beyond the target's last are wasted.
    - id: manifesting
      title: Manifesting
      summary: >-
        In its Movement phase a psyker gets one attempt, just before or just after its move. The power works if 2D6 plus
        Sagacity reaches its Difficulty.
      readings:
        - The order is boost, roll, Perils, Deny, effect.
        - No roll passes or fails automatically, so a double 1 or 6 still manifests if the total is enough.
        - The psyker need not move, and several psykers may attempt the same power.
    - id: tunnel-vision
      title: Tunnel Vision
      summary: While engaged, a psyker sees nothing but the enemies that it is fighting.
      readings:
        - It may still affect itself, but no other friend.
        - An engaged leader can Deny only a caster that it is engaged with.
        - Engagement is kept unit by unit.
    - id: psyker-leaders
      title: Psyker leaders
      summary: >-
        Before rolling, a psyker leader may pay leadership to add that much to the power's bracketed number. A failure
        gives none of it back.
      readings:
        - It may spend any amount that it holds, and loses it to a Deny too.
        - The boost helps neither the roll nor a Deny.
        - In (1)D3 the brackets count dice, so two points make it three separate dice.
        - The chapter does not say how leadership is gained, so the players adjust it by hand.
    - id: perils
      title: Perils of the Warp
      summary: >-
        A double 1 or 6 on an attempt calls for a D6 on the Perils table. Its results cost wounds, leadership, the power
        or the psyker, and some allow a Grit test: 2D6, no higher than Grit.
      readings:
        - Perils strike whether the power manifests, fails or is denied, and their wounds allow no save.
        - A psyker that passes the test for Dragged into the Warp is unharmed.
        - Mental Purge can take Smite. It does not stop the attempt that caused it.
        - Power Drain is one D3 for all, the caster included. Leadership stops at 0.
        - Psychic Backlash only wounds a psyker that has no leadership.
        - Invulnerable 4 is a 4+ invulnerable save, and does not stack.
        - The chapter does not describe the explosion, so the built-in one is a sample.
    - id: spawndum
      title: Spawndum
      summary: When Perils take a psyker's last wound, a Chaos spawn takes its place and fights for the other player.
      readings:
        - A psyker dragged into the Warp leaves no spawn, and nor does one killed by its explosion.
        - The spawn stands on the same spot, and acts from its new owner's next turn.
        - The chapter gives it no profile, so the built-in one is a sample.
    - id: deny-the-witch
      title: Deny the Witch
      summary: >-
        A psyker leader that sees an enemy manifest a power may pay 1 leadership and roll 2D6 plus Sagacity. Matching or
        beating the caster's total stops the effect.
      readings:
        - Each power faces one Deny at most, from any range.
        - The leadership is paid whether or not it works, and doubles bring no Perils.
    - id: covens
      title: Covens
      summary: >-
        The psykers of one unit know the same disciplines, and have one attempt between them in each Movement phase.
      readings:
        - The model chosen uses its own Sagacity, Grit and leadership, and suffers any Perils itself.
