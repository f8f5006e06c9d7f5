// Package filetest makes files for tests, in the ways that people's programs save them.
package filetest

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/charmap"
)

// Zip makes an archive of names and contents, given in turn.
func Zip(namesAndContents ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(namesAndContents); i += 2 {
		header := &zip.FileHeader{Name: namesAndContents[i]}
		if namesAndContents[i+1] != "" {
			header.Method = zip.Deflate
		}
		member, _ := archive.CreateHeader(header) // A buffer cannot fail.
		_, _ = member.Write([]byte(namesAndContents[i+1]))
	}
	_ = archive.Close()
	return out.String()
}

// Claiming makes an archive say that each of its members unzips to a size, true or not.
func Claiming(size uint32, archive string) string {
	const entry, sizeAt = "PK\x01\x02", 20
	parts := strings.Split(archive, entry)
	for i, part := range parts[1:] {
		parts[i+1] = part[:sizeAt] + string(binary.LittleEndian.AppendUint32(nil, size)) + part[sizeAt+4:]
	}
	return strings.Join(parts, entry)
}

// Savings gives a text in each form that must read the same as it does.
// It should hold only letters that Windows-1252 has.
func Savings(text string) map[string]string {
	wide := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	windows, _ := charmap.Windows1252.NewEncoder().String(crlf)
	return map[string]string{
		"as it is":           text,
		"byte-order mark":    "\ufeff" + text,
		"Windows line ends":  crlf,
		"old Mac line ends":  strings.ReplaceAll(text, "\n", "\r"),
		"Windows-1252":       windows + "\x1a",
		"UTF-16":             wide(binary.LittleEndian, "\ufeff"+crlf),
		"UTF-16, big-endian": wide(binary.BigEndian, "\ufeff"+text),
		"code fence":         "```text\n" + text + "```\n",
	}
}
