package psykers

import (
	"fmt"
	"strconv"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

var spanName = map[codex.Span]string{
	codex.ThisTurn: "this turn", codex.UntilNextTurn: "until its next turn", codex.WholeGame: "for the game",
}

var extentName = map[codex.Extent]string{
	codex.OneModel: "%s", codex.WholeUnit: "the unit of %s", codex.EachModel: "each model in the unit of %s",
	codex.Area: "%s caught in its area",
}

// powerCard shows a power, and how the referee has understood it.
func powerCard(p codex.Power) board.Card {
	card := board.Card{
		ID: p.ID(), Title: p.Name, Subtitle: fmt.Sprintf("Difficulty %d", p.Difficulty), Text: []string{p.Effect},
	}
	card.Tags.If(p.Resolve == codex.Shown && p.Effects == nil, "", "Left to the players")
	for i, e := range p.Does() {
		if i == 0 && p.Resolve != codex.Shown {
			e.Dice = p.Value().Boosted(0)
		}
		deed := words.Capital(deedOf(e))
		if !codex.OnTarget(e) {
			deed += ", for the psyker"
		}
		card.Tags.If(true, "", deed)
	}
	card.Tags.If(p.Target != codex.NoTarget, "", "On "+fmt.Sprintf(extentName[p.Takes], targetName[p.Target]))
	card.Tags.If(p.Range > 0, "", fmt.Sprintf(`Range %d"`, p.Range))
	card.Tags.If(p.GritTest != "", "", fmt.Sprintf("A Grit test %s it", p.GritTest))
	card.Tags.If(p.Lasts != "", "", "Lasts "+spanName[p.Lasts])
	return card
}

// disciplineGroup has a card for each power, and after them one for each passive.
func disciplineGroup(book codex.Codex, d codex.Discipline) board.Group {
	group := board.Group{Title: words.Marked(d.Name, book.Sample), Note: "From " + book.Name + "."}
	for _, power := range d.Powers {
		group.Cards = append(group.Cards, powerCard(power))
	}
	for _, passive := range d.Passives {
		card := board.Card{
			ID: words.Slug(passive.Name), Title: passive.Name, Subtitle: "Passive", Text: []string{passive.Effect},
		}
		card.Tags.If(passive.Sagacity != 0, "", fmt.Sprintf("%+d Sagacity", passive.Sagacity))
		card.Tags.If(passive.Grit != 0, "", fmt.Sprintf("%+d Grit", passive.Grit))
		card.Tags.If(passive.Deny != 0, "", fmt.Sprintf("%+d to Deny", passive.Deny))
		card.Tags.If(card.Tags == nil, "", "Left to the players")
		group.Cards = append(group.Cards, card)
	}
	return group
}

func perilsGroup(p codex.Perils) board.Group {
	group := board.Group{Title: p.Name, Note: "No double brings Perils."}
	var doubles []string
	for _, face := range p.Doubles {
		doubles = append(doubles, strconv.Itoa(face))
	}
	if doubles != nil {
		group.Note = fmt.Sprintf("Roll a %s after a double %s. A vehicle loses hull points in place of wounds.",
			p.Die, words.Or(doubles))
	}
	for _, r := range p.Results {
		group.Cards = append(group.Cards, board.Card{
			ID: "perils-" + r.Roll.String(), Title: r.Roll.String() + ": " + r.Name, Text: r.Describe(),
		})
	}
	if blast := p.Explosion; blast != nil {
		text := fmt.Sprintf("Each model within %s\" loses %s on a %d+.",
			blast.Inches, blast.Wounds.Of("wound"), blast.HurtsOn)
		group.Cards = append(group.Cards, board.Card{
			ID: "explosion", Title: words.Marked("The explosion", blast.Sample), Text: []string{text},
		})
	}
	spawn := board.Card{
		ID: "spawn", Title: words.Marked(p.Spawn.Name, p.Spawn.Sample), Subtitle: wounds(p.Spawn.Wounds, false),
	}
	if p.Spawn.Text != "" {
		spawn.Text = []string{p.Spawn.Text}
	}
	group.Cards = append(group.Cards, spawn)
	return group
}
