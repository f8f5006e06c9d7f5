package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/convertapi"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/documents"
)

type convertFlags struct {
	data, output, paper               string
	facts                             []string
	remember, forget, split, template bool
	brief                             bool
}

func (a *program) convertCommand() *cobra.Command {
	var flags convertFlags
	cmd := &cobra.Command{
		Use: "convert FILE", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return a.convert(args, flags) },
	}
	set := cmd.Flags()
	set.StringVarP(&flags.output, "output", "o", "",
		"save to `FILE`: .pdf, .xlsx, .csv, .json, or .yaml for the Fantasy army")
	set.StringVar(&flags.paper, "paper", "A4", "the `SIZE` of a PDF: A4 or Letter")
	set.StringVar(&flags.data, "data", "", "a `DIR` of catalogues, for the unit sizes and limits that rosters lack")
	set.StringArrayVar(&flags.facts, "facts", nil, "a `FILE` of facts or spells that the list lacks")
	set.BoolVar(&flags.remember, "remember", false, "keep those facts for every later conversion")
	set.BoolVar(&flags.forget, "forget", false, "drop all the remembered facts")
	set.BoolVar(&flags.split, "split", false, "split each unit that is now too large")
	set.BoolVar(&flags.template, "template", false, "make a sheet to type an army into")
	set.BoolVar(&flags.brief, "brief", false, "print the table of points without the datasheets")
	a.addRulingFlag(cmd, "mystic")
	a.addDBFlag(cmd)
	return cmd
}

func (a *program) convert(args []string, flags convertFlags) (err error) {
	if flags.template {
		return a.saveTemplate(flags.output)
	}
	var request convertapi.Request
	if request.Facts, err = a.gatherFacts(flags); err != nil {
		return err
	}
	if len(args) == 0 {
		if flags.remember || flags.forget {
			return nil
		}
		return fault.New("There is no army to convert").
			Fix("Name a file, or start one with perils convert --template -o my-army.xlsx")
	}
	if request.Rulings, err = a.switches(); err != nil {
		return err
	}
	content, err := a.readFantasy(args[0], flags.data)
	if err != nil {
		return err
	}
	if content.Army == nil {
		return fault.New("This file has facts or spells, but no army").In(args[0]).
			Fix("Give it with --facts, after the army's file")
	}
	request.Army = *content.Army
	converted, err := convertapi.Convert(request)
	if err == nil && flags.split {
		if request.Army.Units, err = splitUnits(request.Army.Units, converted.Army.Units); err == nil {
			converted, err = convertapi.Convert(request)
		}
	}
	if err == nil && flags.output != "" && flags.output != "-" {
		err = a.saveConversion(args[0], flags, request)
	}
	if err != nil {
		return err
	}
	return a.show(converted.Army, func() { a.out.conversion(converted, !flags.brief && flags.output == "") })
}

func (a *program) saveConversion(source string, flags convertFlags, request convertapi.Request) error {
	if isAmong(flags.output, append(flags.facts, source)) {
		return fault.New("Saving here would overwrite a file that was read").In(flags.output).Fix("Choose another name")
	}
	file, err := conversionFile(request, strings.TrimPrefix(extension(flags.output), "."), flags.paper)
	if err != nil {
		return err
	}
	return a.save(flags.output, file.Data)
}

func conversionFile(request convertapi.Request, format, paper string) (textfile.File, error) {
	switch format {
	case "xlsx":
		return workbook(convertapi.Sheets(request))
	case "pdf":
		converted, err := convertapi.Convert(request)
		if err != nil {
			return textfile.File{}, err
		}
		return documents.Datasheets(documents.Army{Army: converted.Army, Paper: paper})
	}
	return convertapi.Export(convertapi.ExportRequest{Request: request, Format: format})
}

func workbook(sheets sheet.Workbook, err error) (textfile.File, error) {
	if err != nil {
		return textfile.File{}, err
	}
	return documents.Workbook(sheets)
}

func (a *program) saveTemplate(path string) error {
	if _, err := os.Stat(path); err == nil {
		return fault.New("The template would overwrite this file").In(path).Fix("Choose another name")
	}
	guide, err := convertapi.ReadGuide(operation.None{})
	file := guide.Template
	switch extension(path) {
	case ".xlsx":
		file, err = workbook(convertapi.Template(operation.None{}))
	case ".yaml", ".yml":
		file = guide.Example
	}
	if err != nil {
		return err
	}
	return a.save(cmp.Or(path, "-"), file.Data)
}

func (a *program) readFantasy(path, folder string) (content convertapi.FantasyContent, err error) {
	var in convertapi.FantasyFile
	if in.File, err = a.open(path); err != nil {
		return content, err
	}
	if folder != "" {
		if in.Data, err = a.findCatalogues(folder); err != nil {
			return content, err
		}
	}
	return convertapi.Read(in)
}

