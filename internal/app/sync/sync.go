// Package sync takes in games from files and from other devices. Entries have ids, so doing it twice changes nothing.
package sync

import (
	"cmp"
	"context"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// ImportRequest is an exported game, and the event that it is handed in to, if any.
type ImportRequest struct {
	File  textfile.File `json:"file"`
	Event string        `json:"event,omitempty"`
}

// Import takes in a saved game, or whatever is new in it.
func Import(ctx context.Context, c *access.Caller, in ImportRequest) (game.View, error) {
	// The owner's own old games are not judged by today's rules.
	synced, err := merge(ctx, c, in, !c.IsOwner() || in.Event != "")
	if err != nil {
		return game.View{}, err
	}
	return play.View(ctx, c, synced.GameID)
}

// Synced says how a game stands here after a device has handed it in.
type Synced struct {
	access.GameID
	// Diverged means that both histories are kept until a person chooses.
	Diverged bool `json:"diverged,omitempty"`
	// Adopt is the game as it stands here, if the device should take that in place of its own.
	Adopt *textfile.File `json:"adopt,omitempty"`
}

// HandIn takes in a device's entries, each once. Any that the rules here would not have made is kept and flagged.
func HandIn(ctx context.Context, c *access.Caller, in ImportRequest) (Synced, error) {
	return merge(ctx, c, in, true)
}

func merge(ctx context.Context, c *access.Caller, in ImportRequest, judged bool) (Synced, error) {
	export, err := game.ParseExport(in.File)
	if err != nil {
		return Synced{}, err
	}
	admission, err := play.Admit(ctx, c, export.Setup, in.Event)
	if err != nil {
		return Synced{}, err
	}
	id := access.GameID{Game: export.Setup.ID}
	record, err := c.Store.Load(ctx, id.Game)
	if fault.KindOf(err) == fault.NotFound {
		g, err := extend(ctx, c, game.FromStart(export.Setup), nil, export.Entries, judged)
		if err != nil {
			return Synced{}, fault.Locate(err, in.File.Name, 0)
		}
		return Synced{GameID: id}, admission.Add(ctx, c, g.Game, false)
	}
	if err != nil {
		return Synced{}, err
	}
	moving, err := claim(ctx, c, record.Setup, export, admission)
	if err != nil {
		return Synced{}, err
	}
	synced, err := reconcile(ctx, c, record, export, judged)
	if err != nil || !moving {
		return synced, err
	}
	// It joins only now, as whatever it did before is the business of the event that it leaves.
	return synced, c.Together(ctx, func(c *access.Caller) error {
		record, err := c.Store.Load(ctx, id.Game)
		if err != nil {
			return err
		}
		return admission.Enrol(ctx, c, record, nil, true)
	})
}

// claim checks that the caller may add to a stored game: as its host, or by bringing a copy to the event that it is in.
// A copy holds the game's random id and exact set-up, which no other player is ever shown.
// It reports whether the game is being brought to an event that it is not in.
func claim(
	ctx context.Context, c *access.Caller, stored game.Setup, export game.Export, a play.Admission,
) (moving bool, err error) {
	membership, err := c.Store.Membership(ctx, stored.ID)
	// The grants are read again, as the same request may have been sent twice, and the other may have stored the game.
	if err := cmp.Or(err, c.LoadGrants(ctx)); err != nil {
		return false, err
	}
	seat, sameEvent := c.OwnSeat(stored.ID), a.Event != "" && a.Event == membership.Event
	allowed := seat == game.Host || seat == "" && sameEvent
	switch {
	case !allowed || !game.Same(stored, export.Setup):
		return false, errNotYours
	case seat == game.Host:
		return a.Event != "" && !sameEvent, nil
	}
	return false, c.Together(ctx, func(c *access.Caller) error { return a.Seat(ctx, c, stored.ID) })
}

var errNotYours = fault.Forbidden.New("A game with this id is already here, and is not yours to add to").
	Fix("Ask its host for a link")

// extend adds entries to a record whose log is given.
func extend(
	ctx context.Context, c *access.Caller, record game.Record, log, entries []game.Entry, judged bool,
) (play.Game, error) {
	g, err := play.Resume(c, record, game.InMemory(log))
	if err != nil {
		return g, err
	}
	return g, adopt(ctx, g, entries, judged)
}

// The most game.Work that counts as quick, and as loading: about a fiftieth of a second, and about a second.
const (
	quickWork   = 256 << 10
	loadingWork = 16 << 20
)

func adopt(ctx context.Context, g play.Game, entries []game.Entry, judged bool) error {
	weight := operation.Quick
	switch work := game.Work(g.Snapshot, entries); {
	case work > game.MaxWork: // It need not wait to be refused.
	case work > loadingWork:
		weight = operation.Slow
	case work > quickWork:
		weight = operation.Loading
	}
	if err := operation.Needs(ctx, weight); err != nil {
		return err
	}
	return g.Adopt(ctx, entries, judged)
}

// reconcile compares a copy with the stored game. The copy may be level, ahead, behind, or have gone another way.
func reconcile(
	ctx context.Context, c *access.Caller, record game.Record, export game.Export, judged bool,
) (synced Synced, err error) {
	synced.Game = record.Setup.ID
	ours, err := c.Store.Entries(ctx, synced.Game, game.Span{To: record.Snapshot.Length})
	if err == nil && len(ours) > 0 && ours[len(ours)-1].ID != record.Snapshot.Head {
		// Another history was chosen after the record was loaded.
		err = store.ErrHeadMoved
	}
	if err != nil {
		return synced, err
	}
	theirs, shared := export.Entries, game.Shared(ours, export.Entries)
	switch {
	case shared == len(ours) && shared == len(theirs):
		return synced, nil
	case shared == len(ours):
		g, err := extend(ctx, c, record, ours, theirs[shared:], judged)
		if err != nil {
			return synced, err
		}
		return synced, g.Save(ctx, c)
	case shared < len(theirs):
		if synced.Diverged, err = diverge(ctx, c, record, export, shared); err != nil || synced.Diverged {
			return synced, err
		}
	}
	file, err := play.Export(ctx, c, play.ExportRequest{GameID: synced.GameID})
	synced.Adopt = &file
	return synced, err
}

// AdoptRequest is a game as a server has it, and the head that this device had when it asked.
type AdoptRequest struct {
	File textfile.File `json:"file"`
	Head string        `json:"head"`
}

// Adopt is the device's half of a sync: it takes the server's history, unless it has played on meanwhile.
func Adopt(ctx context.Context, c *access.Caller, in AdoptRequest) (none operation.None, err error) {
	export, err := game.ParseExport(in.File)
	if err != nil {
		return none, err
	}
	g, err := play.LoadAsHost(ctx, c, export.Setup.ID)
	switch {
	case err != nil:
		return none, err
	case !game.Same(g.Setup, export.Setup):
		return none, errNotYours
	case g.Snapshot.Head != in.Head:
		return none, store.ErrHeadMoved
	}
	return none, replaceLog(ctx, c, g, export.Entries, !c.IsOwner())
}

// TailRequest names a game, and how many of its entries to leave out.
type TailRequest struct {
	access.GameID
	From int `json:"from"`
}

// Tail is the last entries of a game. Sending one is the usual sync, in which a device is simply ahead, and costs the
// same however long the game is. Where it is refused, the device hands in the whole game instead.
type Tail struct {
	access.GameID
	Entries []game.Entry `json:"entries"`
}

// ReadTail is the device's half: what it has beyond the server's length.
func ReadTail(ctx context.Context, c *access.Caller, in TailRequest) (Tail, error) {
	g, err := play.LoadAsHost(ctx, c, in.Game)
	if err != nil {
		return Tail{}, err
	}
	length := g.Snapshot.Length
	entries, err := play.ReadEntries(ctx, c, in.Game, game.Span{From: max(0, min(in.From, length)), To: length})
	return Tail{in.GameID, append([]game.Entry{}, entries...)}, err
}

// Append takes in entries that follow the game's head. Any that the rules here would not have made is kept and flagged.
func Append(ctx context.Context, c *access.Caller, in Tail) (none operation.None, err error) {
	g, err := play.LoadAsHost(ctx, c, in.Game)
	if err != nil {
		return none, err
	}
	if len(in.Entries) == 0 || in.Entries[0].Parent != g.Snapshot.Head {
		return none, store.ErrHeadMoved
	}
	if err := adopt(ctx, g, in.Entries, true); err != nil {
		return none, err
	}
	return none, g.Save(ctx, c)
}
