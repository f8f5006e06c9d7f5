package armyfiles

import (
	"cmp"
	"errors"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// spellColumns describe a spell. A further row with the same name is a higher level.
var spellColumns = []sheet.Column{
	{Name: "Spell", Required: true, Text: true},
	{Name: "Casting value", Aliases: []string{"cast", "cast on"}, Required: true},
	column("Lore"), column("Range"), column("Hits"), column("Strength"), column("Magic missile"), column("Area"),
	column("Flaming"), column("Ignores armour"), column("Multiple wounds"), column("Grants"), column("Panic"),
	column("Halves speed"), column("Grounds flyers"), column("Ends magic phase"), textColumn("Effect"),
	column("Sample"), column("Spell number"), column("Lasts"),
}

func readSpellSheet(file textfile.File) (spells []convert.FantasySpell, table sheet.Table, err error) {
	if _, err := sheet.Read(file, spellColumns[:2]); err != nil {
		return nil, table, errors.Join(sheet.ErrNoHeader, err)
	}
	if table, err = sheet.Read(file, spellColumns); err != nil {
		return nil, table, err
	}
	for _, row := range table.Rows {
		c := &cells{Row: row}
		spell := convert.FantasySpell{
			Name: c.Get("Spell"), Lore: c.text("Lore"), CastingValue: c.whole("Casting value"),
			Range: convert.StatValue(c.text("Range")), Hits: c.text("Hits"), Strength: c.whole("Strength"),
			MagicMissile: c.yes("Magic missile"), Area: c.text("Area"), Flaming: c.yes("Flaming"),
			IgnoresArmour: c.yes("Ignores armour"), Wounds: c.text("Multiple wounds"),
			Grants: splitList(c.text("Grants")), Panic: c.yes("Panic"), HalvesSpeed: c.yes("Halves speed"),
			GroundsFlyers: c.yes("Grounds flyers"), EndsMagicPhase: c.yes("Ends magic phase"),
			Effect: c.Get("Effect"), Sample: c.yes("Sample"), Number: c.whole("Spell number"), Lasts: c.text("Lasts"),
		}
		if err := cmp.Or(row.Err(), c.err, convert.CheckSpells([]convert.FantasySpell{spell})); err != nil {
			return nil, table, fault.Locate(err, row.File, row.Line)
		}
		if last := len(spells) - 1; last >= 0 && spells[last].Name == spell.Name {
			spells[last].Boosted = append(spells[last].Boosted, convert.BoostedSpell{
				CastingValue: spell.CastingValue, Range: spell.Range, Hits: spell.Hits, Strength: spell.Strength,
			})
		} else {
			spells = append(spells, spell)
		}
	}
	return spells, table, nil
}

// SpellRows writes spells as a table that reads back the same.
func SpellRows(spells []convert.FantasySpell) [][]string {
	var rows []row
	for _, s := range spells {
		rows = append(rows, row{
			"Spell": s.Name, "Casting value": number(s.CastingValue), "Lore": s.Lore, "Range": number(s.Range),
			"Hits": s.Hits, "Strength": number(s.Strength), "Magic missile": yes(s.MagicMissile), "Area": s.Area,
			"Flaming": yes(s.Flaming), "Ignores armour": yes(s.IgnoresArmour), "Multiple wounds": s.Wounds,
			"Grants": joinList(s.Grants), "Panic": yes(s.Panic), "Halves speed": yes(s.HalvesSpeed),
			"Grounds flyers": yes(s.GroundsFlyers), "Ends magic phase": yes(s.EndsMagicPhase),
			"Effect": s.Effect, "Sample": yes(s.Sample), "Spell number": number(s.Number), "Lasts": s.Lasts,
		})
		for _, b := range s.Boosted {
			rows = append(rows, row{
				"Spell": s.Name, "Casting value": number(b.CastingValue),
				"Range": number(b.Range), "Hits": b.Hits, "Strength": number(b.Strength),
			})
		}
	}
	return lay(spellColumns, rows)
}
