package main

import (
	"maps"
	"math"
	"math/big"
	"testing"
)

func TestEveryWorkloadAddsUpAndRoundsWell(t *testing.T) {
	for _, w := range workloads(1) {
		dist, err := w.solve(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", w.name, err)
		}
		rounded, total := maps.Collect(dist.Chances()), new(big.Rat)
		for value, chance := range dist.Fractions() {
			total.Add(total, chance)
			if exact, _ := chance.Float64(); math.Abs(rounded[value]-exact) > 1e-15 {
				t.Errorf("%s: the chance of %d is %g, but its fraction is %g", w.name, value, rounded[value], exact)
			}
		}
		if total.RatString() != "1" {
			t.Errorf("%s: the chances add up to %s", w.name, total)
		}
	}
}

// BenchmarkWorkloads is for profiling. Unlike the comparison, it runs in one warm process.
func BenchmarkWorkloads(b *testing.B) {
	for _, w := range workloads(1) {
		b.Run(w.name, func(b *testing.B) {
			for b.Loop() {
				dist, err := w.solve(b.Context())
				if err != nil {
					b.Fatal(err)
				}
				_ = maps.Collect(dist.Fractions())
			}
		})
	}
}
