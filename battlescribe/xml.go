package battlescribe

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on XML. Real files reach a depth of about 30, and 15,000 parts.
const (
	maxDepth = 200
	maxParts = 200_000
)

// cursor walks XML once, without building a tree of it. The first error sticks, and ends every loop.
type cursor struct {
	file    string
	decoder *xml.Decoder
	open    []string
	parts   int
	err     error
}

// element is a start tag.
type element struct {
	name  string
	attrs []xml.Attr
}

func newCursor(file, text string) *cursor {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is already decoded, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return &cursor{file: file, decoder: decoder}
}

// next gives the next token, keeping track of which elements are open.
func (c *cursor) next() xml.Token {
	token, err := c.decoder.RawToken()
	if err != nil {
		c.failSyntax(err)
		return nil
	}
	switch tag := token.(type) {
	case xml.StartElement:
		if c.open = append(c.open, tag.Name.Local); len(c.open) > maxDepth {
			c.fail(fault.TooLarge.New("The XML nests deeper than the limit of %d", maxDepth))
		}
	case xml.EndElement:
		last := len(c.open) - 1
		if last < 0 || c.open[last] != tag.Name.Local {
			c.fail(fault.New("The XML is damaged: </%s> closes nothing", words.Shorten(tag.Name.Local)))
			return nil
		}
		c.open = c.open[:last]
	}
	return token
}

func (c *cursor) failSyntax(err error) {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF) || isSyntax && strings.Contains(syntax.Msg, "EOF"):
		c.fail(fault.New("The file is cut short"))
	case isSyntax:
		c.fail(fault.New("The XML is damaged: %s", words.Shorten(syntax.Msg)))
	default:
		c.fail(fault.New("The XML is damaged: %v", err))
	}
}

func (c *cursor) fail(problem *fault.Error) {
	if c.err == nil {
		line, _ := c.decoder.InputPos()
		c.err = problem.At(c.file, line).Fix("Save it again from BattleScribe or New Recruit, or have it sent again")
	}
}

// root finds the document's first element.
func (c *cursor) root() element {
	for c.err == nil {
		if tag, ok := c.next().(xml.StartElement); ok {
			return element{tag.Name.Local, tag.Attr}
		}
	}
	return element{}
}

// children visits the elements directly inside the current one, skipping whatever the caller leaves unread.
func (c *cursor) children() iter.Seq[element] {
	return func(yield func(element) bool) {
		depth := len(c.open)
		for c.err == nil && len(c.open) >= depth {
			tag, ok := c.next().(xml.StartElement)
			if ok && len(c.open) == depth+1 && !yield(element{tag.Name.Local, tag.Attr}) {
				return
			}
		}
	}
}

// text reads the rest of the current element as text.
func (c *cursor) text() string {
	var text strings.Builder
	for depth := len(c.open); c.err == nil && len(c.open) >= depth; {
		if data, ok := c.next().(xml.CharData); ok {
			text.Write(data)
		}
	}
	return strings.TrimSpace(text.String())
}

// each adds every element inside the current one to a list.
func each[L ~[]T, T any](c *cursor, list *L, read func(element) T) {
	for child := range c.children() {
		if c.parts++; c.parts > maxParts {
			c.fail(fault.TooLarge.New("The file holds more than the limit of %d entries, profiles and other parts",
				maxParts))
		}
		*list = append(*list, read(child))
	}
}

// get is the first of the named attributes that is present: the schemas name the same thing differently.
func (e element) get(names ...string) string {
	for _, name := range names {
		for _, attr := range e.attrs {
			if attr.Name.Local == name {
				return strings.TrimSpace(attr.Value)
			}
		}
	}
	return ""
}

func (e element) is(name string) bool { return e.get(name) == "true" }

func (c *cursor) number(e element, name string) float64 {
	text := e.get(name)
	if text == "" {
		return 0
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.Abs(number) > 1e9 {
		c.fail(fault.New("The %s of <%s> is %q, which is not a usable number", name, e.name, words.Shorten(text)))
		return 0
	}
	return number
}
