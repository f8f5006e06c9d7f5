package psykers

import (
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// The sample armies. The Magister has Sagacity 8, Grit 7, 4 wounds and 4 leadership, and the Lamplighter who faces it
// has Sagacity 7, +1 to Deny, and 3 leadership.
const samples = "army=choir enemy=wardens"

type testGame struct {
	*ruletest.Game[State]
	t *testing.T
}

func begin(t *testing.T, setup string, rulings ...string) testGame {
	t.Helper()
	return testGame{ruletest.Play[State](t, Book, setup, rulings...), t}
}

func (g testGame) model(id string) figure { return g.State().figure(id) }

// has checks a model's wounds and leadership.
func (g testGame) has(id string, wounds, leadership int) {
	g.t.Helper()
	if f := g.model(id); f.Left() != wounds || f.Leadership != leadership {
		g.t.Errorf("%s has %d wounds and %d leadership, want %d and %d", id, f.Left(), f.Leadership, wounds, leadership)
	}
}

func (g testGame) offers(want ...string) {
	g.t.Helper()
	var got []string
	for _, option := range g.Prompt().Choices() {
		got = append(got, option.ID)
	}
	if !slices.Equal(got, want) {
		g.t.Errorf("%q offers %q, want %q", g.Prompt().Label, got, want)
	}
}

func (g testGame) nextRound() { g.Do("end-turn", "end-turn") }

func TestDisciplines(t *testing.T) {
	g := begin(t, samples)
	var powers []string
	for _, button := range g.Card("magister").Buttons {
		if button.Action == "cast" {
			powers = append(powers, button.Label+" "+button.Detail)
		}
	}
	if want := []string{
		"Smite 6+", "Cinder Lance 8+", "Smoke Wall 4+", "Snuff the Mind 6+", "Shadow Step 5+",
	}; !slices.Equal(powers, want) {
		t.Errorf("Psyker 2 offers %q, want %q", powers, want)
	}
	g.Refused("cast magister knit-flesh", "cannot be")
	g.Refused("cast penitents smite", "cannot be")
	g.Refused("cast magister cinder-lance cantor", "must be aimed at an enemy")
	g.Refused("cast magister smoke-wall captain", "has no target")

	// A vehicle is a psyker like any other, and its passive lifts Grit 8 to 9.
	g.Do("cast bell-engine smite captain", "1 1", "5", "4 5")
	g.Told("within Grit 9")
}

func TestDisciplinesHealUpToFullWounds(t *testing.T) {
	g := begin(t, samples)
	g.Do("wound magister 2", "cast bell-engine knit-flesh magister", "3 4", "no", "3")
	g.has("magister", 4, 4)
	g.Told("regains 2 wounds")
}

func TestDisciplinesModifiersLast(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister snuff-the-mind lamplighter", "1", "3 4", "no")
	g.Do("cast bell-engine steady-flame magister", "3 4")
	g.offers("no", "lamplighter")
	g.Do("lamplighter", "3 4")
	g.Told("7 + Sagacity 4 + 1 is 12, against 13")

	g.Do("end-turn", "cast lamplighter smite magister", "0", "4 5")
	g.Told("9 + Sagacity 4 is 13, short")
	g.Do("end-turn")
	g.Told("Snuff the Mind ends on Lamplighter")

	// The same power again replaces its earlier effect.
	g.Do("cast bell-engine steady-flame magister", "3 4", "no")
	g.nextRound()
	if s := g.State(); s.caster(s.figure("magister")).grit != 9 || s.caster(s.figure("lamplighter")).sagacity != 7 {
		t.Errorf("want Grit 7 + 2 for good, and Sagacity back at 7: %+v", s.figure("magister").Effects)
	}
}

func TestDisciplinesShowOtherEffectsBoosted(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smoke-wall", "2", "3 4", "no")
	g.Told(`smoke 6" long`)
	g.Shows(`smoke 6" long`)
	g.nextRound()
	g.Do("cast magister shadow-step cantor", "1", "3 4", "no")
	g.Told(`moves up to 2D6"`)
	if effects := g.model("magister").Effects; len(effects) != 0 {
		t.Errorf("still lasting: %+v", effects)
	}
}

func TestSmite(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smite")
	g.offers("lamplighter", "hedge-seer", "captain", "watch-wagon", "wagon-driver", "wagon-gunner", "sentries-1",
		"unlisted")
	g.Do("sentries-1", "0", "2 4", "no", "3")
	g.Told("slain, with 2 wasted")
	g.has("sentries-1", 0, 0)
	g.has("sentries-2", 1, 0)

	g.Do("cast bell-engine smite watch-wagon", "4 4", "no", "2")
	g.Told("loses 2 hull points, leaving 4")
	g.Do("cast choristers smite unlisted cantor", "3 4", "no", "2")
	g.Told("yourselves: 2")
}

func TestSmiteTakesASquadByNameAndRefusesCasualties(t *testing.T) {
	g := begin(t, samples)
	g.Do("wound sentries", "cast bell-engine smite sentries", "4 4", "no", "1", "wound bell-engine 5")
	g.has("sentries-2", 0, 0)
	g.has("sentries-3", 1, 0)
	// The wreck's name must not be read as the start of its driver's.
	g.Refused("cast magister smite bell-engine", "already a casualty")
	g.Refused("wound bell-engine", "already a casualty")
}

func TestSmiteReachesCrewOnlyInSight(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast bell-engine smite wagon-gunner", "no")
	g.Told("still has its attempt")
	g.Do("cast bell-engine smite wagon-driver", "yes", "4 4", "no", "1")
	g.has("wagon-driver", 0, 0)
	g.has("watch-wagon", 6, 0)
}

func TestSmiteDifficultyCanBeSet(t *testing.T) {
	g := begin(t, samples+" smite-difficulty=10")
	g.Do("cast bell-engine smite captain", "1 3", "no", "1")
	g.has("captain", 4, 3)
}

func TestManifesting(t *testing.T) {
	g := begin(t, samples)
	g.Refused("cast lamplighter smite", "other army's Movement phase")
	g.Do("cast magister smite captain", "0", "2 3")
	g.Told("5 + Sagacity 8 is 13, short of Difficulty 14")
	g.Refused("cast magister smoke-wall", "one attempt")
	g.nextRound()
	g.Do("cast magister smite captain", "0", "3 3", "no", "2")
	g.has("captain", 3, 3)
	g.Shows("Round 2: Ashen Choir")
}

func TestTunnelVision(t *testing.T) {
	g := begin(t, samples)
	g.Do("engage captain magister,bell-engine", "engage lamplighter choristers")
	g.Refused("cast magister smite hedge-seer", "tunnel-vision")
	g.Refused("cast magister smite unlisted", "tunnel-vision")
	g.Refused("cast bell-engine steady-flame magister", "tunnel-vision")

	// It may still help itself, and the Lamplighter, fighting elsewhere, gets no Deny.
	g.Do("cast bell-engine steady-flame", "3 4")
	g.Told("cannot see Bell Engine to Deny")
	g.Do("cast choristers smite model=cantor", "3 4")
	g.offers("no", "lamplighter")
	g.Do("no", "1")
	g.has("lamplighter", 3, 3)

	g.Do("wound captain 5", "cast magister smite hedge-seer", "0", "1 2")
	g.nextRound()
	g.Do("engage magister unlisted")
	g.Refused("cast magister smite hedge-seer", "an unlisted enemy")
}

// The chapter's example: 2 leadership makes Smite 3D3.
func TestPsykerLeaders(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smite watch-wagon")
	g.offers("0", "1", "2", "3", "4")
	g.Refused("5", "does not answer")
	g.Do("2", "3 4", "no")
	if dice := g.Prompt().Dice.Notation; dice != "3D3" {
		t.Errorf("the boosted Smite rolls %s", dice)
	}
	g.Do("1 2 2")
	g.has("watch-wagon", 1, 0)
	g.has("magister", 4, 2)

	// A boost does not help the roll, and is lost to a failure or a Deny.
	g.nextRound()
	g.Do("cast magister smite captain", "1", "2 3")
	g.has("magister", 4, 1)
	g.nextRound()
	g.Do("cast magister smite captain", "1", "3 4", "lamplighter", "5 6")
	g.has("magister", 4, 0)
	g.has("captain", 5, 3)

	g.Refused("leadership magister -1", "cannot have -1")
	g.Do("leadership magister 3")
	g.has("magister", 4, 3)
}

func TestDenyTheWitch(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smite captain", "0", "3 4")
	g.offers("no", "lamplighter")
	if side := g.Prompt().Side; side != table.B {
		t.Errorf("the Deny is put to side %d", side)
	}
	g.Do("lamplighter", "3 4")
	g.Told("15, against 15: a tie goes to the denier")
	g.has("captain", 5, 3)

	// One short fails, and a double brings no Perils.
	g.Do("cast bell-engine smite captain", "4 5", "lamplighter", "3 3", "1")
	g.Do("cast choristers smite captain cantor", "3 4", "lamplighter", "1 1", "1")
	g.has("captain", 3, 3)
	g.has("lamplighter", 4, 0)

	g.nextRound()
	g.Do("cast bell-engine smite captain", "4 5", "1")
	g.Told("no leadership to Deny")
}

func TestDenyTheWitchNeedsSight(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast magister smite captain", "unseen", "0", "3 4", "2")
	g.has("captain", 3, 3)

	g.nextRound()
	g.Do("add-unit enemy Augur leadership=2 disciplines=ember", "cast magister smite captain", "only-augur", "0", "3 4")
	g.offers("no", "augur")
	g.Do("augur", "4 4")
	g.has("augur", 3, 1)
	g.has("lamplighter", 4, 3)
}

func TestCovens(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast choristers cinder-lance captain")
	g.offers("choristers-1", "cantor")
	g.Do("choristers-1", "4 5")
	g.Told("9 + Sagacity 6 is 15, short")
	g.Refused("cast choristers smite captain cantor", "covens")
	g.nextRound()
	g.Do("cast choristers cinder-lance captain cantor", "4 5", "no", "4")
	g.has("captain", 1, 3)
}

func TestCovensAndMentalPurge(t *testing.T) {
	purge := []string{"cast choristers smite captain cantor", "1 1", "2", "end-turn", "end-turn"}
	g := begin(t, samples)
	g.Do(purge...)
	g.Refused("cast choristers smite captain cantor", "forgot Smite")
	g.Do("cast choristers smite captain", "1 2")

	g = begin(t, samples, "coven-purge=unit")
	g.Do(purge...)
	g.Refused("cast choristers smite captain choristers-2", "forgotten")
}

func TestEachPhoneActsForItsOwnSide(t *testing.T) {
	g := begin(t, samples)
	g.Seat = game.SeatB
	for _, line := range []string{
		"cast magister smite", "end-turn", "wound magister", "leadership magister",
		"remove-unit magister", "add-unit army Spy",
	} {
		g.Refused(line, "other player")
	}
}

func TestCorrections(t *testing.T) {
	g := begin(t, samples)
	g.Do("cast bell-engine steady-flame magister", "3 4", "no", "cast magister smite captain", "0", "1 1", "2")
	g.Refused("correct magister 9", "Raise its full wounds")
	g.Do("correct magister wounds=4 leadership=1 sagacity=10 attempted=no forgotten=none effects=none")
	g.Told("corrected by hand")
	g.Do("cast magister smite captain", "0", "1 3", "no", "1")
	if f := g.model("magister"); len(f.Effects) > 0 || f.Leadership != 1 {
		t.Errorf("not corrected: %+v", *f.Model)
	}
	g.Do("correct-turn 3 wardens")
	g.Shows("Round 3: Night Wardens")
}

func TestAnArmyCanFaceItself(t *testing.T) {
	g := begin(t, "army=choir enemy=choir first=enemy")
	g.Shows("Round 1: Ashen Choir II")
	g.Do("cast magister-2 smite magister", "0", "3 4", "no", "2")
	g.has("magister", 2, 4)
	g.has("magister-2", 4, 4)
}

func TestRandomPlay(t *testing.T) {
	holds := func(t testing.TB, s *State) {
		seen := map[string]bool{}
		for _, f := range s.figures(everyone) {
			if f.Lost < 0 || f.Lost > f.Wounds || f.Leadership < 0 || !f.Leader && f.Leadership > 0 || seen[f.ID] {
				t.Fatalf("impossible model: %+v", *f.Model)
			}
			seen[f.ID] = true
			for _, id := range f.unit.Engaged {
				if foe := s.Unit(id); id != battle.Unlisted &&
					(!foe.Alive() || !slices.Contains(foe.Engaged, f.unit.ID)) {
					t.Fatalf("%s is engaged with %s, but not the other way round", f.unit.ID, id)
				}
			}
		}
	}
	for _, setup := range []string{samples + " table=testdata/harsh.yaml", ""} {
		ruletest.Monkey(t, Book, setup, holds)
	}
}

func TestAlliesWithTheSameListAreToldApart(t *testing.T) {
	s := ruletest.Play[State](t, Book, "army=choir enemy=wardens army-2=choir").State()
	if team := s.Team(table.A); team[1].Name != team[0].Name+" 2" {
		t.Errorf("they are called %q and %q", team[0].Name, team[1].Name)
	}
}
