//go:build js && wasm

// Command perils-wasm is the operations as WebAssembly, for the offline app.
package main

import (
	"syscall/js"

	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/sheet"
	"github.com/perils-referee/perils/internal/store/browser"
	"github.com/perils-referee/perils/internal/textfile"
	"github.com/perils-referee/perils/internal/wasmhost"
)

func main() {
	sheet.ReadWorkbook = func(file textfile.File) ([]sheet.Grid, error) {
		file.Name = "" // Package sheet adds the name to any error.
		return wasmhost.Ask[[]sheet.Grid](js.Global().Get("perilsDocuments"), "document-cells", file)
	}
	wasmhost.Serve(api.Operations, api.New(browser.Store()))
}
