package rosters

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/words"
)

// line is a stat line, and the node that holds it.
type line struct {
	profile battlescribe.Profile
	at      *node
	stats   convert.FantasyStats
	troop   convert.TroopType
	part    *part
	// metric marks a Move that was in centimetres.
	metric bool
}

// statHeadings are the ways that files head each stat, in the order of convert.StatNames.
var statHeadings = [][]string{
	{"m", "mv", "move", "movement"}, {"ws", "weaponskill", "ha"}, {"bs", "ballisticskill", "hp"},
	{"s", "strength", "f"}, {"t", "toughness", "r"}, {"w", "wounds", "h"}, {"i", "initiative"}, {"a", "attacks"},
	{"ld", "leadership", "l"},
}

func isStatLine(profile battlescribe.Profile) bool {
	found := 0
	for _, c := range profile.Characteristics {
		key := words.Key(c.Name)
		if slices.ContainsFunc(statHeadings, func(names []string) bool { return slices.Contains(names, key) }) {
			found++
		}
	}
	return found == len(statHeadings)
}

func statLines(root *node) []*line {
	var lines []*line
	for n := range root.walk() {
		for _, profile := range n.profiles {
			inBand := n != root && bandName.In(n.name) && !battleStandard.In(n.name) && !n.isPaidMember()
			if !isStatLine(profile) || inBand {
				continue
			}
			l := &line{profile: profile, at: n, troop: convert.ReadTroopType(cell(profile, "type", "trooptype"))}
			for i, stat := range l.stats.Cells() {
				*stat = cell(profile, statHeadings[i]...)
			}
			if n == root {
				l.at = holderOf(l, root)
			}
			if l.stats != (convert.FantasyStats{}) {
				lines = append(lines, l)
			}
		}
	}
	if bought := battle.Where(lines, (*line).isBought); bought != nil {
		lines = bought
	}
	// Spanish books measure in centimetres, so that even a dwarf moves 8.
	inInches := func(l *line) bool { return cell(l.profile, "ha") == "" || l.move() > 0 && l.move() < 8 }
	if !slices.ContainsFunc(lines, inInches) {
		for _, l := range battle.Where(lines, func(l *line) bool { return convert.StatValue(l.stats.M) > 0 }) {
			l.stats.M, l.metric = fmt.Sprint(math.Round(float64(l.move())/2.5)), true
		}
	}
	return lines
}

// isBought is false of a line that an entry shows for one of its options, when that has not been taken.
func (l *line) isBought() bool {
	isIt := func(name string) bool { return words.Same(convert.CleanName(name), l.profile.Name) }
	for n := range l.at.walk() {
		if likeness(n.name, l.profile.Name) > 0.9 {
			return true
		}
	}
	return !slices.ContainsFunc(l.at.untaken, isIt)
}

var (
	mountGroup     = convert.Words(`mounts?|steeds|mounted on`)
	mountRule      = convert.Words(`^\w+ mount$`)
	bareSteed      = convert.Words(`^(?:steed|mount)s?$`)
	commandGroup   = convert.Words(`command|champion`)
	bandName       = convert.Words(`standard bearer|musician|bellower`)
	battleStandard = convert.Words(`battle standard`)
	swarmName      = convert.Words(`swarms?|base|hosts?`)
	leadingCount   = words.Pattern(`^(\d{1,2})\s*x?\s|\sx\s?(\d{1,2})$|\((\d{1,2})\)$`)
)

func isCrew(names ...string) bool { return convert.Known().Names.Crew.In(names...) }
func isRider(name string) bool    { return convert.Known().Names.Rider.In(name) }
func isSteed(name string) bool    { return convert.Known().Names.Mount.In(name) }

func (l *line) hasBody() bool {
	return convert.StatValue(l.stats.T) > 0 && convert.StatValue(l.stats.W) > 0
}

// move is 7 for dice, which is enough to compare a mount with its rider.
func (l *line) move() int {
	if strings.Contains(strings.ToUpper(l.stats.M), "D6") {
		return 7
	}
	return convert.StatValue(l.stats.M)
}

// engine is Chariot or Machine for a line that is one, and otherwise "". Without a type, these are bodies with no WS.
func (l *line) engine() convert.Role {
	unmanned := l.troop == "" && l.hasBody() && strings.Trim(words.Plain(l.stats.WS), "-0") == ""
	switch {
	case l.troop == convert.TroopChariot && l.hasBody(), unmanned && convert.StatValue(l.stats.S) > 0:
		return convert.Chariot
	case l.troop == convert.TroopWarMachine && l.hasBody(), unmanned:
		return convert.Machine
	}
	return ""
}

