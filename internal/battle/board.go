package battle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

// This file draws what every wargame's board has: its status line, its units' rows and its reminders.

// Status is the line for a turn of some phases. A phase can be tapped if the wargame gives a button for it.
func (s *State[A, U]) Status(round string, phases []Phase, button func(Phase) *board.Button) *board.Status {
	status := &board.Status{Round: round, Active: s.InPlay()}
	for _, phase := range phases {
		step := board.Step{Title: phase.short(), Now: phase == s.Phase && s.Round > 0}
		if !step.Now && button != nil {
			step.Button = button(phase)
		}
		status.Track = append(status.Track, step)
	}
	return status
}

func (p Phase) short() string {
	return cmp.Or(map[Phase]string{Movement: "Move", Shooting: "Shoot"}[p], p.Title())
}

// NextStep is the button that moves play on. It is the brightest only once nothing is left to do.
func (t Turn) NextStep(button board.Button, anyLeft bool) board.Button {
	if button = button.For(t.InPlay()); anyLeft {
		return button
	}
	return button.In(board.Primary)
}

// AsRow makes a unit's card one line, with its wounds and a button that takes one.
func AsRow[U Member](card board.Card, u U, life string, lose board.Button) board.Card {
	if card.Row = true; u.FullWounds() > 0 {
		card.Meter = &board.Meter{Label: life, Left: u.WoundsLeft(), Full: u.FullWounds()}
	}
	if card.Meter != nil && u.Alive() && lose.Action != "" {
		card.Meter.Button = &lose
	}
	return card
}

// Reminder is a rule of one unit's that is left to the players.
type Reminder struct {
	*Identity
	Rule, Text string
}

// phaseWords are how a rule speaks of each phase. The Assault phase takes in those of the three that replaced it.
var phaseWords = map[Phase]words.Regexp{
	Movement: words.Pattern(`movement phase|` +
		`start of (?:your|each|its|the) (?:\w+ )?turn|advanc|fall(?:s|ing)? back|` +
		`reserve|deep strik|disembark|\bmov(?:es?|ing)\b`),
	Psychic:  words.Pattern(`psychic|perils|smite|manifest|warp charge|\bspell`),
	Shooting: words.Pattern(`shoot|ranged|\bfir(?:es?|ing)\b|\bruns?\b|\bcover\b`),
	Charge:   words.Pattern(`(?:^|[^p] )charg|overwatch|heroic intervention`),
	Fight:    words.Pattern(`fight|melee|close combat|assault phase|pile in|consolidat|challenge`),
	Morale:   words.Pattern(`morale|regroup|pinning`),
}

func (p Phase) isSpokenOf(text string) bool {
	if p == Assault {
		return Charge.isSpokenOf(text) || Fight.isSpokenOf(text) || Morale.isSpokenOf(text)
	}
	return phaseWords[p].MatchString(text)
}

// RemindersTab groups reminders by the phases that they speak of, with this phase's first and open.
func (s *State[A, U]) RemindersTab(phases []Phase, all []Reminder) board.Tab {
	tab, byPhase := board.Tab{ID: "reminders", Title: "Reminders", Aside: all == nil}, map[Phase][]board.Card{}
	for _, like := range Alike(all, func(r Reminder) [3]string { return [3]string{r.Side.ID(), r.Rule, r.Text} }) {
		r, names := like[0], []string(nil)
		for _, other := range like {
			names = append(names, other.Name)
		}
		card := board.Card{
			ID: words.Slug(r.Rule), Title: r.Rule, Subtitle: words.And(names), Text: []string{r.Text}, Row: true,
			Hideable: true, Side: r.Side,
		}
		text := strings.ToLower(r.Text)
		spoken := Where(phases, func(p Phase) bool { return p.isSpokenOf(text) })
		if spoken == nil {
			spoken = []Phase{""}
		}
		for _, phase := range spoken {
			byPhase[phase] = append(byPhase[phase], card)
		}
	}
	now := max(0, slices.Index(phases, s.Phase))
	for _, phase := range slices.Concat(phases[now:], phases[:now], []Phase{""}) {
		group := board.Group{Title: phase.Title() + " phase", Cards: byPhase[phase], Folded: phase != s.Phase}
		if phase == "" {
			group.Title = "At other times"
		}
		if group.Cards != nil {
			tab.Groups = append(tab.Groups, group)
		}
	}
	return tab
}
