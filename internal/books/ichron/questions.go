package ichron

import (
	"context"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

const mostDice = 40

var questions = []rulebook.Question{
	rulebook.Question{
		Name: "cast", Title: "Does a power manifest, and bring Perils?",
		Assumes: "Nobody Denies it. Where the weather allows a re-roll, a failed test is re-rolled, " +
			"unless you say otherwise.",
	}.Asking(askCast),
	rulebook.Question{
		Name: "deny", Title: "Is a power denied?",
		Assumes: "All the dice are thrown, and a failure is re-rolled where the weather allows.",
	}.Asking(askDeny),
	rulebook.Question{
		Name: "perils", Title: "What does a roll on the Perils table do?",
		Assumes: "The psyker is Infantry, and has already suffered Perils.",
	}.Asking(askPerils),
	rulebook.Question{
		Name: "phase", Title: "What does a whole Psychic phase bring off?",
		Assumes: "Both sides spend their dice as well as they can, only the weather aids them, " +
			"and Perils is counted but changes nothing.",
	}.Asking(askPhase),
	rulebook.Question{
		Name: "storms", Title: "What does a storm cost a unit?",
		Assumes: "Every model moves and is of a type that the storm affects. Grounding is left out.",
	}.Asking(askStorms),
	rulebook.Question{
		Name: "move", Title: "How far does a unit go?",
		Assumes: "It has only the special rules of its type, and takes any re-roll that is worth it. " +
			"A flying creature is Gliding.",
	}.Asking(askMove),
	rulebook.Question{
		Name: "reserves", Title: "Does a unit arrive from reserve?",
		Assumes: "It is Infantry, and this is game turn 2 or 3.",
	}.Asking(askReserves),
}

var diceField = form.Number("dice", "Dice thrown", 1, mostDice).Or(4)

// rerollHabit is a fixed way to use a re-roll of the Psychic test.
type rerollHabit string

const (
	rerollFailures  rerollHabit = "failed"
	neverReroll     rerollHabit = "never"
	rerollAnyPerils rerollHabit = "perils"
	rerollEither    rerollHabit = "either"
)

func askCast(f *form.Form) rulebook.Solve {
	a := attempt{side: table.A, dice: diceField.Ask(f), charge: chargeField.Ask(f)}
	habit := form.As[rerollHabit](form.Choice("reroll", "Where allowed, re-roll",
		form.Labelled(rerollFailures, "A failed test"), form.Labelled(neverReroll, "Nothing"),
		form.Labelled(rerollAnyPerils, "Any Perils"), form.Labelled(rerollEither, "A failed test or any Perils"),
	)).OrFirst().Ask(f)
	return askWeather(f, nil, func(ctx context.Context, sky climate) (odds.Answer, error) {
		a.currents, a.gifts = currentsUnder(sky.Surge), sky.gifts()
		return castProcess(a, habit).Answer(ctx, struct{}{})
	})
}

func askDeny(f *form.Form) rulebook.Solve {
	d := denial{side: table.A, pool: diceField.Ask(f)}
	d.harnessed = form.Number("harnessed", "Warp Charge harnessed", 1, mostDice).Or(1).Ask(f)
	bonus := form.Number("bonus", "Bonus to Deny", 0, 4).Or(0).Ask(f)
	return askWeather(f, nil, func(ctx context.Context, sky climate) (odds.Answer, error) {
		return sky.denyProcess(d, bonus).Answer(ctx, struct{}{})
	})
}

func (c climate) denyProcess(d denial, bonus int) odds.Process[struct{}] {
	d.on, d.own = c.denying(bonus)
	d.reroll = currentsUnder(c.Surge).rerollDeny
	return odds.Once(table.A, []odds.Measure{{Name: "denied", Label: "Denied", YesNo: true}},
		func(t table.Table) odds.Tally { return odds.Tally{odds.OneIf(deny(t, d).stopped)} })
}

func askPerils(f *form.Form) rulebook.Solve {
	printed := form.Number("leadership", "Leadership, before the weather", 2, 10).Or(10).Ask(f)
	return askWeather(f, nil, func(ctx context.Context, sky climate) (odds.Answer, error) {
		return perilsProcess(specimen(army.Infantry, 1, sky).leadership(printed)).Answer(ctx, struct{}{})
	})
}

func askPhase(f *form.Form) rulebook.Solve {
	var start moment
	start.pool = form.Number("pool", "Dice to cast", 1, mostDice).Or(7).Ask(f)
	start.enemyPool = form.Number("deny-pool", "Dice to Deny", 0, mostDice).Or(4).Ask(f)
	for i, name := range []string{"ones", "twos", "threes"} {
		powers := form.Number(name, fmt.Sprintf("Powers of Warp Charge %d", i+1), 0, 20)
		start.untried[i+1] = int8(powers.Or(2 - i).Ask(f))
	}
	return askWeather(f, nil, func(ctx context.Context, sky climate) (odds.Answer, error) {
		return newPlan(sky, table.A, start).Answer(ctx, start)
	})
}

func askStorms(f *form.Form) rulebook.Solve {
	models := form.Number("models", "Models", 1, army.MostModels).Or(5).Ask(f)
	save := battle.BestSave(form.Number("save", "Save, or 7 for none", 2, 7).Or(3).Ask(f))
	jinking := form.YesNo("jink", "They Jink").Ask(f)
	stormy := func(w weather.Weather) bool { return w.Storms.Acts() }
	return askWeather(f, stormy, func(ctx context.Context, sky climate) (odds.Answer, error) {
		process := sky.flight(models, save, jinking).process()
		process.Report = []int{stormLosses}
		return process.Answer(ctx, struct{}{})
	})
}

func askMove(f *form.Form) rulebook.Solve {
	gaits := form.Named(walk, jump, run, "turbo-boost", "flat-out", charge, jumpCharge, "thrust", "fall-back",
		"consolidate")
	kind := typeField.Or(army.Infantry).Ask(f)
	how := gaitField.With(gaits...).Or(charge).Ask(f)
	terrain := terrainField.Ask(f)
	return askWeather(f, nil, func(ctx context.Context, sky climate) (odds.Answer, error) {
		u := specimen(kind, 0, sky)
		var ids []string
		for _, g := range u.gaits() {
			if ids = append(ids, g.id); g.id == how {
				return u.stride(g, u.footing(g, terrain)).process().Answer(ctx, struct{}{})
			}
		}
		return odds.Answer{}, fault.New("A unit of type %s has no %s move", u.Type.Title(), how).Under(movement).
			Fix("%s", words.Suggest("", ids))
	})
}

// askWeather ends a question's form. With no weather named, it is the first that is usual, or else calm.
func askWeather(
	f *form.Form, usual func(weather.Weather) bool, solve func(context.Context, climate) (odds.Answer, error),
) rulebook.Solve {
	name := form.Text("weather", "Weather", form.Named("calm", "boost", "miasma", "surge", "storms", "quakes")...).
		OrNone().Explained("A name or a roll from the table.").Ask(f)
	file := tableField.Fold().Ask(f)
	return func(ctx context.Context, rulings rulebook.Rulings) (answer odds.Answer, err error) {
		read, err := weather.Read(file)
		sky := climate{rulings: rulings}
		if err == nil && name != "" {
			sky.Weather, err = read.Find(name)
		} else if usual != nil {
			sky.Weather = battle.First(read.Rows, usual)
		}
		if err != nil {
			return answer, err
		}
		answer, err = solve(ctx, sky)
		answer.Notes = skyNotes(sky.Weather)
		return answer, err
	}
}

func skyNotes(sky weather.Weather) []string {
	if sky.Name == "" {
		return nil
	}
	return []string{fmt.Sprintf("%s: %s", sky.Name, strings.Join(effectTexts(sky), " "))}
}

// The measures of one Psychic test.
const (
	manifested = iota
	imperilled
)

// castProcess is one Psychic test, re-rolled by a fixed habit.
func castProcess(a attempt, habit rerollHabit) odds.Process[struct{}] {
	measures := []odds.Measure{
		manifested: {Name: "manifest", Label: "Manifests", YesNo: true},
		imperilled: {Name: "perils", Label: "Perils", YesNo: true, Risk: true},
	}
	process := odds.Once(a.side, measures, func(t table.Table) odds.Tally {
		test := manifest(t, a)
		return odds.Tally{manifested: odds.OneIf(test.passed), imperilled: odds.OneIf(test.perils)}
	})
	process.Always = map[string]int{
		rerollPassed:       0,
		rerollPerils:       odds.OneIf(habit == rerollAnyPerils || habit == rerollEither),
		rerollFailed:       odds.OneIf(habit == rerollFailures || habit == rerollEither),
		rerollFailedPerils: odds.OneIf(habit != neverReroll),
	}
	return process
}

func perilsProcess(leadership int) odds.Process[struct{}] {
	measures := []odds.Measure{
		{Name: "wound", Label: "Loses a Wound", YesNo: true, Risk: true},
		{Name: "removed", Label: "Dragged into the Warp", YesNo: true, Risk: true},
		{Name: "empowered", Label: "Empowered", YesNo: true},
	}
	return odds.Once(table.A, measures, func(t table.Table) odds.Tally {
		result := rollPerils(t, table.A, func() int { return leadership })
		return odds.Tally{odds.OneIf(result.wound), odds.OneIf(result.removed), odds.OneIf(result.empowered)}
	})
}
