package army

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

//go:embed summoned.yaml
var summoned []byte

// Summoned gives a fresh copy of a unit that powers summon, if there is one of that name.
func Summoned(name string) (Unit, bool) {
	all, err := readYAML(textfile.File{Name: "summoned.yaml", Data: summoned})
	if err != nil {
		panic(err) // A test reads it.
	}
	found := battle.First(all.Units, func(u Unit) bool { return words.Same(u.Name, name) })
	return found, found.Name != ""
}
