// Package web embeds the built page. It is committed, so that building perils needs no Node.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Page is the app as the server sends it.
func Page() fs.FS {
	page, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // The folder is embedded, so only a misspelt name can fail.
	}
	return page
}
