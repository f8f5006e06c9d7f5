package convert

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
)

// purchase is an option as it was paid for.
type purchase struct {
	Gear
	// owner is the part that it was bought for, or nil for the unit.
	owner *part
}

func (p purchase) total() float64 { return p.Points * float64(p.Count) }

// purchases are everything with a price, other than the parts.
func (c *conversion) purchases() []purchase {
	var all []purchase
	add := func(owner *part, models int, kit Kit) {
		for _, gear := range kit.AllGear() {
			if gear.Count = max(1, gear.Count); gear.Each {
				gear.Count = models
			}
			if gear.Points != 0 {
				all = append(all, purchase{gear, owner})
			}
		}
	}
	add(nil, c.out.Models, c.source.Kit)
	for _, p := range c.parts {
		add(p, p.paid, p.source.Kit)
	}
	return all
}

func (c *conversion) addUpFantasyPoints() {
	total := 0.0
	for _, p := range c.parts {
		total += p.source.Points * float64(p.paid)
	}
	for _, bought := range c.purchases() {
		total += bought.total()
		name := CleanName(bought.Name)
		if bought.Count > 1 {
			name += fmt.Sprintf(" ×%d", bought.Count)
		}
		c.out.Options = append(c.out.Options, fmt.Sprintf("%s (%s)", name, PointsText(bought.total())))
	}
	c.out.FantasyPoints = tidy(total)
}

// chooseDivisor takes the first test that fits.
func (c *conversion) chooseDivisor() (divisor int, why string) {
	out, body := c.out, c.body
	save, ruling := body.ArmourSave, ""
	original := battle.BestSave(body.FantasySave, c.lead.FantasySave)
	if c.switched(SaveForPoints) {
		save = original
	}
	if goodSave(original) != goodSave(body.ArmourSave) {
		ruling = c.ruled(SaveForPoints)
	}
	chariot := out.TroopType == TroopChariot
	if chariot {
		ruling += c.ruled(ChariotDivisor)
	}
	exempt := out.Is(MonstrousCreature) || c.lead.Has(IndependentCharacter) || out.TroopType == TroopWarMachine
	switch {
	case out.TroopType == TroopSwarm:
		return 10, "it is a swarm"
	case c.wizardLevel() > 0:
		return 2, "it is a psyker"
	case chariot && c.switched(ChariotDivisor):
		return 3, "it is a chariot" + ruling
	case goodSave(save):
		return 2, "it has a " + SaveText(save) + " save" + ruling
	case body.has(ethereal):
		return 2, "being ethereal gives it a 3+ save" + ruling
	case body.Stats.W >= 3 && !exempt:
		return 2, fmt.Sprintf("it has %d Wounds a model", body.Stats.W) + ruling
	case chariot:
		return 3, "it is a chariot" + ruling
	case c.character:
		return 3, "it is a " + string(out.Category) + " with no magic and no 3+ save" + ruling
	case out.Category == Core:
		return 2, "it is Core"
	}
	return 3, "it is " + string(out.Category) + ruling
}

func goodSave(save int) bool { return save > 0 && save <= 3 }

// minimum is the least that one model of a part may cost in 40k.
func (c *conversion) minimum(p *part) (points int, why string) {
	if p == c.lead {
		p = c.body
	}
	switch {
	case p.ArmourSave > 0:
		return 4, "armoured"
	case p.Stats.T >= 4:
		return 4, fmt.Sprintf("of Toughness %d", p.Stats.T)
	}
	return 3, "unarmoured"
}

func (c *conversion) divide() {
	out := &c.out
	divisor, why := c.chooseDivisor()
	earlier := out.Working
	out.Working, out.Divisor = nil, divisor
	c.step("points-divisor", "Divide by %d, because %s.", divisor, why)

	extras, perModel := c.addUpOptions()
	var terms []string
	total, least := 0.0, 0
	for _, p := range c.parts {
		if !p.counted && (p.Role != Crew || p.source.Points == 0) {
			extras += p.source.Points * float64(p.paid)
			continue
		}
		minimum, why := c.minimum(p)
		each, floor := p.source.Points+perModel[p], minimum*divisor
		if p == c.lead {
			out.Floor = floor
		}
		if each < float64(floor) {
			ruling := ""
			if len(c.purchases()) > 0 {
				ruling = c.ruled(FloorOrder)
			}
			c.step("minimum-points", "%s costs %s, but a model that is %s counts as at least %d%s.",
				p.Name, PointsText(each), why, floor, ruling)
			each = float64(floor)
		}
		total, least = total+each*float64(p.paid), least+minimum*p.paid
		terms = append(terms, strings.TrimPrefix(fmt.Sprintf("%d × %s", p.paid, PointsText(each)), "1 × "))
	}
	if tidy(extras) != 0 {
		terms = append(terms, PointsText(extras))
	}
	out.Dividend = tidy(total + extras)
	c.roundUp(strings.ReplaceAll(strings.Join(terms, " + "), "+ -", "− "), least)
	out.Working = append(out.Working, earlier...)
}

