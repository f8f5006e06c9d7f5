package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/words"
)

// terminalSafe replaces a text file's control characters. JSON keeps its meaning, and a binary file its bytes.
func terminalSafe(data []byte) []byte {
	if !utf8.Valid(data) || bytes.HasPrefix(data, []byte("%PDF")) || bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return data
	}
	isJSON := json.Valid(data)
	out := make([]byte, 0, len(data))
	text := string(data)
	for i, letter := range text {
		switch {
		case !words.IsUnsafe(letter) || strings.HasPrefix(text[i:], "\r\n"):
			out = utf8.AppendRune(out, letter)
		case isJSON:
			out = fmt.Appendf(out, `\u%04x`, letter)
		default:
			out = utf8.AppendRune(out, utf8.RuneError)
		}
	}
	return out
}
