package server

import (
	"io"
	"net/http"
	"slices"
	"sync"
	"time"
)

const (
	maxStreams = 5000
	// keepAlive is shorter than the idle limit of common proxies.
	keepAlive = 25 * time.Second
	// pace is the least time between two messages, so that a busy board's changes come in batches.
	pace = 100 * time.Millisecond
)

// broadcaster tells listeners that a topic has changed. It sends no data, so there is nothing to leak or to miss.
type broadcaster struct {
	lock      sync.Mutex
	listeners map[chan struct{}][]string
}

func (b *broadcaster) publish(topic string) {
	b.lock.Lock()
	defer b.lock.Unlock()
	for listener, topics := range b.listeners {
		if slices.Contains(topics, topic) {
			select {
			case listener <- struct{}{}:
			default: // It already has a change to read.
			}
		}
	}
}

// subscribe gives nil if there are too many listeners.
func (b *broadcaster) subscribe(topics []string) (heard chan struct{}, stop func()) {
	b.lock.Lock()
	defer b.lock.Unlock()
	if len(b.listeners) >= maxStreams {
		return nil, nil
	}
	heard = make(chan struct{}, 1)
	b.listeners[heard] = topics
	return heard, func() {
		b.lock.Lock()
		defer b.lock.Unlock()
		delete(b.listeners, heard)
	}
}

func (s *server) topics(r *http.Request) ([]string, error) {
	caller, err := s.caller(r)
	if err != nil {
		return nil, err
	}
	return caller.Topics(r.Context(), r.URL.Query().Get("game"))
}

// stream sends a server-sent event at once, and whenever the game may have changed.
// It ends if what the caller may hear changes, as when they lose their seat.
func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	topics, err := s.topics(r)
	if err != nil {
		refuse(w, err)
		return
	}
	heard, stop := s.changes.subscribe(topics)
	if heard == nil {
		refuse(w, errBusy)
		return
	}
	defer stop()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")

	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{}) // Without deadlines there is none to lift.
	shutdown, _ := r.Context().Value(stopping{}).(<-chan struct{})
	const changed = "data: changed\n\n"
	for message, now := changed, topics; err == nil && slices.Equal(now, topics); now, err = s.topics(r) {
		_ = control.SetWriteDeadline(time.Now().Add(2 * keepAlive))
		if _, err := io.WriteString(w, message); err != nil || control.Flush() != nil {
			return
		}
		time.Sleep(pace)
		select {
		case <-heard:
			message = changed
		case <-time.After(keepAlive):
			message = ": still here\n\n"
		case <-shutdown:
			return
		case <-r.Context().Done():
			return
		}
	}
}
