package check

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/words"
)

const (
	battleForgedPoints   = 3
	vanguard             = "Vanguard"
	fortificationNetwork = "Fortification Network"
	auxiliarySupport     = "Auxiliary Support"
)

type span struct{ min, max int }

// A chart is one type of detachment. A role that it does not list is not allowed.
type chart struct {
	name          string
	commandPoints int
	// before is what the printed rulebook gives, where the FAQ changed it.
	before     int
	slots      map[army.Role]span
	transports bool
}

func mainChart(name string, commandPoints, before int, hq, troops, elites, fast, heavy span) chart {
	return chart{name, commandPoints, before, map[army.Role]span{
		army.HQ: hq, army.Troops: troops, army.Elites: elites, army.FastAttack: fast, army.HeavySupport: heavy, army.Flyer: {0, 2},
	}, true}
}

// charts has a name that holds another before that other.
var charts = []chart{
	mainChart("Patrol", 0, 0, span{1, 2}, span{1, 3}, span{0, 2}, span{0, 2}, span{0, 2}),
	mainChart("Battalion", 5, 3, span{2, 3}, span{3, 6}, span{0, 6}, span{0, 3}, span{0, 3}),
	mainChart("Brigade", 12, 9, span{3, 5}, span{6, 12}, span{3, 8}, span{3, 5}, span{3, 5}),
	mainChart(vanguard, 1, 0, span{1, 2}, span{0, 3}, span{3, 6}, span{0, 2}, span{0, 2}),
	mainChart("Spearhead", 1, 0, span{1, 2}, span{0, 3}, span{0, 2}, span{0, 2}, span{3, 6}),
	mainChart("Outrider", 1, 0, span{1, 2}, span{0, 3}, span{0, 2}, span{3, 6}, span{0, 2}),
	{name: "Supreme Command", commandPoints: 1, transports: true, slots: map[army.Role]span{army.HQ: {3, 5}, army.Elites: {0, 1}, army.LordOfWar: {0, 1}}},
	{name: "Super-Heavy Auxiliary", slots: map[army.Role]span{army.LordOfWar: {1, 1}}},
	{name: "Super-Heavy", commandPoints: 3, slots: map[army.Role]span{army.LordOfWar: {3, 5}}},
	{name: "Air Wing", commandPoints: 1, slots: map[army.Role]span{army.Flyer: {3, 5}}},
	{name: fortificationNetwork, slots: map[army.Role]span{army.Fortification: {1, 3}}},
	{name: auxiliarySupport, commandPoints: -1},
}

// chartFor finds a type by name. Some catalogues put a faction before it.
func chartFor(kind string) (chart, bool) {
	key := strings.ReplaceAll(words.Key(kind), "auxillary", "auxiliary")
	at := slices.IndexFunc(charts, func(c chart) bool { return strings.Contains(key, words.Key(c.name)) })
	if at < 0 {
		return chart{}, false
	}
	return charts[at], true
}

func (i *inspection) checkDetachments() {
	forged := true
	items := []Item{{Source: "Battle-forged", Points: battleForgedPoints, Clause: battleForged}}
	for n, d := range i.army.Detachments {
		row := describe(d, i.label(n))
		switch chart, known := chartFor(d.Type); {
		case d.Unbound():
			forged = !i.findUnbound(d, row.Name) && forged
		case !known:
			i.find(Finding{
				Clause: detachmentSlots, Severity: NeedsReview, Detachment: row.Name,
				Message: "This is not one of the twelve matched play detachments, so its slots and Command Points are not counted.",
				Fix:     "Move its units to one of the twelve, unless the event allows it.",
			})
			i.checkBattleBrothers(d, &row)
		default:
			item := i.checkChart(d, chart, &row)
			row.CommandPoints, items = item.Points, append(items, item)
			i.checkBattleBrothers(d, &row)
		}
		i.Detachments = append(i.Detachments, row)
	}
	if !forged {
		items = []Item{{Source: "Not Battle-forged", Clause: battleForged, Note: "An army with units outside its detachments has no Command Points."}}
	}
	i.CommandPointItems = items
	for _, item := range items {
		i.CommandPoints += item.Points
	}
	if claimed := i.ClaimedCommandPoints; forged && claimed != nil && *claimed != 0 && *claimed != i.CommandPoints {
		i.find(Finding{
			Clause: commandBenefits, Severity: Note,
			Message: fmt.Sprintf("The list shows %s, and its detachments give %d. A list builder counts only what is ticked, along with Stratagems and characters.",
				words.Count(*claimed, "Command Point"), i.CommandPoints),
		})
	}
}

func typeOf(d *army.Detachment) string {
	if chart, known := chartFor(d.Type); known {
		return chart.name
	}
	return strings.TrimSuffix(d.Type, " Army")
}

// label names the nth detachment by its type and its books, with a number if the list has several of the type.
func (i *inspection) label(n int) string {
	d := i.army.Detachments[n]
	label, count, place := typeOf(d), 0, 0
	for at, other := range i.army.Detachments {
		if typeOf(other) == label {
			if count++; at == n {
				place = count
			}
		}
	}
	if count > 1 {
		label += " " + strconv.Itoa(place)
	}
	var books []string
	for _, catalogue := range d.Catalogues {
		parts := strings.Split(catalogue, " - ")
		books = append(books, parts[len(parts)-1])
	}
	if len(books) > 0 {
		label += " (" + strings.Join(books, ", ") + ")"
	}
	return label
}

