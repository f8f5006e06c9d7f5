package battlescribe

import (
	"errors"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits beyond those on any file. A large real roster has about 200 selections, and its text export 5 KB.
const (
	maxSelections = 20_000
	maxUnitParts  = 2000
	maxTextExport = 256 << 10
	maxHTMLExport = 4 << 20
)

// ReadFile reads a roster, catalogue or game system from disk.
func ReadFile(path string) (*Document, error) {
	file, err := textfile.Open(path)
	if err != nil {
		return nil, published(path, err)
	}
	return Parse(file.Name, file.Data)
}

// Parse reads a roster, catalogue or game system, zipped or not, as XML or as New Recruit's JSON,
// or a roster's text or HTML export.
// An export has no ids, and its text form seldom has keywords or profiles. The name appears only in errors.
func Parse(name string, data []byte) (*Document, error) {
	document, err := parse(textfile.File{Name: name, Data: data})
	if err != nil {
		return nil, published(name, err)
	}
	if err := checkRoster(document); err != nil {
		return nil, published(name, err.In(name).Fix("Check that it is the right file"))
	}
	return document, nil
}

// ParseHeader reads only what a catalogue or game system says of itself at its start: its kind, ids, name and revision.
func ParseHeader(name string, data []byte) (*Document, error) {
	file, err := unzipped(textfile.File{Name: name, Data: data})
	if err != nil {
		return nil, published(name, err)
	}
	text, err := file.Text()
	if err != nil {
		return nil, published(name, err)
	}
	c := newCursor(name, text)
	if header := c.header(c.root()); c.err == nil && (header.Kind == Catalogue || header.Kind == GameSystem) {
		return header, nil
	}
	return Parse(name, data)
}

func unzipped(file textfile.File) (_ textfile.File, err error) {
	if file.IsZip() {
		file.Data, err = onlyMember(file)
	}
	return file, err
}

func checkRoster(document *Document) *fault.Error {
	selections := 0
	for _, unit := range document.Selections() {
		parts := 0
		for entry := range unit.Walk() {
			selections++
			parts += 1 + len(entry.Categories) + len(entry.Profiles) + len(entry.Rules)
		}
		if parts > maxUnitParts {
			return fault.TooLarge.New("%q has more than the limit of %d selections, keywords, profiles and rules",
				words.Shorten(unit.Name), maxUnitParts)
		}
	}
	if selections > maxSelections {
		return fault.TooLarge.New("The roster has more than the limit of %d selections", maxSelections)
	}
	return nil
}

func parse(file textfile.File) (*Document, error) {
	file, err := unzipped(file)
	if err != nil {
		return nil, err
	}
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	markup := strings.TrimSpace(text)
	if IsJSON(markup) {
		return parseJSON(file.Name, text)
	}
	if !strings.HasPrefix(markup, "<") {
		return parseText(file.Name, text)
	}
	if err := textfile.CheckTags(file.Name, markup); err != nil {
		return nil, err
	}
	if isHTML(markup) {
		if len(markup) > maxHTMLExport {
			return nil, fault.TooLarge.New("The page is larger than the limit of %d MB for an HTML export",
				maxHTMLExport>>20).In(file.Name).Fix("Use the .rosz file")
		}
		return parseHTML(file.Name, markup)
	}
	// Blank lines at the start are kept, so that errors count lines as an editor does.
	document, err := parseXML(file.Name, text)
	// A pasted list's title may start like a tag, as "<Chapter> Strike Force" does.
	if errors.Is(err, ErrUnknownFormat) && len(text) <= maxTextExport {
		return parseText(file.Name, text)
	}
	return document, err
}

func onlyMember(archive textfile.File) ([]byte, error) {
	members, err := archive.Members()
	if err != nil {
		return nil, err
	}
	isOfficePart := func(m textfile.Member) bool { return m.Name == "[Content_Types].xml" || m.Name == "mimetype" }
	if slices.ContainsFunc(members, isOfficePart) {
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
