package ichron

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var tools = []rulebook.Tool{
	rulebook.Tool{
		Name: "template", Title: "Start a weather table",
		Help: "Gives a weather table as a file, to edit into next week's.",
	}.Asking(func(f *form.Form) rulebook.Job { return job{file: tableField.Ask(f)}.run(template) }),
	rulebook.Tool{
		Name: "check", Title: "Check and preview a table",
		Help: "Refuses gaps and overlaps by line, and shows what each weather does to the odds.",
	}.Asking(func(f *form.Form) rulebook.Job { return job{file: tableField.Ask(f)}.run(preview) }),
	rulebook.Tool{
		Name: "handout", Title: "Hand out a table",
		Help: "Makes one page to print, text for a blog, and a link and QR code that start a game with the table.",
	}.Asking(func(f *form.Form) rulebook.Job {
		return job{
			file: tableField.Ask(f), code: codeField.OrNone().Ask(f), paper: rulebook.AskPaper(f, board.Sheet),
		}.run(handout)
	}),
	rulebook.Tool{
		Name: "forecast", Title: "Forecast from a shared code",
		Help: "Lists the weather that every game with this code will get, turn by turn.",
	}.Asking(func(f *form.Form) rulebook.Job {
		j := job{code: codeField.Ask(f), file: tableField.Ask(f)}
		j.turns = form.Number("turns", "Game turns", 1, mostTurns).Or(7).Ask(f)
		return j.run(forecast)
	}),
}

// job is a tool's input. Its Table and rulings are filled in as it runs.
type job struct {
	weather.Table
	rulings rulebook.Rulings
	file    textfile.File
	code    string
	turns   int
	paper   *board.Printout
}

func (j job) run(tool func(context.Context, job) (rulebook.Output, error)) rulebook.Job {
	return func(ctx context.Context, rulings rulebook.Rulings) (_ rulebook.Output, err error) {
		if j.Table, err = weather.Read(j.file); err != nil {
			return rulebook.Output{}, err
		}
		if err := j.Takes(j.code); err != nil {
			return rulebook.Output{}, err
		}
		j.rulings = rulings
		return tool(ctx, j)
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
		File:  &textfile.File{Name: j.fileName(".yaml"), Data: j.file.Data},
	}, nil
}

func handout(_ context.Context, j job) (rulebook.Output, error) {
	opening, dice, builtIn := "Roll", j.Dice.String(), j.builtIn()
	if j.Dice.Dice == 1 || j.Dice.Tens {
		dice = "a " + dice
	}
	if with := ""; j.code != "" {
		// The code alone would give the usual table's weather.
		if builtIn != tableField.Options[0].ID {
			j.code, with = j.Sealed(j.code), "this table's file or link, and "
		}
		opening = fmt.Sprintf("For the same weather on every table, "+
			"set up your game in perils with %sthe shared code “%s”. Otherwise, roll", with, j.code)
	}
	unless := ""
	if slices.ContainsFunc(j.Rows, func(w weather.Weather) bool { return w.Lasts > 1 }) {
		unless = ", unless it lasts longer"
	}
	note := strings.TrimSpace(fmt.Sprintf("%s %s %s at the start of each game turn. "+
		"The result holds for both players until that game turn ends%s.", j.Text, opening, dice, unless))
	cards := weatherCards(j.Table)
	post := []string{j.Name, note}
	for i, row := range j.Rows {
		cards[i].Text = append(cards[i].Text, climate{Weather: row, rulings: j.rulings}.readings()...)
		heading := strings.TrimSpace(fmt.Sprintf("%s: %s\n%s", row.Roll, row.Name, row.Text))
		post = append(post, heading+"\n"+strings.Join(cards[i].Text, "\n"))
	}
	j.paper.Title, j.paper.Note, j.paper.Cards = j.Name, note, cards
	invite, err := j.invite(builtIn)
	return rulebook.Output{
		Board:    j.board(board.Group{Note: note, Cards: cards}),
		File:     &textfile.File{Name: j.fileName(".txt"), Data: []byte(strings.Join(post, "\n\n") + "\n")},
		Printout: j.paper,
		Invite:   invite,
	}, err
}

// readings say on a handout what the rulings make of the weather, for tables that play from paper.
func (c climate) readings() (lines []string) {
	add := func(applies bool, line string) {
		if applies {
			lines = append(lines, line)
		}
	}
	flyer := specimen(army.Flyer, 0, c)
	add(c.Boost.Acts() && boostLasts.In(c.rulings) == untilOwnTurn,
		"The Daemons keep that save until their owner's turn starts in the next game turn.")
	add(c.Storms.Acts() && stormSaves.In(c.rulings) == "yes",
		"Armour and invulnerable saves are allowed against the storm.")
	add(c.Storms.Acts() && stormSaves.In(c.rulings) == "no", "Only a Jink saves against the storm.")
	add(flyer.quakesTurnOnRuling() && flyer.quakes(false).Acts(), "Zooming Flyers are affected too.")
	add(flyer.quakesTurnOnRuling() && !flyer.quakes(false).Acts(), "Zooming Flyers are not affected.")
	return lines
}

// builtIn is the id of the table, if it is one that perils comes with.
func (j job) builtIn() string {
	return battle.First(tableField.Options, func(o form.Option) bool { return bytes.Equal(o.Example, j.file.Data) }).ID
}

// invite names a built-in table, and carries any other as briefly as it can, to keep the link's QR code coarse.
func (j job) invite(builtIn string) (*form.Input, error) {
	var given []form.Value
	if j.code != "" {
		given = append(given, codeField.Is(j.code))
	}
	if builtIn != "" {
		return new(form.Given(append(given, tableField.Sample(builtIn))...)), nil
	}
	input := form.Given(given...)
	bare, err := weather.Bare(j.file)
	input.Files = map[string]textfile.File{tableField.Name: bare}
	return &input, err
}

func forecast(_ context.Context, j job) (rulebook.Output, error) {
	turns := board.Group{Note: fmt.Sprintf("From the shared code %q.", j.code)}
	game := State{Table: j.Table, Code: j.code}
	for turn := 1; turn <= j.turns; turn++ {
		result := j.Shared(j.code, turn, 0)
		game.Weather = append(game.Weather, idOf(game.sharedWeather(turn)))
		turns.Stats = append(turns.Stats, board.Stat{
			Label: "Turn " + strconv.Itoa(turn), Value: game.weatherIn(turn).Name,
			Note: fmt.Sprintf("%d on %s", result, j.Dice),
		})
	}
	return rulebook.Output{Board: j.board(turns)}, nil
}
