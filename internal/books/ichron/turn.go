package ichron

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/ichron/weather"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	nextAction    = action{Name: "next", Title: "Next phase", By: game.ActiveSide, Run: nextPhase}
	endTurnAction = action{Name: "end-turn", Title: "End the turn", By: game.ActiveSide, Run: endTurn}
)

func notBegun() error {
	return fault.New("The first game turn has not begun").Under(warpWeather).Fix(`Start it with "next"`)
}

func nextPhase(p *play) error {
	s := p.State
	phase, more := s.nextPhase()
	if !more {
		return endTurn(p)
	}
	battle.PassTo(p.Table, s, s.In(phase))
	if p.Title = s.headline(); phase == battle.Psychic {
		generate(p)
	}
	return nil
}

// nextPhase passes over a Psychic phase in which nobody can cast.
func (s *State) nextPhase() (phase battle.Phase, more bool) {
	switch {
	case s.Round == 0 || s.Phase == battle.Assault:
		return "", false
	case s.Phase == battle.Movement && len(s.psykers(s.Active)) == 0:
		return battle.Shooting, true
	}
	return phases[slices.Index(phases, s.Phase)+1], true
}

// TurnChanged implements battle.Keeper. Game turns that are skipped keep the weather, unless a code decides it.
func (s *State) TurnChanged(t table.Table, from battle.Turn) {
	s.Lapse(t, powerEffects, from)
	if from.First = s.First; s.Turn != from && s.Phase != battle.Psychic {
		for _, own := range s.Players() {
			own.Pool = 0
		}
	}
	if s.Elapsed() != from.Elapsed() {
		for _, u := range s.Units {
			u.refresh()
		}
	}
	if s.Round == 0 {
		s.Active = s.First
	}
	for turn := len(s.Weather) + 1; turn <= s.Round; turn++ {
		skipped := s.weatherIn(turn - 1).ID
		if s.Code != "" {
			skipped = idOf(s.sharedWeather(turn))
		}
		s.Weather = append(s.Weather, skipped)
	}
	s.Weather = s.Weather[:s.Round]
}

// refresh readies a unit for a new player turn.
func (u *Unit) refresh() {
	u.Fired, u.Shot = nil, 0
	for _, m := range u.Models {
		m.Fired = 0
	}
}

func (s *State) headline() string {
	if s.Round == 0 {
		return "Before the battle"
	}
	return fmt.Sprintf("Turn %d, %s: %s phase", s.Round, s.NameOf(s.Active), s.Phase.Title())
}

func endTurn(p *play) error {
	s, next := p.State, p.State.Next(battle.Movement)
	if next.Round > s.Round {
		s.Weather = append(s.Weather, idOf(rollWeather(p, next.Round)))
		battle.PassTo(p.Table, s, next)
		tellWeather(p)
		s.lash(p.Table)
		return nil
	}
	before, _ := s.boost(next.Active)
	battle.PassTo(p.Table, s, next)
	p.Title = s.headline()
	if after, _ := s.boost(s.Active); before.Acts() && !after.Acts() && s.hasDaemons(s.Active) {
		p.TellRuling(warpBoost, boostLasts.Name, "Last turn's change to the Daemon save ends for %s.",
			s.NameOf(s.Active))
	}
	return nil
}

func rollWeather(p *play, turn int) []weather.Weather {
	s := p.State
	p.Title = fmt.Sprintf("Game turn %d", turn)
	return s.Table.Pick(func(roll int) int {
		if s.Code == "" {
			return s.Table.Dice.Throw(p.Table, table.Roll{Key: "weather", Label: "Warp weather", Clause: warpWeather},
				turn)
		}
		result := s.Table.Shared(s.Code, turn, roll)
		p.Tell(warpWeather, "The shared code %q gives a %d for this turn.", s.Code, result)
		return result
	})
}

func tellWeather(p *play) {
	s, sky := p.State, p.State.sky()
	p.Title += ": " + sky.Name
	p.Tell(warpWeather, "%s", strings.TrimSpace(sky.Name+". "+sky.Text))
	for _, effect := range sky.Parts() {
		p.Tell("warp-"+effect.Kind, "%s", effect.Text)
	}
	for _, side := range s.Sides() {
		if boost, since := s.boost(side); boost.Acts() && s.hasDaemons(side) {
			p.TellRuling(warpBoost, boostLasts.Name, "%s", s.boostNews(side, since))
		}
		var names []string
		for _, u := range s.fielded(side) {
			if now := s.standing(u); now.effects() != nil {
				names = append(names, u.Name)
			}
		}
		if len(names) == len(s.fielded(side)) && len(names) > 2 {
			names = []string{"every unit"}
		}
		if names != nil {
			p.Tell(warpWeather, "Affected, of %s: %s.", s.NameOf(side), words.And(names))
		}
	}
}

func (s *State) hasDaemons(side table.Side) bool {
	return slices.ContainsFunc(s.fielded(side), func(u *Unit) bool { return s.standing(u).has(army.Daemon) })
}

func (s *State) boostNews(side table.Side, since int) string {
	save := "no"
	if need := s.weatherIn(since).Boost.Save(); need > 0 {
		save = "a " + battle.OrMore(need)
	}
	return fmt.Sprintf("The Daemons of %s have %s Daemon save %s.", s.NameOf(side), save, s.boostEnds(side, since))
}
