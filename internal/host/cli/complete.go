package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what Tab does, in a shell and in a game.

// addCompletion adds cobra's commands for each shell, with the line that turns each on.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	group, _, _ := root.Find([]string{"completion"})
	group.Short = "Make Tab complete commands in your shell"
	group.Long = "Make Tab complete commands. Put your shell's line in its start-up file."
	for _, shell := range group.Commands() {
		shell.Short, shell.Long = "Print the script for "+shell.Name(), ""
		shell.Example = map[string]string{
			"bash":       "source <(perils completion bash)",
			"zsh":        "source <(perils completion zsh)",
			"fish":       "perils completion fish | source",
			"powershell": "perils completion powershell | Out-String | Invoke-Expression",
		}[shell.Name()]
		group.Example += shell.Example + "\n"
	}
}

// completing offers some words for a command's first argument.
func completing(offer func(*cobra.Command) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return offer(cmd), cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *program) rulebookIDs(*cobra.Command) (ids []string) {
	for _, book := range a.shelf.Rulebooks {
		ids = append(ids, cobra.CompletionWithDesc(book.ID, book.Name))
	}
	return ids
}

func (a *program) gameIDs(cmd *cobra.Command) (ids []string) {
	// If the games cannot be read, the command itself will say why.
	_ = a.withGames(cmd.Context(), func(c *access.Caller) error {
		games, err := c.Store.Games(cmd.Context())
		for _, g := range games {
			ids = append(ids, cobra.CompletionWithDesc(shortID(g.ID), words.Safe(oneLine(g.Title))))
		}
		return err
	})
	return ids
}

// completeRuling offers the switches of a rulebook, or of the one that the command is named after, or else of them all.
func (a *program) completeRuling(rulebook string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, _ string) (settings []string, _ cobra.ShellCompDirective) {
		books := a.shelf.Rulebooks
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
	for _, offer := range s.view.Offers {
		for _, option := range offer.Options[min(1, len(offer.Options)):] {
			first = append(first, option.ID)
		}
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
