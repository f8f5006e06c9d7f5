// Package examples holds the sample files for Mystic Worlds. Their units, prices and spells are our own inventions.
package examples

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/files/textfile"
)

var (
	//go:embed river-host.yaml
	riverHost []byte
	//go:embed template.csv
	template []byte
	//go:embed facts.yaml
	facts []byte
	//go:embed spells.yaml
	spells []byte
)

// RiverHost is a Fantasy army of 2,000 points that touches most of the conversion.
func RiverHost() textfile.File { return textfile.File{Name: "river-host.yaml", Data: riverHost} }

// Template is a sheet to type an army into.
func Template() textfile.File { return textfile.File{Name: "template.csv", Data: template} }

// Facts shows how to supply what list files leave out.
func Facts() textfile.File { return textfile.File{Name: "facts.yaml", Data: facts} }

// Spells shows every field of a spell.
func Spells() textfile.File { return textfile.File{Name: "spells.yaml", Data: spells} }
