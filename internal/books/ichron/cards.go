package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// effects names what the weather does to the unit. It is nil if the unit is untouched.
func (u standing) effects() []board.Tag {
	var tags []board.Tag
	tag := func(applies bool, tone board.Tone, text string) {
		if applies {
			tags = append(tags, board.Tag{Text: text, Tone: tone})
		}
	}
	tag(u.boosted() && u.boost.Save() > 0, board.Warp, "Daemon save "+orMore(u.boost.Save()))
	tag(u.boosted() && u.boost.Save() == 0, board.Warp, "No Daemon save")
	miasma := u.miasma()
	for _, rule := range miasma.Gains {
		tag(true, board.Warp, rule)
	}
	tag(miasma.Leadership != 0 && (!u.Type.HasHull() || u.mastery() > 0), board.Warp, fmt.Sprintf("%+d Leadership", miasma.Leadership))
	tag(u.sky.Surge.Acts() && u.mastery() > 0, board.Warp, "Perils on "+string(cmp.Or(u.sky.Surge.PerilsOn, weather.DoubleSix)))
	storms, quakes := u.storms(true), u.quakes(true)
	tag(storms.Acts(), board.Danger, "Storm hits on "+storms.HitsOn.String()+u.ifPack(u.storms(false).Acts()))
	tag(quakes.SlowsBy > 0, board.Warning, fmt.Sprintf(`Slowed by %d"%s`, quakes.SlowsBy, u.ifPack(u.quakes(false).Acts())))
	tag(quakes.Acts() && quakes.SlowsBy == 0, board.Warning, "Worse terrain")
	return tags
}

func (u standing) ifPack(always bool) string {
	if always {
		return ""
	}
	return " if it uses packs"
}

// conditions names what play has done to the unit, with when it ends.
func (v view) conditions(u standing) []board.Tag {
	var tags []board.Tag
	tag := func(applies bool, tone board.Tone, text string) {
		if applies {
			tags = append(tags, board.Tag{Text: text, Tone: tone})
		}
	}
	turnOf := func(moment int) int { return 1 + (moment-1)/phasesInGameTurn }
	tag(u.Reserve, "", "In reserve")
	tag(u.now > 0 && u.Moved == u.now, "", "Moved")
	tag(u.storms(true).Acts() && len(v.unstormed(u.living())) == 0, board.Good, "Storm rolled")
	tag(u.jinking(), board.Good, fmt.Sprintf("Jinking until its turn %d", turnOf(u.JinksUntil)))
	tag(u.now < u.SnapsUntil, board.Warning, fmt.Sprintf("Snap Shots through its turn %d", turnOf(u.SnapsUntil-1)))
	tag(u.now < u.EmpoweredUntil, board.Good, fmt.Sprintf("Fleshbane, Armourbane and Smash until its turn %d Psychic phase", turnOf(u.EmpoweredUntil)))
	stuck := len(u.living()) - len(u.mobile())
	tag(stuck > 0 && len(u.Models) == 1, board.Danger, "Immobilised")
	tag(stuck > 0 && len(u.Models) > 1, board.Danger, fmt.Sprintf("%d Immobilised", stuck))
	return tags
}

// stats gives the unit's numbers as they now stand.
func (u standing) stats() []board.Stat {
	living := u.living()
	var saves, usualSaves []string
	left, full, printed := 0, 0, 0
	calm := standing{Unit: u.Unit, now: u.now}
	for _, m := range living {
		left, full, printed = left+m.Left(), full+m.Wounds, max(printed, m.Leadership)
		saves = append(saves, army.WriteSave(m.Armour, u.invulnerable(m)))
		usualSaves = append(usualSaves, army.WriteSave(m.Armour, calm.invulnerable(m)))
	}
	var stats []board.Stat
	if len(u.Models) > 1 {
		stats = append(stats, board.Stat{Label: "Models", Value: fmt.Sprintf("%d/%d", len(living), len(u.Models))})
	}
	if len(u.Models) == 1 || full > len(living) {
		stats = append(stats, board.Stat{Label: u.life() + "s", Value: fmt.Sprintf("%d/%d", left, full)})
	}
	if save := distinct(saves); save != "none" || !u.Type.HasHull() {
		stats = append(stats, weathered("Save", save, distinct(usualSaves)))
	}
	if printed > 0 {
		stats = append(stats, weathered("Ld", strconv.Itoa(u.leadership(printed)), strconv.Itoa(printed)))
	}
	if cover := u.cover(inTheOpen); cover > 0 {
		stats = append(stats, board.Stat{Label: "Cover", Value: orMore(cover), Note: fmt.Sprintf("in the open; +%d in cover", inTheOpen-cover)})
	}
	if u.jinkSave() > 0 {
		stats = append(stats, weathered("Jink", orMore(u.jinkSave()), orMore(calm.jinkSave())))
	}
	return stats
}

func distinct(texts []string) string {
	slices.Sort(texts)
	return strings.Join(slices.Compact(texts), ", ")
}

// weathered is a stat that says what it usually is, if the weather has changed it.
func weathered(label, now, usual string) board.Stat {
	if now == usual {
		return board.Stat{Label: label, Value: now}
	}
	return board.Stat{Label: label, Value: now, Note: "usually " + usual, Tone: board.Warp}
}

