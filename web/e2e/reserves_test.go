package e2e

import "testing"

func TestReservesShootingAndDamageAtTheTable(t *testing.T) {
	b := visit(t, "")
	b.Upload(0, "../../examples/bigfaq/sorcerers.ros")
	b.Tap("Reserves", "Vault Wardens > Hold in reserve", "Lantern Thralls > Start in Brass Carrier")
	b.See("9 of 10 units, and 53 of 64 Power")
	b.Look("reserves")

	b.Tap("Shoot", "Ask about any Character", "Yes")
	b.See("Can the firing model see it?")
	b.Tap("Yes")
	b.See("seen or not")
	b.Look("targeting")
	b.Tap("No")
	b.See("Yes. That Character is visible")

	b.Tap("Units", "Many-Eyed Prince > Take damage")
	b.Fill("Damage of each attack", "2")
	b.Look("damage")
	b.Tap("Done")
	b.Throw(6, 1)
	b.See("loses 1 wound, and has 7 left")

	b.Tap("End turn", "End turn", "End turn", "End turn")
	b.See("loses whatever is in reserve when this round ends: Vault Wardens")
	b.Tap("End turn", "Yes", "End turn", "Yes")
	b.See("Vault Wardens did not arrive")
}
