package battlescribe_test

import (
	"math"
	"slices"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestRealRostersAddUpToTheirOwnHeaders(t *testing.T) {
	for _, file := range slices.Concat(corpus.Files(t, "40k/?th/*.ros*"), corpus.Files(t, "fantasy/rosters/*.ros*")) {
		roster, err := battlescribe.Parse(file.Name, file.Data)
		if err != nil {
			t.Fatal(err)
		}
		declared, _ := roster.Costs.Get("pts")
		if sum := roster.Total("pts"); math.Abs(sum-declared) > 1e-6 {
			t.Errorf("%s: selections add up to %v, the header says %v", file.Name, sum, declared)
		}
	}
}

func TestRealCataloguesResolveEveryTopLevelEntry(t *testing.T) {
	for _, folder := range []string{"40k/data-2018/*", "fantasy/8th/*"} {
		var documents []*battlescribe.Document
		for _, file := range corpus.Files(t, folder) {
			document, err := battlescribe.Parse(file.Name, file.Data)
			if err != nil {
				t.Fatal(err)
			}
			documents = append(documents, document)
		}
		library := battlescribe.NewLibrary(documents...)
		for _, document := range documents {
			if document.Kind == battlescribe.Catalogue && len(document.Entries) == 0 {
				t.Errorf("%s offers nothing", document.Name)
			}
			for _, entry := range document.Entries {
				if library.Resolve(document.ID, entry).Kind == battlescribe.Link {
					t.Errorf("%s: the link %q dangles", document.Name, entry.Name)
				}
			}
		}
	}
}
