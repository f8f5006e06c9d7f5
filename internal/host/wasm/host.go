//go:build js && wasm

// Package wasm offers operations to JavaScript, in a worker or under Node.
package wasm

import (
	"context"
	"encoding/json"
	"slices"
	"syscall/js"

	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
)

// Reply is what crosses between Go and JavaScript, as JSON text.
type Reply[T any] struct {
	Output  T                  `json:"output,omitempty"`
	Problem *operation.Problem `json:"problem,omitempty"`
}

// Serve defines perilsCall(name, inputJSON, done), and never returns.
func Serve(operations []operation.Operation, receiver any) {
	js.Global().Set("perilsCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A goroutine may wait on storage, where this callback may not.
		go func() { args[2].Invoke(call(receiver, operations, args[0].String(), args[1].String())) }()
		return nil
	}))
	select {}
}

// Ask calls a JavaScript function(name, inputJSON, done), and waits for its Reply.
func Ask[T any](function js.Value, name string, input any) (output T, err error) {
	encoded, err := json.Marshal(input)
	if err != nil {
		return output, err
	}
	answered := make(chan string, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answered <- args[0].String()
		return nil
	})
	defer done.Release()
	function.Invoke(name, string(encoded), done)

	var reply Reply[T]
	if err := json.Unmarshal([]byte(<-answered), &reply); err != nil {
		return output, err
	}
	if reply.Problem != nil {
		return output, reply.Problem.Kind.New("%s", reply.Problem.Message)
	}
	return reply.Output, nil
}

func call(receiver any, operations []operation.Operation, name, input string) string {
	var output any
	var err error = fault.NotFound.New("There is no operation %q", name)
	if i := slices.IndexFunc(operations, func(o operation.Operation) bool { return o.Name == name }); i >= 0 {
		output, err = operations[i].Call(context.Background(), receiver, []byte(input))
	}
	var encoded []byte
	if err == nil {
		encoded, err = json.Marshal(Reply[any]{Output: output})
	}
	if err != nil {
		encoded, _ = json.Marshal(Reply[any]{Problem: new(operation.ProblemOf(err))}) // A Problem always encodes.
	}
	return string(encoded)
}
