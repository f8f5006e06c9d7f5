package table

// Bands are a handful of D6s, sorted only as finely as a rule needs. Each die is counted under the lowest face that
// the rule would treat as it does the real one.
type Bands [7]int

// Between counts the dice that show from one face to another.
func (b Bands) Between(from, to int) (dice int) {
	for face := max(1, from); face <= min(6, to); face++ {
		dice += b[face]
	}
	return dice
}

// AtLeast counts the dice that show a face or more.
func (b Bands) AtLeast(face int) int { return b.Between(face, 6) }

// Sort throws D6s and counts those that make a need. The cuts are the other faces at which something changes.
// With nothing to tell apart, no dice are thrown.
func (t Table) Sort(roll Roll, need int, cuts FaceSet) Bands {
	if 1 < need && need <= 6 {
		cuts |= 1 << need
	}
	const twoToSix = AnyDouble &^ (1 << 1)
	if cuts &= twoToSix; cuts == 0 || roll.Dice <= 0 {
		return Bands{1: max(0, roll.Dice)}
	}
	lowest := cuts.Lowest()
	if need > 6 {
		need = lowest
	}
	roll.Faces, roll.Read = 6, AtLeast(max(1, need))
	if cuts &^= 1 << roll.Read.From; lowest < need {
		roll.Read.UpTo, cuts = lowest-1, cuts&^(1<<lowest)
	}
	roll.Read.Sixes, roll.Read.Also = cuts.Has(6), cuts&^(1<<6)
	return roll.bands(t.Roll(roll))
}

// bands works back from the counts in a result.
func (r Roll) bands(result Result) (b Bands) {
	above, also := 0, r.Read.Also.Len()
	for face := 6; face >= 1; face-- {
		atLeast := above
		switch {
		case face == 1:
			atLeast = r.Dice
		case face == r.Read.From:
			atLeast = result.Value
		case face == r.Read.UpTo+1:
			atLeast = r.Dice - result.Lows
		case face == 6 && r.Read.Sixes:
			atLeast = result.Sixes
		case r.Read.Also.Has(face):
			also--
			atLeast = int(result.Also[also])
		}
		b[face], above = atLeast-above, atLeast
	}
	return b
}

func (r Roll) ofBands(b Bands) (result Result) {
	for face := 1; face <= 6; face++ {
		result = r.with(result, face, b[face])
	}
	return result
}
