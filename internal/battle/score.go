package battle

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file keeps the score, and ends the game. The mission is the players' own.

// Tally is the victory points so far. Its JSON keys are a stored format.
type Tally struct {
	Scored []Score `json:"scored,omitempty"`
	// Ended is the round in which the game ended, or 0. Conceded is the side that gave it up, if one did.
	Ended    int        `json:"ended,omitempty"`
	Conceded table.Side `json:"conceded,omitempty"`
}

// Score is some victory points.
type Score struct {
	Side   table.Side `json:"side"`
	Round  int        `json:"round"`
	Points int        `json:"points"`
}

// points adds up a side's in one round, or with 0, in all.
func (t *Tally) points(side table.Side, round int) (points int) {
	for _, score := range t.Scored {
		if score.Side == side && (round == 0 || score.Round == round) {
			points += score.Points
		}
	}
	return points
}

func (s *State[A, U]) isWipedOut(side table.Side) bool {
	return s.Of(side) != nil && s.Of(side, U.Alive) == nil
}

func (s *State[A, U]) verdict() string {
	leader := table.A
	if s.points(table.B, 0) > s.points(table.A, 0) {
		leader = table.B
	}
	most, least := s.points(leader, 0), s.points(leader.Other(), 0)
	score := fmt.Sprintf("%s to %d", words.Count(most, "victory point"), least)
	loser := First(table.Sides[:], s.isWipedOut)
	switch {
	case s.Ended == 0 && most == least:
		return fmt.Sprintf("The game is not over. It is level, at %s each.", words.Count(most, "victory point"))
	case s.Ended == 0:
		return fmt.Sprintf("The game is not over. The lead is with %s, by %s.", s.NameOf(leader), score)
	case s.Conceded != table.Anyone:
		return fmt.Sprintf("Victory for %s: %s conceded in round %d.", s.NameOf(s.Conceded.Other()),
			s.NameOf(s.Conceded), s.Ended)
	case loser != table.Anyone && !s.isWipedOut(loser.Other()):
		return fmt.Sprintf("Victory for %s, with nothing left of %s in round %d.", s.NameOf(loser.Other()),
			s.NameOf(loser), s.Ended)
	case most == least:
		return fmt.Sprintf("A draw in round %d, at %s each.", s.Ended, words.Count(most, "victory point"))
	}
	return fmt.Sprintf("Victory for %s in round %d, by %s.", s.NameOf(leader), s.Ended, score)
}

func (s *State[A, U]) result() game.Result {
	row := func(label string, cell func(table.Side) string) []string {
		return []string{label, cell(table.A), cell(table.B)}
	}
	points := board.Table{Columns: append([]string{"Victory points"}, s.Names()...)}
	last := max(1, s.Round)
	for _, score := range s.Scored {
		last = max(last, score.Round)
	}
	for round := 1; round <= last; round++ {
		points.Rows = append(points.Rows, row("Round "+strconv.Itoa(round), func(side table.Side) string {
			return strconv.Itoa(s.points(side, round))
		}))
	}
	points.Rows = append(points.Rows, row("Total", func(side table.Side) string {
		return strconv.Itoa(s.points(side, 0))
	}))
	isLost := func(u U) bool { return !u.Alive() }
	losses := board.Table{Columns: append([]string{"Losses"}, s.Names()...), Rows: [][]string{
		row("Units", func(side table.Side) string {
			return fmt.Sprintf("%d of %d", len(s.Of(side, isLost)), len(s.Of(side)))
		}),
		row("Wounds", func(side table.Side) string {
			lost, full := 0, 0
			for _, u := range s.Of(side) {
				if lost, full = lost+u.FullWounds(), full+u.FullWounds(); u.Alive() {
					lost -= u.WoundsLeft()
				}
			}
			return fmt.Sprintf("%d of %d", lost, full)
		}),
	}}
	return game.Result{Text: s.verdict(), Over: s.Ended > 0, Sides: s.Names(), Tables: []board.Table{points, losses}}
}

// Wargame is a pointer to a state that embeds State.
type Wargame interface {
	Current() *Turn
	InPlay() table.Side
	SideIn(form.Typed[string]) form.Typed[table.Side]
	NameOf(table.Side) string

	tally() *Tally
	result() game.Result
	showTeams(*board.Board)
	showScore(*board.Board)
}

func (t *Tally) tally() *Tally { return t }

// Refereed gives a wargame's rules what they all have: turns, teams, a score and an end.
func Refereed[S any, W interface {
	*S
	Wargame
}](rules *game.Rules[S]) *game.Rules[S] {
	score, end, concede := scoring[S](), ending[S](), conceding[S]()
	score.Ask = func(f *form.Form, s *S) game.Deed[S] { return askScore[S](f, W(s)) }
	end.Ask = func(f *form.Form, s *S) game.Deed[S] { return askEnd[S](f, W(s)) }
	concede.Ask = func(f *form.Form, s *S) game.Deed[S] {
		side := W(s).SideIn(SideField).Ask(f)
		return func(p *game.Play[S]) error {
			W(s).tally().Conceded = side
			return finish(p, W(s))
		}
	}
	draw := rules.Board
	rules.Actions = append(slices.Clip(rules.Actions), score, end, concede)
	rules.Active = func(s *S) table.Side { return W(s).InPlay() }
	rules.Result = func(s *S) game.Result { return W(s).result() }
	rules.Board = func(s *S) board.Board {
		b := draw(s)
		W(s).showTeams(&b)
		W(s).showScore(&b)
		return b
	}
	return rules
}

