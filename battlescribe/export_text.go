package battlescribe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Text is what reading a text found besides the roster. Every line is either in the roster or named here.
type Text struct {
	// Player is the name in a line such as "Player: ...".
	Player string
	// LeftOut are the lines before and after the list, such as a greeting.
	LeftOut []Remark
	// Doubts are where the roster may not be what the text means.
	Doubts []Remark
}

// Remark is a line's own text, or a sentence about it.
type Remark struct {
	Line int
	Text string
}

var tenthEdition = words.Pattern(`(?m)^\+ FACTION KEYWORD:`)

// textReader builds a roster from the lines of a text export.
type textReader struct {
	document *Document
	text     *Text
	nesting
	// marked is set if the roles are between plus signs, which a copied page's are not.
	marked bool
	// wrapped is set if any line had to be joined.
	wrapped bool
	// declared holds what each force's heading says that it costs, and headed what the lines at the top say of all.
	declared               map[*Force]Costs
	headed, reinforcements Costs

	// nameLine is the first line, while it is taken for the title.
	nameLine line

	force *Force
	role  string
	// open is the latest selection at each depth.
	open []placed
	// spare is what the latest unit costs beyond its parts so far.
	spare float64
	// units are all the top-level selections.
	units []placed
	page  copiedPage
}

func parseText(file, text string) (*Document, error) {
	if len(text) > maxTextExport {
		if !strings.Contains(text, "++") {
			return nil, unknownFormat(file)
		}
		return nil, fault.TooLarge.New("The text is longer than the limit of %d KB for a pasted list",
			maxTextExport>>10).In(file).Fix("Give one list at a time")
	}
	text = unstyle(text)
	if tenthEdition.MatchString(text) && !strings.Contains(text, "==") {
		return nil, fault.New("This is the tournament export of a Warhammer 40,000 10th edition list, " +
			"which cannot be read").In(file).
			Fix("Use a .rosz file, or BattleScribe's text or HTML export").Because(ErrUnknownFormat)
	}
	if !words.ContainsAny(strings.ToLower(text), "++", " pl", "detachment", "unbound", "network") {
		return nil, unknownFormat(file)
	}
	flattened := runOnHeading.MatchString(text)
	if flattened {
		text = restoreLineEnds(text)
	}
	document, err := readBest(unwrap(text))
	switch {
	case err != nil:
		return nil, fault.Locate(err, file, 0)
	case len(document.Forces) == 0 && hasPower(text):
		return nil, fault.New("No line is a detachment's heading").In(file).Because(ErrUnknownFormat).
			Fix("Paste the whole export with its line breaks, or use the .rosz file")
	case len(document.Forces) == 0:
		return nil, unknownFormat(file)
	case flattened && !document.addsUp():
		return nil, fault.New("The list has lost its line breaks, and its units cannot be told apart").In(file).
			Fix("Paste it again with the line breaks, or use the .rosz file")
	}
	return document, nil
}

func (d *Document) addsUp() bool {
	points, _ := d.Costs.Get("pts")
	return points == d.Total("pts")
}

// readBest reads the margins in the likeliest way, or in another if only that makes the list add up.
func readBest(lines []line) (best *Document, err error) {
	marked := slices.ContainsFunc(lines, func(l line) bool {
		return l.isMarkedRole() || strings.HasPrefix(l.text, "++") && !strings.HasPrefix(l.text, "+++")
	})
	firstJoined := slices.IndexFunc(lines, func(l line) bool { return l.joined })
	for _, how := range nestings(lines, marked) {
		r := &textReader{
			document: &Document{Kind: Roster, Text: &Text{}}, nesting: how, marked: marked,
			declared: map[*Force]Costs{},
			page:     copiedPage{profiles: map[*Entry][]Profile{}, named: map[*Entry]string{}},
		}
		r.text, r.wrapped = r.document.Text, firstJoined >= 0
		for i, l := range lines {
			if err := r.line(l, lines[i+1:]); err != nil {
				return nil, err.At("", l.number)
			}
		}
		if r.finish(); r.document.addsUp() && r.text.Doubts == nil {
			return r.document, nil
		}
		best = cmp.Or(best, r.document)
	}
	if _, stated := best.Costs.Get("pts"); firstJoined >= 0 && stated && !best.addsUp() {
		const broken = "Long lines have been broken, from this one on, and some may be wrongly joined."
		best.Text.Doubts = append(best.Text.Doubts, Remark{lines[firstJoined].number, broken})
	}
	return best, nil
}

