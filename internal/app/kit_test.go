package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !game.Same(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func id(game string) access.GameID { return access.GameID{Game: game} }

// venue is a shared server with an event on it.
type venue struct {
	*testing.T
	owner *access.Caller
	event string
	// link admits players.
	link access.Token
}

func newVenue(t *testing.T) venue {
	db := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "perils.db")))
	t.Cleanup(func() { _ = db.Close() })
	v := venue{T: t, owner: app.New(db)}
	v.owner.Hosting.Shared = true
	v.event = must(events.New(t.Context(), v.as("team"), play.Setup{Rulebook: "phenomena"})).ID
	v.link = v.invite("team", v.event, game.Player)
	return v
}

// as acts for one request from a named device.
func (v venue) as(name string) *access.Caller {
	return must(v.owner.WithKey(v.Context(), name+strings.Repeat("-", 26)))
}

func (v venue) invite(name, game string, seat game.Seat) access.Token {
	return must(access.Invite(v.Context(), v.as(name), access.InviteRequest{GameID: id(game), Seat: seat}))
}

func (v venue) board() events.EventBoard {
	return must(events.Board(v.Context(), v.as("team"), id(v.event)))
}

// log lists the ids of a game's entries on a host.
func log(t *testing.T, s *access.Caller, of string) (ids []string) {
	for _, entry := range must(game.ReadExport(must(play.Export(t.Context(), s,
		play.ExportRequest{GameID: id(of)})))).Entries {
		ids = append(ids, entry.ID)
	}
	return ids
}

// begin reads "major", or "correct:name=Ilse" for an action with one field given.
func begin(of, action string) play.MoveRequest {
	if action == "undo" {
		return play.MoveRequest{GameID: id(of), Move: game.Move{Kind: game.Undo}}
	}
	move := game.Move{Kind: game.Begin, Action: action}
	if action, given, has := strings.Cut(action, ":"); has {
		name, value, _ := strings.Cut(given, "=")
		move.Action, move.Input = action, new(form.Given(form.Value{Name: name, Text: value}))
	}
	return play.MoveRequest{GameID: id(of), Move: move}
}

// phone is the offline app, with one character who has 2 Will.
type phone struct {
	venue
	name, game string
	own        *access.Caller
}

func (v venue) phone(name string) phone {
	must(access.Join(v.Context(), v.as(name), v.link))
	p := phone{venue: v, name: name, own: app.New(store.InMemory())}
	p.game = must(play.New(v.Context(), p.own, character(name))).ID
	return p
}

func character(name string) play.NewGame {
	return play.NewGame{Setup: play.Setup{
		Rulebook: "phenomena", Input: form.Input{Values: map[string]string{"name": name, "will": "2"}},
	}}
}

// copied is another device with the same character, as it stands.
func (p phone) copied(name string) phone {
	must(access.Join(p.Context(), p.as(name), p.link))
	other := phone{p.venue, name, p.game, app.New(store.InMemory())}
	must(sync.Import(p.Context(), other.own, sync.ImportRequest{File: p.file()}))
	return other
}

// movedTo is the same phone, once it has taken the link to a new event on the server.
func (p phone) movedTo(rulings game.Rulings) phone {
	p.event = must(events.New(p.Context(), p.as("team"), play.Setup{Rulebook: "phenomena", Rulings: rulings})).ID
	p.link = p.invite("team", p.event, game.Player)
	must(access.Join(p.Context(), p.as(p.name), p.link))
	return p
}

func (p phone) do(actions string) phone {
	for action := range strings.FieldsSeq(actions) {
		must(play.Move(p.Context(), p.own, begin(p.game, action)))
	}
	return p
}

func (p phone) file() textfile.File {
	return must(play.Export(p.Context(), p.own, play.ExportRequest{GameID: id(p.game)}))
}

func (p phone) handIn(file textfile.File) (sync.Synced, error) {
	return sync.HandIn(p.Context(), p.as(p.name), sync.ImportRequest{File: file, Event: p.event})
}

// sync does what the page does whenever it reaches the server, and reports whether a person must choose.
func (p phone) sync() (diverged bool) {
	orders := must(events.ReadOrders(p.Context(), p.as(p.name), id(p.event)))
	head := must(events.Follow(p.Context(), p.own, events.FollowRequest{GameID: id(p.game), Orders: &orders})).Head
	synced := must(p.handIn(p.file()))
	if synced.Adopt != nil {
		must(sync.Adopt(p.Context(), p.own, sync.AdoptRequest{File: *synced.Adopt, Head: head}))
	}
	return synced.Diverged
}

func (p phone) agrees() {
	p.Helper()
	equal(p.T, p.name+"'s log", log(p.T, p.own, p.game), log(p.T, p.owner, p.game))
}

// forks gives the server's other histories by the title of their last step.
func (p phone) forks() map[string]sync.Fork {
	forks := map[string]sync.Fork{}
	for _, f := range must(sync.ListForks(p.Context(), p.as(p.name), id(p.game))).Forks {
		title := f.Other[len(f.Other)-1].Title
		if _, twice := forks[title]; twice {
			p.Errorf("the history that ends in %q is kept twice", title)
		}
		forks[title] = f
	}
	return forks
}

func (p phone) choose(title string, change bool) {
	must(sync.Choose(p.Context(), p.as(p.name),
		sync.ChooseRequest{GameID: id(p.game), Fork: p.forks()[title].ID, Switch: change}))
}
