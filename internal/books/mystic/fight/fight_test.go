package fight_test

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/property"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestHittingAndWounding(t *testing.T) {
	for i, want := range [][2]int{{6, 0}, {5, 0}, {4, 0}, {3, 0}, {2, 0}, {2, 6}, {2, 5}, {2, 4}, {2, 3}, {2, 2}} {
		if die := attack.Shooting(i+1, false); [2]int{die.Need, die.AgainNeed} != want {
			t.Errorf("BS %d needs %d and %d, want %v", i+1, die.Need, die.AgainNeed, want)
		}
	}
	for i, want := range []int{3, 3, 4, 4, 4, 4, 5, 5} {
		if got := attack.MeleeNeed(3, i+1); got != want {
			t.Errorf("WS 3 against %d needs %d, want %d", i+1, got, want)
		}
	}
	for i, want := range []int{2, 2, 3, 4, 5, 6, 6, battle.Impossible} {
		if got := battle.WoundNeed(4, i+1); got != want {
			t.Errorf("S4 against T%d needs %d, want %d", i+1, got, want)
		}
	}
	armoured := fight.Defence{Toughness: 4, Armour: 3, Invulnerable: 5}
	for attack, want := range map[fight.Attack]int{
		{Strength: 10}: 3, {AP: 4}: 3, {AP: 3}: 5, {AP: 3, Cover: 4}: 4, {IgnoresArmour: true}: 5, {SaveModifier: 1}: 4,
		{SaveModifier: 4}: 5,
	} {
		if got := attack.Against(armoured).Blows[0].Save; got != want {
			t.Errorf("%+v leaves a save of %d, want %d", attack, got, want)
		}
	}
}

func TestPoisonedBlowsAreRerolledAtEqualStrength(t *testing.T) {
	for attack, want := range map[fight.Attack]bool{
		{Poisoned: 4, Strength: 4, Melee: true}: true, {Poisoned: 4, Strength: 3, Melee: true}: false,
		{Poisoned: 4, Strength: 4}: false,
	} {
		needs := attack.Against(fight.Defence{Toughness: 4})
		if needs.Wound.Need != 4 || (needs.Wound.AgainUpTo > 0) != want {
			t.Errorf("%+v needs %+v", attack, needs)
		}
	}
}

func TestInstantDeathSparesAnEternalWarrior(t *testing.T) {
	blow := fight.Attack{Strength: 8}
	if !blow.Slays(fight.Defence{Toughness: 4}) || blow.Slays(fight.Defence{Toughness: 5}) ||
		blow.Slays(fight.Defence{Toughness: 4, EternalWarrior: true}) {
		t.Error("want death at double Toughness, and only then")
	}
}

// fighters are a unit as the brute force sees it.
type fighters struct {
	models, wounds, ws, s, t, i, a, save int
	standard, musician                   bool
}

func (f fighters) squad(side table.Side) *fight.Squad {
	return &fight.Squad{
		Side: side, Standard: f.standard, Musician: f.musician,
		Bodies: []fight.Body{
			{Models: f.models, Wounds: f.wounds, WS: f.ws, Defence: fight.Defence{Toughness: f.t, Armour: f.save % 7}},
		},
		Strikers: []fight.Striker{
			{
				WS: f.ws, Initiative: f.i, Attacks: battle.Amount{Plus: f.a},
				Blow: fight.Attack{Side: side, Strength: f.s, Melee: true},
			},
		},
	}
}

func combat(squads ...*fight.Squad) *fight.Combat {
	var start fight.Healths
	for i, squad := range squads {
		start[i] = squad.Unhurt()
	}
	return fight.NewCombat(squads, start)
}

// kills counts the falls of three dice, out of 216, in which one attack takes a wound.
func (f fighters) kills(foe fighters) (ways int64) {
	for fall := range 216 {
		hit, wound, save := fall%6+1, fall/6%6+1, fall/36+1
		hits := hit >= 5 || hit == 4 && foe.ws <= 2*f.ws || hit == 3 && f.ws > foe.ws
		wounds := wound > 1 && wound+f.s >= foe.t+4 || wound == 6 && foe.t-f.s == 3
		if hits && wounds && save < foe.save {
			ways++
		}
	}
	return ways
}

