// Package examples holds the sample armies for The Big FAQ 1. Their units, prices and rules are our own inventions.
package examples

import (
	"embed"
	"io/fs"
	"path"

	"github.com/perils-referee/perils/internal/files/textfile"
)

//go:embed *.ros event.yaml entries
var files embed.FS

// Sorcerers is a Thousand Sons Battalion with a Patrol of Daemons, whose Smites are not exempt from Psychic Focus.
func Sorcerers() textfile.File { return open("sorcerers.ros") }

// Wardens is a Patrol of Grey Knights with a Battalion of Astra Militarum and two ordinary psykers.
func Wardens() textfile.File { return open("wardens.ros") }

// Reborn is a Craftworlds Patrol led by Yvraine, who knows Word of the Phoenix.
func Reborn() textfile.File { return open("entries/reborn.ros") }

// Event is an event's settings.
func Event() textfile.File { return open("event.yaml") }

// Entries are the lists sent to a small event: three that pass, an illegal one, and a text export without keywords.
func Entries() []textfile.File {
	return []textfile.File{
		Sorcerers(), Wardens(), Reborn(), open("entries/mixed-company.ros"), open("entries/pasted.txt"),
	}
}

func open(name string) textfile.File {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		panic(err) // The files are embedded, so only a misspelt name can fail.
	}
	return textfile.File{Name: path.Base(name), Data: data}
}
