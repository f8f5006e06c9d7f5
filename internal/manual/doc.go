// Package manual is the tests that keep the README and docs/ true: their commands run, their links lead somewhere,
// and docs/reference.md is what the rulebooks say. To write that page afresh, run go generate ./internal/manual.
package manual

//go:generate go test -run TestTheReferenceIsFresh -update
