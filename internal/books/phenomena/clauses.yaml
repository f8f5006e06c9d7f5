# The clauses in our own words, by source. "readings" settle what the text leaves silent or unclear.
- source: "Death unto Darkness LARP: the Warp Phenomena deck"
  clauses:
    - id: deck
      title: The deck
      summary: >-
        A quarter of the cards are clear, half are Phenomena with odd side effects, and a quarter are Perils of the
        Warp.
      readings:
        - A deck may be any multiple of 4 cards. The text lists none, so the built-in cards are samples.
        - A Game Team that plays another mix can say so in its file, and every other rule here then applies as it is.
        - An empty deck is refilled with the cards that were set aside. If there are none, drawing stops.
        - Cards that are taken back by an undo are the next to be drawn.
    - id: minor-powers
      title: Minor powers
      summary: A Minor power needs no card, unless its player wants one or the Game Team orders it.
      readings:
        - Such a card joins the same hand at the end of the scene.
        - An order covers the powers used while it stands.
    - id: major-powers
      title: Major powers
      summary: When a scene ends, draw one card for each Major power used in it.
      readings:
        - The player or the Game Team says when a scene ends.
        - No card undoes the power that it was drawn for.
    - id: redraw
      title: Redrawing
      summary: Will buys a new card in place of one drawn, as often as the psyker can pay.
      readings:
        - Each redraw costs 1 Will. Any card may be redrawn, Perils too, and is set aside once its replacement is drawn.
        - Low Will is a matter for roleplay until it reaches 0.
        - A card that makes its player uncomfortable is swapped for another of its kind, free and with no questions. The
          odds do not change, and that card is not dealt again while another of its kind can be.
    - id: two-effects
      title: Two effects
      summary: After any redraws, the psyker keeps two of the effects in the hand, taking Perils before anything else.
      readings:
        - With fewer than two effects, keep what there is. With three or more Perils, the player picks two.
        - What a card applies to Will, Endurance or a counter happens when it is kept, and stops at 0 or at full.
    - id: biomantic-healing
      title: Biomantic Healing
      summary: >-
        A Biomancer's Major power that uses the Biomantic Healing deck takes its risk there, and draws nothing from this
        one.
      readings:
        - That holds with no Will too, and is then flagged for the Game Team.
        - A Biomancer's other Major powers draw as usual.
        - If the Game Team's file has that deck, each use draws one card from it at once. No other deck spares a draw.
    - id: out-of-will
      title: Out of Will
      summary: >-
        A psyker with no Will must tell the Game Team. Minor powers then draw, and Major powers draw from the Perils
        alone.
      readings:
        - Each power is judged by the Will that the psyker had on using it. A Perils-only card stays so if it is
          redrawn.
        - A Minor power draws one card from the whole deck. Cards are still drawn when the scene ends, Perils-only ones
          first, and two are kept.
        - A redraw paid for with the last point uses the whole deck, and then the hand stands.
        - Regaining any Will ends these penalties. The player or the Game Team says when Will comes back.
    - id: witchbane
      title: Witchbane
      summary: >-
        No psychic defence stops a Null call. It leaves a psyker Bloodied with no Endurance, and is an ordinary shot to
        anyone else.
      readings:
        - Will and the cards owed are unchanged.
        - An ordinary shot costs 1 Endurance.
    - id: disciplines
      title: Disciplines
      summary: A psyker knows a single major Discipline. The Astropath trait adds Astropathy to it.
      readings:
        - The text names only Biomancy and Astropathy, so any name is taken for a Discipline, and the others suggested
          are samples.
        - The text lists no Rotes. Those in a Game Team's file are known to the psykers of their Discipline.
        - A Rote is judged by the Will that the psyker had before paying for it, and is refused if it cannot be paid for.
