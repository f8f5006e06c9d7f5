package cli

import (
	"context"
	"maps"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

const playHelp = `Play a game in the terminal. It is saved after every step, and the app shows the same games.

Name a list to start from it, or a rulebook to set one up. Then type:
` + movesHelp + `

A script holds the same lines. It may begin with "ruling NAME=VALUE" lines and "start RULEBOOK ...", ` +
	`and then needs no other argument.`

// playFlags is the flags that every way to play shares.
type playFlags struct {
	script string
	seed   uint64
}

// gameOpener finds or starts the game of a session.
type gameOpener func(context.Context, *access.Caller) (game.View, error)

func (a *program) playCommand() *cobra.Command {
	flags := &playFlags{}
	cmd := &cobra.Command{
		Use: "play [FILE]", Short: "Play a game in the terminal, or from a script", Long: playHelp,
		Example: "perils play my-army.rosz\nperils play bigfaq --example\n" +
			"perils play resume\nperils play --script game.play",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 1:
				return a.play(cmd, flags, a.fromFile(args[0]))
			case flags.script != "":
				return a.play(cmd, flags, nil)
			}
			return cmd.Help()
		},
	}
	a.addDBFlag(cmd)
	a.addRulingFlag(cmd, "")
	cmd.PersistentFlags().StringVar(&flags.script, "script", "", "read the moves from `FILE`")
	cmd.PersistentFlags().Uint64Var(&flags.seed, "seed", 0, "make the app's dice repeatable")
	for _, book := range a.shelf.Rulebooks {
		cmd.AddCommand(a.newGameCommand(book, flags))
	}
	cmd.AddCommand(&cobra.Command{
		Use: "resume [GAME]", Short: "Carry on with a game; the latest, unless you name one",
		Example: "perils play resume",
		Args:    cobra.MaximumNArgs(1), ValidArgsFunction: completing(a.gameIDs),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.play(cmd, flags, resuming(strings.Join(args, "")))
		},
	})
	cmd.AddCommand(a.listCommand(), a.exportCommand(), a.importCommand(), a.deleteCommand())
	return cmd
}

func (a *program) newGameCommand(book library.Rulebook, flags *playFlags) *cobra.Command {
	var example bool
	cmd := &cobra.Command{
		Use: book.ID, Short: "Start a game of " + book.Name, Long: book.Title + ".\n" + book.Blurb,
		Example: "perils play " + book.ID + " --example",
		RunE: func(cmd *cobra.Command, args []string) error {
			input, err := a.fieldInput(cmd, book.Game.Setup, args)
			if err != nil {
				return err
			}
			if example {
				given := input.Values
				input.Values = map[string]string{}
				maps.Copy(input.Values, book.Game.Example)
				maps.Copy(input.Values, given)
			}
			return a.play(cmd, flags, a.newGame(book.ID, input))
		},
	}
	addFieldFlags(cmd, book.Game.Setup)
	cmd.Flags().BoolVar(&example, "example", false, "use the built-in example for whatever is not given")
	return cmd
}

func (a *program) newGame(book string, input form.Input) gameOpener {
	return func(ctx context.Context, c *access.Caller) (game.View, error) {
		rulings, err := a.switches()
		if err != nil {
			return game.View{}, err
		}
		return play.New(ctx, c, play.NewGame{Setup: play.Setup{Rulebook: book, Input: input, Rulings: rulings}})
	}
}

// resuming opens the saved game whose id starts with some text.
func resuming(start string) gameOpener {
	return func(ctx context.Context, c *access.Caller) (game.View, error) {
		id, err := findGame(ctx, c, start)
		if err != nil {
			return game.View{}, err
		}
		return play.View(ctx, c, id)
	}
}

// fromFile starts whichever game a file is for.
func (a *program) fromFile(name string) gameOpener {
	return func(ctx context.Context, c *access.Caller) (game.View, error) {
		file, err := a.open(name)
		if err != nil {
			return game.View{}, err
		}
		found, err := library.Recognise(ctx, c, library.Upload{File: file})
		switch {
		case err != nil:
			return game.View{}, err
		case found.Saved:
			return sync.Import(ctx, c, sync.ImportRequest{File: file})
		case len(found.Starts) > 1:
			return game.View{}, fault.New("This could start a game of more than one rulebook").In(name).
				Fix("Name one, as in: perils play %s %s", found.Starts[0].Rulebook, quoted(name))
		}
		start := found.Starts[0]
		return a.newGame(start.Rulebook, form.Input{Files: map[string]textfile.File{start.Field: file}})(ctx, c)
	}
}

func (a *program) play(cmd *cobra.Command, flags *playFlags, open gameOpener) error {
	return a.withGames(cmd.Context(), func(owner *access.Caller) error {
		if cmd.Flags().Changed("seed") {
			owner.World.Dice = lab.Seeded(flags.seed)
		}
		s := &session{program: a, ctx: cmd.Context(), caller: owner}
		return s.run(open, flags.script)
	})
}
