package game

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Report writes a game as a battle report in Markdown. What was undone is struck out.
func (g *Game) Report(rulebookTitle string) (string, error) {
	log, err := g.Log()
	if err != nil {
		return "", err
	}
	result, err := g.referee.result(g.stateOf(g.Snapshot))
	var report strings.Builder
	fmt.Fprintf(&report, "# %s\n\n%s. Begun on %s.\n",
		words.Markdown(g.Title()), rulebookTitle, g.Setup.Created.Format("2 January 2006"))
	steps := History(log)
	if result.Text != "" {
		fmt.Fprintf(&report, "\n**%s**\n", words.Markdown(result.Text))
		for _, t := range append(result.Tables, luckTable(result.Sides, steps)) {
			writeTable(&report, t)
		}
	}
	for _, step := range steps {
		title := words.Markdown(step.Title)
		switch {
		case step.Undone:
			fmt.Fprintf(&report, "\n~~%s~~\n", title)
			continue
		case step.IsUndo:
			fmt.Fprintf(&report, "\n*%s*\n\n", title)
		default:
			fmt.Fprintf(&report, "\n## %s\n\n", title)
		}
		for _, line := range step.Lines {
			fmt.Fprintf(&report, "- %s\n", words.Markdown(line.String()))
		}
		if step.Flag != "" {
			fmt.Fprintf(&report, "- **%s**\n", words.Markdown(step.Flag))
		}
	}
	return report.String(), err
}

func writeTable(report *strings.Builder, t board.Table) {
	report.WriteString("\n")
	for i, row := range append([][]string{t.Columns}, t.Rows...) {
		for _, cell := range row {
			fmt.Fprintf(report, "| %s ", words.Markdown(cell))
		}
		if report.WriteString("|\n"); i == 0 {
			report.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
}

// luckTable sets each side's dice beside their odds. It leaves out what was undone.
func luckTable(sides []string, steps []Step) board.Table {
	var luck [2]table.Luck
	for _, step := range steps {
		for _, line := range step.Lines {
			if l := line.Luck; l != nil && !step.Undone && !step.IsUndo && (l.Side == table.A || l.Side == table.B) {
				luck[l.Side.Index()].Add(*l)
			}
		}
	}
	rows := [][]string{{"Dice and tests"}, {"Passed"}, {"Due to pass"}, {"Luck"}}
	for _, l := range luck {
		due := fmt.Sprintf("%.1f", float64(l.Due)/1000)
		for i, cell := range []string{strconv.Itoa(l.Tries), strconv.Itoa(l.Passed), due, verdict(l)} {
			rows[i] = append(rows[i], cell)
		}
	}
	return board.Table{Columns: append([]string{"Dice"}, sides...), Rows: rows}
}

// verdict goes by the normal curve, which a game's hundreds of dice follow closely.
func verdict(l table.Luck) string {
	const fewest = 20
	if l.Tries < fewest || l.Variance <= 0 {
		return "too few dice to say"
	}
	deviations := (float64(l.Passed) - float64(l.Due)/1000) / math.Sqrt(float64(l.Variance)/1000)
	worse := min(99, max(1, math.Round(50*(1+math.Erf(deviations/math.Sqrt2)))))
	return fmt.Sprintf("better than in about %.0f games of 100", worse)
}
