package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func battleOf(t *testing.T, army, enemy string) *browser {
	army, enemy = corpus.Path(t, "40k/8th/"+army), corpus.Path(t, "40k/8th/"+enemy)
	b := visit(t, "new/bigfaq")
	b.Upload(1, enemy)
	b.See(filepath.Base(enemy))
	b.Upload(0, army)
	b.See(filepath.Base(army))
	b.Tap("Start")
	return b
}

func (b *browser) pickPower(psyker, power string) {
	b.Tap(psyker+" > Pick powers", power+" (", "Done")
	b.See(psyker + " picks 1 power")
}

func TestThousandSonsPlayCraftworldsForFiveRounds(t *testing.T) {
	b := battleOf(t, "36-thousand-sons.rosz", "25-craftworlds+drukhari.rosz")
	b.Tap("Ahriman > Pick powers")
	b.Look("pick-a-power")
	b.Tap("Close")
	b.pickPower("Ahriman", "Weaver of Fates")
	b.pickPower("Ahriman", "Infernal Gaze")
	for round := 1; round <= 5; round++ {
		b.See(fmt.Sprintf("Round %d: Magnus", round))
		b.Tap("Ahriman > Weaver of Fates", "Primarch of the Thousand Sons")
		b.Throw(1, 3, 5)
		b.Tap("Let it through", "Magnus the Red")
		b.See("Magnus the Red has Weaver of Fates", "3+")
		b.Tap("Ahriman > Infernal Gaze")
		b.Throw(3, 4)
		b.Tap("Deny with Farseer")
		b.Throw(2, 6)
		b.Tap("Re-roll the 2 (Runes")
		b.Throw(5)
		b.See("11 beats 8: denied")
		b.Tap("End turn")
		if round == 1 {
			b.pickPower("Farseer", "Doom")
		}
		b.Tap("Farseer > Doom")
		b.Throw(1, 2)
		if round == 1 {
			b.Look("runes-on-offer")
		}
		b.Tap("Re-roll both dice (Runes")
		b.Throw(4, 5)
		b.Tap("Let it through", "Rubric Marines")
		b.See("Rubric Marines has Doom")
		if round == 1 {
			b.Look("doom")
		}
		b.Tap("End turn")
		b.See("Weaver of Fates ends on Magnus the Red")
	}
}

func TestTyranidsPlayGreyKnightsForFiveRounds(t *testing.T) {
	b := battleOf(t, "42-tyranids.rosz", "30-grey-knights.rosz")
	b.pickPower("Broodlord", "Catalyst")
	for round := 1; round <= 5; round++ {
		b.See(fmt.Sprintf("Round %d: New Roster", round))
		b.Tap("Broodlord > Catalyst")
		b.Throw(4, 4)
		b.Tap("Let it through", "Broodlord", "End turn", "Chaplain > Shadow in the Warp", "Chaplain > Sanctuary")
		b.Throw(2, 3)
		b.See("Shadow in the Warp gives -1", "5 falls short of warp charge 6")
		b.Tap("Grand Master > Smite")
		if round == 1 {
			b.Look("fact-on-offer")
		}
		b.Throw(3, 4)
		b.Tap("Let it through", "Broodlord")
		b.See("Ignore wounds with Catalyst")
		b.Throw(5)
		b.See("Broodlord loses 0 wounds")
		b.Tap("End turn")
	}
}

func TestARuleIsTaughtInAFewTaps(t *testing.T) {
	b := visit(t, "")
	b.Tap("Try an example", "Magister Oreth > Teach", "Keeper of the Lantern")
	b.Fill("What it does", "Gives a re-roll")
	b.Look("teach")
	b.Tap("Done")
	b.See("Re-rolls failed Psychic tests")
}
