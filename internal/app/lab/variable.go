package lab

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// N stands for a number in an expression. Dice notation has no other use for the letter.
var variableField = form.Number("N", "N", -1_000_000, 1_000_000)

var (
	// notationOnly tells an expression with a variable from a word that happens to have an n in it.
	notationOnly = regexp.MustCompile(`^(n|k[hl]?|d[hl]?|ro?|cs|x|\PL)*$`)
	// runTogether would read 2N as 25 when N is 5.
	runTogether = regexp.MustCompile(`[\dn]n|n\d`)
)

func hasVariable(expression string) bool {
	folded := words.Fold(expression)
	return strings.Contains(folded, "n") && notationOnly.MatchString(folded)
}

func substitute(expression string, value int) string {
	number := strconv.Itoa(value)
	if value < 0 {
		number = "(" + number + ")"
	}
	return strings.ReplaceAll(words.Fold(expression), "n", number)
}

// diceTitle checks an expression as far as it can be without a value for N, and gives its standard spelling.
func diceTitle(n Notation) (string, error) {
	if !hasVariable(n.Expression) {
		expression, err := n.Parse()
		if err != nil {
			return "", err
		}
		return expression.String(), nil
	}
	folded := words.Fold(n.Expression)
	if found := runTogether.FindString(folded); found != "" {
		return "", fault.New("In %q, %s has nothing between its numbers", words.Shorten(folded),
			strings.ToUpper(found)).Fix("Write 2*N to multiply")
	}
	return strings.NewReplacer("n", "N", "dl", "dl", "dh", "dh", "d", "D").Replace(folded), nil
}
