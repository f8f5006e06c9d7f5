// Package check checks 8th-edition army lists against The Big FAQ 1 and an event's settings.
//
// It reports every fault at once, and where a file is too thin to decide, it says so and leaves the case to a person.
package check

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Checker checks lists for one event. It is safe for concurrent use.
type Checker struct {
	reader  *army.Reader
	hasData bool
	event   Event
}

// New makes a Checker. The library may be nil, and the zero Event sets no limits.
func New(library *battlescribe.Library, event Event) *Checker {
	return &Checker{reader: army.NewReader(library), hasData: len(library.Documents()) > 0, event: event}
}

// File checks one list. A file that cannot be read is a verdict, not an error.
func (c *Checker) File(file textfile.File) List {
	read, err := c.reader.Read(file, c.event.corrections(file.Name)...)
	if err != nil {
		return c.unreadable(file.Name, err)
	}
	return c.Army(file.Name, read)
}

// Army checks a list that has been read.
func (c *Checker) Army(file string, read *army.Army) List {
	i := &inspection{Checker: c, army: read, List: emptyList(file)}
	i.Name, i.Points, i.Power, i.Units = read.Name, read.Points, read.Power, len(read.Units())
	i.ClaimedCommandPoints, i.DataRevision = read.Declared.CommandPoints, read.DataRevision
	i.checkTotals()
	i.checkDetachments()
	i.checkWarlord()
	i.checkArmyFaction()
	i.checkEventLimits()
	i.listPsykers()
	slices.SortStableFunc(i.Findings, func(a, b Finding) int {
		return slices.Index(severities, a.Severity) - slices.Index(severities, b.Severity)
	})
	i.Verdict = Legal
	if problems := i.Problems(); len(problems) > 0 {
		i.Verdict = map[Severity]Verdict{Error: Illegal, NeedsReview: Review}[problems[0].Severity]
	}
	i.Message = i.reply(c.event.Name)
	return i.List
}

func emptyList(file string) List {
	return List{File: file, CommandPointItems: []Item{}, Detachments: []Detachment{}, Psykers: []Psyker{}, Findings: []Finding{}}
}

func (c *Checker) unreadable(file string, err error) List {
	finding := Finding{ID: listFile, Clause: listFile, Severity: Error, Message: err.Error()}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		finding.Message = (&fault.Error{Line: known.Line, Message: known.Message}).Error()
		if known.Remedy != "" {
			finding.Fix = strings.TrimSuffix(known.Remedy, ".") + "."
		}
	}
	list := emptyList(file)
	list.Verdict, list.Findings = Unreadable, []Finding{finding}
	list.Message = list.reply(c.event.Name)
	return list
}

// inspection is the checking of one list.
type inspection struct {
	*Checker
	List
	army *army.Army
}

// find records a finding, and reports whether it stands: the organiser may have waived it.
func (i *inspection) find(f Finding) bool {
	if f.Detachment != "" {
		f.Message = f.Detachment + ": " + f.Message
	}
	f.ID = fmt.Sprintf("%s-%04x", f.Clause, crc32.ChecksumIEEE([]byte(f.Message))&0xffff)
	if waiver, ok := i.event.waiver(i.List.File, f); ok && f.Severity != Note {
		f.Severity, f.Waived = Note, cmp.Or(waiver.Reason, "by the organiser.")
	}
	i.Findings = append(i.Findings, f)
	return f.Waived == ""
}

func (i *inspection) checkTotals() {
	for _, total := range []struct {
		currency string
		declared *int
		sum      int
	}{{"points", i.army.Declared.Points, i.Points}, {"Power", i.army.Declared.Power, i.Power}} {
		if total.declared != nil && *total.declared != total.sum {
			i.find(Finding{
				Clause: listFile, Severity: NeedsReview,
				Message: fmt.Sprintf("The list says that it comes to %d %s, but its entries add up to %d.", *total.declared, total.currency, total.sum),
				Fix:     "Open it in the list builder, save it again, and send the whole of it.",
			})
		}
	}
	for _, line := range i.army.Ignored {
		i.find(Finding{Clause: listFile, Severity: Note, Message: fmt.Sprintf("The line %q has no cost, so it was not counted as a unit.", words.Shorten(line))})
	}
}

func (i *inspection) checkWarlord() {
	warlords := i.army.Warlords()
	i.Warlord = listed(warlords)
	switch {
	case len(warlords) == 0:
		i.find(Finding{Clause: warlordChoice, Severity: Note, Message: "No Warlord is marked.", Fix: "Choose one before the game."})
	case len(warlords) > 1:
		i.find(Finding{
			Clause: warlordChoice, Severity: NeedsReview, Units: names(warlords),
			Message: fmt.Sprintf("%s are all marked as Warlord, and an army has one.", i.Warlord), Fix: "Unmark all but one.",
		})
	}
}

// warlordIs tests the Warlord. The outcome is unknown if none is marked, or if several are and they differ.
func (i *inspection) warlordIs(test func(*army.Unit) Outcome) Outcome {
	outcome := Unknown
	for n, warlord := range i.army.Warlords() {
		if n > 0 && test(warlord) != outcome {
			return Unknown
		}
		outcome = test(warlord)
	}
	return outcome
}

func (i *inspection) listPsykers() {
	for _, u := range i.army.Units() {
		if p := u.Psyker; p != nil {
			i.Psykers = append(i.Psykers, Psyker{u.Name, p.Casts, p.Denies, p.Brotherhood != army.NoBrotherhood})
		}
	}
}

func where(units []*army.Unit, test func(*army.Unit) bool) (matching, others []*army.Unit) {
	for _, u := range units {
		if test(u) {
			matching = append(matching, u)
		} else {
			others = append(others, u)
		}
	}
	return matching, others
}

// names lists the units' datasheets, each once.
func names(units []*army.Unit) []string {
	var distinct []string
	for _, u := range units {
		if !slices.Contains(distinct, u.Name) {
			distinct = append(distinct, u.Name)
		}
	}
	return distinct
}

func listed(units []*army.Unit) string { return words.And(names(units)) }

// orEmpty keeps a list that has nothing in it from becoming null in JSON.
func orEmpty(list []string) []string { return append([]string{}, list...) }