// gatherFacts gives the remembered facts with those from --facts on top.
func (a *program) gatherFacts(flags convertFlags) (convert.Facts, error) {
	var given, kept convert.Facts
	for _, path := range flags.facts {
		content, err := a.readFantasy(path, "")
		if err != nil {
			return given, err
		}
		if content.Facts == nil {
			return given, fault.New("This file has an army, not facts").In(path).
				Fix("Start a file of facts with the line format: fantasy-facts")
		}
		given = given.With(*content.Facts)
	}
	change := convertapi.FactsChange{Forget: flags.forget}
	if flags.remember {
		change.Add = &given
	}
	// A plain conversion does not make a database.
	if _, err := os.Stat(a.dbPath()); err == nil || flags.remember {
		if err := a.openGames(); err != nil {
			return given, err
		}
		if kept, err = convertapi.RememberedFacts(a.ctx, a.owner, change); err != nil {
			return given, err
		}
	}
	if count := len(kept.Units) + len(kept.Grants) + len(kept.Spells); count > 0 || flags.forget {
		a.warn.line(plain(fmt.Sprintf("Remembered facts and spells: %d. --forget drops them.", count)))
	}
	return kept.With(given), nil
}

func splitUnits(units []convert.FantasyUnit, converted []convert.Unit) (all []convert.FantasyUnit, err error) {
	for i, unit := range units {
		pieces := convertapi.FantasyUnits{Units: []convert.FantasyUnit{unit}}
		if sizes := converted[i].Split; sizes != nil {
			if pieces, err = convertapi.Split(convertapi.SplitRequest{Unit: unit, Sizes: sizes}); err != nil {
				return nil, err
			}
		}
		all = append(all, pieces.Units...)
	}
	return all, nil
}

// conversion ends with the totals, which is what stays on the screen.
func (s *screen) conversion(converted convertapi.Conversion, withDatasheets bool) {
	army := converted.Army
	rows := grid{cells(faint, "Unit", "Models", "Slot", "Fantasy", "40k", "")}
	for i, unit := range army.Units {
		points, sum := "–", caution(unit.Problem)
		if unit.Points != nil {
			points, sum = fmt.Sprint(*unit.Points), faint(unit.Sum)
			if withDatasheets {
				s.datasheet(unit, converted.Cards[i])
			}
		}
		models, before := fmt.Sprint(unit.Models), convert.PointsText(unit.FantasyPoints)
		rows.add(plain(unit.Name), plain(models), plain(string(unit.Slot)), plain(before), bold(points), sum)
	}
	s.line(heading(cmp.Or(army.Name, "Converted army")))
	if army.Chart != nil {
		before, after := convert.PointsText(army.FantasyPoints), fmt.Sprint(army.Points)
		rows.add(bold("Total"), "", "", bold(before), bold(after))
	}
	s.columns(1, rows, 1, 3, 4)
	var slots []string
	for _, row := range army.Chart {
		slots = append(slots, fmt.Sprintf("%s %d of %d-%d", row.Slot, row.Used, row.Min, row.Max))
	}
	if slots != nil {
		s.blank()
		s.indented(1, plain(strings.Join(slots, " · ")))
		if army.Legal {
			s.indented(1, good("It fits the force organisation chart."))
		}
	}
	labels := map[string]styled{
		convert.Error: danger("Not legal:"), convert.Review: caution("To agree:"),
		convert.Note: bold("Note:"),
	}
	for _, finding := range army.Findings {
		s.indented(1, labels[finding.Severity], plain(finding.Message))
	}
	if slices.ContainsFunc(army.Units, func(u convert.Unit) bool { return u.Split != nil }) {
		s.indented(1, faint("Add --split to make those splits."))
	}
}

func (s *screen) datasheet(unit convert.Unit, sheet convert.Datasheet) {
	points := bold(fmt.Sprintf("%d points", *unit.Points))
	s.line(join("  ", heading(unit.Name), points, plain(string(unit.Slot)+" · "+sheet.Kind)))
	rows := grid{cells(faint, append([]string{""}, convert.Headings...)...)}
	for _, line := range sheet.Lines {
		rows = append(rows, cells(plain, append([]string{line.Name}, line.Cells...)...))
	}
	s.columns(1, rows)
	for _, entry := range slices.Concat(sheet.Weapons, sheet.Powers, sheet.Items) {
		s.indented(1, bold(entry.Name+":"), plain(entry.Profile))
	}
	s.list(1, bold("Rules:"), sheet.Rules, ", ")
	s.list(1, caution("Unconverted:"), unit.Unconverted, ", ")
	s.list(1, caution("Take care:"), unit.Warnings, " ")
	s.list(1, caution("Assumed:"), unit.Assumed, " ")
	s.list(1, faint("Translated:"), sheet.Translations, "; ")
	s.each(2, faint, unit.Working...)
	s.blank()
}
