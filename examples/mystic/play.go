package examples

import (
	_ "embed"

	"github.com/perils-referee/perils/internal/files/textfile"
)

var (
	//go:embed warband.yaml
	warband []byte
	//go:embed strike-force.yaml
	strikeForce []byte
	//go:embed monsters.yaml
	monsters []byte
)

// Warband is a small Fantasy army with something for every phase of a game.
func Warband() textfile.File { return textfile.File{Name: "warband.yaml", Data: warband} }

// StrikeForce is a 40k army for it to fight.
func StrikeForce() textfile.File { return textfile.File{Name: "strike-force.yaml", Data: strikeForce} }

// Codexes hold every sample 40k unit.
func Codexes() []textfile.File {
	return []textfile.File{StrikeForce(), {Name: "monsters.yaml", Data: monsters}}
}
