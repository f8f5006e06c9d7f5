package bigfaq

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func drawBoard(s *State, rulings game.Rulings) board.Board {
	active, waiting := s.Turn.Side, s.Turn.Side.Other()
	smites := s.countedSmites(rulings)
	return board.Board{
		Headline: s.headline(),
		Sides:    []string{s.Armies[0].Name, s.Armies[1].Name},
		Stats: []board.Stat{
			{Label: "Next Smite", Value: fmt.Sprint(smiteCharge(smites, false)), Note: fmt.Sprintf("%d tried", smites), Tone: board.Warp},
			{Label: "Command Points", Value: fmt.Sprint(s.army(active).CommandPoints), Note: fmt.Sprintf("enemy has %d", s.army(waiting).CommandPoints)},
		},
		Alerts:  s.reserveAlerts(),
		Buttons: s.turnButtons(),
		Tabs: append([]board.Tab{
			{ID: "psykers", Title: "Psykers", Groups: []board.Group{s.psykerGroup(active, rulings), s.psykerGroup(waiting, rulings)}},
		}, s.tableTabs(rulings)...),
	}
}

func (s *State) turnButtons() []board.Button {
	buttons := []board.Button{s.endTurnButton()}
	// Ending the turn to let the enemy start would put this army's first turn in the second round.
	if s.beforeFirstTurn() {
		other := s.First.Other().ID()
		buttons = append(buttons, board.Button{Label: "Other side starts", Action: correctTurnAction.Name, Args: board.Args{"side": other, "first": other}})
	}
	return append(buttons, board.Button{Label: "Correct", Action: correctTurnAction.Name, Form: true, Style: board.Quiet})
}

func (s *State) psykerGroup(side table.Side, rulings game.Rulings) board.Group {
	own := s.army(side)
	group := board.Group{Title: own.Name, Side: side}
	casts, denies := 0, 0
	for _, u := range where(own.Units, (*Unit).isPsyker) {
		group.Cards = append(group.Cards, s.psykerCard(u, rulings))
		if u.canChannel() {
			casts, denies = casts+s.castsLeft(u), denies+s.deniesLeft(u)
		}
	}
	switch {
	case len(own.Units) == 0:
		group.Note = "No list is loaded. Smite does not need one."
		group.Buttons = []board.Button{{Label: "Load a list", Action: loadAction.Name, Args: board.Args{"side": side.ID()}, Form: true}}
	case len(group.Cards) == 0:
		group.Note = "The list shows no psykers."
	case side == s.Turn.Side:
		group.Note = fmt.Sprintf("%s, %s left", words.Count(len(group.Cards), "psyker"), words.Count(casts, "cast"))
	default:
		group.Note = fmt.Sprintf("%s, %s left", words.Count(len(group.Cards), "psyker"), words.Plural(denies, "Deny", "Denies"))
	}
	group.Buttons = append(group.Buttons, board.Button{Label: "Add a psyker", Action: addPsykerAction.Name, Args: board.Args{"side": side.ID()}, Form: true})
	return group
}

