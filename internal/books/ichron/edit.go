package ichron

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

func typeField() form.Field {
	field := form.Choice("type", "Unit type")
	for _, known := range army.Types {
		field.Options = append(field.Options, form.Option{ID: string(known), Label: known.Title()})
	}
	return field
}

var (
	masteryField = form.Number("mastery", "Mastery Level", 0, army.MostMastery)
	rulesField   = form.Choices("rules", "Special rules", form.Named(army.Rules...)...)
)

func profileFields(m army.Profile) []form.Field {
	return []form.Field{
		form.Number("wounds", "Wounds or Hull Points", 1, army.MostWounds).Or(m.Wounds),
		form.Text("save", "Saves", form.Named("2+", "3+", "4+", "5+", "6+", "3+/4++", "5++", "none")...).Or(army.WriteSave(m.Armour, m.Invulnerable)).
			Explained("Leave out the 5++ that comes with the Daemon rule."),
		form.Number("leadership", "Leadership", 0, 10).Or(m.Leadership).Explained("With 0, it is asked for when a test needs it."),
		form.Number("toughness", "Toughness", 0, 10).Or(m.Toughness).Fold().Explained("With 0, it is asked for when a hit needs it."),
	}
}

func readProfile(args form.Values, m army.Profile) (army.Profile, error) {
	m.Wounds, m.Leadership, m.Toughness = args.Int("wounds"), args.Int("leadership"), args.Int("toughness")
	var ok bool
	if m.Armour, m.Invulnerable, ok = army.ReadSave(args.Text("save")); !ok {
		return m, fault.New("%q is not a save", words.Shorten(args.Text("save"))).Fix("Write it as 3+, 5++, 3+/5++ or none")
	}
	return m, nil
}

var addUnitAction = game.Action[State]{
	Name: "add-unit", Title: "Add a unit",
	Fields: func(s *State, _ form.Values) []form.Field {
		return slices.Concat(
			[]form.Field{sideField(s, "side", "Side"), form.Text("name", "Name"), typeField(), form.Number("models", "Models", 1, army.MostModels).Or(1)},
			profileFields(army.Profile{Wounds: 1}),
			[]form.Field{masteryField.Or(0), rulesField},
		)
	},
	Run: func(p *play) error {
		side := table.SideNamed(p.Args.Text("side"))
		profile, err := readProfile(p.Args, army.Profile{Name: p.Args.Text("name")})
		if err = cmp.Or(p.As(side), err); err != nil {
			return err
		}
		unit := army.Unit{Name: profile.Name, Type: army.Type(p.Args.Text("type")), Mastery: p.Args.Int("mastery"), Rules: p.Args.List("rules")}
		unit.Enlist(profile, p.Args.Int("models"))
		u := p.State.muster(side, unit)
		p.Title = fmt.Sprintf("%s joins %s", u.Name, p.State.player(side).Name)
		p.Tell("", "%s, %s.", u.Type.Title(), words.Count(len(u.Models), "model"))
		return nil
	},
}

var typeAction = game.Action[State]{
	Name: "type", Title: "Give a unit's type",
	Fields: func(s *State, _ form.Values) []form.Field { return []form.Field{unitField(s, anyUnit), typeField()} },
	Run: func(p *play) error {
		u := p.State.unit(p.Args.Text("unit"))
		u.retype(army.Type(p.Args.Text("type")))
		p.Title = fmt.Sprintf("%s: %s", u.Name, u.Type.Title())
		return p.As(u.Side)
	},
}

var masteryAction = game.Action[State]{
	Name: "mastery", Title: "Give a unit's Mastery Level",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{unitField(s, anyUnit), masteryField.Explained("0 if it is no psyker.")}
	},
	Run: func(p *play) error {
		u := p.State.unit(p.Args.Text("unit"))
		u.Mastery, u.AskMastery = p.Args.Int("mastery"), false
		p.Title = fmt.Sprintf("%s: Mastery Level %d", u.Name, u.Mastery)
		return p.As(u.Side)
	},
}

func (u *Unit) retype(to army.Type) {
	if u.Type != to {
		u.Type, u.Low = to, to.Winged()
	}
	u.Low = u.Low && u.modes() != nil
}

var correctUnitAction = game.Action[State]{Name: "correct", Title: "Correct a unit", Fields: correctUnitFields, Run: correctUnit}

