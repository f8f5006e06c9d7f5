# A sample event. Send this file to the players, so that they can check their own lists.
format: perils-event
version: 1
name: Spring Skirmish (sample)

points: 1250
detachments: 3
# At most this many units from one datasheet. Troops and Dedicated Transports are exempt.
datasheet-copies: 3
# The whole army must share a Faction keyword.
army-faction: yes

rulings:
  battle-brothers: beta

# Keywords that a list leaves out. Without `list`, a correction holds for every list.
keywords:
  - unit: Boss on a Bike
    add: [Ork]
  - unit: Scrap Bikers
    add: [Ork]
  - unit: Rocket Buggies
    add: [Ork]

# Findings that you have ruled on, by the id shown beside each.
waivers: []
