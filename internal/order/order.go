// Package order sorts lists of any type with one copy of the algorithm.
// slices.SortFunc is compiled afresh for each type, and some thirty copies were 4% of the offline app.
package order

import "sort"

// Sort is slices.SortStableFunc.
func Sort[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
