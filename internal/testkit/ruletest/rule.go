// Package ruletest is the test kit that every rulebook shares: scripted dice, scripted games, and checks that a rule's
// play and its odds agree. Dice and moves are written as players type them: see package script.
package ruletest

import (
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Script runs a rule on scripted answers, such as "3 4", "=7" or "deny"; a card is named by its stack's id.
// It fails if the rule asks for more, or leaves any over.
func Script[R any](t testing.TB, rule func(table.Table) R, lines ...string) R {
	t.Helper()
	var result R
	var answers []table.Answer
	for {
		run, err := table.Replay(answers, func(at table.Table) { result = rule(at) })
		check(t, err)
		switch {
		case len(lines) == 0 && run.Prompt == nil:
			return result
		case len(lines) == 0:
			t.Fatalf("the script ran out at %q", run.Prompt.Label)
		}
		view := game.View{Offers: run.Offers, Waiting: &game.Waiting{Prompt: run.Prompt}}
		noActions := func(string) (form.Lister, error) { return nil, table.ErrLeftOver }
		move, err := script.Reader{Form: noActions}.Move(split(t, lines[0]), view)
		if err != nil || move.Answer == nil {
			t.Fatalf("left over or wrong: %q: %v", lines, err)
		}
		answers, lines = append(answers, *move.Answer), lines[1:]
	}
}

// Conforms checks a process three ways, and gives its exact results by name: each measure's chances add up to exactly
// 1;
// rolled play that follows the advice agrees with them; and the logged dice of every step replay to the same result.
func Conforms[S comparable](t testing.TB, p odds.Process[S], start S, aim odds.Aim) Results {
	t.Helper()
	const games = 1500
	var results []odds.Result
	seen := make([]map[int]int, len(p.Reported()))
	check(t, p.With(t.Context(), aim, func(solver *odds.Solver[S]) {
		results = solver.Results(start)
		dice := rand.New(rand.NewPCG(40, 0))
		for i := range seen {
			seen[i] = map[int]int{}
		}
		for range games {
			var total odds.Tally
			check(t, solver.PlayOut(start, dice, func(from S, run table.Transcript, step odds.Step[S]) {
				replays(t, run, step, func(at table.Table) odds.Step[S] { return p.Step(at, from) })
				for i, gain := range p.Picked(step.Gain) {
					total[i] += gain
				}
			}))
			for i := range seen {
				seen[i][total[i]]++
			}
		}
	}))
	for i, result := range results {
		agrees(t, result, seen[i], games)
	}
	return byName(t, results)
}

func replays[R comparable](t testing.TB, run table.Transcript, want R, rule func(table.Table) R) {
	t.Helper()
	var got R
	again, err := table.Replay(run.Answers, func(at table.Table) { got = rule(at) })
	if err != nil || again.Prompt != nil || got != want || !reflect.DeepEqual(again.Lines, run.Lines) {
		t.Fatalf("the answers %+v replay to %+v, not %+v (%v)", run.Answers, got, want, err)
	}
}

// agrees allows the sample's running total five standard errors at every value, and no value that cannot come up.
func agrees(t testing.TB, result odds.Result, seen map[int]int, games int) {
	t.Helper()
	expected, observed := 0.0, 0
	for value, chance := range result.Dist.Chances() {
		expected, observed = expected+chance, observed+seen[value]
		n := float64(games)
		if allowed := 5*math.Sqrt(n*expected*max(0, 1-expected)) + 3; math.Abs(float64(observed)-n*expected) > allowed {
			t.Errorf("%s: %d of %d rolled games gave %d or less, where the odds say %.1f",
				result.Name, observed, games, value, n*expected)
		}
	}
	if observed != games {
		t.Errorf("%s: rolled play gave values that the odds call impossible: %v", result.Name, seen)
	}
}

// Results are exact distributions by name, with their fractions.
type Results map[string]odds.Summary

func byName(t testing.TB, list []odds.Result) Results {
	t.Helper()
	results := Results{}
	for _, result := range list {
		total := new(big.Rat)
		for _, fraction := range result.Dist.Fractions() {
			total.Add(total, fraction)
		}
		if total.RatString() != "1" {
			t.Errorf("%s: the chances add up to %s", result.Name, total.RatString())
		}
		results[result.Name] = odds.Summarise(result.Measure, result.Dist, true)
	}
	return results
}

// Ask answers a question such as "smite psykers=3 reroll", and checks that its chances add up to exactly 1.
// Rulings are written as "name=value".
func Ask(t testing.TB, book *rulebook.Book, question string, rulings ...string) Results {
	t.Helper()
	tokens := split(t, question)
	asked, err := book.Question(tokens[0])
	check(t, err)
	input, err := script.Fill(tokens[1:], form.Fixed(asked.Fields), textfile.Open)
	check(t, err)
	answer, err := book.Ask(t.Context(), tokens[0], input, switches(rulings))
	check(t, err)
	return byName(t, answer.Results)
}

// Use runs a tool on a line such as "print paper=letter". Any files go to its file fields, in their order.
func Use(t testing.TB, book *rulebook.Book, line string, files ...textfile.File) rulebook.Output {
	t.Helper()
	tokens := split(t, line)
	i := slices.IndexFunc(book.Tools, func(tool rulebook.Tool) bool { return tool.Name == tokens[0] })
	if i < 0 {
		t.Fatalf("%s has no tool %q", book.ID, tokens[0])
	}
	input, err := script.Fill(tokens[1:], form.Fixed(book.Tools[i].Whole().Fields), textfile.Open)
	check(t, err)
	for _, field := range book.Tools[i].Whole().Fields {
		if field.Kind == form.FileKind && len(files) > 0 {
			input.Files[field.Name], files = files[0], files[1:]
		}
	}
	output, err := book.Use(t.Context(), tokens[0], input, nil)
	check(t, err)
	return output
}

// Mean fails unless a result's mean, which for a yes or no is its chance, is the given fraction.
func (r Results) Mean(t testing.TB, name, want string) {
	t.Helper()
	if got := r[name].MeanExact; got != want {
		t.Errorf("the mean of %s is %s, want %s", name, got, want)
	}
}

// Chance fails unless a result takes a value with the given chance.
func (r Results) Chance(t testing.TB, name string, value int, want string) {
	t.Helper()
	got := "0"
	if i := slices.IndexFunc(r[name].Outcomes, func(o odds.Outcome) bool { return o.Value == value }); i >= 0 {
		got = r[name].Outcomes[i].PExact
	}
	if got != want {
		t.Errorf("the chance that %s is %d is %s, want %s", name, value, got, want)
	}
}

func switches(rulings []string) rulebook.Rulings {
	set := rulebook.Rulings{}
	for _, ruling := range rulings {
		name, value, _ := strings.Cut(ruling, "=")
		set[name] = value
	}
	return set
}

func split(t testing.TB, line string) []string {
	t.Helper()
	tokens, err := script.Split(line)
	check(t, err)
	return tokens
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
