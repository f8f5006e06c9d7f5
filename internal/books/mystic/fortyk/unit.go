// Package fortyk fields a real 40k army, of 5th or 7th edition, under the Mystic Worlds rules. It writes each unit's
// datasheet as a player would type it, with a note of whatever those rules have no place for.
package fortyk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/words"
)

// writer makes the datasheet of some of a unit's models.
type writer struct {
	army.Listed
	fifth bool
	sheet troops.Datasheet
}

// datasheets gives one for a unit, or one for each vehicle of a squadron.
func datasheets(listed army.Listed, fifth bool) (sheets []troops.Datasheet) {
	groups := [][]*army.Model{listed.Models}
	if listed.Type.HasHull() {
		groups = slices.Collect(slices.Chunk(listed.Models, 1))
	}
	points := 0.0
	for _, entry := range listed.Entries {
		points += entry.Costs.Points()
	}
	for _, models := range groups {
		w := writer{listed, fifth, troops.Datasheet{
			Name: listed.Name, Points: int(points) / len(groups), Notes: slices.Clone(listed.Notes),
		}}
		w.writeType(models[0])
		w.writeRules()
		w.writePowers()
		for _, like := range battle.Alike(models, (*army.Model).Armed) {
			w.writeProfile(like)
		}
		tellApart(w.sheet.Profiles)
		sheets = append(sheets, w.sheet)
	}
	return sheets
}

// tellApart names each profile that has a commoner namesake after the weapons that only it has.
func tellApart(profiles []troops.Profile) {
	for i, p := range profiles {
		namesakes := battle.Where(profiles, func(other troops.Profile) bool { return other.Name == p.Name })
		usual := slices.MaxFunc(namesakes, func(a, b troops.Profile) int { return a.Models - b.Models })
		weapons := slices.AppendSeq(slices.Collect(maps.Keys(p.Guns)), maps.Keys(p.Melee))
		own := battle.Where(weapons, func(name string) bool { return usual.Guns[name]+usual.Melee[name] == "" })
		if slices.Sort(own); own != nil {
			profiles[i].Name += " with " + words.And(own)
		}
	}
}

var typesOf = map[army.Type][]convert.UnitType{
	army.JumpInfantry: {convert.JumpInfantry}, army.JetPackInfantry: {convert.JumpInfantry},
	army.Jetbike: {troops.Jetbike}, army.EldarJetbike: {troops.Jetbike},
	army.Beast: {convert.BeastsAndCavalry}, army.Cavalry: {convert.BeastsAndCavalry},
	army.JetPackCavalry: {convert.BeastsAndCavalry},
	army.Monster:        {convert.MonstrousCreature}, army.Gargantuan: {convert.MonstrousCreature},
	army.JumpMonster:      {convert.MonstrousCreature, convert.JumpInfantry},
	army.JetPackMonster:   {convert.MonstrousCreature, convert.JumpInfantry},
	army.FlyingMonster:    {convert.MonstrousCreature, convert.JumpInfantry},
	army.FlyingGargantuan: {convert.MonstrousCreature, convert.JumpInfantry},
	army.Walker:           {troops.Walker}, army.Vehicle: {troops.Vehicle}, army.Building: {troops.Vehicle},
	army.Skimmer: {troops.Skimmer}, army.Flyer: {troops.Skimmer},
}

func (w *writer) writeType(m *army.Model) {
	for _, known := range typesOf[w.Type] {
		w.sheet.Types = append(w.sheet.Types, string(known))
	}
	if w.Type.Is(army.Bike, army.JetPackInfantry) {
		w.sheet.Rules = append(w.sheet.Rules, string(troops.Relentless))
	}
	if w.Type.Is(army.Bike, army.Artillery, army.Flyer, army.Building, army.Gargantuan, army.FlyingGargantuan) {
		w.note("%s: its way of moving, and any rules that come with the type, are left to the players.", w.Type.Title())
	}
	if w.Type.HasHull() && !slices.Contains(m.Facings[:], 0) {
		w.sheet.Armour = fmt.Sprint(m.Facings[attack.Front], m.Facings[attack.Flank], m.Facings[attack.Rear])
	}
	carries := func(p battlescribe.Profile) bool { return words.ContainsAny(p.Type+p.Get("Type"), "Transport") }
	if w.Type.HasHull() && slices.ContainsFunc(w.profiles(), carries) {
		w.sheet.Types = append(w.sheet.Types, string(troops.Transport))
	}
}

func (w *writer) profiles() (all []battlescribe.Profile) {
	for _, entry := range w.Entries {
		all = append(all, entry.Profiles...)
	}
	return all
}

func (w *writer) note(format string, args ...any) {
	w.sheet.Notes = appendNew(w.sheet.Notes, fmt.Sprintf(format, args...))
}

func (w *writer) writeRules() {
	for _, rule := range w.Named {
		isWeapon := slices.ContainsFunc(w.profiles(), func(p battlescribe.Profile) bool {
			return p.Name == rule.Name && army.IsWeapon(p)
		})
		isType := army.ReadType(rule.Name) == w.Type && len(strings.Fields(rule.Name)) <= 2
		// Rage is another rule in 7th edition.
		if known := troops.RuleNamed(rule.Name); known != "" && (w.fifth || known != convert.Rage) {
			w.sheet.Rules = append(w.sheet.Rules, string(known))
		} else if !isWeapon && !isType && almanac.DisciplinesIn(rule.Name) == nil {
			w.note("%s", strings.TrimSuffix(rule.Name+": "+strings.TrimSpace(rule.Text), ": "))
		}
	}
}

