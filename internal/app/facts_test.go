package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
	"github.com/perils-referee/perils/internal/engine/form"
)

func TestAGameUsesTheFactsThatTheConverterRemembers(t *testing.T) {
	s := app.New(store.InMemory())
	spells := convert.Facts{Spells: []convert.FantasySpell{{Name: "Rain of Frogs", CastingValue: 6}}}
	if _, err := convertapi.RememberedFacts(t.Context(), s, convertapi.FactsChange{Add: &spells}); err != nil {
		t.Fatal(err)
	}
	setup := play.Setup{Rulebook: "mystic", Input: form.Input{Values: map[string]string{"army": "warband"}}}
	view, err := play.New(t.Context(), s, play.NewGame{Setup: setup})
	if err != nil || !strings.Contains(fmt.Sprint(view.Board), "Rain of Frogs") {
		t.Errorf("the wizard does not know the remembered spell (%v)", err)
	}
}
