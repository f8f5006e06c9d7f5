package app_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
)

// call runs an operation on JSON, after replacing the first of some text in it.
func call(t *testing.T, c *access.Caller, name string, input any, old, changed string) error {
	t.Helper()
	text := string(must(json.Marshal(input)))
	if !strings.Contains(text, old) {
		t.Fatalf("the input to %s has no %s", name, old)
	}
	i := slices.IndexFunc(app.Operations, func(o operation.Operation) bool { return o.Name == name })
	_, err := app.Operations[i].Call(t.Context(), c, []byte(strings.Replace(text, old, changed, 1)))
	return err
}

func TestWhatANewerPerilsWroteIsTakenDespiteItsNewKeys(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	spare := p.copied("spare")
	must(play.Move(t.Context(), p.as("team"), begin(p.event, "order")))
	orders := must(events.ReadOrders(t.Context(), p.as(p.name), id(p.event)))
	newer := func(c *access.Caller, name string, input any, within string) {
		t.Helper()
		if err := call(t, c, name, input, within, within+`"omen":[{"bird":"crow"}],`); err != nil {
			t.Errorf("%s with a new key in %s: %v", name, within, err)
		}
	}

	newer(p.own, "game-follow", events.FollowRequest{GameID: id(p.game), Orders: &orders}, `"orders":{`)
	equal(t, "ordered", characterOn(t, p.own, p.game).MinorsDraw, true)
	newer(p.as(p.name), "game-sync", sync.ImportRequest{File: p.file(), Event: p.event}, `"file":{`)
	newer(p.as(p.name), "game-append", p.do("spend").tail(1), `"closes":{`)
	p.agrees()
	newer(spare.own, "game-adopt", sync.AdoptRequest{File: p.file(), Head: p.game}, `"file":{`)
	spare.agrees()
}

func TestAMisspeltKeyIsRefusedByName(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	orders := must(events.ReadOrders(t.Context(), p.as(p.name), id(p.event)))
	following := events.FollowRequest{GameID: id(p.game), Orders: &orders}
	for _, c := range []struct {
		operation          string
		input              any
		old, changed, want string
	}{
		{"game-move", begin(p.game, "spend"), `"action"`, `"acton"`, `unknown field "acton"`},
		{"game-import", sync.ImportRequest{File: p.file()}, `"data"`, `"dta"`, `unknown field "dta"`},
		{"game-sync", sync.ImportRequest{File: p.file(), Event: p.event}, `"event"`, `"evnt"`, `unknown field "evnt"`},
		{"game-follow", following, `"orders"`, `"order"`, `unknown field "order"`},
		{"game-follow", following, `"title":`, `"omen":1,"title":7,"was":`, `cannot unmarshal number`},
		{"game-follow", following, `}}}`, ``, `is not right`},
	} {
		err := call(t, p.own, c.operation, c.input, c.old, c.changed)
		if fault.KindOf(err) != fault.Invalid || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s gives %v, want %s", c.operation, c.changed, err, c.want)
		}
	}
}
