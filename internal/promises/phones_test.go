package promises

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// Phones keep the released app for months, and it cannot be changed. It passes the server's orders and files to its own
// engine, which refuses a key that it does not know. So the calls to that engine are recorded, and today's server must
// lead it to the same ones.

const tapePath = "testdata/v1/phones.jsonl"

// exchange is one call from the released page to its engine.
type exchange struct {
	Operation     string
	Input, Output any
}

// tape is the engines of all the phones, in the order in which they were called.
type tape struct{ calls []exchange }

func readTape() *tape {
	recording := &tape{}
	if !*record {
		for text := range bytes.Lines(must(os.ReadFile(tapePath))) {
			recording.calls = append(recording.calls, decode[exchange](text))
		}
	}
	return recording
}

func (r *tape) finish(t *testing.T) {
	if *record {
		var text []byte
		for _, call := range r.calls {
			text = append(append(text, encode(call)...), '\n')
		}
		write(t, tapePath, text)
	} else if len(r.calls) > 0 {
		t.Errorf("the phones never reached their last %d calls", len(r.calls))
	}
}

// differences lists where today's input to a released engine is not the recorded one.
// New keys are safe only in what that engine reads loosely: the orders' state, and a saved game.
func differences(path string, was, now any, loose bool) (found []string) {
	old, wasObject := was.(object)
	today, isObject := now.(object)
	oldList, wasList := was.([]any)
	todayList, isList := now.([]any)
	switch {
	case path == "game-follow.orders.event", path == "game-follow.orders.head":
		return nil // These are random.
	case path == "game-adopt.file.data" && !loose:
		saved := func(data any) any { return decode[any](decode[[]byte](encode(data))) }
		return differences(path, saved(was), saved(now), true)
	case wasObject && isObject:
		loose = loose || path == "game-follow.orders.state"
		for key := range today {
			if _, known := old[key]; !known && !loose {
				found = append(found, path+" has the new key "+key)
			}
		}
		for key := range old {
			found = append(found, differences(path+"."+key, old[key], today[key], loose)...)
		}
	case wasList && isList && len(oldList) == len(todayList):
		for i := range oldList {
			found = append(found, differences(path+"[]", oldList[i], todayList[i], loose)...)
		}
	case !reflect.DeepEqual(was, now):
		found = append(found, fmt.Sprintf("%s was %.80s, and is now %.80s", path, encode(was), encode(now)))
	}
	return found
}

// phone is the released offline app with one character.
type phone struct {
	// program is the server, called with the phone's key. engine is the phone's own, and runs only while recording.
	*program
	engine *program
	tape   *tape

	event, game, acknowledged string
	diverged                  bool
}

func (p *phone) own(operation string, input object) json.RawMessage {
	p.Helper()
	sent := decode[any](encode(input))
	if *record {
		output := decode[object](p.engine.call(operation, input))
		if _, isView := output["board"]; isView {
			output = object{"id": output["id"], "head": output["head"]}
		}
		p.tape.calls = append(p.tape.calls, exchange{operation, sent, output})
		return encode(output)
	}
	if len(p.tape.calls) == 0 || p.tape.calls[0].Operation != operation {
		p.Fatalf("the phone is led to %s, which the released server did not lead it to here", operation)
	}
	next := p.tape.calls[0]
	if found := differences(operation, next.Input, sent, false); len(found) > 0 {
		p.Fatalf("this could stop a phone with the released app: %s", strings.Join(found, "; "))
	}
	p.tape.calls = p.tape.calls[1:]
	return encode(next.Output)
}

func begin(game, action string, input object) object {
	if action == "undo" {
		return object{"game": game, "move": object{"kind": action}}
	}
	return object{"game": game, "move": object{"kind": "begin", "action": action, "input": input}}
}

func (p *phone) do(actions string) *phone {
	for action := range strings.FieldsSeq(actions) {
		p.own("game-move", begin(p.game, action, nil))
	}
	return p
}

// sync is the released page's web/src/sharing/sync.ts. It says how the game was handed in.
func (p *phone) sync() string {
	p.Helper()
	game := object{"game": p.game}
	orders := p.call("event-orders", object{"game": p.event})
	head := decode[view](p.own("game-follow", object{"game": p.game, "orders": orders})).Head
	if p.acknowledged != "" && !p.diverged {
		theirs := decode[view](p.call("game-view", game))
		if theirs.Head == head {
			return "level"
		}
		tail := p.own("game-tail", object{"game": p.game, "from": theirs.Length})
		if status, _ := p.try("game-append", tail); status == http.StatusOK {
			p.acknowledged = head
			return "by its tail"
		}
	}
	synced := decode[struct {
		Diverged bool
		Adopt    object
	}](p.call("game-sync", object{"file": p.own("game-export", game), "event": p.event}))
	if p.acknowledged, p.diverged = head, synced.Diverged; synced.Adopt != nil {
		p.own("game-adopt", object{"file": synced.Adopt, "head": head})
		return "whole, and took the server's history"
	}
	return fmt.Sprint("whole, and diverged is ", synced.Diverged)
}

// as is the same server, called from a named device.
func (p *program) as(name string) *program {
	return &program{T: p.T, db: p.db, url: p.url, key: name + strings.Repeat("-key", 7)}
}

// share starts a shared server, and makes the device "owner" its owner.
func (p *program) share() {
	link := decode[map[string]string](p.serve("--share"))["owner_link"]
	p.as("owner").call("join", object{"token": path.Base(link)})
}

