package army_test

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestTheLimitsOnAListFromBothSides(t *testing.T) {
	const unit = `<selection name="Mob"><categories><category name="Troops" primary="true"/></categories></selection>`
	for _, c := range []struct {
		detachments, each int
		refused           bool
	}{{500, 5, false}, {501, 1, true}, {1, 2501, true}} {
		force := `<force name="Patrol"><selections>` + strings.Repeat(unit, c.each) + `</selections></force>`
		list := `<roster><forces>` + strings.Repeat(force, c.detachments) + `</forces></roster>`
		if _, err := army.Read(textfile.File{Data: []byte(list)}, nil); (err != nil) != c.refused ||
			c.refused && fault.KindOf(err) != fault.TooLarge {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}
