package ichron

import (
	"math/big"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func powersOf(g *testGame, unit string) string {
	var names []string
	for _, power := range g.State().Unit(unit).Powers {
		names = append(names, power.Name)
	}
	return strings.Join(names, ", ")
}

func TestGeneratingPowers(t *testing.T) {
	g := ruletest.Play[State](t, Book, armies)
	g.Do("generate sage biomancy", "1", "generate sage biomancy", "1", "2", "generate sage telepathy", "5", "primaris")
	equal(t, "the powers", powersOf(g, "sage"), "Iron Arm, Enfeeble, Psychic Shriek")
	g.Refused("generate sage biomancy", "for each Mastery Level")
	g.Refused("generate sage biomancy enfeeble", "already knows")
}

func TestGeneratingPowersFromARoster(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army="+corpus.Path(t, "40k/built/7th-grey-knights.ros")+
		" enemy="+corpus.Path(t, "40k/built/7th-astropath.ros"))
	disciplines := func(unit string) string { return strings.Join(g.State().Unit(unit).Disciplines, ", ") }
	equal(t, "the Librarian's disciplines", disciplines("librarian"),
		"Daemonology (Sanctic), Divination, Pyromancy, Telekinesis, Telepathy")
	equal(t, "the Librarian's powers", powersOf(g, "librarian"), "Force")
	equal(t, "the Astropath", disciplines("astropath")+powersOf(g, "astropath"), "Telepathy")
	equal(t, "the squad's powers", powersOf(g, "strike-squad"), "Banishment, Hammerhand, Force")
	g.Do("next", "1", "next", "1", "cast strike-squad hammerhand", "2", "4 4", "no")
	equal(t, "the squad's Strength", stat(g, "strike-squad", "S"), "6")
}

func TestPsychicFocus(t *testing.T) {
	g := ruletest.Play[State](t, Book, armies)
	g.Do("mastery sage 2", "generate sage divination", "2")
	equal(t, "the first power", powersOf(g, "sage"), "Forewarning")
	g.Do("generate sage divination", "4")
	equal(t, "a full set", powersOf(g, "sage"), "Forewarning, Precognition, Prescience")
	g.Do("generate sage telepathy terrify")
	equal(t, "a mixed set", powersOf(g, "sage"), "Forewarning, Precognition, Terrify")
}

func TestPowerEffectsJoinTheWeatherAndEnd(t *testing.T) {
	g := casting(t, "3", "6")
	g.Do("generate seer telepathy shrouding", "cast seer shrouding target=hounds", "1", "4", "no")
	equal(t, "cover with the Miasma and Shrouded", stat(g, "hounds", "Cover")+stat(g, "seer", "Cover"), "4+4+")
	g.Do("end-turn", "next", "6", "generate sage telepathy terrify", "cast sage terrify target=seer", "1", "4", "no")
	g.Told("+1 to Deny")
	equal(t, "Leadership 9 in a Miasma, and terrified", stat(g, "seer", "Ld"), "6")
	g.Do("end-turn", "1")
	equal(t, "cover in the next Movement phase", stat(g, "hounds", "Cover"), "5+")
	g.Do("next", "1")
	equal(t, "cover in the next Psychic phase", stat(g, "hounds", "Cover"), "")
	equal(t, "Leadership until the enemy's phase", stat(g, "seer", "Ld"), "8")
	g.Do("end-turn", "next", "1")
	equal(t, "Leadership afterwards", stat(g, "seer", "Ld"), "9")
}

func TestPowerEffectsOnInvulnerableSaves(t *testing.T) {
	g := casting(t, "2", "6")
	g.Do("generate seer malefic cursed-earth", "generate choir malefic cursed-earth", "generate seer sanctic sanctuary",
		"generate seer sanctic banishment")
	g.Do("cast seer cursed-earth target=choir,hounds", "1", "4", "no", "cast choir cursed-earth", "1", "4", "no")
	equal(t, "boosted Daemons on twice-cursed earth", stat(g, "choir", "Save"), "3++")
	equal(t, "those that are no Daemons", stat(g, "hounds", "Save"), "none")
	g.Do("cast seer sanctuary", "1", "4", "no", "hounds")
	equal(t, "a bonus to no save", stat(g, "hounds", "Save"), "6++")
	g.Do("cast seer banishment target=imps", "none", "1", "4", "no")
	equal(t, "boosted Daemons, banished", stat(g, "imps", "Save"), "5++")
}

func TestPowerEffectsForThePsykerAlone(t *testing.T) {
	g := casting(t, "1", "6")
	g.Do("generate choir biomancy iron-arm", "cast choir iron-arm", "1", "4", "no")
	equal(t, "the Toughness of the Choir and its Cantor", stat(g, "choir", "T"), "3, 6")
}

