package lab

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/property"
)

func diceQuery(expression string) Query { return Query{Notation: Notation{Expression: expression}} }

// values reads names and values in turn.
func values(pairs ...string) form.Input {
	input := form.Input{Values: map[string]string{}}
	for pair := range slices.Chunk(pairs, 2) {
		input.Values[pair[0]] = pair[1]
	}
	return input
}

func smite(pairs ...string) Query {
	return Query{Rulebook: "psykers", Question: "smite", Input: values(pairs...)}
}

func run(t *testing.T, e Experiment) Report {
	t.Helper()
	report, err := Run(t.Context(), e)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

func fractions(line Line) (all []string) {
	for _, point := range line.Points {
		all = append(all, point.MeanExact)
	}
	return all
}

// 2D6 plus Sagacity reaches 14 in 6, 10, 15, 21 and 26 ways of 36, and Difficulty 12 moves that by two.
func TestASweepOfTwoVersions(t *testing.T) {
	e := Experiment{Query: smite(), Sweep: &Sweep{Field: "Sagacity", From: "4", To: "8"}, Result: "manifests",
		Versus: &Changes{Input: values("difficulty", "12")}}
	e.Exact = true
	report := run(t, e)
	expect(t, "curves", len(report.Curves), 1)
	expect(t, "A", fractions(report.Curves[0].Lines[0]), []string{"1/6", "5/18", "5/12", "7/12", "13/18"})
	expect(t, "B", fractions(report.Curves[0].Lines[1]), []string{"5/12", "7/12", "13/18", "5/6", "11/12"})
	expect(t, "key", report.Key(), []string{"A: Difficulty left out", "B: Difficulty = 12"})
}

// A second Smite needs 6 under the beta rule, and a Brotherhood's first does so only if the ruling counts it.
func TestARulingSideBySide(t *testing.T) {
	query := Query{Rulebook: "bigfaq", Question: "smite", Input: values("psykers", "1", "brotherhood", "1"),
		Rulings: rulebook.Rulings{"Brotherhood Smites count": "yes"}}
	series := run(t, Experiment{Query: query,
		Versus: &Changes{Rulings: rulebook.Rulings{"brotherhood-smites-count": "no"}}}).Spreads[0].Series
	// The two differ by a roll of exactly 5, which deals D3.
	if gain := series[1].Mean - series[0].Mean; math.Abs(gain-4.0/36*2) > 1e-12 {
		t.Errorf("the ruling is worth %v wounds", gain)
	}
}

func TestAnEditedFileIsToldFromItsOriginal(t *testing.T) {
	data, err := os.ReadFile("../../../examples/psykers/perils.yaml")
	if err != nil {
		t.Fatal(err)
	}
	file := func(data []byte) form.Input {
		return form.Input{Files: map[string]textfile.File{"table": {Name: "mine.yaml", Data: data}}}
	}
	query := smite()
	query.Input = file(data)
	report := run(t, Experiment{Query: query, Versus: &Changes{Input: file(append([]byte("# changed\n"), data...))}})
	contains(t, report.Versions[1].Label, "mine.yaml, edited")
	_, err = Run(t.Context(), Experiment{Query: query, Versus: &Changes{Input: file([]byte("nonsense: ["))}})
	contains(t, fmt.Sprint(err), "Version B", "mine.yaml")
}

func TestTargets(t *testing.T) {
	for _, c := range []struct {
		e       Experiment
		value   int
		reached bool
		text    string
	}{
		{Experiment{Query: smite(), Sweep: &Sweep{Field: "difficulty"}, Target: "60 %"}, 14, true,
			"with 58.3%. On the other side, 13 gives 72.2%"},
		{Experiment{Query: diceQuery("2d6>=n"), Target: "0,6"}, 7, true, "closest to 60%"},
		{Experiment{Query: diceQuery("2d6>=n"), Target: "60"}, 7, true, "closest to 60%"},
		{Experiment{Query: diceQuery("Nd6"), Target: "70"}, 20, true, "N = 20 gives 70.00"},
		{Experiment{Query: diceQuery("Nd6cs>=4"), AtLeast: "1", Target: "87.5%"}, 3, true, "N = 3 gives 87.5%"},
		{Experiment{Query: diceQuery("min(N,d6)"), Target: "2.5"}, 3, true, "N = 3 gives 2.50"},
		{Experiment{Query: diceQuery("ones=Nd6cs1; ones>0"), Target: "50%"}, 4, true, "with 51.8%"},
		{Experiment{Query: diceQuery("2d6=N"), Target: "50%"}, 7, false, "Nothing from 1 to 200 gives 50%"},
		{Experiment{Query: diceQuery("Nd6"), Sweep: &Sweep{To: "3"}, Target: "70"}, 3, false, "Nothing from 1 to 3"},
	} {
		found := run(t, c.e).Solutions[0]
		expect(t, found.Text, []any{found.Value, found.Reached}, []any{c.value, c.reached})
		contains(t, found.Text, c.text)
	}
}

func TestRefusals(t *testing.T) {
	for phrase, e := range map[string]Experiment{
		"use a step of 5":         {Query: diceQuery("d6+N"), Sweep: &Sweep{From: "1", To: "1000"}},
		"end cannot be":           {Query: diceQuery("d6+N"), Sweep: &Sweep{From: "5", To: "4"}},
		"step cannot be":          {Query: diceQuery("d6+N"), Sweep: &Sweep{Step: "0"}},
		"has 101000 values":       {Query: diceQuery("d1010*100+d100"), EveryValue: true},
		"nothing to sweep":        {Query: diceQuery("2d6"), Sweep: &Sweep{}},
		"Write 2*N":               {Query: diceQuery("2Nd6")},
		`In "nine"`:               {Query: diceQuery("nine")},
		"N = 1: ":                 {Query: diceQuery("Nd")},
		"needs a number to vary":  {Query: diceQuery("2d6"), Target: "60%"},
		"so it cannot be 60%":     {Query: diceQuery("Nd6"), Target: "60%"},
		`target cannot be "150%"`: {Query: diceQuery("Nd6>3"), Target: "150%"},
		`target cannot be "NaN"`:  {Query: diceQuery("Nd6"), Target: "NaN"},
		`no number named "codex"`: {Query: smite(), Sweep: &Sweep{Field: "codex"}},
		`no result named "glory"`: {Query: smite(), Result: "glory"},
		"both swept and changed": {
			Query: smite(), Sweep: &Sweep{Field: "spend"}, Versus: &Changes{Input: values("spend", "1")},
		},
		"Version B: Sagacity":        {Query: smite(), Versus: &Changes{Input: values("sagacity", "lots")}},
		"too large to solve exactly": {Query: Query{Notation: Notation{Expression: "10000d10000"}, Exact: true}},
	} {
		_, err := Run(t.Context(), e)
		contains(t, fmt.Sprint(err), phrase)
	}
}

func TestAValueThatIsRefusedLeavesAGap(t *testing.T) {
	report := run(t, Experiment{Query: diceQuery("dN"), Sweep: &Sweep{From: "0", To: "2"}})
	expect(t, "rows", report.Table.Rows, [][]string{{"0", ""}, {"1", "1.00"}, {"2", "1.50"}})
	contains(t, report.Warnings[0], "No answer for N = 0")
}

func TestEveryNumberOfEveryQuestionSweeps(t *testing.T) {
	for _, book := range shelf.Books {
		for _, question := range book.Questions {
			query := Query{Rulebook: book.ID, Question: question.Name, Input: values()}
			for _, field := range question.Whole().Fields {
				if field.Default == "" && !field.Optional {
					if query.Input.Values[field.Name] = strconv.Itoa(max(field.Least,
						min(field.Most, 3))); len(field.Options) > 0 {
						query.Input.Values[field.Name] = field.Options[0].ID
					}
				}
			}
			for _, field := range question.Whole().Fields {
				if field.Kind != form.NumberKind {
					continue
				}
				least := strconv.Itoa(field.Least)
				direct, wantErr := Ask(t.Context(), query.with(Changes{Input: values(field.Name, least)}))
				report, err := Run(t.Context(), Experiment{
					Query: query, Sweep: &Sweep{Field: field.Name, From: least, To: least},
				})
				what := fmt.Sprint(book.ID, " ", question.Name, " ", field.Name, ": ", err)
				expect(t, what, err == nil, wantErr == nil)
				for _, curve := range report.Curves {
					expect(t, what, curve.Lines[0].Points[0].Mean, direct.Results[curve.Name].Mean)
				}
			}
		}
	}
}

func TestBinsLoseOnlyTheRareEnds(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		draw := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
		expression := fmt.Sprintf("%dd%d*%d+%d", draw("dice", 1, 12), draw("sides", 1, 120), draw("times", -3, 7),
			draw("plus", -500, 500))
		report, err := Run(t.Context(), Experiment{Query: diceQuery(expression)})
		if err != nil {
			t.Fatal(err)
		}
		s, total := report.Spreads[0], 0.0
		exactly, atLeast := s.Series[0].Exactly, s.Series[0].AtLeast
		for i := range s.Bins {
			if total += exactly[i]; i > 0 && math.Abs(atLeast[i-1]-exactly[i-1]-atLeast[i]) > 1e-9 {
				t.Fatalf("%s: bin %v does not follow from the one before", expression, s.Bins[i])
			}
		}
		if len(s.Bins) > maxBins || total < 1-2*rare-1e-9 || total > 1+1e-9 || total < 1-1e-9 && s.Note == "" {
			t.Fatalf("%s: %d bins hold %v, with the note %q", expression, len(s.Bins), total, s.Note)
		}
	})
}

