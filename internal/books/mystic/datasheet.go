package mystic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

const coherency = `Models stand within 2" of a squad-mate, in no ranks, and never wheel.`

func (s *State) armyTab(side table.Side) board.Tab {
	note := strings.Join(append([]string{coherency}, s.Army(side).LeftOut...), " ")
	group := board.Group{Title: s.NameOf(side), Side: side, Note: note, Buttons: s.addButtons(side, board.Quiet)}
	for _, u := range s.Of(side) {
		group.Cards = append(group.Cards, battle.AsRow(s.unitCard(u), u, "Wounds", u.button(woundAction)))
	}
	return board.Tab{
		ID: side.ID(), Title: [...]string{"Army", "Enemy"}[side.Index()], Groups: []board.Group{group}, Pair: true,
	}
}

func (s *State) unitCard(u *Unit) board.Card {
	var subtitle []string
	for _, unitType := range u.TypesNow() {
		subtitle = append(subtitle, string(unitType))
	}
	if u.Points > 0 {
		subtitle = append(subtitle, words.Count(u.Points, "point"))
	}
	card := board.Card{
		ID: u.ID, Title: u.Name, Subtitle: strings.Join(subtitle, ", "), Tags: s.tags(u), Spent: !u.Alive(),
	}
	quiet := func(label string, a action) { card.Buttons = append(card.Buttons, a.QuietButton(label, u.self())) }
	if quiet("Correct", correctAction); !u.Alive() {
		return card
	}
	card.Stats, card.Tables, card.Text = u.stats(), u.profiles(), u.reminders()
	quiet("Stats", profileAction)
	quiet("Magic", enchantAction)
	if len(weaponOptions(u)) > 0 {
		quiet("Weapon", wieldAction)
	}
	if len(s.hosts(u)) > 0 || u.Joined != "" && u.Combat == 0 && !u.FallingBack {
		quiet("Join", joinAction)
	}
	if u.mayPanic() {
		card.Buttons = append(card.Buttons, moraleAction.Button("Panic", u.self()).In(board.Quiet))
	}
	return card
}

// strength words what is left of a unit.
func (u *Unit) strength() string {
	models, h := u.ModelsLeft(), u.Health()
	switch {
	case u.Hull != nil:
		return "armour " + strings.Trim(fmt.Sprint(u.Hull.Armour), "[]")
	case models == h.Total():
		return words.Count(models, "model")
	case u.Size() == 1:
		return words.Count(h.Total(), "wound")
	}
	return words.Count(models, "model") + ", " + words.Count(h.Total(), "wound")
}

func (u *Unit) stats() []board.Stat {
	if u.Hull != nil {
		armour := u.Hull.Armour
		return []board.Stat{
			{Label: "Front", Value: strconv.Itoa(armour[0])}, {Label: "Side", Value: strconv.Itoa(armour[1])},
			{Label: "Rear", Value: strconv.Itoa(armour[2])},
		}
	}
	var stats []board.Stat
	outOf := func(label string, left, full int) {
		stat := board.OutOf(label, left, full)
		if 2*left < full {
			stat.Tone = board.Danger
		}
		stats = append(stats, stat)
	}
	size, wounds := u.Size(), u.Squad().Unhurt().Total()
	if size > 1 {
		outOf("Models", u.ModelsLeft(), size)
	}
	if wounds > size || size == 1 {
		outOf("Wounds", u.Health().Total(), wounds)
	}
	return append(stats, board.Stat{Label: "Ld", Value: strconv.Itoa(u.Ld())})
}

func (s *State) tags(u *Unit) (tags board.Tags) {
	tags.If(u.Sample, "", "Sample")
	if tags.If(!u.Alive(), board.Danger, "Destroyed"); !u.Alive() {
		return tags
	}
	tags.If(u.InReserve, "", "In reserve")
	tags.If(u.Combat != 0, board.Warning, "In combat")
	tags.If(u.FallingBack, board.Danger, "Falling back")
	tags.If(u.Pinned, board.Warning, "Pinned")
	tags.If(u.Damage.Stunned, board.Warning, "Stunned")
	tags.If(u.Damage.Shaken && !u.Damage.Stunned, board.Warning, "Shaken")
	tags.If(u.Damage.Immobile, board.Danger, "Immobilised")
	tags.If(u.Damage.WeaponsLost > 0, board.Danger, words.Count(int(u.Damage.WeaponsLost), "weapon")+" lost")
	if u.Joined != "" {
		tags.If(true, "", "With "+s.Unit(u.Joined).Name)
	}
	tags.If(u.Done.Dice > 0, board.Warp, words.Plural(u.Done.Dice, "power die", "power dice"))
	tags.If(u.DispelScrolls > 0, board.Warp, words.Count(u.DispelScrolls, "dispel scroll"))
	for _, effect := range u.Effects {
		tags.If(true, board.Warp, describeEffect(effect))
	}
	return tags
}

