package bigfaq

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/table"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// roster is the quoted path of a real list, by its number or its name.
func roster(t *testing.T, name string) string {
	paths, _ := filepath.Glob(corpus.Path(t, "40k/[8b]*/"+name))
	if len(paths) == 0 {
		paths, _ = filepath.Glob(corpus.Path(t, "40k/8th/"+name+"-*"))
	}
	return "'" + paths[0] + "'"
}

func versus(t *testing.T, army, enemy string) *ruletest.Game[State] {
	return ruletest.Play[State](t, Book, roster(t, army)+" "+roster(t, enemy))
}

func TestRealPsykersUseTheirOwnRules(t *testing.T) {
	for _, c := range []struct{ list, psyker, power, want string }{
		{"25", "Farseer", "Doom", "367/432"},
		{"25", "Farseer", "Smite", "35/36"},
		{"01", "Tigurius", "Null Zone", "95/144"},
		{"36", "Magnus", "Smite", "1295/1296"},
		{"36", "Ahriman", "Smite", "11/12"},
		{"05", "Njal", "Smite", "11/12"},
		{"21", "Yvraine", "Word of the Phoenix", "7/12"},
		{"30", "Chaplain", "Sanctuary", "5/6"},
		{"27", "Sorcerer", "Smite", "5/6"},
		{"8th-wyrdvanes.ros", "Wyrdvane", "Smite", "2/3"},
		{"8th-weirdboy-2018.ros", "Weirdboy", "Da Jump", "7/12"},
		{"02-thousand-sons+daemons.html", "Horrors", "Smite", "1/3"},
	} {
		t.Run(c.psyker, func(t *testing.T) {
			ruletest.Ask(t, Book, "power "+roster(t, c.list)+" '"+c.psyker+"' '"+c.power+"'").
				Mean(t, "manifest", c.want)
		})
	}
}

func TestRealUnitsIgnoreWoundsOnlyByTheirOwnRules(t *testing.T) {
	for _, c := range []struct {
		list, unit          string
		any, mortal, perils int
	}{
		{"36", "magnus-the-red", 0, 0, 2}, {"25", "farseer", 0, 5, 2}, {"20", "lord-of-contagion", 5, 5, 5},
		{"05", "bjorn-the-fell-handed", 5, 5, 5}, {"29", "magus", 0, 0, 0}, {"09", "strike-team", 0, 0, 0},
		{"01", "aunshi", 0, 0, 0}, {"14", "chaplain-grimaldus", 0, 0, 0},
	} {
		s := versus(t, c.list, "16").State()
		for harm, want := range map[effect.Only]int{anyWound: c.any, effect.Mortal: c.mortal, effect.Perils: c.perils} {
			if got, _ := bestIgnore(s.ignores(s.Unit(c.unit)), harm); got.Roll != want {
				t.Errorf("%s ignores %q wounds with %+v, want %d+", c.unit, harm, got, want)
			}
		}
	}
}

func TestTheFarseersRunesWorkOnceAPhase(t *testing.T) {
	g := versus(t, "25", "16")
	g.Do("add-power farseer Doom", "cast farseer doom", "1 5", "once-reroll", "2")
	g.Told("Doom is manifested")
	if s := g.State(); s.attemptBy(s.Unit("farseer"), Power{ID: smiteID}).Free != (ledger.Rerolls{}) {
		t.Error("the Runes are on offer again")
	}
}

func TestAWeirdboySuffersPerilsOnTwelve(t *testing.T) {
	g := versus(t, "8th-weirdboy.ros", "16")
	g.Do("cast weirdboy 'da jump' modifier=3", "5 4", "1")
	g.Told("Perils of the Warp!")
}

func TestACulexusIsImmuneAndHindersThoseNearHim(t *testing.T) {
	g := versus(t, "36", "8th-nulls.ros")
	g.Do("cast ahriman smite", "abomination", "3 4", "allow")
	g.Told("7 - 1 = 6 reaches")
	if slices.ContainsFunc(g.Prompt().Options, func(o table.Option) bool {
		return strings.HasPrefix(o.ID, "culexus")
	}) {
		t.Error("Smite is offered the Culexus")
	}
	g.Told("Immune to psychic powers")
	g.Do("undo")
}

