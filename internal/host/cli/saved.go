package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file is the commands that manage saved games.

// shortID is how much of a game's id is shown. Any start of one will do, if it is the only game's.
const shortID = 6

// findGame reads the start of a game's id. Nothing at all means the latest game.
func findGame(ctx context.Context, s *access.Caller, start string) (access.GameID, error) {
	list, err := play.List(ctx, s, operation.None{})
	if err != nil {
		return access.GameID{}, err
	}
	var found []string
	for _, g := range list.Games {
		if strings.HasPrefix(strings.ToLower(g.ID), strings.ToLower(start)) {
			found = append(found, g.ID)
		}
	}
	switch {
	case len(list.Games) == 0:
		return access.GameID{}, fault.NotFound.New("No game has been saved yet").Fix("Start one with perils play")
	case len(found) == 1 || start == "":
		return access.GameID{Game: found[0]}, nil
	}
	return access.GameID{}, fault.NotFound.New("%q is the start of %s", words.Shorten(start), words.Plural(len(found), "game's id", "games' ids")).
		Fix("perils play list shows them")
}

// onGame is the action of a command whose argument names a saved game.
func (a *program) onGame(work func(context.Context, *access.Caller, access.GameID) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return a.withGames(cmd.Context(), func(s *access.Caller) error {
			id, err := findGame(cmd.Context(), s, strings.Join(args, ""))
			if err != nil {
				return err
			}
			return work(cmd.Context(), s, id)
		})
	}
}

func (a *program) listCommand() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the saved games", Example: "perils play list", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withGames(cmd.Context(), func(s *access.Caller) error {
				list, err := play.List(cmd.Context(), s, operation.None{})
				if err != nil {
					return err
				}
				return a.show(list, func() { a.drawGames(list.Games) })
			})
		},
	}
}

func (a *program) drawGames(games []store.Summary) {
	if len(games) == 0 {
		a.out.line("No game has been saved yet.")
	}
	var rows [][]styled
	for _, g := range games {
		played := g.Updated.Local().Format("2 Jan 2006 15:04")
		rows = append(rows, []styled{paint(typed, fmt.Sprintf("%.*s", shortID, g.ID)), plain(g.Rulebook), paint(faint, played), plain(g.Title)})
	}
	a.out.columns(0, rows)
}

func (a *program) exportCommand() *cobra.Command {
	var output string
	var report bool
	cmd := &cobra.Command{
		Use: "export [GAME]", Short: "Save a game as one file, or as a battle report", Args: cobra.MaximumNArgs(1),
		Example: "perils play export -o friday.perils.json\nperils play export --report", ValidArgsFunction: a.completeGame,
		RunE: a.onGame(func(ctx context.Context, s *access.Caller, id access.GameID) error {
			file, err := play.Export(ctx, s, play.ExportRequest{GameID: id, Report: report})
			if err != nil {
				return err
			}
			return a.save(output, file.Data)
		}),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "-", "write to `FILE`")
	cmd.Flags().BoolVar(&report, "report", false, "write a battle report in Markdown")
	return cmd
}

func (a *program) importCommand() *cobra.Command {
	return &cobra.Command{
		Use: "import FILE", Short: "Take in an exported game", Example: "perils play import friday.perils.json", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := a.open(args[0])
			if err != nil {
				return err
			}
			return a.withGames(cmd.Context(), func(s *access.Caller) error {
				view, err := sync.Import(cmd.Context(), s, sync.ImportRequest{File: file})
				if err != nil {
					return err
				}
				forks, err := sync.ListForks(cmd.Context(), s, access.GameID{Game: view.ID})
				if err != nil {
					return err
				}
				if slices.ContainsFunc(forks.Forks, func(f sync.Fork) bool { return !f.Settled }) {
					a.warn.line("The file and the saved game have gone different ways. Both are kept: open the game in the app to choose.")
				}
				return a.show(view, func() {
					a.out.line(plain(fmt.Sprintf("Imported %s. Carry on with: perils play resume %.*s", view.Title, shortID, view.ID)))
				})
			})
		},
	}
}

func (a *program) deleteCommand() *cobra.Command {
	return &cobra.Command{
		Use: "delete GAME", Short: "Delete a game for good", Example: "perils play delete k3v7qa", ValidArgsFunction: a.completeGame,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return fault.New("Name the one game to delete").Fix("perils play list shows them")
			}
			return nil
		},
		RunE: a.onGame(func(ctx context.Context, s *access.Caller, id access.GameID) error {
			if _, err := play.Delete(ctx, s, id); err != nil {
				return err
			}
			return a.show(id, func() { a.out.line("Deleted.") })
		}),
	}
}
