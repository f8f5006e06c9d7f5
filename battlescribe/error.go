package battlescribe

import (
	"errors"

	"github.com/perils-referee/perils/internal/fault"
)

// Causes that errors.Is finds in an Error. For a missing file it finds fs.ErrNotExist.
var (
	// ErrUnknownFormat is a readable file that is not BattleScribe's at all.
	ErrUnknownFormat = errors.New("not a BattleScribe file")
	// ErrTooLarge is a file past a limit on its size, its nesting, or what it holds.
	ErrTooLarge = errors.New("past a limit")
)

// Error is why a file cannot be read, in words fit for its owner. Every error from Parse and ReadFile is one.
type Error struct {
	File string
	// Line counts from 1. It is 0 if no one line is to blame.
	Line    int
	Problem string
	Remedy  string

	cause error
}

// Error gives the file, the line, the problem and the remedy as sentences.
func (e *Error) Error() string {
	return (&fault.Error{File: e.File, Line: e.Line, Message: e.Problem, Remedy: e.Remedy}).Error()
}

// Unwrap gives the cause.
func (e *Error) Unwrap() error { return e.cause }

// Is makes errors.Is find ErrTooLarge.
func (e *Error) Is(target error) bool {
	return target == ErrTooLarge && fault.KindOf(e.cause) == fault.TooLarge
}

// published gives an error in a type that callers outside this module can name.
func published(name string, err error) *Error {
	known, ok := errors.AsType[*fault.Error](err)
	if !ok {
		known = fault.New("%v", err).In(name).Because(err)
	}
	return &Error{File: known.File, Line: known.Line, Problem: known.Message, Remedy: known.Remedy, cause: known}
}

func unknownFormat(name string) error {
	return fault.New("This is not a BattleScribe roster or catalogue").In(name).
		Fix("Use the .rosz or .ros file that BattleScribe or New Recruit saves").Because(ErrUnknownFormat)
}