func TestGrimaldusDeniesThoughHeIsNoPsyker(t *testing.T) {
	g := versus(t, "36", "14")
	g.Do("cast ahriman smite", "3 4", "deny", "4 5")
	g.Told("9 beats 8: denied")
}

func TestNjalsHoodIsAskedAbout(t *testing.T) {
	g := versus(t, "36", "23")
	g.Do("cast ahriman smite", "3 4", "deny", "confirm", "4 4")
	g.Told("8 + 1 = 9 beats 8: denied")
}

func TestCatalystAndShadowInTheWarpBothApply(t *testing.T) {
	g := versus(t, "29", "36")
	s := g.State()
	if got := s.Army(table.A).CommandPoints; got != 11 {
		t.Errorf("the army starts on %d Command Points, and should on 11", got)
	}
	caster := s.Where(func(u *Unit) bool {
		return slices.ContainsFunc(u.own().Powers, func(p Power) bool { return p.ID == "catalyst" })
	})[0]
	g.Do("cast "+caster.ID+" catalyst target="+caster.ID, "4 4", "allow", "end-turn")
	g.Do("cast ahriman smite", "shadow-in-the-warp", "3 4", "allow", caster.ID, "3", "5 1 1")
	g.Told("Shadow in the Warp gives -1")
	g.Told("loses 2 wounds")
}

func TestBestialVigourTakesOneOffTheDamage(t *testing.T) {
	g := versus(t, "29", "16")
	g.Do("damage abominant 3", "1 1")
	g.Told("loses 2 wounds")
}

func TestAMixedDetachmentIsOneForBrotherhoodsAsForCommandPoints(t *testing.T) {
	g := versus(t, "20", "16")
	g.Do("cast sorcerer smite", "1 2")
	wantNeed(t, g, "tzaangor-shaman", smiteID, "6+")
	g.Shows("so it has no Brotherhood of Sorcerers")
}

func TestAPsykerPicksFromItsOwnDisciplines(t *testing.T) {
	g := versus(t, "36", "25")
	g.Refused("pick-powers ahriman guide", "cannot be")
	g.Refused("pick-powers rubric-marines warptime", "cannot be")
	g.Do("pick-powers ahriman warptime,doombolt", "pick-powers farseer guide")
	wantNeed(t, g, "ahriman", "doombolt", "8+")
}

func TestRandomPlayBetweenRealArmiesKeepsEveryWoundInBounds(t *testing.T) {
	ruletest.Monkey(t, Book, roster(t, "29")+" "+roster(t, "8th-nulls.ros"), func(t testing.TB, s *State) {
		for _, u := range s.Units {
			if u.WoundsLost() < 0 || u.FullWounds() > 0 && u.WoundsLost() > u.FullWounds() {
				t.Fatalf("%s has lost %d of %d wounds", u.Name, u.WoundsLost(), u.FullWounds())
			}
		}
	})
}

func TestPsychicLocusDoublesSmitesRangeOnceItIsConfirmed(t *testing.T) {
	g := ruletest.Play[State](t, Book, "'"+corpus.Path(t, "40k/8th/30-grey-knights.rosz")+"'")
	squad := battle.First(g.State().Units, func(u *Unit) bool { return u.isA("strikesquad") })
	g.Do("confirm " + squad.ID + " psychic-locus")
	if s := g.State(); s.smiteOf(s.Unit(squad.ID)).Range != 24 {
		t.Errorf(`Rites of Banishment reach 12", so twice that is wanted: %+v`, s.smiteOf(s.Unit(squad.ID)))
	}
}

func TestACommissarSparesThoseNearASlainPsyker(t *testing.T) {
	g := ruletest.Play[State](t, Book, "'"+corpus.Path(t, "40k/built/8th-wyrdvanes.ros")+"'")
	g.Do("correct primaris lost=3", "cast primaris smite", "1 1", "1", "its-for-your-own-good")
	g.Told("nobody else is harmed")
}
