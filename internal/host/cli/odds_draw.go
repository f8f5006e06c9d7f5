package cli

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/app/lab"
)

// This file draws the odds lab's reports. Version B's bars are shaded, so that they differ without colour.

func (s *screen) labReport(report lab.Report) {
	s.line(heading(report.Title))
	s.each(0, faint, report.Rulebook)
	s.each(0, faint, report.Given...)
	s.each(0, plain, report.Notes...)
	for i, line := range report.Key() {
		s.line(versionBar(i, 1, 2), plain(line))
	}
	s.each(0, caution, report.Warnings...)
	var chances grid
	for _, spread := range report.Spreads {
		if spread.YesNo {
			chances = append(chances, s.chanceRows(spread, report.Versions)...)
		} else {
			s.spread(spread, report.Versions)
		}
	}
	if len(chances) > 0 {
		s.blank()
		s.columns(0, chances, 2)
	}
	s.curves(report)
	for _, m := range report.Maps {
		s.heatMap(report, m)
	}
}

// heatMap shades each figure by how high it is.
func (s *screen) heatMap(report lab.Report, m lab.Map) {
	if s.paragraph(bold(report.MapTitle(m))); m.Flat != "" {
		s.indented(1, plain(m.Flat+" throughout"))
		return
	}
	s.indented(1, faint(report.Axis.Label+" across, and "+report.Down.Label+" down"))
	rows, right := grid{{""}}, []int{0}
	for i, value := range report.Axis.Values {
		rows[0], right = append(rows[0], faint(strconv.Itoa(value)+" ")), append(right, i+1)
	}
	shades := []string{" ", "░", "▒", "▓", "█"}
	for i, cells := range m.Rows {
		row := []styled{faint(strconv.Itoa(report.Down.Values[i]))}
		for _, cell := range cells {
			shade := shades[int(math.Round(cell.Heat*float64(len(shades)-1)))]
			row = append(row, plain(cmp.Or(cell.MeanExact, cell.Text, "none"))+warp(shade))
		}
		rows = append(rows, row)
	}
	s.columns(1, rows, right...)
}

func (s *screen) chanceRows(spread lab.Spread, versions []lab.Version) (rows grid) {
	label := bold(spread.Label + ":")
	for _, series := range spread.Series {
		rows.add(label, plain(versions[series.Version].Name), bold(series.Text),
			versionBar(series.Version, series.Mean, s.barWidth()*2/3), plain(series.MeanExact))
		label = ""
	}
	return rows
}

// spread draws "exactly" and "at least" side by side, with a line for each version at each value.
func (s *screen) spread(spread lab.Spread, versions []lab.Version) {
	s.blank()
	tallest := 0.0
	for _, series := range spread.Series {
		mean := versions[series.Version].Prefix(spread.Label + ": " + series.Text + " on average")
		s.line(join("  ", bold(mean), plain(series.MeanExact)))
		tallest = max(tallest, slices.Max(series.Exactly))
	}
	rows := grid{cells(faint, "", "", "exactly", "", "at least")}
	for i, figures := range spread.Table.Rows {
		if !slices.ContainsFunc(spread.Series, func(series lab.Series) bool { return series.Exactly[i] > 0 }) {
			continue
		}
		label := plain(figures[0])
		for j, series := range spread.Series {
			row := []styled{
				label, plain(versions[series.Version].Name),
				plain(figures[1+j]), versionBar(series.Version, series.Exactly[i]/tallest, s.barWidth()*2/3),
				plain(figures[1+len(spread.Series)+j]), versionBar(series.Version, series.AtLeast[i], s.barWidth()/2),
			}
			if series.Fractions != nil {
				row = append(row, plain(series.Fractions[i]))
			}
			rows, label = append(rows, row), ""
		}
	}
	s.columns(1, rows, 0, 2, 4)
	s.each(1, faint, spread.Note)
}

// curves draws each curve as bars down the axis.
func (s *screen) curves(report lab.Report) {
	for _, curve := range report.Curves {
		lowest, highest := 0.0, 0.0
		for _, line := range curve.Lines {
			for _, point := range line.Points {
				lowest, highest = min(lowest, point.Mean), max(highest, point.Mean)
			}
		}
		var rows grid
		for _, value := range report.Axis.Values {
			label := plain(strconv.Itoa(value))
			for _, line := range curve.Lines {
				point, drawn, mark := line.At(value), styled(""), styled("")
				if point.Text != "" {
					drawn = versionBar(line.Version, (point.Mean-lowest)/cmp.Or(highest-lowest, 1), s.barWidth())
				}
				isHere := func(found lab.Solution) bool { return found.Version == line.Version && found.Value == value }
				if curve.Target != nil && slices.ContainsFunc(report.Solutions, isHere) {
					mark = heading("◀ closest")
				}
				row := []styled{label, plain(report.Versions[line.Version].Name), plain(cmp.Or(point.Text, "none"))}
				rows, label = append(rows, append(row, drawn, plain(point.MeanExact), mark)), ""
			}
		}
		s.paragraph(bold(curve.Title() + ", by " + report.Axis.Label))
		if curve.Flat != "" {
			s.indented(1, plain(curve.Flat+" throughout"))
		} else {
			s.columns(1, rows, 0, 2)
		}
	}
	if len(report.Solutions) > 0 {
		s.blank()
	}
	for _, solution := range report.Solutions {
		s.line(heading(solution.Text))
	}
}

// barWidth leaves room for the figures on a narrow terminal.
func (s *screen) barWidth() int { return min(36, max(6, cmp.Or(s.width, 80)-44)) }

// versionBar draws a share of a width: solid and to an eighth of a character, or shaded for version B.
func versionBar(version int, share float64, width int) styled {
	if version > 0 {
		return caution(strings.Repeat("▒", int(math.Round(share*float64(width)))))
	}
	eighths := int(math.Round(share * float64(width) * 8))
	end := [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return warp(strings.Repeat("█", eighths/8) + end)
}
