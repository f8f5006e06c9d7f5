package psykers

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// trial is one attempt away from any game. The caster spends all its leadership, and any denier tries to stop it.
type trial struct {
	*houseRules
	caster  caster
	deniers []denier
	victim  victim
	// models is how many are struck by a power that takes each of several.
	models int
}

// askParties asks about the target, and about what Perils would meet in the caster.
func (q *trial) askParties(f *form.Form) {
	q.victim = unknownVictim
	q.victim.left = form.Number("target-wounds", "The target's wounds", 1, codex.MostWounds).
		Explained("Left out, no wound is wasted.").Fold().AskOr(f, unlimited)
	q.caster.grit, q.caster.wounds = gritField.Fold().Ask(f), woundsField.Fold().Ask(f)
	q.victim.grit = form.Number("target-grit", "The target's Grit", 0, codex.MostStat).Or(sampleStat).Fold().Ask(f)
	q.models = form.Number("models", "Models caught", 1, 30).Or(3).Fold().
		Explained("For a power that takes each model in a unit or an area.").Ask(f)
}

// read takes on a Perils table, and gives the codex.
func (q *trial) read(codexFile, perilsFile textfile.File, set rulebook.Rulings) (codex.Codex, error) {
	perils, badTable := codex.ReadPerils(perilsFile)
	book, err := codex.Read(codexFile)
	q.houseRules = newHouseRules(perils, set)
	return book, cmp.Or(badTable, err)
}

var fortunes = []measure{
	whether("manifests", "Manifests", func(e event) bool { return e.manifested }),
	takesEffect,
	whether("perils", "Perils", func(e event) bool { return e.peril.struck }),
	whether("wounded", "Perils wound the psyker", func(e event) bool { return e.peril.wounds > 0 }),
	whether("dead", "The psyker is lost to Perils", func(e event) bool { return e.peril.dead }),
}

// answer gives what the power yields, and then its fortunes.
func (q trial) answer(ctx context.Context, power codex.Power) (answer odds.Answer, err error) {
	c := cast{caster: q.caster, spell: spellOf(power), victim: q.victim, self: unknownVictim, victims: 1}
	if power.Takes == codex.EachModel || power.Takes == codex.Area {
		c.victims = q.models
	}
	if c.victim.side = table.B; power.Resolve == codex.Heal {
		c.victim.lost = c.victim.left
	}
	// A process counts only so many things at once.
	for measures := range slices.Chunk(append(c.spell.yields(), fortunes...), len(odds.Tally{})) {
		p := &plan{houseRules: q.houseRules, casts: []cast{c}, deniers: q.deniers, measures: measures}
		p.ready().Always = map[string]int{spendKey: c.caster.leadership, denyKey: 1}
		results, err := p.Solve(ctx, p.Now.choose(0), odds.Aim{})
		if err != nil {
			return answer, err
		}
		answer.Results = append(answer.Results, results...)
	}
	answer.Notes = []string{
		fmt.Sprintf("%s, Difficulty %d: %s", power.Name, power.Difficulty, power.Boosted(c.caster.leadership)),
	}
	return answer, nil
}
