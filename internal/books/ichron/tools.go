package ichron

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var tools = []rulebook.Tool{
	{
		Name: "template", Title: "Start a weather table", Help: "Gives a weather table as a file, to edit into next week's.",
		Fields: []form.Field{tableField}, Run: onTable(template),
	},
	{
		Name: "check", Title: "Check and preview a table", Help: "Refuses gaps and overlaps by line, and shows what each weather does to the odds.",
		Fields: []form.Field{tableField}, Run: onTable(preview),
	},
	{
		Name: "handout", Title: "Hand out a table", Help: "Makes one page to print, text for a blog, and a link that starts a game with the table.",
		Fields: rulebook.Printing(tableField, codeField.Or("")), Run: onTable(handout),
	},
	{
		Name: "forecast", Title: "Forecast from a shared code", Help: "Lists the weather that every game with this code will get, turn by turn.",
		Fields: []form.Field{codeField, tableField, form.Number("turns", "Game turns", 1, mostTurns).Or(7)}, Run: onTable(forecast),
	},
}

// job is a tool's input, with its table read and checked.
type job struct {
	weather.Table
	args    form.Values
	rulings rulebook.Rulings
}

func onTable(run func(context.Context, job) (rulebook.Output, error)) func(context.Context, form.Values, rulebook.Rulings) (rulebook.Output, error) {
	return func(ctx context.Context, args form.Values, rulings rulebook.Rulings) (rulebook.Output, error) {
		read, err := weather.Read(args.File("table"))
		if err != nil {
			return rulebook.Output{}, err
		}
		return run(ctx, job{read, args, rulings})
	}
}

func (j job) board(groups ...board.Group) board.Board {
	return board.Board{Headline: j.Name, Tabs: []board.Tab{{ID: "table", Title: "Table", Groups: groups}}}
}

func (j job) fileName(extension string) string {
	return cmp.Or(words.Slug(j.Name), "weather") + extension
}

func template(_ context.Context, j job) (rulebook.Output, error) {
	return rulebook.Output{
		Board: j.board(board.Group{Note: "Save the file, edit it, and then check it.", Cards: weatherCards(j.Table)}),
		File:  &textfile.File{Name: j.fileName(".yaml"), Data: j.args.File("table").Data},
	}, nil
}

func handout(_ context.Context, j job) (rulebook.Output, error) {
	code := j.args.Text("code")
	opening, dice := "Roll", j.Dice.String()
	if j.Dice.Count == 1 {
		dice = "a " + dice
	}
	if code != "" {
		opening = fmt.Sprintf("For the same weather on every table, set up your game in perils with the shared code “%s”. Otherwise, roll", code)
	}
	note := strings.TrimSpace(fmt.Sprintf("%s %s %s at the start of each game turn. The result holds for both players until that game turn ends.", j.Text, opening, dice))
	cards := weatherCards(j.Table)
	post := []string{j.Name, note}
	for i, row := range j.Rows {
		cards[i].Text = append(cards[i].Text, climate{row, j.rulings}.readings()...)
		heading := strings.TrimSpace(fmt.Sprintf("%s: %s\n%s", row.Roll, row.Name, row.Text))
		post = append(post, heading+"\n"+strings.Join(cards[i].Text, "\n"))
	}
	return rulebook.Output{
		Board:    j.board(board.Group{Note: note, Cards: cards}),
		File:     &textfile.File{Name: j.fileName(".txt"), Data: []byte(strings.Join(post, "\n\n") + "\n")},
		Printout: rulebook.Printed(j.args, board.Printout{Layout: board.Sheet, Title: j.Name, Note: note, Cards: cards}),
		Invite:   j.invite(),
	}, nil
}

// readings say on a handout what the rulings make of the weather, for tables that play from paper.
func (c climate) readings() (lines []string) {
	add := func(applies bool, line string) {
		if applies {
			lines = append(lines, line)
		}
	}
	flyer := specimen(army.Flyer, 0, c)
	add(c.Boost.Acts() && boostLasts.In(c.rulings) == untilOwnTurn, "The Daemons keep that save until their owner's turn starts in the next game turn.")
	add(c.Storms.Acts() && stormSaves.In(c.rulings) == "yes", "Armour and invulnerable saves are allowed against the storm.")
	add(c.Storms.Acts() && stormSaves.In(c.rulings) == "no", "Only a Jink saves against the storm.")
	add(flyer.quakesTurnOnRuling() && flyer.quakes(false).Acts(), "Zooming Flyers are affected too.")
	add(flyer.quakesTurnOnRuling() && !flyer.quakes(false).Acts(), "Zooming Flyers are not affected.")
	return lines
}

// invite names a built-in table in place of carrying it, which keeps the link short enough for a QR code.
func (j job) invite() *form.Input {
	file, values := j.args.File("table"), map[string]string{}
	if j.args.Has("code") {
		values["code"] = j.args.Text("code")
	}
	for _, example := range tableField.Options {
		if bytes.Equal(example.Example, file.Data) {
			values["table"] = example.ID
			return &form.Input{Values: values}
		}
	}
	return &form.Input{Values: values, Files: map[string]textfile.File{"table": file}}
}

func forecast(_ context.Context, j job) (rulebook.Output, error) {
	turns := board.Group{Note: fmt.Sprintf("From the shared code %q.", j.args.Text("code"))}
	for turn := 1; turn <= j.args.Int("turns"); turn++ {
		_, result := j.Shared(j.args.Text("code"), turn)
		turns.Stats = append(turns.Stats, board.Stat{Label: "Turn " + strconv.Itoa(turn), Value: j.On(result).Name, Note: fmt.Sprintf("%d on %s", result, j.Dice)})
	}
	return rulebook.Output{Board: j.board(turns)}, nil
}
