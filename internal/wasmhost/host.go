//go:build js && wasm

// Package wasmhost offers operations to JavaScript, in a worker or under Node.
package wasmhost

import (
	"context"
	"encoding/json"
	"slices"
	"syscall/js"

	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/fault"
)

// reply is what crosses between Go and JavaScript, as JSON text.
type reply[T any] struct {
	Output  T            `json:"output,omitempty"`
	Problem *api.Problem `json:"problem,omitempty"`
}

// Serve defines perilsCall(name, inputJSON, done), and never returns.
// Games are kept by the host's perilsStore function if it has one, and otherwise in memory.
func Serve(operations []api.Operation) {
	service := api.New(&api.Memory{})
	if store := js.Global().Get("perilsStore"); store.Truthy() {
		service.Store = scriptStore{store}
	}
	js.Global().Set("perilsCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A goroutine may wait on storage, where this callback may not.
		go func() { args[2].Invoke(call(service, operations, args[0].String(), args[1].String())) }()
		return nil
	}))
	select {}
}

func call(service *api.Service, operations []api.Operation, name, input string) string {
	var output any
	var err error = fault.NotFound.New("There is no operation %q", name)
	if i := slices.IndexFunc(operations, func(o api.Operation) bool { return o.Name == name }); i >= 0 {
		output, err = operations[i].Call(context.Background(), service, []byte(input))
	}
	var encoded []byte
	if err == nil {
		encoded, err = json.Marshal(reply[any]{Output: output})
	}
	if err != nil {
		encoded, _ = json.Marshal(reply[any]{Problem: new(api.ProblemOf(err))}) // A Problem always encodes.
	}
	return string(encoded)
}
