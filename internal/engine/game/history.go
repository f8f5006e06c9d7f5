package game

import (
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/engine/table"
)

// Step is one action, or one undo, as the history tells it.
type Step struct {
	// Position is that of the entry which made the step.
	Position int          `json:"position"`
	At       time.Time    `json:"at"`
	Title    string       `json:"title"`
	Lines    []table.Line `json:"lines,omitempty"`
	// Undone marks an action that was taken back, and IsUndo the step that took one back.
	Undone bool   `json:"undone,omitempty"`
	IsUndo bool   `json:"is_undo,omitempty"`
	Flag   string `json:"flag,omitempty"`
}

// History tells a whole log as steps.
func History(log []Entry) []Step {
	steps := []Step{}
	for position, e := range log {
		steps = history(steps, e, position)
	}
	return steps
}

// history adds one entry to the steps before it.
func history(steps []Step, e Entry, position int) []Step {
	last := len(steps) - 1
	followsClosing := last >= 0 && steps[last].Position == position-1 && !steps[last].IsUndo
	if e.Kind == Answer && followsClosing && steps[last].Flag == "" {
		// An offer was taken up, so the action will be told afresh. A flagged step stays, so that its flag is seen.
		steps = steps[:last]
	}
	step := Step{Position: position, At: e.At, Flag: e.Flag}
	switch {
	case e.Shifted && e.Flag == "" && (e.Undoes != nil || e.Order):
		return steps
	case e.Closes != nil:
		step.Title, step.Lines = e.Closes.Title, e.Closes.Lines
	case e.Undoes != nil:
		step.Title, step.Lines, step.IsUndo = "Undone: "+e.Undoes.Title, e.Undoes.Lines, true
		if i := slices.IndexFunc(steps, func(s Step) bool { return s.Position == e.Undoes.Closed-1 }); i >= 0 {
			steps[i].Undone = true
		}
	case e.Flag != "":
		step.Title = "A doubtful entry"
	default:
		return steps
	}
	return append(steps, step)
}
