package mystic_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func sound(t testing.TB, s *mystic.State) {
	sides := map[int]table.Side{}
	for _, u := range s.Units {
		for _, body := range u.Bodies() {
			if body.Lost < 0 || body.Lost > body.Full() {
				t.Errorf("%s has %d wounds left", body.Name, body.Left())
			}
		}
		if u.Combat != 0 && (!u.Alive() || u.FallingBack) || u.Done.Dice < 0 || u.DispelScrolls < 0 {
			t.Errorf("%+v cannot be", u)
		}
		sides[u.Combat] |= u.Side
	}
	for combat, present := range sides {
		if combat != 0 && present != table.A|table.B {
			t.Errorf("combat %d has only one side", combat)
		}
	}
}

func TestRandomPlayStaysSound(t *testing.T) {
	ruletest.Monkey(t, mystic.Book, "army=warband enemy=strike-force", sound)
	// With few units there are few corrections to press, so more of the presses are play.
	small := fantasy(wizard("Mage", "Swell", "Pyre", "Dread", "Gale", "Howl"), dragonRider,
		withChampion("Guard", "rules: [Challenges], equipment: [Bow]"))
	ruletest.Monkey(t, mystic.Book, "army="+armyFile(t, "small", small)+" enemy="+armyFile(t, "small", small), sound)
}

// rollOut finishes the open action with the app's dice, taking the advice or else the last option.
func (b battle) rollOut() {
	b.t.Helper()
	for b.View().Waiting != nil {
		prompt := b.Prompt()
		switch options := prompt.Choices(); {
		case prompt.ByChance():
			b.Do("roll")
		case prompt.Outlook != nil:
			b.Do(b.Advice(odds.Aim{})[0].Pick().ID)
		default:
			b.Do(options[len(options)-1].ID)
		}
	}
}

func TestEveryRealRosterTakesTheField(t *testing.T) {
	paths, _ := filepath.Glob(corpus.Path(t, "fantasy/rosters/*.ros*"))
	if len(paths) == 0 {
		t.Fatal("there are no rosters")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			b := meet(t, `"`+path+`"`, fantasy(troops("Horde", 60, "rules: [Unbreakable]")))
			b.Do("next")
			for _, u := range b.State().Units[:2] {
				b.Do("charge " + u.ID + " horde")
				b.rollOut()
			}
			b.Do("fight horde")
			b.rollOut()
			b.Told("combat-result")
			sound(t, b.State())
		})
	}
}

func TestAPhoneActsOnlyForItsOwnSide(t *testing.T) {
	b := meet(t, "warband", "strike-force")
	b.Seat = game.SeatB
	for _, line := range []string{"next", "shoot bowmen longbow conscripts", "add-sample conscripts army"} {
		b.Refused(line, "other player")
	}
	b.Do("correct bowmen left=1")
	b.Refused("yes", "other player")
	b.Seat = game.SeatA
	b.Do("yes")
	b.left("bowmen", 1)
}

func TestTypingInAUnit(t *testing.T) {
	b := battle{ruletest.Play[mystic.State](t, mystic.Book, "army=warband"), t}
	b.Shows("has no units yet")
	b.Refused(`add-unit Guards 5 "4 4 4"`, "WS4 BS4")
	b.Refused(`add-unit Guards 5 "4 4 4 4 1 4 1 8" gun="24in S4 AP5 Rapid Fire, Sniper"`, "sniper")
	b.Do(`add-unit Guards 5 "4 4 4 5 1 4 1 8" 3+ rules=feel-no-pain`, "shoot bowmen longbow guards")
	b.dice("hit 15 4+ =9", "wound 9 6 =3", "save 3 3+ =1", "feel-no-pain 2 4+ =1")
	b.left("guards", 4)
}

func TestCorrectingAStatLineChangesTheDice(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 2, "equipment: [Halberd]")), fantasy(troops("Theirs", 2, "")))
	b.Do("profile ours s=4 ws=4 w=2", "profile theirs save=4")
	b.Told("corrected by hand")
	b.left("ours", 4)
	b.Shows("[Halberd S5")
	b.Do("correct-turn phase=assault", "charge ours theirs", "fight ours")
	b.dice("hit 4 3+ =1", "wound 1 2+ =1", "save 1 4+ =1", "hit 2 4+ =0")
}

func TestAUnitThatCannotBeConvertedIsNamed(t *testing.T) {
	g := ruletest.Play[mystic.State](t, mystic.Book,
		"army="+armyFile(t, "army", fantasy(mob, "  - {name: Ghost, category: Core, points: 5}\n")))
	g.Shows("some of its list is left out")
	g.Shows("Ghost is left out. It has no stat line")
}

func TestSpellsComeFromAFactsFile(t *testing.T) {
	army := "units:\n" + hero("Mage", "wizard_level: 1, spells: [Bolt]")
	g := ruletest.Play[mystic.State](t, mystic.Book,
		"army="+armyFile(t, "army", army)+" facts="+armyFile(t, "facts", spellbook))
	g.Shows("Bolt: Full Ld")
}

func TestTheExampleScriptPlays(t *testing.T) {
	text, err := os.ReadFile("../../../examples/mystic/game.play")
	if err != nil {
		t.Fatal(err)
	}
	b := meet(t, "warband", "strike-force")
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !strings.HasPrefix(line, "start") {
			b.Do(line)
		}
	}
	b.left("conscripts", 20-4-3-6)
	b.left("cinder-knights", 5)
}

func TestAVersion1GamePlaysOnFromMidCombat(t *testing.T) {
	g := ruletest.Resume[mystic.State](t, mystic.Book, "testdata/v1/game.json")
	// Six of the twelve hits wound, and two are saved. The sixteen left all miss, and lose by 4 and a standard.
	g.Do("=6", "=2", "=0", "1 1")
	s := g.State()
	mage, spears, conscripts, carrier := s.Units[0], s.Units[1], s.Units[2], s.Units[3]
	got := []any{
		mage.Done.Dice, mage.Done.Cast, spears.Has(convert.Terror), spears.Combat, conscripts.ModelsLeft(),
		carrier.Damage.Immobile, carrier.Hull.Armour,
	}
	if want := []any{1, []string{"grave-mask"}, true, 1, 16, true, [3]int{11, 11, 10}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// BenchmarkAdvice weighs the first choice of a crowded magic phase: ten spells and four spare dice, against two hoods
// and two scrolls.
func BenchmarkAdvice(b *testing.B) {
	four := "wizard_level: 4, spells: [Ember Dart, Grave Mask, Leaden Sky, Falling Anvil]"
	army := "units:\n" + hero("Mage", four) + hero("Adept", four) +
		hero("Novice", "wizard_level: 2, spells: [Ember Dart, Grave Mask]") +
		troops("Shrine", 1, "rules: [+4 power dice]")
	priest := "rules: [+1 to dispel], options: [Dispel Scroll]"
	enemy := fantasy(mob, hero("Priest", priest), hero("Deacon", priest))
	g := ruletest.Play[mystic.State](b, mystic.Book,
		"army="+armyFile(b, "army", army)+" enemy="+armyFile(b, "enemy", enemy))
	g.Do("cast mage ember-dart mob")
	for b.Loop() {
		g.Advice(odds.Aim{})
	}
	g.Do("undo")
}
