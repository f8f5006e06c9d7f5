package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/words"
)

// Line is what attacks and Morale need of a model's profile. A 0 is a number that it lacks, or that is on a damage
// table. Its JSON keys are a stored format.
type Line struct {
	WS           int           `json:"ws,omitempty"`
	BS           int           `json:"bs,omitempty"`
	S            int           `json:"s,omitempty"`
	T            int           `json:"t,omitempty"`
	A            battle.Amount `json:"a,omitzero"`
	Ld           int           `json:"ld,omitempty"`
	Save         int           `json:"save,omitempty"`
	Invulnerable int           `json:"invulnerable,omitempty"`
}

// Row is the part of a Line that a damage table gives, while a model has at Least so many wounds left.
type Row struct {
	Least int `json:"least"`
	Line
}

// On is the line of a model with some wounds left, on a damage table whose healthiest row comes first.
func (l Line) On(track []Row, wounds int) Line {
	if len(track) == 0 {
		return l
	}
	row := track[len(track)-1]
	if i := slices.IndexFunc(track, func(r Row) bool { return wounds >= r.Least }); i >= 0 {
		row = track[i]
	}
	l.WS, l.BS, l.S, l.A = cmp.Or(row.WS, l.WS), cmp.Or(row.BS, l.BS), cmp.Or(row.S, l.S), cmp.Or(row.A, l.A)
	return l
}

var invulnerableSave = words.Pattern(`([2-6])\+\+`)

func readLine(p battlescribe.Profile) (l Line) {
	for _, c := range p.Characteristics {
		l.read(c.Name, c.Value)
	}
	return l
}

func (l *Line) read(heading, text string) {
	switch words.Key(heading) {
	case "ws":
		l.WS = number(text)
	case "bs":
		l.BS = number(text)
	case "s", "strength":
		l.S = number(text)
	case "t":
		l.T = number(text)
	case "a", "attacks":
		l.A, _ = arms.Cell(text)
	case "ld":
		l.Ld = number(text)
	case "save", "sv":
		l.Invulnerable = number(invulnerableSave.FindString(text))
		l.Save = number(invulnerableSave.ReplaceAllString(text, ""))
	}
}

// readTrack finds a unit's damage table. Its columns are named by their own headings, or by a first row, or else are
// the starred characteristics of the unit's profile.
func readTrack(selection *battlescribe.Entry, profile battlescribe.Profile) (track []Row) {
	var rows [][]battlescribe.Characteristic
	var headings []string
	for part := range selection.Walk() {
		for _, p := range part.Profiles {
			switch cells := p.Characteristics; {
			case len(cells) < 2 || !strings.HasPrefix(cells[0].Name, "Remaining W"):
			case number(cells[0].Value) > 0:
				rows = append(rows, cells)
			default:
				headings = nil
				for _, c := range cells[1:] {
					headings = append(headings, c.Value)
				}
			}
		}
	}
	if headings == nil {
		headings = starred(profile)
	}
	for _, cells := range rows {
		row := Row{Least: number(cells[0].Value)}
		for i, c := range cells[1:] {
			if strings.HasPrefix(c.Name, "Characteristic") && i < len(headings) {
				c.Name = headings[i]
			}
			row.read(c.Name, c.Value)
		}
		track = append(track, row)
	}
	slices.SortStableFunc(track, func(a, b Row) int { return b.Least - a.Least })
	return slices.Compact(track)
}

func starred(profile battlescribe.Profile) (headings []string) {
	for _, c := range profile.Characteristics {
		if strings.Contains(c.Value, "*") {
			headings = append(headings, c.Name)
		}
	}
	return headings
}
