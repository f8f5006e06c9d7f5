package app_test

import (
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/fault"
)

func (p phone) tail(from int) app.Tail {
	return must(p.own.Tail(p.Context(), app.TailQuery{GameID: id(p.game), From: from}))
}

func TestATailIsTakenOnceAndRaisesItsAlarm(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend")
	p.sync()
	tail := p.do("hurt spend").tail(1)
	equal(t, "entries sent", len(tail.Entries), 2)
	must(p.as(p.name).Append(t.Context(), tail))
	_, err := p.as(p.name).Append(t.Context(), tail)
	equal(t, "the same again", fault.KindOf(err), fault.Conflict)
	p.agrees()
	equal(t, "alarms", len(p.board().Alarms), 1)
}

func TestATailThatDoesNotFollowTheHeadChangesNothing(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend hurt")
	p.sync()
	before := log(t, p.owner, p.game)
	p.do("null bloodied")
	renamed := func(id string) app.Tail {
		tail := p.tail(2)
		tail.Entries = append(tail.Entries[:0:0], tail.Entries[0])
		tail.Entries[0].ID = id
		return tail
	}
	for name, tail := range map[string]app.Tail{
		"a gap": p.tail(3), "an overlap": p.tail(1), "nothing": p.tail(99), "everything": p.tail(-1),
		"an old id": renamed(before[0]), "the game's id": renamed(p.game), "a bad id": renamed("../x"),
	} {
		if _, err := p.as(p.name).Append(t.Context(), tail); fault.KindOf(err) != fault.Conflict && fault.KindOf(err) != fault.Invalid {
			t.Errorf("%s gives %v", name, err)
		}
		equal(t, "the log after "+name, log(t, p.owner, p.game), before)
	}
}
