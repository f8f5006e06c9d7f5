package rosters

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/fault"
)

// linked is a catalogue of like units.
// Each has groups of options in levels, and each level links three times to the next.
func linked(t *testing.T, units, levels int, cyclic bool) Catalogue {
	t.Helper()
	text := `<catalogue><selectionEntries>` + strings.Repeat(`
		<selectionEntry id="unit" name="Guards" type="unit"><costs><cost name="pts" value="5"/></costs>
		<entryLinks><entryLink id="top" targetId="0"/></entryLinks></selectionEntry>`, units) +
		`</selectionEntries><sharedSelectionEntryGroups>`
	for level := range levels {
		next := level + 1
		if cyclic {
			next %= levels
		}
		text += fmt.Sprintf(
			`<selectionEntryGroup id="%d" name="Gear"><entryLinks>%s</entryLinks></selectionEntryGroup>`,
			level, strings.Repeat(fmt.Sprintf(`<entryLink id="link" targetId="%d"/>`, next), 3))
	}
	document, err := battlescribe.Parse("a.cat", []byte(text+`</sharedSelectionEntryGroups></catalogue>`))
	if err != nil {
		t.Fatal(err)
	}
	return NewCatalogue(document, battlescribe.NewLibrary(document))
}

func TestACycleOfLinksIsFollowedOnce(t *testing.T) {
	if picked, err := linked(t, 1, 2, true).Pick("unit", nil); err != nil || len(picked.Choices) != 1+3 {
		t.Errorf("got %v, %v", picked.Choices, err)
	}
}

func TestLinksThatMultiplyAreRefusedPastTheLimits(t *testing.T) {
	// Eight levels have 1 + 3 + … + 3^7 = 3,280 groups, and nine have 9,841.
	for _, c := range []struct {
		units, levels int
		refused       bool
	}{{1, 8, false}, {1, 9, true}, {1, 30, true}} {
		if _, _, err := linked(t, c.units, c.levels, false).PriceList(); (err != nil) != c.refused ||
			c.refused && fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}
