package lab

import (
	"math"
	"strings"
	"testing"
)

func TestTwoSweepsMakeAHeatMap(t *testing.T) {
	report := run(t, Experiment{
		Query: smite(), Sweep: &Sweep{Field: "sagacity", From: "5", To: "9"},
		Down: &Sweep{Field: "difficulty", From: "12", To: "16", Step: "2"},
	})
	manifests := report.Maps[1]
	for i, difficulty := range []int{12, 14, 16} {
		for j, cell := range manifests.Rows[i] {
			ways := 0
			for roll := range 36 {
				if roll/6+1+roll%6+1+5+j >= difficulty {
					ways++
				}
			}
			// The chances run from 3 in 36 to 35 in 36.
			if math.Abs(cell.Mean-float64(ways)/36) > tie || math.Abs(cell.Heat-float64(ways-3)/32) > tie {
				t.Errorf("Sagacity %d against %d gives %+v, want %d in 36", 5+j, difficulty, cell, ways)
			}
		}
	}
	if perils := report.Maps[3]; manifests.Name != "manifests" || len(manifests.Rows[2]) != 5 || perils.Flat != "5.6%" {
		t.Errorf("got %+v and %+v", manifests, perils)
	}
}

func TestAnNAndAnMMakeAHeatMapForEachVersion(t *testing.T) {
	e := Experiment{
		Query: diceQuery("Nd6>=m"), Versus: &Changes{Expression: "Nd4>=M"},
		Sweep: &Sweep{Field: "m", From: "4", To: "5"}, Down: &Sweep{To: "2"},
	}
	e.Exact = true
	for format, want := range map[string]string{
		"markdown": "| 5 | 33.3% (1/3) | 83.3% (5/6) |",
		"csv":      "4,2,0.916666666667,11 ÷ 12,0.8125,13 ÷ 16,",
	} {
		file, err := Export(t.Context(), ExportRequest{e, format})
		if err != nil || !strings.Contains(string(file.Data), want) {
			t.Errorf("got %v, and no %q in:\n%s", err, want, file.Data)
		}
	}
}

func TestAHeatMapSaysWhereItHasNoAnswer(t *testing.T) {
	report := run(t, Experiment{Query: diceQuery("NdM"), Sweep: &Sweep{To: "2"}, Down: &Sweep{From: "0", To: "2"}})
	rows := report.Maps[0].Rows
	if rows[0][1].Text != "" || rows[2][1].Mean != 3 || !strings.Contains(report.Warnings[0], "M = 0, N = 1") {
		t.Errorf("got %+v and %q", rows, report.Warnings)
	}
}

func TestARollNamedMAndAFunctionAreNoSweep(t *testing.T) {
	for _, expression := range []string{"m=d6; m+m", "min(d6,3)", "match(3d6)", "max(d6,d6)"} {
		if report := run(t, Experiment{Query: diceQuery(expression)}); report.Axis != nil {
			t.Errorf("%s is swept", expression)
		}
	}
}

func TestAHeatMapThatCannotBeDrawnIsRefused(t *testing.T) {
	for want, e := range map[string]Experiment{
		"swept twice":      {Query: smite(), Sweep: &Sweep{Field: "spend"}, Down: &Sweep{Field: "spend"}},
		"along one number": {Query: diceQuery("Nd6>=M"), Target: "50%"},
		"and no N":         {Query: diceQuery("Md6")},
		"no second number": {Query: diceQuery("Nd6"), Down: &Sweep{}},
		"limit of 41":      {Query: diceQuery("Nd6+M"), Down: &Sweep{To: "50"}},
	} {
		if _, err := Run(t.Context(), e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