func (r *textReader) doubt(l line, format string, args ...any) {
	r.text.Doubts = append(r.text.Doubts, Remark{l.number, fmt.Sprintf(format, args...)})
}

func (r *textReader) line(l line, following []line) *fault.Error {
	if strings.Contains(l.text, struckMark) && r.force != nil {
		l.text = strings.ReplaceAll(l.text, struckMark, "")
		r.doubt(l, "%q is struck out, and was counted all the same.", words.Shorten(l.text))
	}
	role, isRole := l.role()
	isTitle := strings.HasPrefix(l.text, "+++")
	switch {
	case totalName.MatchString(l.bare()) && len(r.document.Forces) > 0:
		r.total(l)
	case footer.MatchString(l.text):
		r.force, r.page.lastRule = nil, ""
	case rulesSummary.MatchString(l.text) && r.force != nil:
		if r.page.rules == nil {
			r.page.rules = map[string]string{}
		}
	case strings.HasPrefix(l.text, "==") && !isRole &&
		(forceWord.MatchString(l.text) || chartName.MatchString(l.bare())):
		return r.start(tournamentForce(l.bare()))
	case strings.HasPrefix(l.text, "++") && !isTitle && !isRole && r.isForce(l, following), isBareForce(l, following):
		return r.start(exportedForce(l.bare()))
	case r.force == nil:
		r.outside(l, isTitle)
	case r.page.rules != nil:
		r.page.rule(l.text)
	case isRole, l.isMarkedRole(), l.hashes && !hasPower(l.text) && r.plainRoles(following):
		r.role, r.open = role, nil
		r.force.Categories = append(r.force.Categories, Category{Name: role})
	default:
		r.selection(l, following)
	}
	return nil
}

// isForce tells a detachment between "++" from a title between them, which another such heading follows at once.
func (r *textReader) isForce(l line, following []line) bool {
	if forceWord.MatchString(l.text) {
		return true
	}
	closed := strings.Contains(l.text[2:], "++")
	return closed && (len(r.document.Forces) > 0 || len(following) == 0 ||
		!strings.HasPrefix(following[0].text, "++") || totalName.MatchString(following[0].bare()))
}

// plainRoles reports whether the roles are Markdown headings alone, as New Recruit writes them.
func (r *textReader) plainRoles(following []line) bool {
	return r.marked && !slices.ContainsFunc(following[:min(len(following), 200)], line.isMarkedRole) &&
		(r.role == "" || r.open != nil)
}

func (r *textReader) total(l line) {
	_, costs := cutCosts(l.text)
	if costs == nil {
		costs = readCosts(loosePrice, l.text)
	}
	// Tournament lists may total each detachment.
	if r.document.Costs = costs; strings.Contains(l.text, "++") {
		r.force = nil
	} else if r.force != nil && r.headed != nil {
		r.declared[r.force], r.document.Costs = costs, nil
	}
}

func (r *textReader) start(force *Force, costs Costs) *fault.Error {
	if r.force == nil && len(r.document.Forces) > 0 || r.page.rules != nil {
		return fault.New("A second list starts here").
			Fix("Give each list as a file of its own, or paste them one at a time")
	}
	r.document.Forces = append(r.document.Forces, force)
	r.force, r.role, r.open, r.declared[force] = force, "", nil, costs
	return nil
}

