package bigfaq

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

func drawBoard(s *State) board.Board {
	active, waiting := s.Active, s.Active.Other()
	return board.Board{
		Headline: s.headline(),
		Sides:    s.Names(),
		Stats: []board.Stat{s.smiteStat(), {
			Label: "Command Points", Value: fmt.Sprint(s.Army(active).CommandPoints),
			Note: fmt.Sprintf("enemy has %d", s.Army(waiting).CommandPoints),
		}},
		Status:  s.status(),
		Alerts:  append(s.reserveAlerts(), s.wreckAlerts()...),
		Buttons: s.turnButtons(),
		Tabs:    s.tabs(),
	}
}

func (s *State) status() *board.Status {
	status := s.Status(fmt.Sprintf("Round %d", s.Round), phases, func(phase battle.Phase) *board.Button {
		return new(phaseAction.Button(phase.Title()+" phase", phaseField.Is(phase)))
	})
	for i, side := range table.Sides {
		status.Own[i] = s.Pools(side, "CP", func(own *Army) int { return own.CommandPoints })
	}
	return status
}

// tabs starts with the one for this phase.
func (s *State) tabs() []board.Tab {
	both := func(group func(table.Side) board.Group) []board.Group {
		return []board.Group{group(s.Active), group(s.Active.Other())}
	}
	deploying := s.beforeFirstTurn() || s.Where(s.waiting) != nil || s.Where(s.canDisembark) != nil
	tabs := []board.Tab{
		{ID: "psykers", Title: "Psykers", Groups: both(s.psykerGroup)},
		{ID: "units", Title: "Units", Groups: both(s.unitGroup)},
		{ID: "reserves", Title: "Reserves", Groups: both(s.reserveGroup), Aside: !deploying},
		{ID: "shooting", Title: "Shooting", Groups: s.phaseGroups(), Aside: true},
		s.RemindersTab(phases, s.Reminders()),
	}
	first, early := map[battle.Phase]int{battle.Psychic: 0, battle.Movement: 2}[s.Phase]
	if !early {
		first, tabs[0].Aside = 3, true
		tabs[3].ID, tabs[3].Title = string(s.Phase), s.Phase.Title()
	}
	now := tabs[first]
	now.Aside = false
	return slices.Insert(slices.Delete(tabs, first, first+1), 0, now)
}

func (s *State) smiteStat() board.Stat {
	return board.Stat{
		Label: "Next Smite", Value: fmt.Sprint(s.nextSmite().To), Note: fmt.Sprintf("%d tried", s.countedSmites()),
		Tone: board.Warp,
	}
}

// nextSmite is the warp charge for the psykers who may still try it, which Brotherhood keeps from rising.
func (s *State) nextSmite() table.Span {
	smites := s.countedSmites()
	var charges []int
	for _, c := range s.candidates(smiteOnly) {
		charges = append(charges, smiteCharge(smites, c.brotherhood))
	}
	if charges == nil {
		charges = []int{smiteCharge(smites, false)}
	}
	return table.Span{From: slices.Min(charges), To: slices.Max(charges)}
}

func (s *State) turnButtons() []board.Button {
	buttons := []board.Button{s.endTurnButton()}
	// Ending the turn to let the enemy start would put this army's first turn in the second round.
	if s.beforeFirstTurn() && !s.pastPsychic() {
		other := s.First.Other().ID()
		buttons = append(buttons,
			correctTurnAction.Button("Other side starts", battle.SideField.Is(other), battle.FirstField.Is(other)))
	}
	return append(buttons, correctTurnAction.QuietButton("Correct"))
}

