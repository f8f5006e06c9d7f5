package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

// The files in testdata/v1 are never made again: they stand for what users have saved.

func TestAVersionOneDatabasePlaysOn(t *testing.T) {
	const event, ysolde, battle, link = "cpknpysym34cqp24", "x2mccjonuf6vmv4k", "6i5tu4yqraty6cmm",
		"RRXMQXJV3OR5LXK4CLFU2D432B"
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "perils.db")
	if err := os.WriteFile(path, must(os.ReadFile("testdata/v1/perils.sqlite")), 0o600); err != nil {
		t.Fatal(err)
	}
	db := must(sqlite.Open(ctx, path))
	defer db.Close()
	v := venue{t, app.New(db), event, access.Token{Token: link}}

	equal(t, "the owner's games", len(must(play.List(ctx, v.as("laptop"), operation.None{})).Games), 3)
	equal(t, "a device's note",
		string(must(library.ReadNotes(ctx, v.as("host"), library.Topic{Topic: "club"})).Notes["night"]), `"Tuesday"`)
	equal(t, "the guest's seat", must(play.View(ctx, v.as("guest"), id(battle))).Seat, game.SeatB)
	cast := must(play.Move(ctx, v.as("host"), play.MoveRequest{GameID: id(battle), Move: game.Move{Kind: game.Roll}}))
	equal(t, "entries, once the open cast is rolled for", cast.Length, 2)

	equal(t, "players, and alarms not acknowledged", []int{len(v.board().Players), len(v.board().Alarms)}, []int{1, 1})
	p := phone{venue: v, name: "Ysolde", game: ysolde}
	p.choose(null, true)
	must(events.Follow(ctx, v.as(p.name), events.FollowRequest{GameID: id(ysolde)}))
	c := characterOn(t, v.owner, ysolde)
	equal(t, "Bloodied in the other history, and under orders", []bool{c.Bloodied, c.MinorsDraw}, []bool{true, true})
	v.phone("Latecomer").sync()
	equal(t, "players after the old link is used", len(v.board().Players), 2)
}

func TestAVersionOneEventGivesItsOrders(t *testing.T) {
	s := app.New(store.InMemory())
	event := must(sync.Import(t.Context(), s,
		sync.ImportRequest{File: must(textfile.Open("testdata/v1/event.perils.json"))}))
	joining := character("Ysolde")
	joining.Event = event.ID
	player := must(play.New(t.Context(), s, joining)).ID
	must(events.Follow(t.Context(), s, events.FollowRequest{GameID: id(player)}))
	equal(t, "an event, whose order stands", []bool{event.Event, characterOn(t, s, player).MinorsDraw},
		[]bool{true, true})
}
