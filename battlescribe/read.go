package battlescribe

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/textfile"
)

// Limits beyond those on any file. A large real roster has about 200 selections, and its text export 5 KB.
const (
	maxSelections = 20_000
	maxTextExport = 256 << 10
)

// ReadFile reads a roster, catalogue or game system from disk.
func ReadFile(path string) (*Document, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, published(path, err)
	}
	return Parse(file.Name, file.Data)
}

// Parse reads a roster, catalogue or game system, zipped or not, or a roster's text or HTML export.
// An export has no ids, and its text form seldom has keywords or profiles. The name appears only in errors.
func Parse(name string, data []byte) (*Document, error) {
	document, err := parse(textfile.File{Name: name, Data: data})
	if err != nil {
		return nil, published(name, err)
	}
	selections := 0
	for _, top := range document.Selections() {
		for range top.Walk() {
			selections++
		}
	}
	if selections > maxSelections {
		return nil, published(name, fault.TooLarge.New("The roster has more than the limit of %d selections", maxSelections).In(name).Fix("Split it"))
	}
	return document, nil
}

func parse(file textfile.File) (*Document, error) {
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
	markup := strings.TrimSpace(text)
	if !strings.HasPrefix(markup, "<") {
		if len(text) <= maxTextExport {
			return parseText(file.Name, text)
		}
		if !strings.Contains(text, "++") {
			return nil, unknownFormat(file.Name)
		}
		return nil, fault.TooLarge.New("The text is longer than the limit of %d KB for a pasted list", maxTextExport>>10).In(file.Name).
			Fix("Give one list at a time")
	}
	if err := textfile.CheckTags(file.Name, markup); err != nil {
		return nil, err
	}
	if isHTML(markup) {
		return parseHTML(file.Name, markup)
	}
	// Blank lines at the start are kept, so that errors count lines as an editor does.
	return parseXML(file.Name, text)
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