// profiles gives a row for each stat line still standing, and one for each weapon.
func (u *Unit) profiles() []board.Table {
	models := board.Table{Columns: []string{"Model", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save"}}
	weapons := board.Table{Columns: []string{"Weapon", "Profile"}}
	arm := func(row ...string) {
		if !slices.ContainsFunc(weapons.Rows, func(known []string) bool { return slices.Equal(known, row) }) {
			weapons.Rows = append(weapons.Rows, row)
		}
	}
	for _, p := range battle.Where(u.Models, func(p *troops.Part) bool { return u.Standing(p) > 0 }) {
		models.Rows = append(models.Rows, u.statLine(p))
		if len(p.Melee) > 0 && p.Melee[0].Profile != fmt.Sprintf("S%d", p.Stats.S) {
			arm(p.Melee[0].Name, p.Melee[0].Profile)
		}
		for _, gun := range p.Ranged {
			arm(gun.Name, gun.Profile)
		}
	}
	return battle.Where([]board.Table{models, weapons}, func(t board.Table) bool { return t.Rows != nil })
}

func (u *Unit) statLine(p *troops.Part) []string {
	s, name, saves := p.Stats, p.Name, []string(nil)
	if standing := u.Standing(p); standing > 1 {
		name = fmt.Sprintf("%d × %s", standing, name)
	}
	if p.Body && p.Armour > 0 {
		saves = append(saves, battle.OrMore(p.Armour))
	}
	if p.Body && p.Invulnerable > 0 {
		saves = append(saves, battle.OrMore(p.Invulnerable)+"+")
	}
	body := odds.OneIf(p.Body)
	living, cell := body*odds.OneIf(u.Hull == nil), board.Cell
	return []string{
		name, cell(s.WS), cell(s.BS), cell(s.S), cell(s.T * living), cell(p.Wounds * living), cell(s.I),
		cmp.Or(s.RandomAttacks, cell(s.A)), cell(s.Ld * body), cmp.Or(strings.Join(saves, "/"), "-"),
	}
}

// reminders are what the units' lists leave to the players. A note that starts with a rule's name goes by that.
func (s *State) reminders() (all []battle.Reminder) {
	for _, u := range s.Where((*Unit).Alive) {
		for _, note := range u.Notes {
			name, _, _ := strings.Cut(note, ": ")
			all = append(all, battle.Reminder{Identity: u.Self(), Rule: words.Shorten(name), Text: note})
		}
	}
	return all
}

// reminders are its spells and rules, and what is left to the players.
func (u *Unit) reminders() (lines []string) {
	for _, spell := range u.spells() {
		var levels []string
		for _, level := range spell.Levels {
			levels = append(levels, level.Profile)
		}
		lines = append(lines, words.Marked(spell.Name, spell.Sample)+": "+strings.Join(levels, "; or "))
		if spell.Effect != "" && !spell.Sample {
			lines[len(lines)-1] += ". " + spell.Effect
		}
	}
	var rules []string
	for _, p := range u.Models {
		for _, trait := range p.Traits {
			rules = append(rules, trait.String())
		}
	}
	if u.Resistance() > 0 {
		rules = append(rules, "Magic Resistance: "+convert.ResistanceText(u.Resistance()))
	}
	if slices.Sort(rules); len(rules) > 0 {
		lines = append(lines, strings.Join(slices.Compact(rules), ", ")+".")
	}
	moving := u.Movement()
	if u.Has(convert.Rage) {
		moving += " Rage: it must rush at the nearest enemy that it can see."
	}
	if counts := u.CountsAs(); counts != "" {
		moving += " To magic it counts as a " + counts + "."
	}
	return slices.Concat(lines, []string{moving}, u.Notes)
}
