package bigfaq

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

// vigil has the Silver Vigil to play, against the sorcerers.
func vigil(t *testing.T) *ruletest.Game[State] {
	return ruletest.Play[State](t, Book, "army=wardens enemy=sorcerers")
}

func TestAttacksWasteDamageBeyondAModelsWounds(t *testing.T) {
	g := vigil(t)
	g.Do("shoot siege-tank vault-wardens")
	g.Throw("D6", "4")
	g.Throw("4D6 4+", "=3")
	g.Throw("3D6 2+", "=3") // Strength 8 is twice Toughness 4.
	g.Throw("3D6 4+", "=0") // AP -2 on a 2+ save.
	g.Do("3", "1")          // The third takes a last wound, whatever it rolls.
	g.Told("of the damage is wasted")
	wantLeft(t, g, "vault-wardens", 10-2-2)
}

func TestAttacksCanBeSkippedByEnteringTheWounds(t *testing.T) {
	g := vigil(t)
	g.Do("shoot siege-tank lantern-thralls", "wounds", "4")
	wantLeft(t, g, "lantern-thralls", 6)
}

func TestAttacksTakeACommandReroll(t *testing.T) {
	g := vigil(t)
	before := g.State().Army(table.A).CommandPoints
	g.Do("shoot troop-carrier lantern-thralls", "=0", "reroll", "6", "=1", "=0")
	wantLeft(t, g, "lantern-thralls", 9)
	if spent := before - g.State().Army(table.A).CommandPoints; spent != 1 {
		t.Errorf("it cost %d Command Points", spent)
	}
}

func TestShootingByRangeCoverAndMovement(t *testing.T) {
	for line, want := range map[string][3]string{
		"vigil-squad ashen-guard distance=13":       {"10D6 3+", "4D6 4+", "2D6 3+"},
		"vigil-squad ashen-guard distance=12":       {"20D6 3+", "4D6 4+", "2D6 3+"},
		"vigil-squad ashen-guard distance=13 cover": {"10D6 3+", "4D6 4+", "2D6 2+"},
		"vigil-walker ashen-guard moved":            {"6D6 4+", "4D6 3+", "2D6 4+"},
		"line-infantry brass-carrier distance=24":   {"10D6 4+", "4D6 6", "2D6 3+"},
	} {
		t.Run(line, func(t *testing.T) {
			g := vigil(t)
			g.Do("shoot " + line)
			g.Throw(want[0], "=4")
			g.Throw(want[1], "=2")
			g.Throw(want[2], "=2")
			g.Refused("shoot "+line, "Nothing is left")
		})
	}
}

func TestShootingShowsTheOddsAgainstEachTarget(t *testing.T) {
	g := vigil(t)
	g.Do("shoot line-infantry")
	options := g.Advice(odds.Aim{})[0].Options
	// Ten shots hit on 4+, wound on 4+, and beat a 6+ save.
	got := battle.First(options, func(o odds.Consequence) bool { return o.ID == "lantern-thralls" }).Means[1].Mean
	if want := 10.0 / 2 / 2 * 5 / 6; got < want-1e-9 || got > want+1e-9 {
		t.Errorf("%v models are slain, want %v", got, want)
	}
	g.Do("undo")
}

func TestOverwatchHitsOnSixes(t *testing.T) {
	g := vigil(t)
	g.Do("charge vigil-squad lantern-thralls 7", "fire")
	g.Throw("20D6 6", "=3")
	g.Throw("3D6 5+", "=1")
	g.Throw("D6 3+", "1")
	wantLeft(t, g, "vigil-squad", 5)
	g.Do("3 3")
	wantLeft(t, g, "vigil-squad", 4)
}

func TestChargingMustEndWithinAnInch(t *testing.T) {
	for dice, want := range map[string]string{"4 4": "reaches", "4 3": "falls short"} {
		g := vigil(t)
		g.Do("charge vigil-squad lantern-thralls 9", "hold")
		g.Throw("2D6 8+", dice)
		g.Told(want)
		g.Refused("charge vigil-squad ashen-guard 3", "Already charged")
	}
}

func TestFightingTakesTheBestWeaponOnce(t *testing.T) {
	g := vigil(t)
	g.Do("fight vigil-walker brass-carrier")
	g.Throw("4D6 3+", "=2")
	g.Throw("2D6 3+", "=2") // Strength 12 against Toughness 7.
	g.Throw("2D6 6", "=0")
	g.Throw("2D6", "2 5")
	wantLeft(t, g, "brass-carrier", g.State().Unit("brass-carrier").FullWounds()-7)
	g.Refused("fight vigil-walker brass-carrier", "Already fought")
}

func TestMoraleCostsAModelForEachPointOverLeadership(t *testing.T) {
	g := vigil(t)
	g.Do("shoot siege-tank lantern-thralls", "wounds", "4", "morale lantern-thralls", "3")
	wantLeft(t, g, "lantern-thralls", 10-4-(4+3-5))
	g.Refused("morale lantern-thralls", "lost no models")
}

