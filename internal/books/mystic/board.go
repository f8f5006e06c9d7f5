package mystic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/magic"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var phases = []battle.Phase{battle.Shooting, battle.Assault}

func drawBoard(s *State) board.Board {
	b := board.Board{
		Headline: fmt.Sprintf("Turn %d, %s: %s phase", s.Round, s.NameOf(s.Active), s.Phase.Title()),
		Sides:    s.Names(),
		Status:   s.Status(fmt.Sprintf("Turn %d", s.Round), phases, nil),
		Alerts:   s.alerts(),
	}
	now := board.Tab{ID: "now", Title: "Shooting", Groups: s.shootingGroups()}
	if s.Phase == battle.Assault {
		now.Title, now.Groups = "Assault", s.assaultGroups()
	}
	now.Groups = slices.DeleteFunc(now.Groups, func(g board.Group) bool { return len(g.Cards) == 0 })
	now.Groups = append(now.Groups, board.Group{Buttons: []board.Button{turnAction.QuietButton(turnAction.Title)}})
	if len(now.Groups) == 1 {
		now.Groups[0].Note = "Nothing to roll in this phase."
	}
	anyLeft := slices.ContainsFunc(now.Groups, func(g board.Group) bool {
		return slices.ContainsFunc(g.Cards, func(card board.Card) bool { return !card.Spent })
	})
	b.Buttons = []board.Button{s.NextStep(s.nextButton(), anyLeft)}
	b.Tabs = []board.Tab{now, s.armyTab(table.A), s.armyTab(table.B), s.RemindersTab(phases, s.reminders())}
	return b
}

func (s *State) nextButton() board.Button {
	next := nextAction.Button("To the Assault phase")
	if s.Phase == battle.Assault {
		next.Label = "End the turn"
		if slices.ContainsFunc(s.Units, func(u *Unit) bool { return s.fightBar(u) == nil }) {
			next.Confirm = "A combat has not been fought. End the turn anyway?"
		}
	}
	return next
}

func (s *State) alerts() (alerts []board.Alert) {
	if s.MagicEnded {
		alerts = append(alerts, board.Alert{
			Text: "The magic phase has been ended for this turn.", Tone: board.Warp, Clause: "ends-the-magic-phase",
		})
	}
	for _, side := range table.Sides {
		if s.Of(side) == nil {
			alerts = append(alerts, board.Alert{
				Text: s.NameOf(side) + " has no units yet.", Buttons: s.addButtons(side, ""),
			})
		}
		if leftOut := s.Army(side).LeftOut; len(leftOut) > 0 && s.Round == 1 && s.Active == s.First {
			text := s.NameOf(side) + ": some of its list is left out. Its tab says what, and why."
			alerts = append(alerts, board.Alert{Text: text, Tone: board.Warning})
		}
	}
	return alerts
}

func (s *State) addButtons(side table.Side, style board.Style) (buttons []board.Button) {
	for _, own := range battle.Where(s.Team(side), func(own *Army) bool { return own.Codex != "" }) {
		buttons = append(buttons, pickAction.FormButton("Pick from "+own.Name, battle.SideField.Is(own.ID)).For(side))
	}
	for _, add := range []action{addAction, typeInAction} {
		buttons = append(buttons, add.FormButton(add.Title, battle.SideField.Is(side.ID())).In(style).For(side))
	}
	return buttons
}

// button starts an action for a unit.
func (u *Unit) button(a action) board.Button { return a.Button(a.Title, u.self()) }

// self names the unit in a button.
func (u *Unit) self() form.Value { return battle.UnitField.Is(u.ID) }

