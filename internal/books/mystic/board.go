package mystic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func drawBoard(s *State, _ game.Rulings) board.Board {
	b := board.Board{
		Headline: fmt.Sprintf("Turn %d, %s: %s", s.Round, s.army(s.Active), s.Phase.title()),
		Sides:    s.Armies[:],
		Buttons:  []board.Button{s.nextButton()},
		Alerts:   s.alerts(),
	}
	now := board.Tab{ID: "now", Title: "Shooting", Groups: s.shootingGroups()}
	if s.Phase == Assault {
		now.Title, now.Groups = "Assault", s.assaultGroups()
	}
	now.Groups = slices.DeleteFunc(now.Groups, func(g board.Group) bool { return len(g.Cards) == 0 })
	now.Groups = append(now.Groups, board.Group{Buttons: []board.Button{{Label: turnAction.Title, Action: turnAction.Name, Form: true, Style: board.Quiet}}})
	if len(now.Groups) == 1 {
		now.Groups[0].Note = "Nothing to roll in this phase."
	}
	b.Tabs = []board.Tab{now, s.armyTab(table.A), s.armyTab(table.B)}
	return b
}

func (s *State) nextButton() board.Button {
	next := board.Button{Label: "To the Assault phase", Action: nextAction.Name, Style: board.Primary}
	if s.Phase == Assault {
		next.Label = "End the turn"
		if slices.ContainsFunc(s.Units, func(u *Unit) bool { return s.fightBar(u).why == "" }) {
			next.Confirm = "A combat has not been fought. End the turn anyway?"
		}
	}
	return next
}

func (s *State) alerts() (alerts []board.Alert) {
	if s.MagicEnded {
		alerts = append(alerts, board.Alert{Text: "The magic phase has been ended for this turn.", Tone: board.Warp, Clause: "ends-the-magic-phase"})
	}
	for _, side := range table.Sides {
		units := s.where(func(u *Unit) bool { return u.Side == side })
		switch {
		case len(units) == 0:
			alerts = append(alerts, board.Alert{Text: s.army(side) + " has no units yet.", Buttons: addButtons(side, "")})
		case !slices.ContainsFunc(units, (*Unit).Alive):
			alerts = append(alerts, board.Alert{Text: s.army(side) + " is wiped out.", Tone: board.Danger})
		}
		if leftOut := s.LeftOut[side.Index()]; len(leftOut) > 0 && s.Round == 1 && s.Active == s.First {
			text := fmt.Sprintf("%s: %s could not be converted. Its tab says why.", s.army(side), words.Count(len(leftOut), "unit"))
			alerts = append(alerts, board.Alert{Text: text, Tone: board.Warning})
		}
	}
	return alerts
}

func addButtons(side table.Side, style board.Style) (buttons []board.Button) {
	for _, add := range []action{addAction, typeInAction} {
		buttons = append(buttons, board.Button{Label: add.Title, Action: add.Name, Args: board.Args{"side": side.ID()}, Form: true, Style: style})
	}
	return buttons
}

// button starts an action for a unit.
func (u *Unit) button(label string, a action) board.Button {
	return board.Button{Label: label, Action: a.Name, Args: board.Args{"unit": u.ID}}
}

// row is a full-width button that asks for the rest.
func (u *Unit) row(label, detail string, a action, barred bar) board.Button {
	b := u.button(label, a)
	b.Detail, b.Barred, b.Form, b.Style = detail, barred.why, true, board.Row
	return b
}

// cards makes a short card for each unit of the active side that has buttons to offer.
func (s *State) cards(buttons func(*Unit) []board.Button) (cards []board.Card) {
	for _, u := range s.where(func(u *Unit) bool { return u.Side == s.Active && u.Alive() }) {
		card := board.Card{ID: u.ID, Title: u.Name, Subtitle: u.strength(), Tags: s.tags(u), Buttons: buttons(u)}
		card.Spent = !slices.ContainsFunc(card.Buttons, func(b board.Button) bool { return b.Barred == "" })
		if len(card.Buttons) > 0 {
			cards = append(cards, card)
		}
	}
	return cards
}

