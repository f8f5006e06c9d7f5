package bigfaq

import (
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// dataField is for a set-up or a question. An action would keep the whole file in the game's log.
var dataField = form.File("data", "Catalogues").Taking(form.Catalogue).Fold().
	Explained("A zip of BattleScribe's data, for the profiles and rules that a text export lacks.")

// readList reads a list, with a catalogue or an archive of them if there is one.
func readList(file textfile.File, data *textfile.File) (*army.Army, error) {
	if data == nil {
		return army.Read(file, nil)
	}
	files, err := check.Catalogues(check.Unzip(*data))
	if err != nil {
		return nil, err
	}
	if files == nil {
		return nil, fault.New("There are no BattleScribe catalogues here").In(data.Name).
			Fix("Give a zip of the .cat and .gst files")
	}
	library, err := check.Library(files)
	if err != nil {
		return nil, err
	}
	return army.Read(file, library)
}
