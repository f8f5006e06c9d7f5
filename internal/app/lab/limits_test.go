package lab

import (
	"testing"

	"github.com/perils-referee/perils/internal/fault"
)

// N dice of S sides have N(S-1)+1 totals.
func TestAResultWithTooManyValuesIsChartedButNotListed(t *testing.T) {
	_, asking := Ask(t.Context(), diceQuery("11d10000"))
	_, listing := Run(t.Context(), Experiment{Query: diceQuery("11d10000"), EveryValue: true})
	for _, err := range []error{asking, listing} {
		expect(t, "the refusal", fault.KindOf(err), fault.TooLarge)
		contains(t, err.Error(), "109990 values", "at most 100000 can be listed")
	}
	expect(t, "charts", len(run(t, Experiment{Query: diceQuery("11d10000")}).Spreads), 1)

	listed, err := Ask(t.Context(), diceQuery("10d10000"))
	expect(t, "the error", err, nil)
	expect(t, "values within the limit", len(listed.Results["value"].Outcomes), 99_991)
}
