package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	bigfaq "github.com/perils-referee/perils/examples/bigfaq"
	ichron "github.com/perils-referee/perils/examples/ichron"
	phenomena "github.com/perils-referee/perils/examples/phenomena"
	psykers "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func shelved(t *testing.T, c *access.Caller) (names []string) {
	for _, item := range must(library.List(t.Context(), c, operation.None{})).Items {
		names = append(names, item.Name)
	}
	return names
}

func TestTheLibraryTellsEachKindOfFile(t *testing.T) {
	c := app.New(store.InMemory())
	for want, data := range map[string][]byte{
		"army [bigfaq]": bigfaq.Sorcerers().Data, "army [ichron]": ichron.Warband, "table [ichron]": ichron.WeekSeven,
		"codex [psykers]": psykers.Codex, "table [psykers]": psykers.Perils, "deck [phenomena]": phenomena.Deck().Data,
	} {
		item, err := library.Keep(t.Context(), c, library.Keeping{File: textfile.File{Name: "mine", Data: data}})
		equal(t, "what it is", fmt.Sprint(item.Kind, " ", item.Rulebooks), want)
		equal(t, "the error", err, nil)
		equal(t, "its file", must(library.Open(t.Context(), c, library.Which{Item: item.Name})).Data, data)
	}
	_, err := library.Keep(t.Context(), c, library.Keeping{File: textfile.File{Name: "note.txt", Data: []byte("milk")}})
	if err == nil || !strings.Contains(err.Error(), "note.txt") {
		t.Errorf("a shopping list gives %v", err)
	}
}

func TestEachDeviceHasItsOwnLibraryOfDistinctNames(t *testing.T) {
	v, ctx := newVenue(t), t.Context()
	keep := func(file textfile.File) library.Item {
		return must(library.Keep(ctx, v.as("one"), library.Keeping{File: file, Name: "Mine"}))
	}
	first, second := keep(bigfaq.Sorcerers()), keep(bigfaq.Wardens())
	equal(t, "the second name", second.Name, "Mine 2")
	equal(t, "the same file again", keep(bigfaq.Sorcerers()).ID, first.ID)
	equal(t, "another device's", shelved(t, v.as("two")), nil)
	if _, err := library.Open(ctx, v.as("two"), library.Which{Item: first.ID}); err == nil {
		t.Error("another device opens it")
	}

	rename := library.Renaming{Which: library.Which{Item: second.ID}, Name: "mine"}
	if _, err := library.Rename(ctx, v.as("one"), rename); err == nil {
		t.Error("two things have one name")
	}
	must(library.Delete(ctx, v.as("one"), library.Which{Item: "Mine"}))
	must(library.Rename(ctx, v.as("one"), rename))
	equal(t, "what is left", shelved(t, v.as("one")), []string{"mine"})
}

// The fixture also has an item from a later version.
func TestVersion1OfTheLibraryOpens(t *testing.T) {
	c, ctx := app.New(store.InMemory()), t.Context()
	var topics map[string]store.Notes
	equal(t, "reading", json.Unmarshal(must(os.ReadFile("testdata/library-v1.json")), &topics), nil)
	for topic, notes := range topics {
		equal(t, "storing", c.Store.SetNotes(ctx, c.OwnTopic(topic), notes), nil)
	}
	equal(t, "the names", shelved(t, c), []string{"Week 7", "From the future"})
	equal(t, "the file", must(library.Open(ctx, c, library.Which{Item: "week 7"})),
		textfile.File{Name: "week.yaml", Data: []byte("name: Week 7\n")})
	_, err := library.Rename(ctx, c, library.Renaming{Which: library.Which{Item: "From the future"}, Name: "Now"})
	if err == nil || !strings.Contains(err.Error(), "newer perils") {
		t.Errorf("renaming a newer item gives %v", err)
	}
}
