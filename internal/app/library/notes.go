package library

import (
	"context"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/operation"
)

// Topic names a set of notes.
type Topic struct {
	Topic string `json:"topic"`
}

// Notes are values by key, kept between visits.
type Notes struct {
	Notes store.Notes `json:"notes"`
}

// ReadNotes reads what the caller has had remembered.
func ReadNotes(ctx context.Context, c *access.Caller, in Topic) (Notes, error) {
	notes, err := c.Notes(ctx, in.Topic)
	return Notes{notes}, err
}

// RememberRequest sets notes. A null forgets one.
type RememberRequest struct {
	Topic string      `json:"topic"`
	Notes store.Notes `json:"notes"`
}

// Remember keeps notes for the caller.
func Remember(ctx context.Context, c *access.Caller, in RememberRequest) (operation.None, error) {
	return operation.None{}, c.Remember(ctx, in.Topic, in.Notes)
}
