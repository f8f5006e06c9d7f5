# A Game Team's file with Rotes, further decks and a counter. All of it is our own invention, and is not official.
format: phenomena-deck
version: 2
name: Sample Game Team file
# mix: any # lets the cards below be in any mix
cards:
  - name: An Even Breath
    kind: clear
    copies: 2
    text: You let the power out slowly, and nothing follows it.
  - name: Borrowed Shadow
    kind: phenomenon
    copies: 2
    text: Your shadow is a moment late. Keep glancing behind you.
    lasts: 10 minutes
  - name: Ash on the Tongue
    kind: phenomenon
    copies: 2
    text: Everything that you eat or drink tastes burnt.
    applies: gain 1 Taint # made for you when the card is kept
  - name: The Undertow
    kind: perils
    copies: 2
    text: Something takes hold of your thoughts and pulls. Drop whatever you carry.
    applies: lose 1 Will, lose 1 Endurance

counters:
  - name: Taint
    start: 0
    most: 10

decks: # further decks, with any kinds in any mix
  - name: Biomantic Healing
    cards:
      - name: Clean Knit
        kind: Success
        copies: 3
        text: The wound closes without a scar.
      - name: Shared Pain
        kind: Complication
        text: The wound closes, and opens again on you.
        applies: lose 1 Endurance
      - name: Sewn Too Tight
        kind: Complication
        text: The wound closes, and your own hands stiffen.
        lasts: 5 minutes
  - name: Omens
    cards:
      - name: A Door Ajar
        kind: Fair
        copies: 2
        text: The Game Team tells you one true thing about the next scene.
      - name: A Black Feather
        kind: Ill
        text: The Game Team tells you two things, and one of them is false.

rotes:
  - name: Sense the Veil
    power: minor # with no Discipline, every psyker knows it
    text: Ask the Game Team whether the Warp is close here.
  - name: Close the Wound
    power: major
    discipline: Biomancy
    deck: Biomantic Healing
    text: Lay hands on one wounded person for a count of thirty.
  - name: Iron Sinews
    power: major
    discipline: Biomancy
    cost: 1 Will
    text: Carry another person at a run until the scene ends.
  - name: Cast the Bones
    power: major
    discipline: Divination
    deck: Omens
    text: Throw something small on the ground, and study how it falls.
  - name: Candle Finger
    power: minor
    discipline: Pyromancy
    text: Light a lamp or a fuse with a touch.
  - name: Far Whisper
    power: major
    discipline: Astropathy
    cost: 1 Will, gain 1 Taint
    text: Give the Game Team ten words to send to another world.
