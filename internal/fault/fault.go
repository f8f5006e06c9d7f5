// Package fault is the one error type that reaches users: what went wrong, where, and how to mend it.
package fault

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// Kind tells a host how to report an error: as an exit status, or as an HTTP status.
type Kind string

// The kinds of fault.
const (
	Invalid   Kind = "invalid"   // the input is wrong, or the rules refuse it
	TooLarge  Kind = "too-large" // the input or the work is past a stated limit
	NotFound  Kind = "not-found"
	Conflict  Kind = "conflict" // someone else wrote first
	Forbidden Kind = "forbidden"
	Busy      Kind = "busy"    // too many requests: try again shortly
	Storage   Kind = "storage" // the disk or the browser would not keep it
	Internal  Kind = "internal"
)

// Error is a fault described for a person.
type Error struct {
	Kind    Kind
	File    string
	Line    int
	Message string
	Remedy  string
	// Clause is the id of the rule that refuses, if one does.
	Clause string
	Cause  error
}

// New describes wrong input. Write a whole sentence without its full stop.
func New(format string, args ...any) *Error {
	return Invalid.New(format, args...)
}

// New describes a fault of this kind.
func (k Kind) New(format string, args ...any) *Error {
	return &Error{Kind: k, Message: fmt.Sprintf(format, args...)}
}

// In names the file.
func (e *Error) In(file string) *Error {
	e.File = file
	return e
}

// At names the file and the line.
func (e *Error) At(file string, line int) *Error {
	e.File, e.Line = file, line
	return e
}

// Fix says what the user can do about it.
func (e *Error) Fix(format string, args ...any) *Error {
	e.Remedy = fmt.Sprintf(format, args...)
	return e
}

// Under names the clause that refuses.
func (e *Error) Under(clause string) *Error {
	e.Clause = clause
	return e
}

// Because keeps the underlying error for errors.Is.
func (e *Error) Because(cause error) *Error {
	e.Cause = cause
	return e
}

// Prefaced puts a sentence before the message of a refusal. With no refusal, it gives no error.
func (e *Error) Prefaced(format string, args ...any) error {
	if e == nil {
		return nil
	}
	prefaced := *e
	prefaced.Message = fmt.Sprintf(format, args...) + ". " + e.Message
	return &prefaced
}

func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) Error() string {
	var text strings.Builder
	switch {
	case e.File != "" && e.Line > 0:
		fmt.Fprintf(&text, "%s, line %d: ", e.File, e.Line)
	case e.File != "":
		text.WriteString(e.File + ": ")
	case e.Line > 0:
		fmt.Fprintf(&text, "Line %d: ", e.Line)
	}
	text.WriteString(strings.TrimSuffix(e.Message, "."))
	if e.Clause != "" {
		text.WriteString(" [" + e.Clause + "]")
	}
	text.WriteString(".")
	if e.Remedy != "" {
		text.WriteString(" " + e.Remedy)
		if !strings.HasSuffix(e.Remedy, ".") && !strings.HasSuffix(e.Remedy, "?") {
			text.WriteString(".")
		}
	}
	return text.String()
}

// KindOf is the kind of the first fault in err. Any other error is Internal.
func KindOf(err error) Kind {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Kind
	}
	return Internal
}

// Locate gives a fault, or each of several joined, the file and line that its maker did not know.
// It changes a copy, as some faults are shared.
func Locate(err error, file string, line int) error {
	switch known := err.(type) { //nolint:errorlint // a wrapped fault's text is already part of its wrapper's
	case *Error:
		if known.File == "" {
			located := *known
			located.File, located.Line, located.Cause = file, cmp.Or(known.Line, line), known
			return &located
		}
	case interface{ Unwrap() []error }:
		var each []error
		for _, one := range known.Unwrap() {
			each = append(each, Locate(one, file, line))
		}
		return errors.Join(each...)
	}
	return err
}
