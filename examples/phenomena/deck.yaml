# A sample Warp Phenomena deck. The rule text has no cards: these are our own inventions, and are not official.
format: phenomena-deck
version: 1
name: Sample deck
cards:
  - name: Still Water
    kind: clear
    text: The Warp lies flat as a millpond, and your working leaves no ripple.
  - name: The Wards Hold
    kind: clear
    text: Something tests the edges of your mind, finds no gap, and drifts away.
  - name: Well Drilled
    kind: clear
    text: Your teachers beat this into you for a reason. Every syllable falls in its place.
  - name: Beneath Notice
    kind: clear
    text: Vast things pass overhead in the dark. Not one of them looks down.
  - name: A Distant Beacon
    kind: clear
    text: For a heartbeat you feel a golden light, very far away. It is enough to steer by.
  - name: The Door Shuts
    kind: clear
    text: You take what you need and close the way behind you. The latch clicks.
  - name: Slack Tide
    kind: clear
    text: You reached out between one wave and the next, and came back dry.
  - name: Another's Debt
    kind: clear
    text: Somewhere, someone else wakes screaming. Tonight it is not you.
  - name: A Steady Flame
    kind: clear
    text: The candle behind your eyes bends, gutters, and stands up straight again.
  - name: Only Silence
    kind: clear
    text: You listen for the voices, and hear your own breath. Be thankful.
  - name: Hoarfrost
    kind: phenomenon
    text: Rime creeps over your clothes, and no fire warms you. Shiver, chafe your hands, and huddle near any light.
    lasts: 15 minutes
  - name: The Echo
    kind: phenomenon
    text: Your voice comes back to you from somewhere else. Whisper the last word of each sentence a second time.
    lasts: 10 minutes
  - name: Taste of Ashes
    kind: phenomenon
    text: Food is cinders and water is rust. Eat and drink as usual, but with disgust, and ask who has tampered with it.
    lasts: Until after your next meal
  - name: A Second Shadow
    kind: phenomenon
    text: Your shadow moves a moment after you do. Keep checking on it, and try never to stand with a light at your back.
    lasts: 20 minutes
  - name: Borrowed Grief
    kind: phenomenon
    text: You mourn someone who died a thousand years ago, on a world you never saw. Name them, and tell a companion what they were like.
    lasts: Until someone consoles you
  - name: The Tally
    kind: phenomenon
    text: The numbers matter terribly. Count the people present whenever you enter a place. You always make it one too many.
    lasts: 30 minutes
  - name: Skittish Machines
    kind: phenomenon
    text: Machine spirits flinch from you. Before you use any device, soothe it aloud for a slow count of five.
    lasts: 30 minutes
  - name: Stolen Names
    kind: phenomenon
    text: The names of your companions have been lifted out of your head. Call each by their trade or their look.
    lasts: Until each tells you their name
  - name: Choir in the Walls
    kind: phenomenon
    text: A hymn is being sung just out of earshot. Hum along whenever you are not speaking, and deny that you are doing it.
    lasts: 15 minutes
  - name: Leaden Air
    kind: phenomenon
    text: The world leans on you like deep water. Move slowly and labour for breath. You can still defend yourself.
    lasts: 5 minutes
  - name: Glass Tongue
    kind: phenomenon
    text: Lies shatter in your mouth. You may keep silent, but anything that you say must be what you believe.
    lasts: 10 minutes
  - name: Already Seen
    kind: phenomenon
    text: You have lived this hour before, and it ended badly. Warn three people of small disasters that are sure to come.
    lasts: Until the third warning
  - name: Witchlight
    kind: phenomenon
    text: Every lamp burns like a sun. Shade your eyes, wince at torches, and ask for the lights to be turned away.
    lasts: 15 minutes
  - name: Reek of Lightning
    kind: phenomenon
    text: You stink of storms and hot tin. Tell anyone who comes within arm's reach that their hair stands on end.
    lasts: 20 minutes
  - name: The Restless Hand
    kind: phenomenon
    text: Your off hand traces the same sigil on every surface. You do not notice until someone points it out.
    lasts: Until a prayer is said over it
  - name: Tithe of Memory
    kind: phenomenon
    text: The Warp has taken a small, happy memory as its fee. Choose which. Ask a friend whether you ever spoke of it.
    lasts: Until the next dawn
  - name: Open Window
    kind: phenomenon
    text: Other people's moods blow straight through you. Take on the feelings of whoever last spoke to you.
    lasts: 10 minutes
  - name: Thresholds
    kind: phenomenon
    text: Every doorway might open on somewhere else. Stop and knock three times before you pass through one, unless you are fleeing.
    lasts: 30 minutes
  - name: Giddy Heights
    kind: phenomenon
    text: That was glorious, and you could have done so much more. Boast of it, laugh too easily, and offer your gifts for trifles.
    lasts: 15 minutes
  - name: Faces of the Dead
    kind: phenomenon
    text: For a blink, everyone looks as they will in the grave. Avoid meeting eyes, and be strangely gentle with them all.
    lasts: 20 minutes
  - name: Soulburn
    kind: perils
    text: The power earths itself through your bones. Cry out, sink to your knees, and lose 2 Endurance. Your hands shake too much for fine work.
    lasts: Until a medic treats you
  - name: The Passenger
    kind: perils
    text: Something came back with you, and it is being very polite. Find the Game Team in private to learn what it wants.
    lasts: Until the Game Team ends it
  - name: Hollowed Out
    kind: perils
    text: A piece of your resolve is bitten clean away. Lose 1 Will. Speak without feeling, and do nothing unless someone asks it of you.
    lasts: 20 minutes
  - name: The Gift Recoils
    kind: perils
    text: Your talent crawls into a corner of your skull and will not come out. You cannot use any power, and each try is agony.
    lasts: 30 minutes
  - name: Marked Flesh
    kind: perils
    text: Something under your sleeve is no longer the shape it was. Hide it from everyone. Ask the Game Team what has grown there.
    lasts: Until the Game Team ends it
  - name: The Hounds Have Your Scent
    kind: perils
    text: A hunter in the Warp has turned its head. Tell the Game Team. You dare not be alone, and you hear claws in every silence.
    lasts: Until the next dawn
  - name: Unmoored
    kind: perils
    text: Your soul slips its anchor. Sit or lie somewhere safe, senseless, for a count of 100. You wake sure that years have passed, and too weak to run.
    lasts: 20 minutes
  - name: A Thousand Voices
    kind: perils
    text: Every mind for miles is shouting in yours. You cannot fight or use a power unless a companion stays beside you, reciting a litany.
    lasts: 15 minutes
  - name: The Veil Tears
    kind: perils
    text: The place where you stood is now a wound in the world. Tell the Game Team where. You feel it widening, and cannot rest or regain Will.
    lasts: Until it is sealed or blessed
  - name: The Bargain
    kind: perils
    text: You would have died, so you said yes. Drop to 1 Endurance if you have more. The Game Team will tell you what you promised, and to whom.
    lasts: Until the debt is paid
