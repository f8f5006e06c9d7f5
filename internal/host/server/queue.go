package server

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
)

// This file decides what waits for what, which bounds the server's memory and keeps moves quick.

const (
	// maxBody allows a zip of a few hundred lists with their catalogues, in base64.
	maxBody = 64 << 20
	// A body up to tinyBody needs no room. Those up to smallBody have room apart from the larger ones.
	tinyBody  = 32 << 10
	smallBody = 1 << 20
	smallRoom = 16 << 20
	// maxWaiting allows every phone at a large event to hand in at once.
	maxWaiting = 1000
)

// queues lets two pieces of heavy work run at once: one for games, and one for everything else. Brief advice
// runs beside them.
type queues struct {
	slow, games, advice *semaphore.Weighted
	// loading admits one file at a time to the games' queue, so longer advice never waits behind more than one.
	loading *semaphore.Weighted
	// These count the bytes in hand.
	smallBodies, largeBodies, replies *semaphore.Weighted
	waiting                           atomic.Int32
}

func newQueues() *queues {
	room := semaphore.NewWeighted
	return &queues{
		slow: room(1), games: room(1), advice: room(1), loading: room(1),
		smallBodies: room(smallRoom), largeBodies: room(maxBody), replies: room(maxBody),
	}
}

// ticket is what one request holds.
type ticket struct {
	*queues
	held []func()
}

func (t *ticket) take(ctx context.Context, from *semaphore.Weighted, amount int64) error {
	if !from.TryAcquire(amount) {
		defer t.waiting.Add(-1)
		if t.waiting.Add(1) > maxWaiting || from.Acquire(ctx, amount) != nil {
			return errBusy
		}
	}
	t.held = append(t.held, func() { from.Release(amount) })
	return nil
}

func (t *ticket) release() {
	for _, release := range t.held {
		release()
	}
	t.held = nil
}

// waitTurn waits until work of a weight may start.
func (t *ticket) waitTurn(ctx context.Context, weight operation.Weight) error {
	for _, queue := range map[operation.Weight][]*semaphore.Weighted{
		operation.Slow: {t.slow}, operation.Loading: {t.loading, t.games},
		operation.Solving: {t.games}, operation.Advising: {t.advice},
	}[weight] {
		if err := t.take(ctx, queue, 1); err != nil {
			return err
		}
	}
	return nil
}

var errBodyTooLarge = fault.TooLarge.New("The request is cut short, or past the limit of %d MB", maxBody>>20).
	Fix("Send fewer files at once")

// readBody waits for room before it reads more than a tiny body. One of unknown length is taken for the largest.
func (t *ticket) readBody(ctx context.Context, w http.ResponseWriter, r *http.Request) ([]byte, error) {
	source, size := http.MaxBytesReader(w, r.Body, maxBody), r.ContentLength
	var body bytes.Buffer
	_, err := io.CopyN(&body, source, tinyBody+1)
	switch {
	case errors.Is(err, io.EOF):
		return body.Bytes(), nil
	case err != nil || size > maxBody:
		return nil, errBodyTooLarge
	case size < 0:
		size = maxBody
	}
	room := t.largeBodies
	if size <= smallBody {
		room = t.smallBodies
	}
	if err := t.take(ctx, room, size); err != nil {
		return nil, err
	}
	body.Grow(int(max(0, r.ContentLength)) + bytes.MinRead)
	if _, err := body.ReadFrom(source); err != nil {
		return nil, errBodyTooLarge
	}
	return body.Bytes(), nil
}
