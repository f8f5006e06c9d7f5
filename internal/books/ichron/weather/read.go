package weather

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var format = yamlfile.Format{Name: "ichron-weather", Version: 1}

// Read reads a table and checks it. The error joins every mistake, each with its line.
func Read(file textfile.File) (Table, error) {
	weather := Table{Dice: Dice{Amount: battle.D6}}
	if err := format.Read(file, &weather); err != nil {
		return Table{}, err
	}
	var c checker
	if c.dice(weather.Place, "dice", weather.Dice.Amount) {
		c.coverage(weather)
	}
	for i := range weather.Rows {
		row := &weather.Rows[i]
		row.ID = words.UniqueSlug(row.Name, func(id string) bool {
			return slices.ContainsFunc(weather.Rows[:i], func(w Weather) bool { return w.ID == id })
		})
		c.effects(row)
	}
	if len(weather.Rows) > 0 && !slices.ContainsFunc(weather.Rows, func(w Weather) bool { return w.Again == 0 }) {
		c.Add(weather.Place, "weather", "Every weather rolls again").Fix("Leave one that does not")
	}
	slices.SortStableFunc(weather.Rows, func(a, b Weather) int { return cmp.Compare(a.Roll.From, b.Roll.From) })
	return weather, c.Err()
}

type checker struct{ mistakes.List }

// dice reports whether an amount is a few plain dice, as a table needs.
func (c *checker) dice(place yamlfile.Place, key string, amount battle.Amount) bool {
	ok := 1 <= amount.Dice && amount.Dice <= 4 && amount.Plus == 0
	if !ok {
		c.Add(place, key, "%q is not a roll that can be used here", amount).
			Fix("Write up to four dice of up to 20 faces, such as D6 or 2D6")
	}
	return ok
}

// coverage wants exactly one row for each result. A gap is reported at the row next to it.
func (c *checker) coverage(t Table) {
	results := t.Dice.Results()
	lowest, highest := results[0], results[len(results)-1]
	owners := make([]*Weather, highest+2)
	for i := range t.Rows {
		row := &t.Rows[i]
		if !row.Roll.Within(lowest, highest) {
			c.Add(row.Place, "roll", "%s is on %s, but %s gives %d to %d", row.Name, row.Roll, t.Dice, lowest, highest).
				Fix("Change its roll, or the table's dice")
		}
		var clash *Weather
		for result := max(lowest, row.Roll.From); result <= min(highest, row.Roll.To); result++ {
			if owner := owners[result]; owner == nil {
				owners[result] = row
			} else if owner != clash {
				clash = owner
				c.Add(row.Place, "roll", "%s overlaps %s, on line %d: both come on a %d",
					row.Name, owner.Name, owner.Place.Line, result).Fix("Give each result to one weather")
			}
		}
	}
	for result := lowest; result <= highest; result++ {
		if owners[result] != nil || !slices.Contains(results, result) {
			continue
		}
		gap := table.Span{From: result, To: result}
		for gap.To < highest && owners[gap.To+1] == nil {
			gap.To++
		}
		place, key := t.Place, "weather"
		if neighbour := cmp.Or(owners[gap.To+1], owners[gap.From-1]); neighbour != nil {
			place, key = neighbour.Place, "roll"
		}
		c.Add(place, key, "There is a gap: no weather comes on %s", gap).
			Fix(`Add a weather with "roll: %s", or widen another's roll`, gap)
		result = gap.To
	}
}

const mostAgain = 3

func (c *checker) effects(w *Weather) {
	if w.Name == "" {
		c.Add(w.Place, "name", "The name is empty").Fix("Give the weather one")
	}
	c.block(w, w.Boost.Place, "boost", w.Boost.Acts(), nil, "daemon-save: +1")
	c.block(w, w.Miasma.Place, "miasma", w.Miasma.Acts(), w.Miasma.Affects, "leadership: -2")
	if !w.Surge.WarpCharge.IsZero() {
		c.dice(w.Surge.Place, "warp-charge", w.Surge.WarpCharge)
	}
	c.block(w, w.Surge.Place, "surge", w.Surge.Acts(), nil, "warp-charge: 2D6")
	c.block(w, w.Storms.Place, "storms", w.Storms.Acts(), w.Storms.Affects, "hits-on: 1-2")
	c.block(w, w.Quakes.Place, "quakes", w.Quakes.Acts(), w.Quakes.Affects, "slows-by: 3")

	c.Within(w.Boost.Place, "daemon-save", w.Boost.DaemonSave, -4, 4)
	c.Within(w.Miasma.Place, "leadership", w.Miasma.Leadership, -8, 8)
	c.Within(w.Quakes.Place, "slows-by", w.Quakes.SlowsBy, 0, 36)
	c.Within(w.Quakes.Place, "down-to", w.Quakes.DownTo, 0, 36)
	if w.Surge.HarnessOn != 0 {
		c.Within(w.Surge.Place, "harness-on", w.Surge.HarnessOn, 2, 6)
	}
	c.Within(w.Place, "lasts", w.Lasts, 0, LastTurn)
	c.Within(w.Place, "roll-again", w.Again, 0, mostAgain)
	c.shared(w)
	c.onD6(w.Storms.Place, "hits-on", &w.Storms.HitsOn)
	c.onD6(w.Quakes.Place, "dangerous-fails-on", &w.Quakes.DangerousFailsOn)

	written := strings.Join(w.Miasma.Gains, ",")
	w.Miasma.Gains = nil
	for name := range strings.SplitSeq(written, ",") {
		if question := army.Misspelt(name); question != "" {
			c.Add(w.Miasma.Place, "gains", "%q is not a special rule", words.Shorten(name)).Fix("%s", question)
		}
		if rule, _ := army.ReadRule(strings.TrimSpace(name)); rule != "" {
			w.Miasma.Gains = append(w.Miasma.Gains, rule)
		}
	}
}

// block refuses an effect that was written but would do nothing.
func (c *checker) block(w *Weather, place yamlfile.Place, name string, acts bool, affects Affects, example string) {
	if w.Place.Has(name) && !acts {
		c.Add(w.Place, name, "Nothing is set under %q, so it has no effect", name).
			Fix("Add a line such as %q, or remove it", example)
	}
	if affects != nil && len(affects) == 0 {
		c.Add(place, "affects", "The list of who is affected is empty").
			Fix("List who it affects, or leave the line out for everyone")
	}
}

func (c *checker) onD6(place yamlfile.Place, key string, span *table.Span) {
	if *span != (table.Span{}) && !span.Within(1, 6) {
		c.Add(place, key, "A D6 cannot show %s", span).Fix("Use faces from 1 to 6, such as 1-2")
	}
	span.To = min(6, span.To)
}

// Bare gives a table's file without its comments, to carry in a link.
func Bare(file textfile.File) (textfile.File, error) { return format.Bare(file) }
