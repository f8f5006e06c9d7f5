package bigfaq

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws the tabs for the rest of the battle: units, reserves and shooting.

func (s *State) reserveAlerts() (alerts []board.Alert) {
	for _, side := range s.Sides() {
		if left := s.reserves(side); len(left) > 0 && s.Round == lastRoundForReserves {
			alerts = append(alerts, board.Alert{
				Text: fmt.Sprintf("%s loses whatever is in reserve when this round ends: %s.",
					s.NameOf(side), battle.Named(left)),
				Tone: board.Danger, Clause: reservesLost,
			})
		}
	}
	return alerts
}

// wreckAlerts prompt the passengers of a destroyed Transport to get out.
func (s *State) wreckAlerts() (alerts []board.Alert) {
	for _, u := range s.Where(s.canDisembark, s.isInWreck) {
		alerts = append(alerts, board.Alert{
			Text: fmt.Sprintf("%s is destroyed, so %s must get out.", s.carrier(u).Name, u.Name), Tone: board.Danger,
			Buttons: []board.Button{
				disembarkAction.Button("Disembark "+u.Name, battle.UnitField.Is(u.ID)).For(u.Side).In(board.Primary),
			},
		})
	}
	return alerts
}

// anyLeft reports whether the side in play could still bring a unit on or cast.
func (s *State) anyLeft() bool {
	return s.Phase == battle.Movement && s.reserves(s.Active) != nil ||
		(s.Phase == battle.Movement || s.Phase == battle.Psychic) && s.candidates(anyPower) != nil
}

func (s *State) endTurnButton() board.Button {
	button := s.NextStep(endTurnAction.Button("End turn"), s.anyLeft())
	if left := s.endangered(); len(left) > 0 {
		button.Confirm = fmt.Sprintf("Still in reserve, and lost when this round ends: %s. End the turn?",
			battle.Named(left))
	}
	return button
}

func (s *State) unitGroup(side table.Side) board.Group {
	group, team := board.Group{Title: s.NameOf(side), Side: side}, s.Team(side)
	for i, own := range team {
		self, whose := battle.SideField.Is(own.ID), ""
		if len(team) > 1 {
			whose = ": " + own.Name
		}
		group.Note = strings.TrimSpace(group.Note + " " + own.Remarks)
		group.Stats = append(group.Stats,
			board.Stat{Label: "Command Points" + whose, Value: fmt.Sprint(own.CommandPoints), Note: own.Itemised})
		group.Buttons = append(group.Buttons,
			spendAction.FormButton("Spend Command Points"+whose, self).Unless(own.barToSpending(1)))
		units := s.Of(side, func(u *Unit) bool { return u.Ally == i })
		if len(units) == 0 || slices.ContainsFunc(units, (*Unit).mayBeTraitor) {
			button := tideAction.Button("Tide of Traitors"+whose, self).Showing(fmt.Sprintf("%d CP", tideCost))
			group.Buttons = append(group.Buttons, button.Unless(own.barToTide(tideCost)))
		}
	}
	for _, u := range s.Of(side) {
		group.Cards = append(group.Cards, s.battleCard(u))
	}
	if group.Cards == nil {
		group.Note = "No list is loaded."
	}
	return group
}

func (u *Unit) mayBeTraitor() bool {
	return u.Keywords.Has("Heretic Astartes") || strings.Contains(u.ID, "cultist")
}

func (s *State) battleCard(u *Unit) board.Card {
	card, self := s.unitCard(u), battle.UnitField.Is(u.ID)
	card.Subtitle = strings.Join(u.Keywords, ", ")
	if len(u.Gained) > 0 {
		card.Text = append(card.Text, "Army of the Reborn gives it "+words.And(u.Gained)+".")
	}
	if len(u.Forgone) > 0 {
		card.Text = append(card.Text, "It does not have "+words.Or(u.Forgone)+".")
	}
	card.Tables, card.Rules = u.Sheet, s.Listed(u)
	var buttons []board.Button
	if u.Present() {
		buttons = append(s.Askable(u).Buttons(u.ID), damageAction.FormButton("Take damage", self))
	}
	if u.Present() && u.soulbursts() {
		buttons = append(buttons, soulburstAction.Button("Soulburst", self).Unless(s.barToSoulburst(u)))
	}
	card.Buttons = slices.Concat(buttons, card.Buttons,
		[]board.Button{addWeaponAction.QuietButton("Add a weapon", self)})
	return battle.AsRow(card, u, "Wounds", woundAction.Button("Lose a wound", self))
}

