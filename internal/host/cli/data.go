package cli

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// This file lets a folder of catalogues fill a form's field, which takes one file.

const (
	dataName  = "data"
	dataGives = "BattleScribe catalogues, for the profiles and rules that a text export lacks"
	dataHelp  = "A folder or a zip of " + dataGives
)

func isData(field form.Field) bool { return field.Name == dataName && field.Kind == form.FileKind }

// dataFor reads a folder of catalogues. With none, it reads those beside a file, where BattleScribe keeps them.
func (a *program) dataFor(path, folder string) ([]textfile.File, error) {
	if folder != "" {
		return a.findCatalogues(folder)
	}
	if _, err := os.Stat(path); err != nil {
		return nil, nil //nolint:nilerr // What is pasted, or in the library, has no folder.
	}
	entries, _ := os.ReadDir(filepath.Dir(path)) // The operation names whatever is missing.
	var sources []check.Source
	for _, entry := range entries {
		isData := slices.Contains([]string{".gst", ".gstz", ".cat", ".catz"}, extension(entry.Name()))
		if isData && !textfile.IsClutter(entry.Name()) {
			sources = append(sources, filesIn(filepath.Join(filepath.Dir(path), entry.Name()))...)
		}
	}
	files, err := check.Catalogues(sources)
	// A damaged neighbour that nobody asked for stops nothing.
	return slices.DeleteFunc(files, func(file textfile.File) bool {
		_, err := battlescribe.ParseHeader(file.Name, file.Data)
		return err != nil
	}), err
}

// addData gives the catalogues of "perils play --data" to whichever rulebook's game is being started.
func (a *program) addData(id string, input *form.Input) error {
	book, err := shelf.Find(id)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(book.Game.Offer().Setup, isData) {
		return fault.New("A game of %s takes no catalogues", book.Name).Fix("Leave out --data")
	}
	return a.attachData(input, a.data)
}

func (a *program) attachData(input *form.Input, path string) error {
	files, err := a.findCatalogues(path)
	if err != nil {
		return err
	}
	file := files[0]
	if len(files) > 1 {
		if file, err = archive(path, files); err != nil {
			return err
		}
	}
	if input.Files == nil {
		input.Files = map[string]textfile.File{}
	}
	input.Files[dataName] = file
	delete(input.Values, dataName)
	return nil
}

// archive packs the files that were found under a path, so that a mistake in one still names it as it is on disk.
func archive(path string, files []textfile.File) (textfile.File, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, file := range files {
		name, err := filepath.Rel(path, file.Name)
		if err != nil {
			return textfile.File{}, err
		}
		member, err := writer.CreateHeader(&zip.FileHeader{Name: filepath.ToSlash(name), Method: zip.Store})
		if err == nil {
			_, err = member.Write(file.Data)
		}
		if err != nil {
			return textfile.File{}, err
		}
	}
	err := writer.Close()
	return textfile.File{Name: filepath.Clean(path), Data: packed.Bytes()}, err
}
