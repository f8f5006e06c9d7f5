package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

var repository = os.DirFS(root)

// page is a Markdown file, split into its prose and the commands of its sh blocks.
type page struct {
	name            string
	prose, commands []line
}

type line struct {
	number int
	text   string
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	data, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	p := page{name: name}
	var fence string
	for i, text := range strings.Split(string(data), "\n") {
		switch text = strings.TrimSpace(text); {
		case strings.HasPrefix(text, "```") && fence == "":
			fence = text
		case text == "```":
			fence = ""
		case fence == "":
			p.prose = append(p.prose, line{i + 1, text})
		case fence == "```sh" && text != "":
			p.commands = append(p.commands, line{i + 1, text})
		}
	}
	return p
}

// manual reads the README and every page in docs.
func manual(t *testing.T) []page {
	t.Helper()
	names, err := fs.Glob(repository, "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	pages := []page{readPage(t, "README.md")}
	for _, name := range names {
		pages = append(pages, readPage(t, name))
	}
	return pages
}

var (
	codeSpan    = regexp.MustCompile("`[^`]*`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// links lists the page's links into the repository, as paths from its root.
func (p page) links() (links []line) {
	for _, l := range p.prose {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(l.text, ""), -1) {
			switch target := match[1] + match[2]; {
			case strings.HasPrefix(target, "#"):
				links = append(links, line{l.number, p.name + target})
			case !strings.Contains(target, ":"):
				links = append(links, line{l.number, path.Join(path.Dir(p.name), target)})
			}
		}
	}
	return links
}

// anchor is the name that GitHub gives to a heading.
func anchor(heading string) string {
	return strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(heading, "")), " ", "-")
}

func (p page) hasHeading(name string) bool {
	return slices.ContainsFunc(p.prose, func(l line) bool {
		return strings.HasPrefix(l.text, "#") && anchor(strings.TrimLeft(l.text, "# ")) == name
	})
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, p := range manual(t) {
		for _, target := range p.links() {
			file, heading, _ := strings.Cut(target.text, "#")
			if _, err := fs.Stat(repository, file); err != nil {
				t.Errorf("%s:%d: there is no %s", p.name, target.number, file)
			} else if heading != "" && !readPage(t, file).hasHeading(heading) {
				t.Errorf("%s:%d: %s has no heading %s", p.name, target.number, file, heading)
			}
		}
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	pages := manual(t)
	links := pages[0].links()
	for _, p := range pages[1:] {
		if !slices.ContainsFunc(links, func(target line) bool { return target.text == p.name }) {
			t.Errorf("README.md does not link to %s", p.name)
		}
	}
}