// outside takes a line that comes before the first detachment, or after the end.
func (r *textReader) outside(l line, isTitle bool) {
	before := len(r.document.Forces) == 0
	name, costs := cutCosts(strings.Trim(l.text, "+ "))
	name = strings.Trim(name, " -")
	switch {
	case before && r.header(l):
	case before && name != "" && (isTitle || costs != nil && r.document.Costs == nil && !r.marked):
		r.leaveOutName()
		r.document.Name, r.document.GameSystemName = cutParenthesis(name)
		r.document.Costs = costs
	case before && r.document.Name == "" && !headerField.MatchString(l.text):
		r.document.Name, r.nameLine = name, l
	case costs != nil && (!before || hasPower(l.text)):
		r.doubt(l, "%q has a cost but is in no detachment, so it was not counted.", words.Shorten(l.text))
	default:
		r.text.LeftOut = append(r.text.LeftOut, Remark{l.number, l.text})
	}
}

// leaveOutName gives up a first line that was taken for the title, once the real one comes.
func (r *textReader) leaveOutName() {
	if r.nameLine.text != "" {
		r.text.LeftOut = slices.Insert(r.text.LeftOut, 0, Remark{r.nameLine.number, r.nameLine.text})
		r.nameLine = line{}
	}
}

func (r *textReader) selection(l line, following []line) {
	if labelledUnit.MatchString(l.text) {
		unit, role := tournamentUnit(l.text)
		r.role, r.open = role, nil
		r.place(placed{Entry: unit, line: l, labelled: true}, 0)
		return
	}
	if r.detail(l, following) {
		return
	}
	heading, options := cutOptions(l.text)
	entry := placed{Entry: exportedSelection(heading), line: l}
	entry.describe("Selections", options)
	depth := r.depth(entry, following)
	if r.wrapped && depth == 0 && entry.Costs == nil && options == "" && !settingsRole.MatchString(r.role) &&
		len(following) > 0 && following[0].number == l.number+1 && hasPower(following[0].text) {
		r.doubt(l, "%q may be the start of the name on the next line.", words.Shorten(l.text))
	}
	r.place(entry, depth)
}

// detail takes a line that says more of the latest selection, and reports whether it is one.
func (r *textReader) detail(l line, following []line) bool {
	described := &Entry{}
	if len(r.open) > 0 {
		described = r.open[len(r.open)-1].Entry
	}
	label, list, _ := strings.Cut(l.text, ":")
	switch priced := findCosts(l.text) != nil; {
	case detailLabel.MatchString(l.text):
		described.describe(label, list)
	case priced:
		return false
	case strings.Contains(l.text, "\t") && len(r.open) > 0 && !r.marked:
		r.page.row(r.open[0].Entry, l.text)
	case profileLabel.MatchString(l.text):
		r.page.name(described, l.text)
	default:
		isHeading := len(following) > 0 && detailLabel.MatchString(following[0].text)
		return len(r.open) > 0 && !isHeading && r.page.more(r.open[0].Entry, l.text)
	}
	return true
}

func (r *textReader) place(entry placed, depth int) {
	points, _ := entry.Costs.Get("pts")
	if depth > 0 {
		r.spare -= points
		r.open[depth-1].Children = append(r.open[depth-1].Children, entry.Entry)
	} else {
		if r.role != "" {
			entry.Categories = []Category{{Name: r.role, Primary: true}}
		}
		r.force.Selections, r.units = append(r.force.Selections, entry.Entry), append(r.units, entry)
		r.page.headings, r.page.kinds, r.spare = nil, "", points
	}
	r.open = append(r.open[:depth], entry)
}

// cutOptions splits a line into its heading and its options. A name may hold a colon, so a bracket of costs
// ends the heading if a colon follows it, or if it holds Power, which few options have.
func cutOptions(line string) (heading, options string) {
	if at := findCosts(line); at != nil {
		before, after := line[:at[0]], strings.TrimSpace(line[at[1]:])
		if !strings.Contains(before, ": ") || strings.HasPrefix(after, ":") ||
			after == "" && hasPower(line) && !strings.Contains(before, ", ") {
			// BattleScribe 1.15 puts the options in brackets.
			if strings.HasPrefix(after, "[") && strings.HasSuffix(after, "]") {
				after = after[1 : len(after)-1]
			}
			return line[:at[1]], strings.TrimLeft(after, ":-")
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
