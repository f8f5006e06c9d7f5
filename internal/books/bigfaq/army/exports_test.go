package army

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/pasted"
	"github.com/perils-referee/perils/internal/testkit/property"
)

// exportText writes a roster as BattleScribe's text export does.
func exportText(roster *battlescribe.Document) string {
	var out strings.Builder
	bracket := func(total func(string) float64) string {
		var costs []string
		for _, currency := range []string{" PL", "CP", "pts"} {
			if amount := int(total(strings.TrimSpace(currency))); amount >= 1000 {
				costs = append(costs, fmt.Sprintf("%d,%03d%s", amount/1000, amount%1000, currency))
			} else if amount != 0 {
				costs = append(costs, fmt.Sprint(amount, currency))
			}
		}
		if costs == nil {
			return ""
		}
		return " [" + strings.Join(costs, ", ") + "]"
	}
	heading := func(e *battlescribe.Entry) string {
		if e.Number > 1 {
			return fmt.Sprintf("%dx %s%s", e.Number, e.Name, bracket(e.Total))
		}
		return e.Name + bracket(e.Total)
	}
	var write func(e *battlescribe.Entry, dots string)
	write = func(e *battlescribe.Entry, dots string) {
		var options []string
		for _, child := range e.Children {
			if len(child.Children) == 0 {
				options = append(options, heading(child))
			}
		}
		fmt.Fprintln(&out, strings.TrimSuffix(dots+heading(e)+": "+strings.Join(options, ", "), ": "))
		for _, child := range e.Children {
			if len(child.Children) > 0 {
				write(child, dots+". ")
			}
		}
	}
	for _, top := range roster.Forces {
		for force := range top.Walk() {
			part := &battlescribe.Document{Forces: []*battlescribe.Force{force}}
			fmt.Fprintf(&out, "++ %s (%s)%s ++\n\n", force.Name, force.CatalogueName, bracket(part.Total))
			for _, selection := range force.Selections {
				new(Reader).nameCategories(force, selection)
				fmt.Fprintf(&out, "+ %s +\n\n", roleOf(selection))
				write(selection, "")
				out.WriteString("\n")
			}
		}
	}
	return out.String() + "++ Total:" + bracket(roster.Total) + " ++\n\nCreated with BattleScribe"
}

func outline(army *Army, names bool) string {
	lines := []string{fmt.Sprint(army.Points, army.Power, len(army.Warlords()))}
	for _, d := range army.Detachments {
		lines = append(lines, d.Type)
		for _, u := range d.Units {
			lines = append(lines, fmt.Sprint(u.Role, u.Points, u.Power))
			if names {
				lines = append(lines, u.Name)
			}
		}
	}
	return strings.Join(lines, "|")
}

func TestTextExportsAgreeWithTheirRosters(t *testing.T) {
	repeatedRole := func(text string) string {
		last := ""
		return regexp.MustCompile(`(?m)^\+.*\n\n`).ReplaceAllStringFunc(text, func(heading string) string {
			if heading == last {
				return ""
			}
			last = heading
			return heading
		})
	}
	refused := 0
	for _, file := range corpus.Files(t, "40k/8th/*") {
		roster, err := battlescribe.Parse(file.Name, file.Data)
		if err != nil {
			t.Fatal(err)
		}
		want, text := mustRead(t, file), repeatedRole(exportText(roster))
		for how, sent := range map[string]string{
			"as exported": text,
			"quoted":      "> " + strings.ReplaceAll(text, "\n", "\r\n> "),
			"compact":     strings.ReplaceAll(text, "\n\n", "\n"),
			"wrapped":     regexp.MustCompile(`(?m)(.{60,}?) `).ReplaceAllString(text, "$1\n"),
			"on one line": strings.ReplaceAll(text, "\n", " "),
		} {
			got, err := Read(textfile.File{Name: "pasted", Data: []byte(sent)}, nil)
			switch names := how != "on one line"; {
			case err != nil && !names && strings.Contains(err.Error(), "line breaks"):
				refused++
			case err != nil:
				t.Errorf("%s %s: %v", file.Name, how, err)
			case outline(got, names) != outline(want, names):
				t.Errorf("%s %s:\n got %s\nwant %s", file.Name, how, outline(got, names), outline(want, names))
			case how == "as exported":
				hasSamePsykers(t, got, want)
			}
		}
	}
	if refused > 3 {
		t.Errorf("%d lists on one line were refused", refused)
	}
}

