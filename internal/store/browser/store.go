//go:build js && wasm

// Package browser keeps games in the page's storage, from WebAssembly.
package browser

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/game"
	"github.com/perils-referee/perils/internal/wasmhost"
)

// scriptStore is an api.Store kept by JavaScript: perilsStore(method, argumentsJSON, done). See web/src/offline/storage.ts.
type scriptStore struct{ call js.Value }

// Store is the page's storage. Where there is no page, as under Node, games are kept in memory.
func Store() api.Store {
	if store := js.Global().Get("perilsStore"); store.Truthy() {
		return scriptStore{store}
	}
	return &api.Memory{}
}

func ask[T any](s scriptStore, method string, args ...any) (T, error) {
	return wasmhost.Ask[T](s.call, method, append([]any{}, args...))
}

func (s scriptStore) Games(context.Context) ([]api.Summary, error) {
	return ask[[]api.Summary](s, "games")
}

func (s scriptStore) Load(_ context.Context, id string) (game.Record, error) {
	record, err := ask[game.Record](s, "load", id)
	if err == nil && record.Setup.ID == "" {
		err = api.NoSuchGame(id)
	}
	return record, err
}

func (s scriptStore) Entries(_ context.Context, id string, span game.Span) ([]game.Entry, error) {
	entries, err := ask[[]game.Entry](s, "entries", id, span.From, span.To)
	if err == nil && len(entries) != span.To-span.From {
		err = api.ErrHeadMoved
	}
	return entries, err
}

func (s scriptStore) Write(_ context.Context, w api.Write) error {
	written, err := ask[bool](s, "write", w)
	if err == nil && !written {
		err = api.ErrHeadMoved
	}
	return err
}

func (s scriptStore) Delete(_ context.Context, id string) error {
	_, err := ask[any](s, "delete", id, api.GameTopic(id))
	return err
}

func (s scriptStore) Notes(_ context.Context, topic string) (map[string]json.RawMessage, error) {
	return ask[map[string]json.RawMessage](s, "notes", topic)
}

func (s scriptStore) Note(_ context.Context, topic string, notes map[string]json.RawMessage) error {
	_, err := ask[any](s, "note", topic, notes)
	return err
}