func (s *State) reserveGroup(side table.Side) board.Group {
	group, units := board.Group{Title: s.NameOf(side), Side: side}, s.Of(side)
	if len(units) == 0 {
		group.Note = "No list is loaded."
		return group
	}
	h := s.halves(side)
	group.Stats = []board.Stat{h.units.stat("Units deployed")}
	if h.passengers > 0 {
		group.Note = map[string]string{
			"yes": "Passengers count as deployed units, by our ruling.",
			"no":  "Passengers count for Power but not as units, by your ruling.",
		}[passengersCountAsUnits.In(s.Rulings)]
	}
	if s.betaReserves() {
		group.Stats = append(group.Stats, h.power.stat("Power deployed"))
	}
	for _, u := range units {
		group.Cards = append(group.Cards, s.reserveCard(u))
	}
	return group
}

func (s share) stat(label string) board.Stat {
	verdict, tone := "too few", board.Danger
	if s.enough() {
		verdict, tone = "enough", board.Good
	}
	return board.Stat{
		Label: label, Value: s.String(), Note: fmt.Sprintf("%s: needs %d", verdict, s.needed()), Tone: tone,
	}
}

func (s *State) reserveCard(u *Unit) board.Card {
	card := board.Card{
		ID: u.ID, Title: u.Name, Subtitle: fmt.Sprintf("Power %d, on the table", u.Power), Spent: !u.Alive(),
	}
	switch {
	case u.Deployment.Forfeit:
		card.Subtitle, card.Tone = fmt.Sprintf("Power %d, lost in reserve", u.Power), board.Danger
	case !u.Alive():
		card.Subtitle = fmt.Sprintf("Power %d, destroyed", u.Power)
	case u.away() && u.Deployment.Aboard != "":
		card.Subtitle = fmt.Sprintf("Power %d, in %s", u.Power, s.carrier(u).Name)
	case u.away():
		card.Subtitle, card.Tone = fmt.Sprintf("Power %d, in reserve", u.Power), board.Warp
	case u.Deployment.Reserve:
		card.Subtitle = fmt.Sprintf("Power %d, arrived", u.Power)
	}
	self := battle.UnitField.Is(u.ID)
	// Those that have something to do in this turn stay open.
	card.Row = !u.away() || !u.Alive() || u.Side != s.Active
	card.Tags.If(card.Row && u.away() && u.Alive(), board.Warp, "Not on the table")
	if s.canDisembark(u) {
		card.Buttons = append(card.Buttons, disembarkAction.Button("Disembark", self))
	} else if s.waiting(u) && s.carrier(u) == u {
		card.Buttons = s.arrivalButtons(u)
	}
	if s.beforeFirstTurn() && !u.Deployment.Arrived {
		card.Buttons = append(card.Buttons, s.deploymentButtons(u)...)
	}
	card.Buttons = append(card.Buttons, deployAction.QuietButton("Correct", self))
	return card
}

func (s *State) deploymentButtons(u *Unit) (buttons []board.Button) {
	self := battle.UnitField.Is(u.ID)
	offer := func(label string, place Deployment) {
		if place != u.Deployment {
			button := deployAction.Button(label, self, placeField.Is(s.placeOption(place).ID))
			buttons = append(buttons, button.Unless(s.barToDeploying(u, place)))
		}
	}
	offer("Deploy on the table", Deployment{})
	offer("Hold in reserve", Deployment{Reserve: true})
	switch transports := s.transportsFor(u); {
	case u.Keywords.HasAny("Vehicle", "Monster"):
	case len(transports) > 2:
		buttons = append(buttons, deployAction.FormButton("Start in a Transport", self))
	default:
		for _, transport := range transports {
			offer("Start in "+transport.Name, Deployment{Aboard: transport.ID})
		}
	}
	return buttons
}

func (s *State) arrivalButtons(u *Unit) []board.Button {
	arrive := func(label, how string) board.Button {
		return arriveAction.Button(label, battle.UnitField.Is(u.ID), arrivalField.Is(how)).In(board.Row)
	}
	if !s.zoneOnly() {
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
		Buttons: []board.Button{targetAction.Button("Ask about any Character", battle.UnitField.Is(battle.Unlisted))},
	}
	for _, u := range s.Of(side, func(u *Unit) bool {
		return u.Present() && (u.Keywords.Has("Character") || u.mayBeCharacter() && u.Headcount() == 1 &&
			!u.sizeKnown())
	}) {
		card := board.Card{ID: u.ID, Title: u.Name, Subtitle: "Its Wounds are not in the list"}
		switch {
		case !u.Keywords.Has("Character") && !u.sizeKnown():
			card.Subtitle = "The list does not say whether it is a Character"
		case u.hides():
			card.Subtitle = words.Count(u.leader().Wounds, "Wound") + ": only if it is visible and closest"
		case u.sizeKnown():
			card.Subtitle = words.Count(u.leader().Wounds, "Wound") + ": like any other unit"
		}
		card.Buttons = []board.Button{targetAction.Button("Can I shoot it?", battle.UnitField.Is(u.ID))}
		group.Cards = append(group.Cards, card)
	}
	return group
}
