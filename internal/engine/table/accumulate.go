package table

// Run is some like trials whose effect depends on a running total, as damage does on the wounds that a model has left.
type Run struct {
	// Count rolls how many trials there are.
	Count func(Table) int
	// Trials takes the total through n of them. It must have the odds of n single trials, one after another.
	Trials func(t Table, total, n int) int
}

// Accumulate takes a total through some runs, in order.
//
// Play throws each run's trials together. Odds solve a single trial from each total that can be reached, and walk that
// chain, so nothing may be chosen while they do.
func (t Table) Accumulate(total int, runs ...Run) int {
	if t.enumerating() {
		return t.beyond.Accumulate(total, runs)
	}
	for _, run := range runs {
		total = run.Trials(t, total, run.Count(t))
	}
	return total
}
