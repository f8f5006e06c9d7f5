package battlescribe

import (
	"errors"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/textfile"
)

// ErrUnknownFormat is in the error for a readable file that is not BattleScribe XML at all.
var ErrUnknownFormat = errors.New("not a BattleScribe file")

// ReadFile reads a roster, catalogue or game system from disk.
func ReadFile(path string) (*Document, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, err
	}
	return Parse(file.Name, file.Data)
}

// Parse reads a roster, catalogue or game system, zipped or not, or a roster's text or HTML export.
// An export has no ids, and its text form seldom has keywords or profiles. The name appears only in errors.
func Parse(name string, data []byte) (*Document, error) {
	file := textfile.File{Name: name, Data: data}
	if file.IsZip() {
		unzipped, err := onlyMember(file)
		if err != nil {
			return nil, err
		}
		file.Data = unzipped
	}
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	switch trimmed := strings.TrimSpace(text); {
	case isHTML(trimmed):
		return parseHTML(name, trimmed)
	case strings.HasPrefix(trimmed, "<"):
		return parseXML(name, trimmed)
	}
	return parseText(name, text)
}

func onlyMember(archive textfile.File) ([]byte, error) {
	members, err := archive.Members()
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(members, func(m textfile.Member) bool { return m.Name == "[Content_Types].xml" || m.Name == "mimetype" }) {
		return nil, unknownFormat(archive.Name)
	}
	if len(members) != 1 {
		return nil, fault.New("The zip archive holds %d files, where a roster holds one", len(members)).
			In(archive.Name).Fix("Unzip it and choose one list").Because(ErrUnknownFormat)
	}
	member, err := members[0].Unpack()
	if err != nil || !member.IsZip() {
		return member.Data, err
	}
	// Mail programs and phones zip a .rosz once more. One more layer is enough: it stops an archive that holds itself.
	member.Name = archive.Name
	if members, err = member.Members(); err != nil || len(members) != 1 {
		return nil, unknownFormat(archive.Name)
	}
	member, err = members[0].Unpack()
	return member.Data, err
}

func unknownFormat(name string) error {
	return fault.New("This is not a BattleScribe roster or catalogue").In(name).
		Fix("Use the .rosz or .ros file that BattleScribe or New Recruit saves").Because(ErrUnknownFormat)
}
