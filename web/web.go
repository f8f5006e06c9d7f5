// Package web embeds the built page, which is committed so that building perils needs no Node.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist engine
var files embed.FS

// Page is the app as the server sends it.
func Page() fs.FS { return folder("dist") }

// Engine holds the WebAssembly of the offline app, in release builds only. See package site.
func Engine() fs.FS { return folder("engine") }

func folder(name string) fs.FS {
	sub, err := fs.Sub(files, name)
	if err != nil {
		panic(err) // The folders are embedded, so only a misspelt name can fail.
	}
	return sub
}
