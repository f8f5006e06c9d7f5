package check

import (
	"fmt"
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

type (
	span  struct{ min, max int }
	slots map[army.Role]span
)

// A chart is one type of detachment. A role that it does not list is not allowed.
type chart struct {
	name          string
	commandPoints int
	// before is what the printed rulebook gives, where the FAQ changed it.
	before     int
	slots      slots
	transports bool
}

func mainChart(name string, commandPoints, before int, hq, troops, elites, fast, heavy span) chart {
	return chart{name, commandPoints, before, slots{
		army.HQ: hq, army.Troops: troops, army.Elites: elites,
		army.FastAttack: fast, army.HeavySupport: heavy, army.Flyer: {0, 2},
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
	{"Supreme Command", 1, 0, slots{army.HQ: {3, 5}, army.Elites: {0, 1}, army.LordOfWar: {0, 1}}, true},
	{name: "Super-Heavy Auxiliary", slots: slots{army.LordOfWar: {1, 1}}},
	{name: "Super-Heavy", commandPoints: 3, slots: slots{army.LordOfWar: {3, 5}}},
	{name: "Air Wing", commandPoints: 1, slots: slots{army.Flyer: {3, 5}}},
	{name: fortificationNetwork, slots: slots{army.Fortification: {1, 3}}},
	{name: auxiliarySupport, commandPoints: -1},
}

// chartFor finds a type by name. Some catalogues put a faction before it.
func chartFor(kind string) (chart, bool) {
	key := strings.ReplaceAll(words.Key(kind), "auxillary", "auxiliary")
	for _, c := range charts {
		if strings.Contains(key, words.Key(c.name)) {
			return c, true
		}
	}
	return chart{}, false
}

// detachmentCheck is the checking of one detachment, whose findings all name it.
type detachmentCheck struct {
	inspection
	read *army.Detachment
	row  Detachment
}

func (i *inspection) checkDetachments() {
	forged := true
	items := []Item{{Source: "Battle-forged", Points: battleForgedPoints, Clause: battleForged}}
	for n, label := range labels(i.army.Detachments) {
		read := i.army.Detachments[n]
		d := &detachmentCheck{inspection{i.Checker, i.List, i.army, label}, read, describe(read, label)}
		switch chart, known := chartFor(read.Type); {
		case read.Unbound():
			forged = d.findUnbound().Waived != "" && forged
		case !known:
			d.find(NeedsReview, detachmentSlots, "This is not one of the twelve matched play detachments, "+
				"so its slots and Command Points are not counted.").
				fix("Move its units to one of the twelve, unless the event allows it.")
			d.checkBattleBrothers()
		default:
			item := d.checkChart(chart)
			d.row.CommandPoints, items = item.Points, append(items, item)
			d.checkBattleBrothers()
		}
		d.noteInner()
		i.Detachments = append(i.Detachments, d.row)
	}
	if !forged {
		const none = "An army with units outside its detachments has no Command Points."
		items = []Item{{Source: "Not Battle-forged", Clause: battleForged, Note: none}}
	}
	i.CommandPointItems = items
	for _, item := range items {
		i.CommandPoints += item.Points
	}
	if claimed := i.ClaimedCommandPoints; forged && claimed != nil && *claimed != 0 && *claimed != i.CommandPoints {
		i.find(Note, commandBenefits, "The list shows %s, and its detachments give %d. "+
			"A list builder counts only what is ticked, along with Stratagems and characters.",
			words.Count(*claimed, "Command Point"), i.CommandPoints)
	}
}

func typeOf(d *army.Detachment) string {
	if chart, known := chartFor(d.Type); known {
		return chart.name
	}
	return strings.TrimSuffix(d.Type, " Army")
}

// labels names each detachment by its type and its books, with a number if the list has several of the type.
func labels(detachments []*army.Detachment) (labels []string) {
	total, seen := map[string]int{}, map[string]int{}
	for _, d := range detachments {
		total[typeOf(d)]++
	}
	for _, d := range detachments {
		label := typeOf(d)
		if seen[label]++; total[label] > 1 {
			label += " " + strconv.Itoa(seen[label])
		}
		var books []string
		for _, catalogue := range d.Catalogues {
			parts := strings.Split(catalogue, " - ")
			books = append(books, parts[len(parts)-1])
		}
		if len(books) > 0 {
			label += " (" + strings.Join(books, ", ") + ")"
		}
		labels = append(labels, label)
	}
	return labels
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

func (d *detachmentCheck) findUnbound() *Finding {
	loose := units(d.read.Units)
	f := d.find(Error, battleForged, "The army is not Battle-forged, since it has units outside any detachment: %s.",
		loose).about(loose).fix("Put them in a detachment.")
	if words.Same(d.read.Type, "Reinforcements") {
		f.Fix += " If they only stand for reinforcement points, take them off the list and leave the points unspent."
	}
	return f
}

var claimedPoints = words.Pattern(`(?i)([+-]) ?(\d+) ?CP`)

// checkChart checks a detachment's slots, and gives its Command Benefits.
func (d *detachmentCheck) checkChart(chart chart) Item {
	item := Item{Source: d.row.Name, Points: chart.commandPoints, Clause: detachmentSlots}
	if chart.before != 0 {
		item.Clause = commandBenefits
		item.Note = fmt.Sprintf("The FAQ raised this from the printed rulebook's %d.", chart.before)
	}
	waiver := d.checkLeaderlessVanguard()
	if waiver != "" {
		item.Points, item.Clause, item.Note = 0, waiver, "A Vanguard with no HQ gives none."
	}
	_, slotted := where(d.read.Units, hasRole(army.NoRole))
	if chart.name == auxiliarySupport {
		d.checkSlot("Units", slotted, span{1, 1})
	}
	for _, role := range army.Roles {
		filling, others := where(slotted, hasRole(role))
		allowed := chart.slots[role]
		switch {
		case chart.name == auxiliarySupport && role != army.LordOfWar && role != army.Fortification:
			continue
		case role == army.Transport && chart.transports:
			allowed.max = len(others)
		case role == army.HQ && waiver != "":
			allowed.min = 0
		}
		if allowed.max > 0 || len(filling) > 0 {
			d.checkSlot(string(role), filling, allowed)
		}
	}
	if claim := claimedPoints.FindStringSubmatch(d.read.Name); claim != nil {
		if claimed, _ := strconv.Atoi(claim[1] + claim[2]); claimed != item.Points {
			says := fmt.Sprintf("The list says %+d Command Points, and it gives %+d. ", claimed, item.Points)
			d.find(Note, commandBenefits, "%s", strings.TrimSpace(says+item.Note))
		}
	}
	return item
}

func (d *detachmentCheck) checkSlot(role string, filling units, allowed span) {
	count := len(filling)
	ok := allowed.min <= count && count <= allowed.max
	d.row.Slots = append(d.row.Slots, Slot{role, count, allowed.min, allowed.max, ok})
	if ok {
		return
	}
	fault := fmt.Sprintf("%s: %d, needs %d", role, count, allowed.min)
	if allowed.min != allowed.max {
		fault += fmt.Sprintf("-%d", allowed.max)
	}
	d.row.SlotErrors = append(d.row.SlotErrors, fault)
	noun, otherwise := strings.TrimPrefix(role+" unit", "Units "), ""
	if fits := chartsThatFit(d.read.Units); fits != nil {
		otherwise = ", or make the detachment " + words.Or(fits)
	}
	if count < allowed.min {
		d.find(errorUnless(d.mayLackUnits()), detachmentSlots, "Too few units (%s).", fault).about(filling).
			fix("Add %s%s.", words.Count(allowed.min-count, noun), otherwise)
		return
	}
	f := d.find(errorUnless(d.mayHaveStrays()), detachmentSlots, "Too many units (%s): %s.", fault, filling).
		about(filling).fix("Move out %s%s.", words.Count(count-allowed.max, noun), otherwise)
	for _, inner := range d.read.Inner {
		if slices.ContainsFunc(inner.Units, func(u *army.Unit) bool { return slices.Contains(filling, u) }) {
			// The id is as it was without this, so that an old waiver still holds.
			f.Message += fmt.Sprintf(" That counts %s, which the list has inside this detachment.", innerName(inner))
			f.fix("If that is meant as a detachment of its own, add it to the roster and not to this one. "+
				"Otherwise move out %s.", words.Count(count-allowed.max, noun))
		}
	}
}

func innerName(inner army.Inner) string {
	if inner.Catalogue == "" {
		return inner.Name
	}
	return inner.Name + " (" + inner.Catalogue + ")"
}

// noteInner says why a nested force's Command Points are missing. One that only adds another book's units claims none.
func (d *detachmentCheck) noteInner() {
	for _, inner := range d.read.Inner {
		if claimedPoints.MatchString(inner.Name) {
			d.find(Note, commandBenefits, "%s is inside this detachment, so the two count as one, "+
				"and it gives no Command Points.", innerName(inner)).about(inner.Units)
		}
	}
}

// chartsThatFit names the detachments that these units would fill as they are.
func chartsThatFit(all units) (fits []string) {
	counts := map[army.Role]int{}
	for _, u := range all {
		counts[u.Role]++
	}
	for _, c := range charts {
		misfit := func(role army.Role) bool {
			if role == army.Transport && c.transports {
				return 2*counts[role] > len(all)-counts[army.NoRole]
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
