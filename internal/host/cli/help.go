package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// help draws a command's --help, to fit the terminal.
func (a *program) help(cmd *cobra.Command, _ []string) {
	s := a.out
	s.line(plain(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short))))
	section := func(title string, rows [][]styled) {
		if len(rows) > 0 {
			s.blank()
			s.line(paint(heading, title))
			s.columns(1, rows)
		}
	}
	section("Usage", [][]styled{{plain(cmd.UseLine())}})

	s.blank()
	s.line(paint(heading, "Examples"))
	for example := range strings.Lines(cmd.Example) {
		// An example is never wrapped, so that it can be copied.
		fmt.Fprintln(s.w, "  "+paint(typed, strings.TrimSpace(example)))
	}

	var commands [][]styled
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			commands = append(commands, []styled{paint(typed, child.Name()), plain(child.Short)})
		}
	}
	section("Commands", commands)
	section("Flags", flagRows(cmd.LocalFlags()))
	section("Shared flags", flagRows(cmd.InheritedFlags()))
}

func flagRows(flags *pflag.FlagSet) (rows [][]styled) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		value, about := pflag.UnquoteUsage(flag)
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		// A flag that may stand alone shows no value.
		if flag.NoOptDefVal == "" {
			name += " " + cmp.Or(placeholder(flag), value)
		}
		var fallback string
		if !slices.Contains([]string{"", "0", "false", "no", "[]"}, flag.DefValue) {
			fallback = "(default " + flag.DefValue + ")"
		}
		rows = append(rows, []styled{
			paint(typed, name), join(" ", plain(strings.ToUpper(about[:1])+about[1:]), paint(faint, fallback)),
		})
	})
	return rows
}

// placeholderKey annotates a flag with the word that stands for its value, where its usage does not quote one.
const placeholderKey = "placeholder"

func placeholder(flag *pflag.Flag) string {
	if strings.Contains(flag.Value.Type(), "int") {
		return "N"
	}
	return strings.Join(flag.Annotations[placeholderKey], "")
}
