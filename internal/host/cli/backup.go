package cli

import (
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

func (a *program) backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "backup FILE", Short: "Copy every game to a new file, even while the server runs",
		Example: "perils backup saturday.db", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := os.Stat(a.dbPath()); err != nil {
				return fault.New("There is no database to back up").In(a.dbPath()).
					Fix("Name the server's with --db").Because(err)
			}
			db, err := sqlite.OpenAsItIs(cmd.Context(), a.dbPath())
			if err != nil {
				return err
			}
			if err := errors.Join(db.Backup(cmd.Context(), args[0]), db.Close()); err != nil {
				return err
			}
			return a.show(map[string]string{"backup": args[0]}, func() { a.out.line(plain("Backed up to " + args[0])) })
		},
	}
	a.addDBFlag(cmd)
	return cmd
}

func (a *program) restoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Replace every game with a backup's",
		Long:    "Replace every game with a backup's. What was there is first kept in a file beside the database.",
		Example: "perils restore saturday.db", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			kept := a.dbPath() + time.Now().Format(".before-2006-01-02-150405.000")
			if err := sqlite.Restore(cmd.Context(), a.dbPath(), args[0], kept); err != nil {
				return err
			}
			return a.show(map[string]string{"restored": args[0], "kept": kept}, func() {
				a.out.line(plain("Restored " + args[0] + ". What was there before is in " + kept))
			})
		},
	}
	a.addDBFlag(cmd)
	return cmd
}