type fork struct {
	ID             string
	Settled        bool
	Current, Other []step
}

func (p *program) forks(game string) []fork {
	return decode[struct{ Forks []fork }](p.call("game-forks", object{"game": game})).Forks
}

type eventBoard struct {
	Alarms  []struct{ ID, Text string }
	Players []struct {
		Card struct {
			Title string
			Stats []stat
			Tags  []struct{ Text string }
		}
	}
}

func (p *program) board(event string) eventBoard {
	return decode[eventBoard](p.call("event-board", object{"game": event}))
}

// showBoard adds each card as one fact, so that a new tag, such as "Has doubtful entries", is a change.
func (f facts) showBoard(when string, board eventBoard) {
	f.add(when, fmt.Sprint(len(board.Players), " players, ", len(board.Alarms), " alarms"))
	for _, alarm := range board.Alarms {
		f.add(when, alarm.Text)
	}
	for _, player := range board.Players {
		f.add(when, fmt.Sprint(player.Card))
	}
}

func TestReleasedPhonesPlayAnEvent(t *testing.T) {
	server, recording, found := newProgram(t), readTape(), facts{}
	server.share()
	team := server.as("team")
	cards := object{"name": "deck.csv", "data": must(os.ReadFile("testdata/scripts/deck.csv"))}
	deck := object{"files": object{"deck": cards}}
	event := decode[view](team.call("event-new", object{"rulebook": "phenomena", "input": deck})).ID
	link := team.call("invite", object{"game": event, "seat": "player"})
	join := func(name string) *phone {
		p := &phone{program: server.as(name), engine: newProgram(t), tape: recording}
		if *record {
			p.engine.serve()
		}
		seat := decode[struct{ Game, Seat string }](p.call("join", link))
		p.event = seat.Game
		found.add("01 joining", name+" is a "+seat.Seat)
		return p
	}
	stage := func(name string, p *phone) {
		name = fmt.Sprintf("%02d %s", len(found)+1, name)
		found.add(name, "handed in "+p.sync())
		found.showBoard(name, team.board(event))
	}

	ysolde := join("Ysolde")
	orders := decode[struct {
		Rulebook         string
		Rulings, Welcome object
	}](ysolde.call("event-orders", object{"game": event}))
	values, _ := orders.Welcome["values"].(object)
	input := object{"values": object{"name": "Ysolde", "will": "2"}, "files": orders.Welcome["files"]}
	maps.Copy(input["values"].(object), values)
	setup := object{"rulebook": orders.Rulebook, "rulings": orders.Rulings, "input": input}
	ysolde.game = decode[view](ysolde.own("game-new", setup)).ID
	stage("a new character", ysolde)
	stage("nothing new", ysolde)
	stage("a draw, undone and drawn again", ysolde.do("major minor draw undo draw"))
	stage("a redraw, kept", ysolde.do("redraw keep"))
	team.call("game-move", begin(event, "order", nil))
	stage("an order", ysolde)
	stage("out of Will", ysolde.do("minor spend"))
	team.call("event-acknowledge", object{"game": event, "alarm": team.board(event).Alarms[0].ID})
	stage("acknowledged", ysolde)

	spare := join("spare")
	saved := ysolde.own("game-export", object{"game": ysolde.game})
	spare.game = decode[view](spare.own("game-import", object{"file": saved})).ID
	stage("one way", ysolde.do("hurt"))
	stage("another way, on a spare phone", spare.do("regain spend null"))
	spare.call("game-choose", object{"game": spare.game, "fork": spare.forks(spare.game)[0].ID, "switch": true})
	stage("the spare's is chosen", spare)
	stage("the first phone takes it up", ysolde)
	team.call("game-move", begin(event, "order", object{"values": object{"minors-draw": "no"}}))
	stage("the order is lifted", ysolde.do("bloodied undo"))
	stage("the spare goes its own way again", spare.do("major"))

	for _, s := range decode[struct{ Steps []step }](team.call("game-history", object{"game": ysolde.game})).Steps {
		if s.Flag != "" {
			t.Errorf("%s is flagged: %s", s.Title, s.Flag)
		}
	}
	recording.finish(t)
	found.keep(t, "v1/phones.txt")
	if *record {
		saveEvent(server, event, link)
	}
}

// The recording cannot show a new key that is left out when it is empty, so the types are checked too.
func TestWhatAReleasedPhonePassesOnHasNoNewKey(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	p.serve()
	was, now := readFacts("testdata/surface/operations.txt"), describedAPI(p)
	at := func(types facts, name string, keys ...string) string {
		for _, key := range keys {
			kind, _, _ := member(types[name], key)
			name = typeParts.FindStringSubmatch(kind)[2]
		}
		return name
	}
	var check func(route string, keys ...string)
	check = func(route string, keys ...string) {
		for _, fact := range now[at(now, route, keys...)] {
			key := strings.TrimSuffix(strings.Fields(fact)[0], "?")
			if _, _, known := member(was[at(was, route, keys...)], key); known {
				check(route, append(slices.Clip(keys), key)...)
			} else {
				t.Errorf("%s %v has the new key %s, which stops a phone with the released app", route, keys, key)
			}
		}
	}
	check("POST /api/event-orders", "out")
	check("POST /api/game-sync", "out", "adopt")
}
