package e2e

import (
	"crypto/sha256"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"log/slog"
	"net"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/host/server"
	"github.com/perils-referee/perils/internal/host/sqlite"
	"github.com/perils-referee/perils/web"
)

// startEvent sets up an event from the Warp Phenomena page, and leaves its Share sheet open on the players' link.
func (b *browser) startEvent() (link string) {
	b.t.Helper()
	b.Go("new/phenomena")
	b.Tap("The Game Team's board")
	b.Fill("The event's name", "Winter Vigil")
	b.Tap("Start", "Invite the players")
	return b.Invite("The players")
}

func TestTheGameTeamRunsAnEventOnAServerAlone(t *testing.T) {
	const needsSignal = "will not work with no signal"
	var owner access.Token
	team := launch(t, serve(t, shared, func(config *server.Config) {
		owner, _ = config.Owner.OwnerLink(t.Context(), false)
	}), "")
	team.Go("join/" + owner.Token)
	team.See("Five rulebooks")
	player := follow(t, team.startEvent())
	team.See(needsSignal)
	team.Look("invitation")
	team.Tap("Close")
	player.See(needsSignal)
	player.Fill("Character's name", "Ilse")
	player.Fill("Will", "1")
	player.Tap("Join with a new character", "Major power")
	player.See("Draw 1 card")

	team.Tap("Order Minor draws")
	player.See("1 card: Game Team's order")
	player.Tap("Undo")
	player.See("Nothing to draw", "Undone: Used 1 Major power", "1 card: Game Team's order")
	player.Tap("More", "Lift the order")
	player.See("Not in force here: the order that Minor powers draw")
	team.See("Lacks the order that Minor powers draw", "1 lacking an order")

	player.Tap("Play", "Spend 1 Will", "Yes", "Undo")
	team.See("Ilse has run out of Will", "Taken back")
	team.Look("taken-back")
	player.Tap("Spend 1 Will", "Yes")
	team.SeeNo("Taken back")
	team.Tap("Acknowledge", "Earlier alerts", "Ilse > Hide", "Yes")
	team.See("1 joined, 1 hidden", "Ilse has run out of Will")
	team.Tap("Hidden players")
	team.Look("hidden-and-earlier")
	team.Tap("Ilse > Show again")
	team.SeeNo("Hidden players")

	team.Tap("Ilse > Last played")
	team.See("Ilse: Scene 1", "You are watching")
	team.Look("watching-a-character")
	team.Tap("Play")
	if live := team.Eval("document.querySelectorAll('.buttons button:enabled').length"); live != "0" {
		t.Errorf("the owner can press %s of the player's buttons", live)
	}

	team.Go("")
	team.Tap("Winter Vigil", "Invite the players", "Revoke", "Yes")
	team.SeeNo("Revoke")
	_, route, _ := strings.Cut(team.Invite("The players"), "#/")
	player.Go(route)
	player.Tap("Join as Ilse")
	player.See("0/1")
	team.Tap("Close", "Change the deck")
	team.Fill("Deck: samples", "Sample with Rotes")
	team.Tap("Done")
	player.See("Sense the Veil")
}

func TestAPsykerPlaysFromTheGameTeamsFile(t *testing.T) {
	b := visit(t, "new/phenomena")
	b.Fill("Deck: samples", "Sample with Rotes")
	b.Fill("Discipline", "Biomancy")
	b.Tap("More", "I draw from a paper deck", "Start", "Iron Sinews")
	b.See("2/3", "Draw 1 card")
	b.Look("rotes")
	b.Tap("Close the Wound", "Shared Pain")
	b.See("Lose 1 Endurance.")
	b.Look("further-deck")
	b.Tap("Take it", "Gain 1 Taint")
	b.See("1/10")
	b.Tap("Draw from Omens", "A Door Ajar")
	b.See("You drew")
	b.until("atTop")
	b.Tap("Take it")

	b.Tap("End the scene", "Perils", "Null", "Yes")
	b.See("Bloodied", "Which Perils card is it?")
	b.Tap("The Undertow", "Keep 1 effect", "Spend 1 Will", "Yes")
	b.See("Tell the Game Team")
	b.Eval("scrollTo(0, document.body.scrollHeight)")
	b.Look("tell-the-team")
	if b.Eval(`[...document.querySelectorAll(".notice.danger button")].some((told) => {
		const { x, y, width, height } = told.getBoundingClientRect();
		return told.contains(document.elementFromPoint(x + width / 2, y + height / 2));
	})`) != "true" {
		t.Error(`"Tell the Game Team" is off the screen`)
	}
}

// The browser trusts only this one certificate, and the server is the one that perils serve runs, over HTTP/2.
func TestAnInstalledAppHandsInOverTLS(t *testing.T) {
	findChromium(t)
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	key := sha256.Sum256(lender.Certificate().RawSubjectPublicKeyInfo)
	trust := chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(key[:]))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "perils.db"))
	must(t, err)
	base := "https://" + listener.Addr().String() + "/"
	config := server.Config{
		Owner: app.New(db), Page: web.Page(), Offline: offlineApp(t), Log: slog.New(slog.DiscardHandler),
	}
	config.Owner.Hosting = access.Hosting{Shared: true, URL: base, OfflineURL: base + "offline/"}
	secure := tls.NewListener(listener, &tls.Config{Certificates: lender.TLS.Certificates, NextProtos: []string{"h2"}})
	stopped := make(chan error)
	go func() { stopped <- server.Serve(t.Context(), secure, server.New(config), config.Log) }()
	t.Cleanup(func() { must(t, errors.Join(<-stopped, db.Close())) })

	team, player := launch(t, base, "", trust), launch(t, base+"offline/", "", trust)
	_, route, _ := strings.Cut(team.startEvent(), "#/")
	team.SeeNo("will not work with no signal")
	team.Tap("Close")
	player.Go(route)
	player.See("Ready offline")
	player.Fill("Will", "1")
	player.Tap("Join with a new character", "Spend 1 Will", "Yes")
	player.See("Winter Vigil: handed in")
	team.See("Psyker has run out of Will")

	team.Tap("Invite the players", "Revoke", "Yes")
	player.Reconnect()
	player.See("Its link was revoked", "The game is safe here")
	_, route, _ = strings.Cut(team.Invite("The players"), "#/")
	team.Tap("Close")
	player.Go(route)
	player.Tap("Join as Psyker", "Null", "Yes")
	player.See("Winter Vigil: handed in")
	team.See("Bloodied")
}
