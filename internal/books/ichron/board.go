package ichron

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// view draws a state.
type view struct {
	*State
	rulings game.Rulings
}

func drawBoard(s *State, rulings game.Rulings) board.Board {
	v := view{s, rulings}
	b := board.Board{
		Headline: s.headline(), Sides: []string{s.Players[0].Name, s.Players[1].Name},
		Stats: v.stats(), Alerts: v.alerts(), Buttons: v.turnButtons(),
		Tabs: []board.Tab{v.armyTab(table.A), v.armyTab(table.B), v.weatherTab()},
	}
	if s.turn() > 0 {
		b.Tabs = slices.Insert(b.Tabs, 0, v.nowTab())
	}
	return b
}

func (v view) stats() []board.Stat {
	if v.turn() == 0 {
		return []board.Stat{{Label: "Weather table", Value: v.Table.Name}}
	}
	stats := []board.Stat{{Label: "Weather", Value: v.sky().Name, Note: fmt.Sprintf("for game turn %d", v.turn()), Tone: board.Warp}}
	if v.Phase == Psychic {
		stats = append(stats,
			board.Stat{Label: "Dice to cast", Value: strconv.Itoa(v.player(v.Active).Pool)},
			board.Stat{Label: "Dice to Deny", Value: strconv.Itoa(v.player(v.Active.Other()).Pool)})
	}
	return stats
}

func (v view) alerts() []board.Alert {
	var alerts []board.Alert
	unknown := board.Alert{Text: "The army files leave some things unsaid.", Tone: board.Warning}
	var noted []string
	for _, u := range v.where((*Unit).alive) {
		ask := func(question, action string) {
			unknown.Buttons = append(unknown.Buttons, board.Button{Label: fmt.Sprintf(question, u.Name), Action: action, Args: board.Args{"unit": u.ID}, Form: true})
		}
		if u.Type == "" {
			ask("What type is %s?", "type")
		}
		if u.AskMastery && u.Mastery == 0 {
			ask("What Mastery Level has %s?", "mastery")
		}
		if u.Notes != nil {
			noted = append(noted, u.Name)
		}
	}
	if unknown.Buttons != nil {
		alerts = append(alerts, unknown)
	}
	if noted != nil && v.turn() == 0 {
		alerts = append(alerts, board.Alert{Text: "Read the notes on " + words.And(noted) + ", and correct what is wrong.", Tone: board.Warning})
	}
	for _, side := range v.sides() {
		if boost, since := v.boost(side, v.rulings); boost.Acts() && v.hasDaemons(side) {
			alerts = append(alerts, board.Alert{Text: v.boostNews(side, since, v.rulings), Tone: board.Warp, Clause: warpBoost})
		}
	}
	return alerts
}

func (v view) turnButtons() []board.Button {
	ending := v.player(v.Active.Other()).Name + " to play"
	if v.turn() == 0 || v.Active != v.First {
		if ending = fmt.Sprintf("Roll turn %d's weather", v.turn()+1); v.Code != "" {
			ending = fmt.Sprintf("Reveal turn %d's weather", v.turn()+1)
		}
	}
	phase, more := v.nextPhase()
	if !more {
		return []board.Button{{Label: ending, Action: "next", Style: board.Primary}}
	}
	return []board.Button{{Label: string(phase) + " phase", Action: "next", Style: board.Primary}, {Label: "End the turn", Action: "end-turn"}}
}

// nowTab holds what this phase needs: the psykers, or the units that the weather touches.
func (v view) nowTab() board.Tab {
	groups := v.unitGroups
	if v.Phase == Psychic {
		groups = v.psykerGroups
	}
	sky := board.Group{Title: v.sky().Name, Note: strings.Join(effectTexts(v.sky()), " ")}
	return board.Tab{ID: "now", Title: "Now", Groups: append(groups(), sky)}
}

