package game

import (
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
)

// SideField asks for one of the two armies, given their names. Read it with table.SideNamed.
func SideField(name, label, army, enemy string) form.Field {
	return form.Choice(name, label, form.Option{ID: table.A.ID(), Label: army}, form.Option{ID: table.B.ID(), Label: enemy})
}

// EitherArmy is a SideField for a set-up, in which the armies have no names yet.
func EitherArmy(name, label string) form.Field {
	return SideField(name, label, "Your army", "The enemy").Or(table.A.ID())
}
