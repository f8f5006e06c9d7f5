// Package access says who is calling, and what they may do on a shared server.
//
// A device makes up a secret key. Opening a link gives that key the link's seat in one game, and revoking the link
// takes the seat from every device that used it.
package access

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
)

// Caller is someone who runs operations, with the store and the dice that they use. It is cheap to copy.
type Caller struct {
	// Store is a store.Shared if Hosting is shared.
	Store   store.Store
	World   game.World
	Hosting Hosting
	// Changed, if set, is told each topic that has news: a game's id, or a BoardTopic.
	Changed func(topic string)

	// guest is false for the owner, who may do anything. A guest's hash is of their key, or "" if they sent none.
	guest  bool
	hash   string
	grants []store.Grant
}

// Hosting is how the server is reached.
type Hosting struct {
	Shared bool `json:"shared"`
	// URL is the address that other devices use, and OfflineURL that of the offline app which syncs with it, if any.
	URL        string `json:"url,omitempty"`
	OfflineURL string `json:"offline_url,omitempty"`
}

func Server(_ context.Context, c *Caller, _ operation.None) (Hosting, error) { return c.Hosting, nil }

type GameID struct {
	Game string `json:"game"`
}

// minKeyLength is 128 bits in base 32, as short as a key can be and still be unguessable.
const minKeyLength = 26

