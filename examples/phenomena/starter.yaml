# A Warp Phenomena deck to start from. Put your own cards in place of these samples.
# A quarter of the cards must be clear, half phenomena and a quarter perils.
format: phenomena-deck
version: 1
name: Our deck
cards:
  - name: A Clean Working
    kind: clear # clear, phenomenon or perils
    copies: 2 # leave this out for a single card
    text: The power comes and goes, and leaves no mark.
  - name: Cold Hands
    kind: phenomenon
    copies: 2
    text: Your fingers are numb. Warm them at every lamp and mug that you pass.
    lasts: 15 minutes # leave this out if the text says it
  - name: Ringing Ears
    kind: phenomenon
    copies: 2
    text: A bell tolls that only you can hear. Ask people to repeat themselves.
    lasts: 10 minutes
  - name: Backlash
    kind: perils
    copies: 2
    # Text that holds a colon needs quotes.
    text: "The power turns on you: lose 1 Endurance, and sink to your knees."
