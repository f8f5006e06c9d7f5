package psykers

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestEverySamplePassesItsCheck(t *testing.T) {
	// Cinder Lance needs 9+ at Sagacity 7.
	for kind, want := range map[string]string{
		"codex": "27.8%", "table": "gains a 4+ invulnerable save", "army": "Coven",
	} {
		sample := ruletest.Use(t, Book, "template "+kind).File
		if shown := fmt.Sprint(ruletest.Use(t, Book, "check-"+kind, *sample).Board); !strings.Contains(shown, want) {
			t.Errorf("the check of the sample %s does not show %q: %s", kind, want, shown)
		}
	}
}

func TestAnArmyBuiltInAGameCanBeSaved(t *testing.T) {
	g := begin(t, "army-name='Iron: 100%'")
	g.Do("add-unit army Circle models=2 wounds=1 disciplines=ember,gloam sagacity=6",
		"add-member circle Elder leadership=0 sagacity=9", "add-member circle Guard disciplines=none",
		"add-unit army Hauler vehicle wounds=6", "add-member hauler Pilot driver", "add-unit army Spare",
		"remove-unit spare")
	g.Refused("add-member circle Heretic disciplines=tallow", "covens")
	if f := g.model("elder"); !f.psykerLeader() || f.Sagacity != 9 || f.Left() != 1 || g.model("guard").Psyker {
		t.Errorf("the Elder is %+v", *f.Model)
	}
	built := g.State()
	g.Do("wound elder")

	export, err := g.Export()
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(export)
	if err != nil {
		t.Fatal(err)
	}
	saved := ruletest.Use(t, Book, "save-army", textfile.File{Data: data}).File
	path := filepath.Join(t.TempDir(), saved.Name)
	if err := os.WriteFile(path, saved.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	if again := begin(t, "army='"+path+"'").State(); !reflect.DeepEqual(again, built) {
		t.Errorf("the saved army differs from the one built:\n%s", saved.Data)
	}
}
