package table

import "math"

// Luck sets some dice or tests beside their odds.
type Luck struct {
	Side Side `json:"side"`
	// Passed is how many of the Tries did. Due is how many would on average, with its Variance, both in thousandths.
	Tries    int `json:"tries"`
	Passed   int `json:"passed"`
	Due      int `json:"due"`
	Variance int `json:"variance"`
}

// Add takes in more of the same side's.
func (l *Luck) Add(more Luck) {
	l.Tries, l.Passed = l.Tries+more.Tries, l.Passed+more.Passed
	l.Due, l.Variance = l.Due+more.Due, l.Variance+more.Variance
}

// thrown is a roll that was told on some line.
type thrown struct {
	line   int
	roll   Roll
	result Result
}

// Weighed gives the lines, with the Luck of each roll that has a side and a target.
func (t Transcript) Weighed() []Line {
	for _, each := range t.thrown {
		t.Lines[each.line].Luck = each.roll.luck(each.result)
	}
	return t.Lines
}

func (r Roll) luck(result Result) *Luck {
	tries, passed, chance := 1, 0, 0.0
	switch {
	case r.Side == Anyone || r.Lying:
		return nil
	case r.Need > 0:
		if chance = r.Chance(); r.meets(result) {
			passed = 1
		}
	case r.Read.Counts():
		tries, passed = r.Dice, result.Value
		chance = float64(min(r.Read.To, r.Faces)-r.Read.From+1) / float64(r.Faces)
	default:
		return nil
	}
	due := 1000 * float64(tries) * chance
	return &Luck{r.Side, tries, passed, int(math.Round(due)), int(math.Round(due * (1 - chance)))}
}

// meets reports whether a result makes the roll's Need.
func (r Roll) meets(result Result) bool {
	return result.Value == r.Need || (result.Value < r.Need) == r.Under
}
