package access

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"

	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
)

type InviteRequest struct {
	GameID
	Seat game.Seat `json:"seat" enum:"host,a,b,a1,a2,a3,b1,b2,b3,watcher,player"`
}

// Token is a link's secret. It is shown once, and only its hash is kept.
type Token struct {
	Token string `json:"token"`
}

// shareable loads a game whose links the caller may manage.
func (c *Caller) shareable(ctx context.Context, id string) (game.Record, error) {
	if !c.Hosting.Shared {
		return game.Record{}, fault.New("Games are shared through a server").Fix("Start one with perils serve --share")
	}
	if err := c.RequireHost(ctx, id); err != nil {
		return game.Record{}, err
	}
	return c.Store.Load(ctx, id)
}

func Invite(ctx context.Context, c *Caller, in InviteRequest) (Token, error) {
	record, err := c.shareable(ctx, in.Game)
	if err != nil {
		return Token{}, err
	}
	seats := []game.Seat{game.Host, game.SeatA, game.SeatB, game.Watcher}
	if record.Setup.Event {
		seats = []game.Seat{game.Host, game.Player}
	}
	if !slices.Contains(seats, in.Seat) && (in.Seat.Player() == 0 || record.Setup.Event) {
		return Token{}, fault.New("This game has no such seat").Fix("Use one of %v", seats)
	}
	defer c.Notify(in.Game)
	return c.newLink(ctx, store.Grant{Game: in.Game, Seat: in.Seat, Through: c.GrantIn(in.Game).ID})
}

func (c *Caller) newLink(ctx context.Context, link store.Grant) (Token, error) {
	token := rand.Text()
	link.ID, link.Hash, link.IsLink, link.Created = c.World.NewID(), Hash(token), true, c.World.Now()
	return Token{token}, c.shared().AddGrant(ctx, link)
}

// OwnerLink replaces the link that makes a device the server's owner. signOut also unseats those that used one before.
func (c *Caller) OwnerLink(ctx context.Context, signOut bool) (Token, error) {
	grants, err := c.shared().GrantsIn(ctx, "")
	for _, grant := range grants {
		if err == nil && (grant.IsLink || signOut) {
			err = c.shared().Revoke(ctx, grant.ID)
		}
	}
	if err != nil {
		return Token{}, err
	}
	return c.newLink(ctx, store.Grant{Seat: game.Host})
}

type Links struct {
	Links []Link `json:"links"`
}

type Link struct {
	store.Grant
	Devices int `json:"devices"`
}

func Invites(ctx context.Context, c *Caller, in GameID) (Links, error) {
	if _, err := c.shareable(ctx, in.Game); err != nil {
		return Links{}, err
	}
	grants, err := c.shared().GrantsIn(ctx, in.Game)
	devices := map[string]int{}
	for _, grant := range grants {
		if !grant.IsLink {
			devices[grant.Through]++
		}
	}
	list := Links{[]Link{}}
	for _, grant := range grants {
		if grant.IsLink {
			list.Links = append(list.Links, Link{grant, devices[grant.ID]})
		}
	}
	return list, err
}

type RevokeRequest struct {
	GameID
	Link string `json:"link"`
}

// Revoke ends a link, and unseats every device that used it.
func Revoke(ctx context.Context, c *Caller, in RevokeRequest) (none operation.None, err error) {
	list, err := Invites(ctx, c, in.GameID)
	if err != nil {
		return none, err
	}
	if !slices.ContainsFunc(list.Links, func(link Link) bool { return link.ID == in.Link }) {
		return none, fault.NotFound.New("This game has no such link")
	}
	defer c.Notify(in.Game)
	return none, c.shared().Revoke(ctx, in.Link)
}

// Join gives the calling device the seat of a link.
func Join(ctx context.Context, c *Caller, in Token) (store.Grant, error) {
	var held []store.Grant
	err := c.RequireKey()
	if shared, ok := c.Store.(store.Shared); ok && err == nil {
		held, err = shared.GrantsHeld(ctx, Hash(in.Token))
	}
	if i := slices.IndexFunc(held, func(g store.Grant) bool { return g.IsLink }); i >= 0 && err == nil {
		return held[i], c.useLink(ctx, held[i])
	}
	unknown := fault.NotFound.New("This link has been revoked, or was not copied whole").Fix("Ask for a new one")
	return store.Grant{}, cmp.Or[error](err, unknown)
}

func (c *Caller) useLink(ctx context.Context, link store.Grant) error {
	if link.Game == "" {
		// The owner's link changes at every start, so their devices' grants do not depend on it.
		return c.TakeSeat(ctx, "", link.Seat, "")
	}
	earlier := slices.IndexFunc(c.grants, func(g store.Grant) bool { return g.Through == link.ID })
	if seat := c.OwnSeat(link.Game); earlier >= 0 && (seat == link.Seat || seat == game.Host) {
		return nil
	}
	return c.Together(ctx, func(c *Caller) error {
		// A device that goes back to a seat is granted it afresh, as its latest grant is the one that counts.
		if earlier >= 0 {
			if err := c.shared().Revoke(ctx, c.grants[earlier].ID); err != nil {
				return err
			}
		}
		if err := c.TakeSeat(ctx, link.Game, link.Seat, link.ID); err != nil {
			return err
		}
		return c.reclaim(ctx, link.Game)
	})
}

// reclaim gives a device that joins an event the games that it lost there with an earlier link.
func (c *Caller) reclaim(ctx context.Context, event string) error {
	members, err := c.Store.Members(ctx, event)
	if err = cmp.Or(err, c.LoadGrants(ctx)); err != nil || c.IsOwner() {
		return err
	}
	for _, member := range members {
		if err == nil && member.Player == c.hash && c.OwnSeat(member.ID) != game.Host {
			err = c.TakeSeat(ctx, member.ID, game.Host, c.GrantIn(event).ID)
		}
	}
	return err
}

// Given lists the seats that a game's links have given away.
func (c *Caller) Given(ctx context.Context, id string) (seats []game.Seat, err error) {
	if !c.Hosting.Shared {
		return nil, nil
	}
	grants, err := c.shared().GrantsIn(ctx, id)
	for _, grant := range grants {
		if grant.IsLink {
			seats = append(seats, grant.Seat)
		}
	}
	return seats, err
}
