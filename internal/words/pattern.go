package words

import (
	"regexp"
	"sync"
)

// Pattern gives a regular expression that is compiled when first wanted. Compiling them all would slow every start.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
