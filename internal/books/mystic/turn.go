package mystic

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

var nextAction = action{Name: "next", Title: "Next phase", By: game.ActiveSide, Run: func(p *play) error {
	s := p.State
	if s.Phase == battle.Shooting {
		p.Title = s.NameOf(s.Active) + ": Assault phase"
		s.testCasualties(p.Table)
		battle.PassTo(p.Table, s, s.In(battle.Assault))
		s.spreadTerror(p.Table)
	} else {
		battle.PassTo(p.Table, s, s.Next(battle.Shooting))
		p.Title = fmt.Sprintf("Turn %d: %s", s.Round, s.NameOf(s.Active))
		for _, u := range s.fielded(s.Active) {
			u.regenerate(p.Table)
		}
	}
	s.tidy()
	return nil
}}

// TurnChanged implements battle.Keeper.
func (s *State) TurnChanged(t table.Table, from battle.Turn) {
	newTurn := s.Active != from.Active
	if from.Phase == battle.Shooting && (newTurn || s.Phase == battle.Assault) {
		s.steadyCrews(from.Active)
	}
	if newTurn {
		s.endTurn(from.Active)
		s.beginTurn(t)
	}
	if newTurn && s.Phase == battle.Assault {
		s.steadyCrews(s.Active)
	}
}

// steadyCrews opens a side's Assault phase. Damage that a walker takes from here on holds for its next turn.
func (s *State) steadyCrews(side table.Side) {
	for _, u := range s.fielded(side) {
		u.Damage.Shaken, u.Done.Recovering = false, u.Damage.Stunned
	}
}

// mayPanic is a unit that takes Morale tests outside close combat. A joined character leaves them to its unit.
func (u *Unit) mayPanic() bool {
	return u.onTable() && u.Hull == nil && u.Joined == "" && u.Combat == 0 && !u.FallingBack
}

// testCasualties tests each party that has lost a quarter of its models in the Shooting phase.
func (s *State) testCasualties(t table.Table) {
	for _, u := range s.Where((*Unit).mayPanic) {
		began, left := 0, 0
		for _, member := range s.party(u) {
			now, _ := member.Manning()
			began, left = began+member.Done.Began, left+now
		}
		if 4*(began-left) >= began {
			t.Tell("morale", "%s: %d of %d models lost this phase.", u.Name, began-left, began)
			s.testMorale(t, u, "{unit}: Morale test", "morale")
		}
	}
}

// testMorale makes a party fall back unless it passes.
func (s *State) testMorale(t table.Table, u *Unit, label, clause string) {
	t = t.Naming("unit", u.Name)
	if !s.nerve(u).Holds(t, 0, label, clause) {
		s.fallBack(t, u)
	}
}

func (s *State) fallBack(t table.Table, u *Unit) {
	party := s.party(u)
	t.Tell("morale", `%s must fall back %s".`, battle.Named(party), party[0].FallBack())
	for _, member := range party {
		member.FallingBack = true
	}
}

// spreadTerror has the active player name each enemy near one of its Terror-causers. None tests twice.
func (s *State) spreadTerror(t table.Table) {
	terrors := s.Where(func(u *Unit) bool { return u.Side == s.Active && u.onTable() && u.Has(convert.Terror) })
	if len(terrors) == 0 {
		return
	}
	foes := s.Where(func(u *Unit) bool {
		return u.Side != s.Active && u.onTable() && u.Joined == "" && !u.FallingBack && !s.nerve(u).Fearless
	})
	for nobody := "None"; ; nobody = "No more" {
		label := `Terror: which enemy is within 6" of ` + battle.Named(terrors) + "?"
		question := table.Choice{
			Key: "terror", Side: s.Active, Label: label, Options: []table.Option{{ID: battle.None, Label: nobody}},
		}
		foe, _ := s.Choose(t, question, foes)
		if foe == nil {
			return
		}
		s.testMorale(t, foe, "{unit}: Morale test against Terror", "psychology")
		foes = battle.Where(foes, func(u *Unit) bool { return u != foe })
	}
}

func (s *State) endTurn(side table.Side) {
	for _, u := range s.Units {
		if u.Side == side {
			u.Pinned, u.Damage.Stunned = false, u.Damage.Stunned && !u.Done.Recovering
		}
		if u.Parked() {
			u.Combat = 0
		}
	}
	s.MagicEnded = false
	s.tidy()
}

func (s *State) beginTurn(t table.Table) {
	var ended []string
	for _, u := range s.Units {
		u.Effects = slices.DeleteFunc(u.Effects, func(e troops.Effect) bool {
			if e.Until == s.Active && !slices.Contains(ended, e.Name) {
				ended = append(ended, e.Name)
				t.Tell("", "%s ends.", e.Name)
			}
			return e.Until == s.Active
		})
		u.refresh()
	}
}

