package convert

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// listedGun is a weapon for which the rules give a profile.
type listedGun struct {
	Title   string       `yaml:"title"`
	Names   Pattern      `yaml:"names"`
	Profile RangedWeapon `yaml:"profile"`
	Varies  bool         `yaml:"varies"`
}

var (
	templateText  = Words(`template|breath weapon|flame thrower|fire thrower`)
	flameText     = Words(`flame template`)
	artilleryText = words.Pattern(`artill[ae]ry d`)
	blastText     = words.Pattern(`\b(small|large) (?:round |blast )?template`)
	shotsText     = words.Pattern(`multiple ?shots? ?\(?x? ?(` + diceWords + `)|(\d+) ?x ?multiple ?shot|` +
		`fires x(\d)`)
	heavyText  = words.Pattern(`move.or.(?:fire|shoot)`)
	rangeCell  = words.Pattern(`^(\d+)["' ]*(?:-\s*(\d+))?`)
	centreCell = words.Pattern(`^\d+\s*\((\d+)\)`)
)

// listedAs finds the text's profile for a weapon. What is in brackets counts, as in "Giant Bow (bolt thrower)".
func listedAs(gear Gear) (listedGun, bool) {
	name := words.Fold(CleanName(gear.Name))
	if strings.Contains(words.Fold(gear.Text+" "+gear.Range), "breath weapon") {
		name = "breath"
	}
	volley := strings.Contains(name, "bolt") && (shotsText.MatchString(words.Fold(gear.Text)) ||
		strings.Contains(name, "repeater") && StatValue(gear.Strength) == 4)
	if gear.Range != "" && (volley || Known().Names.Unlisted.MatchString(name)) {
		return listedGun{}, false
	}
	for _, known := range Known().Guns {
		if known.Names.MatchString(name) && (gear.Magic == "" || known.Varies || gear.Range == "") {
			return known, true
		}
	}
	return listedGun{}, false
}

func isRanged(gear Gear) bool {
	reach := words.Fold(gear.Range)
	template := templateText.MatchString(reach) ||
		reach != "" && !combatRange.MatchString(reach) && flameText.In(gear.Text)
	if combatRange.MatchString(reach) && !template || gear.Kind != "" && gear.Kind != KindWeapon {
		return false
	}
	_, known := listedAs(gear)
	return known && (gear.Magic == "" || gear.Kind == KindWeapon) || rangeCell.MatchString(reach) || template ||
		gear.Kind == KindWeapon && gear.Magic == "" && templateText.In(gear.Name)
}

// isArtillery is a ranged weapon that no crewman would carry.
func isArtillery(gear Gear) bool {
	known, ok := listedAs(gear)
	return isRanged(gear) && (!ok || known.Profile.Area != "")
}

func (c *conversion) armAtRange(p *part) {
	gear := battle.Where(p.gear, isRanged)
	hasGun := func(other *part) bool { return slices.ContainsFunc(other.gear, isArtillery) }
	if p.Role == Machine && !c.anyPart(hasGun) {
		gear = append(gear, c.gunByName(p)...)
	}
	// A name alone gives way to a profile of the same weapon.
	slices.SortStableFunc(gear, func(a, b Gear) int { return cmp.Compare(b.Range, a.Range) })
	for _, g := range gear {
		weapon := c.rangedWeapon(p, g)
		known, ok := listedAs(g)
		repeated := slices.ContainsFunc(p.Ranged, func(had RangedWeapon) bool {
			return had.Profile == weapon.Profile ||
				ok && g.Range == "" && (known.Names.In(had.Name) || known.Varies && had.Area == weapon.Area)
		})
		if !repeated {
			p.Ranged = append(p.Ranged, weapon)
		}
	}
	slices.SortStableFunc(p.Ranged, func(a, b RangedWeapon) int {
		return cmp.Or(b.Strength-a.Strength, cmp.Compare(a.Name, b.Name))
	})
}