func correctUnitFields(s *State, known form.Values) []form.Field {
	fields := []form.Field{unitField(s, anyUnit)}
	u := s.unit(known.Text("unit"))
	if u == nil {
		return fields
	}
	lost := form.Choices("lost", "Powers lost").Fold()
	for _, power := range u.Powers {
		lost.Options = append(lost.Options, form.Option{ID: power.ID, Label: power.Name})
	}
	fields = append(fields,
		form.YesNo("reserve", "In reserve").Or(u.Reserve).Explained("Its Mastery Levels do not count until it moves on."),
		typeField().Or(string(u.Type)), masteryField.Or(u.Mastery),
		form.Number("models", "Models at full strength", 1, max(army.MostModels, len(u.Models))).Or(len(u.Models)),
		rulesField.Or(strings.Join(inRuleOrder(u.Rules), ",")),
		form.Text("name", "Name").Or(u.Name).Fold(),
		form.YesNo("jinking", "Jinking").Or(s.now() < u.JinksUntil).Fold(),
		form.YesNo("snap-shots", "Firing Snap Shots").Or(s.now() < u.SnapsUntil).Fold(),
		form.YesNo("empowered", "Empowered by Perils").Or(s.now() < u.EmpoweredUntil).Fold(),
		form.YesNo("checked", "Clear the notes from its file").Fold(),
	)
	if u.Powers != nil {
		fields = append(fields, lost.Or(u.lostPowers()))
	}
	return fields
}

// inRuleOrder keeps the rules that take effect, in an order that does not depend on how they were given.
func inRuleOrder(given []string) []string {
	return slices.DeleteFunc(slices.Clone(army.Rules), func(rule string) bool { return !slices.Contains(given, rule) })
}

func (u *Unit) lostPowers() string {
	var ids []string
	for _, power := range u.Powers {
		if power.Lost {
			ids = append(ids, power.ID)
		}
	}
	return strings.Join(ids, ",")
}

// changed tells of a correction to a value that is not stored as it is shown.
func changed[T comparable](p *play, what string, from, to T) bool {
	differs := from != to
	game.Correct(p.Table, what, &from, to)
	return differs
}

func correctUnit(p *play) error {
	s, args := p.State, p.Args
	u := s.unit(args.Text("unit"))
	p.Title = "Correct " + u.Name
	game.Correct(p.Table, "Name", &u.Name, args.Text("name"))
	game.Correct(p.Table, "In reserve", &u.Reserve, args.Bool("reserve"))
	game.Correct(p.Table, "Mastery Level", &u.Mastery, args.Int("mastery"))
	if changed(p, "Special rules", strings.Join(inRuleOrder(u.Rules), ", "), strings.Join(inRuleOrder(args.List("rules")), ", ")) {
		u.Rules = append(slices.DeleteFunc(u.Rules, func(rule string) bool { return slices.Contains(army.Rules, rule) }), args.List("rules")...)
	}
	to := army.Type(args.Text("type"))
	changed(p, "Type", u.Type.Title(), to.Title())
	u.retype(to)
	if count := args.Int("models"); changed(p, "Models", len(u.Models), count) {
		u.Enlist(u.Models[len(u.Models)-1].Profile, count-len(u.Models))
		u.Models = u.Models[:count]
	}
	for i := range u.Powers {
		game.Correct(p.Table, u.Powers[i].Name+" lost", &u.Powers[i].Lost, slices.Contains(args.List("lost"), u.Powers[i].ID))
	}
	lasts := func(what string, until *int, on bool, end int) {
		if changed(p, what, s.now() < *until, on) {
			if *until = 0; on {
				*until = end
			}
		}
	}
	lasts("Jinking", &u.JinksUntil, args.Bool("jinking"), s.following(u.Side, Movement))
	lasts("Snap Shots", &u.SnapsUntil, args.Bool("snap-shots"), s.following(u.Side, Movement)+phasesInTurn)
	lasts("Empowered", &u.EmpoweredUntil, args.Bool("empowered"), s.following(u.Side, Psychic))
	if args.Bool("checked") {
		u.Notes = nil
	}
	return p.As(u.Side)
}

var correctModelAction = game.Action[State]{Name: "correct-model", Title: "Correct a model", Fields: correctModelFields, Run: correctModel}

func correctModelFields(s *State, known form.Values) []form.Field {
	fields := []form.Field{unitField(s, anyUnit)}
	u := s.unit(known.Text("unit"))
	if u == nil {
		return fields
	}
	which := form.Choice("model", "Model").Or(u.Models[0].ID)
	for i, m := range u.Models {
		which.Options = append(which.Options, form.Option{ID: m.ID, Label: u.describe([]*army.Model{&u.Models[i]})})
	}
	m := cmp.Or(u.model(known.Text("model")), &u.Models[0])
	return slices.Concat(fields, []form.Field{which, form.Number("lost", "Wounds or Hull Points lost", 0, army.MostWounds).Or(m.Lost)}, profileFields(m.Profile), []form.Field{
		form.YesNo("alone", "Change the profile of this model alone").Fold().Explained("Otherwise it changes for all like it in the unit."),
		form.YesNo("psyker", "It is the unit's psyker").Or(m.Psyker).Fold(),
		form.YesNo("immobilised", "Immobilised").Or(m.Immobilised).Fold(),
	})
}

