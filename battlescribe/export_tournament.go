package battlescribe

import (
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/words"
)

// This file reads the form that tournaments ask for: a block of "+ PLAYER: ..." lines, detachments between "==",
// and units such as "TR1: 10 Infantry Squad (40), Vox (5) [3 PL] [45 pts]".

var (
	headerField = words.Pattern(`(?i)^((?:player|team|army|total|power|reinforcement|command|points|faction)` +
		`[A-Za-z\d ()]{0,30}):(.*)$`)
	playerField  = words.Pattern(`^player(?:s?name)?\d*$`)
	firstAmount  = words.Pattern(`^\D*?(-?\d[\d,.]*)`)
	labelledUnit = words.Pattern(`(?i)^(hq|tr(?:oops?)?|t|el(?:ites?)?|e|fa|fast(?: attack)?|hs|` +
		`heavy(?: support)?|fl(?:[yi]ers?)?|dt|(?:dedicated )?transport|low|lord of war|fort(?:ification)?|nfos?)` +
		`(?: ?\d{1,2} ?[:.-]| ?:(?:.*\d ?(?:pts?|points|pl)\b))`)
	unitLabel      = words.Pattern(`^[^:.-]*[:.-] *(?:(\d{1,3}) ?[x×]? )?`)
	optionPrice    = words.Pattern(` *[\[(](\d+)[\])]`)
	warlordMark    = words.Pattern(`(?i)[ (\[<-]*\bwarlord\b[)\]>]*( trait)?`)
	tournamentCost = words.Pattern(`(?i)[ =-]*(?:` + anyCosts + `|` + pricePattern + `)`)
	barePrice      = words.Pattern(`\[(\d+)\][^\[]*$`)
	claimedCP      = words.Pattern(`(?i)([+-]?) ?(\d+) ?CP\b`)
	tournamentType = words.Pattern(`(?i)^(.*?\b(?:detachment|network))\b|^[^<\[(=,+\d]*`)
)

// labelRoles are by the start of a label, the longer first.
var labelRoles = [][2]string{
	{"hq", "HQ"}, {"h", "Heavy Support"}, {"transport", "Dedicated Transport"}, {"d", "Dedicated Transport"},
	{"t", "Troops"}, {"e", "Elites"}, {"fa", "Fast Attack"}, {"fl", "Flyer"}, {"fo", "Fortification"},
	{"l", "Lord of War"}, {"n", "No Force Org Slot"},
}

// header takes a line of the block at the top, and reports whether it had a use for it.
func (r *textReader) header(l line) bool {
	field := headerField.FindStringSubmatch(l.bare())
	if field == nil {
		return false
	}
	key, value := words.Key(field[1]), strings.TrimSpace(field[2])
	amount := func(name string) Costs {
		if number := firstAmount.FindStringSubmatch(value); number != nil {
			return readCosts(oneCost, number[1]+name)
		}
		return nil
	}
	switch has := func(part string) bool { return strings.Contains(key, part) }; {
	case playerField.MatchString(key):
		r.text.Player = value
	case has("reinforcement"):
		r.reinforcements = amount("pts")
	case has("command"):
		r.headed = r.headed.plus(amount("CP"), 1)
	case has("power"), has("totalpl"):
		r.headed = r.headed.plus(amount("PL"), 1)
	case key == "totalarmypoints", key == "armypoints", key == "totalpoints":
		r.headed = r.headed.plus(amount("pts"), 1)
	case key == "armyname":
		r.document.Name = value
	default:
		return false
	}
	return true
}

// addReinforcements counts the points that are set aside, which the header's total may or may not include.
func (r *textReader) addReinforcements() {
	if points, _ := r.reinforcements.Get("pts"); points <= 0 {
		return
	}
	if total, _ := r.document.Costs.Get("pts"); total == r.document.Total("pts") {
		r.document.Costs = r.document.Costs.plus(r.reinforcements, 1)
	}
	first := r.document.Forces[0]
	first.Selections = append(first.Selections, &Entry{
		Kind: Selection, Name: "Reinforcement points", Number: 1, Costs: r.reinforcements,
		Categories: []Category{{Name: "No Force Org Slot", Primary: true}},
	})
}

// tournamentForce reads "Battalion Detachment <Astra Militarum, Cadian> [13 PL, 180 pts] 5 CP".
func tournamentForce(heading string) (*Force, Costs) {
	kind := tournamentType.FindString(heading)
	force := &Force{Name: strings.Trim(kind, headingMarks)}
	if claim := claimedCP.FindStringSubmatch(heading); claim != nil {
		force.Name += " " + strings.Replace("+"+strings.TrimPrefix(claim[1], "+"), "+-", "-", 1) + claim[2] + "CP"
	}
	rest := claimedCP.ReplaceAllString(tournamentCost.ReplaceAllString(heading[len(kind):], ""), "")
	book, _, _ := strings.Cut(strings.TrimLeft(rest, headingMarks+"<([,"), ",")
	force.CatalogueName = strings.Trim(book, headingMarks+"<>()[]")
	return force, readCosts(loosePrice, heading)
}

// tournamentUnit reads a unit's line. Its number is one of models, and only its last price is the whole unit's.
func tournamentUnit(text string) (unit *Entry, role string) {
	label := strings.ToLower(labelledUnit.FindStringSubmatch(text)[1])
	for _, known := range labelRoles {
		if role == "" && strings.HasPrefix(label, known[0]) {
			role = known[1]
		}
	}
	start := unitLabel.FindStringSubmatch(text)
	text = text[len(start[0]):]
	unit = &Entry{Kind: Selection, Number: 1, Costs: readCosts(loosePrice, text)}
	if _, priced := unit.Costs.Get("pts"); !priced {
		if bare := barePrice.FindStringSubmatch(text); bare != nil {
			unit.Costs = unit.Costs.plus(readCosts(oneCost, bare[1]+"pts"), 1)
		}
	}
	text = warlordMark.ReplaceAllString(tournamentCost.ReplaceAllString(text, ","), ", Warlord$1")
	for i, item := range splitList(strings.Replace(text, ": ", ", ", 1)) {
		part := exportedSelection(strings.Trim(optionPrice.ReplaceAllString(item, ""), headingMarks))
		if price := optionPrice.FindStringSubmatch(item); price != nil && unit.Costs != nil {
			part.Costs = readCosts(oneCost, price[1]+"pts")
		}
		switch {
		case i == 0:
			unit.Name = part.Name
			if models, _ := strconv.Atoi(start[1]); models > 1 {
				unit.Children = []*Entry{{Kind: Selection, Type: "model", Name: part.Name, Number: models}}
			}
		case part.Name != "":
			unit.Children = append(unit.Children, part)
		}
	}
	return unit, role
}
