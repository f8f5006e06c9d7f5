// Package internal holds the tests of how the whole repository fits together.
package internal

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/shelf"
)

const module = "github.com/perils-referee/perils/"

var repository = os.DirFS("..")

// layers is the rows of the layout table in docs/architecture.md, by the package patterns in each. The top row is 0.
type layers map[string]int

func readLayers(t *testing.T) layers {
	t.Helper()
	page, err := fs.ReadFile(repository, "docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "\n## Layout\n")
	section, _, _ = strings.Cut(section, "\n## ")
	found := layers{}
	for row, cell := range regexp.MustCompile("(?m)^\\| `(.*?)` \\|").FindAllStringSubmatch(section, -1) {
		for pattern := range strings.SplitSeq(cell[1], "`, `") {
			if folders, _ := fs.Glob(repository, pattern); len(folders) == 0 {
				pattern = "internal/" + pattern
			}
			if folders, _ := fs.Glob(repository, pattern); len(folders) == 0 {
				t.Errorf("docs/architecture.md lists %s, which does not exist", pattern)
			}
			found[pattern] = row
		}
	}
	return found
}

// of gives a package's row, which is its nearest listed parent's unless it is listed itself. It is -1 if there is none.
func (l layers) of(pkg string) int {
	for ; pkg != "."; pkg = path.Dir(pkg) {
		for _, pattern := range []string{pkg, path.Dir(pkg) + "/*"} {
			if row, listed := l[pattern]; listed {
				return row
			}
		}
	}
	return -1
}

// source is one Go file.
type source struct {
	name string
	*ast.File
}

func (s source) pkg() string { return path.Dir(s.name) }

func (s source) isTest() bool { return strings.HasSuffix(s.name, "_test.go") }

// uses lists the packages of this module that the file imports.
func (s source) uses() (packages []string) {
	for _, spec := range s.Imports {
		if pkg, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours {
			packages = append(packages, pkg)
		}
	}
	return packages
}

// sources parses every Go file, whatever platform it is for.
func sources(t *testing.T) (all []source) {
	t.Helper()
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{".git", "build", "node_modules", "testdata"}, entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case path.Ext(name) == ".go":
			file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.SkipObjectResolution)
			all = append(all, source{name, file})
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// rulebookOf gives the id of the rulebook that a package is part of, if any.
func rulebookOf(pkg string) string {
	for _, book := range shelf.Books {
		if strings.HasPrefix(pkg+"/", "internal/books/"+book.ID+"/") ||
			strings.HasPrefix(pkg+"/", "examples/"+book.ID+"/") {
			return book.ID
		}
	}
	return ""
}

func TestImportsPointDownTheLayout(t *testing.T) {
	rows := readLayers(t)
	for _, file := range slices.DeleteFunc(sources(t), source.isTest) {
		own := rows.of(file.pkg())
		if own < 0 {
			t.Errorf("%s is in no row of the layout in docs/architecture.md", file.name)
		}
		for _, used := range file.uses() {
			if rows.of(used) < own {
				t.Errorf("%s imports %s, which is not at or below it in docs/architecture.md", file.name, used)
			}
		}
	}
}

func TestNoRulebookImportsAnother(t *testing.T) {
	for _, file := range slices.DeleteFunc(sources(t), source.isTest) {
		own := rulebookOf(file.pkg())
		for _, used := range file.uses() {
			if other := rulebookOf(used); own != "" && other != "" && other != own {
				t.Errorf("%s imports %s", file.name, used)
			}
		}
	}
}

// The core is every row below the rulebooks.
func TestTheCoreNamesNoRulebook(t *testing.T) {
	rows := readLayers(t)
	for _, file := range slices.DeleteFunc(sources(t), source.isTest) {
		// The stock phrases speak of psykers as the game does.
		if rows.of(file.pkg()) <= rows["internal/books/*"] || file.name == "internal/battle/effect/phrases.go" {
			continue
		}
		for node := range ast.Preorder(file.File) {
			var text string
			switch node := node.(type) {
			case *ast.Ident:
				text = node.Name
			case *ast.BasicLit:
				text = node.Value
			}
			for _, book := range shelf.Books {
				if strings.Contains(strings.ToLower(text), book.ID) {
					t.Errorf("%s names %s in %s", file.name, book.ID, text)
				}
			}
		}
	}
}

// The clause psychic-focus needs a test whose name starts TestPsychicFocus, in its own rulebook's folder.
func TestEveryClauseHasATestNamedAfterIt(t *testing.T) {
	tests := map[string][]string{}
	for _, file := range sources(t) {
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && file.isTest() {
				book := rulebookOf(file.pkg())
				tests[book] = append(tests[book], function.Name.Name)
			}
		}
	}
	for _, book := range shelf.Books {
		tested := map[string]bool{}
		for _, test := range tests[book.ID] {
			// A test counts for the longest id that it starts with, so that one clause's cannot stand in for another's.
			var longest string
			for _, clause := range book.Clauses() {
				if name := testName(clause.ID); strings.HasPrefix(test, name) && len(name) > len(longest) {
					longest = name
				}
			}
			tested[longest] = true
		}
		for _, clause := range book.Clauses() {
			if !tested[testName(clause.ID)] {
				t.Errorf("%s has no %s for its clause %s", book.ID, testName(clause.ID), clause.ID)
			}
		}
	}
}

func testName(clause string) string {
	name := "Test"
	for word := range strings.SplitSeq(clause, "-") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
