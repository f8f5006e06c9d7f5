package table

import (
	"math/big"

	"github.com/perils-referee/perils/internal/exact"
)

// RollOdds lists every way that a roll can be read: Results[i] comes up Ways[i] times in Den.
type RollOdds struct {
	Results []Result
	Ways    []*big.Int
	Den     exact.Denominator
}

// Odds works out the roll's results from its reading.
func (r Roll) Odds(m *exact.Meter) RollOdds {
	if r.kept() < r.Dice || r.Read != (Reading{From: r.Read.From, To: r.Read.To}) {
		return r.oddsFaceByFace(m)
	}
	total := m.Sum(m.Map(exact.Die(r.Faces), r.Read.worth), r.Dice)
	odds := RollOdds{Den: total.Den}
	for value, ways := range total.All() {
		odds.Results, odds.Ways = append(odds.Results, Result{Value: value}), append(odds.Ways, ways)
	}
	return odds
}

// oddsFaceByFace decides how many dice show each face in turn, merging the falls that read alike so far.
func (r Roll) oddsFaceByFace(m *exact.Meter) RollOdds {
	type partial struct {
		placed int
		result Result
	}
	order, ways := []partial{{}}, map[partial]*big.Int{{}: big.NewInt(1)}
	for n := range r.Faces {
		m.Spend(150*float64(len(order))*float64(r.Dice), 20*float64(len(order)))
		var nextOrder []partial
		nextWays := map[partial]*big.Int{}
		for _, from := range order {
			free := r.Dice - from.placed
			// share is the ways so far, times the ways to choose count of the free dice.
			share := new(big.Int).Set(ways[from])
			for count := 0; count <= free; count++ {
				if n < r.Faces-1 || count == free {
					read := min(count, max(0, r.kept()-from.placed))
					to := partial{from.placed + count, r.with(from.result, r.nthFace(n), read)}
					if nextWays[to] == nil {
						nextOrder, nextWays[to] = append(nextOrder, to), new(big.Int)
					}
					nextWays[to].Add(nextWays[to], share)
				}
				share.Quo(share.Mul(share, big.NewInt(int64(free-count))), big.NewInt(int64(count+1)))
			}
		}
		order, ways = nextOrder, nextWays
	}
	odds := RollOdds{Den: exact.Factor(r.Faces).Pow(r.Dice)}
	for _, end := range order {
		odds.Results, odds.Ways = append(odds.Results, end.result), append(odds.Ways, ways[end])
	}
	return odds
}

// Chance is how likely the roll is to meet its Need.
func (r Roll) Chance() float64 {
	if r.Faces == 0 {
		r.Faces = 6
	}
	r.Read = Reading{From: r.Read.From, To: r.Read.To, Lowest: r.Read.Lowest, Highest: r.Read.Highest}
	odds, met := r.Odds(nil), new(big.Int)
	for i, result := range odds.Results {
		if result.Value == r.Need || (result.Value < r.Need) == r.Under {
			met.Add(met, odds.Ways[i])
		}
	}
	return exact.Ratio(met, odds.Den.Int())
}
