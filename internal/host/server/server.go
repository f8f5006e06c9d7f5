// Package server offers the operations over HTTP, with the page.
package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"regexp"
	"runtime"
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

const (
	// maxBody allows a zip of a few hundred lists with their catalogues, in base64.
	maxBody = 64 << 20
	// Only a few bodies past smallBody are held at once, which bounds the memory that callers can take.
	smallBody   = 1 << 20
	largeBodies = 4
	// requestTime bounds reading a request, working on it and answering it, each.
	requestTime = time.Minute
)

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
	// heavyWork counts the heavy operations that are running, and largeUploads the large bodies in hand.
	heavyWork, largeUploads semaphore
}

type semaphore chan struct{}

// acquire waits for room, unless the context ends first.
func (s semaphore) acquire(ctx context.Context) bool {
	select {
	case s <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (s semaphore) release() { <-s }

func operations() []operation.Operation { return slices.Concat(app.Operations, documents.Operations) }

// New makes the handler for everything.
func New(c Config) http.Handler {
	s := &server{Config: c, largeUploads: make(semaphore, largeBodies)}
	s.heavyWork = make(semaphore, max(2, min(4, runtime.NumCPU())))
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
		output, err := s.run(op, w, r)
		status := http.StatusOK
		if err != nil {
			status, output = statuses[fault.KindOf(err)], operation.ProblemOf(err)
		}
		reply(w, status, output)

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

func (s *server) run(op operation.Operation, w http.ResponseWriter, r *http.Request) (any, error) {
	ctx, cancel := context.WithTimeout(r.Context(), requestTime)
	defer cancel()
	tooLarge := fault.TooLarge.New("The request is cut short, or past the limit of %d MB", maxBody>>20).
		Fix("Send fewer files at once")
	if r.ContentLength > maxBody {
		return nil, tooLarge
	}
	if r.ContentLength > smallBody || r.ContentLength < 0 {
		if !s.largeUploads.acquire(ctx) {
			return nil, errBusy
		}
		defer s.largeUploads.release()
	}
	input, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		return nil, tooLarge
	}
	if heavy.MatchString(op.Name) {
		if !s.heavyWork.acquire(ctx) {
			return nil, errBusy
		}
		defer s.heavyWork.release()
	}
	caller, err := s.caller(r)
	if err != nil {
		return nil, err
	}
	return op.Call(ctx, caller, input)
}

// heavy names what can take seconds and much memory. Few of those run at once, so that moves stay quick.
var heavy = regexp.MustCompile(`^(odds|game-advice|army|check|convert|document|tool|recognise)`)

var statuses = map[fault.Kind]int{
	fault.Invalid: http.StatusBadRequest, fault.TooLarge: http.StatusRequestEntityTooLarge,
	fault.NotFound: http.StatusNotFound, fault.Conflict: http.StatusConflict,
	fault.Forbidden: http.StatusForbidden, fault.Busy: http.StatusTooManyRequests,
	fault.Storage: http.StatusInsufficientStorage, fault.Internal: http.StatusInternalServerError,
}

func refuse(w http.ResponseWriter, err error) {
	reply(w, statuses[fault.KindOf(err)], operation.ProblemOf(err))
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the caller has gone.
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
