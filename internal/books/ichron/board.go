package ichron

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func drawBoard(s *State) board.Board {
	b := board.Board{
		Headline: s.headline(), Sides: s.Names(),
		Stats: s.stats(), Alerts: s.alerts(), Buttons: s.turnButtons(), Status: s.status(),
		Tabs: []board.Tab{s.armyTab(table.A), s.armyTab(table.B), s.weatherTab(),
			s.RemindersTab(phases, s.Reminders())},
	}
	if s.Round > 0 {
		b.Tabs = slices.Insert(b.Tabs, 0, s.nowTab())
	}
	return b
}

func (s *State) status() *board.Status {
	if s.Round == 0 {
		return s.Status("Before the battle", nil, nil)
	}
	next, _ := s.nextPhase()
	status := s.Status(fmt.Sprintf("Turn %d", s.Round), phases, func(phase battle.Phase) *board.Button {
		if phase != next {
			return nil
		}
		return new(nextAction.Button(phase.Title() + " phase"))
	})
	status.Stats = []board.Stat{{Value: s.sky().Name, Tone: board.Warp}}
	for i, side := range table.Sides {
		if s.Phase == battle.Psychic {
			status.Own[i] = s.Pools(side, "Dice", (*Army).dice)
		}
	}
	return status
}

func (s *State) stats() []board.Stat {
	if s.Round == 0 {
		return []board.Stat{{Label: "Weather table", Value: s.Table.Name}}
	}
	stats := []board.Stat{
		{Label: "Weather", Value: s.sky().Name, Note: fmt.Sprintf("for game turn %d", s.Round), Tone: board.Warp},
	}
	if s.Phase == battle.Psychic {
		stats = slices.Concat(stats,
			s.Pools(s.Active, "Dice to cast", (*Army).dice), s.Pools(s.Active.Other(), "Dice to Deny", (*Army).dice))
	}
	return stats
}

func (s *State) alerts() []board.Alert {
	var alerts []board.Alert
	unknown := board.Alert{Text: "The army files leave some things unsaid.", Tone: board.Warning}
	var noted []string
	for _, u := range s.Where((*Unit).Alive) {
		ask := func(question string, a action) {
			unknown.Buttons = append(unknown.Buttons, a.FormButton(fmt.Sprintf(question, u.Name), u.self()).For(u.Side))
		}
		if u.Type == "" {
			ask("What type is %s?", typeAction)
		}
		if u.AskMastery && u.Mastery == 0 {
			ask("What Mastery Level has %s?", masteryAction)
		}
		if u.Notes != nil {
			noted = append(noted, u.Name)
		}
	}
	if unknown.Buttons != nil {
		alerts = append(alerts, unknown)
	}
	if noted != nil && s.Round == 0 {
		alerts = append(alerts, board.Alert{
			Text: "Read the notes on " + words.And(noted) + ", and correct what is wrong.", Tone: board.Warning,
		})
	}
	for _, side := range s.Sides() {
		if boost, since := s.boost(side); boost.Acts() && s.hasDaemons(side) {
			alerts = append(alerts, board.Alert{Text: s.boostNews(side, since), Tone: board.Warp, Clause: warpBoost})
		}
	}
	return alerts
}

func (s *State) turnButtons() []board.Button {
	ending := s.NameOf(s.Active.Other()) + " to play"
	if s.Round == 0 || s.Active != s.First {
		if ending = fmt.Sprintf("Roll turn %d's weather", s.Round+1); s.Code != "" {
			ending = fmt.Sprintf("Reveal turn %d's weather", s.Round+1)
		}
	}
	phase, more := s.nextPhase()
	if !more {
		return []board.Button{s.NextStep(nextAction.Button(ending), false)}
	}
	return []board.Button{
		s.NextStep(nextAction.Button(phase.Title()+" phase"), s.takeCaster()),
		endTurnAction.Button("End the turn").For(s.Active),
	}
}

// nowTab holds what this phase needs: the units that the weather touches, the psykers, or those that attack.
func (s *State) nowTab() board.Tab {
	groups := s.unitGroups
	if s.Phase == battle.Psychic {
		groups = s.psykerGroups
	} else if s.Phase != battle.Movement {
		groups = s.battleGroups
	}
	sky := board.Group{Title: s.sky().Name, Note: strings.Join(effectTexts(s.sky()), " ")}
	return board.Tab{ID: "now", Title: "Now", Groups: append(groups(), sky)}
}

