// Package property runs property tests from a fixed seed, so that a run passes or fails alike everywhere.
// To try other cases, give go test -rapid.seed=0 for a fresh seed, and -rapid.checks for more of them.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// This runs before the command line is read, which can still override it.
func init() {
	if err := flag.Set("rapid.seed", "40000"); err != nil {
		panic(err)
	}
}

// Check tries a property on many drawn cases, and shrinks one that fails.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
