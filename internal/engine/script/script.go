// Package script reads what a player types, at a terminal or in a file, as moves in a game.
//
//	cast ahriman smite      an action and its fields, in order or as name=value; quote what has spaces
//	3 4                     the faces rolled (34 will do)
//	=7                      just the reading; "=3 sixes=1 double" gives its other parts
//	deny                    an option, or a number that was asked for
//	roll, back, undo        have the app roll; take back one answer; take back the action
package script

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Commands are the words that mean the same whatever the game is waiting for, and so cannot answer a prompt.
var Commands = []string{"roll", "back", "undo", "show", "log", "advice", "help", "quit", "exit"}

// Reader turns lines into moves.
type Reader struct {
	Form func(action string) (form.Lister, error)
	Open Opener
}

// Opener reads the file that a player names.
type Opener func(name string) (textfile.File, error)

// Move reads one line's words, in the light of what the game is waiting for.
func (r Reader) Move(tokens []string, view game.View) (game.Move, error) {
	first := strings.ToLower(tokens[0])
	if kind := game.Kind(first); len(tokens) == 1 && (kind == game.Roll || kind == game.Back || kind == game.Undo) {
		return game.Move{Kind: kind}, nil
	}
	// An offer is taken only by its exact id, so that it cannot shadow an action or an answer.
	for _, offer := range view.Offers {
		for _, option := range view.Takeable(offer) {
			if words.Key(option.ID) == words.Key(strings.Join(tokens, " ")) {
				return game.Move{Kind: game.Answer, Answer: &table.Answer{Key: offer.Key, Option: option.ID}}, nil
			}
		}
	}
	if view.Waiting != nil && view.Waiting.Prompt != nil && !interrupts(view, first) {
		answer, err := Answer(tokens, *view.Waiting.Prompt)
		return game.Move{Kind: game.Answer, Answer: &answer}, err
	}
	if strings.Trim(first, "0123456789=,") == "" {
		return game.Move{}, fault.New("No dice are waiting for %q", words.Shorten(strings.Join(tokens, " "))).
			Fix("Start an action first")
	}
	fields, err := r.Form(first)
	if err != nil {
		return game.Move{}, err
	}
	input, err := Fill(tokens[1:], fields, r.Open)
	return game.Move{Kind: game.Begin, Action: first, Input: &input}, err
}

// interrupts is true of an action that may be taken while a prompt waits, unless an answer goes by the same word.
func interrupts(view game.View, action string) bool {
	if slices.ContainsFunc(view.Waiting.Prompt.Options, func(o table.Option) bool { return o.ID == action }) {
		return false
	}
	for button := range view.Board.AllButtons() {
		if button.Interrupts && button.Action == action {
			return true
		}
	}
	return false
}

// Fill reads a form from words: name=value in any order, and bare values for the remaining fields in theirs.
// The bare name of a yes-or-no field means yes.
func Fill(tokens []string, fieldsGiven form.Lister, open Opener) (form.Input, error) {
	input := form.Input{Values: map[string]string{}, Files: map[string]textfile.File{}}
	var bare []string
	for _, token := range tokens {
		if name, value, named := strings.Cut(token, "="); named && words.Slug(name) != "" &&
			!strings.Contains(name, " ") {
			if _, twice := input.Values[words.Slug(name)]; twice {
				return input, givenTwice(name)
			}
			input.Values[words.Slug(name)] = value
		} else {
			bare = append(bare, token)
		}
	}
	fields := fieldsGiven(input)
	for ; len(bare) > 0; bare = bare[1:] {
		isFree := func(f form.Field) bool {
			return !slices.ContainsFunc(slices.Collect(maps.Keys(input.Values)), f.AnswersTo)
		}
		isSwitch := func(f form.Field) bool { return f.Kind == form.YesNoKind && f.Name == words.Slug(bare[0]) }
		if i := slices.IndexFunc(fields, isSwitch); i >= 0 {
			if !isFree(fields[i]) {
				return input, givenTwice(bare[0])
			}
			input.Values[fields[i].Name] = "yes"
		} else if i := slices.IndexFunc(fields, isFree); i >= 0 {
			input.Values[fields[i].Name] = bare[0]
		} else {
			return input, fault.New("%q is one value too many", words.Shorten(bare[0])).
				Fix("Put quotes around a name that has spaces")
		}
		fields = fieldsGiven(input)
	}
	return input, Attach(&input, fields, open)
}

func givenTwice(name string) error {
	return fault.New("%q is given twice", words.Shorten(name)).
		Fix("Keep one. Several choices are written with commas between them")
}

