package codex

import (
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
)

// Outline is a codex as forms.
func Outline(review outline.Review) outline.Format {
	return outline.Format{Kind: form.Codex, File: codexFormat, Shape: codexShape, Review: review}
}

// PerilsOutline is a Perils table as forms.
func PerilsOutline(review outline.Review) outline.Format {
	return outline.Format{Kind: form.Table, File: perilsFormat, Shape: perilsShape, Review: review}
}

func nameSlot(start string) outline.Slot { return outline.Ask(form.Text("name", "Name")).Needed(start) }
func sampleSlot() outline.Slot {
	return outline.Ask(form.YesNo("sample", "Mark it as a sample").Fold())
}

func codexShape() outline.Shape {
	bonus := func(key, label string) outline.Slot { return outline.Ask(form.Number(key, label, -MostStat, MostStat)) }
	named := []string{"name"}
	passive := outline.Shape{Key: "passives", Label: "passive", Many: true, Titles: named, Slots: []outline.Slot{
		nameSlot("New passive"), outline.Ask(form.Text("effect", "In words").Long()).Needed("The psyker has +1 Grit."),
		bonus("sagacity", "Adds to Sagacity"), bonus("grit", "Adds to Grit").Starting("1"),
		bonus("deny", "Adds to Deny"),
	}}
	return outline.Shape{Label: "codex", Slots: []outline.Slot{nameSlot(""), sampleSlot()}, Parts: []outline.Shape{{
		Key: "disciplines", Label: "discipline", Many: true, Titles: named,
		Slots: []outline.Slot{nameSlot("New discipline")}, Parts: []outline.Shape{powerShape(), passive},
	}}}
}

func powerShape() outline.Shape {
	stat := outline.Ask(form.Choice("stat", "To", effect.Options(stats)...)).Needed(string(stats[0]))
	return outline.Shape{
		Key: "powers", Label: "power", Many: true, Titles: []string{"name"}, Parts: []outline.Shape{scope().Shape()},
		Slots: []outline.Slot{
			nameSlot("New power"),
			outline.Ask(form.Number("difficulty", "Difficulty", LeastDifficulty, MostDifficulty)).Needed("14"),
			outline.Ask(form.Text("effect", "In words").
				Explained("Put brackets round the one number that leadership raises, as in (2) or (1)D3.").Long()).
				Needed("One enemy loses (1)D3 wounds."),
			outline.Ask(form.Choice("resolve", "The bracketed number is", form.Labelled(Shown, "Left to the players"),
				form.Labelled(Wounds, "Wounds dealt"), form.Labelled(Heal, "Wounds healed"),
				form.Labelled(Raise, "A bonus"), form.Labelled(Lower, "A penalty or a drain"),
			)).Starting(string(Wounds)),
			outline.While(stat, "resolve", Raise, Lower),
			outline.Ask(form.Choice("lasts", "It lasts", form.Labelled("", "No time at all"),
				form.Labelled(ThisTurn, "This turn"), form.Labelled(UntilNextTurn, "Until its next turn"),
				form.Labelled(WholeGame, "The game"))),
			outline.Ask(form.Choice("target", "It is aimed at", form.Labelled("", "Whoever suits what it does"),
				form.Labelled(Enemy, "An enemy"), form.Labelled(Friend, "A friend"), form.Labelled(Self, "The psyker"),
				form.Labelled(AnyModel, "Anyone"), form.Labelled(NoTarget, "Nobody"))),
			outline.Ask(form.Choice("takes", "It takes", form.Labelled(OneModel, "One model"),
				form.Labelled(WholeUnit, "A unit"), form.Labelled(EachModel, "Each model in a unit"),
				form.Labelled(Area, "Each model in an area"))),
			outline.Ask(form.Number("range", "Range, in inches", 0, mostRange)),
			outline.Ask(form.Choice("grit-test", "The target's Grit test", form.Labelled("", "Is not allowed"),
				form.Labelled(Negates, "Stops it"), form.Labelled(Halves, "Halves it"))),
		},
	}
}

func perilsShape() outline.Shape {
	amount := func(key, label string) outline.Slot { return outline.Ask(form.Text(key, label)) }
	text := outline.Ask(form.Text("text", "Words for the players").Long())
	fate := func(key, label string) outline.Shape {
		return outline.Shape{Key: key, Label: label, Slots: []outline.Slot{
			amount("wounds", "Wounds lost").Starting("1"), amount("leadership", "Leadership lost"),
			amount("drain", "Leadership drained from every psyker leader"),
			outline.Ask(form.YesNo("forgets", "It forgets the power")),
			outline.Ask(form.YesNo("removed", "It is removed")),
			outline.Ask(form.YesNo("explodes", "It explodes")),
			outline.Ask(form.Number("invulnerable", "Invulnerable save gained", 2, 6)), text,
		}}
	}
	return outline.Shape{Label: "Perils table", Slots: []outline.Slot{
		nameSlot(""),
		outline.Ask(form.Choices("doubles", "Doubles that bring Perils", form.Named("1", "2", "3", "4", "5", "6")...)).
			Needed(""),
		amount("die", "Rolled on").Needed("D6"),
	}, Parts: []outline.Shape{{
		Key: "results", Label: "result", Many: true, Titles: []string{"roll", "name"},
		Slots: []outline.Slot{
			outline.Ask(form.Text("roll", "Comes on").Explained("Such as 3 or 1-2.")).Needed(""),
			nameSlot("New result"),
		},
		Parts: []outline.Shape{
			fate("always", "fate"), fate("failed", "fate for a failed Grit test"),
			fate("passed", "fate for a passed Grit test"),
		},
	}, {
		Key: "explosion", Label: "explosion", Slots: []outline.Slot{
			amount("inches", "Inches that it reaches").Needed("D6"),
			outline.Ask(form.Number("hurts-on", "It hurts on", 1, 6)).Needed("4"),
			amount("wounds", "Wounds that it deals").Needed("1"), sampleSlot(),
		},
	}, {
		Key: "spawn", Label: "spawn", Slots: []outline.Slot{
			nameSlot("Chaos spawn"), outline.Ask(form.Number("wounds", "Wounds", 1, MostWounds)).Needed("3"), text,
			sampleSlot(),
		},
	}}}
}