// strike follows every attack of the survivors, one at a time, keeping each of the foe's models apart.
func (f fighters) strike(own []int, foe fighters, theirs []int, chance *big.Rat, then func([]int, *big.Rat)) {
	var next func(attacks int, theirs []int, chance *big.Rat)
	kills := big.NewRat(f.kills(foe), 216)
	misses := new(big.Rat).Sub(big.NewRat(1, 1), kills)
	next = func(attacks int, theirs []int, chance *big.Rat) {
		if attacks == 0 || len(theirs) == 0 {
			then(theirs, chance)
			return
		}
		next(attacks-1, theirs, new(big.Rat).Mul(chance, misses))
		hurt := append([]int{theirs[0] - 1}, theirs[1:]...)
		if f.s >= 2*foe.t {
			hurt = theirs[:len(theirs)-1]
		} else if hurt[0] == 0 {
			hurt = hurt[1:]
		}
		next(attacks-1, hurt, new(big.Rat).Mul(chance, kills))
	}
	next(len(own)*f.a, theirs, chance)
}

// bruteForce gives the chance of each value of each measure of a duel.
func bruteForce(a, b fighters) map[string]map[int]*big.Rat {
	chances := map[string]map[int]*big.Rat{}
	fresh := func(f fighters) (models []int) {
		for range f.models {
			models = append(models, f.wounds)
		}
		return models
	}
	lost := func(f fighters, left []int) int {
		wounds := f.models * f.wounds
		for _, model := range left {
			wounds -= model
		}
		return wounds
	}
	beats := func(f, foe fighters, own, theirs []int) bool {
		lead := lost(foe, theirs) + odds.OneIf(f.standard) - lost(f, own) - odds.OneIf(foe.standard)
		return len(own) > 0 &&
			(len(theirs) == 0 || lead > 0 || lead == 0 && f.musician && !foe.musician && !foe.standard)
	}
	end := func(as, bs []int, chance *big.Rat) {
		for name, value := range map[string]int{
			"win": odds.OneIf(beats(a, b, as, bs)), "lose": odds.OneIf(beats(b, a, bs, as)),
			"casualties": a.models - len(as), "enemy_casualties": b.models - len(bs), "wounds_taken": lost(a, as),
			"wounds_dealt": lost(b, bs),
		} {
			if chances[name] == nil {
				chances[name] = map[int]*big.Rat{}
			}
			if chances[name][value] == nil {
				chances[name][value] = new(big.Rat)
			}
			chances[name][value].Add(chances[name][value], chance)
		}
	}
	if certain := big.NewRat(1, 1); a.i >= b.i {
		a.strike(fresh(a), b, fresh(b), certain, func(bs []int, chance *big.Rat) {
			striking := bs
			if a.i == b.i {
				striking = fresh(b)
			}
			b.strike(striking, a, fresh(a), chance, func(as []int, chance *big.Rat) { end(as, bs, chance) })
		})
	} else {
		b.strike(fresh(b), a, fresh(a), certain, func(as []int, chance *big.Rat) {
			a.strike(as, b, fresh(b), chance, func(bs []int, chance *big.Rat) { end(as, bs, chance) })
		})
	}
	return chances
}

func TestDuelsAgreeExactlyWithBruteForce(t *testing.T) {
	units := rapid.Custom(func(t *rapid.T) fighters {
		number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "number") }
		return fighters{
			models: number(1, 2), wounds: number(1, 3), ws: number(1, 7), s: number(2, 8), t: number(2, 7),
			i: number(2, 4),
			a: number(1, 2), save: number(2, 7), standard: number(0, 1) == 1, musician: number(0, 1) == 1,
		}
	})
	property.Check(t, func(t *rapid.T) {
		a, b := units.Draw(t, "a"), units.Draw(t, "b")
		want := bruteForce(a, b)
		results, err := combat(a.squad(table.A), b.squad(table.B)).Process("", "").
			Solve(t.Context(), struct{}{}, odds.Aim{})
		if err != nil {
			t.Fatal(err)
		}
		for _, result := range results {
			for value, chance := range result.Dist.Fractions() {
				if expected := want[result.Name][value]; expected == nil || expected.Cmp(chance) != 0 {
					t.Fatalf("%s is %d with chance %v, want %v", result.Name, value, chance, expected)
				}
			}
		}
	})
}

