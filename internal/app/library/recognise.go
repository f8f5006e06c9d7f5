package library

import (
	"cmp"
	"context"
	"errors"
	"path"
	"path/filepath"
	"strings"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

type Upload struct {
	File textfile.File `json:"file"`
}

type Recognition struct {
	// Saved is true of an exported game.
	Saved bool `json:"saved,omitempty"`
	// Starts are the games that it can start, each with the set-up field that takes it.
	Starts []Start `json:"starts,omitempty"`
}

type Start struct {
	Rulebook string `json:"rulebook"`
	Field    string `json:"field"`
}

// Recognise offers a file to each rulebook. If none takes it, the error is the first one's.
func Recognise(_ context.Context, c *access.Caller, in Upload) (found Recognition, refusal error) {
	if game.IsExport(in.File) {
		return Recognition{Saved: true}, nil
	}
	for _, book := range shelf.Books {
		field := battle.First(book.Game.Offer().Setup, func(f form.Field) bool { return f.Kind == form.FileKind })
		_, err := book.NewGame(form.Input{Files: map[string]textfile.File{field.Name: in.File}}, nil, nil, c.World)
		if refusal = cmp.Or(refusal, err); err == nil {
			found.Starts = append(found.Starts, Start{book.ID, field.Name})
		}
	}
	if found.Starts != nil {
		return found, nil
	}
	return found, refusal
}

// kinds are in the order in which they are tried, from the strictest reader to the loosest.
var kinds = []form.Holding{form.Rules, form.Table, form.Codex, form.Army, form.Deck}

// identify says what a file is, by starting a game with it wherever a rulebook takes one.
func identify(c *access.Caller, file textfile.File, with map[string]textfile.File) (item Item, refusal error) {
	item.Name = strings.TrimSuffix(path.Base(filepath.ToSlash(file.Name)), path.Ext(file.Name))
	if found, _ := check.Catalogues(check.Unzip(file)); found != nil {
		library, err := check.Library(found)
		item.Documents = map[string][]string{}
		for _, document := range library.Documents() {
			item.Documents[document.ID] = append([]string{}, document.Needs()...)
		}
		if item.Kind = form.Catalogue; err == nil && len(library.Documents()) == 1 {
			item.Name = cmp.Or(library.Documents()[0].Name, item.Name)
		}
		return item, err
	}
	for _, item.Kind = range kinds {
		for _, book := range shelf.Books {
			army, err := try(c, book, item.Kind, file, with)
			if err == nil {
				item.Rulebooks, item.Name = append(item.Rulebooks, book.ID), cmp.Or(army, item.Name)
			} else if item.Kind == form.Army {
				refusal = cmp.Or(refusal, err)
			}
		}
		if item.Rulebooks != nil {
			return item, nil
		}
	}
	return item, fault.New("This is no army, catalogue, table, codex or deck that perils can read").In(file.Name).
		Fix("To see what is wrong with it, start a game from it").Because(refusal)
}

var errNotTaken = errors.New("the rulebook takes no such file")

// try sets up a game with the file, and with the example's answers to whatever else that needs. It gives the name of
// an army.
func try(
	c *access.Caller, book *rulebook.Book, kind form.Holding, file textfile.File, with map[string]textfile.File,
) (army string, err error) {
	offer := book.Game.Offer()
	field := battle.First(offer.Setup, func(f form.Field) bool { return f.Takes == kind })
	if field.Name == "" {
		return "", errNotTaken
	}
	input := form.Input{Values: map[string]string{}, Files: map[string]textfile.File{}}
	for _, other := range offer.Setup {
		if given, ok := with[other.Name]; ok && other.Takes != form.Army {
			input.Files[other.Name] = given
		} else if value, ok := offer.Example[other.Name]; ok && other.Kind != form.FileKind {
			input.Values[other.Name] = value
		}
	}
	input.Files[field.Name] = file
	g, err := book.NewGame(input, nil, nil, c.World)
	if err != nil || kind != form.Army {
		return "", err
	}
	view, err := g.View(game.Host)
	if err != nil {
		return "", err
	}
	return view.Board.Sides[0], nil
}
