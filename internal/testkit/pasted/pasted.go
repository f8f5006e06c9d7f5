// Package pasted restyles a text as forums, chat programs, mail programs and editors do.
package pasted

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"pgregory.net/rapid"
)

// A style changes a text's looks, and never what a person would read in it.
type style struct {
	name  string
	apply func(t *rapid.T, text string) string
}

// Restyle applies some styles in the order in which a text meets them: it is formatted, escaped, wrapped and quoted.
// It names those that it used.
func Restyle(t *rapid.T, text string) (restyled string, used []string) {
	for _, stage := range stages {
		if n := rapid.IntRange(-len(stage), len(stage)-1).Draw(t, "style"); n >= 0 {
			text, used = stage[n].apply(t, text), append(used, stage[n].name)
		}
	}
	return text, used
}

func replacing(name string, pairs ...string) style {
	return style{name, func(_ *rapid.T, text string) string { return strings.NewReplacer(pairs...).Replace(text) }}
}

// onLines puts the lines that match a pattern into one of some forms, in which $0 is the line.
func onLines(name, pattern string, forms ...string) style {
	lines := regexp.MustCompile(`(?m)` + pattern)
	return style{name, func(t *rapid.T, text string) string {
		return lines.ReplaceAllString(text, rapid.SampledFrom(forms).Draw(t, name))
	}}
}

var (
	emphases = []string{
		"[b]$0[/b]", "[COLOR=#008000][B]$0[/B][/COLOR]", "[size=4][u]$0[/u][/size]", "[font=Arial]$0[/font]",
		"[center]$0[/center]", "**$0**", "*$0*", "__${0}__", "_${0}_", "`$0`", "<b>$0</b>",
		"\x1b[32m$0\x1b[0m", `<span style="color: red">$0</span>`,
	}
	bullets = []string{"• $0", "- $0", "* $0", "  * $0", "+ $0", "[*]$0", "1. $0", "◦ $0", "•\t$0"}
)

var stages = [][]style{
	{replacing("no blank lines", "\n\n", "\n"), replacing("double spacing", "\n", "\n\n")},
	{
		onLines("emphasis on headings", `^\+.*`, emphases...), onLines("emphasis on every line", `^.+`, emphases...),
		onLines("emphasis on names", `^\pL[^\[\n:]*\pL`, emphases...),
		onLines("Markdown headings", `^\+.*`, "# $0", "### $0"),
		onLines("headings taken for bullets", `^\+ (.*)`, "• $1", "$1"),
	},
	{
		onLines("bullets on every line", `^.+`, bullets...), onLines("bullets on units", `^\pL.*`, bullets...),
		onLines("bullets under headings", `^[\pL.].*`, bullets...),
		onLines("bullets for dots", `^\. ([^.].*)`, "• $1", "  - $1"),
	},
	{
		replacing("escaped brackets", "[", `\[`, "]", `\]`),
		replacing("escaped punctuation", "[", `\[`, "]", `\]`, "+", `\+`, "(", `\(`, ")", `\)`, ".", `\.`, "-", `\-`),
		replacing("entities", "[", "&#91;", "]", "&#93;", "'", "&#39;"),
		replacing("a word processor", " - ", " – ", "'", "’", " PL", "\u00a0PL"),
	},
	{{"wrapping", func(t *rapid.T, text string) string {
		return wrap(text, rapid.IntRange(40, 100).Draw(t, "width"))
	}}},
	{
		onLines("quoting", `^`, "> ", ">", "> > ", ">> ", "    ", "\t", "| "),
		onLines("a block", `(?s)\A.*\z`, "[quote=\"Ann\"]$0[/quote]", "[spoiler]\n$0\n[/spoiler]", "[code]$0[/code]",
			"```text\n$0\n```", "Hello,\n\nHere is my list.\n\n$0\n\nThanks\n-- \nSent from my phone"),
		{"a saved page", func(_ *rapid.T, text string) string {
			return fmt.Sprintf("<html><body><div>%s</div></body></html>",
				strings.ReplaceAll(html.EscapeString(text), "\n", "<br>\n"))
		}},
	},
	{replacing("Windows line ends", "\n", "\r\n"), replacing("spaces at line ends", "\n", "  \n")},
}

// wrap breaks lines at the last space that fits, as a mail program does.
func wrap(text string, width int) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for len(line) > width {
			at := strings.LastIndex(line[:width+1], " ")
			if at <= 0 {
				break
			}
			lines, line = append(lines, line[:at]), line[at+1:]
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
