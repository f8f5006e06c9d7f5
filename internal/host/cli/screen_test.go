package cli

import (
	"strings"
	"testing"
)

func TestTextWrapsAtSpacesAndHangsUnderItsColumn(t *testing.T) {
	var printed strings.Builder
	s := &screen{w: &printed, width: 32}
	s.columns(1, [][]styled{{"cast", "Use ashen-guard or herald-of-riddles, then roll"}, {"undo", "Take it back"}})
	s.line("Open https://perils.example.org/a-long-address now")
	const want = `  cast  Use ashen-guard or
        herald-of-riddles, then
        roll
  undo  Take it back
Open
https://perils.example.org/a-long-address
now
`
	if printed.String() != want {
		t.Errorf("got:\n%swant:\n%s", &printed, want)
	}
}
