package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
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

func id(game string) app.GameID { return app.GameID{Game: game} }

// venue is a shared server with an event on it.
type venue struct {
	*testing.T
	owner *app.Service
	event string
	// link admits players.
	link app.Token
}

func newVenue(t *testing.T) venue {
	db := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "perils.db")))
	t.Cleanup(func() { _ = db.Close() })
	v := venue{T: t, owner: app.New(db)}
	v.owner.Hosting.Shared = true
	v.event = must(v.as("team").NewEvent(t.Context(), app.Setup{Rulebook: "phenomena"})).ID
	v.link = v.invite("team", v.event, game.Player)
	return v
}

// as acts for one request from a named device.
func (v venue) as(name string) *app.Service {
	return must(v.owner.For(v.Context(), name+strings.Repeat("-", 26)))
}

func (v venue) invite(name, game string, seat game.Seat) app.Token {
	return must(v.as(name).Invite(v.Context(), app.Inviting{GameID: id(game), Seat: seat}))
}

func (v venue) board() app.EventBoard {
	return must(v.as("team").EventBoard(v.Context(), id(v.event)))
}

// log lists the ids of a game's entries on a host.
func log(t *testing.T, s *app.Service, of string) (ids []string) {
	for _, entry := range must(game.ReadExport(must(s.Export(t.Context(), app.Exporting{GameID: id(of)})))).Entries {
		ids = append(ids, entry.ID)
	}
	return ids
}

func begin(of, action string) app.Moving {
	if action == "undo" {
		return app.Moving{GameID: id(of), Move: game.Move{Kind: game.Undo}}
	}
	return app.Moving{GameID: id(of), Move: game.Move{Kind: game.Begin, Action: action}}
}

// phone is the offline app, with one character who has 2 Will.
type phone struct {
	venue
	name, game string
	own        *app.Service
}

func (v venue) phone(name string) phone {
	must(v.as(name).Join(v.Context(), v.link))
	p := phone{venue: v, name: name, own: app.New(&app.Memory{})}
	p.game = must(p.own.NewGame(v.Context(), character(name))).ID
	return p
}

func character(name string) app.NewGame {
	return app.NewGame{Setup: app.Setup{Rulebook: "phenomena", Input: form.Input{Values: map[string]string{"name": name, "will": "2"}}}}
}

// copied is another device with the same character, as it stands.
func (p phone) copied(name string) phone {
	must(p.as(name).Join(p.Context(), p.link))
	other := phone{p.venue, name, p.game, app.New(&app.Memory{})}
	must(other.own.Import(p.Context(), app.Importing{File: p.file()}))
	return other
}

func (p phone) do(actions string) phone {
	for action := range strings.FieldsSeq(actions) {
		must(p.own.Move(p.Context(), begin(p.game, action)))
	}
	return p
}

func (p phone) file() textfile.File {
	return must(p.own.Export(p.Context(), app.Exporting{GameID: id(p.game)}))
}

func (p phone) handIn(file textfile.File) (app.Synced, error) {
	return p.as(p.name).Sync(p.Context(), app.Importing{File: file, Event: p.event})
}

// sync does what the page does whenever it reaches the server, and reports whether a person must choose.
func (p phone) sync() (diverged bool) {
	orders := must(p.as(p.name).Orders(p.Context(), id(p.event)))
	head := must(p.own.Follow(p.Context(), app.Following{GameID: id(p.game), Orders: &orders})).Head
	synced := must(p.handIn(p.file()))
	if synced.Adopt != nil {
		must(p.own.Adopt(p.Context(), app.Adopting{File: *synced.Adopt, Head: head}))
	}
	return synced.Diverged
}

func (p phone) agrees() {
	p.Helper()
	equal(p.T, p.name+"'s log", log(p.T, p.own, p.game), log(p.T, p.owner, p.game))
}

// forks gives the server's other histories by the title of their last step.
func (p phone) forks() map[string]app.Fork {
	forks := map[string]app.Fork{}
	for _, f := range must(p.as(p.name).Forks(p.Context(), id(p.game))).Forks {
		title := f.Other[len(f.Other)-1].Title
		if _, twice := forks[title]; twice {
			p.Errorf("the history that ends in %q is kept twice", title)
		}
		forks[title] = f
	}
	return forks
}

func (p phone) choose(title string, change bool) {
	must(p.as(p.name).Choose(p.Context(), app.Choosing{GameID: id(p.game), Fork: p.forks()[title].ID, Switch: change}))
}
