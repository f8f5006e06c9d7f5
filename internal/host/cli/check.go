package cli

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"html/template"
	"io/fs"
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
	data, event, since, entrants string
	outputs                      []string
	units, messages              bool
}

func (a *program) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use: "check PATH...", Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error { return a.check(paths, flags) },
	}
	set := cmd.Flags()
	set.StringVar(&flags.data, "data", "", "a `DIR` of BattleScribe catalogues, for keywords, wargear and prices")
	set.StringVar(&flags.event, "event", "", "the event's settings `FILE`: limits, switches, corrections and waivers")
	set.StringVar(&flags.entrants, "entrants", "", "a `FILE` of players' names, to see who has sent no list")
	set.StringVar(&flags.since, "since", "", "show what changed since the report saved in this JSON `FILE`")
	set.StringArrayVarP(&flags.outputs, "output", "o", nil,
		"also save a `FILE`: .csv, .html to print, .txt for the messages, or .json")
	set.BoolVar(&flags.units, "units", false, "show each unit's keywords and abilities")
	set.BoolVar(&flags.messages, "messages", false, "print a message for each player in place of the report")
	a.addRulingFlag(cmd, "bigfaq")
	return cmd
}

//go:embed check_report.html
var reportPage string

// reportFormats are what -o saves, by extension.
var reportFormats = map[string]func(*check.Report) ([]byte, error){
	".csv":  func(r *check.Report) ([]byte, error) { return r.CSV(), nil },
	".txt":  func(r *check.Report) ([]byte, error) { return []byte(r.Messages()), nil },
	".json": func(r *check.Report) ([]byte, error) { return json.MarshalIndent(r, "", "  ") },
	".html": func(r *check.Report) ([]byte, error) {
		var page bytes.Buffer
		err := template.Must(template.New("report").Parse(reportPage)).Execute(&page, r)
		return page.Bytes(), err
	},
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func (a *program) check(paths []string, flags checkFlags) error {
	request, err := a.checkRequest(flags)
	if err != nil {
		return err
	}
	notLists := slices.Concat(flags.outputs, []string{flags.event, flags.since, flags.data, flags.entrants})
	sources, err := a.findLists(paths, notLists)
	if err != nil {
		return err
	}
	if err := guardOutputs(flags.outputs, paths); err != nil {
		return err
	}
	progress, finish := a.progress(len(sources))
	report, err := checkapi.CheckSources(a.ctx, request, sources, progress)
	finish()
	if err != nil {
		return err
	}
	if err := a.show(report, func() { a.drawReport(report, flags) }); err != nil {
		return err
	}
	a.warn.each(0, caution, report.Warnings...)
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
	if err := a.addEntrants(&request.Event, flags.entrants); err != nil {
		return request, err
	}
	if request.Earlier, err = a.earlierLists(flags.since); err != nil {
		return request, err
	}
	if flags.data != "" {
		request.Data, err = a.findCatalogues(flags.data)
	}
	return request, err
}

// addEntrants puts a file's names in the place of any in the settings.
func (a *program) addEntrants(event *check.Event, path string) error {
	if path == "" {
		return nil
	}
	file, err := a.open(path)
	if err != nil {
		return err
	}
	names, notes, err := check.ReadEntrants(file)
	event.Entrants = names
	a.warn.each(0, caution, notes...)
	return err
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

// findLists gives every file under some paths. In a folder, it leaves out the files and folders that the flags name.
func (a *program) findLists(paths, notLists []string) ([]check.Source, error) {
	var sources []check.Source
	for _, path := range paths {
		if path != "-" {
			sources = append(sources, a.filesUnder(path, notLists)...)
			continue
		}
		file, err := a.open(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, check.Unzip(file)...)
	}
	if len(sources) == 0 {
		return nil, fault.New("There are no lists in %s", strings.Join(paths, ", ")).
			Fix("Name a list, or a folder that holds some")
	}
	return sources, nil
}

// filesUnder gives a file, or those in a folder or an archive. One that cannot be opened is kept, to be reported.
func (a *program) filesUnder(root string, skip []string) []check.Source {
	if file, kept := a.fromLibrary(root); kept {
		return check.Unzip(file)
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return filesIn(root)
	}
	var sources []check.Source
	// The separator makes the walk follow a root that is a link. Each error becomes a source, so the walk returns none.
	top := filepath.Clean(root) + string(filepath.Separator)
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		unwanted := path != top &&
			(strings.HasPrefix(entry.Name(), ".") || textfile.IsClutter(filepath.ToSlash(path)) || isAmong(path, skip))
		switch {
		case unwanted && entry.IsDir():
			return filepath.SkipDir
		case !unwanted && (err != nil || entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink):
			sources = append(sources, filesIn(path)...)
		}
		return nil
	})
	return sources
}

// filesIn gives a file, or those in an archive, each with the time at which it was saved.
func filesIn(path string) []check.Source {
	sources := unopened(path)
	if info, err := os.Stat(path); err == nil && len(sources) == 1 {
		sources[0].Sent = info.ModTime()
	}
	return sources
}

// unopened looks inside a file only if it may be an archive of several. A .rosz holds one, so it is read later.
func unopened(path string) []check.Source {
	later := []check.Source{{Name: path, Open: func() (textfile.File, error) { return textfile.Open(path) }}}
	if slices.Contains([]string{".ros", ".rosz", ".cat", ".catz"}, extension(path)) {
		return later
	}
	file, err := textfile.Open(path)
	if err != nil {
		return later
	}
	// A pipe can be read only once.
	if info, err := os.Stat(path); file.IsZip() || err != nil || !info.Mode().IsRegular() {
		file.Name = path
		return check.Unzip(file)
	}
	return later
}

func isAmong(path string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool {
		if filepath.Base(other) != filepath.Base(path) {
			return false
		}
		a, errA := os.Stat(path)
		b, errB := os.Stat(other)
		return errA == nil && errB == nil && os.SameFile(a, b)
	})
}

// findCatalogues reads the catalogues and game systems in a folder or an archive, and passes over its other files.
func (a *program) findCatalogues(path string) ([]textfile.File, error) {
	files, err := check.Catalogues(a.filesUnder(path, nil))
	if err == nil && files == nil {
		return nil, fault.New("There are no BattleScribe catalogues here").In(path).
			Fix("Name the folder that holds the .cat and .gst files")
	}
	return files, err
}
