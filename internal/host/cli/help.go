package cli

import (
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

//go:embed help.txt
var helpFile string

// helpText gives a section of help.txt, whose top describes its format.
func helpText(name string) string {
	_, rest, _ := strings.Cut(helpFile, "\n== "+name+"\n")
	section, _, _ := strings.Cut(rest, "\n\n== ")
	return os.Expand(section, helpText)
}

// describe gives a command and those beneath it their text. A rulebook's commands have their own.
func describe(cmd *cobra.Command) {
	text, examples, found := strings.Cut(helpText(cmd.CommandPath()), "\n$ ")
	if !found {
		return
	}
	cmd.Short, cmd.Long, _ = strings.Cut(text, "\n")
	cmd.Example = strings.ReplaceAll(examples, "\n$ ", "\n")
	for _, child := range cmd.Commands() {
		describe(child)
	}
}

// help draws a command's --help, to fit the terminal.
func (a *program) help(cmd *cobra.Command, _ []string) {
	describe(cmd.Root())
	s := a.out
	s.line(plain(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short))))
	s.section("Usage", grid{{plain(cmd.UseLine())}})
	s.paragraph(heading("Examples"))
	for example := range strings.Lines(cmd.Example) {
		// An example is never wrapped, so that it can be copied.
		fmt.Fprintln(s.w, "  "+typed(strings.TrimSpace(example)))
	}
	var commands grid
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() {
			commands.add(typed(child.Name()), plain(child.Short))
		}
	}
	s.section("Commands", commands)
	s.section("Flags", flagRows(cmd.LocalFlags()))
	s.section("Shared flags", flagRows(cmd.InheritedFlags()))
}

func flagRows(flags *pflag.FlagSet) (rows grid) {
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
		rows.add(typed(name), join(" ", plain(strings.ToUpper(about[:1])+about[1:]), faint(fallback)))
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
