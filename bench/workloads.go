package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/perils-referee/perils/dice"
	"github.com/perils-referee/perils/internal/books/bigfaq"
	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
)

type solver func(context.Context) (odds.Distribution, error)

// workload is one question, as perils is asked it and as the arguments of models.py.
type workload struct {
	name, model string
	solve       solver
}

// workloads gives the questions, with the numbers of dice, psykers and models multiplied by scale.
func workloads(scale int) []workload {
	return []workload{
		smites(12*scale, 3*scale), volley(120*scale, 30*scale),
		highest(20*scale, 6, 3*scale), highest(50*scale, 10, 10*scale), total(100*scale, 6),
		smites(40*scale, 8*scale), volley(900*scale, 100*scale),
		highest(150*scale, 10, 40*scale), total(300*scale, 6), exploding(100*scale, 6, 5),
		wasted(100*scale, 20*scale), rerolling(12*scale, 3*scale), named(10 * scale),
	}
}

func smites(psykers, denies int) workload {
	return workload{
		fmt.Sprintf("%d Smites against %d Denies", psykers, denies), fmt.Sprint("smites ", psykers, denies),
		ask(bigfaq.Book, "smite", "psykers=%d denies=%d deny=always ignore=5", psykers, denies),
	}
}

func volley(attacks, models int) workload {
	return workload{
		fmt.Sprintf("%d attacks on %d models", attacks, models), fmt.Sprint("volley ", attacks, models),
		ask(mystic.Book, "volley", "attacks=%d hit=3 wound=4 save=3 feel-no-pain=yes models=%d", attacks, models),
	}
}

func wasted(attacks, models int) workload {
	return workload{
		fmt.Sprintf("%d attacks of D3 damage on %d models of 2 Wounds", attacks, models),
		fmt.Sprint("wasted ", attacks, models),
		ask(bigfaq.Book, "volley", "attacks=%d skill=3 strength=5 ap=-1 damage=d3 toughness=4 save=3 wounds=2 "+
			"models=%d ignore=5", attacks, models),
	}
}

func rerolling(psykers, denies int) workload {
	return workload{
		fmt.Sprintf("%d Smites against %d Denies, with a re-roll", psykers, denies),
		fmt.Sprint("rerolling ", psykers, denies),
		ask(bigfaq.Book, "smite", "psykers=%d denies=%d deny=always reroll=yes", psykers, denies),
	}
}

func named(count int) workload {
	notation := fmt.Sprintf("a=%dd6; if(a>=%d,(a)d6,2*a)", count, 7*count/2)
	return workload{notation, fmt.Sprint("named ", count), roll(notation)}
}

func highest(count, faces, kept int) workload {
	notation := fmt.Sprintf("%dd%dkh%d", count, faces, kept)
	return workload{notation, fmt.Sprint("highest ", count, faces, kept), roll(notation)}
}

func total(count, faces int) workload {
	notation := fmt.Sprintf("%dd%d", count, faces)
	return workload{notation, fmt.Sprint("total ", count, faces), roll(notation)}
}

func exploding(count, faces, depth int) workload {
	notation := fmt.Sprintf("%dd%d!", count, faces)
	name := fmt.Sprint(notation, " to depth ", depth)
	return workload{name, fmt.Sprint("exploding ", count, faces, depth), roll(notation, dice.ExplodeDepth(depth))}
}

func roll(notation string, options ...dice.Option) solver {
	return func(ctx context.Context) (odds.Distribution, error) {
		expression, err := dice.Parse(notation, options...)
		if err != nil {
			return nil, err
		}
		return expression.Odds(ctx)
	}
}

func ask(book *rulebook.Book, name, format string, args ...any) solver {
	input := form.Given()
	for pair := range strings.FieldsSeq(fmt.Sprintf(format, args...)) {
		field, value, _ := strings.Cut(pair, "=")
		input.Values[field] = value
	}
	return func(ctx context.Context) (odds.Distribution, error) {
		answer, err := book.Ask(ctx, name, input, nil)
		if err != nil {
			return nil, err
		}
		return answer.Results[0].Dist, nil
	}
}
