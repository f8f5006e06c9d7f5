package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/exact"
)

// die is one kind of die. A plain one has no name, and its faces are 1 to its sides.
type die struct {
	sides int
	// name follows the D, and faces are in rising order.
	name  string
	faces []int
}

var fudge = die{3, "F", []int{-1, 0, 1}}

func tensAndUnits() die {
	d := die{sides: 36, name: "66"}
	for i := range d.sides {
		d.faces = append(d.faces, 10*(i/6+1)+i%6+1)
	}
	return d
}

// withFaces names a die by its faces, with any run of four or more as a range.
func withFaces(faces []int) die {
	slices.Sort(faces)
	var parts []string
	for i := 0; i < len(faces); i++ {
		end := i
		for end+1 < len(faces) && faces[end+1] == faces[end]+1 {
			end++
		}
		if parts = append(parts, strconv.Itoa(faces[i])); end-i >= 3 {
			parts[len(parts)-1], i = fmt.Sprintf("%d..%d", faces[i], faces[end]), end
		}
	}
	return die{len(faces), "{" + strings.Join(parts, ",") + "}", faces}
}

func (d die) String() string {
	if d.name == "" {
		return "D" + strconv.Itoa(d.sides)
	}
	return "D" + d.name
}

// describe follows "one" or a number of dice.
func (d die) describe(one bool) string {
	noun := map[bool]string{true: "die", false: "dice"}[one]
	switch {
	case d.name == fudge.name:
		return "Fudge " + noun + " of -1, 0 or 1"
	case d.name == "66":
		return "D66 of tens and units, from 11 to 66"
	case d.name != "":
		return noun + " with the faces " + strings.NewReplacer(",", ", ", "..", " to ").
			Replace(strings.Trim(d.name, "{}"))
	case one:
		return fmt.Sprintf("%d-sided die", d.sides)
	}
	return fmt.Sprintf("dice of %d sides", d.sides)
}

// face gives the one on a side, counting from 0.
func (d die) face(side int) int {
	if d.faces == nil {
		return side + 1
	}
	return d.faces[side]
}

func (d die) lowest() int  { return d.face(0) }
func (d die) highest() int { return d.face(d.sides - 1) }

// count is how many of its sides show one of some faces.
func (d die) count(picked *faces) (sides int) {
	for side := range d.sides {
		sides += oneIf(picked.has(d.face(side)))
	}
	return sides
}

// weighted is the distribution of its face when each side has so many ways.
func (d die) weighted(weight func(face int) int) exact.Dist {
	ways := make([]int, d.highest()-d.lowest()+1)
	for side := range d.sides {
		ways[d.face(side)-d.lowest()] += weight(d.face(side))
	}
	return exact.Counted(d.lowest(), ways...).Trim()
}

func (r *roller) throw(d die) *Die {
	thrown := Die{Sides: d.sides, Face: d.face(r.source.IntN(d.sides))}
	if d.name != "" {
		thrown.Kind = d.String()
	}
	r.dice = append(r.dice, thrown)
	return &r.dice[len(r.dice)-1]
}
