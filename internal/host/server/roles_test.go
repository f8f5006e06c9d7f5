package server_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/documents"
	"github.com/perils-referee/perils/internal/host/server"
)

// There is a battle, with its host, sides a and b, and a watcher. There is an event, with its organiser, a player and a
// rival, who each have a character. The player's friend watches theirs. The revoked device was a host of all three.
// "token" sends the watcher's link as its key, and "nobody" sends no key.
const (
	everyone  = keyed + " token nobody"
	keyed     = "owner host a b watcher organiser player rival friend stranger revoked"
	inBattle  = "owner host a b watcher token"
	inEvent   = "owner organiser player rival"
	organiser = "owner organiser"
)

// who lists, for each game, the roles that may do something to it. Every other role must be refused.
type who struct{ battle, event, character string }

var (
	readers = who{inBattle, organiser, "owner organiser player friend"}
	hosts   = who{"owner host", organiser, "owner player"}
)

// rule is one way of calling an operation on a game.
type rule struct {
	operation string
	input     func(world, target) object
	may       who
	writes    bool
}

func named(_ world, g target) object { return object{"game": g.id} }

func with(more object) func(world, target) object {
	return func(_ world, g target) object {
		input := object{"game": g.id}
		maps.Copy(input, more)
		return input
	}
}

var gameRules = []rule{
	{"game-view", named, readers, false},
	{"game-history", named, readers, false},
	{"game-forks", named, readers, false},
	{"game-advice", named, readers, false},
	{"game-form", func(_ world, g target) object { return object{"game": g.id, "action": g.action} }, readers, false},
	{"game-export", with(object{"report": true}), readers, false},
	{"game-export", named, who{inBattle, organiser, "owner organiser player"}, false},

	{"game-move", func(_ world, g target) object { return begin(g.id, g.action, nil) },
		who{"a", organiser, "player"}, true},
	{"game-move", func(_ world, g target) object { return begin(g.id, "spend", object{"side": "enemy"}) },
		who{battle: "b"}, true},
	{"game-move", with(object{"move": object{"kind": "undo"}}), who{"", organiser, "player"}, true},
	{"game-delete", named, hosts, true},
	{"game-follow", named, hosts, true},
	{"game-choose", func(_ world, g target) object { return object{"game": g.id, "fork": g.fork, "switch": true} },
		hosts, true},
	{"game-adopt", func(_ world, g target) object { return object{"file": g.ahead, "head": g.head} }, hosts, true},
	{"game-sync", func(_ world, g target) object { return object{"file": g.ahead} }, hosts, true},
	{"game-tail", with(object{"from": 0}), hosts, false},
	{"game-append", func(_ world, g target) object {
		entries := must(game.ReadExport(g.ahead)).Entries
		return object{"game": g.id, "entries": entries[len(entries)-1:]}
	}, hosts, true},
	{"game-import", func(_ world, g target) object { return object{"file": g.ahead} }, hosts, true},
	// Within its event, a character's file is the proof of being its player: no rival is ever sent one.
	{"game-sync", func(w world, g target) object { return object{"file": g.ahead, "event": w.event.id} },
		who{character: inEvent}, true},
	{"game-import", func(w world, g target) object { return object{"file": g.ahead, "event": w.event.id} },
		who{character: inEvent}, true},
	{"game-sync", func(w world, g target) object { return object{"file": g.forged, "event": w.event.id} }, who{},
		false},

	{"game-new", func(_ world, g target) object { return object{"rulebook": "phenomena", "event": g.id} },
		who{event: inEvent}, true},
	{"event-orders", named, who{event: inEvent}, false},
	{"event-board", named, who{event: organiser}, false},
	{"event-hide", func(w world, g target) object { return object{"game": g.id, "player": w.character.id} },
		who{event: organiser}, true},
	{"event-acknowledge", func(w world, g target) object { return object{"game": g.id, "alarm": w.alarm} },
		who{event: organiser}, true},

	{"invite", with(object{"seat": "host"}), hosts, true},
	{"invites", named, hosts, false},
	{"revoke", func(_ world, g target) object { return object{"game": g.id, "link": g.link} }, hosts, true},
	{"revoke", func(_ world, g target) object { return object{"game": g.id, "link": "owner"} }, who{}, false},
}

