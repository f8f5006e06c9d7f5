package app

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/fault"
)

// This file says who may do what on a shared server.
//
// A device makes up a secret key. Opening a link gives that key the link's seat in one game, and revoking the link
// takes the seat from every device that used it.

// Grant gives the holder of a key a seat in a game.
type Grant struct {
	ID string `json:"id"`
	// Hash is of a device's key, or of a link's token.
	Hash string `json:"-"`
	// Game is "" for the server's owner, who is the host of every game.
	Game string    `json:"game"`
	Seat game.Seat `json:"seat"`
	// Through is the grant that this one came from, and goes with.
	Through string    `json:"-"`
	IsLink  bool      `json:"-"`
	Created time.Time `json:"created"`
}

// Keyring keeps a server's grants.
type Keyring interface {
	GrantsHeld(ctx context.Context, hash string) ([]Grant, error)
	GrantsIn(ctx context.Context, game string) ([]Grant, error)
	AddGrant(ctx context.Context, grant Grant) error
	// Revoke removes a grant, and all that came from it.
	Revoke(ctx context.Context, id string) error
}

// guest is a caller who is not the owner. With no key, the hash is "".
type guest struct {
	hash   string
	grants []Grant
}

// usesLink is true if the caller's key is a link's token, which others hold too.
func (g *guest) usesLink() bool {
	return slices.ContainsFunc(g.grants, func(grant Grant) bool { return grant.IsLink })
}

// minKeyLength is 128 bits in base 32, as short as a key can be and still be unguessable.
const minKeyLength = 26

