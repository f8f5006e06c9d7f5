package textfile

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// MaxMembers bounds the files in one zip archive.
const MaxMembers = 10_000

// IsZip reports whether the file is a zip archive, whatever its name.
func (f File) IsZip() bool {
	return bytes.HasPrefix(f.Data, []byte("PK\x03\x04")) || bytes.HasPrefix(f.Data, []byte("PK\x05\x06"))
}

// Member is one file in a zip archive, not yet unpacked.
type Member struct {
	Name    string
	archive string
	entry   *zip.File
}

// Members lists the files in a zip archive, without folders and the clutter that macOS and Windows add.
func (f File) Members() ([]Member, error) {
	if err := f.CheckSize(); err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	if err != nil {
		return nil, damaged(f.Name, err)
	}
	if len(archive.File) > MaxMembers {
		return nil, fault.TooLarge.New("The archive holds more than the limit of %d files", MaxMembers).In(f.Name).Fix("Split it")
	}
	var members []Member
	for _, entry := range archive.File {
		name := decode([]byte(entry.Name))
		if !entry.FileInfo().IsDir() && !IsClutter(name) {
			members = append(members, Member{Name: name, archive: f.Name, entry: entry})
		}
	}
	return members, nil
}

// IsClutter reports whether a path is one of the hidden files that operating systems leave in folders.
func IsClutter(name string) bool {
	base := strings.ToLower(path.Base(name))
	return strings.Contains(name, "__MACOSX/") || strings.HasPrefix(base, "._") ||
		base == ".ds_store" || base == "thumbs.db" || base == "desktop.ini"
}

// Size is what the member unpacks to. Unpack fails if the archive lies about it.
func (m Member) Size() uint64 { return m.entry.UncompressedSize64 }

// Unpack reads the member, refusing one past MaxSize before it unpacks anything.
func (m Member) Unpack() (File, error) {
	if m.Size() > MaxSize {
		return File{}, TooLarge(m.archive)
	}
	content, err := m.entry.Open()
	if err != nil {
		return File{}, damaged(m.archive, err)
	}
	defer content.Close()
	data := bytes.NewBuffer(make([]byte, 0, m.Size()+bytes.MinRead))
	if _, err := io.Copy(data, content); err != nil {
		return File{}, damaged(m.archive, err)
	}
	return File{Name: m.Name, Data: data.Bytes()}, nil
}

func damaged(name string, cause error) error {
	return fault.New("The zip archive is cut short, damaged or locked with a password").In(name).Fix("Save or send it again").Because(cause)
}
