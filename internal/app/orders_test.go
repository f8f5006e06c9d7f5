package app_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/events"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/books/phenomena"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func (v venue) order(actions string) {
	for action := range strings.FieldsSeq(actions) {
		must(play.Move(v.Context(), v.as("team"), begin(v.event, action)))
	}
}

func (p phone) view() game.View { return must(play.View(p.Context(), p.own, id(p.game))) }

func (p phone) story() (titles []string) {
	for _, step := range must(play.Steps(p.Context(), p.as("team"), id(p.game))).Steps {
		titles = append(titles, step.Title+step.Flag)
	}
	return titles
}

func TestUndoTakesThePlayersOwnStepAndLeavesTheOrders(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend major")
	p.order("order deck:deck=team")
	p.sync()
	p.do("undo").sync()
	c := characterOn(t, p.owner, p.game)
	equal(t, "owed, Will, the order and the deck", []any{c.Owed.Cards, c.Will.Now, c.MinorsDraw, c.Deck.Name},
		[]any{0, 1, true, "Sample Game Team file"})
	equal(t, "the log", p.story(), []string{
		"Spend Will", "Used 1 Major power", "The Game Team's order", "Change the deck", "Undone: Used 1 Major power",
	})

	p.do("minor undo undo").sync()
	c = characterOn(t, p.owner, p.game)
	equal(t, "with every step undone", []any{c.Will.Now, c.MinorsDraw, p.view().CanUndo}, []any{2, true, false})
	_, err := play.Move(t.Context(), p.own, begin(p.game, "undo"))
	equal(t, "one undo more", fault.KindOf(err), fault.Conflict)
	equal(t, "lacking", p.board().Players[0].Lacks, nil)
	p.agrees()
}

func TestADeckThatAnUndoPutsOffComesAfterTheHand(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major draw keep")
	p.order("deck:deck=team")
	p.sync()
	p.do("undo").sync()
	equal(t, "with the old hand back", p.board().Players[0].Lacks, []string{"the event's deck"})
	p.do("keep").sync()
	equal(t, "after it", p.board().Players[0].Lacks, nil)
}

func TestTheBoardAndThePhoneSayWhichOrdersAreLacking(t *testing.T) {
	const order = "the order that Minor powers draw"
	p := newVenue(t).phone("Ysolde")
	p.sync()
	p.order("order")
	equal(t, "out of reach", p.board().Players[0].Lacks, []string{order})
	p.sync()
	equal(t, "after a sync", p.board().Players[0].Lacks, nil)
	p.do("order:minors-draw=no").sync()
	equal(t, "set aside by the player", p.board().Players[0].Lacks, []string{order})
	orders := must(events.ReadOrders(t.Context(), p.as(p.name), id(p.event)))
	view := must(events.Follow(t.Context(), p.own, events.FollowRequest{GameID: id(p.game), Orders: &orders}))
	equal(t, "on the phone", view.Lacks, []string{order})
}

func TestAnOldCharacterTakesUpTheEventsRulings(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major draw").movedTo(game.Rulings{"cards-return": "when-empty"})
	p.sync()
	equal(t, "with a hand drawn", p.board().Players[0].Lacks, []string{"the event's rulings"})
	p.do("keep").sync()
	view := p.view()
	equal(t, "the ruling", view.Rulings["cards-return"], "when-empty")
	equal(t, "told", view.Recent[len(view.Recent)-1].Lines[0].Text, "From now on: Cards stay out until the deck is empty.")
	p.do("major draw keep").sync()
	equal(t, "cards that stay out", len(characterOn(t, p.owner, p.game).Aside), 1)
	equal(t, "flagged", must(p.owner.Store.Load(t.Context(), p.game)).Snapshot.Flagged, 0)
}

