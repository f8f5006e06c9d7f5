package ichron

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// unlisted stands for a power that is not on the unit's card. Powers are rolled for before a game, so rosters lack them.
const unlisted = "other"

var castAction = game.Action[State]{Name: "cast", Title: "Manifest a power", Fields: castFields, Run: cast}

func castFields(s *State, known form.Values) []form.Field {
	var powers []form.Option
	if u := s.unit(known.Text("unit")); u != nil {
		for _, power := range u.Powers {
			powers = append(powers, form.Option{ID: power.ID, Label: power.Name})
		}
	}
	fields := []form.Field{
		unitField(s, func(u *Unit) bool { return u.Mastery > 0 }),
		form.Choice("power", "Power", append(powers, form.Option{ID: unlisted, Label: "Another power"})...),
	}
	if known.Text("power") == unlisted {
		fields = append(fields, chargeField)
	}
	return append(fields, form.Number("deny-modifier", "Further Deny modifier", -3, 3).Or(0).Fold().
		Explained("For wargear, or for a rule that the target gets from a Character who has joined it."))
}

var chargeField = form.Number("charge", "Warp Charge", 1, army.MostCharge).Or(1)

func (s *State) mayCast(u *Unit, power army.Power) *fault.Error {
	switch pool := s.player(u.Side).Pool; {
	case s.Phase != Psychic || s.Active != u.Side:
		return fault.New("%s can cast only in its own Psychic phase", u.Name).Under(psychicTest)
	case !u.fielded() || u.mastery() == 0:
		return fault.New("%s has no psyker on the table", u.Name).Under(psychicTest)
	case power.Lost:
		return fault.New("Lost to a Mental Purge").Under(perilsTable)
	case power.Tried == s.now():
		return fault.New("Already tried this phase").Under(psychicTest)
	case pool < power.Charge:
		return fault.New("It takes %s, and the pool has %d", words.Plural(power.Charge, "die", "dice"), pool).Under(psychicTest)
	}
	return nil
}

func cast(p *play) error {
	s := p.State
	u, err := actor(p)
	if err != nil {
		return err
	}
	power := &army.Power{Name: fmt.Sprintf("a Warp Charge %d power", p.Args.Int("charge")), Charge: p.Args.Int("charge")}
	if i := slices.IndexFunc(u.Powers, func(known army.Power) bool { return known.ID == p.Args.Text("power") }); i >= 0 {
		power = &u.Powers[i]
	}
	if refusal := s.mayCast(u.Unit, *power); refusal != nil {
		return refusal
	}
	own, enemy := s.player(u.Side), s.player(u.Side.Other())
	p.Title = fmt.Sprintf("%s attempts %s", u.Name, power.Name)
	p.Table = p.Naming("power", power.Name).Naming("enemy", enemy.Name)
	power.Tried = s.now()

	denyOn := min(unaidedDeny, max(2, unaidedDeny-denyBonus(p, u, *power)-p.Args.Int("deny-modifier")))
	phase := planner{currentsUnder(u.sky.Surge), u.Side}
	ahead := func() plan {
		now := s.plan()
		now.charge, now.denyOn, now.asked = power.Charge, denyOn, true
		return now.bounded()
	}

	start := ahead()
	dice := odds.Play(p.Table, phase.process(start), func(t table.Table) int { return chooseDice(t, phase.side, start.charge, start.pool) }, start.committed)
	own.Pool -= dice
	committed := start.committed(dice).Next
	test := odds.Play(p.Table, phase.process(start), func(t table.Table) thrown { return manifest(t, phase.attempt(committed)) }, committed.tested)
	if test.passed {
		p.Tell(psychicTest, "Passed: %d Warp Charge harnessed, of %d needed.", test.harnessed, power.Charge)
	} else {
		p.Tell(psychicTest, "Failed: %d Warp Charge harnessed, of %d needed.", test.harnessed, power.Charge)
	}
	if test.perils {
		sufferPerils(p, u, power.ID == "")
	}
	if !test.passed {
		return nil
	}

	// Perils may have drained the pools or killed the psyker, so the plan is made afresh.
	passed := ahead()
	passed.harnessed = test.harnessed
	reply := odds.Play(p.Table, phase.process(passed), func(t table.Table) denied { return deny(t, phase.denial(passed)) }, passed.answered)
	enemy.Pool -= reply.spent
	if reply.stopped {
		p.Tell(denyTheWitch, "{enemy} deny {power}.")
	} else {
		p.Tell(psychicTest, "%s manifests {power}.", u.Name)
	}
	return nil
}

