package check

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// libraryCache keeps the catalogues last read, since a page sends the same ones with each few lists.
type libraryCache struct {
	sync.Mutex
	sum     [sha256.Size]byte
	library *battlescribe.Library
}

var lastLibrary libraryCache

// Library reads catalogues and game systems. It is nil if there are none.
func Library(files []textfile.File) (*battlescribe.Library, error) { return lastLibrary.read(files) }

func (c *libraryCache) read(files []textfile.File) (*battlescribe.Library, error) {
	if len(files) == 0 {
		return nil, nil
	}
	hash := sha256.New()
	for _, file := range files {
		fmt.Fprintf(hash, "%d:%s", len(file.Data), file.Data)
	}
	sum := [sha256.Size]byte(hash.Sum(nil))
	c.Lock()
	defer c.Unlock()
	if c.library == nil || c.sum != sum {
		library, err := readLibrary(files)
		if err != nil {
			return nil, err
		}
		c.sum, c.library = sum, library
	}
	return c.library, nil
}

func readLibrary(files []textfile.File) (*battlescribe.Library, error) {
	documents, problems := make([]*battlescribe.Document, len(files)), make([]error, len(files))
	InParallel(context.Background(), len(files), func(n int) {
		documents[n], problems[n] = battlescribe.Parse(files[n].Name, files[n].Data)
		if problems[n] == nil && documents[n].Kind == battlescribe.Roster {
			problems[n] = fault.New("This is an army list, where a catalogue is needed").
				In(files[n].Name).Fix("Use BattleScribe's .cat and .gst files")
		}
	})
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return battlescribe.NewLibrary(documents...), nil
}

// Catalogues opens the catalogues and game systems among some files, and passes over the rest.
func Catalogues(sources []Source) (files []textfile.File, err error) {
	for _, source := range sources {
		file, err := source.Open()
		if err != nil {
			return nil, err
		}
		file.Name = source.Name
		// A damaged one is kept, so that it is reported.
		zipped := slices.Contains([]string{".catz", ".gstz"}, strings.ToLower(path.Ext(file.Name)))
		if zipped || KindOf(file) == DataKind {
			files = append(files, file)
		}
	}
	return files, nil
}