func TestChariotsAdviceEqualsTheBetterOfTwoPlainDuels(t *testing.T) {
	men := fighters{models: 3, wounds: 1, ws: 3, s: 3, t: 3, i: 3, a: 1, save: 7}
	for _, crewSave := range []int{2, 7} {
		// The crew strike first, so whichever part is attacked, the round is a plain duel with that part's defences.
		crew := fighters{models: 1, wounds: 2, ws: 3, s: 3, t: 3, i: 4, a: 2, save: crewSave}
		hull := crew
		hull.t, hull.save = 4, 7
		best := 0.0
		for _, part := range []fighters{crew, hull} {
			chance, _ := bruteForce(men, part)["win"][1].Float64()
			best = max(best, chance)
		}
		chariot, body := crew.squad(table.B), hull.squad(table.B).Bodies[0]
		body.Carrier = true
		chariot.Kind, chariot.Bodies = fight.Chariot, append(chariot.Bodies, body)
		results, err := combat(men.squad(table.A), chariot).Process("", "").Solve(t.Context(), struct{}{}, odds.Aim{})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := results[0].Dist.Mean().Float64(); math.Abs(got-best) > 1e-12 {
			t.Errorf("with a crew save of %d+, best play wins %v, want %v", crewSave, got, best)
		}
	}
}

func TestPlayAndOddsAgreeOnEveryKindOfBlow(t *testing.T) {
	hero := fighters{models: 1, wounds: 3, ws: 5, s: 4, t: 4, i: 4, a: 2, save: 4}.squad(table.A)
	hero.ID, hero.Character, hero.Bodies[0].Challenger = "hero", true, true
	hero.Strikers[0].RerollHits = true
	hero.Strikers[0].Blow = fight.Attack{
		Side: table.A, Strength: 4, Rending: true, Fiery: true, Magical: true, Becomes: battle.D3,
	}
	trolls := fighters{models: 2, wounds: 2, ws: 3, s: 5, t: 4, i: 4, a: 2, save: 5}.squad(table.B)
	trolls.Bodies[0].Defence = fight.Defence{
		Toughness: 4, Armour: 5, Invulnerable: 6, Resistance: 1, FeelNoPain: true, Flammable: true,
	}
	trolls.Bodies = append(trolls.Bodies, fight.Body{
		Name: "Chief", Models: 1, Wounds: 2, WS: 4, Leader: true, Defence: fight.Defence{Toughness: 4},
	})
	trolls.Strikers[0].Attacks = battle.Amount{Dice: 1, Faces: 3, Plus: 1}
	ruletest.Conforms(t, combat(hero, trolls).Process("", ""), struct{}{}, odds.Aim{})
}

func TestVehiclesAreWreckedAsOftenAsEveryFallOfTheDiceSays(t *testing.T) {
	tank := &fight.Squad{
		Side: table.B, Bodies: []fight.Body{{Models: 1, Wounds: 1}},
		Hull: &fight.Hull{Armour: [3]int{11, 11, 11}, Weapons: 1, OpenTopped: true},
	}
	for strength := 2; strength <= 10; strength++ {
		for _, shot := range []fight.Attack{{AP: 3}, {Rending: true}, {AP: 1, TwoDice: true}, {AP: 2, Ordnance: true}} {
			shot.Strength = strength
			var breaches, wrecks int64
			for fall := range 6 * 6 * 3 * 6 {
				first, second, rend, damage := fall%6+1, fall/6%6+1, fall/36%3+1, fall/108+1
				total := strength + first
				switch {
				case shot.TwoDice:
					total += second
				case shot.Ordnance:
					total = strength + max(first, second)
				case shot.Rending && first == 6:
					total += rend
				}
				breaches += int64(odds.OneIf(total >= 11))
				damage += 1 + map[int]int{0: -1, 1: 1}[shot.AP]
				if total > 11 && damage >= 5 || total == 11 && damage-2 >= 5 {
					wrecks++
				}
			}
			// One hit is rolled alone, and five are counted in a handful.
			for hits, want := range map[int]*big.Rat{1: big.NewRat(wrecks, 648), 5: big.NewRat(5*breaches, 648)} {
				results, err := odds.Once(table.A, []odds.Measure{{}}, func(t table.Table) odds.Tally {
					left := tank.Shoot(t, tank.Unhurt(), shot, hits)
					if hits == 1 {
						return odds.Tally{1 - left.Total()}
					}
					return odds.Tally{int(left.Damage.Blows)}
				}).Solve(t.Context(), struct{}{}, odds.Aim{})
				if err != nil || results[0].Dist.Mean().Cmp(want) != 0 {
					t.Errorf("%d of %+v give %v, want %v (%v)", hits, shot, results[0].Dist.Mean(), want, err)
				}
			}
		}
	}
}
