package table

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// Roll is a throw of like dice.
type Roll struct {
	// Key names the prompt in stored games, so it must never change.
	Key   string
	Side  Side
	Label string
	// Clause is cited beside the dice in the log.
	Clause string
	Dice   int
	// Faces is 6 if left out.
	Faces int
	// Lying marks dice that were thrown already and are read again. Faces is then the most that they can show.
	Lying bool
	Read  Reading
	// Need is the Value that the roller hopes for, or more; with Under, or less. It is only shown, with its chance.
	Need  int
	Under bool
}

// Reading declares what a rule reads from a roll. The zero Reading is the sum.
// A rule learns nothing else about the dice, so its odds come from the reading and not from every fall of the faces.
type Reading struct {
	// From and To, if set, make the Value a count of the dice that show those faces.
	From int `json:"from,omitempty"`
	To   int `json:"to,omitempty"`
	// Lowest or Highest, if set, is how many dice are kept. The rest are not read at all.
	Lowest  int `json:"lowest,omitempty"`
	Highest int `json:"highest,omitempty"`
	// Sixes also counts the dice that show the top face.
	Sixes bool `json:"sixes,omitempty"`
	// UpTo, if set, also counts the dice that show that face or less, such as the ones that may be re-rolled.
	// It is below From.
	UpTo int `json:"up_to,omitempty"`
	// Also are up to three more faces, for each of which the dice that show it or more are counted.
	Also FaceSet `json:"also,omitempty"`
	// Seen are the faces of which it matters whether any die shows one.
	Seen FaceSet `json:"seen,omitempty"`
	// Doubles are the faces that matter when two or more dice show one.
	Doubles FaceSet `json:"doubles,omitempty"`
	// Extremes also gives the lowest and highest face, which for two dice is both of them.
	Extremes bool `json:"extremes,omitempty"`
}

// AtLeast counts the D6s that show face or more.
func AtLeast(face int) Reading { return Reading{From: face, To: 6} }

// AtMost counts the dice that show face or less.
func AtMost(face int) Reading { return Reading{From: 1, To: face} }

// FaceSet is a set of faces, one bit each.
type FaceSet uint32

// The doubles that the rulebooks watch for.
const (
	DoubleSix      FaceSet = 1 << 6
	DoubleOneOrSix FaceSet = 1<<1 | 1<<6
	AnyDouble      FaceSet = 1<<7 - 2
)

// Has reports whether the face is in the set.
func (s FaceSet) Has(face int) bool { return s>>face&1 == 1 }

// Len is how many faces there are.
func (s FaceSet) Len() int { return bits.OnesCount32(uint32(s)) }

// Lowest is the lowest of them.
func (s FaceSet) Lowest() int { return bits.TrailingZeros32(uint32(s)) }

// All lists the faces, from the lowest up.
func (s FaceSet) All() (faces []int) {
	for ; s != 0; s &= s - 1 {
		faces = append(faces, s.Lowest())
	}
	return faces
}

// Result is a roll as it was read. Whatever the Reading did not ask for is zero.
type Result struct {
	// Value is the sum, or the count.
	Value  int  `json:"value"`
	Sixes  int  `json:"sixes,omitempty"`
	Double bool `json:"double,omitempty"`
	Low    int  `json:"low,omitempty"`
	High   int  `json:"high,omitempty"`
	// Lows counts the dice UpTo a face.
	Lows int     `json:"lows,omitempty"`
	Seen FaceSet `json:"seen,omitempty"`
	// Also has a count for each of the Reading's, from the lowest face up.
	Also [3]int16 `json:"also,omitzero"`
}

// Counts reports whether the Value is a count of dice and not a sum.
func (r Reading) Counts() bool { return r.From > 0 }

// kept is how many dice are read.
func (r Roll) kept() int {
	if keep := max(r.Read.Lowest, r.Read.Highest); keep > 0 {
		return min(keep, r.Dice)
	}
	return r.Dice
}

// nthFace goes through the faces in the order in which dice are kept.
func (r Roll) nthFace(n int) int {
	if r.Read.Highest > 0 {
		return r.Faces - n
	}
	return n + 1
}

// worth is what one kept die adds to the Value.
func (r Reading) worth(face int) int {
	switch {
	case !r.Counts():
		return face
	case r.From <= face && face <= r.To:
		return 1
	}
	return 0
}

