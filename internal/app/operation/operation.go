// Package operation is the shape of an operation, apart from the operations, so that a WebAssembly module links only its own.
package operation

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"

	"github.com/perils-referee/perils/internal/fault"
)

// Operation is one entry of a table of operations.
type Operation struct {
	Name, Summary string
	In, Out       reflect.Type
	// Call takes the receiver that Define's method needs, and the input as JSON.
	Call func(ctx context.Context, receiver any, input []byte) (any, error)
}

// Define makes an operation of a method.
func Define[Receiver, In, Out any](name, summary string, run func(Receiver, context.Context, In) (Out, error)) Operation {
	return untyped(name, summary, reflect.TypeFor[In](), reflect.TypeFor[Out](), func(ctx context.Context, receiver, in any) (any, error) {
		method, _ := receiver.(Receiver)
		return run(method, ctx, *in.(*In))
	})
}

// Function makes an operation that needs nothing but its input.
func Function[In, Out any](name, summary string, run func(In) (Out, error)) Operation {
	return Define(name, summary, func(_ any, _ context.Context, in In) (Out, error) { return run(in) })
}

// untyped holds all that need not be compiled again for each operation's types.
func untyped(name, summary string, in, out reflect.Type, run func(ctx context.Context, receiver, in any) (any, error)) Operation {
	return Operation{name, summary, in, out, func(ctx context.Context, receiver any, input []byte) (output any, err error) {
		defer func() {
			if bug := recover(); bug != nil {
				err = fault.Internal.New("perils has a fault here, and nothing was changed (%v)", bug).Fix("Please report it")
			}
		}()
		decoded := reflect.New(in).Interface()
		decoder := json.NewDecoder(bytes.NewReader(input))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(decoded); err != nil && len(bytes.TrimSpace(input)) > 0 {
			return nil, fault.New("The input to %s is not right: %v", name, err).Fix("See /api/openapi.json")
		}
		return run(ctx, receiver, decoded)
	}}
}

// Problem is an error as hosts send it.
type Problem struct {
	Kind    fault.Kind `json:"kind" enum:"invalid,too-large,not-found,conflict,forbidden,busy,storage,internal"`
	Message string     `json:"message"`
	File    string     `json:"file,omitempty"`
	Line    int        `json:"line,omitempty"`
}

// ProblemOf describes any error.
func ProblemOf(err error) Problem {
	problem := Problem{Kind: fault.KindOf(err), Message: err.Error()}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		problem.File, problem.Line = known.File, known.Line
	}
	return problem
}
