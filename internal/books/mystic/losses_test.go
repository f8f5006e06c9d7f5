package mystic_test

import (
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
)

// These tests are of what a unit may no longer do once it has lost something.

const dragonMage = `  - name: Mage
    category: Hero
    wizard_level: 2
    spells: [Bolt, Dread]
    options: [Dispel Scroll 25]
    parts:
      - {name: Mage, points: 100, stats: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8}
      - {name: Drake, role: mount, type: Monster, points: 200, stats: M6 WS5 BS0 S5 T5 W5 I3 A4 Ld7, rules: [Fly]}
`

func TestADeadWizardsMountNeitherCastsNorReadsHisScroll(t *testing.T) {
	b := meet(t, fantasy(dragonMage), fantasy(wizard("Rival", "Dread")))
	b.Do("cast mage dread mage", "6 6")
	b.Told("Perils kills")
	b.Refused("cast mage bolt rival", "wizard is dead")
	b.Do("next", "next", "cast rival dread rival", "2 3")
	b.expect(b.unit("rival").Has(convert.Terror), "the spell to work with no scroll on offer")
}

func TestARiderWhoseMonsterIsDeadIsInfantry(t *testing.T) {
	b := meet(t, fantasy(dragonMage), "strike-force")
	b.expect(b.unit("mage").Flies(), "a flyer")
	b.Do("correct mage drake-left=0")
	b.expect(!b.unit("mage").Flies() && !b.unit("mage").Is(convert.MonstrousCreature), "a man on foot")
}

func TestAPinnedWizardCastsNothing(t *testing.T) {
	b := meet(t, fantasy(wizard("Mage", "Dread")), "strike-force")
	b.Do("correct mage pinned")
	b.Refused("cast mage dread mage", "pinned")
}

func TestACrewOutlivesItsGunAndOnlyThenMayCharge(t *testing.T) {
	b := meet(t, "warband", "strike-force")
	b.Do("next")
	b.Refused("charge bronze-cannon conscripts", "while it has a gun")
	b.Do("correct bronze-cannon left=0", "charge bronze-cannon conscripts")
	b.expect(b.unit("bronze-cannon").ModelsLeft() == 3, "three crew")
}

func TestABrokenCrewIsCaughtWithoutARoll(t *testing.T) {
	b := meet(t, "strike-force", "warband")
	b.Do("next", "charge drop-troops bronze-cannon", "fight drop-troops", "=1", "=1", "=0", "6 6")
	b.Told("run down")
}

func TestAWalkerShakenInItsOwnAssaultCannotShootNextTurn(t *testing.T) {
	b := meet(t, "strike-force", "warband")
	b.Do("next", "correct siege-walker shaken stunned", "next", "next", "next")
	b.Refused("shoot siege-walker heat bowmen", "shaken")
	b.Do("next")
	b.Refused("charge siege-walker bowmen", "cannot charge")
	b.Do("next", "next", "next")
	b.expect(!b.unit("siege-walker").Crippled() && !b.unit("siege-walker").Damage.Shaken,
		"the walker clear after a turn")
}

func TestAnImmobileWalkerLosesAnAttackAndCannotPursue(t *testing.T) {
	b := meet(t, "warband", "strike-force")
	b.Do("correct siege-walker immobile", "next", "charge bowmen siege-walker", "fight bowmen")
	b.dice("hit 1 3+ 6", "wound 1 2+ 6")
	b.Do("6 6")
	b.expect(b.unit("bowmen").FallingBack && b.unit("bowmen").Alive(), "the bowmen to get away")
}
