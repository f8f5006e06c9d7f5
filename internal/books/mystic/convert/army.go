package convert

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Army is a converted army.
type Army struct {
	Name          string  `json:"name"`
	FantasyPoints float64 `json:"fantasy_points"`
	// Points leaves out the units that have a Problem.
	Points int    `json:"points"`
	Units  []Unit `json:"units"`
	// PointsLeft is what its limit leaves to spend, and is less than nothing if it is over. It is nil with no limit.
	PointsLimit int  `json:"points_limit,omitempty"`
	PointsLeft  *int `json:"points_left,omitempty"`
	// Chart is the army against the force organisation chart. A price list has none.
	Chart    []SlotUse `json:"chart,omitempty"`
	Findings []Finding `json:"findings"`
	// Legal is false if a finding is an error.
	Legal   bool             `json:"legal"`
	Rulings rulebook.Rulings `json:"rulings"`
}

// Slot is a place on the force organisation chart.
type Slot string

const (
	HQ           Slot = "HQ"
	Troops       Slot = "Troops"
	Elites       Slot = "Elites"
	FastAttack   Slot = "Fast Attack"
	HeavySupport Slot = "Heavy Support"
)

// SlotUse is one row of the chart.
type SlotUse struct {
	Slot Slot `json:"slot"`
	Used int  `json:"used"`
	Min  int  `json:"min"`
	Max  int  `json:"max"`
	Free int  `json:"free"`
	// Choices names what fills each one. Two Heroes may share an HQ choice.
	Choices []string `json:"choices"`
}

// Finding is something that the player should know about the army as a whole.
type Finding struct {
	Clause string `json:"clause"`
	// Severity is "error", "review" or "note".
	Severity string `json:"severity"`
	Message  string `json:"message"`
}

const (
	Error  = "error"
	Review = "review"
	Note   = "note"
)

// UnitType is a 40k unit type. A unit may have two.
type UnitType string

const (
	Infantry          UnitType = "Infantry"
	BeastsAndCavalry  UnitType = "Beasts & Cavalry"
	JumpInfantry      UnitType = "Jump Infantry"
	MonstrousCreature UnitType = "Monstrous Creature"
	Artillery         UnitType = "Artillery"
)