func (v view) psykerGroups() []board.Group {
	casters := board.Group{Side: v.Active}
	for _, u := range v.psykers(v.Active) {
		casters.Cards = append(casters.Cards, v.psykerCard(v.standing(u, v.rulings)))
	}
	return []board.Group{casters, {Title: "Odds by dice thrown", Folded: true, Cards: diceCards(currentsUnder(v.sky().Surge))}}
}

func (v view) unitGroups() (groups []board.Group) {
	for _, side := range v.sides() {
		affected := board.Group{Title: "Affected", Side: side}
		if side != v.Active {
			affected.Title, affected.Folded = "Affected enemies", true
		}
		spared := board.Group{Title: "Not affected", Side: side, Folded: true}
		for _, unit := range v.fielded(side) {
			if u := v.standing(unit, v.rulings); u.effects() != nil || side == v.Active && v.Phase == Movement && u.concerned() {
				affected.Cards = append(affected.Cards, v.unitCard(u))
			} else if side == v.Active && u.Type != "" {
				spared.Cards = append(spared.Cards, v.unitCard(u))
			}
		}
		if affected.Cards == nil {
			spared.Folded = false
		}
		for _, group := range []board.Group{affected, spared} {
			if group.Cards != nil {
				groups = append(groups, group)
			}
		}
	}
	return groups
}

func (v view) armyTab(side table.Side) board.Tab {
	id := side.ID()
	standing, fallen := board.Group{Side: side}, board.Group{Title: "Destroyed", Side: side, Folded: true}
	for _, u := range v.where(func(u *Unit) bool { return u.Side == side }) {
		if card := v.fullCard(v.standing(u, v.rulings)); u.alive() {
			standing.Cards = append(standing.Cards, card)
		} else {
			fallen.Cards = append(fallen.Cards, card)
		}
	}
	if standing.Cards == nil {
		standing.Note = "No units. Add those that the weather could touch."
	}
	standing.Buttons = []board.Button{{Label: "Add a unit", Action: "add-unit", Args: board.Args{"side": id}, Form: true}}
	tab := board.Tab{ID: id, Title: v.player(side).Name, Groups: []board.Group{standing}}
	if fallen.Cards != nil {
		tab.Groups = append(tab.Groups, fallen)
	}
	return tab
}

func (v view) weatherTab() board.Tab {
	history := board.Group{Buttons: []board.Button{{Label: "Correct the turn", Action: "correct-turn", Form: true, Style: board.Quiet}}}
	for turn := 1; turn <= v.turn(); turn++ {
		history.Stats = append(history.Stats, board.Stat{Label: fmt.Sprintf("Turn %d", turn), Value: v.weatherIn(turn).Name})
	}
	if v.Code != "" {
		history.Note = fmt.Sprintf("The weather comes from the shared code %q.", v.Code)
	}
	rows := board.Group{Title: v.Table.Name, Note: v.Table.Text, Cards: weatherCards(v.Table)}
	for i := range rows.Cards {
		if card := &rows.Cards[i]; v.Table.Rows[i].ID == v.sky().ID {
			card.Tone, card.Tags = board.Warp, append(card.Tags, board.Tag{Text: "Now", Tone: board.Warp})
		}
	}
	return board.Tab{ID: "weather", Title: "Weather", Groups: []board.Group{history, rows}}
}

func effectTexts(w weather.Weather) []string {
	var texts []string
	for _, effect := range w.Effects() {
		texts = append(texts, effect.Text)
	}
	if texts == nil {
		return []string{"No effect."}
	}
	return texts
}

// weatherCards gives a card for each row, tagged with its roll.
func weatherCards(t weather.Table) []board.Card {
	cards := make([]board.Card, len(t.Rows))
	for i, row := range t.Rows {
		cards[i] = board.Card{ID: row.ID, Title: row.Name, Subtitle: row.Text, Tags: []board.Tag{{Text: row.Roll.String()}}, Text: effectTexts(row)}
	}
	return cards
}

func tagTexts(tags []board.Tag) string {
	texts := make([]string, len(tags))
	for i, tag := range tags {
		texts[i] = tag.Text
	}
	return words.And(texts)
}