func (s *State) psykerGroup(side table.Side) board.Group {
	group, own := board.Group{Title: s.NameOf(side), Side: side}, battle.SideField.Is(side.ID())
	casts, denies := 0, 0
	for _, u := range s.Of(side, s.hasPsychicCard) {
		if !u.isPsyker() && side == s.Active {
			continue
		}
		group.Cards = append(group.Cards, s.psykerCard(u))
		if u.canResist() {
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
		if s.candidates(smiteOnly) != nil {
			group.Note += ". Next Smite " + s.nextSmite().String()
		}
	default:
		group.Note = fmt.Sprintf("%s, %s left", words.Count(len(group.Cards), "psyker"),
			words.Plural(denies, "Deny", "Denies"))
	}
	if side == s.Active && slices.ContainsFunc(s.Of(side), func(u *Unit) bool { return len(u.own().Powers) > 0 }) {
		group.Buttons = append(group.Buttons, wantAction.FormButton("Powers that I must have", own))
	}
	group.Buttons = append(group.Buttons, addPsykerAction.FormButton("Add a psyker", own))
	return group
}

// hasPsychicCard is true of a psyker, and of any other unit that may Deny.
func (s *State) hasPsychicCard(u *Unit) bool { return u.isPsyker() || s.denies(u) > 0 }

// fewPsykers is how many can keep their cards open once they have no cast left.
const fewPsykers = 3

func (s *State) psykerCard(u *Unit) board.Card {
	card, self, own := s.unitCard(u), psykerField.Is(u.ID), u.own()
	card.Spent, card.Text = !u.canResist(), slices.Concat(card.Text, own.Notes, s.PsychicLines(u))
	if own.Brotherhood != "" {
		card.Subtitle = "Smite stays at 5: " + own.Brotherhood
	}
	correct := card.Buttons
	if card.Buttons = nil; u.Side != s.Active {
		card.Row = len(s.Of(s.Active)) > 0
		card.Tags.If(card.Row && u.canResist(), "", words.Plural(s.deniesLeft(u), "Deny", "Denies"))
		card.Stats = slices.Insert(card.Stats, 1, board.OutOf("Denies", s.deniesLeft(u), s.denies(u)),
			u.bonusStat("To Deny", own.DenyBonus, own.DenyFrom, s.On(u).To(effect.Deny)))
		if len(s.Of(s.Active)) == 0 && slices.Contains(s.deniers(u.Side), u) {
			card.Buttons = []board.Button{denyAction.FormButton("Deny the Witch", self).In(board.Row)}
		}
		card.Buttons = slices.Concat(card.Buttons, s.Askable(u).Buttons(u.ID), correct)
		return card
	}
	card.Spent = card.Spent || s.castsLeft(u) == 0
	card.Row = card.Spent && len(s.Of(u.Side, (*Unit).isPsyker)) > fewPsykers
	card.Stats = slices.Insert(card.Stats, 1, board.OutOf("Casts", s.castsLeft(u), s.casts(u)),
		u.bonusStat("To cast", own.CastBonus, own.CastFrom, s.onTest(u, false)))
	for _, power := range s.powers(u) {
		card.Buttons = append(card.Buttons, s.powerButton(u, power))
	}
	if u.canChannel() {
		card.Buttons = slices.Concat(card.Buttons, s.Askable(u).Buttons(u.ID), s.stratagemButtons(u))
	}
	if pick := pickPowersAction.QuietButton("Pick powers", self); s.unpicked(u) != nil {
		if len(own.Powers) == 0 {
			pick = pick.In("")
		}
		card.Buttons = append(card.Buttons, pick)
	}
	card.Buttons = append(card.Buttons, addPowerAction.QuietButton("Add power", self))
	if len(own.Powers) > 0 {
		card.Buttons = append(card.Buttons, forgetPowerAction.QuietButton("Remove", self))
	}
	if !card.Spent {
		card.Buttons = append(card.Buttons, castAction.QuietButton("Modifier", self))
		if left := s.unsettled(u); left != nil {
			card.Text = append(card.Text, "The chances leave out "+words.And(left)+".")
		}
	}
	card.Buttons = append(card.Buttons, correct...)
	return card
}

func (s *State) powerButton(u *Unit, power Power) board.Button {
	given, bar := []form.Value{psykerField.Is(u.ID), powerField.Is(power.ID)}, s.barToCasting(u, power)
	resolved := bar == nil && power.Does != nil && power.ID != phoenixID
	if resolved && power.Does.Target != "" {
		given = append(given, targetField.Is(askTarget))
	}
	button := castAction.Button(power.Name, given...).In(board.Row)
	if power.ID == smiteID {
		button.Label += " · " + s.smiteOf(u).String()
	}
	if bar != nil {
		return button.Unless(bar)
	}
	if slices.Contains(s.Team(u.Side)[0].Wanted, power.ID) {
		button.Label += " · must have"
	}
	if resolved && power.Does.Use() == effect.Reminder {
		button.Label += " · reminder"
	}
	a := s.attemptBy(u, power)
	button.Detail, button.Chance = battle.OrMore(a.test().Need), new(a.chance())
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

func (s *State) unitCard(u *Unit) board.Card {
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
	for _, ability := range s.ignores(u) {
		note := strings.TrimSpace(ability.Name + " " + ability.Only.Occasion())
		card.Stats = append(card.Stats, board.Stat{Label: "Ignores", Value: battle.OrMore(ability.Roll), Note: note})
	}
	if u.Alive() {
		s.ShowLasting(&card, u)
		card.Stats = append(card.Stats, s.changedStats(u)...)
	}
	card.Buttons = append(card.Buttons, ledger.TeachButtons(s, u)...)
	return card
}

// bonusStat shows a psyker's own bonus with what its rules add.
func (u *Unit) bonusStat(label string, bonus int, sources []string, on ledger.Bearings) board.Stat {
	stat := board.Stat{Label: label, Value: fmt.Sprintf("%+d", bonus+u.degradingBonus()+on.Bonus())}
	sources = slices.Concat(on.Doing(effect.Modify).Rules(), sources)
	if u.degradingBonus() != 0 {
		sources = append(sources, "its damage table")
	}
	if len(sources) > 0 {
		stat.Note = "from " + words.And(sources)
	}
	return stat
}
