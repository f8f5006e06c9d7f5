package check

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/sheet"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file works out whose each list is, which of a player's lists counts, and who has sent none.

// mostEntrants is far more than any event has.
const mostEntrants = 5000

// playerOf goes by the organiser's word, then the list's own, and then an entrant's name in its file's name or title.
func (e *Event) playerOf(file, stated, title string) string {
	// Of two that fit, the longer names more of the path.
	lists := slices.SortedFunc(maps.Keys(e.Players), func(a, b string) int {
		return cmp.Or(len(b)-len(a), strings.Compare(a, b))
	})
	if at := slices.IndexFunc(lists, func(list string) bool { return list != "" && isFor(list, file) }); at >= 0 {
		stated = e.Players[lists[at]]
		return cmp.Or(e.entrantIn(stated, true), strings.TrimSpace(stated))
	}
	if words.Key(stated) != "" {
		return cmp.Or(e.entrantIn(stated, true), stated)
	}
	file = strings.ReplaceAll(file, `\`, "/")
	stem, folder := strings.TrimSuffix(path.Base(file), path.Ext(file)), path.Base(path.Dir(file))
	return cmp.Or(e.entrantIn(stem, false), e.entrantIn(folder, false), e.entrantIn(title, false),
		e.entrantCalled(stem))
}

var (
	nameWord = words.Pattern(`\p{Lu}+[\p{Ll}\pM]*|[\pL\pM]+|\d+`)
	// fileWord is what people add to their name to make a file's.
	fileWord = words.Pattern(`^(?:\d+|s|v|list|army|roster|final|new|fixed|updated|copy|pts)$`)
)

func nameWords(text string) (keys []string) {
	for _, word := range nameWord.FindAllString(text, 40) {
		keys = append(keys, words.Key(word))
	}
	return keys
}

func holdsAll(these, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(these, word) })
}

// entrantIn finds the one entrant whose name is in a text, in any order. With alone, the text may hold nothing else.
func (e *Event) entrantIn(text string, alone bool) string {
	have := nameWords(text)
	var found []string
	for _, entrant := range e.Entrants {
		name := nameWords(entrant)
		switch {
		case words.Key(entrant) == words.Key(text):
			return entrant
		case name == nil:
		case holdsAll(have, name) && (!alone || holdsAll(name, have)),
			!alone && slices.Contains(have, words.Key(entrant)):
			found = append(found, entrant)
		}
	}
	// "Ann Lee" is a better fit than "Ann".
	best := slices.DeleteFunc(slices.Clone(found), func(entrant string) bool {
		name := nameWords(entrant)
		return slices.ContainsFunc(found, func(other string) bool { return !holdsAll(name, nameWords(other)) })
	})
	if len(best) != 1 {
		return ""
	}
	return best[0]
}

// entrantCalled finds the one entrant whose first name or surname is all that a file's name says.
func (e *Event) entrantCalled(stem string) string {
	have := slices.DeleteFunc(nameWords(stem), fileWord.MatchString)
	found := slices.DeleteFunc(slices.Clone(e.Entrants), func(entrant string) bool {
		return len(have) == 0 || !holdsAll(nameWords(entrant), have)
	})
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// supersede marks each list that its player has sent again. One that cannot be read never replaces one that can.
func (r *Report) supersede() {
	order := make([]int, len(r.Lists))
	for n := range order {
		order[n] = n
		r.Lists[n].Replaces, r.Lists[n].ReplacedBy = "", ""
	}
	slices.SortStableFunc(order, func(a, b int) int { return r.Lists[a].sent.Compare(r.Lists[b].sent) })
	latest := map[string]*List{}
	for _, n := range order {
		list, player := &r.Lists[n], words.Key(r.Lists[n].Player)
		old := latest[player]
		if player == "" || old != nil && list.Verdict == Unreadable && old.Verdict != Unreadable {
			continue
		}
		if latest[player] = list; old == nil {
			continue
		}
		if old.ReplacedBy, list.Replaces = list.File, old.File; list.Changes == nil {
			list.Changes = changes(*old, *list)
		}
	}
}

// callRoll names the entrants who have sent no list, and warns of the lists that are no entrant's.
func (r *Report) callRoll(entrants []string) {
	sent := map[string]bool{}
	var nameless []string
	for _, list := range r.Current() {
		switch sent[words.Key(list.Player)] = true; {
		case entrants == nil:
		case list.Player == "":
			nameless = append(nameless, list.File)
		case !slices.Contains(entrants, list.Player):
			warning := fmt.Sprintf("%s is from %s, who is not among the entrants.", list.File, list.Player)
			if guess := words.Nearest(list.Player, entrants); guess != "" {
				warning += fmt.Sprintf(" Is that %s?", guess)
			}
			r.Warnings = append(r.Warnings, warning)
		}
	}
	if nameless != nil {
		r.Warnings = append(r.Warnings, fmt.Sprintf("No entrant is named for %s.", words.And(nameless)))
	}
	r.Missing = slices.DeleteFunc(slices.Clone(entrants), func(name string) bool { return sent[words.Key(name)] })
}

var entrantColumns = []sheet.Column{
	{Name: "Player", Aliases: []string{"name", "player name", "full name", "entrant", "players"}, Text: true},
	{Name: "First name", Aliases: []string{"forename", "given name"}, Text: true},
	{Name: "Last name", Aliases: []string{"surname", "family name"}, Text: true},
}

var severalCells = words.Pattern(`\S *[\t;] *\S|,\S|,.*,`)

// ReadEntrants reads a sheet with a column of names, or a text with a name on each line.
// The notes say what it left out.
func ReadEntrants(file textfile.File) (names, notes []string, err error) {
	table, err := sheet.Read(file, entrantColumns)
	if errors.Is(err, sheet.ErrNoHeader) {
		// One comma and a space may come after a surname.
		if text, textErr := file.Text(); textErr == nil && !severalCells.MatchString(text) {
			return slices.Collect(strings.Lines(text)), nil, nil
		}
		err = fault.New("No column is headed Player or Name").In(file.Name).
			Fix("Put that heading above the names, or give one name on each line")
	}
	notes = table.Notes()
	for _, row := range table.Rows {
		name := cmp.Or(row.Get("Player"), strings.TrimSpace(row.Get("First name")+" "+row.Get("Last name")))
		if err = cmp.Or(err, row.Err()); name == "" {
			notes = append(notes, row.Place()+" names nobody, so it is left out.")
		}
		names = append(names, name)
	}
	if err == nil && strings.Join(names, "") == "" {
		err = fault.New("The sheet names nobody").In(file.Name).Fix("Put the names under the heading")
	}
	return names, notes, err
}
