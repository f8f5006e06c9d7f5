// Package almanac holds what is known of 8th edition's named rules, as they stood in spring 2018.
package almanac

import (
	_ "embed"
	"sync"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Edition is what a file of taught rules must say.
const Edition = 8

var (
	//go:embed abilities.yaml
	abilities []byte
	//go:embed powers.yaml
	powers []byte
)

// Abilities holds the abilities, and Powers the powers, disciplines and Stratagems. Each is read when first wanted.
var Abilities, Powers = reader("abilities.yaml", abilities), reader("powers.yaml", powers)

func reader(name string, data []byte) func() effect.Almanac {
	return sync.OnceValue(func() effect.Almanac {
		read, err := effect.Read(textfile.File{Name: name, Data: data}, Edition)
		if err != nil {
			panic(err) // The file is embedded, and a test reads it.
		}
		return read
	})
}