// isPower reports whether an option is a 5th-edition psychic power, which may look like any weapon.
func isPower(option *battlescribe.Entry) bool {
	return slices.ContainsFunc(option.Groups, func(group string) bool {
		return strings.Contains(words.Key(group), "psychic")
	}) || option.Type == "upgrade" && slices.ContainsFunc(option.Profiles, func(p battlescribe.Profile) bool {
		return p.Get("Power") != "" || p.Get("Str.") != "" &&
			(strings.Contains(words.Fold(p.Get("Notes")), "psychic") || almanac.Power(p.Name).Name != "")
	})
}

const noAttack = "no attack"

func (w *writer) writePowers() {
	powers := map[string]string{}
	for _, p := range w.profiles() {
		if text := p.Get("Power"); text != "" {
			powers[p.Name] = noAttack
			w.note("%s: %s", p.Name, text)
		}
	}
	for _, option := range battle.Where(w.Entries, isPower) {
		for _, arm := range army.ArmsOf(option) {
			powers[arm.Modes[0].Name] = w.spell(arm.Modes[0])
		}
	}
	for _, power := range w.Powers {
		rule := power.Rule()
		powers[power.Name] = noAttack
		if e := battle.First(rule.Effects, func(e effect.Effect) bool { return e.Do == effect.Attack }); e.Do != "" {
			shots := cmp.Or(e.Dice, battle.Amount{Plus: 1})
			profile := arms.Profile{
				Name: power.Name, Kind: arms.Assault, Shots: shots, Range: rule.Range, Strength: e.Strength,
			}
			powers[power.Name] = w.spell(army.Weapon{Profile: profile, AP: e.AP, With: e.With})
		} else {
			w.note("%s: %s", power.Name, cmp.Or(effect.Summary(rule.Effects), rule.Text, "see its codex."))
		}
	}
	if len(powers) == 0 && (w.Mastery > 0 || w.AskMastery) {
		powers["Psychic power"] = noAttack
		w.note("Psychic power: the list names none, so this stands for any that it has.")
	}
	if len(powers) > 0 {
		w.sheet.Powers, w.sheet.Casts = powers, max(1, w.Mastery)
	}
}

// spell words a psychic attack, which can have few special rules here.
func (w *writer) spell(power army.Weapon) string {
	plain := power
	plain.With = battle.Where(power.With, func(rule string) bool {
		return slices.Contains([]string{army.Template, army.Blast, army.LargeBlast, army.Melta, army.IgnoresCover},
			rule)
	})
	profile, _ := gun(plain)
	isRandom := power.Strength.Dice+power.AP.Dice > 0
	if isRandom || profile == "" || len(plain.With) < len(power.With) {
		if w.note("%s: %v.", power.Name, power); isRandom {
			profile = ""
		}
	}
	return cmp.Or(profile, noAttack)
}

const daemonSave = 5

func (w *writer) writeProfile(like []*army.Model) {
	m := like[0]
	p := troops.Profile{Name: m.Name, Models: len(like), Stats: fmt.Sprintf("BS%d", m.BallisticSkill)}
	if m.WeaponSkill > 0 {
		p.Stats += fmt.Sprintf(" WS%d S%d I%d A%d", m.WeaponSkill, m.Strength, m.Initiative, m.Attacks)
	}
	if !w.Type.HasHull() {
		p.Stats += fmt.Sprintf(" T%d W%d Ld%d", m.Toughness, m.Wounds, m.Leadership)
		p.Leader = len(like) == 1 && slices.ContainsFunc(w.Models, func(other *army.Model) bool {
			return other.Leadership+other.Attacks < m.Leadership+m.Attacks
		})
	}
	if m.Armour > 0 {
		p.Save = battle.OrMore(m.Armour)
	}
	if save := battle.BestSave(m.Invulnerable, daemonSave*odds.OneIf(slices.Contains(w.Rules, army.Daemon))); save > 0 {
		p.Invulnerable = battle.OrMore(save)
	}
	for _, arm := range w.Arms(m) {
		if _, isSpell := w.sheet.Powers[arm.Modes[0].Name]; !isSpell {
			w.sheet.Notes = appendNew(w.sheet.Notes, equip(&p, arm, m.Strength, w.firesSeveral())...)
		}
	}
	w.sheet.Profiles = append(w.sheet.Profiles, p)
}

func (w *writer) firesSeveral() bool {
	return w.Type.HasHull() || slices.Contains(w.sheet.Types, string(convert.MonstrousCreature))
}

func appendNew(notes []string, more ...string) []string {
	return append(notes, battle.Where(more, func(note string) bool { return !slices.Contains(notes, note) })...)
}

// equip gives a profile an arm, and each copy of it if the model can fire several. It gives notes on the rest.
func equip(p *troops.Profile, arm army.Arm, strength int, several bool) (notes []string) {
	if p.Guns == nil {
		p.Guns = map[string]string{}
	}
	if p.Melee == nil {
		p.Melee = map[string]string{}
	}
	for _, w := range arm.Modes {
		var left []string
		switch {
		case w.IsGrenade():
			notes = appendNew(notes, "Grenades: they are not thrown in 5th edition, and are left to the players.")
			continue
		case w.Kind == arms.Melee:
			p.Melee[w.Name], left = melee(w, strength)
		default:
			var profile string
			profile, left = gun(w)
			for n := 1; profile != "" && n <= arm.Copies && (n == 1 || several); n++ {
				p.Guns[strings.TrimSuffix(fmt.Sprint(w.Name, " ", n), " 1")] = profile
			}
		}
		if left != nil {
			notes = append(notes, fmt.Sprintf("%s: the players apply %s.", w.Name, words.And(left)))
		}
		if w.Text != "" {
			notes = append(notes, w.Name+": "+w.Text)
		}
	}
	return notes
}
