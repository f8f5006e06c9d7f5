package battlescribe

import (
	"encoding/xml"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

// scanner reads the plain XML that list builders write, several times faster than encoding/xml, which goes byte by byte.
// It gives up on anything else, and encoding/xml then reads the file again and has the last word.
type scanner struct {
	rest string
	// closing is the name of an element that closed itself, whose end is the next token.
	closing string
	attrs   []xml.Attr
}

var errNotPlain = errors.New("not plain XML")

func (s *scanner) InputPos() (line, column int) { return 0, 0 }

// RawToken gives a start tag, an end tag or text. Values are copied, so that a name does not keep the whole file in memory.
func (s *scanner) RawToken() (xml.Token, error) {
	if name := s.closing; name != "" {
		s.closing = ""
		return xml.EndElement{Name: xml.Name{Local: name}}, nil
	}
	switch at := strings.IndexByte(s.rest, '<'); {
	case at < 0:
		return nil, errNotPlain
	case at > 0:
		text, ok := unescape(s.rest[:at])
		s.rest = s.rest[at:]
		return tokenIf(ok, xml.CharData(text))
	case s.skip("</"):
		name := s.name()
		return tokenIf(name != "" && s.skip(">"), xml.EndElement{Name: xml.Name{Local: name}})
	case s.skip("<?xml "):
		var ended bool
		_, s.rest, ended = strings.Cut(s.rest, "?>")
		return tokenIf(ended, xml.ProcInst{})
	}
	s.rest = s.rest[1:]
	return s.startTag()
}

func tokenIf(plain bool, token xml.Token) (xml.Token, error) {
	if !plain {
		return nil, errNotPlain
	}
	return token, nil
}

func (s *scanner) startTag() (xml.Token, error) {
	tag := xml.StartElement{Name: xml.Name{Local: s.name()}}
	if tag.Name.Local == "" {
		return nil, errNotPlain
	}
	for s.attrs = s.attrs[:0]; ; {
		for s.rest != "" && (s.rest[0] == ' ' || s.rest[0] == '\n' || s.rest[0] == '\t') {
			s.rest = s.rest[1:]
		}
		if s.skip("/>") {
			s.closing = tag.Name.Local
		} else if !s.skip(">") {
			if !s.attribute() {
				return nil, errNotPlain
			}
			continue
		}
		tag.Attr = append(tag.Attr, s.attrs...)
		return tag, nil
	}
}

func (s *scanner) attribute() bool {
	name := s.name()
	if name == "" || !s.skip(`="`) {
		return false
	}
	raw, rest, closed := strings.Cut(s.rest, `"`)
	value, ok := unescape(raw)
	s.rest, s.attrs = rest, append(s.attrs, xml.Attr{Name: xml.Name{Local: name}, Value: strings.Clone(value)})
	return closed && ok
}

func (s *scanner) skip(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

// name reads a name of ASCII letters, and gives it without its namespace prefix.
func (s *scanner) name() string {
	start, end := 0, 0
	for ; end < len(s.rest); end++ {
		if c := s.rest[end]; c == ':' && start == 0 && end > 0 {
			start = end + 1
		} else if c|0x20 < 'a' || c|0x20 > 'z' {
			break
		}
	}
	name := s.rest[start:end]
	s.rest = s.rest[end:]
	return name
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

func unescape(raw string) (string, bool) {
	for i := range len(raw) {
		if c := raw[i]; c == '<' || c < ' ' && c != '\n' && c != '\t' {
			return "", false
		}
	}
	before, rest, escaped := strings.Cut(raw, "&")
	if !escaped {
		return raw, true
	}
	text := []byte(before)
	for escaped {
		name, after, closed := strings.Cut(rest, ";")
		letter, known := entity(name)
		if !closed || !known {
			return "", false
		}
		before, rest, escaped = strings.Cut(after, "&")
		text = append(utf8.AppendRune(text, letter), before...)
	}
	return string(text), true
}

func entity(name string) (rune, bool) {
	digits, numbered := strings.CutPrefix(name, "#")
	if !numbered {
		letter, known := entities[name]
		return letter, known
	}
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(digits, base, 16)
	return rune(code), err == nil && (code >= ' ' && code < 0xD800 || code == '\t' || code == '\n' || code == '\r')
}
