package library

import (
	"context"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// Data is some catalogues and game systems.
type Data struct {
	Files []textfile.File `json:"files"`
}

// DataFor gives those in the caller's library that a roster or a catalogue draws on. Any other file needs none.
func DataFor(ctx context.Context, c *access.Caller, in Upload) (Data, error) {
	data := Data{Files: []textfile.File{}}
	items, err := keptItems(ctx, c)
	document, unread := battlescribe.Parse(in.File.Name, in.File.Data)
	if err != nil || unread != nil {
		return data, err
	}
	opened, seen := map[string]bool{}, map[string]bool{}
	for wanted := document.Needs(); len(wanted) > 0; wanted = wanted[1:] {
		item := battle.First(items, func(item Item) bool { _, has := item.Documents[wanted[0]]; return has })
		if item.ID == "" || seen[wanted[0]] {
			continue
		}
		if seen[wanted[0]], wanted = true, append(wanted, item.Documents[wanted[0]]...); opened[item.ID] {
			continue
		}
		opened[item.ID] = true
		file, err := Open(ctx, c, Which{item.ID})
		if err != nil {
			return data, err
		}
		files, err := check.Catalogues(check.Unzip(file))
		if data.Files = append(data.Files, files...); err != nil {
			return data, err
		}
	}
	return data, nil
}
