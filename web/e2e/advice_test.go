package e2e

import (
	"net/http"
	"strings"
	"sync"
	"testing"
)

func TestLateAdviceMovesNoButton(t *testing.T) {
	var slow sync.RWMutex
	b := launch(t, serveThrough(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/game-advice") {
				slow.RLock()
				defer slow.RUnlock()
			}
			next.ServeHTTP(w, r)
		})
	}), "")
	const buttons = `JSON.stringify([...document.querySelectorAll(".prompt button")].map((button) => ` +
		`button.getBoundingClientRect()))`
	staysStill := func(name, question string, ask func()) {
		t.Helper()
		before := func() string {
			slow.Lock()
			defer slow.Unlock()
			ask()
			b.See(question)
			return b.Eval(buttons)
		}()
		b.See("✦ Best")
		if after := b.Eval(buttons); after != before || before == "[]" {
			t.Errorf("the answers to %q moved from\n%s\nto\n%s", question, before, after)
		}
		b.Look(name)
	}

	b.Go("new/ichron")
	b.Tap("Try an example", "Roll turn 1's weather")
	b.Throw(1)
	b.Tap("Psychic phase")
	b.Throw(3)
	staysStill("advice-number", "How many", func() { b.Tap("Ash Choir > Dirge", "Skiff", "No") })
	staysStill("advice-choice", "Deny Dirge?", func() {
		b.Tap("2")
		b.Throw(4, 5)
	})
}
