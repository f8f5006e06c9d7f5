package manual

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/words"
)

var update = flag.Bool("update", false, "write docs/reference.md")

func TestTheReferenceIsFresh(t *testing.T) {
	const file = root + "/docs/reference.md"
	want := reference(shelf.Books)
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Error("docs/reference.md is stale. Run: go generate ./internal/manual")
	}
}

const preface = `<!-- Generated from the rulebooks by "go generate ./internal/manual". Do not edit. -->

# Clauses and rulings

Every rule that perils applies, in our own words, under the id that findings and logs cite. The same list is in the app under Rules, and
in ` + "`perils rules`" + `.

A *reading* settles something that a text leaves open. None is confirmed by the text's author. A *switch* is a close call that you can
set for a game, an event or a conversion, in the app or with ` + "`--ruling NAME=VALUE`" + `.

| Rulebook | Id | Clauses | Switches |
|---|---|---|---|
`

func reference(books []*rulebook.Book) string {
	var page strings.Builder
	page.WriteString(preface)
	for _, book := range books {
		fmt.Fprintf(&page, "| [%s](#%s) | `%s` | %d | %d |\n",
			words.Markdown(book.Name), anchor(book.Name), book.ID, len(book.Clauses()), len(book.Rulings))
	}
	for _, book := range books {
		fmt.Fprintf(&page, "\n## %s\n\nClauses are from *%s*, unless they name another source.\n",
			words.Markdown(book.Name), words.Markdown(book.Title))
		writeSwitches(&page, book.Rulings)
		for _, clause := range book.Clauses() {
			writeClause(&page, clause, book.Title)
		}
	}
	return page.String()
}

func writeSwitches(page *strings.Builder, switches []rulebook.Ruling) {
	if len(switches) > 0 {
		page.WriteString("\n| Switch | Clause | Settles | Values, " +
			"the default first | Why that default |\n|---|---|---|---|---|\n")
	}
	for _, s := range switches {
		fmt.Fprintf(page, "| `%s` | `%s` | %s | `%s` | %s |\n",
			s.Name, s.Clause, words.Markdown(s.Question), strings.Join(s.Values, "`, `"), words.Markdown(s.Why))
	}
}

func writeClause(page *strings.Builder, clause rulebook.Clause, usualSource string) {
	fmt.Fprintf(page, "\n### %s\n\n`%s`: %s", words.Markdown(clause.Title), clause.ID, words.Markdown(clause.Summary))
	if clause.Source != usualSource {
		fmt.Fprintf(page, " From *%s*.", words.Markdown(clause.Source))
	}
	page.WriteString("\n")
	if len(clause.Readings) > 0 {
		page.WriteString("\nOur readings:\n\n")
	}
	for _, reading := range clause.Readings {
		fmt.Fprintf(page, "- %s\n", words.Markdown(reading))
	}
}
