package lab

import (
	"context"
	"math"
	"slices"
	"strconv"
	"time"
)

// A heat map's side has usualSide values unless its ends are given, and mostSide at the most.
const usualSide, mostSide = 9, 41

// Map is the mean of one result in one version, with a row for each value Down and a column for each of the Axis.
type Map struct {
	Heading
	Version int      `json:"version"`
	Rows    [][]Cell `json:"rows"`
	// Flat is the figure throughout, if nothing moves it.
	Flat string `json:"flat,omitempty"`
}

// Cell is one mean. Its Heat runs from 0 to 1 over the result's means in every version. A refused one has no Text.
type Cell struct {
	Point
	Heat float64 `json:"heat"`
}

// heat is a sweep for each value of a second number.
func (s *study) heat(ctx context.Context, timeLimit time.Duration) (Report, error) {
	r, queries := &s.report, s.queries
	limited := clockDeadline{ctx, time.Now().Add(timeLimit)}
	s.axis.Values = s.axis.all()
	var rows [][]Curve
	for _, down := range s.down.all() {
		s.queries, r.Curves = nil, nil
		for _, query := range queries {
			s.queries = append(s.queries, s.down.at(query, down))
		}
		var err error
		for i := 0; err == nil && i < len(s.axis.Values); i++ {
			err = s.visit(limited, s.axis.Values[i], s.down.name(down)+", ")
		}
		if stop, err := s.stops(ctx, err, timeLimit, s.down.name(down), rows != nil); err != nil {
			return Report{}, err
		} else if stop {
			break
		}
		rows, s.down.Values = append(rows, r.Curves), append(s.down.Values, down)
	}
	r.Curves = nil
	for _, curve := range slices.Concat(rows...) {
		r.curve(curve.Heading)
	}
	if err := s.noteRefusals(); err != nil {
		return Report{}, err
	}
	for _, curve := range r.Curves {
		r.Maps = append(r.Maps, s.maps(curve.Heading, rows)...)
	}
	r.Curves, r.Axis, r.Down = nil, s.axis, s.down
	return s.finish(), nil
}

// maps gives one result's, a map for each version, on one scale.
func (s *study) maps(result Heading, rows [][]Curve) []Map {
	maps, lowest, highest := make([]Map, len(s.report.Versions)), math.Inf(1), math.Inf(-1)
	var cells []*Cell
	for version := range maps {
		maps[version] = Map{Heading: result, Version: version}
		for _, curves := range rows {
			row := make([]Cell, len(s.axis.Values))
			i := slices.IndexFunc(curves, func(c Curve) bool { return c.Name == result.Name })
			for j := 0; i >= 0 && j < len(row); j++ {
				if row[j].Point = curves[i].Lines[version].At(s.axis.Values[j]); row[j].Text != "" {
					lowest, highest, cells = min(lowest, row[j].Mean), max(highest, row[j].Mean), append(cells, &row[j])
				}
			}
			maps[version].Rows = append(maps[version].Rows, row)
		}
	}
	if highest-lowest <= tie && len(cells) == len(maps)*len(rows)*len(s.axis.Values) {
		maps[0].Flat = withFraction(cells[0].Text, cells[0].MeanExact)
		return maps[:1]
	}
	for _, cell := range cells {
		cell.Heat = (cell.Mean - lowest) / max(highest-lowest, tie)
	}
	return maps
}

// MapTitle names a map, with its version unless it holds for them all.
func (r Report) MapTitle(m Map) string {
	if m.Flat != "" {
		return m.Title()
	}
	return r.Versions[m.Version].Prefix(m.Title())
}

// grid words a map as it is drawn.
func (r Report) grid(m Map) *Table {
	table := newTable(len(m.Rows))
	table.addColumn(r.Down.Label+" by "+r.Axis.Label, func(i int) string { return strconv.Itoa(r.Down.Values[i]) })
	for j, value := range r.Axis.Values {
		table.addColumn(strconv.Itoa(value), func(i int) string {
			return withFraction(m.Rows[i][j].Text, m.Rows[i][j].MeanExact)
		})
	}
	return table
}

// tabulateMaps gives a row for each pair of values, and a column for each map.
func (r Report) tabulateMaps(word func(Point) string) *Table {
	across := len(r.Axis.Values)
	table := newTable(across * len(r.Down.Values))
	table.addColumn(r.Down.Label, func(i int) string { return strconv.Itoa(r.Down.Values[i/across]) })
	table.addColumn(r.Axis.Label, func(i int) string { return strconv.Itoa(r.Axis.Values[i%across]) })
	for _, m := range r.Maps {
		table.addColumn(r.MapTitle(m), func(i int) string { return word(m.Rows[i/across][i%across].Point) })
		table.addColumn(r.MapTitle(m)+", as a fraction",
			func(i int) string { return m.Rows[i/across][i%across].MeanExact })
	}
	table.dropEmptyColumns()
	return table
}
