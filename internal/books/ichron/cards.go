package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/words"
)

// effects names what the weather does to the unit. It is nil if the unit is untouched.
func (u standing) effects() board.Tags {
	var tags board.Tags
	tags.If(u.boosted() && u.boost.Save() > 0, board.Warp, "Daemon save "+battle.OrMore(u.boost.Save()))
	tags.If(u.boosted() && u.boost.Save() == 0, board.Warp, "No Daemon save")
	miasma := u.miasma()
	for _, rule := range miasma.Gains {
		tags.If(true, board.Warp, rule)
	}
	tags.If(miasma.Leadership != 0 && (!u.Type.HasHull() || u.mastery() > 0), board.Warp,
		fmt.Sprintf("%+d Leadership", miasma.Leadership))
	tags.If(u.sky.Surge.Acts() && u.mastery() > 0, board.Warp,
		"Perils on "+string(cmp.Or(u.sky.Surge.PerilsOn, weather.DoubleSix)))
	storms, quakes := u.storms(true), u.quakes(true)
	tags.If(storms.Acts(), board.Danger, "Storm hits on "+storms.HitsOn.String()+u.ifPack(u.storms(false).Acts()))
	tags.If(quakes.SlowsBy > 0, board.Warning,
		fmt.Sprintf(`Slowed by %d"%s`, quakes.SlowsBy, u.ifPack(u.quakes(false).Acts())))
	tags.If(quakes.Acts() && quakes.SlowsBy == 0, board.Warning, "Worse terrain")
	for _, b := range u.weathered {
		tags.If(true, board.Warp, words.Capital(b.Deed()))
	}
	return tags
}

func (u standing) ifPack(always bool) string {
	if always {
		return ""
	}
	return " if it uses packs"
}

// conditions names what play has done to the unit, with when it ends.
func (s *State) conditions(u standing) board.Tags {
	var tags board.Tags
	turnOf := func(moment int) int { return 1 + (moment-1)/phasesInGameTurn }
	tags.If(u.Reserve, "", "In reserve")
	tags.If(u.now > 0 && u.Moved == u.now, "", "Moved")
	tags.If(s.foesOf(u.Unit) != nil, board.Warning, "In close combat")
	tags.If(u.storms(true).Acts() && len(s.unstormed(u.Living())) == 0, board.Good, "Storm rolled")
	tags.If(u.jinking(), board.Good, fmt.Sprintf("Jinking until its turn %d", turnOf(u.JinksUntil)))
	tags.If(u.now < u.SnapsUntil, board.Warning, fmt.Sprintf("Snap Shots through its turn %d", turnOf(u.SnapsUntil-1)))
	tags.If(u.now < u.EmpoweredUntil, board.Good,
		fmt.Sprintf("Fleshbane, Armourbane and Smash until its turn %d Psychic phase", turnOf(u.EmpoweredUntil)))
	stuck := len(u.Living()) - len(u.mobile())
	tags.If(stuck > 0 && len(u.Models) == 1, board.Danger, "Immobilised")
	tags.If(stuck > 0 && len(u.Models) > 1, board.Danger, fmt.Sprintf("%d Immobilised", stuck))
	return tags
}

// stats gives the unit's numbers as they now stand.
func (u standing) stats() []board.Stat {
	living := u.Living()
	var saves, usualSaves []string
	left, full, printed := 0, 0, 0
	calm := standing{Unit: u.Unit, now: u.now}
	for _, m := range living {
		left, full, printed = left+m.Left(), full+m.Wounds, max(printed, m.Leadership)
		saves = append(saves, army.WriteSave(u.armour(m), u.invulnerable(m)))
		usualSaves = append(usualSaves, army.WriteSave(m.Armour, calm.invulnerable(m)))
	}
	var stats []board.Stat
	if len(u.Models) > 1 {
		stats = append(stats, board.OutOf("Models", len(living), len(u.Models)))
	}
	if len(u.Models) == 1 || full > len(living) {
		stats = append(stats, board.OutOf(u.life()+"s", left, full))
	}
	if save := distinct(saves); save != "none" || !u.Type.HasHull() {
		stats = append(stats, weathered("Save", save, distinct(usualSaves)))
	}
	if printed > 0 {
		stats = append(stats, weathered("Ld", strconv.Itoa(u.leadership(printed)), strconv.Itoa(printed)))
	}
	stats = append(stats, u.changedStats()...)
	if u.has(shielded) {
		stats = append(stats, board.Stat{
			Label: "Cover", Value: battle.OrMore(u.cover(shieldedCover)), Tone: board.Warp,
		})
	} else if cover := u.cover(inTheOpen); cover > 0 {
		stats = append(stats, board.Stat{
			Label: "Cover", Value: battle.OrMore(cover),
			Note: fmt.Sprintf("in the open; +%d in cover", inTheOpen-cover),
		})
	}
	if u.jinkSave() > 0 {
		stats = append(stats, weathered("Jink", battle.OrMore(u.jinkSave()), battle.OrMore(calm.jinkSave())))
	}
	return stats
}

