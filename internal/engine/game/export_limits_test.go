package game_test

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestAHugeSavedGameIsRefusedBeforeItIsRead(t *testing.T) {
	for _, entries := range []string{
		strings.Repeat("{},", 100_000) + "{}", `{"x":[` + strings.Repeat("0,", 1_000_000) + "0]}",
	} {
		file := textfile.File{Data: []byte(`{"format":"perils-game","version":1,"entries":[` + entries + "]}")}
		if _, err := game.ReadExport(file); fault.KindOf(err) != fault.TooLarge {
			t.Errorf("got %v", err)
		}
	}
}
