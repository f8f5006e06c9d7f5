//go:build js && wasm

// Package indexeddb keeps games in the page's storage, from WebAssembly.
package indexeddb

import (
	"cmp"
	"context"
	"syscall/js"

	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/host/wasm"
)

// page is a store.Store kept by JavaScript: perilsStore(method, argumentsJSON, done), in web/src/offline/storage.ts.
type page struct{ call js.Value }

// Store is the page's storage. Where there is no page, as under Node, games are kept in memory.
func Store() store.Store {
	if call := js.Global().Get("perilsStore"); call.Truthy() {
		return page{call}
	}
	return store.InMemory()
}

func ask[T any](p page, method string, args ...any) (T, error) {
	return wasm.Ask[T](p.call, method, append([]any{}, args...))
}

func (p page) do(method string, args ...any) error {
	_, err := ask[any](p, method, args...)
	return err
}

func (p page) Games(context.Context) ([]store.Summary, error) {
	return ask[[]store.Summary](p, "games")
}

func (p page) Load(_ context.Context, id string) (game.Record, error) {
	record, err := ask[game.Record](p, "load", id)
	if err == nil && record.Setup.ID == "" {
		err = store.NoSuchGame()
	}
	return record, err
}

func (p page) Entries(_ context.Context, id string, span game.Span) ([]game.Entry, error) {
	entries, err := ask[[]game.Entry](p, "entries", id, span.From, span.To)
	if err == nil && len(entries) != span.To-span.From {
		err = store.ErrHeadMoved
	}
	return entries, err
}

func (p page) Write(_ context.Context, w store.Write) error {
	written, err := ask[bool](p, "write", w)
	if err == nil && !written {
		err = store.ErrHeadMoved
	}
	return err
}

func (p page) Delete(_ context.Context, id string) error { return p.do("delete", id) }

func (p page) Membership(_ context.Context, id string) (store.Membership, error) {
	found, err := ask[[]store.Membership](p, "rows", "memberships", id)
	return cmp.Or(found...), err
}

func (p page) SetMembership(_ context.Context, id string, m store.Membership) error {
	return p.do("setRow", "memberships", id, id, m)
}

func (p page) Members(ctx context.Context, event string) ([]store.Member, error) {
	return store.ScanMembers(ctx, p, event)
}

func (p page) Alarms(_ context.Context, event string) ([]store.Alarm, error) {
	return ask[[]store.Alarm](p, "rows", "alarms", event)
}

func (p page) SetAlarm(_ context.Context, event string, alarm store.Alarm) error {
	return p.do("setRow", "alarms", event, alarm.ID, alarm)
}

func (p page) Forks(_ context.Context, id string) ([]store.Fork, error) {
	return ask[[]store.Fork](p, "rows", "forks", id)
}

func (p page) SetFork(_ context.Context, id string, fork store.Fork) error {
	return p.do("setRow", "forks", id, fork.ID, fork)
}

func (p page) DeleteFork(_ context.Context, id, fork string) error {
	return p.do("setRow", "forks", id, fork, nil)
}

func (p page) Notes(_ context.Context, topic string) (store.Notes, error) {
	return ask[store.Notes](p, "notes", topic)
}

func (p page) SetNotes(_ context.Context, topic string, notes store.Notes) error {
	return p.do("note", topic, notes)
}
