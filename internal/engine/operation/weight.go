package operation

import (
	"context"
	"reflect"

	"github.com/perils-referee/perils/internal/fault"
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

// Politely runs work that has been allowed to be heavy at a lower priority than moves. Any goroutine that such work
// starts must call it too, as a priority is one thread's.
func Politely(ctx context.Context, work func()) {
	if allowed, limited := ctx.Value(allowance{}).(Weight); limited && allowed < Advising {
		politely(work)
	} else {
		work()
	}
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
// Under any limit, it also refuses files that are too large to be read side by side.
func NeedsFor(ctx context.Context, input any) error {
	if ctx.Value(allowance{}) == nil {
		return nil
	}
	files := appendFiles(nil, reflect.ValueOf(input))
	if len(files) == 0 {
		return nil
	}
	if err := Needs(ctx, Loading); err != nil {
		return err
	}
	return checkOutsize(files)
}

// A file that unzips to more than outsize is far larger than any real one, and takes five times that to read.
const (
	outsize     = 8 << 20
	mostOutsize = 2 * textfile.MaxSize
)

func checkOutsize(files []textfile.File) error {
	var total uint64
	for _, file := range files {
		// A file that is no zip, or is past the limits of one, is for its reader to judge.
		members, _ := file.Members()
		sizes, _ := textfile.UnpackedSizes(members)
		for _, size := range sizes {
			if size > outsize {
				total += size
			}
		}
		if total > mostOutsize {
			return fault.TooLarge.New("Files that unzip to over %d MB each may come to %d MB in one request",
				outsize>>20, mostOutsize>>20).In(file.Name).Fix("Send them one at a time")
		}
	}
	return nil
}

func appendFiles(files []textfile.File, value reflect.Value) []textfile.File {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer:
		return appendFiles(files, value.Elem())
	case kind == reflect.Struct && value.Type() == reflect.TypeFor[textfile.File]():
		name, data := value.FieldByName("Name"), value.FieldByName("Data")
		return append(files, textfile.File{Name: name.String(), Data: data.Bytes()})
	case kind == reflect.Struct:
		for i := range value.NumField() {
			files = appendFiles(files, value.Field(i))
		}
	case (kind == reflect.Slice || kind == reflect.Map) && value.Type().Elem().Kind() != reflect.Uint8:
		for _, element := range value.Seq2() {
			files = appendFiles(files, element)
		}
	}
	return files
}
