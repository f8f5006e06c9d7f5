package cli

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

// The clauses of the five texts. Logs, waivers and scripts cite these ids, so none may be dropped or renamed.
var promisedClauses = map[string]string{
	"bigfaq": `psychic-focus targeting-characters tactical-reserves first-turn-arrival reserves-lost battle-brothers
		saviours-from-beyond null-maidens execution-force army-of-the-reborn command-benefits tide-of-traitors
		word-of-the-phoenix ignoring-wounds`,
	"mystic": `points-divisor minimum-points special-characters force-organisation squad-size
		independent-characters coherency movement ranged-weapons war-machines impact-hits
		monstrous-creatures close-combat-weapons magic-strength casting-value power-dice magic-level
		spell-levels magic-missiles magic-resistance dispelling magic-equivalents named-spells magic-items
		ridden-monsters mounted-saves chariots one-plus-save always-strikes-first armour-piercing
		artillery-dice psychology challenges ends-the-magic-phase ethereal flaming flammable fly frenzy
		multiple-wounds musician ranks regeneration standard renamed-rules`,
	"psykers": `disciplines smite manifesting tunnel-vision psyker-leaders perils spawndum deny-the-witch covens`,
	"ichron":  `warp-weather warp-boost warp-miasma warp-surge warp-storms warp-quakes`,
	"phenomena": `deck minor-powers major-powers redraw two-effects biomantic-healing out-of-will witchbane
		disciplines`,
}

// The switches and their values, the default first. Games and event settings store them.
var promisedSwitches = map[string]string{
	"psykers dead-caster-resolves":      "yes no",
	"psykers power-drain":               "both-sides own-side",
	"psykers vehicles-become-spawn":     "no yes",
	"psykers coven-purge":               "model unit",
	"phenomena clear-card-is-an-effect": "no yes",
	"phenomena cards-return":            "after-scene at-once when-empty",
	"bigfaq brotherhood-smites-count":   "yes no",
	"bigfaq passengers-count-as-units":  "yes no",
	"bigfaq tactical-reserves":          "beta rulebook",
	"bigfaq battle-brothers":            "beta rulebook",
	"ichron boost-lasts":                "until-own-turn game-turn",
	"ichron storm-saves":                "yes no",
	"ichron quakes-shake-flyers":        "yes no",
	"mystic save-for-points":            "converted original",
	"mystic chariot-divisor":            "by-wounds always-three",
	"mystic floor":                      "before-options after-options",
	"mystic armour-piercing":            "by-strength ap2",
}

func TestRulesListsEveryPromisedClauseAndSwitch(t *testing.T) {
	var stdout, stderr bytes.Buffer
	if status := Run(t.Context(), []string{"rules", "--json"}, nil, &stdout, &stderr); status != exitDone {
		t.Fatalf("exits with %d: %s", status, &stderr)
	}
	var printed struct {
		Clauses []struct{ Rulebook, ID, Title, Summary, Source string }
		Rulings []struct {
			Rulebook, Name, Default string
			Values                  []string
		}
	}
	if err := json.Unmarshal(stdout.Bytes(), &printed); err != nil {
		t.Fatal(err)
	}

	clauses := map[string][]string{}
	for _, c := range printed.Clauses {
		if c.Title == "" || c.Summary == "" || c.Source == "" || slices.Contains(clauses[c.Rulebook], c.ID) {
			t.Errorf("%+v is incomplete, or listed twice", c)
		}
		clauses[c.Rulebook] = append(clauses[c.Rulebook], c.ID)
	}
	for book, ids := range promisedClauses {
		for id := range strings.FieldsSeq(ids) {
			if !slices.Contains(clauses[book], id) {
				t.Errorf("%s lacks the clause %s", book, id)
			}
		}
	}

	switches := map[string]string{}
	for _, r := range printed.Rulings {
		if r.Default != r.Values[0] {
			t.Errorf("%+v does not list its default first", r)
		}
		switches[r.Rulebook+" "+r.Name] = strings.Join(r.Values, " ")
	}
	for name, want := range promisedSwitches {
		if got := switches[name]; got != want {
			t.Errorf("the switch %s has the values %q, want %q", name, got, want)
		}
	}
}
