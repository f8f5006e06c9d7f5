// Package checkapi is the list checker's operations.
package checkapi

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/books/bigfaq"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Operations are listed on the shelf.
var Operations = []operation.Operation{
	operation.Cancellable("check", "Check 8th-edition army lists under The Big FAQ 1", Check),
	operation.Function("check-sort", "Unpack archives, and tell lists from catalogues and event settings", Sort),
	operation.Function("check-summary", "Sum up checked lists, with their CSV, messages and settings", Summarise),
}

// maxUnpacked bounds what the archives in one request may unpack to.
const maxUnpacked = 128 << 20

// Request is some army lists, and what to check them against.
type Request struct {
	// Lists may be zip archives of lists.
	Lists []textfile.File `json:"lists"`
	// Data are BattleScribe catalogues, which supply the keywords that a list lacks, and which it is held to.
	Data  []textfile.File `json:"data,omitempty"`
	Event check.Event     `json:"event,omitzero" required:"false"`
	// Earlier are results to compare with, so that a list sent again shows what changed.
	Earlier []check.List `json:"earlier,omitempty"`
}

func Check(ctx context.Context, in Request) (*check.Report, error) {
	sources, err := unzipAll(in.Lists)
	if err != nil {
		return nil, err
	}
	return CheckSources(ctx, in, sources, nil)
}

// CheckSources is Check for lists that are read from disk as they are needed. It calls any progress after each.
func CheckSources(ctx context.Context, in Request, sources []check.Source, progress func()) (*check.Report, error) {
	if err := in.Event.Settle(bigfaq.Book.Rulings); err != nil {
		return nil, err
	}
	library, err := check.Library(in.Data)
	if err != nil {
		return nil, err
	}
	report, err := check.New(library, in.Event).All(ctx, sources, progress)
	if err == nil {
		report.Compare(in.Earlier)
	}
	return report, err
}

// ReadEvent reads an event's settings, if there is a file, and lays some switches over them.
func ReadEvent(file *textfile.File, set rulebook.Rulings) (event check.Event, err error) {
	if file != nil {
		if event, err = check.ReadEvent(*file, bigfaq.Book.Rulings); err != nil {
			return event, err
		}
	}
	rulings := rulebook.Rulings{}
	maps.Copy(rulings, event.Rulings)
	for name, value := range set {
		settled, err := rulebook.Settle(bigfaq.Book.Rulings, rulebook.Rulings{name: value})
		if err != nil {
			return event, err
		}
		for known, value := range settled {
			if words.Key(known) == words.Key(name) {
				rulings[known] = value
			}
		}
	}
	event.Rulings = rulings
	return event, nil
}

func unzipAll(files []textfile.File) ([]check.Source, error) {
	var sources []check.Source
	var size uint64
	for _, file := range files {
		for _, source := range check.Unzip(file) {
			if size += min(source.Size, textfile.MaxSize); size > maxUnpacked {
				return nil, fault.TooLarge.New("The files unpack to more than the limit of %d MB", maxUnpacked>>20).
					In(file.Name).Fix("Check fewer at a time")
			}
			sources = append(sources, source)
		}
	}
	return sources, nil
}

// Dropped is whatever an organiser has dropped on the page. With Example, it is a small event of our own.
type Dropped struct {
	Files   []textfile.File `json:"files,omitempty"`
	Example bool            `json:"example,omitempty"`
}

type Sorted struct {
	// Lists from an archive come in the order in which they were saved.
	Lists []textfile.File `json:"lists"`
	Data  []textfile.File `json:"data"`
	Event *check.Event    `json:"event,omitempty"`
	// Problems name the catalogues, settings and members of archives that could not be read.
	Problems []string `json:"problems,omitempty"`
}

// Sort unpacks archives, and tells lists from catalogues and event settings.
func Sort(in Dropped) (Sorted, error) {
	if in.Example {
		in.Files = append(in.Files, examples.Entries()...)
	}
	sorted := Sorted{Lists: []textfile.File{}, Data: []textfile.File{}}
	// A dropped folder brings the files that its system hides.
	sources, err := unzipAll(slices.DeleteFunc(in.Files, func(file textfile.File) bool {
		return textfile.IsClutter(file.Name) || strings.HasPrefix(path.Base(file.Name), ".")
	}))
	slices.SortStableFunc(sources, func(a, b check.Source) int { return a.Sent.Compare(b.Sent) })
	for _, source := range sources {
		if err := sorted.add(source); err != nil {
			sorted.Problems = append(sorted.Problems, err.Error())
		}
	}
	return sorted, err
}

func (s *Sorted) add(source check.Source) error {
	file, err := source.Open()
	if err != nil {
		return fmt.Errorf("%s was left out. %w", source.Name, err)
	}
	file.Name = source.Name
	switch check.KindOf(file) {
	case check.EventKind:
		event, err := check.ReadEvent(file, bigfaq.Book.Rulings)
		if err != nil {
			return err
		}
		s.Event = &event
	case check.DataKind:
		if _, err := battlescribe.Parse(file.Name, file.Data); err != nil {
			return err
		}
		s.Data = append(s.Data, file)
	default:
		s.Lists = append(s.Lists, file)
	}
	return nil
}

// Checked is lists that have been checked, perhaps a few at a time, in the order in which they were sent.
type Checked struct {
	Lists []check.List `json:"lists"`
	Event check.Event  `json:"event,omitzero" required:"false"`
}

// Summary is an event's results as a whole, and the files to keep.
type Summary struct {
	// Order names the files that count, the worst first.
	Order []string `json:"order"`
	// Lists are those given, each with what it replaces or is replaced by.
	Lists []check.List `json:"lists"`
	// Missing are the entrants who have sent no list.
	Missing    []string      `json:"missing,omitempty"`
	Summary    string        `json:"summary"`
	NotChecked string        `json:"not_checked"`
	Warnings   []string      `json:"warnings,omitempty"`
	CSV        textfile.File `json:"csv"`
	Messages   textfile.File `json:"messages"`
	Settings   textfile.File `json:"settings"`
}

func Summarise(in Checked) (Summary, error) {
	if err := in.Event.Settle(bigfaq.Book.Rulings); err != nil {
		return Summary{}, err
	}
	settings, err := in.Event.Write()
	report := check.New(nil, in.Event).Report(in.Lists)
	summary := Summary{
		Order: []string{}, Summary: report.Summary(), NotChecked: report.NotChecked, Warnings: report.Warnings,
		Lists: report.Lists, Missing: report.Missing,
		CSV:      textfile.File{Name: "lists.csv", Data: report.CSV()},
		Messages: textfile.File{Name: "messages.txt", Data: []byte(report.Messages())},
		Settings: textfile.File{Name: "event.yaml", Data: settings},
	}
	for _, list := range report.WorstFirst() {
		summary.Order = append(summary.Order, list.File)
	}
	return summary, err
}