// with adds count kept dice of one face to a result. Both real dice and odds are read through it.
func (r Roll) with(result Result, face, count int) Result {
	if count == 0 {
		return result
	}
	result.Value += count * r.Read.worth(face)
	result.Double = result.Double || count > 1 && r.Read.Doubles.Has(face)
	if r.Read.Sixes && face == r.Faces {
		result.Sixes = count
	}
	if face <= r.Read.UpTo {
		result.Lows += count
	}
	for i := range (r.Read.Also & (2<<face - 1)).Len() {
		result.Also[i] += int16(count)
	}
	if r.Read.Seen.Has(face) {
		result.Seen |= 1 << face
	}
	if r.Read.Extremes {
		if result.Low == 0 || face < result.Low {
			result.Low = face
		}
		result.High = max(result.High, face)
	}
	return result
}

// Of reads the faces that came up.
func (r Roll) Of(faces []int) Result {
	showing := make([]int, r.Faces+1)
	for _, face := range faces {
		showing[face]++
	}
	var result Result
	for n, left := 0, r.kept(); n < r.Faces; n++ {
		count := min(left, showing[r.nthFace(n)])
		result, left = r.with(result, r.nthFace(n), count), left-count
	}
	return result
}

// Notation is the roll as players write it, such as "2D6".
func (r Roll) Notation() string {
	switch {
	case r.Lying:
		return words.Plural(r.Dice, "die", "dice")
	case r.Dice == 1:
		return fmt.Sprintf("D%d", r.Faces)
	}
	return fmt.Sprintf("%dD%d", r.Dice, r.Faces)
}

// halved reports whether the dice are D3s, for which players throw D6s.
func (r Roll) halved() bool { return r.Faces == 3 && !r.Lying }

// counted words the faces that a count looks for, such as "4+" or "1-2".
func (r Roll) counted() string {
	switch from, to := r.Read.From, min(r.Read.To, r.Faces); {
	case from == to:
		return fmt.Sprint(from)
	case to == r.Faces:
		return fmt.Sprintf("%d+", from)
	default:
		return fmt.Sprintf("%d-%d", from, to)
	}
}

// lows words the faces UpTo one.
func (r Roll) lows() string { return Span{1, r.Read.UpTo}.String() }

// watched words the doubles that matter, such as "double 1 or 6".
func (r Roll) watched() string {
	if r.Read.Doubles == AnyDouble {
		return "double"
	}
	var faces []string
	for face := 1; face <= r.Faces; face++ {
		if r.Read.Doubles.Has(face) {
			faces = append(faces, fmt.Sprint(face))
		}
	}
	return "double " + words.Or(faces)
}

// describe words a result for the log.
func (r Roll) describe(result Result) string {
	parts := []string{fmt.Sprint(result.Value)}
	switch {
	case r.Read.Counts():
		parts[0] = fmt.Sprintf("%d of %d on %s", result.Value, r.Dice, r.counted())
	case r.kept() < r.Dice:
		parts[0] += fmt.Sprintf(" on the %d kept", r.kept())
	}
	if result.Sixes > 0 {
		parts = append(parts, words.Plural(result.Sixes, "six", "sixes"))
	}
	if result.Lows > 0 {
		parts = append(parts, fmt.Sprintf("%d on %s", result.Lows, r.lows()))
	}
	for i, face := range r.Read.Also.All() {
		parts = append(parts, fmt.Sprintf("%d on %d+", result.Also[i], face))
	}
	if result.Double {
		parts = append(parts, "with a "+r.watched())
	}
	return strings.Join(parts, ", ")
}

// possible reports whether some fall of the dice reads as result.
func (r Roll) possible(result Result) bool {
	if r.Read.Doubles != 0 || r.Read.Seen != 0 || r.Read.Extremes ||
		!r.Read.Counts() && (r.Read.Sixes || r.Read.UpTo > 0) {
		return slices.Contains(r.Odds(nil).Results, result)
	}
	// Pools of hundreds are checked without working out their odds.
	if r.Read.Also != 0 {
		bands := r.bands(result)
		return slices.Min(bands[:]) >= 0 && r.ofBands(bands) == result
	}
	n := r.kept()
	if !r.Read.Counts() {
		return result == Result{Value: result.Value} && n <= result.Value && result.Value <= n*r.Faces
	}
	// Besides any sixes and lows that are read, the dice are counted or not, and either kind needs a face to show.
	var shows [2]bool
	for face := r.Read.UpTo + 1; face <= r.Faces; face++ {
		if face < r.Faces || !r.Read.Sixes {
			shows[r.Read.worth(face)] = true
		}
	}
	hits := result.Value - result.Sixes*r.Read.worth(r.Faces)
	fits := func(count int, possible bool) bool { return count == 0 || count > 0 && possible }
	return result == Result{Value: result.Value, Sixes: result.Sixes, Lows: result.Lows} &&
		fits(result.Sixes, r.Read.Sixes) && fits(result.Lows, r.Read.UpTo > 0) && fits(hits, shows[1]) &&
		fits(n-hits-result.Sixes-result.Lows, shows[0])
}