// Hash is what is stored of a key or token. They are random, so they need no salt.
func Hash(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// For gives a Service that acts for the holder of a key, which may be "".
func (s *Service) For(ctx context.Context, key string) (*Service, error) {
	limited := *s
	limited.guest = &guest{}
	if key == "" {
		return &limited, nil
	}
	if len(key) < minKeyLength {
		return nil, fault.Forbidden.New("The key is too short to be safe").Fix("Use at least %d random characters", minKeyLength)
	}
	grants, err := s.Keyring.GrantsHeld(ctx, Hash(key))
	limited.guest = &guest{Hash(key), grants}
	if slices.ContainsFunc(grants, func(g Grant) bool { return g.Game == "" }) {
		limited.guest = nil
	}
	return &limited, err
}

// grantIn is the caller's own grant in a game: the latest, unless it has one as host.
func (g *guest) grantIn(id string) (best Grant, found bool) {
	for _, grant := range g.grants {
		if grant.Game == id && best.Seat != game.Host {
			best, found = grant, true
		}
	}
	return best, found
}

func (s *Service) isSeated(id string) bool {
	return s.guest == nil || slices.ContainsFunc(s.guest.grants, func(grant Grant) bool { return grant.Game == id })
}

// seatIn is where the caller sits in a game. To anyone with no seat, the game does not exist.
func (s *Service) seatIn(ctx context.Context, id string) (game.Seat, error) {
	if s.guest == nil {
		return game.Host, nil
	}
	if grant, found := s.guest.grantIn(id); found {
		return grant.Seat, nil
	}
	notes, err := s.gameNotes(ctx, id)
	if grant, _ := s.guest.grantIn(notes.Event); err == nil && grant.Seat == game.Host {
		return game.Watcher, nil
	}
	return "", cmp.Or(err, NoSuchGame(id))
}

func (s *Service) needKey() error {
	if s.guest != nil && (s.guest.hash == "" || s.guest.usesLink()) {
		return fault.Forbidden.New("This server is shared, so keeping anything on it needs a key of your own").
			Fix("Send a random one, as Authorization: Bearer KEY")
	}
	return nil
}

// grant seats the calling device. The owner needs no grant.
func (s *Service) grant(ctx context.Context, id string, seat game.Seat, through string) error {
	if s.guest == nil {
		return nil
	}
	grant := Grant{ID: s.World.NewID(), Hash: s.guest.hash, Game: id, Seat: seat, Through: through, Created: s.World.Now()}
	s.guest.grants = append(s.guest.grants, grant)
	return s.Keyring.AddGrant(ctx, grant)
}

// Hosting is how the server is reached.
type Hosting struct {
	Shared bool `json:"shared"`
	// URL is the address that other devices use, and OfflineURL that of the offline app which syncs with it, if any.
	URL        string `json:"url,omitempty"`
	OfflineURL string `json:"offline_url,omitempty"`
}

// Server says whether games can be shared from here.
func (s *Service) Server(context.Context, None) (Hosting, error) { return s.Hosting, nil }

// Inviting asks for a link to a seat.
type Inviting struct {
	GameID
	Seat game.Seat `json:"seat" enum:"host,a,b,watcher,player"`
}

// Token is a link's secret. It is shown once, and only its hash is kept.
type Token struct {
	Token string `json:"token"`
}

func (s *Service) hostShared(ctx context.Context, id string) (sitting, error) {
	if !s.Hosting.Shared {
		return sitting{}, fault.New("Games are shared through a server").Fix("Start one with perils serve --share")
	}
	return s.host(ctx, id)
}

// Invite makes a link.
func (s *Service) Invite(ctx context.Context, in Inviting) (Token, error) {
	at, err := s.hostShared(ctx, in.Game)
	if err != nil {
		return Token{}, err
	}
	seats := []game.Seat{game.Host, game.SeatA, game.SeatB, game.Watcher}
	if at.Setup.Event {
		seats = []game.Seat{game.Host, game.Player}
	}
	if !slices.Contains(seats, in.Seat) {
		return Token{}, fault.New("This game has no such seat").Fix("Use one of %v", seats)
	}
	link := Grant{Game: in.Game, Seat: in.Seat}
	if s.guest != nil {
		own, _ := s.guest.grantIn(in.Game)
		link.Through = own.ID
	}
	return s.newLink(ctx, link)
}

func (s *Service) newLink(ctx context.Context, link Grant) (Token, error) {
	token := rand.Text()
	link.ID, link.Hash, link.IsLink, link.Created = s.World.NewID(), Hash(token), true, s.World.Now()
	return Token{token}, s.Keyring.AddGrant(ctx, link)
}

// OwnerLink replaces the link that makes a device the server's owner. With signOut, devices that used one before lose that.
func (s *Service) OwnerLink(ctx context.Context, signOut bool) (Token, error) {
	grants, err := s.Keyring.GrantsIn(ctx, "")
	for _, grant := range grants {
		if err == nil && (grant.IsLink || signOut) {
			err = s.Keyring.Revoke(ctx, grant.ID)
		}
	}
	if err != nil {
		return Token{}, err
	}
	return s.newLink(ctx, Grant{Seat: game.Host})
}

// Links lists a game's links.
type Links struct {
	Links []Link `json:"links"`
}

// Link is one link, and how many devices have used it.
type Link struct {
	Grant
	Devices int `json:"devices"`
}

// Invites lists the links that have been made for a game.
func (s *Service) Invites(ctx context.Context, in GameID) (Links, error) {
	if _, err := s.hostShared(ctx, in.Game); err != nil {
		return Links{}, err
	}
	grants, err := s.Keyring.GrantsIn(ctx, in.Game)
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

// Revoking names one of a game's links.
type Revoking struct {
	GameID
	Link string `json:"link"`
}

// Revoke ends a link, and unseats every device that used it.
func (s *Service) Revoke(ctx context.Context, in Revoking) (None, error) {
	list, err := s.Invites(ctx, in.GameID)
	if err == nil && !slices.ContainsFunc(list.Links, func(link Link) bool { return link.ID == in.Link }) {
		err = fault.NotFound.New("This game has no such link")
	}
	if err != nil {
		return None{}, err
	}
	defer s.changed(in.Game)
	return None{}, s.Keyring.Revoke(ctx, in.Link)
}

// Join gives the calling device the seat of a link.
func (s *Service) Join(ctx context.Context, in Token) (Grant, error) {
	var links []Grant
	err := s.needKey()
	if err == nil && s.Keyring != nil {
		links, err = s.Keyring.GrantsHeld(ctx, Hash(in.Token))
	}
	i := slices.IndexFunc(links, func(g Grant) bool { return g.IsLink })
	if err != nil || i < 0 {
		return Grant{}, cmp.Or(err, error(fault.NotFound.New("This link has been revoked, or was not copied whole").Fix("Ask for a new one")))
	}
	return links[i], s.takeSeat(ctx, links[i])
}

func (s *Service) takeSeat(ctx context.Context, link Grant) error {
	switch {
	case s.guest == nil:
		return nil
	case link.Game == "":
		// The owner's link changes at every start, and their devices outlast it.
		return s.grant(ctx, "", link.Seat, "")
	}
	i := slices.IndexFunc(s.guest.grants, func(g Grant) bool { return g.Through == link.ID })
	if now, _ := s.guest.grantIn(link.Game); i >= 0 && (now.Seat == link.Seat || now.Seat == game.Host) {
		return nil
	}
	return s.together(ctx, func(s *Service) error {
		// The device is going back to a seat that it had, so that grant must become its latest.
		if i >= 0 {
			if err := s.Keyring.Revoke(ctx, s.guest.grants[i].ID); err != nil {
				return err
			}
		}
		return s.grant(ctx, link.Game, link.Seat, link.ID)
	})
}
