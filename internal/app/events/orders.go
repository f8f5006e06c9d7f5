// Package events runs events. The organisers' orders are one game, and each player's is another that belongs to it.
package events

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
)

// New starts an event, which the caller organises.
func New(ctx context.Context, c *access.Caller, in play.Setup) (game.View, error) {
	book, err := shelf.Find(in.Rulebook)
	if err != nil {
		return game.View{}, err
	}
	g, err := book.NewEvent(in.Input, in.Rulings, c.World)
	if err != nil {
		return game.View{}, err
	}
	return play.Create(ctx, c, g, "")
}

// Orders are all that a player may know of an event.
//
// Add no key here, except within State: the first release of the offline app refuses orders with one that it does not
// know, and then hands nothing in.
type Orders struct {
	Event    string       `json:"event"`
	Head     string       `json:"head"`
	Rulebook string       `json:"rulebook"`
	Title    string       `json:"title"`
	Rulings  game.Rulings `json:"rulings"`
	// Welcome fills in part of a new player's set-up.
	Welcome form.Input      `json:"welcome"`
	State   json.RawMessage `json:"state"`
}

func ReadOrders(ctx context.Context, c *access.Caller, in access.GameID) (Orders, error) {
	g, err := play.LoadEvent(ctx, c, in.Game)
	if err != nil {
		return Orders{}, err
	}
	welcome, err := g.Book.Event.Welcome(g.Snapshot.State)
	return Orders{in.Game, g.Snapshot.Head, g.Book.ID, g.Setup.Title, g.Setup.Rulings, welcome, g.Snapshot.State}, err
}

type FollowRequest struct {
	access.GameID
	// Orders are needed only if the event is on another host.
	Orders *Orders `json:"orders,omitempty"`
}

// Follow carries out any orders that a game has not had. One that the rules refuse for now is tried again next time.
func Follow(ctx context.Context, c *access.Caller, in FollowRequest) (game.View, error) {
	g, err := play.LoadAsHost(ctx, c, in.Game)
	if err != nil {
		return game.View{}, err
	}
	membership, err := c.Store.Membership(ctx, in.Game)
	orders := in.Orders
	if orders == nil && play.Follows(c, membership) {
		orders = new(Orders)
		*orders, err = ReadOrders(ctx, c, access.GameID{Game: membership.Event})
		if fault.KindOf(err) == fault.NotFound {
			// The caller has no part in the event any more, so the game is the player's own again.
			orders, err = nil, nil
		}
	}
	var lacks []string
	if err == nil && orders != nil && orders.Rulebook == g.Book.ID && g.Book.Event != nil {
		lacks, err = carryOut(ctx, c, g, *orders, orders.Head != membership.Followed)
	}
	if err != nil {
		return game.View{}, err
	}
	view, err := g.Show(ctx, c)
	view.Lacks = lacks
	return view, err
}

// carryOut names the orders that the game still lacks. Those that are not new it has had, and its player has set aside.
func carryOut(
	ctx context.Context, c *access.Caller, g play.Game, orders Orders, isNew bool,
) (lacks []string, err error) {
	lacking, err := g.Book.Event.Lacks(game.Stored{State: orders.State, Rulings: orders.Rulings})
	if err != nil {
		return nil, err
	}
	missing, err := lacking(g.Snapshot.State)
	if err != nil || !isNew {
		return names(missing), err
	}
	if err := operation.NeedsFor(ctx, missing); err != nil {
		return nil, err
	}
	missing = slices.DeleteFunc(missing, func(order rulebook.Order) bool { return g.Obey(order.Move) == nil })
	if len(g.Added) > 0 {
		err = g.Save(ctx, c)
	}
	if err != nil || len(missing) > 0 {
		return names(missing), err
	}
	return nil, play.ChangeMembership(ctx, c, g.Setup.ID, func(m *store.Membership) { m.Followed = orders.Head })
}

func names(orders []rulebook.Order) (names []string) {
	for _, order := range orders {
		names = append(names, order.Name)
	}
	return names
}
