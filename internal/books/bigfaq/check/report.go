package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/words"
)

// Verdict is what a list's findings come to.
type Verdict string

// The verdicts. Legal means that the list passes these checks: see NotChecked.
const (
	Illegal    Verdict = "illegal"
	Unreadable Verdict = "unreadable"
	Review     Verdict = "review"
	Legal      Verdict = "legal"
)

// Verdicts lists the verdicts, the worst first.
var Verdicts = []Verdict{Illegal, Unreadable, Review, Legal}

// Severity is how much a finding matters.
type Severity string

const (
	Error       Severity = "error"
	NeedsReview Severity = "review"
	Note        Severity = "note"
)

var severities = []Severity{Error, NeedsReview, Note}

// Outcome is the result of one test that the file may be too thin to settle.
type Outcome string

const (
	Pass    Outcome = "pass"
	Fail    Outcome = "fail"
	Unknown Outcome = "unknown"
)

func worse(a, b Outcome) Outcome {
	if a == Fail || b == Pass {
		return a
	}
	return b
}

// Report is the result of checking some lists.
type Report struct {
	Event string `json:"event,omitempty"`
	// Rulebook and Rulings record what the lists were checked against.
	Rulebook   string            `json:"rulebook"`
	Rulings    map[string]string `json:"rulings"`
	NotChecked string            `json:"not_checked"`
	// Warnings are about the event's settings, not about any list.
	Warnings []string `json:"warnings,omitempty"`
	// Missing are the entrants who have sent no list.
	Missing []string `json:"missing,omitempty"`
	// Lists are in the order given, with any that have been replaced.
	Lists []List `json:"lists"`
}

// List is the result for one file.
type List struct {
	File string `json:"file"`
	Name string `json:"name"`
	// Player is whose list it is, where the settings, the list or its file's name say.
	Player  string  `json:"player,omitempty"`
	Verdict Verdict `json:"verdict" enum:"illegal,unreadable,review,legal"`
	Points  int     `json:"points"`
	Power   int     `json:"power"`
	Units   int     `json:"units"`
	Warlord string  `json:"warlord,omitempty"`
	// CommandPoints adds up CommandPointItems. It is what the army has once any errors in its detachments are mended.
	CommandPoints        int    `json:"command_points"`
	CommandPointItems    []Item `json:"command_point_items"`
	ClaimedCommandPoints *int   `json:"claimed_command_points,omitempty"`
	DataRevision         int    `json:"data_revision,omitempty"`
	// Catalogued is set if any of its units was held to a catalogue.
	Catalogued bool `json:"catalogued,omitempty"`

	Detachments []Detachment `json:"detachments"`
	Psykers     []Psyker     `json:"psykers"`
	// Findings come with the worst first.
	Findings []Finding `json:"findings"`
	// Corrections are the event's keyword corrections that reached its units.
	Corrections []Corrected `json:"corrections,omitempty"`
	// Replaces and ReplacedBy name the files that its player sent before and after it. Only the latest counts.
	Replaces   string `json:"replaces,omitempty"`
	ReplacedBy string `json:"replaced_by,omitempty"`
	// Changes say how the list differs from its player's last, or from the one last checked under its name.
	Changes []string `json:"changes,omitempty"`
	// Message is a reply for the organiser to paste to the player.
	Message string `json:"message"`

	sent time.Time
}

// Item is one source of Command Points.
type Item struct {
	Source string `json:"source"`
	Points int    `json:"points"`
	Clause string `json:"clause"`
	Note   string `json:"note,omitempty"`
}

// Detachment is one force of a list. Units in no detachment come as one with no slots, such as the Type "Unbound".
type Detachment struct {
	// Name tells it from the list's others: "Battalion 2 (Orks)".
	Name           string   `json:"name"`
	Type           string   `json:"type"`
	Points         int      `json:"points"`
	Power          int      `json:"power"`
	CommandPoints  int      `json:"command_points"`
	BattleBrothers Outcome  `json:"battle_brothers" enum:"pass,fail,unknown"`
	Shared         []string `json:"shared_keywords"`
	Slots          []Slot   `json:"slots"`
	SlotErrors     []string `json:"slot_errors"`
	Units          []Unit   `json:"units"`
}

