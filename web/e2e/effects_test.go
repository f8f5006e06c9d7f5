package e2e

import (
	"fmt"
	"testing"

	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func battleOf(t *testing.T, army, enemy string) *browser {
	army, enemy = corpus.Path(t, "40k/8th/"+army), corpus.Path(t, "40k/8th/"+enemy)
	b := visit(t, "new/bigfaq")
	b.Upload(1, enemy)
	b.See("in your library")
	b.Upload(0, army)
	b.SeeNo("Choose a file")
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
		b.See(fmt.Sprintf("Round %d: ", round))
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

func TestDaemonsPlayEldarForFiveRoundsOfWeather(t *testing.T) {
	b := visit(t, "new/ichron")
	b.Upload(1, corpus.Path(t, "40k/built/7th-eldar.ros"))
	b.See("in your library")
	b.Upload(0, corpus.Path(t, "40k/built/7th-daemons.ros"))
	b.SeeNo("Choose a file")
	b.Tap("Start")
	for round, weather := range []int{1, 2, 3, 5, 6} {
		b.Tap(fmt.Sprintf("Roll turn %d's weather", round+1))
		b.Throw(weather)
		b.Tap("Psychic phase")
		b.Throw(4)
		b.Tap("Pink Horrors of Tzeentch > Flickering Fire", "Wraithknight", "2")
		b.Throw(4, 5)
		b.Tap("Let it through")
		b.Throw(1, 1)
		b.Throw(4, 5)
		b.Throw(6, 2)
		b.Throw(1)
		b.See(fmt.Sprintf("Wraithknight loses 1 Wound, and has %d left", 5-round))
		if round == 0 {
			b.Look("witchfire")
			b.Tap("Be'lakor, The Dark Master > Roll or pick a power")
			b.Fill("Discipline", "Daemonology (Malefic)")
			b.Fill("Power", "Summoning")
			b.Tap("Done")
		}
		b.Tap("Be'lakor, The Dark Master > Summoning", "4")
		b.Throw(4, 4, 5, 1)
		b.Tap("Let it through", "Summon Flesh Hounds")
		b.See("arrives by Deep Strike, with 5 models")
		b.Tap("End the turn", "Psychic phase")
		b.Throw(3)
		for _, face := range []int{2, 4, 3}[:3*odds.OneIf(round == 0)] {
			b.Tap("Farseer > Roll on Runes of Fate")
			b.Throw(face)
		}
		b.Tap("Farseer > Doom", "Nurglings", "3")
		b.Throw(4, 1, 2)
		if round == 0 {
			b.Look("seventh-runes")
		}
		b.Tap("Re-roll the dice that failed (Runes")
		b.Throw(5, 3)
		b.Tap("Let it through")
		b.See("Nurglings has Doom")
		b.Tap("Farseer > Guide", "2")
		b.Throw(6, 6)
		b.Throw(4)
		b.Tap("Ghosthelm: spend 1", "Let it through", "Windriders")
		b.See("Windriders has Guide")
		b.Tap("Shooting phase", "Assault phase")
	}
}
