package psykers

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func (s *State) headline() string {
	return fmt.Sprintf("Round %d: %s, Movement phase", s.Round, s.NameOf(s.Active))
}

func drawBoard(s *State) board.Board {
	psykers, others := board.Tab{ID: "psykers", Title: "Psykers"}, board.Tab{ID: "units", Title: "Other units"}
	for _, side := range s.Sides() {
		psykers.Groups = append(psykers.Groups, s.armyGroup(side, true))
		others.Groups = append(others.Groups, s.armyGroup(side, false))
	}
	if len(psykers.Groups[0].Cards) > 0 {
		psykers.Groups[0].Note = "One attempt each, before or after moving."
	}
	return board.Board{
		Headline: s.headline(),
		Sides:    s.Names(),
		Alerts:   s.alerts(),
		Status:   s.Status(fmt.Sprintf("Round %d", s.Round), phases, nil),
		Buttons:  []board.Button{s.NextStep(endTurnAction.Button("End the turn"), s.Where(s.mayAttempt) != nil)},
		Tabs:     []board.Tab{psykers, others, s.referenceTab(), s.RemindersTab(phases, s.reminders())},
	}
}

// Powers are cast in the Movement phase, which is all that the game follows.
var phases = []battle.Phase{battle.Movement}

func (s *State) mayAttempt(u *Unit) bool {
	return slices.ContainsFunc(s.powerButtons(u), func(b board.Button) bool { return b.Barred == "" })
}

func (s *State) reminders() (all []battle.Reminder) {
	for _, u := range s.Where((*Unit).Alive) {
		for _, d := range s.disciplines(u) {
			for _, passive := range d.Passives {
				all = append(all, battle.Reminder{Identity: u.Self(), Rule: passive.Name, Text: passive.Effect})
			}
		}
	}
	return all
}

func (s *State) alerts() []board.Alert {
	var alerts []board.Alert
	for _, unit := range s.Units {
		if unit.ActsFrom > 0 && unit.ActsFrom >= s.Elapsed() && unit.Alive() {
			when := "from their next turn"
			if unit.ActsFrom == s.Elapsed() {
				when = "and may act this turn"
			}
			text := fmt.Sprintf("%s fights for %s %s.",
				words.Marked(unit.Name, s.Perils.Spawn.Sample), s.NameOf(unit.Side), when)
			alerts = append(alerts, board.Alert{Text: text, Tone: board.Warp, Clause: "spawndum"})
		}
	}
	return alerts
}

// armyGroup shows either an army's psykers or the rest of it, with the fallen last.
func (s *State) armyGroup(side table.Side, psykers bool) board.Group {
	group := board.Group{Title: s.title(side), Side: side}
	var fallen []board.Card
	for _, unit := range s.Of(side, func(u *Unit) bool { return u.hasPsykers() == psykers }) {
		card := s.unitCard(unit)
		card.Buttons = append(s.powerButtons(unit), upkeepButtons(unit)...)
		// A psyker's card stays open in its own turn, as its powers are the work in hand.
		if !psykers || side != s.Active {
			card = battle.AsRow(card, unit, "Wounds", woundAction.Button("Lose a wound", battle.UnitField.Is(unit.ID)))
		}
		if unit.Alive() {
			group.Cards = append(group.Cards, card)
		} else {
			fallen = append(fallen, card)
		}
	}
	group.Cards = append(group.Cards, fallen...)
	add := addUnitAction.QuietButton("Add a unit", battle.SideField.Is(side.ID()))
	if len(group.Cards) == 0 {
		group.Note, add.Style = "No psykers yet. Add a unit, and give it disciplines.", ""
		if !psykers {
			group.Note = "None yet. List only what powers may touch."
		}
	}
	group.Buttons = []board.Button{add}
	return group
}

func (s *State) powerButtons(u *Unit) []board.Button {
	if u.Side != s.Active || u.figures(figure.livingPsyker) == nil {
		return nil
	}
	var buttons []board.Button
	for _, power := range s.powers(u) {
		button := castAction.Button(power.Name, psykerField.Is(u.ID), powerField.Is(power.ID())).In(board.Row)
		if bar := s.bar(u, power); bar != nil {
			button.Barred = bar.Message
		} else {
			roll := s.houseRules().manifestRoll(s.caster(s.ablest(u, power)), spellOf(power))
			button.Detail, button.Chance = battle.OrMore(roll.Need), new(roll.Chance())
		}
		if buttons = append(buttons, button); u.Attempted {
			// One greyed row gives the reason for them all.
			buttons[0].Label = "Powers"
			break
		}
	}
	return buttons
}

func upkeepButtons(u *Unit) []board.Button {
	var buttons []board.Button
	offer := func(label string, a action) {
		buttons = append(buttons, a.QuietButton(label, battle.UnitField.Is(u.ID)))
	}
	if u.Alive() {
		offer("Wound", woundAction)
		offer("Engage", engageAction)
	}
	if u.figures(func(f figure) bool { return f.alive() && f.Leader }) != nil {
		offer("Leadership", leadershipAction)
	}
	offer("Correct", correctAction)
	return buttons
}

