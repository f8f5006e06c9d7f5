package ruletest

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
)

// Cast is one cast as it was played at the table.
type Cast[S any] struct {
	Before, After *S
	Input         form.Input
	Answers       []table.Answer
}

// Answer is the option that was chosen under a key, or "rolled" for dice, or "" if it was not asked.
func (c Cast[S]) Answer(key string) string {
	if i := slices.IndexFunc(c.Answers, func(a table.Answer) bool { return a.Key == key }); i >= 0 {
		return cmp.Or(c.Answers[i].Option, "rolled")
	}
	return ""
}

// Casts plays seeded games of little but casting, and gives each cast to a check, which reports whether it could use
// it.
// It fails unless enough were used.
func Casts[S any](t *testing.T, book *rulebook.Book, setup string, used func(Cast[S]) bool) {
	const enough = 30
	count := 0
	for seed := uint64(0); seed < 10 && count < enough; seed++ {
		g, random := start[S](t, book, setup, nil, seed), rand.New(rand.NewPCG(seed, 1))
		for range 30 {
			buttons := g.buttons(func(b board.Button) bool { return b.Action == "cast" && b.Style == board.Row })
			if buttons == nil {
				buttons = g.View().Board.Buttons[:1]
			}
			cast, from := Cast[S]{Before: g.State()}, len(g.Added)
			g.pressButton(buttons[random.IntN(len(buttons))], random)
			g.finish(random)
			if len(g.Added) == from || g.Added[from].Action != "cast" {
				continue
			}
			cast.After, cast.Input = g.State(), *g.Added[from].Input
			for _, entry := range g.Added[from+1:] {
				cast.Answers = append(cast.Answers, *entry.Answer)
			}
			count += odds.OneIf(used(cast))
		}
	}
	if count < enough {
		t.Errorf("only %d casts were checked", count)
	}
}

// Foresee takes the steps that the solver would, along the branch that some answers pick, until the state is done.
// A choice that has no answer takes its first option, as an offer does.
func Foresee[M comparable](t testing.TB, p odds.Process[M], m M, answers []table.Answer, done func(M) bool) M {
	branch := table.Enumerated(&follower{t: t, answers: slices.Clone(answers)}, nil)
	for {
		step := p.Step(branch, m)
		if m = step.Next; step.Last || done(m) {
			return m
		}
	}
}

type follower struct {
	table.Enumerator
	t       testing.TB
	answers []table.Answer
}

func (f *follower) take(key string) (answer table.Answer) {
	if i := slices.IndexFunc(f.answers, func(a table.Answer) bool { return a.Key == key }); i >= 0 {
		answer = f.answers[i]
		f.answers = slices.Delete(f.answers, i, i+1)
	}
	return answer
}

func (f *follower) Roll(roll table.Roll) table.Result {
	faces := f.take(roll.Key).Faces
	if len(faces) != roll.Dice {
		f.t.Fatalf("the plan rolls %s for %s, where play rolled %v", roll.Notation(), roll.Key, faces)
	}
	return roll.Of(faces)
}

func (f *follower) Choose(choice table.Choice) int {
	id := f.take(choice.Key).Option
	if number, err := strconv.Atoi(id); err == nil && choice.Options == nil {
		return number - choice.Least
	}
	i := slices.IndexFunc(choice.Options, func(o table.Option) bool { return o.ID == id })
	if i < 0 && id != "" {
		f.t.Fatalf("the plan has no option %s for %s", id, choice.Key)
	}
	return max(0, i)
}

func (f *follower) Recall(call table.Call) any {
	return call.Run(table.Enumerated(f, nil))
}

func (*follower) Recalled() (any, bool) { return nil, false }
