package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"
)

// file is an archive, or something in one.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// fixedTime dates every file, so that an archive does not depend on when it was made.
var fixedTime = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

// pack puts files in one folder, in the kind of archive that a target opens with a double-click.
func pack(t target, version string, files []file) (file, error) {
	folder := fmt.Sprintf("perils_%s_%s_%s", version, strings.Replace(t.os, "darwin", "macos", 1), t.arch)
	write, extension := writeZip, ".zip"
	if t.os == "linux" {
		write, extension = writeTar, ".tar.gz"
	}
	var archive bytes.Buffer
	err := write(&archive, folder, files)
	return file{name: folder + extension, data: archive.Bytes()}, err
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: fixedTime}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func writeTar(w io.Writer, folder string, files []file) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	for _, f := range files {
		size, mode := int64(len(f.data)), int64(f.mode())
		header := &tar.Header{Name: folder + "/" + f.name, Size: size, Mode: mode, ModTime: fixedTime}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}
