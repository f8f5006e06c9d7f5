package game

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"
)

// This file takes in entries that were made on another device.

// Shared is how many entries two logs have in common before they part.
func Shared(a, b []Entry) int {
	n := 0
	for n < len(a) && n < len(b) && a[n].ID == b[n].ID {
		n++
	}
	return n
}

// Adopt takes in entries in order, and refuses a state that they leave unfit to draw. It stops if ctx ends.
func (g *Game) Adopt(ctx context.Context, entries []Entry, judged bool) error {
	err := cmp.Or(checkLinks(g.Setup.ID, g.Snapshot.Head, g.Snapshot.Length, entries), checkWork(g.Snapshot, entries))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := g.adopt(entry, judged); err != nil {
			return err
		}
	}
	return g.checkState()
}

// adopt adds an entry made elsewhere. Its dice are trusted.
// If it is judged, and the rules here would not have made it, it is kept and flagged.
func (g *Game) adopt(entry Entry, judged bool) error {
	if judged && entry.Flag == "" {
		entry.Flag = g.doubt(entry)
	}
	if err := g.add(entry); err != nil {
		return damagedAt(g.Snapshot.Length, err)
	}
	return nil
}

// doubt says why the rules here would not have made an entry, or gives "".
func (g *Game) doubt(entry Entry) string {
	revisions := g.referee.revisions()
	var newKeys []string
	// Corrections once needed no consent.
	if entry.Seat != Host && entry.Revision < len(revisions) &&
		slices.Contains(g.referee.corrections(), g.actionOf(entry)) {
		return ""
	}
	for _, revision := range revisions[min(max(0, entry.Revision), len(revisions)):] {
		if slices.Contains(revision.Actions, g.actionOf(entry)) {
			return ""
		}
		newKeys = append(newKeys, revision.Keys...)
	}
	var again Entry
	var err error
	if entry.Kind == Answer && entry.Answer != nil && entry.Answer.Drawn {
		again, _, err = g.answer(Host, *entry.Answer)
	} else {
		again, _, err = g.judge(entry.Seat, Move{entry.Kind, entry.Action, entry.Input, entry.Answer})
	}
	from := "This came from perils " + entry.Engine + ", and the rules here "
	switch {
	case err != nil:
		return from + "refuse it: " + err.Error()
	case (again.Closes == nil) != (entry.Closes == nil), again.Closes != nil && !g.sameResult(entry, again, newKeys):
		return from + "give another result. It is kept as it was played."
	}
	return ""
}

// actionOf names the action that an entry begins or carries on.
func (g *Game) actionOf(entry Entry) string {
	switch s := g.Snapshot; {
	case entry.Kind == Begin:
		return entry.Action
	case s.Open != nil:
		return s.Open.Action
	}
	if began, _ := g.read(Span{g.Snapshot.Last.From, g.Snapshot.Last.From + 1}); len(began) > 0 {
		return began[0].Action
	}
	return ""
}

// sameResult reports whether two closings leave the same game in today's format, apart from some keys.
func (g *Game) sameResult(theirs, ours Entry, apart []string) bool {
	if Same(theirs.Closes.Patches, ours.Closes.Patches) {
		return true
	}
	var results [2]any
	for i, closing := range []*Closing{theirs.Closes, ours.Closes} {
		after := g.Snapshot.clone()
		theirs.Closes = closing
		if after.apply(theirs, g.read) != nil {
			return false
		}
		state, err := g.referee.normalise(g.stateOf(after))
		if err != nil || json.Unmarshal(state, &results[i]) != nil {
			return false
		}
		dropKeys(results[i], apart)
	}
	return reflect.DeepEqual(results[0], results[1])
}

func dropKeys(node any, keys []string) {
	switch node := node.(type) {
	case map[string]any:
		for key, member := range node {
			if dropKeys(member, keys); slices.Contains(keys, key) {
				delete(node, key)
			}
		}
	case []any:
		for _, element := range node {
			dropKeys(element, keys)
		}
	}
}

// checkState refuses a state that its rulebook cannot draw, as a file edited by hand may hold.
func (g *Game) checkState() (err error) {
	defer func() {
		if recover() != nil {
			err = damaged(nil)
		}
	}()
	_, err = g.View(Host)
	return err
}

// Same reports whether two values are the same as JSON, whatever the order of their keys.
func Same(a, b any) bool {
	return sameJSON(encodeJSON(a), encodeJSON(b))
}

// FromStart is a game as it was set up, to which entries can be adopted.
func FromStart(setup Setup) Record { return Record{setup, setup.first()} }
