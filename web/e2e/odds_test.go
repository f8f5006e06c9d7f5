package e2e

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app/lab"
	"github.com/perils-referee/perils/internal/books/shelf"
)

// showFindings brings the charts into a phone's view.
func showFindings(b *browser) {
	b.until("idle")
	b.Eval("document.querySelector('.findings').scrollIntoView()")
}

func TestOddsOfDice(t *testing.T) {
	b := visit(t, "odds")
	b.See("7.00 on average", "Read as 2 dice of 6 sides")
	b.Tap("The table")
	b.See("7 16.7% 58.3%")
	b.Fill("Dice", "4d6kh3")
	b.Tap("Roll")
	b.See("4D6kh3 = ", "dropped", "12.24 on average")
	b.Look("odds-dice")

	b.Tap("Compare two versions")
	b.Fill("Version B", "3d6")
	b.See("A: 12.24 on average", "B: 10.50 on average")
	showFindings(b)
	b.Look("odds-compared")
	b.Tap("Compare two versions")

	b.Fill("Dice", "2d6>=N")
	b.Fill("Which value gives", "60%")
	b.See("N = 7 comes closest to 60%, with 58.3%")
	b.Fill("Dice", "2d6 <b>")
	b.See(`In "2d6 <b>"`)

	b.Fill("Dice", "200d100")
	b.See("10100.00 on average", "Values are grouped")
	showFindings(b)
	b.Look("odds-wide")
	if _, data := b.Download("Save CSV"); strings.Count(string(data), "\n") != 1+200*99+1 {
		t.Errorf("the CSV has %d lines, and not one for each total", strings.Count(string(data), "\n"))
	}
}

func TestADesignerTunesAPower(t *testing.T) {
	b := visit(t, "odds")
	b.Tap("Psykers")
	b.Fill("The denier's Sagacity", "7")
	b.See("Takes effect 37.8%")
	b.Look("odds-question")
	showFindings(b)
	b.Look("odds-answer")

	b.Fill("Sweep a number", "Difficulty")
	b.Fill("Which value gives", "60%")
	b.Tap("Compare two versions")
	b.Fill("Sagacity", "9")
	found := []string{"A: Manifests. Difficulty = 14 comes closest", "B: Manifests. Difficulty = 16 comes closest"}
	b.See(found...)
	b.See("Perils: 5.6% throughout")
	showFindings(b)
	b.Look("odds-sweep")
	if name, text := b.Download("Save Markdown"); name != "odds-psykers-smite.md" ||
		!strings.Contains(string(text), "| 14 | 58.3% | 83.3% |") {
		t.Errorf("%s is:\n%s", name, text)
	}

	b.Tap("Link")
	link := b.Link()
	if e, err := lab.ReadLink(link); err != nil || e.Versus.Input.Values["sagacity"] != "9" {
		t.Errorf("the command line reads the link as %+v, %v", e, err)
	}
	b.Eval("localStorage.clear()")
	b.Go(strings.TrimPrefix(link, b.base+"#/"))
	b.See(found...)
	b.Go("odds?view=1.cut")
	b.See("cut short or damaged", "7.00 on average")
}

func TestEveryQuestionOpensInTheLab(t *testing.T) {
	b := visit(t, "odds")
	for _, book := range shelf.Books {
		b.Tap(book.Name)
		for _, question := range book.Questions {
			b.Fill("Question", question.Title)
			b.See(question.Assumes, "Save CSV")
		}
	}
}

func TestOddsThatAreTooLarge(t *testing.T) {
	link, err := lab.Link("", lab.Experiment{
		Query: lab.Query{Notation: lab.Notation{Expression: "10000d10000+N"}}, Sweep: &lab.Sweep{To: "200"},
	})
	if err != nil {
		t.Fatal(err)
	}
	b := visit(t, strings.TrimPrefix(link, "#/"))
	// Tap waits for the page to be idle, which this never is.
	b.Await(`((stop) => stop && (stop.click(), true))(document.querySelector(".working-on button"))`)
	b.See("Stopped.")
	b.Fill("Dice", "d10000*d10000")
	b.See("Estimate, not exact", "percentage points", "about 2")
	showFindings(b)
	b.Look("odds-estimate")
}
