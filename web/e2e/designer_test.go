package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestAPowerIsWrittenInFormsAndItsOddsMove(t *testing.T) {
	b := visit(t, "tool/psykers/balance")
	b.See("Powers that wound", "Cinder Lance")
	b.Look("balance")
	b.Tap("Edit", "Ember", "Add a power")
	b.See("New power")
	b.Fill("New power > Name", "Marrow Thief")
	b.Fill("Difficulty", "17")
	b.Tap("Marrow Thief > Add an effect")
	b.Fill("What it does", "Changes a number")
	b.See("Marrow Thief does not say how long it lasts", "To mend")
	b.Look("codex-form-mistake")
	b.Fill("What it does", "Heals wounds")
	b.Fill("It is for", "The psyker")
	// A 10 or more comes up once in six, and a D3 is 2 on average.
	b.See("Heals 1 wound, for the psyker", "16.7%", "0.33")
	b.SeeNo("To mend")
	b.Look("codex-form")

	b.Reload()
	b.See("Marrow Thief", "in your library")
	b.Tap("Edit", "Ember", "Marrow Thief", "Remove this power", "Yes")
	b.See("Powers that wound")
	b.SeeNo("Marrow Thief")
}

func TestAWeatherIsWrittenInFormsAndPlayed(t *testing.T) {
	b := visit(t, "tool/ichron/check")
	b.Tap("Edit", "1: Calm")
	b.Fill("1: Calm > Name", "Long Shadows")
	b.Fill("Comes on", "1-2")
	b.See("overlaps", "To mend")
	b.Tap("2: Warp Boost", "Remove this weather", "Yes", "1-2: Long Shadows", "Add an effect")
	b.Fill("To", "Reserve rolls")
	b.Fill("By", "-2")
	b.See("Infantry in reserve", "33.3%", "usually 66.7%")
	b.Look("weather-form")

	b.Go("tool/ichron/handout")
	b.See("Long Shadows")
	b.Tap("A link for the players")
	b.See("works only on this computer")
	b.Tap("Play with this", "Roll turn 1's weather")
	b.Throw(2)
	b.See("Long Shadows", "-2 to reserve rolls")
}

func TestATapWaitsForWhatWasTypedInAForm(t *testing.T) {
	slow := func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/form-write") {
				time.Sleep(300 * time.Millisecond)
			}
			next.ServeHTTP(w, r)
		})
	}
	b := launch(t, serveThrough(t, slow), t.TempDir())
	b.Go("new/ichron")
	b.Tap("Edit", "1: Calm")
	b.Fill("1: Calm > Name", "Hush")
	b.Eval(`new Promise((done) => setTimeout(() => done(document.querySelector("button[type=submit]").click()), 50))`)
	b.Tap("Roll turn 1's weather")
	b.Throw(1)
	b.See("Hush")
}

func TestAPerilsTableIsEditedInForms(t *testing.T) {
	b := visit(t, "tool/psykers/check-table")
	b.Tap("Edit", "1", "6")
	b.See("No double brings Perils")
	b.Tap("2: Mental Purge", "Fate")
	b.Fill("Wounds lost", "D3")
	b.See("The psyker loses D3 wounds and forgets the power")
	b.Look("perils-form")
}

func TestTwoSweepsDrawAHeatMap(t *testing.T) {
	b := visit(t, "odds")
	b.Tap("Psykers")
	b.Fill("Sweep a number", "Sagacity")
	b.Fill("A second, for a heat map", "Difficulty")
	b.Fill("Top row", "12")
	b.See("Sagacity across, and Difficulty down", "58.3%", "5.6% throughout")
	b.Eval(`document.querySelector(".heat").scrollIntoView({ block: "center" })`)
	b.Look("heat-map")
	b.Tap("Dice")
	b.Fill("Dice", "ND6cs>=M")
	b.See("N across, and M down")
}
