package operation

import (
	"context"
	"reflect"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// Weight is how much of a host an operation may take up, which a server uses to decide what waits for what.
type Weight int

// The weights, heaviest first. An operation is Slow unless it says otherwise, so that a new one is bounded too.
const (
	// Slow work may take many seconds, and all the memory that the solver is allowed.
	Slow Weight = iota
	// Loading brings a file, or much of a log, into a game.
	Loading
	// Solving is for a player who is waiting, and Advising is the same but over within a second.
	Solving
	Advising
	// Quick work is a few milliseconds.
	Quick
)

// Weighing sets the operation's weight. One whose input holds a file is Loading at the least.
func (o Operation) Weighing(weight Weight) Operation {
	o.Weight = weight
	return o
}

type allowance struct{}

// Allowing limits the work under ctx to a weight. With no limit, anything is allowed.
func Allowing(ctx context.Context, weight Weight) context.Context {
	return context.WithValue(ctx, allowance{}, weight)
}

// Heavier is the error of an operation that has changed nothing, and is to be run again with more allowed.
type Heavier struct{ Weight Weight }

func (Heavier) Error() string { return "the work is heavier than was allowed for" }

// Needs is how an operation says that its work has turned out heavy. Call it before changing anything.
func Needs(ctx context.Context, weight Weight) error {
	if allowed, limited := ctx.Value(allowance{}).(Weight); limited && weight < allowed {
		return Heavier{weight}
	}
	return nil
}

// NeedsFor is Needs for work on some input, which is Loading if there is a file anywhere in it.
func NeedsFor(ctx context.Context, input any) error {
	if err := Needs(ctx, Loading); err != nil && holdsFile(reflect.ValueOf(input)) {
		return err
	}
	return nil
}

func holdsFile(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Pointer:
		return holdsFile(value.Elem())
	case reflect.Struct:
		for i := range value.NumField() {
			if value.Type() == reflect.TypeFor[textfile.File]() || holdsFile(value.Field(i)) {
				return true
			}
		}
	case reflect.Slice, reflect.Map:
		if value.Type().Elem().Kind() == reflect.Uint8 {
			return false
		}
		for _, element := range value.Seq2() {
			if holdsFile(element) {
				return true
			}
		}
	}
	return false
}