// Hash is what is stored of a key or token. They are random, so they need no salt.
func Hash(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

func (c *Caller) shared() store.Shared { return c.Store.(store.Shared) }

// WithKey gives the holder of a key, which may be "", on the same server.
func (c Caller) WithKey(ctx context.Context, key string) (*Caller, error) {
	c.guest, c.hash, c.grants = true, "", nil
	if key == "" {
		return &c, nil
	}
	if len(key) < minKeyLength {
		return nil, fault.Forbidden.New("The key is too short to be safe").
			Fix("Use at least %d random characters", minKeyLength)
	}
	c.hash = Hash(key)
	err := c.LoadGrants(ctx)
	if slices.ContainsFunc(c.grants, func(g store.Grant) bool { return g.Game == "" }) {
		c.guest, c.grants = false, nil
	}
	return &c, err
}

// LoadGrants reads a guest's grants as they now stand.
func (c *Caller) LoadGrants(ctx context.Context) (err error) {
	if c.guest {
		c.grants, err = c.shared().GrantsHeld(ctx, c.hash)
	}
	return err
}

// IsOwner is true of the server's owner, and of the one user of a host that is not shared.
func (c *Caller) IsOwner() bool { return !c.guest }

// GrantIn is a guest's latest grant in a game, unless they have one as its host. With none, its Seat is "".
func (c *Caller) GrantIn(id string) (best store.Grant) {
	for _, grant := range c.grants {
		if grant.Game == id && best.Seat != game.Host {
			best = grant
		}
	}
	return best
}

// OwnSeat is the seat that the caller holds in a game, or "".
func (c *Caller) OwnSeat(id string) game.Seat {
	if c.IsOwner() {
		return game.Host
	}
	return c.GrantIn(id).Seat
}

// Seat is OwnSeat, but lets organisers watch their players. To anyone else with no seat, the game does not exist.
func (c *Caller) Seat(ctx context.Context, id string) (game.Seat, error) {
	if seat := c.OwnSeat(id); seat != "" {
		return seat, nil
	}
	membership, err := c.Store.Membership(ctx, id)
	if err == nil && c.OwnSeat(membership.Event) == game.Host {
		return game.Watcher, nil
	}
	if err == nil && c.hash != "" && membership.Player == c.hash {
		return "", fault.NotFound.New("Your link to the event has been revoked, and this game is safe").
			Fix("Ask the organisers for a new link, which gives it back")
	}
	return "", cmp.Or(err, store.NoSuchGame())
}

// KeyHash tells one guest from another. It is "" for the owner.
func (c *Caller) KeyHash() string {
	if c.IsOwner() {
		return ""
	}
	return c.hash
}

// RequireHost refuses anyone but a game's host.
func (c *Caller) RequireHost(ctx context.Context, id string) error {
	seat, err := c.Seat(ctx, id)
	if err == nil && seat != game.Host {
		return fault.Forbidden.New("Only the game's host can do that")
	}
	return err
}

// RequireKey refuses a guest who sent no key, or who sent a link's token, which others hold too.
func (c *Caller) RequireKey() error {
	if c.guest && (c.hash == "" || slices.ContainsFunc(c.grants, func(g store.Grant) bool { return g.IsLink })) {
		return fault.Forbidden.New("This server is shared, so keeping anything on it needs a key of your own").
			Fix("Send a random one, as Authorization: Bearer KEY")
	}
	return nil
}

// TakeSeat grants the calling device a seat, which lasts as long as the grant that it came through.
func (c *Caller) TakeSeat(ctx context.Context, id string, seat game.Seat, through string) error {
	if c.IsOwner() {
		return nil
	}
	grant := store.Grant{ID: c.World.NewID(), Hash: c.hash, Game: id, Seat: seat, Through: through}
	grant.Created = c.World.Now()
	c.grants = append(c.grants, grant)
	return c.shared().AddGrant(ctx, grant)
}

// Together makes several changes as one, if the store can, and only then tells whoever is watching.
// Other writers wait for it, so run the rules before it.
func (c *Caller) Together(ctx context.Context, change func(*Caller) error) error {
	shared, can := c.Store.(store.Shared)
	if !can {
		return change(c)
	}
	var topics []string
	within := *c
	within.Changed = func(topic string) { topics = append(topics, topic) }
	err := shared.Together(ctx, func(transaction store.Store) error {
		within.Store = transaction
		return change(&within)
	})
	if err != nil {
		return err
	}
	// The owner is never written to, as one Caller serves all of their requests at once.
	if c.guest {
		c.grants = within.grants
	}
	c.Notify(topics...)
	return nil
}

// Notify tells whoever is watching that some topics have news.
func (c *Caller) Notify(topics ...string) {
	for _, topic := range topics {
		if c.Changed != nil {
			c.Changed(topic)
		}
	}
}

// BoardTopic has news when an event's board may have changed.
func BoardTopic(event string) string { return "board/" + event }

// Topics lists what a caller who has a game on screen may hear about.
func (c *Caller) Topics(ctx context.Context, id string) ([]string, error) {
	seat, err := c.Seat(ctx, id)
	if err != nil {
		return nil, err
	}
	membership, err := c.Store.Membership(ctx, id)
	topics := []string{id}
	if seat == game.Host {
		topics = append(topics, BoardTopic(id))
	}
	if membership.Event != "" && c.OwnSeat(membership.Event) != "" {
		topics = append(topics, membership.Event)
	}
	return topics, err
}

const maxNotesSize = 1 << 20

// Notes reads what the caller has had remembered under a topic.
func (c *Caller) Notes(ctx context.Context, topic string) (store.Notes, error) {
	return c.Store.Notes(ctx, c.OwnTopic(topic))
}

// Remember keeps notes for the caller. A null forgets one.
func (c *Caller) Remember(ctx context.Context, topic string, notes store.Notes) error {
	if err := c.RequireKey(); err != nil {
		return err
	}
	size := len(topic)
	for key, note := range notes {
		size += len(key) + len(note)
	}
	if size > maxNotesSize {
		return fault.TooLarge.New("That is more than the limit of %d MB to remember at once", maxNotesSize>>20)
	}
	return c.Store.SetNotes(ctx, c.OwnTopic(topic), notes)
}

// OwnTopic is a topic as it is stored, which keeps each guest's notes apart from everyone else's.
func (c *Caller) OwnTopic(topic string) string {
	if c.guest {
		return "guest/" + c.hash + "/" + topic
	}
	return "own/" + topic
}
