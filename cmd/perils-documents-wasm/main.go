//go:build js && wasm

// Command perils-documents-wasm is the offline app's second module, which makes PDF and Excel files.
package main

import (
	"github.com/perils-referee/perils/internal/api/documents"
	"github.com/perils-referee/perils/internal/wasmhost"
)

func main() {
	wasmhost.Serve(documents.Operations, nil)
}
