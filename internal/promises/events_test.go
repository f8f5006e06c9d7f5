package promises

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

// saveEvent adds the rest of what a server can keep about an event, and makes the fixture of its database.
func saveEvent(server *program, event string, link json.RawMessage) {
	const fixture = "testdata/v1/event.sqlite.gz"
	if _, err := os.Stat(fixture); err == nil {
		return
	}
	team := server.as("team")
	team.call("game-move", begin(event, "order", nil))
	enrol := func(device, name string) string {
		server.as(device).call("join", link)
		setup := object{"rulebook": "phenomena", "event": event, "input": object{"values": object{"name": name}}}
		return decode[view](server.as(device).call("game-new", setup)).ID
	}
	enrol("owner", "Owned")
	team.call("event-hide", object{"game": event, "player": enrol("Hidden", "Hidden")})

	// Orders that have been followed are not followed again, even if the player undoes them.
	defiant := enrol("Defiant", "Defiant")
	server.as("Defiant").call("game-follow", object{"game": defiant})
	server.as("Defiant").call("game-move", begin(defiant, "undo", nil))

	mover := server.as("Moved")
	file := mover.call("game-export", object{"game": enrol("Moved", "Moved")})
	named := object{"values": object{"name": "Another event"}}
	other := mover.call("event-new", object{"rulebook": "phenomena", "input": named})
	mover.call("game-sync", object{"file": file, "event": decode[view](other).ID})

	backup := filepath.Join(server.TempDir(), "backup.db")
	server.run("", "backup", backup)
	pack(server.T, backup, fixture)
}

// Each version of the database holds the same event. A later one is the first, as that version's migration left it.
func TestASavedEventOpensWhole(t *testing.T) {
	fixtures := must(filepath.Glob("testdata/v*/event.sqlite.gz"))
	if *released != "" {
		fixtures = fixtures[:1]
	}
	for _, fixture := range fixtures {
		t.Run(fixture, func(t *testing.T) {
			server, found := newProgram(t), facts{}
			write(t, server.db, unpack(fixture))
			server.share()
			owner := server.as("owner")
			games := decode[struct{ Games []view }](owner.call("games", nil)).Games
			for _, g := range games {
				if decode[view](owner.call("game-view", object{"game": g.ID})).Event {
					found.showBoard(g.Title, owner.board(g.ID))
				}
			}
			for _, g := range games {
				game := object{"game": g.ID}
				status, _ := server.as("team").try("game-view", game)
				found.add(g.Title, fmt.Sprint("the team gets ", status))
				for _, f := range owner.forks(g.ID) {
					found.add(g.Title, fmt.Sprint("fork ", []any{f.ID, f.Settled, len(f.Current), len(f.Other)}))
				}
				for _, device := range []string{"owner", g.Title} {
					if status, reply := server.as(device).try("game-follow", game); status == http.StatusOK {
						added := decode[view](reply).Length - g.Length
						found.add(g.Title, fmt.Sprint("following as ", device, " adds ", added))
					}
				}
			}
			found.keep(t, "v1/event.txt")
		})
	}
}

// The first release kept no record of whose a character was, apart from the seat that a revoked link takes away.
func TestASavedEventsPlayerHasTheirCharacterBackWithANewLink(t *testing.T) {
	if *released != "" {
		t.Skip("the release loses it")
	}
	server := newProgram(t)
	write(t, server.db, unpack("testdata/v1/event.sqlite.gz"))
	server.share()
	team, player := server.as("team"), server.as("Defiant")
	games := func(p *program) []view { return decode[struct{ Games []view }](p.call("games", nil)).Games }
	event, character := games(team)[0].ID, games(player)[0].ID
	link := decode[struct{ Links []view }](team.call("invites", object{"game": event})).Links[0].ID
	team.call("revoke", object{"game": event, "link": link})
	if left := games(player); len(left) > 0 {
		t.Errorf("with no link, the player has %v", left)
	}
	player.call("join", team.call("invite", object{"game": event, "seat": "player"}))
	player.call("game-move", begin(character, "major", nil))
}
