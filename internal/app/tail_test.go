package app_test

import (
	"testing"

	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/fault"
)

func (p phone) tail(from int) sync.Tail {
	return must(sync.ReadTail(p.Context(), p.own, sync.TailRequest{GameID: id(p.game), From: from}))
}

func TestATailIsTakenOnceAndRaisesItsAlarm(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend")
	p.sync()
	tail := p.do("hurt spend").tail(1)
	equal(t, "entries sent", len(tail.Entries), 2)
	must(sync.Append(t.Context(), p.as(p.name), tail))
	_, err := sync.Append(t.Context(), p.as(p.name), tail)
	equal(t, "the same again", fault.KindOf(err), fault.Conflict)
	p.agrees()
	equal(t, "alarms", len(p.board().Alarms), 1)
}

func TestATailThatDoesNotFollowTheHeadChangesNothing(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend hurt")
	p.sync()
	before := log(t, p.owner, p.game)
	p.do("null bloodied")
	renamed := func(id string) sync.Tail {
		tail := p.tail(2)
		tail.Entries = append(tail.Entries[:0:0], tail.Entries[0])
		tail.Entries[0].ID = id
		return tail
	}
	for name, tail := range map[string]sync.Tail{
		"a gap": p.tail(3), "an overlap": p.tail(1), "nothing": p.tail(99), "everything": p.tail(-1),
		"an old id": renamed(before[0]), "the game's id": renamed(p.game), "a bad id": renamed("../x"),
	} {
		if _, err := sync.Append(t.Context(), p.as(p.name), tail); fault.KindOf(err) != fault.Conflict &&
			fault.KindOf(err) != fault.Invalid {
			t.Errorf("%s gives %v", name, err)
		}
		equal(t, "the log after "+name, log(t, p.owner, p.game), before)
	}
}
