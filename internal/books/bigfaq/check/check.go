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
	"github.com/perils-referee/perils/internal/battle/listing"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Checker checks lists for one event. It is safe for concurrent use.
type Checker struct {
	reader  *army.Reader
	library *battlescribe.Library
	hasData bool
	event   Event
}

// New makes a Checker. The library may be nil, and the zero Event sets no limits.
func New(library *battlescribe.Library, event Event) *Checker {
	return &Checker{army.NewReader(library), library, len(library.Documents()) > 0, event}
}

// File checks one list. A file that cannot be read is a verdict, not an error.
func (c *Checker) File(file textfile.File) List {
	roster, err := battlescribe.Parse(file.Name, file.Data)
	if err != nil {
		return c.unreadable(file.Name, err)
	}
	list := emptyList(file.Name)
	list.Player = c.event.playerOf(file.Name, listing.Player(roster), roster.Name)
	var corrections []army.Correction
	for _, each := range c.event.correctionsFor(&list) {
		corrections = append(corrections, army.Correction{Unit: each.Unit, Add: each.Add, Remove: each.Remove})
	}
	compared := c.compare(roster)
	read, err := c.reader.Roster(file.Name, roster, corrections...)
	if err != nil {
		return c.refuse(list, err)
	}
	return c.inspect(list, read, compared)
}

// Army checks a list that has been read.
func (c *Checker) Army(file string, read *army.Army) List {
	return c.inspect(emptyList(file), read, &comparison{})
}

func (c *Checker) inspect(list List, read *army.Army, compared *comparison) List {
	i := &inspection{Checker: c, army: read, List: &list}
	i.Name, i.Points, i.Power, i.Units = read.Name, read.Points, read.Power, len(read.Units())
	i.ClaimedCommandPoints, i.DataRevision = read.Declared.CommandPoints, read.DataRevision
	i.checkReading()
	i.checkDetachments()
	i.checkWarlord()
	i.checkArmyFaction()
	i.checkEventLimits()
	i.checkCatalogues(compared)
	i.listPsykers()
	i.listCorrections()
	slices.SortStableFunc(i.Findings, func(a, b Finding) int {
		return slices.Index(severities, a.Severity) - slices.Index(severities, b.Severity)
	})
	i.Verdict = Legal
	if problems := i.Problems(); len(problems) > 0 {
		i.Verdict = map[Severity]Verdict{Error: Illegal, NeedsReview: Review}[problems[0].Severity]
	}
	i.Message = i.reply(c.event.Name)
	return *i.List
}

func emptyList(file string) List {
	return List{
		File: file, CommandPointItems: []Item{}, Detachments: []Detachment{},
		Psykers: []Psyker{}, Findings: []Finding{},
	}
}

func (c *Checker) unreadable(file string, err error) List {
	list := emptyList(file)
	list.Player = c.event.playerOf(file, "", "")
	return c.refuse(list, err)
}

func (c *Checker) refuse(list List, err error) List {
	finding := Finding{ID: listFile, Clause: listFile, Severity: Error, Message: err.Error()}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		finding.Message = (&fault.Error{Line: known.Line, Message: known.Message}).Error()
		if known.Remedy != "" {
			finding.Fix = strings.TrimSuffix(known.Remedy, ".") + "."
		}
	}
	list.Verdict, list.Findings = Unreadable, []Finding{finding}
	list.Message = list.reply(c.event.Name)
	return list
}

// inspection is the checking of one list.
type inspection struct {
	*Checker
	*List
	army *army.Army
	// subject names the detachment that findings are about, if they are about one.
	subject string
}

// find records a finding, as a note if the organiser has waived it. It can be added to until the next is found.
func (i *inspection) find(severity Severity, clause, format string, args ...any) *Finding {
	if severity == Error && clause != eventLimits && i.army.Doubts != nil {
		// The fault may be in the reading, and not in the list.
		severity = NeedsReview
	}
	f := Finding{Clause: clause, Severity: severity, Detachment: i.subject, Message: fmt.Sprintf(format, args...)}
	if f.Detachment != "" {
		f.Message = f.Detachment + ": " + f.Message
	}
	f.ID = fmt.Sprintf("%s-%04x", f.Clause, crc32.ChecksumIEEE([]byte(f.Message))&0xffff)
	at := slices.IndexFunc(i.event.Waivers, func(w Waiver) bool { return w.covers(f) && i.answersTo(w.List) })
	if at >= 0 && severity != Note {
		f.Severity, f.Waived = Note, cmp.Or(i.event.Waivers[at].Reason, "by the organiser.")
	}
	i.Findings = append(i.Findings, f)
	return &i.Findings[len(i.Findings)-1]
}

func (f *Finding) about(these units) *Finding {
	f.Units = these.names()
	return f
}

func (f *Finding) fix(format string, args ...any) *Finding {
	f.Fix = fmt.Sprintf(format, args...)
	return f
}

func (i *inspection) checkWarlord() {
	warlords := units(i.army.Warlords())
	i.Warlord = warlords.String()
	switch {
	case len(warlords) == 0:
		i.find(Note, warlordChoice, "No Warlord is marked.").fix("Choose one before the game.")
	case len(warlords) > 1:
		i.find(NeedsReview, warlordChoice, "%s are all marked as Warlord, and an army has one.", warlords).
			about(warlords).fix("Unmark all but one.")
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

// units prints as a list of names.
type units []*army.Unit

func where(all units, test func(*army.Unit) bool) (matching, others units) {
	for _, u := range all {
		if test(u) {
			matching = append(matching, u)
		} else {
			others = append(others, u)
		}
	}
	return matching, others
}

func every(all units, test func(*army.Unit) bool) bool {
	return !slices.ContainsFunc(all, func(u *army.Unit) bool { return !test(u) })
}

func hasRole(roles ...army.Role) func(*army.Unit) bool {
	return func(u *army.Unit) bool { return slices.Contains(roles, u.Role) }
}

// names lists the units' datasheets, each once.
func (all units) names() (distinct []string) {
	for _, u := range all {
		if !slices.Contains(distinct, u.Name) {
			distinct = append(distinct, u.Name)
		}
	}
	return distinct
}

func (all units) String() string { return words.And(all.names()) }

// orEmpty keeps a list that has nothing in it from becoming null in JSON.
func orEmpty(list []string) []string { return append([]string{}, list...) }
