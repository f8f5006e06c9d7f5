package check

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/words"
)

// This file reports on the reading of a list. What may have been misread never gives a confident verdict.

func (i *inspection) checkReading() {
	compare := func(declared *int, sum int, currency string) {
		if declared != nil && *declared != sum {
			i.find(NeedsReview, listFile, "The list says that it comes to %d %s, but its entries add up to %d.",
				*declared, currency, sum).fix("Open it in the list builder, save it again, and send the whole of it.")
		}
	}
	compare(i.army.Declared.Points, i.Points, "points")
	compare(i.army.Declared.Power, i.Power, "Power")
	for _, doubt := range i.army.Doubts {
		i.find(NeedsReview, listFile, "%s", doubt).fix("Send the list builder's own file, or its export unchanged.")
	}
	// With no total to vouch for the rest, a line with no cost may be a unit.
	severity := Note
	if i.army.Declared.Points == nil && i.army.Declared.Power == nil {
		severity = NeedsReview
	}
	for _, line := range slices.Compact(slices.Clone(i.army.Ignored)) {
		i.find(severity, listFile, "The line %q has no cost, so it was not counted as a unit.", words.Shorten(line))
	}
	if i.army.Exported && i.Points == 0 && i.Power == 0 {
		i.find(Note, listFile, "The list gives no costs, so every line under a heading was taken for a unit.")
	}
	if i.army.LeftOut != "" {
		i.find(Note, listFile, "%s", i.army.LeftOut)
	}
}

// mayLackUnits reports whether an export's total has more than was read, as when a paste is cut short.
func (i *inspection) mayLackUnits() bool {
	declared := i.army.Declared
	return i.army.Exported &&
		(declared.Points != nil && *declared.Points > i.Points || declared.Power != nil && *declared.Power > i.Power)
}

// mayHaveStrays reports whether a model or an option seems to have been read as a unit: it has no Power Rating,
// and the list comes to more than its total.
func (i *inspection) mayHaveStrays() bool {
	unrated := func(u *army.Unit) bool { return u.Power == 0 }
	return i.army.Exported && i.army.Declared.Points != nil && *i.army.Declared.Points < i.Points &&
		slices.ContainsFunc(i.army.Units(), unrated)
}

func errorUnless(doubtful bool) Severity {
	if doubtful {
		return NeedsReview
	}
	return Error
}
