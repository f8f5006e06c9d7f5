package psykers

import (
	"context"
	"fmt"

	examples "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var codexTool = rulebook.Tool{
	Name: "check-codex", Title: "Check a codex",
	Help: "Finds a codex's mistakes by line, and shows how each power was understood and how often it manifests.",
}.Asking(func(f *form.Form) rulebook.Job {
	file, sagacity, printout := codexField.Ask(f), sagacityField.Ask(f), rulebook.AskPaper(f, board.Sleeves)
	return func(_ context.Context, _ rulebook.Rulings) (rulebook.Output, error) {
		book, err := codex.Read(file)
		if err != nil {
			return rulebook.Output{}, err
		}
		name := words.Marked(book.Name, book.Sample)
		printout.Title = name
		var groups []board.Group
		for _, d := range book.Disciplines {
			group := disciplineGroup(book, d)
			for _, card := range group.Cards {
				card.Subtitle += " · " + words.Marked(d.Name, book.Sample)
				printout.Cards = append(printout.Cards, card)
			}
			for i, power := range d.Powers {
				roll := new(houseRules).manifestRoll(caster{sagacity: sagacity}, spellOf(power))
				note := fmt.Sprintf("%d+ at Sagacity %d", roll.Need, sagacity)
				group.Cards[i].Stats = []board.Stat{
					{Label: "Manifests", Value: words.Percent(roll.Chance()), Note: note},
				}
			}
			if len(group.Cards) > 3 {
				group.Note = "This is larger than the one to three powers and passives that a discipline usually has."
			}
			groups = append(groups, group)
		}
		return rulebook.Output{Board: sound(name, groups...), Printout: printout}, nil
	}
})

var tableTool = rulebook.Tool{
	Name: "check-table", Title: "Check a Perils table",
	Help: "Finds a table's gaps, overlaps and other mistakes by line, " +
		"and shows its risks beside those of the chapter's table.",
}.Asking(func(f *form.Form) rulebook.Job {
	file, start, printout := perilsField.Ask(f), askCareer(f), rulebook.AskPaper(f, board.Sheet)
	return func(ctx context.Context, set rulebook.Rulings) (rulebook.Output, error) {
		perils, edited, err := risks(ctx, file, start, set)
		if err != nil {
			return rulebook.Output{}, err
		}
		_, standard, err := risks(ctx, textfile.File{Data: examples.Perils}, start, set)
		if err != nil {
			return rulebook.Output{}, err
		}
		summary := board.Group{
			Title: fmt.Sprintf("Over %s, at Grit %d with %s",
				words.Count(start.turns, "turn"), start.caster.grit, wounds(start.caster.wounds, false)),
		}
		for i, result := range edited {
			if result.YesNo {
				summary.Stats = append(summary.Stats, board.Stat{
					Label: result.Label, Value: percent(result), Note: percent(standard[i]) + " on the chapter's table",
				})
			}
		}
		group := perilsGroup(perils)
		printout.Title, printout.Note, printout.Cards = perils.Name, group.Note, group.Cards
		return rulebook.Output{Board: sound(perils.Name, summary, group), Printout: printout}, nil
	}
})

func mean(r odds.Result) float64 {
	nearest, _ := r.Dist.Mean().Float64()
	return nearest
}

func percent(r odds.Result) string { return words.Percent(mean(r)) }

var armyTool = rulebook.Tool{
	Name: "check-army", Title: "Check an army",
	Help: "Checks an army against its codex, and shows its units as a game would have them.",
}.Asking(func(f *form.Form) rulebook.Job {
	listFile, codexFile := form.File(armyField.Name, "Army", sampleArmies...).Taking(form.Army).OrFirst().Ask(f),
		codexField.Ask(f)
	return func(_ context.Context, _ rulebook.Rulings) (rulebook.Output, error) {
		book, err := codex.Read(codexFile)
		if err != nil {
			return rulebook.Output{}, err
		}
		list, err := codex.ReadArmy(listFile, book)
		if err != nil {
			return rulebook.Output{}, err
		}
		invite := &form.Input{Files: map[string]textfile.File{armyField.Name: listFile, codexField.Name: codexFile}}
		return rulebook.Output{Board: armyBoard(list, book), Invite: invite}, nil
	}
})

func armyBoard(list codex.Army, book codex.Codex) board.Board {
	s := newState(nil, table.A)
	s.muster(table.A, list, book)
	var group board.Group
	for _, unit := range s.Units {
		group.Cards = append(group.Cards, s.unitCard(unit))
	}
	return sound(s.title(table.A), group)
}

// sound shows a file in which no mistake was found.
func sound(name string, groups ...board.Group) board.Board {
	return board.Board{
		Headline: name + " has no mistakes", Tabs: []board.Tab{{ID: "file", Title: name, Groups: groups}},
	}
}

var sampleFiles = map[string]textfile.File{
	"codex": {Name: "codex.yaml", Data: examples.Codex},
	"table": {Name: "perils.yaml", Data: examples.Perils},
	"army":  {Name: "army.yaml", Data: examples.Choir},
}

var templateTool = rulebook.Tool{
	Name: "template", Title: "Get a file to start from",
	Help: "Gives the sample codex, the chapter's Perils table or a sample army. Comments in each explain its keys.",
}.Asking(func(f *form.Form) rulebook.Job {
	kind := form.Choice("kind", "File",
		form.Labelled("codex", "A codex"), form.Labelled("table", "A Perils table"),
		form.Labelled("army", "An army")).OrFirst().Ask(f)
	return func(_ context.Context, _ rulebook.Rulings) (rulebook.Output, error) {
		file := sampleFiles[kind]
		return rulebook.Output{
			Board: board.Board{Headline: "Edit " + file.Name + " in any text editor"}, File: &file,
		}, nil
	}
})

var saveArmyTool = rulebook.Tool{
	Name: "save-army", Title: "Save an army",
	Help: "Takes an army that you built in a game out of that game's export, as a file for later games.",
}.Asking(func(f *form.Form) rulebook.Job {
	file := form.File("game", "The exported game").Ask(f)
	side := battle.EitherArmy(battle.SideField.Titled("Army")).Ask(f)
	return func(_ context.Context, _ rulebook.Rulings) (rulebook.Output, error) {
		s, err := rules.Exported(file, bookID, "Psykers")
		if err != nil {
			return rulebook.Output{}, err
		}
		list, book := s.list(side), s.Army(side).Codex
		if err := list.Check(book); err != nil {
			return rulebook.Output{}, fault.Locate(err, file.Name, 0)
		}
		data, err := list.Write()
		return rulebook.Output{
			Board: armyBoard(list, book), File: &textfile.File{Name: words.Slug(list.Name) + ".yaml", Data: data},
		}, err
	}
})
