package words_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
	"github.com/perils-referee/perils/internal/words"
)

func TestAPatternFindsWhatPackageRegexpFinds(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"a", "ab", "B", "é", " ", "|", "(a|b)", "(ab|)", "(?:ab|a c)", "(?i)", "(?i:b)", "(b)?", "a*", "(ab)+",
		"(ba){0,2}", "[ab]", `\b`, "^", "$", ".",
	})
	letters := rapid.SampledFrom([]string{"a", "b", "A", "B", "c", "é", " "})
	property.Check(t, func(r *rapid.T) {
		expression := strings.Join(rapid.SliceOfN(pieces, 1, 5).Draw(r, "expression"), "")
		ours, theirs := words.Pattern(expression), regexp.MustCompile(expression)
		for range 20 {
			text := strings.Join(rapid.SliceOfN(letters, 0, 6).Draw(r, "text"), "")
			got, want := ours.FindAllStringSubmatchIndex(text, -1), theirs.FindAllStringSubmatchIndex(text, -1)
			if !reflect.DeepEqual(got, want) {
				r.Fatalf("%q in %q: got %v, want %v", expression, text, got, want)
			}
		}
	})
}
