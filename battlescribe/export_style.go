package battlescribe

import (
	"html"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file takes off what forums, chat programs and mail programs add to a text export.

// struckMark stands for every way to strike text out, which may mean that it is no longer in the list.
const struckMark = "~~"

var (
	escaped   = words.Pattern(`\\+([!-/:-@\[\]-\x60{-~])|(?m)\\$`)
	lineBreak = words.Pattern(`(?i)<br ?/?>\n?|\[br\]\n?`)
	tabbed    = words.Pattern(`(\S)\t+([\[(]\d)`)
	runOnItem = words.Pattern(`(?i)([\w\]>)]) ?(\[(?:\*|li)\]|<li>)`)
	listItem  = words.Pattern(`(?i)\[(?:\*|li)\]|<li>`)
	striking  = words.Pattern(`(?i)[\[<]/?(?:s|strike|del)[\]>]`)
	// Only known tags go, since "[Index]" and "<Chapter>" are parts of names.
	styling = words.Pattern(`(?i)\x1b\[[\d;]*m|\[/?` + styleTags + `(?:[= ][^\]\n]*)?\]|\[/\*\]|` +
		`</?` + styleTags + `(?:\s[^<>\n]*)?/?>`)
	link     = words.Pattern(`\[([^\[\]\n]*)\]\(https?://[^)\s]*\)`)
	quoting  = words.Pattern(`(?m)^(?:[ \t]*[>|])+ ?`)
	starred  = words.Pattern(`(?m)^([ \t]*)\*([ \t])`)
	emphasis = words.Pattern("(?m)^```\\w*$|[*`]+|\\|\\||\\b_+|_+\\b")
)

const styleTags = `(?:[abiup]|strong|em|span|div|ins|mark|highlight|colou?r|size|font|url|quote|blockquote|spoiler|` +
	`hide|code|pre|tt|cent(?:er|re)|left|right|align|indent|list|[uo]l|li|h[1-6r]|heading|sub|sup|small|big)`

// unstyle leaves the list's own text, on the same lines unless a tag breaks one.
func unstyle(text string) string {
	text = escaped.ReplaceAllString(words.Plain(html.UnescapeString(html.UnescapeString(text))), "$1")
	text = striking.ReplaceAllString(lineBreak.ReplaceAllString(text, "\n"), struckMark)
	text = runOnItem.ReplaceAllString(tabbed.ReplaceAllString(text, "$1 $2"), "$1\n$2")
	text = styling.ReplaceAllString(listItem.ReplaceAllString(text, "• "), "")
	text = quoting.ReplaceAllString(link.ReplaceAllString(text, "$1"), "")
	text = emphasis.ReplaceAllString(starred.ReplaceAllString(text, "$1•$2"), "")
	return quoting.ReplaceAllString(text, "")
}

// A line is one that is not blank, with its margin apart from its text.
type line struct {
	number int
	text   string
	// whole has the margin too.
	whole string
	// dots are BattleScribe's own marks of depth. bullets weighs those that an editor adds.
	dots, bullets, indent int
	// hashes marks a Markdown heading.
	hashes bool
	// joined is set if it was wrapped over several.
	joined bool
}

var (
	marginMark  = words.Pattern(`^(?:····?|[.·…•◦○▪■●‣]|#+[ +]|[-+] |-\t|o\t|\d{1,3}[.)][ \t])[ \t]*`)
	markedRole  = words.Pattern(`^\pL[^:+]* ?\+$`)
	dotMarks    = map[rune]int{'.': 1, '·': 1, '…': 3}
	bulletMarks = map[rune]int{'◦': 1, '○': 1, 'o': 1, '▪': 2, '■': 2}
)

func cutMargin(number int, raw string) line {
	l := line{number: number, whole: strings.TrimSpace(raw)}
	l.text, l.indent = l.whole, len(raw)-len(strings.TrimLeft(raw, " \t"))
	for {
		mark := marginMark.FindString(l.text)
		if mark == "" {
			return l
		}
		switch first, rest := []rune(mark)[0], l.text[len(mark):]; {
		// The first is a role's heading, and the second a numbered option.
		case first == '+' && markedRole.MatchString(rest), first >= '0' && first <= '9' && l.dots > 0:
			return l
		case first == '#':
			l.hashes, mark = true, strings.TrimRight(mark, "+ \t")
		case dotMarks[first] > 0:
			l.dots += dotMarks[first]
		default:
			l.bullets += 1 + bulletMarks[first]
		}
		l.text = strings.TrimSpace(l.text[len(mark):])
	}
}
