package weather

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file turns a shared code into weather. Codes are printed and passed round, so they must give the same on every
// platform and in every release.

var sealed = words.Pattern(`(?i)^(.*\S)\s*#t([0-9a-f]{5})\s*$`)

// Sealed is a code with a mark of this table after it.
func (t Table) Sealed(code string) string {
	stored, _ := json.Marshal(t) // It holds nothing that JSON cannot.
	return fmt.Sprintf("%s #t%.5s", bare(code), fmt.Sprintf("%x", sha256.Sum256(stored)))
}

func bare(code string) string { return sealed.ReplaceAllString(code, "$1") }

// Takes refuses a code that is marked for another table.
func (t Table) Takes(code string) error {
	if found := sealed.FindStringSubmatch(code); found != nil &&
		!strings.HasSuffix(t.Sealed(code), strings.ToLower(found[2])) {
		return fault.New("The code %q is for another weather table than %s", words.Shorten(code), t.Name).
			Fix("Open your organiser's link, or give their file as the weather table")
	}
	return nil
}

// Shared gives the result that a code stands for in a game turn, on the first roll or a later one. Case, spaces and
// punctuation do not matter.
func (t Table) Shared(code string, turn, roll int) int {
	var faces []int
	for die := range t.Dice.Dice {
		key, number := cmp.Or(words.Key(bare(code)), bare(code)), roll*t.Dice.Dice+die+1
		sum := sha256.Sum256(fmt.Appendf(nil, "ichron-weather/1/%s/%d/%d", key, turn, number))
		faces = append(faces, 1+int(binary.BigEndian.Uint64(sum[:8])%uint64(t.Dice.Faces)))
	}
	return t.Dice.result(turn, faces...)
}
