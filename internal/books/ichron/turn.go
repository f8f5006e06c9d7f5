package ichron

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var nextAction = game.Action[State]{Name: "next", Title: "Next phase", Run: byActiveSide(nextPhase)}

var endTurnAction = game.Action[State]{Name: "end-turn", Title: "End the turn", Run: byActiveSide(endTurn)}

// byActiveSide keeps one phone from ending the other's phase. Either may begin the battle.
func byActiveSide(run func(*play)) func(*play) error {
	return func(p *play) error {
		if err := p.As(p.State.Active); err != nil && p.State.turn() > 0 {
			return err
		}
		run(p)
		return nil
	}
}

func nextPhase(p *play) {
	s := p.State
	phase, more := s.nextPhase()
	if !more {
		endTurn(p)
		return
	}
	s.enter(phase)
	p.Title = s.headline()
	if phase == Psychic {
		generate(p)
	}
}

// nextPhase passes over a Psychic phase in which nobody can cast.
func (s *State) nextPhase() (phase Phase, more bool) {
	switch {
	case s.turn() == 0 || s.Phase == Assault:
		return "", false
	case s.Phase == Movement && len(s.psykers(s.Active)) == 0:
		return Shooting, true
	}
	return phases[slices.Index(phases, s.Phase)+1], true
}

func (s *State) enter(phase Phase) {
	s.Phase = phase
	s.Players[0].Pool, s.Players[1].Pool = 0, 0
}

func (s *State) headline() string {
	if s.turn() == 0 {
		return "Before the battle"
	}
	return fmt.Sprintf("Turn %d, %s: %s phase", s.turn(), s.player(s.Active).Name, s.Phase)
}

func endTurn(p *play) {
	s := p.State
	second := s.First.Other()
	before, _ := s.boost(second, p.Rulings)
	s.enter(Movement)
	if s.turn() > 0 && s.Active == s.First {
		s.Active = second
		p.Title = s.headline()
		if after, _ := s.boost(second, p.Rulings); before.Acts() && !after.Acts() && s.hasDaemons(second) {
			p.TellRuling(warpBoost, boostLasts.Name, "Last turn's change to the Daemon save ends for %s.", s.player(second).Name)
		}
		return
	}
	s.Active = s.First
	rollWeather(p)
}

func rollWeather(p *play) {
	s := p.State
	turn, result := s.turn()+1, 0
	p.Title = fmt.Sprintf("Game turn %d", turn)
	if s.Code == "" {
		result = p.Roll(table.Roll{Key: "weather", Label: "Warp weather", Clause: warpWeather, Dice: s.Table.Dice.Count, Faces: s.Table.Dice.Faces}).Value
	} else {
		_, result = s.Table.Shared(s.Code, turn)
		p.Tell(warpWeather, "The shared code %q gives a %d for this turn.", s.Code, result)
	}
	sky := s.Table.On(result)
	s.Weather = append(s.Weather, sky.ID)
	p.Title += ": " + sky.Name
	p.Tell(warpWeather, "%s", strings.TrimSpace(sky.Name+". "+sky.Text))
	for _, effect := range sky.Effects() {
		p.Tell("warp-"+effect.Kind, "%s", effect.Text)
	}
	for _, side := range s.sides() {
		if boost, since := s.boost(side, p.Rulings); boost.Acts() && s.hasDaemons(side) {
			p.TellRuling(warpBoost, boostLasts.Name, "%s", s.boostNews(side, since, p.Rulings))
		}
		var names []string
		for _, u := range s.fielded(side) {
			if now := s.standing(u, p.Rulings); now.effects() != nil {
				names = append(names, u.Name)
			}
		}
		if len(names) == len(s.fielded(side)) && len(names) > 2 {
			names = []string{"every unit"}
		}
		if names != nil {
			p.Tell(warpWeather, "Affected, of %s: %s.", s.player(side).Name, words.And(names))
		}
	}
}

func (s *State) hasDaemons(side table.Side) bool {
	return slices.ContainsFunc(s.fielded(side), func(u *Unit) bool { return s.standing(u, nil).has(army.Daemon) })
}

func (s *State) boostNews(side table.Side, since int, rulings game.Rulings) string {
	save := "no"
	if need := s.weatherIn(since).Boost.Save(); need > 0 {
		save = "a " + orMore(need)
	}
	return fmt.Sprintf("The Daemons of %s have %s Daemon save %s.", s.player(side).Name, save, s.boostEnds(side, since, rulings))
}
