package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/books/bigfaq/checkapi"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

type checkFlags struct {
	data, event, since string
	outputs            []string
	units, messages    bool
}

func (a *program) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use: "check PATH...", Short: "Check 8th-edition army lists under The Big FAQ 1",
		Long: "Check army lists: detachments, Command Points, Battle Brothers and its errata, " +
			"and an event's limits.\n" +
			"A PATH is a .rosz or .ros file, a text or HTML export, a folder or a zip of lists, " +
			"or - for a pasted list.\n" +
			"It exits with 1 if a list is illegal, and with 2 if one cannot be read.",
		Example: "perils check my-army.rosz\n" +
			"perils check entries/ --event event.yaml --data catalogues/ -o lists.csv -o report.html",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error { return a.check(cmd.Context(), paths, flags) },
	}
	set := cmd.Flags()
	set.StringVar(&flags.data, "data", "", "a `DIR` of BattleScribe catalogues, to supply the keywords that lists lack")
	set.StringVar(&flags.event, "event", "", "the event's settings `FILE`: limits, switches, corrections and waivers")
	set.StringVar(&flags.since, "since", "", "show what changed since the report saved in this JSON `FILE`")
	set.StringArrayVarP(&flags.outputs, "output", "o", nil,
		"also save a `FILE`: .csv, .html to print, .txt for the messages, or .json")
	set.BoolVar(&flags.units, "units", false, "show each unit's keywords and abilities")
	set.BoolVar(&flags.messages, "messages", false, "print a message for each player in place of the report")
	a.addRulingFlag(cmd, "bigfaq")
	return cmd
}

// reportFormats are what -o saves, by extension.
var reportFormats = map[string]func(*check.Report) ([]byte, error){
	".csv":  func(r *check.Report) ([]byte, error) { return r.CSV(), nil },
	".txt":  func(r *check.Report) ([]byte, error) { return []byte(r.Messages()), nil },
	".json": func(r *check.Report) ([]byte, error) { return json.MarshalIndent(r, "", "  ") },
	".html": func(r *check.Report) ([]byte, error) {
		var page bytes.Buffer
		err := printableReport.Execute(&page, r)
		return page.Bytes(), err
	},
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func (a *program) check(ctx context.Context, paths []string, flags checkFlags) error {
	request, err := a.checkRequest(flags)
	if err != nil {
		return err
	}
	sources, err := a.findLists(paths, slices.Concat(flags.outputs, []string{flags.event, flags.since, flags.data}))
	if err != nil {
		return err
	}
	if err := guardOutputs(flags.outputs, paths); err != nil {
		return err
	}
	progress, finish := a.progress(len(sources))
	report, err := checkapi.CheckSources(ctx, request, sources, progress)
	finish()
	if err != nil {
		return err
	}
	if err := a.show(report, func() { a.drawReport(report, flags) }); err != nil {
		return err
	}
	for _, warning := range report.Warnings {
		a.warn.line(paint(caution, warning))
	}
	for _, path := range flags.outputs {
		data, err := reportFormats[extension(path)](report)
		if err == nil {
			err = a.save(path, data)
		}
		if err != nil {
			return err
		}
	}
	switch {
	case report.Count(check.Unreadable) > 0:
		return exitStatus(exitRefused)
	case report.Count(check.Illegal) > 0:
		return exitStatus(exitIllegal)
	}
	return nil
}

func guardOutputs(outputs, lists []string) error {
	for _, path := range outputs {
		if reportFormats[extension(path)] == nil {
			return fault.New("A report cannot be saved in this format").In(path).
				Fix("End the name with .csv, .html, .txt or .json")
		}
		if isAmong(path, lists) {
			return fault.New("The report would be saved over a list").In(path).Fix("Give it another name")
		}
	}
	return nil
}

func (a *program) checkRequest(flags checkFlags) (request checkapi.Request, err error) {
	set, err := a.switches()
	if err != nil {
		return request, err
	}
	var settings *textfile.File
	if flags.event != "" {
		file, err := a.open(flags.event)
		if err != nil {
			return request, err
		}
		settings = &file
	}
	if request.Event, err = checkapi.ReadEvent(settings, set); err != nil {
		return request, err
	}
	if request.Earlier, err = a.earlierLists(flags.since); err != nil {
		return request, err
	}
	if flags.data != "" {
		request.Data, err = findCatalogues(flags.data)
	}
	return request, err
}

func (a *program) earlierLists(path string) ([]check.List, error) {
	if path == "" {
		return nil, nil
	}
	file, err := a.open(path)
	if err != nil {
		return nil, err
	}
	var earlier check.Report
	if text, err := file.Text(); err != nil || json.Unmarshal([]byte(text), &earlier) != nil || earlier.Lists == nil {
		return nil, fault.New("This is not a saved report").In(file.Name).Fix("Save one with -o report.json")
	}
	return earlier.Lists, nil
}

// progress draws a bar for a batch, on a terminal only.
func (a *program) progress(total int) (step, finish func()) {
	if _, isFile := a.stderr.(*os.File); !isFile || a.warn.width == 0 || total < 2 {
		return nil, func() {}
	}
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(a.stderr),
		progressbar.OptionSetDescription("Checking"),
		progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to stop.
	return func() { _ = bar.Add(1) }, func() { _ = bar.Finish() }
}
