package ichron

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// previewer reads figures off the rules that referee.
// It keeps the first error, so that a preview can be written straight through.
type previewer struct {
	ctx context.Context
	err error
}

func (g *previewer) means(process odds.Process[struct{}]) []float64 {
	means := make([]float64, len(process.Measures))
	if g.err != nil {
		return means
	}
	var results []odds.Result
	results, g.err = process.Solve(g.ctx, struct{}{}, odds.Aim{})
	for i, result := range results {
		means[i], _ = result.Dist.Mean().Float64()
	}
	return means
}

func (g *previewer) cast(sky climate, dice, charge int, habit rerollHabit) (manifests, perils string) {
	a := attempt{currents: currentsUnder(sky.Surge), gifts: sky.gifts(), side: table.A, dice: dice, charge: charge}
	means := g.means(castProcess(a, habit))
	return words.Percent(means[manifested]), words.Percent(means[imperilled])
}

// chance is how often some dice add up to a result in the span.
func (g *previewer) chance(dice battle.Amount, span table.Span) float64 {
	return g.rolled(weather.Dice{Amount: dice}, 0, span)
}

// rolled is how often a table's first roll in a game turn is in the span.
func (g *previewer) rolled(dice weather.Dice, turn int, span table.Span) float64 {
	return g.means(odds.Once(table.A, []odds.Measure{{}}, func(t table.Table) odds.Tally {
		return odds.Tally{odds.OneIf(span.Has(dice.Throw(t, table.Roll{}, turn)))}
	}))[0]
}

// diceCards gives the odds of a Psychic test for each number of dice, before any re-roll.
func diceCards(sky climate) []board.Card {
	g := previewer{ctx: context.Background()}
	cards := []board.Card{{ID: "perils-odds", Title: "Perils"}}
	for charge := 1; charge <= 3; charge++ {
		cards = append(cards, board.Card{
			ID: fmt.Sprintf("charge-%d-odds", charge), Title: fmt.Sprintf("Passing at Warp Charge %d", charge),
		})
		for dice := charge; dice <= 7; dice++ {
			label := words.Plural(dice, "die", "dice")
			manifests, perils := g.cast(sky, dice, charge, neverReroll)
			cards[charge].Stats = append(cards[charge].Stats, board.Stat{Label: label, Value: manifests})
			if charge == 2 {
				cards[0].Stats = append(cards[0].Stats, board.Stat{Label: label, Value: perils})
			}
		}
	}
	for i := range cards {
		if currentsUnder(sky.Surge).rerollTest {
			cards[i].Subtitle = "Before the re-roll"
		}
	}
	return cards
}

func preview(ctx context.Context, j job) (rulebook.Output, error) {
	g := &previewer{ctx: ctx}
	var groups []board.Group
	frequencies := g.frequencies(j.Table)
	for i, card := range weatherCards(j.Table) {
		row := j.Rows[i]
		card.Tags, card.Stats = nil, frequencies[i]
		groups = append(groups, board.Group{
			Title: fmt.Sprintf("On %s", row.Roll),
			Cards: append([]board.Card{card}, g.consequences(climate{Weather: row, rulings: j.rulings})...),
		})
	}
	shown := j.board(groups...)
	shown.Alerts = []board.Alert{
		{Text: fmt.Sprintf("The table is sound: each result of %s has exactly one weather.", j.Dice), Tone: board.Good},
	}
	return rulebook.Output{Board: shown}, g.err
}

// frequencies say how often each row is rolled.
func (g *previewer) frequencies(t weather.Table) [][]board.Stat {
	const gameTurns = 6
	each := "Each turn"
	if t.Dice.PlusTurn {
		each = "In turn 1"
	}
	stats, missed := make([][]board.Stat, len(t.Rows)), slices.Repeat([]float64{1}, len(t.Rows))
	for turn := 1; turn <= gameTurns; turn++ {
		once := map[string]float64{}
		for _, row := range t.Rows {
			once[row.ID] = g.rolled(t.Dice, turn, row.Roll)
		}
		for i, row := range t.Rows {
			chance := t.Chance(row, func(w weather.Weather) float64 { return once[w.ID] })
			switch missed[i] *= 1 - chance; turn {
			case 1:
				stats[i] = []board.Stat{percent(each, chance)}
			case gameTurns:
				stats[i] = append(stats[i], percent(fmt.Sprintf("In a game of %d turns", gameTurns), 1-missed[i]))
			}
		}
	}
	return stats
}

var tableFormat = weather.Outline(func(ctx context.Context, file textfile.File) (figures []outline.Figure, err error) {
	read, err := weather.Read(file)
	if err != nil {
		return nil, err
	}
	g := &previewer{ctx: ctx}
	for i, stats := range g.frequencies(read) {
		figures = append(figures, outline.Figure{At: read.Rows[i].Place, Stats: stats})
	}
	return figures, g.err
})

