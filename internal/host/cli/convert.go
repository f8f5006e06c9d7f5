package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/books/bigfaq/check"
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
	brief, fit                        bool
	points, charts                    int
}

func (a *program) convertCommand() *cobra.Command {
	var flags convertFlags
	cmd := &cobra.Command{
		Use: "convert FILE...", Args: cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error { return a.convert(args, flags) },
	}
	set := cmd.Flags()
	set.StringVarP(&flags.output, "output", "o", "",
		"save to `FILE`: .pdf, .xlsx, .csv, .json, or .yaml for the Fantasy army")
	set.StringVar(&flags.paper, "paper", "A4", "the `SIZE` of a PDF: A4 or Letter")
	set.StringVar(&flags.data, "data", "", "a `DIR` of catalogues, for the sizes, limits and spells that rosters lack")
	set.StringArrayVar(&flags.facts, "facts", nil, "a `FILE` of facts or spells that the list lacks")
	set.BoolVar(&flags.remember, "remember", false, "keep those facts for every later conversion")
	set.BoolVar(&flags.forget, "forget", false, "drop all the remembered facts")
	set.BoolVar(&flags.split, "split", false, "split each unit that is now too large")
	set.IntVar(&flags.points, "points", 0, "the army's limit, as a `NUMBER` of 40k points")
	set.IntVar(&flags.charts, "charts", 0, "the `NUMBER` of force organisation charts that it may fill")
	set.BoolVar(&flags.fit, "fit", false, "make the first of the listed fixes, until there is none left")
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
	if request.Army, err = a.readArmies(args, flags); err != nil {
		return err
	}
	converted, err := convertapi.Convert(request)
	if err == nil && flags.split {
		if request.Army.Units, err = splitUnits(request.Army.Units, converted.Army.Units); err == nil {
			converted, err = convertapi.Convert(request)
		}
	}
	for made := 0; err == nil && flags.fit && len(converted.Fixes) > 0 && made < mostFixes; made++ {
		a.warn.line(plain(converted.Fixes[0].Label))
		request.Army = converted.Fixes[0].Apply(request.Army)
		converted, err = convertapi.Convert(request)
	}
	if err == nil && flags.output != "" && flags.output != "-" {
		err = a.saveConversion(args, flags, request)
	}
	if err != nil {
		return err
	}
	return a.show(converted.Army, func() { a.out.conversion(converted, !flags.brief && flags.output == "") })
}

// mostFixes ends a run of fixes that undo each other.
const mostFixes = 100

func (a *program) readArmies(paths []string, flags convertFlags) (army convert.FantasyArmy, err error) {
	var armies []convert.FantasyArmy
	for _, path := range paths {
		content, err := a.readFantasy(path, flags.data)
		if err != nil {
			return army, err
		}
		if content.Army == nil {
			return army, fault.New("This file has facts or spells, but no army").In(path).
				Fix("Give it with --facts, after the army's file")
		}
		armies = append(armies, *content.Army)
	}
	army = convert.Combine(armies[0], armies[1:]...)
	army.Points, army.Charts = cmp.Or(flags.points, army.Points), cmp.Or(flags.charts, army.Charts)
	return army, nil
}

func (a *program) saveConversion(sources []string, flags convertFlags, request convertapi.Request) error {
	if isAmong(flags.output, slices.Concat(flags.facts, sources)) {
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
	if folder != "" || check.KindOf(in.File) == check.DataKind {
		if in.Data, err = a.dataFor(path, folder); err != nil {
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
