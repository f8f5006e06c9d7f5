package dice

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func parse(t tester, notation string, options ...Option) *Expression {
	t.Helper()
	e, err := Parse(notation, options...)
	if err != nil {
		t.Fatalf("%s: %v", notation, err)
	}
	return e
}

func oddsOf(t tester, e *Expression) Distribution {
	t.Helper()
	d, err := e.Odds(context.Background())
	if err != nil {
		t.Fatalf("%s: %v", e, err)
	}
	return d
}

func TestEveryNotation(t *testing.T) {
	for _, c := range []struct {
		notation, standard, mean string
		lowest, highest          int
	}{
		{"7", "7", "7", 7, 7},
		{"d3", "D3", "2", 1, 3},
		{"1D20+4", "D20+4", "29/2", 5, 24},
		{"d%", "D100", "101/2", 1, 100},
		{"0d6", "0D6", "0", 0, 0},
		{"2d6+-1", "2D6-1", "6", 1, 11},
		{"2d6 - 1", "2D6-1", "6", 1, 11},
		{" 2 D 6\u00a0+ 1 ", "2D6+1", "8", 3, 13},
		{"d6-d6", "D6-D6", "0", -5, 5},
		{"-d4", "-D4", "-5/2", -4, -1},
		{"1+2*d6", "1+2*D6", "8", 3, 13},
		{"(1+2)×d6", "(1+2)*D6", "21/2", 3, 18},
		{"d6xd6", "D6*D6", "49/4", 1, 36},
		{"(d3)d6", "(D3)D6", "7", 1, 18},
		{"4d6kh3", "4D6kh3", "15869/1296", 3, 18},
		{"4d6dl", "4D6dl1", "15869/1296", 3, 18},
		{"2d6k", "2D6kh1", "161/36", 1, 6},
		{"2d6kl1", "2D6kl1", "91/36", 1, 6},
		{"2d6dh1", "2D6dh1", "91/36", 1, 6},
		{"2d6kh5", "2D6kh5", "7", 2, 12},
		{"2d6dl5", "2D6dl5", "0", 0, 0},
		{"d6r1", "D6ro1", "47/12", 1, 6},
		{"d6ro<3", "D6ro<3", "25/6", 1, 6},
		{"d6!", "D6!6", "49/12", 1, 12},
		{"d6!>=5", "D6!>=5", "14/3", 1, 12},
		{"10d6cs>=4", "10D6cs>=4", "5", 0, 10},
		{"6d6cs6", "6D6cs6", "1", 0, 6},
		{"d6!cs>=4", "D6!6cs>=4", "7/12", 0, 2},
		{"2d6≥7", "2D6>=7", "7/12", 0, 1},
		{"2d6<=4", "2D6<=4", "1/6", 0, 1},
		{"2d6==7", "2D6=7", "1/6", 0, 1},
		{"2d6!=7", "2D6!=7", "5/6", 0, 1},
		{"2d6>2d6", "2D6>2D6", "575/1296", 0, 1},
		{"d66", "D66", "77/2", 11, 66},
		{"1d{1..66}", "D{1..66}", "67/2", 1, 66},
		{"2d{3, -1, 3}", "2D{-1,3,3}", "10/3", -2, 6},
		{"4df", "4DF", "0", -4, 4},
		{"d6rr<3", "D6rr<3", "9/2", 3, 6},
		{"max(d4,d4,3)", "max(D4,D4,3)", "55/16", 3, 4},
		{"floor(d4/-2)", "floor(D4/-2)", "-3/2", -2, -1},
		{"match(3d6)", "match(3D6)", "53/36", 1, 3},
		{"hits = d6; hits*hits", "hits=D6; hits*hits", "91/6", 1, 36},
		{"a=d2; b=ad2; b-a", "a=D2; b=aD2; b-a", "3/4", 0, 2},
		// Both dice are 1 in a quarter of rolls. Otherwise the 2 that is kept adds another die.
		{"2d2kh1!", "2D2kh1!2", "23/8", 1, 4},
		// Each die is 1, 3 or 4, with chances of a half, a quarter and a quarter.
		{"2d2!kh1", "2D2!2kh1", "47/16", 1, 4},
		{"d6<7", "D6<7", "1", 1, 1},
	} {
		e := parse(t, c.notation, ExplodeDepth(1))
		d := oddsOf(t, e)
		if e.String() != c.standard || d.Mean().RatString() != c.mean || d.dist.Min != c.lowest ||
			d.dist.Max() != c.highest {
			t.Errorf("%s is %s, from %d to %d with a mean of %s; want %+v",
				c.notation, e, d.dist.Min, d.dist.Max(), d.Mean().RatString(), c)
		}
	}
}

