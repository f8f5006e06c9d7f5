//go:build js && wasm

// Command perils-documents-wasm is the offline app's second module, which makes PDFs, and makes and reads Excel files.
package main

import (
	"github.com/perils-referee/perils/internal/api/documents"
	"github.com/perils-referee/perils/internal/api/operation"
	"github.com/perils-referee/perils/internal/sheet"
	"github.com/perils-referee/perils/internal/wasmhost"
)

func main() {
	cells := operation.Function("document-cells", "Read a workbook for the core module", sheet.ReadWorkbook)
	wasmhost.Serve(append(documents.Operations, cells), nil)
}
