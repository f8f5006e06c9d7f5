package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file makes a command's flags from a form.

var placeholders = map[form.Kind]string{
	form.TextKind: "TEXT", form.NumberKind: "N", form.ChoiceKind: "WHICH", form.ChoicesKind: "A,B",
	form.FileKind: "FILE",
}

// formCommand makes a command with a flag for each field. parent is the command line that leads to it.
func formCommand(parent, name, short, long string, fields []form.Field) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Long: long, Example: parent + " " + name + exampleFlags(fields)}
	cmd.Flags().SortFlags = false
	for _, field := range fields {
		if field.Kind == form.FileKind {
			cmd.Flags().Var(&paths{fallback: field.Default}, field.Name, fieldHelp(field))
		} else {
			cmd.Flags().String(field.Name, field.Default, fieldHelp(field))
		}
		flag := cmd.Flags().Lookup(field.Name)
		flag.Annotations = map[string][]string{placeholderKey: {placeholders[field.Kind]}}
		if isData(field) {
			flag.Usage, flag.Annotations[placeholderKey] = dataHelp, []string{"DIR"}
		}
		switch field.Kind {
		case form.YesNoKind:
			flag.NoOptDefVal = "yes"
		case form.ChoiceKind, form.ChoicesKind:
			complete := cobra.FixedCompletions(form.IDs(field.Options), cobra.ShellCompDirectiveNoFileComp)
			_ = cmd.RegisterFlagCompletionFunc(field.Name, complete) // It fails only for a flag that does not exist.
		}
		if field.Kind == form.FileKind && !strings.Contains(cmd.Use, " ") {
			cmd.Use += " [" + strings.ToUpper(field.Name) + "]"
		}
	}
	return cmd
}

func fieldHelp(field form.Field) string {
	help := field.Label
	switch {
	case field.Kind == form.NumberKind:
		help += fmt.Sprintf(", %d to %d", field.Least, field.Most)
	case field.Kind == form.FileKind && len(field.Options) > 0:
		help += ": a file, or the example " + words.Or(form.IDs(field.Options))
	case field.Kind == form.FileKind:
		help += ": a file"
	case len(field.Options) == 0:
	case field.Kind == form.ChoicesKind:
		help += ": any of " + strings.Join(form.IDs(field.Options), ", ")
	case field.Kind == form.ChoiceKind:
		help += ": " + words.Or(form.IDs(field.Options))
	}
	if field.Help != "" {
		help = strings.TrimSuffix(help, ".") + ". " + field.Help
	}
	return help
}

// fieldInput reads a form from a command's flags. Bare arguments fill its file fields, in order.
func (a *program) fieldInput(cmd *cobra.Command, fields []form.Field, args []string) (form.Input, error) {
	input := form.Input{Values: map[string]string{}}
	for _, field := range fields {
		if flag := cmd.Flags().Lookup(field.Name); flag.Changed {
			input.Values[field.Name] = flag.Value.String()
		}
	}
	for _, field := range fields {
		if given, isFile := cmd.Flags().Lookup(field.Name).Value.(*paths); isFile {
			if err := a.spread(given.given, field.Name, fields, input.Values); err != nil {
				return input, err
			}
		}
	}
	for _, arg := range args {
		i := slices.IndexFunc(fields, func(f form.Field) bool {
			return f.Kind == form.FileKind && !isData(f) && input.Values[f.Name] == ""
		})
		if i < 0 {
			return input, fault.New("%q is one argument too many", words.Shorten(arg)).
				Fix("Give values with flags; --help lists them")
		}
		input.Values[fields[i].Name] = arg
	}
	if path := input.Values[dataName]; path != "" && slices.ContainsFunc(fields, isData) {
		if err := a.attachData(&input, path); err != nil {
			return input, err
		}
	}
	return input, script.Attach(&input, fields, a.open)
}

// paths is a flag for a file, which keeps every one that it is given.
type paths struct {
	fallback string
	given    []string
}

func (p *paths) Type() string   { return "string" }
func (p *paths) String() string { return append(p.given, p.fallback)[0] }

func (p *paths) Set(path string) error {
	p.given = append(p.given, path)
	return nil
}

// spread gives a second --army to the field army-2, and so on. Of a file that has no such fields, the last is used.
func (a *program) spread(given []string, name string, fields []form.Field, values map[string]string) error {
	numbered := func(i int) (string, bool) {
		next := name + "-" + strconv.Itoa(i+1)
		return next, slices.ContainsFunc(fields, func(f form.Field) bool { return f.Name == next })
	}
	if _, several := numbered(1); !several && len(given) > 1 {
		values[name] = given[len(given)-1]
		a.warn.each(0, caution, fmt.Sprintf("--%s takes one file, so only the last is used: %s", name, values[name]))
		return nil
	}
	for i := 1; i < len(given); i++ {
		next, exists := numbered(i)
		if values[next] != "" || !exists {
			return fault.New("There is no room for --%s %s", name, quoted(words.Shorten(given[i]))).
				Fix("Give --%s at most %s", name, words.Count(i, "time"))
		}
		values[next] = given[i]
	}
	return nil
}

// exampleFlags fills in a form for --help: the fields that are needed, and the first few that have a default.
func exampleFlags(fields []form.Field) (flags string) {
	const few = 3
	for i, field := range fields {
		needed := field.Default == "" && !field.Optional
		value := field.Default
		if needed || i == 0 && value == "" {
			value = sampleValue(field)
		}
		if needed || value != "" && i < few && !field.Folded && field.Kind != form.YesNoKind {
			flags += " --" + field.Name + " " + quoted(value)
		}
	}
	return flags
}

func sampleValue(field form.Field) string {
	switch {
	case len(field.Options) > 0:
		return field.Options[0].ID
	case field.Kind == form.NumberKind:
		return strconv.Itoa(min(field.Most, max(field.Least, 4)))
	}
	return "my-" + field.Name
}

func quoted(value string) string {
	if value == "" || strings.ContainsAny(value, " #'") {
		return `"` + value + `"`
	}
	return value
}

// groupCommand is a command that holds a rulebook's others.
func (a *program) groupCommand(book, placeholder, short string, commands []*cobra.Command) *cobra.Command {
	group := &cobra.Command{Use: book + " " + placeholder, Short: short, Args: cobra.ArbitraryArgs, RunE: chooseOne}
	for _, cmd := range commands {
		group.AddCommand(cmd)
		group.Example += cmd.Example + "\n"
	}
	a.addRulingFlag(group, book)
	return group
}

// chooseOne is the action of a command that only groups others.
func chooseOne(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	var names []string
	for _, child := range cmd.Commands() {
		names = append(names, child.Name())
	}
	return fault.New("There is no command %q", cmd.CommandPath()+" "+words.Shorten(args[0])).
		Fix("%s", words.Suggest(args[0], names))
}
