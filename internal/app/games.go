package app

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// GameID names a game.
type GameID struct {
	Game string `json:"game"`
}

// sitting is a loaded game, and where the caller sits in it.
type sitting struct {
	*game.Game
	book *rulebook.Book
	seat game.Seat
}

func refereeOf(setup game.Setup) (*rulebook.Book, game.Referee, error) {
	book, err := shelf.Find(setup.Rulebook)
	switch {
	case err != nil:
		return nil, nil, err
	case !setup.Event:
		return book, book.Game, nil
	case book.Event == nil:
		return nil, nil, fault.New("%s has no events", book.Name).Fix("Update perils")
	}
	return book, book.Event.Orders, nil
}

func (s *Service) sitAnywhere(ctx context.Context, id string) (sitting, error) {
	seat, err := s.seatIn(ctx, id)
	if err != nil {
		return sitting{}, err
	}
	record, err := s.Store.Load(ctx, id)
	if err != nil {
		return sitting{}, err
	}
	book, referee, err := refereeOf(record.Setup)
	if err != nil {
		return sitting{}, err
	}
	read := func(span game.Span) ([]game.Entry, error) { return s.Store.Entries(ctx, id, span) }
	g, err := game.Resume(record, read, referee, s.World)
	return sitting{g, book, seat}, err
}

// sit loads a game that the caller may see. An event's players see only its orders, through sitAtEvent.
func (s *Service) sit(ctx context.Context, id string) (sitting, error) {
	at, err := s.sitAnywhere(ctx, id)
	if err == nil && at.seat == game.Player {
		err = fault.Forbidden.New("Only the organisers see that")
	}
	return at, err
}

// host loads a game that the caller is the host of.
func (s *Service) host(ctx context.Context, id string) (sitting, error) {
	at, err := s.sit(ctx, id)
	if err == nil && at.seat != game.Host {
		err = fault.Forbidden.New("Only the game's host can do that")
	}
	return at, err
}

// write stores entries, and tells whoever is watching. An alarm goes first: it is safe to raise twice, but not to lose.
func (s *Service) write(ctx context.Context, w Write) error {
	return s.together(ctx, func(s *Service) error {
		if err := s.alert(ctx, w.Record.Setup, w.Entries); err != nil {
			return err
		}
		defer s.changed(w.Record.Setup.ID)
		return s.Store.Write(ctx, w)
	})
}

// GameList is some games.
type GameList struct {
	Games []Summary `json:"games"`
}

// Games lists the caller's games.
func (s *Service) Games(ctx context.Context, _ None) (GameList, error) {
	games, err := s.Store.Games(ctx)
	if s.guest != nil {
		games = slices.DeleteFunc(games, func(g Summary) bool {
			grant, seated := s.guest.grantIn(g.ID)
			return !seated || grant.Seat == game.Player
		})
	}
	return GameList{append([]Summary{}, games...)}, err
}

// Setup is a rulebook's set-up, filled in.
type Setup struct {
	Rulebook string           `json:"rulebook"`
	Input    form.Input       `json:"input,omitzero" required:"false"`
	Rulings  rulebook.Rulings `json:"rulings,omitempty"`
}

func bookTopic(book *rulebook.Book) string { return "rulebook/" + book.ID }

// NewGame is a set-up, and the event that the game belongs to, if any.
type NewGame struct {
	Setup
	Event string `json:"event,omitempty"`
}

// NewGame starts a game.
func (s *Service) NewGame(ctx context.Context, in NewGame) (game.View, error) {
	book, err := shelf.Find(in.Rulebook)
	if err != nil {
		return game.View{}, err
	}
	notes, err := s.Store.Notes(ctx, s.ownTopic(bookTopic(book)))
	if err != nil {
		return game.View{}, err
	}
	g, err := book.NewGame(in.Input, in.Rulings, notes, s.World)
	if err != nil {
		return game.View{}, err
	}
	return s.create(ctx, g, in.Event)
}