// cards makes a short card for each unit of the active side that has buttons to offer.
func (s *State) cards(buttons func(*Unit) []board.Button) (cards []board.Card) {
	for _, u := range s.Of(s.Active, (*Unit).Alive) {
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
		casting.Note += fmt.Sprintf("%s has %s for a psyker who has yet to cast. ",
			donor.Name, words.Plural(donor.Done.Dice, "power die", "power dice"))
	}
	casting.Note = strings.TrimSpace(casting.Note)
	groups := []board.Group{{Title: "Movement", Side: s.Active, Cards: s.cards(s.moveButtons)}, casting}
	endsMagic := func(u *Unit) bool { return u.Has(convert.EndsMagicPhase) && !s.MagicEnded }
	for _, u := range s.Where((*Unit).onTable, endsMagic) {
		card := board.Card{ID: u.ID, Title: u.Name, Buttons: []board.Button{u.button(endMagicAction)}}
		groups = append(groups, board.Group{Side: u.Side, Cards: []board.Card{card}})
	}
	return append(groups, board.Group{Title: "Shooting", Side: s.Active, Cards: s.cards(s.gunButtons)})
}

func (s *State) moveButtons(u *Unit) []board.Button {
	switch {
	case u.InReserve:
		return []board.Button{u.button(arriveAction)}
	case u.FallingBack && u.Joined == "":
		return []board.Button{u.button(regroupAction).Unless(s.regroupBar(u))}
	}
	return nil
}

func (s *State) spellButtons(u *Unit) (buttons []board.Button) {
	for _, spell := range u.spells() {
		need := u.asCaster().Need(spell.Levels[0].CastingValue)
		b := castAction.FormButton(words.Marked(spell.Name, spell.Sample), u.self(), spellField.Is(spellID(spell)))
		b.Detail, b.Chance = fmt.Sprintf("%d or less", need), new(magic.Test{Ld: need}.Dice().Chance())
		buttons = append(buttons, b.In(board.Row).Unless(s.castBar(u, spell)))
	}
	return append(buttons, s.learnButtons(u)...)
}

func (s *State) gunButtons(u *Unit) (buttons []board.Button) {
	for _, gun := range u.Guns(u.Done.Fired) {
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
		b := shootAction.FormButton(label, u.self(), weaponField.Is(gun.ID)).Showing(strings.TrimSpace(detail))
		buttons = append(buttons, b.In(board.Row).Unless(s.gunBar(u, gun)))
	}
	return buttons
}

func (s *State) assaultGroups() []board.Group {
	combats := board.Group{Title: "Combats", Side: s.Active}
	for _, units := range s.combats() {
		combats.Cards = append(combats.Cards, s.combatCard(s.activeFirst(units)))
	}
	charges := board.Group{Title: "Charges", Side: s.Active}
	card := board.Card{ID: "charges", Title: "Who charges?"}
	for _, u := range s.fielded(s.Active) {
		if u.Combat == 0 && u.Joined == "" && !u.Parked() {
			charge := chargeAction.Button(battle.Named(s.party(u)), u.self()).Showing(u.strength())
			card.Buttons = append(card.Buttons, charge.In(board.Row).Unless(s.chargeBar(u)))
		}
	}
	if len(card.Buttons) > 0 {
		charges.Cards = []board.Card{card}
		charges.Buttons = []board.Button{chargeAction.QuietButton("Charge several units at once")}
	}
	return []board.Group{combats, charges}
}

func (s *State) combatCard(units []*Unit) board.Card {
	u := units[0]
	card := board.Card{ID: u.ID, Title: s.versus(units)}
	for _, member := range units {
		stat := board.Stat{Label: member.Name, Value: member.strength()}
		if member.Done.Charged {
			stat.Note = "charged"
		}
		card.Stats = append(card.Stats, stat)
	}
	fight := fightAction.Button("Fight", u.self()).In(board.Primary).Unless(s.fightBar(u))
	// Only a vehicle's speed and a hated foe must be asked. Otherwise one tap starts it, with everyone striking.
	fight.Form = slices.ContainsFunc(units, func(member *Unit) bool {
		return member.Parked() || len(member.Hates()) > 0
	})
	card.Buttons, card.Spent = []board.Button{fight}, fight.Barred != ""
	isSquad := func(member *Unit) bool { return member.ModelsLeft() > 1 && member.Kind == "" }
	if !fight.Form && !card.Spent && slices.ContainsFunc(units, isSquad) {
		fight.Label, fight.Form, fight.Style = "Not all can strike", true, board.Quiet
		card.Buttons = append(card.Buttons, fight)
	}
	return card
}
