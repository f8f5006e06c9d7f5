package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

type ExportRequest struct {
	Experiment Experiment `json:"experiment"`
	Format     string     `json:"format" enum:"csv,markdown"`
}

// Book is the id of the rulebook that is asked, if any is.
func (r ExportRequest) Book() string { return r.Experiment.Book() }

// Export runs an experiment, and writes its report as a file.
func Export(ctx context.Context, in ExportRequest) (textfile.File, error) {
	e, write, ending := in.Experiment, Report.markdown, ".md"
	switch in.Format {
	case "csv":
		write, ending, e.EveryValue = Report.csv, ".csv", true
	case "markdown":
	default:
		return textfile.File{}, fault.New("Odds cannot be saved as %q", words.Shorten(in.Format)).
			Fix("Use csv or markdown")
	}
	report, err := Run(ctx, e)
	if err != nil {
		return textfile.File{}, err
	}
	name := words.Slug("odds " + e.Rulebook + " " + cmp.Or(e.Question, words.Shorten(report.Title)))
	return textfile.File{Name: name + ending, Data: write(report)}, nil
}

// csv is one table of plain numbers, with chances from 0 to 1. What was asked, and any warning, is in its last column.
func (r Report) csv() []byte {
	var table *Table
	mean := func(p Point) string {
		if p.Text == "" {
			return ""
		}
		return sheet.Number(p.Mean)
	}
	switch {
	case r.Down != nil:
		table = r.tabulateMaps(mean)
	case r.Axis != nil:
		table = r.tabulateCurves(mean)
	default:
		table = r.longTable()
	}
	notes := slices.Concat(r.Warnings, []string{r.Title}, r.findings(), r.sources())
	for len(table.Rows) < len(notes) {
		table.Rows = append(table.Rows, make([]string, len(table.Head)))
	}
	notes = append(notes, make([]string, len(table.Rows)-len(notes))...)
	table.addColumn("Notes", func(i int) string { return notes[i] })
	// A spreadsheet would take the fraction 1/6 for a date.
	for _, row := range table.Rows {
		for i, cell := range row {
			if strings.Contains(cell, "/") && strings.Trim(cell, "-0123456789") == "/" {
				row[i] = strings.Replace(cell, "/", " ÷ ", 1)
			}
		}
	}
	return sheet.CSV(append([][]string{table.Head}, table.Rows...))
}

// longTable has a row for each value of each result in each version. A yes or no has one row, for its yes.
func (r Report) longTable() *Table {
	table := &Table{Head: []string{"Result", "Version", "Value", "Exactly", "At least", "Average", "Fraction"}}
	addRow := func(cells ...string) { table.Rows = append(table.Rows, cells) }
	for _, s := range r.Spreads {
		for _, series := range s.Series {
			version, mean := r.Versions[series.Version].Name, sheet.Number(series.Mean)
			if s.YesNo {
				addRow(s.Label, version, "yes", mean, mean, mean, series.MeanExact)
			}
			for i, bin := range s.Bins {
				exactly, atLeast, fraction := sheet.Number(series.Exactly[i]), sheet.Number(series.AtLeast[i]), ""
				if series.Fractions != nil {
					fraction = series.Fractions[i]
				}
				addRow(s.Label, version, bin.String(), exactly, atLeast, mean, fraction)
			}
		}
	}
	table.dropEmptyColumns()
	return table
}

func (t *Table) dropEmptyColumns() {
	for column := len(t.Head) - 1; column >= 0; column-- {
		if !slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			t.Head = slices.Delete(t.Head, column, column+1)
			for i, row := range t.Rows {
				t.Rows[i] = slices.Delete(row, column, column+1)
			}
		}
	}
}

// Key says what A and B are. It is empty for a lone version.
func (r Report) Key() []string {
	var lines []string
	for _, v := range r.Versions {
		if v.Name != "" {
			lines = append(lines, v.Prefix(v.Label))
		}
	}
	return lines
}

// findings are the lines that go above the figures, and sources those that go below.
func (r Report) findings() []string {
	lines := r.Key()
	for _, solution := range r.Solutions {
		lines = append(lines, solution.Text)
	}
	return append(lines, r.Notes...)
}

func (r Report) sources() []string {
	if r.Rulebook == "" {
		return r.Given
	}
	return append([]string{"Rulebook: " + r.Rulebook + "."}, r.Given...)
}

// means is a table of every spread's mean, in each version.
func (r Report) means() *Table {
	table := &Table{Head: []string{"Result"}}
	for _, v := range r.Versions {
		table.Head = append(table.Head, cmp.Or(v.Name, "Figure"))
	}
	for _, s := range r.Spreads {
		row := append([]string{s.Title()}, make([]string, len(r.Versions))...)
		for _, series := range s.Series {
			row[1+series.Version] = withFraction(series.Text, series.MeanExact)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (r Report) markdown() []byte {
	var out strings.Builder
	paragraphs := func(layout string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				fmt.Fprintf(&out, layout+"\n\n", words.Markdown(text))
			}
		}
	}
	paragraphs("# %s", r.Title)
	paragraphs("**%s**", r.Warnings...)
	paragraphs("%s", r.findings()...)
	if r.Table != nil {
		r.Table.writeMarkdown(&out)
	} else if r.Maps == nil {
		r.means().writeMarkdown(&out)
	}
	for _, m := range r.Maps {
		if paragraphs("## %s", r.MapTitle(m)); m.Flat != "" {
			paragraphs("%s throughout", m.Flat)
		} else {
			r.grid(m).writeMarkdown(&out)
		}
	}
	for _, s := range r.Spreads {
		if s.Table != nil {
			paragraphs("## %s", s.Label)
			s.Table.writeMarkdown(&out)
			paragraphs("%s", s.Note)
		}
	}
	paragraphs("%s", r.sources()...)
	return []byte(strings.TrimSuffix(out.String(), "\n"))
}

func (t *Table) writeMarkdown(out *strings.Builder) {
	for i, row := range append([][]string{t.Head}, t.Rows...) {
		for _, cell := range row {
			out.WriteString("| " + words.Markdown(cell) + " ")
		}
		if out.WriteString("|\n"); i == 0 {
			out.WriteString("|---|" + strings.Repeat("--:|", len(row)-1) + "\n")
		}
	}
	out.WriteString("\n")
}
