package armyfiles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

func column(name string, aliases ...string) sheet.Column {
	return sheet.Column{Name: name, Aliases: aliases}
}

// textColumn is read as a workbook shows it.
func textColumn(name string, aliases ...string) sheet.Column {
	return sheet.Column{Name: name, Aliases: aliases, Text: true}
}

// ResultTab is the tab of a saved workbook that has the converted army, and is not read back.
const ResultTab = "40k army"

// armyColumns are in the order of a saved sheet. A row that names a unit starts one, and the rows under it add to it.
var armyColumns = []sheet.Column{
	{Name: "Unit", Aliases: []string{"name", "unit name", "units"}, Required: true, Text: true},
	column("Role", "row"), textColumn("Part", "part name", "model name"), column("Category", "cat", "section"),
	column("Models", "count", "number", "qty", "quantity", "no", "model count", "number of models"),
	column("Points each", "points", "pts", "cost", "price", "points per model", "pts per model", "cost per model",
		"pts/model", "points/model", "pts each", "cost each", "ppm"),
	column("Size", "unit size"), column("Type", "troop type", "unit type"),
	column("M", "mv", "move", "movement"), column("WS", "weapon skill"), column("BS", "ballistic skill"),
	column("S", "strength", "str"), column("T", "toughness"), column("W", "wounds"),
	column("I", "initiative", "init"), column("A", "attacks"), column("Ld", "leadership"),
	column("Save", "sv", "armour save", "armor save", "as"), column("Ward", "ward save"),
	column("Equipment", "gear", "weapons", "wargear"), column("Options", "upgrades", "option points", "options cost"),
	column("Rules", "special rules"), column("Wizard level", "level", "magic level"), column("Lore"), column("Spells"),
	column("Special character"), column("Cannot be general"), column("Limited", "0-1"), column("Two slots"),
	column("Bodyguard of"), column("Skin", "scaly skin"), column("Rider bonus"), column("Range"), column("Magic"),
	column("Repeatable"), column("Lores"), textColumn("Army"),
	// The rest are read, but not written.
	column("Total", "total points", "total cost", "unit cost", "unit points"), column("MR", "magic resistance"),
	textColumn("Notes", "note", "comments"),
}

// The roles of rows that are not parts.
const (
	equipmentRow = "equipment"
	optionRow    = "option"
	ruleRow      = "rule"
	assumedRow   = "assumed"
	grantRow     = "grant"
	noteRow      = "note"
	priceListRow = "price list"
	offerRow     = "offer"
	// The Part of these rows is the name of a ruling, and the Models of the others is their number.
	rulingRow = "ruling"
	limitRow  = "points limit"
	chartsRow = "charts"
)

// cells reads one row's values, and keeps the first mistake.
type cells struct {
	sheet.Row
	// underTotal is true if the latest unit was priced by its Total alone.
	underTotal bool
	// section is the latest heading, such as Core, or the tab's name if that is one.
	section string
	err     error
}

func (c *cells) fail(column string, err error) {
	if known, ok := errors.AsType[*fault.Error](err); ok && c.err == nil {
		c.err = c.Errorf("Under %s, %s", column, known.Message).Fix("%s", known.Remedy)
	}
}

// text is a cell, where a dash means nothing.
func (c *cells) text(column string) string {
	if text := c.Get(column); words.Plain(text) != "-" {
		return text
	}
	return ""
}

func read[T any](c *cells, column string, parse func(string) (T, error)) (value T) {
	if text := c.text(column); text != "" {
		var err error
		value, err = parse(text)
		c.fail(column, err)
	}
	return value
}

func (c *cells) whole(column string) int { return read(c, column, words.Whole) }
func (c *cells) yes(column string) bool  { return read(c, column, words.YesNo) }

var pointsUnit = words.Pattern(`(?i)\s*(pts?\.?|points?)$`)

func (c *cells) points(column string) float64 {
	return read(c, column, func(text string) (float64, error) {
		return words.Decimal(pointsUnit.ReplaceAllString(text, ""))
	})
}