func TestFractionsAddUp(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var outcomes []odds.Outcome
		want := new(big.Rat)
		for _, n := range rapid.SliceOf(rapid.Int64Range(1, 10_000)).Draw(t, "fractions") {
			fraction := big.NewRat(n%100, n/100+1)
			outcomes = append(outcomes, odds.Outcome{PExact: fraction.RatString()})
			want.Add(want, fraction)
		}
		if got := addFractions(outcomes); got != want.RatString() {
			t.Fatalf("got %s, want %s", got, want.RatString())
		}
	})
}

func TestAnEstimateSaysSoAndIsWithinItsError(t *testing.T) {
	e := Experiment{Query: diceQuery("d10000*d10000")}
	answer, err := Ask(t.Context(), e.Query)
	if err != nil || answer.Estimate == nil {
		t.Fatalf("got %v, with the estimate %v", err, answer.Estimate)
	}
	// One die has the mean (n+1)/2 and the mean square (n+1)(2n+1)/6.
	mean, square := 5000.5*5000.5, (10001*20001/6.0)*(10001*20001/6.0)
	margin := 1.96 * math.Sqrt((square-mean*mean)/float64(answer.Estimate.Rolls))
	if got := answer.Results["value"]; math.Abs(got.Mean-mean) > 2*margin ||
		math.Abs(answer.Estimate.MeanError/margin-1) > 0.02 || got.MeanExact != "" {
		t.Errorf("got %v ± %v, want %v ± %v", got.Mean, answer.Estimate.MeanError, mean, margin)
	}
	for _, format := range []string{"csv", "markdown"} {
		file, _ := Export(t.Context(), ExportRequest{
			Experiment{Query: diceQuery("d10000*d10000>N"), Sweep: &Sweep{To: "1"}}, format,
		})
		contains(t, string(file.Data), "Estimate, not exact")
	}
}

