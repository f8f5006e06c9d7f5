package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws any rulebook's board, prompts and advice as text.

const allTabs = "all"

// speller gives what to type for a button.
type speller func(board.Button) string

// board draws one tab, or allTabs. With no tab named, it draws the first.
func (s *screen) board(b board.Board, tab string, spell speller) {
	s.status(b)
	s.buttons(0, b.Buttons, spell)
	for _, alert := range b.Alerts {
		s.buttons(1, alert.Buttons, spell)
	}
	var others []string
	for i, t := range b.Tabs {
		if tab != allTabs && t.ID != tab && (tab != "" || i > 0) {
			others = append(others, "show "+t.ID)
			continue
		}
		for _, group := range t.Groups {
			s.group(group, spell)
		}
	}
	if len(others) > 0 {
		s.paragraph(faint("Also: ") + typed(strings.Join(others, ", ")))
	}
}

// groupsWithNewCards lists the groups of the first tab that have gained a playing card.
func groupsWithNewCards(before, after board.Board) []board.Group {
	if len(before.Tabs) == 0 || len(after.Tabs) == 0 {
		return nil
	}
	seen := map[string]bool{}
	for _, group := range before.Tabs[0].Groups {
		for _, card := range group.Cards {
			seen[card.ID] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(after.Tabs[0].Groups), func(group board.Group) bool {
		return !slices.ContainsFunc(group.Cards, func(card board.Card) bool { return card.Playing && !seen[card.ID] })
	})
}

// status draws the headline, stats and alerts.
func (s *screen) status(b board.Board) {
	s.line(join("   ", heading(b.Headline), stats(b.Stats)))
	for _, alert := range b.Alerts {
		s.line(paint(tones[alert.Tone], "! "+alert.Text), citation(alert.Clause))
	}
}

func citation(text string) styled { return faint(enclosed("[]", text)) }

func stats(list []board.Stat) styled {
	var parts []styled
	for _, stat := range list {
		value := paint(tones[stat.Tone].Bold(true), stat.Value)
		parts = append(parts, join(" ", plain(stat.Label), value, faint(enclosed("()", stat.Note))))
	}
	return join(" · ", parts...)
}

func (s *screen) group(group board.Group, spell speller) {
	s.blank()
	title := paint(normal.Bold(true).Underline(true), group.Title)
	if top := join("  ", title, plain(group.Note), stats(group.Stats)); top != "" {
		s.line(top)
	}
	// A long note that many cards share is given once.
	const longNote = 120
	shown := map[string]bool{}
	for _, card := range group.Cards {
		title := []styled{paint(tones[card.Tone].Bold(true).Faint(card.Spent), card.Title), stats(card.Stats)}
		for _, tag := range card.Tags {
			title = append(title, paint(tones[tag.Tone], "<"+tag.Text+">"))
		}
		s.indented(1, join("  ", title...))
		for _, text := range append([]string{card.Subtitle}, card.Text...) {
			if name, _, named := strings.Cut(text, ": "); named && len(text) > longNote && shown[text] {
				text = name + ": as above."
			}
			shown[text] = true
			s.each(2, faint, text)
		}
		s.profiles(card)
		// Corrections are left to "help", as they would crowd out the moves.
		isQuiet := func(b board.Button) bool { return b.Style == board.Quiet }
		s.buttons(2, slices.DeleteFunc(slices.Clone(card.Buttons), isQuiet), spell)
	}
	s.buttons(1, group.Buttons, spell)
}

// profiles draws a card's tables, and names its rules by their use.
func (s *screen) profiles(card board.Card) {
	for _, t := range card.Tables {
		var rows grid
		for i, cells := range append([][]string{t.Columns}, t.Rows...) {
			var row []styled
			for _, cell := range cells {
				row = append(row, paint(normal.Faint(i == 0), words.Shorten(cell)))
			}
			rows.add(row...)
		}
		s.columns(2, rows)
	}
	for _, like := range battle.Alike(card.Rules, func(r board.Rule) string { return r.Use }) {
		var names []string
		for _, r := range like {
			names = append(names, r.Name)
		}
		s.each(2, faint, words.Capital(like[0].Use)+": "+strings.Join(names, ", ")+".")
	}
}

func (s *screen) buttons(depth int, buttons []board.Button, spell speller) {
	var rows grid
	for _, button := range buttons {
		row := []styled{plain(button.Label), bold(button.Detail), "", typed(spell(button))}
		if button.Chance != nil {
			row[2] = plain(words.Percent(*button.Chance))
		}
		if button.Barred != "" {
			row = []styled{faint(button.Label), "", "", faint(button.Barred)}
		}
		rows.add(row...)
	}
	s.columns(depth, rows, 2)
}

// spelling is a button as a line to type, with its values bare for as long as they follow the fields' order.
func spelling(button board.Button, fields []string) string {
	line, args := button.Action, maps.Clone(button.Args)
	for _, name := range fields {
		value, given := args[name]
		if !given {
			break
		}
		line += " " + quoted(value)
		delete(args, name)
	}
	for _, name := range slices.Sorted(maps.Keys(args)) {
		line += " " + name + "=" + quoted(args[name])
	}
	if button.Form {
		line += " …"
	}
	return line
}

func (s *screen) step(step game.Step) {
	if step.Undone {
		s.line(faint(step.Title + " (undone)"))
		return
	}
	s.line(bold(step.Title))
	s.lines(step.Lines)
	if step.Flag != "" {
		s.indented(1, danger("! "+step.Flag))
	}
}

func (s *screen) lines(lines []table.Line) {
	for _, line := range lines {
		s.indented(1, plain(line.Text), warp(enclosed("()", line.Aside())), citation(line.Citation()))
	}
}

// offered lists what the offers allow. The first option of each is to decline it.
func offered(view game.View) (options []table.Option) {
	for _, offer := range view.Offers {
		options = append(options, view.Takeable(offer)...)
	}
	return options
}

func (s *screen) prompt(p table.Prompt, sides []string) {
	question := p.Label
	if p.Side != table.Anyone && len(sides) == 2 {
		question = sides[p.Side.Index()] + ": " + question
	}
	switch p.Kind {
	case table.ForRoll:
		question += ", " + p.Dice.Notation
		if p.Dice.Need != "" {
			question += ", needs " + p.Dice.Need
		}
		if p.Dice.Chance != nil {
			question += " (" + words.Percent(*p.Dice.Chance) + ")"
		}
		s.line(join("  ", heading("? "+question), faint("Type "+script.Hint(p)+", or roll.")))
	case table.ForNumber:
		s.line(join("  ", heading("? "+question), faint(fmt.Sprintf("Type %d to %d.", p.Least, p.Most))))
	default:
		s.line(heading("? " + question))
		var rows grid
		for _, option := range p.Options {
			rows.add(typed(option.ID), plain(option.Label))
		}
		s.columns(1, rows)
	}
}

func (s *screen) advice(advice odds.Advice) {
	s.line(warp("Advice: " + advice.Label))
	names := []styled{"", "", ""}
	for _, mean := range advice.Options[0].Means {
		names = append(names, faint(mean.Label))
	}
	rows := grid{names}
	for _, option := range advice.Options {
		row := []styled{"", plain(option.Label), ""}
		if option.Best {
			row[0] = good("best")
		}
		if option.Reach != nil {
			names[2], row[2] = faint("Reaches the aim"), plain(words.Percent(*option.Reach))
		}
		for _, mean := range option.Means {
			if mean.YesNo {
				row = append(row, plain(words.Percent(mean.Mean)))
			} else {
				row = append(row, plain(fmt.Sprintf("%.3f", mean.Mean)))
			}
		}
		rows.add(row...)
	}
	s.columns(1, rows, 2, 3, 4, 5, 6, 7, 8)
}