// ownRules name no game. Each reply is searched for what belongs to others.
var ownRules = []struct {
	operation string
	input     object
	may       string
	writes    bool
}{
	{"games", nil, everyone, false},
	{"server", nil, everyone, false},
	{"notes", object{"topic": "diary"}, everyone, false},
	{"notes", object{"topic": "../own/diary"}, everyone, false},
	{"convert-facts", nil, everyone, false},
	{"convert-facts", object{"add": object{}}, keyed, true},
	{"remember", object{"topic": "diary", "notes": object{"today": 1}}, keyed, true},
	{"library", nil, everyone, false},
	{"library-keep", object{"file": textfile.File{Name: "army.ros", Data: examples.Sorcerers().Data}}, keyed, true},
	{"library-data", object{"file": textfile.File{Name: "a.ros", Data: examples.Sorcerers().Data}}, everyone, false},
	{"library-open", object{"item": "diary"}, "", false},
	{"library-rename", object{"item": "diary", "name": "mine"}, "", false},
	{"library-delete", object{"item": "diary"}, "", false},
	{"game-new", object{"rulebook": "phenomena"}, keyed, true},
	{"event-new", object{"rulebook": "phenomena"}, keyed, true},
	{"join", object{"token": keyFor("host")}, "", false},
	{"join", object{"token": access.Hash(keyFor("owner"))}, "", false},
}

// stateless operations keep nothing, so anyone may call them.
var stateless = strings.Fields(`rulebooks rules roll odds odds-lab odds-export odds-form tool example recognise
	army validate check check-sort check-summary convert-guide convert-read convert-pick convert-split
	convert-resize convert-combine convert
	convert-export form-open form-write
	convert-sheets convert-template document-printout document-datasheets document-workbook`)

// target is a game, and what is needed to act on it.
type target struct {
	id, head, action, fork, link string
	// ahead is its file with one more entry, and forged a file made from its id alone.
	ahead, forged textfile.File
}

type world struct {
	hosted
	t                        *testing.T
	battle, event, character target
	alarm, token             string
	// secrets are texts, and the roles that may be sent each.
	secrets map[string]string
	saved   []byte
}

func newWorld(t *testing.T) *world {
	w := &world{hosted: host(t, newPath(t), true), t: t}
	battle := w.as("host").start("game-new", "bigfaq", "", object{"army": "sorcerers", "enemy": "wardens"}).ID
	watching := w.as("host").invite(battle, game.Watcher)
	w.as("watcher").join(watching)
	w.token = watching.Token
	event := w.as("organiser").start("event-new", "phenomena", "", object{"name": "Hallowmass"}).ID
	link := w.as("organiser").invite(event, game.Player)
	character := w.as("player").join(link).start("game-new", "phenomena", event,
		object{"name": "Ysolde", "will": "1"}).ID
	rival := w.as("rival").join(link).start("game-new", "phenomena", event, object{"name": "Tancred"}).ID
	w.as("friend").join(w.as("player").invite(character, game.Watcher))
	must(call[object](w.as("player"), "game-move", begin(character, "spend", nil)))
	w.alarm = must(call[events.EventBoard](w.as("organiser"), "event-board", object{"game": event})).Alarms[0].ID

	w.battle, w.event, w.character = w.aim("host", battle, "spend"), w.aim("organiser", event, "order"),
		w.aim("player", character, "minor")
	// Having given both sides away, the host plays neither.
	for _, seat := range []game.Seat{game.SeatA, game.SeatB} {
		w.as(string(seat)).join(w.as("host").invite(battle, seat))
	}
	w.secrets = map[string]string{
		battle: inBattle, "Magister": inBattle, event: inEvent, "Hallowmass": inEvent,
		character: readers.character, "Ysolde": readers.character, rival: "owner organiser rival",
		"Tancred": "owner organiser rival",
		w.token:   "", link.Token: "", access.Hash(link.Token): "",
	}
	for role := range strings.FieldsSeq(keyed) {
		w.secrets["diary of "+role+"."], w.secrets[access.Hash(keyFor(role))] = role, ""
		must(call[object](w.as(role), "remember",
			object{"topic": "diary", "notes": object{"today": "diary of " + role + "."}}))
	}
	w.stop()
	w.saved = must(os.ReadFile(w.path))
	w.reset()
	return w
}

