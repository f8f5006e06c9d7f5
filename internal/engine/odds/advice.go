package odds

import (
	"context"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/table"
)

// Advice weighs the options of one choice, supposing that both sides play their best from there on.
type Advice struct {
	// Key and Label are the choice's.
	Key     string        `json:"key"`
	Label   string        `json:"label"`
	Side    table.Side    `json:"side"`
	Options []Consequence `json:"options"`
}

// Consequence is what one option leads to.
type Consequence struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Best marks every option that no other beats.
	Best  bool       `json:"best"`
	Means []Expected `json:"means"`
	// Reach is the chance of gaining the aim's AtLeast, if that is the goal.
	Reach *float64 `json:"reach,omitempty"`
}

// Expected is the mean of one measure.
type Expected struct {
	Name  string  `json:"name"`
	Label string  `json:"label"`
	YesNo bool    `json:"yes_no,omitempty"`
	Mean  float64 `json:"mean"`
}

// Pick is the first of the best options.
func (a Advice) Pick() Consequence {
	return a.Options[slices.IndexFunc(a.Options, func(c Consequence) bool { return c.Best })]
}

// Play runs a rule at the table so that its choices can be advised on.
// The function then says what each result of the rule gains, and where it leaves the process.
// Neither function may read anything that the caller changes afterwards: advice runs them again, later.
func Play[S comparable, R any](t table.Table, p Process[S], rule func(table.Table) R, then func(R) Step[S]) R {
	return rule(t.Foreseeing(&outlook[S]{p, func(t table.Table) Step[S] { return then(rule(t)) }}))
}

// PlayOnce is Play for a rule that nothing follows.
func PlayOnce[R any](
	t table.Table, side table.Side, measures []Measure, rule func(table.Table) R, tally func(R) Tally,
) R {
	return Play(t, Process[struct{}]{Side: side, Measures: measures}, rule, func(result R) Step[struct{}] {
		return Step[struct{}]{Gain: tally(result), Last: true}
	})
}

// Weighed puts a choice whose options are advised on by a rule that only foresees what each would lead to.
// It cannot be an offer, as advice runs that rule on the state as the choice found it.
func Weighed(t table.Table, choice table.Choice, measures []Measure, foresee func(table.Table, int) Tally) int {
	return t.Foreseeing(&outlook[struct{}]{
		Process[struct{}]{Side: choice.Side, Measures: measures},
		func(t table.Table) Step[struct{}] {
			return Step[struct{}]{Gain: foresee(t, t.Choose(choice)), Last: true}
		},
	}).Choose(choice)
}

// outlook is a step in play, and the process that follows it.
type outlook[S comparable] struct {
	process Process[S]
	step    func(table.Table) Step[S]
}

type adviser interface {
	advise(ctx context.Context, prompts []table.Prompt, aim Aim) ([]Advice, error)
}

func (o *outlook[S]) advise(ctx context.Context, prompts []table.Prompt, aim Aim) (all []Advice, err error) {
	err = o.process.With(ctx, aim, func(s *Solver[S]) {
		for _, prompt := range prompts {
			all = append(all, s.weigh(o.step, prompt, s.aim.AtLeast))
		}
	})
	return all, err
}

// AdviseAll weighs the options of some prompts that have an Outlook, which is any choice met under Play.
// Neighbours that were met under one Play share one solve.
func AdviseAll(ctx context.Context, prompts []table.Prompt, aim Aim) ([]Advice, error) {
	all := []Advice{}
	for len(prompts) > 0 {
		view, together := prompts[0].Outlook.View, 1
		for together < len(prompts) && prompts[together].Outlook.View == view {
			together++
		}
		advice, err := view.(adviser).advise(ctx, prompts[:together], aim)
		if err != nil {
			return nil, err
		}
		all, prompts = append(all, advice...), prompts[together:]
	}
	return all, nil
}

// Opening weighs the choice with which the step from start begins, such as who casts next. It is nil if there is none.
func (s *Solver[S]) Opening(start S) *Advice {
	step := func(t table.Table) Step[S] { return s.process.Step(t, start) }
	run, err := table.Replay(nil, func(t table.Table) { step(t.Foreseeing(nil)) })
	if err != nil || run.Prompt == nil || run.Prompt.ByChance() {
		return nil
	}
	return new(s.weigh(step, *run.Prompt, s.aim.AtLeast))
}

func (s *Solver[S]) weigh(step func(table.Table) Step[S], prompt table.Prompt, need int) Advice {
	options := prompt.Choices()
	worths, best := make([]worth, len(options)), 0
	for i, option := range options {
		answers := append(slices.Clip(prompt.Outlook.Answers), table.Answer{Key: prompt.Key, Option: option.ID})
		worths[i] = s.worth(s.recordStep(answers, step), need)
		if s.prefers(prompt.Side, &worths[i], &worths[best]) {
			best = i
		}
	}
	advice := Advice{Key: prompt.Key, Label: prompt.Label, Side: prompt.Side}
	for i, option := range options {
		c := Consequence{ID: option.ID, Label: option.Label, Best: !s.prefers(prompt.Side, &worths[best], &worths[i])}
		// An offer may have a price that no measure counts, so it is never advised for nothing.
		if prompt.Outlook.Optional && best == 0 {
			c.Best = i == 0
		}
		for j, measure := range s.process.Measures {
			c.Means = append(c.Means, Expected{measure.Name, measure.Label, measure.YesNo, worths[i][j]})
		}
		if s.aim.Goal == Reach {
			c.Reach = new(worths[i][reachAt])
		}
		advice.Options = append(advice.Options, c)
	}
	return advice
}

// PlayOut plays the process once with rolled dice, taking the advice at every choice. It visits each step as played.
func (s *Solver[S]) PlayOut(
	start S, source table.Source, visit func(from S, run table.Transcript, step Step[S]),
) error {
	for from, need := start, s.aim.AtLeast; ; {
		step := func(t table.Table) Step[S] { return s.process.Step(t, from) }
		choose := func(prompt table.Prompt) string {
			if fixed, ok := s.always[prompt.Key]; ok {
				return prompt.Choices()[min(fixed, len(prompt.Choices())-1)].ID
			}
			at := moment[S]{from, need, spell(prompt.Outlook.Answers)}
			return cached(s.picks, at, func() string { return s.weigh(step, prompt, need).Pick().ID })
		}
		var result Step[S]
		run, err := table.Rolled(source, choose, func(t table.Table) { result = step(t.Foreseeing(nil)) })
		if err != nil {
			return err
		}
		if visit(from, run, result); result.Last {
			return nil
		}
		from, need = result.Next, s.needAfter(need, s.process.Picked(result.Gain))
	}
}

// moment is a place in a process at which a choice is made.
type moment[S comparable] struct {
	from    S
	need    int
	answers string
}

// spell writes out rolled answers, with each roll's faces in order, as no rule can tell one die from another.
func spell(answers []table.Answer) string {
	var text strings.Builder
	for _, answer := range answers {
		text.WriteString(answer.Option + "\x00" + keyOf(slices.Sorted(slices.Values(answer.Faces))) + "\x00")
	}
	return text.String()
}
