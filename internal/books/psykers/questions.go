package psykers

import (
	"context"
	"fmt"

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
	woundsField   = form.Number("wounds", "The psyker's wounds", 1, codex.MostWounds).Or(sampleWounds).Explained(sampleHelp)
	turnsField    = form.Number("turns", "Turns", 1, 100).Or(5)
)

var smiteQuestion = rulebook.Question{
	Name: "smite", Title: "One Smite, or another power",
	Assumes: "One attempt, with Perils. The denier, if there is one, sees the caster and always tries. Passive bonuses are not added.",
	Fields: []form.Field{
		sagacityField,
		form.Number("difficulty", "Difficulty", codex.LeastDifficulty, codex.MostDifficulty).Or("").Explained("Left out, it is the power's own: 14 for Smite."),
		form.Number("spend", "Leadership spent", 0, codex.MostLeadership).Or(0),
		form.Number("denier", "The denier's Sagacity", 0, codex.MostStat).Or("").Explained("Left out, nobody denies."),
		form.Number("denier-leadership", "The denier's leadership", 0, codex.MostLeadership).Or("").Explained("Left out, Power Drain never empties it.").Fold(),
		form.Number("target-wounds", "The target's wounds", 1, codex.MostWounds).Or("").Explained("Left out, no wound is wasted.").Fold(),
		gritField.Fold(), woundsField.Fold(),
		codexField("codex", "Codex").Fold(),
		form.Text("power", "Power").Or("").Explained("A power from the codex, in place of Smite.").Fold(),
		perilsField.Fold(),
	},
	Answer: answerSmite,
}

func answerSmite(ctx context.Context, args form.Values, set rulebook.Rulings) (odds.Answer, error) {
	perils, err := codex.ReadPerils(args.File("table"))
	if err != nil {
		return odds.Answer{}, err
	}
	power, err := askedPower(args)
	if err != nil {
		return odds.Answer{}, err
	}
	c := cast{caster: askedCaster(args), spell: spellOf(power), room: numberOr(args, "target-wounds", unlimited)}
	p := phase{house: newHouse(perils, set), casts: []cast{c}, measures: []measure{
		valueOf(power.Resolve),
		whether("manifests", "Manifests", func(e event) bool { return e.manifested }),
		takesEffect,
		whether("perils", "Perils", func(e event) bool { return e.peril.struck }),
		whether("wounded", "The psyker is wounded", func(e event) bool { return e.peril.wounds > 0 }),
		whether("dead", "The psyker is lost", func(e event) bool { return e.peril.dead }),
	}}
	switch {
	case args.Has("denier"):
		p.deniers = []denier{{sagacity: args.Int("denier"), leadership: numberOr(args, "denier-leadership", unlimited)}}
	case args.Has("denier-leadership"):
		return odds.Answer{}, fault.New("The denier has leadership, but no Sagacity").Fix("Give denier as well")
	}
	process := p.process()
	process.Always = map[string]int{spendKey: args.Int("spend"), denyKey: 1}
	results, err := process.Solve(ctx, p.start(), odds.Aim{})
	note := fmt.Sprintf("%s, Difficulty %d: %s", power.Name, power.Difficulty, power.Boosted(args.Int("spend")))
	return odds.Answer{Results: results, Notes: []string{note}}, err
}

func askedCaster(args form.Values) caster {
	return caster{
		side: table.A, sagacity: args.Int("sagacity"), grit: args.Int("grit"), wounds: args.Int("wounds"),
		leadership: args.Int("spend"), vehicle: args.Bool("vehicle"),
	}
}

func askedPower(args form.Values) (codex.Power, error) {
	book, err := codex.Read(args.File("codex"))
	if err != nil {
		return codex.Power{}, err
	}
	powers := append([]codex.Power{codex.Smite(codex.SmiteDifficulty)}, book.Powers()...)
	var names []string
	for i, power := range powers {
		if names = append(names, power.Name); !args.Has("power") || words.Key(power.Name) == words.Key(args.Text("power")) {
			power.Name = codex.Marked(power.Name, i > 0 && book.Sample)
			power.Difficulty = numberOr(args, "difficulty", power.Difficulty)
			return power, nil
		}
	}
	return codex.Power{}, fault.New("%s has no power named %q", codex.Marked(book.Name, book.Sample), words.Shorten(args.Text("power"))).
		Fix("%s", words.Suggest(args.Text("power"), names))
}

func numberOr(args form.Values, name string, fallback int) int {
	if args.Has(name) {
		return args.Int(name)
	}
	return fallback
}

var survivalQuestion = rulebook.Question{
	Name: "survival", Title: "A psyker's risk over a whole game",
	Assumes: "It knows only Smite, and attempts it once a turn while it may. Nothing but Perils harms it.",
	Fields: []form.Field{
		woundsField, gritField, turnsField,
		form.YesNo("vehicle", "It is a vehicle").Fold(),
		perilsField.Fold(),
	},
	Answer: func(ctx context.Context, args form.Values, set rulebook.Rulings) (odds.Answer, error) {
		_, results, err := risks(ctx, args.File("table"), args, set)
		return odds.Answer{Results: results}, err
	},
}

// risks reads a Perils table, and solves the survival question on it.
func risks(ctx context.Context, file textfile.File, args form.Values, set rulebook.Rulings) (codex.Perils, []odds.Result, error) {
	perils, err := codex.ReadPerils(file)
	if err != nil {
		return perils, nil, err
	}
	results, err := survival(newHouse(perils, set)).Solve(ctx, career{askedCaster(args), args.Int("turns")}, odds.Aim{})
	return perils, results, err
}

// career is a psyker with some turns still to play.
type career struct {
	caster caster
	turns  int
}

func survival(h *house) odds.Process[career] {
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
