// Package textfile is the one door for users' files: it bounds their size and decodes them however they were saved.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/fault"
)

// Limits on one file. The largest real catalogues unzip to about 3 MB and 50,000 tags.
const (
	// MaxSize holds for a file as it is, and for each file inside a zip.
	MaxSize = 32 << 20
	// MaxTags bounds XML and HTML, whose trees are far larger than their text.
	MaxTags = 500_000
)

// File is a user's file. Its name is only for messages: formats are told by content.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Open reads a file from disk.
func Open(path string) (File, error) {
	handle, err := os.Open(path)
	if err != nil {
		return File{}, unreadable(path, err)
	}
	defer handle.Close()
	switch info, err := handle.Stat(); {
	case err != nil:
	case info.IsDir():
		return File{}, fault.New("This is a folder").In(path).Fix("Name a file inside it")
	case info.Size() > MaxSize:
		return File{}, TooLarge(path)
	}
	return Read(path, handle)
}

// Read takes a file from a stream, stopping at MaxSize.
func Read(name string, source io.Reader) (File, error) {
	data, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	if err != nil {
		return File{}, unreadable(name, err)
	}
	file := File{Name: name, Data: data}
	return file, file.CheckSize()
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.NotFound.New("There is no such file").In(name).Fix("Check the name and the folder").Because(err)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fault.New("The file cannot be read (%v)", err).In(name).Fix("Save or send it again").Because(err)
}

// CheckSize refuses a file past MaxSize.
func (f File) CheckSize() error {
	if len(f.Data) > MaxSize {
		return TooLarge(f.Name)
	}
	return nil
}

// TooLarge is the refusal of a file past MaxSize.
func TooLarge(name string) error {
	return fault.TooLarge.New("The file holds more than the limit of %d MB", MaxSize>>20).In(name).Fix("Check that it is the right file")
}

// CheckTags refuses markup past MaxTags, or with more than two attributes for each of those, before it is parsed.
func CheckTags(name, markup string) error {
	if strings.Count(markup, "<") > MaxTags || strings.Count(markup, "=") > 2*MaxTags {
		return fault.TooLarge.New("The file holds more than the limit of %d tags or %d attributes", MaxTags, 2*MaxTags).In(name).
			Fix("Check that it is the right file")
	}
	return nil
}

// Text decodes the file: UTF-8 or UTF-16 with or without a byte-order mark, or else Windows-1252.
// Every line end becomes "\n", and a Markdown code fence around the whole becomes blank lines.
func (f File) Text() (string, error) {
	if err := f.CheckSize(); err != nil {
		return "", err
	}
	if kind := binaryKind(f.Data); kind != "" {
		return "", fault.New("This is %s, not a text file", kind).In(f.Name).Fix("Use the original file, or save it as plain text")
	}
	text, foreignLine := decode(f.Data)
	text = strings.TrimLeft(text, "\ufeff")
	if strings.ContainsRune(text, 0) {
		return "", fault.New("This is not a text file").In(f.Name).Fix("Check that it is the right file, or save it as UTF-8 text")
	}
	if foreignLine > 0 {
		return "", fault.New("The file was saved in an old code page for another alphabet, such as Cyrillic").At(f.Name, foreignLine).
			Fix("Save it again as UTF-8. In Excel, choose CSV UTF-8")
	}
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	// Old Windows tools end a file with Ctrl-Z.
	text = unfence(strings.TrimSuffix(text, "\x1a"))
	if strings.TrimSpace(text) == "" {
		return "", fault.New("The file is empty").In(f.Name).Fix("Save or export it again")
	}
	return text, nil
}

// Start is enough of a text to tell its format by, so that a huge file is refused without being searched.
func Start(text string) string { return text[:min(len(text), 128<<10)] }

// unfence takes off the ``` lines that come with text copied from a chat, and keeps the other lines' numbers.
func unfence(text string) string {
	const fence = "```"
	trimmed := strings.TrimSpace(text)
	if !strings.HasPrefix(trimmed, fence) {
		return text
	}
	opening, rest, _ := strings.Cut(trimmed, "\n")
	inside, closed := strings.CutSuffix(rest, fence)
	// Only the name of a language may follow the fence. More is the start of the text.
	if !closed || strings.ContainsAny(strings.TrimSpace(strings.Trim(opening, "`")), " \t,;:<{+") || strings.Contains(inside, "\n"+fence) {
		return text
	}
	before, _, _ := strings.Cut(text, fence)
	return before + "\n" + inside
}

// decode also gives the line of the first word that looks like another alphabet's, or 0.
func decode(data []byte) (text string, foreignLine int) {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		return string(utf16.Decode(units)), 0
	}
	if utf8.Valid(data) {
		return string(data), 0
	}
	return decodeWindows(data)
}

// decodeWindows goes byte by byte, so that a UTF-8 file with one line pasted from a Windows editor keeps all its accents.
// A word is foreign if it would have four accented letters in a row, as no Western word has.
func decodeWindows(data []byte) (text string, foreignLine int) {
	var decoded strings.Builder
	for at, run := 0, 0; at < len(data); {
		letter, size := utf8.DecodeRune(data[at:])
		if letter == utf8.RuneError && size == 1 {
			letter = windows1252(data[at])
		}
		switch {
		case size > 1 || data[at] < 0xc0:
			run = 0
		case run == 0 || data[at] != data[at-1]:
			run++
		}
		if run == 4 && foreignLine == 0 {
			foreignLine = 1 + bytes.Count(data[:at], []byte("\n"))
		}
		decoded.WriteRune(letter)
		at += size
	}
	return decoded.String(), foreignLine
}

// windows1252 is Latin-1 but for 32 letters. The charmap package would bring every code page into the offline app.
func windows1252(b byte) rune {
	if b < 0x80 || b >= 0xa0 {
		return rune(b)
	}
	return []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")[b-0x80]
}

// utf16Order goes by the byte-order mark, or else by where the zero bytes of Latin letters fall.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff:
		return binary.BigEndian
	}
	start := data[:min(len(data), 256)]
	var zeros [2]int
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := max(1, len(start)/4); {
	case zeros[1] >= enough && zeros[0] == 0:
		return binary.LittleEndian
	case zeros[0] >= enough && zeros[1] == 0:
		return binary.BigEndian
	}
	return nil
}

func binaryKind(data []byte) string {
	for _, kind := range []struct{ magic, name string }{
		{"%PDF", "a PDF"},
		{"\x89PNG", "a picture"},
		{"\xff\xd8\xff", "a picture"},
		{"GIF8", "a picture"},
		{"PK\x03\x04", "a zip archive or an Office document"},
		{"\xd0\xcf\x11\xe0", "an old Word or Excel document"},
		{"{\\rtf", "a rich-text document"},
		{"\x1f\x8b", "a gzip archive"},
	} {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return kind.name
		}
	}
	return ""
}