func hundredAttacks() odds.Process[struct{}] {
	v, victim := &volley{exchange: exchange{side: table.A}}, attack.Victim{Ignore: 5}
	v.add(battle.Amount{Plus: 100})
	v.weapon.Kind, v.weapon.Strength.Plus, v.weapon.Damage = "Assault", 5, battle.D3
	v.attacker.BS, v.target.T, v.target.Save = 3, 4, 3
	for range 20 {
		victim.Add(2)
	}
	return toll([]*volley{v}, victim)
}

func TestRolledAttacksAgreeWithTheirOdds(t *testing.T) {
	ruletest.Conforms(t, hundredAttacks(), struct{}{}, odds.Aim{})
	// The rangers' mortal wounds and the catapults' sixes come in among wounds that can be wasted.
	s := versus(t, "25", "02").State()
	for _, name := range []string{"rangers", "dire-avengers", "wraithlord"} {
		c := s.clash(s.Unit(name), s.Unit("tyranid-warriors"), orders{occasion: "shooting"})
		ruletest.Conforms(t, toll(c.volleys(), c.victim), struct{}{}, odds.Aim{})
	}
}

func BenchmarkHundredAttacksOnTwentyModels(b *testing.B) {
	for b.Loop() {
		if _, err := hundredAttacks().Solve(b.Context(), struct{}{}, odds.Aim{}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMatchups(b *testing.B) {
	mine, theirs := corpus.Files(b, "40k/8th/27-*")[0], corpus.Files(b, "40k/8th/29-*")[0]
	for b.Loop() {
		ruletest.Use(b, Book, "matchups", mine, theirs)
	}
}

func TestMatchupsGivePointsTakenForEachHundredSpent(t *testing.T) {
	out := ruletest.Use(t, Book, "matchups army=wardens enemy=sorcerers")
	s := vigil(t).State()
	// Ten rifles slay 10 × 1/2 × 1/2 × 5/6 of the ten Thralls.
	want := fmt.Sprintf("Lantern Thralls %.0f 2.1", 100*25.0/12/10*float64(s.Unit("lantern-thralls").Points)/
		float64(s.Unit("line-infantry").Points))
	for card := range out.Board.Cards {
		if card.ID == "line-infantry" && slices.ContainsFunc(card.Tables[0].Rows, func(row []string) bool {
			return strings.Join(row[:3], " ") == want
		}) {
			return
		}
	}
	t.Errorf("no row starts with %q", want)
}

func TestTeamMatesHaveTheirOwnCommandPointsAndSeats(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army=wardens army-2=sorcerers enemy=wardens")
	before := g.State().Team(table.A)
	g.Seat = game.SeatOf(table.A, 1)
	if err := g.Play(g.Seat, game.Move{Kind: game.Begin, Action: "shoot", Input: &form.Input{
		Values: map[string]string{"unit": "ashen-guard"},
	}}); fault.KindOf(err) != fault.Forbidden {
		t.Errorf("a team-mate's unit gives %v", err)
	}
	g.Seat = game.Host
	g.Do("shoot ashen-guard siege-tank-2 distance=24", "=0", "reroll", "1")
	if after := g.State().Team(table.A); after[0].CommandPoints != before[0].CommandPoints ||
		after[1].CommandPoints != before[1].CommandPoints-1 {
		t.Errorf("the Command Points went from %d and %d to %d and %d", before[0].CommandPoints,
			before[1].CommandPoints, after[0].CommandPoints, after[1].CommandPoints)
	}
}

func TestAGameIsScoredEndedAndReported(t *testing.T) {
	g := vigil(t)
	g.Do("shoot vigil-squad lantern-thralls distance=12", "=20", "=20", "=0", "score army 2", "end-turn", "end-turn",
		"score enemy 3", "score enemy -2")
	g.Refused("end-game roll", "at least 5 rounds")
	g.Do("end-game")
	g.Told("in round 2, by 2 victory points to 1")
	g.Refused("end-turn", "over")
	report, err := g.Report(Book.Title)
	if err != nil {
		t.Fatal(err)
	}
	// Twenty dice needed 3+ to hit and as many 3+ to wound. Twenty saves needed a 6.
	for _, want := range []string{
		"| Round 1 | 2 | 0 |\n| Round 2 | 0 | 1 |", "| Units | 0 of 12 | 1 of 10 |", "| Passed | 40 | 0 |",
		"| Due to pass | 26.7 | 3.3 |",
	} {
		if !strings.Contains(strings.Split(report, "\n## ")[0], want) {
			t.Errorf("the report does not open with %q:\n%s", want, report)
		}
	}
	g.Do("end-game resume", "concede army")
	g.Told("conceded in round 2")
}

func TestAGameOfRandomLengthGoesOnWithAThreeAndThenAFour(t *testing.T) {
	g := vigil(t)
	endTurns(g, 8)
	g.Do("end-game roll", "3")
	g.Told("a round 6")
	endTurns(g, 2)
	g.Do("end-game roll", "3")
	g.Told("A draw in round 6")
}
