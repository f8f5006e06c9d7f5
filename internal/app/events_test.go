package app_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/books/phenomena"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func characterOn(t *testing.T, s *app.Service, game string) (c phenomena.Character) {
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
	must(p.as("team").Acknowledge(t.Context(), app.Acknowledging{GameID: id(p.event), Alarm: alarms[0].ID}))
	p.copied("third").sync()
	must(p.as("team").Import(t.Context(), app.Importing{File: p.file(), Event: p.event}))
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
		view := must(p.as("team").Import(t.Context(), app.Importing{File: p.do(actions).file(), Event: p.event}))
		equal(t, "the organiser's seat", view.Seat, game.Watcher)
	}
	equal(t, "players and alarms", []int{len(p.board().Players), len(p.board().Alarms)}, []int{1, 1})
	equal(t, "diverged", p.do("major").sync(), false)
	p.agrees()
	equal(t, "the player's seat", must(p.as(p.name).View(t.Context(), id(p.game))).Seat, game.Host)
}

func TestOrdersAreFollowedOnceAndADeckWaitsForTheHand(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major draw")
	must(p.as("team").Move(t.Context(), begin(p.event, "order")))
	change := begin(p.event, "deck")
	change.Move.Input = &form.Input{Files: map[string]textfile.File{"deck": must(textfile.Open("../books/phenomena/testdata/four.csv"))}}
	must(p.as("team").Move(t.Context(), change))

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
	must(p.as("team").Move(t.Context(), begin(p.event, "order")))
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
	own := must(p.owner.NewGame(t.Context(), joining)).ID
	must(p.as("team").Move(t.Context(), begin(p.event, "order")))
	for _, c := range []struct {
		who     string
		s       *app.Service
		game    string
		follows bool
	}{{"the owner, looking", p.owner, p.game, false}, {"the owner, playing", p.owner, own, true}, {"the player", p.as(p.name), p.game, true}} {
		equal(t, c.who, must(c.s.View(t.Context(), id(c.game))).Follows, c.follows)
		must(c.s.Follow(t.Context(), app.Following{GameID: id(c.game)}))
		equal(t, c.who, characterOn(t, p.owner, c.game).MinorsDraw, c.follows)
	}
}

func TestDeletingAnEventLeavesNothingOfItsPlayers(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	spare, moved := p.copied("spare"), p.phone("Moved")
	p.do("spend spend").sync()
	spare.do("hurt").sync()
	moved.sync()
	moved.event = must(p.as("Moved").NewEvent(t.Context(), app.Setup{Rulebook: "phenomena"})).ID
	moved.sync()
	equal(t, "players", len(p.board().Players), 1)

	must(p.as("team").Delete(t.Context(), id(p.event)))
	equal(t, "games left", len(must(p.owner.Games(t.Context(), app.None{})).Games), 2)
	for _, gone := range []string{p.event, p.game} {
		left := len(must(p.owner.Keyring.GrantsIn(t.Context(), gone)))
		for _, topic := range []string{app.GameTopic(gone), "forks/" + gone} {
			left += len(must(p.owner.Store.Notes(t.Context(), topic)))
		}
		equal(t, "grants and notes left", left, 0)
	}
	_, err := p.handIn(p.file())
	equal(t, "a later sync", fault.KindOf(err), fault.NotFound)
}

func TestADeviceSitsWhereItsLatestLinkSays(t *testing.T) {
	v := newVenue(t)
	battle := must(v.as("host").NewGame(t.Context(), character("Battle"))).ID
	a, b := v.invite("host", battle, game.SeatA), v.invite("host", battle, game.SeatB)
	for i, link := range []app.Token{a, b, a, a} {
		seat := must(v.as("guest").Join(t.Context(), link)).Seat
		equal(t, "the seat", must(v.as("guest").View(t.Context(), id(battle))).Seat, seat)
		equal(t, "devices on the first link", must(v.as("host").Invites(t.Context(), id(battle))).Links[0].Devices, 1)
		if i == 0 {
			equal(t, "the first seat", seat, game.SeatA)
		}
	}
	must(v.as("host").Join(t.Context(), b))
	equal(t, "the host, after trying a link", must(v.as("host").View(t.Context(), id(battle))).Seat, game.Host)
}

func TestRevokingALinkEndsTheLinksMadeThroughIt(t *testing.T) {
	v := newVenue(t)
	must(v.as("deputy").Join(t.Context(), v.invite("team", v.event, game.Host)))
	passedOn := v.invite("deputy", v.event, game.Host)
	must(v.as("friend").Join(t.Context(), passedOn))
	links := must(v.as("team").Invites(t.Context(), id(v.event))).Links
	must(v.as("team").Revoke(t.Context(), app.Revoking{GameID: id(v.event), Link: links[1].ID}))
	_, viewing := v.as("friend").View(t.Context(), id(v.event))
	_, joining := v.as("late").Join(t.Context(), passedOn)
	equal(t, "refusals", []fault.Kind{fault.KindOf(viewing), fault.KindOf(joining)}, []fault.Kind{fault.NotFound, fault.NotFound})
}

func TestOwnersOutlastARestartButNotASignOut(t *testing.T) {
	v := newVenue(t)
	first := must(v.owner.OwnerLink(t.Context(), false))
	must(v.as("laptop").Join(t.Context(), first))
	games := func() int { return len(must(v.as("laptop").Games(t.Context(), app.None{})).Games) }
	must(v.owner.OwnerLink(t.Context(), false))
	_, err := v.as("late").Join(t.Context(), first)
	equal(t, "the old link", fault.KindOf(err), fault.NotFound)
	equal(t, "games after a restart", games(), 1)
	must(v.owner.OwnerLink(t.Context(), true))
	equal(t, "games after a sign-out", games(), 0)
}

func TestAHiddenPlayerComesBackOnPlayingAgain(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	p.sync()
	must(p.as("team").Hide(t.Context(), app.Hiding{GameID: id(p.event), Player: p.game}))
	p.sync()
	equal(t, "players while hidden", len(p.board().Players), 0)
	p.do("major").sync()
	equal(t, "players after a move", len(p.board().Players), 1)
}
