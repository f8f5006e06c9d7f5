package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// tie is how near two means must be to count as the same.
const tie = 1e-12

// Solution is the value of the swept number that comes closest to the target, in one version.
type Solution struct {
	Version int     `json:"version"`
	Value   int     `json:"value"`
	Mean    float64 `json:"mean"`
	// Reached is false if the whole curve lies to one side of the target.
	Reached bool   `json:"reached"`
	Text    string `json:"text"`
}

func (s *study) hasTarget() bool { return strings.TrimSpace(s.Target) != "" }

func isPercent(target string) bool { return strings.HasSuffix(strings.TrimSpace(target), "%") }

// readTarget reads the target for a result. For a chance, 60%, 60 and 0.6 are the same.
func (s *study) readTarget(of Heading) (float64, error) {
	level, err := words.Decimal(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(s.Target), "%")))
	if of.YesNo && (isPercent(s.Target) || level >= 1) {
		level /= 100
	}
	switch {
	case err != nil, of.YesNo && (level < 0 || level > 1):
		return 0, fault.New("The target cannot be %q", words.Shorten(s.Target)).
			Fix("Give a chance such as 60%%, or an average such as 3.5")
	case isPercent(s.Target) && !of.YesNo:
		return 0, fault.New("%s is a number, so it cannot be %s", of.Label, words.Shorten(s.Target)).
			Fix("Ask for the chance of at least some number, or give an average as the target")
	}
	return level, nil
}

func (l Line) reaches(level float64) bool {
	return slices.ContainsFunc(l.Points, func(p Point) bool { return p.Mean <= level+tie }) &&
		slices.ContainsFunc(l.Points, func(p Point) bool { return p.Mean >= level-tie })
}

// shortOfTarget reports whether some version has yet to reach the target.
func (s *study) shortOfTarget() bool {
	if !s.hasTarget() || len(s.report.Curves) == 0 {
		return false
	}
	curve := s.report.Curves[0]
	level, err := s.readTarget(curve.Heading)
	return err == nil && slices.ContainsFunc(curve.Lines, func(l Line) bool { return !l.reaches(level) })
}

// solve reads the target off the first curve. Every value is tried, so the curve need not only rise or only fall.
func (s *study) solve() error {
	if !s.hasTarget() {
		return nil
	}
	r, curve := &s.report, &s.report.Curves[0]
	level, err := s.readTarget(curve.Heading)
	if err != nil {
		return err
	}
	curve.Target = &level
	wanted := strconv.FormatFloat(level, 'g', 10, 64)
	if curve.YesNo {
		wanted = strconv.FormatFloat(100*level, 'g', 10, 64) + "%"
	}
	for _, line := range curve.Lines {
		if len(line.Points) == 0 {
			continue
		}
		best := slices.MinFunc(line.Points, func(a, b Point) int {
			return cmp.Compare(math.Abs(a.Mean-level), math.Abs(b.Mean-level))
		})
		text := fmt.Sprintf("%s comes closest to %s, with %s.", s.axis.name(best.Value), wanted, best.Text)
		switch other, crosses := line.across(best, level); {
		case math.Abs(best.Mean-level) <= tie:
			text = fmt.Sprintf("%s gives %s.", s.axis.name(best.Value), best.Text)
		case crosses:
			text += fmt.Sprintf(" On the other side, %d gives %s.", other.Value, other.Text)
		case !line.reaches(level):
			text = fmt.Sprintf("Nothing from %d to %d gives %s. The closest is %s, with %s.",
				line.Points[0].Value, line.Points[len(line.Points)-1].Value, wanted, s.axis.name(best.Value), best.Text)
		}
		if !s.isDice() {
			text = curve.Title() + ". " + text
		}
		text = r.Versions[line.Version].Prefix(text)
		r.Solutions = append(r.Solutions, Solution{line.Version, best.Value, best.Mean, line.reaches(level), text})
	}
	return nil
}

// across finds the point nearest along the axis that lies on the other side of a level.
func (l Line) across(from Point, level float64) (Point, bool) {
	beyond := slices.DeleteFunc(slices.Clone(l.Points), func(p Point) bool {
		return (p.Mean < level) == (from.Mean < level)
	})
	if len(beyond) == 0 {
		return Point{}, false
	}
	distance := func(p Point) int { return max(p.Value-from.Value, from.Value-p.Value) }
	return slices.MinFunc(beyond, func(a, b Point) int { return distance(a) - distance(b) }), true
}