// consequences sets each figure that a weather changes beside what it usually is.
func (g *previewer) consequences(sky climate) []board.Card {
	var cards []board.Card
	for _, figures := range []struct {
		title string
		read  func(climate) []board.Stat
	}{
		{"Wounds that the Daemon save stops", g.daemonSave},
		{"Leadership tests passed by Infantry", g.leadership},
		{"Warp Charge", g.pool},
		{"Perils, before any re-roll", g.casts(neverReroll, true)},
		{"Perils at Warp Charge 2, re-rolling failed tests", g.rerolledPerils},
		{"Manifesting at Warp Charge 2, with any re-roll of a failure", g.casts(rerollFailures, false)},
		{"Deny the Witch, against 1 Warp Charge", g.denials},
		{"Infantry in reserve", g.reserves},
		{"An affected model's chance of a wound from the storm", g.storms},
		{"Mean distances", g.distances},
		{"Infantry in terrain that fail a test", g.terrain},
	} {
		card := board.Card{ID: sky.ID + "-" + words.Slug(figures.title), Title: figures.title}
		usual := figures.read(climate{})
		for i, stat := range figures.read(sky) {
			if stat.Value != usual[i].Value {
				card.Stats = append(card.Stats, weathered(stat.Label, stat.Value, usual[i].Value))
			}
		}
		if card.Stats != nil {
			cards = append(cards, card)
		}
	}
	return cards
}

func percent(label string, chance float64) board.Stat {
	return board.Stat{Label: label, Value: words.Percent(chance)}
}

func (g *previewer) daemonSave(sky climate) []board.Stat {
	failed := g.means(odds.Once(table.A, []odds.Measure{{}}, func(t table.Table) odds.Tally {
		return odds.Tally{unsaved(t, table.A, warpBoost, 1, sky.Boost.Save())}
	}))[0]
	return []board.Stat{percent("Saved", 1-failed)}
}

func (g *previewer) leadership(sky climate) (stats []board.Stat) {
	for printed := 7; printed <= 10; printed++ {
		passes := table.Span{From: 2, To: specimen(army.Infantry, 0, sky).leadership(printed)}
		stats = append(stats, percent("Ld "+strconv.Itoa(printed), g.chance(battle.Amount{Dice: 2, Faces: 6}, passes)))
	}
	return stats
}

func (g *previewer) pool(sky climate) []board.Stat {
	dice := currentsUnder(sky.Surge).pool
	return []board.Stat{{Label: "Mean roll", Value: fmt.Sprintf("%g", dice.Mean())}}
}

func (g *previewer) casts(habit rerollHabit, wantPerils bool) func(climate) []board.Stat {
	return func(sky climate) (stats []board.Stat) {
		for dice := 2; dice <= 7; dice++ {
			value, perils := g.cast(sky, dice, 2, habit)
			if wantPerils {
				value = perils
			}
			stats = append(stats, board.Stat{Label: fmt.Sprintf("%d dice", dice), Value: value})
		}
		return stats
	}
}

// rerolledPerils is shown only where there is a re-roll.
func (g *previewer) rerolledPerils(sky climate) []board.Stat {
	if !currentsUnder(sky.Surge).rerollTest {
		sky = climate{}
	}
	return g.casts(rerollFailures, true)(sky)
}

func (g *previewer) denials(sky climate) (stats []board.Stat) {
	for dice := 1; dice <= 4; dice++ {
		d := denial{side: table.A, pool: dice, harnessed: 1}
		stats = append(stats, percent(words.Plural(dice, "die", "dice"), g.means(sky.denyProcess(d, 0))[0]))
	}
	return stats
}

func (g *previewer) reserves(sky climate) []board.Stat {
	return []board.Stat{percent("Arrive", g.means(specimen(army.Infantry, 0, sky).arrival().process())[0])}
}

func (g *previewer) storms(sky climate) []board.Stat {
	hurt := func(save int, jinking bool) float64 { return g.means(sky.flight(1, save, jinking).process())[0] }
	return []board.Stat{
		percent("No save", hurt(0, false)), percent("Jinking", hurt(0, true)), percent("3+ save", hurt(3, false)),
	}
}

func (g *previewer) distances(sky climate) (stats []board.Stat) {
	for _, kind := range []army.Type{army.Infantry, army.Bike, army.Vehicle} {
		u := specimen(kind, 0, sky)
		for _, move := range u.gaits() {
			if move.id == walk || kind == army.Infantry && move.phase != "" {
				inches := g.means(u.stride(move, footing{}).process())[0]
				stats = append(stats, board.Stat{
					Label: kind.Title() + ": " + move.name, Value: fmt.Sprintf(`%.3g"`, inches),
				})
			}
		}
	}
	return stats
}

func (g *previewer) terrain(sky climate) []board.Stat {
	u := specimen(army.Infantry, 0, sky)
	return []board.Stat{
		percent("Difficult", g.chance(battle.D6, u.footing(gait{}, difficult).failsOn)),
		percent("Dangerous", g.chance(battle.D6, u.footing(gait{}, dangerous).failsOn)),
	}
}
