package words_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/words"
)

func TestNamesMatchHoweverTheyAreTyped(t *testing.T) {
	for _, typed := range []string{
		"Noé's Wrath", " NOÉ’S\u00a0 wrath ", "Noe\u0301's\u200b Wrath", "Ｎｏé's\u3000Ｗｒａｔｈ",
	} {
		if fold, slug, key := words.Fold(typed), words.Slug(typed), words.Key(typed); fold != "noé's wrath" ||
			slug != "noes-wrath" || key != "noeswrath" {
			t.Errorf("%q gives %q, %q and %q", typed, fold, slug, key)
		}
	}
}

func TestWhole(t *testing.T) {
	for text, want := range map[string]int{
		"7": 7, "007": 7, "+3": 3, "−2": -2, "5+": 5, "12.0": 12, "12,00": 12, "2E+00": 2, "1.5e3": 1500, "１２": 12,
		"2,000": 2000, "2.000": 2000, "2\u202f000": 2000, "2’000": 2000, "1,250.000": 1250, "1.250,00": 1250,
	} {
		if got, err := words.Whole(text); err != nil || got != want {
			t.Errorf("%q gives %d, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"", "1.5", "1,50", "two", "NaN", "inf", "0x10", "1_000", "1e10", "2e-1", "3 4", "#DIV/0!", "1,00,0",
	} {
		if got, err := words.Whole(text); err == nil {
			t.Errorf("%q passes for %d", text, got)
		}
	}
}

func TestDecimal(t *testing.T) {
	for text, want := range map[string]float64{
		"4.5": 4.5, "4,5": 4.5, ",5": 0.5, "0,125": 0.125, "5,00E-01": 0.5, "1 250": 1250, "1,250.5": 1250.5,
		"1.250,5": 1250.5, "1,000,000": 1e6,
	} {
		if got, err := words.Decimal(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	if _, err := words.Decimal("1,250"); err == nil || !strings.Contains(err.Error(), "a fraction or thousands") {
		t.Errorf("got %v", err)
	}
}

func TestYesNo(t *testing.T) {
	for text, want := range map[string]bool{"Yes": true, "TRUE": true, "x": true, "1": true, "N": false, "off": false} {
		if got, err := words.YesNo(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	if _, err := words.YesNo("maybe"); err == nil {
		t.Error("maybe passes")
	}
}

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{words.Count(1, "wound"), "1 wound"},
		{words.Plural(0, "die", "dice"), "0 dice"},
		{words.And([]string{"a", "b", "c"}), "a, b and c"},
		{words.Or([]string{"a"}), "a"},
		{words.Percent(1.0 / 3), "33.3%"},
		{words.Percent(1e-9), "<0.1%"},
		{words.Percent(0.99999), ">99.9%"},
		{words.Percent(1), "100%"},
		{words.Shorten(strings.Repeat("é", 60)), strings.Repeat("é", 60)},
		{words.Shorten(strings.Repeat("é", 61)), strings.Repeat("é", 60) + "…"},
		{words.UniqueSlug("?", func(id string) bool { return id == "unnamed" }), "unnamed-2"},
		{words.Suggest("wonds", []string{"models", "wounds"}), `Did you mean "wounds"?`},
		{words.Suggest("chekc", []string{"check", "print"}), `Did you mean "check"?`},
		{words.Suggest("colour", []string{"models", "wounds"}), "Use models or wounds"},
		{words.Safe("a\x1b[2J\u009b\u202e\tb\n"), "a\ufffd[2J\ufffd\ufffd\tb\n"},
		{words.Markdown("<b>*a*|[b]\n\x1b"), `&lt;b>\*a\*\|\[b\] ` + "\ufffd"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func FuzzNumbersAndNames(f *testing.F) {
	for _, seed := range []string{"1,250.5", "2E+00", "-2 000", "5+", "Noé’s Wrath"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		number, err := words.Decimal(text)
		whole, notWhole := words.Whole(text)
		if err == nil && (math.Abs(number) > 1e9 || notWhole == nil && float64(whole) != number) {
			t.Fatalf("it is both %v and %d", number, whole)
		}
		if plain, err := strconv.Atoi(text); err == nil && notWhole == nil && plain != whole {
			t.Fatalf("it is %d, not %d", plain, whole)
		}
		if slug := words.Slug(text); words.Slug(slug) != slug {
			t.Fatalf("the id %q becomes %q", slug, words.Slug(slug))
		}
	})
}
