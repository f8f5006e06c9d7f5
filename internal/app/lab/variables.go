package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// N stands for a number in an expression, and M for a second.
const firstVariable, secondVariable = "N", "M"

func variableField(name string) form.Field {
	return form.Number(name, name, -1_000_000, 1_000_000).Field
}

var (
	word = words.Pattern(`[\pL_]+`)
	// runTogether would read 2N as 25 when N is 5.
	runTogether = words.Pattern(`[\dNM][NM]|[NM]\d`)
	naming      = words.Pattern(`[\pL_]+\s*=[^;]*;`)
)

func isNotation(letters string) bool {
	return dice.IsNotation(strings.ReplaceAll(strings.ToLower(letters), "m", "n"))
}

// marked is an expression in lower case, but for its variables.
func marked(expression string) string {
	folded := words.Fold(expression)
	// A roll may be named m.
	var named []string
	for _, definition := range naming.FindAllString(folded, -1) {
		named = append(named, word.FindString(definition))
	}
	return word.ReplaceAllStringFunc(folded, func(letters string) string {
		if !isNotation(letters) || !dice.IsNotation(letters) && slices.Contains(named, letters) {
			return letters
		}
		return strings.NewReplacer("n", firstVariable, "m", secondVariable).Replace(letters)
	})
}

// variables gives the names of those that an expression has, run together.
func variables(expression string) (names string) {
	if !strings.ContainsAny(words.Fold(expression), "nm") {
		return ""
	}
	for _, name := range []string{firstVariable, secondVariable} {
		if strings.Contains(marked(expression), name) {
			names += name
		}
	}
	// Words that dice have no use for are a mistake to report, and not a sweep.
	_, err := dice.Parse(substitute(substitute(expression, firstVariable, 1), secondVariable, 1))
	if err != nil && slices.ContainsFunc(word.FindAllString(words.Fold(expression), -1),
		func(letters string) bool { return !isNotation(letters) }) {
		return ""
	}
	return names
}

func substitute(expression, variable string, value int) string {
	number := strconv.Itoa(value)
	if value < 0 {
		number = "(" + number + ")"
	}
	return strings.ReplaceAll(marked(expression), variable, number)
}

// diceTitle checks an expression as far as it can be without a value for N, and gives its standard spelling.
func diceTitle(n Notation) (string, error) {
	if variables(n.Expression) == "" {
		expression, err := n.Parse()
		if err != nil {
			return "", err
		}
		return expression.String(), nil
	}
	folded := marked(n.Expression)
	if found := runTogether.FindString(folded); found != "" {
		return "", fault.New("In %q, %s has nothing between its numbers", words.Shorten(words.Fold(folded)), found).
			Fix("Write 2*N to multiply")
	}
	return word.ReplaceAllStringFunc(folded, func(letters string) string {
		if isNotation(letters) {
			return strings.NewReplacer("dl", "dl", "dh", "dh", "df", "DF", "d", "D").Replace(letters)
		}
		return letters
	}), nil
}
