package weather

import (
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
)

// Outline is a table as forms.
func Outline(review outline.Review) outline.Format {
	return outline.Format{Kind: form.Table, File: format, Shape: shape, Review: review}
}

func shape() outline.Shape {
	text := outline.Ask(form.Text("text", "Words for the players").Long())
	row := outline.Shape{
		Key: "weather", Label: "weather", Many: true, Titles: []string{"roll", "name"},
		Slots: []outline.Slot{
			outline.Ask(form.Text("roll", "Comes on").Explained("Such as 3, 1-2 or 5+.")).Needed(""),
			outline.Ask(form.Text("name", "Name")).Needed("New weather"), text,
			outline.Ask(form.Number("lasts", "Game turns that it lasts", 1, LastTurn).Or(1).Fold()),
			outline.Ask(form.Number("roll-again", "More weathers that it brings", 0, mostAgain).Or(0).Fold()),
		},
		Parts: append([]outline.Shape{scope().Shape()}, kinds()...),
	}
	return outline.Shape{Label: "weather table", Parts: []outline.Shape{row}, Slots: []outline.Slot{
		outline.Ask(form.Text("name", "Name")).Needed(""), text,
		outline.Ask(form.Text("dice", "Rolled on", form.Named("D6", "2D6", "D66", "D6+turn", "D3", "D10")...).Or("D6")),
	}}
}

// kinds are the text's five.
func kinds() []outline.Shape {
	affects := outline.Ask(form.Choices("affects", "Only for any of", form.Named(classes...)...).Fold())
	return []outline.Shape{
		{Key: "boost", Label: "boost", Slots: []outline.Slot{
			outline.Ask(form.Number("daemon-save", "Bonus to the Daemon save", -4, 4)).Needed("1"),
		}},
		{Key: "miasma", Label: "miasma", Slots: []outline.Slot{
			outline.Ask(form.Number("leadership", "Change to Leadership", -8, 8)).Starting("-2"),
			outline.Ask(form.Text("gains", "Rules gained").Explained("Such as Stealth, Fear.")).Listed(), affects,
		}},
		{Key: "surge", Label: "surge", Slots: []outline.Slot{
			outline.Ask(form.Text("warp-charge", "Warp Charge is rolled on")).Starting("2D6"),
			outline.Ask(form.Number("harness-on", "It is harnessed on", 2, 6)),
			outline.Ask(form.Choice("perils-on", "Perils on", form.Labelled("", "What it usually is")).
				With(form.Named(DoubleSix, DoubleOneOrSix, AnyDouble)...)),
			outline.Ask(form.Choices("re-roll", "May be re-rolled",
				form.Labelled(Manifest, "Psychic tests"), form.Labelled(Deny, "Deny the Witch"))),
		}},
		{Key: "storms", Label: "storm", Slots: []outline.Slot{
			outline.Ask(form.Text("hits-on", "A model that moves is hit on")).Needed("1-2"), affects,
		}},
		{Key: "quakes", Label: "quake", Slots: []outline.Slot{
			outline.Ask(form.Number("slows-by", "Inches off every move", 0, 36)).Starting("3"),
			outline.Ask(form.Number("down-to", "But not below", 0, 36)),
			outline.Ask(form.YesNo("difficult-is-dangerous", "Difficult terrain is dangerous")),
			outline.Ask(form.Text("dangerous-fails-on", "Dangerous Terrain tests fail on").Explained("Such as 1-2.")),
			affects,
		}},
	}
}
