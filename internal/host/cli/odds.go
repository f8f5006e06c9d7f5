package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

const notationHelp = `Notation, in any letter case and spacing:
  2D6+1, D3, (d6)d6   dice and sums; a bracket may give the number of dice
  4d6kh3, 3d6kl2      keep the highest or lowest
  d6ro1               re-roll once
  3d6!                explode on the top face
  10d6cs>=4           count successes
  2d6>=7, 2d6>2d6     compare
Put quotes around an expression with > < ! * or brackets, or the shell will take them.`

func (a *program) oddsCommand() *cobra.Command {
	var flags labFlags
	var depth int
	cmd := &cobra.Command{
		Use:   "odds EXPRESSION",
		Short: "Give the exact odds of some dice, or of a rulebook's question",
		Long: "Give the exact odds of some dice, or of a rulebook's question.\n\n" + notationHelp +
			"\nAn N stands for a number to sweep. A link from the odds lab may be given in place of an expression.",
		Example: "perils odds 3d6kl2\nperils odds '2d6>=7' --exact\nperils odds 2d6 --versus 3d6kh2\n" +
			"perils odds 'Nd6>=20' --target 60%\n" +
			"perils odds bigfaq smite --psykers 6 --denies 3\n" +
			"perils odds psykers smite --sweep sagacity=4..12 -o smite.csv",
		Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var e lab.Experiment
			if e.Expression = strings.Join(args, " "); lab.IsLink(e.Expression) {
				if e, err = lab.ReadLink(e.Expression); err != nil {
					return err
				}
			}
			if cmd.Flags().Changed("explode-depth") {
				e.ExplodeDepth = &depth
			}
			return a.odds(cmd.Context(), e, flags)
		},
	}
	flags.addTo(cmd)
	addExplodeFlag(cmd, &depth)
	for _, book := range a.shelf.Rulebooks {
		group := a.groupCommand(book.ID, "QUESTION", "Questions about "+book.Name)
		for _, question := range book.Questions {
			ask := &cobra.Command{
				Use: question.Name, Short: question.Title, Long: question.Title + "\n\n" + question.Assumes,
				Example: "perils odds " + book.ID + " " + question.Name + exampleFlags(question.Fields),
				RunE: func(cmd *cobra.Command, args []string) (err error) {
					query := lab.Query{Rulebook: book.ID, Question: question.Name}
					if query.Input, err = a.fieldInput(cmd, question.Fields, args); err != nil {
						return err
					}
					if query.Rulings, err = a.switches(); err != nil {
						return err
					}
					return a.odds(cmd.Context(), lab.Experiment{Query: query}, flags)
				},
			}
			addFieldFlags(ask, question.Fields)
			group.AddCommand(ask)
			group.Example += ask.Example + "\n"
		}
		cmd.AddCommand(group)
	}
	return cmd
}

func addExplodeFlag(cmd *cobra.Command, depth *int) {
	cmd.Flags().IntVar(depth, "explode-depth", dice.DefaultExplodeDepth,
		"how many extra dice one exploding die may add")
}

func (a *program) odds(ctx context.Context, e lab.Experiment, flags labFlags) (err error) {
	if e, err = a.withLabFlags(e, flags); err != nil {
		return err
	}
	if a.warn.width > 0 {
		defer time.AfterFunc(time.Second, func() { a.warn.line(paint(faint, "Working. Ctrl-C stops it.")) }).Stop()
	}
	switch {
	case flags.format != "" || flags.output != "":
		return a.exportOdds(ctx, e, flags)
	case flags.link != "":
		link, err := lab.Link(flags.link, e)
		if err != nil {
			return err
		}
		return a.show(map[string]string{"link": link}, func() { fmt.Fprintln(a.stdout, words.Safe(link)) })
	case a.json && e.IsPlain():
		answer, err := lab.Ask(ctx, e.Query)
		if err != nil {
			return err
		}
		if answer.Estimate != nil {
			a.warn.line(paint(caution, answer.Estimate.String()))
		}
		return a.show(answer, nil)
	}
	e.EveryValue = e.EveryValue || flags.exact
	report, err := lab.Run(ctx, e)
	if err != nil {
		return err
	}
	return a.show(report, func() { a.out.labReport(report) })
}

func (a *program) exportOdds(ctx context.Context, e lab.Experiment, flags labFlags) error {
	format := cmp.Or(flags.format, strings.TrimPrefix(filepath.Ext(flags.output), "."))
	format, path := strings.ToLower(format), cmp.Or(flags.output, "-")
	switch format {
	case "md":
		format = "markdown"
	case "":
		return fault.New("The name does not say what to save").In(path).Fix("End it in .csv or .md, or add --format")
	}
	if a.json || flags.link != "" {
		return fault.New("An export cannot go with --json or --link").Fix("Ask for one at a time")
	}
	file, err := lab.Export(ctx, lab.ExportRequest{Experiment: e, Format: format})
	if err != nil {
		return err
	}
	return a.save(path, file.Data)
}
