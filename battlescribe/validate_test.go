package battlescribe_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// The rosters, their catalogues and what is expected of them are the Tome of Battle project's.
func TestAnotherProjectsExpectations(t *testing.T) {
	folder := corpus.Path(t, "validation")
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	var cases []struct {
		Roster           string
		Catalogues, Kept []string
		Broken           []battlescribe.Violation
	}
	if err != nil || json.Unmarshal(data, &cases) != nil {
		t.Fatal("the expectations cannot be read:", err)
	}
	documents := map[string]*battlescribe.Document{}
	open := func(name string) *battlescribe.Document {
		if documents[name] == nil {
			if documents[name], err = battlescribe.ReadFile(filepath.Join(folder, name)); err != nil {
				t.Fatal(err)
			}
		}
		return documents[name]
	}
	agreed, asked, rosters := 0, 0, 0
	for _, c := range cases {
		books := []*battlescribe.Document{open("data/warhammer-fantasy-battles.gstz")}
		for _, name := range c.Catalogues {
			books = append(books, open("data/"+name))
		}
		report, err := battlescribe.NewLibrary(books...).Evaluate(open(c.Roster)).Validate()
		if err != nil {
			t.Fatal(c.Roster, err)
		}
		found := func(id string) []battlescribe.Violation {
			return slices.DeleteFunc(slices.Clone(report.Violations), func(v battlescribe.Violation) bool {
				return v.Constraint != id
			})
		}
		var differences []string
		for _, want := range c.Broken {
			if !slices.ContainsFunc(found(want.Constraint), func(v battlescribe.Violation) bool {
				return v.Actual == want.Actual && v.Bound == want.Bound
			}) {
				differences = append(differences, fmt.Sprint("want ", want, ", got ", found(want.Constraint)))
			}
		}
		for _, id := range c.Kept {
			if len(found(id)) > 0 {
				differences = append(differences, fmt.Sprint("want none, got ", found(id)))
			}
		}
		asked += len(c.Broken) + len(c.Kept)
		if agreed += len(c.Broken) + len(c.Kept) - len(differences); differences == nil {
			rosters++
		} else {
			t.Log(c.Roster, differences)
		}
	}
	t.Logf("%d of %d expectations agree, and all of those of %d of %d rosters", agreed, asked, rosters, len(cases))
	if 100*rosters < 97*len(cases) {
		t.Error("fewer than 97% of the rosters agree")
	}
}
