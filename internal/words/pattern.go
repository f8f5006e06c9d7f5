package words

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"sync"
)

// Regexp is a regular expression that is compiled only for the first text that could match it. A list is searched for
// hundreds of phrases, and lacks the words of nearly all. Its methods are named as in package regexp.
type Regexp struct {
	cues     func() [][]string
	compiled func() *regexp.Regexp
}

// Pattern takes one of our own expressions, and panics on first use if that is not sound.
func Pattern(expression string) Regexp {
	return Regexp{
		sync.OnceValue(func() [][]string {
			parsed, err := syntax.Parse(expression, syntax.Perl)
			if err != nil {
				panic(err)
			}
			return cuesOf(parsed)
		}),
		sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) }),
	}
}

// UnmarshalText reads an expression in one of our own files.
func (r *Regexp) UnmarshalText(expression []byte) error {
	*r = Pattern(string(expression))
	return nil
}

// cuesOf lists sets of words. Every match holds a word of each set.
func cuesOf(re *syntax.Regexp) (cues [][]string) {
	switch re.Op {
	case syntax.OpLiteral:
		if re.Flags&syntax.FoldCase == 0 {
			return [][]string{{string(re.Rune)}}
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, part := range re.Sub {
			cues = append(cues, cuesOf(part)...)
		}
	case syntax.OpAlternate:
		var either []string
		for _, branch := range re.Sub {
			own := cuesOf(branch)
			if own == nil {
				return nil
			}
			either = append(either, slices.MaxFunc(own, func(a, b []string) int { return len(a[0]) - len(b[0]) })...)
		}
		return [][]string{either}
	}
	return cues
}

var nothing = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\b\B$`) })

// on gives the expression to run on a text.
func (r Regexp) on(text string) *regexp.Regexp {
	if slices.ContainsFunc(r.cues(), func(cue []string) bool { return !ContainsAny(text, cue...) }) {
		return nothing()
	}
	return r.compiled()
}

func (r Regexp) MatchString(s string) bool                  { return r.on(s).MatchString(s) }
func (r Regexp) FindString(s string) string                 { return r.on(s).FindString(s) }
func (r Regexp) FindStringIndex(s string) []int             { return r.on(s).FindStringIndex(s) }
func (r Regexp) FindStringSubmatch(s string) []string       { return r.on(s).FindStringSubmatch(s) }
func (r Regexp) FindStringSubmatchIndex(s string) []int     { return r.on(s).FindStringSubmatchIndex(s) }
func (r Regexp) FindAllString(s string, n int) []string     { return r.on(s).FindAllString(s, n) }
func (r Regexp) FindAllStringIndex(s string, n int) [][]int { return r.on(s).FindAllStringIndex(s, n) }
func (r Regexp) ReplaceAllString(s, with string) string     { return r.on(s).ReplaceAllString(s, with) }
func (r Regexp) Split(s string, n int) []string             { return r.on(s).Split(s, n) }

func (r Regexp) FindAllStringSubmatch(s string, n int) [][]string {
	return r.on(s).FindAllStringSubmatch(s, n)
}

func (r Regexp) FindAllStringSubmatchIndex(s string, n int) [][]int {
	return r.on(s).FindAllStringSubmatchIndex(s, n)
}

func (r Regexp) ReplaceAllStringFunc(s string, with func(string) string) string {
	return r.on(s).ReplaceAllStringFunc(s, with)
}

// Expand fills a template's $1 and so on from the first match. It gives "" if there is none.
func (r Regexp) Expand(s, template string) string {
	if match := r.FindStringSubmatchIndex(s); match != nil {
		return string(r.compiled().ExpandString(nil, template, s, match))
	}
	return ""
}
