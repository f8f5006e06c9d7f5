//go:build js && wasm

// Command perils-wasm is the operations as WebAssembly, for the offline app.
package main

import (
	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/store/browser"
	"github.com/perils-referee/perils/internal/wasmhost"
)

func main() {
	wasmhost.Serve(api.Operations, api.New(browser.Store()))
}
