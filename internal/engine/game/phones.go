package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
)

// This file is how two phones differ from one that is passed across the table.

// seated is the seat that a device plays from. A host who has given a side away plays only the other.
func (g *Game) seated(seat Seat) Seat {
	if seat == Host {
		return cmp.Or(g.HostPlays, Host)
	}
	return seat
}

// GiveAway leaves the host the players whose seats have not gone to other phones. If those are on both sides, it
// still plays for all.
func (g *Game) GiveAway(given []Seat) error {
	left := []Seat{SeatA, SeatB}
	if slices.ContainsFunc(given, func(seat Seat) bool { return seat.Player() > 0 }) {
		drawn, _, err := g.referee.board(g.stateOf(g.Snapshot))
		if err != nil {
			return err
		}
		left = nil
		for _, player := range drawn.Players {
			left = append(left, SeatOf(player.Side, player.Number))
		}
	}
	left = slices.DeleteFunc(left, func(seat Seat) bool {
		return slices.Contains(given, seat) || slices.Contains(given, SeatOf(seat.Side(), 0))
	})
	switch {
	case len(left) == 0:
		g.HostPlays = Watcher
	case len(left) == 1:
		g.HostPlays = left[0]
	case left[0].Side() == left[len(left)-1].Side():
		g.HostPlays = SeatOf(left[0].Side(), 0)
	}
	return nil
}

// made reports whether a move from one seat counts as another's, as the host's from before it gave a side away do.
func (g *Game) made(seat, from Seat) bool {
	return seat == Host || seat == from || from == Host && seat == g.HostPlays && seat.Side() != table.Anyone
}

// changed lists the fields that a form has set to something other than they opened with.
func changed(f *form.Form) (fields []form.Field) {
	for _, field := range f.Fields {
		if value, given := f.Checked.Values[field.Name]; given && value != field.Default {
			fields = append(fields, field)
		}
	}
	return fields
}

// needsConsent reports whether a correction touches the other side. One that has no owner does, but for the fields
// that are the seat's own.
func needsConsent(f *form.Form, seat Seat, owner table.Side) bool {
	if owner != table.Anyone || seat == Host {
		return !seat.Holds(owner)
	}
	return slices.ContainsFunc(changed(f), func(field form.Field) bool { return field.Whose != seat.Side() })
}

func consents(t table.Table, f *form.Form, seat Seat, title string) bool {
	var wishes []string
	for _, field := range changed(f) {
		wishes = append(wishes, field.Label+": "+field.Spoken(f.Checked.Values[field.Name]))
	}
	t.Tell("", "%s. %s.", title, strings.Join(wishes, "; "))
	agreed := t.Choose(table.Choice{
		Key: "consent", Side: seat.Side().Other(), Label: "The other player asks for this correction. Do you agree?",
		Options: []table.Option{{ID: "yes", Label: "Agree"}, {ID: "no", Label: "Refuse"}}, Fact: true,
	}) == 0
	if agreed {
		t.Tell("", "Both players agree.")
	}
	return agreed
}

func (r *Rules[S]) corrections() (names []string) {
	for _, action := range r.Actions {
		if action.By.corrects {
			names = append(names, action.Name)
		}
	}
	return names
}

// awaited is the other side's offer that a seat would wipe out by answering a key, or by going on in any other way.
func awaited(seat Seat, offers []table.Prompt, key string) *table.Prompt {
	for _, offer := range offers {
		if offer.Key == key {
			break
		}
		if !seat.Holds(offer.Side) && !offer.Idle && seat.Side() != table.Anyone {
			return &offer
		}
	}
	return nil
}

func waitFor(offer *table.Prompt) *fault.Error {
	return fault.Conflict.New("The other player is deciding on this: %s", strings.TrimRight(offer.Label, "?")).
		Fix("Wait for their answer")
}

// checkAwaited refuses a move that would take an offer away from the other phone.
func (g *Game) checkAwaited(seat Seat, move Move) error {
	if seat == Host || move.Kind == Undo || move.Kind == Back {
		return nil
	}
	offers := g.Snapshot.Offers
	if g.Snapshot.Open != nil {
		_, result, _ := g.waiting() // The move itself reports a failure.
		offers = result.Offers
	}
	if offer := awaited(seat, offers, cmp.Or(move.Answer, &table.Answer{}).Key); offer != nil {
		return waitFor(offer)
	}
	return nil
}

// show gives a seat the offers that are next in line, and says who waits for whom.
func (v *View) show(seat Seat, offers []table.Prompt) {
	for _, offer := range offers {
		if seat.Holds(offer.Side) && awaited(seat, offers, offer.Key) == nil {
			v.Offers = append(v.Offers, offer)
			v.Holding = v.Holding || v.Side != table.Anyone && !offer.Idle
		}
	}
	theirs := awaited(seat, offers, "")
	if v.Waiting != nil {
		// While the next answer is its own, it holds nobody up.
		v.Waiting.Yours = v.Waiting.Yours && theirs == nil
		v.Holding = v.Holding && !v.Waiting.Yours
	} else if status := v.Board.Status; status != nil && status.Active != v.Side {
		// Between actions, a player whose turn it is not has nothing to wait for.
		return
	}
	if theirs != nil {
		v.Held = waitFor(theirs).Message + "."
	}
}

// Takeable lists the answers to an offer. The first turns it down, which needs saying only if the other phone waits.
func (v View) Takeable(offer table.Prompt) []table.Option {
	if v.Holding {
		return offer.Options
	}
	return offer.Options[min(1, len(offer.Options)):]
}
