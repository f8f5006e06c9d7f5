package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/books/bigfaq/checkapi"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// readers gives a file to each operation and each set-up field that takes one.
func readers(t *testing.T, file textfile.File) []error {
	s := app.New(store.InMemory())
	_, notEvent := checkapi.ReadEvent(&file, nil)
	_, notGame := sync.Import(t.Context(), s, sync.ImportRequest{File: file})
	_, notFantasy := convertapi.Read(convertapi.FantasyFile{File: file})
	refusals := []error{notEvent, notGame, notFantasy}
	for _, book := range shelf.Books {
		for _, field := range book.Game.Offer().Setup {
			if field.Kind == form.FileKind {
				input := form.Input{Files: map[string]textfile.File{field.Name: file}}
				_, err := play.New(t.Context(), s, play.NewGame{Setup: play.Setup{Rulebook: book.ID, Input: input}})
				refusals = append(refusals, err)
			}
		}
	}
	return refusals
}

func FuzzEveryReader(f *testing.F) {
	for _, pattern := range []string{"../../examples/*/*.yaml", "../../examples/*/*.csv", "../../examples/*/entries/*",
		"../books/phenomena/testdata/v1/game.json"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, err := range readers(t, textfile.File{Name: "a", Data: data}) {
			if err != nil && fault.KindOf(err) == fault.Internal {
				t.Fatalf("an error that is no help to a user: %v", err)
			}
		}
	})
}
