package lab

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// A link is the page's route, the version of the format, and the experiment as JSON, deflated, in base64.
// web/src/ui/packing.ts reads and writes the same.
const (
	linkRoute   = "#/odds?view="
	linkVersion = "1."
	maxUnpacked = 4 << 20
)

// Link is the address that opens an experiment in the app at base.
func Link(base string, e Experiment) (string, error) {
	var packed bytes.Buffer
	deflater := zlib.NewWriter(&packed)
	if err := json.NewEncoder(deflater).Encode(e); err != nil {
		return "", err
	}
	err := deflater.Close()
	return base + linkRoute + linkVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes()), err
}

func IsLink(text string) bool { return strings.Contains(text, linkRoute) }

// ReadLink gives the experiment in a link. It fetches nothing.
func ReadLink(link string) (e Experiment, err error) {
	_, view, _ := strings.Cut(strings.TrimSpace(link), linkRoute)
	view, known := strings.CutPrefix(view, linkVersion)
	if !known && strings.Contains(view, ".") {
		return e, fault.New("This link was made by a newer perils").Fix("Update perils to open it")
	}
	var text []byte
	inflater, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(view)))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(inflater, maxUnpacked))
	}
	if err != nil || json.Unmarshal(text, &e) != nil {
		return e, fault.New("This link is cut short or damaged").Fix("Ask for it again, and copy all of it")
	}
	return e, nil
}
