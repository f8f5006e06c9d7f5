package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what Tab does, in a shell and in a game.

// completing offers some words for a command's first argument.
func completing(offer func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return offer(), cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *program) rulebookIDs() (ids []string) {
	for _, book := range a.shelf {
		ids = append(ids, cobra.CompletionWithDesc(book.ID, book.Name))
	}
	return ids
}

// gameIDs offers none if the games cannot be read. The command itself will say why.
func (a *program) gameIDs() (ids []string) {
	if a.openGames() != nil {
		return nil
	}
	games, _ := a.games.Games(a.ctx)
	for _, g := range games {
		ids = append(ids, cobra.CompletionWithDesc(shortID(g.ID), words.Safe(oneLine(g.Title))))
	}
	return ids
}

// completeRuling offers the switches of a rulebook, or of the one that the command is named after, or else of them all.
func (a *program) completeRuling(rulebook string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, _ string) (settings []string, _ cobra.ShellCompDirective) {
		books := a.shelf
		if book := a.book(cmp.Or(rulebook, cmd.Name())); book != nil {
			books = []library.Rulebook{*book}
		}
		for _, book := range books {
			for _, ruling := range book.Rulings {
				for _, value := range ruling.Values {
					settings = append(settings, ruling.Name+"="+value)
				}
			}
		}
		return settings, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeLine extends the word before the cursor. If it cannot, it gives the words that would fit.
func (s *session) completeLine(before string) (completed string, choices []string) {
	start := strings.LastIndex(before, " ") + 1
	earlier, err := script.Split(before[:start])
	if err != nil {
		return before, nil
	}
	word := strings.ToLower(before[start:])
	choices = slices.DeleteFunc(s.nextWords(earlier), func(choice string) bool {
		return !strings.HasPrefix(choice, word)
	})
	slices.Sort(choices)
	if choices = slices.Compact(choices); len(choices) == 0 {
		return before, nil
	}
	shared := choices[0]
	for !strings.HasPrefix(choices[len(choices)-1], shared) {
		shared = shared[:len(shared)-1]
	}
	if len(choices) == 1 {
		shared += " "
	}
	if shared = strings.ToValidUTF8(shared, ""); len(shared) > len(word) {
		return before[:start] + shared, nil
	}
	return before, choices
}

// nextWords is what could be typed after some words.
func (s *session) nextWords(earlier []string) (next []string) {
	switch {
	case len(earlier) == 0:
		return s.firstWords()
	case earlier[0] == "help":
		return s.actionIDs()
	case earlier[0] == "show":
		return form.IDs(s.tabField().Options)
	}
	input, fields, _ := s.formAfter(earlier) // A line that is already wrong has nothing to complete.
	for _, field := range fields {
		if _, given := input.Values[field.Name]; !given && field.Kind != form.YesNoKind {
			return form.IDs(field.Options)
		}
	}
	return nil
}

func (s *session) firstWords() []string {
	first := []string{"advice", "help", "log", "quit", "show", "undo"}
	for _, option := range offered(s.view) {
		first = append(first, option.ID)
	}
	waiting := s.view.Waiting
	if waiting == nil || waiting.Prompt == nil {
		return append(first, s.actionIDs()...)
	}
	for _, option := range waiting.Prompt.Options {
		first = append(first, option.ID)
	}
	if waiting.Prompt.ByChance() {
		first = append(first, "roll")
	}
	return append(first, "back")
}

func (s *session) actionIDs() (ids []string) {
	for _, action := range s.book(s.view.Rulebook).Game.Actions {
		ids = append(ids, action.ID)
	}
	return ids
}