// aim gives a game a move, a fork and a revoked link.
func (w *world) aim(role, id, action string) target {
	d := w.as(role)
	playedOn := func(file textfile.File) textfile.File {
		phone := host(w.t, newPath(w.t), false)
		defer phone.stop()
		must(call[object](phone.device, "game-import", object{"file": file}))
		must(call[object](phone.device, "game-move", begin(id, action, nil)))
		return phone.export(id)
	}
	other := playedOn(d.export(id))
	g := target{id: id, action: action, head: must(call[game.View](d, "game-move", begin(id, action, nil))).Head}
	must(call[object](d, "game-sync", object{"file": other}))
	g.ahead, g.fork = playedOn(d.export(id)), must(call[sync.Forks](d, "game-forks", object{"game": id})).Forks[0].ID
	g.forged = textfile.File{Data: must(json.Marshal(game.Export{Format: "perils-game", Version: 1, Setup: game.Setup{
		Version: 1, ID: id, Rulebook: "phenomena", State: []byte("{}"),
	}}))}

	w.as("revoked").join(d.invite(id, game.Host))
	links := must(call[access.Links](d, "invites", object{"game": id})).Links
	must(call[object](d, "revoke", object{"game": id, "link": links[len(links)-1].ID}))
	g.link = links[0].ID
	return g
}

// reset starts a server on the database as it was set up.
func (w *world) reset() {
	w.stop()
	check(os.WriteFile(w.path, w.saved, 0o600))
	w.hosted = host(w.t, w.path, true)
}

// isWritten is true once anything has been committed, as that goes first to the write-ahead log.
func (w *world) isWritten() bool { return must(os.Stat(w.path+"-wal")).Size() > 0 }

func (w *world) playing(role string) device {
	d := w.as(role)
	if key, special := map[string]string{"token": w.token, "nobody": ""}[role]; special {
		d.key = key
	}
	return d
}

func among(roles, role string) bool { return slices.Contains(strings.Fields(roles), role) }

// try calls an operation, and fails if the reply holds another's secret or the database changes when it must not.
func (w *world) try(t *testing.T, role, operation string, input object, mayWrite bool) (status int) {
	t.Helper()
	status, reply, err := w.playing(role).post(operation, input)
	check(err)
	var files struct {
		Data  []byte
		Adopt struct{ Data []byte }
	}
	_ = json.Unmarshal(reply, &files) // Most replies hold no file.
	sent, shown := must(json.Marshal(input)), slices.Concat(reply, files.Data, files.Adopt.Data)
	if file, found := input["file"].(textfile.File); found {
		sent = append(sent, file.Data...)
	}
	for secret, roles := range w.secrets {
		if !among(roles, role) && bytes.Contains(shown, []byte(secret)) && !bytes.Contains(sent, []byte(secret)) {
			t.Errorf("%s shows %q to %s", operation, secret, role)
		}
	}
	if w.isWritten() {
		if !mayWrite {
			t.Errorf("%s by %s changed the database", operation, role)
		}
		w.reset()
	}
	return status
}

