// Package mystic plays Warhammer Fantasy armies in 5th-edition 40k under the Mystic Worlds rules.
//
// Package convert makes the datasheets, troops fields them, and fight and magic hold the rules of the table.
// This package keeps the turn, and offers it all as a game and as odds questions.
package mystic

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

// Book is the Mystic Worlds rulebook.
var Book = &rulebook.Book{
	ID: "mystic", Title: convert.Source, Name: "Mystic Worlds",
	Blurb:     "Convert a Warhammer Fantasy army to 40k, print it, and play its magic, shooting and close combat.",
	Clauses:   sync.OnceValue(func() []rulebook.Clause { return withGuns(rulebook.ReadClauses(clauses)()) }),
	Rulings:   convert.Rulings,
	Questions: []rulebook.Question{castQuestion, volleyQuestion, duelQuestion, shootQuestion},
	Memories:  []rulebook.Memory{factsMemory},
	Game: battle.Refereed(&game.Rules[State]{
		Setup:   askSetup,
		Example: []form.Value{armyField.Sample("warband"), enemyField.Sample("strike-force")},
		Title:   (*State).Versus,
		Actions: []action{
			nextAction, castAction, endMagicAction, shootAction, chargeAction, fightAction,
			regroupAction, arriveAction, joinAction, wieldAction, moraleAction,
			enchantAction, correctAction.ByConsent(), profileAction.ByConsent(), turnAction, addAction, typeInAction,
			pickAction,
			woundAction, learnAction, rollSpellsAction,
		},
		Board:     drawBoard,
		Revisions: revisions,
	}),
}

type (
	action = game.Action[State]
	deed   = game.Deed[State]
	play   = game.Play[State]
)

//go:embed clauses.yaml
var clauses string

// withGuns lists the set profiles under their clause, from the table that the converter uses.
func withGuns(all []rulebook.Clause) []rulebook.Clause {
	i := slices.IndexFunc(all, func(c rulebook.Clause) bool { return c.ID == "ranged-weapons" })
	all[i].Readings = append(all[i].Readings, convert.GunProfiles()...)
	return all
}
