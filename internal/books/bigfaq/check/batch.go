package check

import (
	"context"
	"path"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Source is a file that is opened only when its turn comes, so that a thousand lists need no more memory than a few.
type Source struct {
	Name string
	// Size is what it unzips to in bytes, where that is known.
	Size uint64
	Open func() (textfile.File, error)
	// Sent is when it was saved, where that is known. Of a player's lists, the latest counts.
	Sent time.Time
}

// Loaded is the Source of a file that is already in memory.
func Loaded(file textfile.File) Source {
	open := func() (textfile.File, error) { return file, nil }
	return Source{Name: file.Name, Size: uint64(len(file.Data)), Open: open}
}

// Unzip gives the files in an archive of several, each named under the archive.
// Any other file, a .rosz included, stands for itself.
func Unzip(file textfile.File) []Source {
	if !file.IsZip() {
		return []Source{Loaded(file)}
	}
	members, err := file.Members()
	if err != nil || len(members) < 2 || file.OfficeKind() != "" {
		return []Source{Loaded(file)}
	}
	sizes, err := textfile.UnpackedSizes(members)
	if err != nil {
		return []Source{{Name: file.Name, Open: func() (textfile.File, error) { return textfile.File{}, err }}}
	}
	sources := make([]Source, len(members))
	for i, member := range members {
		name := file.Name + "/" + strings.TrimPrefix(member.Name, "/")
		sources[i] = Source{name, sizes[i], member.Unpack, member.Modified()}
	}
	return sources
}

// All checks lists on every core. It calls progress, if given, after each. It stops early only if the context ends.
func (c *Checker) All(ctx context.Context, sources []Source, progress func()) (*Report, error) {
	lists := make([]List, len(sources))
	InParallel(ctx, len(sources), func(n int) {
		lists[n] = c.source(sources[n])
		lists[n].sent = sources[n].Sent
		if progress != nil {
			progress()
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return c.Report(lists), nil
}

// InParallel does some numbered jobs on every core, and starts no more once the context ends.
func InParallel(ctx context.Context, jobs int, do func(n int)) {
	turns := make(chan int)
	var workers sync.WaitGroup
	work := func() {
		for n := range turns {
			do(n)
		}
	}
	for range min(jobs, runtime.GOMAXPROCS(0), runtime.NumCPU()) {
		workers.Go(func() { operation.Politely(ctx, work) })
	}
	for n := 0; n < jobs && ctx.Err() == nil; n++ {
		turns <- n
	}
	close(turns)
	workers.Wait()
}

func (c *Checker) source(source Source) (list List) {
	// No one file may stop the others, or take a server down with it.
	defer func() {
		if bug := recover(); bug != nil {
			err := fault.Internal.New("perils has a fault that this file brings out (%v)", bug).Fix("Please report it")
			list = c.unreadable(source.Name, err)
		}
	}()
	file, err := source.Open()
	if err != nil {
		return c.unreadable(source.Name, err)
	}
	file.Name = source.Name
	return c.File(file)
}

// Report gathers lists that have been checked. Those with no time of their own were sent in the order given.
func (c *Checker) Report(lists []List) *Report {
	report := &Report{
		Event: c.event.Name, Rulebook: Title, NotChecked: notChecked(lists...), Lists: lists,
		Rulings: map[string]string{battleBrothersRuling.Name: battleBrothersRuling.In(c.event.Rulings)},
	}
	report.supersede()
	report.Warnings = c.event.idle(report.Current())
	report.callRoll(c.event.Entrants)
	return report
}

// Kind is the part that a file plays in a check.
type Kind string

// The kinds of file. Anything that is not data or settings is taken for a list, so that it gets a row.
const (
	ListKind  Kind = "list"
	DataKind  Kind = "data"
	EventKind Kind = "event"
)

var (
	dataRoot    = words.Pattern(`<(?:catalogue|gameSystem)\s|^\s*\{\s*"(?:catalogue|gameSystem)"`)
	eventHeader = words.Pattern(`(?im)^format: *["']?perils-event`)
)

// KindOf tells catalogues and event settings from lists, when they are all dropped in together.
func KindOf(file textfile.File) Kind {
	if file.IsZip() {
		members, err := file.Members()
		if err != nil || len(members) != 1 {
			return ListKind
		}
		if file, err = members[0].Unpack(); err != nil {
			return ListKind
		}
	}
	file.Data = file.Data[:min(len(file.Data), 2048)]
	start, _ := file.Text()
	switch extension := strings.ToLower(path.Ext(file.Name)); {
	case dataRoot.MatchString(start):
		return DataKind
	case eventHeader.MatchString(start), extension == ".yaml", extension == ".yml":
		return EventKind
	}
	return ListKind
}
