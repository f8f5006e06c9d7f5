package game

import (
	"strconv"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
)

// host is the toy with a list of units, as a later release might have it.
type host struct {
	Base
	Score int `json:"score"`
	// Adds counts the action "add", and is not in the first release.
	Adds  int    `json:"adds"`
	Units []unit `json:"units"`
}

type unit struct {
	ID   string `json:"id"`
	Lost int    `json:"lost"`
}

func hostRules(revisions ...Revision) *Rules[host] {
	do := func(name string, change func(*host)) Action[host] {
		return Action[host]{Name: name, Title: name, Run: func(p *Play[host]) error {
			change(p.State)
			return nil
		}}
	}
	return &Rules[host]{
		Board: func(s *host) board.Board { return board.Board{Headline: strconv.Itoa(s.Score)} },
		Actions: []Action[host]{
			do("add", func(s *host) { s.Score, s.Adds = s.Score+1, s.Adds+1 }),
			do("hurt", func(s *host) { s.Units[1].Lost++ }),
			do("remove", func(s *host) { s.Units = s.Units[1:] }),
		},
		Revisions: revisions,
	}
}

func resumed(t *testing.T, rules Referee, state string, log ...Entry) toy {
	t.Helper()
	setup := Setup{Version: 1, ID: "game", StateVersion: 1, State: []byte(state)}
	g, err := Resume(FromStart(setup), InMemory(nil), rules, toyWorld(nil))
	if err == nil {
		err = g.Adopt(t.Context(), log, true)
	}
	if err != nil {
		t.Fatal(err)
	}
	return toy{g, t}
}

func (g toy) stores(want string) {
	g.t.Helper()
	if !sameJSON(g.Snapshot.State, []byte(want)) {
		g.t.Errorf("the state is %s, want %s", g.Snapshot.State, want)
	}
}

func TestKeysThatThisBuildDoesNotKnowAreKept(t *testing.T) {
	const first = `{"score":0,"later":{"a":[1]},"units":[{"id":"a","lost":0,"hex":1},{"id":"b","lost":0,"hex":2}]}`
	g := resumed(t, hostRules(), first).do(Host, "hurt remove")
	g.stores(`{"score":0,"later":{"a":[1]},"units":[{"id":"b","lost":1,"hex":2}]}`)
	g.do(Host, "undo undo").stores(first)
}

func TestAnOlderPhonesHonestMovesAreNotFlagged(t *testing.T) {
	honest := resumed(t, toyRules(), `{"score":0}`).do(Host, "add add").Added
	forged := stored(honest)
	forged[1].Closes.Patches[0].New = []byte("9")
	current := stored(honest)
	current[1].Revision = 1
	gainsKey := hostRules(Revision{Keys: []string{"adds"}})
	resumed(t, gainsKey, `{"score":0}`, honest...).tells("Add, Add")
	resumed(t, gainsKey, `{"score":0}`, forged...).tells("Add, Add?")
	resumed(t, gainsKey, `{"score":0}`, current...).tells("Add, Add?")
	resumed(t, hostRules(Revision{Actions: []string{"add"}}), `{"score":0}`, forged...).tells("Add, Add")
}

// tenfold is a release in which the score is kept in tenths.
var tenfold = Revision{Keys: []string{"adds"}, Migrate: func(state Object) { state["score"] = 10 * state.Int("score") }}

func TestAGameIsMigratedByItsNextActionWhichCanBeUndone(t *testing.T) {
	g := resumed(t, hostRules(tenfold), `{"score":2,"later":true}`)
	if export, _ := g.Export(); g.view(Host).Board.Headline != "20" || export.Version != 1 {
		t.Errorf("merely opened, the game shows %s and is of version %d", g.view(Host).Board.Headline, export.Version)
	}
	g.do(Host, "add add").stores(`{"version":2,"score":22,"adds":2,"later":true}`)
	first, second := g.Added[0].Closes, g.Added[1].Closes
	if export, _ := g.Export(); first.Upgrade != 2 || len(first.Lines) != 1 || second.Upgrade != 0 ||
		export.Version != 2 {
		t.Errorf("the log has %+v and %+v, in version %d", first, second, export.Version)
	}
	g.do(Host, "undo undo").stores(`{"score":2,"later":true}`)
}

func TestAnOlderBuildAsksForAnUpdateAndLeavesAMigratedGameAlone(t *testing.T) {
	newer := resumed(t, hostRules(tenfold), `{"score":2}`).do(Host, "add")
	newer.Snapshot.State = []byte(`{"score":"of another type","version":2}`)
	older, err := Resume(newer.Record, InMemory(newer.Added), toyRules(), toyWorld(nil))
	if err == nil {
		err = older.Play(Host, toyMove("add"))
	}
	if err == nil || !strings.Contains(err.Error(), "Update perils") {
		t.Errorf("got %v", err)
	}
}

func TestAnUndoneRollBelongsToItsAction(t *testing.T) {
	g := newToy(t, 6, 1).do(Host, "throw roll undo duel roll block=yes")
	g.do(Host, "throw roll").holds(tally{Score: 6})
}
