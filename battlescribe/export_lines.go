package battlescribe

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file joins the lines of a text export that a mail program has wrapped.

const (
	// wrapWidth is the shortest line that is taken to have been wrapped, with no other sign of it.
	wrapWidth  = 55
	widestWrap = 100
)

// layout is what a whole text shows of how its lines were broken.
type layout struct {
	// width is the longest line's.
	width int
	// wrapped is set if a line stops in mid-phrase, and none is too long to have been wrapped.
	wrapped bool
	// spaced is set if it leaves a blank line before its units, as a rule.
	spaced bool
	// rated is set if its units have Power Ratings.
	rated bool
	// bulleted is set if every line has a bullet, which then means nothing.
	bulleted bool
	// marks counts the lines that start with each bullet.
	marks map[byte]int
}

func layoutOf(lines []line) layout {
	found := layout{bulleted: !slices.ContainsFunc(lines, func(l line) bool { return l.bullets == 0 })}
	found.marks = map[byte]int{}
	after, without := 0, 0
	for i, l := range lines {
		if l.bullets > 0 {
			found.marks[l.whole[0]]++
		}
		if !l.joined {
			found.width = max(found.width, l.indent+len(l.whole))
		}
		found.wrapped = found.wrapped || l.joined || isOpen(l.text) ||
			strings.HasSuffix(l.text, ",") && strings.Contains(l.text, ": ")
		if heading, _ := cutOptions(l.text); i == 0 || l.dots > 0 || l.text[0] == '+' || !mentionsPower(heading) ||
			startsWithCosts(l.text) || strings.HasSuffix(l.text, "+") {
			continue
		}
		if found.rated = true; lines[i-1].number < l.number-1 {
			after++
		} else {
			without++
		}
	}
	found.spaced, found.wrapped = after > 10*without, found.wrapped && found.width <= widestWrap
	return found
}

// introduced is a list that was pasted at the end of a sentence.
var introduced = words.Pattern(`^(\pL[^+\[]*\pL[:.!]) *(\+\++ \pL.*)`)

// unwrap gives the lines that say something, each one whole.
func unwrap(text string) (whole []line) {
	var lines []line
	for i, raw := range strings.Split(text, "\n") {
		if parts := introduced.FindStringSubmatch(raw); parts != nil {
			lines, raw = append(lines, cutMargin(i+1, parts[1])), parts[2]
		}
		if l := cutMargin(i+1, raw); l.text != "" {
			lines = append(lines, l)
		}
	}
	lines = joinHeadings(lines)
	page := layoutOf(lines)
	for i := 0; i < len(lines); {
		l := lines[i]
		for i++; i < len(lines) && len(l.text) < longestLine && page.continues(l, lines[i-1], lines[i]); i++ {
			if l.joined = true; page.bulleted {
				l.text += " " + lines[i].text
			} else {
				l.text += " " + lines[i].whole
			}
		}
		if hasWord.MatchString(l.text) {
			whole = append(whole, l)
		}
	}
	return whole
}

// joinHeadings comes first, as the parts of a heading look like bullets, and like the end of the line before.
func joinHeadings(lines []line) (joined []line) {
	for len(lines) > 0 {
		l, parts := lines[0], 1
		if heading, n := wrappedHeading(lines); n > 0 {
			l, parts = heading, n
		}
		// A name may have filled its line.
		if len(lines) > parts && parts == 1 && startsWithPower.MatchString(lines[1].whole) && !l.isMarkedRole() {
			l.text, l.whole, l.joined = l.text+" "+lines[1].whole, l.whole+" "+lines[1].whole, true
			parts++
		}
		joined, lines = append(joined, l), lines[parts:]
	}
	return joined
}

// wrappedHeading joins the first few lines if that closes a heading which the first one opens.
func wrappedHeading(lines []line) (heading line, parts int) {
	const most = 5
	whole := lines[0].whole
	if !strings.ContainsAny(whole, "+=") || lines[0].isMarkedRole() && hasWord.MatchString(whole) ||
		strings.HasSuffix(whole, "++") && hasWord.MatchString(whole) {
		return heading, 0
	}
	for n, next := range lines[1:min(len(lines), most)] {
		whole += " " + next.whole
		heading = cutMargin(lines[0].number, whole)
		heading.indent, heading.joined = lines[0].indent, true
		_, isRole := heading.role()
		mark := heading.text[:min(2, len(heading.text))]
		inside, closed := strings.CutSuffix(heading.text[len(mark):], mark)
		if heading.isMarkedRole() && isRole || (mark == "++" || mark == "==") && closed &&
			!strings.Contains(inside, mark) && !strings.Contains(inside, " + ") && hasWord.MatchString(inside) {
			return heading, n + 2
		}
	}
	return heading, 0
}

// longestLine bounds the work of joining. The longest real line has about 600 characters.
const longestLine = 2000

