package game

import (
	"encoding/json"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
)

const (
	// MaxWork is the most that is taken in at once: some thirty times a long game between large armies.
	MaxWork = 1 << 30
	// answerWork is the cost of giving one answer again, as an open action is run from the top for each.
	answerWork = 100
)

// Work estimates the bytes that must be read to take in some entries, each of which goes over the whole state.
func Work(from Snapshot, entries []Entry) (work int64) {
	size := int64(len(from.State))
	// An undo can bring back any earlier state, so each entry is counted at the largest so far.
	largest, action := size, int64(0)
	if from.Open != nil {
		action = fileBytes(&from.Open.Input) + answerWork*int64(len(from.Open.Answers))
	}
	for _, entry := range entries {
		if action += answerWork; entry.Kind == Begin {
			action = fileBytes(entry.Input)
		}
		if entry.Closes != nil {
			for _, p := range entry.Closes.Patches {
				size += length(p.New) - length(p.Old)
				largest = max(largest, size, length(p.Old))
			}
		}
		work += largest + action
	}
	return work
}

func length(value json.RawMessage) int64 { return int64(len(value)) }

// fileBytes is the size of an input's files, unzipped.
func fileBytes(input *form.Input) (size int64) {
	if input == nil {
		return 0
	}
	for _, file := range input.Files {
		size += int64(len(file.Data))
		members, _ := file.Members() // What is no zip has none.
		for _, member := range members {
			size += int64(min(member.Size(), MaxWork))
		}
	}
	return size
}

func checkWork(from Snapshot, entries []Entry) error {
	if Work(from, entries) > MaxWork {
		return fault.TooLarge.New("The game's %d entries, times its size, pass the limit of %d GB",
			len(entries), MaxWork>>30).Fix("Start a new game from where this one stands, with smaller files")
	}
	return nil
}