// splitList splits at semicolons and line ends, or failing those at commas that are not decimal or in brackets.
func splitList(text string) (items []string) {
	strong := strings.ContainsAny(text, ";\n")
	depth, start := 0, 0
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && text[i] >= '0' && text[i] <= '9' }
	for i, letter := range text + ";" {
		switch decimal := isDigit(i-1) && isDigit(i+1); {
		case letter == '(':
			depth++
		case letter == ')':
			depth--
		case letter == ';' || letter == '\n' || letter == ',' && !strong && depth <= 0 && !decimal:
			if item := strings.TrimSpace(text[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
	}
	return items
}

func (c *cells) gear(column string) (gear []convert.Gear) {
	if price, err := words.Decimal(c.text(column)); err == nil {
		if gear = []convert.Gear{}; price != 0 {
			gear = append(gear, convert.Gear{Name: "Options", Points: price})
		}
		return gear
	}
	for _, item := range splitList(c.text(column)) {
		var g convert.Gear
		c.fail(column, g.UnmarshalScalar(item))
		gear = append(gear, g)
	}
	return gear
}

func (c *cells) stats() (stats convert.FantasyStats) {
	for i, cell := range stats.Cells() {
		*cell = c.Get(convert.StatNames[i])
	}
	return stats
}

func (c *cells) rules() []string {
	rules := splitList(c.text("Rules"))
	if resistance := c.whole("MR"); resistance > 0 {
		rules = append(rules, fmt.Sprintf("Magic Resistance (%d)", resistance))
	}
	return rules
}

func (c *cells) kit() convert.Kit {
	return convert.Kit{Equipment: c.gear("Equipment"), Options: c.gear("Options"), Rules: c.rules()}
}

// has reports whether any of some cells is filled in.
func (c *cells) has(columns ...string) bool {
	return slices.ContainsFunc(columns, func(column string) bool { return c.Get(column) != "" })
}

func readSheet(file textfile.File) (Content, error) {
	spells, spellTable, err := readSpellSheet(file)
	if err != nil && !errors.Is(err, sheet.ErrNoHeader) {
		return Content{}, err
	}
	table, err := sheet.Read(file, armyColumns)
	priced := slices.ContainsFunc(table.Rows, func(row sheet.Row) bool {
		return row.Get("Points each")+row.Get("Total") != ""
	})
	switch {
	case !priced && len(spells) > 0:
		return Content{Facts: &convert.Facts{Spells: spells}}, nil
	case err != nil:
		return Content{}, err
	case !priced && len(table.Rows) > 0:
		return Content{}, fault.New("The sheet gives no Fantasy points").In(file.Name).
			Fix("Add a column headed Points each")
	}
	army := convert.FantasyArmy{Spells: spells}
	if len(table.Ignored) > 0 {
		army.Notes = []string{"These columns were not used: " + words.And(table.Ignored) + "."}
	}
	army.Notes = append(army.Notes, table.Notes(append(spellTable.Tabs, ResultTab)...)...)
	var mistakes []error
	c := &cells{}
	for _, row := range table.Rows {
		c = c.next(row)
		if c.addTo(&army); c.err != nil && len(mistakes) < 10 {
			mistakes = append(mistakes, c.err)
		}
	}
	if len(mistakes) > 0 {
		return Content{}, errors.Join(mistakes...)
	}
	return withArmy(file, army)
}

// ownColumns belong to one row alone. Where they are merged down over a unit's parts, they are still the unit's.
var ownColumns = []string{"Unit", "Category", "Points each", "Total", "Equipment", "Options", "Rules"}

func (c *cells) next(row sheet.Row) *cells {
	if own := row.Unmerged(ownColumns...); own.Get("Unit") == "" || own.Get("Role")+own.Get("Part") != "" &&
		own.Get("Category") == "" {
		row = own
	}
	following := &cells{Row: row, underTotal: c.underTotal, section: c.section}
	if row.Tab != c.Tab {
		if following.section = ""; convert.ReadCategory(row.Tab) != "" {
			following.section = row.Tab
		}
	}
	return following
}

// broken is about a cell that is needed and has no value. A Total is needed only where there is no other price.
func (c *cells) broken() error {
	switch {
	case c.has("Points each"):
		return c.Err("Notes", "Total")
	case c.Unmerged("Total").Get("Total") != c.Get("Total"):
		return c.Errorf("The Total is merged with the row above, so it may be each unit's or the sum of both").
			Fix("Give each unit a Total of its own")
	}
	return c.Err("Notes")
}

var (
	totalRow = words.Pattern(`^(grand |army |sub[ -]?)?totals?\b|^sum$`)
	// onlyTotal is no unit's name, even in a row that sums the stats too.
	onlyTotal = words.Pattern(`^((grand |army |sub[ -]?)?totals?|sum)( points| pts| cost)?\W*$`)
)

func (c *cells) addTo(army *convert.FantasyArmy) {
	army.Name = cmp.Or(c.Get("Army"), army.Name)
	name, role := c.Get("Unit"), words.Fold(c.Get("Role"))
	onlyName := role == "" && !c.has("Category") && !c.has(convert.StatNames...)
	switch {
	case role == "" && !c.has("Category") && totalRow.MatchString(words.Fold(name)) &&
		(!c.has("T") || onlyTotal.MatchString(words.Fold(name))):
		army.Notes = append(army.Notes, c.Place()+" is taken for a total, and is not a unit.")
	case onlyName && name == "" && !c.has("Part", "Equipment", "Options", "Rules") &&
		c.Err("Models", "Points each", "Total", "Notes") == nil:
		if !c.has("Army") {
			army.Notes = append(army.Notes, c.Place()+" names no unit, so it is left out.")
		}
	case c.broken() != nil:
		c.err = c.broken()
	default:
		c.use(army, name, role, onlyName)
	}
}

func (c *cells) use(army *convert.FantasyArmy, name, role string, onlyName bool) {
	switch {
	case role == grantRow:
		if army.Grants == nil {
			army.Grants = map[string][]string{}
		}
		army.Grants[cmp.Or(c.Get("Part"), name)] = append([]string{}, c.rules()...)
	case role == noteRow:
		army.Notes = append(army.Notes, c.Get("Rules"))
	case role == rulingRow:
		army.Rulings = convert.WithRulings(army.Rulings, rulebook.Rulings{c.Get("Part"): c.Get("Rules")})
	case role == limitRow:
		army.Points = c.whole("Models")
	case role == chartsRow:
		army.Charts = c.whole("Models")
	case role == priceListRow:
		army.PriceList = true
	case onlyName && name == "" && !c.has("Part"):
		c.err = c.Errorf("The row has gear or rules, but names no unit").Fix("Put them in the unit's own row")
	case onlyName && !c.has("Points each", "Total", "Models") && convert.ReadCategory(name) != "":
		c.section = name
	case name != "" && (role == "" || c.has("Category")):
		army.Units = append(army.Units, c.unit())
		c.underTotal = c.points("Points each") == 0 && c.points("Total") > 0
	case len(army.Units) == 0 || role == "" && !c.has("Part"):
		c.err = c.Errorf("The row names no unit").
			Fix("Fill in Unit, or give it a Role, such as mount, under the unit that it belongs to")
	default:
		c.extend(&army.Units[len(army.Units)-1], role)
	}
}

func (c *cells) unit() convert.FantasyUnit {
	unit := convert.FantasyUnit{
		Name: c.Get("Unit"), Category: cmp.Or(c.text("Category"), c.section), Size: c.text("Size"),
		Models: c.whole("Models"), Type: c.text("Type"), Stats: c.stats(), Save: c.text("Save"), Ward: c.text("Ward"),
		Kit:              c.kit(),
		SpecialCharacter: c.yes("Special character"), CannotBeGeneral: c.yes("Cannot be general"),
		Limited: c.yes("Limited"), TwoSlots: c.yes("Two slots"), BodyguardOf: c.text("Bodyguard of"),
		WizardLevel: c.whole("Wizard level"), Lore: c.text("Lore"), Spells: splitList(c.text("Spells")),
		Lores: splitList(c.text("Lores")),
	}
	if skin := c.text("Skin"); skin != "" {
		unit.Rules = append(unit.Rules, "Scaly Skin ("+skin+")")
	}
	if size, err := words.Whole(unit.Size); err == nil && size > convert.MaxModels {
		c.fail("Size", fault.New("the spreadsheet has turned the size into a date").Fix("Type it like 5 to 20"))
	}
	unit.Points = c.each(unit.Models, unit.AllGear()...)
	return unit
}

// each is the price of one of a row's models: as given, or else what is left of its Total after its gear.
func (c *cells) each(models int, gear ...convert.Gear) float64 {
	each, total := c.points("Points each"), c.points("Total")
	if each != 0 || total <= 0 {
		return each
	}
	models = max(1, models)
	for _, g := range gear {
		if g.Each {
			g.Count = models
		}
		total -= g.Points * float64(max(1, g.Count))
	}
	return total / float64(models)
}

// extend adds a row to the unit above it. Gear and rules go to the part above them, if there is one.
func (c *cells) extend(unit *convert.FantasyUnit, role string) {
	kit, models := &unit.Kit, unit.Models
	if last := len(unit.Parts) - 1; last >= 0 {
		kit, models = &unit.Parts[last].Kit, cmp.Or(unit.Parts[last].Models, models)
	}
	name := cmp.Or(c.Get("Part"), c.Get("Unit"), c.Get("Role"))
	if c.underTotal && c.points("Points each") > 0 && c.points("Total") == 0 {
		unit.Assumed = append(unit.Assumed, fmt.Sprintf("The unit's Total is taken to leave out %s, which is added. "+
			"If it does not, clear the price on line %d.", name, c.Line))
	}
	switch role {
	case equipmentRow:
		kit.Equipment = append(kit.Equipment, c.oneGear(name, models))
	case optionRow:
		kit.Options = append(kit.Options, c.oneGear(name, models))
	case offerRow:
		unit.Offers = append(unit.Offers, c.oneGear(name, models))
	case ruleRow:
		kit.Rules = append(kit.Rules, name)
	case assumedRow:
		unit.Assumed = append(unit.Assumed, c.Get("Rules"))
	default:
		if role != "" && convert.ReadRole(role) == "" {
			c.fail("Role", fault.New("%q is not known", words.Shorten(role)).
				Fix("Use model, champion, mount, crew, chariot, war machine, equipment or option"))
		}
		part := convert.FantasyPart{
			Name: name, Role: role, Models: c.whole("Models"), Type: c.text("Type"), Stats: c.stats(),
			Save: c.text("Save"), Skin: c.text("Skin"), Ward: c.text("Ward"), RiderBonus: c.whole("Rider bonus"),
			Kit: c.kit(),
		}
		models = part.Models
		if kind := convert.ReadRole(role); kind == convert.Mount || kind == convert.Crew {
			models = cmp.Or(models, unit.Models)
		}
		part.Points = c.each(models, part.AllGear()...)
		unit.Parts = append(unit.Parts, part)
	}
}

func (c *cells) oneGear(name string, models int) convert.Gear {
	gear := convert.Gear{
		Name: name, Each: words.Fold(c.Get("Models")) == "each", Kind: c.text("Type"), Magic: c.text("Magic"),
		Repeatable: c.yes("Repeatable"), Named: c.yes("Special character"),
		Range: c.Get("Range"), Strength: c.Get("S"), Save: c.Get("Save"), Text: c.Get("Rules"),
	}
	if !gear.Each {
		gear.Count = c.whole("Models")
		models = gear.Count
	}
	gear.Points = c.each(models)
	return gear
}
