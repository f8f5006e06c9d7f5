package e2e

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// PlayOut has the app roll, and takes the first answer to each question, until the action is over.
func (b *browser) PlayOut() {
	b.t.Helper()
	for {
		b.until("idle")
		label := b.Eval(`(() => {
			const buttons = [...document.querySelectorAll(".prompt button")];
			const first = buttons.find((button) => button.innerText === "Roll for me") ?? buttons[0];
			return first ? (first.querySelector(".named")?.firstChild.data ?? first.innerText) : "";
		})()`)
		if label == "" {
			return
		}
		b.Tap("Waiting for an answer > " + label)
	}
}

func (b *browser) endWithAReport(result string) {
	b.t.Helper()
	b.Tap("Score", "Score 1", "End the game", "Yes")
	b.See("Game over", result)
	b.Tap("Game menu")
	_, report := b.Download("Battle report")
	if opening, _, _ := strings.Cut(string(report), "\n## "); !strings.Contains(opening, result) ||
		!strings.Contains(opening, "Due to pass") {
		b.t.Errorf("the report opens with:\n%s", opening)
	}
	b.Tap("Close")
}

func TestTwoRealListsOfEighthEditionPlayToTheEnd(t *testing.T) {
	b := battleOf(t, "25-craftworlds+drukhari.rosz", "02-tyranids.rosz")
	b.Tap("Shoot")
	b.Look("shooting")
	b.Tap("Dire Avengers > Shoot")
	b.See("Models slain")
	b.Look("targets")
	b.Tap("Tyranid Warriors")
	b.Look("to-hit")
	b.PlayOut()
	b.Tap("Charge")
	b.Look("charging")
	b.Tap("Wraithlord > Charge", "Tyranid Warriors", "2")
	b.PlayOut()
	b.Tap("Fight", "Wraithlord > Fight", "Tyranid Warriors", "Skip the dice", "4")
	b.Look("fighting")
	b.Tap("Morale")
	b.Look("morale")
	for turn := 2; turn < 10; turn++ {
		b.Tap("End turn", "Shoot", []string{"Termagants", "Ravager"}[turn%2]+" > Shoot")
		b.PlayOut()
	}
	b.Tap("Score")
	b.Look("score")
	b.endWithAReport("in round 5, by 1 victory point to 0")
	b.Look("game-over")
}

func TestMatchupsFillInAsTheyGo(t *testing.T) {
	b := visitOffline(t, "tool/bigfaq/matchups")
	b.Upload(1, corpus.Path(t, "40k/8th/29-genestealer-cults+tyranids.rosz"))
	b.See("in your library")
	b.Upload(0, corpus.Path(t, "40k/8th/"+corpus.Files(t, "40k/8th/27-*")[0].Name))
	b.See("Against", "Goliath Rockgrinder")
	b.Look("matchups")
}

func TestAConvertedArmyPlaysARealRosterToTheEnd(t *testing.T) {
	b := visit(t, "new/mystic")
	b.Upload(1, corpus.Path(t, "40k/7th/01-necrons.rosz"))
	b.See("in your library")
	b.Upload(0, corpus.Path(t, "fantasy/rosters/6th-grand-army-of-talabheim-wd-250.rosz"))
	b.SeeNo("Choose a file")
	b.Tap("Start", "Handgunners > 10")
	b.Fill("Target", "Necron Warriors")
	b.Tap("Done")
	b.PlayOut()
	b.Tap("To the Assault phase")
	b.PlayOut()
	b.Tap("End the turn")
	b.Look("necrons-in-mystic")
	b.Tap("Immortals > 10")
	b.Fill("Target", "Halberdiers")
	b.Tap("Done")
	b.PlayOut()
	b.Tap("To the Assault phase")
	b.PlayOut()
	b.Tap("Lychguards", "Huntsmen", "Fight")
	b.PlayOut()
	b.endWithAReport("by 1 victory point to 0")
}

func TestAnEnemyIsPickedFromARealCatalogue(t *testing.T) {
	b := visit(t, "new/mystic")
	b.Upload(1, corpus.Path(t, "40k/data-5th/orks.catz"))
	b.See("orks.catz")
	b.Upload(0, "../../examples/mystic/warband.yaml")
	b.SeeNo("Choose a file")
	b.Tap("Start", "Pick from Orks")
	b.Fill("Unit", "Ork Boyz")
	b.See("Models of Ork Boy")
	b.Look("pick-a-unit")
	b.Tap("Done")
	b.See("Ork Boyz added to Orks")
}

func TestThreeListsOfSeventhEditionPlayToTheEndUnderWeather(t *testing.T) {
	b := visit(t, "new/ichron")
	b.Tap("More")
	b.Upload(6, corpus.Path(t, "40k/built/7th-grey-knights.ros"))
	b.Upload(1, corpus.Path(t, "40k/7th/03-tau+space-wolves.ros"))
	b.Upload(0, corpus.Path(t, "40k/7th/01-necrons.rosz"))
	b.Look("three-lists")
	b.Tap("Start")
	for round, weather := range []int{3, 6, 2} {
		b.Tap("Roll turn")
		b.Throw(weather)
		b.Tap("Shooting phase")
		if round == 0 {
			b.Look("seventh-shooting")
		}
		b.Tap("Necron Warriors > Shoot")
		if b.See("Models slain"); round == 0 {
			b.Look("seventh-targets")
		}
		b.PlayOut()
		b.Tap("Assault phase", "Lychguards > Fight")
		if b.PlayOut(); round == 0 {
			b.Look("seventh-assault")
		}
		b.Tap("Test Roster and gk to play", "Psychic phase")
		if b.Throw(3); round == 0 {
			b.Look("team-pools")
		}
		b.Tap("Shooting phase", "Purifier Squad > Shoot")
		b.PlayOut()
		b.Tap("Assault phase")
	}
	b.endWithAReport("in round 3, by 1 victory point to 0")
}

func TestATeamMateHasAPhoneOfTheirOwn(t *testing.T) {
	host := launch(t, serve(t, shared), "")
	host.Go("new/bigfaq")
	host.Fill("Your army list: samples", "Sample: Thousand Sons")
	host.Fill("The enemy's list: samples", "Sample: Ynnari")
	host.Tap("More")
	host.Fill("Your side's second list: samples", "Sample: Grey Knights")
	host.Tap("Start", "Shoot", "Game menu", "Share")
	mate := follow(t, host.Invite("Play as The Silver Vigil"))
	host.Tap("Close")
	mate.See("You: The Silver Vigil")
	mate.Look("team-mate")
	mate.Tap("Siege Tank > Shoot")
	mate.PlayOut()
	host.See("Siege Tank shoots at")
	const canShoot = `!!document.querySelector('article[aria-label="Ashen Guard"] button:enabled')`
	host.Await(canShoot)
	if mate.Eval(canShoot) != "false" {
		t.Error("a team-mate can shoot with the host's unit")
	}
}