// NewEvent starts an event. Its orders are a game, which the organisers host.
func (s *Service) NewEvent(ctx context.Context, in Setup) (game.View, error) {
	book, err := shelf.Find(in.Rulebook)
	if err != nil {
		return game.View{}, err
	}
	g, err := book.NewEvent(in.Input, in.Rulings, s.World)
	if err != nil {
		return game.View{}, err
	}
	return s.create(ctx, g, "")
}

func (s *Service) create(ctx context.Context, g *game.Game, event string) (game.View, error) {
	var admitted Grant
	err := s.needKey()
	if err == nil && event != "" {
		admitted, err = s.admission(ctx, event, g.Setup)
	}
	if err == nil {
		err = s.together(ctx, func(s *Service) error {
			if err := s.Store.Write(ctx, Write{Record: g.Record}); err != nil {
				return err
			}
			return s.welcome(ctx, game.Export{Setup: g.Setup}, arrival{event, Grant{ID: admitted.ID}, true})
		})
	}
	if err != nil {
		return game.View{}, err
	}
	return g.View(game.Host)
}

// View shows a game.
func (s *Service) View(ctx context.Context, in GameID) (game.View, error) {
	at, err := s.sit(ctx, in.Game)
	if err != nil {
		return game.View{}, err
	}
	view, err := at.View(at.seat)
	if err != nil || at.book.Event == nil {
		return view, err
	}
	notes, err := s.gameNotes(ctx, in.Game)
	view.Follows = at.seat == game.Host && s.follows(notes)
	return view, err
}

// FormQuery is an action with whatever has been filled in so far.
type FormQuery struct {
	GameID
	Action string     `json:"action"`
	Input  form.Input `json:"input,omitzero" required:"false"`
}

// Form is what an action needs.
type Form struct {
	Fields []form.Field `json:"fields"`
}

// Form lists an action's fields, which may depend on those already filled in.
func (s *Service) Form(ctx context.Context, in FormQuery) (Form, error) {
	at, err := s.sit(ctx, in.Game)
	if err != nil {
		return Form{}, err
	}
	fields, err := at.Fields(in.Action, in.Input)
	return Form{fields}, err
}

// Moving is a move in a game.
type Moving struct {
	GameID
	// Head, if given, is the head that the player saw. It makes a repeated or late request harmless.
	Head string    `json:"head,omitempty"`
	Move game.Move `json:"move"`
}

// Move makes a move. Whatever the app rolls is stored before it is shown.
func (s *Service) Move(ctx context.Context, in Moving) (game.View, error) {
	at, err := s.sit(ctx, in.Game)
	if err != nil {
		return game.View{}, err
	}
	if in.Head != "" && in.Head != at.Snapshot.Head {
		return game.View{}, ErrHeadMoved
	}
	if err := s.play(ctx, at, in.Move); err != nil {
		return game.View{}, err
	}
	return at.View(at.seat)
}

// play makes a move and stores it, with any notes that it changed.
func (s *Service) play(ctx context.Context, at sitting, move game.Move) error {
	head := at.Snapshot.Head
	before, err := at.Notes()
	if err == nil {
		err = at.Play(at.seat, move)
	}
	if err != nil {
		return err
	}
	after, err := at.Notes()
	if err != nil {
		return err
	}
	changed := changes(before, after)
	return s.together(ctx, func(s *Service) error {
		if err := s.write(ctx, Write{head, at.Record, at.Added}); err != nil || len(changed) == 0 {
			return err
		}
		return s.Store.Note(ctx, s.ownTopic(bookTopic(at.book)), changed)
	})
}

func changes(before, after map[string]json.RawMessage) map[string]json.RawMessage {
	changed := map[string]json.RawMessage{}
	for key := range before {
		changed[key] = json.RawMessage("null")
	}
	maps.Copy(changed, after)
	maps.DeleteFunc(changed, func(key string, note json.RawMessage) bool { return bytes.Equal(note, before[key]) })
	return changed
}

// AdviceQuery asks for advice towards an aim.
type AdviceQuery struct {
	GameID
	Aim odds.Aim `json:"aim,omitzero" required:"false"`
}

