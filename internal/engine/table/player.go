package table

import (
	"errors"
	"slices"

	"github.com/perils-referee/perils/internal/fault"
)

// Transcript is one run of a rule by the typed or the rolled driver.
type Transcript struct {
	Lines   []Line
	Answers []Answer
	// Prompt is what the rule stopped to wait for, or nil if it ran to its end.
	Prompt *Prompt
	// Offers are the optional choices passed over since the last answer. One may still be taken, as the next answer.
	Offers []Prompt

	thrown []thrown
}

// ErrLeftOver is in the error for answers that a rule never asked for.
var ErrLeftOver = errors.New("answers left over")

// player is the typed driver, and with a decide function, the rolled one.
type player struct {
	Transcript
	given  []Answer
	decide func(Prompt) Answer
}

// stop unwinds a rule that has no answer, or a wrong one. It is why no rule needs to be a state machine.
type stop struct{ err error }

// Replay runs a rule on the answers given so far. Where they run out, that is the next prompt.
// It fails if an answer does not fit its prompt, or is left over.
func Replay(answers []Answer, rule func(Table)) (Transcript, error) {
	p := &player{given: answers}
	err := p.run(rule)
	if err == nil && len(p.given) > 0 {
		err = fault.New("Nothing is waiting for that answer").Because(ErrLeftOver)
	}
	return p.Transcript, err
}

// Rolled runs a rule to its end with dice and cards from a source. Every choice, optional or not, is put to choose,
// which gives an option's id.
func Rolled(source Source, choose func(Prompt) string, rule func(Table)) (Transcript, error) {
	p := &player{decide: func(prompt Prompt) Answer {
		if prompt.ByChance() {
			return prompt.Random(source)
		}
		return Answer{Key: prompt.Key, Option: choose(prompt)}
	}}
	err := p.run(rule)
	return p.Transcript, err
}

func (p *player) run(rule func(Table)) (err error) {
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case stop:
			err = stopped.err
		default:
			panic(stopped)
		}
	}()
	rule(Table{player: p})
	return nil
}

func (p *player) answer(prompt Prompt) Answer {
	var a Answer
	switch {
	case len(p.given) > 0:
		a, p.given = p.given[0], p.given[1:]
	case p.decide != nil:
		a = p.decide(prompt)
	default:
		p.Prompt = new(prompt.shown())
		panic(stop{})
	}
	if err := prompt.Check(a); err != nil {
		panic(stop{err})
	}
	p.Answers, p.Offers = append(p.Answers, a), nil
	return a
}

func (p *player) roll(r Roll) Result {
	a := p.answer(rollPrompt(r))
	var result Result
	if len(a.Faces) > 0 {
		result = r.Of(a.Faces)
	} else {
		result = *a.Reading
	}
	p.thrown = append(p.thrown, thrown{len(p.Lines), r, result})
	p.Lines = append(p.Lines, Line{
		Clause: r.Clause, Text: r.Label + ": " + r.describe(result), Faces: a.Faces, Drawn: a.Drawn, Again: a.Again,
	})
	return result
}

func (p *player) choose(c Choice, outlook *Outlook) int {
	prompt := choicePrompt(c)
	if outlook != nil {
		prompt.Weighable = true
		prompt.Outlook = &Outlook{
			View: outlook.View, Answers: slices.Clone(p.Answers[outlook.from:]), Optional: c.Optional,
		}
	}
	if c.Optional && p.decide == nil && (len(p.given) == 0 || p.given[0].Key != c.Key) {
		p.Offers = append(p.Offers, prompt)
		return 0
	}
	return prompt.index(p.answer(prompt))
}

func (p *player) draw(d Draw) int {
	a := p.answer(drawPrompt(d))
	const again = "Drawn before an undo, so it comes up again."
	if a.Again && !slices.ContainsFunc(p.Lines, func(line Line) bool { return line.Text == again }) {
		p.Lines = append(p.Lines, Line{Text: again})
	}
	return slices.IndexFunc(d.Pile, func(stack Stack) bool { return stack.ID == a.Option })
}
