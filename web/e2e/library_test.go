package e2e

import (
	"bytes"
	"encoding/base64"
	"os"
	"strings"
	"testing"

	ichron "github.com/perils-referee/perils/examples/ichron"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestAnArmyIsDroppedOnceAndPlayedByName(t *testing.T) {
	findChromium(t)
	_, offline, _ := publish(t, offlineApp(t))
	for host, base := range map[string]string{"served": serve(t), "offline": offline} {
		t.Run(host, func(t *testing.T) {
			const sorcerers = "../../examples/bigfaq/sorcerers.ros"
			b := launch(t, base, "")
			b.Go("library")
			b.Upload(0, sorcerers, "../../examples/bigfaq/wardens.ros")
			b.Tap("The Ninth Lantern")
			b.Fill("Name", "Lanterns")
			b.Look("library-item")
			b.Tap("Rename", "Lanterns")
			want, err := os.ReadFile(sorcerers)
			must(t, err)
			if _, saved := b.Download("Save as a file"); !bytes.Equal(saved, want) {
				t.Error("the file that is saved is not the one that was dropped")
			}

			b.Go("")
			b.Fill("My army", "Lanterns")
			b.Fill("Their army", "The Silver Vigil")
			b.Look("matchup")
			b.Tap("Play Big FAQ 1")
			b.See("Magister Oreth", "Sanctioned Seer")

			b.Go("library")
			b.Look("library")
			b.Tap("Lanterns", "Delete", "Yes")
			b.SeeNo("Lanterns")
		})
	}
}

func TestAnEditedTableIsTheSameInEveryTool(t *testing.T) {
	b := visit(t, "tool/ichron/check")
	b.Tap("Edit", "As text")
	b.See("Save a copy")
	table := b.Eval("document.querySelector('textarea').value")
	b.Fill("Weather table, as text", strings.Replace(table, "Week 6", "Week of Ash", 1))
	b.See("in your library")
	b.Look("table-edited")
	for _, tool := range []string{"handout", "forecast", "check"} {
		b.Go("tool/ichron/" + tool)
		b.See("in your library")
	}
	b.See("Week of Ash")
	b.Tap("Remove")
	b.SeeNo("Week of Ash")
	b.Go("library")
	b.See("Tables")
}

func TestWhatAToolWasLeftHoldingMovesIntoTheLibrary(t *testing.T) {
	b := visit(t, "")
	data := base64.StdEncoding.EncodeToString(ichron.WeekSeven)
	b.Eval(`localStorage.setItem("perils/v1/tool/ichron/check", JSON.stringify(
		{ files: { table: { name: "our-week.yaml", data: "` + data + `" } } }))`)
	b.Go("library")
	b.See("Tables", "our-week")
}

func TestARosterIsValidatedByCataloguesThatWereDroppedOnce(t *testing.T) {
	b := visit(t, "validate")
	b.Upload(0, corpus.Path(t, "fantasy/6th/orcs-and-goblins.catz"), corpus.Path(t, "fantasy/6th/mercenaries.catz"),
		corpus.Path(t, "fantasy/6th/warhammer-fantasy-battles.gstz"))
	b.Reload()
	b.Upload(0, corpus.Path(t, "fantasy/rosters/6th-warboss-blacktooth-s-unstoppable-horde-wd-250.rosz"))
	b.See("Not legal", "The roster costs 2027 pts, and its limit is 2000.")
	b.Look("validate")
}
