// Package catalogues finds, among a user's BattleScribe files, those that a roster or a catalogue draws on.
package catalogues

import (
	"crypto/sha256"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

type reading struct {
	sum   [sha256.Size]byte
	whole bool
}

// recent keeps what was read for the last request, as a page sends the same files with every pick.
var recent struct {
	sync.Mutex
	documents map[reading]*battlescribe.Document
}

// reader reads each file at most once.
type reader struct {
	before, now map[reading]*battlescribe.Document
}

func (r reader) read(file textfile.File, whole bool) (document *battlescribe.Document, err error) {
	key, parse := reading{sha256.Sum256(file.Data), whole}, battlescribe.ParseHeader
	if whole {
		parse = battlescribe.Parse
	}
	if document = r.before[key]; document == nil {
		document, err = parse(file.Name, file.Data)
	}
	r.now[key] = document
	return document, err
}

// Open reads a roster or a catalogue, and gives a library of what it needs of some data. A catalogue is in its library,
// in the place of any other revision. The documents are shared, and must not be changed.
func Open(file textfile.File, data []textfile.File) (*battlescribe.Document, *battlescribe.Library, error) {
	recent.Lock()
	r := reader{recent.documents, map[reading]*battlescribe.Document{}}
	recent.Unlock()
	document, err := r.read(file, true)
	if err != nil {
		return nil, nil, err
	}
	found, err := r.needed(document, data)
	if err != nil {
		return nil, nil, err
	}
	recent.Lock()
	recent.documents = r.now
	recent.Unlock()
	return document, battlescribe.NewLibrary(found...), nil
}

func (r reader) needed(document *battlescribe.Document, data []textfile.File) ([]*battlescribe.Document, error) {
	headers, wanted := make([]*battlescribe.Document, len(data)), document.Needs()
	for i, file := range data {
		var err error
		if headers[i], err = r.read(file, false); err != nil {
			return nil, err
		}
		if headers[i].Kind == battlescribe.Roster {
			return nil, fault.New("This is an army list, where a catalogue is needed").In(file.Name).
				Fix("Use BattleScribe's .cat and .gst files")
		}
	}
	for force := range document.Selections() {
		wanted = append(wanted, standIns(force, headers)...)
	}
	var found []*battlescribe.Document
	if document.Kind != battlescribe.Roster {
		found = append(found, document)
	}
	for ; len(wanted) > 0; wanted = wanted[1:] {
		isIt := func(d *battlescribe.Document) bool { return d.ID == wanted[0] }
		if i := slices.IndexFunc(headers, isIt); i >= 0 && !slices.ContainsFunc(found, isIt) {
			whole, err := r.read(data[i], true)
			if err != nil {
				return nil, err
			}
			found, wanted = append(found, whole), append(wanted, whole.Needs()...)
		}
	}
	return found, nil
}

// standIns are the catalogues of a force's name, for one whose id is not there, as an export's never is.
func standIns(force *battlescribe.Force, headers []*battlescribe.Document) (ids []string) {
	for _, header := range headers {
		if header.ID == force.CatalogueID {
			return nil
		}
		if words.Same(header.Name, force.CatalogueName) {
			ids = append(ids, header.ID)
		}
	}
	return ids
}

// Unpack gives the catalogues and game systems in an archive of several, or else the file itself.
func Unpack(file textfile.File) (files []textfile.File, err error) {
	if !file.IsZip() {
		return []textfile.File{file}, nil
	}
	members, err := file.Members()
	for _, member := range members {
		if slices.Contains([]string{".cat", ".catz", ".gst", ".gstz"}, strings.ToLower(path.Ext(member.Name))) {
			unpacked, err := member.Unpack()
			if err != nil {
				return nil, err
			}
			files = append(files, unpacked)
		}
	}
	return files, err
}
