package cli

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/odds"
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

func (a *app) oddsCommand() *cobra.Command {
	query := api.OddsQuery{Notation: api.Notation{ExplodeDepth: new(int)}}
	cmd := &cobra.Command{
		Use:     "odds EXPRESSION",
		Short:   "Give the exact odds of some dice, or of a rulebook's question",
		Long:    "Give the exact odds of some dice, or of a rulebook's question.\n\n" + notationHelp,
		Example: "perils odds 3d6kl2\nperils odds '2d6>=7' --exact\nperils odds bigfaq smite --psykers 6 --denies 3",
		Args:    cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			query.Expression = strings.Join(args, " ")
			return a.odds(cmd.Context(), query)
		},
	}
	cmd.PersistentFlags().BoolVar(&query.Exact, "exact", false, "give fractions too")
	addExplodeFlag(cmd, query.ExplodeDepth)
	for _, book := range a.shelf.Rulebooks {
		group := &cobra.Command{Use: book.ID + " QUESTION", Short: "Questions about " + book.Name, Args: cobra.ArbitraryArgs, RunE: chooseOne}
		a.addRulingFlag(group)
		for _, question := range book.Questions {
			ask := &cobra.Command{
				Use: question.Name, Short: question.Title, Long: question.Title + ".\n\n" + question.Assumes,
				Example: "perils odds " + book.ID + " " + question.Name + exampleFlags(question.Fields),
				RunE: func(cmd *cobra.Command, args []string) (err error) {
					query.Rulebook, query.Question = book.ID, question.Name
					if query.Input, err = a.fieldInput(cmd, question.Fields, args); err != nil {
						return err
					}
					return a.odds(cmd.Context(), query)
				},
			}
			addFieldFlags(ask, question.Fields)
			group.AddCommand(ask)
			group.Example = ask.Example
		}
		cmd.AddCommand(group)
	}
	return cmd
}

func addExplodeFlag(cmd *cobra.Command, depth *int) {
	cmd.Flags().IntVar(depth, "explode-depth", dice.DefaultExplodeDepth, "how many extra dice one exploding die may add")
}

func (a *app) odds(ctx context.Context, query api.OddsQuery) (err error) {
	if query.Rulings, err = a.switches(); err != nil {
		return err
	}
	answer, err := a.service.Odds(ctx, query)
	if err != nil {
		return err
	}
	return a.show(answer, func() {
		a.out.line(paint(heading, answer.Title))
		for _, note := range answer.Notes {
			a.out.line(paint(faint, note))
		}
		for _, name := range answer.Order {
			a.out.blank()
			a.out.summary(answer.Results[name])
		}
	})
}

func (s *screen) summary(result odds.Summary) {
	if result.YesNo {
		s.line(join("  ", paint(bold, result.Label+": "+words.Percent(result.Mean)), plain(result.MeanExact)))
		return
	}
	s.line(join("  ", paint(bold, fmt.Sprintf("%s: %.2f on average", result.Label, result.Mean)), plain(result.MeanExact)))
	rows := [][]styled{{"", paint(faint, "exactly"), paint(faint, "at least")}}
	tallest, hidden := 0.0, 0
	for _, outcome := range result.Outcomes {
		tallest = max(tallest, outcome.P)
	}
	for _, outcome := range result.Outcomes {
		if len(result.Outcomes) > 40 && outcome.P < tallest/1000 && outcome.PExact == "" {
			hidden++
			continue
		}
		rows = append(rows, []styled{
			plain(fmt.Sprint(outcome.Value)), plain(words.Percent(outcome.P)), plain(words.Percent(outcome.AtLeast)),
			paint(warp, bar(outcome.P/tallest, 32)), plain(outcome.PExact),
		})
	}
	s.columns(1, rows, 0, 1, 2)
	if hidden > 0 {
		s.indented(1, paint(faint, words.Count(hidden, "rare value")+" left out: --exact or --json lists them all."))
	}
}

// bar draws a share of a width, to an eighth of a character.
func bar(share float64, width int) string {
	eighths := int(math.Round(share * float64(width) * 8))
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