func TestPowerEffectsThatRollOrSlow(t *testing.T) {
	g := casting(t, "1", "6")
	g.Do("generate seer telepathy hallucination", "generate seer biomancy enfeeble", "wound prince 3",
		"generate seer geokinesis earth-blood", "cast seer earth-blood target=prince", "1", "4", "no", "2")
	equal(t, "the healed Prince", left(g, "prince"), "3")
	g.Do("cast seer hallucination target=imps", "none", "2", "4 4", "no", "3")
	equal(t, "the Imps' Attacks", stat(g, "imps", "A"), "-1")
	g.Do("cast seer enfeeble target=imps", "none", "1", "4", "no", "end-turn", "move imps", "2 3")
	g.Told(`may go 3"`)
}

// psychicDuel is the real Eldar in their first Psychic phase against the real Daemons, under some weather.
func psychicDuel(t *testing.T, weather string, before ...string) *testGame {
	g := ruletest.Play[State](t, Book, "army="+corpus.Path(t, "40k/built/7th-eldar.ros")+
		" enemy="+corpus.Path(t, "40k/built/7th-daemons.ros"))
	g.Do(append(before, "next", weather, "next")...)
	return g
}

func TestRulesGiveMasteryLevelsPowersAndWarpCharge(t *testing.T) {
	g := psychicDuel(t, "1")
	g.Do("1")
	// Eldrad 4, the Farseer 3, the Spiritseer and the Hemlock 2 each, and one for each Warlock.
	equal(t, "the Eldar's pool", g.State().Armies[0].Pool, 1+4+3+2+2+len(g.State().Unit("warlock-conclave").Models))
	// Kairos 4, Be'lakor 3, the Lord of Change 2, and 1 for each other Greater Daemon and unit of ten Horrors.
	equal(t, "the Daemons' pool", g.State().Armies[1].Pool, 1+4+3+2+4)
	equal(t, "the powers that Kairos knows", len(g.State().Unit("kairos-fateweaver").Distinct()), 7)
	equal(t, "its god's primaris", powersOf(g, "great-unclean-one"), "Stream of Corruption")
}

func TestTheWaysToCastAPowerAreOnePower(t *testing.T) {
	g := psychicDuel(t, "1", "generate spiritseer runes-of-battle", "4", "generate spiritseer runes-of-battle", "2")
	equal(t, "two rolls and the Focus", powersOf(g, "spiritseer"), "Protect, Jinx, Embolden, Horrify, Conceal, Reveal")
	g.Do("1", "cast spiritseer reveal target=nurglings", "1", "4", "no")
	equal(t, "the cover of revealed Nurglings", stat(g, "nurglings", "Cover"), "")
	g.Refused("cast spiritseer conceal", "Already tried")
	g.Do("cast spiritseer jinx target=bloodthirster", "1", "4", "no")
	equal(t, "jinxed armour", stat(g, "bloodthirster-of-insensate-rage", "Save"), "4+/5++")
}

func TestRunesOfTheFarseerAndTheGhosthelm(t *testing.T) {
	g := psychicDuel(t, "1", "generate farseer runes-of-fate guide", "generate farseer runes-of-fate fortune")
	g.Do("6", "cast farseer fortune", "4", "6 6 2 1", "reroll-doubles", "5 3 1", "no")
	g.Told("Passed: 2 Warp Charge harnessed")
	g.Do("cast farseer guide", "2", "6 6")
	if offers := g.View().Offers; len(offers) > 0 {
		t.Errorf("the Runes are spent, yet: %+v", offers)
	}
	pool := g.State().Armies[0].Pool
	g.Do("4", "ghosthelm", "no")
	equal(t, "the Farseer's wounds", left(g, "farseer"), "3")
	equal(t, "the pool, less two dice and the helm's one", g.State().Armies[0].Pool, pool-3)
}

// Every fall of three dice, with the misses thrown again, is counted here by its faces.
func TestAPartialRerollMakesDoublesWithTheDiceThatAreKept(t *testing.T) {
	for _, doubles := range []table.FaceSet{table.DoubleSix, table.DoubleOneOrSix, table.AnyDouble} {
		a := attempt{currents: currents{harnessOn: 4, perilsOn: doubles}, side: table.A, dice: 3, charge: 4}
		a.own.Always = ledger.AnyDice
		process := odds.Once(table.A, []odds.Measure{{}}, func(t table.Table) odds.Tally {
			misses := a.ways(a.throw(t))[2].pickedUp
			return odds.Tally{odds.OneIf(a.rethrow(t, misses).perils)}
		})
		perils := int64(0)
		for fall := range 6 * 6 * 6 * 6 * 6 * 6 {
			var showing [7]int
			for die := 0; die < 3; die, fall = die+1, fall/36 {
				face := fall%6 + 1
				if face < 4 {
					face = fall/6%6 + 1
				}
				showing[face]++
			}
			for face, count := range showing {
				if count > 1 && doubles.Has(face) {
					perils++
					break
				}
			}
		}
		results, _ := process.Solve(t.Context(), struct{}{}, odds.Aim{})
		equal(t, "the chance of Perils", results[0].Dist.Mean().String(), big.NewRat(perils, 46656).String())
	}
}

