package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/odds"
)

const (
	// maxBins is as many bars as a phone or a terminal can show.
	maxBins = 100
	// A result with more than fewValues loses its ends, up to a chance of rare each.
	fewValues = 30
	rare      = 0.00005
)

// Spread is the distribution of one result, in each version. A yes or no has only its means.
type Spread struct {
	Heading
	Bins   []Bin    `json:"bins,omitempty"`
	Series []Series `json:"series"`
	// Note says how the values were grouped, and what was left out.
	Note  string `json:"note,omitempty"`
	Table *Table `json:"table,omitempty"`
}

// Bin is one value, or a run of them.
type Bin struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func (b Bin) String() string {
	if b.From == b.To {
		return strconv.Itoa(b.From)
	}
	return fmt.Sprintf("%d to %d", b.From, b.To)
}

// Series is one version's distribution.
type Series struct {
	// Version is an index into the report's versions.
	Version   int     `json:"version"`
	Mean      float64 `json:"mean"`
	MeanExact string  `json:"mean_exact,omitempty"`
	// Text is the mean, worded.
	Text string `json:"text"`
	// Exactly is the chance of each bin, and AtLeast the chance of its first value or more.
	Exactly []float64 `json:"exactly,omitempty"`
	AtLeast []float64 `json:"at_least,omitempty"`
	// Fractions are Exactly in lowest terms, if they were asked for and each bin is one value.
	Fractions []string `json:"fractions,omitempty"`
}

func spread(heading Heading, versions []Version, answers []Odds, everyValue bool) Spread {
	s := Spread{Heading: heading}
	var lists [][]odds.Outcome
	longest := 0
	for i, answer := range answers {
		if result, has := answer.Results[heading.Name]; has {
			text := heading.figure(result.Mean, answer.Estimate)
			s.Series = append(s.Series, Series{Version: i, Mean: result.Mean, MeanExact: result.MeanExact, Text: text})
			lists, longest = append(lists, result.Outcomes), max(longest, len(result.Outcomes))
		}
	}
	if heading.YesNo {
		return s
	}
	if s.Bins, s.Note = binsFor(lists, everyValue); s.Note != "" && longest <= maxListed {
		s.Note += "The CSV lists every value."
	}
	s.Note = strings.TrimSpace(s.Note)
	for i := range s.Series {
		s.Series[i].fill(s.Bins, lists[i])
	}
	s.Table = s.tabulate(versions)
	return s
}

// binsFor chooses the bars: each value if there are few, and otherwise runs of a round width.
func binsFor(lists [][]odds.Outcome, everyValue bool) (bins []Bin, note string) {
	var values []int
	trimmed := false
	for _, outcomes := range lists {
		below := 0.0
		for _, outcome := range outcomes {
			if below += outcome.P; everyValue || len(outcomes) <= fewValues || below > rare && outcome.AtLeast > rare {
				values = append(values, outcome.Value)
			} else {
				trimmed = true
			}
		}
	}
	slices.Sort(values)
	values = slices.Compact(values)
	lowest, highest := values[0], values[len(values)-1]
	if trimmed {
		note = "The rarest values, under 0.01% in all, are not shown. "
	}
	// Values that are few but far apart, as D6*100's are, get a bar each.
	if everyValue || highest-lowest >= maxBins && len(values) <= maxBins {
		for _, value := range values {
			bins = append(bins, Bin{value, value})
		}
		return bins, note
	}
	width := 1
	if highest-lowest >= maxBins {
		width = roundWidth(highest - lowest)
		note += fmt.Sprintf("Values are grouped in %ds. ", width)
	}
	for from := lowest - (lowest%width+width)%width; from <= highest; from += width {
		bins = append(bins, Bin{from, from + width - 1})
	}
	return bins, note
}

// roundWidth is the least of 1, 2, 5, 10, 20 and so on that covers a span in about half of maxBins.
func roundWidth(span int) int {
	for power := 1; ; power *= 10 {
		for _, width := range []int{power, 2 * power, 5 * power} {
			if span/width <= maxBins*3/5 {
				return width
			}
		}
	}
}

func (s *Series) fill(bins []Bin, outcomes []odds.Outcome) {
	for _, bin := range bins {
		for len(outcomes) > 0 && outcomes[0].Value < bin.From {
			outcomes = outcomes[1:]
		}
		exactly, atLeast, fraction := 0.0, 0.0, ""
		if len(outcomes) > 0 {
			atLeast = outcomes[0].AtLeast
		}
		for ; len(outcomes) > 0 && outcomes[0].Value <= bin.To; outcomes = outcomes[1:] {
			exactly, fraction = exactly+outcomes[0].P, outcomes[0].PExact
		}
		s.Exactly, s.AtLeast = append(s.Exactly, exactly), append(s.AtLeast, atLeast)
		if s.MeanExact != "" && bin.From == bin.To {
			s.Fractions = append(s.Fractions, cmp.Or(fraction, "0"))
		}
	}
}

// tabulate gives a row for each bin: every version's "exactly", then "at least", then fractions.
func (s Spread) tabulate(versions []Version) *Table {
	table := newTable(len(s.Bins))
	table.addColumn("Value", func(i int) string { return s.Bins[i].String() })
	add := func(series Series, name string, cell func(int) string) {
		table.addColumn(versions[series.Version].Prefix(name), cell)
	}
	for _, series := range s.Series {
		add(series, "Exactly", func(i int) string { return percent(series.Exactly[i]) })
	}
	for _, series := range s.Series {
		add(series, "At least", func(i int) string { return percent(series.AtLeast[i]) })
	}
	for _, series := range s.Series {
		if series.Fractions != nil {
			add(series, "Fraction", func(i int) string { return series.Fractions[i] })
		}
	}
	return table
}
