package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The fonts in PDFs have a licence apart from their module's.
const (
	fontModule  = "golang.org/x/image"
	fontLicence = "font/gofont/ttfs/README"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|notice)(\.txt|\.md|-\w+)?$`)

// licences gathers those of Go, the page's packages, and every module in a target's program or the offline app.
func licences(ctx context.Context, t target) (file, error) {
	modules, err := linkedModules(ctx, t)
	if err != nil {
		return file{}, err
	}
	sources := map[string][]string{"The app's page": {"web/dist/licences.txt"}}
	for name, folder := range modules {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return file{}, err
		}
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				sources[name] = append(sources[name], filepath.Join(folder, entry.Name()))
			}
		}
		if len(sources[name]) == 0 {
			return file{}, fmt.Errorf("%s has no licence in %s", name, folder)
		}
		if name == fontModule {
			sources[name] = append(sources[name], filepath.Join(folder, fontLicence))
		}
	}

	notices := file{name: "THIRD-PARTY-LICENCES.txt", data: []byte("perils includes this work by others.\n")}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		notices.data = fmt.Appendf(notices.data, "\n\n%s\n%s\n", name, strings.Repeat("=", len(name)))
		for _, path := range sources[name] {
			text, err := os.ReadFile(path)
			if err != nil {
				return file{}, err
			}
			notices.data = fmt.Appendf(notices.data, "\n%s", text)
		}
	}
	return notices, nil
}

// linkedModules gives the folder of each module, by name, and of Go itself.
func linkedModules(ctx context.Context, t target) (map[string]string, error) {
	goRoot, err := output(ctx, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := map[string]string{"Go": goRoot}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	for platform, programs := range map[target]string{t: "./cmd/perils", {"js", "wasm"}: "./cmd/...-wasm"} {
		listed, err := output(ctx, platform.environment(), "go", "list", "-deps", "-f", format, programs)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(listed, "\n") {
			if name, folder, ok := strings.Cut(line, " "); ok {
				modules[name] = folder
			}
		}
	}
	return modules, nil
}
