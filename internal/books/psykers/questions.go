package psykers

import (
	"cmp"
	"context"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// The chapter gives no profiles, so these defaults are ours.
const (
	sampleStat   = 7
	sampleWounds = 3
	sampleHelp   = "The chapter gives none, so the default is a sample."
)

var (
	sagacityField = form.Number("sagacity", "Sagacity", 0, codex.MostStat).Or(sampleStat).Explained(sampleHelp)
	gritField     = form.Number("grit", "Grit", 0, codex.MostStat).Or(sampleStat).Explained(sampleHelp)
	woundsField   = form.Number("wounds", "The psyker's wounds", 1, codex.MostWounds).Or(sampleWounds).
			Explained(sampleHelp)
	denierField = form.Number("denier", "The denier's Sagacity", 0, codex.MostStat).Around(sampleStat)
	turnsField  = form.Number("turns", "Turns", 1, 100).Or(5)
)

var smiteQuestion = rulebook.Question{
	Name: "smite", Title: "One Smite, or another power",
	Assumes: "One attempt, with Perils. The denier, if there is one, sees the caster and always tries. " +
		"Passives count only for the disciplines that you name.",
}.Asking(func(f *form.Form) rulebook.Solve {
	q := trial{caster: caster{side: table.A, sagacity: sagacityField.Ask(f)}}
	difficulty := form.Number("difficulty", "Difficulty", codex.LeastDifficulty, codex.MostDifficulty).
		Explained("Left out, it is the power's own: 14 for Smite.").Around(codex.SmiteDifficulty).AskOr(f, 0)
	q.caster.leadership = form.Number("spend", "Leadership spent", 0, codex.MostLeadership).Or(0).Ask(f)
	sagacity := denierField.Explained("Left out, nobody denies.").Maybe(f)
	leadership := form.Number("denier-leadership", "The denier's leadership", 0, codex.MostLeadership).
		Explained("Left out, Power Drain never empties it.").Fold().AskOr(f, unlimited)
	q.askParties(f)
	codexFile := codexField.Fold().Ask(f)
	name := form.Text("power", "Power").OrNone().Explained("A power from the codex, in place of Smite.").Fold().Ask(f)
	known := form.Text("disciplines", "Disciplines known").OrNone().Fold().
		Explained("Their passives count. Put commas between them.").Ask(f)
	perilsFile := perilsField.Fold().Ask(f)
	return func(ctx context.Context, set rulebook.Rulings) (odds.Answer, error) {
		book, err := q.read(codexFile, perilsFile, set)
		if err != nil {
			return odds.Answer{}, err
		}
		power, noPower := findPower(book, name)
		passives, noDiscipline := findPassives(book, known)
		if sagacity != nil {
			q.deniers = []denier{{sagacity: *sagacity, leadership: leadership}}
		} else if leadership != unlimited {
			err = fault.New("The denier has leadership, but no Sagacity").Fix("Give denier as well")
		}
		if err = cmp.Or(noPower, noDiscipline, err); err != nil {
			return odds.Answer{}, err
		}
		q.caster, power.Difficulty = q.caster.under(passives), cmp.Or(difficulty, power.Difficulty)
		return q.answer(ctx, power)
	}
})

// findPower looks a power up in a codex. With no name, it is Smite.
func findPower(book codex.Codex, name string) (codex.Power, error) {
	powers := append([]codex.Power{codex.Smite(codex.SmiteDifficulty)}, book.Powers()...)
	var names []string
	for i, power := range powers {
		if names = append(names, power.Name); name == "" || words.Key(power.Name) == words.Key(name) {
			power.Name = words.Marked(power.Name, i > 0 && book.Sample)
			return power, nil
		}
	}
	return codex.Power{}, fault.New("%s has no power named %q",
		words.Marked(book.Name, book.Sample), words.Shorten(name)).
		Fix("%s", words.Suggest(name, names))
}

func findPassives(book codex.Codex, names string) (all []effect.Effect, err error) {
	for _, name := range words.Commas(names) {
		d, fix := words.Find(book.Disciplines, name, func(d codex.Discipline) string { return d.Name })
		if fix != "" {
			return nil, fault.New("%s has no discipline named %q", book.Name, words.Shorten(name)).Fix("%s", fix)
		}
		all = append(all, d.Bonuses()...)
	}
	return all, nil
}

var survivalQuestion = rulebook.Question{
	Name: "survival", Title: "A psyker's risk over a whole game",
	Assumes: "It knows only Smite, and attempts it once a turn while it may. Nothing but Perils harms it.",
}.Asking(func(f *form.Form) rulebook.Solve {
	start := askCareer(f)
	start.caster.vehicle = form.YesNo("vehicle", "It is a vehicle").Fold().Ask(f)
	file := perilsField.Fold().Ask(f)
	return func(ctx context.Context, set rulebook.Rulings) (odds.Answer, error) {
		_, results, err := risks(ctx, file, start, set)
		return odds.Answer{Results: results}, err
	}
})

func askCareer(f *form.Form) career {
	return career{caster{side: table.A, wounds: woundsField.Ask(f), grit: gritField.Ask(f)}, turnsField.Ask(f)}
}

// risks reads a Perils table, and solves the survival question on it.
func risks(
	ctx context.Context, file textfile.File, start career, set rulebook.Rulings,
) (codex.Perils, []odds.Result, error) {
	perils, err := codex.ReadPerils(file)
	if err != nil {
		return perils, nil, err
	}
	results, err := survival(newHouseRules(perils, set)).Solve(ctx, start, odds.Aim{})
	return perils, results, err
}

// career is a psyker with some turns still to play.
type career struct {
	caster caster
	turns  int
}

func survival(h *houseRules) odds.Process[career] {
	smite := spellOf(codex.Smite(codex.SmiteDifficulty))
	return odds.Process[career]{
		Side: table.A,
		Measures: []odds.Measure{
			{Name: "dead", Label: "Lost to Perils", YesNo: true, Risk: true},
			{Name: "spawn", Label: "Becomes a spawn", YesNo: true, Risk: true},
			{Name: "purged", Label: "Lives, but forgets Smite", YesNo: true, Risk: true},
			{Name: "wounds_lost", Label: "Wounds lost", Risk: true},
		},
		Step: func(t table.Table, c career) odds.Step[career] {
			p := h.manifest(t, c.caster, smite).peril
			c.caster.wounds -= p.wounds
			c.turns--
			return odds.Step[career]{
				Next: c, Last: p.dead || p.forgets || c.turns == 0,
				Gain: odds.Tally{odds.OneIf(p.dead), odds.OneIf(p.spawn), odds.OneIf(p.forgets && !p.dead), p.wounds},
			}
		},
	}
}
