package check

import (
	"slices"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
)

func (i *inspection) checkEventLimits() {
	i.checkSize(i.event.Points, i.Points, i.army.Declared.Points, "points", func(u *army.Unit) int { return u.Points })
	i.checkSize(i.event.Power, i.Power, i.army.Declared.Power, "Power", func(u *army.Unit) int { return u.Power })
	doubtful := i.army.Doubts != nil
	detachments := slices.DeleteFunc(slices.Clone(i.army.Detachments), (*army.Detachment).Unbound)
	i.checkLimit(doubtful || i.mayLackUnits(), i.event.Detachments, len(detachments), "detachments", "Merge or drop")

	_, limited := where(i.army.Units(), hasRole(army.Troops, army.Transport))
	for i.event.DatasheetCopies > 0 && limited != nil {
		first := limited[0]
		copies, rest := where(limited, func(u *army.Unit) bool {
			return u.Catalogue == first.Catalogue && u.Is(first.Name)
		})
		i.checkLimit(doubtful, i.event.DatasheetCopies, len(copies), "units of "+first.Name, "Drop")
		limited = rest
	}
}

func (i *inspection) checkLimit(doubtful bool, limit, amount int, noun, remedy string) {
	if limit > 0 && amount > limit {
		i.find(errorUnless(doubtful), eventLimits, "The list has %d %s, and the event allows %d.", amount, noun, limit).
			fix("%s %d.", remedy, amount-limit)
	}
}

// checkSize holds a list to the limit on points or Power. A list cannot pass it by leaving its costs out.
func (i *inspection) checkSize(limit, sum int, declared *int, currency string, cost func(*army.Unit) int) {
	doubtful := (i.army.Doubts != nil || i.mayHaveStrays()) && (declared == nil || *declared <= limit)
	i.checkLimit(doubtful, limit, sum, currency, "Cut it by")
	free, _ := where(i.army.Units(), func(u *army.Unit) bool { return cost(u) == 0 && u.Role != army.NoRole })
	const remedy = "Send the list builder's own file, or export it with its costs."
	switch {
	case limit == 0 || sum > limit:
	case sum == 0:
		i.find(NeedsReview, eventLimits, "The list gives no %s, so it cannot be held to the limit of %d.",
			currency, limit).fix(remedy)
	case free != nil && i.army.Exported:
		i.find(NeedsReview, eventLimits, "The list gives no %s for %s, so it cannot be held to the limit of %d.",
			currency, free, limit).about(free).fix(remedy)
	}
}
