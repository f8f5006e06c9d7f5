package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/script"
	"github.com/perils-referee/perils/internal/words"
)

// This file makes a command's flags from a form.

func addFieldFlags(cmd *cobra.Command, fields []form.Field) {
	for _, field := range fields {
		cmd.Flags().String(field.Name, field.Default, fieldHelp(field))
		switch field.Kind {
		case form.YesNoKind:
			cmd.Flags().Lookup(field.Name).NoOptDefVal = "yes"
		case form.ChoiceKind, form.ChoicesKind:
			// It fails only for a flag that does not exist.
			_ = cmd.RegisterFlagCompletionFunc(field.Name, cobra.FixedCompletions(optionIDs(field), cobra.ShellCompDirectiveNoFileComp))
		}
		if field.Kind == form.FileKind && !strings.Contains(cmd.Use, " ") {
			cmd.Use += " [" + strings.ToUpper(field.Name) + "]"
		}
	}
}

func optionIDs(field form.Field) []string {
	ids := make([]string, len(field.Options))
	for i, option := range field.Options {
		ids[i] = option.ID
	}
	return ids
}

func fieldHelp(field form.Field) string {
	help := field.Label
	switch {
	case field.Kind == form.NumberKind:
		help += fmt.Sprintf(", %d to %d", field.Least, field.Most)
	case field.Kind == form.FileKind && len(field.Options) > 0:
		help += ": a file, or the example " + words.Or(optionIDs(field))
	case field.Kind == form.FileKind:
		help += ": a file"
	case field.Kind == form.ChoicesKind:
		help += ": any of " + strings.Join(optionIDs(field), ", ")
	case field.Kind == form.ChoiceKind:
		help += ": " + words.Or(optionIDs(field))
	}
	if field.Help != "" {
		help += ". " + field.Help
	}
	return help
}

// fieldInput reads a form from a command's flags. Bare arguments fill its file fields, in order.
func (a *app) fieldInput(cmd *cobra.Command, fields []form.Field, args []string) (form.Input, error) {
	input := form.Input{Values: map[string]string{}}
	for _, field := range fields {
		if flag := cmd.Flags().Lookup(field.Name); flag.Changed {
			input.Values[field.Name] = flag.Value.String()
		}
	}
	for _, arg := range args {
		i := slices.IndexFunc(fields, func(f form.Field) bool { return f.Kind == form.FileKind && input.Values[f.Name] == "" })
		if i < 0 {
			return input, fault.New("%q is one argument too many", words.Shorten(arg)).Fix("Give values with flags; --help lists them")
		}
		input.Values[fields[i].Name] = arg
	}
	return input, script.Attach(&input, fields, a.open)
}

// exampleFlags fills in the fields that a command cannot do without, for its --help.
func exampleFlags(fields []form.Field) string {
	var flags string
	for i, field := range fields {
		switch {
		case field.Kind == form.YesNoKind, i > 0 && (field.Default != "" || field.Optional):
		case len(field.Options) > 0:
			flags += " --" + field.Name + " " + quoted(field.Options[0].ID)
		case field.Kind == form.NumberKind:
			flags += fmt.Sprintf(" --%s %d", field.Name, min(field.Most, max(field.Least+3, 4)))
		default:
			flags += " --" + field.Name + " " + strings.ToUpper(field.Name)
		}
	}
	return flags
}

func quoted(value string) string {
	if value == "" || strings.ContainsAny(value, " #'") {
		return `"` + value + `"`
	}
	return value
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
	return fault.New("%s has nothing named %q", cmd.CommandPath(), words.Shorten(args[0])).Fix("%s", words.Suggest(args[0], names))
}