func TestCataloguesGiveATextExportItsPsykers(t *testing.T) {
	var data []*battlescribe.Document
	for _, file := range append(corpus.Files(t, "40k/data-2018/chaos-thousand*"),
		corpus.Files(t, "40k/data-2018/*.gstz")...) {
		document, err := battlescribe.Parse(file.Name, file.Data)
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, document)
	}
	const list = "++ Patrol Detachment (Chaos - Thousand Sons) ++\n+ HQ +\nAhriman [7 PL, 131pts]: Warptime, " +
		"Warlord\nsee you on Saturday\n+ Troops +\nRubric Marines [7 PL, 107pts]"
	army, err := Read(textfile.File{Data: []byte(list)}, battlescribe.NewLibrary(data...))
	if err != nil {
		t.Fatal(err)
	}
	u := unitNamed(t, army, "Ahriman")
	if p := u.Psyker; !u.Has("Tzeentch") || u.Wounds != 5 || p == nil || p.Casts != 3 || p.Brotherhood != Sorcerers ||
		len(p.Powers) != 1 || p.Powers[0].WarpCharge != 6 {
		t.Errorf("%+v %+v", u, p)
	}
	if unitNamed(t, army, "Rubric").Psyker == nil {
		t.Error("Rubric Marines always have a sorcerer, though the list does not name him")
	}
	if !slices.Equal(army.Ignored, []string{"see you on Saturday"}) {
		t.Errorf("ignored %q", army.Ignored)
	}
}

func TestHTMLExportsAreRead(t *testing.T) {
	wolves := readCorpus(t, "8th-html/01-space-wolves.html")
	sons := readCorpus(t, "8th-html/02-thousand-sons+daemons.html")
	if wolves.Points != 1496 || wolves.Power != 82 || len(wolves.Units()) != 11 ||
		!unitNamed(t, wolves, "Bjorn").Warlord {
		t.Errorf("wolves: %s", outline(wolves, true))
	}
	if sons.Points != 1249 || sons.Power != 90 || len(sons.Units()) != 12 || len(sons.Detachments) != 3 {
		t.Errorf("sons: %s", outline(sons, true))
	}
	if p := unitNamed(t, sons, "Ahriman").Psyker; p.Casts != 3 || len(p.Powers) != 3 ||
		p.Brotherhood != Sorcerers {
		t.Errorf("Ahriman: %+v", p)
	}
	if u := unitNamed(t, sons, "Rubric"); u.Models != 19 || u.Psyker.Smite.Damage != "1" {
		t.Errorf("Rubric Marines: %+v %+v", u, u.Psyker)
	}
}

func TestTenthEditionTextIsRefusedWithAReason(t *testing.T) {
	for _, file := range corpus.Files(t, "40k/text/*") {
		if _, err := Read(file, nil); err == nil || !strings.Contains(err.Error(), "10th edition") {
			t.Errorf("%s: %v", file.Name, err)
		}
	}
}

// hasSamePsykers holds the usual numbers, which a text export is given by name, to the profiles in its roster.
func hasSamePsykers(t *testing.T, text, roster *Army) {
	t.Helper()
	attempts := func(u *Unit) string {
		if u.Psyker == nil {
			return "no psyker"
		}
		return fmt.Sprint(u.Psyker.Casts, u.Psyker.Denies)
	}
	for i, want := range roster.Units() {
		if got := text.Units()[i]; attempts(got) != attempts(want) || got.Wounds != 0 && got.Wounds != want.Wounds {
			t.Errorf("%s is %s with %d Wounds, want %s with %d",
				got.Name, attempts(got), got.Wounds, attempts(want), want.Wounds)
		}
	}
}

