package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/books/shelf"
)

func (a *program) validateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "validate ROSTER", Args: cobra.ExactArgs(1)}
	data := cmd.Flags().String(dataName, "", "a `DIR` with its catalogues and game system, if they are not beside it")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var request shelf.ArmyRequest
		if request.List, err = a.open(args[0]); err != nil {
			return err
		}
		if request.Data, err = a.dataFor(args[0], *data); err != nil {
			return err
		}
		found, err := shelf.Validate(request)
		if err == nil {
			err = a.show(found, func() { a.out.validation(found) })
		}
		if err != nil {
			return err
		}
		if a.warn.each(0, caution, found.Warnings...); !found.Legal {
			return exitStatus(exitIllegal)
		}
		return nil
	}
	return cmd
}

func (s *screen) validation(found shelf.Validation) {
	verdict := danger("Not legal by its catalogues")
	if found.Legal {
		verdict = good("Legal by its catalogues")
	}
	s.line(heading(found.Name), verdict)
	for _, violation := range found.Violations {
		s.indented(1, plain(violation.Message))
	}
	s.each(1, plain, found.Errors...)
	for _, p := range found.Prices {
		s.indented(1, plain(fmt.Sprintf("%s is listed at %v points, and costs %v.", p.Unit, p.Listed, p.Catalogue)))
	}
}
