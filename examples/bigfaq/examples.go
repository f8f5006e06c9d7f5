// Package examples holds the sample armies for The Big FAQ 1. Their units, prices and rules are our own inventions.
package examples

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/files/textfile"
)

var (
	//go:embed sorcerers.ros
	sorcerers []byte
	//go:embed wardens.ros
	wardens []byte
	//go:embed entries/reborn.ros
	reborn []byte
	//go:embed entries/mixed-company.ros
	mixedCompany []byte
	//go:embed entries/pasted.txt
	pasted []byte
	//go:embed event.yaml
	event []byte
)

// Sorcerers is a Thousand Sons Battalion with a Patrol of Daemons, whose Smites are not exempt from Psychic Focus.
func Sorcerers() textfile.File { return textfile.File{Name: "sorcerers.ros", Data: sorcerers} }

// Wardens is a Patrol of Grey Knights with a Battalion of Astra Militarum and two ordinary psykers.
func Wardens() textfile.File { return textfile.File{Name: "wardens.ros", Data: wardens} }

// Reborn is a Craftworlds Patrol led by Yvraine, who knows Word of the Phoenix.
func Reborn() textfile.File { return textfile.File{Name: "reborn.ros", Data: reborn} }

// Event is an event's settings.
func Event() textfile.File { return textfile.File{Name: "event.yaml", Data: event} }

// Entries are the lists sent to a small event: three that pass, an illegal one, and a text export without keywords.
func Entries() []textfile.File {
	return []textfile.File{
		Sorcerers(), Wardens(), Reborn(), {Name: "mixed-company.ros", Data: mixedCompany},
		{Name: "pasted.txt", Data: pasted},
	}
}
