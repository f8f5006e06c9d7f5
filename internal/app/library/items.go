package library

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file keeps a person's armies, catalogues, tables, codexes and decks. They are notes, so every store holds them,
// and so does every backup.

const (
	// itemVersion numbers the format of an Item. Its file is kept as it was given, and has its own.
	itemVersion = 1
	// indexTopic has every Item by its id, and each file has a topic of its own, so that a list reads no file.
	indexTopic = "library"
	fileKey    = "file"

	mostItems = 500
	// mostForGuests bounds the bytes that a stranger can leave on a shared server.
	mostForGuests = 64 << 20
	longestName   = 120
)

// Item is one thing in a library. Its JSON keys are a stored format.
type Item struct {
	Version int          `json:"version"`
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Kind    form.Holding `json:"kind"`
	// Rulebooks are the ids of those that can use it. A catalogue names none.
	Rulebooks []string `json:"rulebooks,omitempty"`
	// Documents has the ids of the BattleScribe catalogues and game systems in it, each with those that it needs.
	Documents map[string][]string `json:"documents,omitempty"`
	Size      int                 `json:"size"`
	Hash      string              `json:"hash,omitempty"`
	Updated   time.Time           `json:"updated,omitzero"`
}

// Remembered is the kind of an Item that stands for some of a rulebook's notes, and has no file until it is opened.
const Remembered form.Holding = "remembered"

// Items is a whole library, with the latest first.
type Items struct {
	Items []Item `json:"items"`
}

// List gives the caller's library.
func List(ctx context.Context, c *access.Caller, _ operation.None) (Items, error) {
	kept, err := keptItems(ctx, c)
	if err != nil {
		return Items{}, err
	}
	all, err := memories(ctx, c)
	for _, m := range all {
		kept = append(kept, m.Item)
	}
	return Items{append([]Item{}, kept...)}, err
}

func keptItems(ctx context.Context, c *access.Caller) (items []Item, err error) {
	notes, err := c.Notes(ctx, indexTopic)
	for id, note := range notes {
		// One from a newer perils is listed by whatever fits, and is never written back.
		item := Item{ID: id, Name: "Something from a newer perils", Version: itemVersion + 1}
		_ = json.Unmarshal(note, &item)
		items = append(items, item)
	}
	slices.SortFunc(items, func(a, b Item) int {
		return cmp.Or(b.Updated.Compare(a.Updated),
			cmp.Compare(a.Name, b.Name))
	})
	return items, err
}

// Which names an item, by its id or its name.
type Which struct {
	Item string `json:"item"`
}

func (w Which) find(ctx context.Context, c *access.Caller) (Item, error) {
	all, err := List(ctx, c, operation.None{})
	for _, item := range all.Items {
		if item.ID == w.Item || words.Same(item.Name, w.Item) {
			return item, err
		}
	}
	var names []string
	for _, item := range all.Items {
		names = append(names, item.Name)
	}
	missing := fault.NotFound.New("Your library has nothing named %q", words.Shorten(w.Item))
	if names != nil {
		missing = missing.Fix("%s", words.Suggest(w.Item, names))
	}
	return Item{}, cmp.Or[error](err, missing)
}

func (item Item) checkVersion() error {
	if item.Version > itemVersion {
		return fault.New("%s was kept by a newer perils, and has been left as it is", item.Name).Fix("Update perils")
	}
	return nil
}

func (item Item) topic() string { return indexTopic + "/" + item.ID }

// Open gives an item's file.
func Open(ctx context.Context, c *access.Caller, in Which) (file textfile.File, err error) {
	item, err := in.find(ctx, c)
	if err = cmp.Or(err, item.checkVersion()); err != nil {
		return file, err
	}
	if item.Kind == Remembered {
		m, err := memoryOf(ctx, c, item)
		if err != nil {
			return file, err
		}
		return m.Save(m.notes)
	}
	notes, err := c.Notes(ctx, item.topic())
	if err == nil && json.Unmarshal(notes[fileKey], &file) != nil {
		err = fault.Storage.New("The file of %s is damaged", item.Name).Fix("Delete it, and add it again")
	}
	return file, err
}

