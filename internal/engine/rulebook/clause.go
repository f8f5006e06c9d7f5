package rulebook

import (
	"sync"

	"github.com/goccy/go-yaml"
)

// Clause is one rule, under the id that logs and findings cite.
type Clause struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Summary is the rule in our own words.
	Summary string `json:"summary"`
	// Source is the rule text's title, or the core rules that the text assumes.
	Source string `json:"source"`
	// Readings are our fixed rulings where the text is silent or unclear.
	Readings []string `json:"readings,omitempty"`
}

// ReadClauses gives the clauses in a book's own YAML files. They are read when first wanted, as few commands do.
func ReadClauses(files ...string) func() []Clause {
	return sync.OnceValue(func() (all []Clause) {
		for _, file := range files {
			var groups []struct {
				Source  string
				Clauses []Clause
			}
			if err := yaml.UnmarshalWithOptions([]byte(file), &groups, yaml.Strict()); err != nil {
				panic(err)
			}
			for _, group := range groups {
				for _, clause := range group.Clauses {
					clause.Source = group.Source
					all = append(all, clause)
				}
			}
		}
		return all
	})
}
