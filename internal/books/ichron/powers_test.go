package ichron

import (
	"strings"
	"testing"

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
