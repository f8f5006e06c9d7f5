package library

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
)

// This file shows what rulebooks remember as part of the library.

type memory struct {
	rulebook.Memory
	Item  Item
	topic string
	notes rulebook.Notes
}

// memories lists those that hold anything.
func memories(ctx context.Context, c *access.Caller) (all []memory, err error) {
	for _, book := range shelf.Books {
		for _, m := range book.Memories {
			notes, err := c.Notes(ctx, book.Topic())
			if err != nil {
				return nil, err
			}
			maps.DeleteFunc(notes, func(key string, note json.RawMessage) bool {
				return !m.Holds(key) || string(note) == "{}"
			})
			item := Item{
				Version: itemVersion, ID: book.ID + "-" + m.ID, Name: fmt.Sprintf("%s (%s)", m.Title, book.Name),
				Kind: Remembered, Rulebooks: []string{book.ID},
			}
			if len(notes) > 0 {
				all = append(all, memory{m, item, book.Topic(), notes})
			}
		}
	}
	return all, nil
}

func memoryOf(ctx context.Context, c *access.Caller, item Item) (memory, error) {
	all, err := memories(ctx, c)
	if i := slices.IndexFunc(all, func(m memory) bool { return m.Item.ID == item.ID }); i >= 0 {
		return all[i], err
	}
	return memory{}, cmp.Or[error](err, fault.NotFound.New("That has been forgotten"))
}

func forget(ctx context.Context, c *access.Caller, item Item) error {
	m, err := memoryOf(ctx, c, item)
	if err != nil {
		return err
	}
	for key := range m.notes {
		m.notes[key] = nil
	}
	return c.Store.SetNotes(ctx, c.OwnTopic(m.topic), m.notes)
}

// Remembering gives a context under which a rulebook's questions see what the caller has told it, as its games do.
func Remembering(ctx context.Context, c *access.Caller, book string) (context.Context, error) {
	found, err := shelf.Find(book)
	if err != nil || found.Memories == nil {
		return ctx, nil //nolint:nilerr // The question itself names a rulebook that is not known.
	}
	notes, err := c.Notes(ctx, found.Topic())
	return rulebook.WithNotes(ctx, notes), err
}
