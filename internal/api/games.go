package api

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/form"
	"github.com/perils-referee/perils/internal/game"
	"github.com/perils-referee/perils/internal/odds"
	"github.com/perils-referee/perils/internal/rulebook"
	"github.com/perils-referee/perils/internal/rulebook/shelf"
	"github.com/perils-referee/perils/internal/textfile"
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

func (s *Service) sit(ctx context.Context, id string) (sitting, error) {
	record, err := s.Store.Load(ctx, id)
	if err != nil {
		return sitting{}, err
	}
	book, err := shelf.Find(record.Setup.Rulebook)
	if err != nil {
		return sitting{}, err
	}
	read := func(span game.Span) ([]game.Entry, error) { return s.Store.Entries(ctx, id, span) }
	g, err := game.Resume(record, read, book.Game, s.World)
	return sitting{g, book, game.Host}, err
}

// GameList is some games.
type GameList struct {
	Games []Summary `json:"games"`
}

// Games lists the caller's games.
func (s *Service) Games(ctx context.Context, _ None) (GameList, error) {
	games, err := s.Store.Games(ctx)
	return GameList{append([]Summary{}, games...)}, err
}

// NewGame is a rulebook's set-up, filled in.
type NewGame struct {
	Rulebook string           `json:"rulebook"`
	Input    form.Input       `json:"input,omitzero" required:"false"`
	Rulings  rulebook.Rulings `json:"rulings,omitempty"`
}

func bookTopic(book *rulebook.Book) string { return "rulebook/" + book.ID }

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
	if err := s.Store.Write(ctx, Write{Record: g.Record}); err != nil {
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
	return at.View(at.seat)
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

// play makes moves and stores them together, with any notes that they changed.
func (s *Service) play(ctx context.Context, at sitting, moves ...game.Move) error {
	head := at.Snapshot.Head
	before, err := at.Notes()
	for i := 0; i < len(moves) && err == nil; i++ {
		err = at.Play(at.seat, moves[i])
	}
	if err != nil {
		return err
	}
	after, err := at.Notes()
	if err != nil {
		return err
	}
	if err := s.Store.Write(ctx, Write{head, at.Record, at.Added}); err != nil {
		return err
	}
	if changed := changes(before, after); len(changed) > 0 {
		return s.Store.Note(ctx, s.ownTopic(bookTopic(at.book)), changed)
	}
	return nil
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
	if err != nil {
		return textfile.File{}, err
	}
	export, err := at.Export()
	name := words.UniqueSlug(words.Shorten(at.Setup.Title), func(string) bool { return false })
	if err != nil || in.Report {
		return textfile.File{Name: name + ".md", Data: []byte(game.Report(at.Setup, at.book.Title, export.Entries))}, err
	}
	data, err := json.Marshal(export)
	return textfile.File{Name: name + ".perils.json", Data: append(data, '\n')}, err
}

// Import takes in a saved game.
func (s *Service) Import(ctx context.Context, in Upload) (game.View, error) {
	export, err := game.ReadExport(in.File)
	if err != nil {
		return game.View{}, err
	}
	record, err := export.Record()
	if err != nil {
		return game.View{}, err
	}
	if err := s.Store.Write(ctx, Write{Record: record, Entries: export.Entries}); err != nil {
		return game.View{}, err
	}
	return s.View(ctx, GameID{record.Setup.ID})
}

// Delete removes a game for good.
func (s *Service) Delete(ctx context.Context, in GameID) (None, error) {
	if _, err := s.Store.Load(ctx, in.Game); err != nil {
		return None{}, err
	}
	return None{}, s.Store.Delete(ctx, in.Game)
}
