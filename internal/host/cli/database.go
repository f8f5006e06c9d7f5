package cli

import (
	"cmp"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

func (a *program) addDBFlag(cmd *cobra.Command) {
	cmd.PersistentFlags().StringVar(&a.db, "db", "",
		"the `FILE` that games are kept in (default $PERILS_DB, or perils.db in your settings folder)")
}

func (a *program) dbPath() string { return cmp.Or(a.db, sqlite.DefaultPath()) }

// openGames opens the database, if it is not yet open, for the rest of the run.
func (a *program) openGames() (err error) {
	if a.owner != nil {
		return nil
	}
	if a.games, err = sqlite.Open(a.ctx, a.dbPath()); err == nil {
		a.owner = app.New(a.games)
	}
	return err
}

// hasGames opens the database if there is one, for a command that only reads it and so should not make one.
func (a *program) hasGames() bool {
	_, err := os.Stat(a.dbPath())
	return err == nil && a.openGames() == nil
}

func (a *program) closeGames() error {
	if a.games == nil {
		return nil
	}
	return a.games.Close()
}

func (a *program) backupCommand(use string, run func(path string) error) *cobra.Command {
	cmd := &cobra.Command{
		Use: use, Args: cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return run(args[0]) },
	}
	a.addDBFlag(cmd)
	return cmd
}

func (a *program) backup(path string) error {
	if _, err := os.Stat(a.dbPath()); err != nil {
		return fault.New("There is no database to back up").In(a.dbPath()).
			Fix("Name the server's with --db").Because(err)
	}
	if err := sqlite.Backup(a.ctx, a.dbPath(), path); err != nil {
		return err
	}
	return a.report(map[string]string{"backup": path}, "Backed up to "+path)
}

func (a *program) restore(path string) error {
	kept := a.dbPath() + time.Now().Format(".before-2006-01-02-150405.000")
	if err := sqlite.Restore(a.ctx, a.dbPath(), path, kept); err != nil {
		return err
	}
	done := "Restored " + path + ". What was there before is in " + kept
	return a.report(map[string]string{"restored": path, "kept": kept}, done)
}
