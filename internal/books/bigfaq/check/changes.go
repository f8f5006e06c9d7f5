package check

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/words"
)

// Compare tells each list how it differs from its player's earlier one:
// the one with the same player, or else the same file name or title.
func (r *Report) Compare(earlier []List) {
	stem := func(l List) string { return strings.TrimSuffix(baseName(l.File), path.Ext(l.File)) }
	earlier = (&Report{Lists: earlier}).Current()
	for n, list := range r.Lists {
		// Two players may give their files one name.
		theirs := battle.Where(earlier, func(old List) bool {
			return old.Player == "" || list.Player == "" || words.Same(old.Player, list.Player)
		})
		for _, same := range []func(List) bool{
			func(old List) bool { return old.Player != "" && list.Player != "" },
			func(old List) bool { return old.File == list.File },
			func(old List) bool { return stem(old) == stem(list) },
			func(old List) bool { return old.Name == list.Name && old.Name != "" && old.Name != "New Roster" },
		} {
			if found := battle.Where(theirs, same); len(found) == 1 {
				r.Lists[n].Changes = changes(found[0], list)
				break
			}
		}
	}
}

func (l *List) units() (all []Unit) {
	for _, d := range l.Detachments {
		all = append(all, d.Units...)
	}
	return all
}

func (l *List) detachmentNames() (names []string) {
	for _, d := range l.Detachments {
		names = append(names, d.Name)
	}
	return names
}

func changes(old, now List) []string {
	var lines []string
	changed := func(what string, from, to any) {
		if from != to {
			lines = append(lines, fmt.Sprintf("%s: was %v, now %v.", what, from, to))
		}
	}
	changed("Verdict", strings.ToLower(old.Verdict.Label()), strings.ToLower(now.Verdict.Label()))
	if old.Verdict == Unreadable || now.Verdict == Unreadable {
		return lines
	}
	changed("Points", old.Points, now.Points)
	changed("Command Points", old.CommandPoints, now.CommandPoints)
	changed("Warlord", cmp.Or(old.Warlord, "not marked"), cmp.Or(now.Warlord, "not marked"))
	changed("Detachments", words.And(old.detachmentNames()), words.And(now.detachmentNames()))
	unit := func(u Unit) string { return fmt.Sprintf("%s (%d points).", u.Name, u.Points) }
	problem := func(f Finding) string { return f.Message }
	return slices.Concat(lines,
		onlyIn("Removed ", old.units(), now.units(), unit), onlyIn("Added ", now.units(), old.units(), unit),
		onlyIn("Settled: ", old.Problems(), now.Problems(), problem),
		onlyIn("New: ", now.Problems(), old.Problems(), problem))
}

// onlyIn words each of these that has no twin among the others.
func onlyIn[T any](prefix string, these, others []T, word func(T) string) []string {
	twins := map[string]int{}
	for _, other := range others {
		twins[word(other)]++
	}
	var lines []string
	for _, item := range these {
		if twins[word(item)]--; twins[word(item)] < 0 {
			lines = append(lines, prefix+word(item))
		}
	}
	return lines
}
