package play

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

type GameList struct {
	Games []store.Summary `json:"games"`
}

func List(ctx context.Context, c *access.Caller, _ operation.None) (GameList, error) {
	games, err := c.Store.Games(ctx)
	return GameList{slices.DeleteFunc(append([]store.Summary{}, games...), func(g store.Summary) bool {
		seat := c.OwnSeat(g.ID)
		return seat == "" || seat == game.Player
	})}, err
}

// Setup is a rulebook's set-up, filled in.
type Setup struct {
	Rulebook string           `json:"rulebook"`
	Input    form.Input       `json:"input,omitzero" required:"false"`
	Rulings  rulebook.Rulings `json:"rulings,omitempty"`
}

// NewGame is a set-up, and the event that the game belongs to, if any.
type NewGame struct {
	Setup
	Event string `json:"event,omitempty"`
}

func New(ctx context.Context, c *access.Caller, in NewGame) (game.View, error) {
	book, err := shelf.Find(in.Rulebook)
	if err != nil {
		return game.View{}, err
	}
	notes, err := c.Notes(ctx, book.Topic())
	if err != nil {
		return game.View{}, err
	}
	g, err := book.NewGame(in.Input, in.Rulings, notes, c.World)
	if err != nil {
		return game.View{}, err
	}
	return Create(ctx, c, g, in.Event)
}

// Create stores a game that the caller has just set up, in an event unless that is "".
func Create(ctx context.Context, c *access.Caller, g *game.Game, event string) (game.View, error) {
	admission, err := Admit(ctx, c, g.Setup, event)
	if err != nil {
		return game.View{}, err
	}
	// An organiser who starts a game is its player.
	admission.Grant.Seat = game.Player
	if err := admission.Add(ctx, c, g, true); err != nil {
		return game.View{}, err
	}
	return g.View(game.Host)
}

func View(ctx context.Context, c *access.Caller, in access.GameID) (game.View, error) {
	g, err := Load(ctx, c, in.Game)
	if err != nil {
		return game.View{}, err
	}
	return g.Show(ctx, c)
}

// Show is the game as the caller sees it, with how it stands to an event.
func (g Game) Show(ctx context.Context, c *access.Caller) (game.View, error) {
	view, err := g.View(g.Seat)
	if err != nil || g.Book.Event == nil {
		return view, err
	}
	membership, err := c.Store.Membership(ctx, g.Setup.ID)
	if isPlayersCopy(c, membership) {
		view, err = g.View(game.Watcher)
		view.Seat = g.Seat
	}
	view.Follows = g.Seat == game.Host && Follows(c, membership)
	return view, err
}

// isPlayersCopy is true of the owner in a player's game. A move there would part it from the player's phone.
func isPlayersCopy(c *access.Caller, m store.Membership) bool { return m.Event != "" && !Follows(c, m) }

// FormRequest is an action with whatever has been filled in so far.
type FormRequest struct {
	access.GameID
	Action string     `json:"action"`
	Input  form.Input `json:"input,omitzero" required:"false"`
}

type Form struct {
	Fields []form.Field `json:"fields"`
}

// Fields lists an action's fields, which may depend on those already filled in.
func Fields(ctx context.Context, c *access.Caller, in FormRequest) (Form, error) {
	g, err := Load(ctx, c, in.Game)
	if err != nil {
		return Form{}, err
	}
	fields, err := g.Form(in.Action)
	if err != nil {
		return Form{}, err
	}
	return Form{fields(in.Input)}, nil
}

type MoveRequest struct {
	access.GameID
	// Head, if given, is the head that the player saw. It makes a repeated or late request harmless.
	Head string    `json:"head,omitempty"`
	Move game.Move `json:"move"`
}

// Move makes a move. Whatever the app rolls is stored before it is shown, with any notes that the move changed.
func Move(ctx context.Context, c *access.Caller, in MoveRequest) (game.View, error) {
	g, err := Load(ctx, c, in.Game)
	if err != nil {
		return game.View{}, err
	}
	if in.Head != "" && in.Head != g.Snapshot.Head {
		return game.View{}, store.ErrHeadMoved
	}
	if c.IsOwner() {
		membership, err := c.Store.Membership(ctx, in.Game)
		if err != nil || isPlayersCopy(c, membership) {
			return game.View{}, cmp.Or[error](err, errPlayersOwn)
		}
	}
	unmoved := g.Snapshot
	if err := g.Play(g.Seat, in.Move); err != nil {
		return game.View{}, err
	}
	notes, err := g.NotesSince(unmoved)
	if err != nil {
		return game.View{}, err
	}
	err = c.Together(ctx, func(c *access.Caller) error {
		if g.LostOrder {
			if err := FollowAfresh(ctx, c, in.Game); err != nil {
				return err
			}
		}
		if err := g.Save(ctx, c); err != nil || len(notes) == 0 {
			return err
		}
		return c.Store.SetNotes(ctx, c.OwnTopic(g.Book.Topic()), notes)
	})
	if err != nil {
		return game.View{}, err
	}
	return g.View(g.Seat)
}

