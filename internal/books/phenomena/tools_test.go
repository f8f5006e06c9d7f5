package phenomena

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func withDeck(data []byte) form.Input {
	return form.Input{Files: map[string]textfile.File{deckField.Name: {Name: "ours.csv", Data: data}}}
}

func TestEveryTemplatePassesTheCheckAndItsInviteStartsAGame(t *testing.T) {
	for _, format := range []string{"csv", "yaml"} {
		for sample, perils := range map[string]string{"": "2", "full": "10", "rotes": "2"} {
			template := ruletest.Use(t, Book, "template "+format+" "+sample)
			checked := ruletest.Use(t, Book, "check", *template.File)
			equal(t, "Perils", checked.Board.Stats[2].Value, perils)
			equal(t, "the file and the link", *checked.File, checked.Invite.Files[deckField.Name])
			if _, err := Book.NewGame(*checked.Invite, nil, nil, ruletest.World(1)); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestAWrongMixCannotBePlayedButCanBePrinted(t *testing.T) {
	input := withDeck([]byte("name,kind,copies,text\nBurn,perils,3,Fall down.\n"))
	_, checked := Book.Use(t.Context(), "check", input, nil)
	_, played := Book.NewGame(input, nil, nil, ruletest.World(1))
	for _, err := range []error{checked, played} {
		if err == nil || !strings.Contains(err.Error(), "Add 3 clear and 6 Phenomena") {
			t.Errorf("got %v", err)
		}
	}
	printed := ruletest.Use(t, Book, "print paper=letter ink-saving", input.Files[deckField.Name])
	equal(t, "cards, Letter, ink-saving and warnings",
		[]any{
			len(printed.Printout.Cards), printed.Printout.Letter, printed.Printout.InkSaving, len(printed.Board.Alerts),
		}, []any{3, true, true, 1})
}
