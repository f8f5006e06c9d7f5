package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// FantasyArmy is a Warhammer Fantasy list. Every reader produces one, and it is the YAML army file.
type FantasyArmy struct {
	Name string `json:"name,omitempty" yaml:"name,omitempty"`
	// PriceList marks units that are priced one by one and are not an army, as a whole catalogue's are.
	PriceList bool          `json:"price_list,omitempty" yaml:"price_list,omitempty"`
	Units     []FantasyUnit `json:"units" yaml:"units,required"`
	// Grants says which rules a bare name stands for, such as Daemonic for a ward save and magical attacks.
	Grants map[string][]string `json:"grants,omitempty" yaml:"grants,omitempty"`
	Spells []FantasySpell      `json:"spells,omitempty" yaml:"spells,omitempty"`
	// Points is the 40k limit, if there is one, and Charts is how many force organisation charts it may fill.
	Points int `json:"points,omitempty" yaml:"points,omitempty"`
	Charts int `json:"charts,omitempty" yaml:"charts,omitempty"`
	// Rulings are those that it was saved under. Any that a conversion sets come first.
	Rulings rulebook.Rulings `json:"rulings,omitempty" yaml:"rulings,omitempty"`
	// Notes are what the reader has to say about the file as a whole.
	Notes []string `json:"notes,omitempty" yaml:"notes,omitempty"`
}

// WithoutStats counts the units that have no stat line.
func (a FantasyArmy) WithoutStats() int {
	return len(battle.Where(a.Units, func(u FantasyUnit) bool { return u.InParts().Parts[0].Stats == FantasyStats{} }))
}

// FantasyUnit is one entry in a list.
type FantasyUnit struct {
	Name     string `json:"name" yaml:"name,required"`
	Category string `json:"category,omitempty" yaml:"category,omitempty"`
	// Size is what the army book allows: "10+", "5-20" or "1".
	Size string `json:"size,omitempty" yaml:"size,omitempty"`

	// A unit of one kind of model can describe it here, with the meanings of FantasyPart, and needs no Parts.
	Models int          `json:"models,omitempty" yaml:"models,omitempty"`
	Points float64      `json:"points,omitempty" yaml:"points,omitempty"`
	Type   string       `json:"type,omitempty" yaml:"type,omitempty"`
	Stats  FantasyStats `json:"stats,omitzero" yaml:"stats,omitempty,flow"`
	Save   string       `json:"save,omitempty" yaml:"save,omitempty"`
	Ward   string       `json:"ward,omitempty" yaml:"ward,omitempty"`

	Parts []FantasyPart `json:"parts,omitempty" yaml:"parts,omitempty"`

	// Kit holds for the whole unit.
	Kit `yaml:",inline"`

	SpecialCharacter bool `json:"special_character,omitempty" yaml:"special_character,omitempty"`
	CannotBeGeneral  bool `json:"cannot_be_general,omitempty" yaml:"cannot_be_general,omitempty"`
	// Limited is a 0-1 or 0-2 unit.
	Limited bool `json:"limited,omitempty" yaml:"limited,omitempty"`
	// TwoSlots is a unit that takes more than one choice in its Fantasy list.
	TwoSlots bool `json:"two_slots,omitempty" yaml:"two_slots,omitempty"`
	// BodyguardOf names the character of a unit that is limited to one per character.
	BodyguardOf string `json:"bodyguard_of,omitempty" yaml:"bodyguard_of,omitempty"`

	WizardLevel int      `json:"wizard_level,omitempty" yaml:"wizard_level,omitempty"`
	Lore        string   `json:"lore,omitempty" yaml:"lore,omitempty"`
	Spells      []string `json:"spells,omitempty" yaml:"spells,omitempty"`
	// Lores are those that a wizard may pick from.
	Lores []string `json:"lores,omitempty" yaml:"lores,omitempty"`

	// Offers are the options that a unit in a price list has not bought.
	Offers []Gear `json:"offers,omitempty" yaml:"offers,omitempty"`
	// Assumed is what the reader had to assume.
	Assumed []string `json:"assumed,omitempty" yaml:"assumed,omitempty"`
}

// FantasyPart is one stat line of a unit: its models, champion, mount, crew, chariot or war machine.
type FantasyPart struct {
	Name string `json:"name" yaml:"name,required"`
	// Role is a Role by name. Left out, it follows from Type.
	Role string `json:"role,omitempty" yaml:"role,omitempty"`
	// Models is how many the whole unit has. A champion is one of the unit's models, not an extra one.
	Models int `json:"models,omitempty" yaml:"models,omitempty"`
	// Points is the price of each.
	Points float64      `json:"points,omitempty" yaml:"points,omitempty"`
	Type   string       `json:"type,omitempty" yaml:"type,omitempty"`
	Stats  FantasyStats `json:"stats,omitzero" yaml:"stats,omitempty,flow"`
	// Save is the whole Fantasy armour save, mount included. Left out, it is built from the equipment.
	Save string `json:"save,omitempty" yaml:"save,omitempty"`
	// Skin is a natural save, which equipment adds to.
	Skin string `json:"skin,omitempty" yaml:"skin,omitempty"`
	Ward string `json:"ward,omitempty" yaml:"ward,omitempty"`
	// RiderBonus is what a mount adds to its rider's Fantasy save. Left out, it is 1.
	RiderBonus int `json:"rider_bonus,omitempty" yaml:"rider_bonus,omitempty"`

	Kit `yaml:",inline"`
}