// Attach replaces the names given for file fields with the files. A name that is no file may be a built-in example's.
func Attach(input *form.Input, fields []form.Field, open Opener) error {
	for _, field := range fields {
		name := input.Values[field.Name]
		if field.Kind != form.FileKind || name == "" {
			continue
		}
		file, err := open(name)
		switch {
		case err == nil:
			if input.Files == nil {
				input.Files = map[string]textfile.File{}
			}
			input.Files[field.Name] = file
			delete(input.Values, field.Name)
		case !slices.ContainsFunc(field.Options, func(example form.Option) bool {
			return words.Key(example.ID) == words.Key(name)
		}):
			return err
		}
	}
	return nil
}

// Answer reads the reply to a prompt.
func Answer(tokens []string, prompt table.Prompt) (table.Answer, error) {
	text := strings.Join(tokens, " ")
	answer := table.Answer{Key: prompt.Key, Option: text}
	switch prompt.Kind {
	case table.ForRoll:
		return rolled(text, prompt)
	case table.ForNumber:
		return answer, nil
	}
	if slices.ContainsFunc(prompt.RuledOut, func(id string) bool { return words.Key(id) == words.Key(text) }) {
		return answer, nil
	}
	options := form.Options(prompt.Options, func(o table.Option) form.Option { return form.Labelled(o.ID, o.Label) })
	// A stray die or too high a number must not pick an option for a figure in its label.
	if found := form.Match(options, text); len(found) == 1 &&
		(strings.Trim(text, "0123456789 ") != "" || found[0].Label == text) {
		answer.Option = found[0].ID
	}
	return answer, nil
}

func rolled(text string, prompt table.Prompt) (table.Answer, error) {
	answer, dice := table.Answer{Key: prompt.Key}, prompt.Dice
	parts := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ' ' || r == ',' || r == ';' })
	if reading, isReading := strings.CutPrefix(strings.Join(parts, " "), "="); isReading {
		return read(strings.Fields(reading), prompt)
	}
	// "12" for 2D6 could be a total, so faces are run together only where they cannot be one.
	if len(parts) == 1 && len(parts[0]) == dice.Count && dice.Faces < 10 && !isTotal(parts[0], dice) {
		parts = strings.Split(parts[0], "")
	}
	for _, part := range parts {
		face, err := strconv.Atoi(part)
		if err != nil {
			return answer, misread(text, prompt)
		}
		answer.Faces = append(answer.Faces, face)
	}
	if len(answer.Faces) != dice.Count {
		return answer, misread(text, prompt)
	}
	return answer, nil
}

func isTotal(digits string, dice *table.Dice) bool {
	number, err := strconv.Atoi(digits)
	return err == nil && number <= dice.Count*dice.Faces
}

func read(parts []string, prompt table.Prompt) (table.Answer, error) {
	result := table.Result{}
	var err error
	if len(parts) == 0 || len(prompt.Dice.Reading) == 0 {
		return table.Answer{}, misread("="+strings.Join(parts, " "), prompt)
	}
	result.Value, err = strconv.Atoi(parts[0])
	also := result.Also[:]
	for _, part := range parts[1:] {
		more, isAlso := strings.CutPrefix(part, "also=")
		count, isSixes := strings.CutPrefix(part, "sixes=")
		lows, isLows := strings.CutPrefix(part, "lows=")
		switch {
		case err != nil:
		case isAlso && len(also) > 0:
			var n int64
			n, err = strconv.ParseInt(more, 10, 16)
			also[0], also = int16(n), also[1:]
		case isLows:
			result.Lows, err = strconv.Atoi(lows)
		case isSixes:
			result.Sixes, err = strconv.Atoi(count)
		case part == "double":
			result.Double = true
		default:
			err = strconv.ErrSyntax
		}
	}
	if err != nil {
		return table.Answer{}, misread("="+strings.Join(parts, " "), prompt)
	}
	return table.Answer{Key: prompt.Key, Reading: &result}, nil
}

func misread(text string, prompt table.Prompt) error {
	return fault.New(`%q does not answer "%s"`, words.Shorten(text), prompt.Label).Fix("Type %s", Hint(prompt))
}

// Hint says how to answer a roll.
func Hint(prompt table.Prompt) string {
	hint := "the face"
	if prompt.Dice.Count > 1 {
		hint = "the " + strconv.Itoa(prompt.Dice.Count) + " faces with spaces between"
	}
	if len(prompt.Dice.Reading) > 0 && prompt.Dice.Count > 1 {
		hint += ", or =N for " + asked(prompt.Dice.Reading[0])
		for _, part := range prompt.Dice.Reading[1:] {
			hint += map[string]string{
				"sixes": " (add sixes=N)", "lows": " (add lows=N for " + asked(part) + ")",
				"double": " (add \"double\" if it counts as one)",
				"also":   " (add also=N for " + asked(part) + ")",
			}[part.Name]
		}
	}
	return hint
}

func asked(part table.ReadingPart) string {
	return strings.ToLower(strings.TrimSuffix(part.Label, "?"))
}