// Unit is a 40k datasheet with its working.
type Unit struct {
	// ID is unique in the army.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Models leaves out mounts and crew.
	Models        int     `json:"models"`
	FantasyPoints float64 `json:"fantasy_points"`
	// Points is nil if the unit could not be converted. Problem then names the missing fact.
	Points  *int   `json:"points"`
	Problem string `json:"problem,omitempty"`
	Divisor int    `json:"divisor"`
	// Floor is the least that the commonest model counts as, and Dividend is what the divisor divides.
	Floor    int     `json:"floor"`
	Dividend float64 `json:"points_before_division"`
	// Sum is the price in one line.
	Sum string `json:"sum"`

	Category  Category   `json:"category"`
	TroopType TroopType  `json:"troop_type"`
	Slot      Slot       `json:"slot"`
	Types     []UnitType `json:"types"`
	// MinModels and MaxModels are nil where the file gives no size.
	MinModels *int `json:"min_models"`
	MaxModels *int `json:"max_models"`
	// Split gives sizes that are legal, for a unit that is now too large.
	Split            []int  `json:"split,omitempty"`
	SharesSlot       bool   `json:"shares_hq_slot,omitempty"`
	Unique           bool   `json:"unique,omitempty"`
	SpecialCharacter bool   `json:"special_character,omitempty"`
	BodyguardOf      string `json:"bodyguard_of,omitempty"`

	// The saves are those of the part that takes the hits.
	ArmourSave       *int `json:"armour_save"`
	InvulnerableSave *int `json:"invulnerable_save"`
	MagicResistance  int  `json:"magic_resistance,omitempty"`

	Parts []Part `json:"parts"`
	// Rules words the traits of all its parts.
	Rules  []string `json:"rules"`
	Psyker *Psyker  `json:"psyker,omitempty"`
	Items  []Item   `json:"items,omitempty"`
	// PowerDice are extra dice for psychic tests. A unit that is no psyker hands them to one.
	PowerDice     int `json:"power_dice,omitempty"`
	DispelScrolls int `json:"dispel_scrolls,omitempty"`
	// CombatBonus is what magic banners add to a combat result, besides the Standard's 1.
	CombatBonus int `json:"combat_bonus,omitempty"`
	// OutnumberBonus is a bonus to the combat result that came from ranks, and now needs the unit to outnumber its foe.
	OutnumberBonus int `json:"outnumber_bonus,omitempty"`
	// MayTakeItems and MayTakeBanner say that it can buy common magic items, and the war banner.
	MayTakeItems  bool `json:"may_take_items,omitempty"`
	MayTakeBanner bool `json:"may_take_banner,omitempty"`

	// Options are what was bought, with Fantasy prices.
	Options []string `json:"options"`
	// Offers are what a unit in a price list could buy, at 40k prices.
	Offers []Entry `json:"offers,omitempty"`
	// Reminders are the list's own words for rules that are left to the players, in whole or in part.
	Reminders []Entry `json:"reminders,omitempty"`
	// Translations pairs each Fantasy rule with what became of it.
	Translations []Translation `json:"translations"`
	Unconverted  []string      `json:"unconverted"`
	// Working has one step a line, each ending in its clause's id in square brackets.
	Working  []string `json:"working"`
	Assumed  []string `json:"assumed"`
	Warnings []string `json:"warnings"`
}

// Translation is a Fantasy rule and what it is in 40k.
type Translation struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Clause string `json:"clause"`
}

// Role is what a part does in its unit.
type Role string

const (
	Trooper  Role = "model" // on foot or riding; also a character, beast or monster that is the unit
	Champion Role = "champion"
	Mount    Role = "mount" // ridden, or drawing a chariot
	Crew     Role = "crew"
	Chariot  Role = "chariot"
	Machine  Role = "war machine"
	Attached Role = "attached" // hidden in the unit or sent out from it, under rules of its own
)

// IsSoldier is true of models and champions, which are those that may ride.
func (r Role) IsSoldier() bool { return r == Trooper || r == Champion }

// Part is one stat line of a converted unit.
type Part struct {
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Count is how many the unit has. Twenty models with a champion are 19 and 1.
	Count int   `json:"count"`
	Stats Stats `json:"stats"`
	// TakesHits marks the parts that enemy shooting wounds: riders of cavalry, but a ridden monster or chariot and not
	// its rider. A war machine and its crew both do. Other parts only add their attacks.
	TakesHits bool `json:"takes_hits"`
	// Saves are the least roll that passes, and 0 for none.
	ArmourSave       int `json:"armour_save"`
	InvulnerableSave int `json:"invulnerable_save"`
	// MagicResistance is the Fantasy value: see ResistanceSave.
	MagicResistance int `json:"magic_resistance,omitempty"`
	// Melee has the best weapon first. A part that can fight has at least one.
	Melee  []MeleeWeapon  `json:"melee,omitempty"`
	Ranged []RangedWeapon `json:"ranged,omitempty"`
	// Traits include those that the whole unit has.
	Traits []Trait `json:"traits,omitempty"`

	// Fantasy and FantasySave are what it had before.
	Fantasy     FantasyStats `json:"fantasy"`
	FantasySave int          `json:"fantasy_save"`
}

