// Package operation is the shape of an operation. It stands apart from the table of them, so that a rulebook can define
// its own, and a WebAssembly module links only those that it serves.
package operation

import (
	"bytes"
	"cmp"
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
	Weight        Weight

	run     func(ctx context.Context, caller, in any) (any, error)
	relayed bool
}

// None is the input or output of an operation that has none.
type None struct{}

// Define makes an operation that depends on who calls it.
func Define[Caller, In, Out any](name, summary string, run func(context.Context, Caller, In) (Out, error)) Operation {
	return Operation{
		Name: name, Summary: summary, In: reflect.TypeFor[In](), Out: reflect.TypeFor[Out](),
		run: func(ctx context.Context, caller, in any) (any, error) {
			typed, _ := caller.(Caller)
			return run(ctx, typed, *in.(*In))
		},
	}
}

// Cancellable makes an operation that needs only its input, and can be stopped.
func Cancellable[In, Out any](name, summary string, run func(context.Context, In) (Out, error)) Operation {
	return Define(name, summary, func(ctx context.Context, _ any, in In) (Out, error) { return run(ctx, in) })
}

// Function makes an operation that needs only its input.
func Function[In, Out any](name, summary string, run func(In) (Out, error)) Operation {
	return Define(name, summary, func(_ context.Context, _ any, in In) (Out, error) { return run(in) })
}

// Relayed marks an operation whose input carries what another perils wrote, which may be a newer one. Unknown keys
// within its values are then ignored. The input's own keys are still checked, as a person may have typed those.
func (o Operation) Relayed() Operation {
	o.relayed = true
	return o
}

// Call runs the operation on its input as JSON.
func (o Operation) Call(ctx context.Context, caller any, input []byte) (output any, err error) {
	defer func() {
		if bug := recover(); bug != nil {
			err = fault.Internal.New("perils has a fault here, and nothing was changed (%v)", bug).
				Fix("Please report it")
		}
	}()
	in := reflect.New(o.In).Interface()
	if err := o.decode(input, in); err != nil && len(bytes.TrimSpace(input)) > 0 {
		return nil, fault.New("The input to %s is not right: %v", o.Name, err).Fix("See /api/openapi.json")
	}
	if err := NeedsFor(ctx, in); err != nil {
		return nil, err
	}
	return o.run(ctx, caller, in)
}

func (o Operation) decode(input []byte, in any) error {
	err := decodeStrictly(input, in)
	var keys map[string]json.RawMessage
	if err == nil || !o.relayed || json.Unmarshal(input, &keys) != nil {
		return err
	}
	for key := range keys {
		keys[key] = nil
	}
	keysAlone, _ := json.Marshal(keys) // A map of nulls always encodes.
	return cmp.Or(decodeStrictly(keysAlone, in), json.Unmarshal(input, in))
}

func decodeStrictly(input []byte, in any) error {
	decoder := json.NewDecoder(bytes.NewReader(input))
	decoder.DisallowUnknownFields()
	return decoder.Decode(in)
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
