package battlescribe

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	tournamentForm = regexp.MustCompile(`(?m)^\+ FACTION KEYWORD:`)
	// Forums and chat programs add markup, and mail programs quote.
	markup       = regexp.MustCompile(`(?im)\*\*|\[/?[biu]\]|\[/?(?:spoiler|code|size)[^\]]*\]|^[ \t>]*>|^` + "```.*")
	profileLabel = regexp.MustCompile(`^(?:Abilities|Unit|Weapon|Psyker|Psychic Power|Transport|Wound Track|Profiles):`)
)

// forceHeading is slow to compile, and most lists are not text.
var forceHeading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?:^|[^+])\+\+ ?[^+\s].{0,300}?\+\+(?:[^+]|$)`)
})

// wrapWidth is the shortest line that a mail program is taken to have wrapped.
const wrapWidth = 55

// textReader builds a roster from the lines of a text export.
type textReader struct {
	document *Document
	// declared holds what each force's heading says that it costs.
	declared map[*Force]Costs
	force    *Force
	role     string
	// open is the latest selection at each depth.
	open []*Entry
}

func parseText(file, text string) (*Document, error) {
	text = markup.ReplaceAllString(words.Plain(text), "")
	if tournamentForm.MatchString(text) {
		return nil, fault.New("This is the tournament export of a Warhammer 40,000 10th edition list, " +
			"which cannot be read").In(file).
			Fix("Use a .rosz file, or BattleScribe's text or HTML export").Because(ErrUnknownFormat)
	}
	if !forceHeading().MatchString(text) {
		return nil, unknownFormat(file)
	}
	flattened := runOnHeading.MatchString(text)
	if flattened {
		text = restoreLineEnds(text)
	}
	r := &textReader{document: &Document{Kind: Roster}, declared: map[*Force]Costs{}}
	for _, line := range unwrap(strings.Split(text, "\n")) {
		if err := r.line(line.text); err != nil {
			return nil, err.At(file, line.number)
		}
	}
	r.finish()
	if len(r.document.Forces) == 0 {
		return nil, unknownFormat(file)
	}
	if points, _ := r.document.Costs.Get("pts"); flattened && points != r.document.Total("pts") {
		return nil, fault.New("The list has lost its line breaks, and its units cannot be told apart").In(file).
			Fix("Paste it again with the line breaks, or use the .rosz file")
	}
	return r.document, nil
}

func (r *textReader) line(line string) *fault.Error {
	switch {
	case strings.HasPrefix(line, "+++"):
		if name, costs := cutCosts(strings.Trim(line, "+ ")); name != "" {
			r.document.Name, r.document.GameSystemName = cutParenthesis(name)
			r.document.Costs = costs
		}
	case strings.HasPrefix(line, "++"), strings.HasPrefix(line, "# ++"):
		return r.heading(strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(line, "#"), "++", "")))
	case strings.HasPrefix(line, "Created with"):
		r.force = nil
	case r.force == nil:
		if len(r.document.Forces) == 0 {
			name, _ := cutCosts(line)
			r.document.Name = cmp.Or(r.document.Name, strings.Trim(name, " -"))
		}
	case strings.HasPrefix(line, "+"), strings.HasPrefix(line, "##"):
		r.role, _ = cutCosts(strings.Trim(line, "+# "))
		r.force.Categories = append(r.force.Categories, Category{Name: r.role})
		r.open = nil
	default:
		r.selection(line)
	}
	return nil
}

func (r *textReader) heading(heading string) *fault.Error {
	force, costs := exportedForce(heading)
	if strings.EqualFold(strings.TrimSuffix(force.Name, ":"), "Total") {
		r.document.Costs, r.force = costs, nil
		return nil
	}
	if r.force == nil && len(r.document.Forces) > 0 {
		return fault.New("A second list starts here").
			Fix("Give each list as a file of its own, or paste them one at a time")
	}
	r.document.Forces = append(r.document.Forces, force)
	r.force, r.role, r.open, r.declared[force] = force, "", nil, costs
	return nil
}

// indent counts the dots or bullets that put a line under another.
func indent(line string) (depth int, rest string) {
	rest = strings.TrimLeft(line, ".•◦… \t")
	marks := strings.ReplaceAll(line[:len(line)-len(rest)], "…", "...")
	return min(maxDepth, strings.Count(marks, ".")+strings.Count(marks, "•")+2*strings.Count(marks, "◦")), rest
}

func (r *textReader) selection(line string) {
	depth, line := indent(line)
	if line == "" || profileLabel.MatchString(line) {
		return
	}
	if label, list, ok := strings.Cut(line, ":"); ok {
		described := &Entry{}
		if len(r.open) > 0 {
			described = r.open[len(r.open)-1]
		}
		if strings.TrimSpace(list) != "" && described.describe(label, list) {
			return
		}
	}
	heading, options := cutOptions(line)
	entry := exportedSelection(heading)
	entry.describe("Selections", options)
	if depth = min(depth, len(r.open)); depth > 0 {
		r.open[depth-1].Children = append(r.open[depth-1].Children, entry)
	} else {
		if r.role != "" {
			entry.Categories = []Category{{Name: r.role, Primary: true}}
		}
		r.force.Selections = append(r.force.Selections, entry)
	}
	r.open = append(r.open[:depth], entry)
}

// cutOptions splits a line into its heading and its options. A name may hold a colon, so a bracket of costs
// ends the heading if a colon follows it, or if it holds Power, which few options have.
func cutOptions(line string) (heading, options string) {
	if at := costBracket.FindStringIndex(line); at != nil {
		before, after := line[:at[0]], strings.TrimSpace(line[at[1]:])
		if !strings.Contains(before, ": ") || strings.HasPrefix(after, ":") ||
			after == "" && hasPower(line) && !strings.Contains(before, ", ") {
			return line[:at[1]], strings.TrimPrefix(after, ":")
		}
	}
	heading, options, _ = strings.Cut(line, ": ")
	return strings.TrimSuffix(heading, ":"), options
}

func hasPower(heading string) bool {
	_, costs := cutCosts(heading)
	_, ok := costs.Get("PL")
	return ok
}

func (r *textReader) finish() {
	var tops []*Force
	var declared Costs
	unexplained := 0.0
	for _, force := range r.document.Forces {
		var sum Costs
		for _, selection := range force.Selections {
			sum = sum.plus(settleCosts(selection), 1)
		}
		own, _ := sum.Get("pts")
		// Text does not show nesting, but a parent's heading includes what its children cost.
		if own > 0 && own <= unexplained {
			parent := tops[len(tops)-1]
			parent.Forces, unexplained = append(parent.Forces, force), unexplained-own
			continue
		}
		claimed, _ := r.declared[force].Get("pts")
		tops, declared, unexplained = append(tops, force), declared.plus(r.declared[force], 1), claimed-own
	}
	r.document.Forces = tops
	if r.document.Costs == nil {
		r.document.Costs = declared
	}
}
