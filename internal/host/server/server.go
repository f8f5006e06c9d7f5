// Package server offers the operations over HTTP, with the page.
package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/host/documents"
	"github.com/perils-referee/perils/internal/host/site"
)

// requestTime bounds reading a request, working on it and answering it, each.
const requestTime = time.Minute

// Config is how a server is set up. Owner.Hosting says whether it is shared; if not, every caller is the owner.
type Config struct {
	Owner *access.Caller
	// Page is the built web app, and Offline the offline app to host at /offline/, if any.
	Page    fs.FS
	Offline site.Site
	// Origins are the sites hosted elsewhere that may call the API.
	Origins []string
	Log     *slog.Logger
}

type server struct {
	Config
	changes broadcaster
	limits  limiter
	queues  *queues
}

func operations() []operation.Operation { return slices.Concat(app.Operations, documents.Operations) }

// New makes the handler for everything.
func New(c Config) http.Handler {
	s := &server{Config: c, queues: newQueues()}
	s.changes.listeners = map[chan struct{}][]string{}
	s.Owner = new(*c.Owner)
	s.Owner.Changed = s.changes.publish

	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, map[string]string{"status": "ok", "version": app.Version()})
	})
	mux.HandleFunc("GET /api/openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, OpenAPI())
	})
	mux.HandleFunc("GET /api/changes", s.stream)
	for _, op := range operations() {
		mux.Handle("POST /api/"+op.Name, s.handle(op))
	}
	mux.HandleFunc("POST /api/", func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, fault.NotFound.New("This server has no such operation").
			Fix("See /api/openapi.json, or update perils"))
	})
	mux.Handle("GET /offline/{file...}", offlineFiles(c.Offline))
	mux.Handle("GET /", pageFiles(c.Page))
	return s.guard(mux)
}

func (s *server) caller(r *http.Request) (*access.Caller, error) {
	if !s.Owner.Hosting.Shared {
		return s.Owner, nil
	}
	return s.Owner.WithKey(r.Context(), keyOf(r))
}

func keyOf(r *http.Request) string {
	return strings.TrimSpace(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
}

func (s *server) handle(op operation.Operation) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		room := &ticket{queues: s.queues}
		defer room.release()
		output, err := s.run(op, room, w, r)
		status := http.StatusOK
		if err != nil {
			status = statuses[fault.KindOf(err)]
			refuse(w, err)
		} else {
			send(w, status, output)
		}

		// Keys, tokens and what users typed stay out of the log: only the server's own failures are spelt out.
		level := slog.LevelDebug
		details := []any{"operation", op.Name, "status", status, "ms", time.Since(began).Milliseconds()}
		switch {
		case r.Context().Err() != nil:
		case status >= http.StatusInternalServerError:
			level, details = slog.LevelError, append(details, "error", err.Error())
		case s.Owner.Hosting.Shared:
			level = slog.LevelInfo
		}
		s.Log.Log(r.Context(), level, "request", details...)
	}
}

// run gives an operation's output as JSON. The room that its body and its reply take stays on the ticket.
func (s *server) run(op operation.Operation, room *ticket, w http.ResponseWriter, r *http.Request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(r.Context(), requestTime)
	defer cancel()
	input, err := room.readBody(ctx, w, r)
	if err != nil {
		return nil, err
	}
	weight := op.Weight
	if len(input) > smallBody {
		weight = min(weight, operation.Loading)
	}
	turn := &ticket{queues: s.queues}
	defer turn.release()
	for {
		if err := turn.waitTurn(ctx, weight); err != nil {
			return nil, err
		}
		caller, err := s.caller(r)
		if err != nil {
			return nil, err
		}
		output, err := call(ctx, op, weight, caller, input)
		heavier, again := errors.AsType[operation.Heavier](err)
		switch {
		case again:
			weight = heavier.Weight
			turn.release()
			continue
		case errors.Is(err, context.DeadlineExceeded) && fault.KindOf(err) == fault.Internal:
			return nil, errTimeUp
		case err != nil:
			return nil, err
		}
		encoded, err := encode(output)
		if err == nil && len(encoded) > smallBody {
			err = room.take(ctx, room.replies, min(int64(len(encoded)), maxBody))
		}
		return encoded, err
	}
}

func call(
	ctx context.Context, op operation.Operation, weight operation.Weight, caller *access.Caller, input []byte,
) (output any, err error) {
	ctx = operation.Allowing(ctx, weight)
	operation.Politely(ctx, func() { output, err = op.Call(ctx, caller, input) })
	return output, err
}

var errTimeUp = fault.Busy.New("The server gives a request one minute, and this one was not done by then").
	Fix("Try again when it is less busy, or ask for less")

var statuses = map[fault.Kind]int{
	fault.Invalid: http.StatusBadRequest, fault.TooLarge: http.StatusRequestEntityTooLarge,
	fault.NotFound: http.StatusNotFound, fault.Conflict: http.StatusConflict,
	fault.Forbidden: http.StatusForbidden, fault.Busy: http.StatusTooManyRequests,
	fault.Storage: http.StatusInsufficientStorage, fault.Internal: http.StatusInternalServerError,
}

func refuse(w http.ResponseWriter, err error) {
	reply(w, statuses[fault.KindOf(err)], operation.ProblemOf(err))
}

func encode(body any) ([]byte, error) {
	encoded, err := json.Marshal(body)
	return append(encoded, '\n'), err
}

func reply(w http.ResponseWriter, status int, body any) {
	encoded, _ := encode(body) // The server's own replies always encode.
	send(w, status, encoded)
}

func send(w http.ResponseWriter, status int, encoded []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(encoded) // It fails only if the caller has gone.
}

// softMemory is where the collector starts to work harder, in place of letting the heap double.
const softMemory = 400 << 20

// TuneRuntime fits this process for serving, unless its environment says otherwise.
func TuneRuntime() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemory)
	}
	// With threads to spare, the system wakes a move at once. Go would have it wait behind heavy work.
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), 8))
	}
}

// stopping is the context key of a channel that closes when the server begins to shut down.
type stopping struct{}

// Serve runs until ctx ends. Then it ends the streams, and lets the requests in hand finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	running := &http.Server{
		Handler: handler, MaxHeaderBytes: 32 << 10, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: requestTime, WriteTimeout: 3 * requestTime,
		IdleTimeout: 2 * time.Minute,
		BaseContext: func(net.Listener) context.Context {
			return context.WithValue(context.WithoutCancel(ctx), stopping{}, ctx.Done())
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- running.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if err := running.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return running.Close()
}

// pageFiles tells browsers to ask again each time, so that a new binary's page is never mixed with an old one's.
func pageFiles(page fs.FS) http.HandlerFunc {
	files := http.FileServerFS(page)
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	}
}

func offlineFiles(offline site.Site) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("file"), "index.html")
		data, found := offline[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		// The offline app states the rest of its policy itself, as it must on any other host.
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}