var errPlayersOwn = fault.Forbidden.New("This is a player's game, and only they play it").
	Fix("To take it over, save it as a file and open that on another device")

type AdviceRequest struct {
	access.GameID
	Aim odds.Aim `json:"aim,omitzero" required:"false"`
}

// Advice weighs each choice that was open at Head.
type Advice struct {
	Head   string        `json:"head"`
	Advice []odds.Advice `json:"advice"`
}

// briefAdvice is how long a server tries for advice before it queues it with heavier work. Most takes far less.
const briefAdvice = 500 * time.Millisecond

// Advise gives best play. It is an operation of its own so that it never holds up a move.
func Advise(ctx context.Context, c *access.Caller, in AdviceRequest) (Advice, error) {
	if in.Aim.AtLeast < 0 || in.Aim.AtLeast > 1000 {
		return Advice{}, fault.New("The number to reach is %d", in.Aim.AtLeast).Fix("Use 1 to 1000")
	}
	g, err := Load(ctx, c, in.Game)
	if err != nil {
		return Advice{}, err
	}
	heavier := operation.Needs(ctx, operation.Solving)
	if heavier != nil {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, briefAdvice)
		defer stop()
	}
	advice, err := g.Advise(ctx, g.Seat, in.Aim)
	if heavier != nil && errors.Is(err, context.DeadlineExceeded) {
		err = heavier
	}
	return Advice{g.Snapshot.Head, advice}, err
}

// History is a whole game's steps, oldest first.
type History struct {
	Steps []game.Step `json:"steps"`
}

func Steps(ctx context.Context, c *access.Caller, in access.GameID) (History, error) {
	g, err := Load(ctx, c, in.Game)
	if err != nil {
		return History{}, err
	}
	log, err := g.Log()
	return History{game.History(log)}, err
}

type ExportRequest struct {
	access.GameID
	// Report asks for a battle report in Markdown, in place of a file that can be imported.
	Report bool `json:"report,omitempty"`
}

func Export(ctx context.Context, c *access.Caller, in ExportRequest) (textfile.File, error) {
	g, err := Load(ctx, c, in.Game)
	if err == nil && !in.Report && g.Seat != game.Host {
		err = checkGuestMayCopy(ctx, c, in.Game)
	}
	if err != nil {
		return textfile.File{}, err
	}
	if in.Report {
		report, err := g.Report(g.Book.Title)
		return textfile.File{Name: words.FileName(g.Title(), "md"), Data: []byte(report)}, err
	}
	export, err := g.Export()
	if err != nil {
		return textfile.File{}, err
	}
	data, err := json.Marshal(export)
	return textfile.File{Name: words.FileName(g.Title(), "perils.json"), Data: append(data, '\n')}, err
}

// checkGuestMayCopy keeps a player's file from their guests, as whoever brings it to the event is taken for the player.
func checkGuestMayCopy(ctx context.Context, c *access.Caller, id string) error {
	membership, err := c.Store.Membership(ctx, id)
	if err == nil && membership.Event != "" && c.OwnSeat(membership.Event) != game.Host {
		return fault.Forbidden.New("Only its player and the organisers can save this game").
			Fix("Save the report instead")
	}
	return err
}

// Delete removes a game for good. An event takes its players' games with it; the offline app keeps its own copies.
func Delete(ctx context.Context, c *access.Caller, in access.GameID) (none operation.None, err error) {
	if err := c.RequireHost(ctx, in.Game); err != nil {
		return none, err
	}
	// It is not resumed, so that a game which this version cannot open can still be deleted.
	if _, err := c.Store.Load(ctx, in.Game); err != nil {
		return none, err
	}
	return none, c.Together(ctx, func(c *access.Caller) error { return remove(ctx, c, in.Game) })
}

func remove(ctx context.Context, c *access.Caller, id string) error {
	members, err := c.Store.Members(ctx, id)
	for _, member := range members {
		if err == nil {
			err = remove(ctx, c, member.ID)
		}
	}
	if err == nil {
		_, err = Notify(ctx, c, id)
	}
	if err != nil {
		return err
	}
	return c.Store.Delete(ctx, id)
}
