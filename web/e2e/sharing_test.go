package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/host/server"
)

func shared(config *server.Config) { config.Owner.Hosting.Shared = true }

// Invite makes a link to a seat, from a Share sheet that is open, and gives it.
func (b *browser) Invite(seat string) string {
	b.t.Helper()
	b.Tap(seat)
	return b.Link()
}

// follow opens a link in a browser of its own.
func follow(t *testing.T, link string) *browser {
	t.Helper()
	base, route, _ := strings.Cut(link, "#/")
	b := launch(t, base, "")
	b.Go(route)
	return b
}

func TestTwoPhonesPlayAPsychicPhase(t *testing.T) {
	host := launch(t, serve(t, shared), "")
	host.Go("")
	host.Tap("Try an example", "Game menu", "Share")
	enemy := follow(t, host.Invite("Play as The Silver Vigil"))
	host.Look("share")
	host.Tap("Close", "Magister Oreth > Smite")
	enemy.See("Magister Oreth tries Smite", "Waiting for the other player")
	host.Throw(3, 4)
	host.Tap("Keep the roll")

	enemy.See("7 + 1 = 8 reaches warp charge 5")
	enemy.Look("deny-on-the-other-phone")
	enemy.Tap("Deny with Sanctioned Seer")
	enemy.Throw(6, 5)
	host.See("11 beats 8: denied")

	host.Tap("Herald of Riddles > Smite")
	host.Throw(4, 4)
	host.Tap("Keep the roll")
	enemy.Tap("Let it through")
	host.Tap("Bound Whisperer")
	host.Throw(2)
	enemy.See("Bound Whisperer loses 2 wounds")
	enemy.SeeNo("Add power")

	host.Tap("Game menu", "Share")
	host.See("1 joined")
	host.Tap("Revoke", "Yes")
	enemy.See("There is no game")
}

// outage stands between phones and a server, and drops their API calls while there is no signal.
type outage struct{ down atomic.Bool }

func (o *outage) before(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if o.down.Load() && r.Header.Get("Origin") != "" && r.Header.Get("Origin") != "http://"+r.Host {
			w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
			w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
			return
		}
		next.ServeHTTP(w, r)
	})
}

// event starts an event whose players use the offline app on another site, and gives the Game Team and the players'
// link.
func event(t *testing.T, network func(http.Handler) http.Handler) (team *browser, link string) {
	findChromium(t)
	_, offline, _ := publish(t, offlineApp(t))
	address, err := url.Parse(offline)
	must(t, err)
	team = launch(t, serveThrough(t, network, func(config *server.Config) {
		config.Owner.Hosting = access.Hosting{Shared: true, URL: config.Owner.Hosting.URL, OfflineURL: offline}
		config.Origins = []string{"http://" + address.Host}
	}), "")
	link = team.startEvent()
	team.Tap("Close")
	return team, link
}

func (b *browser) Reconnect() { b.Eval("dispatchEvent(new Event('online'))") }

func TestAnOfflinePsykerRunsOutOfWillAndTheBoardSaysSoOnce(t *testing.T) {
	signal := &outage{}
	team, link := event(t, signal.before)
	// An app on an iPhone's home screen cannot be opened by a link, so the link is pasted into it.
	player := launch(t, strings.Split(link, "#")[0], "")
	player.Go("")
	player.Tap("Or paste it")
	player.Fill("Pasted text", link)
	player.Tap("Use this text")
	player.See("Winter Vigil", "Ready offline")
	player.Fill("Character's name", "Ilse")
	player.Fill("Will", "1")
	player.Look("join")
	player.Tap("Join with a new character")
	player.See("Winter Vigil: handed in")
	team.See("Ilse", "1/1")

	signal.down.Store(true)
	player.Tap("Major power", "End the scene", "Redraw", "Yes")
	player.See("Ran out of Will", "to hand in")
	team.Tap("Order Minor draws")
	team.See("Must draw")
	team.SeeNo("Acknowledge")

	signal.down.Store(false)
	player.Reconnect()
	player.See("Winter Vigil: handed in", "The Game Team's order")
	team.See("Ilse has run out of Will", "0/1")
	team.Look("team-board")
	player.Tap("Null", "Yes")
	player.See("Hit by a Null call")
	player.Reload()
	player.Reconnect()
	team.See("Bloodied")
	team.Reload()
	team.See("Acknowledge")
	if alarms := team.Eval("document.querySelectorAll('.alarm').length"); alarms != "1" {
		t.Errorf("the board has %s alerts", alarms)
	}
	team.Tap("Acknowledge")
	team.SeeNo("Acknowledge")
	player.Tap("Undo")
	team.SeeNo("Bloodied")
	team.SeeNo("Acknowledge")
	team.Tap("Ilse > Hide", "Yes")
	team.SeeNo("Ilse")
	player.Tap("Null", "Yes")
	team.See("Ilse")
}

// newerOrders adds to every part of an event's orders, as a later version of the server might.
func newerOrders(next http.Handler) http.Handler {
	additions := strings.NewReplacer(
		`{"event":`, `{"weather":"rain","event":`,
		`"rulings":{`, `"rulings":{"omens":"yes",`,
		`"welcome":{`, `"welcome":{"hint":1,"values":{"omen":"crow"},`,
		`"state":{`, `"state":{"omens":[],`)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/api/event-orders" {
			next.ServeHTTP(w, r)
			return
		}
		reply := httptest.NewRecorder()
		next.ServeHTTP(reply, r)
		maps.Copy(w.Header(), reply.Header())
		w.WriteHeader(reply.Code)
		_, _ = additions.WriteString(w, reply.Body.String()) // It fails only if the phone has gone.
	})
}

func TestAPhoneJoinsFollowsAndHandsInToANewerServer(t *testing.T) {
	team, link := event(t, newerOrders)
	team.Tap("Order Minor draws")
	player := follow(t, link)
	player.Fill("Character's name", "Ilse")
	player.Tap("Join with a new character")
	player.See("Winter Vigil: handed in", "The Game Team's order")
	team.See("Ilse", "Ordered to draw")
}

func TestAPlayerChoosesBetweenTwoHistories(t *testing.T) {
	b := visit(t, "new/phenomena")
	b.Tap("Try an example", "Game menu")
	before := b.Keep("Save as a file")
	b.Tap("Close", "Major power")
	b.See("Draw 1 card")

	other := visit(t, "")
	other.Upload(0, before)
	other.Tap("Null", "Yes", "Game menu")
	diverged := other.Keep("Save as a file")

	b.Go("")
	b.Upload(0, diverged)
	b.See("went two ways", "Draw 1 card")
	b.Tap("Compare them")
	b.Look("two-histories")
	b.Tap("Carry on from the second")
	b.See("Hit by a Null call")
	b.SeeNo("went two ways")
	b.Tap("Game menu", "Compare them", "Carry on from the second")
	b.See("Draw 1 card")
}
