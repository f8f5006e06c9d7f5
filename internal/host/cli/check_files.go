package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// findLists gives every file under some paths. In a folder, it leaves out the files and folders that the flags name.
func (a *program) findLists(paths, notLists []string) ([]check.Source, error) {
	var sources []check.Source
	for _, path := range paths {
		if path != "-" {
			sources = append(sources, filesUnder(path, notLists)...)
			continue
		}
		file, err := a.open(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, check.Unzip(file)...)
	}
	if len(sources) == 0 {
		return nil, fault.New("There are no lists in %s", strings.Join(paths, ", ")).
			Fix("Name a list, or a folder that holds some")
	}
	return sources, nil
}

// filesUnder gives a file, or those in a folder or an archive. One that cannot be opened is kept, to be reported.
func filesUnder(root string, skip []string) []check.Source {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return filesIn(root)
	}
	var sources []check.Source
	// The separator makes the walk follow a root that is a link. Each error becomes a source, so the walk returns none.
	top := filepath.Clean(root) + string(filepath.Separator)
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		unwanted := path != top &&
			(strings.HasPrefix(entry.Name(), ".") || textfile.IsClutter(filepath.ToSlash(path)) || isAmong(path, skip))
		switch {
		case unwanted && entry.IsDir():
			return filepath.SkipDir
		case !unwanted && (err != nil || entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink):
			sources = append(sources, filesIn(path)...)
		}
		return nil
	})
	return sources
}

// filesIn looks inside a file only if it may be an archive of several. A .rosz holds one, so it is read later.
func filesIn(path string) []check.Source {
	later := []check.Source{{Name: path, Open: func() (textfile.File, error) { return textfile.Open(path) }}}
	if slices.Contains([]string{".ros", ".rosz", ".cat", ".catz"}, extension(path)) {
		return later
	}
	file, err := textfile.Open(path)
	if err != nil {
		return later
	}
	// A pipe can be read only once.
	if info, err := os.Stat(path); file.IsZip() || err != nil || !info.Mode().IsRegular() {
		file.Name = path
		return check.Unzip(file)
	}
	return later
}

func isAmong(path string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool {
		if filepath.Base(other) != filepath.Base(path) {
			return false
		}
		a, errA := os.Stat(path)
		b, errB := os.Stat(other)
		return errA == nil && errB == nil && os.SameFile(a, b)
	})
}

// findCatalogues reads the catalogues and game systems in a folder or an archive, and passes over its other files.
func findCatalogues(path string) ([]textfile.File, error) {
	var files []textfile.File
	for _, source := range filesUnder(path, nil) {
		file, err := source.Open()
		if err != nil {
			return nil, err
		}
		file.Name = source.Name
		if check.KindOf(file) == check.DataKind || slices.Contains([]string{".catz", ".gstz"}, extension(file.Name)) {
			files = append(files, file)
		}
	}
	if files == nil {
		return nil, fault.New("There are no BattleScribe catalogues here").In(path).
			Fix("Name the folder that holds the .cat and .gst files")
	}
	return files, nil
}