func (v view) plainCard(u standing) board.Card {
	about := []string{u.Type.Title()}
	if u.modes() != nil {
		about = append(about, u.mode())
	}
	if u.Mastery > 0 {
		about = append(about, fmt.Sprintf("Mastery %d", u.Mastery))
	}
	card := board.Card{ID: u.ID, Title: u.Name, Subtitle: strings.Join(append(about, u.Rules...), " · "), Spent: !u.alive()}
	if u.alive() {
		card.Tags, card.Stats = append(u.effects(), v.conditions(u)...), u.stats()
	}
	return card
}

// unitCard has a button for each move that the unit can make in this phase.
func (v view) unitCard(u standing) board.Card {
	card := v.plainCard(u)
	gaits := slices.DeleteFunc(u.gaits(), func(g gait) bool { return g.phase != v.Phase })
	if u.Side != v.Active {
		card.Stats = append(card.Stats, u.moveStats(Movement)...)
		gaits = nil
	}
	for _, g := range gaits {
		button := board.Button{Label: g.name, Detail: g.reach(u.quakes(g.pack)), Action: "move", Args: board.Args{"unit": u.ID, "how": g.id}, Style: board.Row}
		if usual := g.reach(weather.Quakes{}); usual != button.Detail {
			button.Detail += ", not " + usual
		}
		if u.storms(g.pack).Acts() && len(v.unstormed(u.mobile())) > 0 {
			button.Label += " through the storm"
		}
		button.Barred = reason(v.mayMove(u, g))
		card.Buttons = append(card.Buttons, button)
	}
	if len(gaits) > 0 && !u.airborne() && len(u.mobile()) > 0 {
		button := board.Button{Label: "Difficult terrain", Action: "move", Args: board.Args{"unit": u.ID, "terrain": string(difficult)}}
		if f := u.footing(gaits[0], difficult); f.tests() {
			button.Detail = "fails on " + f.failsOn.String()
		}
		card.Buttons = append(card.Buttons, button, u.quiet("Other move", "move"))
	}
	if u.modes() != nil && u.Side == v.Active && v.Phase == Movement {
		card.Buttons = append(card.Buttons, u.modeButton())
		if other := u.inOtherMode(); tagTexts(other.effects()) != tagTexts(u.effects()) {
			card.Text = []string{fmt.Sprintf("If %s: %s.", other.mode(), cmp.Or(tagTexts(other.effects()), "not affected"))}
		}
	}
	return card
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
	return board.Button{Label: "Change to " + other, Action: "mode", Args: board.Args{"unit": u.ID, "mode": other}}
}

func (u standing) moveStats(in ...Phase) []board.Stat {
	var stats []board.Stat
	for _, g := range u.gaits() {
		if slices.Contains(in, g.phase) && g.id != jumpCharge {
			stats = append(stats, weathered(g.name, g.reach(u.quakes(g.pack)), g.reach(weather.Quakes{})))
		}
	}
	return stats
}

func reason(refusal *fault.Error) string {
	if refusal == nil {
		return ""
	}
	return refusal.Message
}

func (v view) psykerCard(u standing) board.Card {
	card := v.plainCard(u)
	cast := func(power army.Power, args board.Args) {
		args["unit"] = u.ID
		card.Buttons = append(card.Buttons, board.Button{
			Label: power.Name, Detail: fmt.Sprintf("Warp Charge %d", power.Charge), Action: "cast", Args: args, Style: board.Row, Barred: reason(v.mayCast(u.Unit, power)),
		})
	}
	for _, power := range u.Powers {
		cast(power, board.Args{"power": power.ID})
	}
	if len(u.Powers) < u.Mastery {
		for charge := 1; charge <= 3; charge++ {
			cast(army.Power{Name: "Unnamed power", Charge: charge}, board.Args{"power": unlisted, "charge": strconv.Itoa(charge)})
		}
	}
	card.Buttons = append(card.Buttons, u.quiet("Add a power", "add-power"), u.quiet("Cast with a modifier", "cast"))
	return card
}

func (u standing) quiet(label, action string) board.Button {
	return board.Button{Label: label, Action: action, Args: board.Args{"unit": u.ID}, Form: true, Style: board.Quiet}
}

// fullCard is the unit on its army's tab, with every move and all that can be done to it out of turn.
func (v view) fullCard(u standing) board.Card {
	card := v.plainCard(u)
	offer := func(open bool, button board.Button) {
		if open {
			card.Buttons = append(card.Buttons, button)
		}
	}
	if u.alive() {
		card.Stats = append(card.Stats, u.moveStats(Movement, Shooting, Assault)...)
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

		args, begun := board.Args{"unit": u.ID}, v.turn() > 0
		movable := slices.ContainsFunc(u.gaits(), func(g gait) bool { return v.mayMove(u, g) == nil })
		offer(begun && movable, board.Button{Label: "Move", Action: "move", Args: args, Form: true})
		offer(begun, board.Button{Label: "Losses", Action: "wound", Args: args, Form: true})
		offer(begun && u.fielded() && u.jinkSave() > 0 && !u.jinking(), board.Button{Label: "Jink", Action: "jink", Args: args})
		offer(begun && u.fielded() && u.swooping(), board.Button{Label: "Grounding test", Action: "ground", Args: args})
		if u.modes() != nil {
			card.Buttons = append(card.Buttons, u.modeButton())
		}
		offer(u.Mastery > 0, u.quiet("Add a power", "add-power"))
	}
	card.Buttons = append(card.Buttons, u.quiet("Correct", "correct"), u.quiet("Correct a model", "correct-model"))
	return card
}
