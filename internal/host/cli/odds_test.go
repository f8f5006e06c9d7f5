package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/form"
)

// runOdds runs perils odds, and fails unless it exits with the status and prints each phrase, however it is spaced.
func runOdds(t *testing.T, line string, status int, phrases ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	got := Run(t.Context(), strings.Fields("odds "+line), strings.NewReader(""), &stdout, &stderr)
	printed := strings.Join(strings.Fields(stdout.String()+stderr.String()), " ")
	for _, phrase := range phrases {
		if !strings.Contains(printed, phrase) {
			t.Errorf("%s does not print %q:\n%s%s", line, phrase, &stdout, &stderr)
		}
	}
	if got != status {
		t.Errorf("%s exits with %d, want %d:\n%s", line, got, status, &stderr)
	}
	return stdout.String()
}

func TestOddsDrawBars(t *testing.T) {
	runOdds(t, "2d6 --exact", 0, "7.00 on average", "7 16.7% "+strings.Repeat("█", 24)+" 58.3% █", "1/6")
	runOdds(t, "d2 --versus d4", 0, "B: D4", "1 A 50% █", "B 25% "+strings.Repeat("▒", 12)+" 100%")
	runOdds(t, "2d6>=7", 0, "58.3% █")
	runOdds(t, "psykers smite --sweep difficulty --target 60%", 0, "14 58.3% █", "◀ closest", "5.6% throughout",
		"13 gives 72.2%")
	runOdds(t, "psykers smite --result wounds>=3 --exact", 0, "at least 3: 19.4%", "7/36")
}

func TestOddsReadEveryWayToWriteASweep(t *testing.T) {
	for _, sweep := range []string{"N=2..6:2", "n=2-6:2", "2..6:2", "2to6:2", "N=2–6:2"} {
		runOdds(t, "Nd6 --format csv --sweep "+sweep, 0, "2,7,ND6 4,14, 6,21,")
	}
	runOdds(t, "d6+N --format csv --sweep=-2..-1", 0, "-2,1.5,D6+N -1,2.5,")
	runOdds(t, "psykers smite --sweep target-wounds=1..2 --result wounds", 0, "1 0.58", "2 0.97")
	runOdds(t, "Nd6 --sweep N=many", 2, "NAME=4..12")
}

func TestOddsCompareFieldsFilesAndRulings(t *testing.T) {
	runOdds(t, "bigfaq smite --brotherhood 1 --psykers 1 --versus brotherhood-smites-count=no", 0,
		"B: Ruling brotherhood-smites-count = no")
	runOdds(t, "psykers survival --versus table=../../../examples/psykers/perils.yaml --versus grit=9", 0, "Grit = 9",
		"perils.yaml")
	runOdds(t, "psykers survival --versus table=missing.yaml", 2, "missing.yaml")
	runOdds(t, "psykers smite --versus sagasity=3", 2, "sagacity")
	runOdds(t, "psykers smite --versus sagacity", 2, "sagacity=VALUE")
}

func TestOddsAsJSON(t *testing.T) {
	var answer lab.Odds
	if err := json.Unmarshal([]byte(runOdds(t, "2d6>=7 --json --exact", 0)), &answer); err != nil ||
		answer.Results["value"].MeanExact != "7/12" {
		t.Errorf("got %+v, %v", answer, err)
	}
	runOdds(t, "Nd6 --json", 0, `"curves"`)
	runOdds(t, "d10000*d10000>5 --json", 0, `"estimate": { "rolls": 100000`, "Estimate, not exact")
}

func TestOddsSaveAndLink(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odds.MD")
	runOdds(t, "2d6 -o "+path, 0, "Saved")
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "| 7 | 16.7% | 58.3% |") {
		t.Errorf("the file is:\n%s", text)
	}
	runOdds(t, "2d6 -o "+path+".pdf", 2, "csv or markdown")

	const line = "psykers smite --denier 7 --sweep sagacity=4..6 --versus spend=1"
	if direct, linked := runOdds(t, line, 0), runOdds(t, runOdds(t, line+" --link", 0), 0); direct != linked {
		t.Errorf("the link gives:\n%s\nand not:\n%s", linked, direct)
	}
}

func TestOddsStopOnInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out bytes.Buffer
	if status := Run(ctx, []string{"odds", "10000d10000"}, nil, &out, &out); status != exitRefused ||
		!strings.Contains(out.String(), "Stopped.") {
		t.Errorf("exits with %d: %s", status, &out)
	}
}

func TestNoQuestionHidesAFlagOfTheLab(t *testing.T) {
	a := &program{}
	shelf := library.Rulebooks("")
	flags := a.oddsCommand().PersistentFlags()
	for _, book := range shelf.Rulebooks {
		for _, question := range book.Questions {
			if i := slices.IndexFunc(question.Fields, func(f form.Field) bool {
				return flags.Lookup(f.Name) != nil
			}); i >= 0 {
				t.Errorf("%s %s has a field named %s", book.ID, question.Name, question.Fields[i].Name)
			}
		}
	}
}

func TestOddsDrawAHeatMapOfTwoSweeps(t *testing.T) {
	runOdds(t, "psykers smite --sweep sagacity=6..7 --sweep difficulty=13..14 --result manifests", 0,
		"Sagacity across, and Difficulty down 6 7 13 58.3%▒ 72.2%█ 14 41.7% 58.3%▒")
	runOdds(t, "Nd6 --sweep N=1..2 --sweep N=3..4 --format csv", 0, "3,10.5,ND6 4,14,")
	runOdds(t, "psykers smite --sweep spend --sweep grit --sweep wounds", 2, "more than two")
}

func TestTheLastOfARepeatedFileIsUsed(t *testing.T) {
	runOdds(t, "psykers smite --codex sample --codex tempest --power rust", 0, "only the last is used: tempest", "Rust")
}