// Stats is a 40k stat line, with 0 for a dash. A has Frenzy's extra attack, and cavalry have the better Wounds of rider
// and mount. I and S are before weapons and rules.
type Stats struct {
	WS int `json:"ws"`
	BS int `json:"bs"`
	S  int `json:"s"`
	T  int `json:"t"`
	W  int `json:"w"`
	I  int `json:"i"`
	A  int `json:"a"`
	Ld int `json:"ld"`
	// RandomAttacks are dice, such as "D6+2", whose result is added to A.
	RandomAttacks string `json:"random_attacks,omitempty"`
	// SpecialAttacks is a model whose own rules say how it attacks.
	SpecialAttacks bool `json:"special_attacks,omitempty"`
}

// HasBody reports whether the stat line can be wounded.
func (s Stats) HasBody() bool { return s.T > 0 && s.W > 0 }

// MeleeWeapon is a close combat weapon in the hands of one part.
type MeleeWeapon struct {
	Name      string `json:"name"`
	TwoHanded bool   `json:"two_handed,omitempty"`
	// Strength is what it strikes at: the user's, or Ld if it is magical, plus StrengthBonus, and at most 10.
	Strength         int `json:"strength"`
	StrengthBonus    int `json:"strength_bonus,omitempty"`
	InitiativeBonus  int `json:"initiative_bonus,omitempty"`
	ChargeStrength   int `json:"charge_strength,omitempty"`
	ChargeInitiative int `json:"charge_initiative,omitempty"`
	// ExtraAttacks come from a second weapon or from magic.
	ExtraAttacks int `json:"extra_attacks,omitempty"`
	HitBonus     int `json:"hit_bonus,omitempty"`
	// SaveModifier is how much a magic weapon worsens armour saves.
	SaveModifier  int  `json:"save_modifier,omitempty"`
	IgnoresArmour bool `json:"ignores_armour,omitempty"`
	Magical       bool `json:"magical,omitempty"`
	Flaming       bool `json:"flaming,omitempty"`
	Rending       bool `json:"rending,omitempty"`
	// Hits is how many hits each hit becomes, such as "D3".
	Hits string `json:"hits,omitempty"`
	// Profile words all this for a card.
	Profile string `json:"profile"`
}

// WeaponType is how a ranged weapon fires.
type WeaponType string

const (
	Assault   WeaponType = "Assault"
	Heavy     WeaponType = "Heavy"
	RapidFire WeaponType = "Rapid Fire"
	Pistol    WeaponType = "Pistol"
	Ordnance  WeaponType = "Ordnance"
)

// Area is the marker that an attack uses, if any.
type Area string

const (
	Template   Area = "Template"
	Blast      Area = "Blast"
	LargeBlast Area = "Large Blast"
)

// RangedWeapon is a ranged weapon in the hands of one part.
type RangedWeapon struct {
	Name string `json:"name"`
	// Range is in inches, and 0 for a template or where the file gives none.
	Range    int `json:"range" yaml:"range"`
	MinRange int `json:"min_range,omitempty" yaml:"min_range"`
	// Strength is 0 where it is rolled on RandomStrength, or is not known.
	Strength       int    `json:"strength" yaml:"strength"`
	RandomStrength string `json:"random_strength,omitempty"`
	// AP is 0 for none. With RandomAP it is rolled on a D6.
	AP       int        `json:"ap" yaml:"ap"`
	RandomAP bool       `json:"random_ap,omitempty" yaml:"random_ap"`
	Type     WeaponType `json:"type" yaml:"type"`
	// Shots is 0 where it is rolled on RandomShots.
	Shots       int    `json:"shots" yaml:"shots"`
	RandomShots string `json:"random_shots,omitempty"`
	Area        Area   `json:"area,omitempty" yaml:"area"`
	Barrage     bool   `json:"barrage,omitempty" yaml:"barrage"`
	// Poisoned is the roll that always wounds.
	Poisoned     int    `json:"poisoned,omitempty" yaml:"poisoned"`
	Magical      bool   `json:"magical,omitempty"`
	Flaming      bool   `json:"flaming,omitempty"`
	IgnoresCover bool   `json:"ignores_cover,omitempty"`
	Melta        bool   `json:"melta,omitempty"`
	Rending      bool   `json:"rending,omitempty"`
	Hits         string `json:"hits,omitempty"`
	// Single is a weapon of which the part has one, however many models it has, such as a howdah's giant bow.
	Single bool `json:"single,omitempty"`
	// Inferred is a weapon that the text does not list.
	Inferred bool `json:"inferred,omitempty"`
	// Profile words all this for a card.
	Profile string `json:"profile"`
}

