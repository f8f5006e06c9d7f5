package server

import (
	"bytes"
	"cmp"
	"io/fs"
	"net/http"
	"time"

	"github.com/perils-referee/perils/internal/host/site"
)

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
