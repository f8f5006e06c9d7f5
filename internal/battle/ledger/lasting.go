package ledger

import (
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Lasting is a power or a Stratagem that is in force on a unit.
type Lasting struct {
	Name    string          `json:"name"`
	Effects []effect.Effect `json:"effects"`
	// It lasts Until the end of some period, From the turn in which it began.
	Until effect.Period `json:"until"`
	From  battle.Turn   `json:"from"`
}

func (l Lasting) isOver(now battle.Turn) bool {
	switch since := now.Elapsed() - l.From.Elapsed(); l.Until {
	case effect.Phase:
		return since > 0 || now.Phase != l.From.Phase
	case effect.Turn:
		return since > 0
	case effect.NextPsychic:
		return since > 2 || since == 2 && now.Phase != battle.Movement
	}
	return false
}

// IsUnder reports whether a power or a Stratagem lasts on the unit.
func (h *Holder) IsUnder(name string) bool {
	return slices.ContainsFunc(h.Lasting, func(l Lasting) bool { return l.Name == name })
}

// Linger leaves a rule's effects on a unit, in place of any from the same rule.
func (s *State[A, U]) Linger(t table.Table, clause string, u U, r effect.Rule, effects []effect.Effect) {
	if effects == nil || !u.Alive() {
		return
	}
	held, lasting := u.Held(), Lasting{Name: r.Name, Effects: effects, Until: r.Until, From: s.Turn}
	held.Lasting = append(battle.Where(held.Lasting, func(old Lasting) bool { return old.Name != r.Name }), lasting)
	t.Tell(clause, "%s has %s", u.Self().Name, s.describe(lasting))
}

// describe words something that lasts, with its end.
func (s *State[A, U]) describe(l Lasting) string {
	end := fmt.Sprintf("until this %s ends", l.Until)
	switch l.Until {
	case effect.Battle:
		end = "for the rest of the battle"
	case effect.NextPsychic:
		end = fmt.Sprintf("until the Psychic phase of %s in round %d", s.NameOf(l.From.Active), l.From.Round+1)
	}
	return fmt.Sprintf("%s, %s. %s", l.Name, end, effect.Summary(l.Effects))
}

func (s *State[A, U]) expire(t table.Table, clause string) {
	for _, u := range s.Units {
		u.Held().Lasting = slices.DeleteFunc(u.Held().Lasting, func(l Lasting) bool {
			over := l.isOver(s.Turn)
			if over && u.Alive() {
				t.Tell(clause, "%s ends on %s.", l.Name, u.Self().Name)
			}
			return over
		})
	}
}

// ShowLasting puts what lasts on a unit on its card.
func (s *State[A, U]) ShowLasting(card *board.Card, u U) {
	for _, lasting := range u.Held().Lasting {
		card.Tags.If(true, board.Warp, lasting.Name)
		card.Text = append(card.Text, s.describe(lasting))
	}
}

// EditLasting lets a player end a power early.
func (h *Holder) EditLasting(f *form.Form) {
	if len(h.Lasting) == 0 {
		return
	}
	options := form.Options(h.Lasting, func(l Lasting) form.Option { return form.Labelled(words.Slug(l.Name), l.Name) })
	form.Choices("effects", "Powers that still last", options...).EditBy(f, form.IDs(options), func(ids []string) {
		h.Lasting = battle.Where(h.Lasting, func(l Lasting) bool { return slices.Contains(ids, words.Slug(l.Name)) })
	})
}
