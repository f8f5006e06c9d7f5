//go:build js && wasm

// Command perils-wasm is the operations as WebAssembly, for the offline app.
package main

import (
	"syscall/js"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/indexeddb"
	"github.com/perils-referee/perils/internal/host/wasm"
)

func main() {
	sheet.ReadWorkbook = func(file textfile.File) ([]sheet.Grid, error) {
		file.Name = "" // Package sheet adds the name to any error.
		return wasm.Ask[[]sheet.Grid](js.Global().Get("perilsDocuments"), "document-cells", file)
	}
	wasm.Serve(app.Operations, app.New(indexeddb.Store()))
}
