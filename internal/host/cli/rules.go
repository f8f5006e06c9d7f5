package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/library"
)

func (a *program) rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rules [RULEBOOK] [WORDS]", ValidArgsFunction: completing(a.rulebookIDs),
		RunE: func(_ *cobra.Command, args []string) error {
			var query library.RulesRequest
			if len(args) > 0 && a.book(args[0]) != nil {
				query.Rulebook, args = args[0], args[1:]
			}
			query.Words = strings.Join(args, " ")
			rules, err := library.FindRules(query)
			if err != nil {
				return err
			}
			return a.show(rules, func() { a.drawRules(rules, query != library.RulesRequest{}) })
		},
	}
}

// book finds a rulebook by id. It is nil if there is none.
func (a *program) book(id string) *library.Rulebook {
	for _, book := range a.shelf {
		if strings.EqualFold(book.ID, id) {
			return new(book.Whole())
		}
	}
	return nil
}

func (a *program) drawRules(rules library.Rules, inFull bool) {
	if len(rules.Clauses) == 0 {
		a.out.line("No clause holds all of those words. Try fewer, or perils rules to list them all.")
	}
	for i, clause := range rules.Clauses {
		if i == 0 || rules.Clauses[i-1].Rulebook != clause.Rulebook {
			a.out.paragraph(join("  ", heading(a.book(clause.Rulebook).Title), typed(clause.Rulebook)))
		}
		if inFull {
			a.out.blank()
		}
		a.out.indented(1, join("  ", bold(clause.Title), typed(clause.ID)))
		if inFull {
			a.drawClause(clause, rules.Rulings)
		}
	}
	if !inFull {
		a.out.paragraph(faint("Add a rulebook or some words to read the clauses in full."))
	}
}

func (a *program) drawClause(clause library.Clause, rulings []library.Ruling) {
	a.out.indented(2, plain(clause.Summary))
	for _, reading := range clause.Readings {
		a.out.indented(2, plain("Our reading: "+reading))
	}
	for _, r := range rulings {
		if r.Rulebook == clause.Rulebook && r.Clause == clause.ID {
			flag := "--ruling " + r.Name + "=" + strings.Join(r.Values, "|")
			a.out.indented(2, warp("Switch:"), plain(r.Question), typed(flag))
			a.out.indented(3, plain("The default is "+r.Default+". "+r.Why))
		}
	}
	a.out.indented(2, faint("From "+clause.Source+"."))
}
