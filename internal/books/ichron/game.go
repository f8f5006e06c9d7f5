package ichron

import (
	"cmp"
	"fmt"

	examples "github.com/perils-referee/perils/examples/ichron"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/almanac"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

type (
	action = game.Action[State]
	deed   = game.Deed[State]
	play   = game.Play[State]
)

var rules = battle.Refereed(&game.Rules[State]{
	Setup:   askSetup,
	Example: []form.Value{armyField.Sample("warband"), enemyField.Sample("outriders")},
	Title:   (*State).Versus,
	Actions: []action{
		nextAction, endTurnAction, moveAction, castAction, modeAction, jinkAction, groundAction, woundAction,
		addUnitAction, typeAction, masteryAction, addPowerAction, correctUnitAction, correctModelAction,
		shootAction, fightAction, moraleAction, addWeaponAction, arriveAction,
		correctTurnAction, generateAction, ledger.ConfirmAction[State, *Unit](),
		ledger.TeachAction[State, *Unit](almanac.Edition),
	},
	Board:     drawBoard,
	Suggest:   suggestPower,
	Remember:  (*State).Notes,
	NoteKeys:  []string{"taught"},
	Revisions: revisions,
})

var (
	armyField, enemyField = listField("army", "Your army"), listField("enemy", "The enemy's army")

	tableField = form.File("table", "Weather table",
		form.Option{ID: "ichron-iii", Label: "Ichron III, Week 6", Example: examples.Weather},
		form.Option{ID: "sundering", Label: "The Sundering (sample)", Example: examples.WeekSeven},
	).Taking(form.Table).OrFirst()
	codeField = form.Text("code", "Shared code").
			Explained("Any word or phrase. Every game with the same code gets the same weather, with no roll.")
)

func listField(name, label string) form.Typed[textfile.File] {
	return form.File(name, label,
		form.Option{ID: "warband", Label: "Ashen Host (sample)", Example: examples.Warband},
		form.Option{ID: "outriders", Label: "Pale Outriders (sample)", Example: examples.Outriders},
	).Taking(form.Army).
		Explained("A 7th-edition BattleScribe roster, or an army file. Leave it out to add units by hand.")
}

func askSetup(f *form.Form) game.Begins[State] {
	own, enemy := armyField.Maybe(f), enemyField.Maybe(f)
	turn := battle.FirstTurn(battle.EitherArmy(battle.FirstField).Ask(f), battle.Movement)
	weatherFile, code := tableField.Ask(f), codeField.OrNone().Ask(f)
	taught, lists := ledger.RulesField.Maybe(f), battle.AskAllies(f, listField, own, enemy)
	return func(from game.Start) (s *State, err error) {
		// The battle begins with the first roll for the weather.
		turn.Round = 0
		s = newState(from.Rulings, turn)
		s.Code = code
		s.Recall(from.Notes)
		if err = s.Learn(taught, almanac.Edition); err != nil {
			return nil, err
		}
		if s.Table, err = weather.Read(weatherFile); err != nil {
			return nil, err
		}
		return s, cmp.Or(s.Table.Takes(code), s.Muster(lists, func() *Army { return &Army{} }, s.load))
	}
}

// load musters a player's list, if there is one.
func (s *State) load(from battle.List) (err error) {
	var list army.Army
	if from.File != nil {
		if list, err = army.Read(*from.File); err != nil {
			return err
		}
	}
	unnamed := fmt.Sprint("Army ", from.Side.Index()+1)
	if from.Ally {
		unnamed = s.Army(from.Side).Name
	}
	s.Name(from.Side, words.Marked(cmp.Or(list.Name, unnamed), list.Sample))
	for _, unit := range list.Units {
		s.muster(from.Side, unit)
	}
	return nil
}

func newState(rulings game.Rulings, turn battle.Turn) *State {
	return &State{State: ledger.Over(battle.Open[*Army, *Unit](rulings, turn, &Army{}, &Army{})), Weather: []string{}}
}