func scoring[S any]() game.Action[S] {
	return game.Action[S]{Name: "score", Title: "Score victory points", By: NamedSide.OrByConsent()}
}

func ending[S any]() game.Action[S] {
	return game.Action[S]{Name: "end-game", Title: "End the game", By: game.ActiveSide.OrByConsent()}
}

func conceding[S any]() game.Action[S] {
	return game.Action[S]{Name: "concede", Title: "Concede", By: NamedSide}
}

var (
	victoryField = form.Number("points", "Victory points", -99, 99).Or(1).Explained("Below 0 takes some back.")
	endField     = form.Choice("how", "How", form.Labelled("now", "It ends now"),
		form.Labelled("roll", "Roll to see if it goes on"),
		form.Labelled("resume", "It is not over after all")).OrFirst()
)

func askScore[S any](f *form.Form, s Wargame) game.Deed[S] {
	score := Score{Side: s.SideIn(SideField).Ask(f), Points: victoryField.Ask(f)}
	reason := form.Text("for", "For", form.Named("An objective", "First Blood", "Slay the Warlord", "Linebreaker")...).
		OrNone().Ask(f)
	score.Round = form.Number("round", "In round", 1, 99).Or(max(1, s.Current().Round)).Fold().Ask(f)
	return func(p *game.Play[S]) error {
		t := s.tally()
		t.Scored = append(t.Scored, score)
		p.Title = fmt.Sprintf("%s: %s", s.NameOf(score.Side), words.Count(score.Points, "victory point"))
		if reason != "" {
			p.Tell("", "For: %s.", reason)
		}
		p.Tell("", "That makes %d in round %d, and %d in all.", t.points(score.Side, score.Round), score.Round,
			t.points(score.Side, 0))
		return nil
	}
}

// The rounds of a game of random length. It goes on after the first of them on a 3+, and after the next on a 4+.
const shortest, longest = 5, 7

func askEnd[S any](f *form.Form, s Wargame) game.Deed[S] {
	how := endField.Ask(f)
	return func(p *game.Play[S]) error {
		switch t, round := s.tally(), s.Current().Round; {
		case how == "resume":
			t.Ended, t.Conceded, p.Title = 0, table.Anyone, "The game goes on"
			return nil
		case t.Ended > 0:
			return fault.New("The game is over already")
		case how == "roll" && round < shortest:
			return fault.New("A game lasts at least %d rounds, and this is round %d", shortest, round).
				Fix("Or end it now")
		case how == "roll" && round < longest:
			roll := table.Roll{Key: "length", Label: "Does the game go on?", Dice: 1, Need: 3 + round - shortest}
			if p.Roll(roll).Value >= roll.Need {
				p.Title = "The game goes on"
				p.Tell("", "There will be a round %d.", round+1)
				return nil
			}
		}
		return finish(p, s)
	}
}

func finish[S any](p *game.Play[S], s Wargame) error {
	s.tally().Ended, p.Title = max(1, s.Current().Round), "The game ends"
	p.Tell("", "%s", s.result().Text)
	return nil
}

// showScore adds the Score tab, which comes first once the game is over.
func (s *State[A, U]) showScore(b *board.Board) {
	result, end := s.result(), ending[struct{}]()
	tab := board.Tab{ID: "score", Title: "Score"}
	for i, side := range table.Sides {
		own, points := SideField.Is(side.ID()), s.points(side, 0)
		concede := conceding[struct{}]().Button("Concede", own).In(board.Quiet)
		concede.Confirm = "Give up the game for " + s.NameOf(side) + "?"
		score := scoring[struct{}]()
		tab.Groups = append(tab.Groups, board.Group{
			Title: s.NameOf(side), Side: side,
			Stats:   []board.Stat{{Label: "Victory points", Value: strconv.Itoa(points)}},
			Buttons: []board.Button{score.Button("Score 1", own), score.FormButton("Score more", own), concede},
		})
		if b.Status != nil && s.Scored != nil {
			b.Status.Own[i] = append(b.Status.Own[i], board.Stat{Label: "VP", Value: strconv.Itoa(points)})
		}
	}
	now := end.Button("End the game")
	now.Confirm = "End the game now?"
	card := board.Card{ID: "result", Title: "So far", Tables: result.Tables, Buttons: []board.Button{now}}
	if s.Round >= shortest && s.Round < longest {
		card.Buttons = append(card.Buttons, end.Button("Roll to see if it goes on", endField.Is("roll")))
	}
	if !result.Over {
		if loser := First(table.Sides[:], s.isWipedOut); loser != table.Anyone {
			b.Alerts = append(b.Alerts, board.Alert{
				Text: s.NameOf(loser) + " is wiped out.", Tone: board.Danger, Buttons: []board.Button{now},
			})
		}
		tab.Groups = append(tab.Groups, board.Group{Cards: []board.Card{card}})
		b.Tabs = append(b.Tabs, tab)
		return
	}
	card.Title, card.Buttons = result.Text, []board.Button{end.Button("Play on", endField.Is("resume")).In(board.Quiet)}
	tab.Groups = slices.Insert(tab.Groups, 0, board.Group{Cards: []board.Card{card}})
	if b.Headline, b.Alerts, b.Tabs = result.Text, nil, slices.Insert(b.Tabs, 0, tab); b.Status != nil {
		b.Status.Round, b.Status.Track = "Game over", nil
	}
}
