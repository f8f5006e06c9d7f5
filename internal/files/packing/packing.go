// Package packing squeezes a value into text that can stand in a link: a version, and JSON, deflated, in base64.
// web/src/ui/packing.ts reads and writes the same.
package packing

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// Version starts a packed value.
type Version string

// The versions. In TextFiles, a file may have its text in place of its data, which packs smaller.
const (
	Plain     Version = "1."
	TextFiles Version = "2."
)

const maxUnpacked = 4 << 20

// Pack packs a value.
func (v Version) Pack(value any) (string, error) {
	var packed bytes.Buffer
	deflater := zlib.NewWriter(&packed)
	if err := json.NewEncoder(deflater).Encode(value); err != nil {
		return "", err
	}
	err := deflater.Close()
	return string(v) + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

// Unpack reverses Pack.
func (v Version) Unpack(packed string, value any) error {
	packed, known := strings.CutPrefix(packed, string(v))
	if !known && strings.Contains(packed, ".") {
		return fault.New("This link was made by a newer perils").Fix("Update perils to open it")
	}
	var text []byte
	inflater, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(inflater, maxUnpacked))
	}
	if err != nil || json.Unmarshal(text, value) != nil {
		return fault.New("This link is cut short or damaged").Fix("Ask for it again, and copy all of it")
	}
	return nil
}
