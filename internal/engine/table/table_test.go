package table_test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
)

func faces(key string, faces ...int) table.Answer { return table.Answer{Key: key, Faces: faces} }

func replay(t *testing.T, rule func(table.Table) int, answers ...table.Answer) (result int, run table.Transcript) {
	t.Helper()
	run, err := table.Replay(answers, func(at table.Table) { result = rule(at) })
	if err != nil {
		t.Fatal(err)
	}
	return result, run
}

// attack hits on 3+ with a re-roll, wounds on 4+, and meets a 3+ save unless the wound was a 6, which deals 2.
func attack(t table.Table) int {
	passes := func(key string, need int) bool {
		return t.Roll(table.Roll{Key: key, Label: key, Dice: 1, Read: table.AtLeast(need)}).Value == 1
	}
	if !passes("hit", 3) && !passes("again", 3) {
		return 0
	}
	switch wound := t.Roll(table.Roll{Key: "wound", Dice: 1, Read: table.Reading{From: 4, To: 6, Sixes: true}}); {
	case wound.Sixes == 1:
		return 2
	case wound.Value == 1 && !passes("save", 3):
		return 1
	}
	return 0
}

func volley(n int) func(table.Table) int {
	return func(t table.Table) int { return t.Repeat(n, attack) }
}

func TestRepeatThrowsEachStageTogether(t *testing.T) {
	answers := []table.Answer{
		faces("hit", 1, 2, 3, 4, 6), faces("again", 1, 5), faces("wound", 6, 5, 4, 1), faces("save", 2, 3),
	}
	for i, next := range answers {
		if _, run := replay(t, volley(5), answers[:i]...); run.Prompt.Key != next.Key ||
			run.Prompt.Dice.Count != len(next.Faces) {
			t.Fatalf("after %d answers it asks for %s to %s", i, run.Prompt.Dice.Notation, run.Prompt.Key)
		}
	}
	if dealt, run := replay(t, volley(5), answers...); dealt != 3 || run.Prompt != nil {
		t.Errorf("dealt %d, and asks %v", dealt, run.Prompt)
	}
}

func TestRepeatSkipsStagesThatNoTrialReaches(t *testing.T) {
	if dealt, run := replay(t, volley(2), faces("hit", 3, 3), faces("wound", 6, 6)); dealt != 4 || run.Prompt != nil {
		t.Errorf("dealt %d, and asks %v", dealt, run.Prompt)
	}
	if dealt, run := replay(t, volley(0)); dealt != 0 || run.Prompt != nil {
		t.Errorf("no attacks dealt %d, and ask %v", dealt, run.Prompt)
	}
}

func TestRepeatHasTheOddsOfItsTrialsOneByOne(t *testing.T) {
	results, err := odds.Once(table.A, make([]odds.Measure, 2), func(t table.Table) odds.Tally {
		return odds.Tally{t.Repeat(2, attack), attack(t) + attack(t)}
	}).Solve(t.Context(), struct{}{}, odds.Aim{})
	if err != nil {
		t.Fatal(err)
	}
	// One attack hits 8/9 of the time, and then deals 2 at 1/6, or 1 at 2/6 × 1/3: so 0, 1 or 2 in 61, 8 and 12 of 81.
	want := []int64{61 * 61, 2 * 61 * 8, 2*61*12 + 8*8, 2 * 8 * 12, 12 * 12}
	for _, result := range results {
		for dealt, chance := range result.Dist.Fractions() {
			if chance.Cmp(big.NewRat(want[dealt], 81*81)) != 0 {
				t.Errorf("%d comes up %v", dealt, chance)
			}
		}
	}
}

// gamble rolls a die, keeps a re-roll on offer, and then adds a second die.
func gamble(t table.Table) int {
	first := t.Roll(table.Roll{Key: "first", Dice: 1}).Value
	if t.Choose(table.Choice{
		Key: "reroll", Options: []table.Option{{ID: "keep"}, {ID: "again"}}, Optional: true,
	}) == 1 {
		first = t.Roll(table.Roll{Key: "again", Dice: 1}).Value
	}
	return first + t.Roll(table.Roll{Key: "second", Dice: 1}).Value
}

