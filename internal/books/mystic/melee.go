package mystic

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var (
	speedField = form.Choice("speed", "How far the vehicle last moved",
		form.Option{ID: "still", Label: "Not at all"}, form.Option{ID: "combat", Label: `Up to 6"`}, form.Option{ID: "cruising", Label: `Over 6"`}).Or("combat")
	needAtSpeed = map[string]int{"still": fight.Automatic, "combat": 4, "cruising": 6}
)

func fightFields(s *State, u *Unit, _ form.Values) (fields []form.Field) {
	if u.Combat == 0 {
		return nil
	}
	units := s.combat(u.Combat)
	if slices.ContainsFunc(units, (*Unit).Parked) {
		fields = append(fields, speedField)
	}
	for _, member := range units {
		if foes := member.Hates(); len(foes) > 0 {
			fields = append(fields, form.YesNo(member.ID+"-hates", member.Name+": the enemy is "+words.Or(foes)))
		}
	}
	for _, member := range units {
		if models := member.Models(); models > 1 && member.Kind == "" {
			fields = append(fields, form.Number(member.ID+"-striking", member.Name+": models close enough to strike", 1, models).Or(models))
		}
	}
	return fields
}

func (s *State) fightBar(u *Unit) bar {
	switch {
	case u.Combat == 0:
		return bar{"It is not in close combat", "close-combat"}
	case s.Phase != Assault:
		return bar{"It is not the Assault phase", "close-combat"}
	case u.Turn.Fought:
		return bar{"Already fought this turn", "close-combat"}
	}
	return bar{}
}

var fightAction = action{Name: "fight", Title: "Fight a round", Fields: forUnit(fightFields), Run: func(p *play) error {
	s := p.State
	u := s.find(p.Args.Text("unit"))
	if err := cmp.Or(p.As(s.Active), s.fightBar(u).refuse(u, "fight")); err != nil {
		return err
	}
	units := s.combat(u.Combat)
	p.Title = names(units, s.Active) + " against " + names(units, s.Active.Other())
	outcome := lineUp(units, nil, p.Args).Play(p.Table)
	for i, member := range units {
		member.Keep(outcome.After[i])
		member.Turn.Fought = true
		if member.Parked() {
			member.Combat = 0
		}
	}
	s.tidy()
	if outcome.Winner != table.Anyone {
		s.rout(p.Table, units, outcome.Result)
	}
	s.tidy()
	return nil
}}

// lineUp readies a round. Those about to charge count as having done so.
func lineUp(units, charging []*Unit, args form.Values) *fight.Combat {
	var squads []*fight.Squad
	var healths fight.Healths
	for i, u := range units {
		stance := troops.Stance{
			Charging: u.Turn.Charged || slices.Contains(charging, u), Hated: args.Bool(u.ID + "-hates"), Reach: args.Int(u.ID + "-striking"),
			MeleeNeed: needAtSpeed[cmp.Or(args.Text(speedField.Name), speedField.Default)],
		}
		squads, healths[i] = append(squads, u.Fighting(stance)), u.Health()
	}
	return fight.NewCombat(squads, healths)
}

// rout tests each losing party. The winners pursue only if none stays to hold them.
func (s *State) rout(t table.Table, units []*Unit, result fight.Result) {
	var broken []*Unit
	// A pursuit of 0 means that no winner can move.
	held, pursuit := false, 0
	for _, u := range units {
		t := t.Naming("unit", u.Name)
		switch nerve := s.nerve(u); {
		case u.Combat == 0:
		case u.Joined != "", u.Side == result.Winner && u.Crippled():
		case u.Side == result.Winner:
			pursuit = max(pursuit, 1, u.Lead().Stats.I)
		case u.Hull != nil:
			held = true
		case nerve.Fearless:
			u.Keep(u.Squad().NoRetreat(t, u.Health(), result.Margin))
			held = held || slices.ContainsFunc(s.party(u), (*Unit).Alive)
		case nerve.Holds(t, result.Margin, "{unit}: Morale test", "morale"):
			t.Tell("morale", "{unit}: the line holds, and both sides pile in.")
			held = true
		default:
			broken = append(broken, u)
		}
	}
	for _, u := range broken {
		// Artillery is caught without a roll.
		if !held && pursuit > 0 && (u.Kind == fight.Artillery || fight.Caught(t.Naming("unit", u.Name), result.Winner, pursuit, u.Lead().Stats.I)) {
			s.destroy(t, u, "run down")
		} else {
			s.fallBack(t, u)
		}
	}
	if !held && pursuit > 0 {
		t.Tell("morale", `The winners consolidate D6".`)
	}
}

// weaponOptions are the close combat weapons between which some part can choose.
func weaponOptions(u *Unit) (options []form.Option) {
	for _, p := range u.Parts {
		for _, weapon := range p.Melee {
			id := words.Slug(weapon.Name)
			if len(p.Melee) > 1 && !slices.ContainsFunc(options, func(o form.Option) bool { return o.ID == id }) {
				options = append(options, form.Option{ID: id, Label: weapon.Name + ": " + weapon.Profile})
			}
		}
	}
	return options
}

var wieldAction = action{
	Name: "wield", Title: "Change weapon",
	Fields: forUnit(func(_ *State, u *Unit, _ form.Values) []form.Field {
		return []form.Field{form.Choice("weapon", "Fights with", weaponOptions(u)...)}
	}),
	Run: byOwner(func(p *play, u *Unit) error {
		p.Title = u.Name + ": change of weapon"
		for _, part := range u.Parts {
			if i := slices.IndexFunc(part.Melee, func(w troops.Melee) bool { return words.Slug(w.Name) == p.Args.Text("weapon") }); i >= 0 {
				part.Melee[0], part.Melee[i] = part.Melee[i], part.Melee[0]
				p.Tell("close-combat-weapons", "%s: %s, %s.", part.Name, part.Melee[0].Name, part.Melee[0].Profile)
			}
		}
		return nil
	}),
}
