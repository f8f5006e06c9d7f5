package documents

import (
	"context"
	"strings"

	examples "github.com/perils-referee/perils/examples/mystic"
	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/render"
	"github.com/perils-referee/perils/internal/rulebook/mystic/lists"
	"github.com/perils-referee/perils/internal/textfile"
)

// Conversion saves a converted army in any format. A workbook also holds the Fantasy army, so it can be read back.
func Conversion(s *api.Service, ctx context.Context, in api.ConvertExport) (textfile.File, error) { //nolint:revive // an operation takes its service first
	format := strings.ToLower(in.Format)
	switch format {
	case "template":
		return template()
	case "pdf", "xlsx":
	default:
		return s.ExportConversion(ctx, in)
	}
	converted, err := s.Convert(ctx, in.ConvertRequest)
	if err != nil {
		return textfile.File{}, err
	}
	file := textfile.File{Name: in.FileName(format)}
	if format == "pdf" {
		file.Data, err = render.Datasheets(converted.Army, in.Paper)
		return file, err
	}
	fantasy := in.Fantasy()
	file.Data, err = render.Workbook(
		render.Worksheet{Name: "40k army", Rows: lists.ResultRows(converted.Army)},
		armySheet(lists.ArmyRows(fantasy)),
		render.Worksheet{Name: "Spells", Rows: lists.SpellRows(fantasy.Spells)},
	)
	return file, err
}

func armySheet(rows [][]string) render.Worksheet {
	return render.Worksheet{Name: "Fantasy army", Rows: rows, Text: []string{"Size", "Range"}}
}

func template() (textfile.File, error) {
	sample, err := lists.ReadArmy(examples.Template())
	if err != nil {
		return textfile.File{}, err
	}
	data, err := render.Workbook(armySheet(lists.ArmyRows(sample)), render.Worksheet{Name: "Spells", Rows: lists.SpellRows(nil)})
	return textfile.File{Name: "fantasy-army-template.xlsx", Data: data}, err
}
