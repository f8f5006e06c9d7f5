package game

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/table"
)

// This file folds entries into a snapshot. It runs no rule, so it reads a game from any release.

const (
	recentSteps = 4
	mostHeld    = 200
)

// first is the snapshot of a game with no entries.
func (s Setup) first() Snapshot {
	return Snapshot{Head: s.ID, Updated: s.Created, State: s.State}
}

// apply advances the snapshot by one entry. On an error the snapshot is not usable.
func (s *Snapshot) apply(e Entry, read Reader) error {
	if e.Parent != s.Head || e.ID == "" {
		return damaged(nil)
	}
	var err error
	switch {
	case e.Kind == Begin && s.Open == nil:
		s.Open = opened(e, s.Length)
	case e.Kind == Answer && e.Answer != nil && (s.Open != nil || s.Last.To == s.Length):
		if s.Open == nil {
			err = s.reopen(read)
		}
		if err == nil {
			s.Open.push(e)
			s.release(*e.Answer)
		}
	case e.Kind == Back && s.Open != nil && len(s.Open.Answers) > 0:
		s.hold(s.Open.pop())
	case e.Kind == Undo && e.Undoes != nil:
		if s.Open == nil {
			err = s.reopen(read)
		}
		if err == nil {
			s.hold(s.Open.Answers...)
			s.Open = nil
		}
	default:
		err = damaged(nil)
	}
	if err != nil {
		return err
	}
	s.Recent = history(s.Recent, e, s.Length)
	s.Recent = s.Recent[max(0, len(s.Recent)-recentSteps):]
	s.Head, s.Length, s.Updated, s.Offers = e.ID, s.Length+1, e.At, nil
	if e.Flag != "" {
		s.Flagged++
	}
	if e.Order {
		s.Ordered = s.Length
	}
	if e.Closes != nil {
		return s.close(e.Closes)
	}
	return nil
}

func (s *Snapshot) close(closing *Closing) (err error) {
	if s.Open == nil || closing.Previous != s.Last {
		return damaged(nil)
	}
	s.Last, s.Open, s.Offers = Span{s.Open.Began, s.Length}, nil, closing.Offers
	s.State, err = patch(s.State, closing.Patches)
	return err
}

// reopen takes back the effects of the latest standing action, and leaves it open with all its answers.
func (s *Snapshot) reopen(read Reader) error {
	entries, err := read(s.Last)
	if err != nil {
		return err
	}
	if len(entries) == 0 || entries[len(entries)-1].Closes == nil {
		return damaged(nil)
	}
	s.Open = opened(entries[0], s.Last.From)
	for _, e := range entries[1:] {
		if e.Kind == Answer {
			s.Open.push(e)
		} else {
			s.Open.pop()
		}
	}
	closing := entries[len(entries)-1].Closes
	s.Last = closing.Previous
	s.State, err = patch(s.State, reversed(closing.Patches))
	return err
}

func opened(e Entry, position int) *Open {
	open := &Open{Began: position, Seat: e.Seat, Action: e.Action}
	if e.Input != nil {
		open.Input = *e.Input
	}
	return open
}

func (o *Open) push(e Entry) {
	o.Answers, o.Seats = append(slices.Clip(o.Answers), *e.Answer), append(slices.Clip(o.Seats), e.Seat)
}

func (o *Open) pop() table.Answer {
	last := len(o.Answers) - 1
	answer := o.Answers[last]
	o.Answers, o.Seats = o.Answers[:last], o.Seats[:last]
	return answer
}

// hold keeps what the app drew for the open action, ahead of anything held before, which was drawn later.
func (s *Snapshot) hold(answers ...table.Answer) {
	var drawn []Held
	for _, answer := range answers {
		if answer.Drawn {
			drawn = append(drawn, Held{answer, s.Open.Action})
		}
	}
	// The limit is for each key, or undoing many harmless draws would push out a bad one.
	count := map[string]int{}
	s.Held = slices.DeleteFunc(slices.Concat(drawn, s.Held), func(held Held) bool {
		count[held.Key]++
		return count[held.Key] > mostHeld
	})
}

// release forgets a held answer once it has been given again.
func (s *Snapshot) release(given table.Answer) {
	matches := func(held Held) bool {
		return given.Again && held.Key == given.Key && held.For == given.For && held.Option == given.Option &&
			slices.Equal(held.Faces, given.Faces)
	}
	i := slices.IndexFunc(s.Held, func(held Held) bool { return matches(held) && held.Action == s.Open.Action })
	if i < 0 {
		i = slices.IndexFunc(s.Held, matches)
	}
	if i >= 0 {
		s.Held = slices.Delete(slices.Clone(s.Held), i, i+1)
	}
}

// clone copies the snapshot deeply enough that applying an entry to the copy leaves the original alone.
func (s Snapshot) clone() Snapshot {
	s.Recent = slices.Clone(s.Recent)
	if s.Open != nil {
		s.Open = new(*s.Open)
	}
	return s
}
