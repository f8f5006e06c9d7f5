package bigfaq

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func drawBoard(s *State) board.Board {
	active, waiting := s.Active, s.Active.Other()
	smites := s.countedSmites()
	return board.Board{
		Headline: s.headline(),
		Sides:    s.Names(),
		Stats: []board.Stat{
			{
				Label: "Next Smite", Value: fmt.Sprint(smiteCharge(smites, false)),
				Note: fmt.Sprintf("%d tried", smites), Tone: board.Warp,
			},
			{
				Label: "Command Points", Value: fmt.Sprint(s.Army(active).CommandPoints),
				Note: fmt.Sprintf("enemy has %d", s.Army(waiting).CommandPoints),
			},
		},
		Alerts:  s.reserveAlerts(),
		Buttons: s.turnButtons(),
		Tabs: append([]board.Tab{
			{ID: "psykers", Title: "Psykers", Groups: []board.Group{s.psykerGroup(active), s.psykerGroup(waiting)}},
		}, s.tableTabs()...),
	}
}

func (s *State) turnButtons() []board.Button {
	buttons := []board.Button{s.endTurnButton()}
	// Ending the turn to let the enemy start would put this army's first turn in the second round.
	if s.beforeFirstTurn() {
		other := s.First.Other().ID()
		buttons = append(buttons,
			correctTurnAction.Button("Other side starts", battle.SideField.Is(other), battle.FirstField.Is(other)))
	}
	return append(buttons, correctTurnAction.QuietButton("Correct"))
}

func (s *State) psykerGroup(side table.Side) board.Group {
	group, own := board.Group{Title: s.NameOf(side), Side: side}, battle.SideField.Is(side.ID())
	casts, denies := 0, 0
	for _, u := range s.Of(side, (*Unit).isPsyker) {
		group.Cards = append(group.Cards, s.psykerCard(u))
		if u.canChannel() {
			casts, denies = casts+s.castsLeft(u), denies+s.deniesLeft(u)
		}
	}
	switch {
	case len(s.Of(side)) == 0:
		group.Note = "No list is loaded. Smite does not need one."
		group.Buttons = []board.Button{loadAction.FormButton("Load a list", own)}
	case len(group.Cards) == 0:
		group.Note = "The list shows no psykers."
	case side == s.Active:
		group.Note = fmt.Sprintf("%s, %s left", words.Count(len(group.Cards), "psyker"), words.Count(casts, "cast"))
	default:
		group.Note = fmt.Sprintf("%s, %s left", words.Count(len(group.Cards), "psyker"),
			words.Plural(denies, "Deny", "Denies"))
	}
	group.Buttons = append(group.Buttons, addPsykerAction.FormButton("Add a psyker", own))
	return group
}

func (s *State) psykerCard(u *Unit) board.Card {
	card, self := unitCard(u), psykerField.Is(u.ID)
	card.Spent, card.Text = !u.canChannel(), u.Psyker.Notes
	if u.Psyker.Brotherhood != "" {
		card.Subtitle = "Smite stays at 5: " + u.Psyker.Brotherhood
	}
	correct := card.Buttons
	if u.Side != s.Active {
		card.Stats = append(card.Stats, board.OutOf("Denies", s.deniesLeft(u), u.Psyker.Denies),
			u.bonusStat("To Deny", u.denyBonus(), u.Psyker.DenyFrom))
		if slices.Contains(s.deniers(u.Side), u) && len(s.Of(s.Active)) == 0 {
			card.Buttons = slices.Insert(correct, 0, denyAction.FormButton("Deny the Witch", self).In(board.Row))
		}
		return card
	}
	card.Spent = card.Spent || s.castsLeft(u) == 0
	card.Stats = append(card.Stats, board.OutOf("Casts", s.castsLeft(u), u.Psyker.Casts),
		u.bonusStat("To cast", u.castBonus(), u.Psyker.CastFrom))
	card.Buttons = nil
	for _, power := range s.powers(u) {
		card.Buttons = append(card.Buttons, s.powerButton(u, power))
	}
	card.Buttons = append(card.Buttons, addPowerAction.QuietButton("Add power", self))
	if len(u.Psyker.Powers) > 0 {
		card.Buttons = append(card.Buttons, forgetPowerAction.QuietButton("Remove", self))
	}
	if !card.Spent {
		card.Buttons = append(card.Buttons, castAction.QuietButton("Modifier", self))
	}
	card.Buttons = append(card.Buttons, correct...)
	return card
}

func (s *State) powerButton(u *Unit, power Power) board.Button {
	button := castAction.Button(power.Name, psykerField.Is(u.ID), powerField.Is(power.ID)).In(board.Row)
	if power.ID == smiteID {
		button.Label += " · " + u.Psyker.Smite.String()
	}
	if bar := s.barToCasting(u, power); bar != nil {
		return button.Unless(bar)
	}
	test := attemptBy(u, power).test()
	button.Detail, button.Chance = battle.OrMore(test.Need), new(test.Chance())
	return button
}

func (s Smite) String() string {
	text := fmt.Sprintf(`%d", %v`, s.Range, s.Damage)
	if s.StrongerAt > 0 {
		text += fmt.Sprintf(" (%v on %d)", s.Stronger, s.StrongerAt)
	}
	if !s.AgainstDaemons.IsZero() {
		text += fmt.Sprintf(" (%v to Daemons)", s.AgainstDaemons)
	}
	return text
}

func unitCard(u *Unit) board.Card {
	card := board.Card{
		ID: u.ID, Title: u.Name, Spent: !u.Alive(),
		Stats:   []board.Stat{board.OutOf("Wounds", u.WoundsLeft(), u.FullWounds())},
		Buttons: []board.Button{correctAction.QuietButton("Correct", battle.UnitField.Is(u.ID))},
	}
	if u.FullWounds() == 0 {
		card.Stats[0].Value, card.Stats[0].Note = "?", "not in the list"
	}
	switch {
	case !u.Alive():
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
