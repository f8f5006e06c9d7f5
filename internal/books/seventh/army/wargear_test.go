package army

import (
	"bytes"
	"slices"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func built(t *testing.T, roster, name string) Unit {
	t.Helper()
	read, err := Read(corpus.File(t, "40k/built/7th-"+roster+".ros"))
	i := slices.IndexFunc(read.Units, func(u Unit) bool { return u.Name == name })
	if err != nil || i < 0 {
		t.Fatalf("%s has no %s: %v", roster, name, err)
	}
	return read.Units[i]
}

func TestRulesAndWargearGiveSaves(t *testing.T) {
	for _, c := range []struct {
		roster, unit string
		save         int
	}{
		{"daemons", "Kairos Fateweaver", 4}, {"daemons", "Lord of Change", 0}, {"eldar", "Farseer", 4},
		{"eldar", "Eldrad Ulthran", 3}, {"eldar", "Warlock Conclave", 4}, {"eldar", "Windriders", 0},
	} {
		for _, m := range built(t, c.roster, c.unit).Models {
			if m.Invulnerable != c.save {
				t.Errorf("model %s of %s has %d++, want %d++", m.ID, c.unit, m.Invulnerable, c.save)
			}
		}
	}
}

func TestWingsMakeAMonsterFly(t *testing.T) {
	if got := built(t, "winged-tyrant", "Hive Tyrant").Type; got != FlyingMonster {
		t.Errorf("it is a %s", got)
	}
}

func TestADisciplinesGlossaryGrantsNothing(t *testing.T) {
	if got := built(t, "astropath", "Astropath").Rules; len(got) > 0 {
		t.Errorf("it has %v", got)
	}
}

func TestAnUnknownDisciplineIsNoted(t *testing.T) {
	const want = `The discipline "Runes of Ruin" is not known. Add its powers by hand.`
	file := corpus.File(t, "40k/built/7th-eldar.ros")
	file.Data = bytes.ReplaceAll(file.Data, []byte("Runes of Fate"), []byte("Runes of Ruin"))
	if read, err := Read(file); err != nil || !slices.Contains(read.Units[0].Notes, want) {
		t.Errorf("got %v, and the notes %q", err, read.Units[0].Notes)
	}
}
