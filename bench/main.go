// Bench times exact odds side by side with Icepool, and checks that the two agree. See docs/performance.md.
//
// Every run of either is a fresh process, so that no cache is warm. Processor time is taken for the whole distribution
// as reduced fractions, and leaves out the start of the process.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"math"
	"math/big"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

//go:embed models.py
var models string

func main() {
	python := flag.String("python", "python3", "a Python that can import icepool, or nothing to time perils alone")
	runs := flag.Int("runs", 5, "runs of each, of which the median is shown")
	scale := flag.Int("scale", 1, "multiply the size of every workload")
	only := flag.Int("only", 0, "run this one workload here, counting from 1, and print its mean and seconds")
	flag.Parse()
	log.SetFlags(0)

	var err error
	if all := workloads(max(1, *scale)); *only >= 1 && *only <= len(all) {
		err = runHere(all[*only-1])
	} else {
		err = compare(*python, max(1, *runs), max(1, *scale))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func runHere(w workload) error {
	// What the packages left behind as they started is no part of the question.
	runtime.GC()
	began := spent()
	dist, err := w.solve(context.Background())
	if err != nil {
		return err
	}
	var chances []*big.Rat
	for _, chance := range dist.Fractions() {
		chances = append(chances, chance)
	}
	took := spent() - began

	for value, rounded := range dist.Chances() {
		if exact, _ := chances[0].Float64(); math.Abs(rounded-exact) > 1e-9 {
			return fmt.Errorf("the chance of %d is %g, but its fraction is %g", value, rounded, exact)
		}
		chances = chances[1:]
	}
	fmt.Println(dist.Mean().RatString(), took.Seconds())
	return nil
}

func compare(python string, runs, scale int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	fmt.Println("| Workload | perils, ms | Icepool, ms | Times faster |\n|---|--:|--:|--:|")
	var ratios []float64
	for i, w := range workloads(scale) {
		ours := timing{command: []string{self, "-only", strconv.Itoa(i + 1), "-scale", strconv.Itoa(scale)}}
		theirs := timing{command: append([]string{python, "-c", models}, strings.Fields(w.model)...)}
		if ours.run(runs); python != "" {
			theirs.run(runs)
		}
		switch {
		case python == "" && ours.err != nil:
			fmt.Printf("| %s | %v | | |\n", w.name, ours.err)
		case python == "":
			fmt.Printf("| %s | %.3f | | |\n", w.name, ours.median())
		case ours.err != nil:
			return fmt.Errorf("%s: %w", w.name, ours.err)
		case theirs.err != nil:
			return fmt.Errorf("%s could not run Icepool, which needs Python 3.12 or later: %w", python, theirs.err)
		case ours.mean != theirs.mean:
			return fmt.Errorf("%s: perils gives a mean of %s, and Icepool %s", w.name, ours.mean, theirs.mean)
		default:
			ratios = append(ratios, theirs.median()/ours.median())
			fmt.Printf("| %s | %.3f | %.1f | %.0f |\n", w.name, ours.median(), theirs.median(), ratios[i])
		}
	}
	if python != "" {
		fmt.Println("\nEvery exact mean agrees.")
		summarise("The first ten", ratios[:10])
		summarise("All of them", ratios)
	}
	return nil
}

func summarise(which string, ratios []float64) {
	logSum := 0.0
	for _, ratio := range ratios {
		logSum += math.Log(ratio)
	}
	fmt.Printf("%s: %.0f times faster in geometric mean, and %.0f times at the least.\n",
		which, math.Exp(logSum/float64(len(ratios))), slices.Min(ratios))
}

// timing is the runs of a command that prints a mean and its seconds. It stops at the first that fails.
type timing struct {
	command []string
	mean    string
	seconds []float64
	err     error
}

func (t *timing) run(times int) {
	for t.err == nil && len(t.seconds) < times {
		var seconds float64
		if output, err := exec.Command(t.command[0], t.command[1:]...).CombinedOutput(); err != nil {
			t.err = fmt.Errorf("%s (%w)", strings.TrimSpace(string(output)), err)
		} else if _, err := fmt.Sscan(string(output), &t.mean, &seconds); err != nil {
			t.err = fmt.Errorf("reading %q: %w", output, err)
		}
		t.seconds = append(t.seconds, seconds)
	}
}

// median is in milliseconds.
func (t *timing) median() float64 {
	return 1000 * slices.Sorted(slices.Values(t.seconds))[len(t.seconds)/2]
}