// gunByName arms a war machine that lists no weapon.
func (c *conversion) gunByName(p *part) []Gear {
	for _, name := range []string{c.source.Name, p.Name, p.source.Type} {
		if known, ok := listedAs(Gear{Name: name}); ok && known.Varies {
			guns := []Gear{{Name: lastBracket(name)}}
			if isCannon := known.Profile.Range == 0 && known.Profile.Area != Template; isCannon {
				guns = append(guns, Gear{Name: "Grapeshot"})
			}
			return guns
		}
	}
	c.warn("%s has no weapon profile. Give its range and Strength.", p.Name)
	return nil
}

func (c *conversion) rangedWeapon(p *part, gear Gear) RangedWeapon {
	text := words.Fold(gear.Text)
	known, isListed := listedAs(gear)
	if !isListed && centreCell.MatchString(words.Fold(gear.Strength)) {
		known, isListed = listedAs(Gear{Name: "stone thrower"})
	}
	w := known.Profile
	if !isListed {
		w = unlistedWeapon(p, gear)
	}
	if !isListed || known.Varies {
		w.takeOwnValues(p, gear)
		w.Hits = multipleWounds(gear.Text)
	}
	if p.Role == Machine {
		w.Hits = cmp.Or(w.Hits, p.multipleWounds())
	}
	w.Name, w.Single = weaponName(gear), known.Varies && p.Role == Crew
	w.Magical = gear.Magic != "" || p.has(magicalUnit) || strings.Contains(text, "magical attack")
	w.Flaming = p.has(flaming) || flamingText.MatchString(text)
	w.Rending = killingText.MatchString(text)
	if w.Magical && w.RandomStrength == "" && w.Poisoned == 0 {
		w.Strength = MagicStrength(w.Strength, c.leadership(p), 0)
	}
	c.setAP(&w, p, gear, known)
	if w.Flaming {
		w.IgnoresCover, w.Melta = Flames(w.Strength, w.Area)
	}
	switch {
	case w.Inferred && w.Shots == 1 && w.Area == "":
		c.assume("%s is not a listed weapon, so it is taken to be %s 1. "+
			"If it fires more, add Multiple Shots (N) to its text.", w.Name, w.Type)
	case w.Inferred:
		c.assume("%s is not a listed weapon, so its type is inferred.", w.Name)
	case known.Varies && gear.Range+gear.Strength == "":
		c.assume("%s has no profile in the list, so it has the example for its kind.", w.Name)
	}
	if w.Strength == 0 && w.RandomStrength == "" {
		c.warn("%s has no Strength, so its own rules must settle what it does.", w.Name)
	}
	w.Profile = w.describe()
	return w
}

// setAP lets a listed AP stand, unless the army has its own version of the weapon, or flames add one.
func (c *conversion) setAP(w *RangedWeapon, p *part, gear Gear, known listedGun) {
	name, text := bareName(gear.Name), words.Fold(gear.Text)
	sharp := p.has(piercing) || piercingText.MatchString(text)
	// An "Asrai longbow" is not the listed longbow. The text has already weighed the repeater crossbow's bolts.
	own := w.Inferred || w.Area == Template || w.AP == 0 && w.Shots == 1 && known.Names.FindString(name) != name
	switch {
	case w.RandomAP:
	case (w.Inferred || known.Varies) && noArmourText.MatchString(text):
		w.AP = 2
	case w.Flaming && w.AP == 0 || own && (w.Flaming || sharp):
		w.AP = PiercingAP(w.Strength, PiercingRule.In(c.rulings))
		c.step("armour-piercing", "%s pierces armour, so at Strength %d it has AP %s%s.",
			w.Name, w.Strength, numberText(w.AP), c.ruled(PiercingRule))
	case sharp && w.AP == 0:
		c.step("armour-piercing",
			"%s keeps its listed profile, which has no AP, although it pierced armour in Fantasy.", w.Name)
	}
}

