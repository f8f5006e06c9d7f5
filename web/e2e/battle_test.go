package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// measure gives a number of pixels from the page.
func (b *browser) measure(script string) int {
	b.t.Helper()
	b.until("idle")
	pixels, err := strconv.Atoi(b.Eval("Math.round(" + script + ")"))
	must(b.t, err)
	return pixels
}

func TestTwoFullArmiesFitAPhone(t *testing.T) {
	const screen = 844
	b := battleOf(t, "29-genestealer-cults+tyranids.rosz", "27-chaos-space-marines+daemons.rosz")
	b.See("Round 1")
	b.Look("battle-start")
	if top := b.measure("document.querySelector('.card').getBoundingClientRect().top"); top > screen/3 {
		t.Errorf("the first card starts %d px down", top)
	}
	b.Tap("Units")
	b.Look("battle-units")
	if height := b.measure("Math.max(...[...document.querySelectorAll('.group')].map(g => g.offsetHeight))"); height >
		2*screen {
		t.Errorf("an army is %d px long", height)
	}
	b.Tap("Broodlord > Broodlord")
	b.See("Monstrous Rending Claws")
	b.Look("battle-datasheet")
	b.Tap("Lose a wound: Broodlord")
	b.See("Broodlord loses 1 wound, and has 5 left")
	b.Fill("Find a unit", "sorcerer")
	b.See("Force")
	b.SeeNo("Monstrous Rending Claws")
	b.Look("battle-search")

	b.Tap("Shoot")
	b.See("Can I shoot that Character?", "Sorcerer")
	b.Look("battle-shooting")
	b.Tap("Fight", "Reminders")
	b.Look("battle-reminders")
	b.Tap("Hide ")
	b.Reload()
	b.Tap("Show 1 hidden")
	b.SeeNo("1 hidden")
}

func TestTwoTapsActOnce(t *testing.T) {
	b := visit(t, "")
	b.Tap("Try an example")
	var x, y float64
	_, err := fmt.Sscan(b.until("aim", "End turn"), &x, &y)
	must(t, err)
	// The taps carry their own times, so that a slow machine cannot part them.
	b.Eval(fmt.Sprintf(`(async () => {
		const first = performance.now() + 1000;
		for (const timeStamp of [first, first + 200]) {
			const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX: %f, clientY: %f });
			Object.defineProperty(tap, "timeStamp", { value: timeStamp });
			document.querySelector(".track .buttons button").dispatchEvent(tap);
			do await new Promise((done) => setTimeout(done, 100)); while (document.querySelector("[aria-busy=true]"));
		}
	})()`, x, y))
	b.See("Round 1: The Silver Vigil")
}

func TestTwoPhonesPlayTwoRoundsWithTheGuestFirst(t *testing.T) {
	host := launch(t, serve(t, shared), "")
	host.Go("")
	host.Upload(0, corpus.Path(t, "40k/8th/36-thousand-sons.rosz"), corpus.Path(t, "40k/8th/30-grey-knights.rosz"))
	host.Look("two-rosters")
	host.Tap("Play Big FAQ 1 as 36", "Game menu", "Share")
	guest := follow(t, host.Invite("Play as Grey Knights"))
	host.Tap("Close")
	host.See("Your turn", "You: Magnus")
	guest.See("Their turn", "You: Grey Knights")
	guest.SeeNo("End turn")

	guest.Tap("Other side starts")
	host.See("The other player asks for this correction")
	host.Look("consent")
	host.Tap("Agree")
	for round := 1; round <= 2; round++ {
		guest.See(fmt.Sprintf("Your turn · Round %d", round))
		host.SeeNo("End turn")
		guest.Tap("Grand Master > Smite")
		guest.Throw(3, 4)
		host.See("The other player is deciding")
		guest.Look("holding")
		guest.Tap("Keep the roll")
		guest.SeeNo("Deny with")
		host.Tap("Deny with Ahriman")
		host.Throw(1, 2)
		guest.See("The other player is deciding")
		host.Tap("Keep the roll")
		guest.Look("targets")
		guest.Tap("Ahriman")
		host.See("Ahriman loses 1 wound")
		guest.Tap("End turn")

		host.See(fmt.Sprintf("Your turn · Round %d", round))
		guest.SeeNo("End turn")
		host.Tap("Ahriman > Smite")
		host.Throw(1, 2)
		guest.See("falls short")
		host.Tap("End turn")
	}
}

func TestTheWarningClearsWhenTheServerComesBack(t *testing.T) {
	var down atomic.Bool
	b := launch(t, serveThrough(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if down.Load() {
				panic(http.ErrAbortHandler)
			}
			next.ServeHTTP(w, r)
		})
	}), "")
	b.Go("")
	b.Tap("Try an example")
	b.See("Round 1")
	down.Store(true)
	b.Tap("End turn")
	b.See("cannot be reached")
	down.Store(false)
	b.SeeNo("cannot be reached")
}

func TestATabIsInTheAddressAsSoonAsItIsShown(t *testing.T) {
	b := visit(t, "")
	b.Tap("Try an example")
	b.See("Round 1")
	address := b.Eval(`new Promise((done) => {
		[...document.querySelectorAll("button")].find((tab) => tab.textContent.trim() === "Score").click();
		queueMicrotask(() => done(location.hash));
	})`)
	if !strings.HasSuffix(address, "?tab=score") {
		t.Errorf("a reload would open %s", address)
	}
}