func TestTheAegisRerollsOnesToDeny(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army="+corpus.Path(t, "40k/built/7th-eldar.ros")+
		" enemy="+corpus.Path(t, "40k/built/7th-grey-knights.ros"))
	g.Do("generate spiritseer telepathy terrify", "next", "1", "next", "6",
		"cast spiritseer terrify target=strike-squad",
		"2", "4 5", "3", "5 1 3", "5")
	g.Told("deny Terrify")
}

func TestShadowInTheWarpIsRaisedAtThePerilsTest(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army="+corpus.Path(t, "40k/built/7th-eldar.ros")+
		" enemy="+corpus.Path(t, "40k/built/7th-winged-tyrant.ros"))
	g.Do("generate spiritseer telepathy shrouding", "next", "1", "next", "1", "cast spiritseer shrouding", "2", "6 6",
		"5", "shadow-in-the-warp", "3 4", "no")
	g.Told("Failed, on Leadership 6")
}

func TestShooting(t *testing.T) {
	g := psychicDuel(t, "1", "generate spiritseer biomancy smite", "generate farseer runes-of-fate doom",
		"generate eldrad telepathy psychic-shriek")
	g.Do("6", "cast farseer doom target=pink-horrors", "2", "4 4", "no")
	// Four shots at BS 5, Strength 4 on Toughness 3, a 5+ Daemon save, and Tzeentch's re-roll of a 1.
	g.Do("cast spiritseer smite target=pink-horrors", "1", "4", "no", "1 2 3 4", "2 3 4", "3", "1 4 5", "2")
	equal(t, "the Horrors left", g.State().Unit("pink-horrors-of-tzeentch").Standing(), 8)
	// Twelve against Leadership 7 is five wounds, of which two are saved.
	g.Do("cast eldrad psychic-shriek target=daemonettes", "1", "4", "no", "4 4 4", "5 6 1 2 3")
	equal(t, "the Daemonettes left", g.State().Unit("daemonettes-of-slaanesh").Standing(), 7)
}

func TestFeelNoPain(t *testing.T) {
	g := psychicDuel(t, "1", "generate eldrad biomancy endurance")
	g.Do("6", "cast eldrad endurance target=farseer", "2", "4 4", "no", "end-turn", "next", "6")
	// Strength 6 would slay outright, and allow no Feel No Pain. Strength 5 does neither.
	g.Do("cast pink-horrors flickering-fire target=farseer", "1", "4", "no", "1 1", "4 4", "2 2", "1 1", "4 3")
	equal(t, "the Farseer's wounds", left(g, "farseer"), "2")
	g.Do("cast kairos bolt-of-change target=spiritseer", "1", "4", "no", "2", "1", "2", "3")
	equal(t, "the Spiritseer, after Strength 6", g.State().Unit("spiritseer").Alive(), false)
}

func TestVehicles(t *testing.T) {
	g := psychicDuel(t, "1", "generate spiritseer pyromancy molten-beam",
		"generate eldrad runes-of-fate eldritch-storm")
	// Strength 8 and two dice beat the front's 13. The save fails, and a 4 with +2 for AP 1 immobilises.
	g.Do("6", "cast spiritseer molten-beam target=soul-grinder", "2", "4 4", "no", "1", "front", "yes", "3 3", "2", "4")
	g.Told("is Immobilised")
	g.Do("cast eldrad eldritch-storm target=soul-grinder", "3", "4 4 4", "no", "1", "2", "2")
	equal(t, "its Hull Points, after Haywire's glance", left(g, "soul-grinder-of-chaos"), "2")
}

func TestSummoningAddsTheUnitThatIsPicked(t *testing.T) {
	for _, power := range almanac.Powers().Powers {
		for _, e := range battle.Where(power.Effects, func(e effect.Effect) bool { return e.Do == effect.Summon }) {
			for _, name := range e.With {
				if _, known := army.Summoned(name); !known {
					t.Errorf("%s summons %s, which has no profile", power.Name, name)
				}
			}
		}
	}
	g := casting(t, "1", "6")
	g.Do("generate seer malefic possession", "cast seer possession", "3", "4 5 6", "no", "lord-of-change")
	equal(t, "the psyker who is possessed", g.State().Unit("seer").Alive(), false)
	equal(t, "the Daemon's Wounds and save", left(g, "lord-of-change")+stat(g, "lord-of-change", "Save"), "55++")
}

func TestATaughtRuleAppliesInSeventhEdition(t *testing.T) {
	g := psychicDuel(t, "1", "teach farseer battle-focus modify warp-charge 2")
	g.Do("1")
	g.Told("for Battle Focus")
}