// continues reports whether next is the rest of a line, of which previous is the latest part.
func (p layout) continues(l, previous, next line) bool {
	if l.isWhole() {
		return false
	}
	if unfinished, completes := p.completes(l, previous, next); unfinished {
		return completes
	}
	switch {
	case next.startsSomething(), next.bullets > 0 && !p.bulleted && !p.isFull(previous, next):
		return false
	case startsWithCosts(next.text):
		return true
	case next.number > previous.number+1:
		return false
	}
	// Markup that is now gone may have filled the line, so what cannot be a unit needs no full line before it.
	mayBeName := len(previous.whole) <= p.width/2 && len(next.whole) >= p.width*2/3 &&
		!strings.Contains(next.text, ", ")
	isPart := p.wrapped && !mayBeName &&
		(findCosts(next.text) == nil && !isOpen(next.text) || p.rated && !mentionsPower(next.text))
	return (isPart || p.isFull(previous, next)) && p.runsOn(l, next)
}

// isWhole tells a heading, a rule across the page or a table's row, to which nothing more is joined.
func (l line) isWhole() bool {
	return !hasWord.MatchString(l.text) || headerField.MatchString(l.text) || l.isMarkedRole() ||
		strings.HasPrefix(l.text, "++") || strings.HasPrefix(l.text, "==") ||
		strings.Contains(l.text, "\t") && findCosts(l.text) == nil
}

// completes judges what follows a line that stops in a bracket, or at a comma or a colon.
func (p layout) completes(l, previous, next line) (unfinished, completes bool) {
	switch {
	case isOpen(l.text) && !next.isMarkedRole() && next.dots == 0 && !strings.HasPrefix(next.text, "++ "):
		closes := strings.IndexAny(next.text, "])")
		return true, p.isFull(previous, next) && !hasPower(next.text) ||
			closes >= 0 && closes < strings.IndexAny(next.text+"[", "[(")
	case strings.HasSuffix(l.text, ","):
		// Keywords include roles, and a greeting ends with a comma too.
		_, isRole := next.role()
		return true, (!next.startsSomething() || isRole && detailLabel.MatchString(l.text) && !next.isMarkedRole()) &&
			(strings.Contains(l.text, "[") || strings.Contains(l.text, ": "))
	}
	completes = strings.HasSuffix(l.text, ":") && p.wrapped && !mentionsPower(next.text) &&
		(numbered.MatchString(next.whole) || next.bullets == 0 && !next.startsSomething())
	return completes, completes
}

// runsOn judges the line that comes straight after a full one.
func (p layout) runsOn(l, next line) bool {
	heading, options := cutOptions(next.text)
	_, isRole := l.role()
	isUnit := mentionsPower(heading)
	switch {
	case isRole, next.bullets > 0 && !p.bulleted && (!p.isPunctuation(next.whole[0]) || isUnit):
		return false
	case strings.Contains(next.text, "\t"),
		profileLabel.MatchString(next.text) && !profileLabel.MatchString(l.text):
		return false
	case findCosts(l.text) == nil && !strings.Contains(l.text, ":"):
		// It is the start of a long name.
		return p.wrapped && (p.spaced || l.dots > 0 || p.isFull(l, next) && next.bullets < max(1, l.bullets))
	case labelledUnit.MatchString(l.text), strings.HasSuffix(l.text, ":"):
		return true
	case strings.Contains(next.text, "]:") && options != "":
		return false
	case detailLabel.MatchString(l.text) || profileLabel.MatchString(l.text):
		return !isUnit && (findCosts(next.text) == nil || strings.HasPrefix(l.text, "Selections"))
	}
	return strings.Contains(l.text, ": ") && (p.spaced || !isUnit)
}

// isPunctuation tells a dash or a plus sign that wrapping has put first on a line from one that is a bullet.
func (p layout) isPunctuation(mark byte) bool {
	return p.wrapped && (mark == '-' || mark == '+') && p.marks[mark] < 3
}

// isFull reports whether a line could have been broken for lack of room.
func (p layout) isFull(l, next line) bool {
	word, _, _ := strings.Cut(next.whole, " ")
	return len(l.whole) >= wrapWidth || p.wrapped && l.indent+len(l.whole)+1+len(word) > p.width-slack
}

// slack allows for the marks that were on a line when it was wrapped, and are now gone.
const slack = 4

func isOpen(text string) bool {
	return strings.LastIndex(text, "[") > strings.LastIndex(text, "]") ||
		strings.Count(text, "(") > strings.Count(text, ")")
}

func startsWithCosts(text string) bool {
	at := findCosts(text)
	return at != nil && at[0] == 0
}

var (
	powerRating     = words.Pattern(`\[\d+(?: PL|$)`)
	startsWithPower = words.Pattern(`^\[\d+(?: PL|$)`)
	numbered        = words.Pattern(`^\d[.)] `)
)

// mentionsPower holds for a bracket that a line end has cut short, too.
func mentionsPower(text string) bool { return powerRating.MatchString(text) || hasPower(text) }