// opening is a game, and the roles that may do something to it.
type opening struct {
	target
	may string
}

func (w *world) targets(may who) map[string]opening {
	return map[string]opening{
		"battle": {w.battle, may.battle}, "event": {w.event, may.event}, "character": {w.character, may.character},
	}
}

func TestEveryRouteHasARuleForItsRoles(t *testing.T) {
	ruled := append([]string{"changes"}, stateless...)
	for _, r := range gameRules {
		ruled = append(ruled, r.operation)
	}
	for _, r := range ownRules {
		ruled = append(ruled, r.operation)
	}
	for path := range server.OpenAPI().Paths {
		if !slices.Contains(ruled, strings.TrimPrefix(path, "/api/")) {
			t.Errorf("%s needs a row in gameRules, ownRules or stateless", path)
		}
	}
	for _, operation := range slices.Concat(app.Operations, documents.Operations) {
		if _, namesGame := operation.In.FieldByName("GameID"); namesGame &&
			!slices.ContainsFunc(gameRules, func(r rule) bool { return r.operation == operation.Name }) {
			t.Errorf("%s names a game, so its row belongs in gameRules", operation.Name)
		}
	}
}

func TestNoRoleReadsOrWritesBeyondItsOwn(t *testing.T) {
	w := newWorld(t)
	judge := func(what, role string, status int, allowed bool) {
		t.Helper()
		if refused := slices.Contains([]int{http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound},
			status); allowed && status != http.StatusOK || !allowed && !refused {
			t.Errorf("%s by %s gives %d, and allowed is %v", what, role, status, allowed)
		}
	}
	for role := range strings.FieldsSeq(everyone) {
		for _, r := range gameRules {
			for name, g := range w.targets(r.may) {
				allowed := among(g.may, role)
				judge(r.operation+" on the "+name, role,
					w.try(t, role, r.operation, r.input(*w, g.target), allowed && r.writes), allowed)
			}
		}
		for _, r := range ownRules {
			judge(r.operation, role, w.try(t, role, r.operation, r.input, among(r.may, role) && r.writes),
				among(r.may, role))
		}
		for name, g := range w.targets(who{readers.battle, inEvent, readers.character}) {
			news := w.playing(role).listen(g.id)
			judge("changes to the "+name, role, news.status, among(g.may, role))
			check(news.Close())
		}
	}
	for _, operation := range stateless {
		if status := w.try(t, "nobody", operation, nil, false); status == http.StatusForbidden ||
			status >= http.StatusInternalServerError {
			t.Errorf("%s with no input gives %d", operation, status)
		}
	}
}

func TestAStreamTellsOnlyOfWhatItsSeatSeesAndEndsWithIt(t *testing.T) {
	w := newWorld(t)
	const changed = "data: changed"
	listen := func(role string, g target) stream {
		news := w.as(role).listen(g.id)
		t.Cleanup(func() { _ = news.Close() })
		if got := news.next(); got != changed {
			t.Fatalf("%s first hears %q", role, got)
		}
		return news
	}
	hears := func(news stream, want string) {
		t.Helper()
		if got := news.next(); got != want {
			t.Errorf("heard %q, want %q", got, want)
		}
	}
	do := func(role, operation string, input object) { must(call[object](w.as(role), operation, input)) }

	player, friend := listen("player", w.character), listen("friend", w.character)
	do("organiser", "game-move", begin(w.event.id, "order", nil))
	hears(player, changed)
	do("a", "game-move", begin(w.battle.id, "spend", nil))
	do("player", "revoke", object{"game": w.character.id, "link": w.character.link})
	hears(friend, "")

	board, rival := listen("organiser", w.event), listen("rival", w.event)
	do("player", "game-move", begin(w.character.id, "major", nil))
	hears(board, changed)
	do("organiser", "revoke", object{"game": w.event.id, "link": w.event.link})
	hears(rival, "")
}
