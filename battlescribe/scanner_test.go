package battlescribe

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/corpus"
	"github.com/perils-referee/perils/internal/property"
)

func TestTheScannerReadsRealFilesAsEncodingXMLDoes(t *testing.T) {
	for _, file := range slices.Concat(corpus.Files(t, "40k/8th/0*z"), corpus.Files(t, "40k/10th/*"), corpus.Files(t, "40k/data-2018/chaos-d*")) {
		var err error
		if file.Data, err = onlyMember(file); err != nil {
			t.Fatal(err)
		}
		text, err := file.Text()
		if err != nil {
			t.Fatal(err)
		}
		quick, err := readDocument(file.Name, text, &scanner{rest: text})
		if want, _ := readDocument(file.Name, text, newDecoder(text)); err != nil || !reflect.DeepEqual(quick, want) {
			t.Errorf("%s differs: %v", file.Name, err)
		}
	}
}

func TestTheScannerAgreesWithEncodingXMLOrGivesUp(t *testing.T) {
	const roster = `<?xml version="1.0"?>` + "\n" + `<roster xmlns:x="y" name="Ann &amp; Bo&#x2019;s &#233;"><forces><force name="Patrol" ><rules>` +
		`<rule name="A"><description> 6&quot; or &lt; </description></rule><x:rule name="B"/></rules></force></forces></roster>`
	property.Check(t, func(t *rapid.T) {
		from := rapid.IntRange(strings.Index(roster, "<roster"), len(roster)).Draw(t, "from")
		to := min(len(roster), from+rapid.IntRange(0, 3).Draw(t, "cut"))
		text := roster[:from] + rapid.StringMatching(`[<>/"'=&;#:! \nxa1é\x01-]{0,3}`).Draw(t, "scrap") + roster[to:]
		quick, gaveUp := readDocument("", text, &scanner{rest: text})
		if want, err := readDocument("", text, newDecoder(text)); gaveUp == nil && !reflect.DeepEqual(quick, want) {
			t.Fatalf("%q gives %+v, want %+v, %v", text, quick, want, err)
		}
	})
}