func (s *State) psykerCard(u *Unit, rulings game.Rulings) board.Card {
	card, self := unitCard(u), board.Args{"psyker": u.ID}
	card.Spent, card.Text = !u.canChannel(), u.Psyker.Notes
	if u.Psyker.Brotherhood != "" {
		card.Subtitle = "Smite stays at 5: " + u.Psyker.Brotherhood
	}
	correct := card.Buttons
	if u.Side != s.Turn.Side {
		card.Stats = append(card.Stats, outOf("Denies", s.deniesLeft(u), u.Psyker.Denies), u.bonusStat("To Deny", u.denyBonus(), u.Psyker.DenyFrom))
		if slices.Contains(s.deniers(u.Side), u) && len(s.army(s.Turn.Side).Units) == 0 {
			card.Buttons = append([]board.Button{{Label: "Deny the Witch", Action: denyAction.Name, Args: self, Form: true, Style: board.Row}}, correct...)
		}
		return card
	}
	card.Spent = card.Spent || s.castsLeft(u) == 0
	card.Stats = append(card.Stats, outOf("Casts", s.castsLeft(u), u.Psyker.Casts), u.bonusStat("To cast", u.castBonus(), u.Psyker.CastFrom))
	card.Buttons = nil
	for _, power := range s.powers(u, rulings) {
		card.Buttons = append(card.Buttons, s.powerButton(u, power))
	}
	card.Buttons = append(card.Buttons, board.Button{Label: "Add power", Action: addPowerAction.Name, Args: self, Form: true, Style: board.Quiet})
	if len(u.Psyker.Powers) > 0 {
		card.Buttons = append(card.Buttons, board.Button{Label: "Remove", Action: forgetPowerAction.Name, Args: self, Form: true, Style: board.Quiet})
	}
	if !card.Spent {
		card.Buttons = append(card.Buttons, board.Button{Label: "Modifier", Action: castAction.Name, Args: self, Form: true, Style: board.Quiet})
	}
	card.Buttons = append(card.Buttons, correct...)
	return card
}

func (s *State) powerButton(u *Unit, power Power) board.Button {
	button := board.Button{Label: power.Name, Action: castAction.Name, Args: board.Args{"psyker": u.ID, "power": power.ID}, Style: board.Row}
	if power.ID == smiteID {
		button.Label += " · " + u.Psyker.Smite.String()
	}
	if bar := s.barToCasting(u, power); bar != nil {
		button.Barred = bar.Message
		return button
	}
	test := attemptBy(u, power).test()
	button.Detail, button.Chance = fmt.Sprintf("%d+", test.Need), new(test.Chance())
	return button
}

func (s Smite) String() string {
	text := fmt.Sprintf(`%d", %v`, s.Range, s.Damage)
	if s.StrongerAt > 0 {
		text += fmt.Sprintf(" (%v on %d)", s.Stronger, s.StrongerAt)
	}
	if s.AgainstDaemons != (Damage{}) {
		text += fmt.Sprintf(" (%v to Daemons)", s.AgainstDaemons)
	}
	return text
}

func unitCard(u *Unit) board.Card {
	card := board.Card{
		ID: u.ID, Title: u.Name, Spent: !u.alive(),
		Stats:   []board.Stat{outOf("Wounds", u.woundsLeft(), u.Models*u.Wounds)},
		Buttons: []board.Button{{Label: "Correct", Action: correctAction.Name, Args: board.Args{"unit": u.ID}, Form: true, Style: board.Quiet}},
	}
	if u.Wounds == 0 {
		card.Stats[0].Value, card.Stats[0].Note = "?", "not in the list"
	}
	switch {
	case !u.alive():
		card.Tags = []board.Tag{{Text: "Destroyed", Tone: board.Danger}}
	case u.away():
		card.Tags = []board.Tag{{Text: "Not on the table", Tone: board.Warp}}
	case u.isPsyker() && !u.canChannel():
		card.Tags = []board.Tag{{Text: "Psyker slain", Tone: board.Danger}}
	case u.isPsyker() && u.perilsWounds() < beyondPerils:
		card.Tags = []board.Tag{{Text: "Perils could slay", Tone: board.Warning}}
	}
	for _, ability := range u.Ignore {
		card.Tags = append(card.Tags, board.Tag{Text: fmt.Sprintf("%s %d+", ability.Name, ability.Roll)})
	}
	return card
}

func outOf(label string, left, all int) board.Stat {
	return board.Stat{Label: label, Value: fmt.Sprintf("%d/%d", left, all)}
}

func (u *Unit) bonusStat(label string, bonus int, sources []string) board.Stat {
	stat := board.Stat{Label: label, Value: fmt.Sprintf("%+d", bonus)}
	if u.degradingBonus() != 0 {
		sources = append(slices.Clone(sources), "its damage table")
	}
	if len(sources) > 0 {
		stat.Note = "from " + words.And(sources)
	}
	return stat
}