// Keeping is a file to keep. One that the library has already is not kept twice.
type Keeping struct {
	File textfile.File `json:"file"`
	// Name is what to call it, in place of the name that it gives itself.
	Name string `json:"name,omitempty"`
	// Replaces is the id of an item of which this is an edit. That is kept unread, as it may be half written.
	Replaces string `json:"replaces,omitempty"`
	// With are other files that it needs in order to be read, such as an army's codex, by their fields.
	With map[string]textfile.File `json:"with,omitempty"`
}

// Keep adds a file to the caller's library.
func Keep(ctx context.Context, c *access.Caller, in Keeping) (item Item, err error) {
	kept, err := keptItems(ctx, c)
	if err = cmp.Or(c.RequireKey(), err); err != nil {
		return item, err
	}
	hash := access.Hash(string(in.File.Data))
	if i := slices.IndexFunc(kept, func(item Item) bool {
		return item.ID == in.Replaces || in.Replaces == "" && item.Hash == hash
	}); i >= 0 {
		item, kept = kept[i], slices.Delete(slices.Clone(kept), i, i+1)
	} else if item, err = identify(c, in.File, in.With); err == nil {
		item.Version, item.ID = itemVersion, c.World.NewID()
	}
	if err = cmp.Or(err, item.checkVersion(), checkRoom(c, kept, len(in.File.Data))); err != nil {
		return Item{}, err
	}
	item.Name = unusedName(cmp.Or(in.Name, item.Name), kept)
	item.Size, item.Hash, item.Updated = len(in.File.Data), hash, c.World.Now()
	return item, c.Together(ctx, func(c *access.Caller) error {
		// The file goes first, for a store with no transactions: an item is never listed without it.
		if err := setNote(ctx, c, item.topic(), fileKey, in.File); err != nil {
			return err
		}
		return setNote(ctx, c, indexTopic, item.ID, item)
	})
}

func checkRoom(c *access.Caller, others []Item, size int) error {
	for _, item := range others {
		size += item.Size
	}
	if len(others) >= mostItems || !c.IsOwner() && size > mostForGuests {
		return fault.TooLarge.New("Your library is full").Fix("Delete something from it")
	}
	return nil
}

func unusedName(name string, others []Item) string {
	name = strings.TrimSpace(words.Safe(string([]rune(name)[:min(longestName, utf8.RuneCountInString(name))])))
	name = cmp.Or(name, "Unnamed")
	for n, numbered := 2, name; ; n++ {
		if !slices.ContainsFunc(others, func(other Item) bool { return words.Same(other.Name, numbered) }) {
			return numbered
		}
		numbered = fmt.Sprintf("%s %d", name, n)
	}
}

// setNote with nil removes the note.
func setNote(ctx context.Context, c *access.Caller, topic, key string, value any) error {
	note, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return c.Store.SetNotes(ctx, c.OwnTopic(topic), store.Notes{key: note})
}

// Renaming gives an item a new name.
type Renaming struct {
	Which
	Name string `json:"name"`
}

// Rename refuses a name that another item has.
func Rename(ctx context.Context, c *access.Caller, in Renaming) (Item, error) {
	item, err := in.find(ctx, c)
	if err = cmp.Or(err, item.checkVersion()); err != nil {
		return Item{}, err
	}
	other, missing := Which{in.Name}.find(ctx, c)
	switch {
	case item.Kind == Remembered:
		return Item{}, fault.New("What a rulebook remembers keeps its name")
	case strings.TrimSpace(in.Name) == "":
		return Item{}, fault.New("The name is empty").Fix("Give it one")
	case missing == nil && other.ID != item.ID:
		return Item{}, fault.New("Your library already has something named %q", other.Name).Fix("Give another name")
	}
	item.Name = unusedName(in.Name, nil)
	return item, setNote(ctx, c, indexTopic, item.ID, item)
}

// Delete removes an item for good. Games that began with it keep their own copies.
func Delete(ctx context.Context, c *access.Caller, in Which) (Item, error) {
	item, err := in.find(ctx, c)
	if err != nil {
		return item, err
	}
	if item.Kind == Remembered {
		return item, forget(ctx, c, item)
	}
	return item, c.Together(ctx, func(c *access.Caller) error {
		if err := setNote(ctx, c, indexTopic, item.ID, nil); err != nil {
			return err
		}
		return setNote(ctx, c, item.topic(), fileKey, nil)
	})
}
