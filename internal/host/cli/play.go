package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// playFlags are shared by every way to play.
type playFlags struct {
	script string
	seed   uint64
}

// gameOpener finds or starts the game of a session.
type gameOpener func() (game.View, error)

func (a *program) playCommand() *cobra.Command {
	flags := &playFlags{}
	cmd := &cobra.Command{
		Use: "play [FILE]", Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 1:
				return a.play(cmd, flags, func() (game.View, error) { return a.startFrom(args[0]) })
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
	cmd.Flags().StringVar(&a.data, dataName, "", "a `DIR` of "+dataGives)
	for _, book := range a.shelf {
		if a.mayRun(book) {
			book = book.Whole()
		}
		cmd.AddCommand(a.newGameCommand(book, flags))
	}
	cmd.AddCommand(&cobra.Command{
		Use: "resume [GAME]", Args: cobra.MaximumNArgs(1), ValidArgsFunction: completing(a.gameIDs),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.play(cmd, flags, func() (game.View, error) { return a.resume(strings.Join(args, "")) })
		},
	})
	cmd.AddCommand(a.savedGameCommands()...)
	return cmd
}

func (a *program) newGameCommand(book library.Rulebook, flags *playFlags) *cobra.Command {
	cmd := formCommand("perils play", book.ID, "Start a game of "+book.Name, book.Title+".\n"+book.Blurb,
		book.Game.Setup)
	cmd.Example = "perils play " + book.ID + " --example"
	example := cmd.Flags().Bool("example", false, "use the built-in example for whatever is not given")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		input, err := a.fieldInput(cmd, book.Game.Setup, args)
		if err != nil {
			return err
		}
		for name, value := range book.Game.Example {
			if _, given := input.Values[name]; *example && !given {
				input.Values[name] = value
			}
		}
		return a.play(cmd, flags, func() (game.View, error) { return a.start(book.ID, input) })
	}
	return cmd
}

func (a *program) play(cmd *cobra.Command, flags *playFlags, open gameOpener) error {
	if err := a.openGames(); err != nil {
		return err
	}
	if cmd.Flags().Changed("seed") {
		a.owner.World.Dice = lab.Seeded(flags.seed)
	}
	return (&session{program: a}).run(open, flags.script)
}

func (a *program) start(book string, input form.Input) (game.View, error) {
	rulings, err := a.switches()
	if err == nil && a.data != "" {
		err = a.addData(book, &input)
	}
	if err != nil {
		return game.View{}, err
	}
	return play.New(a.ctx, a.owner, play.NewGame{Setup: play.Setup{Rulebook: book, Input: input, Rulings: rulings}})
}

// startFrom starts whichever game a file is for.
func (a *program) startFrom(name string) (game.View, error) {
	file, err := a.open(name)
	if err != nil {
		return game.View{}, err
	}
	found, err := library.Recognise(a.ctx, a.owner, library.Upload{File: file})
	switch {
	case err != nil:
		return game.View{}, err
	case found.Saved:
		return sync.Import(a.ctx, a.owner, sync.ImportRequest{File: file})
	case len(found.Starts) > 1:
		return game.View{}, fault.New("This could start a game of more than one rulebook").In(name).
			Fix("Name one, as in: perils play %s %s", found.Starts[0].Rulebook, quoted(name))
	}
	start := found.Starts[0]
	return a.start(start.Rulebook, form.Input{Files: map[string]textfile.File{start.Field: file}})
}

func (a *program) resume(idStart string) (game.View, error) {
	id, err := a.findGame(idStart)
	if err != nil {
		return game.View{}, err
	}
	return play.View(a.ctx, a.owner, id)
}

// shortID is as much of a game's id as is shown. Any start of one will do, if it is the only game's.
func shortID(id string) string { return id[:min(6, len(id))] }

func (a *program) savedGames() (play.GameList, error) {
	if err := a.openGames(); err != nil {
		return play.GameList{}, err
	}
	return play.List(a.ctx, a.owner, operation.None{})
}

// findGame reads the start of a game's id. Nothing at all means the latest game.
func (a *program) findGame(start string) (access.GameID, error) {
	list, err := a.savedGames()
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

func (a *program) savedGameCommands() []*cobra.Command {
	return []*cobra.Command{
		{Use: "list", Args: cobra.NoArgs, RunE: a.listGames},
		a.exportCommand(),
		{Use: "import FILE", Args: cobra.ExactArgs(1), RunE: a.importGame},
		{Use: "delete GAME", ValidArgsFunction: completing(a.gameIDs), RunE: a.deleteGame},
	}
}

func (a *program) listGames(*cobra.Command, []string) error {
	list, err := a.savedGames()
	if err != nil {
		return err
	}
	if len(list.Games) == 0 {
		return a.report(list, "No game has been saved yet.")
	}
	var rows grid
	for _, g := range list.Games {
		played := g.Updated.Local().Format("2 Jan 2006 15:04")
		rows.add(typed(shortID(g.ID)), plain(g.Rulebook), faint(played), plain(g.Title))
	}
	return a.show(list, func() { a.out.columns(0, rows) })
}

func (a *program) exportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "export [GAME]", Args: cobra.MaximumNArgs(1), ValidArgsFunction: completing(a.gameIDs)}
	output := cmd.Flags().StringP("output", "o", "-", "write to `FILE`")
	report := cmd.Flags().Bool("report", false, "write a battle report in Markdown")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		id, err := a.findGame(strings.Join(args, ""))
		if err != nil {
			return err
		}
		file, err := play.Export(a.ctx, a.owner, play.ExportRequest{GameID: id, Report: *report})
		if err != nil {
			return err
		}
		return a.save(*output, file.Data)
	}
	return cmd
}

func (a *program) importGame(_ *cobra.Command, args []string) error {
	file, err := a.open(args[0])
	if err != nil {
		return err
	}
	if err := a.openGames(); err != nil {
		return err
	}
	view, err := sync.Import(a.ctx, a.owner, sync.ImportRequest{File: file})
	if err != nil {
		return err
	}
	forks, err := sync.ListForks(a.ctx, a.owner, access.GameID{Game: view.ID})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(forks.Forks, func(f sync.Fork) bool { return !f.Settled }) {
		a.warn.line("The file and the saved game have gone different ways.",
			"Both are kept: open the game in the app to choose.")
	}
	return a.report(view, "Imported "+view.Title+". Carry on with: perils play resume "+shortID(view.ID))
}

func (a *program) deleteGame(_ *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return fault.New("Name the one game to delete").Fix("perils play list shows them")
	}
	id, err := a.findGame(args[0])
	if err != nil {
		return err
	}
	if _, err := play.Delete(a.ctx, a.owner, id); err != nil {
		return err
	}
	return a.report(id, "Deleted.")
}