func distinct(texts []string) string {
	slices.Sort(texts)
	return strings.Join(slices.Compact(texts), ", ")
}

// weathered is a stat that says what it usually is, if the weather or a power has changed it.
func weathered(label, now, usual string) board.Stat {
	if now == usual {
		return board.Stat{Label: label, Value: now}
	}
	return board.Stat{Label: label, Value: now, Note: "usually " + usual, Tone: board.Warp}
}

func (s *State) plainCard(u standing) board.Card {
	about := []string{u.Type.Title()}
	if u.modes() != nil {
		about = append(about, u.mode())
	}
	if u.Mastery > 0 {
		about = append(about, fmt.Sprintf("Mastery %d", u.Mastery))
	}
	card := board.Card{
		ID: u.ID, Title: u.Name, Subtitle: strings.Join(append(about, u.Rules...), " · "), Spent: !u.Alive(),
	}
	if u.Alive() {
		card.Tags, card.Stats = append(u.effects(), s.conditions(u)...), u.stats()
		s.ShowLasting(&card, u.Unit)
	}
	return card
}

// unitCard has a button for each move that the unit can make in this phase.
func (s *State) unitCard(u standing) board.Card {
	card := s.plainCard(u)
	gaits := slices.DeleteFunc(u.gaits(), func(g gait) bool { return g.phase != s.Phase })
	if u.Side != s.Active {
		card.Stats = append(card.Stats, u.moveStats(battle.Movement)...)
		gaits = nil
	}
	for _, g := range gaits {
		card.Buttons = append(card.Buttons, s.moveButton(u, g).In(board.Row))
	}
	if len(gaits) > 0 && !u.airborne() && len(u.mobile()) > 0 {
		button := moveAction.Button("Difficult terrain", u.self(), terrainField.Is(difficult))
		if f := u.footing(gaits[0], difficult); f.tests() {
			button.Detail = "fails on " + f.failsOn.String()
		}
		card.Buttons = append(card.Buttons, button, moveAction.QuietButton("Other move", u.self()))
	}
	if u.modes() != nil && u.Side == s.Active && s.Phase == battle.Movement {
		card.Buttons = append(card.Buttons, u.modeButton())
		if other := u.inOtherMode(); tagTexts(other.effects()) != tagTexts(u.effects()) {
			card.Text = append(card.Text,
				fmt.Sprintf("If %s: %s.", other.mode(), cmp.Or(tagTexts(other.effects()), "not affected")))
		}
	}
	return card
}

// reach words how far a move goes in this weather.
func (u standing) reach(g gait) string { return g.reach(u.quakes(g.pack)) + u.drift(g).String() }

func (s *State) moveButton(u standing, g gait) board.Button {
	button := moveAction.Button(g.name, u.self(), gaitField.Is(g.id)).Showing(u.reach(g))
	if usual := g.reach(weather.Quakes{}); usual != button.Detail {
		button.Detail += ", not " + usual
	}
	if u.storms(g.pack).Acts() && len(s.unstormed(u.mobile())) > 0 {
		button.Label += " through the storm"
	}
	return button.Unless(s.mayMove(u, g))
}

// inOtherMode is the unit as it would be after a change of flight mode.
func (u standing) inOtherMode() standing {
	changed := *u.Unit
	changed.Low = !u.Low
	u.Unit = &changed
	return u
}

// concerned reports whether the weather touches the unit in any mode that it could choose.
func (u standing) concerned() bool {
	return u.effects() != nil || u.modes() != nil && u.inOtherMode().effects() != nil
}

func (u standing) modeButton() board.Button {
	other := u.inOtherMode().mode()
	return modeAction.Button("Change to "+other, u.self(), modeField.Is(other))
}

func (u standing) moveStats(in ...battle.Phase) []board.Stat {
	var stats []board.Stat
	for _, g := range u.gaits() {
		if slices.Contains(in, g.phase) && g.id != jumpCharge {
			stats = append(stats, weathered(g.name, u.reach(g), g.reach(weather.Quakes{})))
		}
	}
	return stats
}

func (s *State) psykerCard(u standing) board.Card {
	card := s.plainCard(u)
	card.Text = append(card.Text, s.PsychicLines(u.Unit)...)
	cast := func(power army.Power, given ...form.Value) {
		rule := s.does(power)
		if power.ID != "" && rule.Target != "" && s.targets(u.Unit, rule) != nil {
			given = append(given, targetField.Is([]string{askTarget}))
		}
		button := castAction.Button(power.Name, append(given, u.self())...).In(board.Row)
		if power.ID != "" && rule.Use() == effect.Reminder {
			button.Label += " · reminder"
		}
		card.Buttons = append(card.Buttons, button.Showing(fmt.Sprintf("Warp Charge %d", power.Charge)).
			Unless(s.mayCast(u.Unit, power)))
	}
	for _, power := range u.Powers {
		cast(power, powerField.Is(power.ID))
	}
	if u.lacksPowers() && u.Disciplines == nil {
		for charge := 1; charge <= 3; charge++ {
			cast(army.Power{Name: "Unnamed power", Charge: charge}, powerField.Is(army.OtherPower),
				chargeField.Is(charge))
		}
	}
	card.Buttons = slices.Concat(card.Buttons, s.Askable(u.Unit).Buttons(u.ID), u.generateButtons())
	card.Buttons = append(card.Buttons, addPowerAction.QuietButton("Add a power", u.self()),
		castAction.QuietButton("Cast with a modifier", u.self()))
	return card
}

