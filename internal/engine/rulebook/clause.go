package rulebook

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