func describe(d *army.Detachment, label string) Detachment {
	row := Detachment{
		Name: label, Type: typeOf(d), Points: d.Points, Power: d.Power, BattleBrothers: Unknown,
		Shared: []string{}, Slots: []Slot{}, SlotErrors: []string{},
	}
	for _, u := range d.Units {
		row.Units = append(row.Units, Unit{
			Name: u.Name, Role: string(u.Role), Points: u.Points, Power: u.Power, Warlord: u.Warlord,
			Factions: orEmpty(u.Factions), Keywords: slices.DeleteFunc(orEmpty(u.Keywords), u.Factions.Has),
			Abilities: orEmpty(u.Abilities), Gained: u.Gained, Lost: u.Lost,
		})
	}
	return row
}

func (i *inspection) findUnbound(d *army.Detachment, label string) bool {
	fix := "Put them in a detachment."
	if army.Same(d.Type, "Reinforcements") {
		fix = "Put them in a detachment. If they only stand for reinforcement points, take them off the list and leave the points unspent."
	}
	return i.find(Finding{
		Clause: battleForged, Severity: Error, Detachment: label, Units: names(d.Units), Fix: fix,
		Message: fmt.Sprintf("The army is not Battle-forged, since it has units outside any detachment: %s.", listed(d.Units)),
	})
}

var claimedPoints = regexp.MustCompile(`(?i)([+-]) ?(\d+) ?CP`)

// checkChart checks a detachment's slots, and gives its Command Benefits.
func (i *inspection) checkChart(d *army.Detachment, chart chart, row *Detachment) Item {
	item := Item{Source: row.Name, Points: chart.commandPoints, Clause: detachmentSlots}
	if chart.before != 0 {
		item.Clause, item.Note = commandBenefits, fmt.Sprintf("The FAQ raised this from the printed rulebook's %d.", chart.before)
	}
	waiver, leaderless := i.checkLeaderlessVanguard(d, chart, row.Name)
	if leaderless {
		item.Points, item.Clause, item.Note = 0, waiver.clause, "A Vanguard with no HQ gives none."
	}
	if chart.name == auxiliarySupport {
		i.checkAuxiliary(d, row)
	} else {
		i.checkSlots(d, chart, leaderless, row)
	}
	if claim := claimedPoints.FindStringSubmatch(d.Name); claim != nil {
		if claimed, _ := strconv.Atoi(claim[1] + claim[2]); claimed != item.Points {
			i.find(Finding{
				Clause: commandBenefits, Severity: Note, Detachment: row.Name,
				Message: strings.TrimSpace(fmt.Sprintf("The list says %+d Command Points, and it gives %+d. %s", claimed, item.Points, item.Note)),
			})
		}
	}
	return item
}

func (i *inspection) checkSlots(d *army.Detachment, chart chart, leaderless bool, row *Detachment) {
	for _, role := range army.Roles {
		units, others := where(d.Units, func(u *army.Unit) bool { return u.Role == role })
		allowed := chart.slots[role]
		switch {
		case role == army.Transport && chart.transports:
			_, slotted := where(others, func(u *army.Unit) bool { return u.Role == army.NoRole })
			allowed.max = len(slotted)
		case role == army.HQ && leaderless:
			allowed.min = 0
		}
		if allowed.max > 0 || len(units) > 0 {
			i.checkSlot(string(role), units, allowed, row)
		}
	}
}

func (i *inspection) checkAuxiliary(d *army.Detachment, row *Detachment) {
	_, slotted := where(d.Units, func(u *army.Unit) bool { return u.Role == army.NoRole })
	i.checkSlot("Units", slotted, span{1, 1}, row)
	for _, role := range []army.Role{army.LordOfWar, army.Fortification} {
		if barred, _ := where(d.Units, func(u *army.Unit) bool { return u.Role == role }); barred != nil {
			i.checkSlot(string(role), barred, span{}, row)
		}
	}
}

func (i *inspection) checkSlot(role string, units []*army.Unit, allowed span, row *Detachment) {
	count := len(units)
	ok := allowed.min <= count && count <= allowed.max
	row.Slots = append(row.Slots, Slot{role, count, allowed.min, allowed.max, ok})
	if ok {
		return
	}
	needs := fmt.Sprintf("%d-%d", allowed.min, allowed.max)
	if allowed.min == allowed.max {
		needs = strconv.Itoa(allowed.max)
	}
	fault := fmt.Sprintf("%s: %d, needs %s", role, count, needs)
	row.SlotErrors = append(row.SlotErrors, fault)
	noun := strings.TrimPrefix(role+" unit", "Units ")
	finding := Finding{Clause: detachmentSlots, Severity: Error, Detachment: row.Name, Units: names(units)}
	if count < allowed.min {
		finding.Message = fmt.Sprintf("Too few units (%s).", fault)
		finding.Fix = "Add " + words.Count(allowed.min-count, noun)
	} else {
		finding.Message = fmt.Sprintf("Too many units (%s): %s.", fault, listed(units))
		finding.Fix = "Move out " + words.Count(count-allowed.max, noun)
	}
	if fits := chartsThatFit(row.Units); fits != nil {
		finding.Fix += ", or make the detachment " + words.Or(fits)
	}
	finding.Fix += "."
	i.find(finding)
}

// chartsThatFit names the detachments that these units would fill as they are.
func chartsThatFit(units []Unit) []string {
	counts, slotted := map[army.Role]int{}, 0
	for _, u := range units {
		if role := army.Role(u.Role); role != army.NoRole {
			counts[role]++
			slotted++
		}
	}
	var fits []string
	for _, c := range charts {
		misfit := func(role army.Role) bool {
			if role == army.Transport && c.transports {
				return 2*counts[role] > slotted
			}
			return counts[role] < c.slots[role].min || counts[role] > c.slots[role].max
		}
		if c.slots != nil && !slices.ContainsFunc(army.Roles, misfit) {
			article := "a "
			if strings.ContainsAny(c.name[:1], "AO") {
				article = "an "
			}
			fits = append(fits, article+c.name)
		}
	}
	return fits
}