// unitCard shows a unit without its buttons.
func (s *State) unitCard(u *Unit) board.Card {
	card := board.Card{ID: u.ID, Title: u.Name, Subtitle: s.subtitle(u), Spent: !u.Alive() || u.Attempted}
	if u.Entry == nil {
		card.Title, card.Tone = words.Marked(u.Name, s.Perils.Spawn.Sample), board.Warp
		if s.Perils.Spawn.Text != "" {
			card.Text = []string{s.Perils.Spawn.Text}
		}
	}
	living := u.figures(figure.alive)
	if card.Tags.If(living == nil, board.Danger, "Destroyed"); living == nil {
		return card
	}
	lost := len(u.Models) - len(living)
	card.Tags.If(len(u.Engaged) > 0, board.Warning, "Engaged with "+s.foes(u))
	card.Tags.If(lost > 0, board.Danger, fmt.Sprintf("%d of %d lost", lost, len(u.Models)))
	for _, group := range alike(living) {
		f, whose := group[0], ""
		if stats := s.modelStats(f); len(u.Models) == 1 {
			card.Stats = stats
		} else {
			whose = groupName(group) + ": "
			card.Stats = append(card.Stats, squeeze(groupName(group), f.Role, stats))
		}
		for _, power := range s.powers(u) {
			card.Tags.If(slices.Contains(f.Forgotten, power.ID()), board.Danger, whose+"Forgot "+power.Name)
		}
		_, invulnerable := f.saves()
		card.Tags.If(invulnerable > 0, board.Good, fmt.Sprintf("%sInvulnerable %d+", whose, invulnerable))
		for _, l := range f.Effects {
			card.Text = append(card.Text, fmt.Sprintf("%s%s, %s: %s", whose, l.Name, s.span(l), l.describe()))
		}
	}
	for _, d := range s.disciplines(u) {
		for _, passive := range d.Passives {
			card.Text = append(card.Text, passive.Name+": "+passive.Effect)
		}
	}
	return card
}

func (s *State) subtitle(u *Unit) string {
	var parts []string
	if u.Models[0].Vehicle {
		parts = append(parts, "Vehicle")
	}
	if u.Models[0].Leader {
		parts = append(parts, "Leader")
	}
	if len(u.figures(func(f figure) bool { return f.Psyker })) > 1 {
		parts = append(parts, "Coven")
	}
	if u.hasPsykers() {
		known := words.Marked(words.And(u.Disciplines), s.Army(u.Side).Codex.Sample)
		parts = append(parts, fmt.Sprintf("Psyker %d: %s", len(u.Disciplines), known))
	}
	return strings.Join(parts, " · ")
}

func (s *State) modelStats(f figure) []board.Stat {
	health := board.OutOf("Wounds", f.Left(), f.Wounds)
	if f.Vehicle {
		health.Label = "Hull points"
	}
	if f.Left() < f.Wounds {
		health.Tone = board.Warning
	}
	stats := []board.Stat{health}
	if f.Psyker {
		stats = append(stats, modified("Sagacity", f.Sagacity, s.caster(f).sagacity))
	}
	if f.Psyker || f.Grit > 0 {
		stats = append(stats, modified("Grit", f.Grit, s.caster(f).grit))
	}
	for _, own := range []struct {
		number  effect.Number
		printed int
	}{{effect.Attacks, f.Attacks}, {effect.Toughness, f.Toughness}} {
		if own.printed > 0 {
			now := own.number.Changed(own.printed, f.lasting())
			stats = append(stats, modified(own.number.Term().Long, own.printed, now))
		}
	}
	if armour, _ := f.saves(); armour > 0 {
		stats = append(stats, board.Stat{Label: "Save", Value: battle.OrMore(armour)})
	}
	if f.Leader {
		stats = append(stats, board.Stat{Label: "Leadership", Value: strconv.Itoa(f.Leadership)})
	}
	return stats
}

func modified(label string, base, now int) board.Stat {
	stat := board.Stat{Label: label, Value: strconv.Itoa(now)}
	if now != base {
		stat.Note = strconv.Itoa(base) + term(now-base)
	}
	return stat
}

// squeeze fits a model's numbers into one, for a unit that has several kinds of model to show.
func squeeze(name string, role codex.Role, stats []board.Stat) board.Stat {
	notes := []string{strings.ToLower(stats[0].Label)}
	if role != "" {
		notes = append(notes, string(role))
	}
	for _, stat := range stats[1:] {
		notes = append(notes, stat.Label+"\u00a0"+stat.Value)
	}
	return board.Stat{Label: name, Value: stats[0].Value, Note: strings.Join(notes, " · "), Tone: stats[0].Tone}
}

func (s *State) referenceTab() board.Tab {
	tab := board.Tab{ID: "lists", Title: "Lists"}
	lists := board.Group{
		Title: "Change the armies",
		Note:  "To keep an army for another game, export this game and give it to the tool “Save an army”.",
	}
	for _, a := range []action{addUnitAction, addMemberAction, removeUnitAction, correctTurnAction} {
		lists.Buttons = append(lists.Buttons, a.FormButton(a.Title))
	}
	tab.Groups = []board.Group{
		lists, {Title: "Known to every psyker", Cards: []board.Card{powerCard(s.smite())}, Folded: true},
	}
	for i, army := range s.Armies {
		if i == 0 || !reflect.DeepEqual(army.Codex, s.Armies[0].Codex) {
			for _, d := range army.Codex.Disciplines {
				group := disciplineGroup(army.Codex, d)
				group.Folded = true
				tab.Groups = append(tab.Groups, group)
			}
		}
	}
	perils := perilsGroup(s.Perils)
	perils.Folded = true
	tab.Groups = append(tab.Groups, perils)
	return tab
}