// Kit is the gear and rules of a unit or a part.
type Kit struct {
	Equipment []Gear   `json:"equipment,omitempty" yaml:"equipment,omitempty"`
	Options   []Gear   `json:"options,omitempty" yaml:"options,omitempty"`
	Rules     []string `json:"rules,omitempty" yaml:"rules,omitempty"`
}

// AllGear is the equipment and the options.
func (k Kit) AllGear() []Gear { return slices.Concat(k.Equipment, k.Options) }

// InParts is the same unit with every model described in Parts. One that it described in its own fields comes first.
func (u FantasyUnit) InParts() FantasyUnit {
	var own []FantasyPart
	if len(u.Parts) == 0 || u.Stats != (FantasyStats{}) || u.Points != 0 {
		own = []FantasyPart{{Name: u.Name, Points: u.Points, Stats: u.Stats}}
	}
	u.Parts = append(own, u.Parts...)
	first := &u.Parts[0]
	first.Models, first.Type = cmp.Or(first.Models, u.Models), cmp.Or(first.Type, u.Type)
	first.Save, first.Ward = cmp.Or(first.Save, u.Save), cmp.Or(first.Ward, u.Ward)
	u.Models, u.Points, u.Type, u.Stats, u.Save, u.Ward = 0, 0, "", FantasyStats{}, "", ""
	return u
}

// FantasyStats is a stat line as written, since cells hold things like "2D6" and "4(5)".
type FantasyStats struct {
	M  string `json:"m,omitempty" yaml:"m,omitempty"`
	WS string `json:"ws,omitempty" yaml:"ws,omitempty"`
	BS string `json:"bs,omitempty" yaml:"bs,omitempty"`
	S  string `json:"s,omitempty" yaml:"s,omitempty"`
	T  string `json:"t,omitempty" yaml:"t,omitempty"`
	W  string `json:"w,omitempty" yaml:"w,omitempty"`
	I  string `json:"i,omitempty" yaml:"i,omitempty"`
	A  string `json:"a,omitempty" yaml:"a,omitempty"`
	Ld string `json:"ld,omitempty" yaml:"ld,omitempty"`
}

// StatNames are the Fantasy characteristics in the order of a stat line.
var StatNames = []string{"M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"}

// Cells points to the stats in the order of StatNames.
func (s *FantasyStats) Cells() []*string {
	return []*string{&s.M, &s.WS, &s.BS, &s.S, &s.T, &s.W, &s.I, &s.A, &s.Ld}
}

var labelledStat = words.Pattern(`(?i)\b(ws|bs|ld|m|s|t|w|i|a)[ :=]*((?:\d|d\d|-|\*|special)[^\s,;]*)`)

// UnmarshalScalar reads nine values in the usual order, or labelled ones such as "M4 T3 W1".
func (s *FantasyStats) UnmarshalScalar(text string) error {
	text, cells := words.Plain(text), s.Cells()
	if labelled := labelledStat.FindAllStringSubmatch(text, -1); labelled != nil {
		for _, match := range labelled {
			for i, name := range StatNames {
				if strings.EqualFold(name, match[1]) {
					*cells[i] = match[2]
				}
			}
		}
		if rest := strings.Trim(labelledStat.ReplaceAllString(text, ""), " \t,;|/"); rest != "" {
			return fault.New("The stat line has %q, which is not a stat", words.Shorten(rest)).
				Fix("Write it like M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7")
		}
		return nil
	}
	values := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;|/", r) })
	if len(values) != len(cells) {
		return fault.New("The stat line has %s, not nine", words.Count(len(values), "value")).
			Fix("Give M WS BS S T W I A Ld in that order, or label them, as in M4 T3 W1")
	}
	for i, value := range values {
		*cells[i] = value
	}
	return nil
}

// Gear is a weapon, armour, magic item or upgrade. Most need only a name.
type Gear struct {
	Name string `json:"name" yaml:"name,required"`
	// Points is the price of one. Count is how many were bought, and Each buys one for every model.
	Points float64 `json:"points,omitempty" yaml:"points,omitempty"`
	Count  int     `json:"count,omitempty" yaml:"count,omitempty"`
	Each   bool    `json:"each,omitempty" yaml:"each,omitempty"`

	// Kind is "weapon", "armour" or "banner", where the name does not show it, or "rule" for a rule with its text.
	Kind string `json:"kind,omitempty" yaml:"kind,omitempty"`
	// Magic is "common" for a rulebook item and "army" for one from an army's own armoury.
	Magic string `json:"magic,omitempty" yaml:"magic,omitempty"`
	// Repeatable is an armoury item that an army may have several of.
	Repeatable bool `json:"repeatable,omitempty" yaml:"repeatable,omitempty"`
	// Named is a champion who is a special character.
	Named bool `json:"named,omitempty" yaml:"named,omitempty"`

	Range    string `json:"range,omitempty" yaml:"range,omitempty"`
	Strength string `json:"strength,omitempty" yaml:"strength,omitempty"`
	// Save is a suit's save, such as "4+", or a bonus, such as "+1".
	Save string `json:"save,omitempty" yaml:"save,omitempty"`
	// Text is its rules, as a list or in prose.
	Text string `json:"text,omitempty" yaml:"text,omitempty"`
}

