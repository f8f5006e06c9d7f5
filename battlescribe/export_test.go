package battlescribe

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

const textExport = `+++ Night Watch (Some Game) [12 PL, 2CP, 1,249pts] +++

++ Patrol Detachment -1CP (Watch (Old)) [12 PL, 2CP, 1,249pts] ++

+ Configuration [2CP] +

Order [2CP]: Lantern Bearers [2CP]

+ HQ [12 PL, 1,249pts] +

Warden: First Class [Index] [12 PL, 1249pts]: Sword + Shield [9pts], 2x Lamp (lit, hooded) [10pts]
Categories: Faction: Watch, HQ
. 4x Squire [56pts]: 4x Club
. . Hound [6pts]

++ Total: [12 PL, 2CP, 1,249pts] ++

Created with BattleScribe (https://battlescribe.net)`

const htmlExport = `<html><body><h1>Night Watch (Some Game) [12 PL, 2CP, 1,249pts]</h1>
<ul><li class="force"><h2>Patrol Detachment -1CP (Watch (Old)) [12 PL, 2CP, 1,249pts]</h2><ul>
<li class="category"><h3>Configuration [2CP]</h3>
<ul><li><h4>Order [2CP]</h4><p><span>Selections:</span> Lantern Bearers [2CP]</p></li></ul></li>
<li class="category"><h3>HQ</h3><ul><li><h4>Warden: First Class [Index] [12 PL, 1249pts]</h4>
<p><span>Selections:</span> Sword + Shield [9pts], 2x Lamp (lit, hooded) [10pts]</p>
<p><span>Categories:</span> Faction: Watch, HQ</p>
<ul><li><h4>4x Squire [56pts]</h4><p><span>Selections:</span> 4x Club</p>
<p class="profile-names"><span>Unit:</span> Squire</p>
<ul><li><h4>Hound [6pts]</h4></li></ul></li></ul>
<table><tr><th>Unit</th><th>W</th><th>Ref</th></tr>
<tr><td>Squire</td><td>1</td><td></td></tr><tr><td>Warden</td><td>5</td><td></td></tr></table>
</li></ul></li></ul></li></ul></body></html>`

func TestExportsGiveTheSameTree(t *testing.T) {
	want := "Night Watch|Some Game|1249|Patrol Detachment -1CP|Watch (Old)|" +
		"1 Order 0 [{ Configuration true}]|1 Lantern Bearers 0 []|" +
		"1 Warden: First Class [Index] 1174 [{ HQ true} { Faction: Watch false}]|" +
		"1 Sword + Shield 9 []|2 Lamp (lit, hooded) 10 []|4 Squire 50 []|4 Club 0 []|1 Hound 6 []"
	for _, export := range []string{textExport, htmlExport} {
		roster, err := Parse("export", []byte(export))
		if err != nil {
			t.Fatal(err)
		}
		declared, _ := roster.Costs.Get("pts")
		parts := []string{
			roster.Name, roster.GameSystemName, fmt.Sprint(declared), roster.Forces[0].Name,
			roster.Forces[0].CatalogueName,
		}
		for _, selection := range roster.Selections() {
			for e := range selection.Walk() {
				points, _ := e.Costs.Get("pts")
				parts = append(parts, fmt.Sprintf("%d %s %v %v", e.Number, e.Name, points, e.Categories))
			}
		}
		if got := strings.Join(parts, "|"); got != want || roster.Total("CP") != 2 || roster.Total("PL") != 12 {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAnHTMLExportKeepsEachProfileWithItsModel(t *testing.T) {
	roster, err := Parse("export", []byte(htmlExport))
	if err != nil {
		t.Fatal(err)
	}
	warden := roster.Forces[0].Selections[1]
	squire := warden.Children[2]
	if len(warden.Profiles) != 1 || warden.Profiles[0].Get("W") != "5" || len(squire.Profiles) != 1 ||
		squire.Profiles[0].Get("W") != "1" {
		t.Errorf("the warden has %v and the squire %v", warden.Profiles, squire.Profiles)
	}
}

func TestExportsThatCannotBeTrustedAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		htmlExport[:700]: "cut short", textExport + "\n" + textExport: "second list",
	} {
		if _, err := Parse("export", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, text := range []string{
		"name: Halberdiers\nmodels: 20", "<html><body><h1>News</h1></body></html>", "I like C++ and C++",
	} {
		if _, err := Parse("other", []byte(text)); !errors.Is(err, ErrUnknownFormat) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestADamagedExportNeverPanics(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		export := rapid.SampledFrom([]string{textExport, htmlExport, strings.ReplaceAll(textExport, "\n", " ")}).
			Draw(t, "export")
		from := rapid.IntRange(0, len(export)).Draw(t, "from")
		to := rapid.IntRange(from, len(export)).Draw(t, "to")
		scrap := rapid.StringMatching(`[\[\]()+.,: \nx1PL]{0,6}`).Draw(t, "scrap")
		if roster, err := Parse("export", []byte(export[:from]+scrap+export[to:])); (err == nil) == (roster == nil) {
			t.Fatalf("got %v and %v", roster, err)
		}
	})
}

func TestUnclosedFormattingIsNotCopiedIntoEveryParagraph(t *testing.T) {
	var bold strings.Builder
	for i := range 400 {
		fmt.Fprintf(&bold, "<b id=%d>", i)
	}
	page := strings.Replace(htmlExport, "</body>", "<p>"+bold.String()+strings.Repeat("<p>a", 1000)+"</body>", 1)
	allocations := testing.AllocsPerRun(1, func() {
		if _, err := Parse("export", []byte(page)); err != nil {
			t.Error(err)
		}
	})
	if allocations > 100_000 {
		t.Errorf("%v allocations for 1,400 tags", allocations)
	}
}
