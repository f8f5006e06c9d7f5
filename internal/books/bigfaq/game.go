package bigfaq

import (
	"cmp"
	"fmt"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
)

type (
	action = game.Action[State]
	deed   = game.Deed[State]
	play   = game.Play[State]
)

var rules = battle.Refereed(&game.Rules[State]{
	Setup:   askSetup,
	Example: []form.Value{armyField.Sample("sorcerers"), enemyField.Sample("wardens")},
	Title: func(s *State) string {
		if len(s.Of(table.B)) == 0 {
			return s.NameOf(table.A)
		}
		return s.Versus()
	},
	Actions: []action{
		castAction, denyAction, endTurnAction, addPowerAction, forgetPowerAction,
		deployAction, arriveAction, disembarkAction, targetAction, damageAction, spendAction,
		tideAction, soulburstAction, addPsykerAction, loadAction, correctAction, correctTurnAction,
		pickPowersAction, ledger.ConfirmAction[State, *Unit](), wantAction,
		phaseAction, woundAction, ledger.TeachAction[State, *Unit](almanac.Edition),
		shootAction, chargeAction, fightAction, moraleAction, addWeaponAction,
	},
	Revisions: revisions,
	Board:     drawBoard,
	Remember:  remember,
	NoteKeys:  []string{"memory", "taught"},
	Suggest:   suggestCaster,
})

// battleForgedPoints are the Command Points of a side until its list says more.
const battleForgedPoints = 3

func newState(rulings game.Rulings) *State {
	return &State{Memory: map[string]Memory{}, State: ledger.Over(battle.Open[*Army, *Unit](
		rulings, battle.FirstTurn(table.A, battle.Psychic),
		&Army{CommandPoints: battleForgedPoints}, &Army{CommandPoints: battleForgedPoints},
	))}
}

var (
	armyField  = listField("army", "Your army list").Explained("Leave it out to add psykers by hand.")
	enemyField = listField("enemy", "The enemy's list").Explained("Needed to attack it, and to track its Denies.")
)

func askSetup(f *form.Form) game.Begins[State] {
	own, enemy := armyField.Maybe(f), enemyField.Maybe(f)
	taught, data := ledger.RulesField.Maybe(f), dataField.Maybe(f)
	first := battle.EitherArmy(battle.FirstField).Ask(f)
	lists := battle.AskAllies(f, listField, own, enemy)
	return func(from game.Start) (*State, error) {
		s := newState(from.Rulings)
		s.Turn = battle.FirstTurn(first, battle.Psychic)
		s.recall(s.Recall(from.Notes))
		if err := s.Learn(taught, almanac.Edition); err != nil {
			return nil, err
		}
		return s, s.Muster(lists, func() *Army { return &Army{} }, func(list battle.List) error {
			if list.File == nil {
				return nil
			}
			return s.load(list.Side, *list.File, data)
		})
	}
}

func (s *State) askSide(f *form.Form) table.Side {
	return s.PlayerIn(battle.SideField).Or(s.Active).Ask(f)
}

var endTurnAction = action{
	Name: "end-turn", Title: "End the turn", By: game.ActiveSide,
	Run: func(p *play) error {
		// The Movement phase is passed over unless there are reserves to bring on.
		opening := battle.Psychic
		if p.State.reserves(p.State.Active.Other()) != nil {
			opening = battle.Movement
		}
		battle.PassTo(p.Table, p.State, p.State.Next(opening))
		p.Title = p.State.headline()
		return nil
	},
}

var phases = []battle.Phase{
	battle.Movement, battle.Psychic, battle.Shooting, battle.Charge, battle.Fight, battle.Morale,
}

var phaseField = battle.PhaseField(phases...)

// Phases are for the players' sake: nothing is refused for being out of its phase.
var phaseAction = action{
	Name: "phase", Title: "Go to a phase", By: game.ActiveSide,
	Ask: func(f *form.Form, s *State) deed {
		phase := phaseField.Ask(f)
		return func(p *play) error {
			battle.PassTo(p.Table, s, s.In(phase))
			p.Title = phase.Title() + " phase"
			return nil
		}
	},
}

// TurnChanged implements battle.Keeper.
func (s *State) TurnChanged(t table.Table, from battle.Turn) {
	if s.Active != from.Active {
		// An extra cast or Deny that may be had only once is used up by the turn in which it was confirmed.
		for _, u := range s.Units {
			u.mourn()
			for _, b := range s.On(u).Doing(effect.Modify) {
				if b.Fact != "" && (b.To == effect.Casts || b.To == effect.Denies) {
					s.Spend(u, b)
				}
			}
		}
		s.Used = Used{}
	}
	s.Lapse(t, powerEffects, from)
	s.forfeitReserves(t)
}

func (s *State) headline() string {
	return fmt.Sprintf("Round %d: %s", s.Round, cmp.Or(s.NameOf(s.Active), "Unnamed army"))
}
