package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/form"
)

func TestAGameUsesTheFactsThatTheConverterRemembers(t *testing.T) {
	s := New(&Memory{})
	spells := convert.Facts{Spells: []convert.FantasySpell{{Name: "Rain of Frogs", CastingValue: 6}}}
	if _, err := s.FantasyFacts(t.Context(), FactsChange{Add: &spells}); err != nil {
		t.Fatal(err)
	}
	view, err := s.NewGame(t.Context(), NewGame{Setup: Setup{Rulebook: "mystic", Input: form.Input{Values: map[string]string{"army": "warband"}}}})
	if err != nil || !strings.Contains(fmt.Sprint(view.Board), "Rain of Frogs") {
		t.Errorf("the wizard does not know the remembered spell (%v)", err)
	}
}