func (u *Unit) regenerate(t table.Table) {
	for i, body := range u.Bodies() {
		if u.PartHas(body, convert.Regenerates) {
			u.Keep(u.Squad().Regenerate(t.Naming("unit", u.Name), u.Health(), i))
		}
	}
}

func (s *State) regroupBar(u *Unit) *fault.Error {
	host := s.party(u)[0]
	switch now, full := host.Manning(); {
	case !u.FallingBack:
		return bar("It is not falling back", "")
	case host.Done.Rallied:
		return bar("It has already tried this turn", "morale")
	case 2*now < full:
		return bar("It is below half strength", "morale")
	}
	return s.outOfTurn(u, battle.Shooting)
}

var regroupAction = plainAction("regroup", "Regroup", func(p *play, u *Unit) error {
	if err := p.State.regroupBar(u).Prefaced("%s cannot regroup", u.Name); err != nil {
		return err
	}
	p.Title = u.Name + ": regroup"
	p.State.party(u)[0].Done.Rallied = true
	switch {
	case p.Ask("enemy-near", u.Side, `Is an enemy within 6" of {unit}?`):
		p.Tell("morale", "{unit}: too near the enemy to regroup.")
	case !p.State.rally(p.Table, u):
		p.State.fallBack(p.Table, u)
	}
	return nil
})

func (s *State) rally(t table.Table, u *Unit) bool {
	t = t.Naming("unit", u.Name)
	if !s.nerve(u).Holds(t, 0, "{unit}: test to regroup", "morale") {
		return false
	}
	t.Tell("morale", "{unit}: regrouped.")
	for _, member := range s.party(u) {
		member.FallingBack = false
	}
	return true
}

var moraleAction = plainAction("panic", "Take a Panic test", func(p *play, u *Unit) error {
	if err := u.absence().Prefaced("%s cannot take a test", u.Name); err != nil {
		return err
	}
	p.Title = u.Name + ": Panic test"
	p.Tell("psychology", "Only magic causes Panic, and it is a Morale test.")
	p.State.testMorale(p.Table, u, "{unit}: Morale test", "psychology")
	return nil
})

var arriveAction = plainAction("arrive", "Arrive from reserve", func(p *play, u *Unit) error {
	switch s := p.State; {
	case !u.InReserve || !u.Alive():
		return bar("It is not in reserve", "").Prefaced("%s cannot arrive", u.Name)
	case u.Side != s.Active || s.Phase != battle.Shooting:
		return bar("It is not its Movement phase", "").Prefaced("%s cannot arrive", u.Name)
	}
	p.Title = u.Name + ": arrival from reserve"
	deepStrike := (u.Flies() || u.Has(convert.DeepStrike)) &&
		p.Ask("deep-strike", u.Side, "Does it arrive by Deep Strike?")
	if deepStrike && u.Grounded() &&
		p.Ask("lands-grounded", u.Side, "Would it land within reach of the magic that grounds flyers?") {
		p.Tell("fly", "{unit}: grounded by magic, and so still in reserve.")
		return nil
	}
	if u.InReserve = false; deepStrike {
		u.Done.NoCharge = "It arrived by Deep Strike"
	}
	p.Tell("", "{unit}: on the table.")
	return nil
})

// hosts are the units that a character could join.
func (s *State) hosts(u *Unit) []*Unit {
	if !u.onTable() || u.Combat != 0 || u.FallingBack || !u.Has(convert.IndependentCharacter) {
		return nil
	}
	return s.Where(func(host *Unit) bool {
		return host.Side == u.Side && host.onTable() && host.Combat == 0 && !host.FallingBack && host.Size() > 1 &&
			!host.Has(convert.IndependentCharacter) && len(s.party(host)) < fight.MaxSquads/2
	})
}

var joinAction = unitAction("join", "Join or leave a unit", func(f *form.Form, s *State, u *Unit) deed {
	host := s.UnitIn(form.Choice("with", "Goes with"), s.hosts(u)).With(form.Labelled(battle.Nobody, "Nobody")).Ask(f)
	return func(p *play) error {
		const clause = "independent-characters"
		switch {
		case !u.Has(convert.IndependentCharacter):
			return bar("It is not an independent character", clause).Prefaced("%s cannot join a unit", u.Name)
		case u.Combat != 0 || u.FallingBack:
			return bar("It is in close combat or falling back", clause).
				Prefaced("%s cannot join or leave a unit", u.Name)
		case host == nil:
			p.Title, u.Joined = u.Name+" stands alone", ""
		default:
			p.Title, u.Joined = u.Name+" joins "+host.Name, host.ID
			p.Tell(clause, "They charge, test Morale and fall back together, on the better Leadership.")
		}
		return nil
	}
})