func correctModel(p *play) error {
	u := p.State.unit(p.Args.Text("unit"))
	m := u.model(p.Args.Text("model"))
	was := m.Profile
	to, err := readProfile(p.Args, was)
	if err != nil {
		return err
	}
	p.Title = "Correct " + u.called(m)
	changed(p, u.life()+"s", was.Wounds, to.Wounds)
	changed(p, "Saves", army.WriteSave(was.Armour, was.Invulnerable), army.WriteSave(to.Armour, to.Invulnerable))
	changed(p, "Leadership", was.Leadership, to.Leadership)
	changed(p, "Toughness", was.Toughness, to.Toughness)
	for i := range u.Models {
		if other := &u.Models[i]; other == m || other.Profile == was && !p.Args.Bool("alone") {
			if other.Left() == 0 {
				other.Lost = to.Wounds
			}
			other.Profile, other.Lost = to, min(other.Lost, to.Wounds)
		}
	}
	game.Correct(p.Table, u.life()+"s lost", &m.Lost, min(p.Args.Int("lost"), m.Wounds))
	game.Correct(p.Table, "Psyker", &m.Psyker, p.Args.Bool("psyker"))
	game.Correct(p.Table, "Immobilised", &m.Immobilised, p.Args.Bool("immobilised"))
	return p.As(u.Side)
}

var correctTurnAction = game.Action[State]{Name: "correct-turn", Title: "Correct the turn", Fields: correctTurnFields, Run: correctTurn}

const mostTurns = 99

func correctTurnFields(s *State, _ form.Values) []form.Field {
	fields := []form.Field{
		sideField(s, "first", "Who goes first").Or(s.First.ID()),
		form.Text("army-name", "Name of the first army").Or(s.Players[0].Name).Fold(),
		form.Text("enemy-name", "Name of the second army").Or(s.Players[1].Name).Fold(),
		codeField.Or("").Or(s.Code).Fold(),
	}
	if s.turn() == 0 {
		return fields
	}
	var phaseNames []string
	for _, phase := range phases {
		phaseNames = append(phaseNames, string(phase))
	}
	return append([]form.Field{
		form.Choice("weather", "Weather", s.Table.Options()...).Or(s.sky().ID),
		form.Number("army-pool", "Warp Charge of "+s.Players[0].Name, 0, mostPool).Or(s.Players[0].Pool),
		form.Number("enemy-pool", "Warp Charge of "+s.Players[1].Name, 0, mostPool).Or(s.Players[1].Pool),
		form.Choice("phase", "Phase", form.Named(phaseNames...)...).Or(string(s.Phase)),
		sideField(s, "active", "Whose turn").Or(s.Active.ID()),
		form.Number("turn", "Game turn", 1, max(mostTurns, s.turn())).Or(s.turn()),
	}, fields...)
}

func correctTurn(p *play) error {
	s, args := p.State, p.Args
	side := func(what string, value *table.Side, id string) {
		changed(p, what, s.player(*value).Name, s.player(table.SideNamed(id)).Name)
		*value = table.SideNamed(id)
	}
	side("First to go", &s.First, args.Text("first"))
	game.Correct(p.Table, "Shared code", &s.Code, args.Text("code"))
	for i, side := range table.Sides {
		game.Correct(p.Table, "Name", &s.Players[i].Name, args.Text(side.ID()+"-name"))
		game.Correct(p.Table, "Warp Charge of "+s.Players[i].Name, &s.Players[i].Pool, args.Int(side.ID()+"-pool"))
	}
	if s.turn() == 0 {
		s.Active = s.First
		return nil
	}
	side("The turn of", &s.Active, args.Text("active"))
	game.Correct(p.Table, "Phase", &s.Phase, Phase(args.Text("phase")))
	was := s.sky()
	if turn := args.Int("turn"); changed(p, "Game turn", s.turn(), turn) {
		for s.turn() < turn {
			skipped := was
			if s.Code != "" {
				_, result := s.Table.Shared(s.Code, s.turn()+1)
				skipped = s.Table.On(result)
			}
			s.Weather = append(s.Weather, skipped.ID)
		}
		s.Weather = s.Weather[:turn]
	}
	if id := args.Text("weather"); id != was.ID {
		s.Weather[s.turn()-1] = id
		changed(p, "Weather", was.Name, s.sky().Name)
	}
	return nil
}