// countdown is a context that ends after it has been consulted some times.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsEveryKindOfWork(t *testing.T) {
	for _, e := range []Experiment{
		{Query: diceQuery("10000d10000")}, {Query: diceQuery("Nd6")},
		{Query: Query{Notation: Notation{Expression: "20d6"}, Exact: true}},
	} {
		if _, err := Run(countdown{t.Context(), new(5)}, e); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", e.Expression, err)
		}
	}
}

func TestASweepStopsAtItsLimits(t *testing.T) {
	s, err := plan(Experiment{Query: diceQuery("Nd6")})
	if err != nil {
		t.Fatal(err)
	}
	_, err = s.sweep(t.Context(), -time.Second)
	expect(t, "with no time", fault.KindOf(err), fault.TooLarge)

	report := run(t, Experiment{Query: diceQuery("Nd1"), Sweep: &Sweep{From: "1", To: "40001", Step: "20000"}})
	expect(t, "values", report.Axis.Values, []int{1})
	contains(t, report.Warnings[0], "The sweep stopped at N = 20001")
}

func TestCSV(t *testing.T) {
	file, err := Export(t.Context(), ExportRequest{
		Experiment{Query: Query{Notation: Notation{Expression: "-d2"}, Exact: true}}, "csv",
	})
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file.Data), "\ufeff"))).ReadAll()
	expect(t, "error", err, nil)
	expect(t, "rows", rows, [][]string{
		{"Result", "Value", "Exactly", "At least", "Average", "Fraction", "Notes"},
		{"'-D2", "-2", "0.5", "1", "-1.5", "1 ÷ 2", "'-D2"},
		{"'-D2", "-1", "0.5", "0.5", "-1.5", "1 ÷ 2", "Read as minus one 2-sided die."},
	})
}

func TestMarkdown(t *testing.T) {
	file, err := Export(t.Context(), ExportRequest{
		Experiment{Query: diceQuery("d2*2"), Versus: &Changes{Expression: "d4"}}, "markdown",
	})
	expect(t, "error", err, nil)
	contains(t, string(file.Data), `# D2\*2 against D4`, "| Result, on average | 3.00 | 2.50 |",
		"| 3 | 0% | 25% | 50% | 50% |")
}

func TestLinks(t *testing.T) {
	link, err := os.ReadFile("testdata/v1/link.txt")
	if err != nil {
		t.Fatal(err)
	}
	e, err := ReadLink(string(link))
	expect(t, "error", err, nil)
	query := smite("denier", "7")
	expect(t, "experiment", e, Experiment{
		Query: query, Versus: &Changes{Input: values("sagacity", "9")}, Sweep: &Sweep{
			Field: "difficulty", From: "10", To: "20", Step: "2",
		},
		Result: "wounds", AtLeast: "1", Target: "30%",
	})
	again, _ := Link("http://localhost/", e)
	back, _ := ReadLink(again)
	expect(t, "round trip", back, e)

	_, err = ReadLink(again[:len(again)-4])
	contains(t, fmt.Sprint(err), "cut short")
	_, err = ReadLink("#/odds?view=2.abc")
	contains(t, fmt.Sprint(err), "newer perils")
}
