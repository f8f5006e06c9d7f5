package battlescribe_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
)

const system = `<gameSystem id="game" name="Game" revision="2">
<costTypes><costType id="p" name="pts"/></costTypes>
<categoryEntries><categoryEntry id="core" name="Core"/><categoryEntry id="rare" name="Rare">
  <constraints>
  <constraint id="few-rare" type="max" value="25" percentValue="true" field="p" scope="force"/></constraints>
</categoryEntry></categoryEntries>
<forceEntries><forceEntry id="host" name="Host"><categoryLinks><categoryLink id="l" targetId="core"><constraints>
  <constraint id="some-core" type="min" value="1" field="selections" scope="parent"/>
</constraints></categoryLink></categoryLinks></forceEntry></forceEntries>
<sharedInfoGroups><infoGroup id="drill"><rules><rule id="r" name="Drilled"/></rules></infoGroup></sharedInfoGroups>
</gameSystem>`

const armoury = `<catalogue id="armoury" name="Armoury" gameSystemId="game"><sharedSelectionEntries>
<selectionEntry id="shield" name="Shields" type="upgrade"><costs><cost typeId="p" value="9"/></costs></selectionEntry>
</sharedSelectionEntries></catalogue>`

// Ten to twenty guards cost 5 each. Shields cost 1 a guard, and with them fifteen or more are Rare veterans.
const book = `<catalogue id="book" name="Book" gameSystemId="game" revision="7">
<catalogueLinks><catalogueLink targetId="armoury" name="Armoury"/></catalogueLinks>
<selectionEntries><selectionEntry id="guards" name="Guards" type="unit">
  <categoryLinks><categoryLink targetId="core" primary="true"/></categoryLinks>
  <infoLinks><infoLink targetId="drill"/></infoLinks>
  <profiles><profile name="Guard">
    <characteristics><characteristic name="Sv" typeId="sv">6+</characteristic></characteristics>
    <modifiers><modifier type="decrement" field="sv" value="1"><conditions>
      <condition type="atLeast" value="1" field="selections" scope="self" childId="shield"/>
    </conditions></modifier></modifiers></profile></profiles>
  <modifierGroups><modifierGroup><conditions>
      <condition type="atLeast" value="15" field="selections" scope="self" childId="model"/>
      <condition type="instanceOf" field="selections" scope="force" childId="host"/></conditions>
    <conditionGroups><conditionGroup type="not"><conditions>
      <condition type="equalTo" value="0" field="selections" scope="self" childId="shield"/>
    </conditions></conditionGroup></conditionGroups>
    <modifiers><modifier type="set-primary" field="category" value="rare"/>
      <modifier type="remove" field="category" value="core"/><modifier type="prepend" field="name" value="Veteran"/>
    </modifiers></modifierGroup></modifierGroups>
  <selectionEntries><selectionEntry id="guard" name="Guard" type="model"><costs><cost typeId="p" value="5"/></costs>
    <constraints><constraint id="least" type="min" value="10" field="selections" scope="parent"/>
      <constraint id="most" type="max" value="20" field="selections" scope="parent"/></constraints>
  </selectionEntry></selectionEntries>
  <entryLinks><entryLink id="shields" targetId="shield"><costs><cost typeId="p" value="0"/></costs>
    <modifiers><modifier type="increment" field="p" value="1"><repeats>
      <repeat value="1" repeats="1" field="selections" scope="parent" childId="model"/>
    </repeats></modifier><modifier type="enchant" field="p" value="1"/></modifiers></entryLink></entryLinks>
</selectionEntry></selectionEntries></catalogue>`

func parsed(t *testing.T, texts ...string) (documents []*battlescribe.Document) {
	t.Helper()
	for _, text := range texts {
		document, err := battlescribe.Parse("test", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, document)
	}
	return documents
}

func TestAUnitIsBuiltAsItsCatalogueSays(t *testing.T) {
	library := battlescribe.NewLibrary(parsed(t, system, armoury, book)...)
	for want, picks := range map[string]map[string]int{
		"Guards Core 6+ Drilled 50":         nil,
		"Guards Core 6+ Drilled 75":         {"guards/guard": 15},
		"Guards Core 5+ Drilled 84":         {"guards/guard": 14, "guards/shields": 1},
		"Veteran Guards Rare 5+ Drilled 90": {"guards/guard": 15, "guards/shields": 1},
	} {
		unit, _ := library.NewForce("book").Options()[0].Build(func(path string, _ *battlescribe.Node) int {
			return picks[path]
		})
		now := unit.Current()
		role, _ := now.Primary()
		got := fmt.Sprint(now.Name, " ", role.Name, " ", now.Profiles[0].Get("Sv"), " ", now.Rules[0].Name, " ",
			unit.Total("pts"))
		if got != want {
			t.Errorf("%v gives %s, want %s", picks, got, want)
		}
	}
}

func TestARosterIsHeldToItsLimitsAndPrices(t *testing.T) {
	const roster = `<roster gameSystemId="game"><costLimits><costLimit name="pts" typeId="p" value="400"/></costLimits>
	<forces><force entryId="host" catalogueId="book" catalogueRevision="6"><selections>
	<selection name="Guards" entryId="guards" number="1"><selections>
	  <selection name="Guard" entryId="guard" number="21"><costs><cost name="pts" value="100"/></costs></selection>
	  <selection name="Shields" entryId="shields::shield" number="1"/><selection name="Lute" entryId="x" number="1"/>
	</selections></selection></selections></force></forces></roster>`
	library := battlescribe.NewLibrary(parsed(t, system, armoury, book)...)
	report, err := library.Evaluate(parsed(t, roster)[0]).Validate()
	var broken []string
	for _, v := range report.Violations {
		broken = append(broken, fmt.Sprint(v.Constraint, " ", v.Actual, " ", v.Bound))
	}
	// 21 guards at 5 and 1 are 126 points, and a quarter of 400 is 100.
	if want := []string{"some-core 0 1", "few-rare 126 100", "most 21 20"}; err != nil || !slices.Equal(broken, want) {
		t.Errorf("got %v and %v, want %v", broken, err, want)
	}
	if want := []battlescribe.Price{{Unit: "Veteran Guards", Listed: 100, Catalogue: 126}}; !slices.Equal(
		report.Prices, want) {
		t.Errorf("the prices are %v", report.Prices)
	}
	for _, want := range []string{"revision 6 of Book", "Lute in Veteran Guards is not in the catalogue", "enchant"} {
		if !strings.Contains(strings.Join(report.Warnings, "\n"), want) {
			t.Errorf("no warning has %q: %q", want, report.Warnings)
		}
	}
}

func TestWhatACatalogueLacksIsNamed(t *testing.T) {
	got := battlescribe.NewLibrary(parsed(t, book)...).Lacks("book")
	if !slices.Equal(got, []string{"its game system", "the catalogue Armoury"}) {
		t.Errorf("got %q", got)
	}
}

func TestLinksThatMultiplyWithoutEndAreRefused(t *testing.T) {
	text := `<catalogue id="c"><entryLinks><entryLink targetId="0"/></entryLinks><sharedSelectionEntryGroups>`
	for level := range 30 {
		link := fmt.Sprintf(`<entryLink targetId="%d"/>`, level+1)
		text += fmt.Sprintf(`<selectionEntryGroup id="%d"><entryLinks>%s</entryLinks></selectionEntryGroup>`,
			level, link+link)
	}
	library := battlescribe.NewLibrary(parsed(t, text+`</sharedSelectionEntryGroups></catalogue>`)...)
	if _, err := library.NewForce("c").Army().Validate(); !errors.Is(err, battlescribe.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