func (u *Unit) self() form.Value { return battle.UnitField.Is(u.ID) }

// fullCard is the unit on its army's tab, with every move and all that can be done to it out of turn.
func (s *State) fullCard(u standing) board.Card {
	card := s.plainCard(u)
	offer := func(open bool, button board.Button) {
		if open {
			card.Buttons = append(card.Buttons, button)
		}
	}
	if u.Alive() {
		card.Stats = append(card.Stats, u.moveStats(battle.Movement, battle.Shooting, battle.Assault)...)
		var powers []string
		for _, power := range u.Powers {
			if !power.Lost {
				powers = append(powers, fmt.Sprintf("%s (%d)", power.Name, power.Charge))
			}
		}
		if powers != nil {
			card.Text = append(card.Text, "Knows "+words.And(powers)+".")
		}
		card.Text = append(card.Text, u.Notes...)
		card.Tables, card.Rules = append(u.profiles(), u.armoury()...), s.Listed(u.Unit)
		card.Buttons = s.Askable(u.Unit).Buttons(u.ID)

		begun := s.Round > 0
		movable := slices.ContainsFunc(u.gaits(), func(g gait) bool { return s.mayMove(u, g) == nil })
		offer(s.mayArrive(u.Unit) == nil, arriveAction.Button("Roll for reserves", u.self()))
		offer(begun && movable, moveAction.FormButton("Move", u.self()))
		offer(begun, woundAction.FormButton("Losses", u.self()))
		offer(begun && u.Present() && u.jinkSave() > 0 && !u.jinking(), jinkAction.Button("Jink", u.self()))
		offer(begun && u.Present() && u.swooping(), groundAction.Button("Grounding test", u.self()))
		if u.modes() != nil {
			card.Buttons = append(card.Buttons, u.modeButton())
		}
		card.Buttons = append(card.Buttons, u.generateButtons()...)
		offer(begun && u.Present() && !u.isFearless(), moraleAction.Button("Morale test", u.self()).In(board.Quiet))
		offer(true, addWeaponAction.QuietButton("Add a weapon", u.self()))
		offer(u.Mastery > 0, addPowerAction.QuietButton("Add a power", u.self()))
	}
	card.Buttons = append(card.Buttons, correctUnitAction.QuietButton("Correct", u.self()),
		correctModelAction.QuietButton("Correct a model", u.self()))
	card.Buttons = append(card.Buttons, ledger.TeachButtons(s, u.Unit)...)
	return battle.AsRow(card, u.Unit, u.life()+"s", woundAction.Button("Lose a "+u.life(), u.self()))
}

// profiles gives a row for each kind of model, as printed.
func (u standing) profiles() []board.Table {
	t := board.Table{Columns: []string{"Model", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save"}}
	if u.Type.HasHull() {
		t.Columns = []string{"Model", "WS", "BS", "S", "Front", "Side", "Rear", "I", "A", "HP"}
	}
	for _, like := range battle.Alike(u.Models, (*army.Model).Profile) {
		m, row := like[0], []string{u.describe(like)}
		numbers := []int{m.WeaponSkill, m.BallisticSkill, m.Strength, m.Toughness, m.Wounds, m.Initiative, m.Attacks,
			m.Leadership}
		if u.Type.HasHull() {
			numbers = slices.Concat(numbers[:3], m.Facings[:], []int{m.Initiative, m.Attacks, m.Wounds})
		}
		for _, n := range numbers {
			row = append(row, board.Cell(n))
		}
		if !u.Type.HasHull() {
			row = append(row, army.WriteSave(m.Armour, m.Invulnerable))
		}
		t.Rows = append(t.Rows, row)
	}
	return []board.Table{t}
}

// armoury gives the weapons as the file prints them, and a row for each of any others.
func (u standing) armoury() []board.Table {
	others := board.Table{Columns: []string{"Weapon", "Profile"}}
	for _, w := range u.Armoury() {
		isPrinted := func(t board.Table) bool {
			return slices.ContainsFunc(t.Rows, func(row []string) bool {
				return strings.HasSuffix(row[0], strings.TrimPrefix(w.Name, army.TwinLinked+" "))
			})
		}
		if !slices.ContainsFunc(u.Weapons, isPrinted) {
			others.Rows = append(others.Rows, []string{words.Times(u.Copies(w.Name), w.Name), w.String()})
		}
	}
	if others.Rows == nil {
		return u.Weapons
	}
	return append(slices.Clip(u.Weapons), others)
}
