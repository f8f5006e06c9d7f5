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
	// pace is the least time between two messages, so that a busy board's news comes in batches.
	pace = 100 * time.Millisecond
)

// news tells listeners that a topic has changed. It carries nothing else, so there is nothing in it to leak or to miss.
type news struct {
	lock      sync.Mutex
	listeners map[string]map[chan struct{}]bool
	count     int
}

func newNews() *news { return &news{listeners: map[string]map[chan struct{}]bool{}} }

func (n *news) tell(topic string) {
	n.lock.Lock()
	defer n.lock.Unlock()
	for listener := range n.listeners[topic] {
		select {
		case listener <- struct{}{}:
		default: // It already has news to read.
		}
	}
}

// listen gives nil if there are too many listeners.
func (n *news) listen(topics []string) (heard chan struct{}, stop func()) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.count >= maxStreams {
		return nil, nil
	}
	n.count++
	heard = make(chan struct{}, 1)
	for _, topic := range topics {
		if n.listeners[topic] == nil {
			n.listeners[topic] = map[chan struct{}]bool{}
		}
		n.listeners[topic][heard] = true
	}
	return heard, func() {
		n.lock.Lock()
		defer n.lock.Unlock()
		n.count--
		for _, topic := range topics {
			if delete(n.listeners[topic], heard); len(n.listeners[topic]) == 0 {
				delete(n.listeners, topic)
			}
		}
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
	heard, stop := s.news.listen(topics)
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
