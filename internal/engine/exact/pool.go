package exact

import "math/big"

// Sum is the distribution of the total of n independent values.
//
// It raises the polynomial of ways to the nth power by J. C. P. Miller's recurrence, which gives each coefficient
// from a few before it.
func (m *Meter) Sum(d Dist, n int) Dist {
	if n == 0 {
		return Certain(0)
	}
	if n == 1 {
		return d
	}
	d = m.Lowest(d)
	p, den, terms := d.Ways, d.Den.Pow(n), recurrence(d.Ways, n)
	length := n*(len(p)-1) + 1
	known := length
	if isPalindrome(p) {
		known = (length + 1) / 2
	}
	m.multiply(float64(known)*float64(2*len(terms)+8), den.Words(), d.Den.Words())
	sum := m.blank(n*d.Min, n*d.Max(), den)
	q := sum.Ways
	q[0].Set(pow(&p[0], n))

	var total, product, divisor big.Int
	for k := 1; k < known; k++ {
		total.SetInt64(0)
		for i := range terms {
			t := &terms[i]
			if t.back > k {
				break
			}
			total.Add(&total, product.Mul(&q[k-t.back], &t.weight))
			t.weight.Sub(&t.weight, &t.fall)
		}
		divideExactly(&total, divisor.Add(&divisor, &p[0]))
		q[k].Set(&total)
	}
	for k := known; k < length; k++ {
		q[k].Set(&q[length-1-k])
	}
	return sum
}

// term is a part of k·p[0]·q[k]: weight times q[k−back]. Its weight is that at k = back, and falls as k rises.
type term struct {
	back         int
	weight, fall big.Int
}

// recurrence lists the terms that give the coefficients of Q = Pⁿ.
//
// They come from A·Q′ = B·Q, which holds for A = P and B = n·P′, and so for both multiplied by anything.
// Multiplying by (1−x)² turns each run of like faces into a few terms, so a D100 costs no more than a D6.
func recurrence(p []big.Int, n int) []term {
	a, b := make([]big.Int, len(p)+2), make([]big.Int, len(p)+2)
	for j := range p {
		a[j].Set(&p[j])
		b[j].Mul(&p[j], big.NewInt(int64(n)*int64(j))) // b is x·B, which lines it up with a
	}
	list := func() (terms []term) {
		for j := 1; j < len(a); j++ {
			if a[j].Sign() != 0 || b[j].Sign() != 0 {
				terms = append(terms, term{back: j})
				terms[len(terms)-1].weight.Set(&b[j])
				terms[len(terms)-1].fall.Set(&a[j])
			}
		}
		return terms
	}
	plain := list()
	for range 2 {
		for j := len(a) - 1; j > 0; j-- {
			a[j].Sub(&a[j], &a[j-1])
			b[j].Sub(&b[j], &b[j-1])
		}
	}
	if stepped := list(); len(stepped) < len(plain) {
		return stepped
	}
	return plain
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
	m.multiply(float64(keep)*float64(keep-1)*span*span*float64(len(steps(d.Ways))+1)/4+8*span*float64(keep),
		den.Words(), d.Den.Words())
	kept, longest := m.newTotals(keep*d.Min, keep*d.Max(), den), keep*(len(d.Ways)-1)+2
	poly, next := m.numbers(longest, den.Words()+1), m.numbers(longest, den.Words()+1)

	var below, scratch big.Int
	places := new(big.Int).Binomial(int64(n), int64(keep))
	for value, ways := range d.All() {
		above := d.Ways[value-d.Min+1:]
		aboveSteps := steps(above)
		length := 1
		for i, coefficient := range waysWithExcess(n, keep, places, ways, &below) {
			if i > 0 && len(above) > 0 {
				length = multiplyBySteps(next, poly[:length], aboveSteps, len(above), &scratch)
				poly, next = next, poly
			}
			poly[0].Set(coefficient)
		}
		kept.add(keep*value, poly[:length], one)
		below.Add(&below, ways)
	}
	return kept.dist()
}

// waysWithExcess lists, for j from keep−1 down to 0, the ways to place j higher dice among n, and to roll the others
// so that none is higher than the threshold and few enough are below it for it to be the lowest kept.
// places is n choose keep.
func waysWithExcess(n, keep int, places, at, below *big.Int) []*big.Int {
	dropped := n - keep
	upTo := new(big.Int).Add(at, below)
	// Of `dice` dice up to the threshold, `allowed` have at most `dropped` below it, and `edge` exactly that many.
	allowed, edge := pow(upTo, dropped), pow(below, dropped)
	places = new(big.Int).Set(places)
	var small, term big.Int
	list := make([]*big.Int, 0, keep)
	for dice := dropped + 1; dice <= n; dice++ {
		allowed.Sub(allowed.Mul(allowed, upTo), term.Mul(edge, below))
		edge.Mul(term.Mul(edge, at), small.SetInt64(int64(dice)))
		divideExactly(edge, small.SetInt64(int64(dice-dropped)))
		places.Mul(places, small.SetInt64(int64(n-dice+1)))
		divideExactly(places, small.SetInt64(int64(dice)))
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
