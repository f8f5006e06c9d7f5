package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

func (a *program) oddsCommand() *cobra.Command {
	var flags labFlags
	var depth int
	cmd := &cobra.Command{
		Use: "odds EXPRESSION", Args: cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var e lab.Experiment
			if e.Expression = strings.Join(args, " "); lab.IsLink(e.Expression) {
				if e, err = lab.ReadLink(e.Expression); err != nil {
					return err
				}
			}
			if cmd.Flags().Changed("explode-depth") {
				e.ExplodeDepth = &depth
			}
			return a.odds(e, flags)
		},
	}
	flags.addTo(cmd)
	addExplodeFlag(cmd, &depth)
	for _, book := range a.shelf {
		var questions []*cobra.Command
		for i := 0; a.mayRun(book) && i < len(book.Questions); i++ {
			questions = append(questions, a.questionCommand(book.ID, book.Questions[i].Whole(), &flags))
		}
		cmd.AddCommand(a.groupCommand(book.ID, "QUESTION", "Questions about "+book.Name, questions))
	}
	return cmd
}

func (a *program) questionCommand(book string, q rulebook.Question, flags *labFlags) *cobra.Command {
	cmd := formCommand("perils odds "+book, q.Name, q.Title, q.Title+"\n\n"+q.Assumes, q.Fields)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		query := lab.Query{Rulebook: book, Question: q.Name}
		if query.Input, err = a.fieldInput(cmd, q.Fields, args); err != nil {
			return err
		}
		if query.Rulings, err = a.switches(); err != nil {
			return err
		}
		return a.odds(lab.Experiment{Query: query}, *flags)
	}
	return cmd
}

func addExplodeFlag(cmd *cobra.Command, depth *int) {
	cmd.Flags().IntVar(depth, "explode-depth", dice.DefaultExplodeDepth,
		"how many extra dice one exploding die may add")
}

func (a *program) odds(e lab.Experiment, flags labFlags) (err error) {
	if e, err = a.withLabFlags(e, flags); err != nil {
		return err
	}
	if e.Rulebook != "" && a.hasGames() {
		if a.ctx, err = library.Remembering(a.ctx, a.owner, e.Rulebook); err != nil {
			return err
		}
	}
	if a.warn.width > 0 {
		defer time.AfterFunc(time.Second, func() { a.warn.line(faint("Working. Ctrl-C stops it.")) }).Stop()
	}
	switch {
	case flags.format != "" || flags.output != "":
		return a.exportOdds(e, flags)
	case flags.link != "":
		link, err := lab.Link(flags.link, e)
		if err != nil {
			return err
		}
		return a.show(map[string]string{"link": link}, func() { fmt.Fprintln(a.stdout, words.Safe(link)) })
	case a.json && e.IsPlain():
		answer, err := lab.Ask(a.ctx, e.Query)
		if err != nil {
			return err
		}
		if answer.Estimate != nil {
			a.warn.line(caution(answer.Estimate.String()))
		}
		return a.show(answer, nil)
	}
	e.EveryValue = e.EveryValue || flags.exact
	report, err := lab.Run(a.ctx, e)
	if err != nil {
		return err
	}
	return a.show(report, func() { a.out.labReport(report) })
}

func (a *program) exportOdds(e lab.Experiment, flags labFlags) error {
	path := cmp.Or(flags.output, "-")
	format := cmp.Or(strings.ToLower(flags.format), strings.TrimPrefix(extension(path), "."))
	switch format {
	case "md":
		format = "markdown"
	case "":
		return fault.New("The name does not say what to save").In(path).Fix("End it in .csv or .md, or add --format")
	}
	if a.json || flags.link != "" {
		return fault.New("An export cannot go with --json or --link").Fix("Ask for one at a time")
	}
	file, err := lab.Export(a.ctx, lab.ExportRequest{Experiment: e, Format: format})
	if err != nil {
		return err
	}
	return a.save(path, file.Data)
}

// labFlags are the flags that every expression and question takes.
type labFlags struct {
	exact                bool
	versus, sweeps       []string
	result, target       string
	output, format, link string
}

func (f *labFlags) addTo(cmd *cobra.Command) {
	set := cmd.PersistentFlags()
	set.BoolVar(&f.exact, "exact", false, "give fractions too, and every value")
	set.StringArrayVar(&f.versus, "versus", nil,
		"compare with a `CHANGE`: other dice, or NAME=VALUE for a field, file or ruling")
	set.StringArrayVar(&f.sweeps, "sweep", nil,
		"vary a `NUMBER`, as NAME, NAME=4..12 or NAME=0..100:5; a second makes a heat map")
	set.StringVar(&f.result, "result", "",
		"show one `RESULT`, as NAME, or its chance of a number or more, as 'NAME>=3'")
	set.StringVar(&f.target, "target", "", "find the swept value that gives a `FIGURE`, such as 60% or 3.5")
	set.StringVarP(&f.output, "output", "o", "", "save a `FILE`: .csv or .md")
	set.StringVar(&f.format, "format", "", "print or save as `csv|markdown`")
	set.StringVar(&f.link, "link", "", "print a link that opens this in the app; --link=`URL` says where that is")
	set.Lookup("link").NoOptDefVal = "http://" + defaultAddr + "/"
}

// sweepSyntax is NAME, NAME=FROM..TO or NAME=FROM..TO:STEP. The name may be left out, and 4-12 will do for 4..12.
var sweepSyntax = words.Pattern(`^(?:([^=\d-][^=]*?)\s*(?:=\s*|$))?` +
	`(?:(-?\d*)\s*(?:\.\.\.?|to|-)\s*(-?\d*)\s*(?::\s*(\d+))?)?$`)

// readSweeps gives one or two. A later sweep of the same name takes the place of an earlier.
func readSweeps(flags []string) (sweeps []*lab.Sweep, err error) {
	for _, flag := range slices.DeleteFunc(slices.Clone(flags), func(flag string) bool { return flag == "" }) {
		parts := sweepSyntax.FindStringSubmatch(words.Fold(flag))
		if parts == nil {
			return nil, fault.New("The sweep cannot be %q", words.Shorten(flag)).
				Fix("Write NAME, NAME=4..12 or NAME=0..100:5")
		}
		sweeps = append(slices.DeleteFunc(sweeps, func(s *lab.Sweep) bool { return s.Field == parts[1] }),
			&lab.Sweep{Field: parts[1], From: parts[2], To: parts[3], Step: parts[4]})
	}
	if len(sweeps) > 2 {
		return nil, fault.New("That is more than two sweeps").Fix("Give one for curves, or two for a heat map")
	}
	return sweeps, nil
}

func (a *program) withLabFlags(e lab.Experiment, flags labFlags) (_ lab.Experiment, err error) {
	e.Exact = e.Exact || flags.exact
	sweeps, err := readSweeps(flags.sweeps)
	if err != nil {
		return e, err
	}
	if len(sweeps) > 0 {
		e.Sweep, e.Down = sweeps[0], append(sweeps, nil)[1]
	}
	if flags.result != "" {
		e.Result, e.AtLeast, _ = strings.Cut(flags.result, ">=")
		e.Result = strings.TrimSpace(e.Result)
	}
	e.Target = cmp.Or(flags.target, e.Target)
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
	names := form.Names(fields)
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
