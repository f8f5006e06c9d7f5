package lab

import (
	"strings"

	"github.com/perils-referee/perils/internal/files/packing"
)

const linkRoute = "#/odds?view="

// Link is the address that opens an experiment in the app at base.
func Link(base string, e Experiment) (string, error) {
	packed, err := packing.Plain.Pack(e)
	return base + linkRoute + packed, err
}

func IsLink(text string) bool { return strings.Contains(text, linkRoute) }

// ReadLink gives the experiment in a link. It fetches nothing.
func ReadLink(link string) (e Experiment, err error) {
	_, view, _ := strings.Cut(strings.TrimSpace(link), linkRoute)
	err = packing.Plain.Unpack(view, &e)
	return e, err
}
