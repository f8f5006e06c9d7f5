package app_test

import (
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
)

const ranOut, takenBack = "Ysolde has run out of Will.", "Ysolde has run out of Will. (taken back)"

func texts(alarms []store.Alarm) (texts []string) {
	for _, alarm := range alarms {
		if alarm.TakenBack {
			alarm.Text += " (taken back)"
		}
		texts = append(texts, alarm.Text)
	}
	return texts
}

func (v venue) alarmsAre(when string, want ...string) {
	v.Helper()
	equal(v.T, "the alarms "+when, texts(v.board().Alarms), want)
}

func (v venue) acknowledge() {
	must(events.Acknowledge(v.Context(), v.as("team"),
		events.AcknowledgeRequest{GameID: id(v.event), Alarm: v.board().Alarms[0].ID}))
}

// lastYear plays on a phone whose clock says that it is long before the event.
func (p phone) lastYear(actions string) phone {
	now := p.own.World.Now
	p.own.World.Now = func() time.Time { return now().AddDate(-1, 0, 0) }
	defer func() { p.own.World.Now = now }()
	return p.do(actions)
}

func TestWhatACharacterDidBeforeAnEventRaisesNoAlarm(t *testing.T) {
	p := newVenue(t).phone("Ysolde").lastYear("spend spend regain")
	must(sync.Import(t.Context(), p.as("team"), sync.ImportRequest{File: p.file(), Event: p.event}))
	p.sync()
	p.alarmsAre("from another server")

	// The second time is not handed in until the character has moved on.
	p.do("spend regain").sync()
	first := p.venue
	p.do("spend regain")
	p = p.movedTo(nil)
	p.sync()
	p.alarmsAre("at the next event")
	first.alarmsAre("at the event that it left", ranOut, ranOut)
	p.do("spend").sync()
	p.alarmsAre("on running out there", ranOut)
}

func TestJoiningWithNoWillRaisesOneAlarm(t *testing.T) {
	p := newVenue(t).phone("Ysolde").lastYear("spend spend regain spend")
	p.sync()
	p.copied("spare").sync()
	p.alarmsAre("for an old character", ranOut)
	p = p.movedTo(nil)
	p.sync()
	p.alarmsAre("at its next event", ranOut)

	v, joining := newVenue(t), character("Ysolde")
	joining.Event, joining.Input.Values["will"] = v.event, "0"
	must(play.New(t.Context(), v.as("team"), joining))
	v.alarmsAre("for a new character", ranOut)
}

func TestRunningOutAndUndoingItIsOneAlarmThatIsTakenBack(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend")
	p.sync()
	for _, step := range [][2]string{
		{"spend undo", takenBack}, {"spend", ranOut}, {"undo", takenBack}, {"spend undo spend", ranOut},
		{"hurt undo", ranOut}, {"undo undo spend spend", ranOut},
	} {
		p.do(step[0]).sync()
		p.alarmsAre("after "+step[0], step[1])
	}
	p.acknowledge()
	p.do("undo spend").sync()
	p.alarmsAre("when nothing has changed for the Team")
	p.do("undo").sync()
	p.alarmsAre("when one that they acknowledged is undone", takenBack)
	p.acknowledge()
	p.do("spend").sync()
	p.alarmsAre("when it happens after all", ranOut)
}

func TestAnAlarmIsTakenBackWithItsHistory(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	spare := p.copied("spare")
	p.do("spend spend").sync()
	spare.do("null").sync()
	p.alarmsAre("before the choice", ranOut)
	p.choose(null, true)
	p.alarmsAre("after it", takenBack)
}

func TestARenamedCharacterGoesByItsNewNameEverywhere(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend spend")
	p.sync()
	p.acknowledge()
	p.do("regain spend correct:name=Ilse").sync()
	p.alarmsAre("after the change", "Ilse has run out of Will.")
	equal(t, "those acknowledged", texts(p.board().Acknowledged), []string{"Ilse has run out of Will."})
	equal(t, "its file", p.file().Name, "ilse.perils.json")
	for _, name := range []string{"Ilse", "Ysolde"} {
		equal(t, "the names on the phone and the server", []string{
			must(p.own.Store.Games(t.Context()))[0].Title, must(p.owner.Store.Members(t.Context(), p.event))[0].Title,
			must(play.View(t.Context(), p.owner, id(p.game))).Title,
		}, []string{name, name, name})
		p.do("undo").sync()
	}
}