func (s *State) psykerGroups() []board.Group {
	enemy := words.Plural(s.Army(s.Active.Other()).Pool, "die", "dice")
	casters := board.Group{
		Side: s.Active, Note: fmt.Sprintf("%d to cast, and %s to Deny", s.Army(s.Active).Pool, enemy),
	}
	if s.Allies != nil {
		casters.Note, casters.Stats = "", s.stats()[1:]
	}
	for _, u := range s.psykers(s.Active) {
		casters.Cards = append(casters.Cards, s.psykerCard(s.standing(u)))
	}
	return []board.Group{
		casters, {Title: "Odds by dice thrown", Folded: true, Cards: diceCards(s.climate())},
	}
}

func (s *State) unitGroups() (groups []board.Group) {
	for _, side := range s.Sides() {
		affected := board.Group{Title: "Affected", Side: side}
		if side != s.Active {
			affected.Title, affected.Folded = "Affected enemies", true
		}
		spared := board.Group{Title: "Not affected", Side: side, Folded: true}
		for _, unit := range s.fielded(side) {
			if u := s.standing(unit); u.effects() != nil || len(u.Lasting) > 0 ||
				side == s.Active && s.Phase == battle.Movement && u.concerned() {
				affected.Cards = append(affected.Cards, s.unitCard(u))
			} else if side == s.Active && u.Type != "" {
				spared.Cards = append(spared.Cards, s.unitCard(u))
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

func (s *State) armyTab(side table.Side) board.Tab {
	id := side.ID()
	standing, fallen := board.Group{Title: s.NameOf(side), Side: side},
		board.Group{Title: "Destroyed", Side: side, Folded: true}
	for _, u := range s.Of(side) {
		if card := s.fullCard(s.standing(u)); u.Alive() {
			standing.Cards = append(standing.Cards, card)
		} else {
			fallen.Cards = append(fallen.Cards, card)
		}
	}
	if standing.Cards == nil {
		standing.Note = "No units. Add those that the weather could touch."
	}
	standing.Buttons = []board.Button{addUnitAction.FormButton("Add a unit", battle.SideField.Is(id))}
	tab := board.Tab{ID: id, Title: s.NameOf(side), Groups: []board.Group{standing}, Pair: true}
	if fallen.Cards != nil {
		tab.Groups = append(tab.Groups, fallen)
	}
	return tab
}

func (s *State) weatherTab() board.Tab {
	history := board.Group{Buttons: []board.Button{correctTurnAction.QuietButton("Correct the turn")}}
	for turn := 1; turn <= s.Round; turn++ {
		history.Stats = append(history.Stats, board.Stat{
			Label: fmt.Sprintf("Turn %d", turn), Value: s.weatherIn(turn).Name,
		})
	}
	if s.Code != "" {
		history.Note = fmt.Sprintf("The weather comes from the shared code %q.", s.Code)
	}
	rows := board.Group{Title: s.Table.Name, Note: s.Table.Text, Cards: weatherCards(s.Table)}
	for i := range rows.Cards {
		if card := &rows.Cards[i]; s.Table.Rows[i].ID == s.sky().ID {
			card.Tone, card.Tags = board.Warp, append(card.Tags, board.Tag{Text: "Now", Tone: board.Warp})
		}
	}
	return board.Tab{ID: "weather", Title: "Weather", Groups: []board.Group{history, rows}}
}

func effectTexts(w weather.Weather) []string {
	var texts []string
	for _, effect := range w.Parts() {
		texts = append(texts, effect.Text)
	}
	switch {
	case texts != nil:
		return texts
	case w.Text != "":
		return []string{"No number changes. Any rule in its text is for the players."}
	}
	return []string{"No effect."}
}

// weatherCards gives a card for each row, tagged with its roll.
func weatherCards(t weather.Table) []board.Card {
	cards := make([]board.Card, len(t.Rows))
	for i, row := range t.Rows {
		cards[i] = board.Card{
			ID: row.ID, Title: row.Name, Subtitle: row.Text, Tags: []board.Tag{{Text: row.Roll.String()}},
			Text: effectTexts(row),
		}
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