// plan projects the Psychic phase as it stands between casts.
func (s *State) plan() plan {
	now := plan{pool: s.player(s.Active).Pool, enemyPool: s.player(s.Active.Other()).Pool}
	for _, u := range s.psykers(s.Active) {
		for _, power := range u.Powers {
			if s.mayCast(u, power) == nil && int(now.untried[power.Charge]) < min(now.pool, mostPool) {
				now.untried[power.Charge]++
			}
		}
	}
	return now
}

// denyAids lists what helps a targeted unit to Deny a caster. Each is worth 1.
func (u standing) denyAids(casterMastery int) []string {
	var aids []string
	if u.mastery() > 0 {
		aids = append(aids, "a psyker")
	}
	if u.mastery() > casterMastery {
		aids = append(aids, "a higher Mastery Level")
	}
	if u.has(army.AdamantiumWill) {
		aids = append(aids, army.AdamantiumWill)
	}
	return aids
}

// denyBonus asks for the target, but only when the answer could change the Deny roll.
func denyBonus(p *play, caster standing, power army.Power) int {
	if power.Blessing || p.State.player(caster.Side.Other()).Pool < power.Charge {
		return 0
	}
	options := []table.Option{{ID: "none", Label: "Any other target, or none: denied on 6+"}}
	aids := [][]string{nil}
	for _, unit := range p.State.fielded(caster.Side.Other()) {
		u := p.State.standing(unit, p.Rulings)
		helped := u.denyAids(caster.mastery())
		if helped == nil {
			continue
		}
		label := u.Name
		switch {
		case u.mastery() > 0 && u.has(army.PsychicHood):
			label += `, or a unit within 12" of its hood`
		case len(u.Models) == 1 && !u.Type.HasHull():
			label += ", or a unit that it has joined"
		}
		options = append(options, table.Option{ID: u.ID, Label: fmt.Sprintf("%s: denied on %s", label, orMore(unaidedDeny-len(helped)))})
		aids = append(aids, helped)
	}
	helped := aids[p.Choose(table.Choice{Key: "target", Side: caster.Side, Label: "What does {power} target?", Options: options})]
	if helped != nil {
		p.Tell(denyTheWitch, "The target has +%d to Deny, for %s.", len(helped), words.And(helped))
	}
	return len(helped)
}

var addPowerAction = game.Action[State]{
	Name: "add-power", Title: "Add a power",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{
			unitField(s, func(u *Unit) bool { return u.Mastery > 0 }), form.Text("name", "Name of the power"), chargeField,
			form.YesNo("blessing", "It never targets the enemy").Explained("A blessing or a conjuration, which is denied without modifiers."),
		}
	},
	Run: func(p *play) error {
		u, err := actor(p)
		if err != nil {
			return err
		}
		name := p.Args.Text("name")
		if !u.Learn(name, p.Args.Int("charge"), p.Args.Bool("blessing")) {
			return fault.New("%s already knows %s", u.Name, name).Fix("Give another name, or correct the unit")
		}
		p.Title = fmt.Sprintf("%s knows %s", u.Name, name)
		p.Tell(psychicTest, "%s is Warp Charge %d.", name, p.Args.Int("charge"))
		return nil
	},
}

// mostPool bounds a pool that is corrected by hand.
const mostPool = 99

// generate rolls both sides' Warp Charge.
func generate(p *play) {
	s := p.State
	dice, clause := currentsUnder(s.sky().Surge).pool, warpCharge
	if s.sky().Surge.WarpCharge.Count > 0 {
		clause = warpSurge
	}
	roll := p.Roll(table.Roll{Key: "warp-charge", Side: s.Active, Label: "Warp Charge", Clause: clause, Dice: dice.Count, Faces: dice.Faces}).Value
	for _, side := range s.sides() {
		levels := 0
		for _, u := range s.psykers(side) {
			levels += u.mastery()
		}
		s.player(side).Pool = min(mostPool, roll+levels)
		p.Tell(warpCharge, "%s: %s, from the %d rolled and %s.", s.player(side).Name, words.Plural(s.player(side).Pool, "die", "dice"), roll, words.Count(levels, "Mastery Level"))
	}
}

// sides gives the side whose turn it is, and then the other.
func (s *State) sides() []table.Side {
	active := cmp.Or(s.Active, s.First)
	return []table.Side{active, active.Other()}
}
