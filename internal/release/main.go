// Command release builds the downloads: an archive for each platform, with the offline app inside, and checksums.
// Run it from the root of a clone. The same source, version and Go give the same bytes.
package main

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// target is a platform, by Go's names.
type target struct{ os, arch string }

func (t target) String() string { return t.os + "/" + t.arch }

var targets = []target{
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	version := flag.String("version", "", "the `VERSION`, such as v1.0.0 (default: what git describe says)")
	folder := flag.String("o", "build/release", "the `FOLDER` to fill")
	only := flag.String("only", "", "build only these `TARGETS`, as in linux/amd64,windows/arm64")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := release(*version, *folder, *only); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, folder, only string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	chosen, err := chooseTargets(only)
	if err != nil {
		return err
	}
	if version, err = settleVersion(ctx, version); err != nil {
		return err
	}
	documents, err := manual(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "perils-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	b := builder{version: version, work: work}
	fmt.Fprintln(os.Stderr, "Compiling the offline app")
	if err := b.compileEngine(ctx); err != nil {
		return err
	}

	var checksums strings.Builder
	for _, t := range chosen {
		fmt.Fprintln(os.Stderr, "Compiling for", t)
		built, err := b.compile(ctx, t)
		if err != nil {
			return err
		}
		archive, err := pack(t, version, slices.Concat(built, documents))
		if err != nil {
			return err
		}
		if err := save(folder, archive); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return save(folder, file{name: "checksums.txt", data: []byte(checksums.String())})
}

func chooseTargets(only string) (chosen []target, err error) {
	if only == "" {
		return targets, nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(targets, func(t target) bool { return t.String() == strings.TrimSpace(name) })
		if i < 0 {
			return nil, fmt.Errorf("there is no target %q; choose from %v", name, targets)
		}
		chosen = append(chosen, targets[i])
	}
	return chosen, nil
}

// A version goes into file names and linker flags.
var versionSyntax = regexp.MustCompile(`^\w[\w.+-]*$`)

func settleVersion(ctx context.Context, version string) (_ string, err error) {
	if version == "" {
		if version, err = output(ctx, nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return "", err
		}
	}
	if !versionSyntax.MatchString(version) {
		return "", fmt.Errorf("%q is not a version; write one such as v1.0.0", version)
	}
	return version, nil
}

func save(folder string, f file) error {
	path := filepath.Join(folder, f.name)
	if err := os.WriteFile(path, f.data, 0o644); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}
