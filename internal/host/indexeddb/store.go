//go:build js && wasm

// Package indexeddb keeps games in the page's storage, from WebAssembly.
package indexeddb

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/host/wasm"
)

// scriptStore is an app.Store kept by JavaScript: perilsStore(method, argumentsJSON, done). See web/src/offline/storage.ts.
type scriptStore struct{ call js.Value }

// Store is the page's storage. Where there is no page, as under Node, games are kept in memory.
func Store() app.Store {
	if store := js.Global().Get("perilsStore"); store.Truthy() {
		return scriptStore{store}
	}
	return &app.Memory{}
}

func ask[T any](s scriptStore, method string, args ...any) (T, error) {
	return wasm.Ask[T](s.call, method, append([]any{}, args...))
}

func (s scriptStore) Games(context.Context) ([]app.Summary, error) {
	return ask[[]app.Summary](s, "games")
}

func (s scriptStore) Load(_ context.Context, id string) (game.Record, error) {
	record, err := ask[game.Record](s, "load", id)
	if err == nil && record.Setup.ID == "" {
		err = app.NoSuchGame(id)
	}
	return record, err
}

func (s scriptStore) Entries(_ context.Context, id string, span game.Span) ([]game.Entry, error) {
	entries, err := ask[[]game.Entry](s, "entries", id, span.From, span.To)
	if err == nil && len(entries) != span.To-span.From {
		err = app.ErrHeadMoved
	}
	return entries, err
}

func (s scriptStore) Write(_ context.Context, w app.Write) error {
	written, err := ask[bool](s, "write", w)
	if err == nil && !written {
		err = app.ErrHeadMoved
	}
	return err
}

func (s scriptStore) Delete(_ context.Context, id string) error {
	_, err := ask[any](s, "delete", id, app.GameTopic(id))
	return err
}

func (s scriptStore) Notes(_ context.Context, topic string) (map[string]json.RawMessage, error) {
	return ask[map[string]json.RawMessage](s, "notes", topic)
}

func (s scriptStore) Note(_ context.Context, topic string, notes map[string]json.RawMessage) error {
	_, err := ask[any](s, "note", topic, notes)
	return err
}