func TestKeepingAndExplodingGoInTheOrderWritten(t *testing.T) {
	for notation, want := range map[string]string{"8d4kh4!": "19.950", "8d4!kh4": "20.014"} {
		if got := oddsOf(t, parse(t, notation)).Mean().FloatString(3); got != want {
			t.Errorf("%s has a mean of %s, want %s", notation, got, want)
		}
	}
}

func TestOnlyAWholeComparisonIsAYesOrNo(t *testing.T) {
	for notation, want := range map[string]bool{"2d6>=7": true, "2d6cs>=4": false, "(d6>3)+1": false, "d6": false} {
		if got := parse(t, notation).IsComparison(); got != want {
			t.Errorf("%s: got %v", notation, got)
		}
	}
}

// scripted gives the faces that it holds, in order.
type scripted []int

func (s *scripted) IntN(int) int {
	face := (*s)[0]
	*s = (*s)[1:]
	return face - 1
}

func TestRollsShowEveryDie(t *testing.T) {
	for _, c := range []struct {
		notation string
		value    int
		dice     []Die
	}{
		{"1d6 r1", 1, []Die{{Face: 1, Rerolled: true}, {Face: 1}}},
		{"3d6kh2+1", 10, []Die{{Face: 4}, {Face: 2, Dropped: true}, {Face: 5}}},
		{"d6!", 18, []Die{{Face: 6, Exploded: true}, {Face: 6, Exploded: true}, {Face: 6}}},
		{"2d6!kl1", 5, []Die{{Face: 6, Exploded: true, Dropped: true}, {Face: 1, Dropped: true}, {Face: 5}}},
		{"(d6)d6cs>3", 1, []Die{{Face: 2}, {Face: 3}, {Face: 4}}},
		{"3", 3, []Die{}},
	} {
		var faces scripted
		for i := range c.dice {
			c.dice[i].Sides, faces = 6, append(faces, c.dice[i].Face)
		}
		if got := parse(t, c.notation, ExplodeDepth(2)).Roll(&faces); got.Value != c.value ||
			!reflect.DeepEqual(got.Dice, c.dice) || len(faces) > 0 {
			t.Errorf("%s: got %+v, with %v left over", c.notation, got, faces)
		}
	}
}

func TestRefusalsSayWhatIsWrong(t *testing.T) {
	for notation, want := range map[string]string{
		"":                        "no dice",
		"fireball":                `at "fireball"`,
		"2d":                      "number of sides",
		"d0":                      "number of sides",
		"2d6+":                    "at the end",
		"2d6 3":                   `at "3"`,
		"2d6/2":                   `at "/2"`,
		"max(d6/2,1)":             "needs another part",
		"ceil(d6+1/2)":            "sum in brackets",
		"floor(d6/(d3-1))":        "might be 0",
		"if(d6>3,1)":              "needs another part",
		"match(4d6kh3)":           "match takes dice",
		"d{1,2":                   "not closed",
		"d{1..20000}":             "limit of 10000",
		"d6rr>0":                  "never stop",
		"d=d6; d":                 "part of the notation",
		"a=d6; a=d4; a":           "name is taken",
		"a=d6; b":                 `at "b"`,
		"(2d6":                    "not closed",
		"1<d6<3":                  `at "<3"`,
		"d6!>0":                   "never stop",
		"d1!":                     "never stop",
		"2d6!>=7":                 "put the dice in brackets",
		"d6ro":                    "faces are missing",
		"d6r1r2":                  "already have",
		"4d6kh3cs>=4":             "both keeps",
		"(d6-2)d6":                "can be negative",
		"10001d6":                 "limit of 10000 dice",
		"(200d100)d6":             "limit of 10000 dice",
		"d10001":                  "limit of 10000",
		"99999999999999999999":    "too large",
		"1000000*d6*1000":         "limit of 1000000000",
		strings.Repeat("1+", 300): "limit of 500 characters",
	} {
		if _, err := Parse(notation); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %q", notation, err, want)
		}
	}
	for _, depth := range []int{-1, MaxExplodeDepth + 1} {
		if _, err := Parse("d6!", ExplodeDepth(depth)); err == nil {
			t.Errorf("a depth of %d was taken", depth)
		}
	}
}

