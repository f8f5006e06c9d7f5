package ichron

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

const mostDice = 40

var questions = []rulebook.Question{
	{
		Name: "cast", Title: "Does a power manifest, and bring Perils?",
		Assumes: "Nobody Denies it. Where the weather allows a re-roll, a failed test is re-rolled, unless you say otherwise.",
		Fields: withWeather(
			form.Number("dice", "Dice thrown", 1, mostDice).Or(4), form.Number("charge", "Warp Charge", 1, army.MostCharge).Or(1),
			form.Choice("reroll", "Where allowed, re-roll",
				form.Option{ID: "failed", Label: "A failed test"}, form.Option{ID: "never", Label: "Nothing"},
				form.Option{ID: "perils", Label: "Any Perils"}, form.Option{ID: "either", Label: "A failed test or any Perils"},
			).Or("failed"),
		),
		Answer: underWeather(func(ctx context.Context, args form.Values, sky climate) ([]odds.Result, error) {
			a := attempt{currents: currentsUnder(sky.Surge), side: table.A, dice: args.Int("dice"), charge: args.Int("charge")}
			return castProcess(a, args.Text("reroll")).Solve(ctx, struct{}{}, odds.Aim{})
		}),
	},
	{
		Name: "deny", Title: "Is a power denied?",
		Assumes: "All the dice are thrown, and a failure is re-rolled where the weather allows.",
		Fields: withWeather(
			form.Number("dice", "Dice thrown", 1, mostDice).Or(4), form.Number("harnessed", "Warp Charge harnessed", 1, mostDice).Or(1),
			form.Number("bonus", "Bonus to Deny", 0, 4).Or(0),
		),
		Answer: underWeather(func(ctx context.Context, args form.Values, sky climate) ([]odds.Result, error) {
			d := denial{side: table.A, pool: args.Int("dice"), harnessed: args.Int("harnessed"), on: unaidedDeny - args.Int("bonus"), reroll: currentsUnder(sky.Surge).rerollDeny}
			return odds.Once(table.A, []odds.Measure{{Name: "denied", Label: "Denied", YesNo: true}}, func(t table.Table) odds.Tally {
				return odds.Tally{odds.OneIf(deny(t, d).stopped)}
			}).Solve(ctx, struct{}{}, odds.Aim{})
		}),
	},
	{
		Name: "perils", Title: "What does a roll on the Perils table do?",
		Assumes: "The psyker is Infantry, and has already suffered Perils.",
		Fields:  withWeather(form.Number("leadership", "Leadership, before the weather", 2, 10).Or(10)),
		Answer: underWeather(func(ctx context.Context, args form.Values, sky climate) ([]odds.Result, error) {
			return perilsProcess(specimen(army.Infantry, 1, sky).leadership(args.Int("leadership"))).Solve(ctx, struct{}{}, odds.Aim{})
		}),
	},
	{
		Name: "phase", Title: "What does a whole Psychic phase bring off?",
		Assumes: "Both sides spend their dice as well as they can, Deny has no modifiers, and Perils is counted but changes nothing.",
		Fields: withWeather(
			form.Number("pool", "Dice to cast", 1, mostDice).Or(7), form.Number("deny-pool", "Dice to Deny", 0, mostDice).Or(4),
			form.Number("ones", "Powers of Warp Charge 1", 0, 20).Or(2), form.Number("twos", "Powers of Warp Charge 2", 0, 20).Or(1),
			form.Number("threes", "Powers of Warp Charge 3", 0, 20).Or(0),
		),
		Answer: underWeather(func(ctx context.Context, args form.Values, sky climate) ([]odds.Result, error) {
			start := plan{pool: args.Int("pool"), enemyPool: args.Int("deny-pool")}
			start.untried[1], start.untried[2], start.untried[3] = int8(args.Int("ones")), int8(args.Int("twos")), int8(args.Int("threes"))
			results, err := planner{currentsUnder(sky.Surge), table.A}.process(start).Solve(ctx, start, odds.Aim{})
			return slices.DeleteFunc(results, func(r odds.Result) bool { return r.Name == "works" }), err
		}),
	},
	{
		Name: "storms", Title: "What does a storm cost a unit?",
		Assumes: "Every model moves and is of a type that the storm affects. Grounding is left out.",
		Fields: []form.Field{
			form.Number("models", "Models", 1, army.MostModels).Or(5), form.Number("save", "Save, or 7 for none", 2, 7).Or(3),
			form.YesNo("jink", "They Jink"), weatherField.Or(""), tableField.Fold(),
		},
		Answer: answerStorms,
	},
	{
		Name: "move", Title: "How far does a unit go?",
		Assumes: "It has only the special rules of its type, and takes any re-roll that is worth it. A flying creature is Gliding.",
		Fields: withWeather(
			typeField().Or(string(army.Infantry)),
			form.Choice("how", "Kind of move", form.Named(walk, jump, run, "turbo-boost", "flat-out", charge, jumpCharge, "thrust", "fall-back", "consolidate")...).Or(charge),
			terrainField,
		),
		Answer: underWeather(answerMove),
	},
}

var weatherField = form.Text("weather", "Weather", form.Named("calm", "boost", "miasma", "surge", "storms", "quakes")...).
	Explained("A name or a roll from the table.")

