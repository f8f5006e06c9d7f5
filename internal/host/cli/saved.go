package cli

import (
	"context"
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

// shortID is as much of a game's id as is shown. Any start of one will do, if it is the only game's.
func shortID(id string) string { return id[:min(6, len(id))] }

// findGame reads the start of a game's id. Nothing at all means the latest game.
func findGame(ctx context.Context, c *access.Caller, start string) (access.GameID, error) {
	list, err := play.List(ctx, c, operation.None{})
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
	count := words.Plural(len(found), "game's id", "games' ids")
	return access.GameID{}, fault.NotFound.New("%q is the start of %s", words.Shorten(start), count).
		Fix("perils play list shows them")
}

// onGame is the action of a command whose argument names a saved game.
func (a *program) onGame(
	work func(context.Context, *access.Caller, access.GameID) error,
) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return a.withGames(cmd.Context(), func(c *access.Caller) error {
			id, err := findGame(cmd.Context(), c, strings.Join(args, ""))
			if err != nil {
				return err
			}
			return work(cmd.Context(), c, id)
		})
	}
}

func (a *program) listCommand() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the saved games", Example: "perils play list", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withGames(cmd.Context(), func(c *access.Caller) error {
				list, err := play.List(cmd.Context(), c, operation.None{})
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
		rows = append(rows, []styled{
			paint(typed, shortID(g.ID)), plain(g.Rulebook), paint(faint, played), plain(g.Title),
		})
	}
	a.out.columns(0, rows)
}

func (a *program) exportCommand() *cobra.Command {
	var output string
	var report bool
	cmd := &cobra.Command{
		Use: "export [GAME]", Short: "Save a game as one file, or as a battle report", Args: cobra.MaximumNArgs(1),
		Example:           "perils play export -o friday.perils.json\nperils play export --report",
		ValidArgsFunction: completing(a.gameIDs),
		RunE: a.onGame(func(ctx context.Context, c *access.Caller, id access.GameID) error {
			file, err := play.Export(ctx, c, play.ExportRequest{GameID: id, Report: report})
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
		Use: "import FILE", Short: "Take in an exported game", Example: "perils play import friday.perils.json",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := a.open(args[0])
			if err != nil {
				return err
			}
			return a.withGames(cmd.Context(), func(c *access.Caller) error {
				view, err := sync.Import(cmd.Context(), c, sync.ImportRequest{File: file})
				if err != nil {
					return err
				}
				forks, err := sync.ListForks(cmd.Context(), c, access.GameID{Game: view.ID})
				if err != nil {
					return err
				}
				if slices.ContainsFunc(forks.Forks, func(f sync.Fork) bool { return !f.Settled }) {
					a.warn.line("The file and the saved game have gone different ways. " +
						"Both are kept: open the game in the app to choose.")
				}
				done := "Imported " + view.Title + ". Carry on with: perils play resume " + shortID(view.ID)
				return a.show(view, func() { a.out.line(plain(done)) })
			})
		},
	}
}

func (a *program) deleteCommand() *cobra.Command {
	return &cobra.Command{
		Use: "delete GAME", Short: "Delete a game for good", Example: "perils play delete k3v7qa",
		ValidArgsFunction: completing(a.gameIDs),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return fault.New("Name the one game to delete").Fix("perils play list shows them")
			}
			return nil
		},
		RunE: a.onGame(func(ctx context.Context, c *access.Caller, id access.GameID) error {
			if _, err := play.Delete(ctx, c, id); err != nil {
				return err
			}
			return a.show(id, func() { a.out.line("Deleted.") })
		}),
	}
}
