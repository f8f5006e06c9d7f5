package ichron

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func holds(t *testing.T, shown any, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if all := fmt.Sprint(shown); !strings.Contains(all, text) {
			t.Errorf("%q is not in %s", text, all)
		}
	}
}

func TestPreviewShowsHowHarshSurgeIs(t *testing.T) {
	holds(t, ruletest.Use(t, Book, "check").Board,
		"2 dice 16.7% usually 2.8%", "3 dice 44.4% usually 7.4%", "4 dice 72.2% usually 13.2%",
		"7 dice 100% usually 33%",
		"Ld 9 58.3% usually 83.3%", "Saved 50% usually 33.3%", "3+ save 11.1%", `Run 2.5" usually 3.5"`)
}

func TestAnOrganisersWeek(t *testing.T) {
	edited := strings.NewReplacer("Week 6", "Semaine 7", "hits-on: 1-2", "hits-on: 1-3").
		Replace(string(ruletest.Use(t, Book, "template").File.Data))
	week := textfile.File{Name: "week.yaml", Data: []byte(edited)}
	holds(t, ruletest.Use(t, Book, "check", week).Board, "No save 50%")

	handed := ruletest.Use(t, Book, "handout code='Red Moon'", week)
	holds(t, string(handed.File.Data), "Semaine 7", "Red Moon", "5: Warp Storms", "1-3 is a wound", "saves are allowed",
		"Flyers are affected too")
	holds(t, *handed.Printout, "Semaine 7", "1-3 is a wound")

	started, err := Book.NewGame(*handed.Invite, nil, nil, ruletest.World(1))
	if err != nil {
		t.Fatal(err)
	}
	holds(t, string(started.Snapshot.State), `"hits_on":"1-3"`, `"code":"Red Moon #t`)

	g := ruletest.Play[State](t, Book, "code=redmoon")
	for _, turn := range ruletest.Use(t, Book, "forecast 'Red Moon'", week).Board.Tabs[0].Groups[0].Stats {
		g.Do("end-turn", "end-turn")
		equal(t, turn.Label, g.State().sky().Name, turn.Value)
	}
}

func TestAnInviteNamesABuiltInTable(t *testing.T) {
	invite := ruletest.Use(t, Book, "handout sundering").Invite
	equal(t, "the invite", fmt.Sprint(*invite), "{map[table:sundering] map[]}")
}

func TestAPsykerWithoutALevelIsAskedAbout(t *testing.T) {
	g := ruletest.Play[State](t, Book, "army="+corpus.Path(t, "40k/7th/02-crimson-slaughter.rosz"))
	g.Shows("What Mastery Level has Sorcerer?")
	g.Do("mastery sorcerer 2", "next", "1", "next", "3")
	equal(t, "the pools", poolsOf(g), "5 3")
}
