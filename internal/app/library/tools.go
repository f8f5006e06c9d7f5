package library

import (
	"context"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/packing"
	"github.com/perils-referee/perils/internal/words"
)

type ToolRequest struct {
	Rulebook string           `json:"rulebook"`
	Tool     string           `json:"tool"`
	Input    form.Input       `json:"input,omitzero" required:"false"`
	Rulings  rulebook.Rulings `json:"rulings,omitempty"`
	// Part asks a long job for some of its cards, counting from 1.
	Part int `json:"part,omitempty"`
	// App is the address at which players open perils. With it, an invitation becomes a link.
	App string `json:"app,omitempty"`
}

func UseTool(ctx context.Context, in ToolRequest) (rulebook.Output, error) {
	book, err := shelf.Find(in.Rulebook)
	if err != nil {
		return rulebook.Output{}, err
	}
	made, err := book.Use(rulebook.WithPart(ctx, in.Part), in.Tool, in.Input, in.Rulings)
	if err != nil || in.App == "" || made.Invite == nil {
		return made, err
	}
	link, err := inviteLink(in.App, book.ID, *made.Invite, in.Rulings)
	made.SetLink(link)
	return made, err
}

// linkedFile has its Text if it is plain text, and otherwise its Data.
type linkedFile struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	Data []byte `json:"data,omitempty"`
}

// inviteLink opens a new game's set-up, filled in. It carries the files whole, so no server need keep them.
func inviteLink(app, book string, input form.Input, rulings rulebook.Rulings) (string, error) {
	address, err := url.Parse(strings.TrimSpace(app))
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return "", fault.New("%q is not the address of a page", words.Shorten(app)).
			Fix("Give the one at which your players open perils, starting with https://")
	}
	address.Fragment = ""
	version, files := packing.Plain, map[string]linkedFile{}
	for name, file := range input.Files {
		if files[name] = (linkedFile{Name: file.Name, Data: file.Data}); utf8.Valid(file.Data) {
			version, files[name] = packing.TextFiles, linkedFile{Name: file.Name, Text: string(file.Data)}
		}
	}
	packed, err := version.Pack(struct {
		Values  map[string]string     `json:"values,omitempty"`
		Files   map[string]linkedFile `json:"files,omitempty"`
		Rulings rulebook.Rulings      `json:"rulings,omitempty"`
	}{input.Values, files, rulings})
	return address.String() + "#/new/" + book + "?with=" + packed, err
}
