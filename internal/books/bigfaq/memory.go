package bigfaq

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Memory is what players have added to one psyker, which lists often leave out.
type Memory struct {
	Powers []Power `json:"powers,omitempty"`
	// CastBonus is on top of what the list gives.
	CastBonus int `json:"cast_bonus,omitempty"`
}

// memoryKey names a unit of one army. An army that has no name of its own is known by the units in its list.
func (s *State) memoryKey(u *Unit) string {
	name := words.Slug(cmp.Or(s.ArmyOf(u).Listed, s.ArmyOf(u).Name))
	if army.IsUnnamed(name) {
		var datasheets []string
		for _, listed := range s.Of(u.Side, (*Unit).fromList) {
			if listed.Ally == u.Ally {
				datasheets = append(datasheets, listed.Datasheet)
			}
		}
		slices.Sort(datasheets)
		name += fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(strings.Join(datasheets, "\n"))))
	}
	return name + "/" + u.ID
}

func (s *State) recall(notes map[string]json.RawMessage) {
	for key, note := range notes {
		var memory Memory
		// A note that this version cannot read stays in storage, for the version that wrote it.
		if json.Unmarshal(note, &memory) == nil {
			s.Memory[key] = memory
		}
	}
}

func remember(s *State) map[string]any {
	notes := s.Notes()
	for _, u := range s.Units {
		if memory, known := s.Memory[s.memoryKey(u)]; known {
			notes[s.memoryKey(u)] = memory
		}
	}
	return notes
}

func (s *State) applyMemory(u *Unit) {
	memory := s.Memory[s.memoryKey(u)]
	// Nothing tells one army without a list from another, so its powers are only suggested again.
	hasList := s.Of(u.Side, (*Unit).fromList) != nil
	if u.Psyker == nil || !hasList || len(memory.Powers) == 0 && memory.CastBonus == 0 {
		return
	}
	for _, power := range memory.Powers {
		s.learn(u.Psyker, power)
	}
	if u.Psyker.CastBonus += memory.CastBonus; memory.CastBonus != 0 {
		u.Psyker.CastFrom = corrected(u.Psyker.CastFrom)
	}
	u.Psyker.Notes = append(u.Psyker.Notes, "It has the powers and bonus that you gave it in an earlier game.")
}

func (s *State) memorise(u *Unit, change func(*Memory)) {
	memory := s.Memory[s.memoryKey(u)]
	change(&memory)
	s.Memory[s.memoryKey(u)] = memory
}

var picksMemory = rulebook.Memory{
	ID: "psykers", Title: "Powers and bonuses that you have given psykers",
	Holds: func(key string) bool { return !ledger.IsTaught(key) },
	Save: func(notes rulebook.Notes) (textfile.File, error) {
		data, err := json.MarshalIndent(notes, "", "  ")
		return textfile.File{Name: "psykers.json", Data: data}, err
	},
}
