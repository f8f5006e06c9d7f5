// Package server offers the operations over HTTP, with the page.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/api/documents"
	"github.com/perils-referee/perils/internal/fault"
)

// maxBody allows a zip of a few hundred lists with their catalogues, in base64.
const maxBody = 64 << 20

// Config is how a server is set up.
type Config struct {
	Service *api.Service
	// Page is the built web app.
	Page fs.FS
	Log  *slog.Logger
}

func operations() []api.Operation { return slices.Concat(api.Operations, documents.Operations) }

// New makes the handler for everything.
func New(c Config) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, map[string]string{"status": "ok", "version": api.Version()})
	})
	mux.HandleFunc("GET /api/openapi.json", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, OpenAPI()) })
	for _, operation := range operations() {
		mux.Handle("POST /api/"+operation.Name, c.handle(operation))
	}
	mux.Handle("GET /", http.FileServerFS(c.Page))
	return mux
}

func (c Config) handle(operation api.Operation) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		input, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		if err != nil {
			refuse(w, fault.TooLarge.New("The request is cut short, or larger than the limit of %d MB", maxBody>>20))
			return
		}
		output, err := operation.Call(r.Context(), c.Service, input)
		if err != nil {
			refuse(w, err)
			return
		}
		reply(w, http.StatusOK, output)
	}
}

var statuses = map[fault.Kind]int{
	fault.Invalid: http.StatusBadRequest, fault.TooLarge: http.StatusRequestEntityTooLarge, fault.NotFound: http.StatusNotFound,
	fault.Conflict: http.StatusConflict, fault.Forbidden: http.StatusForbidden,
	fault.Storage: http.StatusInsufficientStorage, fault.Internal: http.StatusInternalServerError,
}

func refuse(w http.ResponseWriter, err error) {
	reply(w, statuses[fault.KindOf(err)], api.ProblemOf(err))
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the caller has gone.
}

// Serve runs until ctx ends, and then lets the requests in hand finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	return errors.Join(server.Shutdown(grace), server.Close())
}
