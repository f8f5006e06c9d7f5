package psykers

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/rulebook"
	"github.com/perils-referee/perils/internal/textfile"
)

func use(t *testing.T, tool string, input form.Input) rulebook.Output {
	t.Helper()
	output, err := Book.Use(t.Context(), tool, input, nil)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func withFile(field string, file textfile.File) form.Input {
	return form.Input{Files: map[string]textfile.File{field: file}}
}

func TestEverySamplePassesItsCheck(t *testing.T) {
	// Cinder Lance needs 9+ at Sagacity 7.
	for kind, want := range map[string]string{"codex": "27.8%", "table": "gains a 4+ invulnerable save", "army": "Coven"} {
		sample := use(t, "sample", form.Input{Values: map[string]string{"kind": kind}}).File
		if shown := fmt.Sprint(use(t, kind, withFile(kind, *sample)).Board); !strings.Contains(shown, want) {
			t.Errorf("the check of the sample %s does not show %q: %s", kind, want, shown)
		}
	}
}

func TestAnArmyBuiltInAGameCanBeSaved(t *testing.T) {
	g := play(t, "army-name='Iron: 100%'")
	g.Do("add-unit a Circle models=2 wounds=1 disciplines=ember,gloam sagacity=6",
		"add-member circle Elder leadership=0 sagacity=9", "add-member circle Guard disciplines=none",
		"add-unit a Hauler vehicle wounds=6", "add-member hauler Pilot driver", "add-unit a Spare", "remove-unit spare")
	g.Refused("add-member circle Heretic disciplines=tallow", "covens")
	if f := g.model("elder"); !f.psykerLeader() || f.Sagacity != 9 || f.Wounds != 1 || g.model("guard").Psyker {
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
	saved := use(t, "save-army", withFile("game", textfile.File{Data: data})).File
	path := filepath.Join(t.TempDir(), saved.Name)
	if err := os.WriteFile(path, saved.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	if again := play(t, "army='"+path+"'").State(); !reflect.DeepEqual(again, built) {
		t.Errorf("the saved army differs from the one built:\n%s", saved.Data)
	}
}
