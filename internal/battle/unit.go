package battle

import (
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Identity is what tells one unit from another. Its ID never changes, and is what a player types.
type Identity struct {
	ID   string     `json:"id"`
	Name string     `json:"name"`
	Side table.Side `json:"side"`
	// Ally is 0 for a unit of its side's first player, 1 for the second's, and so on.
	Ally int `json:"ally,omitempty"`
}

// Self is the identity itself, for code that has only the unit in which it is embedded.
func (i *Identity) Self() *Identity { return i }

// Member is a pointer to any wargame's unit.
type Member interface {
	comparable
	Self() *Identity
	Alive() bool
	WoundsLeft() int
	FullWounds() int
}

// Unit is some models M that move and fight together.
type Unit[M interface{ model() *Model }] struct {
	Identity
	// Models are in the order in which they are removed, where the rules leave no choice.
	Models []M `json:"models"`
}

// Model is a Count of like models. Whole models are removed first, so at most one of them is wounded.
// Where the rules pick models out, each has a Model of its own.
type Model struct {
	ID    string `json:"id"`
	Name  string `json:"name,omitempty"`
	Count int    `json:"count"`
	// Wounds is each one's at full strength, or 0 if that is not known. Lost counts those of them all.
	Wounds int `json:"wounds"`
	Lost   int `json:"lost,omitempty"`
}

func (m *Model) model() *Model { return m }

// Full is all the wounds that the models began with.
func (m *Model) Full() int { return m.Count * m.Wounds }

// Left is all the wounds that they still have.
func (m *Model) Left() int { return max(0, m.Full()-m.Lost) }

// SetLeft gives or takes wounds until that many are left.
func (m *Model) SetLeft(wounds int) { m.Lost = m.Full() - wounds }

// Standing is how many of the models are left.
func (m *Model) Standing() int { return (m.Left() + m.Wounds - 1) / max(1, m.Wounds) }

// Hurt takes wounds off, and gives how many there were to lose.
func (m *Model) Hurt(wounds int) (lost int) {
	if m.Wounds > 0 {
		wounds = min(wounds, m.Left())
	}
	m.Lost += wounds
	return wounds
}

func (u *Unit[M]) sum(of func(*Model) int) (total int) {
	for _, m := range u.Models {
		total += of(m.model())
	}
	return total
}

// FullWounds, WoundsLeft and WoundsLost add up those of its models.
func (u *Unit[M]) FullWounds() int { return u.sum((*Model).Full) }
func (u *Unit[M]) WoundsLeft() int { return u.sum((*Model).Left) }
func (u *Unit[M]) WoundsLost() int { return u.sum(func(m *Model) int { return m.Lost }) }

// Headcount is how many models it began with.
func (u *Unit[M]) Headcount() int { return u.sum(func(m *Model) int { return m.Count }) }

// Standing is how many of its models are left. Those whose Wounds are not known all are.
func (u *Unit[M]) Standing() int {
	return u.sum(func(m *Model) int {
		if m.Wounds == 0 {
			return m.Count
		}
		return m.Standing()
	})
}

// Alive is true of a unit whose Wounds are not known, until they are given.
func (u *Unit[M]) Alive() bool { return u.WoundsLeft() > 0 || u.FullWounds() == 0 }

// Living lists the Models of which any are left.
func (u *Unit[M]) Living() []M {
	return Where(u.Models, func(m M) bool { return m.model().Left() > 0 })
}

// Hurt takes wounds from one model after another, and gives how many there were to lose.
func (u *Unit[M]) Hurt(wounds int) (lost int) {
	for _, m := range u.Models {
		lost += m.model().Hurt(wounds - lost)
	}
	return lost
}

// Heal gives back every wound.
func (u *Unit[M]) Heal() {
	for _, m := range u.Models {
		m.model().Lost = 0
	}
}

// NextToFall is the wounds left to the model that takes the next attack, or 0 if that is not known.
func (u *Unit[M]) NextToFall() int {
	if living := u.Living(); living != nil {
		return (living[0].model().Left()-1)%living[0].model().Wounds + 1
	}
	return 0
}

// On keeps the units of one side.
func On[U Member](side table.Side, units []U) []U {
	return Where(units, func(u U) bool { return u.Self().Side == side })
}

// Named words a list of units.
func Named[U Member](units []U) string {
	names := make([]string, len(units))
	for i, u := range units {
		names[i] = u.Self().Name
	}
	return words.And(names)
}
