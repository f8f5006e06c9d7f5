package app_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
	"github.com/perils-referee/perils/internal/engine/form"
)

func TestAGameUsesTheFactsThatTheConverterRemembers(t *testing.T) {
	s := app.New(store.InMemory())
	spells := convert.Facts{
		Units:  []convert.UnitFacts{{Name: "Ember Wizard", Spells: []string{"Rain of Frogs"}}},
		Spells: []convert.FantasySpell{{Name: "Rain of Frogs", CastingValue: 6}},
	}
	if _, err := convertapi.RememberedFacts(t.Context(), s, convertapi.FactsChange{Add: &spells}); err != nil {
		t.Fatal(err)
	}
	setup := play.Setup{Rulebook: "mystic", Input: form.Input{Values: map[string]string{"army": "warband"}}}
	view, err := play.New(t.Context(), s, play.NewGame{Setup: setup})
	if err != nil || !strings.Contains(fmt.Sprint(view.Board), "Rain of Frogs") {
		t.Errorf("the wizard does not know the remembered spell (%v)", err)
	}
}

func TestTheOddsLabUsesTheFactsThatTheConverterRemembers(t *testing.T) {
	s := app.New(store.InMemory())
	wounds := func() string {
		values := map[string]string{"army": "warband", "unit": "bowmen", "against": "conscripts"}
		query := lab.Query{Rulebook: "mystic", Question: "shoot", Input: form.Input{Values: values}}
		return string(must(json.Marshal(must(lab.Ask(must(library.Remembering(t.Context(), s, "mystic")), query)))))
	}
	before := wounds()
	keen := convert.Facts{Units: []convert.UnitFacts{{Name: "Bowmen", Stats: convert.FantasyStats{BS: "5"}}}}
	must(convertapi.RememberedFacts(t.Context(), s, convertapi.FactsChange{Add: &keen}))
	if wounds() == before {
		t.Error("a better Ballistic Skill changes nothing")
	}
}
