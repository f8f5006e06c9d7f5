package battle_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/property"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

type squad struct{ battle.Unit[*battle.Model] }

func newSquad(name string, models ...*battle.Model) *squad {
	return &squad{battle.Unit[*battle.Model]{Identity: battle.Identity{Name: name}, Models: models}}
}

func TestTurnsAlternateAndTheFirstSideOpensEachRound(t *testing.T) {
	turn := battle.Turn{First: table.B, Active: table.B}
	if turn.InPlay() != table.Anyone {
		t.Error("a battle that has not begun is somebody's turn")
	}
	for i, want := range []string{"1 enemy", "1 army", "2 enemy", "2 army"} {
		turn = turn.Next(battle.Movement)
		if got := fmt.Sprint(turn.Round, " ", turn.InPlay().ID()); got != want || turn.Elapsed() != i {
			t.Errorf("turn %d is %s, with %d elapsed; want %s", i+1, got, turn.Elapsed(), want)
		}
	}
}

func TestNamesakesAreNumberedAndNoNameTakesAReservedID(t *testing.T) {
	s := battle.Open[*battle.Army, *squad](nil, battle.FirstTurn(table.A, battle.Movement), &battle.Army{},
		&battle.Army{})
	var got []string
	for i, name := range []string{"Guard", "guard", "Done", "Done", "???"} {
		u := s.Enlist(table.Sides[i%2], newSquad(name))
		got = append(got, u.ID+" "+u.Name)
	}
	if want := []string{
		"guard Guard", "guard-2 guard 2", "done-2 Done", "done-3 Done 3", "unnamed ???",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The unit is held to a plain list of each model's wounds.
func TestWoundsFallOnOneModelAfterAnother(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		u, each := newSquad("Squad"), []int{}
		for range rapid.IntRange(1, 3).Draw(t, "kinds") {
			m := &battle.Model{
				Count: rapid.IntRange(1, 4).Draw(t, "count"), Wounds: rapid.IntRange(1, 3).Draw(t, "wounds"),
			}
			u.Models, each = append(u.Models, m), append(each, slices.Repeat([]int{m.Wounds}, m.Count)...)
		}
		for _, wounds := range rapid.SliceOf(rapid.IntRange(0, 5)).Draw(t, "harm") {
			want := 0
			for ; want < wounds && len(each) > 0; want++ {
				if each[0]--; each[0] == 0 {
					each = each[1:]
				}
			}
			if got := u.Hurt(wounds); got != want || u.Alive() != (len(each) > 0) ||
				u.NextToFall() != append(each, 0)[0] {
				t.Fatalf("%d wounds take %d, leaving %d on the next; want %d, leaving %v",
					wounds, got, u.NextToFall(), want, each)
			}
		}
	})
}

func TestAmountsAreReadAsPlayersWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"2": "2", "d3": "D3", "1D6": "D6", "2 d6 + 1": "2D6+1", `D6"`: "D6", "0": "0",
		"": "not a number", "D": "not a number", "D6-1": "not a number",
		"0D6": "out of range", "21D6": "out of range", "D1": "out of range", "100": "out of range",
	} {
		var amount battle.Amount
		err := amount.UnmarshalText([]byte(text))
		if err == nil && amount.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, %v; want %s", text, amount, err, want)
		}
	}
}

func TestTheBestSaveIsTheLowestThatExists(t *testing.T) {
	if got := []int{battle.BestSave(), battle.BestSave(0, 5, 3), battle.BestSave(7, 0)}; !slices.Equal(got,
		[]int{0, 3, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestTheLeastWargameIsAdvisedCorrectedAndScored(t *testing.T) {
	g := ruletest.Play[skirmish](t, skirmishBook, "")
	g.Do("add-unit army Coven 3", "add-unit enemy Mob 4", "cast coven")
	// One die at a time deals 2 × 1/2 × 2 wounds, and both at once 3/4 × 2.
	options := g.Advice(odds.Aim{})[0].Options
	if one, both := options[0].Means[0].Mean, options[1].Means[0].Mean; math.Abs(one-2)+math.Abs(both-1.5) > 1e-12 {
		t.Errorf("one die is worth %v, and both %v", one, both)
	}
	g.Do("2", "1 4", "3")
	g.Refused("cast coven", "cannot cast")
	g.Do("correct-turn side=enemy", "score enemy 1", "end-game")
	if s := g.State(); s.Unit("mob").WoundsLeft() != 1 || s.Dice != dicePerTurn {
		t.Errorf("the Mob has %d wounds, and %d dice", s.Unit("mob").WoundsLeft(), s.Dice)
	}
	g.Told("Victory for The enemy")
}

func TestTheLeastWargameTakesAnyButton(t *testing.T) {
	ruletest.Monkey(t, skirmishBook, "", func(t testing.TB, s *skirmish) {
		if s.Dice < 0 || s.Dice > dicePerTurn {
			t.Errorf("%d dice are left", s.Dice)
		}
	})
}
