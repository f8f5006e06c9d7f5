package mystic_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

const man = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"

// troops is a Fantasy unit of ordinary men. More is further keys, in YAML's flow style.
func troops(name string, models int, more string) string {
	return creature(name, models, man, more)
}

func creature(name string, models int, stats, more string) string {
	return fmt.Sprintf("  - {name: %s, category: Core, type: Infantry, points: 10, models: %d, stats: %s, %s}\n",
		name, models, stats, more)
}

// hero has WS5, BS4, S4, T4, 2 Wounds, Initiative 5, 2 Attacks and Ld 8.
func hero(name, more string) string {
	return fmt.Sprintf("  - {name: %s, category: Hero, type: Infantry, points: 60, stats: "+
		"M4 WS5 BS4 S4 T4 W2 I5 A2 Ld8, %s}\n", name, more)
}

func wizard(name string, spells ...string) string {
	return hero(name, fmt.Sprintf("wizard_level: %d, spells: [%s]", len(spells), strings.Join(spells, ", ")))
}

const spellbook = `spells:
  - {name: Bolt, casting_value: 5, hits: 2, strength: 4}
  - {name: Dart, casting_value: 5, hits: 3, strength: 4, magic_missile: yes}
  - {name: Crush, casting_value: 5, hits: 1, strength: 10}
  - {name: Comet, casting_value: 12, hits: 1, strength: 4}
  - {name: Swell, casting_value: 4, hits: 1, strength: 4, boosted: [{casting_value: 8, hits: 2}, {casting_value: 12, hits: 3}]}
  - {name: Pyre, casting_value: 5, area: blast, strength: 4, flaming: yes}
  - {name: Dread, casting_value: 5, grants: [Terror]}
  - {name: Fury, casting_value: 5, grants: [Frenzy]}
  - {name: Howl, casting_value: 5, panic: yes}
  - {name: Gale, casting_value: 5, grounds_flyers: yes}
  - {name: Hush, casting_value: 5, ends_magic_phase: yes}
  - {name: Steed of Shadows, casting_value: 5}
  - {name: The Hunter's Spear, casting_value: 5, hits: 1, strength: 6}
`

func fantasy(units ...string) string { return spellbook + "units:\n" + strings.Join(units, "") }

// battle is a game between two armies given as YAML, or as the name of a sample.
type battle struct {
	*ruletest.Game[mystic.State]
	t *testing.T
}

func armyFile(t testing.TB, name, text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	path := filepath.Join(t.TempDir(), name+".yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return `"` + path + `"`
}

func meet(t *testing.T, army, enemy string) battle {
	t.Helper()
	b := battle{
		ruletest.Play[mystic.State](t, mystic.Book,
			"army="+armyFile(t, "ours", army)+" enemy="+armyFile(t, "theirs", enemy)), t,
	}
	if leftOut := slices.Concat(b.State().Armies[0].LeftOut, b.State().Armies[1].LeftOut); len(leftOut) > 0 {
		t.Fatal(leftOut)
	}
	return b
}

// clash starts a round of close combat in which "ours" has charged "theirs".
func clash(t *testing.T, ours, theirs string) battle {
	t.Helper()
	b := meet(t, fantasy(ours), fantasy(theirs))
	b.Do("next", "charge ours theirs", "fight ours")
	return b
}

// dice answers rolls written as "key dice need answer", and fails unless each is the roll that is waiting.
// A need is "4+", "<=8", or "-" for none.
func (b battle) dice(rolls ...string) {
	b.t.Helper()
	for _, roll := range rolls {
		prompt := b.Prompt()
		if prompt.Dice == nil {
			b.t.Fatalf("want %q, but the game asks %q", roll, prompt.Label)
		}
		need := prompt.Dice.Need
		if most, under := strings.CutSuffix(need, " or less"); under {
			need = "<=" + most
		} else if need == "" {
			need = "-"
		}
		waiting := fmt.Sprintf("%s %d %s ", prompt.Key, prompt.Dice.Count, need)
		answer, ok := strings.CutPrefix(roll, waiting)
		if !ok {
			b.t.Fatalf("want %q, but the game asks for %q (%s)", roll, waiting, prompt.Label)
		}
		b.Do(answer)
	}
}

// offers fails unless the open choice has just these options.
func (b battle) offers(ids ...string) {
	b.t.Helper()
	var got []string
	for _, option := range b.Prompt().Choices() {
		got = append(got, option.ID)
	}
	if !slices.Equal(got, ids) {
		b.t.Fatalf("%q offers %q, want %q", b.Prompt().Label, got, ids)
	}
}

func (b battle) unit(id string) *mystic.Unit {
	b.t.Helper()
	for _, u := range b.State().Units {
		if u.ID == id {
			return u
		}
	}
	b.t.Fatalf("there is no unit %q", id)
	return nil
}

// left fails unless a unit's bodies have these wounds left.
func (b battle) left(id string, want ...int) {
	b.t.Helper()
	var got []int
	for _, body := range b.unit(id).Bodies() {
		got = append(got, body.Left())
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("%s has %v wounds left, want %v", id, got, want)
	}
}

func (b battle) expect(holds bool, what string) {
	b.t.Helper()
	if !holds {
		b.t.Error("want " + what)
	}
}

// abandon takes back the open action, once a test has seen enough of it.
func (b battle) abandon() { b.Do("undo") }
