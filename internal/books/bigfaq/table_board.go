package bigfaq

import (
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws the tabs for the rest of the battle: units, reserves and shooting.

func (s *State) tableTabs(rulings game.Rulings) []board.Tab {
	active, waiting := s.Turn.Side, s.Turn.Side.Other()
	return []board.Tab{
		{ID: "units", Title: "Units", Groups: []board.Group{s.unitGroup(active), s.unitGroup(waiting)}},
		{ID: "reserves", Title: "Reserves", Groups: []board.Group{s.reserveGroup(active, rulings), s.reserveGroup(waiting, rulings)}},
		{ID: "shooting", Title: "Shooting", Groups: []board.Group{s.characterGroup(waiting)}},
	}
}

func (s *State) reserveAlerts() (alerts []board.Alert) {
	for _, side := range []table.Side{s.Turn.Side, s.Turn.Side.Other()} {
		if left := s.reserves(side); len(left) > 0 && s.Turn.Round == lastRoundForReserves {
			alerts = append(alerts, board.Alert{
				Text: fmt.Sprintf("%s loses whatever is in reserve when this round ends: %s.", s.army(side).Name, named(left)),
				Tone: board.Danger, Clause: reservesLost,
			})
		}
	}
	return alerts
}

func (s *State) endTurnButton() board.Button {
	button := board.Button{Label: "End turn", Action: endTurnAction.Name, Style: board.Primary}
	if left := s.endangered(); len(left) > 0 {
		button.Confirm = fmt.Sprintf("Still in reserve, and lost when this round ends: %s. End the turn?", named(left))
	}
	return button
}

func barred(button board.Button, bar *fault.Error) board.Button {
	if bar != nil {
		button.Barred = bar.Message
	}
	return button
}

func (s *State) unitGroup(side table.Side) board.Group {
	own := s.army(side)
	self := board.Args{"side": side.ID()}
	group := board.Group{
		Title: own.Name, Side: side, Note: own.Remarks,
		Stats:   []board.Stat{{Label: "Command Points", Value: fmt.Sprint(own.CommandPoints), Note: own.Itemised}},
		Buttons: []board.Button{barred(board.Button{Label: "Spend Command Points", Action: spendAction.Name, Args: self, Form: true}, own.barToSpending(1))},
	}
	if len(own.Units) == 0 {
		group.Note = "No list is loaded."
	}
	if len(own.Units) == 0 || len(where(own.Units, (*Unit).mayBeTraitor)) > 0 {
		button := board.Button{Label: "Tide of Traitors", Detail: fmt.Sprintf("%d CP", tideCost), Action: tideAction.Name, Args: self}
		group.Buttons = append(group.Buttons, barred(button, own.barToTide(tideCost)))
	}
	for _, u := range own.Units {
		group.Cards = append(group.Cards, s.battleCard(u))
	}
	return group
}

func (u *Unit) mayBeTraitor() bool {
	return u.Keywords.Has("Heretic Astartes") || strings.Contains(u.ID, "cultist")
}

func (s *State) battleCard(u *Unit) board.Card {
	card, self := unitCard(u), board.Args{"unit": u.ID}
	card.Subtitle = strings.Join(u.Keywords, ", ")
	if len(u.Gained) > 0 {
		card.Text = append(card.Text, "Army of the Reborn gives it "+words.And(u.Gained)+".")
	}
	if len(u.Forgone) > 0 {
		card.Text = append(card.Text, "It does not have "+words.Or(u.Forgone)+".")
	}
	var buttons []board.Button
	if u.present() {
		buttons = append(buttons, board.Button{Label: "Take damage", Action: damageAction.Name, Args: self, Form: true})
	}
	if u.present() && u.soulbursts() {
		buttons = append(buttons, barred(board.Button{Label: "Soulburst", Action: soulburstAction.Name, Args: self}, s.barToSoulburst(u)))
	}
	card.Buttons = append(buttons, card.Buttons...)
	return card
}

func (s *State) reserveGroup(side table.Side, rulings game.Rulings) board.Group {
	own := s.army(side)
	group := board.Group{Title: own.Name, Side: side}
	if len(own.Units) == 0 {
		group.Note = "No list is loaded."
		return group
	}
	h := s.halves(side, rulings)
	group.Stats = []board.Stat{h.units.stat("Units deployed")}
	if h.passengers > 0 {
		group.Note = map[string]string{
			"yes": "Passengers count as deployed units, by our ruling.", "no": "Passengers count for Power but not as units, by your ruling.",
		}[passengersCountAsUnits.In(rulings)]
	}
	if betaReserves(rulings) {
		group.Stats = append(group.Stats, h.power.stat("Power deployed"))
	}
	for _, u := range own.Units {
		group.Cards = append(group.Cards, s.reserveCard(u, rulings))
	}
	return group
}

func (s share) stat(label string) board.Stat {
	if s.enough() {
		return board.Stat{Label: label, Value: s.String(), Note: fmt.Sprintf("enough: needs %d", s.needed()), Tone: board.Good}
	}
	return board.Stat{Label: label, Value: s.String(), Note: fmt.Sprintf("too few: needs %d", s.needed()), Tone: board.Danger}
}

func (s *State) reserveCard(u *Unit, rulings game.Rulings) board.Card {
	card := board.Card{ID: u.ID, Title: u.Name, Subtitle: fmt.Sprintf("Power %d, on the table", u.Power), Spent: !u.alive()}
	switch {
	case u.Deployment.Forfeit:
		card.Subtitle, card.Tone = fmt.Sprintf("Power %d, lost in reserve", u.Power), board.Danger
	case u.away() && u.Deployment.Aboard != "":
		card.Subtitle = fmt.Sprintf("Power %d, in %s", u.Power, s.carrier(u).Name)
	case u.away():
		card.Subtitle, card.Tone = fmt.Sprintf("Power %d, in reserve", u.Power), board.Warp
	case u.Deployment.Reserve:
		card.Subtitle = fmt.Sprintf("Power %d, arrived", u.Power)
	}
	if s.canDisembark(u) {
		card.Buttons = append(card.Buttons, board.Button{Label: "Disembark", Action: disembarkAction.Name, Args: board.Args{"unit": u.ID}})
	} else if s.waiting(u) && s.carrier(u) == u {
		card.Buttons = s.arrivalButtons(u, rulings)
	}
	if s.beforeFirstTurn() && !u.Deployment.Arrived {
		card.Buttons = append(card.Buttons, s.deploymentButtons(u, rulings)...)
	}
	card.Buttons = append(card.Buttons, board.Button{Label: "Correct", Action: deployAction.Name, Args: board.Args{"unit": u.ID}, Form: true, Style: board.Quiet})
	return card
}

func (s *State) deploymentButtons(u *Unit, rulings game.Rulings) (buttons []board.Button) {
	offer := func(label, id string, place Deployment) {
		if place != u.Deployment {
			button := board.Button{Label: label, Action: deployAction.Name, Args: board.Args{"unit": u.ID, "place": id}}
			buttons = append(buttons, barred(button, s.barToDeploying(u, place, rulings)))
		}
	}
	offer("Deploy on the table", onTheTable, Deployment{})
	offer("Hold in reserve", inReserve, Deployment{Reserve: true})
	switch transports := s.transportsFor(u); {
	case u.Keywords.HasAny("Vehicle", "Monster"):
	case len(transports) > 2:
		buttons = append(buttons, board.Button{Label: "Start in a Transport", Action: deployAction.Name, Args: board.Args{"unit": u.ID}, Form: true})
	default:
		for _, transport := range transports {
			offer("Start in "+transport.Name, "in-"+transport.ID, Deployment{Aboard: transport.ID})
		}
	}
	return buttons
}

func (s *State) arrivalButtons(u *Unit, rulings game.Rulings) []board.Button {
	arrive := func(label, how string) board.Button {
		return board.Button{Label: label, Action: arriveAction.Name, Args: board.Args{"unit": u.ID, "how": how}, Style: board.Row}
	}
	if !s.zoneOnly(rulings) {
		return []board.Button{arrive("Arrive", anywhere)}
	}
	buttons := []board.Button{arrive("Arrive in its own deployment zone", ownZone)}
	if u.ambushes() {
		buttons = append(buttons, arrive("Arrive by Cult Ambush", cultAmbush))
	}
	if s.beforeFirstTurn() {
		buttons = append(buttons, arrive("Set up before the first turn", beforeTurns))
	}
	return buttons
}

func (s *State) characterGroup(side table.Side) board.Group {
	group := board.Group{
		Title: "Can I shoot that Character?", Note: "Ask for each firing model. Smite and Overwatch ignore this rule.",
		Buttons: []board.Button{{Label: "Ask about any Character", Action: targetAction.Name, Args: board.Args{"unit": unlisted}}},
	}
	for _, u := range where(s.army(side).Units, func(u *Unit) bool { return u.present() && u.Keywords.Has("Character") }) {
		card := board.Card{ID: u.ID, Title: u.Name, Subtitle: "Its Wounds are not in the list"}
		if u.hides() {
			card.Subtitle = words.Count(u.Wounds, "Wound") + ": only if it is visible and closest"
		} else if u.sizeKnown() {
			card.Subtitle = words.Count(u.Wounds, "Wound") + ": like any other unit"
		}
		card.Buttons = []board.Button{{Label: "Can I shoot it?", Action: targetAction.Name, Args: board.Args{"unit": u.ID}}}
		group.Cards = append(group.Cards, card)
	}
	return group
}
