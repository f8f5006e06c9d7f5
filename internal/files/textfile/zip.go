package textfile

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/fault"
)

// Limits on one zip archive.
const (
	MaxMembers = 10_000
	// MaxUnpacked bounds all its files together. A thousand real lists unzip to about 100 MB.
	MaxUnpacked = 512 << 20
)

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
	if err := f.checkSize(); err != nil {
		return nil, err
	}
	// Listing takes memory for each entry, so they are counted first. Stored archives inside add theirs to the count.
	if bytes.Count(f.Data, []byte("PK\x01\x02")) > 4*MaxMembers {
		return nil, tooMany(f.Name)
	}
	archive, err := zip.NewReader(bytes.NewReader(f.Data), int64(len(f.Data)))
	if err != nil {
		return nil, damaged(f.Name, err)
	}
	if len(archive.File) > MaxMembers {
		return nil, tooMany(f.Name)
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

// UnpackedSizes gives what each member comes to once it is unzipped, with any zip inside it.
// It refuses members that together pass MaxUnpacked. One that cannot be read counts for nothing, and fails in its turn.
func UnpackedSizes(members []Member) ([]uint64, error) {
	sizes, total := make([]uint64, len(members)), uint64(0)
	for _, measure := range []func(Member) uint64{Member.unpackable, Member.nestedSize} {
		for i, member := range members {
			size := measure(member)
			if sizes[i], total = sizes[i]+size, total+size; total > MaxUnpacked {
				return nil, fault.TooLarge.New("The archive unzips to more than the limit of %d MB", MaxUnpacked>>20).
					In(member.archive).Fix("Split it")
			}
		}
	}
	return sizes, nil
}

func (m Member) unpackable() uint64 {
	if m.Size() > MaxSize {
		return 0
	}
	return m.Size()
}

// nestedSize is what the member would unzip to, if it is a zip.
func (m Member) nestedSize() (size uint64) {
	content, err := m.entry.Open()
	if err != nil {
		return 0
	}
	start, _ := io.ReadAll(io.LimitReader(content, 4))
	if _ = content.Close(); !(File{Data: start}).IsZip() {
		return 0
	}
	file, _ := m.Unpack()
	inner, _ := file.Members()
	for _, member := range inner {
		size += member.unpackable()
	}
	return size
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

func tooMany(name string) error {
	return fault.TooLarge.New("The archive holds more than the limit of %d files", MaxMembers).In(name).Fix("Split it")
}

func damaged(name string, cause error) error {
	return fault.New("The zip archive is cut short, damaged or locked with a password").In(name).
		Fix("Save or send it again").Because(cause)
}

// Modified is when the file was last saved, as the archive has it.
func (m Member) Modified() time.Time { return m.entry.Modified }
