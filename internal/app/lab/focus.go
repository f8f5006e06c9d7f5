package lab

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var atLeastField = form.Number("at-least", "At least", -1_000_000_000, 1_000_000_000)

// focus is the result that an experiment is about.
type focus struct {
	name string
	// alone drops the other results.
	alone   bool
	atLeast *int
	// label replaces an expression's own, which differs between versions and points.
	label string
}

func (s *study) chooseFocus(offered []Heading) (focus, error) {
	f := focus{name: offered[0].Name, alone: s.Result != ""}
	if s.isDice() && (s.Versus != nil || s.axis != nil) {
		f.label = "Result"
		if offered[0].YesNo {
			f.label = "Chance"
		}
		offered[0].Label = f.label
	}
	if strings.TrimSpace(s.AtLeast) != "" {
		number, err := atLeastField.Read(s.AtLeast)
		if err != nil {
			return f, err
		}
		f.atLeast = &number
	}
	if f.alone {
		options := form.Options(offered, func(h Heading) form.Option { return form.Labelled(h.Name, h.Label) })
		found := form.Match(options, s.Result)
		if len(found) != 1 {
			return f, fault.New("There is no result named %q here", words.Shorten(s.Result)).
				Fix("Use %s", words.Or(form.IDs(options)))
		}
		f.name = found[0].ID
	} else if f.atLeast == nil && isPercent(s.Target) {
		// A target such as 60% is about the first result that is a chance, if there is one.
		f.name = offered[max(0, slices.IndexFunc(offered, func(h Heading) bool { return h.YesNo }))].Name
	}
	return f, nil
}

// apply puts the result in focus first.
func (f focus) apply(answer Odds) Odds {
	others := slices.DeleteFunc(slices.Clone(answer.Order), func(name string) bool { return f.alone || name == f.name })
	result, has := answer.Results[f.name]
	if answer.Order = others; !has {
		return answer
	}
	result.Label = cmp.Or(f.label, result.Label)
	if f.atLeast != nil {
		result = reaching(result, *f.atLeast)
	}
	answer.Order, answer.Results[f.name] = append([]string{f.name}, others...), result
	return answer
}

// reaching is whether a result is at least some number.
func reaching(result odds.Summary, least int) odds.Summary {
	yes := odds.Summary{Label: fmt.Sprintf("%s: at least %d", result.Label, least), YesNo: true}
	var enough []odds.Outcome
	if i := slices.IndexFunc(result.Outcomes, func(o odds.Outcome) bool { return o.Value >= least }); i >= 0 {
		enough, yes.Mean = result.Outcomes[i:], result.Outcomes[i].AtLeast
	}
	if result.MeanExact != "" {
		yes.MeanExact = addFractions(enough)
	}
	return yes
}

// addFractions works over a common denominator, as reducing after each addition is slow for long fractions.
func addFractions(outcomes []odds.Outcome) string {
	total, common := new(big.Int), big.NewInt(1)
	var top, bottom, scale, rest big.Int
	for _, outcome := range outcomes {
		numerator, denominator, hasBoth := strings.Cut(outcome.PExact, "/")
		top.SetString(numerator, 10)
		if bottom.SetInt64(1); hasBoth {
			bottom.SetString(denominator, 10)
		}
		if scale.QuoRem(common, &bottom, &rest); rest.Sign() != 0 {
			scale.Quo(&bottom, rest.GCD(nil, nil, common, &bottom))
			total.Mul(total, &scale)
			scale.Quo(common.Mul(common, &scale), &bottom)
		}
		total.Add(total, top.Mul(&top, &scale))
	}
	return new(big.Rat).SetFrac(total, common).RatString()
}
