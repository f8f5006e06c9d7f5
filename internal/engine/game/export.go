package game

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

const (
	exportFormat = "perils-game"
	// These bound the memory that reading takes. A long game has about a thousand entries.
	maxExportEntries = 100_000
	maxExportValues  = 1_000_000
)

// Export is a whole game as one file.
type Export struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Setup   Setup   `json:"setup"`
	Entries []Entry `json:"entries"`
}

// Export gathers the game for saving.
func (g *Game) Export() (Export, error) {
	log, err := g.Log()
	version := plainFormat
	if slices.ContainsFunc(log, func(e Entry) bool { return e.Closes != nil && e.Closes.Upgrade > 0 }) {
		version = FormatVersion
	}
	return Export{exportFormat, version, g.Setup, append([]Entry{}, log...)}, err
}

var validID = words.Pattern(`^[A-Za-z0-9-]{1,40}$`)

// ReadExport reads a saved game, and checks that its log holds together.
func ReadExport(file textfile.File) (Export, error) {
	export, err := ParseExport(file)
	if err == nil {
		_, err = export.Record()
	}
	return export, fault.Locate(err, file.Name, 0)
}

// ParseExport reads a saved game, and checks only that each entry follows the last.
// It is for a host that has most of the log already, and will check the rest as it adopts it.
func ParseExport(file textfile.File) (Export, error) {
	text, err := file.Text()
	if err != nil {
		return Export{}, err
	}
	if strings.Count(text, "{")+strings.Count(text, ",") > maxExportValues {
		return Export{}, exportTooLarge(file.Name)
	}
	// The version is read first, as a newer file may not fit this one's types.
	// Empty structs take no memory, so a huge log is counted before it is read.
	var header struct {
		Format  string     `json:"format"`
		Version int        `json:"version"`
		Entries []struct{} `json:"entries"`
	}
	if err := json.Unmarshal([]byte(text), &header); header.Format != exportFormat {
		return Export{}, fault.New("This is not a saved game, or it is cut short").In(file.Name).
			Fix("Use a file that perils exported").Because(err)
	}
	if header.Version > FormatVersion {
		return Export{}, newer().In(file.Name)
	}
	if len(header.Entries) > maxExportEntries {
		return Export{}, exportTooLarge(file.Name)
	}
	var export Export
	if err := json.Unmarshal([]byte(text), &export); err != nil {
		return Export{}, damaged(err).In(file.Name)
	}
	return export, fault.Locate(export.checkChain(), file.Name, 0)
}

func (e Export) checkChain() error {
	if !validID.MatchString(e.Setup.ID) || e.Setup.Version < 1 || len(e.Setup.State) == 0 {
		return damaged(nil)
	}
	return checkLinks(e.Setup.ID, e.Setup.ID, 0, e.Entries)
}

// checkLinks checks that entries, the first at a position, follow on from a head with ids of their own.
func checkLinks(game, head string, position int, entries []Entry) error {
	seen := map[string]bool{game: true}
	for i, entry := range entries {
		if seen[head] = true; entry.Parent != head || seen[entry.ID] || !validID.MatchString(entry.ID) {
			return damagedAt(position+i, nil)
		}
		head = entry.ID
	}
	return nil
}

// damagedAt is the error for an entry of a saved game that cannot follow those before it.
func damagedAt(position int, cause error) error {
	return fault.New("The game's log is damaged at entry %d", position+1).
		Fix("Export it again, and do not edit the file").Because(cause)
}

func exportTooLarge(name string) error {
	return fault.TooLarge.New("The saved game holds more than the limit of %d entries or %d values",
		maxExportEntries, maxExportValues).In(name).
		Fix("Use a file that perils exported")
}

// Record folds the entries into the game as it stands. No rule is run.
func (e Export) Record() (Record, error) {
	snapshot := e.Setup.first()
	if err := cmp.Or(e.checkChain(), checkWork(snapshot, e.Entries)); err != nil {
		return Record{}, err
	}
	for position, entry := range e.Entries {
		if err := snapshot.apply(entry, InMemory(e.Entries[:position])); err != nil {
			return Record{}, damagedAt(position, err)
		}
	}
	return Record{e.Setup, snapshot}, nil
}

// Exported reads the state in which an exported game of these rules was left. The title names their rulebook.
func (r *Rules[S]) Exported(file textfile.File, rulebook, title string) (*S, error) {
	export, err := ReadExport(file)
	if err != nil {
		return nil, err
	}
	record, err := export.Record()
	if err == nil && record.Setup.Rulebook != rulebook {
		err = fault.New("This is not a game of %s", title).In(file.Name).
			Fix("Export the game that you want from its menu")
	}
	if err != nil {
		return nil, err
	}
	return r.Read(Stored{State: record.Snapshot.State})
}

// IsExport reports whether a file says that it is a saved game, whole or not.
func IsExport(file textfile.File) bool {
	text, _ := file.Text()
	return strings.Contains(text[:min(len(text), 200)], `"`+exportFormat+`"`)
}