func (s *State) shootingGroups() []board.Group {
	casting := board.Group{Title: "Magic", Side: s.Active, Cards: s.cards(s.spellButtons)}
	for _, donor := range s.donors(s.Active) {
		casting.Note += fmt.Sprintf("%s has %s for a psyker who has yet to cast. ", donor.Name, words.Plural(donor.Turn.Dice, "power die", "power dice"))
	}
	casting.Note = strings.TrimSpace(casting.Note)
	groups := []board.Group{{Title: "Movement", Side: s.Active, Cards: s.cards(s.moveButtons)}, casting}
	for _, u := range s.where(func(u *Unit) bool { return u.onTable() && u.Has(convert.EndsMagicPhase) && !s.MagicEnded }) {
		card := board.Card{ID: u.ID, Title: u.Name, Buttons: []board.Button{u.button(endMagicAction.Title, endMagicAction)}}
		groups = append(groups, board.Group{Side: u.Side, Cards: []board.Card{card}})
	}
	return append(groups, board.Group{Title: "Shooting", Side: s.Active, Cards: s.cards(s.gunButtons)})
}

func (s *State) moveButtons(u *Unit) []board.Button {
	switch {
	case u.InReserve:
		return []board.Button{u.button(arriveAction.Title, arriveAction)}
	case u.FallingBack && u.Joined == "":
		regroup := u.button(regroupAction.Title, regroupAction)
		regroup.Barred = s.regroupBar(u).why
		return []board.Button{regroup}
	}
	return nil
}

func (s *State) spellButtons(u *Unit) (buttons []board.Button) {
	for _, spell := range u.spells() {
		need, label := u.asCaster().Need(spell.Levels[0].CastingValue), spell.Name
		if spell.Sample {
			label += " (sample)"
		}
		b := u.row(label, fmt.Sprintf("%d or less", need), castAction, s.castBar(u, spell))
		b.Args["spell"], b.Chance = spellID(spell), new(magic.Test{Ld: need}.Dice().Chance())
		buttons = append(buttons, b)
	}
	return buttons
}

func (s *State) gunButtons(u *Unit) (buttons []board.Button) {
	for _, gun := range u.Guns(u.Turn.Fired) {
		label, detail := gun.Name, ""
		if gun.Models() > 1 {
			label = fmt.Sprintf("%d × %s", gun.Models(), gun.Name)
		}
		if gun.Range > 0 {
			detail = fmt.Sprintf(`%d" `, gun.Range)
		}
		if gun.Strength > 0 && gun.Poisoned == 0 {
			detail += fmt.Sprintf("S%d", gun.Strength)
		}
		b := u.row(label, strings.TrimSpace(detail), shootAction, s.gunBar(u, gun))
		b.Args["weapon"] = gun.ID
		buttons = append(buttons, b)
	}
	return buttons
}

func (s *State) assaultGroups() []board.Group {
	combats := board.Group{Title: "Combats", Side: s.Active}
	for _, units := range s.combats() {
		combats.Cards = append(combats.Cards, s.combatCard(units))
	}
	charges := board.Group{Title: "Charges", Side: s.Active}
	card := board.Card{ID: "charges", Title: "Who charges?"}
	for _, u := range s.fielded(s.Active) {
		if u.Combat == 0 && u.Joined == "" && !u.Parked() {
			charge := u.row(names(s.party(u), u.Side), u.strength(), chargeAction, s.chargeBar(u))
			charge.Form = false
			card.Buttons = append(card.Buttons, charge)
		}
	}
	if len(card.Buttons) > 0 {
		charges.Cards = []board.Card{card}
		charges.Buttons = []board.Button{{Label: "Charge several units at once", Action: chargeAction.Name, Form: true, Style: board.Quiet}}
	}
	return []board.Group{combats, charges}
}

func (s *State) combatCard(units []*Unit) board.Card {
	u := units[0]
	card := board.Card{ID: u.ID, Title: names(units, s.Active) + " against " + names(units, s.Active.Other())}
	for _, member := range units {
		stat := board.Stat{Label: member.Name, Value: member.strength()}
		if member.Turn.Charged {
			stat.Note = "charged"
		}
		card.Stats = append(card.Stats, stat)
	}
	fight := u.button("Fight", fightAction)
	fight.Style, fight.Barred = board.Primary, s.fightBar(u).why
	// Only a vehicle's speed and a hated foe must be asked. Otherwise one tap starts it, with everyone striking.
	fight.Form = slices.ContainsFunc(units, func(member *Unit) bool { return member.Parked() || len(member.Hates()) > 0 })
	card.Buttons, card.Spent = []board.Button{fight}, fight.Barred != ""
	if !fight.Form && !card.Spent && slices.ContainsFunc(units, func(member *Unit) bool { return member.Models() > 1 && member.Kind == "" }) {
		fight.Label, fight.Form, fight.Style = "Not all can strike", true, board.Quiet
		card.Buttons = append(card.Buttons, fight)
	}
	return card
}
