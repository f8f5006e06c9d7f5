package exact

import "math/big"

// Sum is the distribution of the total of n independent values.
//
// It raises the polynomial of ways to the nth power by J. C. P. Miller's recurrence, which gives each coefficient
// from the few before it: k·p[0]·q[k] = Σ ((n+1)·j − k)·p[j]·q[k−j].
func (m *Meter) Sum(d Dist, n int) Dist {
	if n == 0 {
		return Certain(0)
	}
	if n == 1 {
		return d
	}
	d = m.Lowest(d)
	p, den := d.Ways, d.Den.Pow(n)
	m.multiply(float64(n)*float64(len(p)-1)*float64(len(p)+2), den.Words(), d.Den.Words())
	sum := m.blank(n*d.Min, n*d.Max(), den)
	q := sum.Ways
	q[0].Set(pow(&p[0], n))

	known := len(q)
	if isPalindrome(p) {
		known = (len(q) + 1) / 2
	}
	var total, term, weight, small, remainder big.Int
	for k := 1; k < known; k++ {
		total.SetInt64(0)
		for j := 1; j < len(p) && j <= k; j++ {
			if p[j].Sign() != 0 {
				weight.Mul(small.SetInt64(int64((n+1)*j-k)), &p[j])
				total.Add(&total, term.Mul(&q[k-j], &weight))
			}
		}
		q[k].QuoRem(&total, weight.Mul(small.SetInt64(int64(k)), &p[0]), &remainder)
	}
	for k := known; k < len(q); k++ {
		q[k].Set(&q[len(q)-1-k])
	}
	return sum
}

func isPalindrome(ways []big.Int) bool {
	for i := range len(ways) / 2 {
		if ways[i].Cmp(&ways[len(ways)-1-i]) != 0 {
			return false
		}
	}
	return true
}

// KeepLowest is the distribution of the total of the lowest keep of n independent values.
func (m *Meter) KeepLowest(d Dist, n, keep int) Dist {
	negate := func(value int) int { return -value }
	return m.Map(m.KeepHighest(m.Map(d, negate), n, keep), negate)
}

// KeepHighest is the distribution of the total of the highest keep of n independent values.
//
// It goes by order statistics. For each value that the lowest kept die can show, some j < keep dice show more.
// Their excess is a polynomial to the power j, and Horner's rule sums those powers.
func (m *Meter) KeepHighest(d Dist, n, keep int) Dist {
	if keep >= n || keep == 0 {
		return m.Sum(d, min(n, keep))
	}
	den := d.Den.Pow(n)
	span := float64(len(d.Ways))
	m.multiply(float64(keep)*float64(keep-1)*span*span*float64(len(steps(d.Ways))+1)/4+8*span*float64(keep), den.Words(), d.Den.Words())
	kept := m.blank(keep*d.Min, keep*d.Max(), den)
	poly, next := m.numbers(len(kept.Ways)+1, den.Words()+1), m.numbers(len(kept.Ways)+1, den.Words()+1)

	var below, scratch big.Int
	for value, ways := range d.All() {
		above := d.Ways[value-d.Min+1:]
		aboveSteps := steps(above)
		length := 1
		for i, coefficient := range waysWithExcess(n, keep, ways, &below) {
			if i > 0 && len(above) > 0 {
				length = multiplyBySteps(next, poly[:length], aboveSteps, len(above), &scratch)
				poly, next = next, poly
			}
			poly[0].Set(coefficient)
		}
		addScaled(kept.Ways[keep*(value-d.Min):], poly[:length], big.NewInt(1), &scratch)
		below.Add(&below, ways)
	}
	return kept
}

// waysWithExcess lists, for j from keep−1 down to 0, the ways to place j higher dice among n, and to roll the others
// so that none is higher than the threshold and few enough are below it for it to be the lowest kept.
func waysWithExcess(n, keep int, at, below *big.Int) []*big.Int {
	dropped := n - keep
	upTo := new(big.Int).Add(at, below)
	// Of `dice` dice up to the threshold, `allowed` have at most `dropped` below it, and `edge` exactly that many.
	allowed, edge := pow(upTo, dropped), pow(below, dropped)
	places := new(big.Int).Binomial(int64(n), int64(min(keep, dropped)))
	var small, term big.Int
	list := make([]*big.Int, 0, keep)
	for dice := dropped + 1; dice <= n; dice++ {
		allowed.Sub(allowed.Mul(allowed, upTo), term.Mul(edge, below))
		edge.Quo(edge.Mul(term.Mul(edge, at), small.SetInt64(int64(dice))), small.SetInt64(int64(dice-dropped)))
		places.Quo(term.Mul(places, small.SetInt64(int64(n-dice+1))), small.SetInt64(int64(dice)))
		list = append(list, new(big.Int).Mul(allowed, places))
	}
	return list
}

// step is a place where a list of ways changes, and by how much. A fair die has two, however many its faces.
type step struct {
	at int
	by *big.Int
}

func steps(ways []big.Int) []step {
	var list []step
	previous := new(big.Int)
	for i := range ways {
		if ways[i].Cmp(previous) != 0 {
			list = append(list, step{i, new(big.Int).Sub(&ways[i], previous)})
		}
		previous = &ways[i]
	}
	return append(list, step{len(ways), new(big.Int).Neg(previous)})
}

// multiplyBySteps sets product to poly times x times the polynomial of the given width and steps, and gives its length.
// A running total of the steps' products costs far fewer operations than a product for every face.
func multiplyBySteps(product, poly []big.Int, changes []step, width int, scratch *big.Int) int {
	length := len(poly) + width
	product[0].SetInt64(0)
	for k := 1; k < length; k++ {
		sum, from := &product[k], &product[k-1]
		for _, change := range changes {
			i := k - 1 - change.at
			if i < 0 || i >= len(poly) {
				continue
			}
			switch unit := change.by.BitLen() == 1; {
			case unit && change.by.Sign() > 0:
				sum.Add(from, &poly[i])
			case unit:
				sum.Sub(from, &poly[i])
			default:
				sum.Add(from, scratch.Mul(&poly[i], change.by))
			}
			from = sum
		}
		sum.Set(from)
	}
	return length
}
