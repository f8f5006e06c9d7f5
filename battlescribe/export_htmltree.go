package battlescribe

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var (
	emptyTags = []string{"br", "hr", "img", "meta", "link", "input", "col", "wbr"}
	// endedBy lists the open elements that a start tag ends, as a browser would have it.
	endedBy = map[string][]string{
		"li": {"p", "li"}, "p": {"p"}, "ul": {"p"}, "table": {"p"},
		"tr": {"td", "th", "tr"}, "td": {"td", "th"}, "th": {"td", "th"},
	}
)

// htmlTree builds the tree of an exported page, or gives nil if it nests too deeply.
// html.Parse would mend far worse markup, but it is 3% of the offline app, and exports are written by programs.
func htmlTree(text string) *html.Node {
	root := &html.Node{Type: html.DocumentNode}
	open := []*html.Node{root}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for tokens.Next() != html.ErrorToken && len(open) <= maxDepth {
		switch token := tokens.Token(); token.Type {
		case html.TextToken:
			open[len(open)-1].AppendChild(&html.Node{Type: html.TextNode, Data: token.Data})
		case html.StartTagToken, html.SelfClosingTagToken:
			for slices.Contains(endedBy[token.Data], open[len(open)-1].Data) {
				open = open[:len(open)-1]
			}
			element := &html.Node{Type: html.ElementNode, Data: token.Data, Attr: token.Attr}
			open[len(open)-1].AppendChild(element)
			if token.Type == html.StartTagToken && !slices.Contains(emptyTags, token.Data) {
				open = append(open, element)
			}
		case html.EndTagToken:
			for i := len(open) - 1; i > 0; i-- {
				if open[i].Data == token.Data {
					open = open[:i]
					break
				}
			}
		default:
		}
	}
	if len(open) > maxDepth {
		return nil
	}
	return root
}
