package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// The files of an engine. The modules are gzipped here, and unpacked by the page, so any host serves them small.
const (
	CoreModule      = "core.wasm.pack"
	documentsModule = "documents.wasm.pack"
	goRuntime       = "wasm_exec.js"
)

const module = "github.com/perils-referee/perils"

// HasEngine reports whether a folder holds a compiled engine.
func HasEngine(engine fs.FS) bool {
	_, err := fs.Stat(engine, CoreModule)
	return err == nil
}

// BuildFlags make go build stamp a version on a program, and give the same bytes on any machine.
func BuildFlags(version string) []string {
	return []string{
		"-trimpath", "-buildvcs=false", "-ldflags", "-s -w -buildid= -X " + module + "/internal/app.release=" + version,
	}
}

// CompileEngine builds the WebAssembly into a folder. It needs Go, and the working directory inside perils' source.
func CompileEngine(ctx context.Context, folder, version string) error {
	for name, target := range map[string][]string{
		CoreModule:      {"-tags=core", module + "/cmd/perils-wasm"}, // The tag leaves the Excel library out.
		documentsModule: {module + "/cmd/perils-documents-wasm"},
	} {
		path := filepath.Join(folder, name)
		arguments := slices.Concat([]string{"build", "-o", path + ".tmp"}, BuildFlags(version), target)
		if _, err := runGo(ctx, arguments...); err != nil {
			return err
		}
		if err := errors.Join(compress(path+".tmp", path), os.Remove(path+".tmp")); err != nil {
			return err
		}
	}
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	// The glue must come from the same Go that compiled the modules.
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", goRuntime))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, goRuntime), glue, 0o644)
}

func runGo(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	if err != nil {
		return "", fault.New("This perils does not carry the offline app, and Go could not build it here: %s",
			strings.TrimSpace(err.Error()+" "+string(output))).
			Fix("Use a release download, or run this inside a clone of perils with Go installed")
	}
	return strings.TrimSpace(string(output)), nil
}

func compress(from, to string) error {
	plain, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // Only a wrong level fails.
	_, err = writer.Write(plain)
	return errors.Join(err, writer.Close(), os.WriteFile(to, packed.Bytes(), 0o644))
}
