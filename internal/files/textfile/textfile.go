// Package textfile is the one door for users' files: it bounds their size and decodes them however they were saved.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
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
	return file, file.checkSize()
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

func (f File) checkSize() error {
	if len(f.Data) > MaxSize {
		return TooLarge(f.Name)
	}
	return nil
}

// PastLimit refuses a file that is far larger than any real one of its kind.
func PastLimit(format string, args ...any) *fault.Error {
	return fault.TooLarge.New(format, args...).Fix("Check that it is the right file")
}

// TooLarge is the refusal of a file past MaxSize.
func TooLarge(name string) error {
	return PastLimit("The file holds more than the limit of %d MB", MaxSize>>20).In(name)
}

// CheckTags refuses markup past MaxTags, or with more than two attributes for each of those, before it is parsed.
func CheckTags(name, markup string) error {
	if strings.Count(markup, "<") > MaxTags || strings.Count(markup, "=") > 2*MaxTags {
		return PastLimit("The file holds more than the limit of %d tags or %d attributes", MaxTags, 2*MaxTags).In(name)
	}
	return nil
}

// Text decodes the file: UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
// Every line end becomes "\n", and a Markdown code fence around the whole becomes blank lines.
func (f File) Text() (string, error) {
	if err := f.checkSize(); err != nil {
		return "", err
	}
	if kind := binaryKind(f.Data); kind != "" {
		return "", fault.New("This is %s, not a text file", kind).In(f.Name).
			Fix("Use the original file, or save it as plain text")
	}
	text := decode(f.Data)
	if strings.ContainsRune(text, 0) {
		return "", fault.New("This is not a text file, or it is UTF-16 with no byte-order mark").In(f.Name).
			Fix("Check that it is the right file, or save it as UTF-8 text")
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
// Its spaces and quotes are plain, as the readers will take them.
func Start(text string) string { return words.Plain(text[:min(len(text), 128<<10)]) }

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
	if !closed || strings.ContainsAny(strings.TrimSpace(strings.Trim(opening, "`")), " \t,;:<{+") ||
		strings.Contains(inside, "\n"+fence) {
		return text
	}
	before, _, _ := strings.Cut(text, fence)
	return before + "\n" + inside
}

// decode gives valid UTF-8, without a byte-order mark.
func decode(data []byte) string {
	// DetermineEncoding looks at 1,024 bytes and ignores the last letter.
	// So its sample starts at the first byte that is not ASCII, and gains a line end.
	sample := data[max(0, slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf })):]
	encoding, _, _ := charset.DetermineEncoding(slices.Concat(sample[:min(len(sample), 1024)], []byte("\n")), "")
	text, _ := encoding.NewDecoder().Bytes(data) // These decoders never fail.
	return strings.TrimLeft(strings.ToValidUTF8(string(text), "\ufffd"), "\ufeff")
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
