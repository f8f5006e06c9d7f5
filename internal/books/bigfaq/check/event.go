package check

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var eventFormat = yamlfile.Format{Name: "perils-event", Version: 1}

// Event is an organiser's settings. A limit of 0 is no limit.
type Event struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	Name        string `yaml:"name,omitempty" json:"name,omitempty"`
	Points      int    `yaml:"points,omitempty" json:"points,omitempty"`
	Power       int    `yaml:"power,omitempty" json:"power,omitempty"`
	Detachments int    `yaml:"detachments,omitempty" json:"detachments,omitempty"`
	// DatasheetCopies does not limit Troops or Dedicated Transports.
	DatasheetCopies int `yaml:"datasheet-copies,omitempty" json:"datasheet_copies,omitempty"`
	// ArmyFaction makes it an error for the army as a whole to share no Faction keyword.
	ArmyFaction bool `yaml:"army-faction,omitempty" json:"army_faction,omitempty"`

	Rulings  map[string]string `yaml:"rulings,omitempty" json:"rulings,omitempty"`
	Keywords []Correction      `yaml:"keywords,omitempty" json:"keywords,omitempty"`
	Waivers  []Waiver          `yaml:"waivers,omitempty" json:"waivers,omitempty"`
}

// Correction changes the keywords of a datasheet, in one list or in all.
type Correction struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	// List is a file's name, with or without its folder and extension.
	List   string   `yaml:"list,omitempty" json:"list,omitempty"`
	Unit   string   `yaml:"unit,required" json:"unit"`
	Add    []string `yaml:"add,omitempty" json:"add,omitempty"`
	Remove []string `yaml:"remove,omitempty" json:"remove,omitempty"`
}

// Waiver lets a finding pass, in one list or in all.
type Waiver struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	List string `yaml:"list,omitempty" json:"list,omitempty"`
	// Finding is a finding's id, or a clause's id for every finding under it.
	Finding string `yaml:"finding,required" json:"finding"`
	Reason  string `yaml:"reason,omitempty" json:"reason,omitempty"`
}

// ReadEvent reads an event's settings, whose switches must be among the known rulings.
func ReadEvent(file textfile.File, known []rulebook.Ruling) (Event, error) {
	var event Event
	if err := eventFormat.Read(file, &event); err != nil {
		return Event{}, err
	}
	err := event.Settle(known)
	return event, err
}

// Write gives the settings as a file that ReadEvent reads.
func (e *Event) Write() ([]byte, error) { return eventFormat.Write(e) }

// Settle checks the settings, and spells their switches as the known rulings do.
func (e *Event) Settle(known []rulebook.Ruling) error {
	var wrong mistakes.List
	limit := func(key string, value int) {
		if value < 0 {
			wrong.Add(e.Place, key, "The limit on %s is %d", key, value).Fix("Give a number above 0, or leave it out")
		}
	}
	limit("points", e.Points)
	limit("power", e.Power)
	limit("detachments", e.Detachments)
	limit("datasheet-copies", e.DatasheetCopies)
	settled, err := rulebook.Settle(known, e.Rulings)
	if err != nil {
		wrong = append(wrong, fault.Locate(err, e.Place.File, e.Place.Errorf("rulings", "").Line))
	}
	e.Rulings = settled
	for _, c := range e.Keywords {
		if strings.TrimSpace(c.Unit) == "" || len(c.Add)+len(c.Remove) == 0 {
			wrong.Add(c.Place, "unit", "A keyword correction needs a unit, and a keyword to add or remove").
				Fix("Write, for example, add: [Asuryani]")
		}
	}
	var ids []string
	for _, clause := range clauses() {
		ids = append(ids, clause.ID)
	}
	for _, w := range e.Waivers {
		if !slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(words.Slug(w.Finding), id) }) {
			wrong.Add(w.Place, "finding", "There is no finding or clause %q", words.Shorten(w.Finding)).
				Fix("%s", words.Suggest(w.Finding, ids))
		}
	}
	return wrong.Err()
}

func baseName(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }

// isFor reports whether a setting that names a list, or none, applies to a file.
func isFor(list, file string) bool {
	file, list = "/"+words.Fold(strings.ReplaceAll(file, `\`, "/")), words.Fold(strings.ReplaceAll(list, `\`, "/"))
	suffix := "/" + strings.TrimPrefix(list, "/")
	stem := strings.TrimSuffix(file, path.Ext(file))
	return list == "" || strings.HasSuffix(file, suffix) || strings.HasSuffix(stem, suffix)
}

func (e *Event) corrections(file string) []army.Correction {
	var corrections []army.Correction
	for _, c := range e.Keywords {
		if isFor(c.List, file) {
			corrections = append(corrections, army.Correction{Unit: c.Unit, Add: c.Add, Remove: c.Remove})
		}
	}
	return corrections
}

func (w Waiver) covers(f Finding) bool {
	return words.Same(w.Finding, f.ID) || words.Same(w.Finding, f.Clause)
}

// idle warns of the corrections and waivers that did nothing, which may be misspelt. A player who checks one list
// against the event's file is not told about other players'.
func (e *Event) idle(lists []List) []string {
	var warnings []string
	check := func(list, what string, used func(List) bool) {
		theirs := slices.DeleteFunc(slices.Clone(lists), func(l List) bool { return !isFor(list, l.File) })
		switch {
		case len(lists) == 1 && (list == "" || len(theirs) == 0):
		case len(theirs) == 0:
			warnings = append(warnings, fmt.Sprintf("The %s is for %q, which is not among these lists.", what, list))
		case !slices.ContainsFunc(theirs, used):
			warnings = append(warnings, fmt.Sprintf("The %s matches nothing.", what))
		}
	}
	for _, c := range e.Keywords {
		check(c.List, fmt.Sprintf("keyword correction for %q", c.Unit), func(l List) bool {
			return slices.ContainsFunc(l.units(), func(u Unit) bool { return (&army.Unit{Name: u.Name}).Is(c.Unit) })
		})
	}
	for _, w := range e.Waivers {
		used := func(l List) bool { return slices.ContainsFunc(l.Findings, w.covers) }
		check(w.List, fmt.Sprintf("waiver of %q", w.Finding), used)
	}
	return warnings
}
