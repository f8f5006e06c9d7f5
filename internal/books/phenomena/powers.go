package phenomena

import (
	"slices"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// use is some powers that a psyker has used.
type use struct {
	majors, minors, healings int
	// withoutWill is how things stood when they were used, which may be before they are entered.
	withoutWill bool
	// willing is true if the player chooses to draw for the Minor powers.
	willing    bool
	discipline string
}

var (
	countField   = form.Number("count", "How many", 1, mostPowers).Or(1)
	willingField = form.YesNo("draw", "Draw for Minor powers by choice")
)

func (c *Character) askWithoutWill(f *form.Form) bool {
	return form.YesNo("without-will", "I had no Will when I used them").Or(c.isOutOfWill()).Ask(f)
}

// usingPowers makes an action whose form starts with how many were used, and ends with how.
func usingPowers(name, title string, ask func(*form.Form, *Character) use) action {
	return action{Name: name, Title: title, Ask: func(f *form.Form, c *Character) deed {
		u := ask(f, c)
		u.withoutWill = c.askWithoutWill(f)
		u.discipline = form.Text("discipline", "Discipline", form.Named(c.disciplines()...)...).OrNone().Fold().Ask(f)
		return u.enter
	}}
}

var majorAction = usingPowers("major", "Use a Major power", func(f *form.Form, _ *Character) use {
	return use{majors: countField.Ask(f)}
})

var minorAction = usingPowers("minor", "Use a Minor power", func(f *form.Form, _ *Character) use {
	return use{minors: countField.Ask(f), willing: willingField.Ask(f)}
})

var healAction = usingPowers("heal", "Use Biomantic Healing", func(f *form.Form, _ *Character) use {
	return use{healings: countField.Ask(f)}
})

var usedAction = usingPowers("used", "Enter powers afterwards", func(f *form.Form, c *Character) (u use) {
	u.majors = form.Number("majors", "Major powers", 0, mostPowers).Or(0).Ask(f)
	u.minors = form.Number("minors", "Minor powers", 0, mostPowers).Or(0).Ask(f)
	if c.biomancer() {
		u.healings = form.Number("healings", "Biomantic Healing", 0, mostPowers).Or(0).Ask(f)
	}
	u.willing = willingField.Ask(f)
	return u
})

func (u use) enter(p *play) error {
	c := p.State
	if err := c.checkUse(u); err != nil {
		return err
	}
	p.Title = "Used " + u.String()
	if u.majors > 0 {
		c.useMajors(p.Table, u)
	}
	if u.minors > 0 {
		c.useMinors(p.Table, u)
	}
	if u.healings > 0 {
		if healing := c.Deck.Healing(); healing.ID == "" {
			p.Tell(healingClause, "No card from this deck: use the Biomantic Healing deck.")
		} else {
			c.drawFurther(p.Table, healingClause, healing, u.healings)
		}
		if u.withoutWill {
			p.Tell(outOfWillClause, "That was done with no Will, so tell the Game Team.")
			c.flag("Used Biomantic Healing with no Will in scene %d.", c.Scene)
		}
	}
	if max(c.Owed.Cards, c.Owed.PerilsOnly) > mostPowers {
		return fault.New("That would be more than %d cards owed", mostPowers).Fix("End the scene first")
	}
	return nil
}

func (u use) String() string {
	var parts []string
	for _, part := range []struct {
		n    int
		noun string
	}{{u.majors, "Major power"}, {u.minors, "Minor power"}, {u.healings, "Biomantic Healing power"}} {
		if part.n > 0 {
			parts = append(parts, words.Count(part.n, part.noun))
		}
	}
	if u.discipline != "" {
		return words.And(parts) + " of " + u.discipline
	}
	return words.And(parts)
}

func (c *Character) checkUse(u use) error {
	isNamed := func(known string) bool { return words.Key(known) == words.Key(u.discipline) }
	switch {
	case !c.Psyker:
		return fault.New("%s is not a psyker", c.Name).
			Under(disciplinesClause).Fix("If that is wrong, correct the character")
	case u.majors+u.minors+u.healings == 0:
		return fault.New("That is no powers at all").Fix("Say how many you used")
	case u.healings > 0 && !c.biomancer():
		return fault.New("Only a Biomancer uses Biomantic Healing").
			Under(healingClause).Fix("Enter a Major power, or correct the character's Discipline")
	case u.discipline == "" || slices.ContainsFunc(c.disciplines(), isNamed):
		return nil
	case isNamed(astropathy):
		return fault.New("Astropathy needs the Astropath trait").
			Under(disciplinesClause).Fix("If you have it, correct the character")
	}
	return fault.New("%s does not know %q", c.Name, words.Shorten(u.discipline)).
		Under(disciplinesClause).Fix("Leave the Discipline out, or correct the character's")
}

func (c *Character) useMajors(t table.Table, u use) {
	cards := words.Count(u.majors, "card")
	if u.withoutWill {
		c.Owed.PerilsOnly += u.majors
		t.Tell(outOfWillClause, "With no Will, that owes %s from the Perils alone: %d owed in all.",
			cards, c.Owed.Total())
		return
	}
	c.Owed.Cards += u.majors
	t.Tell(majorClause, "That owes %s at the end of the scene: %d owed in all.", cards, c.Owed.Total())
}

func (c *Character) useMinors(t table.Table, u use) {
	clause, why := minorClause, "By your own choice"
	switch {
	case u.withoutWill:
		clause, why = outOfWillClause, "With no Will"
	case c.MinorsDraw:
		why = "By the Game Team's order"
	case !u.willing:
		t.Tell(minorClause, "A Minor power needs no card.")
		return
	}
	c.Owed.Cards += u.minors
	t.Tell(clause, "%s, that owes %s at the end of the scene: %d owed in all.",
		why, words.Count(u.minors, "card"), c.Owed.Total())
}
