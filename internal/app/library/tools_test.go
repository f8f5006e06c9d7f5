package library

import (
	"strings"
	"testing"

	examples "github.com/perils-referee/perils/examples/ichron"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/files/packing"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestAHandoutsLinkCarriesItsTableItsCodeAndItsRulings(t *testing.T) {
	edited := textfile.File{Name: "t.yaml", Data: []byte(strings.Replace(string(examples.Weather), "Week 6", "Ash", 1))}
	in := ToolRequest{
		Rulebook: "ichron", Tool: "handout", App: "https://club.example/perils/#/odds",
		Input: form.Input{Values: map[string]string{"code": "moon"},
			Files: map[string]textfile.File{"table": edited}},
		Rulings: map[string]string{"storm-saves": "no"},
	}
	made, err := UseTool(t.Context(), in)
	packed, opens := strings.CutPrefix(made.Link, "https://club.example/perils/#/new/ichron?with=")
	if err != nil || !opens || made.Printout.Link != made.Link || !strings.Contains(string(made.File.Data), made.Link) {
		t.Fatalf("got %v, and %q", err, made.Link)
	}
	var carried struct {
		Values, Rulings map[string]string
		Files           map[string]linkedFile
	}
	if err := packing.TextFiles.Unpack(packed, &carried); err != nil {
		t.Fatal(err)
	}
	table, err := weather.Read(textfile.File{Data: []byte(carried.Files["table"].Text)})
	if code := carried.Values["code"]; err != nil || table.Name != "Ichron III, Ash" || code != table.Sealed("moon") ||
		carried.Rulings["storm-saves"] != "no" {
		t.Errorf("got %v, and %+v", err, carried)
	}

	in.App = "javascript:alert(1)"
	if _, err := UseTool(t.Context(), in); err == nil || !strings.Contains(err.Error(), "not the address of a page") {
		t.Errorf("a script for an address gives %v", err)
	}
}
