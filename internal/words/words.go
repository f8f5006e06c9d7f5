// Package words compares names as people type them, and words lists and counts as people read them.
package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Plain undoes what word processors do to quotes, dashes and spaces, and East Asian keyboards to letters and digits.
func Plain(text string) string {
	if isASCII(text) {
		return text
	}
	return strings.Map(func(letter rune) rune {
		switch letter {
		case '‘', '’':
			return '\''
		case '“', '”', '„', '″':
			return '"'
		case '–', '—', '−', '‑':
			return '-'
		case '\u200b', '\u2060', '\ufeff':
			return -1
		}
		return narrow(letter)
	}, text)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// narrow gives the ASCII form of a full-width character, or of any kind of space.
func narrow(letter rune) rune {
	switch {
	case letter >= '！' && letter <= '～':
		return letter - '！' + '!'
	case letter > unicode.MaxASCII && unicode.Is(unicode.Zs, letter):
		return ' '
	}
	return letter
}

// Fold is the form in which names are compared: plain, lower case, single-spaced and trimmed.
func Fold(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(Plain(norm.NFC.String(name)))), " ")
}

// Key folds further, to letters and digits without accents, so that "Warp charge" and "warp_charge" are one.
func Key(name string) string {
	return strings.ReplaceAll(Slug(name), "-", "")
}

// Slug makes an id of a name: "Tempest's Wrath" becomes "tempests-wrath".
func Slug(name string) string {
	var slug strings.Builder
	gap := false
	for _, letter := range norm.NFD.String(strings.ToValidUTF8(name, " ")) {
		switch {
		case unicode.IsLetter(letter) || unicode.IsDigit(letter):
			if gap && slug.Len() > 0 {
				slug.WriteByte('-')
			}
			slug.WriteRune(unicode.ToLower(narrow(letter)))
			gap = false
		case letter != '\'' && letter != '’' && !unicode.Is(unicode.Mn, letter):
			gap = true
		}
	}
	return slug.String()
}

// UniqueSlug is the Slug of name, numbered from 2 if it is taken.
func UniqueSlug(name string, taken func(id string) bool) string {
	base := Slug(name)
	if base == "" {
		base = "unnamed"
	}
	id := base
	for n := 2; taken(id); n++ {
		id = fmt.Sprintf("%s-%d", base, n)
	}
	return id
}

// Count words a quantity of a regular noun: "1 wound", "3 wounds".
func Count(n int, noun string) string { return Plural(n, noun, noun+"s") }

// Plural words a quantity of any noun: "1 die", "3 dice".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// And joins items as "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or joins items as "a, b or c".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Percent words a chance to one decimal place, and never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0005:
		return "<0.1%"
	case chance >= 0.9995 && chance < 1-1e-12:
		return ">99.9%"
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", 100*chance), ".0") + "%"
}

// Safe replaces the control characters that would let a name drive a terminal or reverse the text around it.
// Line ends and tabs stay.
func Safe(text string) string {
	return strings.Map(func(letter rune) rune {
		if IsUnsafe(letter) {
			return '\ufffd'
		}
		return letter
	}, text)
}

// IsUnsafe reports whether Safe would replace a character.
func IsUnsafe(letter rune) bool {
	return letter != '\n' && letter != '\t' &&
		(unicode.IsControl(letter) || letter > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, letter))
}

// Shorten cuts what a user typed to a length that fits in a message.
func Shorten(text string) string {
	const most = 60
	letters := 0
	for at := range text {
		if letters++; letters > most {
			return text[:at] + "…"
		}
	}
	return text
}

// Suggest is the fix for a name that is not among the known ones.
func Suggest(name string, known []string) string {
	nearest := Nearest(name, known)
	const mostListed = 16
	switch {
	case nearest != "":
		return fmt.Sprintf("Did you mean %q?", nearest)
	case len(known) == 0:
		return "There is nothing to choose from"
	case len(known) > mostListed:
		return "Use one of " + strings.Join(known[:mostListed], ", ") + "…"
	}
	return "Use " + Or(known)
}

// Nearest is the known name that a slip in typing may stand for, or "".
func Nearest(name string, known []string) string {
	key := []rune(Key(Shorten(name)))
	nearest, least := "", min(2, len(key)/3)+1
	for _, candidate := range known {
		if d := distance(key, []rune(Key(Shorten(candidate)))); d < least {
			nearest, least = candidate, d
		}
	}
	return nearest
}

// distance counts the letters added, dropped or changed, and the neighbours swapped, that turn a into b.
func distance(a, b []rune) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, last, row = last, row, before
		row[0] = i + 1
		for j := range b {
			changed := last[j]
			if a[i] != b[j] {
				changed++
			}
			row[j+1] = min(changed, row[j]+1, last[j+1]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Capital starts one of our own words with a capital letter.
func Capital(word string) string {
	first := min(1, len(word))
	return strings.ToUpper(word[:first]) + word[first:]
}

// Marked says of a name that it is one of our samples, if it is.
func Marked(name string, sample bool) string {
	if sample {
		return name + " (sample)"
	}
	return name
}

// Find gives the item that a typed name means. If there is none, it gives a fix to suggest instead.
func Find[T any](items []T, typed string, nameOf func(T) string) (found T, fix string) {
	var names []string
	for _, item := range items {
		if names = append(names, nameOf(item)); Key(nameOf(item)) == Key(typed) {
			return item, ""
		}
	}
	return found, Suggest(typed, names)
}

// Same reports whether two names differ only in case, spacing, accents and punctuation.
func Same(a, b string) bool {
	// Lists are compared name by name many thousands of times, so plain text is compared without making keys.
	for i, j := 0, 0; ; i, j = i+1, j+1 {
		i, j = nextLetter(a, i), nextLetter(b, j)
		switch {
		case i < len(a) && a[i] >= 0x80, j < len(b) && b[j] >= 0x80:
			return Key(a) == Key(b)
		case i == len(a) || j == len(b):
			return i == len(a) && j == len(b)
		case a[i]|0x20 != b[j]|0x20:
			return false
		}
	}
}

func nextLetter(text string, i int) int {
	for ; i < len(text); i++ {
		if c := text[i]; c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' {
			break
		}
	}
	return i
}

// ContainsAny reports whether a text holds one of some parts.
func ContainsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// Commas splits a list that is written with commas between, and leaves out what is blank.
func Commas(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Times words some copies of a thing, as in "3 × Bolter". One is only its name.
func Times(n int, name string) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%d × %s", n, name)
}
