package table

import "strings"

// Side is one of the two armies. The zero value is for games with one player, and for what either may answer.
type Side int

// The sides.
const (
	Anyone Side = iota
	A
	B
)

// Sides are the two armies, in order.
var Sides = [2]Side{A, B}

// Other is the opposing side.
func (s Side) Other() Side { return [...]Side{Anyone, B, A}[s] }

// Index is 0 for A and 1 for B.
func (s Side) Index() int { return int(s) - 1 }

// ID is what a player types for the side, in every rulebook.
func (s Side) ID() string { return [...]string{"", "army", "enemy"}[s] }

// SideNamed reads an ID, or that of one of a side's players, such as "enemy-2".
func SideNamed(id string) Side {
	if strings.HasPrefix(id, B.ID()) {
		return B
	}
	return A
}
