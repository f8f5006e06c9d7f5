package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const cardsShown = "[...document.querySelectorAll('.playing h3')].map((title) => title.innerText).join()"

func TestAPsykerPlaysDownToNoWillWithoutTyping(t *testing.T) {
	b := visit(t, "new/phenomena")
	b.See("Astropath")
	b.Tap("Try an example")
	b.See("Scene 1")
	b.Tap("Major power", "2 Majors", "Minor power", "Biomantic Healing")
	b.See("Draw 3 cards")
	b.Tap("End the scene")
	b.See("Your hand", "Spend Will on a redraw")
	b.Look("psyker-hand")

	dealt := b.Eval(cardsShown)
	b.Reload()
	b.See("Your hand")
	b.Tap("Undo")
	b.SeeNo("Your hand")
	b.Tap("End the scene")
	b.See("Your hand")
	if again := b.Eval(cardsShown); again != dealt {
		t.Errorf("a reload and an undo changed %s into %s", dealt, again)
	}

	b.Tap("Not comfortable")
	b.See("Swap a card for comfort", "3/3")
	b.Tap("Redraw")
	b.See("2/3")
	b.Tap("Redraw")
	b.See("1/3")
	b.Tap("Redraw")
	b.See("your last point of Will")
	b.Tap("Yes")
	b.See("Tell the Game Team: Ran out of Will")
	b.Tap("Null", "Yes")
	b.See("Hit by a Null call")
	for b.Eval("/has ended/i.test(document.body.innerText)") == "true" {
		b.Tap("Keep")
		b.until("idle")
	}
	b.See("Active effects", "1 Perils card")
	b.Tap("I have told them", "Play")
	b.Look("psyker-effects")
	b.Tap("I used")
	b.See("I had no Will")
	b.Tap("Close", "Major power", "Summary")
	b.See("Will has run out once", "1 Perils-only", "Bloodied")
	b.Look("psyker-summary")
}

func TestTheGameTeamChecksSharesAndPrintsADeck(t *testing.T) {
	b := visit(t, "tool/phenomena/check")
	path := filepath.Join(t.TempDir(), "ours.csv")
	if err := os.WriteFile(path,
		[]byte("Name;Type;Effect;Copies\nCalm;clear;;1\nGelée;phenomena;Shiver.;2\nBurn;perils;Fall.;1\n"),
		0o600); err != nil {
		t.Fatal(err)
	}
	b.See("Check and share")
	b.Upload(0, path)
	b.See("ready to play", "Gelée")
	b.Tap("A link for the players")
	b.Look("deck-check")
	_, route, _ := strings.Cut(b.Link(), "#/")
	b.Go(route)
	b.See("ours.yaml")
	b.Tap("Start", "3 Majors", "Major power", "End the scene")
	b.See("Gelée", "Burn", "No card is left to draw")
	b.SeeNo("Sample")

	b.Go("tool/phenomena/print")
	b.See("4 cards to print")
	if name, pdf := b.Download("Save the PDF"); !strings.HasSuffix(name, ".pdf") ||
		!bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("got %s, which starts %.20q", name, pdf)
	}
}
