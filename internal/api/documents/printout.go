package documents

import (
	"context"

	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/board"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/render"
	"github.com/perils-referee/perils/internal/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var layouts = map[board.Layout]func(board.Printout) ([]byte, error){
	board.Sleeves: render.Sleeves,
	board.Sheet:   render.Sheet,
}

// Printout makes a PDF.
func Printout(_ *api.Service, _ context.Context, in board.Printout) (textfile.File, error) {
	layout, known := layouts[in.Layout]
	if !known {
		return textfile.File{}, fault.New("There is no layout %q", words.Shorten(string(in.Layout))).Fix("Use sleeves or sheet")
	}
	data, err := layout(in)
	return textfile.File{Name: words.Slug(words.Shorten(in.Title)) + ".pdf", Data: data}, err
}
