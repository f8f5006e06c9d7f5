//go:build js && wasm

// Command perils-documents-wasm is the offline app's second module, which makes PDFs, and makes and reads Excel files.
package main

import (
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/host/documents"
	"github.com/perils-referee/perils/internal/host/wasm"
)

func main() {
	cells := operation.Function("document-cells", "Read a workbook for the core module", sheet.ReadWorkbook)
	wasm.Serve(append(documents.Operations, cells), nil)
}
