format: perils-event
version: 1
name: Autumn Open
points: 2,000
power: 120
detachments: 3
datasheet-copies: 3
army-faction: yes
rulings:
  battle-brothers: rulebook
keywords:
  - list: ann.rosz
    unit: Farseer
    add: [Asuryani]
    remove: [Ynnari]
waivers:
  - list: ann
    finding: event-limits-1a2b
    reason: One point over.
