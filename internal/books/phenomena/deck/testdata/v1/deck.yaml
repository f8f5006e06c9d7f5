format: phenomena-deck
version: 1
name: Décade
cards:
  - name: Calm
    kind: clear
  - name: Gelée
    kind: phenomenon
    copies: 2
    text: |
      Shiver, and say: "brr".
      Then stop.
    lasts: 5 minutes
  - name: =Burn
    kind: perils
    text: Lose 50% of your poise.
