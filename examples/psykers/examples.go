// Package examples holds the Perils table of the Psykers homebrew, and sample codexes and armies of our own invention.
package examples

import _ "embed" // For the files below.

// The files, in the formats that a group writes.
var (
	//go:embed perils.yaml
	Perils []byte
	//go:embed codex.yaml
	Codex []byte
	//go:embed tempest.yaml
	Tempest []byte
	//go:embed choir.yaml
	Choir []byte
	//go:embed wardens.yaml
	Wardens []byte
)