// couldBeRidden is a line that is a mount if the unit has anyone to ride it.
func (l *line) couldBeRidden() bool {
	name, shoots := l.profile.Name, convert.StatValue(l.stats.BS) > 0
	switch l.troop {
	case convert.TroopWarBeast, convert.TroopMonstrousBeast, convert.TroopMonster:
		return true
	case convert.TroopCavalry, convert.TroopMonstrousCavalry:
		return !shoots || l.move() >= 7 || l.move() <= 2
	case "":
		return !isCrew(name) && !isRider(name) && l.move() >= 6 && (!shoots || isSteed(name))
	}
	return false
}

// written is the number in a name such as "3 Crew", or 0.
func written(name string) int {
	n, _ := words.Whole(strings.Trim(leadingCount.FindString(name), " x()"))
	return n
}

// number is how many a line stands for. Files often put that in a name, as in "3 Crew".
func (l *line) number(root *node) int {
	inName := written(l.profile.Name)
	if l.at != root && (l.at.number > 1 || l.at.cost > 0 || isCrew(l.at.name) && inName == 0) {
		return l.at.number * max(1, inName)
	}
	ridden := l.couldBeRidden()
	for n := range root.walk() {
		ofOthers := n != l.at && n.holdsLine() && likeness(n.name, l.profile.Name) == 0 && !isCrew(l.profile.Name)
		counts := !ridden && isCrew(n.name) && !ofOthers || ridden && likeness(n.name, l.profile.Name) > 0.9
		if number := n.number * max(1, written(n.name)); n != root && counts && number > 1 && !extraName.In(n.name) {
			return number
		}
	}
	return l.at.number * max(1, inName)
}

var (
	ownSave    = words.Pattern(`^'?([1-6])(?:\+|$)`)
	riderBonus = words.Pattern(`(?:^'?|[ (])[+-]([1-3])`)
)

// saveIn reads a save that a cell starts with, or "".
func saveIn(text string) string {
	if match := ownSave.FindStringSubmatch(text); match != nil {
		return match[1] + "+"
	}
	return ""
}

// troopByStrength tells an ogre from a man with as many Wounds, by the unit strength of sixth-edition files.
func (l *line) troopByStrength() convert.TroopType {
	stat := convert.StatValue
	switch strength := cell(l.profile, "us"); {
	case strength == "3" && stat(l.stats.T) >= 4 && stat(l.stats.W) >= 3:
		return convert.TroopMonstrousInfantry
	case strength == "1" && stat(l.stats.W) == 3 && l.move() <= 4 && stat(l.stats.WS) >= 4:
		return convert.TroopInfantry
	}
	return ""
}

// describe fills in a part from the line. What its armour save means is settled once its gear is known.
func (l *line) describe(role convert.Role) convert.FantasyPart {
	p := convert.FantasyPart{
		Name: strings.TrimSpace(leadingCount.ReplaceAllString(l.profile.Name, "")), Role: string(role),
		Type: string(l.troop), Stats: l.stats, Ward: saveIn(cell(l.profile, "wardsave", "ward", "wsv")),
	}
	armour := ""
	// Sixth-edition files head these Sv and Sv+, which differ only by the sign.
	for _, c := range l.profile.Characteristics {
		if key := words.Key(c.Name); strings.HasSuffix(c.Name, "+") && key == "sv" {
			p.Ward = saveIn(c.Value)
		} else if slices.Contains([]string{"sv", "save", "armoursave", "as"}, key) {
			armour += c.Value
		}
	}
	_, inType, _ := strings.Cut(words.Fold(cell(l.profile, "type")), "armour save ")
	p.Skin = cmp.Or(saveIn(armour), saveIn(inType))
	if p.Type == "" && role == convert.Trooper && !swarmName.In(p.Name) {
		p.Type = string(l.troopByStrength())
	}
	if bonus := riderBonus.FindStringSubmatch(armour); bonus != nil && role == convert.Mount {
		p.RiderBonus = convert.StatValue(bonus[1])
	} else if role == convert.Mount && (armour == "1" || armour == "2") {
		p.RiderBonus, p.Skin = convert.StatValue(armour), ""
	} else if role == convert.Mount && p.Skin != "" && convert.StatValue(l.stats.W) <= 1 {
		p.RiderBonus, p.Skin = min(2, 7-convert.StatValue(p.Skin)), ""
	}
	if resistance := convert.StatValue(cell(l.profile, "mr", "magicresistance")); resistance > 0 {
		p.Rules = []string{fmt.Sprintf("Magic Resistance (%d)", resistance)}
	}
	return p
}