// The values of Gear.Kind and Gear.Magic.
const (
	KindWeapon = "weapon"
	KindArmour = "armour"
	KindBanner = "banner"
	KindRule   = "rule"

	CommonItem = "common"
	ArmyItem   = "army"
)

const priceWords = `(\d+(?:[.,]\d+)?)\s*(pts?\.?|points?)?\s*(each|ea\.?|per model|/ ?model|ppm)?`

var (
	pricedGear  = words.Pattern(`(?i)^(.*?\S)(\s*[:=@+(\[]\s*\+?|\s+)` + priceWords + `\s*[)\]]?$`)
	countedGear = words.Pattern(`(?i)^(\d+)\s*[x×]\s+(.+)$`)
	// numberedEnd is a name after which a bare number is no price.
	numberedEnd = words.Pattern(`(?i)\b(level|lvl|resistance|mr|wounds|hits|shots)$|d6$`)
)

// UnmarshalScalar reads a name with its price, such as "Musician 10", "Shields 0.5 each" or "2 x Fanatic (25 pts)".
func (g *Gear) UnmarshalScalar(text string) (err error) {
	g.Name = strings.TrimSpace(text)
	if counted := countedGear.FindStringSubmatch(g.Name); counted != nil {
		g.Name = counted[2]
		if g.Count, err = words.Whole(counted[1]); err != nil {
			return err
		}
	}
	priced := pricedGear.FindStringSubmatch(g.Name)
	if priced == nil || priced[4]+priced[5] == "" && numberedEnd.MatchString(priced[1]) {
		return nil
	}
	g.Name, g.Each = priced[1], priced[5] != "" && g.Count == 0
	g.Points, err = words.Decimal(priced[3])
	return err
}

// FantasySpell is a spell as its lore gives it.
type FantasySpell struct {
	Name string `json:"name" yaml:"name,required"`
	Lore string `json:"lore,omitempty" yaml:"lore,omitempty"`
	// Number is what must be rolled for it in its lore.
	Number int `json:"number,omitempty" yaml:"number,omitempty"`

	CastingValue int `json:"casting_value" yaml:"casting_value,required"`
	Range        int `json:"range,omitempty" yaml:"range,omitempty"`
	// Hits is a number or dice, such as "2D6". Left out, a spell with a Strength and no Area hits once.
	Hits     string `json:"hits,omitempty" yaml:"hits,omitempty"`
	Strength int    `json:"strength,omitempty" yaml:"strength,omitempty"`
	// Boosted are its higher levels. What one leaves out stays as it was.
	Boosted []BoostedSpell `json:"boosted,omitempty" yaml:"boosted,omitempty"`

	MagicMissile bool `json:"magic_missile,omitempty" yaml:"magic_missile,omitempty"`
	// Area is "template", "blast" or "large blast".
	Area          string `json:"area,omitempty" yaml:"area,omitempty"`
	Flaming       bool   `json:"flaming,omitempty" yaml:"flaming,omitempty"`
	IgnoresArmour bool   `json:"ignores_armour,omitempty" yaml:"ignores_armour,omitempty"`
	// Wounds is what each wound is multiplied into, such as "D3".
	Wounds string `json:"wounds,omitempty" yaml:"wounds,omitempty"`
	// Grants are the Fantasy rules that its target gains, such as Fear.
	Grants         []string `json:"grants,omitempty" yaml:"grants,omitempty"`
	Panic          bool     `json:"panic,omitempty" yaml:"panic,omitempty"`
	HalvesSpeed    bool     `json:"halves_speed,omitempty" yaml:"halves_speed,omitempty"`
	GroundsFlyers  bool     `json:"grounds_flyers,omitempty" yaml:"grounds_flyers,omitempty"`
	EndsMagicPhase bool     `json:"ends_magic_phase,omitempty" yaml:"ends_magic_phase,omitempty"`
	Effect         string   `json:"effect,omitempty" yaml:"effect,omitempty"`
	Sample         bool     `json:"sample,omitempty" yaml:"sample,omitempty"`
	// Lasts is "turn", until its caster's next, or "in play", until it is ended.
	Lasts string `json:"lasts,omitempty" yaml:"lasts,omitempty"`
}

// BoostedSpell is a higher level of a spell.
type BoostedSpell struct {
	CastingValue int    `json:"casting_value" yaml:"casting_value,required"`
	Range        int    `json:"range,omitempty" yaml:"range,omitempty"`
	Hits         string `json:"hits,omitempty" yaml:"hits,omitempty"`
	Strength     int    `json:"strength,omitempty" yaml:"strength,omitempty"`
}
