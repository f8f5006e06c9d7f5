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
	logSum, least := 0.0, math.Inf(1)
	all := workloads(scale)
	for i, w := range all {
		mean, ours, err := measure(runs, self, "-only", strconv.Itoa(i+1), "-scale", strconv.Itoa(scale))
		switch {
		case python == "" && err != nil:
			fmt.Printf("| %s | %v | | |\n", w.name, err)
			continue
		case python == "":
			fmt.Printf("| %s | %.3f | | |\n", w.name, ours*1000)
			continue
		case err != nil:
			return fmt.Errorf("%s: %w", w.name, err)
		}
		theirMean, theirs, err := measure(runs, python, append([]string{"-c", models}, strings.Fields(w.model)...)...)
		if err != nil {
			return fmt.Errorf("%s could not run Icepool, which needs Python 3.12 or later: %w", python, err)
		}
		if mean != theirMean {
			return fmt.Errorf("%s: perils gives a mean of %s, and Icepool %s", w.name, mean, theirMean)
		}
		logSum, least = logSum+math.Log(theirs/ours), min(least, theirs/ours)
		fmt.Printf("| %s | %.3f | %.1f | %.0f |\n", w.name, ours*1000, theirs*1000, theirs/ours)
	}
	if python != "" {
		fmt.Printf("\nEvery exact mean agrees. perils is %.0f times faster in geometric mean, "+
			"and %.0f times at the least.\n", math.Exp(logSum/float64(len(all))), least)
	}
	return nil
}

// measure runs a command that prints a mean and its seconds, and gives the mean and the median of the seconds.
func measure(runs int, command string, args ...string) (mean string, seconds float64, err error) {
	times := make([]float64, runs)
	for i := range times {
		output, err := exec.Command(command, args...).CombinedOutput()
		if err != nil {
			return "", 0, fmt.Errorf("%s (%w)", strings.TrimSpace(string(output)), err)
		}
		if _, err := fmt.Sscan(string(output), &mean, &times[i]); err != nil {
			return "", 0, fmt.Errorf("reading %q: %w", output, err)
		}
	}
	slices.Sort(times)
	return mean, times[runs/2], nil
}