func TestTheOwnerOnlyWatchesAPlayersCharacter(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major")
	p.sync()
	view := must(play.View(t.Context(), p.owner, id(p.game)))
	equal(t, "the view", []any{view.Title, view.CanPlay, view.CanUndo}, []any{"Ysolde", false, false})
	for _, action := range []string{"major", "undo"} {
		_, err := play.Move(t.Context(), p.owner, begin(p.game, action))
		equal(t, action, fault.KindOf(err), fault.Forbidden)
	}
	equal(t, "diverged", p.do("minor").sync(), false)
}

func TestAPlayerWhoIsInvitedAgainHasTheirCharacterBack(t *testing.T) {
	v, joining := newVenue(t), character("Ysolde")
	must(access.Join(t.Context(), v.as("Ysolde"), v.link))
	joining.Event = v.event
	own := must(play.New(t.Context(), v.as("Ysolde"), joining)).ID
	offline := v.phone("Tancred")
	offline.sync()
	for range 2 {
		link := must(access.Invites(t.Context(), v.as("team"), id(v.event))).Links[0].ID
		must(access.Revoke(t.Context(), v.as("team"), access.RevokeRequest{GameID: id(v.event), Link: link}))
		if _, err := play.View(t.Context(), v.as("Ysolde"), id(own)); err == nil ||
			!strings.Contains(err.Error(), "Ask the organisers for a new link") {
			t.Errorf("with no link, got %v", err)
		}
		again := v.invite("team", v.event, game.Player)
		for _, name := range []string{"Ysolde", "Tancred", "stranger"} {
			must(access.Join(t.Context(), v.as(name), again))
			_, err := play.Move(t.Context(), v.as(name), begin(own, "major"))
			equal(t, name+" plays Ysolde", err == nil, name == "Ysolde")
		}
		offline.do("major").sync()
		offline.agrees()
	}
}

func TestAStartThatNoSetUpGivesIsFlagged(t *testing.T) {
	for want, edit := range map[string]func(*phenomena.Character){
		"Will 5000/5000":               func(c *phenomena.Character) { c.Will = phenomena.Pool{Now: 5000, Full: 5000} },
		"Will 9/2":                     func(c *phenomena.Character) { c.Will.Now = 9 },
		"Endurance 0/0":                func(c *phenomena.Character) { c.Endurance = phenomena.Pool{} },
		"a deck that the rules refuse": func(c *phenomena.Character) { c.Deck.Cards = c.Deck.Cards[:10] },
		"only play can give":           func(c *phenomena.Character) { c.Avoided = []string{"the-veil-tears"} },
		`"lacks":["the event's deck"]`: func(c *phenomena.Character) { c.Deck.Cards[39].Text = "Nothing happens." },
	} {
		p := newVenue(t).phone("Ysolde")
		export, c := must(game.ReadExport(p.file())), characterOn(t, p.own, p.game)
		edit(&c)
		export.Setup.State = must(json.Marshal(c))
		must(p.handIn(textfile.File{Data: must(json.Marshal(export))}))
		shown := must(json.Marshal(p.board()))
		if doubted := bytes.Contains(shown, []byte("Has a doubtful start")); !bytes.Contains(shown, []byte(want)) ||
			doubted == strings.Contains(want, "lacks") {
			t.Errorf("the board does not flag %s: %s", want, shown)
		}
	}
}

func TestACorrectionThatAnOlderPhoneAllowedIsNotFlaggedUnlessItIsImpossible(t *testing.T) {
	for will, flagged := range map[string]bool{"9": false, "5000": true} {
		p := newVenue(t).phone("Ysolde").do("correct:will=1")
		file := p.file()
		file.Data = []byte(strings.NewReplacer(`"new":1`, `"new":`+will, `"revision":1,`, "").Replace(string(file.Data)))
		must(sync.HandIn(t.Context(), p.as(p.name), sync.ImportRequest{File: file, Event: p.event}))
		equal(t, "flagged with Will "+will, len(p.board().Players[0].Card.Tags) > 0, flagged)
	}
}
