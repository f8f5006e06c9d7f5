name: Eight
cards:
  - {name: Calm, kind: clear, copies: 2}
  - {name: Frost, kind: phenomenon, text: Shiver., lasts: 5 minutes}
  - {name: Echo, kind: phenomenon, text: Repeat yourself.}
  - {name: Gloom, kind: phenomenon, text: Sigh.}
  - {name: Hum, kind: phenomenon, text: Hum.}
  - {name: Burn, kind: perils, text: Fall down.}
  - {name: Rift, kind: perils, text: Fetch the Game Team.}
