package table

import (
	"math/big"

	"github.com/perils-referee/perils/internal/engine/exact"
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

// partial is some of a roll's dice, as read so far.
type partial struct {
	placed int
	result Result
}

// oddsFaceByFace decides how many dice show each face in turn, merging the falls that read alike so far.
func (r Roll) oddsFaceByFace(m *exact.Meter) RollOdds {
	odds := RollOdds{Den: exact.Factor(r.Faces).Pow(r.Dice)}
	size := float64(odds.Den.Words())
	m.Spend(float64(r.Dice*r.Dice)*(50+size), float64(r.Dice*r.Dice)*(4+size/2)/2)
	choose := pascal(r.Dice)

	falls, ways, places := []partial{{}}, []*big.Int{big.NewInt(1)}, map[partial]int{}
	var term big.Int
	for n := range r.Faces {
		var nextFalls []partial
		var nextWays []*big.Int
		clear(places)
		for i, from := range falls {
			free, least := r.Dice-from.placed, 0
			if n == r.Faces-1 {
				least = free
			}
			m.Spend(float64(free-least+1)*(150+size*size), 20+size)
			for count := least; count <= free; count++ {
				read := min(count, max(0, r.kept()-from.placed))
				to := partial{from.placed + count, r.with(from.result, r.nthFace(n), read)}
				place, met := places[to]
				if !met {
					place, places[to] = len(nextFalls), len(nextFalls)
					nextFalls, nextWays = append(nextFalls, to), append(nextWays, new(big.Int))
				}
				nextWays[place].Add(nextWays[place], term.Mul(ways[i], &choose[free][count]))
			}
		}
		falls, ways = nextFalls, nextWays
	}
	for _, end := range falls {
		odds.Results = append(odds.Results, end.result)
	}
	odds.Ways = ways
	return odds
}

// pascal gives Pascal's triangle down to row n.
func pascal(n int) [][]big.Int {
	rows := make([][]big.Int, n+1)
	for i := range rows {
		rows[i] = make([]big.Int, i+1)
		rows[i][0].SetInt64(1)
		rows[i][i].SetInt64(1)
		for j := 1; j < i; j++ {
			rows[i][j].Add(&rows[i-1][j-1], &rows[i-1][j])
		}
	}
	return rows
}

// Chance is how likely the roll is to meet its Need.
func (r Roll) Chance() float64 {
	if r.Faces == 0 {
		r.Faces = 6
	}
	r.Read = Reading{From: r.Read.From, To: r.Read.To, Lowest: r.Read.Lowest, Highest: r.Read.Highest}
	odds, met := r.Odds(nil), new(big.Int)
	for i, result := range odds.Results {
		if r.meets(result) {
			met.Add(met, odds.Ways[i])
		}
	}
	return exact.Ratio(met, odds.Den.Int())
}
