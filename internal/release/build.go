package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/perils-referee/perils/internal/host/site"
)

// builder compiles one version, in a folder of its own.
type builder struct{ version, work string }

func (b builder) overlay() string { return filepath.Join(b.work, "overlay.json") }

// compileEngine makes the offline app's WebAssembly, and an overlay through which Go sees it in web/engine.
// The clone is not touched, so no later build can embed an engine that has gone stale.
func (b builder) compileEngine(ctx context.Context) error {
	if err := site.CompileEngine(ctx, b.work, b.version); err != nil {
		return err
	}
	entries, err := os.ReadDir(b.work)
	if err != nil {
		return err
	}
	replace := map[string]string{}
	for _, entry := range entries {
		replace[filepath.Join("web", "engine", entry.Name())] = filepath.Join(b.work, entry.Name())
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		return err
	}
	return os.WriteFile(b.overlay(), overlay, 0o600)
}

// compile gives the program for a target, and the licences of what went into it.
func (b builder) compile(ctx context.Context, t target) ([]file, error) {
	program := file{name: "perils", executable: true}
	if t.os == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(b.work, program.name)
	arguments := append([]string{"build", "-overlay", b.overlay(), "-o", path}, site.BuildFlags(b.version)...)
	_, err := output(ctx, t.environment(), "go", append(arguments, "./cmd/perils")...)
	if err != nil {
		return nil, err
	}
	if program.data, err = os.ReadFile(path); err != nil {
		return nil, err
	}
	notices, err := licences(ctx, t)
	return []file{program, notices}, err
}

// environment also pins the settings by which one machine's build could differ from another's.
func (t target) environment() []string {
	return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}
}

// output runs a program, whose complaints go to standard error.
func output(ctx context.Context, environment []string, program string, arguments ...string) (string, error) {
	command := exec.CommandContext(ctx, program, arguments...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, arguments[0], err)
	}
	return strings.TrimSpace(string(printed)), nil
}

// manual is the README, the licence, the docs and the examples. Git names them, so that no stray file is shipped.
func manual(ctx context.Context) (files []file, err error) {
	if _, err := os.Stat("cmd/perils"); err != nil {
		return nil, errors.New("run this from the root of a clone of perils")
	}
	names, err := output(ctx, nil, "git", "ls-files", "-z", "README.md", "LICENSE", "docs", "examples", ":!*.go")
	if err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(names, "\x00"), "\x00") {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: name, data: data})
	}
	return files, nil
}
