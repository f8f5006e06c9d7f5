package fault_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/perils-referee/perils/internal/fault"
)

func TestAFaultReadsAsSentences(t *testing.T) {
	for want, err := range map[string]error{
		"It is 7.":                            fault.New("It is %d", 7),
		"a.yaml: Wrong. Mend it.":             fault.New("Wrong.").In("a.yaml").Fix("Mend it"),
		"Line 3: Wrong [smite]. Was it this?": fault.New("Wrong").At("", 3).Under("smite").Fix("Was it this?"),
		"a.yaml, line 3: Wrong.":              fault.Locate(fault.New("Wrong").At("", 3), "a.yaml", 9),
		"b.yaml: Wrong.":                      fault.Locate(fault.New("Wrong").In("b.yaml"), "a.yaml", 9),
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestKindAndCauseSurviveWrapping(t *testing.T) {
	err := fmt.Errorf("reading: %w", fault.TooLarge.New("Too much").Because(io.EOF))
	if fault.KindOf(err) != fault.TooLarge || !errors.Is(err, io.EOF) || fault.KindOf(io.EOF) != fault.Internal {
		t.Errorf("got %s", fault.KindOf(err))
	}
}