func TestARestyledRealListIsReadAlikeOrDoubted(t *testing.T) {
	var texts []string
	for _, file := range corpus.Files(t, "40k/8th/[0-3]*") {
		roster, err := battlescribe.Parse(file.Name, file.Data)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, exportText(roster))
	}
	tried, alike := 0, 0
	property.Check(t, func(rt *rapid.T) {
		text := texts[rapid.IntRange(0, len(texts)-1).Draw(rt, "list")]
		want := outline(mustRead(t, textfile.File{Data: []byte(text)}), false)
		restyled, styles := pasted.Restyle(rt, text)
		got, err := Read(textfile.File{Data: []byte(restyled)}, nil)
		switch tried++; {
		case err == nil && outline(got, false) == want:
			alike++
		case err == nil && got.Doubts == nil && *got.Declared.Points == got.Points:
			rt.Fatalf("with %q\n%s\n got %s\nwant %s", styles, restyled, outline(got, false), want)
		}
	})
	if t.Logf("%d of %d were read alike", alike, tried); alike*100 < tried*85 {
		t.Error("that is too few")
	}
}

// copied gives a page's text as a browser does when all of it is selected and copied.
func copied(page textfile.File, indent string) textfile.File {
	_, body, _ := strings.Cut(string(page.Data), "<body")
	var out strings.Builder
	depth := 0
	for _, part := range regexp.MustCompile(`<(/?\w*)[^>]*>([^<]*)`).FindAllStringSubmatch(body, -1) {
		switch part[1] {
		case "ul":
			depth++
		case "/ul":
			depth--
		case "h1", "h2", "h3", "h4", "p", "tr":
			out.WriteString("\n" + strings.Repeat(indent, max(0, depth-1)))
		case "/td", "/th":
			out.WriteString("\t")
		}
		if text := regexp.MustCompile(`\s+`).ReplaceAllString(part[2], " "); text != " " || part[1] == "/span" {
			out.WriteString(html.UnescapeString(text))
		}
	}
	straySpace := regexp.MustCompile(`(?m)^((?:    )*) (\S)`)
	return textfile.File{Data: []byte(straySpace.ReplaceAllString(out.String(), "$1$2"))}
}

func TestAPageCopiedFromABrowserAgreesWithThePage(t *testing.T) {
	for _, page := range corpus.Files(t, "40k/8th-html/*") {
		want := mustRead(t, page)
		for _, indent := range []string{"", "    "} {
			got := mustRead(t, copied(page, indent))
			if outline(got, true) != outline(want, true) || got.Doubts != nil || got.Ignored != nil ||
				got.LeftOut != "" {
				t.Fatalf("%s:\n got %s\nwant %s\n%q %q %s", page.Name, outline(got, true), outline(want, true),
					got.Doubts, got.Ignored, got.LeftOut)
			}
			hasSamePsykers(t, got, want)
			for i, u := range want.Units() {
				if own := got.Units()[i]; own.Models != u.Models || own.Wounds != u.Wounds ||
					!slices.Equal(own.Keywords, u.Keywords) {
					t.Errorf("%s: %d models of %d Wounds with %q", u.Name, own.Models, own.Wounds, own.Keywords)
				}
			}
		}
	}
}

func TestAUnitThatListsPowersIsAPsyker(t *testing.T) {
	file, err := textfile.Open("../check/testdata/sent/psyker-missed.txt")
	if err != nil {
		t.Fatal(err)
	}
	file.Data = bytes.Replace(file.Data, []byte(". 10x Pink Horror"),
		[]byte(". 10x Pink Horror\n\nBlade Dancers [3 PL]: Executioner [7pts], Protective Robes"), 1)
	list := mustRead(t, file)
	if p := unitNamed(t, list, "Contorted").Psyker; p == nil || len(p.Powers) != 2 || len(p.Notes) == 0 {
		t.Errorf("the unit with two powers is %+v", p)
	}
	if unitNamed(t, list, "Horrors").Psyker == nil || unitNamed(t, list, "Blade").Psyker != nil {
		t.Error("Horrors are psykers, and a weapon that shares a power's name makes none")
	}
}
