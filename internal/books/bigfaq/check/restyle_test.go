package check

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/pasted"
	"github.com/perils-referee/perils/internal/testkit/property"
)

// drawnList writes a text export of one to three detachments, whose slots, keywords and points may or may not pass.
func drawnList(t *rapid.T) (text string, points int) {
	var out strings.Builder
	power := 0
	bracket := func(power, points int) string { return fmt.Sprintf("[%d PL, %dpts]", power, points) }
	names := []string{
		"Warden", "Lamp Bearers", "St. Orrin's Own", "Watch-Captain in Heavy Armour with Lantern (Index)", "Order: Dusk",
	}
	options := []string{
		"", "", ": Sword + Shield [4pts]", "\n. 4x Squire [8pts]: 4x Club\n. . Hound [2pts]\n. Knight [1 PL, 9pts]",
		": 2. Second Sight, Frag & Krak grenades, Master-crafted boltgun of the old watch [3pts], Power sword [4pts]",
	}
	for range rapid.IntRange(1, 3).Draw(t, "detachments") {
		var units strings.Builder
		ownPower, ownPoints := 0, 0
		for _, role := range []string{"HQ", "Troops", "Heavy Support"} {
			count := rapid.IntRange(1, 2).Draw(t, role)
			if rapid.IntRange(0, 9).Draw(t, "misfit") == 5 {
				count = rapid.SampledFrom([]int{0, 3}).Draw(t, role)
			}
			if count > 0 {
				fmt.Fprintf(&units, "+ %s +\n\n", role)
			}
			for range count {
				rating, cost := rapid.IntRange(2, 12).Draw(t, "power"), rapid.IntRange(20, 240).Draw(t, "points")
				ownPower, ownPoints = ownPower+rating, ownPoints+cost
				fmt.Fprintf(&units, "%s %s%s\n", rapid.SampledFrom(names).Draw(t, "name"), bracket(rating, cost),
					rapid.SampledFrom(options).Draw(t, "options"))
				book := "Adeptus Astartes"
				if rapid.IntRange(0, 15).Draw(t, "ally") == 7 {
					book = "Astra Militarum"
				}
				fmt.Fprintf(&units, "Categories: Character, Infantry, Faction: Imperium, %s, Faction: %s\n\n", role, book)
			}
		}
		kind := "Patrol Detachment"
		if rapid.IntRange(0, 9).Draw(t, "type") == 5 {
			kind = "Spearhead Detachment +1CP"
		}
		fmt.Fprintf(&out, "++ %s (Imperium - Space Marines) %s ++\n\n%s", kind, bracket(ownPower, ownPoints), &units)
		power, points = power+ownPower, points+ownPoints
	}
	return out.String() + "++ Total: " + bracket(power, points) + " ++\n\nCreated with BattleScribe", points
}

func TestRestylingNeverChangesAVerdictButToReviewOrUnreadable(t *testing.T) {
	tried, same, verdicts := 0, 0, map[Verdict]int{}
	property.Check(t, func(t *rapid.T) {
		text, points := drawnList(t)
		checker := New(nil, Event{Points: points + rapid.SampledFrom([]int{0, 0, 50, -1}).Draw(t, "room")})
		want := checker.File(textfile.File{Data: []byte(text)})
		verdicts[want.Verdict]++
		for range 5 {
			restyled, styles := pasted.Restyle(t, text)
			got := checker.File(textfile.File{Data: []byte(restyled)})
			if tried++; got.Verdict == want.Verdict {
				same++
			}
			sure := got.Verdict == Legal || got.Verdict == Illegal
			if sure && got.Verdict != want.Verdict ||
				got.Verdict == Legal && (got.Points != points || got.Units != want.Units) {
				t.Fatalf("with %q\n%s\n\ngot %s\n\nwant %s", styles, restyled, got.Message, want.Message)
			}
		}
	})
	// Giving up on every list would keep the property too.
	if t.Logf("%d of %d kept their verdict, from %v", same, tried, verdicts); same*100 < tried*95 ||
		verdicts[Legal] == 0 || verdicts[Illegal] == 0 {
		t.Error("too few lists were read, or too few kinds were tried")
	}
}