func TestWhatIsTooLargeToSolveCanStillBeRolled(t *testing.T) {
	for _, notation := range []string{
		"10000d10000", "9000d100kh4000", "d6*100000000", "1000d6*1000d6",
		"a=d1000; b=d1000; c=d1000; 4000+a+b+c", "4000+match(2000d100)",
	} {
		e := parse(t, notation)
		if _, err := e.Odds(t.Context()); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", notation, err)
		}
		if roll := e.Roll(rand.New(rand.NewPCG(1, 2))); roll.Value < 4000 {
			t.Errorf("%s rolled %d", notation, roll.Value)
		}
	}
}

func TestOddsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := parse(t, "300d6").Odds(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// odometer is a Source that goes through every fall of the dice, one roll at a time.
type odometer struct {
	faces, sides []int
	used         int
}

func (o *odometer) IntN(n int) int {
	if o.used++; o.used > len(o.faces) {
		o.faces, o.sides = append(o.faces, 0), append(o.sides, n)
	}
	return o.faces[o.used-1]
}

func (o *odometer) turn() bool {
	o.used = 0
	for last := len(o.faces) - 1; last >= 0; last-- {
		if o.faces[last]++; o.faces[last] < o.sides[last] {
			o.faces, o.sides = o.faces[:last+1], o.sides[:last+1]
			return true
		}
	}
	return false
}

var notations = func() *rapid.Generator[string] {
	const dice = `([0-3]|\(d2\)|\(d3-1\))?d([234]|\{-1,1,2,2\})(ro[12]|r>1)?`
	const keep = ` (kh|kl|dh|dl)[0-3]`
	const pool = dice + `((!|!1)?(` + keep + `| cs(>=|<|)[123])?|` + keep + `(!|!1))`
	const plain = `(-?[0-3]|a|` + pool + `|\(` + pool + `\)|match\(` + dice + `\))`
	const term = `(` + plain + `|(max|min)\(` + plain + `,a\)|(ceil|floor)\(` + plain + `/-?d3\)|if\(a>0,` + plain +
		`,df\))`
	return rapid.StringMatching(`a=(1|df); \(` + term + `\)([-+*]` + term + `)?( \+0(>|<=|=|!=)` + term + `)?`)
}()

func TestOddsAgreeWithEveryFallOfTheDice(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		e := parse(t, notations.Draw(t, "notation"), ExplodeDepth(rapid.IntRange(0, 2).Draw(t, "depth")))
		want, falls := map[int]*big.Rat{}, &odometer{}
		for count, more := 0, true; more; count, more = count+1, falls.turn() {
			if count > 3000 {
				t.Skip("too many falls to go through")
			}
			value, chance := e.Roll(falls).Value, big.NewRat(1, 1)
			for _, sides := range falls.sides {
				chance.Mul(chance, big.NewRat(1, int64(sides)))
			}
			if want[value] != nil {
				chance.Add(chance, want[value])
			}
			want[value] = chance
		}
		if got := maps.Collect(oddsOf(t, e).Fractions()); !maps.EqualFunc(got, want, func(a, b *big.Rat) bool {
			return a.String() == b.String()
		}) {
			t.Fatalf("%s gives %v, want %v", e, got, want)
		}
	})
}

// readsBack fails unless an expression's standard notation means the same as it does.
func readsBack(t tester, e *Expression) {
	again := parse(t, e.String())
	got, want := again.Roll(rand.New(rand.NewPCG(1, 2))), e.Roll(rand.New(rand.NewPCG(1, 2)))
	if again.String() != e.String() || again.Describe() != e.Describe() || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s (%s) reads back as %s (%s)", e, e.Describe(), again, again.Describe())
	}
}

func TestStandardNotationReadsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) { readsBack(t, parse(t, notations.Draw(t, "notation"))) })
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"2D6+1", "(d6)d6", "4d6kh3", "3d6ro<3!>=5", "10d6cs>=4", "2d6>2d6", "--d%x3", "d6! !=3",
		"a=d66; if(a>=35,max(a,2d{1,3..7}rr1),ceil(match(4df)/2))", "8d4kh4!",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, notation string) {
		e, err := Parse(notation)
		if err != nil {
			return
		}
		if len(e.String()) <= maxLength {
			readsBack(t, e)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		d, err := e.Odds(ctx)
		if err != nil {
			return
		}
		rolled := e.Roll(rand.New(rand.NewPCG(1, 2))).Value
		if _, possible := maps.Collect(d.Chances())[rolled]; !possible {
			t.Errorf("%s rolled %d, which its odds call impossible", e, rolled)
		}
	})
}