// Item is a magic item. What was understood of it is already in the unit's saves, weapons and traits.
type Item struct {
	Name   string `json:"name"`
	Bearer string `json:"bearer"`
	// Unique is an armoury item, of which an army may have one.
	Unique bool `json:"unique,omitempty"`
	Common bool `json:"common,omitempty"`
	Banner bool `json:"banner,omitempty"`
	// Effects are what it does in 40k, and Text is what the list says of it.
	Effects []string `json:"effects,omitempty"`
	Text    string   `json:"text,omitempty"`
}

// Psyker is a converted wizard.
type Psyker struct {
	// Level is how many powers it has.
	Level int `json:"level"`
	Ld    int `json:"ld"`
	// CastBonus is added to Ld for psychic tests, and may take it past 10.
	CastBonus int     `json:"cast_bonus,omitempty"`
	Lore      string  `json:"lore,omitempty"`
	Spells    []Spell `json:"spells"`
	// LoreSpells are all those of its lore, from which it may pick or roll.
	LoreSpells []Spell `json:"lore_spells,omitempty"`
}

// Spell is a psychic power as one psyker casts it.
type Spell struct {
	Name string `json:"name"`
	// Levels has the easiest first.
	Levels []SpellLevel `json:"levels"`
	// MagicMissile must roll to hit.
	MagicMissile bool `json:"magic_missile,omitempty"`
	Area         Area `json:"area,omitempty"`
	Flaming      bool `json:"flaming,omitempty"`
	// Wounds is how many hits each hit becomes.
	Wounds string `json:"wounds,omitempty"`
	// Grants are the rules that its target gains.
	Grants         []Rule `json:"grants,omitempty"`
	Panic          bool   `json:"panic,omitempty"`
	GroundsFlyers  bool   `json:"grounds_flyers,omitempty"`
	EndsMagicPhase bool   `json:"ends_magic_phase,omitempty"`
	Effect         string `json:"effect,omitempty"`
	Sample         bool   `json:"sample,omitempty"`
	// Number and Lasts are as in FantasySpell.
	Number int    `json:"number,omitempty"`
	Lasts  string `json:"lasts,omitempty"`
}

// SpellLevel is one way to cast a spell.
type SpellLevel struct {
	CastingValue int `json:"casting_value"`
	// LdModifier is 0 or less.
	LdModifier int    `json:"ld_modifier"`
	Range      int    `json:"range,omitempty"`
	Hits       string `json:"hits,omitempty"`
	// Strength has the caster's Ld in it, and is 0 for a spell that does no damage.
	Strength int `json:"strength,omitempty"`
	// OwnStrength is its Strength in Fantasy.
	OwnStrength  int  `json:"own_strength,omitempty"`
	AP           int  `json:"ap,omitempty"`
	Melta        bool `json:"melta,omitempty"`
	IgnoresCover bool `json:"ignores_cover,omitempty"`
	// Profile words the level for a card.
	Profile string `json:"profile"`
}

func (p Part) Has(rule Rule) bool {
	return slices.ContainsFunc(p.Traits, func(t Trait) bool { return t.Rule == rule })
}

// Has reports whether any part of the unit has a rule.
func (u Unit) Has(rule Rule) bool {
	return slices.ContainsFunc(u.Parts, func(p Part) bool { return p.Has(rule) })
}

func (u Unit) Is(unitType UnitType) bool { return slices.Contains(u.Types, unitType) }