// Slot is how many units of one role a detachment has, and may have.
type Slot struct {
	Role  string `json:"role"`
	Count int    `json:"count"`
	Min   int    `json:"min"`
	Max   int    `json:"max"`
	OK    bool   `json:"ok"`
}

// Unit is a unit with its keywords and abilities as they stand after Army of the Reborn.
type Unit struct {
	Name      string   `json:"name"`
	Role      string   `json:"role"`
	Points    int      `json:"points"`
	Power     int      `json:"power"`
	Warlord   bool     `json:"warlord,omitempty"`
	Factions  []string `json:"faction_keywords"`
	Keywords  []string `json:"keywords"`
	Abilities []string `json:"abilities"`
	Gained    []string `json:"gained,omitempty"`
	Lost      []string `json:"lost,omitempty"`
}

// Psyker is a unit that can manifest powers.
type Psyker struct {
	Name        string `json:"name"`
	Casts       int    `json:"casts"`
	Denies      int    `json:"denies"`
	Brotherhood bool   `json:"brotherhood"`
}

// Finding is one thing that a player or organiser should know.
type Finding struct {
	// ID is what a waiver names. It stays the same for as long as the fault does.
	ID         string   `json:"id"`
	Clause     string   `json:"clause"`
	Severity   Severity `json:"severity" enum:"error,review,note"`
	Detachment string   `json:"detachment,omitempty"`
	Units      []string `json:"units,omitempty"`
	Message    string   `json:"message"`
	Fix        string   `json:"fix,omitempty"`
	// Gap is set if giving the Units a keyword could settle it. Keyword is the likeliest one, if any is.
	Gap     bool   `json:"gap,omitempty"`
	Keyword string `json:"keyword,omitempty"`
	// Notable marks a note that an organiser should see without asking.
	Notable bool `json:"notable,omitempty"`
	// Waived is the organiser's reason for letting it pass. A waived finding is a note.
	Waived string `json:"waived,omitempty"`
}

// String words the finding with its fix, or with the waiver.
func (f Finding) String() string {
	if f.Waived != "" {
		return f.Message + " Waived: " + f.Waived
	}
	return strings.TrimSpace(f.Message + " " + f.Fix)
}

// Label words a verdict for people. It never says "legal", since some things are not checked.
func (v Verdict) Label() string {
	return map[Verdict]string{Illegal: "Illegal", Unreadable: "Unreadable", Review: "Needs review", Legal: "Passes"}[v]
}

// Current gives the lists that have not been replaced.
func (r *Report) Current() []List {
	return slices.DeleteFunc(slices.Clone(r.Lists), func(l List) bool { return l.ReplacedBy != "" })
}

// WorstFirst gives the current lists in the order in which an organiser should look at them.
func (r *Report) WorstFirst() []List {
	lists := r.Current()
	slices.SortStableFunc(lists, func(a, b List) int {
		return cmp.Compare(slices.Index(Verdicts, a.Verdict), slices.Index(Verdicts, b.Verdict))
	})
	return lists
}

// Count is how many of the current lists have a verdict.
func (r *Report) Count(verdict Verdict) int {
	count := 0
	for _, list := range r.Lists {
		if list.Verdict == verdict && list.ReplacedBy == "" {
			count++
		}
	}
	return count
}

// Summary words the count of each verdict that any list has.
func (r *Report) Summary() string {
	var counts []string
	for i, label := range []string{"illegal", "unreadable", "to review", "passing"} {
		if count := r.Count(Verdicts[i]); count > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", count, label))
		}
	}
	return strings.TrimSuffix(words.Count(len(r.Current()), "list")+": "+strings.Join(counts, ", "), ": ") + "."
}

// Problems are the findings that keep the list from passing.
func (l *List) Problems() []Finding {
	return slices.DeleteFunc(slices.Clone(l.Findings), func(f Finding) bool { return f.Severity == Note })
}

// Highlights are its problems, and the notes that are worth a look.
func (l *List) Highlights() []Finding {
	return slices.DeleteFunc(slices.Clone(l.Findings), func(f Finding) bool { return f.Severity == Note && !f.Notable })
}

// Itemised words the Command Points as a sum.
func (l *List) Itemised() string {
	var parts []string
	for _, item := range l.CommandPointItems {
		parts = append(parts, fmt.Sprintf("%s %+d", item.Source, item.Points))
	}
	return strings.Join(parts, ", ")
}
