package app_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/books/phenomena"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func characterOn(t *testing.T, s *access.Caller, game string) (c phenomena.Character) {
	if err := json.Unmarshal(must(s.Store.Load(t.Context(), game)).Snapshot.State, &c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAnAlarmIsRaisedOnceAndStaysUntilAcknowledged(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	p.do("spend").sync()
	equal(t, "with Will left", len(p.board().Alarms), 0)
	p.do("spend undo regain").sync()
	p.sync()
	p.copied("spare").sync()
	alarms := p.board().Alarms
	if len(alarms) != 1 || alarms[0].Text != "Ysolde has run out of Will." || alarms[0].Game != p.game {
		t.Fatalf("the alarms are %+v", alarms)
	}
	must(events.Acknowledge(t.Context(), p.as("team"),
		events.AcknowledgeRequest{GameID: id(p.event), Alarm: alarms[0].ID}))
	p.copied("third").sync()
	must(sync.Import(t.Context(), p.as("team"), sync.ImportRequest{File: p.file(), Event: p.event}))
	equal(t, "once acknowledged", len(p.board().Alarms), 0)
	p.do("spend spend").sync()
	equal(t, "on running out again", len(p.board().Alarms), 1)
}

func TestTheBoardKeepsUpWithEachPlayer(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	for action := range strings.FieldsSeq("major spend null undo") {
		p.do(action).sync()
		c := characterOn(t, p.own, p.game)
		equal(t, "the card after "+action, p.board().Players[0].Card, c.Summary())
	}
}

func TestAnAlarmIsRaisedFromAHistoryThatIsNotYetChosen(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	spare := p.copied("spare")
	p.do("hurt").sync()
	spare.do("spend spend null").sync()
	equal(t, "before the choice", len(p.board().Alarms), 1)
	p.choose(null, true)
	equal(t, "after it", len(p.board().Alarms), 1)
}

func TestAFileHandedToTheOrganisersStaysThePlayers(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	for _, actions := range []string{"spend", "spend"} {
		view := must(sync.Import(t.Context(), p.as("team"),
			sync.ImportRequest{File: p.do(actions).file(), Event: p.event}))
		equal(t, "the organiser's seat", view.Seat, game.Watcher)
	}
	equal(t, "players and alarms", []int{len(p.board().Players), len(p.board().Alarms)}, []int{1, 1})
	equal(t, "diverged", p.do("major").sync(), false)
	p.agrees()
	equal(t, "the player's seat", must(play.View(t.Context(), p.as(p.name), id(p.game))).Seat, game.Host)
}

func TestOrdersAreFollowedOnceAndADeckWaitsForTheHand(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major draw")
	must(play.Move(t.Context(), p.as("team"), begin(p.event, "order")))
	change := begin(p.event, "deck")
	change.Move.Input = &form.Input{
		Files: map[string]textfile.File{"deck": must(textfile.Open("../books/phenomena/testdata/four.csv"))},
	}
	must(play.Move(t.Context(), p.as("team"), change))

	p.sync()
	c := characterOn(t, p.owner, p.game)
	equal(t, "ordered, and with the new deck", []bool{c.MinorsDraw, c.Deck.Counts().Total() == 4}, []bool{true, false})
	p.do("keep").sync()
	equal(t, "cards in the deck", characterOn(t, p.owner, p.game).Deck.Counts().Total(), 4)
	before := log(t, p.owner, p.game)
	p.sync()
	equal(t, "the log after another sync", log(t, p.owner, p.game), before)
	equal(t, "flagged", must(p.owner.Store.Load(t.Context(), p.game)).Snapshot.Flagged, 0)
}

func TestAnOrderIsFollowedAgainInTheHistoryThatIsChosen(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	spare := p.copied("spare").do("null")
	p.do("hurt").sync()
	spare.sync()
	must(play.Move(t.Context(), p.as("team"), begin(p.event, "order")))
	p.sync()
	p.choose(null, true)
	p.sync()
	p.sync()
	equal(t, "ordered", characterOn(t, p.owner, p.game).MinorsDraw, true)
}

func TestOnlyItsPlayerMakesAGameFollowOrders(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	p.sync()
	joining := character("Owner's own")
	joining.Event = p.event
	own := must(play.New(t.Context(), p.owner, joining)).ID
	must(play.Move(t.Context(), p.as("team"), begin(p.event, "order")))
	for _, c := range []struct {
		who     string
		s       *access.Caller
		game    string
		follows bool
	}{{"the owner, looking", p.owner, p.game, false}, {"the owner, playing", p.owner, own, true},
		{"the player", p.as(p.name), p.game, true}} {
		equal(t, c.who, must(play.View(t.Context(), c.s, id(c.game))).Follows, c.follows)
		must(events.Follow(t.Context(), c.s, events.FollowRequest{GameID: id(c.game)}))
		equal(t, c.who, characterOn(t, p.owner, c.game).MinorsDraw, c.follows)
	}
}

func TestDeletingAnEventLeavesNothingOfItsPlayers(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	spare, moved := p.copied("spare"), p.phone("Moved")
	p.do("spend spend").sync()
	spare.do("hurt").sync()
	moved.sync()
	moved.event = must(events.New(t.Context(), p.as("Moved"), play.Setup{Rulebook: "phenomena"})).ID
	moved.sync()
	equal(t, "players", len(p.board().Players), 1)

	must(play.Delete(t.Context(), p.as("team"), id(p.event)))
	equal(t, "games left", len(must(play.List(t.Context(), p.owner, operation.None{})).Games), 2)
	for _, gone := range []string{p.event, p.game} {
		db := p.owner.Store.(store.Shared)
		left := len(must(db.GrantsIn(t.Context(), gone))) + len(must(db.Forks(t.Context(), gone))) +
			len(must(db.Alarms(t.Context(), gone))) + len(must(db.Membership(t.Context(), gone)).Event)
		equal(t, "grants, forks, alarms and memberships left", left, 0)
	}
	_, err := p.handIn(p.file())
	equal(t, "a later sync", fault.KindOf(err), fault.NotFound)
}

func TestADeviceSitsWhereItsLatestLinkSays(t *testing.T) {
	v := newVenue(t)
	battle := must(play.New(t.Context(), v.as("host"), character("Battle"))).ID
	a, b := v.invite("host", battle, game.SeatA), v.invite("host", battle, game.SeatB)
	for i, link := range []access.Token{a, b, a, a} {
		seat := must(access.Join(t.Context(), v.as("guest"), link)).Seat
		equal(t, "the seat", must(play.View(t.Context(), v.as("guest"), id(battle))).Seat, seat)
		equal(t, "devices on the first link",
			must(access.Invites(t.Context(), v.as("host"), id(battle))).Links[0].Devices, 1)
		if i == 0 {
			equal(t, "the first seat", seat, game.SeatA)
		}
	}
	must(access.Join(t.Context(), v.as("host"), b))
	equal(t, "the host, after trying a link", must(play.View(t.Context(), v.as("host"), id(battle))).Seat, game.Host)
}

func TestRevokingALinkEndsTheLinksMadeThroughIt(t *testing.T) {
	v := newVenue(t)
	must(access.Join(t.Context(), v.as("deputy"), v.invite("team", v.event, game.Host)))
	passedOn := v.invite("deputy", v.event, game.Host)
	must(access.Join(t.Context(), v.as("friend"), passedOn))
	links := must(access.Invites(t.Context(), v.as("team"), id(v.event))).Links
	must(access.Revoke(t.Context(), v.as("team"), access.RevokeRequest{GameID: id(v.event), Link: links[1].ID}))
	_, viewing := play.View(t.Context(), v.as("friend"), id(v.event))
	_, joining := access.Join(t.Context(), v.as("late"), passedOn)
	equal(t, "refusals", []fault.Kind{fault.KindOf(viewing), fault.KindOf(joining)},
		[]fault.Kind{fault.NotFound, fault.NotFound})
}

func TestOwnersOutlastARestartButNotASignOut(t *testing.T) {
	v := newVenue(t)
	first := must(v.owner.OwnerLink(t.Context(), false))
	must(access.Join(t.Context(), v.as("laptop"), first))
	games := func() int { return len(must(play.List(t.Context(), v.as("laptop"), operation.None{})).Games) }
	must(v.owner.OwnerLink(t.Context(), false))
	_, err := access.Join(t.Context(), v.as("late"), first)
	equal(t, "the old link", fault.KindOf(err), fault.NotFound)
	equal(t, "games after a restart", games(), 1)
	must(v.owner.OwnerLink(t.Context(), true))
	equal(t, "games after a sign-out", games(), 0)
}

func TestAHiddenPlayerComesBackOnPlayingAgain(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	p.sync()
	must(events.Hide(t.Context(), p.as("team"), events.HideRequest{GameID: id(p.event), Player: p.game}))
	p.sync()
	equal(t, "players while hidden", len(p.board().Players), 0)
	p.do("major").sync()
	equal(t, "players after a move", len(p.board().Players), 1)
	for _, show := range []bool{false, true} {
		must(events.Hide(t.Context(), p.as("team"),
			events.HideRequest{GameID: id(p.event), Player: p.game, Show: show}))
		equal(t, "shown, and listed as hidden", []bool{len(p.board().Players) == 1, len(p.board().Hidden) == 1},
			[]bool{show, !show})
	}
}
