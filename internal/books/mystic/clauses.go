package mystic

import (
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

func citing(source string) func(id, title, summary string, readings ...string) rulebook.Clause {
	return func(id, title, summary string, readings ...string) rulebook.Clause {
		return rulebook.Clause{ID: id, Title: title, Summary: summary, Source: source, Readings: readings}
	}
}

var (
	clause = citing(convert.Source)
	core   = citing("Warhammer 40,000 5th edition core rules")
)

// clauses are those that are settled at the table. Package convert has the rest.
var clauses = []rulebook.Clause{
	clause("coherency", "Coherency", `A squad's models may stand up to 2" apart, and form no ranks.`),
	clause("impact-hits", "Impact hits and charges", "Impact hits become Furious Charge: +1 Strength and +1 Initiative on the charge. A charged unit makes no response.",
		"Every chariot has impact hits, whether or not its file says so."),
	clause("close-combat-weapons", "Close combat weapons",
		"Two-handed weapons give +1 Strength, and spears and pikes +1 Initiative. A lance gives +2 Initiative and +1 Strength in the round that it charges. Strength never worsens a save, though a magic weapon may.",
		"Great weapons and flails are two-handed weapons, and do not strike last. A pistol is a second weapon beside a one-handed one."),
	clause("magic-strength", "Leadership as Strength", "A spell, magic weapon or magical unit strikes with its Ld as its Strength, if that is higher. Bonuses come afterwards.",
		"Strength stops at 10. Only the item's own attacks change. 40k weapons and psychic powers keep their Strength."),
	clause("casting-value", "Casting values",
		"A spell is cast by a psychic test, at -1 Ld for a casting value of 6 or 7, and 1 less again for every two steps. Bonuses to cast add to Ld, and may take it past 10.",
		"The steps go on past 15. A wizard's level is not a bonus. A test that needs less than 2 cannot be passed."),
	clause("power-dice", "Power dice", "Extra power dice are rolled with the test, and the lowest two count. A model that cannot cast hands its dice to psykers who have yet to cast.",
		"Each die is used once a turn, and comes back the next; correct the number by hand for an item of one use.",
		"Only the dice kept can bring Perils. Under Shadow in the Warp the lowest three count."),
	clause("magic-level", "Magic levels", "A wizard has as many powers as its level, and may attempt each in its own Shooting phase.",
		"What a spell gives lasts until its caster's next turn."),
	clause("spell-levels", "Spells with several levels", "The test is rolled first. The caster then picks among the levels that the roll passes.",
		"The level is picked before the enemy tries to stop it."),
	clause("magic-missiles", "Magic missiles", "A magic missile rolls to hit on its caster's BS.",
		"Each of its hits is a shot of its own, as for any psychic shooting attack."),
	clause("magic-resistance", "Magic Resistance",
		"It is a further save against powers, magic weapons and items, and special close combat weapons: 5+ for one die, down to 2+ for four. Five or more is immunity.",
		"It comes after the model's best save and before Feel No Pain. It does not help against Perils. Immunity also stops an enemy spell's other effects."),
	clause("dispelling", "Stopping a spell", `Spells meet the usual psychic defences. A bonus to dispel is a psychic hood, and a dispel scroll reaches 24".`,
		"A hood rolls D6 + Ld against the caster's, without casting modifiers, and needs the higher total. Only one hood may try.",
		"A scroll stops one power and is spent. It may be read after a hood has failed."),
	clause("magic-equivalents", "40k units and magic", "To magic, a vehicle is a war machine, a transport is a chariot, and a special close combat weapon is a magic weapon.",
		"Power weapons, power fists, and rending and poisoned weapons are special. They meet Magic Resistance, but do not use Ld as Strength."),
	clause("named-spells", "Two named spells", "Steed of Shadows lets a normal-sized infantry model move as jump infantry. The Hunter's Spear uses a blast marker."),
	clause("ridden-monsters", "Ridden monsters", "Every attack on a rider whose mount has 4 or more Wounds hits the mount. Both of them attack.",
		"A rider whose monster dies fights on, on foot. Wounds beyond the monster's last are lost."),
	clause("chariots", "Chariots", "Shots hit the chariot. In close combat those aboard are hit, unless the attacker picks the chariot.",
		"A chariot with no crew left is removed, and its crew with a chariot, though a character fights on.",
		"Crew with no Toughness or Wounds listed have T3 and W1."),
	clause("always-strikes-first", "Always Strikes First", "The model has Initiative 10 in close combat.", "A sweeping advance uses its own Initiative."),
	clause("psychology", "Fear, Terror, Stupidity and Panic",
		`They count only when magic causes them. Charging Fear takes a Morale test. Terror is Fear, and tests each enemy within 6" as its owner's Assault phase begins. A Stupid unit with a choice of targets passes a Ld test, or its opponent chooses. Panic is a Morale test.`,
		"Being a daemon or undead is not magic. A unit tests against Terror once a turn, however many cause it. Failing against Fear stops the charge and no more."),
	clause("challenges", "Challenges",
		"A model whose rules or items mention challenges may issue one before the dice. The opponent picks a squad leader or character to answer. The two strike only each other, and nobody else strikes them.",
		"It cannot be refused. A combat has one challenge a round, and the player whose turn it is may issue first. A character's mount fights with it."),
	clause("ends-the-magic-phase", "Ending the magic phase", "No more psychic tests are taken in that player's turn."),
	clause("flaming", "Flaming attacks", "They are Armour-Piercing. With a marker they ignore cover, and without one they are Melta at Strength 6 or more. The Avatar is immune.",
		"Close combat has no AP or Melta. A model that is immune to flames is immune to flamers and meltas too."),
	clause("flammable", "Flammable", "Meltas, flamers and flaming attacks re-roll failures to wound it."),
	clause("fly", "Flying", "A flyer is Jump Infantry with Deep Strike. Magic that stops flight makes jump infantry walk, and jetbikes and skimmers slow and purposeful. None of them may Deep Strike into it."),
	clause("frenzy", "Frenzy", "It is Rage, Fearless and +1 Attack.", "The attack is added once, however many things cause Frenzy."),
	clause("multiple-wounds", "Multiple wounds", "An attack that caused several wounds causes that many hits, each of which wounds and is saved apart."),
	clause("musician", "Musicians", "A musician wins a drawn combat, unless the enemy has a standard or an instrument.",
		"Two musicians cancel. The margin is 0, so the loser tests on its full Ld."),
	clause("ranks", "Ranks", "A bonus that came from ranks now comes from outnumbering.",
		"It applies while the side has more models, counted after the blows. Ranks add nothing by themselves."),
	clause("regeneration", "Regeneration", "It is Feel No Pain. Also, at the start of its owner's turn, each lost wound comes back on a 6.",
		"Only living models roll."),
	clause("standard", "Standards", "A unit with a standard counts one more wound in the combat result.", "Standard bearers and musicians are the last to fall."),
}

// coreClauses are the rules that the text assumes.
var coreClauses = []rulebook.Clause{
	core("psychic-tests", "Psychic tests", "A power needs 2D6 at or under the psyker's Ld, or 3D6 under Shadow in the Warp. A 40k psyker uses one a turn. An attack counts as firing an Assault weapon."),
	core("perils-of-the-warp", "Perils of the Warp", "A double 1 or 6 wounds the psyker. Only an invulnerable save helps, and it must be passed twice. A power that passed still works.",
		"The wound falls on the wizard, not on its monster or chariot."),
	core("shooting", "Shooting",
		`A unit fires at one enemy, and neither may be in close combat. Each model fires one weapon. Heavy weapons cannot move, and Rapid Fire has two shots within 12"; neither can charge afterwards. Barrages pin, but never a monstrous creature.`,
		"The players place and scatter markers, and say how many models are under them.",
		"A hit on Artillery strikes the crew on a 5 or 6, and in close combat only the crew are struck. The crew outlives its gun, and alone counts for Morale. It cannot charge while it has the gun, and is caught if it breaks.",
		"A wizard may pick a target for each spell. A charge at another unit than the one fired at is remarked on, and not refused."),
	core("hitting-and-wounding", "Hits, wounds and saves",
		"BS, or WS against WS, gives the roll to hit, and Strength against Toughness the roll to wound. A model takes its one best save. AP at or under its armour cancels that, but not cover or an invulnerable save.",
		"Wounds fall on the commonest model, whole models first and leaders last. One weapon's are all rolled against the first to be removed. Correct a unit by hand to take others."),
	core("instant-death", "Instant Death", "An unsaved wound at double a model's Toughness kills it, unless it is an Eternal Warrior. Unwounded models go first."),
	core("rending", "Rending", "A 6 to wound always wounds, at AP 2. A 6 to penetrate armour adds a D3."),
	core("poisoned", "Poisoned", "It wounds on a fixed roll. In close combat failures are re-rolled if Strength is at least Toughness."),
	core("feel-no-pain", "Feel No Pain", "An unsaved wound is ignored on a 4+, unless it is Instant Death, AP 1 or 2, rending, or allows no armour save."),
	core("vehicles", "Vehicles",
		"A D6 plus Strength glances if it equals the armour, and penetrates if it is more. Damage is a D6: shaken, stunned, weapon destroyed, immobilised, wrecked, explodes. It is -2 for a glance, -1 for a shot with no AP, and +1 each for AP 1 and an open top.",
		"Melta at half range and monstrous creatures' blows roll 2D6, and Ordnance the better of two. Blows strike a walker's front, and any other vehicle's rear.",
		"A walker that cannot move has one Attack fewer, to a least of 1, and does not pursue.",
		"Passengers, an explosion's blast, and which weapons a moving vehicle may fire are left to the players."),
	core("close-combat", "Close combat", "Models strike in Initiative order, equals together. Charging gives +1 Attack, as do two weapons.",
		"A rider and its steed gain one attack between them. Each unit picks one enemy before the dice, and a character counts as a unit of its own."),
	core("combat-result", "Combat results", "The side that inflicted more unsaved wounds wins.",
		"Instant Death counts every wound that the model had left. Wounds beyond a unit's last do not count. A glancing or penetrating hit counts as one."),
	core("morale", "Morale",
		"A losing unit tests at -1 Ld for each point of the margin, unless it is Stubborn. If it fails it falls back, or is destroyed if D6 + Initiative catches it. A Fearless loser takes the margin as wounds instead. Losing a quarter of a unit to shooting is a test too.",
		`A double 1 always passes. A unit cannot regroup below half strength or within 6" of an enemy, and must regroup or be destroyed if it is charged.`),
}
