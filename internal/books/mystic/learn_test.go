package mystic_test

import (
	"fmt"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestAWizardRollsOnItsLoreOrPicks(t *testing.T) {
	army := "units:\n" + hero("Mage", "wizard_level: 2, lore: Tides") + "spells:\n"
	for number := 1; number <= 6; number++ {
		army += fmt.Sprintf("  - {name: Tide %d, lore: Tides, number: %[1]d, casting_value: 5, lasts: in play}\n",
			number)
	}
	b := battle{ruletest.Play[mystic.State](t, mystic.Book, "army="+armyFile(t, "army", army)), t}
	b.Do("roll-spells mage", "4", "4", "6")
	b.Told("It has Tide 4 already")
	b.Told("Mage has Tide 6")
	b.Refused("pick-spells mage tide-1,tide-2,tide-3", "has up to 2")
	b.Do("pick-spells mage tide-1,steed-of-shadows", "cast mage tide-1 mage", "2 3", "next", "next", "next", "next")
	b.Shows("Tide 1")
	if effects := b.State().Units[0].Effects; len(effects) != 1 {
		t.Errorf("a round later it has %v", effects)
	}
}

func TestNoRetreatSparesWhatCannotBeHurt(t *testing.T) {
	b := meet(t, fantasy(troops("Ours", 2, "rules: [Standard Bearer]")),
		fantasy("  - {name: Idol, category: Rare, points: 90, stats: 4 3 3 3 8 4 1 1 7, rules: [Unbreakable]}\n"))
	b.Do("next", "charge ours idol", "fight ours", "=0")
	b.Told("nothing here can hurt it")
	b.left("idol", 4)
}

func TestAFanaticLendsNoLeadership(t *testing.T) {
	b := meet(t, fantasy(troops("Mob", 10, "parts: [{name: Fanatic, role: attached, stats: 7 0 0 5 3 1 0 1 10}]")),
		fantasy(troops("Theirs", 2, "")))
	if ld := b.State().Units[0].Ld(); ld != 7 {
		t.Errorf("the mob has Ld %d", ld)
	}
	b.Shows("Fanatic: the unit has 1")
}
