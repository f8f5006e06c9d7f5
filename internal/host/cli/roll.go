package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/lab"
)

func (a *program) rollCommand() *cobra.Command {
	rolling := lab.RollRequest{Notation: lab.Notation{ExplodeDepth: new(int)}}
	var seed uint64
	cmd := &cobra.Command{
		Use: "roll EXPRESSION",
		RunE: func(cmd *cobra.Command, args []string) error {
			rolling.Expression = strings.Join(args, " ")
			if cmd.Flags().Changed("seed") {
				rolling.Seed = &seed
			}
			rolled, err := lab.Roll(a.ctx, app.New(nil), rolling)
			if err != nil {
				return err
			}
			return a.show(rolled, func() { a.out.rolled(rolled) })
		},
	}
	cmd.Flags().Uint64Var(&seed, "seed", 0, "make the dice repeatable")
	addExplodeFlag(cmd, rolling.ExplodeDepth)
	return cmd
}

func (s *screen) rolled(rolled lab.Rolled) {
	s.line(heading(fmt.Sprintf("%s = %d", rolled.Expression, rolled.Value)))
	faces := []styled{"Dice:"}
	for _, die := range rolled.Dice {
		switch face := fmt.Sprint(die.Face); {
		case die.Rerolled:
			faces = append(faces, faint("("+face+" re-rolled)"))
		case die.Dropped:
			faces = append(faces, faint("("+face+" dropped)"))
		case die.Exploded:
			faces = append(faces, warp(face+"!"))
		default:
			faces = append(faces, plain(face))
		}
	}
	s.line(faces...)
	s.line(faint("Read as " + rolled.Understood + "."))
}
