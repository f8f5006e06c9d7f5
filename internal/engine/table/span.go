package table

import (
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Span is the results of a roll from one number to another, as a row of a table has them.
type Span struct{ From, To int }

// upwards is the To of a span such as "5+".
const upwards = 999

var spanText = words.Pattern(`^([1-9]\d?)(?: ?(?:-|to|\.\.) ?([1-9]\d?)|( ?\+))?$`)

func (s Span) String() string {
	switch s.To {
	case s.From:
		return strconv.Itoa(s.From)
	case upwards:
		return fmt.Sprintf("%d+", s.From)
	}
	return fmt.Sprintf("%d-%d", s.From, s.To)
}

// Has reports whether a result is in the span.
func (s Span) Has(result int) bool { return s.From <= result && result <= s.To }

// Within reports whether a roll from least to most can give all of the span. One such as "5+" ends where the roll does.
func (s Span) Within(least, most int) bool {
	return least <= s.From && s.From <= most && (s.To <= most || s.To == upwards)
}

// MarshalText implements encoding.TextMarshaler.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "3", "1-2" or "5+".
func (s *Span) UnmarshalText(text []byte) error {
	found := spanText.FindStringSubmatch(words.Fold(string(text)))
	if found == nil {
		return fault.New("%q is not a result of a roll", words.Shorten(string(text))).Fix("Write it as 3, 1-2 or 5+")
	}
	s.From, _ = strconv.Atoi(found[1])
	s.To = s.From
	if found[2] != "" {
		s.To, _ = strconv.Atoi(found[2])
	} else if found[3] != "" {
		s.To = upwards
	}
	if s.To < s.From {
		return fault.New("%q runs backwards", text).Fix("Write %d-%d", s.To, s.From)
	}
	return nil
}
