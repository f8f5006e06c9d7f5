package armyfiles

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/files/sheet"
)

// row is cells by the names of their columns.
type row map[string]string

func lay(columns []sheet.Column, rows []row) [][]string {
	table := make([][]string, len(rows)+1)
	for _, column := range columns {
		table[0] = append(table[0], column.Name)
		for i, r := range rows {
			table[i+1] = append(table[i+1], r[column.Name])
		}
	}
	return table
}

func number[T int | float64](n T) string {
	if n == 0 {
		return ""
	}
	// Six digits or more after the point cannot be taken for thousands.
	text := strconv.FormatFloat(float64(n), 'f', -1, 64)
	if _, fraction, _ := strings.Cut(text, "."); len(fraction) == 3 {
		text += "000"
	}
	return text
}

func yes(is bool) string { return map[bool]string{true: "yes"}[is] }

func joinList(items []string) string {
	if len(items) == 1 && strings.Contains(items[0], ",") {
		return items[0] + ";"
	}
	return strings.Join(items, "; ")
}

// ArmyRows writes a Fantasy army as a table that reads back the same. Its spells need SpellRows.
func ArmyRows(army convert.FantasyArmy) [][]string {
	var rows []row
	for _, u := range army.Units {
		own := row{
			"Unit": u.Name, "Category": u.Category, "Size": u.Size, "Models": number(u.Models),
			"Points each": number(u.Points), "Type": u.Type, "Save": u.Save, "Ward": u.Ward,
			"Wizard level": number(u.WizardLevel), "Lore": u.Lore, "Spells": joinList(u.Spells),
			"Lores":             joinList(u.Lores),
			"Special character": yes(u.SpecialCharacter), "Cannot be general": yes(u.CannotBeGeneral),
			"Limited": yes(u.Limited), "Two slots": yes(u.TwoSlots), "Bodyguard of": u.BodyguardOf,
		}
		rows = append(rows, own.with(u.Stats, u.Kit)...)
		for _, p := range u.Parts {
			part := row{
				"Role": p.Role, "Part": p.Name, "Models": number(p.Models), "Points each": number(p.Points),
				"Type": p.Type, "Save": p.Save, "Skin": p.Skin, "Ward": p.Ward, "Rider bonus": number(p.RiderBonus),
			}
			rows = append(rows, part.with(p.Stats, p.Kit)...)
		}
		for _, offer := range u.Offers {
			rows = append(rows, row{"Role": offerRow, "Part": offer.Name, "Points each": number(offer.Points)})
		}
		for _, assumed := range u.Assumed {
			rows = append(rows, row{"Role": assumedRow, "Rules": assumed})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(army.Grants)) {
		rows = append(rows, row{"Role": grantRow, "Part": name, "Rules": joinList(army.Grants[name])})
	}
	for _, note := range army.Notes {
		rows = append(rows, row{"Role": noteRow, "Rules": note})
	}
	for _, name := range slices.Sorted(maps.Keys(army.Rulings)) {
		rows = append(rows, row{"Role": rulingRow, "Part": name, "Rules": army.Rulings[name]})
	}
	if army.Points > 0 {
		rows = append(rows, row{"Role": limitRow, "Models": number(army.Points)})
	}
	if army.Charts > 0 {
		rows = append(rows, row{"Role": chartsRow, "Models": number(army.Charts)})
	}
	if army.PriceList {
		rows = append(rows, row{"Role": priceListRow})
	}
	if len(rows) > 0 {
		rows[0]["Army"] = army.Name
	}
	written := slices.IndexFunc(armyColumns, func(c sheet.Column) bool { return c.Name == "Total" })
	return lay(armyColumns[:written], rows)
}

// with fills in a row's stats, gear and rules. What will not fit in a cell follows in rows of its own.
func (r row) with(stats convert.FantasyStats, kit convert.Kit) []row {
	for i, cell := range stats.Cells() {
		r[convert.StatNames[i]] = *cell
	}
	rows := slices.Concat([]row{r},
		r.addGear("Equipment", equipmentRow, kit.Equipment), r.addGear("Options", optionRow, kit.Options))
	var short []string
	for _, rule := range kit.Rules {
		if strings.ContainsAny(rule, ";\n") {
			rows = append(rows, row{"Role": ruleRow, "Part": rule})
		} else {
			short = append(short, rule)
		}
	}
	r["Rules"] = joinList(short)
	return rows
}

func (r row) addGear(column, role string, gear []convert.Gear) (more []row) {
	var short []string
	for _, g := range gear {
		if text, fits := shortForm(g); fits {
			short = append(short, text)
			continue
		}
		models := number(g.Count)
		if g.Each {
			models = "each"
		}
		more = append(more, row{
			"Role": role, "Part": g.Name, "Points each": number(g.Points), "Models": models,
			"Type": g.Kind, "Magic": g.Magic, "Repeatable": yes(g.Repeatable), "Special character": yes(g.Named),
			"Range": g.Range, "S": g.Strength, "Save": g.Save, "Rules": g.Text,
		})
	}
	r[column] = joinList(short)
	return more
}

// shortForm words gear as one item of a list, and reports whether that keeps all of it.
func shortForm(gear convert.Gear) (text string, fits bool) {
	text = strings.TrimSpace(gear.Name + " " + number(gear.Points))
	if gear.Each {
		text += " each"
	}
	var again convert.Gear
	return text, again.UnmarshalScalar(text) == nil && again == gear &&
		!strings.ContainsAny(text, ";\n") && strings.Trim(text, "-0123456789., ") != ""
}

// ResultRows writes a converted army as a table, one unit to a row.
func ResultRows(army convert.Army) [][]string {
	rows := [][]string{{
		"40k unit", "Slot", "Models", "Fantasy points", "Divisor", "40k points", "Sum", "Types",
		"Min models", "Max models", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Armour save", "Invulnerable save",
		"Weapons", "Rules", "Unconverted", "Assumed", "Problem",
	}}
	optional := func(n *int, suffix string) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n) + suffix
	}
	for _, u := range army.Units {
		stats := make([]string, 8)
		var types, weapons []string
		for _, unitType := range u.Types {
			types = append(types, string(unitType))
		}
		if len(u.Parts) > 0 {
			stats = u.Parts[0].Stats.Cells()
		}
		for _, weapon := range u.Weapons() {
			weapons = append(weapons, weapon.Name+": "+weapon.Profile)
		}
		rows = append(rows, slices.Concat([]string{
			u.Name, string(u.Slot), number(u.Models), convert.PointsText(u.FantasyPoints), number(u.Divisor),
			optional(u.Points, ""), u.Sum, strings.Join(types, ", "),
			optional(u.MinModels, ""), optional(u.MaxModels, ""),
		}, stats, []string{
			optional(u.ArmourSave, "+"), optional(u.InvulnerableSave, "+"), strings.Join(weapons, "; "),
			strings.Join(u.Rules, "; "), strings.Join(u.Unconverted, "; "),
			strings.Join(slices.Concat(u.Assumed, u.Warnings), " "), u.Problem,
		}))
	}
	return rows
}