// addUpOptions totals the options. If the floor comes after them, those bought for every model join its price.
func (c *conversion) addUpOptions() (extras float64, perModel map[*part]float64) {
	perModel = map[*part]float64{}
	var named []string
	for _, bought := range c.purchases() {
		var takers []*part
		models := 0
		for _, p := range c.parts {
			if p.counted && (bought.owner == nil || bought.owner == p) {
				takers, models = append(takers, p), models+p.paid
			}
		}
		switch {
		case bought.Named && !c.source.SpecialCharacter:
			extras += bought.total() / 2
			named = append(named, CleanName(bought.Name))
		case c.switched(FloorOrder) && bought.Count == models:
			for _, p := range takers {
				perModel[p] += bought.Points
			}
		default:
			extras += bought.total()
		}
	}
	for _, name := range sortedSet(named) {
		c.step("special-characters", "%s is a special character, so that upgrade is halved.", name)
	}
	return extras, perModel
}

func (c *conversion) roundUp(sum string, least int) {
	out := &c.out
	if strings.ContainsAny(sum, "+−") {
		sum = "(" + sum + ")"
	}
	sum += fmt.Sprintf(" ÷ %d", out.Divisor)
	exact := out.Dividend / float64(out.Divisor)
	if c.source.SpecialCharacter {
		sum, exact = sum+" ÷ 2", exact/2
		c.step("special-characters", "A special character is halved again.")
	}
	points := int(math.Ceil(exact - 1e-9))
	if out.Sum = sum + " = " + PointsText(exact); float64(points) != tidy(exact) {
		out.Sum += fmt.Sprintf(", rounded up to %d", points)
	}
	if points < least {
		points = least
		out.Sum += fmt.Sprintf(", raised to the minimum of %d", least)
	}
	out.Points = &points
	c.step("points-divisor", "%s.", out.Sum)
}

// warnOfCliffs finds the options without which the unit would have another divisor.
func (c *conversion) warnOfCliffs() {
	if c.out.Divisor != 2 || c.wizardLevel() > 0 || c.out.Category == Core && c.out.TroopType != TroopChariot {
		return
	}
	try := func(option Gear, without FantasyUnit) {
		other := c.price(without, c.guarded).out
		if other.Points == nil || other.Divisor == c.out.Divisor {
			return
		}
		c.warn("%s (%s in Fantasy) changes the divisor from %d to %d: the unit costs %d with it and %d without.",
			CleanName(option.Name), PointsText(c.out.FantasyPoints-other.FantasyPoints),
			other.Divisor, c.out.Divisor, *c.out.Points, *other.Points)
	}
	for i, option := range c.source.Options {
		without := c.source
		without.Options = slices.Delete(slices.Clone(without.Options), i, i+1)
		try(option, without)
	}
	for i, source := range c.source.Parts {
		for j, option := range source.Options {
			without := c.source
			without.Parts = slices.Clone(without.Parts)
			without.Parts[i].Options = slices.Delete(slices.Clone(source.Options), j, j+1)
			try(option, without)
		}
		if ReadRole(source.Role) == Mount && source.Points > 0 && len(c.source.Parts) > 1 {
			without := c.source
			without.Parts = slices.Delete(slices.Clone(without.Parts), i, i+1)
			try(Gear{Name: source.Name}, without)
		}
	}
}

// priceOffers divides each option as the unit is divided. Rounding comes once, at the unit's total.
func (c *conversion) priceOffers() {
	divisor := float64(c.out.Divisor)
	if c.source.SpecialCharacter {
		divisor *= 2
	}
	for _, offer := range c.source.Offers {
		name, price := offer.Name, offer.Points
		if price == c.lead.source.Points && c.out.MaxModels != nil && *c.out.MaxModels > *c.out.MinModels {
			name, price = "Each further model", max(price, float64(c.out.Floor))
		}
		c.out.Offers = append(c.out.Offers, Entry{name, PointsText(price / divisor)})
	}
}
