package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// labFlags are the flags that every expression and question takes.
type labFlags struct {
	exact                 bool
	versus                []string
	sweep, result, target string
	output, format, link  string
}

func (f *labFlags) addTo(cmd *cobra.Command) {
	set := cmd.PersistentFlags()
	set.BoolVar(&f.exact, "exact", false, "give fractions too, and every value")
	set.StringArrayVar(&f.versus, "versus", nil,
		"compare with a `CHANGE`: other dice, or NAME=VALUE for a field, file or ruling")
	set.StringVar(&f.sweep, "sweep", "", "vary a `NUMBER`, as NAME, NAME=4..12 or NAME=0..100:5")
	set.StringVar(&f.result, "result", "",
		"show one `RESULT`, as NAME, or its chance of a number or more, as 'NAME>=3'")
	set.StringVar(&f.target, "target", "", "find the swept value that gives a `FIGURE`, such as 60% or 3.5")
	set.StringVarP(&f.output, "output", "o", "", "save a `FILE`: .csv or .md")
	set.StringVar(&f.format, "format", "", "print or save as `csv|markdown`")
	set.StringVar(&f.link, "link", "", "print a link that opens this in the app; --link=`URL` says where that is")
	set.Lookup("link").NoOptDefVal = "http://127.0.0.1:" + defaultPort + "/"
}

// sweepSyntax is NAME, NAME=FROM..TO or NAME=FROM..TO:STEP. The name may be left out, and 4-12 will do for 4..12.
var sweepSyntax = regexp.MustCompile(`^(?:([^=\d-][^=]*?)\s*(?:=\s*|$))?` +
	`(?:(-?\d*)\s*(?:\.\.\.?|to|-)\s*(-?\d*)\s*(?::\s*(\d+))?)?$`)

func (a *program) withLabFlags(e lab.Experiment, flags labFlags) (_ lab.Experiment, err error) {
	e.Exact = e.Exact || flags.exact
	if flags.sweep != "" {
		parts := sweepSyntax.FindStringSubmatch(words.Fold(flags.sweep))
		if parts == nil {
			return e, fault.New("The sweep cannot be %q", words.Shorten(flags.sweep)).
				Fix("Write NAME, NAME=4..12 or NAME=0..100:5")
		}
		e.Sweep = &lab.Sweep{Field: parts[1], From: parts[2], To: parts[3], Step: parts[4]}
	}
	if flags.result != "" {
		e.Result, e.AtLeast, _ = strings.Cut(flags.result, ">=")
		e.Result = strings.TrimSpace(e.Result)
	}
	if flags.target != "" {
		e.Target = flags.target
	}
	if len(flags.versus) > 0 {
		e.Versus, err = a.changes(e.Query, flags.versus)
	}
	return e, err
}

// changes reads the --versus flags.
func (a *program) changes(query lab.Query, flags []string) (*lab.Changes, error) {
	if query.Rulebook == "" {
		if len(flags) > 1 {
			return nil, fault.New("That is more than two expressions").Fix("Give --versus once")
		}
		return &lab.Changes{Expression: flags[0]}, nil
	}
	book, question, err := query.Find()
	if err != nil {
		return nil, err
	}
	fields := question.Fields
	changes := &lab.Changes{Input: form.Input{Values: map[string]string{}}, Rulings: rulebook.Rulings{}}
	var names []string
	for _, field := range fields {
		names = append(names, field.Name)
	}
	for _, ruling := range book.Rulings {
		names = append(names, ruling.Name)
	}
	for _, flag := range flags {
		name, value, hasValue := strings.Cut(flag, "=")
		switch i := slices.IndexFunc(names, func(known string) bool { return words.Key(known) == words.Key(name) }); {
		case i < 0:
			return nil, fault.New("No field or ruling is named %q here", words.Shorten(name)).
				Fix("%s", words.Suggest(name, names))
		case !hasValue:
			return nil, fault.New("The change %q has no value", words.Shorten(flag)).Fix("Write %s=VALUE", names[i])
		case i < len(fields):
			changes.Input.Values[names[i]] = value
		default:
			changes.Rulings[names[i]] = value
		}
	}
	return changes, script.Attach(&changes.Input, fields, a.open)
}
