package script

import (
	"strings"
	"unicode"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Limits on one script. A long game is about a thousand lines.
const (
	MaxLines      = 20_000
	MaxLineLength = 10_000
)

// Lines reads a script, and refuses one past the limits before any of it is played.
func Lines(file textfile.File) ([]string, error) {
	text, err := file.Text()
	if err != nil {
		return nil, err
	}
	if text = strings.TrimRight(text, "\n"); strings.Count(text, "\n") >= MaxLines {
		return nil, fault.TooLarge.New("The script has more than the limit of %d lines", MaxLines).In(file.Name).
			Fix("Split it, and run the later parts with perils play resume --script")
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if len(line) > MaxLineLength {
			return nil, fault.TooLarge.New("The line is longer than the limit of %d characters", MaxLineLength).
				At(file.Name, i+1).
				Fix("Put each move on a line of its own")
		}
	}
	return lines, nil
}

// Split cuts a line into words. Quotes, straight or curly, keep a name together, and # starts a comment.
func Split(line string) ([]string, error) {
	var tokens []string
	var word []rune
	var quote rune
	started := false
	letters := []rune(words.Plain(line))
	for i, letter := range letters {
		atStart := len(word) == 0 || word[len(word)-1] == '='
		atEnd := i+1 == len(letters) || unicode.IsSpace(letters[i+1])
		switch {
		case quote != 0 && letter == quote && atEnd:
			quote = 0
		case quote != 0:
			word = append(word, letter)
		case (letter == '"' || letter == '\'') && atStart:
			quote, started = letter, true
		case letter == '#' && !started:
			return tokens, nil
		case !unicode.IsSpace(letter):
			word, started = append(word, letter), true
		case started:
			tokens, word, started = append(tokens, string(word)), nil, false
		}
	}
	if quote != 0 {
		return nil, fault.New("A quote is not closed").Fix("Add %c", quote)
	}
	if started {
		tokens = append(tokens, string(word))
	}
	return tokens, nil
}