func unlistedWeapon(p *part, gear Gear) RangedWeapon {
	text := words.Fold(gear.Text)
	w := RangedWeapon{Type: Assault, Shots: 1, Inferred: true}
	if p.Role == Machine || heavyText.MatchString(text) {
		w.Type = Heavy
	}
	shots := readAmount(shotsText.FindString(text))
	if shots == "" && artilleryText.MatchString(text) &&
		(strings.Contains(text, "shots") || strings.Contains(text, "number of hits")) {
		shots = artilleryDice
	}
	if shots != "" {
		if w.Shots, _ = strconv.Atoi(shots); w.Shots == 0 {
			w.RandomShots = shots
		}
	}
	if blast := blastText.FindStringSubmatch(text); blast != nil {
		w.Area = map[string]Area{"small": Blast, "large": LargeBlast}[blast[1]]
	} else if templateText.In(gear.Range+" "+gear.Name) || flameText.In(gear.Text) {
		w.Area = Template
	}
	return w
}

// takeOwnValues reads the range and Strength of the army's own weapon.
func (w *RangedWeapon) takeOwnValues(p *part, gear Gear) {
	if reach := rangeCell.FindStringSubmatch(words.Fold(gear.Range)); reach != nil && w.Area != Template {
		if w.MinRange, w.Range = firstNumber(reach[1]), firstNumber(reach[2]); w.Range == 0 {
			w.MinRange, w.Range = 0, w.MinRange
		}
	}
	cell := strings.TrimPrefix(words.Fold(gear.Strength), "s")
	switch centre := centreCell.FindStringSubmatch(cell); {
	case centre != nil:
		w.Strength = firstNumber(centre[1])
	case readDice(cell) != "":
		w.Strength, w.RandomStrength = 0, readDice(cell)
	case StatValue(cell) > 0:
		w.Strength = StatValue(cell)
	case strings.Contains(cell, "user") || strengthCell.MatchString(cell):
		w.Strength = p.Stats.S + firstNumber(strengthCell.FindString(cell))
	}
	w.Strength = min(10, w.Strength)
}

// Rate is its shots, as a number or dice.
func (w RangedWeapon) Rate() string { return cmp.Or(w.RandomShots, strconv.Itoa(w.Shots)) }

func (w RangedWeapon) describe() string {
	reach := fmt.Sprintf(`%d"`, w.Range)
	switch {
	case w.Area == Template:
		reach = string(Template)
	case w.Range == 0:
		reach = "Range varies"
	case w.MinRange > 0:
		reach = fmt.Sprintf(`%d-%d"`, w.MinRange, w.Range)
	}
	ap := numberText(w.AP)
	if w.RandomAP {
		ap = "D6"
	}
	n := notes{reach}
	n.add(w.RandomStrength == "", "S%s", numberText(w.Strength))
	n.add(w.RandomStrength != "", "S %s", w.RandomStrength)
	n.add(true, "AP %s", ap)
	n.add(w.Type == RapidFire || w.Type == Pistol, "%s", w.Type)
	n.add(w.Type != RapidFire && w.Type != Pistol, "%s %s", w.Type, w.Rate())
	n.add(w.Barrage, "Barrage")
	n.add(w.Area == Blast || w.Area == LargeBlast, "%s", w.Area)
	n.add(w.Poisoned > 0, "Poisoned (%d+)", w.Poisoned)
	n.add(w.Rending, "Rending")
	n.add(w.Flaming, "flaming")
	n.add(w.IgnoresCover, "ignores cover")
	n.add(w.Melta, "Melta")
	n.add(w.Hits != "", "each hit becomes %s", w.Hits)
	n.add(w.Magical, "magical")
	return strings.Join(n, ", ")
}

// GunProfiles words the profile of each weapon that the rules list.
func GunProfiles() (lines []string) {
	for _, gun := range Known().Guns {
		line := fmt.Sprintf("%s: %s.", gun.Title, gun.Profile.describe())
		if gun.Varies {
			line += " The army's own range and Strength come first."
		}
		lines = append(lines, line)
	}
	return lines
}