func TestAnOptionalChoiceStaysOnOfferUntilTheNextAnswer(t *testing.T) {
	if _, run := replay(t, gamble, faces("first", 1)); run.Prompt.Key != "second" || len(run.Offers) != 1 ||
		run.Offers[0].Key != "reroll" {
		t.Errorf("it asks %v, and offers %v", run.Prompt, run.Offers)
	}
	if total, run := replay(t, gamble, faces("first", 1), faces("second", 2)); total != 3 || len(run.Offers) != 0 {
		t.Errorf("passed over, it gives %d and offers %v", total, run.Offers)
	}
	taken := table.Answer{Key: "reroll", Option: "again"}
	if total, _ := replay(t, gamble, faces("first", 1), taken, faces("again", 5), faces("second", 2)); total != 7 {
		t.Errorf("taken, it gives %d", total)
	}
	_, err := table.Replay([]table.Answer{faces("first", 1), faces("second", 2), taken}, func(at table.Table) {
		gamble(at)
	})
	if !errors.Is(err, table.ErrLeftOver) {
		t.Errorf("taken too late, it gives %v", err)
	}
}

func TestOddsAndRolledPlayWeighAnOptionalChoice(t *testing.T) {
	results, err := odds.Once(table.A, make([]odds.Measure, 1), func(t table.Table) odds.Tally {
		return odds.Tally{gamble(t)}
	}).
		Solve(t.Context(), struct{}{}, odds.Aim{})
	if err != nil || results[0].Dist.Mean().RatString() != "31/4" {
		t.Errorf("got %v, %v; want a mean of 17/4 + 7/2", results, err)
	}
	total := 0
	run, err := table.Rolled(rand.New(rand.NewPCG(1, 2)), func(table.Prompt) string { return "again" },
		func(at table.Table) { total = gamble(at) })
	if again, _ := replay(t, gamble, run.Answers...); err != nil || len(run.Answers) != 4 || again != total {
		t.Errorf("%v gave %d, and replays to %d (%v)", run.Answers, total, again, err)
	}
}

func TestAnswersThatDoNotFitAreRefused(t *testing.T) {
	for want, answers := range map[string][]table.Answer{
		"cannot show 7":          {faces("first", 7)},
		"that is 2 dice":         {faces("first", 1, 2)},
		"cannot come up as 0":    {{Key: "first", Reading: &table.Result{}}},
		"answers something else": {faces("second", 1)},
		`"maybe" does not`:       {faces("first", 1), {Key: "reroll", Option: "maybe"}},
	} {
		if _, err := table.Replay(answers, func(at table.Table) { gamble(at) }); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNothingIsAskedWhenThereIsOneAnswer(t *testing.T) {
	got, run := replay(t, func(t table.Table) int {
		return t.Roll(table.Roll{Key: "none"}).Value + t.Choose(table.Choice{Key: "only", Least: 4, Most: 4})
	})
	if got != 4 || run.Prompt != nil {
		t.Errorf("got %d, and it asks %v", got, run.Prompt)
	}
}

func TestADrawOffersOnlyTheCardsThatAreLeft(t *testing.T) {
	draw := func(t table.Table) int {
		return t.Draw(table.Draw{Key: "card", Pile: []table.Stack{{ID: "gone"}, {ID: "left", Count: 2}}})
	}
	if _, run := replay(t, draw); !slices.Equal(run.Prompt.Options, []table.Option{{ID: "left"}}) {
		t.Errorf("it offers %v", run.Prompt.Options)
	}
	if stack, _ := replay(t, draw, table.Answer{Key: "card", Option: "left"}); stack != 1 {
		t.Errorf("drew from stack %d", stack)
	}
}

func TestANameIsOnlyText(t *testing.T) {
	_, run := replay(t, func(t table.Table) int {
		t.Naming("foe", "Nob").Naming("unit", "100% Ork {foe}").Tell("clause", "{unit} deals %d to {foe}.", 2)
		return 0
	})
	if got := run.Lines[0].Text; got != "100% Ork {foe} deals 2 to Nob." {
		t.Errorf("got %q", got)
	}
}
