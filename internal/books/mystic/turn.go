package mystic

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
)

var nextAction = action{Name: "next", Title: "Next phase", Run: func(p *play) error {
	s := p.State
	if err := p.As(s.Active); err != nil {
		return err
	}
	if s.Phase == Shooting {
		p.Title = s.army(s.Active) + ": Assault phase"
		s.testCasualties(p.Table)
		s.Phase = Assault
		// Damage that a walker takes from here on holds for its next turn.
		for _, u := range s.fielded(s.Active) {
			u.Damage.Shaken, u.Turn.Recovering = false, u.Damage.Stunned
		}
		s.spreadTerror(p.Table)
	} else {
		s.endTurn()
		p.Title = fmt.Sprintf("Turn %d: %s", s.Round, s.army(s.Active))
		s.beginTurn(p.Table)
	}
	s.tidy()
	return nil
}}

// mayPanic is a unit that takes Morale tests outside close combat. A joined character leaves them to its unit.
func (u *Unit) mayPanic() bool {
	return u.onTable() && u.Hull == nil && u.Joined == "" && u.Combat == 0 && !u.FallingBack
}

// testCasualties tests each party that has lost a quarter of its models in the Shooting phase.
func (s *State) testCasualties(t table.Table) {
	for _, u := range s.where((*Unit).mayPanic) {
		began, left := 0, 0
		for _, member := range s.party(u) {
			now, _ := member.Manning()
			began, left = began+member.Turn.Began, left+now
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
	t.Tell("morale", `%s must fall back %s".`, names(party, u.Side), party[0].FallBack())
	for _, member := range party {
		member.FallingBack = true
	}
}

// spreadTerror has the active player name each enemy near one of its Terror-causers. None tests twice.
func (s *State) spreadTerror(t table.Table) {
	terrors := s.where(func(u *Unit) bool { return u.Side == s.Active && u.onTable() && u.Has(convert.Terror) })
	if len(terrors) == 0 {
		return
	}
	foes := s.where(func(u *Unit) bool {
		return u.Side != s.Active && u.onTable() && u.Joined == "" && !u.FallingBack && !s.nerve(u).Fearless
	})
	for nobody := "None"; ; nobody = "No more" {
		options := []table.Option{{ID: "none", Label: nobody}}
		for _, foe := range foes {
			options = append(options, table.Option{ID: foe.ID, Label: foe.Name})
		}
		label := `Terror: which enemy is within 6" of ` + names(terrors, s.Active) + "?"
		i := t.Choose(table.Choice{Key: "terror", Side: s.Active, Label: label, Options: options}) - 1
		if i < 0 {
			return
		}
		s.testMorale(t, foes[i], "{unit}: Morale test against Terror", "psychology")
		foes = slices.Delete(foes, i, i+1)
	}
}

func (s *State) endTurn() {
	for _, u := range s.Units {
		if u.Side == s.Active {
			u.Pinned, u.Damage.Stunned = false, u.Damage.Stunned && !u.Turn.Recovering
		}
		if u.Parked() {
			u.Combat = 0
		}
	}
	s.Active, s.Phase, s.MagicEnded = s.Active.Other(), Shooting, false
	if s.Active == s.First {
		s.Round++
	}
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
		if u.Side == s.Active && u.onTable() {
			u.regenerate(t)
		}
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

func (s *State) regroupBar(u *Unit) bar {
	host := s.party(u)[0]
	switch now, full := host.Manning(); {
	case !u.FallingBack:
		return bar{why: "It is not falling back"}
	case host.Turn.Rallied:
		return bar{"It has already tried this turn", "morale"}
	case 2*now < full:
		return bar{"It is below half strength", "morale"}
	}
	return s.outOfTurn(u, Shooting)
}

var regroupAction = action{Name: "regroup", Title: "Regroup", Fields: forUnit(nil), Run: byOwner(func(p *play, u *Unit) error {
	if err := p.State.regroupBar(u).refuse(u, "regroup"); err != nil {
		return err
	}
	p.Title = u.Name + ": regroup"
	p.State.party(u)[0].Turn.Rallied = true
	switch {
	case p.Ask("enemy-near", u.Side, `Is an enemy within 6" of {unit}?`):
		p.Tell("morale", "{unit}: too near the enemy to regroup.")
	case !p.State.rally(p.Table, u):
		p.State.fallBack(p.Table, u)
	}
	return nil
})}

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

var moraleAction = action{Name: "panic", Title: "Take a Panic test", Fields: forUnit(nil), Run: byOwner(func(p *play, u *Unit) error {
	if err := (bar{why: u.absence()}).refuse(u, "take a test"); err != nil {
		return err
	}
	p.Title = u.Name + ": Panic test"
	p.Tell("psychology", "Only magic causes Panic, and it is a Morale test.")
	p.State.testMorale(p.Table, u, "{unit}: Morale test", "psychology")
	return nil
})}

var arriveAction = action{Name: "arrive", Title: "Arrive from reserve", Fields: forUnit(nil), Run: byOwner(func(p *play, u *Unit) error {
	switch s := p.State; {
	case !u.InReserve || !u.Alive():
		return bar{why: "It is not in reserve"}.refuse(u, "arrive")
	case u.Side != s.Active || s.Phase != Shooting:
		return bar{why: "It is not its Movement phase"}.refuse(u, "arrive")
	}
	p.Title = u.Name + ": arrival from reserve"
	deepStrike := (u.Flies() || u.Has(convert.DeepStrike)) && p.Ask("deep-strike", u.Side, "Does it arrive by Deep Strike?")
	if deepStrike && u.Grounded() && p.Ask("lands-grounded", u.Side, "Would it land within reach of the magic that grounds flyers?") {
		p.Tell("fly", "{unit}: grounded by magic, and so still in reserve.")
		return nil
	}
	if u.InReserve = false; deepStrike {
		u.Turn.NoCharge = "It arrived by Deep Strike"
	}
	p.Tell("", "{unit}: on the table.")
	return nil
})}

// hosts are the units that a character could join.
func (s *State) hosts(u *Unit) []*Unit {
	if !u.onTable() || u.Combat != 0 || u.FallingBack || !u.Has(convert.IndependentCharacter) {
		return nil
	}
	return s.where(func(host *Unit) bool {
		return host.Side == u.Side && host.onTable() && host.Combat == 0 && !host.FallingBack && host.Size() > 1 &&
			!host.Has(convert.IndependentCharacter) && len(s.party(host)) < fight.MaxSquads/2
	})
}

var joinAction = action{
	Name: "join", Title: "Join or leave a unit",
	Fields: forUnit(func(s *State, u *Unit, _ form.Values) []form.Field {
		return []form.Field{form.Choice("with", "Goes with", append(unitOptions(s.hosts(u)), form.Option{ID: "nobody", Label: "Nobody"})...)}
	}),
	Run: byOwner(func(p *play, u *Unit) error {
		switch {
		case !u.Has(convert.IndependentCharacter):
			return bar{"It is not an independent character", "independent-characters"}.refuse(u, "join a unit")
		case u.Combat != 0 || u.FallingBack:
			return bar{"It is in close combat or falling back", "independent-characters"}.refuse(u, "join or leave a unit")
		}
		p.Title, u.Joined = u.Name+" stands alone", ""
		if host := p.State.find(p.Args.Text("with")); host != nil {
			p.Title, u.Joined = u.Name+" joins "+host.Name, host.ID
			p.Tell("independent-characters", "They charge, test Morale and fall back together, on the better Leadership.")
		}
		return nil
	}),
}