// Advice weighs each choice that was open at Head.
type Advice struct {
	Head   string        `json:"head"`
	Advice []odds.Advice `json:"advice"`
}

// Advice gives best play. It is an operation of its own so that it never holds up a move.
func (s *Service) Advice(ctx context.Context, in AdviceQuery) (Advice, error) {
	if in.Aim.AtLeast < 0 || in.Aim.AtLeast > 1000 {
		return Advice{}, fault.New("The number to reach is %d", in.Aim.AtLeast).Fix("Use 1 to 1000")
	}
	at, err := s.sit(ctx, in.Game)
	if err != nil {
		return Advice{}, err
	}
	advice, err := at.Advise(ctx, at.seat, in.Aim)
	return Advice{at.Snapshot.Head, advice}, err
}

// History is a whole game's steps, oldest first.
type History struct {
	Steps []game.Step `json:"steps"`
}

// History tells a whole game.
func (s *Service) History(ctx context.Context, in GameID) (History, error) {
	at, err := s.sit(ctx, in.Game)
	if err != nil {
		return History{}, err
	}
	log, err := at.Log()
	return History{game.History(log)}, err
}

// Exporting names a game to save.
type Exporting struct {
	GameID
	// Report asks for a battle report in Markdown, in place of a file that can be imported.
	Report bool `json:"report,omitempty"`
}

// Export saves a game as a file.
func (s *Service) Export(ctx context.Context, in Exporting) (textfile.File, error) {
	at, err := s.sit(ctx, in.Game)
	if err == nil && !in.Report && at.seat != game.Host {
		err = s.mayCopy(ctx, in.Game)
	}
	if err != nil {
		return textfile.File{}, err
	}
	export, err := at.Export()
	if err != nil || in.Report {
		return textfile.File{Name: words.FileName(at.Setup.Title, "md"), Data: []byte(game.Report(at.Setup, at.book.Title, export.Entries))}, err
	}
	data, err := json.Marshal(export)
	return textfile.File{Name: words.FileName(at.Setup.Title, "perils.json"), Data: append(data, '\n')}, err
}

// mayCopy keeps a player's file from their guests, as whoever brings it to the event is taken for the player.
func (s *Service) mayCopy(ctx context.Context, id string) error {
	notes, err := s.gameNotes(ctx, id)
	if grant, _ := s.guest.grantIn(notes.Event); err == nil && notes.Event != "" && grant.Seat != game.Host {
		return fault.Forbidden.New("Only its player and the organisers can save this game").Fix("Save the report instead")
	}
	return err
}

// Delete removes a game for good. An event takes its players' games with it; the offline app keeps its own copies.
func (s *Service) Delete(ctx context.Context, in GameID) (None, error) {
	seat, err := s.seatIn(ctx, in.Game)
	if err == nil && seat != game.Host {
		err = fault.Forbidden.New("Only the game's host can do that")
	}
	if err == nil {
		// It is not resumed, so that a game which this version cannot open can still be deleted.
		_, err = s.Store.Load(ctx, in.Game)
	}
	if err != nil {
		return None{}, err
	}
	return None{}, s.together(ctx, func(s *Service) error { return s.remove(ctx, in.Game) })
}

func (s *Service) remove(ctx context.Context, id string) error {
	notes, err := s.gameNotes(ctx, id)
	for _, member := range notes.Players {
		var player gameNotes
		if err == nil {
			player, err = s.gameNotes(ctx, member)
		}
		if err == nil && player.Event == id {
			err = s.remove(ctx, member)
		}
	}
	for key := range notes.Forks {
		if err == nil {
			err = s.dropFork(ctx, id, key)
		}
	}
	if err == nil && notes.Event != "" {
		defer s.changed(boardTopic(notes.Event))
		err = s.noteOnGame(ctx, notes.Event, playerNote+id, nil)
	}
	if err != nil {
		return err
	}
	defer s.changed(id)
	return s.Store.Delete(ctx, id)
}
