package battlescribe

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestJSONGivesTheSameTreeAsXML(t *testing.T) {
	want, err := Parse("xml", []byte(`<roster name="A &amp; B" battleScribeVersion="2.03"><forces><force name="Host">
<selections><selection name="Seer" number="2"><costs><cost name="pts" value="1200000"/></costs>
<categories><category name="HQ" primary="true"/></categories>
<rules><rule name="Sight"><description>Sees &lt;all&gt;.</description></rule></rules>
<profiles><profile name="Seer" typeName="Unit"><characteristics><characteristic name="W">4</characteristic>
</characteristics></profile></profiles></selection></selections></force></forces></roster>`))
	if err != nil {
		t.Fatal(err)
	}
	got, err := Parse("json", []byte(`{"roster": {"name": "A & B", "battleScribeVersion": 2.03, "a b": null, "forces": [
{"name": "Host", "selections": [{"name": "Seer", "number": 2, "costs": [{"name": "pts", "value": 1200000}],
"categories": [{"name": "HQ", "primary": true}], "rules": [{"name": "Sight", "description": "Sees <all>."}],
"profiles": [{"name": "Seer", "typeName": "Unit", "characteristics": [{"name": "W", "$text": 4}]}]}]}]}}`))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestJSONIsHeldToTheLimitOnNesting(t *testing.T) {
	deep := `{"roster": ` + strings.Repeat(`{"forces": [`, maxDepth) + strings.Repeat("]}", maxDepth) + "}"
	if _, err := Parse("json", []byte(deep)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