func withWeather(fields ...form.Field) []form.Field {
	return append(fields, weatherField.Or(""), tableField.Fold())
}

// skyOf gives the weather that a question names. With none named, it is the first that will do, or else calm.
func skyOf(args form.Values, willDo func(weather.Weather) bool) (weather.Weather, error) {
	read, err := weather.Read(args.File("table"))
	if err != nil {
		return weather.Weather{}, err
	}
	if args.Has("weather") {
		return read.Find(args.Text("weather"))
	}
	if i := slices.IndexFunc(read.Rows, willDo); i >= 0 {
		return read.Rows[i], nil
	}
	return weather.Weather{}, nil
}

func skyNotes(sky weather.Weather) []string {
	if sky.Name == "" {
		return nil
	}
	return []string{fmt.Sprintf("%s: %s", sky.Name, strings.Join(effectTexts(sky), " "))}
}

// climate is a weather, as a group's rulings read it.
type climate struct {
	weather.Weather
	rulings rulebook.Rulings
}

func underWeather(solve func(context.Context, form.Values, climate) ([]odds.Result, error)) func(context.Context, form.Values, rulebook.Rulings) (odds.Answer, error) {
	return func(ctx context.Context, args form.Values, rulings rulebook.Rulings) (odds.Answer, error) {
		sky, err := skyOf(args, func(weather.Weather) bool { return false })
		if err != nil {
			return odds.Answer{}, err
		}
		results, err := solve(ctx, args, climate{sky, rulings})
		return odds.Answer{Results: results, Notes: skyNotes(sky)}, err
	}
}

// castProcess is one Psychic test, re-rolled by a fixed habit: failed, never, perils or either.
func castProcess(a attempt, habit string) odds.Process[struct{}] {
	measures := []odds.Measure{{Name: "manifest", Label: "Manifests", YesNo: true}, {Name: "perils", Label: "Perils", YesNo: true, Risk: true}}
	process := odds.Once(a.side, measures, func(t table.Table) odds.Tally {
		test := manifest(t, a)
		return odds.Tally{odds.OneIf(test.passed), odds.OneIf(test.perils)}
	})
	process.Always = map[string]int{
		rerollPassed:       0,
		rerollPerils:       odds.OneIf(habit == "perils" || habit == "either"),
		rerollFailed:       odds.OneIf(habit == "failed" || habit == "either"),
		rerollFailedPerils: odds.OneIf(habit != "never"),
	}
	return process
}

func perilsProcess(leadership int) odds.Process[struct{}] {
	measures := []odds.Measure{
		{Name: "wound", Label: "Loses a Wound", YesNo: true, Risk: true}, {Name: "removed", Label: "Dragged into the Warp", YesNo: true, Risk: true},
		{Name: "empowered", Label: "Empowered", YesNo: true},
	}
	return odds.Once(table.A, measures, func(t table.Table) odds.Tally {
		result := rollPerils(t, table.A, func() int { return leadership })
		return odds.Tally{odds.OneIf(result.wound), odds.OneIf(result.removed), odds.OneIf(result.empowered)}
	})
}

// specimen is a unit of one model under some weather.
func specimen(kind army.Type, mastery int, sky climate) standing {
	u := &Unit{Side: table.A, Low: kind.Winged(), Unit: army.Unit{Type: kind, Mastery: mastery}}
	u.Enlist(army.Profile{Wounds: 1}, 1)
	return standing{Unit: u, sky: sky.Weather, boost: sky.Boost, rulings: sky.rulings}
}

// flight is some like models moving through the weather's storm, if it has one.
func (c climate) flight(models, save int, jinking bool) flight {
	f := newFlight(table.A, c.Storms, c.rulings)
	if jinking {
		f.jink, f.jinking = specimen(army.Jetbike, 0, c).jinkSave(), true
	}
	if c.Storms.Acts() {
		f.wings = []wing{{models: models, save: save}}
	}
	return f
}

func answerStorms(ctx context.Context, args form.Values, rulings rulebook.Rulings) (odds.Answer, error) {
	sky, err := skyOf(args, func(w weather.Weather) bool { return w.Storms.Acts() })
	if err != nil {
		return odds.Answer{}, err
	}
	f := climate{sky, rulings}.flight(args.Int("models"), args.Int("save")%7, args.Bool("jink"))
	process := f.process()
	process.Measures = stormMeasures[:1]
	results, err := process.Solve(ctx, struct{}{}, odds.Aim{})
	return odds.Answer{Results: results, Notes: skyNotes(sky)}, err
}

func answerMove(ctx context.Context, args form.Values, sky climate) ([]odds.Result, error) {
	u := specimen(army.Type(args.Text("type")), 0, sky)
	var ids []string
	for _, g := range u.gaits() {
		if g.id == args.Text("how") {
			return u.stride(g, u.footing(g, ground(args.Text("terrain")))).process().Solve(ctx, struct{}{}, odds.Aim{})
		}
		ids = append(ids, g.id)
	}
	return nil, fault.New("A unit of type %s has no %s move", u.Type.Title(), args.Text("how")).Under(movement).Fix("%s", words.Suggest("", ids))
}
